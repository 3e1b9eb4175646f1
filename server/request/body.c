#include "request/body.h"

#include "base/utf8.h"

static uint32_t unit_at(struct span text, size_t offset, bool big_endian) {
    uint32_t first = (unsigned char)text.at[offset];
    uint32_t second = (unsigned char)text.at[offset + 1];
    return big_endian ? first << 8 | second : second << 8 | first;
}

/* False at half a unit or half a surrogate pair. */
static bool convert_utf16(struct span text, bool big_endian, struct buffer *out) {
    for (size_t at = 0; at + 1 < text.size; at += 2) {
        uint32_t character = unit_at(text, at, big_endian);
        if (character >> 11 == 0xD800 >> 11) {
            at += 2;
            uint32_t low = at + 1 < text.size ? unit_at(text, at, big_endian) : 0;
            if (character >= 0xDC00 || low >> 10 != 0xDC00 >> 10) {
                return false;
            }
            character = 0x10000 + ((character & 0x3FF) << 10 | (low & 0x3FF));
        }
        char *room = buffer_room(out, 4);
        if (room != NULL) {
            buffer_keep(out, utf8_encode(room, character));
        }
    }
    return text.size % 2 == 0;
}

bool body_decode(struct buffer *body, struct span *text, struct problem *problem) {
    *text = buffer_span(body);
    bool big_endian = span_starts_with(*text, "\xFE\xFF");
    if (big_endian || span_starts_with(*text, "\xFF\xFE")) {
        struct buffer converted = {.account = body->account};
        bool whole = convert_utf16(*text, big_endian, &converted);
        if (!whole || converted.failed) {
            buffer_free(&converted);
            return whole ? fail_for_memory(problem, body->account)
                         : fail(problem, BAD_BODY, NULL,
                                "The body begins as UTF-16 but is not. Save it as UTF-8.");
        }
        buffer_free(body);
        *body = converted;
        *text = buffer_span(body);
    }
    if (span_starts_with(*text, "\xEF\xBB\xBF")) {
        *text = span_after(*text, 3);
    }
    return !span_has(*text, '\0') ||
           fail(problem, BAD_BODY, NULL,
                "The body holds a NUL byte, so it is not plain text. Send UTF-8, or UTF-16 with a "
                "byte-order mark, uncompressed.");
}

static bool is_form(struct span text) {
    size_t name = 0;
    while (name < text.size &&
           (is_letter(text.at[name]) || is_digit(text.at[name]) || text.at[name] == '_')) {
        name++;
    }
    return name > 0 && span_starts_with(span_after(text, name), "=") && !span_has(text, '\n') &&
           !span_has(text, '\r');
}

enum body_kind body_kind_of(struct span text) {
    text = span_trim(text);
    if (span_starts_with(text, "{")) {
        return BODY_JSON;
    }
    if (span_starts_with(text, "[")) {
        struct span inside = span_trim_start(span_after(text, 1));
        if (span_starts_with(inside, "{") || span_starts_with(inside, "]")) {
            return BODY_JSON_BATCH;
        }
    }
    return is_form(text) ? BODY_FORM : BODY_LINES;
}
