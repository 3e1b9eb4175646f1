/* A* for a piece that only jumps. It needs no grid, so it works on any board, and on an open one it
 * visits a small part of what a flood would. */
#ifndef KEIMA_BEST_FIRST_H
#define KEIMA_BEST_FIRST_H

#include "search/estimate.h"

struct best_first_question {
    const struct graph *graph;
    const struct estimate *estimate;
    struct point from, to; /* they differ, and the mover may land on the target */
    int64_t longest;       /* if any path exists, one of at most so many moves does; or UNLIMITED */
    uint64_t allowance;    /* the steps that it may still take */
};

static inline bool best_first_applies(const struct graph *graph, struct point to) {
    const feature_set jumps = FEATURE_LAME | FEATURE_ONE_WAY;
    return graph_only_has(graph, jumps | FEATURE_HEXAGONS | FEATURE_NO_EDGE |
                                     FEATURES_OF_CLOSED_CELLS | FEATURE_CAPTURES) &&
           features_within(graph_rules_into(graph, to)->features, jumps);
}

/* Finds the distance and, unless the pool is null, the first shortest path, which is empty if there
 * is none. Fails with KEIMA_SEARCH_LIMIT when the allowance runs out, or after visiting
 * KEIMA_MAX_SEARCHED_CELLS. Its working memory is freed, since a trip asks many times. */
bool best_first_find(struct best_first_question *question, int64_t *distance, struct pool *pool,
                     keima_cells *path);

#endif
