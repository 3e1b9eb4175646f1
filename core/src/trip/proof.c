#include "trip/proof.h"

enum {
    ROOT_ROUNDS = 200, /* of cuts, before a part is split whether or not there are more */
    PART_ROUNDS = 5,
    STEPS_PER_PAIR = 2 /* for the passes over all edges in one look at a part */
};

/* The search is among the cycles with this edge. Those without it come next. */
struct tsp_fork {
    struct tsp_edge edge;
    int decided_count; /* before it */
};

/* The least length from this one up that a cycle can have. */
static int64_t round_up(struct tsp_lengths lengths, int64_t length) {
    return length + (length % lengths.stride != lengths.remainder);
}

/* Each stop is reached by a leg, but for the first of an open trip. That is often enough where the
 * stops are crowded. */
static int64_t sum_shortest_legs(const struct tsp *tsp) {
    const int open = tsp_is_open(tsp); /* then the gap is nearest of all */
    int64_t sum = 0;
    for (int stop = open; stop < tsp->stop_count; stop++) {
        sum += tsp_leg(tsp, stop, tsp->near[stop].nodes[open]);
    }
    return sum;
}

bool tsp_proof_build(struct tsp_proof *proof, struct tsp *tsp, struct tsp_lengths lengths) {
    *proof = (struct tsp_proof){.tsp = tsp, .lengths = lengths, .ceiling = tsp_ceiling(tsp)};
    proof->lower_bound = lesser(round_up(lengths, sum_shortest_legs(tsp)), TSP_NO_WAY);
    return tsp_edges_build(&proof->edges, tsp);
}

/* Many trips are settled by another proof before this one begins. */
static bool start_relaxation(struct tsp_proof *proof, const struct tsp_cycle *best) {
    struct tsp *tsp = proof->tsp;
    proof->bound.reduced = pool_take(tsp->pool, tsp_pair_count(tsp), sizeof *proof->bound.reduced);
    return proof->bound.reduced != NULL && tsp_relaxation_build(&proof->relaxation, tsp) &&
           tsp_relaxation_seed(&proof->relaxation, &proof->edges, best);
}

/* The most that a cycle can cost if it is a whole stride shorter than the best. */
static int64_t cost_limit(const struct tsp_proof *proof, const struct tsp_cycle *best) {
    const int64_t too_long = round_up(proof->lengths, lesser(best->length, proof->ceiling + 1));
    return (too_long - proof->lengths.stride) / proof->relaxation.grain;
}

/* With no forks left, the part in hand is all that remains, so its bound is the proof's. */
static void raise_lower_bound(struct tsp_proof *proof) {
    const int64_t grains = (greater(proof->bound.weight, 0) + TSP_SCALE - 1) / TSP_SCALE;
    const int64_t length = round_up(proof->lengths, grains * proof->relaxation.grain);
    proof->lower_bound = greater(proof->lower_bound, length);
}

static bool enter_fork(struct tsp_proof *proof, struct tsp_edge edge) {
    struct tsp_fork *forks = pool_reserve(proof->tsp->pool, proof->forks, &proof->fork_capacity,
                                          proof->fork_count + 1, sizeof *forks);
    if (forks == NULL) {
        return false;
    }
    proof->forks = forks;
    forks[proof->fork_count++] = (struct tsp_fork){edge, proof->edges.decided_count};
    tsp_edges_decide(&proof->edges, edge.a, edge.b, TSP_REQUIRED);
    proof->rounds = 0;
    return true;
}

static void return_to_fork(struct tsp_proof *proof, size_t index) {
    tsp_edges_undo(&proof->edges, proof->forks[index].decided_count);
    proof->fork_count = index;
    proof->rounds = 0;
}

/* Leaves a part that holds nothing better for the next one. */
static void leave_part(struct tsp_proof *proof) {
    if (proof->fork_count == 0) {
        proof->lower_bound = TSP_NO_WAY;
        return;
    }
    const struct tsp_edge edge = proof->forks[proof->fork_count - 1].edge;
    return_to_fork(proof, proof->fork_count - 1);
    tsp_edges_decide(&proof->edges, edge.a, edge.b, TSP_FORBIDDEN);
}

/* Keeps the edges that are mostly used, if they make a cycle that is shorter than the best. */
static void consider_cycle(const struct tsp *tsp, const struct tsp_blend *blend,
                           struct tsp_cycle *best) {
    int degrees[TSP_MAX_NODES] = {0};
    int neighbour_sums[TSP_MAX_NODES] = {0}; /* less one neighbour, they give the other */
    struct tsp_cycle cycle = {0};
    for (int i = 0; i < blend->count; i++) {
        const struct tsp_edge edge = blend->shares[i].edge;
        if (blend->shares[i].amount > TSP_WHOLE / 2) {
            degrees[edge.a]++;
            degrees[edge.b]++;
            neighbour_sums[edge.a] += edge.b;
            neighbour_sums[edge.b] += edge.a;
            cycle.nodes[0] = edge.a;
            cycle.nodes[1] = edge.b;
        }
    }
    for (int node = 0; node < tsp->node_count; node++) {
        if (degrees[node] != 2) {
            return;
        }
    }
    for (int i = 2; i < tsp->node_count; i++) {
        cycle.nodes[i] = (uint8_t)(neighbour_sums[cycle.nodes[i - 1]] - cycle.nodes[i - 2]);
        if (cycle.nodes[i] == cycle.nodes[0]) {
            return;
        }
    }
    tsp_measure(tsp, &cycle);
    if (cycle.length < best->length) {
        *best = cycle;
    }
}

