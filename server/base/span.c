/* Comparing, trimming and cutting borrowed text. */
#include "base/span.h"

#include <ctype.h>
#include <strings.h>
#include <sys/param.h>

bool span_is_word(struct span span, const char *word) {
    return span.size == strlen(word) && strncasecmp(span.at, word, span.size) == 0;
}

enum {
    LONGEST_EDITED = 32
};

size_t span_edits(struct span text, const char *word) {
    const size_t length = MIN(text.size, LONGEST_EDITED);
    size_t rows[3][LONGEST_EDITED + 1]; /* of the usual table, the last three */
    size_t row = 0;
    for (size_t i = 0; i <= length; i++) {
        rows[0][i] = i;
    }
    while (word[row] != '\0') {
        const size_t *above = rows[row % 3];
        size_t *here = rows[++row % 3];
        here[0] = row;
        for (size_t i = 1; i <= length; i++) {
            const int letter = tolower((unsigned char)text.at[i - 1]);
            here[i] = MIN(above[i - 1] + (letter != word[row - 1]), 1 + MIN(above[i], here[i - 1]));
            if (row > 1 && i > 1 && letter == word[row - 2] &&
                tolower((unsigned char)text.at[i - 2]) == word[row - 1]) {
                here[i] = MIN(here[i], rows[(row + 1) % 3][i - 2] + 1);
            }
        }
    }
    return rows[row % 3][length];
}

bool span_has(struct span span, char byte) {
    return span.size > 0 && memchr(span.at, byte, span.size) != NULL;
}

struct span span_trim_start(struct span span) {
    while (span.size > 0 && is_blank(span.at[0])) {
        span = span_after(span, 1);
    }
    return span;
}

struct span span_trim(struct span span) {
    while (span.size > 0 && is_blank(span.at[span.size - 1])) {
        span.size--;
    }
    return span_trim_start(span);
}

struct span span_cut(struct span *rest, char separator) {
    struct span first = *rest;
    const char *found = first.size == 0 ? NULL : memchr(first.at, separator, first.size);
    if (found == NULL) {
        *rest = span_of("");
        return first;
    }
    first = span_between(first.at, found);
    *rest = span_after(*rest, first.size + 1);
    return first;
}

struct span span_cut_word(struct span *rest) {
    while (rest->size > 0 && !is_letter(*rest->at) && !is_digit(*rest->at)) {
        *rest = span_after(*rest, 1);
    }
    const char *start = rest->at;
    while (rest->size > 0 && (is_letter(*rest->at) || is_digit(*rest->at))) {
        *rest = span_after(*rest, 1);
    }
    return span_between(start, rest->at);
}

bool span_to_number(struct span span, int64_t *number) {
    return read_digits(span.at, span_end(span), number) == span_end(span) && span.size > 0;
}

const char *read_decimals(const char *at, const char *end, int64_t *number) {
    const char *const point = at;
    const char *fraction = at;
    if (at != end && *at == '.') {
        for (fraction = ++at; at != end && is_digit(*at);) {
            at++;
        }
    }
    const char *const fraction_end = at;
    int64_t shift = 0;
    if (end - at > 2 && (*at | 0x20) == 'e' && (at[1] == '+' || at[1] == '-') && is_digit(at[2])) {
        const bool is_negative = at[1] == '-';
        at = read_digits(at + 2, end, &shift);
        if (is_negative && shift > 0) {
            return point;
        }
    }
    /* The exponent moves digits out of the fraction, and only zeros may stay there. */
    int64_t whole = *number;
    for (; shift > 0 && whole < NUMBER_CEILING && (whole > 0 || fraction != fraction_end);
         shift--) {
        const int digit = fraction != fraction_end ? *fraction++ - '0' : 0;
        whole =
            whole > NUMBER_CEILING / 10 ? NUMBER_CEILING : MIN(whole * 10 + digit, NUMBER_CEILING);
    }
    for (; fraction != fraction_end; fraction++) {
        if (*fraction != '0') {
            return point;
        }
    }
    *number = whole;
    return at;
}

bool span_to_whole(struct span span, int64_t *number) {
    return span.size > 0 && is_digit(*span.at) &&
           read_whole(span.at, span_end(span), number) == span_end(span);
}
