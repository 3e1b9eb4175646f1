/* The distance from one start to every cell. */
#include "search/formula.h"
#include "search/solver.h"
#include "search/tiles.h"

static bool map_by_flood(keima_solver *solver, struct point from, int32_t *distances) {
    const struct board *board = &solver->position.board;
    struct flood *flood = solver_flood(solver);
    if (flood == NULL) {
        return false;
    }
    flood_start(flood, grid_index(flood->grid, from), FORWARD);
    if (!flood_finish(flood)) {
        return false;
    }
    const bool may_capture = solver->graph.captures->count > 0;
    for (struct point point = {0, 0}; point.x < board->width; point = board_next(board, point)) {
        const uint32_t index = grid_index(flood->grid, point);
        *distances = flood_distance(flood, index);
        if (may_capture && !flood->grid->clear[index] && graph_is_prey(&solver->graph, point) &&
            !flood_capture_distance(flood, point, distances)) {
            return false;
        }
        distances++;
    }
    return true;
}

static bool fill_map(keima_solver *solver, struct point from, int32_t *distances) {
    if (formula_covers(&solver->graph)) {
        formula_map(&solver->graph, from, distances);
        return true;
    }
    if (tiles_apply(&solver->graph)) {
        const struct grid *grid = solver_grid(solver);
        return grid != NULL && tiles_map(grid, from, distances, &solver->scratch);
    }
    return map_by_flood(solver, from, distances);
}

static int32_t greatest(const int32_t *distances, size_t count) {
    int32_t max = KEIMA_UNREACHABLE;
    for (size_t i = 0; i < count; i++) {
        max = distances[i] > max ? distances[i] : max;
    }
    return max;
}

/* File by file. Most have no farthest cell, which one quick pass shows. */
static bool find_farthest(keima_solver *solver, keima_map *map) {
    const struct board *board = &solver->position.board;
    const int32_t *file = map->distances;
    struct cell_list farthest = {0};
    map->max = greatest(map->distances, map->count);
    for (int64_t x = 0; x < board->width; file += board_file_length(board, x++)) {
        const int64_t length = board_file_length(board, x);
        if (greatest(file, (size_t)length) < map->max) {
            continue;
        }
        for (int64_t i = 0; i < length; i++) {
            const struct point point = {x, board_file_bottom(board, x) + i};
            if (file[i] == map->max && !solver_append(solver, &farthest, point)) {
                return false;
            }
        }
    }
    map->farthest = (keima_cells){farthest.at, farthest.count};
    return true;
}

static bool find_map(keima_solver *solver, struct point from, keima_map *map) {
    const uint64_t count = board_cell_count(&solver->position.board);
    if (count > KEIMA_MAX_LISTED_CELLS) {
        return work_fail(&solver->work, KEIMA_LIST_LIMIT);
    }
    int32_t *distances = pool_take(&solver->scratch, count, sizeof *distances);
    *map = (keima_map){.distances = distances, .count = count};
    return distances != NULL && work_spend(&solver->work, count) &&
           fill_map(solver, from, distances) && find_farthest(solver, map);
}

keima_status keima_find_map(keima_solver *solver, keima_cell from, const keima_map **map) {
    struct point start;
    solver_begin(solver);
    keima_map *found = pool_take(&solver->scratch, 1, sizeof *found);
    if (found == NULL || !solver_stand(solver, from, &start)) {
        return solver->work.failure;
    }
    *map = found;
    return solver_end(solver, find_map(solver, start, found));
}
