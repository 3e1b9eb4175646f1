/* Boards as convex parts of one lattice, with a1 at (0,0).
 *
 * A hexagon uses axial coordinates with y upward: it is a square of the lattice without the two
 * corners where x and y differ by its side or more. */
#ifndef KEIMA_BOARD_H
#define KEIMA_BOARD_H

#include "keima.h"
#include "model/point.h"

struct board {
    keima_shape shape;
    int64_t width, height; /* of the bounding box; 0 on the infinite board */
    int64_t side;          /* of a hexagon; otherwise 0 */
};

/* False if the description is malformed. */
bool board_from(keima_board description, struct board *board);

bool board_has_point(const struct board *board, struct point point);
bool board_has_cell(const struct board *board, keima_cell cell);

/* The lattice y of a file's first rank, and the number of its ranks. */
int64_t board_file_bottom(const struct board *board, int64_t x);
int64_t board_file_length(const struct board *board, int64_t x);

struct point board_point(const struct board *board, keima_cell cell);
keima_cell board_cell(const struct board *board, struct point point);

/* How often the vector can be added to a point of the board without leaving it; INT64_MAX on the
 * infinite board. */
int64_t board_room(const struct board *board, struct point from, struct point vector);

/* The number of cells, or UINT64_MAX if that is more than any limit. */
uint64_t board_cell_count(const struct board *board);

keima_color board_color(const struct board *board, struct point point);

#endif
