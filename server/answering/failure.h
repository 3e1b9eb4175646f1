#ifndef FAILURE_H
#define FAILURE_H

#include "base/problem.h"
#include "questions/question.h"

/* Turns one of the core's statuses into a problem that names the cause, and returns false. The
 * question may be null for a status that is not about its cells or board. */
bool fail_for_status(struct problem *problem, keima_status status, const struct question *question);

#endif
