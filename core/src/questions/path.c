/* Questions about the ways between two cells. */
#include "search/count.h"
#include "search/formula.h"
#include "search/point_set.h"
#include "search/shortest.h"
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
        answer->count = count_paths(paths, modulus, &solver->scratch);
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
