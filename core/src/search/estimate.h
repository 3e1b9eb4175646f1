/* A lower bound on the distance of a piece that only jumps, from its vectors alone. One move
 * changes it by one at most, which is what a best-first search needs. */
#ifndef KEIMA_ESTIMATE_H
#define KEIMA_ESTIMATE_H

#include "search/graph.h"
#include "search/waste.h"

/* No move gains more than `most` along the normal. */
struct limit {
    struct point normal;
    wide most;
    struct waste waste; /* unless it is zeroed, moves also fall short by this in all */
};

struct estimate {
    const struct graph *graph;
    bool by_formula;
    struct limit *limits; /* otherwise one for each edge of the vectors' convex hull */
    int limit_count;
    struct point parity; /* if not zero, every move changes the parity of x, y or x + y: this */
    uint64_t steps;      /* what one estimate costs */
};

/* For paths whose last move is by one of the given rules. */
bool estimate_build(struct estimate *estimate, const struct graph *graph, const struct rules *last,
                    struct pool *pool);

/* KEIMA_UNREACHABLE if it is clear that no moves lead there. */
int64_t estimate_distance(const struct estimate *estimate, struct point from, struct point to);

#endif
