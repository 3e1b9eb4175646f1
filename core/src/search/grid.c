#include "search/grid.h"

#include <string.h>

static void lay_out_hops(struct grid *grid, const struct piece *piece) {
    for (int i = 0; i < piece->vector_count; i++) {
        struct point vector = piece->vectors[i];
        if (magnitude(vector.x) < grid->width && magnitude(vector.y) < grid->height) {
            grid->hops[grid->hop_count++] =
                (struct hop){(uint32_t)vector.x, (uint32_t)vector.y, grid_index(grid, vector)};
        }
    }
}

static void open_cells(struct grid *grid, const struct position *position) {
    const struct board *board = &position->board;
    for (int64_t x = 0; x < board->width; x++) {
        struct point bottom = {x, board_file_bottom(board, x)};
        memset(&grid->open[grid_index(grid, bottom)], true, (size_t)board_file_length(board, x));
    }
    grid->open_count = (uint32_t)board_cell_count(board);
    for (size_t i = 0; i < position->blocked_count; i++) {
        bool *open = &grid->open[grid_index(grid, board_point(board, position->blocked[i]))];
        grid->open_count -= *open;
        *open = false;
    }
}

bool grid_build(struct grid *grid, const struct position *position, struct pool *pool) {
    const struct board *board = &position->board;
    if (board_cell_count(board) > KEIMA_MAX_SEARCHED_CELLS) {
        return work_fail(pool->work, KEIMA_SEARCH_LIMIT);
    }
    *grid = (struct grid){
        .width = (uint32_t)board->width,
        .height = (uint32_t)board->height,
        .size = (uint32_t)(board->width * board->height),
        .slides = position->piece.slides,
    };
    if (!work_spend(pool->work, grid->width + position->blocked_count)) {
        return false;
    }
    grid->open = pool_take_zeroed(pool, grid->size, sizeof *grid->open);
    if (grid->open == NULL) {
        return false;
    }
    lay_out_hops(grid, &position->piece);
    open_cells(grid, position);
    return true;
}

int grid_neighbours(const struct grid *grid, uint32_t index, uint32_t neighbours[MAX_VECTORS]) {
    const struct cursor origin = grid_cursor(grid, index);
    int count = 0;
    for (int i = 0; i < grid->hop_count; i++) {
        struct cursor next = origin;
        if (grid_advance(grid, &next, grid->hops[i]) && grid->open[next.index]) {
            neighbours[count++] = next.index;
        }
    }
    return count;
}
