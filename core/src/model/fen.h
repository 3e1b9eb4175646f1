/* Writing the first field of a FEN. keima.h declares the reader. */
#ifndef KEIMA_FEN_H
#define KEIMA_FEN_H

#include "model/position.h"

/* For a rectangle or Gliński's board: writes the pieces, and each wall as '*', and returns the end.
 * It adds no terminator, and needs a byte for each cell and each rank. The letters are
 * CHESS_LETTERS or position_letters(). The caller pays for a look at every cell. */
char *fen_write(const struct board *board, const struct cell_map *cells, const char *letters,
                char *out);

/* Writes a number that is not negative, and returns its end. */
char *fen_put_number(char *out, int64_t number);

#endif
