/* From answers and problems to bytes. Running out of memory shows as the buffer's failure. */
#ifndef RENDER_H
#define RENDER_H

#include "schema/answer.h"
#include "schema/problem.h"

const char *format_media_type(enum format format);

/* Gives the steps that rendering will take, or fails if the answer is too large for its format. */
bool render_estimate(const struct answer *answer, uint64_t *steps, struct problem *problem);

/* Writes one answer, in the form that its question asks for, without the last newline. */
void render(struct buffer *out, const struct answer *answer);

/* What stands before the answer at an index of a batch, and after the last one. */
const char *batch_joint(const struct answer *answer, size_t index);
const char *batch_end(enum format format, size_t count);

/* RFC 9457, with its newline. */
void render_problem(struct buffer *out, const struct problem *problem);

void render_json(struct buffer *out, const struct answer *answer);
void render_value(struct buffer *out, const struct answer *answer, enum field field);
void render_text(struct buffer *out, const struct answer *answer);
void render_svg(struct buffer *out, const struct answer *answer);

/* The steps that a format takes beyond listing cells. A picture fails if it is too large. */
uint64_t json_estimate(const struct answer *answer);
uint64_t text_estimate(const struct answer *answer);
bool svg_estimate(const struct answer *answer, uint64_t *steps, struct problem *problem);

/* Fails if no answer to the question could fit in a picture, so that it need not be solved. */
bool svg_check_question(const struct question *question, struct problem *problem);

/* Whether such answers may take several lines, so that a batch parts them by blank ones. */
bool text_spans_lines(const struct answer *answer);

#endif
