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

/* Text as eight bytes in one number, the first byte lowest. One step then does the work of eight
 * turns of a loop, and has no branch for the processor to guess wrong. */
#define IN_EACH_BYTE(value) (UINT64_MAX / 0xFF * (value))

static inline uint64_t eight_at(const void *at) {
    uint64_t eight;
    memcpy(&eight, at, sizeof eight);
    return le64toh(eight);
}

/* Each of the next three counts such bytes from the start: 0 to 8. A carry or borrow can spoil only
 * bytes after the first that ends the count. */

static inline int eight_zeros(uint64_t eight) {
    return eight == 0 ? 8 : __builtin_ctzll(eight) / 8;
}

/* Only a byte below the space gains its top bit when a space is taken from it. */
static inline int eight_printables(uint64_t eight) {
    return eight_zeros((eight - IN_EACH_BYTE(' ')) & ~eight & IN_EACH_BYTE(0x80));
}

static inline int eight_digits(uint64_t eight) {
    const uint64_t values = eight ^ IN_EACH_BYTE('0');
    return eight_zeros((values | (values + IN_EACH_BYTE(0x80 - 10))) & IN_EACH_BYTE(0x80));
}

/* The number that the first 1 to 8 digits spell. They are joined in twos, fours and then all. */
static inline uint64_t eight_number(uint64_t eight, int digits) {
    const uint64_t ones = (eight ^ IN_EACH_BYTE('0')) << 8 * (8 - digits);
    const uint64_t twos = (ones * 10 + (ones >> 8)) & 0x00FF00FF00FF00FF;
    const uint64_t fours = (twos * 100 + (twos >> 16)) & 0x0000FFFF0000FFFF;
    return (fours * 10000 + (fours >> 32)) & 0xFFFFFFFF;
}

/* Equal but for letter case. */
bool span_is_word(struct span span, const char *word);

static inline bool starts_ignoring_case(struct span text, const char *prefix) {
    return text.size >= strlen(prefix) &&
           span_is_word((struct span){text.at, strlen(prefix)}, prefix);
}

/* How many letters must be added, dropped, changed or swapped to make the text the lower-case word.
 * Of a long text, only the start is looked at. */
size_t span_edits(struct span text, const char *word);

bool span_has(struct span span, char byte);

struct span span_trim_start(struct span span);
struct span span_trim(struct span span);

/* Returns what stands before the separator, or everything, and leaves the rest after it. */
struct span span_cut(struct span *rest, char separator);

/* Like span_cut(), for a line, which may end in CR, LF or both. */
static inline struct span span_cut_line(struct span *rest) {
    const char *const end = span_end(*rest);
    const char *at = rest->at;
    for (; end - at >= 8; at += 8) {
        const int printables = eight_printables(eight_at(at));
        if (printables < 8) {
            at += printables;
            break;
        }
    }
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
#define NUMBER_CEILING (INT64_C(1) << 60)

/* Reads as many digits as stand there, perhaps none, and returns their end. */
static inline const char *read_digits(const char *at, const char *end, int64_t *number) {
    uint64_t sum = 0;
    const int digits = end - at >= 8 ? eight_digits(eight_at(at)) : 0;
    if (digits > 0) {
        sum = eight_number(eight_at(at), digits);
        at += digits;
    }
    for (; at != end && is_digit(*at); at++) {
        sum = sum * 10 + (uint8_t)*at - '0';
        if (sum > NUMBER_CEILING) {
            sum = NUMBER_CEILING;
        }
    }
    *number = (int64_t)sum;
    return at;
}

/* Reads one or more digits and nothing else. */
bool span_to_number(struct span span, int64_t *number);

/* Goes on from the digits of a number through a tail such as .0, .5e+01 or E+00, and returns its
 * end. A tail that would leave no whole number is not read. */
const char *read_decimals(const char *at, const char *end, int64_t *number);

/* Like read_digits(), with such a tail. But 5.000 is five thousand in some places, and so is left.
 */
static inline const char *read_whole(const char *at, const char *end, int64_t *number) {
    const char *const tail = read_digits(at, end, number);
    if (tail == at || tail == end || (*tail != '.' && (*tail | 0x20) != 'e')) {
        return tail;
    }
    const char *const after = read_decimals(tail, end, number);
    return after - tail == 4 && *tail == '.' ? tail : after;
}

/* Reads one such number and nothing else. */
bool span_to_whole(struct span span, int64_t *number);

#endif
