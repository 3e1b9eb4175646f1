/* A pocket is a part of the board that is joined to the start's part by a single cell. A tour that
 * enters one cannot come out again, so it must end there. */
#ifndef KEIMA_TOUR_POCKETS_H
#define KEIMA_TOUR_POCKETS_H

#include "tour/task.h"

/* Gives a surveyed task its verdict if it has too many pockets. */
bool tour_count_pockets(struct tour_task *task);

#endif
