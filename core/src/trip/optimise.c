/* Chooses among the methods for a table of legs, and shares a fixed effort between them.
 *
 * Up to 8 stops, every subset is tried at once. Beyond that, local search and branch and cut
 * take turns, and if they have not soon finished a table that is small enough, subsets do. When
 * the effort runs out, the result is the best cycle, if any, with the bound that was reached
 * before branching. Random stops are nearly always proved; stops in a few long parallel rows are
 * a kind that is not. */
#include "trip/proof.h"

enum {
    FEW_STOPS = 8,           /* up to here, trying every subset is the fastest way */
    SMALL_EFFORT = 500000,   /* before every subset is tried after all */
    FULL_EFFORT = 300000000, /* leaves room in a request for the legs of the largest board */
    LEAST_TURN_PER_PAIR = 3
};

struct turns {
    struct tsp *tsp;
    uint64_t allowance; /* of effort */
    struct tsp_local local;
    struct tsp_proof proofs[2]; /* which between them cover every cycle */
    int proof_count;
};

/* Gives each stop a colour, 0 or 1, such that the odd legs are those that change colour; false if
 * that cannot be done. On squares it can, for a piece with one leap. */
static bool color_stops(const struct tsp *tsp, int *colors) {
    int queue[TSP_MAX_NODES] = {0};
    bool seen[TSP_MAX_NODES] = {true};
    int tail = 1;
    colors[0] = 0;
    for (int head = 0; head < tail; head++) {
        for (int stop = 0; stop < tsp->stop_count; stop++) {
            const int64_t leg = tsp_leg(tsp, queue[head], stop);
            const int color = (int)((colors[queue[head]] + leg) % 2);
            if (leg != TSP_NO_WAY && !seen[stop]) {
                seen[stop] = true;
                colors[stop] = color;
                queue[tail++] = stop;
            } else if (leg != TSP_NO_WAY && colors[stop] != color) {
                return false;
            }
        }
    }
    return tail == tsp->stop_count;
}

static bool add_proof(struct turns *turns, struct tsp_lengths lengths) {
    return tsp_proof_build(&turns->proofs[turns->proof_count++], turns->tsp, lengths);
}

/* Parity lets a bound be rounded up, which is what settles most trips without branching. A
 * closed trip is even. An open one has the parity of the last colour and leg before its end, so
 * it takes two proofs. */
static bool plan_proofs(struct turns *turns) {
    const struct tsp *tsp = turns->tsp;
    int colors[TSP_MAX_NODES] = {0};
    if (!color_stops(tsp, colors)) {
        return add_proof(turns, (struct tsp_lengths){.stride = 1});
    }
    if (!add_proof(turns, (struct tsp_lengths){.stride = 2})) {
        return false;
    }
    if (!tsp_is_open(tsp)) {
        return true;
    }
    if (!add_proof(turns, (struct tsp_lengths){.stride = 2, .remainder = 1})) {
        return false;
    }
    for (int stop = 1; stop < tsp->stop_count; stop++) {
        const int64_t leg = tsp_leg(tsp, stop, tsp_end(tsp));
        if (leg != TSP_NO_WAY) {
            tsp_edges_fix(&turns->proofs[1 - (colors[stop] + leg) % 2].edges, stop, tsp_end(tsp),
                          TSP_FORBIDDEN);
        }
    }
    return true;
}

/* The proof with the least bound, which is the bound of the whole. */
static const struct tsp_proof *weakest_proof(const struct turns *turns) {
    const struct tsp_proof *last = &turns->proofs[turns->proof_count - 1];
    return last->lower_bound < turns->proofs[0].lower_bound ? last : &turns->proofs[0];
}

/* The effort at which a turn that starts now ends. Turns start short, since most trips are easy. */
static uint64_t end_of_turn(const struct turns *turns) {
    const struct tsp *tsp = turns->tsp;
    const int least = LEAST_TURN_PER_PAIR * tsp->node_count * tsp->node_count;
    const uint64_t end = tsp->effort + (uint64_t)least + tsp->effort / 8;
    return end < turns->allowance ? end : turns->allowance;
}

/* Either the best cycle or the lower bound may be the one to improve, so the two take turns. */
bool tsp_solve_in_turns(struct tsp *tsp, uint64_t allowance, struct tsp_result *result) {
    const int pairs = tsp->node_count * tsp->node_count;
    struct tsp_cycle *best = &result->best;
    struct turns turns = {.tsp = tsp, .allowance = allowance};
    if (!tsp_spend(tsp, 2 * pairs) || !tsp_find_near(tsp) || !plan_proofs(&turns) ||
        !tsp_local_start(&turns.local, tsp, best)) {
        return false;
    }
    while (!tsp_proof_is_done(weakest_proof(&turns), best) && tsp->effort < allowance) {
        const int64_t before = best->length;
        if (!tsp_local_advance(&turns.local, best, weakest_proof(&turns)->lower_bound,
                               end_of_turn(&turns))) {
            return false;
        }
        /* A better upper bound makes many of the branches so far needless. */
        const bool improved = best->length < before;
        for (int i = 0; i < turns.proof_count; i++) {
            if (improved) {
                tsp_proof_restart(&turns.proofs[i]);
            }
            if (!tsp_proof_advance(&turns.proofs[i], best, end_of_turn(&turns))) {
                return false;
            }
        }
    }
    result->lower_bound = lesser(weakest_proof(&turns)->lower_bound, best->length);
    return true;
}

bool tsp_optimise(struct tsp *tsp, struct tsp_result *result) {
    const bool is_small = tsp->stop_count <= TSP_MAX_SUBSET_STOPS;
    bool is_final = false;
    if (tsp->stop_count > FEW_STOPS) {
        if (!tsp_solve_in_turns(tsp, is_small ? SMALL_EFFORT : FULL_EFFORT, result)) {
            return false;
        }
        is_final = !is_small || result->lower_bound == lesser(result->best.length, TSP_NO_WAY);
    }
    if (!is_final && !tsp_solve_by_subsets(tsp, result)) {
        return false;
    }
    if (result->best.length < TSP_NO_WAY) {
        tsp_orient(tsp, &result->best);
    }
    return true;
}
