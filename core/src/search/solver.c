#include "search/solver.h"

#include <stdlib.h>
#include <string.h>

enum {
    STEPS_PER_QUESTION = 8,
    STEPS_PER_PLACING = 60
};

static void *reallocate_with_libc(void *user, void *block, size_t old_size, size_t new_size) {
    (void)user;
    (void)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

/* The sizes that release 0.1 gave the structs that callers pass in. */
#define FIRST_OPTIONS_SIZE (offsetof(keima_options, user) + sizeof(void *))
#define FIRST_POSITION_SIZE (offsetof(keima_position, blocked) + sizeof(keima_cells))

/* Copies a struct that begins with its size over a zeroed one that may have grown since. */
static bool read_sized(void *current, size_t current_size, const size_t *given, size_t first_size) {
    if (*given < first_size || *given > current_size) {
        return false;
    }
    memcpy(current, given, *given);
    return true;
}

static bool read_position(const keima_position *given, struct position *position) {
    position->blocked = given->blocked.at;
    position->blocked_count = given->blocked.count;
    return (given->blocked.at != NULL || given->blocked.count == 0) &&
           board_from(given->board, &position->board) &&
           piece_from(given->piece, given->leap, given->board.shape, &position->piece);
}

keima_status keima_solver_new(const keima_options *options, keima_solver **solver) {
    *solver = NULL;
    keima_options chosen = {0};
    if (options != NULL &&
        !read_sized(&chosen, sizeof chosen, &options->size, FIRST_OPTIONS_SIZE)) {
        return KEIMA_BAD_ARGUMENT;
    }
    if (chosen.reallocate == NULL) {
        chosen.reallocate = reallocate_with_libc;
    }
    keima_solver *made = chosen.reallocate(chosen.user, NULL, 0, sizeof *made);
    if (made == NULL) {
        return KEIMA_NO_MEMORY;
    }
    *made = (keima_solver){
        .work = work_start(chosen), .kept.work = &made->work, .scratch.work = &made->work};
    read_position(&(keima_position){.board = {KEIMA_RECTANGLE, 8, 8}}, &made->position);
    *solver = made;
    return KEIMA_OK;
}

void keima_solver_free(keima_solver *solver) {
    if (solver == NULL) {
        return;
    }
    pool_clear(&solver->kept);
    pool_clear(&solver->scratch);
    solver->work.options.reallocate(solver->work.options.user, solver, sizeof *solver, 0);
}

keima_status keima_spend(keima_solver *solver, uint64_t steps) {
    return solver_end(solver, work_spend(&solver->work, steps));
}

static bool same_position(const struct position *a, const struct position *b) {
    return a->board.shape == b->board.shape && a->board.width == b->board.width &&
           a->board.height == b->board.height && a->piece.kind == b->piece.kind &&
           point_equal(a->piece.leap, b->piece.leap) && a->blocked_count == b->blocked_count &&
           (a->blocked_count == 0 ||
            memcmp(a->blocked, b->blocked, a->blocked_count * sizeof *a->blocked) == 0);
}

/* Copies the blocked cells into the pool, and points the position at the copy. */
static bool adopt_blocked(struct position *position, struct pool *pool) {
    if (position->blocked_count == 0) {
        return true;
    }
    for (size_t i = 0; i < position->blocked_count; i++) {
        if (!board_has_cell(&position->board, position->blocked[i])) {
            return work_fail(pool->work, KEIMA_OFF_BOARD);
        }
    }
    keima_cell *copy = pool_take(pool, position->blocked_count, sizeof *copy);
    if (copy == NULL) {
        return false;
    }
    position->blocked = memcpy(copy, position->blocked, position->blocked_count * sizeof *copy);
    return true;
}

keima_status keima_place(keima_solver *solver, const keima_position *position) {
    struct position wanted;
    keima_position given = {0};
    if (!read_sized(&given, sizeof given, &position->size, FIRST_POSITION_SIZE) ||
        !read_position(&given, &wanted)) {
        return KEIMA_BAD_ARGUMENT;
    }
    if (!work_spend(&solver->work, STEPS_PER_PLACING + wanted.blocked_count)) {
        return solver->work.failure;
    }
    if (same_position(&solver->position, &wanted)) {
        return KEIMA_OK;
    }
    struct pool kept = {.work = &solver->work};
    if (!adopt_blocked(&wanted, &kept)) {
        return solver->work.failure;
    }
    pool_clear(&solver->kept);
    solver->kept = kept;
    solver->position = wanted;
    solver->grid.open = NULL;
    solver->flood.marks = NULL;
    solver->table = (struct table){0};
    return KEIMA_OK;
}

void solver_begin(keima_solver *solver) {
    pool_clear(&solver->scratch);
}

bool solver_locate(keima_solver *solver, keima_cell cell, struct point *point) {
    if (!board_has_cell(&solver->position.board, cell)) {
        return work_fail(&solver->work, KEIMA_OFF_BOARD);
    }
    *point = board_point(&solver->position.board, cell);
    return work_spend(&solver->work, STEPS_PER_QUESTION);
}

bool solver_stand(keima_solver *solver, keima_cell cell, struct point *point) {
    if (!solver_locate(solver, cell, point)) {
        return false;
    }
    if (solver->grid.open != NULL) {
        return solver->grid.open[grid_index(&solver->grid, *point)] ||
               work_fail(&solver->work, KEIMA_BLOCKED_START);
    }
    const struct position *position = &solver->position;
    for (size_t i = 0; i < position->blocked_count; i++) {
        if (position->blocked[i].file == cell.file && position->blocked[i].rank == cell.rank) {
            return work_fail(&solver->work, KEIMA_BLOCKED_START);
        }
    }
    return work_spend(&solver->work, position->blocked_count / 2);
}

keima_cell *solver_list(keima_solver *solver, uint64_t count) {
    if (count > KEIMA_MAX_LISTED_CELLS) {
        work_fail(&solver->work, KEIMA_LIST_LIMIT);
        return NULL;
    }
    return pool_take(&solver->scratch, (size_t)count, sizeof(keima_cell));
}

const struct grid *solver_grid(keima_solver *solver) {
    bool built =
        solver->grid.open != NULL || grid_build(&solver->grid, &solver->position, &solver->kept);
    return built ? &solver->grid : NULL;
}

struct flood *solver_flood(keima_solver *solver) {
    bool built =
        solver->flood.marks != NULL ||
        (solver_grid(solver) != NULL && flood_build(&solver->flood, &solver->grid, &solver->kept));
    return built ? &solver->flood : NULL;
}
