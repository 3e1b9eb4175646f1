/* The questions about distance: to one cell, by which paths, to every cell, and to those in reach.
 */
#include "search/flood.h"
#include "search/formula.h"
#include "search/point_set.h"
#include "search/shortest.h"
#include "search/solver.h"
#include "support/bignum.h"

#include <string.h>

/* Begins a question about two cells, with the mover on the first. */
static bool begin_between(keima_solver *solver, keima_cell from, keima_cell to,
                          struct point *ends) {
    solver_begin(solver);
    return solver_stand(solver, from, &ends[0]) && solver_locate(solver, to, &ends[1]);
}

/* Out of line, so that the short cut below has no frame to set up. */
__attribute__((noinline)) static keima_status find_distance(keima_solver *solver, keima_cell from,
                                                            keima_cell to, int64_t *distance) {
    struct point ends[2];
    return solver_end(solver, begin_between(solver, from, to, ends) &&
                                  shortest_distance(solver, ends[0], ends[1], distance));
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
    struct point ends[2];
    return solver_end(solver, begin_between(solver, from, to, ends) &&
                                  shortest_path(solver, ends[0], ends[1], path));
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

/* Lists every move of every shortest path, breadth first. The set of the cells met is the queue,
 * and a cell's value is its distance to the target. */
static bool list_moves(keima_solver *solver, struct shortest_paths *paths, keima_cells *list) {
    struct point_set cells = {.pool = &solver->scratch};
    struct list_writer moves = list_writer_for(list);
    bool going =
        paths->distance <= 0 || point_set_add(&cells, paths->from, (uint32_t)paths->distance);
    for (uint32_t number = 0; going && number < cells.count; number++) {
        const struct point from = cells.points[number];
        const uint32_t remaining = cells.values[number] - 1;
        struct point to;
        going = shortest_paths_onward(paths, from, remaining, NOWHERE, &to);
        while (going && !point_is_nowhere(to)) {
            going = solver_append(solver, &moves, from) && solver_append(solver, &moves, to) &&
                    (remaining == 0 || point_set_find(&cells, to) != POINT_ABSENT ||
                     point_set_add(&cells, to, remaining)) &&
                    shortest_paths_onward(paths, from, remaining, to, &to);
        }
        going = going && work_spend(&solver->work, point_set_bill(&cells));
    }
    return going;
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
    if (answer == NULL || !count_check_modulus(modulus, &solver->work) ||
        !solver_stand(solver, from, &start) || !solver_locate(solver, to, &end) ||
        !shortest_paths_find(&found, solver, start, end)) {
        return solver->work.failure;
    }
    *answer = (keima_paths){.distance = found.distance};
    struct point_list next = {.pool = &solver->scratch};
    bool going = true;
    if ((flags & KEIMA_PATHS_COUNT) != 0) {
        answer->count = shortest_paths_count(&found, modulus, &solver->scratch);
        going = answer->count != NULL;
    }
    if ((flags & KEIMA_PATHS_NEXT) != 0) {
        going = going && shortest_paths_first_moves(&found, &next) &&
                solver_list_points(solver, next.at, next.count, &answer->next);
    }
    if ((flags & KEIMA_PATHS_MOVES) != 0) {
        going = going && list_moves(solver, &found, &answer->moves);
    }
    return solver_end(solver, going && list_paths(solver, &found, limit, &answer->cells));
}

/* ---- Maps ---- */

/* The solver's flood from a start, as far as a distance; null on failure. */
static const struct flood *flood_from(keima_solver *solver, struct point from, int64_t within) {
    struct flood *flood = solver_flood(solver);
    if (flood == NULL) {
        return NULL;
    }
    flood_start(flood, grid_index(flood->grid, from), FORWARD);
    return flood_cover(flood, within) ? flood : NULL;
}

/* A cell's distance in that flood, which does not mark prey itself. */
static inline bool distance_at(const struct flood *flood, struct point point, int32_t *distance) {
    const struct grid *grid = flood->grid;
    *distance = flood_distance(flood, grid_index(grid, point));
    return grid->graph->captures->count == 0 || grid->clear[grid_index(grid, point)] ||
           !graph_is_prey(grid->graph, point) || flood_capture_distance(flood, point, distance);
}

/* Writes every cell's distance in cell order: by formula, by tiles or by a flood. */
static bool fill_map(keima_solver *solver, struct point from, int32_t *distances) {
    const struct board *board = &solver->position.board;
    if (formula_covers(&solver->graph)) {
        formula_map(&solver->graph, from, distances);
        return true;
    }
    if (tiles_apply(&solver->graph)) {
        const struct grid *grid = solver_grid(solver);
        return grid != NULL && tiles_map(grid, from, distances, &solver->scratch);
    }
    const struct flood *flood = flood_from(solver, from, UNLIMITED);
    bool going = flood != NULL;
    for (struct point at = {0, 0}; going && at.x < board->width; at = board_next(board, at)) {
        going = distance_at(flood, at, distances++);
    }
    return going;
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
    struct list_writer farthest = list_writer_for(&map->farthest);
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
    return true;
}

keima_status keima_find_map(keima_solver *solver, keima_cell from, const keima_map **map) {
    struct point start;
    solver_begin(solver);
    keima_map *found = pool_take(&solver->scratch, 1, sizeof *found);
    if (found == NULL || !solver_stand(solver, from, &start)) {
        return solver->work.failure;
    }
    const uint64_t count = board_cell_count(&solver->position.board);
    if (count > KEIMA_MAX_LISTED_CELLS) {
        return KEIMA_LIST_LIMIT;
    }
    int32_t *distances = pool_take(&solver->scratch, count, sizeof *distances);
    *found = (keima_map){.distances = distances, .count = count};
    *map = found;
    return solver_end(solver, distances != NULL && work_spend(&solver->work, count) &&
                                  fill_map(solver, start, distances) &&
                                  find_farthest(solver, found));
}

/* ---- Reach ---- */

/* The cells may be null, here and below, if only their greatest distance is wanted. */
static bool reach_by_flood(keima_solver *solver, struct point from, int64_t within,
                           keima_cells *cells, int64_t *max) {
    const struct board *board = &solver->position.board;
    const struct flood *flood = flood_from(solver, from, within);
    struct list_writer list = list_writer_for(cells != NULL ? cells : &(keima_cells){0});
    bool going = flood != NULL && work_spend(&solver->work, flood->grid->size);
    *max = 0;
    for (struct point at = {0, 0}; going && at.x < board->width; at = board_next(board, at)) {
        int32_t distance;
        going = distance_at(flood, at, &distance);
        if (going && is_within(distance, 0, within)) {
            *max = greater(*max, distance);
            going = cells == NULL || solver_append(solver, &list, at);
        }
    }
    return going;
}

/* Breadth first, with the set's own order as the queue. */
static bool reach_by_set(keima_solver *solver, struct point from, int64_t within, keima_cells *list,
                         int64_t *max) {
    struct point_set cells = {.pool = &solver->scratch};
    struct point_list successors = {.pool = &solver->scratch};
    bool going = point_set_add(&cells, from, 0);
    for (uint32_t i = 0; going && i < cells.count && cells.values[i] < within; i++) {
        going = graph_successors(&solver->graph, cells.points[i], &successors);
        for (size_t k = 0; going && k < successors.count; k++) {
            const struct point to = successors.at[k];
            if (point_set_find(&cells, to) != POINT_ABSENT) {
                continue;
            }
            if (cells.count == KEIMA_MAX_LISTED_CELLS || point_length(to) > FARTHEST_COORDINATE) {
                return work_fail(&solver->work, KEIMA_LIST_LIMIT);
            }
            going = point_set_add(&cells, to, cells.values[i] + 1);
        }
        going = going && work_spend(&solver->work, point_set_bill(&cells));
    }
    if (!going) {
        return false;
    }
    *max = cells.values[cells.count - 1];
    return list == NULL || (work_sort(&solver->work, cells.points, cells.count,
                                      sizeof *cells.points, point_compare) &&
                            solver_list_points(solver, cells.points, cells.count, list));
}

/* A flood pays for the whole board, and a set several times as much for each cell that it holds. */
static bool needs_no_flood(const struct graph *graph, int64_t within) {
    const struct board *board = graph_board(graph);
    if (!board_is_searchable(board) || within <= 1) {
        return true;
    }
    const uint64_t rounds = (uint64_t)lesser(within, KEIMA_MAX_SEARCHED_CELLS);
    const uint64_t vectors = (uint64_t)graph->moves->count;
    return rules_only_jump(graph->moves) &&
           rounds * rounds * vectors * 64 < board_cell_count(board);
}

keima_status keima_find_reach(keima_solver *solver, keima_cell from, int64_t within,
                              keima_cells *cells, int64_t *max) {
    struct point start;
    solver_begin(solver);
    if (within < 0) {
        return KEIMA_BAD_ARGUMENT;
    }
    return solver_end(solver, solver_stand(solver, from, &start) &&
                                  (needs_no_flood(&solver->graph, within)
                                       ? reach_by_set(solver, start, within, cells, max)
                                       : reach_by_flood(solver, start, within, cells, max)));
}
