/* The chance that a piece which jumps at random makes one of the counted walks. */
#ifndef KEIMA_WALK_PROBABILITY_H
#define KEIMA_WALK_PROBABILITY_H

#include "walk/task.h"

/* The different jumps that it picks from, captures included; 0 for a rider or a pawn. */
int probability_choices(const struct piece *piece);

/* The task's exact total over choices ^ length. */
double probability_of(const struct walk_task *task, int choices);

#endif
