/* A* for a piece that only jumps. It needs no grid, so it works on any board, and on an open one it
 * visits a small part of what a flood would. */
#ifndef KEIMA_BEST_FIRST_H
#define KEIMA_BEST_FIRST_H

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

/* A lower bound on the distance, from the vectors alone. */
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

/* For a piece that jumps freely, distances that are too long to search for. It is the distance if
 * the board is as good as empty for this question, and it is either the infinite one or has a
 * formula. Otherwise FORMULA_UNKNOWN. */
bool plane_distance(const struct graph *graph, const struct estimate *estimate, struct point from,
                    struct point to, int64_t *distance);

#endif
