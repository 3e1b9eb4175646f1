/* Branch and cut: proves that no cycle is shorter than the best one known, or finds one that is.
 *
 * A subproblem is pruned if the bound from its LP relaxation leaves no room for a shorter cycle.
 * Otherwise the relaxation gains cuts and columns, and when there are none to add, the search
 * branches on an edge: first the cycles with it, then those without. It goes depth first, a little
 * at a time, so that it can take turns with the local search.
 *
 * While no cycle is known, the length to beat is just over the sum of each node's longest leg. A
 * bound past that sum proves that there is no cycle. */
#include "trip/proof.h"

enum {
    ROOT_ROUNDS = 200, /* of cuts, before branching whether or not there are more */
    BRANCH_ROUNDS = 5,
    STEPS_PER_PAIR = 2 /* for the passes over all edges in one round */
};

/* The search is among the cycles with this edge. Those without it come next. */
struct tsp_branch {
    struct tsp_edge edge;
    int fixed_count; /* before it */
};

/* The least length from this one up that a cycle can have. */
static int64_t round_up(struct tsp_lengths lengths, int64_t length) {
    return length + (length % lengths.stride != lengths.remainder);
}

/* A first lower bound: each node is reached by a leg, but for the start of an open trip. That leg
 * does not come from the end, and the end's does not come from the start. It often suffices where
 * the stops are crowded. */
static int64_t sum_shortest_legs(const struct tsp *tsp) {
    int64_t sum = 0;
    for (int node = tsp_is_open(tsp); node < tsp->node_count; node++) {
        const uint8_t *near = tsp->near[node].nodes;
        sum += tsp_leg(tsp, node, near[near[0] == (node == tsp_end(tsp) ? 0 : tsp_end(tsp))]);
    }
    return sum;
}

bool tsp_proof_build(struct tsp_proof *proof, struct tsp *tsp, struct tsp_lengths lengths) {
    *proof = (struct tsp_proof){.tsp = tsp, .lengths = lengths, .ceiling = tsp_ceiling(tsp)};
    proof->lower_bound = lesser(round_up(lengths, sum_shortest_legs(tsp)), TSP_NO_WAY);
    return tsp_edges_build(&proof->edges, tsp);
}

/* The most that a cycle can cost if it is a whole stride shorter than the best. */
static int64_t cost_limit(const struct tsp_proof *proof, const struct tsp_cycle *best) {
    const int64_t too_long = round_up(proof->lengths, lesser(best->length, proof->ceiling + 1));
    return (too_long - proof->lengths.stride) / proof->relaxation.unit;
}

static void return_to_depth(struct tsp_proof *proof, size_t depth) {
    tsp_edges_undo(&proof->edges, proof->branches[depth].fixed_count);
    proof->depth = depth;
    proof->rounds = 0;
}

/* Goes on from a subproblem that has no shorter cycle to the next one. */
static void prune(struct tsp_proof *proof) {
    if (proof->depth == 0) {
        proof->lower_bound = TSP_NO_WAY;
        return;
    }
    const struct tsp_edge edge = proof->branches[proof->depth - 1].edge;
    return_to_depth(proof, proof->depth - 1);
    tsp_edges_fix(&proof->edges, edge.a, edge.b, TSP_FORBIDDEN);
}

