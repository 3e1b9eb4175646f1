/* One tour: checks the question, chooses the method, and lists the cells.
 *
 * A knight on an empty rectangle is decided by theorems and built from blocks. Anything else is
 * searched, and if the search gives up, a sweep may still prove that there is no tour. A tour
 * with only its end given is found from there and walked backward. */
#include "search/solver.h"
#include "tour/network.h"

#include <string.h>

enum {
    SWEEP_EFFORT = TOUR_FULL_EFFORT / 10,
    MOST_SWEPT_CELLS = 1 << 16, /* the effort would not cover more */
    STEPS_PER_CELL_LISTED = 2
};

bool tour_check_question(keima_solver *solver, unsigned flags, unsigned allowed) {
    if ((flags & ~allowed) != 0) {
        return work_fail(&solver->work, KEIMA_BAD_ARGUMENT);
    }
    if (board_cell_count(&solver->position.board) > KEIMA_MAX_LISTED_CELLS) {
        return work_fail(&solver->work, KEIMA_LIST_LIMIT);
    }
    return true;
}

/* Puts the mover on the first free cell; fails with KEIMA_BLOCKED_START if there is none. */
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

/* For a question on which the search gave up. There is probably no tour, and on a narrow board a
 * sweep can prove that. Otherwise this fails too. */
static bool refute_by_sweep(const struct grid *grid, struct tour_question question,
                            struct pool *pool, struct tour_verdict *verdict) {
    struct tour_ends ends = {TOUR_NO_CELL, TOUR_NO_CELL, question.closed};
    if (!question.closed && !question.any_start) {
        ends.first = tour_index(grid, question.start);
        ends.last = tour_index(grid, question.end);
    }
    struct move_table table;
    bool exists;
    if (!move_table_build(&table, grid, pool) ||
        !tour_exists_by_sweep(&table, ends, SWEEP_EFFORT, pool, &exists)) {
        return pool->work->failure == KEIMA_MOVE_LIMIT && work_fail(pool->work, KEIMA_UNDECIDED);
    }
    if (exists) {
        return work_fail(pool->work, KEIMA_UNDECIDED);
    }
    if (question.closed) {
        *verdict = TOUR_NONE_CLOSED(TOUR_EXHAUSTED);
    } else {
        *verdict =
            question.any_start ? TOUR_NONE(TOUR_EXHAUSTED) : TOUR_NONE_FROM_START(TOUR_EXHAUSTED);
    }
    return true;
}

/* Gives the verdict, and the number of cells in a tour. */
static bool decide(keima_solver *solver, struct tour_question question,
                   struct tour_verdict *verdict, uint32_t *count) {
    if (question.closed && graph_is_avoided(&solver->graph, question.start)) {
        verdict->reason =
            TOUR_NOT_HERE("closed tour", "it is avoided, so the piece cannot return.");
        return true;
    }
    *verdict = tour_refute_by_theorem(&solver->graph, question);
    if (verdict->reason != NULL) {
        return true;
    }
    if (tour_is_on_rectangle(&solver->graph) && point_is_nowhere(question.end)) {
        const struct point size = {solver->position.board.width, solver->position.board.height};
        *count = (uint32_t)(size.x * size.y);
        return tour_rectangle(size, question.start, question.closed, &solver->scratch, verdict);
    }
    const struct grid *grid = solver_grid(solver);
    if (grid == NULL) {
        return false;
    }
    *count = grid->open_count;
    if (tour_decide(grid, question, &solver->scratch, verdict)) {
        return true;
    }
    return solver->work.failure == KEIMA_UNDECIDED && grid->open_count <= MOST_SWEPT_CELLS &&
           refute_by_sweep(grid, question, &solver->scratch, verdict);
}

/* Makes an order of so many indexes, or its reverse, the answer. */
static bool list_cells(keima_solver *solver, const uint32_t *order, uint32_t count, bool backward,
                       keima_tour *tour) {
    const struct board *board = &solver->position.board;
    const uint32_t height = (uint32_t)board->height;
    keima_cell *cells = cells_take(&solver->scratch, count);
    if (cells == NULL || !work_spend(&solver->work, (uint64_t)count * STEPS_PER_CELL_LISTED)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t cell = order[backward ? count - 1 - i : i];
        cells[i] = board_cell(board, (struct point){cell / height, cell % height});
    }
    const struct point start = board_point(board, cells[0]);
    const struct point way_back = point_minus(start, board_point(board, cells[count - 1]));
    tour->from = cells[0];
    tour->closed = count >= 3 && rules_covering(solver->graph.moves, way_back) != NULL &&
                   !graph_is_avoided(&solver->graph, start);
    tour->cells = (keima_cells){cells, count};
    return true;
}

