/* Depth-first search in Warnsdorff's order. It is complete, so given the effort it decides any
 * task, and it is quick on boards of up to a few hundred cells. */
#ifndef KEIMA_TOUR_BACKTRACK_H
#define KEIMA_TOUR_BACKTRACK_H

#include "tour/task.h"

/* Gives a surveyed task its verdict, or fails. */
bool tour_backtrack(struct tour_task *task);

#endif
