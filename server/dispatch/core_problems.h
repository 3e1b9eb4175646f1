#ifndef CORE_PROBLEMS_H
#define CORE_PROBLEMS_H

#include "schema/problem.h"
#include "schema/question.h"

/* Turns one of the core's statuses into a problem that names the cause, and returns false. */
bool fail_for_status(struct problem *problem, keima_status status, const struct question *question,
                     bool is_in_batch, struct memory_quota *quota);

#endif
