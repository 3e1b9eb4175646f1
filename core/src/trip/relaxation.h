/* The LP relaxation of a subproblem: each edge has a value from 0 to 1, those at each node add up
 * to two, and the cuts found so far hold. There is a row for each node and each cut. Columns are
 * generated as they are needed, so most edges never get one.
 *
 * The simplex works in floating point, so its optimum proves nothing. The bound is a Lagrangian
 * one, worked out in integers from its duals, over every edge. An edge's reduced cost is its cost
 * less the duals of its rows. No cycle costs less than the sum of
 *
 *     each row's dual times its right-hand side, where a cut's dual is never positive,
 *     the reduced costs of the required edges, and
 *     the negative reduced costs of the free ones.
 *
 * That holds for any duals, so a rounding error can make the bound weak, but never wrong. */
#ifndef KEIMA_TRIP_RELAXATION_H
#define KEIMA_TRIP_RELAXATION_H

#include "trip/cuts.h"
#include "trip/simplex.h"

struct tsp_relaxation {
    struct tsp *tsp;
    int64_t unit; /* the moves in one unit of cost: 1, unless legs are enormous */
    struct simplex simplex;
    struct tsp_edge *columns;
    bool *has_column;     /* by pair */
    struct tsp_cut *cuts; /* by row, from the first after those of the nodes */
    uint64_t random;

    /* From tsp_relaxation_solve(), in fixed point. */
    int64_t bound;
    int64_t *reduced_costs; /* by pair, the greater node first */
};

/* The costs of a cycle's edges add up to no more than this. */
#define TSP_MAX_COST (INT64_C(1) << 26)

/* One unit of cost, in fixed point. */
#define TSP_SCALE (INT64_C(1) << 14)

/* Its first columns are the short edges and those of a good cycle. */
bool tsp_relaxation_build(struct tsp_relaxation *relaxation, struct tsp *tsp,
                          const struct tsp_edges *edges, const struct tsp_cycle *cycle);

static inline int64_t tsp_relaxation_cost(const struct tsp_relaxation *relaxation, int a, int b) {
    const int64_t leg = tsp_leg(relaxation->tsp, a, b);
    return relaxation->unit == 1 ? leg : leg / relaxation->unit;
}

/* Runs the simplex, until its cost passes the limit at most, and finds the bound. The support means
 * something only if the outcome is SIMPLEX_SOLVED. */
bool tsp_relaxation_solve(struct tsp_relaxation *relaxation, const struct tsp_edges *edges,
                          int64_t limit, struct tsp_support *support);

/* Finds the bound from the simplex's latest duals. If it was infeasible, all costs count as zero,
 * so that a bound above zero proves that the subproblem has no cycle. */
bool tsp_relaxation_find_bound(struct tsp_relaxation *relaxation, const struct tsp_edges *edges);

/* Reduced-cost fixing: fixes each edge whose other value would take the bound past the limit. */
void tsp_relaxation_fix_edges(const struct tsp_relaxation *relaxation, struct tsp_edges *edges,
                              int64_t limit);

/* Pricing: at each node, gives a column to the edge of most negative reduced cost that has none. */
bool tsp_relaxation_add_columns(struct tsp_relaxation *relaxation, const struct tsp_edges *edges);

/* Adds cuts that the solution violates, and says whether it found any that there was room for. */
bool tsp_relaxation_add_cuts(struct tsp_relaxation *relaxation, const struct tsp_support *support);

#endif
