#ifndef PROBLEM_JSON_H
#define PROBLEM_JSON_H

#include "base/buffer.h"
#include "base/problem.h"

unsigned problem_status(const struct problem *problem);

/* RFC 9457, with its newline. */
void render_problem(struct buffer *out, const struct problem *problem);

#endif
