#include "base/span.h"

#include <strings.h>

bool span_is_word(struct span span, const char *word) {
    return span.size == strlen(word) && strncasecmp(span.at, word, span.size) == 0;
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

bool span_to_number(struct span span, int64_t *number) {
    *number = 0;
    for (size_t i = 0; i < span.size; i++) {
        if (!is_digit(span.at[i])) {
            return false;
        }
        *number = number_with_digit(*number, span.at[i]);
    }
    return span.size > 0;
}
