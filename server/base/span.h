/* Borrowed bytes, not terminated. */
#ifndef SPAN_H
#define SPAN_H

#include <endian.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct span {
    const char *at;
    size_t size;
};

static inline struct span span_of(const char *text) {
    return (struct span){text, strlen(text)};
}

static inline struct span span_between(const char *start, const char *end) {
    return (struct span){start, (size_t)(end - start)};
}

static inline const char *span_end(struct span span) {
    return span.at + span.size;
}

static inline struct span span_after(struct span span, size_t skipped) {
    return (struct span){span.at + skipped, span.size - skipped};
}

static inline bool span_starts_with(struct span span, const char *prefix) {
    return span.size >= strlen(prefix) && memcmp(span.at, prefix, strlen(prefix)) == 0;
}

static inline bool span_is(struct span span, const char *text) {
    return span.size == strlen(text) && span_starts_with(span, text);
}

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static inline bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

static inline bool is_line_end(char byte) {
    return byte == '\r' || byte == '\n';
}

/* Equal but for letter case. */
bool span_is_word(struct span span, const char *word);

/* How many letters must be added, dropped, changed or swapped to make the text the lower-case word.
 * Of a long text, only the start is looked at. */
size_t span_edits(struct span text, const char *word);

bool span_has(struct span span, char byte);

struct span span_trim_start(struct span span);
struct span span_trim(struct span span);

/* Returns what stands before the separator, or everything, and leaves the rest after it. */
struct span span_cut(struct span *rest, char separator);

/* Moves toward the first control character, eight bytes at a time, and may stop short of it. Only
 * a byte below the space gains its top bit when a space is subtracted. */
static inline const char *pass_printable(const char *at, const char *end) {
    const uint64_t each_byte = UINT64_MAX / 0xFF;
    for (uint64_t bytes; end - at >= (ptrdiff_t)sizeof bytes; at += sizeof bytes) {
        memcpy(&bytes, at, sizeof bytes);
        bytes = le64toh(bytes);
        const uint64_t controls = (bytes - ' ' * each_byte) & ~bytes & 0x80 * each_byte;
        if (controls != 0) {
            return at + __builtin_ctzll(controls) / 8;
        }
    }
    return at;
}

/* Like span_cut(), for a line, which may end in CR, LF or both. */
static inline struct span span_cut_line(struct span *rest) {
    const char *const end = span_end(*rest);
    const char *at = pass_printable(rest->at, end);
    while (at != end && !is_line_end(*at)) {
        at++;
    }
    const struct span line = span_between(rest->at, at);
    if (at != end) {
        at += span_starts_with(span_between(at, end), "\r\n") ? 2 : 1;
    }
    *rest = span_between(at, end);
    return line;
}

/* The next run of letters and digits; empty at the end. */
struct span span_cut_word(struct span *rest);

/* Larger numbers read as this one, which is past every limit and far from overflow. */
#define NUMBER_CEILING INT64_C(100000000000000000)

/* Reads as many digits as stand there, perhaps none, and returns their end. */
static inline const char *read_digits(const char *at, const char *end, int64_t *number) {
    uint64_t sum = 0;
    for (; at != end && is_digit(*at); at++) {
        sum = sum * 10 + (uint8_t)*at - '0';
        if (__builtin_expect_with_probability(sum >= NUMBER_CEILING, false, 1)) {
            sum = NUMBER_CEILING; /* a branch never taken costs less than a choice at each digit */
        }
    }
    *number = (int64_t)sum;
    return at;
}

/* Reads one or more digits and nothing else. */
bool span_to_number(struct span span, int64_t *number);

#endif
