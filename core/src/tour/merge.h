/* Finds a tour by merging the pieces of a cover. Its changes are local, so it suits large boards,
 * but it cannot prove that the pieces will never merge. */
#ifndef KEIMA_TOUR_MERGE_H
#define KEIMA_TOUR_MERGE_H

#include "tour/task.h"

/* Gives a verdict to a surveyed task, or fails. Any cell may end an open tour. */
bool tour_merge(struct tour_task *task);

#endif
