/* A goal-directed search for a piece that only jumps. It needs no grid, so it works on any board,
 * and on an open one it visits a small part of what a flood would. */
#ifndef KEIMA_BEST_FIRST_H
#define KEIMA_BEST_FIRST_H

#include "search/estimate.h"
#include "search/point_set.h"

/* The cells that the search from one end has found. */
struct front {
    enum direction direction;
    struct point goal;
    struct point_set found; /* each with its exact distance from that end */
    int64_t bound;          /* no path is shorter */
    /* Numbers of found cells whose moves are to be tried at this bound, newest last; and of those
     * that have moves left for a greater one. */
    uint32_t *ready;
    struct waiting {
        uint32_t number, delay;
    } * waiting;
    size_t ready_count, ready_room, waiting_count, waiting_room;
};

struct best_first {
    const struct graph *graph;
    struct pool *pool;
    struct point from, to;
    const struct rules *last; /* the rules of a move to the target */
    struct estimate estimate;
    struct front fronts[2];
    struct front *winner; /* the one that decided */
    int64_t distance;
    uint64_t *allowance;
};

static inline bool best_first_applies(const struct graph *graph, struct point to) {
    return graph->moves->only_jumps && graph_rules_into(graph, to)->only_jumps;
}

/* Finds the distance between two different cells. The target must be open or prey. This and the
 * next take their steps from the allowance too, and fail with KEIMA_SEARCH_LIMIT when that runs out
 * or they have visited KEIMA_MAX_SEARCHED_CELLS. */
bool best_first_run(struct best_first *search, const struct graph *graph, struct point from,
                    struct point to, uint64_t *allowance, struct pool *pool);

/* Then writes the first shortest path, of which there must be one: distance + 1 cells. */
bool best_first_path(struct best_first *search, keima_cell *path);

#endif
