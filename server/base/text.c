/* UTF-8 and UTF-16 by libunistring, and the operator's messages. */
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <unictype.h>
#include <unistd.h>
#include <unistr.h>

enum {
    REPLACEMENT = 0xFFFD,
    ELLIPSIS = 0x2026,
    BYTE_ORDER_MARK = 0xFEFF,
    MOST_BYTES = 4,         /* of a character */
    MOST_BYTES_PER_UNIT = 3 /* of UTF-16 */
};

size_t utf8_decode(struct span text, uint32_t *character) {
    const int size = u8_mbtoucr(character, (const uint8_t *)text.at, text.size);
    return size < 0 ? 0 : (size_t)size;
}

static bool convert_units(struct buffer *out, const uint16_t *units, size_t count) {
    size_t size = count * MOST_BYTES_PER_UNIT;
    if (!buffer_resize(out, size) ||
        u16_to_u8(units, count, (uint8_t *)out->bytes, &size) == NULL) {
        return false;
    }
    out->size = size;
    return buffer_resize(out, size);
}

bool utf8_from_utf16(struct buffer *out, struct span text) {
    struct buffer copy = {.quota = out->quota};
    if (text.size % 2 != 0) {
        return false;
    }
    if (!buffer_resize(&copy, text.size)) {
        out->failed = true;
        return false;
    }
    uint16_t *units = memcpy(copy.bytes, text.at, text.size);
    if (units[0] != BYTE_ORDER_MARK) {
        swab(text.at, units, (ssize_t)text.size);
    }
    const bool converted = convert_units(out, units, text.size / 2);
    buffer_free(&copy);
    return converted;
}

static char *put_character(char *out, uint32_t character) {
    return out + u8_uctomb((uint8_t *)out, character, MOST_BYTES);
}

void utf8_clean(char *out, size_t capacity, struct span text) {
    const char *last_start = out + capacity - 2 * MOST_BYTES;
    while (text.size > 0 && out <= last_start) {
        uint32_t character;
        const size_t size = utf8_decode(text, &character);
        if (size == 0 || uc_is_general_category(character, UC_CONTROL)) {
            character = is_blank(text.at[0]) ? ' ' : REPLACEMENT;
        }
        out = put_character(out, character);
        text = span_after(text, size == 0 ? 1 : size);
    }
    if (text.size > 0) {
        out = put_character(out, ELLIPSIS);
    }
    *out = '\0';
}

struct excerpt excerpt_of(struct span text) {
    struct excerpt excerpt;
    utf8_clean(excerpt.text, sizeof excerpt.text, text);
    return excerpt;
}

bool complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("keima: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return false;
}
