/* The check of someone else's walk or tour. It never lays out a grid, so it works on any board.
 *
 * Most moves are short, cannot be stopped on their way, and land on a free cell. A small table
 * of offsets accepts those at once, and any other move is put to the graph, which also finds its
 * flaw. A tour's visited cells are a flag for each cell of the board, unless the board is far
 * larger than the list: then they are a hash set. */
#include "search/point_set.h"
#include "search/solver.h"

enum {
    SHORT_REACH = 7, /* along either axis, of a move in the table */
    SHORT_SIDE = 16,
    MOST_FLAGS_PER_CELL = 32, /* of the list */
    STEPS_PER_CELL = 2
};

struct walk_check {
    const struct graph *graph;
    bool is_tour;
    bool *flags;              /* by x * height + y, for a tour of a small board; else null */
    struct point_set visited; /* for any other tour */
    struct point last;        /* the latest cell that had no flaw */
    keima_verdict *verdict;
};

static bool is_flawed(const struct walk_check *check) {
    return check->verdict->flaw != KEIMA_FLAW_NONE;
}

static void note(struct walk_check *check, keima_flaw flaw, struct point point) {
    check->verdict->flaw = flaw;
    check->verdict->cell = board_cell(graph_board(check->graph), point);
}

/* Notes what is wrong with the move from the last cell, if anything. Like the other checks, it
 * returns false only if it could not finish. */
static bool check_move(struct walk_check *check, struct point to) {
    const struct graph *graph = check->graph;
    const unsigned contents = graph_contents(graph, to);
    bool is_move = false;
    if (!graph_is_move(graph, check->last, to, &is_move)) {
        return false;
    }
    if (graph_is_prey(graph, check->last)) {
        note(check, KEIMA_FLAW_AFTER_CAPTURE, to);
    } else if ((contents & CELL_WALL) != 0) {
        note(check, KEIMA_FLAW_BLOCKED, to);
    } else if ((contents & (check->is_tour ? CELL_OCCUPIED : side_contents(graph->side))) != 0) {
        note(check, KEIMA_FLAW_OCCUPIED, to);
    } else if ((contents & CELL_AVOIDED) != 0) {
        note(check, KEIMA_FLAW_AVOIDED, to);
    } else if (!is_move) {
        note(check, KEIMA_FLAW_NO_MOVE, to);
    }
    return true;
}

static bool was_visited(struct walk_check *check, struct point point) {
    if (check->flags != NULL) {
        return check->flags[point.x * graph_board(check->graph)->height + point.y];
    }
    return point_set_find(&check->visited, point) != POINT_ABSENT;
}

/* Follows so many cells, up to the first flaw. */
static bool check_moves(struct walk_check *check, const keima_cell *cells, size_t count) {
    const struct graph *graph = check->graph;
    const struct board board = *graph_board(graph);
    bool is_short_move[SHORT_SIDE][SHORT_SIDE] = {0};
    for (int i = 0; i < graph->moves->count; i++) {
        const struct rule *rule = &graph->moves->at[i];
        if (!rule->lame && point_length(rule->vector) <= SHORT_REACH) {
            is_short_move[rule->vector.x + SHORT_REACH][rule->vector.y + SHORT_REACH] = true;
        }
    }
    const bool is_empty = graph_only_has(graph, FEATURE_RIDES | FEATURE_LAME | FEATURE_ONE_WAY |
                                                    FEATURE_HEXAGONS | FEATURE_NO_EDGE);
    bool *const flags = check->flags;
    bool was_free = true;
    struct point last = {0, 0};
    size_t sound = 0;
    for (; sound < count; sound++) {
        const struct point next = board_point(&board, cells[sound]);
        const uint64_t x = (uint64_t)(next.x - last.x + SHORT_REACH);
        const uint64_t y = (uint64_t)(next.y - last.y + SHORT_REACH);
        const bool is_free = is_empty || graph_is_free(graph, next);
        if (!(was_free && is_free && (x | y) < SHORT_SIDE && is_short_move[x][y]) && sound > 0) {
            check->last = last;
            if (!check_move(check, next)) {
                return false;
            }
            if (is_flawed(check)) {
                break;
            }
        }
        if (flags != NULL ? flags[next.x * board.height + next.y]
                          : check->is_tour && was_visited(check, next)) {
            note(check, KEIMA_FLAW_REPEATED, next);
            break;
        }
        if (flags != NULL) {
            flags[next.x * board.height + next.y] = true;
        } else if (check->is_tour &&
                   (!point_set_add(&check->visited, next, 0) ||
                    !work_spend(graph_work(graph), point_set_bill(&check->visited)))) {
            return false;
        }
        last = next;
        was_free = is_free;
    }
    check->last = last;
    check->verdict->sound = sound;
    return work_spend(graph_work(graph), (uint64_t)graph->moves->count + sound * graph->look_steps);
}

