/* The check of someone else's walk. It never lays out a grid, so it works on any board. */
#include "search/point_set.h"
#include "search/solver.h"

struct check {
    const struct graph *graph;
    bool is_tour;
    struct point_set visited; /* only for a tour */
    struct point last;        /* the latest cell that had no flaw */
    keima_verdict *verdict;
};

static bool is_flawed(const struct check *check) {
    return check->verdict->flaw != KEIMA_FLAW_NONE;
}

static void note(struct check *check, keima_flaw flaw, struct point point) {
    check->verdict->flaw = flaw;
    check->verdict->cell = board_cell(graph_board(check->graph), point);
}

/* What is wrong with any move to the point, whatever its shape. */
static keima_flaw landing_flaw(const struct check *check, struct point point) {
    const unsigned contents = graph_contents(check->graph, point);
    if (graph_is_prey(check->graph, check->last)) {
        return KEIMA_FLAW_AFTER_CAPTURE;
    }
    if ((contents & CELL_WALL) != 0) {
        return KEIMA_FLAW_BLOCKED;
    }
    const unsigned spared = check->is_tour ? CELL_OCCUPIED : side_contents(check->graph->side);
    if ((contents & spared) != 0) {
        return KEIMA_FLAW_OCCUPIED;
    }
    return (contents & CELL_AVOIDED) != 0 ? KEIMA_FLAW_AVOIDED : KEIMA_FLAW_NONE;
}

/* These return false if they could not finish. A flaw goes in the verdict. */
static bool check_move(struct check *check, struct point to) {
    bool is_move = false;
    note(check, landing_flaw(check, to), to);
    if (!graph_is_move(check->graph, check->last, to, &is_move)) {
        return false;
    }
    if (!is_flawed(check) && !is_move) {
        note(check, KEIMA_FLAW_NO_MOVE, to);
    }
    return true;
}

static bool visit(struct check *check, struct point point) {
    if (check->is_tour) {
        if (point_set_find(&check->visited, point) != POINT_ABSENT) {
            note(check, KEIMA_FLAW_REPEATED, point);
            return true;
        }
        if (!point_set_add(&check->visited, point, 0)) {
            return false;
        }
    }
    check->last = point;
    check->verdict->sound++;
    return work_spend(graph_work(check->graph), point_set_bill(&check->visited));
}

/* Stops at the first free cell that was not visited, which even the infinite board soon has. */
static bool check_coverage(struct check *check) {
    const struct graph *graph = check->graph;
    const struct board *board = graph_board(graph);
    const bool is_infinite = board->shape == KEIMA_INFINITE;
    for (struct point point = {0, 0}; is_infinite || point.x < board->width;
         point = is_infinite ? (struct point){0, point.y + 1} : board_next(board, point)) {
        if (graph_is_free(graph, point) && point_set_find(&check->visited, point) == POINT_ABSENT) {
            note(check, KEIMA_FLAW_LEFT_OUT, point);
            break;
        }
        if (!work_spend(graph_work(graph), graph->look_steps + point_set_bill(&check->visited))) {
            return false;
        }
    }
    return true;
}

/* The end is NOWHERE if it may be any cell. */
static bool check_walk(struct check *check, keima_cells cells, struct point end, bool is_closed) {
    const struct board *board = graph_board(check->graph);
    const struct point first = board_point(board, cells.at[0]);
    const bool spells_return = is_closed && cells.count > 1 &&
                               point_equal(board_point(board, cells.at[cells.count - 1]), first);
    bool going = visit(check, first);
    for (size_t i = 1; going && !is_flawed(check) && i < cells.count - spells_return; i++) {
        const struct point next = board_point(board, cells.at[i]);
        going = check_move(check, next) && (is_flawed(check) || visit(check, next));
    }
    /* Where the return is spelled out, both of the last two cells could be called the end. */
    const bool ends_rightly = point_is_nowhere(end) || point_equal(check->last, end) ||
                              (spells_return && point_equal(first, end));
    if (going && !is_flawed(check) && !ends_rightly) {
        note(check, KEIMA_FLAW_WRONG_END, check->last);
    }
    if (going && !is_flawed(check) && check->is_tour) {
        going = check_coverage(check);
    }
    if (going && !is_flawed(check) && is_closed) {
        going = check_move(check, first);
        check->verdict->sound += spells_return && !is_flawed(check);
    }
    return going;
}

static bool locate_all(keima_solver *solver, keima_cells cells) {
    for (size_t i = 0; i < cells.count; i++) {
        struct point point;
        if (!solver_locate(solver, cells.at[i], &point)) {
            return false;
        }
    }
    return true;
}

keima_status keima_verify_walk(keima_solver *solver, keima_cells cells, const keima_cell *from,
                               const keima_cell *to, unsigned flags, keima_verdict *verdict) {
    struct point start = NOWHERE;
    struct point end = NOWHERE;
    solver_begin(solver);
    if (cells.count == 0 || flags > (KEIMA_VERIFY_CLOSED | KEIMA_VERIFY_TOUR)) {
        return KEIMA_BAD_ARGUMENT;
    }
    if (!locate_all(solver, cells) || (from != NULL && !solver_locate(solver, *from, &start)) ||
        (to != NULL && !solver_locate(solver, *to, &end))) {
        return solver->work.failure;
    }
    const struct point first = board_point(&solver->position.board, cells.at[0]);
    const bool is_on_wall = (cell_map_at(&solver->position.cells, first) & CELL_WALL) != 0;
    if (!solver_put_mover(solver, is_on_wall ? NOWHERE : first)) {
        return solver->work.failure;
    }
    *verdict = (keima_verdict){.cell = cells.at[0]};
    if (from != NULL && !point_equal(start, first)) {
        verdict->flaw = KEIMA_FLAW_WRONG_START;
        return KEIMA_OK;
    }
    if (is_on_wall) {
        verdict->flaw = KEIMA_FLAW_BLOCKED;
        return KEIMA_OK;
    }
    struct check check = {.graph = &solver->graph,
                          .is_tour = (flags & KEIMA_VERIFY_TOUR) != 0,
                          .visited.pool = &solver->scratch,
                          .verdict = verdict};
    return solver_end(solver, check_walk(&check, cells, end, (flags & KEIMA_VERIFY_CLOSED) != 0));
}
