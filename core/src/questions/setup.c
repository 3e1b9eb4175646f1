/* What stands on the board, read back: cell by cell, as lists, or as a FEN. */
#include "model/fen.h"
#include "search/solver.h"

keima_contents keima_inspect(const keima_solver *solver, keima_cell cell) {
    const struct board *board = &solver->position.board;
    if (!board_has_cell(board, cell)) {
        return (keima_contents){0};
    }
    const unsigned placed = graph_placed(&solver->graph, board_point(board, cell));
    keima_contents contents = {.blocked = (placed & CELL_WALL) != 0,
                               .avoided = (placed & CELL_AVOIDED) != 0,
                               .occupied = (placed & CELL_OCCUPIED) != 0};
    if (contents.occupied) {
        contents.piece = position_piece_name(&solver->position, placed);
        contents.side = contents_side(placed);
    }
    return contents;
}

/* The cells of a map that have any of the wanted bits. */
static bool list_cells(keima_solver *solver, unsigned wanted, keima_cells *cells) {
    const struct cell_map *map = &solver->position.cells;
    struct list_writer list = list_writer_for(cells);
    struct cell_entry entry;
    bool going = work_spend(&solver->work, cell_map_pass_steps(map));
    for (size_t cursor = 0; going && cell_map_next(map, wanted, &cursor, &entry);) {
        going = solver_append(solver, &list, entry.point);
    }
    return going;
}

keima_status keima_find_setup(keima_solver *solver, const keima_setup **setup) {
    keima_cells cells;
    solver_begin(solver);
    keima_setup *found = pool_take(&solver->scratch, 1, sizeof *found);
    *setup = found;
    if (found == NULL || !list_cells(solver, CELL_OCCUPIED, &cells)) {
        return solver->work.failure;
    }
    keima_occupant *list = pool_take(&solver->scratch, cells.count, sizeof *list);
    for (size_t i = 0; list != NULL && i < cells.count; i++) {
        const keima_contents contents = keima_inspect(solver, cells.at[i]);
        list[i] = (keima_occupant){cells.at[i], contents.piece, contents.side};
    }
    found->occupants = (keima_occupants){list, cells.count};
    return solver_end(
        solver, list != NULL && work_spend(&solver->work, cells.count * solver->graph.look_steps) &&
                    list_cells(solver, CELL_WALL, &found->blocked) &&
                    list_cells(solver, CELL_AVOIDED, &found->avoid));
}

keima_status keima_find_fen(keima_solver *solver, const char **fen) {
    const struct position *position = &solver->position;
    const struct board *board = &position->board;
    const uint64_t cells = board_cell_count(board);
    solver_begin(solver);
    *fen = NULL;
    if ((board->shape != KEIMA_RECTANGLE && !board_is_glinski(board)) ||
        cells > KEIMA_MAX_FEN_CELLS) {
        return KEIMA_OK;
    }
    char *text = pool_take(&solver->scratch, cells + (uint64_t)board->height, 1);
    if (text == NULL ||
        !work_spend(&solver->work, cells * (1 + cell_map_look_steps(&position->cells)))) {
        return solver->work.failure;
    }
    *fen_write(board, &position->cells, position_letters(position), text) = '\0';
    *fen = text;
    return KEIMA_OK;
}
