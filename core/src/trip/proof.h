/* Branch and cut: proves that no cycle is shorter than the best one known, or finds one that is.
 *
 * A subproblem is pruned if the bound from its LP relaxation leaves no room for a shorter cycle.
 * Otherwise the relaxation gains cuts and columns, and when there are none to add, the search
 * branches on an edge: first the cycles with it, then those without. It goes depth first, a little
 * at a time, so that it can take turns with the local search. */
#ifndef KEIMA_TRIP_PROOF_H
#define KEIMA_TRIP_PROOF_H

#include "trip/relaxation.h"

/* The lengths that cycles can have: remainder, remainder + stride, and so on. */
struct tsp_lengths {
    int stride, remainder; /* the stride is 1 or 2 */
};

struct tsp_proof {
    struct tsp *tsp;
    struct tsp_lengths lengths;
    int64_t ceiling;     /* no cycle is longer */
    int64_t lower_bound; /* of the cycles that beat the best one; TSP_NO_WAY if none does */
    struct tsp_edges edges;
    struct tsp_relaxation relaxation;
    int rounds;                  /* of cuts, in the current subproblem */
    struct tsp_branch *branches; /* from the root to that subproblem */
    size_t depth, branch_capacity;
};

/* The proof covers all cycles, less those with edges that the caller forbids before advancing. The
 * table must have its near nodes, and every best cycle given later must list all the nodes. */
bool tsp_proof_build(struct tsp_proof *proof, struct tsp *tsp, struct tsp_lengths lengths);

static inline bool tsp_proof_is_done(const struct tsp_proof *proof, const struct tsp_cycle *best) {
    return proof->lower_bound >= best->length || proof->lower_bound == TSP_NO_WAY;
}

/* Works until it is done or the effort reaches `until`. Between calls, best may only improve. */
bool tsp_proof_advance(struct tsp_proof *proof, struct tsp_cycle *best, uint64_t until);

/* Goes back to the root, but keeps the cuts and the edges that were fixed there. */
void tsp_proof_restart(struct tsp_proof *proof);

#endif
