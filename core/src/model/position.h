/* A keima_position, checked and copied. */
#ifndef KEIMA_POSITION_H
#define KEIMA_POSITION_H

#include "model/cell_map.h"
#include "model/piece.h"

struct position {
    struct pool pool; /* holds all that it points to */
    struct board board;
    struct cell_map cells;
    struct piece mover;
    keima_side side;
    bool safe;
    /* Made on first use, by piece, side and role. The row after the chess pieces is a custom one.
     */
    const struct rules *rules[CHESS_PIECE_COUNT + 1][2][ROLE_COUNT];
};

/* On failure there is nothing to free. */
bool position_read(struct position *position, const keima_position *given, struct work *work);

bool position_equal(const struct position *a, const struct position *b);

/* The rules of an occupant with these contents; null on failure. */
const struct rules *position_occupant_rules(struct position *position, unsigned contents,
                                            enum role role);

/* The rules of a mover of this side that starts on a cell with these contents. */
const struct rules *position_mover_rules(struct position *position, unsigned start, keima_side side,
                                         enum role role);

#endif
