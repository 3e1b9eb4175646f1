#ifndef FAILURE_H
#define FAILURE_H

#include "base/problem.h"
#include "questions/question.h"

/* Turns one of the core's statuses into a problem that names the cause, and returns false. The
 * question may be null for a status that is not about its cells or board. */
bool fail_for_status(struct problem *problem, keima_status status, const struct question *question);

/* The cure for running out of steps or listed cells. The question may be null. */
const char *way_to_ask_less(const struct question *question, bool shares_request);

#endif
