#include "tour/task.h"

#include <string.h>

#define UNSEEN UINT32_MAX
#define ALTERNATING                                                                                \
    "moves alternate between two sets of cells, like the colours of a chessboard, and "

enum {
    STEPS_PER_CELL_EXPLORED = 3
};

static bool has_last_color(const struct tour_task *task, uint32_t cell) {
    return !task->alternates || tour_color(task, cell) == (task->grid->open_count - 1) % 2;
}

static bool may_end_at(const struct tour_task *task, uint32_t cell) {
    if (task->end != TOUR_NO_CELL) {
        return cell == task->end;
    }
    if (task->closed) {
        return task->distances[cell] == 1;
    }
    return has_last_color(task, cell);
}

/* Breadth first from the start. Only a move between cells at one distance keeps its colour. */
static bool measure(struct tour_task *task, uint32_t *queue) {
    uint32_t tail = 0;
    memset(task->distances, UINT8_MAX, task->grid->size * sizeof *task->distances);
    task->distances[task->start] = 0;
    task->alternates = true;
    queue[tail++] = task->start;
    for (uint32_t head = 0; head < tail; head++) {
        const uint32_t cell = queue[head];
        uint32_t neighbours[MAX_VECTORS];
        const int count = tour_neighbours(task, cell, neighbours);
        for (int i = 0; i < count; i++) {
            if (task->distances[neighbours[i]] == UNSEEN) {
                task->distances[neighbours[i]] = task->distances[cell] + 1;
                queue[tail++] = neighbours[i];
            }
            task->alternates &= task->distances[neighbours[i]] != task->distances[cell];
        }
        task->degrees[cell] = (uint16_t)count;
        task->counts[tour_color(task, cell)]++;
        task->dead_ends += count < 2;
        const int steps = task->hops->count + count + STEPS_PER_CELL_EXPLORED;
        if (!work_spend(task->pool->work, (uint64_t)steps)) {
            return false;
        }
    }
    for (uint32_t i = 1; i < tail; i++) {
        task->may_end[queue[i]] = may_end_at(task, queue[i]);
    }
    return true;
}

/* By how many cells the start's colour is the commoner, if that matters. */
static int64_t color_surplus(const struct tour_task *task) {
    return task->alternates ? (int64_t)task->counts[0] - task->counts[1] : 0;
}

static struct tour_verdict refute_closed(const struct tour_task *task) {
    if (task->grid->open_count < 3) {
        return TOUR_NONE_CLOSED("one needs at least three cells.");
    }
    if (color_surplus(task) != 0) {
        return TOUR_NONE_CLOSED(ALTERNATING "it would need as many free cells in one as in the "
                                            "other.");
    }
    if (task->dead_ends > 0) {
        return TOUR_NONE_CLOSED("some cell has only one move, so it could not be both entered and "
                                "left.");
    }
    return (struct tour_verdict){0};
}

static struct tour_verdict refute_end(const struct tour_task *task) {
    if (!has_last_color(task, task->end) && task->grid->open_count % 2 == 0) {
        return TOUR_NONE_FROM_START(ALTERNATING "with an even number of cells a tour must end in "
                                                "the set that it did not start in.");
    }
    if (!has_last_color(task, task->end)) {
        return TOUR_NONE_FROM_START(ALTERNATING "with an odd number of cells a tour must end in "
                                                "the set that it started in.");
    }
    const int at_ends = (task->degrees[task->start] < 2) + (task->degrees[task->end] < 2);
    if (task->dead_ends > (uint32_t)at_ends) {
        return TOUR_NONE_FROM_START("another cell has only one move, so it could not be both "
                                    "entered and left.");
    }
    return (struct tour_verdict){0};
}

static struct tour_verdict refute_open(const struct tour_task *task) {
    if (color_surplus(task) < 0) {
        return TOUR_NONE_FROM_START(ALTERNATING "the start's set has fewer free cells than the "
                                                "other.");
    }
    if (task->end != TOUR_NO_CELL) {
        return refute_end(task);
    }
    if (task->dead_ends == 2 && task->degrees[task->start] >= 2) {
        return TOUR_NONE_FROM_START("two other cells have only one move each, so a tour must start "
                                    "on one and end on the other.");
    }
    return (struct tour_verdict){0};
}

/* The reasons that rule out the most come first. */
static struct tour_verdict refute(const struct tour_task *task) {
    if (task->counts[0] + task->counts[1] < task->grid->open_count) {
        return TOUR_NONE("some free cells cannot be reached from the others.");
    }
    if (magnitude(color_surplus(task)) > 1) {
        return TOUR_NONE(ALTERNATING "one set has at least two more free cells than the other.");
    }
    if (task->dead_ends > 2) {
        return TOUR_NONE("more than two cells have only one move each, and a tour has only two "
                         "ends.");
    }
    return task->closed ? refute_closed(task) : refute_open(task);
}

static bool make_room(struct tour_task *task) {
    const uint32_t size = task->grid->size;
    task->distances = pool_take(task->pool, size, sizeof *task->distances);
    if (task->distances == NULL) {
        return false;
    }
    task->degrees = pool_take_zeroed(task->pool, size, sizeof *task->degrees);
    if (task->degrees == NULL) {
        return false;
    }
    task->may_end = pool_take_zeroed(task->pool, size, sizeof *task->may_end);
    return task->may_end != NULL;
}

bool tour_explore(struct tour_task *task) {
    if (!make_room(task)) {
        return false;
    }
    uint32_t *queue = pool_take(task->pool, task->grid->open_count, sizeof *queue);
    if (queue == NULL || !measure(task, queue)) {
        return false;
    }
    pool_release(task->pool, queue);
    task->verdict = refute(task);
    return true;
}
