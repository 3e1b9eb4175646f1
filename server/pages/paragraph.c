#include "pages/paragraph.h"

#include <unistr.h>

static size_t width_of(struct span text) {
    return u8_mbsnlen((const uint8_t *)text.at, text.size);
}

struct paragraph paragraph_begin(struct buffer *out, struct span label, size_t indent) {
    buffer_add_char(out, '\n');
    buffer_add_span(out, label);
    const bool fills_line = label.size > 0 && width_of(label) >= indent;
    return (struct paragraph){out, indent, fills_line ? TERMINAL_WIDTH : width_of(label)};
}

void paragraph_add_word(struct paragraph *paragraph, struct span word) {
    if (paragraph->column > paragraph->indent &&
        paragraph->column + 1 + width_of(word) > TERMINAL_WIDTH) {
        buffer_add_char(paragraph->out, '\n');
        paragraph->column = 0;
    }
    const size_t gap =
        paragraph->column <= paragraph->indent ? paragraph->indent - paragraph->column : 1;
    buffer_printf(paragraph->out, "%*s%.*s", (int)gap, "", (int)word.size, word.at);
    paragraph->column += gap + width_of(word);
}

void paragraph_add_text(struct paragraph *paragraph, struct span text) {
    while (text.size > 0) {
        for (struct span line = span_cut_line(&text); line.size > 0;) {
            const struct span word = span_cut(&line, ' ');
            if (word.size > 0) {
                paragraph_add_word(paragraph, word);
            }
        }
    }
}
