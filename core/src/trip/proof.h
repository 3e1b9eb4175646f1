/* Branch and cut: shows that no cycle is shorter than the best one known, or finds one that is.
 * It goes depth first, a little at a time, so that it can take turns with the local search. */
#ifndef KEIMA_TRIP_PROOF_H
#define KEIMA_TRIP_PROOF_H

#include "trip/bound.h"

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
    struct tsp_bound bound;
    int rounds;             /* of cuts, in the part in hand */
    struct tsp_fork *forks; /* the parts that are left for later */
    size_t fork_count, fork_capacity;
};

/* The proof covers all cycles, less those with edges that the caller forbids before advancing. The
 * table must have its near nodes, and every best cycle given later must list all the nodes. */
bool tsp_proof_build(struct tsp_proof *proof, struct tsp *tsp, struct tsp_lengths lengths);

static inline bool tsp_proof_is_done(const struct tsp_proof *proof, const struct tsp_cycle *best) {
    return proof->lower_bound >= best->length || proof->lower_bound == TSP_NO_WAY;
}

/* Works until it is done or the effort reaches the mark. Between calls, best may only improve. */
bool tsp_proof_advance(struct tsp_proof *proof, struct tsp_cycle *best, uint64_t mark);

/* Drops the forks, but keeps what was learnt about the whole. */
void tsp_proof_restart(struct tsp_proof *proof);

#endif
