/* Questions about the ways between two cells. */
#include "search/count.h"
#include "search/formula.h"
#include "search/point_set.h"
#include "search/shortest.h"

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

/* The least of the limit, the count and the number of paths that fit in a list. */
static uint64_t paths_to_list(const keima_paths *answer, uint64_t limit) {
    const int64_t fitting = KEIMA_MAX_LISTED_CELLS / greater(answer->distance + 1, 1);
    const int64_t most = limit < (uint64_t)fitting ? (int64_t)limit : fitting;
    int64_t count = 0;
    for (const char *digit = answer->count; *digit != '\0' && count < most; digit++) {
        count = count * 10 + (*digit - '0');
    }
    return (uint64_t)lesser(count, most);
}

/* Lists the first paths, of which there must be that many. */
static bool list_paths(keima_solver *solver, struct shortest_paths *paths, uint64_t wanted,
                       keima_cells *list) {
    const uint64_t length = (uint64_t)(paths->distance + 1);
    keima_cell *cells = solver_list(solver, wanted * length);
    if (cells == NULL) {
        return false;
    }
    *list = (keima_cells){cells, (size_t)(wanted * length)};
    if (list->count == 0) {
        return true;
    }
    bool going = shortest_paths_first(paths, cells);
    for (keima_cell *path = cells + length; going && path < cells + list->count; path += length) {
        memcpy(path, path - length, (size_t)length * sizeof *path);
        going = shortest_paths_next(paths, path);
    }
    return going;
}

/* Null on failure. */
static keima_paths *find_paths(keima_solver *solver, keima_cell from, keima_cell to, uint64_t limit,
                               struct shortest_paths *paths) {
    struct point start;
    struct point end;
    solver_begin(solver);
    keima_paths *answer = pool_take(&solver->scratch, 1, sizeof *answer);
    if (answer == NULL || !solver_stand(solver, from, &start) || !solver_locate(solver, to, &end) ||
        !shortest_paths_find(paths, solver, start, end)) {
        return NULL;
    }
    *answer =
        (keima_paths){.distance = paths->distance, .count = count_paths(paths, &solver->scratch)};
    if (answer->count == NULL ||
        !list_paths(solver, paths, paths_to_list(answer, limit), &answer->cells)) {
        return NULL;
    }
    return answer;
}

keima_status keima_find_paths(keima_solver *solver, keima_cell from, keima_cell to, uint64_t limit,
                              const keima_paths **paths) {
    struct shortest_paths found;
    *paths = find_paths(solver, from, to, limit, &found);
    return solver_end(solver, *paths != NULL);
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

keima_status keima_find_path_moves(keima_solver *solver, keima_cell from, keima_cell to,
                                   const keima_paths **paths) {
    struct shortest_paths found;
    keima_paths *answer = find_paths(solver, from, to, 1, &found);
    *paths = answer;
    return solver_end(solver, answer != NULL && list_moves(solver, &found, &answer->moves));
}