/* Stops at the first free cell that was not visited, which even the infinite board soon has. */
static bool check_coverage(struct walk_check *check) {
    const struct graph *graph = check->graph;
    const struct board *board = graph_board(graph);
    const bool is_infinite = board->shape == KEIMA_INFINITE;
    for (struct point point = {0, 0}; is_infinite || point.x < board->width;
         point = is_infinite ? (struct point){0, point.y + 1} : board_next(board, point)) {
        if (graph_is_free(graph, point) && !was_visited(check, point)) {
            note(check, KEIMA_FLAW_LEFT_OUT, point);
            break;
        }
        if (!work_spend(graph_work(graph), graph->look_steps + point_set_bill(&check->visited))) {
            return false;
        }
    }
    return true;
}

/* Finds the first flaw of a walk whose start has none. The end is NOWHERE if it may be any cell. */
static bool check_walk(struct walk_check *check, keima_cells cells, struct point end,
                       bool is_closed) {
    const struct board *board = graph_board(check->graph);
    const struct point first = board_point(board, cells.at[0]);
    const bool spells_return = is_closed && cells.count > 1 &&
                               point_equal(board_point(board, cells.at[cells.count - 1]), first);
    bool going = check_moves(check, cells.at, cells.count - spells_return);
    /* Where the return is spelled out, both of the last two cells could be called the end. */
    const bool ends_rightly = point_is_nowhere(end) || point_equal(check->last, end) ||
                              (spells_return && point_equal(first, end));
    if (going && !is_flawed(check) && !ends_rightly) {
        note(check, KEIMA_FLAW_WRONG_END, check->last);
    }
    if (going && !is_flawed(check) && check->is_tour &&
        check->verdict->sound < board_cell_count(board)) {
        going = check_coverage(check);
    }
    if (going && !is_flawed(check) && is_closed && check->is_tour && check->verdict->sound < 3) {
        note(check, KEIMA_FLAW_TOO_SHORT, check->last);
    }
    if (going && !is_flawed(check) && is_closed) {
        going = check_move(check, first);
        check->verdict->sound += spells_return && !is_flawed(check);
    }
    return going;
}

/* Fails with KEIMA_OFF_BOARD. The board is a copy so that it can stay in registers. */
static bool check_on_board(struct board board, keima_cells cells, struct work *work) {
    for (size_t i = 0; i < cells.count; i++) {
        if (!board_has_cell(&board, cells.at[i])) {
            return work_fail_at(work, KEIMA_OFF_BOARD, cells.at[i]);
        }
    }
    return work_spend(work, cells.count * STEPS_PER_CELL);
}

keima_status keima_verify_walk(keima_solver *solver, keima_cells cells, const keima_cell *from,
                               const keima_cell *to, unsigned flags, keima_verdict *verdict) {
    struct point start = NOWHERE;
    struct point end = NOWHERE;
    if (cells.count == 0 || flags > (KEIMA_VERIFY_CLOSED | KEIMA_VERIFY_TOUR)) {
        return KEIMA_BAD_ARGUMENT;
    }
    const struct board *board = &solver->position.board;
    if (!check_on_board(*board, cells, &solver->work) ||
        (from != NULL && !solver_locate(solver, *from, &start)) ||
        (to != NULL && !solver_locate(solver, *to, &end))) {
        return solver->work.failure;
    }
    const struct point first = board_point(board, cells.at[0]);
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
    struct pool pool = {.work = &solver->work}; /* the cells may be the previous answer */
    struct walk_check check = {.graph = &solver->graph,
                               .is_tour = (flags & KEIMA_VERIFY_TOUR) != 0,
                               .visited.pool = &pool,
                               .verdict = verdict};
    if (check.is_tour && board_cell_count(board) / MOST_FLAGS_PER_CELL <= cells.count) {
        check.flags =
            pool_take_zeroed(&pool, (size_t)(board->width * board->height), sizeof *check.flags);
        if (check.flags == NULL) {
            return solver->work.failure;
        }
    }
    const bool checked = check_walk(&check, cells, end, (flags & KEIMA_VERIFY_CLOSED) != 0);
    pool_clear(&pool);
    return solver_end(solver, checked);
}
