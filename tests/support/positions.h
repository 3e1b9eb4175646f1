/* Short ways to set up the core in tests. */
#ifndef TESTS_POSITIONS_H
#define TESTS_POSITIONS_H

#include "keima.h"
#include "support/require.h"

#define REQUIRE_OK(call) REQUIRE((call) == KEIMA_OK, "%s failed", #call)

keima_position on_rectangle(keima_piece piece, int64_t width, int64_t height);
keima_position on_hexagon(keima_piece piece, int64_t side);
keima_position on_plane(keima_piece piece);

/* A solver with the position placed. The caller frees it. */
keima_solver *solver_with(keima_position position);

/* A small random board, piece, leap and obstacles; blocked must have room for every cell. */
keima_position random_position(uint64_t *seed, keima_cell *blocked);

#endif
