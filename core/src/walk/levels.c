/* The general method, move by move. Each level is a hash table of the cells on which a walk can be
 * after so many moves, with the number of such walks. So it suits cells that are few and far apart,
 * as those of long leaps are. */
#include "walk/methods.h"

enum {
    STEPS_PER_LEVEL = 20,
    STEPS_PER_MOVE = 4
};

static bool hand_on(struct walk_task *task, const struct point_list *successors, int64_t moves,
                    const uint64_t *count, struct tally *next) {
    struct work *work = task->pool->work;
    for (size_t i = 0; i < successors->count; i++) {
        const struct point to = successors->at[i];
        if (point_length(to) > FARTHEST_COORDINATE ||
            next->cells.count > KEIMA_MAX_SEARCHED_CELLS) {
            return work_fail(work, KEIMA_SEARCH_LIMIT);
        }
        if (!task_may_finish(task, to, moves)) {
            continue;
        }
        uint64_t *sum = tally_at(next, to);
        if (sum == NULL || !work_spend(work, point_set_bill(&next->cells))) {
            return false;
        }
        count_add(next->form, sum, count);
    }
    return work_spend(work, successors->count * (STEPS_PER_MOVE + next->form.limbs / 2));
}

static bool end_level(struct walk_task *task, const struct tally *level) {
    for (uint32_t number = 0; number < level->cells.count; number++) {
        if (!task_end(task, level->cells.points[number], level->form, tally_count(level, number))) {
            return false;
        }
    }
    return true;
}

bool walks_on_from(struct walk_task *task, struct tally *level, int64_t moves) {
    struct tally next = tally_empty(task->modulus, task->pool);
    struct point_list successors = {.pool = task->pool};
    while (moves != task->length && level->cells.count > 0) {
        if (task->length == KEIMA_ANY_LENGTH && !end_level(task, level)) {
            return false;
        }
        moves++;
        for (uint32_t number = 0; number < level->cells.count; number++) {
            if (!graph_successors(task->graph, level->cells.points[number], &successors) ||
                !hand_on(task, &successors, moves, tally_count(level, number), &next)) {
                return false;
            }
        }
        if (!task_trim(task, next.form, next.counts, next.cells.count) ||
            !tally_turn(level, &next) || !work_spend(task->pool->work, STEPS_PER_LEVEL)) {
            return false;
        }
    }
    return end_level(task, level);
}

bool walks_by_levels(struct walk_task *task) {
    struct tally level = tally_empty(task->modulus, task->pool);
    uint64_t *first = tally_at(&level, task->from);
    if (first == NULL) {
        return false;
    }
    *first = 1;
    return walks_on_from(task, &level, 0);
}
