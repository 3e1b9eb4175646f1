/* A subproblem of branch and cut: the cycles that use every required edge and no forbidden one.
 * The edges are listed as they are fixed, so that backtracking can free them again. */
#ifndef KEIMA_TRIP_EDGES_H
#define KEIMA_TRIP_EDGES_H

#include "trip/tsp.h"

enum tsp_state {
    TSP_FORBIDDEN,
    TSP_FREE,
    TSP_REQUIRED
};

struct tsp_edge {
    uint8_t a, b;
};

struct tsp_edges {
    const struct tsp *tsp;
    uint8_t *states; /* node_count by node_count, symmetric */
    struct tsp_edge *fixed;
    int fixed_count;
    int required_at[TSP_MAX_NODES], free_at[TSP_MAX_NODES]; /* the number of such edges, by node */
};

/* Starts with the missing legs forbidden, and the dummy's edge to the first stop required. */
bool tsp_edges_build(struct tsp_edges *edges, const struct tsp *tsp);

static inline enum tsp_state tsp_edges_state(const struct tsp_edges *edges, int a, int b) {
    return edges->states[tsp_pair(edges->tsp, a, b)];
}

/* Requires or forbids an edge that is free. */
void tsp_edges_fix(struct tsp_edges *edges, int a, int b, enum tsp_state state);

/* Frees all but the edges that were fixed first. */
void tsp_edges_undo(struct tsp_edges *edges, int kept);

/* Fixes whatever follows from each node having two edges; false if some node cannot. */
bool tsp_edges_propagate(struct tsp_edges *edges);

#endif
