/* What the methods for walks share: where the walks can go, and the sum of those that end.
 *
 * Every method keeps to the window, a box that holds all that the moves can cover from the start
 * and still reach the end. So a short walk costs as little on a huge board as on a small one. */
#include "walk/task.h"

#include <string.h>

enum {
    STEPS_PER_RULE = 4,
    STEPS_PER_END = 2,
    /* What is dropped below these is less than 10^-340 of the largest count, and so changes a
     * probability by less than the smallest double. */
    LEADING_LIMBS = 22
};

static const struct walk_bounds everywhere = {{-FARTHEST_COORDINATE, -FARTHEST_COORDINATE},
                                              {FARTHEST_COORDINATE, FARTHEST_COORDINATE}};

static int64_t clamped(wide coordinate) {
    if (coordinate > FARTHEST_COORDINATE) {
        return FARTHEST_COORDINATE;
    }
    return coordinate < -FARTHEST_COORDINATE ? -FARTHEST_COORDINATE : (int64_t)coordinate;
}

/* The box of the one point origin + times * vector. */
static struct walk_bounds box_at(struct point origin, struct point vector, int64_t times) {
    const struct point point = {clamped(origin.x + (wide)vector.x * times),
                                clamped(origin.y + (wide)vector.y * times)};
    return (struct walk_bounds){point, point};
}

/* Holds every cell within so many moves from an end; or to it, if the number is negative. */
static struct walk_bounds box_near(const struct walk_task *task, struct point end, int64_t moves) {
    if (point_is_nowhere(end)) {
        return everywhere;
    }
    return box_around(box_at(end, task->move.low, moves), box_at(end, task->move.high, moves));
}

/* The first half of a walk is near its start, and the second half near its end. */
static struct walk_bounds window_of_length(const struct walk_task *task) {
    const int64_t half = task->length / 2;
    const struct walk_bounds halves =
        box_around(box_near(task, task->from, half), box_near(task, task->to, half - task->length));
    return box_common(halves, box_common(box_near(task, task->from, task->length),
                                         box_near(task, task->to, -task->length)));
}

/* Holds origin + share * vector, with one more cell on each side for the rounding. */
static struct walk_bounds box_about(struct point origin, struct point vector, double share) {
    const double x = share * (double)vector.x;
    const double y = share * (double)vector.y;
    const double far = (double)FARTHEST_COORDINATE;
    if (x * x + y * y > far * far) {
        return everywhere;
    }
    const struct point point = point_plus(origin, (struct point){(int64_t)x, (int64_t)y});
    return box_around(box_at(point, (struct point){1, 1}, -1),
                      box_at(point, (struct point){1, 1}, 1));
}

/* The cone from the start and the cone back from the end share a parallelogram. */
static struct walk_bounds window_of_cone(const struct walk_task *task) {
    const struct cone cone = task->cone;
    const struct point offset = point_minus(task->to, task->from);
    const struct walk_bounds ends = box_around((struct walk_bounds){task->from, task->from},
                                               (struct walk_bounds){task->to, task->to});
    const wide opening = point_cross(cone.first, cone.last);
    if (!cone_has(cone, offset)) {
        return EMPTY_BOX;
    }
    if (opening == 0) {
        return ends;
    }
    const double share = (double)point_cross(offset, cone.last) / (double)opening;
    return box_around(ends, box_around(box_about(task->from, cone.first, share),
                                       box_about(task->to, cone.first, -share)));
}

static bool add_rules(struct walk_task *task, const struct rules *rules) {
    const struct point origin = {0, 0};
    for (const struct rule *rule = rules->at; rule < rules->at + rules->count; rule++) {
        task->move = box_around(task->move, box_at(origin, rule->vector, rule->range));
        if (task->length == KEIMA_ANY_LENGTH && !cone_add(&task->cone, rule->vector)) {
            return work_fail(task->pool->work, KEIMA_UNSUITED_PIECE);
        }
    }
    return work_spend(task->pool->work, (uint64_t)rules->count * STEPS_PER_RULE);
}

bool task_bound(struct walk_task *task) {
    const struct graph *graph = task->graph;
    const struct board *board = graph_board(graph);
    if (!add_rules(task, graph->moves) || !add_rules(task, graph->captures)) {
        return false;
    }
    task->window = task->length == KEIMA_ANY_LENGTH ? window_of_cone(task) : window_of_length(task);
    if (board->shape != KEIMA_INFINITE) {
        task->window = box_common(
            task->window, (struct walk_bounds){.high = {board->width - 1, board->height - 1}});
    }
    return true;
}

bool task_may_finish(const struct walk_task *task, struct point point, int64_t moves) {
    if (task->length == KEIMA_ANY_LENGTH) {
        return cone_has(task->cone, point_minus(task->to, point));
    }
    return box_has(box_near(task, task->to, moves - task->length), point);
}

bool task_trim(struct walk_task *task, struct count_form form, uint64_t *counts, size_t number) {
    if (task->precision == PRECISION_TRUTH) {
        for (size_t i = 0; i < number; i++) {
            counts[i] = counts[i] != 0;
        }
        return true;
    }
    const size_t most_limbs = task->precision == PRECISION_LEADING ? LEADING_LIMBS : MAX_LIMBS + 1;
    if (form.limbs < most_limbs || !counts_are_full(form, counts, number)) {
        return true;
    }
    if (task->precision == PRECISION_FULL) {
        return work_fail(task->pool->work, KEIMA_DIGIT_LIMIT);
    }
    for (uint64_t *count = counts; count < counts + number * form.limbs; count += form.limbs) {
        memmove(count, count + 1, (form.limbs - 1) * sizeof *count);
        count[form.limbs - 1] = 0;
    }
    task->dropped_limbs++;
    return true;
}

bool task_end(struct walk_task *task, struct point point, struct count_form form,
              const uint64_t *count) {
    const bool is_wanted = point_is_nowhere(task->to) || point_equal(point, task->to);
    if (!is_wanted || counts_are_zero(form, count, 1)) {
        return true;
    }
    if (task->form.limbs < form.limbs) {
        uint64_t *total = pool_take_zeroed(task->pool, form.limbs, sizeof *total);
        if (total == NULL) {
            return false;
        }
        if (task->total != NULL) {
            memcpy(total, task->total, task->form.limbs * sizeof *total);
        }
        task->total = total;
        task->form = form;
    }
    count_add(form, task->total, count);
    if (!work_spend(task->pool->work, STEPS_PER_END + form.limbs)) {
        return false;
    }
    if (task->ends == NULL || (!point_is_nowhere(task->to) && task->ends->count > 0)) {
        return true;
    }
    if (task->ends->count == KEIMA_MAX_LISTED_CELLS) {
        return work_fail(task->pool->work, KEIMA_LIST_LIMIT);
    }
    return point_list_add(task->ends, point);
}
