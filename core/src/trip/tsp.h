/* The travelling salesman problem: the shortest cycle through nodes whose distances are a table.
 *
 * Node i is stop i, and the first is the start. An open trip has one node more, its end. Every
 * cycle must use the edge from there to the start, which has no length. The end is the stop that
 * must come last or, if any may, a dummy that is no distance from any stop.
 *
 *     tsp.c          the table, and dynamic programming for few stops
 *     local.c        local search, which finds short cycles
 *     proof.c        branch and cut, which proves them shortest
 *     optimise.c     chooses among those three */
#ifndef KEIMA_TRIP_TSP_H
#define KEIMA_TRIP_TSP_H

#include "model/point.h"
#include "support/pool.h"

enum {
    TSP_MAX_NODES = KEIMA_MAX_STOPS + 2, /* with a start that is no stop, and a dummy */
    TSP_MAX_SUBSET_STOPS = 17,
    TSP_NEAR_COUNT = 8
};

/* The length of a missing leg. A cycle this long counts as none. */
#define TSP_NO_WAY (INT64_C(1) << 56)

_Static_assert(TSP_NO_WAY < INT64_MAX / TSP_MAX_NODES, "any cycle must have a length");

/* One node's nearest neighbours, nearest first: the candidates for its edges. */
struct tsp_near {
    uint8_t nodes[TSP_NEAR_COUNT];
    int count;
};

struct tsp {
    struct pool *pool;
    int stop_count, node_count;
    bool has_dummy;
    int64_t *legs;   /* by pair; only tsp_solve_by_subsets() allows them to differ by direction */
    uint64_t effort; /* the steps spent on solving it so far */
    struct tsp_near near[TSP_MAX_NODES]; /* from tsp_find_near() */
};

struct tsp_cycle {
    int64_t length; /* TSP_NO_WAY or more if it uses a missing leg */
    uint8_t nodes[TSP_MAX_NODES];
};

struct tsp_result {
    struct tsp_cycle best; /* its length is TSP_NO_WAY or more if none was found */
    int64_t lower_bound;   /* TSP_NO_WAY if it is proved that there is none */
};

/* Makes a table whose legs are all 0, with a dummy if it is open. */
bool tsp_build(struct tsp *tsp, int stop_count, bool open, struct pool *pool);

/* Tables have an entry for each ordered pair of nodes. */
static inline size_t tsp_pair_count(const struct tsp *tsp) {
    return (size_t)tsp->node_count * (size_t)tsp->node_count;
}

static inline int tsp_pair(const struct tsp *tsp, int a, int b) {
    return a * tsp->node_count + b;
}

static inline int64_t tsp_leg(const struct tsp *tsp, int a, int b) {
    return tsp->legs[tsp_pair(tsp, a, b)];
}

/* Sets it both ways. */
static inline void tsp_set_leg(struct tsp *tsp, int a, int b, int64_t length) {
    tsp->legs[tsp_pair(tsp, a, b)] = length;
    tsp->legs[tsp_pair(tsp, b, a)] = length;
}

static inline bool tsp_is_open(const struct tsp *tsp) {
    return tsp->node_count > tsp->stop_count;
}

/* Makes a closed trip of three stops or more an open one, whose end is the last of them. */
static inline void tsp_end_on_last_stop(struct tsp *tsp) {
    tsp_set_leg(tsp, 0, --tsp->stop_count, 0);
}

static inline int tsp_end(const struct tsp *tsp) {
    return tsp->stop_count;
}

/* Whether this is the edge between the start and the end, which every cycle must use. */
static inline bool tsp_is_forced_edge(const struct tsp *tsp, int a, int b) {
    return (a == 0 && b == tsp_end(tsp)) || (b == 0 && a == tsp_end(tsp));
}

/* Decisions look at the effort and never at the solver's budget, so that the answer does not depend
 * on what was asked before. */
static inline bool tsp_spend(struct tsp *tsp, int64_t steps) {
    tsp->effort += (uint64_t)steps;
    return work_spend(tsp->pool->work, (uint64_t)steps);
}

/* Lists the near nodes of each node. */
bool tsp_find_near(struct tsp *tsp);

/* No cycle without a missing leg is longer. */
int64_t tsp_ceiling(const struct tsp *tsp);

/* Sets the length of a cycle from its nodes. */
void tsp_measure(const struct tsp *tsp, struct tsp_cycle *cycle);

/* Puts the first stop first, and the lesser of its neighbours next; so an end comes last. */
void tsp_orient(const struct tsp *tsp, struct tsp_cycle *cycle);

/* ---- Local search ---- */

/* A cycle that knows each node's place in it, so that it can be changed quickly. */
struct tsp_ring {
    int count;
    struct tsp_cycle cycle;
    uint8_t places[TSP_MAX_NODES]; /* by node */
};

struct tsp_local {
    struct tsp *tsp;
    struct tsp_ring ring;
    uint8_t pending[TSP_MAX_NODES]; /* the nodes where a chain may help */
    bool is_pending[TSP_MAX_NODES];
    int pending_count;
    uint64_t kick_count, random;
};

/* Makes a first cycle. There must be at least four nodes. */
bool tsp_local_start(struct tsp_local *local, struct tsp *tsp, struct tsp_cycle *best);

/* Works until the best cycle is no longer than the goal or the effort reaches `until`. */
bool tsp_local_advance(struct tsp_local *local, struct tsp_cycle *best, int64_t goal,
                       uint64_t until);

/* ---- Solving it ---- */

/* Finds the best cycle it can, oriented. Up to TSP_MAX_SUBSET_STOPS it is always proved. */
bool tsp_optimise(struct tsp *tsp, struct tsp_result *result);

/* Finds a shortest cycle through that many stops at most, even if legs differ by direction. */
bool tsp_solve_by_subsets(struct tsp *tsp, struct tsp_result *result);

/* Local search and branch and cut, until the effort passes the allowance. It needs four nodes. */
bool tsp_solve_in_turns(struct tsp *tsp, uint64_t allowance, struct tsp_result *result);

#endif
