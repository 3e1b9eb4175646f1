/* The empty cells that are attacked, and those that are safe: as lists, or only as counts, which
 * need no pass over the board and so work on one of any size. */
#include "attacks/sight.h"
#include "support/bignum.h"

/* Sorts every empty cell into one of the two lists. */
static bool list_attacked(keima_solver *solver, const struct graph *graph,
                          const struct cell_map *attacks, keima_attacked *answer) {
    const struct board *board = graph_board(graph);
    struct cell_list attacked = {0};
    struct cell_list safe = {0};
    bool going = work_spend(&solver->work, board_cell_count(board) * (1 + graph->look_steps));
    for (struct point at = {0, 0}; going && at.x < board->width; at = board_next(board, at)) {
        if (graph_is_clear(graph, at)) {
            going = solver_append(solver, cell_map_at(attacks, at) != 0 ? &attacked : &safe, at);
        }
    }
    answer->attacked = (keima_cells){attacked.at, attacked.count};
    answer->safe = (keima_cells){safe.at, safe.count};
    return going;
}

static bool list_attacked_in_tile(keima_solver *solver, keima_side by, keima_attacked *answer) {
    struct tile_sight tile;
    if (!sight_of_tile(&solver->position, &tile)) {
        return false;
    }
    const uint64_t attacks =
        (by != KEIMA_BLACK ? tile.attacks[0] : 0) | (by != KEIMA_WHITE ? tile.attacks[1] : 0);
    return sight_list_bits(solver, tile.empty & attacks, &answer->attacked) &&
           sight_list_bits(solver, tile.empty & ~attacks, &answer->safe);
}

/* Two limbs hold the product of any two sides. */
static const char *decimal(wide count, struct pool *pool) {
    const uint64_t limbs[] = {(uint64_t)(count % LIMB_BASE), (uint64_t)(count / LIMB_BASE)};
    return count_text(count_form_of(0), limbs, pool);
}

/* The safe cells are all cells less the attacked and the solid ones. */
static bool count_attacked(keima_solver *solver, const struct graph *graph,
                           const struct cell_map *attacks, keima_attacked *answer) {
    const struct board *board = graph_board(graph);
    const struct cell_map *cells = &solver->position.cells;
    struct cell_entry entry;
    wide attacked = 0;
    for (size_t cursor = 0; cell_map_next(attacks, CELL_AVOIDED, &cursor, &entry);) {
        attacked += graph_is_clear(graph, entry.point);
    }
    wide safe = board->is_hex ? board_cell_count(board) : (wide)board->width * board->height;
    for (size_t cursor = 0; cell_map_next(cells, CELL_SOLID, &cursor, &entry);) {
        safe--;
    }
    if (!work_spend(&solver->work, cell_map_pass_steps(attacks) + cell_map_pass_steps(cells) +
                                       attacks->count * graph->look_steps)) {
        return false;
    }
    answer->attacked_count = decimal(attacked, &solver->scratch);
    if (answer->attacked_count == NULL || board->shape == KEIMA_INFINITE) {
        return answer->attacked_count != NULL;
    }
    answer->safe_count = decimal(safe - attacked, &solver->scratch);
    return answer->safe_count != NULL;
}

keima_status keima_find_attacked(keima_solver *solver, keima_side by, unsigned flags,
                                 const keima_attacked **attacked) {
    const struct graph graph = graph_of(&solver->position);
    struct cell_map attacks;
    solver_begin(solver);
    if ((unsigned)by > KEIMA_BLACK || flags > KEIMA_ATTACKED_COUNTS) {
        return KEIMA_BAD_ARGUMENT;
    }
    if (flags == 0 && board_cell_count(graph_board(&graph)) > KEIMA_MAX_LISTED_CELLS) {
        return KEIMA_LIST_LIMIT;
    }
    keima_attacked *answer = pool_take_zeroed(&solver->scratch, 1, sizeof *answer);
    *attacked = answer;
    if (answer != NULL && flags == 0 && sight_fits_tile(&solver->position)) {
        return solver_end(solver, list_attacked_in_tile(solver, by, answer));
    }
    if (answer == NULL || !attacks_map(&graph, by, &attacks, &solver->scratch)) {
        /* The position's limit speaks of `safe`, which plays no part here. */
        const keima_status failure = solver->work.failure;
        return failure == KEIMA_POSITION_LIMIT ? KEIMA_SEARCH_LIMIT : failure;
    }
    return solver_end(solver, flags == 0 ? list_attacked(solver, &graph, &attacks, answer)
                                         : count_attacked(solver, &graph, &attacks, answer));
}
