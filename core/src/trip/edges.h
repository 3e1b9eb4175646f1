/* One part of the search for a proof: the cycles that use every required edge and no forbidden one.
 * Decisions are kept in order, so that they can be taken back. */
#ifndef KEIMA_TRIP_EDGES_H
#define KEIMA_TRIP_EDGES_H

#include "trip/tsp.h"

/* Weights are fixed-point, so that bounds are exact: this much is one move. */
#define TSP_SCALE (INT64_C(1) << 14)

/* A forbidden edge weighs this much, and a required one this much less than its leg, so that a
 * search for light edges obeys the decisions without looking at them. */
#define TSP_HEAVY (INT64_C(1) << 50)

struct tsp_edge {
    uint8_t a, b;
};

struct tsp_edges {
    const struct tsp *tsp;
    int64_t *weights; /* node_count by node_count, symmetric */
    struct tsp_edge *decided;
    int decided_count, required_count;
    int required_at[TSP_MAX_NODES], free_at[TSP_MAX_NODES]; /* the number of such edges, by node */
};

/* Starts with the missing legs forbidden, and the tie of an open trip required. */
bool tsp_edges_build(struct tsp_edges *edges, const struct tsp *tsp);

static inline int64_t tsp_edges_weight(const struct tsp_edges *edges, int a, int b) {
    return edges->weights[a * edges->tsp->node_count + b];
}

static inline bool tsp_edges_is_free(const struct tsp_edges *edges, int a, int b) {
    const int64_t weight = tsp_edges_weight(edges, a, b);
    return weight >= 0 && weight < TSP_HEAVY;
}

/* The edge must be free. */
void tsp_edges_require(struct tsp_edges *edges, int a, int b);
void tsp_edges_forbid(struct tsp_edges *edges, int a, int b);

/* Takes back all but the first decisions. */
void tsp_edges_undo(struct tsp_edges *edges, int kept);

/* Decides whatever follows from each node having two edges; false if some node cannot. */
bool tsp_edges_settle(struct tsp_edges *edges);

#endif
