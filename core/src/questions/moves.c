/* Questions about a single move. They never lay out a grid, so they work on any board. */
#include "search/solver.h"

/* The cells that one vector reaches, in cell order. */
struct ray {
    struct point next, stride;
    int64_t length;
};

/* How many cells along the vector the piece can land on. */
static int64_t ray_length(const struct position *position, struct point from, struct point vector) {
    int64_t length = position->piece.slides
                         ? board_room(&position->board, from, vector)
                         : board_has_point(&position->board, point_plus(from, vector));
    for (size_t i = 0; i < position->blocked_count; i++) {
        struct point obstacle = board_point(&position->board, position->blocked[i]);
        int64_t repeats = piece_repeats(&position->piece, vector, point_minus(obstacle, from));
        if (repeats > 0) {
            length = lesser(length, repeats - 1);
        }
    }
    return length;
}

static struct ray ray_in_order(struct point from, struct point vector, int64_t length) {
    if (point_before(vector, (struct point){0, 0})) {
        return (struct ray){point_plus(from, point_times(vector, length)), point_times(vector, -1),
                            length};
    }
    return (struct ray){point_plus(from, vector), vector, length};
}

/* Some ray must have a cell left. */
static struct point take_least(struct ray *rays, int count) {
    struct ray *least = rays;
    for (int i = 1; i < count; i++) {
        if (rays[i].length > 0 && (least->length == 0 || point_before(rays[i].next, least->next))) {
            least = &rays[i];
        }
    }
    struct point taken = least->next;
    least->next = point_plus(taken, least->stride);
    least->length--;
    return taken;
}

static bool list_moves(keima_solver *solver, struct point from, keima_cells *moves) {
    const struct position *position = &solver->position;
    const int ray_count = position->piece.vector_count;
    struct ray rays[MAX_VECTORS] = {0};
    uint64_t total = 0;
    for (int i = 0; i < ray_count; i++) {
        struct point vector = position->piece.vectors[i];
        int64_t length = lesser(ray_length(position, from, vector), KEIMA_MAX_LISTED_CELLS + 1);
        rays[i] = ray_in_order(from, vector, length);
        total += (uint64_t)length;
    }
    keima_cell *cells = solver_list(solver, total);
    if (cells == NULL ||
        !work_spend(&solver->work, (total + position->blocked_count + 1) * (uint64_t)ray_count)) {
        return false;
    }
    for (uint64_t i = 0; i < total; i++) {
        cells[i] = board_cell(&position->board, take_least(rays, ray_count));
    }
    *moves = (keima_cells){cells, (size_t)total};
    return true;
}

keima_status keima_find_moves(keima_solver *solver, keima_cell from, keima_cells *moves) {
    struct point start;
    solver_begin(solver);
    return solver_end(solver,
                      solver_stand(solver, from, &start) && list_moves(solver, start, moves));
}

keima_status keima_is_move(keima_solver *solver, keima_cell from, keima_cell to, bool *is_move) {
    const struct position *position = &solver->position;
    struct point start;
    struct point end;
    solver_begin(solver);
    if (!solver_stand(solver, from, &start) || !solver_locate(solver, to, &end) ||
        !work_spend(&solver->work, position->blocked_count)) {
        return solver->work.failure;
    }
    const struct point offset = point_minus(end, start);
    const struct point *vector = piece_direction(&position->piece, offset);
    *is_move = vector != NULL && piece_repeats(&position->piece, *vector, offset) <=
                                     ray_length(position, start, *vector);
    return KEIMA_OK;
}

static bool list_between(keima_solver *solver, struct point from, struct point to, bool *aligned,
                         keima_cells *between) {
    const struct board *board = &solver->position.board;
    const struct point offset = point_minus(to, from);
    struct piece queen;
    piece_from(KEIMA_QUEEN, (const int64_t[2]){0, 0}, board->shape, &queen);
    const struct point *vector = piece_direction(&queen, offset);
    int64_t count = vector == NULL ? 0 : piece_repeats(&queen, *vector, offset) - 1;
    keima_cell *cells = solver_list(solver, (uint64_t)count);
    if (cells == NULL) {
        return false;
    }
    for (int64_t i = 0; i < count; i++) {
        cells[i] = board_cell(board, point_plus(from, point_times(*vector, i + 1)));
    }
    *aligned = vector != NULL;
    *between = (keima_cells){cells, (size_t)count};
    return true;
}

keima_status keima_find_between(keima_solver *solver, keima_cell from, keima_cell to, bool *aligned,
                                keima_cells *between) {
    struct point start;
    struct point end;
    solver_begin(solver);
    return solver_end(solver, solver_locate(solver, from, &start) &&
                                  solver_locate(solver, to, &end) &&
                                  list_between(solver, start, end, aligned, between));
}
