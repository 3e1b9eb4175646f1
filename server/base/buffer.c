/* A buffer's growth, and writing numbers and formatted text into it. */
#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    LEAST_CAPACITY = 128
};

bool buffer_resize(struct buffer *buffer, size_t capacity) {
    char *bytes = quota_reallocate(buffer->quota, buffer->bytes, buffer->capacity, capacity);
    if (bytes == NULL && capacity > 0) {
        buffer->failed = true;
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

bool buffer_grow(struct buffer *buffer, size_t more) {
    if (buffer->failed || more > PTRDIFF_MAX / 2 - buffer->size) {
        buffer->failed = true;
        return false;
    }
    size_t needed = buffer->size + more;
    size_t usual = buffer->capacity + buffer->capacity / 2;
    return (buffer->bytes != NULL && needed <= buffer->capacity) ||
           buffer_resize(buffer, (needed > usual ? needed : usual) + LEAST_CAPACITY);
}

void buffer_free(struct buffer *buffer) {
    if (buffer->bytes != NULL) {
        buffer_resize(buffer, 0);
    }
    *buffer = (struct buffer){.quota = buffer->quota};
}

#define PAIRS_OF(tens)                                                                             \
    tens "0" tens "1" tens "2" tens "3" tens "4" tens "5" tens "6" tens "7" tens "8" tens "9"

static const char digit_pairs[] = PAIRS_OF("0") PAIRS_OF("1") PAIRS_OF("2") PAIRS_OF("3")
    PAIRS_OF("4") PAIRS_OF("5") PAIRS_OF("6") PAIRS_OF("7") PAIRS_OF("8") PAIRS_OF("9");

char *put_number(char *out, int64_t number) {
    uint64_t rest = (uint64_t)number;
    if (number < 0) {
        *out++ = '-';
        rest = -rest;
    }
    char *end = out + 1;
    for (uint64_t bound = 10; bound <= rest; bound *= 10) {
        end++;
    }
    char *digit = end;
    for (; rest >= 100; rest /= 100) {
        digit -= 2;
        memcpy(digit, &digit_pairs[rest % 100 * 2], 2);
    }
    /* One or two digits are left. If one, the second store replaces the first. */
    out[0] = digit_pairs[rest * 2];
    digit[-1] = digit_pairs[rest * 2 + 1];
    return end;
}

void buffer_add_number(struct buffer *buffer, int64_t number) {
    char *room = buffer_room(buffer, NUMBER_ROOM);
    if (room != NULL) {
        buffer_keep(buffer, put_number(room, number));
    }
}

void buffer_printf(struct buffer *buffer, const char *format, ...) {
    /* The first try usually fits; if not, it has told the size. */
    size_t wanted = LEAST_CAPACITY;
    for (char *room; (room = buffer_room(buffer, wanted)) != NULL;) {
        va_list arguments;
        va_start(arguments, format);
        int size = vsnprintf(room, wanted, format, arguments);
        va_end(arguments);
        if (size < 0) {
            buffer->failed = true;
            return;
        }
        if ((size_t)size < wanted) {
            buffer->size += (size_t)size;
            return;
        }
        wanted = (size_t)size + 1;
    }
}
