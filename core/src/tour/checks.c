/* Proofs in linear time that there is no tour.
 *
 * A breadth-first search from the start counts what a tour depends on. Every cell must be
 * reached. Where moves alternate between two colours, so does a tour, which fixes how many cells
 * each colour may have and on which the tour ends. A cell with one move, a dead end, must be an
 * end.
 *
 * A depth-first search counts pockets. A pocket is a part of the board that is joined to the
 * start's part by a single cell. A tour that enters one cannot come out again, so it must end
 * there. */
#include "tour/task.h"

#include <string.h>

enum {
    STEPS_PER_CELL_EXPLORED = 3,
    STEPS_PER_HOP = 2
};

#define UNSEEN UINT32_MAX
#define ALTERNATING                                                                                \
    "moves alternate between two sets of cells, like the colours of a chessboard, and "

/* ---- Counting ---- */

/* Whether colours allow the cell to be the last of an open tour. */
static bool has_last_color(const struct tour_task *task, uint32_t cell) {
    return !task->alternates || tour_color(task, cell) == (task->grid->open_count - 1) % 2;
}

/* Fills in the task, breadth first from the start. Only a move between cells at one distance
 * keeps its colour. */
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
        const uint32_t cell = queue[i];
        task->may_end[cell] = task->end != TOUR_NO_CELL ? cell == task->end
                              : task->closed            ? task->distances[cell] == 1
                                                        : has_last_color(task, cell);
    }
    return true;
}

/* By how many cells the start's colour is the commoner, if that matters. */
static int64_t color_surplus(const struct tour_task *task) {
    return task->alternates ? (int64_t)task->counts[0] - task->counts[1] : 0;
}

/* Each refute function gives a reason against the tour, or else an empty verdict. */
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

bool tour_explore(struct tour_task *task) {
    const uint32_t size = task->grid->size;
    task->distances = pool_take(task->pool, size, sizeof *task->distances);
    task->degrees = pool_take_zeroed(task->pool, size, sizeof *task->degrees);
    task->may_end = pool_take_zeroed(task->pool, size, sizeof *task->may_end);
    uint32_t *queue = pool_take(task->pool, task->grid->open_count, sizeof *queue);
    if (task->distances == NULL || task->degrees == NULL || task->may_end == NULL ||
        queue == NULL || !measure(task, queue)) {
        return false;
    }
    pool_release(task->pool, queue);
    task->verdict = refute(task);
    return true;
}

/* ---- Pockets ---- */

/* A cell on the path of a depth-first search, and what is known of the cells found through it. */
struct ancestor {
    uint32_t cell;
    uint32_t highest; /* the least depth that any of them has a move to */
    uint16_t next_hop;
    bool has_pocket, has_end;
};

struct descent {
    const struct grid *grid;
    const struct hops *hops;
    uint32_t end;
    struct ancestor *path;
    uint32_t depth;
    uint32_t *depths;            /* by index, from 1; 0 until the cell is visited */
    uint32_t pockets, innermost; /* all the cells but the start count as a pocket too */
    bool misses_end;             /* some pocket does not hold the end */
};

static void enter(struct descent *descent, uint32_t cell) {
    descent->path[descent->depth++] =
        (struct ancestor){.cell = cell, .highest = UINT32_MAX, .has_end = cell == descent->end};
    descent->depths[cell] = descent->depth;
}

/* Enters the next new neighbour of the deepest cell; false if none is left. */
static bool go_deeper(struct descent *descent) {
    const struct grid *grid = descent->grid;
    struct ancestor *deepest = &descent->path[descent->depth - 1];
    const struct grid_place origin = grid_place(grid, deepest->cell);
    while (deepest->next_hop < descent->hops->count) {
        struct grid_place next = origin;
        if (!grid_advance(grid, &next, descent->hops->at[deepest->next_hop++]) ||
            !grid->open[next.index]) {
            continue;
        }
        if (descent->depths[next.index] == 0) {
            enter(descent, next.index);
            return true;
        }
        deepest->highest = (uint32_t)lesser(deepest->highest, descent->depths[next.index]);
    }
    return false;
}

/* Leaves the deepest cell; false if that is the start. By Tarjan's test, the cells found through
 * it are a pocket if none has a move to above their parent. */
static bool go_back(struct descent *descent) {
    if (descent->depth == 1) {
        return false;
    }
    const struct ancestor left = descent->path[--descent->depth];
    struct ancestor *parent = &descent->path[descent->depth - 1];
    const bool is_pocket = left.highest >= descent->depth;
    descent->pockets += is_pocket;
    descent->innermost += is_pocket && !left.has_pocket;
    descent->misses_end |= is_pocket && !left.has_end;
    parent->has_end |= left.has_end;
    parent->has_pocket |= is_pocket || left.has_pocket;
    parent->highest = (uint32_t)lesser(parent->highest, left.highest);
    return true;
}

static struct tour_verdict refute_by_pockets(const struct descent *descent, bool closed) {
    if (descent->innermost > 2) {
        return TOUR_NONE(
            "three parts of the board are each entered through a single cell, and a tour "
            "has only two ends.");
    }
    if (closed && descent->pockets > 1) {
        return TOUR_NONE_CLOSED(
            "a single cell joins two parts of the board, and would be passed twice.");
    }
    if (descent->innermost == 2) {
        return TOUR_NONE_FROM_START("two parts of the board are each entered through a single "
                                    "cell, and a tour can end in only one of them.");
    }
    if (descent->end != TOUR_NO_CELL && descent->misses_end) {
        return TOUR_NONE_FROM_START("a part of the board is entered through a single cell, so a "
                                    "tour would have to end in that part.");
    }
    return (struct tour_verdict){0};
}

bool tour_count_pockets(struct tour_task *task) {
    const struct grid *grid = task->grid;
    struct descent descent = {.grid = grid, .hops = task->hops, .end = task->end};
    if (!tour_spend(task, STEPS_PER_HOP * (uint64_t)task->hops->count * grid->open_count)) {
        return false;
    }
    descent.path = pool_take(task->pool, grid->open_count, sizeof *descent.path);
    descent.depths = pool_take_zeroed(task->pool, grid->size, sizeof *descent.depths);
    if (descent.path == NULL || descent.depths == NULL) {
        return false;
    }
    enter(&descent, task->start);
    while (go_deeper(&descent) || go_back(&descent)) {
    }
    pool_release(task->pool, descent.depths);
    pool_release(task->pool, descent.path);
    task->verdict = refute_by_pockets(&descent, task->closed);
    return true;
}
