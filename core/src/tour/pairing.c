/* Looks for one Hamiltonian cycle of a directed network, by backtracking.
 *
 * Every node there has a twin, and so lacks just one edge: a cycle pairs each cell's exit with
 * another's entrance. The search always pairs the node that has the fewest neighbours left,
 * wherever it is, so forced moves are made first and a stranded cell is noticed at once. Mates, as
 * in frontier.c, keep a path from closing early. */
#include "tour/network.h"

#define PAIRED UINT32_MAX

struct pairing_step {
    uint32_t node, partner;
    uint32_t node_mate, partner_mate; /* as they were before */
    uint64_t rank;                    /* of the partner; those of lower rank have been tried */
};

struct pairing {
    const struct network *network;
    uint32_t *mates;   /* by node: the other end of its path, or PAIRED */
    uint32_t *options; /* by node: its neighbours that are not paired */
    struct pairing_step *pairs;
    uint32_t depth;
    uint64_t attempt; /* from 1; it shuffles the ties */
    uint64_t steps;   /* not yet paid for */
};

static void change_options_around(struct pairing *pairing, uint32_t node, int change) {
    const struct network *network = pairing->network;
    for (uint32_t i = network->firsts[node]; i < network->firsts[node + 1]; i++) {
        pairing->options[network->neighbours[i]] += (uint32_t)change;
    }
    pairing->steps += network->firsts[node + 1] - network->firsts[node];
}

/* Joins the chosen node to its partner. */
static void make_pair(struct pairing *pairing) {
    struct pairing_step *pair = &pairing->pairs[pairing->depth++];
    uint32_t *mates = pairing->mates;
    pair->node_mate = mates[pair->node];
    pair->partner_mate = mates[pair->partner];
    mates[pair->node_mate] = pair->partner_mate;
    mates[pair->partner_mate] = pair->node_mate;
    mates[pair->node] = mates[pair->partner] = PAIRED;
    change_options_around(pairing, pair->node, -1);
    change_options_around(pairing, pair->partner, -1);
}

static void undo_pair(struct pairing *pairing) {
    const struct pairing_step *pair = &pairing->pairs[--pairing->depth];
    uint32_t *mates = pairing->mates;
    mates[pair->node] = pair->node_mate;
    mates[pair->node_mate] = pair->node;
    mates[pair->partner] = pair->partner_mate;
    mates[pair->partner_mate] = pair->partner;
    change_options_around(pairing, pair->node, +1);
    change_options_around(pairing, pair->partner, +1);
}

/* Begins the next pair, with the node that has the fewest options. */
static void choose_node(struct pairing *pairing) {
    uint32_t best = 0;
    uint32_t fewest = UINT32_MAX;
    for (uint32_t node = 0; node < pairing->network->count; node++) {
        if (pairing->options[node] < fewest && pairing->mates[node] != PAIRED) {
            fewest = pairing->options[node];
            best = node;
        }
    }
    pairing->steps += pairing->network->count / 2;
    pairing->pairs[pairing->depth] = (struct pairing_step){.node = best};
}

/* Warnsdorff's rule: the fewest options first. No two nodes have the same rank, and none has 0. */
static uint64_t rank_of(const struct pairing *pairing, uint32_t node) {
    uint64_t seed = pairing->attempt;
    const uint32_t shuffled = node * (random_below(&seed, UINT32_MAX) | 1);
    return (uint64_t)pairing->options[node] << 32 | shuffled;
}

/* Moves on to the chosen node's next partner; false if all have been tried. */
static bool choose_partner(struct pairing *pairing) {
    const struct network *network = pairing->network;
    struct pairing_step *pair = &pairing->pairs[pairing->depth];
    const bool is_last = pairing->depth + 1 == network->count / 2;
    const uint64_t tried = pair->rank;
    pair->rank = UINT64_MAX;
    for (uint32_t i = network->firsts[pair->node]; i < network->firsts[pair->node + 1]; i++) {
        const uint32_t partner = network->neighbours[i];
        const uint32_t mate = pairing->mates[partner];
        const uint64_t rank = rank_of(pairing, partner);
        if (mate != PAIRED && (mate != pair->node || is_last) && rank > tried &&
            rank < pair->rank) {
            pair->partner = partner;
            pair->rank = rank;
        }
    }
    pairing->steps += 1 + network->firsts[pair->node + 1] - network->firsts[pair->node];
    return pair->rank != UINT64_MAX;
}

static void start_afresh(struct pairing *pairing) {
    const struct network *network = pairing->network;
    for (uint32_t node = 0; node < network->count; node++) {
        pairing->mates[node] = network->twins[node];
        pairing->options[node] = network->firsts[node + 1] - network->firsts[node];
    }
    pairing->steps += network->count;
    pairing->depth = 0;
    pairing->attempt++;
    choose_node(pairing);
}

bool network_search(const struct network *network, uint64_t effort, struct pool *pool,
                    const uint32_t **partners) {
    struct pairing pairing = {.network = network};
    pairing.mates = pool_take(pool, 2 * (size_t)network->count, sizeof *pairing.mates);
    pairing.pairs = pool_take(pool, network->count / 2, sizeof *pairing.pairs);
    if (pairing.mates == NULL || pairing.pairs == NULL) {
        return false;
    }
    pairing.options = pairing.mates + network->count;
    for (uint64_t turns = 0; effort_spend(&effort, pairing.steps, pool->work); turns--) {
        pairing.steps = 0;
        if (turns == 0) {
            start_afresh(&pairing);
            turns = tour_attempt_length(pairing.attempt) * network->count;
        }
        const bool has_partner = choose_partner(&pairing);
        if (!has_partner && pairing.depth == 0) {
            *partners = NULL;
            return true;
        }
        if (has_partner && pairing.depth + 1 == network->count / 2) {
            for (uint32_t i = 0; i <= pairing.depth; i++) {
                pairing.mates[pairing.pairs[i].node] = pairing.pairs[i].partner;
                pairing.mates[pairing.pairs[i].partner] = pairing.pairs[i].node;
            }
            *partners = pairing.mates;
            return true;
        }
        if (has_partner) {
            make_pair(&pairing);
            choose_node(&pairing);
        } else {
            undo_pair(&pairing);
        }
    }
    return false;
}
