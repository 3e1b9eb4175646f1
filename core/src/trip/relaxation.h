/* The cheapest blend of a part's edges that keeps the cuts found so far: a linear program with a
 * row for each node and each cut. Only edges that have looked promising have a column. */
#ifndef KEIMA_TRIP_RELAXATION_H
#define KEIMA_TRIP_RELAXATION_H

#include "trip/cuts.h"
#include "trip/simplex.h"

struct tsp_relaxation {
    struct tsp *tsp;
    int64_t grain; /* costs count legs in whole grains: single moves, unless legs are enormous */
    struct simplex simplex;
    struct tsp_edge *columns;
    bool *has_column;     /* by pair */
    struct tsp_cut *cuts; /* by row, from the first after those of the nodes */
    uint64_t random;
};

/* The costs of a cycle's edges add up to no more than this. */
#define TSP_MAX_COST (INT64_C(1) << 26)

bool tsp_relaxation_build(struct tsp_relaxation *relaxation, struct tsp *tsp);

static inline int64_t tsp_relaxation_cost(const struct tsp_relaxation *relaxation, int a, int b) {
    const int64_t leg = tsp_leg(relaxation->tsp, a, b);
    return relaxation->grain == 1 ? leg : leg / relaxation->grain;
}

/* Admits the short edges and those of a good cycle, and suggests the first prices. */
bool tsp_relaxation_seed(struct tsp_relaxation *relaxation, const struct tsp_edges *edges,
                         const struct tsp_cycle *cycle);

/* Gives an edge a column, unless it has one. */
bool tsp_relaxation_admit(struct tsp_relaxation *relaxation, int a, int b);

/* Leaves an outcome and prices in the simplex, and if that is solved, a blend. It stops once the
 * cost passes the limit. */
bool tsp_relaxation_solve(struct tsp_relaxation *relaxation, const struct tsp_edges *edges,
                          int64_t limit, struct tsp_blend *blend);

/* Adds cuts that the blend breaks, and says whether it found any that there was room for. */
bool tsp_relaxation_tighten(struct tsp_relaxation *relaxation, const struct tsp_blend *blend);

#endif
