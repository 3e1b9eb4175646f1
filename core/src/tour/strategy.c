/* Which method looks for a tour when, from which start, and with how much of the effort.
 *
 * From one start, the linear checks come first, then a little backtracking, the pockets and the
 * 2-factor. Backtracking gets any effort that is left.
 *
 * A closed tour passes through every start. An open one can be walked backward, so where any
 * start will do, it is enough to find one end. The likely ends take turns, with ever larger
 * shares of the effort. When a given start has no tour, a short run of that search tells whether
 * the reason can speak for the whole board. */
#include "tour/task.h"

#include <string.h>

enum {
    WIDENING_SHARE = 300, /* one part in so many of the effort, to learn if other starts fail too */
    FIRST_TRY_EFFORT = 100000,
    LONG_FIRST_TRY_EFFORT = 3000000, /* where a 2-factor could prove nothing */
    MERGE_EFFORT_PER_CELL = 100000,
    EXPLORING_EFFORT_PER_HOP = 3,    /* for each cell */
    FIRST_ROUND_EFFORT_PER_HOP = 64, /* the same, for each start */
    ROUND_FACTOR = 8
};

/* ---- From one start ---- */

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
 * probably has no tour, which only backtracking can prove. It may stay undecided. */
static bool try_methods(struct tour_task *task) {
    const uint64_t merge_effort = (uint64_t)task->grid->open_count * MERGE_EFFORT_PER_CELL;
    return try_method(task, tour_backtrack, FIRST_TRY_EFFORT) &&
           try_method(task, tour_count_pockets, task->effort / 4) &&
           try_method(task, tour_merge, merge_effort) &&
           try_method(task, tour_backtrack, task->effort);
}

static uint64_t hops_of_all_cells(const struct tour_task *task) {
    return (uint64_t)task->grid->size * (uint64_t)(task->hops->count + 1);
}

/* A task like another, whose tours would serve that one too. */
struct variant {
    const struct hops *hops;
    uint32_t start;
    uint64_t effort; /* at most, out of the other's */
    struct tour_verdict refutation;
};

/* Keeps the tour, if the variant has one. It has a pool of its own, so that memory does not grow
 * with the number that are tried. */
static bool try_variant(struct tour_task *whole, struct variant *variant) {
    const uint64_t exploring_effort = EXPLORING_EFFORT_PER_HOP * hops_of_all_cells(whole);
    if (exploring_effort > whole->effort) {
        return work_fail(whole->pool->work, KEIMA_UNDECIDED);
    }
    whole->effort -= exploring_effort;
    const uint64_t share = variant->effort < whole->effort ? variant->effort : whole->effort;
    struct pool pool = {.work = whole->pool->work};
    struct tour_task task = {.grid = whole->grid,
                             .hops = variant->hops,
                             .pool = &pool,
                             .start = variant->start,
                             .end = whole->end,
                             .closed = whole->closed,
                             .effort = share};
    bool going = tour_explore(&task) && try_methods(&task);
    if (going && task.verdict.order != NULL) {
        uint32_t *copy = pool_take(whole->pool, whole->grid->open_count, sizeof *copy);
        going = copy != NULL;
        if (going) {
            whole->verdict = (struct tour_verdict){
                .order = memcpy(copy, task.verdict.order, whole->grid->open_count * sizeof *copy)};
        }
    }
    whole->effort -= share - task.effort;
    variant->refutation = task.verdict;
    variant->refutation.order = NULL;
    pool_clear(&pool);
    return going;
}

/* 2-factors are surest where moves alternate. So a king is tried as a wazir, and any such piece
 * with only its moves between light and dark squares. */
static bool try_alternating_moves(struct tour_task *task) {
    struct hops fewer = {0};
    for (int i = 0; i < task->hops->count; i++) {
        const struct hop hop = task->hops->at[i];
        if ((hop.x + hop.y) % 2 == 1) {
            fewer.at[fewer.count++] = hop;
        }
    }
    struct variant variant = {.hops = &fewer, .start = task->start, .effort = task->effort};
    return try_variant(task, &variant);
}