/* With every edge decided, a part holds one cycle or none. */
static void consider_required(const struct tsp_edges *edges, struct tsp_cycle *best) {
    struct tsp_blend blend = {0};
    for (int i = 0; i < edges->decided_count; i++) {
        const struct tsp_edge edge = edges->decided[i];
        if (tsp_edges_state(edges, edge.a, edge.b) == TSP_REQUIRED) {
            blend.shares[blend.count++] = (struct tsp_share){edge, TSP_WHOLE};
        }
    }
    consider_cycle(edges->tsp, &blend, best);
}

static bool find_free_edge(const struct tsp_edges *edges, struct tsp_edge *edge) {
    for (int a = 0; a < edges->tsp->node_count; a++) {
        for (int b = 0; edges->free_at[a] > 0; b++) {
            if (tsp_edges_state(edges, a, b) == TSP_FREE) {
                *edge = (struct tsp_edge){(uint8_t)a, (uint8_t)b};
                return true;
            }
        }
    }
    return false;
}

/* Splits on the edge that is nearest to half used, favouring long ones, which matter more. */
static bool split_part(struct tsp_proof *proof, const struct tsp_blend *blend,
                       struct tsp_cycle *best) {
    struct tsp_edge chosen;
    if (!tsp_edges_settle(&proof->edges)) {
        leave_part(proof);
        return true;
    }
    if (!find_free_edge(&proof->edges, &chosen)) {
        consider_required(&proof->edges, best);
        leave_part(proof);
        return true;
    }
    int64_t most = -1;
    for (int i = 0; i < blend->count; i++) {
        const struct tsp_edge edge = blend->shares[i].edge;
        const int64_t cost = tsp_relaxation_cost(&proof->relaxation, edge.a, edge.b);
        const int64_t stake = tsp_share_doubt(blend->shares[i]) * (1 + cost);
        if (stake > most && tsp_edges_state(&proof->edges, edge.a, edge.b) == TSP_FREE) {
            most = stake;
            chosen = edge;
        }
    }
    return enter_fork(proof, chosen);
}

/* Gives the relaxation an edge or a cut that it lacks, or failing that splits the part. */
static bool refine_part(struct tsp_proof *proof, const struct tsp_blend *blend,
                        struct tsp_cycle *best) {
    struct tsp_relaxation *relaxation = &proof->relaxation;
    const int column_count = relaxation->simplex.column_count;
    if (!tsp_bound_admit_promising(&proof->bound, relaxation, &proof->edges)) {
        return false;
    }
    const int most_rounds = proof->fork_count == 0 ? ROOT_ROUNDS : PART_ROUNDS;
    if (relaxation->simplex.outcome == SIMPLEX_SOLVED && proof->rounds++ < most_rounds &&
        tsp_relaxation_tighten(relaxation, blend)) {
        return true;
    }
    if (relaxation->simplex.column_count > column_count) {
        return true;
    }
    return split_part(proof, blend, best);
}

static bool examine_part(struct tsp_proof *proof, struct tsp_cycle *best) {
    if (!tsp_edges_settle(&proof->edges)) {
        leave_part(proof);
        return true;
    }
    struct tsp_blend blend;
    if (!tsp_relaxation_solve(&proof->relaxation, &proof->edges, cost_limit(proof, best), &blend) ||
        !tsp_bound_find(&proof->bound, &proof->relaxation, &proof->edges)) {
        return false;
    }
    const enum simplex_outcome outcome = proof->relaxation.simplex.outcome;
    if (outcome == SIMPLEX_SOLVED) {
        consider_cycle(proof->tsp, &blend, best);
    }
    const int64_t limit = outcome == SIMPLEX_INFEASIBLE ? 0 : cost_limit(proof, best) * TSP_SCALE;
    if (proof->bound.weight > limit) {
        leave_part(proof);
        return true;
    }
    if (proof->fork_count == 0) {
        raise_lower_bound(proof);
    }
    tsp_bound_decide_edges(&proof->bound, &proof->edges, limit);
    return refine_part(proof, &blend, best);
}

bool tsp_proof_advance(struct tsp_proof *proof, struct tsp_cycle *best, uint64_t mark) {
    struct tsp *tsp = proof->tsp;
    while (!tsp_proof_is_done(proof, best) && tsp->effort < mark) {
        if (proof->relaxation.tsp == NULL && !start_relaxation(proof, best)) {
            return false;
        }
        if (!tsp_spend(tsp, STEPS_PER_PAIR * tsp->node_count * tsp->node_count) ||
            !examine_part(proof, best)) {
            return false;
        }
    }
    return true;
}

void tsp_proof_restart(struct tsp_proof *proof) {
    if (proof->fork_count > 0) {
        return_to_fork(proof, 0);
    }
}
