/* Counts a network's Hamiltonian cycles with a sweep.
 *
 * The nodes take turns, in order. In its turn a node chooses, among its edges to later nodes, the
 * ones that it still lacks. The edges chosen so far form paths, and all that the later turns need
 * to know is how those paths end on the frontier: the nodes that await their turn, but have a
 * neighbour that has had its own. So the state gives each of them a mate:
 *
 *     a node with no edge yet    itself
 *     the end of a path          the other end, which for a twin is at first the other twin
 *     a node with both edges     none
 *
 * An edge between two mates closes a cycle, which counts only if it leaves no node out. Most other
 * choices are doomed too, since they leave some node too few neighbours. Dropping those at once
 * keeps the states few.
 *
 * A node holds one slot for as long as it is on the frontier. A key has a field for each slot, with
 * the slot of its mate plus one, or 0. A set of slots is a bit mask. */
#include "search/sweep.h"
#include "tour/network.h"

#include <string.h>

enum {
    MOST_SLOTS = 63,
    MOST_KEY_WORDS = 7,                /* for that many fields of six bits */
    CHEAP_LAST_TURNS = 4 * MOST_SLOTS, /* in which the states dwindle */
    NO_MATE = -1,
    UNSEEN = UINT8_MAX,
    STEPS_PER_NEIGHBOUR = 2,
    STEPS_PER_CHOICE = 4,
    STEPS_PER_TURN = 20
};

struct frontier_node {
    uint64_t near;   /* the slots of its neighbours on the frontier */
    uint32_t beyond; /* the number of its neighbours that have yet to reach the frontier */
    uint8_t slot;    /* or UNSEEN, before it has one */
};

struct frontier {
    const struct network *network;
    struct frontier_node *nodes;
    uint32_t unseen; /* the nodes that have yet to reach the frontier */
    uint64_t taken, ever_taken;
    uint32_t holders[MOST_SLOTS];

    /* Where a key keeps each slot's field. */
    size_t words;
    uint64_t field_mask;
    uint8_t word_of[MOST_SLOTS], shift_of[MOST_SLOTS];

    /* Of this turn. */
    int own;          /* the slot that the node had, which a newcomer may have taken */
    uint64_t choices; /* its later neighbours */
    uint64_t at_risk; /* the nodes that cannot get both their edges from beyond the frontier */
    uint64_t newcomers[MOST_KEY_WORDS]; /* the first mates of the nodes that joined */
};

static uint64_t bit(int slot) {
    return UINT64_C(1) << slot;
}

static int first_of(uint64_t slots) {
    return __builtin_ctzll(slots);
}

static uint64_t size_of(uint64_t slots) {
    return (uint64_t)__builtin_popcountll(slots);
}

/* ---- Keys ---- */

static int mate_in(const struct frontier *frontier, const uint64_t *key, int slot) {
    return (int)(key[frontier->word_of[slot]] >> frontier->shift_of[slot] & frontier->field_mask) -
           1;
}

static void set_mate(const struct frontier *frontier, uint64_t *key, int slot, int mate) {
    uint64_t *word = &key[frontier->word_of[slot]];
    const int shift = frontier->shift_of[slot];
    *word = (*word & ~(frontier->field_mask << shift)) | (uint64_t)(mate + 1) << shift;
}

/* Packs the fields of so many slots into as few words as will hold them. */
static void lay_out_keys(struct frontier *frontier, int slots) {
    const int bits = (int)work_halvings((uint64_t)slots);
    const int per_word = 64 / bits;
    frontier->words = (size_t)((slots + per_word - 1) / per_word);
    frontier->field_mask = bit(bits) - 1;
    for (int slot = 0; slot < slots; slot++) {
        frontier->word_of[slot] = (uint8_t)(slot / per_word);
        frontier->shift_of[slot] = (uint8_t)(slot % per_word * bits);
    }
}

/* ---- Moving the frontier ---- */

/* Puts a node on the frontier; false if it is full. */
static bool give_slot(struct frontier *frontier, uint32_t node) {
    const struct network *network = frontier->network;
    const int slot = first_of(~frontier->taken);
    if (slot == MOST_SLOTS) {
        return false;
    }
    frontier->nodes[node].slot = (uint8_t)slot;
    frontier->holders[slot] = node;
    frontier->taken |= bit(slot);
    frontier->ever_taken |= bit(slot);
    frontier->unseen--;
    for (uint32_t i = network->firsts[node]; i < network->firsts[node + 1]; i++) {
        frontier->nodes[network->neighbours[i]].near |= bit(slot);
        frontier->nodes[network->neighbours[i]].beyond--;
    }
    return true;
}

