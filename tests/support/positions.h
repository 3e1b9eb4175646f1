/* Short ways to set up the core in tests. */
#ifndef TESTS_POSITIONS_H
#define TESTS_POSITIONS_H

#include "support/plain.h"
#include "support/require.h"

#define REQUIRE_OK(call) REQUIRE((call) == KEIMA_OK, "%s failed", #call)

keima_position on_rectangle(keima_piece piece, int64_t width, int64_t height);
keima_position on_hexagon(keima_piece piece, int64_t side);
keima_position on_plane(keima_piece piece);

/* A list of one leap, which lasts for the next 63 calls. */
keima_vectors one_leap(int64_t across, int64_t up);

/* A solver with the position placed. The caller frees it. */
keima_solver *solver_with(keima_position position);

/* A small random board, piece, leap and obstacles; blocked must have room for every cell. */
keima_position random_position(uint64_t *seed, keima_cell *blocked);

/* Any small board, mover and contents. The position points into the struct, which must not move. */
struct random_setup {
    keima_position position;
    char betza[KEIMA_MAX_BETZA_LENGTH + 1];
    keima_vector vectors[8];
    keima_cell blocked[PLAIN_MAX_CELLS], avoid[PLAIN_MAX_CELLS];
    keima_occupant occupants[PLAIN_MAX_CELLS];
    uint8_t terrain[PLAIN_MAX_CELLS];
};

enum {
    LONGEST_RANDOM_VECTOR = 3 /* on squares */
};

void random_setup(uint64_t *seed, struct random_setup *setup);

/* Gives the setup, whose board is set, a chess piece, Betza text, leaps or jumps. */
void random_mover(uint64_t *seed, struct random_setup *setup);

#endif
