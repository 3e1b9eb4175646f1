/* The two formats that draw a board. */
#ifndef DRAWING_H
#define DRAWING_H

#include "schema/answer.h"
#include "schema/problem.h"

void render_text(struct buffer *out, const struct answer *answer);
void render_svg(struct buffer *out, const struct answer *answer);

/* The steps that the drawing will take. A picture fails if it is too large. */
uint64_t text_estimate(const struct answer *answer);
bool svg_estimate(const struct answer *answer, uint64_t *steps, struct problem *problem);

/* Whether such answers may take several lines, so that a batch parts them by blank ones. */
bool text_spans_lines(const struct answer *answer);

#endif
