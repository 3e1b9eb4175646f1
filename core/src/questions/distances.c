/* The questions about distance: to one cell, by which paths, to every cell, and to those in reach.
 */
#include "search/flood.h"
#include "search/formula.h"
#include "search/point_set.h"
#include "search/shortest.h"
#include "search/solver.h"
#include "support/bignum.h"

#include <string.h>

/* Out of line, so that the short cut below has no frame to set up. */
__attribute__((noinline)) static keima_status find_distance(keima_solver *solver, keima_cell from,
                                                            keima_cell to, int64_t *distance) {
    struct point start;
    struct point end;
    solver_begin(solver);
    if (!solver_stand(solver, from, &start) || !solver_locate(solver, to, &end)) {
        return solver->work.failure;
    }
    return solver_end(solver, shortest_distance(solver, start, end, distance));
}

static bool is_in_box(const struct board *board, keima_cell cell) {
    return (uint64_t)cell.file - 1 < (uint64_t)board->width &&
           (uint64_t)cell.rank - 1 < (uint64_t)board->height;
}

/* A batch may ask millions of times for a formula on an empty rectangle, where every start has the
 * same mover. */
keima_status keima_find_distance(keima_solver *solver, keima_cell from, keima_cell to,
                                 int64_t *distance) {
    const struct graph *graph = &solver->graph;
    const struct board *board = &solver->position.board;
    if (!solver_keeps_mover(solver) || !formula_covers(graph) || !is_in_box(board, from) ||
        !is_in_box(board, to) || !work_spend_at_once(&solver->work, 2 * STEPS_PER_LOCATING)) {
        return find_distance(solver, from, to, distance);
    }
    *distance = formula_distance(graph, (struct point){from.file - 1, from.rank - 1},
                                 (struct point){to.file - 1, to.rank - 1});
    return KEIMA_OK;
}

keima_status keima_find_path(keima_solver *solver, keima_cell from, keima_cell to,
                             keima_cells *path) {
    struct point start;
    struct point end;
    solver_begin(solver);
    if (!solver_stand(solver, from, &start) || !solver_locate(solver, to, &end)) {
        return solver->work.failure;
    }
    return solver_end(solver, shortest_path(solver, start, end, path));
}

/* Lists the first paths: up to the limit, as many as fit. A remainder does not tell how many there
 * are, so the list grows as they are found. */
static bool list_paths(keima_solver *solver, struct shortest_paths *paths, uint64_t limit,
                       keima_cells *list) {
    const uint64_t length = (uint64_t)(paths->distance + 1);
    keima_cell *cells = NULL;
    size_t room = 0;
    bool found = length > 0;
    for (; found && limit > 0 && list->count + length <= KEIMA_MAX_LISTED_CELLS; limit--) {
        cells = pool_reserve(&solver->scratch, cells, &room, list->count + length, sizeof *cells);
        if (cells == NULL) {
            return false;
        }
        keima_cell *path = cells + list->count;
        if (list->count > 0) {
            memcpy(path, path - length, length * sizeof *path);
        }
        if (list->count > 0 ? !shortest_paths_next(paths, path, &found)
                            : !shortest_paths_first(paths, path)) {
            return false;
        }
        *list = (keima_cells){cells, list->count + (found ? length : 0)};
    }
    return true;
}

static bool list_next(keima_solver *solver, struct shortest_paths *paths, keima_cells *next) {
    struct point_list list = {.pool = &solver->scratch};
    return shortest_paths_first_moves(paths, &list) &&
           solver_list_points(solver, list.at, list.count, next);
}

/* Lists the moves on from one cell of the set, and adds the cells that they lead to. A cell's value
 * is its distance to the target. */
static bool list_moves_from(keima_solver *solver, struct shortest_paths *paths,
                            struct point_set *cells, uint32_t number, struct cell_list *moves) {
    const struct point from = cells->points[number];
    const uint32_t remaining = cells->values[number] - 1;
    struct point to = NOWHERE;
    while (shortest_paths_onward(paths, from, remaining, to, &to)) {
        if (point_is_nowhere(to)) {
            return work_spend(&solver->work, point_set_bill(cells));
        }
        if (!solver_append(solver, moves, from) || !solver_append(solver, moves, to)) {
            return false;
        }
        if (remaining > 0 && point_set_find(cells, to) == POINT_ABSENT &&
            !point_set_add(cells, to, remaining)) {
            return false;
        }
    }
    return false;
}

static bool list_moves(keima_solver *solver, struct shortest_paths *paths, keima_cells *list) {
    struct point_set cells = {.pool = &solver->scratch};
    struct cell_list moves = {0};
    bool going =
        paths->distance <= 0 || point_set_add(&cells, paths->from, (uint32_t)paths->distance);
    for (uint32_t number = 0; going && number < cells.count; number++) {
        going = list_moves_from(solver, paths, &cells, number, &moves);
    }
    *list = (keima_cells){moves.at, moves.count};
    return going;
}

static bool fill_paths(keima_solver *solver, struct shortest_paths *paths, uint64_t limit,
                       uint64_t modulus, unsigned flags, keima_paths *answer) {
    *answer = (keima_paths){.distance = paths->distance};
    if ((flags & KEIMA_PATHS_COUNT) != 0) {
        answer->count = shortest_paths_count(paths, modulus, &solver->scratch);
        if (answer->count == NULL) {
            return false;
        }
    }
    if ((flags & KEIMA_PATHS_NEXT) != 0 && !list_next(solver, paths, &answer->next)) {
        return false;
    }
    if ((flags & KEIMA_PATHS_MOVES) != 0 && !list_moves(solver, paths, &answer->moves)) {
        return false;
    }
    return list_paths(solver, paths, limit, &answer->cells);
}

