/* The core says only what kind of thing went wrong. These find the cell at fault, after the event,
 * so that good questions are checked only once. They describe the problem and return false. */
#ifndef CELL_PROBLEMS_H
#define CELL_PROBLEMS_H

#include "schema/question.h"

bool find_off_board(struct problem *problem, const struct question *question);

/* A start or a stop that is blocked, occupied or given twice. */
bool find_bad_start(struct problem *problem, keima_status status, const struct question *question);

bool find_crowded_cell(struct problem *problem, const struct question *question,
                       struct memory_quota *quota);

#endif
