#include "search/solver.h"
#include "tour/rectangle.h"
#include "tour/search.h"

enum {
    STEPS_PER_CELL_LISTED = 2
};

/* A single cell is left to the search, which knows that it is an open tour. */
static bool is_plain_rectangle(const struct graph *graph) {
    return graph_board(graph)->shape == KEIMA_RECTANGLE && graph->is_bare &&
           graph->moves->pattern == PATTERN_KNIGHT && board_cell_count(graph_board(graph)) > 1;
}

static bool check_question(keima_solver *solver, unsigned flags) {
    if (solver->position.mover.kind != KEIMA_KNIGHT || solver->position.mover.betza[0] != 0 ||
        (flags & ~(unsigned)KEIMA_TOUR_CLOSED) != 0) {
        return work_fail(&solver->work, KEIMA_BAD_ARGUMENT);
    }
    return board_cell_count(&solver->position.board) <= KEIMA_MAX_LISTED_CELLS ||
           work_fail(&solver->work, KEIMA_LIST_LIMIT);
}

static bool find_first_free_cell(keima_solver *solver, keima_cell *cell) {
    const struct board *board = &solver->position.board;
    for (struct point at = {0, 0}; at.x < board->width; at = board_next(board, at)) {
        if (cell_map_at(&solver->position.cells, at) == 0) {
            *cell = board_cell(board, at);
            return true;
        }
    }
    return work_fail(&solver->work, KEIMA_BLOCKED_START);
}

static bool list_cells(keima_solver *solver, const uint32_t *order, uint32_t count,
                       keima_tour *tour) {
    const struct board *board = &solver->position.board;
    const uint32_t height = (uint32_t)board->height;
    keima_cell *cells = solver_list(solver, count);
    if (cells == NULL || !work_spend(&solver->work, (uint64_t)count * STEPS_PER_CELL_LISTED)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        cells[i] = board_cell(board, (struct point){order[i] / height, order[i] % height});
    }
    const struct point gap =
        point_minus(board_point(board, tour->from), board_point(board, cells[count - 1]));
    tour->closed = count >= 3 && rules_covering(solver->graph.moves, gap) != NULL;
    tour->cells = (keima_cells){cells, count};
    return true;
}

static bool answer(keima_solver *solver, const struct tour_verdict *verdict, uint32_t count,
                   keima_tour *tour) {
    tour->reason = verdict->reason;
    return verdict->reason != NULL || list_cells(solver, verdict->order, count, tour);
}

static bool find_tour(keima_solver *solver, struct point start, bool closed, keima_tour *tour) {
    struct tour_verdict verdict;
    if (is_plain_rectangle(&solver->graph)) {
        const struct point size = {solver->position.board.width, solver->position.board.height};
        return tour_rectangle(size, start, closed, &solver->scratch, &verdict) &&
               answer(solver, &verdict, (uint32_t)(size.x * size.y), tour);
    }
    const struct grid *grid = solver_grid(solver);
    return grid != NULL &&
           tour_search(grid, grid_index(grid, start), closed, &solver->scratch, &verdict) &&
           answer(solver, &verdict, grid->open_count, tour);
}

keima_status keima_find_tour(keima_solver *solver, const keima_cell *from, unsigned flags,
                             const keima_tour **tour) {
    /* Copied first, because it may point into the previous answer. */
    keima_cell first = from != NULL ? *from : (keima_cell){0};
    struct point start;
    solver_begin(solver);
    if (!check_question(solver, flags) || (from == NULL && !find_first_free_cell(solver, &first)) ||
        !solver_stand(solver, first, &start)) {
        return solver->work.failure;
    }
    keima_tour *found = pool_take(&solver->scratch, 1, sizeof *found);
    if (found == NULL) {
        return solver->work.failure;
    }
    *found = (keima_tour){.from = first};
    *tour = found;
    return solver_end(solver, find_tour(solver, start, (flags & KEIMA_TOUR_CLOSED) != 0, found));
}
