#include "tour/search.h"

#include "tour/backtrack.h"
#include "tour/merge.h"

enum {
    TOTAL_EFFORT = 250000000,
    FIRST_TRY_EFFORT = 100000,
    MERGE_EFFORT_PER_CELL = 100000
};

/* Runs a method on at most a share of the task's effort. Using that up is no failure. */
static bool try_method(struct tour_task *task, bool (*method)(struct tour_task *), uint64_t share) {
    if (tour_is_decided(task)) {
        return true;
    }
    const uint64_t held_back = task->effort > share ? task->effort - share : 0;
    task->effort -= held_back;
    const bool going = method(task) || task->pool->work->failure == KEIMA_UNDECIDED;
    task->effort += held_back;
    return going;
}

/* A little backtracking settles most small boards, and merging most large ones. What is left
 * probably has no tour, which only backtracking can prove. */
static bool try_methods(struct tour_task *task) {
    const uint64_t merge_effort = (uint64_t)task->grid->open_count * MERGE_EFFORT_PER_CELL;
    if (task->alternates && !(try_method(task, tour_backtrack, FIRST_TRY_EFFORT) &&
                              try_method(task, tour_merge, merge_effort))) {
        return false;
    }
    return tour_is_decided(task) || tour_backtrack(task);
}

bool tour_search(const struct grid *grid, uint32_t start, bool closed, struct pool *pool,
                 struct tour_verdict *verdict) {
    struct tour_task task = {
        .grid = grid, .pool = pool, .start = start, .closed = closed, .effort = TOTAL_EFFORT};
    const bool decided = tour_survey(&task) && try_methods(&task);
    *verdict = task.verdict;
    return decided;
}
