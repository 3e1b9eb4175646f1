/* Tours of any position, by searching for a fixed number of steps. */
#ifndef KEIMA_TOUR_SEARCH_H
#define KEIMA_TOUR_SEARCH_H

#include "tour/task.h"

/* Fails with KEIMA_UNDECIDED when it gives up. */
bool tour_search(const struct grid *grid, uint32_t start, bool closed, struct pool *pool,
                 struct tour_verdict *verdict);

#endif
