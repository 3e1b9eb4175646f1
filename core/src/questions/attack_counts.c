/* How many empty cells are attacked, and how many are safe, on boards too large to list. */
#include "search/attacks.h"
#include "search/solver.h"
#include "support/bignum.h"

static bool count_attacked(keima_solver *solver, keima_side by, uint64_t *count) {
    const struct graph graph = graph_of(&solver->position);
    struct cell_map attacks;
    struct cell_entry entry;
    if (!attacks_map(&graph, by, &attacks, &solver->scratch)) {
        /* That limit's status speaks of `safe`, which plays no part here. */
        if (solver->work.failure == KEIMA_POSITION_LIMIT) {
            work_fail(&solver->work, KEIMA_SEARCH_LIMIT);
        }
        return false;
    }
    for (size_t cursor = 0; cell_map_next(&attacks, CELL_AVOIDED, &cursor, &entry);) {
        *count += graph_is_clear(&graph, entry.point);
    }
    return work_spend(&solver->work,
                      cell_map_pass_steps(&attacks) + attacks.count * graph.look_steps);
}

/* All cells less the attacked and the solid ones. Two limbs hold the product of any two sides. */
static const char *count_safe(keima_solver *solver, uint64_t attacked) {
    const struct board *board = &solver->position.board;
    const struct cell_map *cells = &solver->position.cells;
    wide safe = board->is_hex ? board_cell_count(board) : (wide)board->width * board->height;
    struct cell_entry entry;
    for (size_t cursor = 0; cell_map_next(cells, CELL_SOLID, &cursor, &entry);) {
        safe--;
    }
    if (!work_spend(&solver->work, cell_map_pass_steps(cells))) {
        return NULL;
    }
    safe -= attacked;
    const uint64_t limbs[] = {(uint64_t)(safe % LIMB_BASE), (uint64_t)(safe / LIMB_BASE)};
    return count_text(count_form_of(0), limbs, &solver->scratch);
}

keima_status keima_count_attacked(keima_solver *solver, keima_side by, const char **attacked,
                                  const char **safe) {
    uint64_t limbs[] = {0, 0};
    solver_begin(solver);
    if ((unsigned)by > KEIMA_BLACK) {
        return KEIMA_BAD_ARGUMENT;
    }
    if (!count_attacked(solver, by, limbs)) {
        return solver->work.failure;
    }
    *attacked = count_text(count_form_of(0), limbs, &solver->scratch);
    *safe = NULL;
    if (*attacked == NULL || solver->position.board.shape == KEIMA_INFINITE) {
        return solver_end(solver, *attacked != NULL);
    }
    *safe = count_safe(solver, limbs[0]);
    return solver_end(solver, *safe != NULL);
}
