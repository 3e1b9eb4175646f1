/* Cuts: limits that every cycle keeps, and the search for those that a blend of edges breaks. */
#ifndef KEIMA_TRIP_CUTS_H
#define KEIMA_TRIP_CUTS_H

#include "model/point.h"
#include "trip/edges.h"

enum {
    TSP_WHOLE = 1 << 16, /* the share of an edge that is used in full */
    TSP_MAX_SHARES = 4 * TSP_MAX_NODES,
    TSP_MAX_NEW_CUTS = 32
};

/* Like a cycle, but it may use parts of edges: the shares at each node come to two whole ones. */
struct tsp_blend {
    int node_count, count;
    struct tsp_share {
        struct tsp_edge edge;
        int amount; /* more than zero */
    } shares[TSP_MAX_SHARES];
};

/* How far an edge is from both unused and whole. */
static inline int tsp_share_doubt(struct tsp_share share) {
    return (int)lesser(share.amount, TSP_WHOLE - share.amount);
}

/* A cycle has at most `most` of the edges within a set of nodes and of its teeth, which are edges
 * that leave the set. There are two kinds.
 *
 * A subtour cut has no teeth. A cycle leaves the set, so it has fewer edges than nodes within it.
 *
 * A blossom has an odd number of teeth. Counting two edges at each node of the set, and one more
 * for each tooth, counts all these edges twice. That sum is odd, so its half can be rounded down.
 */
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

void tsp_cuts_find(struct tsp_cuts *cuts, const struct tsp_blend *blend);

#endif
