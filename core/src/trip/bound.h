/* A lower bound on the cycles of a part, in whole numbers, from any prices at all.
 *
 * Take the price of each node and cut off the cost of each of its edges, and pay it instead for the
 * two edges, or the most, that a cycle has there. A cut's price is never positive, so no cycle gets
 * dearer. And none then costs less than those payments, its required edges and all the free ones
 * that have become negative. Poor prices can make the bound weak, but never wrong. */
#ifndef KEIMA_TRIP_BOUND_H
#define KEIMA_TRIP_BOUND_H

#include "trip/relaxation.h"

/* Weights are fixed-point costs: this much is one grain. */
#define TSP_SCALE (INT64_C(1) << 14)

struct tsp_bound {
    int64_t weight;
    int64_t *reduced; /* by pair, the greater node first: an edge's weight less its prices */
};

/* Uses the relaxation's latest prices. If it was infeasible, all legs count as nothing, so that a
 * weight above zero shows that the part has no cycle. */
bool tsp_bound_find(struct tsp_bound *bound, const struct tsp_relaxation *relaxation,
                    const struct tsp_edges *edges);

/* Admits each node's most negative edge among those that the relaxation has not considered. */
bool tsp_bound_admit_promising(const struct tsp_bound *bound, struct tsp_relaxation *relaxation,
                               const struct tsp_edges *edges);

/* Decides each edge for which the other choice would take the bound past the limit. */
void tsp_bound_decide_edges(const struct tsp_bound *bound, struct tsp_edges *edges, int64_t limit);

#endif