/* Puts a node and its twin on the frontier, unless they have been there. False if it is full. */
static bool admit(struct frontier *frontier, uint32_t node) {
    const uint32_t twin = frontier->network->twins[node];
    const struct frontier_node *nodes = frontier->nodes;
    if (nodes[node].slot != UNSEEN) {
        return true;
    }
    if (!give_slot(frontier, node) || (twin != node && !give_slot(frontier, twin))) {
        return false;
    }
    set_mate(frontier, frontier->newcomers, nodes[node].slot, nodes[twin].slot);
    set_mate(frontier, frontier->newcomers, nodes[twin].slot, nodes[node].slot);
    return true;
}

/* The newcomers are then the first state. */
static void go_to_start(struct frontier *frontier) {
    const struct network *network = frontier->network;
    for (uint32_t node = 0; node < network->count; node++) {
        const uint32_t degree = network->firsts[node + 1] - network->firsts[node];
        frontier->nodes[node] = (struct frontier_node){.beyond = degree, .slot = UNSEEN};
    }
    frontier->unseen = network->count;
    frontier->taken = 0;
    memset(frontier->newcomers, 0, sizeof frontier->newcomers);
    admit(frontier, 0);
}

/* The node leaves the frontier. Its neighbours join it, and so does the node whose turn is next. */
static bool begin_turn(struct frontier *frontier, uint32_t node) {
    const struct network *network = frontier->network;
    frontier->own = frontier->nodes[node].slot;
    frontier->taken &= ~bit(frontier->own);
    memset(frontier->newcomers, 0, sizeof frontier->newcomers);
    for (uint32_t i = network->firsts[node]; i < network->firsts[node + 1]; i++) {
        frontier->nodes[network->neighbours[i]].near &= ~bit(frontier->own);
    }
    for (uint32_t i = network->firsts[node]; i < network->firsts[node + 1]; i++) {
        if (!admit(frontier, network->neighbours[i])) {
            return false;
        }
    }
    if (node + 1 < network->count && !admit(frontier, node + 1)) {
        return false;
    }
    frontier->choices = frontier->nodes[node].near;
    frontier->at_risk = 0;
    for (uint64_t rest = frontier->taken; rest != 0; rest &= rest - 1) {
        if (frontier->nodes[frontier->holders[first_of(rest)]].beyond < 2) {
            frontier->at_risk |= bit(first_of(rest));
        }
    }
    return true;
}

/* ---- One state's choices ---- */

struct frontier_state {
    uint64_t key[MOST_KEY_WORDS];
    uint64_t lacking; /* the nodes that lack an edge */
    uint64_t bare;    /* those that lack both */
};

/* Whether each of these nodes has as many neighbours left as it lacks edges. */
static bool have_enough_neighbours(const struct frontier *frontier, uint64_t slots,
                                   uint64_t lacking, uint64_t bare) {
    for (uint64_t rest = slots & lacking & frontier->at_risk; rest != 0; rest &= rest - 1) {
        const struct frontier_node *node = &frontier->nodes[frontier->holders[first_of(rest)]];
        const uint64_t near = node->near & lacking;
        const uint32_t left = node->beyond + (near != 0) + ((near & (near - 1)) != 0);
        if (left < 1 + (bare >> first_of(rest) & 1)) {
            return false;
        }
    }
    return true;
}

/* Adds the node's edges to the `chosen` slots. One of them is b; on the node's other side, its path
 * ends at end_a. Writes the new key and returns 1, or returns 0 if no cycle can follow. */
static size_t join(const struct frontier *frontier, const struct frontier_state *state,
                   uint64_t chosen, int end_a, int b, uint64_t *key) {
    const uint64_t finished = chosen & ~state->bare;
    const int end_b = mate_in(frontier, state->key, b);
    if (end_a == b) {
        memset(key, 0, frontier->words * sizeof *key);
        return frontier->unseen == 0 && (state->lacking & ~chosen) == 0;
    }
    uint64_t deprived = frontier->choices;
    for (size_t i = 0; i < frontier->words; i++) {
        key[i] = state->key[i];
    }
    for (uint64_t rest = finished; rest != 0; rest &= rest - 1) {
        deprived |= frontier->nodes[frontier->holders[first_of(rest)]].near;
        set_mate(frontier, key, first_of(rest), NO_MATE);
    }
    set_mate(frontier, key, end_a, end_b);
    set_mate(frontier, key, end_b, end_a);
    return have_enough_neighbours(frontier, deprived, state->lacking & ~finished,
                                  state->bare & ~chosen);
}

