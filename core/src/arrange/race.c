/* No one search suits every piece and board, and which does is hard to foresee. The tree search
 * suits few ways or few pieces, the sweep a narrow frontier, and swaps a single way on a large
 * board. So they take turns, and whichever has spent the fewest steps goes next. The answer then
 * costs at most two or three times what the best of them takes alone. */
#include "arrange/methods.h"

enum {
    RACER_COUNT = 3,
    /* Handicaps, which spare an easy problem the cost of setting up the later searches. */
    TREE_STEPS_PER_CANDIDATE = 500,
    FRONTIER_STEPS_PER_CANDIDATE = 2000,
    STEPS_PER_TURN = 5
};

struct racer {
    bool (*turn)(struct search *search);
    uint64_t spent;
    struct search search;
};

static bool wants_one_way(const struct arrangement *problem, enum search_goal goal) {
    return goal == FILL_LIST && problem->limit == 1;
}

/* A placement stays one if pieces are taken away, and a cover if pieces are added. */
static bool chosen_way_serves(const struct arrangement *problem) {
    return problem->chosen != NULL &&
           (problem->is_cover ? problem->chosen_count <= problem->number
                              : problem->chosen_count >= problem->number);
}

static bool list_chosen_way(struct arrangement *problem) {
    uint32_t *way = pool_take(problem->pool, (size_t)problem->number, sizeof *way);
    if (way == NULL) {
        return false;
    }
    int64_t lacking = problem->number - problem->chosen_count;
    for (uint32_t candidate = 0, count = 0; count < problem->number; candidate++) {
        if (problem->chosen[candidate] || lacking-- > 0) {
            way[count++] = candidate;
        }
    }
    return arrangement_list(problem, way);
}

/* Null if all have given up. */
static struct racer *next_racer(struct racer *racers) {
    struct racer *next = NULL;
    for (struct racer *racer = racers; racer < racers + RACER_COUNT; racer++) {
        if (racer->search.state == SEARCH_GOES_ON && (next == NULL || racer->spent < next->spent)) {
            next = racer;
        }
    }
    return next;
}

static bool take_turns(struct arrangement *problem, enum search_goal goal, struct racer *racers) {
    struct work *work = problem->pool->work;
    while (!wants_one_way(problem, goal) || !chosen_way_serves(problem)) {
        struct racer *racer = next_racer(racers);
        if (racer == NULL) {
            return work_fail(work, KEIMA_UNDECIDED);
        }
        const uint64_t steps_left = work_left(work);
        if (!work_spend(work, STEPS_PER_TURN) || !racer->turn(&racer->search)) {
            return false;
        }
        racer->spent += steps_left - work_left(work);
        if (racer->search.state == SEARCH_FINISHED) {
            return true;
        }
    }
    return list_chosen_way(problem);
}

bool race(struct arrangement *problem, enum search_goal goal) {
    const uint64_t count = problem->candidates.count;
    const struct search search = {problem, goal, .pool.work = problem->pool->work};
    struct racer racers[RACER_COUNT] = {
        {swaps_turn, 0, search},
        {tree_turn, TREE_STEPS_PER_CANDIDATE * count, search},
        {frontier_turn, FRONTIER_STEPS_PER_CANDIDATE * count, search}};
    if (!wants_one_way(problem, goal) || problem->chosen != NULL) {
        racers[0].search.state = SEARCH_GAVE_UP;
    }
    const bool succeeded = take_turns(problem, goal, racers);
    frontier_end(&racers[2].search);
    for (int i = 0; i < RACER_COUNT; i++) {
        pool_clear(&racers[i].search.pool);
    }
    return succeeded;
}