/* Rounds a solution. If that gives a cycle shorter than the best, it becomes the best. */
static void round_to_cycle(const struct tsp *tsp, const struct tsp_support *support,
                           struct tsp_cycle *best) {
    int degrees[TSP_MAX_NODES] = {0};
    int neighbour_sums[TSP_MAX_NODES] = {0}; /* less one neighbour, they give the other */
    struct tsp_cycle cycle = {0};
    for (int i = 0; i < support->count; i++) {
        const struct tsp_edge edge = support->at[i].edge;
        if (support->at[i].value > TSP_ONE / 2) {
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

/* Branches on the most fractional edge, favouring long ones, which matter more. */
static bool choose_branch(struct tsp_proof *proof, const struct tsp_support *support,
                          struct tsp_cycle *best) {
    struct tsp_edges *edges = &proof->edges;
    if (!tsp_edges_propagate(edges)) {
        prune(proof);
        return true;
    }
    struct tsp_edge chosen = {0};
    while (chosen.a < proof->tsp->node_count && edges->free_at[chosen.a] == 0) {
        chosen.a++;
    }
    if (chosen.a == proof->tsp->node_count) {
        /* With every edge fixed, a subproblem has one cycle or none. */
        struct tsp_support required = {0};
        for (int i = 0; i < edges->fixed_count; i++) {
            const struct tsp_edge edge = edges->fixed[i];
            if (tsp_edges_state(edges, edge.a, edge.b) == TSP_REQUIRED) {
                required.at[required.count++] = (struct tsp_variable){edge, TSP_ONE};
            }
        }
        round_to_cycle(proof->tsp, &required, best);
        prune(proof);
        return true;
    }
    while (tsp_edges_state(edges, chosen.a, chosen.b) != TSP_FREE) {
        chosen.b++;
    }
    int64_t most = -1;
    for (int i = 0; i < support->count; i++) {
        const struct tsp_edge edge = support->at[i].edge;
        const int64_t cost = tsp_relaxation_cost(&proof->relaxation, edge.a, edge.b);
        const int64_t score = tsp_fractionality(support->at[i]) * (1 + cost);
        if (score > most && tsp_edges_state(edges, edge.a, edge.b) == TSP_FREE) {
            most = score;
            chosen = edge;
        }
    }
    proof->branches = pool_reserve(proof->tsp->pool, proof->branches, &proof->branch_capacity,
                                   proof->depth + 1, sizeof *proof->branches);
    if (proof->branches == NULL) {
        return false;
    }
    proof->branches[proof->depth++] = (struct tsp_branch){chosen, edges->fixed_count};
    tsp_edges_fix(edges, chosen.a, chosen.b, TSP_REQUIRED);
    proof->rounds = 0;
    return true;
}

/* One round on the current subproblem: prunes it, or gives the relaxation a column or a cut that it
 * lacks, or failing that branches. */
static bool examine_subproblem(struct tsp_proof *proof, struct tsp_cycle *best) {
    struct tsp_relaxation *relaxation = &proof->relaxation;
    if (!tsp_edges_propagate(&proof->edges)) {
        prune(proof);
        return true;
    }
    struct tsp_support support;
    if (!tsp_relaxation_solve(relaxation, &proof->edges, cost_limit(proof, best), &support)) {
        return false;
    }
    const enum simplex_outcome outcome = relaxation->simplex.outcome;
    if (outcome == SIMPLEX_SOLVED) {
        round_to_cycle(proof->tsp, &support, best);
    }
    const int64_t limit = outcome == SIMPLEX_INFEASIBLE ? 0 : cost_limit(proof, best) * TSP_SCALE;
    if (relaxation->bound > limit) {
        prune(proof);
        return true;
    }
    /* With no branches open, this subproblem is all that remains, so its bound is the proof's. */
    if (proof->depth == 0) {
        const int64_t units = (greater(relaxation->bound, 0) + TSP_SCALE - 1) / TSP_SCALE;
        proof->lower_bound =
            greater(proof->lower_bound, round_up(proof->lengths, units * relaxation->unit));
    }
    tsp_relaxation_fix_edges(relaxation, &proof->edges, limit);
    const int column_count = relaxation->simplex.column_count;
    if (!tsp_relaxation_add_columns(relaxation, &proof->edges)) {
        return false;
    }
    const int most_rounds = proof->depth == 0 ? ROOT_ROUNDS : BRANCH_ROUNDS;
    const bool has_new_cuts = outcome == SIMPLEX_SOLVED && proof->rounds++ < most_rounds &&
                              tsp_relaxation_add_cuts(relaxation, &support);
    return has_new_cuts || relaxation->simplex.column_count > column_count ||
           choose_branch(proof, &support, best);
}

bool tsp_proof_advance(struct tsp_proof *proof, struct tsp_cycle *best, uint64_t until) {
    struct tsp *tsp = proof->tsp;
    while (!tsp_proof_is_done(proof, best) && tsp->effort < until) {
        /* It is built late, since many trips are settled without one. */
        if (proof->relaxation.tsp == NULL &&
            !tsp_relaxation_build(&proof->relaxation, tsp, &proof->edges, best)) {
            return false;
        }
        if (!tsp_spend(tsp, STEPS_PER_PAIR * tsp->node_count * tsp->node_count) ||
            !examine_subproblem(proof, best)) {
            return false;
        }
    }
    return true;
}

void tsp_proof_restart(struct tsp_proof *proof) {
    if (proof->depth > 0) {
        return_to_depth(proof, 0);
    }
}
