/* Writing the first field of a FEN. keima.h declares the reader. */
#ifndef KEIMA_FEN_H
#define KEIMA_FEN_H

#include "model/position.h"

/* Whether the board is a rectangle or Gliński's. */
bool board_has_fen(const struct board *board);

/* Room for the first field and one more byte, on a searchable board that has a FEN. */
static inline size_t fen_room(const struct board *board) {
    return (size_t)(board_cell_count(board) + (uint64_t)board->height);
}

/* Writes the pieces, and each wall as '*', and returns the end; it adds no terminator. The letters
 * are CHESS_LETTERS or position_letters(). The caller pays for a look at every cell. */
char *fen_write(const struct board *board, const struct cell_map *cells, const char *letters,
                char *out);

/* Writes a number that is not negative, and returns its end. */
char *fen_put_number(char *out, int64_t number);

#endif
