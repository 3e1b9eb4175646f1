/* Tours of any position, by searching for a fixed number of steps. */
#ifndef KEIMA_TOUR_SEARCH_H
#define KEIMA_TOUR_SEARCH_H

#include "tour/task.h"

struct tour_question {
    struct point start;
    bool closed;
    bool any_start; /* then the start is only the first to be considered */
};

/* Fails with KEIMA_UNDECIDED when it gives up. */
bool tour_search(const struct grid *grid, struct tour_question question, struct pool *pool,
                 struct tour_verdict *verdict);

#endif
