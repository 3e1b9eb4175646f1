/* The heuristic for A*: a lower bound on the distance of a piece that only jumps, from its vectors
 * alone. It is consistent, since one move changes it by one at most.
 *
 * Take the convex hull of the vectors. No move gains more across an edge of the hull than that
 * edge's two corners do, which bounds the moves needed: this is the LP relaxation. An offset that
 * is no sum of the two corners needs other moves too, and each of those falls short of the full
 * gain. The least total shortfall depends only on the offset's remainder by the corners, so it can
 * be tabled: this is Gomory's group relaxation. */
#ifndef KEIMA_ESTIMATE_H
#define KEIMA_ESTIMATE_H

#include "search/graph.h"

enum {
    LONGEST_TABLED_VECTOR = 12
};

struct hull_edge {
    struct point corners[2]; /* counterclockwise; at an end of a flat hull the second is zero */
    struct point normal;
    wide gain;            /* of either corner along the normal, which no move exceeds */
    uint32_t *shortfalls; /* by remainder, or null */
};

struct estimate {
    const struct graph *graph;
    const struct rules *last; /* the rules of a move to the target */
    bool by_formula;          /* and otherwise by the rest */
    struct hull_edge *edges;
    int edge_count;
    int64_t longest_vector;
    struct point parity; /* if not zero, every move changes the parity of x, y or x + y: this */
    uint64_t steps;      /* what one estimate costs */
};

/* For paths whose last move is by one of the given rules; null on failure. */
const struct estimate *estimate_new(const struct graph *graph, const struct rules *last,
                                    struct pool *pool);

/* KEIMA_UNREACHABLE if it is clear that no moves lead there. */
int64_t estimate_distance(const struct estimate *estimate, struct point from, struct point to);

#endif
