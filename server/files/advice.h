/* What a body that is no batch of lines probably is instead. */
#ifndef ADVICE_H
#define ADVICE_H

#include "files/columns.h"

/* Whether the line, with the one after it, looks like a part of a drawn board. */
bool is_drawing_row(struct span line, struct span next);

/* Whether it has only what a drawing's row may have, and more than one cell. */
bool is_drawn_line(struct span line);

/* Adds to a problem in a line batch the one hint that fits the body, if any does. */
void advise_on_lines(struct problem *problem, struct span body, const struct columns *columns);

/* The same for JSON that is malformed. */
void advise_on_json(struct problem *problem, struct span text);

#endif
