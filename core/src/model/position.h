/* A piece, alone on a board but for blocked cells. */
#ifndef KEIMA_POSITION_H
#define KEIMA_POSITION_H

#include "model/board.h"
#include "model/piece.h"

struct position {
    struct board board;
    struct piece piece;
    const keima_cell *blocked; /* as given: unsorted, perhaps with repeats */
    size_t blocked_count;
};

/* True when nothing is blocked and the piece has its own move. */
static inline bool position_is_plain(const struct position *position) {
    return position->blocked_count == 0 && !piece_has_odd_leap(&position->piece);
}

#endif
