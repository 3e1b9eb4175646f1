/* Decoding a body, and telling its kind. */
#include "files/body.h"

#include <unistr.h>

#include "files/lines.h"

bool body_decode(struct span body, struct buffer *converted, struct span *text,
                 struct problem *problem) {
    *text = body;
    if (span_starts_with(body, "\xFE\xFF") || span_starts_with(body, "\xFF\xFE")) {
        const bool is_sound = utf8_from_utf16(converted, body);
        if (converted->failed) {
            return fail_for_memory(problem, converted->quota);
        }
        if (!is_sound) {
            return fail(problem, BAD_BODY, NULL,
                        "The body begins as UTF-16 but is not. Save it as UTF-8.");
        }
        *text = buffer_span(converted);
    }
    if (span_starts_with(*text, "\xEF\xBB\xBF")) {
        *text = span_after(*text, 3);
    }
    if (span_has(*text, '\0')) {
        return fail(problem, BAD_BODY, NULL,
                    "The body holds a NUL byte, so it is not plain text. Send UTF-8, or UTF-16 "
                    "with a byte-order mark, uncompressed.");
    }
    return true;
}

bool advise_on_encoding(struct problem *problem, struct span text) {
    for (size_t line = 1; problem->line != NO_PLACE && line < problem->line; line++) {
        span_cut_line(&text);
    }
    text = problem->line == NO_PLACE || problem->index != NO_PLACE ? text : span_cut_line(&text);
    if (problem_kinds[problem->code].status == 400 &&
        u8_check((const uint8_t *)text.at, text.size) != NULL) {
        problem_add_hint(problem,
                         "The body is not UTF-8, which may be the cause: save it as that.");
    }
    return false;
}

static bool is_form(struct span text) {
    size_t name = 0;
    while (name < text.size &&
           (is_letter(text.at[name]) || is_digit(text.at[name]) || text.at[name] == '_')) {
        name++;
    }
    const struct span rest = span_after(text, name);
    return name > 0 &&
           (span_starts_with(rest, "=") || span_starts_with(rest, "[]=") ||
            starts_ignoring_case(rest, "%5B%5D=")) &&
           !span_has(text, '\n') && !span_has(text, '\r');
}

enum body_kind body_kind_of(struct span text, parameter_set layout) {
    text = span_trim(text);
    /* A layout may be right for numbered moves or for a FEN tag, but would cut other tags from
     * their game. */
    const bool has_tags = span_starts_with(text, "[") && !starts_ignoring_case(text, "[FEN");
    if ((layout == 0 || has_tags) && keima_is_pgn(text.at, text.size)) {
        return BODY_PGN;
    }
    if (set_has(layout, P_READ)) {
        return BODY_LAYOUT;
    }
    if (span_starts_with(text, "{")) {
        json_cut_object(&text);
        return span_starts_with(span_trim_start(text), "{") ? BODY_JSON_LINES : BODY_JSON;
    }
    if (span_starts_with(text, "[")) {
        struct span inside = span_trim_start(span_after(text, 1));
        if (span_starts_with(inside, "{") || span_starts_with(inside, "]")) {
            return BODY_JSON_BATCH;
        }
    }
    return is_form(text) ? BODY_FORM : BODY_LINES;
}

size_t batch_line_at(const struct batch_reader *reader, const char *at) {
    return 1 + count_line_ends(span_between(reader->body.at, at));
}
