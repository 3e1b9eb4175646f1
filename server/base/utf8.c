#include "base/utf8.h"

enum {
    REPLACEMENT = 0xFFFD,
    ELLIPSIS = 0x2026,
    MOST_BYTES = 4
};

size_t utf8_decode(struct span text, uint32_t *character) {
    static const uint32_t least_of_size[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t lead = text.size == 0 ? 0xFF : (unsigned char)text.at[0];
    size_t size = lead < 0x80 ? 1 : lead < 0xC0 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (size == 0 || size > text.size || lead > 0xF4) {
        return 0;
    }
    uint32_t value = size == 1 ? lead : lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        uint32_t byte = (unsigned char)text.at[i];
        if ((byte & 0xC0) != 0x80) {
            return 0;
        }
        value = value << 6 | (byte & 0x3F);
    }
    *character = value;
    bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    return value < least_of_size[size] || value > 0x10FFFF || surrogate ? 0 : size;
}

char *utf8_encode(char *out, uint32_t character) {
    static const uint32_t lead_before[] = {0x00, 0xC0, 0xE0, 0xF0};
    int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    *out++ = (char)(lead_before[following] | character >> 6 * following);
    while (following-- > 0) {
        *out++ = (char)(0x80 | (character >> 6 * following & 0x3F));
    }
    return out;
}

static bool is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

void utf8_clean(char *out, size_t capacity, struct span text) {
    const char *last_start = out + capacity - 2 * MOST_BYTES;
    while (text.size > 0 && out <= last_start) {
        uint32_t character;
        size_t size = utf8_decode(text, &character);
        if (size == 0 || is_control(character)) {
            character = is_blank(text.at[0]) ? ' ' : REPLACEMENT;
        }
        out = utf8_encode(out, character);
        text = span_after(text, size == 0 ? 1 : size);
    }
    *(text.size > 0 ? utf8_encode(out, ELLIPSIS) : out) = '\0';
}
