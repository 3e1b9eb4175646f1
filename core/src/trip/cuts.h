/* Cuts are inequalities that every cycle satisfies. Separation finds those that a fractional
 * solution violates. */
#ifndef KEIMA_TRIP_CUTS_H
#define KEIMA_TRIP_CUTS_H

#include "model/point.h"
#include "trip/edges.h"

enum {
    TSP_ONE = 1 << 16, /* an edge's value in a cycle that uses it */
    TSP_MAX_SUPPORT = 4 * TSP_MAX_NODES,
    TSP_MAX_NEW_CUTS = 32
};

/* The support of a solution of the LP relaxation: its edges whose values are above zero. Values are
 * fixed-point, and those at each node add up to two. */
struct tsp_support {
    int node_count, count;
    struct tsp_variable {
        struct tsp_edge edge;
        int value;
    } at[TSP_MAX_SUPPORT];
};

/* How far a value is from both 0 and 1. */
static inline int tsp_fractionality(struct tsp_variable variable) {
    return (int)lesser(variable.value, TSP_ONE - variable.value);
}

/* Of the edges inside a set of nodes, and of its teeth, which are edges that leave the set, a cycle
 * uses at most `most`. There are two kinds.
 *
 * A subtour cut has no teeth. A cycle leaves the set, so it has fewer edges than nodes inside.
 *
 * A blossom has an odd number of teeth. Counting two edges at each node of the set, and one more
 * for each tooth, counts all these edges twice. That sum is odd, so its half is rounded down. */
struct tsp_cut {
    bool inside[TSP_MAX_NODES];
    uint8_t teeth[TSP_MAX_NODES]; /* by node inside: the other end of its tooth, or else itself */
    int most;
};

static inline bool tsp_cut_has(const struct tsp_cut *cut, struct tsp_edge edge) {
    return (cut->inside[edge.a] && cut->inside[edge.b]) || cut->teeth[edge.a] == edge.b ||
           cut->teeth[edge.b] == edge.a;
}

struct tsp_cuts {
    int count;
    struct tsp_cut at[TSP_MAX_NEW_CUTS];
    int steps; /* that finding them took */
};

void tsp_separate(struct tsp_cuts *cuts, const struct tsp_support *support);

#endif
