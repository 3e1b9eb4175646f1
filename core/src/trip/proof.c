#include "trip/proof.h"

#include "model/point.h"

enum {
    LEAST_ROOT_PATIENCE = 8,
    PART_PATIENCE = 4, /* a part starts from its parent's penalties, so it has less far to climb */
    EFFORT_PER_PATIENCE =
        8 /* for each pair of nodes; an ascent then costs a fraction of the past */
};

/* The search is among the cycles with this edge. Those without it come next. */
struct tsp_fork {
    struct tsp_edge edge;
    int decided_count; /* before it */
    struct tsp_penalties penalties;
};

/* A cycle leaves each node once, at worst by its longest leg. */
static int64_t find_ceiling(const struct tsp *tsp) {
    int64_t ceiling = 0;
    for (int a = 0; a < tsp->node_count; a++) {
        int64_t longest = 0;
        for (int b = 0; b < tsp->node_count; b++) {
            longest = greater(longest, tsp_leg(tsp, a, b) == TSP_NO_WAY ? 0 : tsp_leg(tsp, a, b));
        }
        ceiling += longest;
    }
    return ceiling;
}

bool tsp_proof_build(struct tsp_proof *proof, struct tsp *tsp, struct tsp_lengths lengths) {
    *proof = (struct tsp_proof){.tsp = tsp, .lengths = lengths, .ceiling = find_ceiling(tsp)};
    return tsp_edges_build(&proof->edges, tsp) && tsp_ascent_build(&proof->ascent, tsp);
}

/* The least length from this one up that a cycle can have. */
static int64_t round_up(struct tsp_lengths lengths, int64_t length) {
    return length + (length % lengths.stride != lengths.remainder);
}

/* Where nearly all legs are equal, as when the stops fill the board, the bound falls for a long
 * time before it rises, and no amount of branching makes up for giving up early. So the longer a
 * trip has resisted, the more patience the root gets. */
static int root_patience(const struct tsp *tsp) {
    const int unit = EFFORT_PER_PATIENCE * tsp->node_count * tsp->node_count;
    return LEAST_ROOT_PATIENCE + (int)(tsp->effort / (uint64_t)unit);
}

/* A part is of interest only if it may hold a cycle a whole stride shorter than the best. */
static struct tsp_aim take_aim(const struct tsp_proof *proof, const struct tsp_cycle *best) {
    const int64_t too_long = round_up(proof->lengths, lesser(best->length, proof->ceiling + 1));
    return (struct tsp_aim){
        .limit = (too_long - proof->lengths.stride) * TSP_SCALE,
        .target = too_long * TSP_SCALE,
        .patience = proof->fork_count == 0 ? root_patience(proof->tsp) : PART_PATIENCE,
    };
}

/* With no forks left, the part in hand is all that remains, so its bound is the proof's. */
static void raise_lower_bound(struct tsp_proof *proof) {
    const int64_t moves = (greater(proof->ascent.tree.weight, 0) + TSP_SCALE - 1) / TSP_SCALE;
    proof->lower_bound = greater(proof->lower_bound, round_up(proof->lengths, moves));
}

static bool enter_fork(struct tsp_proof *proof, struct tsp_edge edge) {
    struct tsp_fork *forks = pool_reserve(proof->tsp->pool, proof->forks, &proof->fork_capacity,
                                          proof->fork_count + 1, sizeof *forks);
    if (forks == NULL) {
        return false;
    }
    proof->forks = forks;
    forks[proof->fork_count++] =
        (struct tsp_fork){edge, proof->edges.decided_count, proof->ascent.penalties};
    tsp_edges_require(&proof->edges, edge.a, edge.b);
    return true;
}

static void return_to_fork(struct tsp_proof *proof, size_t index) {
    tsp_edges_undo(&proof->edges, proof->forks[index].decided_count);
    proof->ascent.penalties = proof->forks[index].penalties;
    proof->fork_count = index;
}

/* Leaves a part that holds nothing better for the next one. */
static void leave_part(struct tsp_proof *proof) {
    if (proof->fork_count == 0) {
        proof->lower_bound = TSP_NO_WAY;
        return;
    }
    const struct tsp_edge edge = proof->forks[proof->fork_count - 1].edge;
    return_to_fork(proof, proof->fork_count - 1);
    tsp_edges_forbid(&proof->edges, edge.a, edge.b);
}

/* Narrows a part that its bound could not dismiss, and splits what is left of it. If no edge is
 * left to split on, the next look at the part finds its one cycle or none. */
static bool split_part(struct tsp_proof *proof, int64_t limit) {
    struct tsp_edge edge;
    tsp_tree_forbid_heavy(&proof->ascent.tree, &proof->edges, &proof->ascent.penalties, limit);
    if (tsp_edges_settle(&proof->edges) &&
        tsp_ascent_most_doubtful(&proof->ascent, &proof->edges, &edge)) {
        return enter_fork(proof, edge);
    }
    return true;
}

static bool examine_part(struct tsp_proof *proof, struct tsp_cycle *best) {
    const struct tsp_aim aim = take_aim(proof, best);
    if (!tsp_edges_settle(&proof->edges)) {
        leave_part(proof);
        return true;
    }
    if (!tsp_ascend(&proof->ascent, proof->tsp, &proof->edges, aim)) {
        return false;
    }
    const struct tsp_tree *tree = &proof->ascent.tree;
    if (tree->weight > aim.limit) {
        leave_part(proof);
        return true;
    }
    if (tsp_tree_is_cycle(tree, proof->tsp)) { /* then no cycle of this part is shorter */
        tsp_tree_to_cycle(tree, proof->tsp, best);
        leave_part(proof);
        return true;
    }
    if (proof->fork_count == 0) {
        raise_lower_bound(proof);
    }
    return split_part(proof, aim.limit);
}

bool tsp_proof_advance(struct tsp_proof *proof, struct tsp_cycle *best, uint64_t mark) {
    struct tsp *tsp = proof->tsp;
    while (!tsp_proof_is_done(proof, best) && tsp->effort < mark) {
        if (!tsp_spend(tsp, tsp->node_count * tsp->node_count) || !examine_part(proof, best)) {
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
