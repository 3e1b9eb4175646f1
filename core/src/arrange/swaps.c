/* Local search for one large placement, which proves nothing but works on large boards.
 *
 * It begins from the pieces that the bounds chose, and adds one wherever it fits, at first in
 * order. When none does, it puts one on a random cell that only one piece reaches, and takes that
 * piece away. The number stays the same, but soon some cell comes free. Now and then it forces a
 * piece onto any cell, to get out of a dead end. This completes a thousand queens in a few hundred
 * swaps. */
#include "arrange/problem.h"
#include "support/random.h"

enum {
    SWAPS_PER_FORCED_MOVE = 64,
    MOST_SWAPS_PER_CANDIDATE = 1000,
    STEPS_PER_TOUCH = 2
};

/* The candidates are kept in three groups, by how many pieces reach them: none, one, and more. A
 * piece counts twice on its own cell, so that its cell is in the last group. */
struct swaps {
    struct arrangement *problem;
    uint32_t *reachers;      /* by candidate */
    uint32_t *order, *place; /* the candidates by group, and where each of them is */
    uint32_t ends[2];        /* of the first two groups */
    uint32_t next_in_order;
    struct numbers evicted;
    uint64_t swaps_left, seed;
};

static void touch(struct swaps *swaps, uint32_t candidate, bool adds) {
    const uint32_t fewer = adds ? swaps->reachers[candidate]++ : --swaps->reachers[candidate];
    if (fewer < 2) {
        /* It changes places with the candidate at the border between its old group and its new. */
        const uint32_t place = adds ? --swaps->ends[fewer] : swaps->ends[fewer]++;
        const uint32_t other = swaps->order[place];
        swaps->order[swaps->place[candidate]] = other;
        swaps->place[other] = swaps->place[candidate];
        swaps->order[place] = candidate;
        swaps->place[candidate] = place;
    }
}

static bool set_piece(struct swaps *swaps, uint32_t candidate, bool stands) {
    struct arrangement *problem = swaps->problem;
    if (!arrangement_targets(problem, candidate)) {
        return false;
    }
    touch(swaps, candidate, stands);
    for (size_t i = 0; i < problem->reached.count; i++) {
        touch(swaps, problem->reached.at[i], stands);
    }
    problem->chosen[candidate] = stands;
    problem->chosen_count = stands ? problem->chosen_count + 1 : problem->chosen_count - 1;
    return work_spend(problem->pool->work, STEPS_PER_TOUCH * problem->reached.count);
}

/* Puts a piece on the candidate, in place of all that reach it. */
static bool force_piece(struct swaps *swaps, uint32_t candidate, struct pool *pool) {
    const struct numbers *reached = &swaps->problem->reached;
    bool going = set_piece(swaps, candidate, true);
    for (size_t i = 1; going && i < reached->count; i++) {
        going = !swaps->problem->chosen[reached->at[i]] ||
                numbers_add(&swaps->evicted, reached->at[i], pool);
    }
    for (size_t i = 0; going && i < swaps->evicted.count; i++) {
        going = set_piece(swaps, swaps->evicted.at[i], false);
    }
    swaps->evicted.count = 0;
    return going;
}

static uint32_t pick_candidate(struct swaps *swaps) {
    const uint32_t count = swaps->problem->candidates.count;
    for (; swaps->next_in_order < count; swaps->next_in_order++) {
        if (swaps->reachers[swaps->next_in_order] == 0) {
            return swaps->next_in_order;
        }
    }
    uint32_t end = swaps->ends[0];
    if (end == 0) {
        end = --swaps->swaps_left % SWAPS_PER_FORCED_MOVE == 0 ? 0 : swaps->ends[1];
    }
    return swaps->order[random_below(&swaps->seed, end == 0 ? count : end)];
}

static struct swaps *start_swaps(struct arrangement *problem, struct pool *pool) {
    const uint32_t count = problem->candidates.count;
    struct swaps *swaps = pool_take(pool, 1, sizeof *swaps);
    uint32_t *memory = pool_take_zeroed(pool, count, 3 * sizeof *memory);
    const bool *begun = problem->chosen;
    problem->chosen = pool_take_zeroed(problem->pool, count, sizeof *problem->chosen);
    problem->chosen_count = 0;
    if (swaps == NULL || memory == NULL || problem->chosen == NULL) {
        return NULL;
    }
    *swaps = (struct swaps){.problem = problem,
                            .reachers = memory,
                            .order = memory + count,
                            .place = memory + 2 * (size_t)count,
                            .ends = {count, count},
                            .swaps_left = (uint64_t)MOST_SWAPS_PER_CANDIDATE * count};
    for (uint32_t i = 0; i < count; i++) {
        swaps->order[i] = swaps->place[i] = i;
    }
    for (uint32_t i = 0; begun != NULL && i < count; i++) {
        if (begun[i] && !set_piece(swaps, i, true)) {
            return NULL;
        }
    }
    return swaps;
}

bool swaps_turn(struct search *search) {
    if (search->own == NULL) {
        search->own = start_swaps(search->problem, &search->pool);
        return search->own != NULL;
    }
    struct swaps *swaps = search->own;
    const uint32_t candidate = pick_candidate(swaps);
    if (swaps->swaps_left == 0) {
        search->state = SEARCH_GAVE_UP;
    }
    if (search->problem->chosen[candidate]) {
        return work_spend(search->pool.work, STEPS_PER_TOUCH);
    }
    return force_piece(swaps, candidate, &search->pool);
}
