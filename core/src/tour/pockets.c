/* A pocket is a part of the board that is joined to the start's part by a single cell. A tour that
 * enters one cannot come out again, so it must end there. */
#include "tour/methods.h"

enum {
    STEPS_PER_HOP = 2
};

/* A cell on the path of a depth-first search, and what is known of the cells found through it. */
struct visit {
    uint32_t cell;
    uint32_t highest; /* the least depth that any of them has a move to */
    uint16_t next_hop;
    bool has_pocket, has_end;
};

struct descent {
    const struct grid *grid;
    const struct hops *hops;
    uint32_t end;
    struct visit *path;
    uint32_t depth;
    uint32_t *depths;            /* by index, from 1; 0 until the cell is visited */
    uint32_t pockets, innermost; /* all the cells but the start count as a pocket too */
    bool misses_end;             /* some pocket does not hold the end */
};

static void enter(struct descent *descent, uint32_t cell) {
    descent->path[descent->depth++] =
        (struct visit){.cell = cell, .highest = UINT32_MAX, .has_end = cell == descent->end};
    descent->depths[cell] = descent->depth;
}

/* Enters the next new neighbour of the deepest cell; false if none is left. */
static bool go_deeper(struct descent *descent) {
    const struct grid *grid = descent->grid;
    struct visit *visit = &descent->path[descent->depth - 1];
    const struct grid_place origin = grid_place(grid, visit->cell);
    while (visit->next_hop < descent->hops->count) {
        struct grid_place next = origin;
        if (!grid_advance(grid, &next, descent->hops->at[visit->next_hop++]) ||
            !grid->open[next.index]) {
            continue;
        }
        if (descent->depths[next.index] == 0) {
            enter(descent, next.index);
            return true;
        }
        visit->highest = (uint32_t)lesser(visit->highest, descent->depths[next.index]);
    }
    return false;
}

/* Tarjan's test: the cells just left are a pocket if none has a move to above their parent. */
static void go_back(struct descent *descent) {
    const struct visit left = descent->path[--descent->depth];
    struct visit *parent = &descent->path[descent->depth - 1];
    const bool is_pocket = left.highest >= descent->depth;
    descent->pockets += is_pocket;
    descent->innermost += is_pocket && !left.has_pocket;
    descent->misses_end |= is_pocket && !left.has_end;
    parent->has_end |= left.has_end;
    parent->has_pocket |= is_pocket || left.has_pocket;
    parent->highest = (uint32_t)lesser(parent->highest, left.highest);
}

static void visit_all(struct descent *descent) {
    for (;;) {
        if (go_deeper(descent)) {
            continue;
        }
        if (descent->depth == 1) {
            return;
        }
        go_back(descent);
    }
}

static struct tour_verdict refute(const struct descent *descent, bool closed) {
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
    if (descent.path != NULL) {
        descent.depths = pool_take_zeroed(task->pool, grid->size, sizeof *descent.depths);
    }
    if (descent.depths == NULL) {
        return false;
    }
    enter(&descent, task->start);
    visit_all(&descent);
    pool_release(task->pool, descent.depths);
    pool_release(task->pool, descent.path);
    task->verdict = refute(&descent, task->closed);
    return true;
}
