#include "tour/block.h"

#include "tour/backtrack.h"

#include <string.h>

static bool lay_out(struct grid *grid, struct point size, struct pool *pool) {
    struct position *position = pool_take_zeroed(pool, 1, sizeof *position);
    struct graph *graph = position == NULL ? NULL : pool_take(pool, 1, sizeof *graph);
    if (graph == NULL) {
        return false;
    }
    board_from((keima_board){KEIMA_RECTANGLE, size.x, size.y}, &position->board);
    *graph = graph_of(position);
    graph->moves = chess_piece_rules(KEIMA_KNIGHT, &position->board, KEIMA_WHITE, ROLE_MOVE, pool);
    return graph->moves != NULL && grid_build(grid, graph, pool);
}

/* There are only so many blocks and all are quickly decided, so the search never gives up. */
static struct tour_task task_for(const struct grid *grid, struct point start, struct pool *pool) {
    return (struct tour_task){
        .grid = grid, .pool = pool, .start = grid_index(grid, start), .effort = UINT64_MAX};
}

static void forbid_corner_ends(struct tour_task *task) {
    const struct grid *grid = task->grid;
    task->may_end[0] = task->may_end[grid->height - 1] = false;
    task->may_end[grid->size - grid->height] = task->may_end[grid->size - 1] = false;
}

bool tour_search_block(struct point size, struct point start, enum tour_ending ending,
                       struct pool *pool, struct tour_verdict *verdict) {
    struct grid grid;
    if (!lay_out(&grid, size, pool)) {
        return false;
    }
    struct tour_task task = task_for(&grid, start, pool);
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
    struct grid grid;
    if (!lay_out(&grid, size, pool)) {
        return false;
    }
    if (halved) {
        keep_one_half(&grid);
    }
    struct tour_task task = task_for(&grid, first, pool);
    if (!tour_survey(&task)) {
        return false;
    }
    memset(task.may_end, false, grid.size * sizeof *task.may_end);
    task.may_end[grid_index(&grid, last)] = true;
    if (!tour_backtrack(&task)) {
        return false;
    }
    *detour = (struct tour_detour){task.verdict.order, grid.open_count};
    return detour->order != NULL || work_fail(pool->work, KEIMA_UNDECIDED);
}