keima_status keima_find_paths(keima_solver *solver, keima_cell from, keima_cell to, uint64_t limit,
                              uint64_t modulus, unsigned flags, const keima_paths **paths) {
    struct point start;
    struct point end;
    struct shortest_paths found;
    solver_begin(solver);
    if (flags > (KEIMA_PATHS_COUNT | KEIMA_PATHS_NEXT | KEIMA_PATHS_MOVES)) {
        return KEIMA_BAD_ARGUMENT;
    }
    keima_paths *answer = pool_take(&solver->scratch, 1, sizeof *answer);
    *paths = answer;
    return solver_end(solver, answer != NULL && count_check_modulus(modulus, &solver->work) &&
                                  solver_stand(solver, from, &start) &&
                                  solver_locate(solver, to, &end) &&
                                  shortest_paths_find(&found, solver, start, end) &&
                                  fill_paths(solver, &found, limit, modulus, flags, answer));
}

/* ---- Maps ---- */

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

/* ---- Reach ---- */

static bool find_distance_at(const struct flood *flood, uint32_t index, int32_t *distance) {
    const struct graph *graph = flood->grid->graph;
    *distance = flood_distance(flood, index);
    if (graph->captures->count == 0 || flood->grid->clear[index]) {
        return true;
    }
    const struct point point = grid_point(flood->grid, index);
    return !graph_is_prey(graph, point) || flood_capture_distance(flood, point, distance);
}

static bool reach_by_flood(keima_solver *solver, struct point from, int64_t within,
                           keima_cells *cells, int64_t *max) {
    struct cell_list list = {0};
    struct flood *flood = solver_flood(solver);
    if (flood == NULL) {
        return false;
    }
    flood_start(flood, grid_index(flood->grid, from), FORWARD);
    if (!flood_cover(flood, within) || !work_spend(&solver->work, flood->grid->size)) {
        return false;
    }
    *max = 0;
    for (uint32_t index = 0; index < flood->grid->size; index++) {
        int32_t distance;
        if (!find_distance_at(flood, index, &distance)) {
            return false;
        }
        if (!is_within(distance, 0, within)) {
            continue;
        }
        if (cells != NULL && !solver_append(solver, &list, grid_point(flood->grid, index))) {
            return false;
        }
        *max = greater(*max, distance);
    }
    if (cells != NULL) {
        *cells = (keima_cells){list.at, list.count};
    }
    return true;
}

/* Adds the successors of one cell of the set, with their distances as values. */
static bool add_successors(const struct graph *graph, struct point_set *cells, uint32_t number,
                           struct point_list *successors) {
    if (!graph_successors(graph, cells->points[number], successors)) {
        return false;
    }
    for (size_t i = 0; i < successors->count; i++) {
        const struct point to = successors->at[i];
        if (point_set_find(cells, to) != POINT_ABSENT) {
            continue;
        }
        if (cells->count == KEIMA_MAX_LISTED_CELLS || point_length(to) > FARTHEST_COORDINATE) {
            return work_fail(graph_work(graph), KEIMA_LIST_LIMIT);
        }
        if (!point_set_add(cells, to, cells->values[number] + 1)) {
            return false;
        }
    }
    return work_spend(graph_work(graph), point_set_bill(cells));
}

/* Breadth first, with the set's own order as the queue. */
static bool reach_by_set(keima_solver *solver, struct point from, int64_t within, keima_cells *list,
                         int64_t *max) {
    struct point_set cells = {.pool = &solver->scratch};
    struct point_list successors = {.pool = &solver->scratch};
    bool going = point_set_add(&cells, from, 0);
    for (uint32_t i = 0; going && i < cells.count && cells.values[i] < within; i++) {
        going = add_successors(&solver->graph, &cells, i, &successors);
    }
    if (!going) {
        return false;
    }
    *max = cells.values[cells.count - 1];
    if (list == NULL) {
        return true;
    }
    return work_sort(&solver->work, cells.points, cells.count, sizeof *cells.points,
                     point_compare) &&
           solver_list_points(solver, cells.points, cells.count, list);
}

/* A flood pays for the whole board, and a set several times as much for each cell that it holds. */
static bool needs_no_flood(const struct graph *graph, int64_t within) {
    const struct board *board = graph_board(graph);
    if (!board_is_searchable(board) || within <= 1) {
        return true;
    }
    const uint64_t rounds = (uint64_t)lesser(within, KEIMA_MAX_SEARCHED_CELLS);
    const uint64_t vectors = (uint64_t)graph->moves->count;
    return features_within(graph->moves->features, FEATURE_LAME | FEATURE_ONE_WAY) &&
           rounds * rounds * vectors * 64 < board_cell_count(board);
}

keima_status keima_find_reach(keima_solver *solver, keima_cell from, int64_t within,
                              keima_cells *cells, int64_t *max) {
    struct point start;
    solver_begin(solver);
    if (within < 0) {
        return KEIMA_BAD_ARGUMENT;
    }
    if (!solver_stand(solver, from, &start)) {
        return solver->work.failure;
    }
    return solver_end(solver, needs_no_flood(&solver->graph, within)
                                  ? reach_by_set(solver, start, within, cells, max)
                                  : reach_by_flood(solver, start, within, cells, max));
}