/* Writes the keys that a state can lead to in this turn, and returns their number. */
static size_t branch(void *context, const uint64_t *key, uint64_t *branches) {
    const struct frontier *frontier = context;
    const size_t words = frontier->words;
    const int mate = mate_in(frontier, key, frontier->own);
    struct frontier_state state;
    memcpy(state.key, key, words * sizeof *key);
    set_mate(frontier, state.key, frontier->own, NO_MATE);
    for (size_t i = 0; i < words; i++) {
        branches[i] = state.key[i] |= frontier->newcomers[i];
    }
    if (mate == NO_MATE) {
        return 1;
    }
    state.lacking = state.bare = 0;
    for (uint64_t rest = frontier->taken; rest != 0; rest &= rest - 1) {
        const int slot = first_of(rest);
        const int its_mate = mate_in(frontier, state.key, slot);
        const uint64_t its_bit = rest & -rest;
        state.lacking |= its_mate != NO_MATE ? its_bit : 0;
        state.bare |= its_mate == slot ? its_bit : 0;
    }
    size_t count = 0;
    for (uint64_t rest = frontier->choices & state.lacking; rest != 0; rest &= rest - 1) {
        const int b = first_of(rest);
        if (mate != frontier->own) {
            count += join(frontier, &state, bit(b), mate, b, &branches[count * words]);
            continue;
        }
        for (uint64_t others = rest & (rest - 1); others != 0; others &= others - 1) {
            const int a = first_of(others);
            count += join(frontier, &state, bit(a) | bit(b), mate_in(frontier, state.key, a), b,
                          &branches[count * words]);
        }
    }
    return count;
}

/* ---- The sweep ---- */

/* Moves the frontier across the network once, to learn how many slots and branches it needs. */
static bool measure_frontier(struct frontier *frontier, size_t *most_branches, struct work *work) {
    const struct network *network = frontier->network;
    if (!work_spend(work, (uint64_t)network->count * STEPS_PER_TURN +
                              (uint64_t)network->firsts[network->count] * STEPS_PER_NEIGHBOUR)) {
        return false;
    }
    lay_out_keys(frontier, MOST_SLOTS);
    go_to_start(frontier);
    int64_t most_choices = 0;
    for (uint32_t node = 0; node < network->count; node++) {
        if (!begin_turn(frontier, node)) {
            return work_fail(work, KEIMA_UNDECIDED);
        }
        most_choices = greater(most_choices, __builtin_popcountll(frontier->choices));
    }
    /* One more, for a branch that is written and then dropped. */
    *most_branches = (size_t)(1 + most_choices * (most_choices + 1) / 2);
    lay_out_keys(frontier, __builtin_popcountll(frontier->ever_taken));
    go_to_start(frontier);
    return true;
}

/* Sweeps over every node; fails with KEIMA_UNDECIDED past the effort. Where the network repeats,
 * later turns cost no less than the mean so far, so a count that would need twice the steps that
 * are left fails at once. */
static bool take_turns(struct frontier *frontier, struct sweep *sweep, uint64_t effort) {
    struct work *work = sweep->pool.work;
    const uint64_t at_first = work_left(work);
    for (uint32_t node = 0; node < frontier->network->count && sweep->level.count > 0; node++) {
        if (at_first - work_left(work) > effort) {
            return work_fail(work, KEIMA_UNDECIDED);
        }
        if (frontier->network->repeats &&
            (wide)(at_first - work_left(work)) *
                    greater(0, (int64_t)frontier->network->count - node - CHEAP_LAST_TURNS) >
                (wide)2 * work_left(work) * (node + 1)) {
            return work_fail(work, KEIMA_STEP_LIMIT);
        }
        begin_turn(frontier, node);
        sweep->problem.branch_steps =
            size_of(frontier->taken) + STEPS_PER_CHOICE * size_of(frontier->choices);
        if (!work_spend(work, STEPS_PER_TURN) || !sweep_advance(sweep)) {
            return false;
        }
    }
    return true;
}

/* After the last turn the frontier is empty, so one state is left at most. */
static bool read_count(const struct sweep *sweep, struct pool *pool, struct cycle_count *count) {
    *count = (struct cycle_count){.is_zero = sweep->level.count == 0, .form = sweep->form};
    count->form.limbs += count->form.modulus == 0;
    count->limbs = pool_take_zeroed(pool, count->form.limbs, sizeof *count->limbs);
    if (count->limbs != NULL && !count->is_zero) {
        memcpy(count->limbs, sweep_ways(sweep, 0), sweep->form.limbs * sizeof *count->limbs);
    }
    return count->limbs != NULL;
}

bool network_count(const struct network *network, uint64_t modulus, uint64_t effort,
                   struct pool *pool, struct cycle_count *count) {
    struct frontier frontier = {.network = network};
    struct sweep_problem problem = {.most_bytes = SWEEP_USUAL_BYTES,
                                    .modulus = modulus,
                                    .context = &frontier,
                                    .branch = branch};
    frontier.nodes = pool_take(pool, network->count, sizeof *frontier.nodes);
    if (frontier.nodes == NULL ||
        !measure_frontier(&frontier, &problem.most_branches, pool->work)) {
        return false;
    }
    problem.key_words = frontier.words;
    struct sweep sweep;
    const bool counted = sweep_start(&sweep, problem, frontier.newcomers, pool->work) &&
                         take_turns(&frontier, &sweep, effort) && read_count(&sweep, pool, count);
    sweep_end(&sweep);
    return counted;
}
