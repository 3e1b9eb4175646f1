#include "trip/optimise.h"

#include "model/point.h"
#include "trip/local.h"
#include "trip/proof.h"
#include "trip/subsets.h"

enum {
    FEW_STOPS = 8,           /* up to here, trying every subset is the fastest way */
    SMALL_EFFORT = 500000,   /* before every subset is tried after all */
    FULL_EFFORT = 300000000, /* leaves room in a request for the legs of the largest board */
    LEAST_TURN_PER_PAIR = 3
};

struct search {
    struct tsp *tsp;
    uint64_t allowance; /* of effort */
    struct tsp_local local;
    struct tsp_proof proofs[2]; /* which between them cover every cycle */
    int proof_count;
};

/* Gives each stop a colour, 0 or 1, such that the odd legs are those that change colour; false if
 * that cannot be done. It can on squares, whatever the leap. */
static bool colour_stops(const struct tsp *tsp, int *colours) {
    int queue[TSP_MAX_NODES] = {0};
    bool seen[TSP_MAX_NODES] = {true};
    int tail = 1;
    colours[0] = 0;
    for (int head = 0; head < tail; head++) {
        for (int stop = 0; stop < tsp->stop_count; stop++) {
            const int64_t leg = tsp_leg(tsp, queue[head], stop);
            const int colour = (int)((colours[queue[head]] + leg) % 2);
            if (leg != TSP_NO_WAY && !seen[stop]) {
                seen[stop] = true;
                colours[stop] = colour;
                queue[tail++] = stop;
            } else if (leg != TSP_NO_WAY && colours[stop] != colour) {
                return false;
            }
        }
    }
    return tail == tsp->stop_count;
}

static bool add_proof(struct search *search, struct tsp_lengths lengths) {
    return tsp_proof_build(&search->proofs[search->proof_count++], search->tsp, lengths);
}

/* Parity lets a bound be rounded up, which is what settles most trips without branching. A closed
 * trip is even; an open one has the parity of its last stop's colour, so it takes two proofs. */
static bool plan_proofs(struct search *search) {
    const struct tsp *tsp = search->tsp;
    int colours[TSP_MAX_NODES] = {0};
    search->proof_count = 0;
    if (!colour_stops(tsp, colours)) {
        return add_proof(search, (struct tsp_lengths){.stride = 1});
    }
    if (!add_proof(search, (struct tsp_lengths){.stride = 2})) {
        return false;
    }
    if (!tsp_is_open(tsp)) {
        return true;
    }
    if (!add_proof(search, (struct tsp_lengths){.stride = 2, .remainder = 1})) {
        return false;
    }
    for (int stop = 1; stop < tsp->stop_count; stop++) {
        tsp_edges_decide(&search->proofs[1 - colours[stop]].edges, stop, tsp_gap(tsp),
                         TSP_FORBIDDEN);
    }
    return true;
}

/* The proof with the least bound, which is the bound of the whole. */
static const struct tsp_proof *weakest_proof(const struct search *search) {
    const struct tsp_proof *last = &search->proofs[search->proof_count - 1];
    return last->lower_bound < search->proofs[0].lower_bound ? last : &search->proofs[0];
}

/* The effort at which a turn that starts now ends. Turns start short, since most trips are easy. */
static uint64_t end_of_turn(const struct search *search) {
    const struct tsp *tsp = search->tsp;
    const int least = LEAST_TURN_PER_PAIR * tsp->node_count * tsp->node_count;
    const uint64_t end = tsp->effort + (uint64_t)least + tsp->effort / 8;
    return end < search->allowance ? end : search->allowance;
}

static bool take_local_turn(struct search *search, struct tsp_cycle *best) {
    const int64_t before = best->length;
    const int64_t goal = weakest_proof(search)->lower_bound;
    if (!tsp_local_advance(&search->local, best, goal, end_of_turn(search))) {
        return false;
    }
    /* The forks so far were chosen against a weaker limit, and many have become needless. */
    for (int i = 0; i < search->proof_count && best->length < before; i++) {
        tsp_proof_restart(&search->proofs[i]);
    }
    return true;
}

static bool take_proof_turns(struct search *search, struct tsp_cycle *best) {
    for (int i = 0; i < search->proof_count; i++) {
        if (!tsp_proof_advance(&search->proofs[i], best, end_of_turn(search))) {
            return false;
        }
    }
    return true;
}

/* Nobody knows whether it is the cycle or the bound that must give, so the two take turns. */
bool tsp_search(struct tsp *tsp, uint64_t allowance, struct tsp_result *result) {
    const int pairs = tsp->node_count * tsp->node_count;
    struct tsp_cycle *best = &result->best;
    struct search search = {.tsp = tsp, .allowance = allowance};
    if (!tsp_spend(tsp, 2 * pairs) || !tsp_find_near(tsp) || !plan_proofs(&search) ||
        !tsp_local_start(&search.local, tsp, best)) {
        return false;
    }
    while (!tsp_proof_is_done(weakest_proof(&search), best) && tsp->effort < allowance) {
        if (!take_local_turn(&search, best) || !take_proof_turns(&search, best)) {
            return false;
        }
    }
    result->lower_bound = lesser(weakest_proof(&search)->lower_bound, best->length);
    return true;
}

static bool is_proved(const struct tsp_result *result) {
    return result->lower_bound == lesser(result->best.length, TSP_NO_WAY);
}

static bool choose_method(struct tsp *tsp, struct tsp_result *result) {
    if (tsp->stop_count <= FEW_STOPS) {
        return tsp_solve_by_subsets(tsp, result);
    }
    if (tsp->stop_count <= TSP_MAX_SUBSET_STOPS) {
        if (!tsp_search(tsp, SMALL_EFFORT, result)) {
            return false;
        }
        if (is_proved(result)) {
            return true;
        }
        return tsp_solve_by_subsets(tsp, result);
    }
    return tsp_search(tsp, FULL_EFFORT, result);
}

bool tsp_optimise(struct tsp *tsp, struct tsp_result *result) {
    if (!choose_method(tsp, result)) {
        return false;
    }
    if (result->best.length < TSP_NO_WAY) {
        tsp_orient(tsp, &result->best);
    }
    return true;
}
