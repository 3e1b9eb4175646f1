#include "search/solver.h"

/* The flood's queue is in order of distance, so it ends with the farthest cells. */
static uint32_t count_farthest(const struct flood *flood, int64_t max) {
    uint32_t first = flood->tail;
    while (first > 0 && flood_distance(flood, flood->queue[first - 1]) == max) {
        first--;
    }
    return flood->tail - first;
}

static bool copy_out(keima_solver *solver, const struct flood *flood, keima_map *map) {
    const struct board *board = &solver->position.board;
    map->max = flood_distance(flood, flood->queue[flood->tail - 1]);
    map->count = (size_t)board_cell_count(board);
    map->farthest.count = count_farthest(flood, map->max);
    int32_t *distances = pool_take(&solver->scratch, map->count, sizeof *distances);
    keima_cell *farthest = distances == NULL ? NULL : solver_list(solver, map->farthest.count);
    if (farthest == NULL || !work_spend(&solver->work, map->count)) {
        return false;
    }
    map->distances = distances;
    map->farthest.at = farthest;
    for (int64_t x = 0; x < board->width; x++) {
        uint32_t index = grid_index(flood->grid, (struct point){x, board_file_bottom(board, x)});
        const int64_t ranks = board_file_length(board, x);
        for (int64_t rank = 1; rank <= ranks; rank++) {
            int32_t distance = flood_distance(flood, index++);
            *distances++ = distance;
            if (distance == map->max) {
                *farthest++ = (keima_cell){x + 1, rank};
            }
        }
    }
    return true;
}

static bool find_map(keima_solver *solver, struct point from, keima_map *map) {
    if (board_cell_count(&solver->position.board) > KEIMA_MAX_LISTED_CELLS) {
        return work_fail(&solver->work, KEIMA_LIST_LIMIT);
    }
    struct flood *flood = solver_flood(solver);
    if (flood == NULL) {
        return false;
    }
    flood_start(flood, grid_index(flood->grid, from));
    return flood_finish(flood) && copy_out(solver, flood, map);
}

keima_status keima_find_map(keima_solver *solver, keima_cell from, const keima_map **map) {
    struct point start;
    solver_begin(solver);
    keima_map *found = pool_take(&solver->scratch, 1, sizeof *found);
    *map = found;
    return solver_end(solver, found != NULL && solver_stand(solver, from, &start) &&
                                  find_map(solver, start, found));
}
