/* Words that wrap at the edge of a terminal, beside a label. */
#ifndef PARAGRAPH_H
#define PARAGRAPH_H

#include "base/buffer.h"

enum {
    TERMINAL_WIDTH = 80
};

struct paragraph {
    struct buffer *out;
    size_t indent, column;
};

/* Starts a new line with the label. If that reaches the indent, the words start on the next. */
struct paragraph paragraph_begin(struct buffer *out, struct span label, size_t indent);

/* It is never broken. */
void paragraph_add_word(struct paragraph *paragraph, struct span word);

/* Its words are parted by spaces or line ends. */
void paragraph_add_text(struct paragraph *paragraph, struct span text);

#endif
