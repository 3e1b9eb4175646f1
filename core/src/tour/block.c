#include "tour/block.h"

#include "tour/backtrack.h"

#include <string.h>

struct block {
    struct grid grid;
    struct tour_hops hops;
    bool open[TOUR_MAX_BLOCK_SIDE * TOUR_MAX_BLOCK_SIDE];
};

/* No block has a side under three, so all of a knight's jumps fit. */
static void lay_out(struct block *block, struct point size) {
    const uint32_t count = (uint32_t)(size.x * size.y);
    block->grid = (struct grid){.width = (uint32_t)size.x,
                                .height = (uint32_t)size.y,
                                .size = count,
                                .open_count = count,
                                .open = block->open};
    memset(block->open, true, sizeof block->open);
    block->hops.count = 0;
    for (struct point jump = {-2, 0}; jump.x <= 2; jump.x++) {
        for (jump.y = -2; jump.y <= 2; jump.y++) {
            if (magnitude(jump.x * jump.y) == 2) {
                block->hops.at[block->hops.count++] = grid_hop(&block->grid, jump);
            }
        }
    }
}

/* There are only so many blocks and all are quickly decided, so the search never gives up. */
static struct tour_task task_for(const struct block *block, struct point start, struct pool *pool) {
    return (struct tour_task){.grid = &block->grid,
                              .hops = &block->hops,
                              .pool = pool,
                              .start = grid_index(&block->grid, start),
                              .effort = UINT64_MAX};
}

static void forbid_corner_ends(struct tour_task *task) {
    const struct grid *grid = task->grid;
    task->may_end[0] = task->may_end[grid->height - 1] = false;
    task->may_end[grid->size - grid->height] = task->may_end[grid->size - 1] = false;
}

bool tour_search_block(struct point size, struct point start, enum tour_ending ending,
                       struct pool *pool, struct tour_verdict *verdict) {
    struct block block;
    lay_out(&block, size);
    struct tour_task task = task_for(&block, start, pool);
    task.closed = ending == TOUR_ENDS_BY_START;
    if (!tour_survey(&task)) {
        return false;
    }
    if (ending == TOUR_ENDS_OFF_CORNERS) {
        forbid_corner_ends(&task);
    }
    const bool decided = tour_is_decided(&task) || tour_backtrack(&task);
    *verdict = task.verdict;
    return decided;
}

/* A tour of four ranks takes the outer cells of one colour with the inner cells of the other, and
 * only then the rest. This keeps the half that (-1, 0) belongs to. */
static void keep_one_half(struct grid *grid) {
    for (uint32_t cell = 0; cell < grid->size; cell++) {
        const struct point point = grid_point(grid, cell);
        const bool inner = point.y == 1 || point.y == 2;
        grid->open[cell] = (point.x + point.y + inner) % 2 == 1;
    }
    grid->open_count /= 2;
}

bool tour_search_detour(struct point size, struct pool *pool, struct tour_detour *detour) {
    const bool halved = size.y == 4;
    const struct point first = halved ? (struct point){1, 1} : (struct point){0, 2};
    const struct point last = halved ? (struct point){0, 3} : (struct point){0, 1};
    struct block block;
    lay_out(&block, size);
    if (halved) {
        keep_one_half(&block.grid);
    }
    struct tour_task task = task_for(&block, first, pool);
    if (!tour_survey(&task)) {
        return false;
    }
    memset(task.may_end, false, block.grid.size * sizeof *task.may_end);
    task.may_end[grid_index(&block.grid, last)] = true;
    if (!tour_backtrack(&task)) {
        return false;
    }
    if (task.verdict.order == NULL) {
        return work_fail(pool->work, KEIMA_UNDECIDED);
    }
    *detour = (struct tour_detour){task.verdict.order, block.grid.open_count};
    return true;
}