/* ---- From any start ---- */

/* A tour can be walked backward, so it is enough to find one of its ends. A dead end must be one,
 * and where colours alternate, one has a colour that is not the rarer. */
static bool is_worth_starting(const struct tour_task *whole, uint32_t cell) {
    if (whole->dead_ends > 0) {
        return whole->degrees[cell] < 2;
    }
    return !whole->alternates || tour_color(whole, cell) == (whole->counts[1] > whole->counts[0]);
}

/* Decides a task that was explored from some start for all starts, or fails and leaves its verdict
 * alone. */
static bool try_every_start(struct tour_task *whole) {
    const struct grid *grid = whole->grid;
    const uint32_t wanted = whole->dead_ends > 0 ? 1 : grid->open_count;
    uint32_t *starts = pool_take(whole->pool, wanted, sizeof *starts);
    if (starts == NULL || !work_spend(whole->pool->work, hops_of_all_cells(whole) / 4)) {
        return false;
    }
    /* Cells with few moves are the likeliest ends, so they come first. */
    uint32_t count = 0;
    for (int degree = 0; degree <= whole->hops->count; degree++) {
        for (uint32_t cell = 0; cell < grid->size && count < wanted; cell++) {
            if (whole->degrees[cell] == degree && grid->open[cell] &&
                is_worth_starting(whole, cell)) {
                starts[count++] = cell;
            }
        }
    }
    /* One hard start must not use up the effort, so those not yet ruled out take turns. */
    uint64_t share = FIRST_ROUND_EFFORT_PER_HOP * hops_of_all_cells(whole);
    while (count > 0) {
        uint32_t left = 0;
        for (uint32_t i = 0; i < count; i++) {
            struct variant variant = {.hops = whole->hops, .start = starts[i], .effort = share};
            if (!try_variant(whole, &variant)) {
                return false;
            }
            if (whole->verdict.order != NULL) {
                return true;
            }
            if (variant.refutation.board_reason != NULL) {
                whole->verdict = variant.refutation;
                return true;
            }
            starts[left] = starts[i];
            left += variant.refutation.reason == NULL;
        }
        count = left;
        share = (uint64_t)lesser((int64_t)share * ROUND_FACTOR, TOUR_FULL_EFFORT);
    }
    whole->verdict = TOUR_NONE(TOUR_EXHAUSTED);
    return true;
}

/* Gives an explored task its verdict, or fails. */
static bool decide(struct tour_task *task, struct tour_question question) {
    if (question.any_start && !task->closed && task->verdict.board_reason == NULL) {
        return try_every_start(task);
    }
    if (!task->alternates && !(try_method(task, tour_backtrack, LONG_FIRST_TRY_EFFORT) &&
                               try_method(task, try_alternating_moves, task->effort / 4))) {
        return false;
    }
    if (!try_methods(task)) {
        return false;
    }
    if (task->verdict.reason != NULL && task->verdict.board_reason == NULL &&
        task->end == TOUR_NO_CELL) {
        /* Look briefly for a reason that rules out the whole board. */
        struct tour_task whole = *task;
        whole.verdict = (struct tour_verdict){0};
        whole.effort = question.effort / WIDENING_SHARE;
        if (!try_method(&whole, try_every_start, whole.effort)) {
            return false;
        }
        task->verdict.board_reason = whole.verdict.board_reason;
    }
    return tour_is_decided(task) || work_fail(task->pool->work, KEIMA_UNDECIDED);
}

bool tour_decide(const struct grid *grid, struct tour_question question, struct pool *pool,
                 struct tour_verdict *verdict) {
    struct hops hops;
    grid_list_hops(grid, &hops);
    struct tour_task task = {.grid = grid,
                             .hops = &hops,
                             .pool = pool,
                             .start = grid_index(grid, question.start),
                             .end = tour_index(grid, question.end),
                             .closed = question.closed,
                             .effort = question.effort};
    const bool decided = tour_explore(&task) && decide(&task, question);
    *verdict = task.verdict;
    return decided;
}
