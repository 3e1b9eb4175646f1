/* Tours: checks the question, chooses the method, and lists the cells. */
#include "search/solver.h"
#include "tour/methods.h"

enum {
    STEPS_PER_CELL_LISTED = 2
};

static bool check_question(keima_solver *solver, unsigned flags) {
    if ((flags & ~(unsigned)(KEIMA_TOUR_CLOSED | KEIMA_TOUR_ANY_START)) != 0) {
        return work_fail(&solver->work, KEIMA_BAD_ARGUMENT);
    }
    if (board_cell_count(&solver->position.board) > KEIMA_MAX_LISTED_CELLS) {
        return work_fail(&solver->work, KEIMA_LIST_LIMIT);
    }
    return true;
}

static bool stand_on_first_free(keima_solver *solver, struct point *start) {
    const struct board *board = &solver->position.board;
    if (!solver_put_mover(solver, NOWHERE)) {
        return false;
    }
    for (*start = (struct point){0, 0}; start->x < board->width;
         *start = board_next(board, *start)) {
        if (!work_spend(&solver->work, solver->graph.look_steps)) {
            return false;
        }
        if (graph_is_free(&solver->graph, *start)) {
            return true;
        }
    }
    return work_fail(&solver->work, KEIMA_BLOCKED_START);
}

static bool check_piece(keima_solver *solver) {
    if (!graph_only_has(&solver->graph,
                        FEATURE_HEXAGONS | FEATURES_OF_CLOSED_CELLS | FEATURE_CAPTURES)) {
        return work_fail(&solver->work, KEIMA_UNSUITED_PIECE);
    }
    return true;
}

/* A single cell is left to the search, which knows that it is an open tour. */
static bool is_knight_on_empty_rectangle(const struct graph *graph) {
    return graph_only_has(graph, FEATURE_AVOIDED_START) &&
           graph->moves->pattern == PATTERN_KNIGHT && board_cell_count(graph_board(graph)) > 1;
}

/* Gives the verdict, and the number of cells in a tour. */
static bool decide(keima_solver *solver, struct tour_question question,
                   struct tour_verdict *verdict, uint32_t *count) {
    if (question.closed && graph_is_avoided(&solver->graph, question.start)) {
        verdict->reason =
            TOUR_NOT_HERE("closed tour", "it is avoided, so the piece cannot return.");
        return true;
    }
    if (is_knight_on_empty_rectangle(&solver->graph)) {
        const struct point size = {solver->position.board.width, solver->position.board.height};
        *count = (uint32_t)(size.x * size.y);
        return tour_rectangle(size, question.start, question.closed, &solver->scratch, verdict);
    }
    const struct grid *grid = solver_grid(solver);
    if (grid == NULL) {
        return false;
    }
    *count = grid->open_count;
    return tour_decide(grid, question, &solver->scratch, verdict);
}

/* A start that held a piece or was avoided is no part of the tours from other starts. */
static const char *widest_reason(const struct graph *graph, const struct tour_verdict *verdict) {
    if (verdict->board_reason != NULL && point_is_nowhere(graph->vacated)) {
        return verdict->board_reason;
    }
    return verdict->reason;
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
    const struct point start = board_point(board, cells[0]);
    const struct point way_back = point_minus(start, board_point(board, cells[count - 1]));
    tour->from = cells[0];
    tour->closed = count >= 3 && rules_covering(solver->graph.moves, way_back) != NULL &&
                   !graph_is_avoided(&solver->graph, start);
    tour->cells = (keima_cells){cells, count};
    return true;
}

static bool answer(keima_solver *solver, struct tour_question question, const keima_tour **tour) {
    struct tour_verdict verdict = {0};
    uint32_t count = 0;
    keima_tour *found = pool_take(&solver->scratch, 1, sizeof *found);
    if (found == NULL || !decide(solver, question, &verdict, &count)) {
        return false;
    }
    *found = (keima_tour){.from = board_cell(&solver->position.board, question.start),
                          .reason = widest_reason(&solver->graph, &verdict)};
    *tour = found;
    if (verdict.order == NULL) {
        return true;
    }
    return list_cells(solver, verdict.order, count, found);
}

static bool stand(keima_solver *solver, const keima_cell *from, struct tour_question *question) {
    if (from == NULL || question->any_start) {
        return stand_on_first_free(solver, &question->start);
    }
    return solver_stand(solver, *from, &question->start);
}

keima_status keima_find_tour(keima_solver *solver, const keima_cell *from, unsigned flags,
                             const keima_tour **tour) {
    struct tour_question question = {.closed = (flags & KEIMA_TOUR_CLOSED) != 0,
                                     .any_start = (flags & KEIMA_TOUR_ANY_START) != 0};
    const bool valid =
        check_question(solver, flags) && stand(solver, from, &question) && check_piece(solver);
    solver_begin(solver); /* only now, since the start may be part of the previous answer */
    return solver_end(solver, valid && answer(solver, question, tour));
}
