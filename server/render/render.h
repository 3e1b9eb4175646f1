/* From answers to bytes. Running out of memory shows as the buffer's failure. */
#ifndef RENDER_H
#define RENDER_H

#include "base/problem.h"
#include "questions/answer.h"

enum format {
    FORMAT_JSON,
    FORMAT_TEXT,
    FORMAT_VALUE,
    FORMAT_SVG
};

const char *format_media_type(enum format format);

/* Gives the steps that rendering will take, or fails if the answer is too large for the format. */
bool render_estimate(enum format format, const struct answer *answer, uint64_t *steps,
                     struct problem *problem);

/* Writes one answer without its last newline. */
void render(struct buffer *out, enum format format, const struct answer *answer);

/* What stands before the answer at an index of a batch, and after the last one. */
const char *batch_joint(enum format format, size_t index, const struct answer *answer);
const char *batch_end(enum format format, size_t count);

void render_json(struct buffer *out, const struct answer *answer);
void render_text(struct buffer *out, const struct answer *answer);
void render_value(struct buffer *out, const struct answer *answer);
void render_svg(struct buffer *out, const struct answer *answer);

bool text_draws_board(const struct answer *answer);

#endif
