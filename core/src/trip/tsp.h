/* A trip with the board taken away: the shortest cycle through nodes whose distances are a table.
 *
 * Node i is stop i. An open trip has one node more, the gap, which is no distance from any stop and
 * is tied to the first; so every method here needs to know only cycles. */
#ifndef KEIMA_TRIP_TSP_H
#define KEIMA_TRIP_TSP_H

#include "support/pool.h"

enum {
    TSP_MAX_NODES = KEIMA_MAX_STOPS + 1,
    TSP_MAX_LEG = KEIMA_MAX_SEARCHED_CELLS,
    TSP_NO_WAY = 1 << 29 /* the length of a missing leg: more than any cycle of real ones */
};

_Static_assert(TSP_MAX_LEG < TSP_NO_WAY / TSP_MAX_NODES, "a missing leg must outweigh a cycle");

struct tsp {
    struct pool *pool;
    int stop_count, node_count;
    int32_t *legs;   /* node_count by node_count, symmetric */
    uint64_t effort; /* the steps spent on solving it so far */
};

struct tsp_cycle {
    int64_t length; /* TSP_NO_WAY or more if it uses a missing leg */
    uint8_t nodes[TSP_MAX_NODES];
};

/* Every leg starts at 0. */
bool tsp_build(struct tsp *tsp, int stop_count, bool open, struct pool *pool);

static inline int32_t tsp_leg(const struct tsp *tsp, int a, int b) {
    return tsp->legs[a * tsp->node_count + b];
}

static inline void tsp_set_leg(struct tsp *tsp, int a, int b, int32_t length) {
    tsp->legs[a * tsp->node_count + b] = length;
    tsp->legs[b * tsp->node_count + a] = length;
}

static inline bool tsp_is_open(const struct tsp *tsp) {
    return tsp->node_count > tsp->stop_count;
}

static inline int tsp_gap(const struct tsp *tsp) {
    return tsp->stop_count;
}

/* Whether this is the edge between the first stop and the gap, which every cycle must keep. */
static inline bool tsp_is_tie(const struct tsp *tsp, int a, int b) {
    return (a == 0 && b == tsp_gap(tsp)) || (b == 0 && a == tsp_gap(tsp));
}

/* Decisions look at the effort and never at the solver's budget, so that the answer does not depend
 * on what was asked before. */
static inline bool tsp_spend(struct tsp *tsp, int steps) {
    tsp->effort += (uint64_t)steps;
    return work_spend(tsp->pool->work, (uint64_t)steps);
}

/* Sets the length of a cycle from its nodes. */
void tsp_measure(const struct tsp *tsp, struct tsp_cycle *cycle);

/* Puts the first stop first, and the lesser of its neighbours next; so a gap comes last. */
void tsp_orient(const struct tsp *tsp, struct tsp_cycle *cycle);

#endif