#define NONE_TO_END "No tour ends on this cell, since none can start there: "
#define NONE_BETWEEN "No tour has these two ends: "
#define NONE_CLOSED_BETWEEN "No closed tour has these two ends: "

/* Why the ends themselves leave no tour; else null. */
static const char *refute_ends(const struct grid *grid, struct tour_question question) {
    const struct graph *graph = grid->graph;
    if (!grid->open[grid_index(grid, question.end)]) {
        return "No tour ends on this cell: it is blocked, avoided or taken, and a tour visits only "
               "free cells.";
    }
    if (question.any_start) {
        return NULL;
    }
    if (point_equal(question.start, question.end) && grid->open_count > 1) {
        return NONE_BETWEEN
            "a tour visits its start only once. A closed tour ends one move from it.";
    }
    if (!question.closed) {
        return NULL;
    }
    if (grid->open_count < 3) {
        return NONE_CLOSED_BETWEEN "one needs at least three cells.";
    }
    if (graph_is_avoided(graph, question.start)) {
        return NONE_CLOSED_BETWEEN "the start is avoided, so the piece cannot return.";
    }
    if (rules_covering(graph->moves, point_minus(question.start, question.end)) == NULL) {
        return NONE_CLOSED_BETWEEN "they are not one move apart.";
    }
    return NULL;
}

/* Gives the answer its tour or its reason. Its `from` is already set. */
static bool find(keima_solver *solver, struct tour_question question, keima_tour *tour) {
    const bool has_end = !point_is_nowhere(question.end);
    bool backward = false;
    if (has_end) {
        const struct grid *grid = solver_grid(solver);
        if (grid == NULL) {
            return false;
        }
        tour->reason = refute_ends(grid, question);
        if (tour->reason != NULL) {
            return true;
        }
        backward = question.any_start || grid->open_count == 1;
        if (backward) {
            question.start = question.end;
            question.end = NOWHERE;
            question.any_start = false;
        } else { /* refute_ends() has checked the closing move */
            question.closed = false;
        }
    }
    struct tour_verdict verdict = {0};
    uint32_t count = 0;
    if (!decide(solver, question, &verdict, &count)) {
        return false;
    }
    if (verdict.order != NULL) {
        return list_cells(solver, verdict.order, count, backward, tour);
    }
    /* A start that held a piece or was avoided is no part of the tours from other starts. */
    const bool rules_out_board =
        verdict.board_reason != NULL && point_is_nowhere(solver->graph.vacated);
    if (rules_out_board || !has_end) {
        tour->reason = rules_out_board ? verdict.board_reason : verdict.reason;
        return true;
    }
    const char *opening = backward ? NONE_TO_END : NONE_BETWEEN;
    const size_t sizes[2] = {strlen(opening), strlen(verdict.why) + 1};
    char *text = pool_take(&solver->scratch, sizes[0] + sizes[1], 1);
    if (text != NULL) {
        tour->reason = memcpy(text, opening, sizes[0]);
        memcpy(text + sizes[0], verdict.why, sizes[1]);
    }
    return text != NULL;
}

keima_status keima_find_tour(keima_solver *solver, const keima_cell *from, const keima_cell *to,
                             unsigned flags, const keima_tour **tour) {
    struct tour_question question = {
        .end = NOWHERE,
        .closed = (flags & KEIMA_TOUR_CLOSED) != 0,
        .any_start = from == NULL && (to != NULL || (flags & KEIMA_TOUR_ANY_START) != 0),
        .effort = TOUR_FULL_EFFORT};
    const bool valid =
        tour_check_question(solver, flags, KEIMA_TOUR_CLOSED | KEIMA_TOUR_ANY_START) &&
        (from == NULL ? stand_on_first_free(solver, &question.start)
                      : solver_stand(solver, *from, &question.start)) &&
        (tour_suits(&solver->graph) || work_fail(&solver->work, KEIMA_UNSUITED_PIECE)) &&
        (to == NULL || solver_locate(solver, *to, &question.end));
    solver_begin(solver); /* only now, since a cell may be part of the previous answer */
    keima_tour *found = valid ? pool_take(&solver->scratch, 1, sizeof *found) : NULL;
    if (found == NULL) {
        return solver->work.failure;
    }
    *found = (keima_tour){.from = board_cell(&solver->position.board, question.start)};
    *tour = found;
    bool going = find(solver, question, found);
    /* The first free cell is only preferred. A closed tour would pass through it. */
    const bool may_start_elsewhere = from == NULL && !question.any_start && !question.closed;
    if (may_start_elsewhere &&
        (going ? found->reason != NULL : solver->work.failure == KEIMA_UNDECIDED)) {
        question.any_start = true;
        found->reason = NULL;
        going = find(solver, question, found);
    }
    return solver_end(solver, going);
}
