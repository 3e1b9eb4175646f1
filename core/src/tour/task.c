#include "tour/task.h"

enum {
    STEPS_PER_CELL_JUDGED = 3 /* one each for the ends, the colours and the dead ends */
};

static bool measure_degrees(struct tour_task *task) {
    const struct flood *flood = &task->flood;
    task->alternates = true;
    for (uint32_t i = 0; i < flood->tail; i++) {
        const uint32_t cell = flood->queue[i];
        uint32_t neighbours[MAX_VECTORS];
        const int count = grid_neighbours(task->grid, cell, neighbours);
        task->degrees[cell] = (uint8_t)count;
        for (int k = 0; k < count; k++) {
            task->alternates &= tour_color(task, neighbours[k]) != tour_color(task, cell);
        }
        if (!work_spend(task->pool->work, (uint64_t)task->grid->hop_count + (uint64_t)count)) {
            return false;
        }
    }
    return true;
}

/* The flood's queue holds the start, and then every other cell that can be reached. */
static void mark_possible_ends(struct tour_task *task) {
    const uint32_t last_color = (task->grid->open_count - 1) % 2;
    for (uint32_t i = 1; i < task->flood.tail; i++) {
        const uint32_t cell = task->flood.queue[i];
        task->may_end[cell] = task->closed
                                  ? flood_distance(&task->flood, cell) == 1
                                  : !task->alternates || tour_color(task, cell) == last_color;
    }
}

static const char *color_obstacle(const struct tour_task *task) {
    uint32_t counts[2] = {0};
    for (uint32_t i = 0; i < task->flood.tail; i++) {
        counts[tour_color(task, task->flood.queue[i])]++;
    }
    if (counts[0] == counts[1]) {
        return NULL;
    }
    if (task->closed) {
        return "Moves alternate between two sets of cells, like the colours of a chessboard, and a "
               "closed tour needs as many free cells in one as in the other.";
    }
    if (counts[0] != counts[1] + 1) {
        return "Moves alternate between two sets of cells, like the colours of a chessboard, and "
               "the start's set must have as many free cells as the other, or one more.";
    }
    return NULL;
}

static const char *dead_end_obstacle(const struct tour_task *task) {
    uint32_t dead_ends = 0;
    for (uint32_t i = task->closed ? 0 : 1; i < task->flood.tail; i++) {
        dead_ends += task->degrees[task->flood.queue[i]] < 2;
    }
    if (task->closed && dead_ends > 0) {
        return "Some cell has only one move, so a closed tour could not both enter and leave it.";
    }
    if (dead_ends > 1) {
        return "Two cells besides the start have only one move each, and a tour can end on only "
               "one of them.";
    }
    return NULL;
}

static const char *find_obstacle(const struct tour_task *task) {
    if (task->closed && task->grid->open_count < 3) {
        return "A closed tour needs at least three cells.";
    }
    if (task->flood.tail < task->grid->open_count) {
        return "Some free cells cannot be reached from the start.";
    }
    const char *reason = task->alternates ? color_obstacle(task) : NULL;
    return reason != NULL ? reason : dead_end_obstacle(task);
}

bool tour_survey(struct tour_task *task) {
    const struct grid *grid = task->grid;
    task->degrees = pool_take_zeroed(task->pool, grid->size, sizeof *task->degrees);
    if (task->degrees == NULL) {
        return false;
    }
    task->may_end = pool_take_zeroed(task->pool, grid->size, sizeof *task->may_end);
    if (task->may_end == NULL || !flood_build(&task->flood, grid, task->pool)) {
        return false;
    }
    flood_start(&task->flood, task->start, FORWARD);
    if (!flood_finish(&task->flood) || !measure_degrees(task) ||
        !work_spend(task->pool->work, (uint64_t)task->flood.tail * STEPS_PER_CELL_JUDGED)) {
        return false;
    }
    mark_possible_ends(task);
    task->verdict.reason = find_obstacle(task);
    return true;
}
