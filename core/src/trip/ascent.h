/* Raises the 1-tree bound by subgradient steps: a node with more than two edges is made dearer, and
 * a leaf cheaper. Nothing here can make the bound wrong, only weak. */
#ifndef KEIMA_TRIP_ASCENT_H
#define KEIMA_TRIP_ASCENT_H

#include "trip/tree.h"

struct tsp_ascent {
    struct tsp_penalties penalties; /* where to start, and then the best ones found */
    struct tsp_tree tree;           /* the lightest under them */
    uint16_t *uses;                 /* node_count by node_count: the trees that had each edge */
    int tree_count;
};

struct tsp_aim {
    int64_t limit;  /* a bound past this weight is all that is wanted */
    int64_t target; /* a guess, past the limit, at the weight that can be reached */
    int patience;   /* trees without progress before the steps are shortened */
};

bool tsp_ascent_build(struct tsp_ascent *ascent, const struct tsp *tsp);

/* Climbs until the bound passes the limit, the tree is a cycle, or progress ends. */
bool tsp_ascend(struct tsp_ascent *ascent, struct tsp *tsp, const struct tsp_edges *edges,
                struct tsp_aim aim);

/* Finds the free edge on which the trees of the last ascent agreed least; false if none is free. */
bool tsp_ascent_most_doubtful(const struct tsp_ascent *ascent, const struct tsp_edges *edges,
                              struct tsp_edge *edge);

#endif
