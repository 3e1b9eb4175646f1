/* A piece is a list of distinct vectors, and whether it may repeat one within a move. */
#ifndef KEIMA_PIECE_H
#define KEIMA_PIECE_H

#include "keima.h"
#include "model/point.h"

enum {
    MAX_VECTORS = 12 /* the most that any piece has on any board */
};

struct piece {
    keima_piece kind;
    struct point leap; /* x <= y; (1,2) unless a knight was given another */
    bool slides;
    int vector_count;
    /* In cell order. Each one's opposite is there too, so the second half points forward. */
    struct point vectors[MAX_VECTORS];
};

/* False if there is no such piece. A leap of {0, 0} means the piece's own move. */
bool piece_from(keima_piece kind, const int64_t leap[2], keima_shape shape, struct piece *piece);

/* True for a knight that was given some leap other than its own. */
bool piece_has_odd_leap(const struct piece *piece);

/* How many of this vector one move takes to cover the offset; 0 if it cannot. */
int64_t piece_repeats(const struct piece *piece, struct point vector, struct point offset);

/* The vector that covers the offset in one move on an empty board, or null. */
const struct point *piece_direction(const struct piece *piece, struct point offset);

#endif
