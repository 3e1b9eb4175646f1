/* A piece as it was described, and the rules that follow for a board, a side and a role. */
#ifndef KEIMA_PIECE_H
#define KEIMA_PIECE_H

#include "model/betza.h"
#include "model/board.h"

enum {
    CHESS_PIECE_COUNT = KEIMA_PAWN + 1
};

/* The jumps count if there are any, then the Betza text, and only then the kind. */
struct piece {
    keima_piece kind;
    const struct rules *jumps;
    char betza[KEIMA_MAX_BETZA_LENGTH + 1]; /* padded with zeros */
};

/* Checks and copies the description of a position's mover. */
bool piece_read(struct piece *piece, const keima_position *given, const struct board *board,
                struct pool *pool);

bool piece_equal(const struct piece *a, const struct piece *b);

static inline bool piece_is_custom(const struct piece *piece) {
    return piece->jumps != NULL || piece->betza[0] != '\0';
}

/* These return null on failure. */
const struct rules *chess_piece_rules(keima_piece kind, const struct board *board, keima_side side,
                                      enum role role, struct pool *pool);
const struct rules *custom_piece_rules(const struct piece *piece, const struct board *board,
                                       keima_side side, enum role role, struct pool *pool);

#endif
