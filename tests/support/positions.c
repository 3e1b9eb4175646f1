#include "support/positions.h"

#include "support/plain.h"
#include "support/random.h"

static keima_position on_board(keima_piece piece, keima_board board) {
    return (keima_position){.size = sizeof(keima_position), .board = board, .piece = piece};
}

keima_position on_rectangle(keima_piece piece, int64_t width, int64_t height) {
    return on_board(piece, (keima_board){KEIMA_RECTANGLE, width, height});
}

keima_position on_hexagon(keima_piece piece, int64_t side) {
    return on_board(piece, (keima_board){KEIMA_HEXAGON, side, 0});
}

keima_position on_plane(keima_piece piece) {
    return on_board(piece, (keima_board){KEIMA_INFINITE, 0, 0});
}

keima_solver *solver_with(keima_position position) {
    keima_solver *solver;
    REQUIRE_OK(keima_solver_new(NULL, &solver));
    REQUIRE_OK(keima_place(solver, &position));
    return solver;
}

keima_position random_position(uint64_t *seed, keima_cell *blocked) {
    keima_piece piece = (keima_piece)random_below(seed, 5);
    int width = 1 + random_below(seed, 9);
    int height = 1 + random_below(seed, 9);
    bool hex = random_below(seed, 4) == 0;
    keima_position position =
        hex ? on_hexagon(piece, 2 + width % 4) : on_rectangle(piece, width, height);
    if (piece == KEIMA_KNIGHT && !hex && random_below(seed, 2) == 0) {
        position.leap[0] = random_below(seed, 4);
        position.leap[1] = 1 + random_below(seed, 5);
    }
    keima_cell cells[PLAIN_MAX_CELLS];
    int count = plain_cells(position.board, cells);
    int percent = 12 * random_below(seed, 4);
    position.blocked.at = blocked;
    for (int i = 0; i < count; i++) {
        if (random_below(seed, 100) < percent) {
            blocked[position.blocked.count++] = cells[i];
        }
    }
    return position;
}
