/* A keima_position, checked and copied. Its pieces are made on first use. */
#ifndef KEIMA_POSITION_H
#define KEIMA_POSITION_H

#include "model/cell_map.h"
#include "model/piece.h"

/* It has a pool of its own, so that it can be replaced while the cells stay. */
struct mover {
    struct pool pool;
    struct piece_kind kind;
    keima_side side; /* perhaps either: then each start decides */
    bool safe;
    struct piece pieces[2]; /* White's and Black's, if the kind is custom */
};

/* The six pieces with their moves in chess. They outlast a position, since a file of FENs would
 * otherwise make them again for each line. */
struct chess_set {
    struct pool pool;
    struct piece pieces[2][CHESS_PIECE_COUNT][2]; /* on squares and hexagons; White's and Black's */
};

struct position {
    struct pool pool; /* holds all that it points to, but for the mover and the chess set */
    struct board board;
    struct cell_map cells;
    struct chess_set *chess;
    struct alphabet *alphabet;              /* null unless it defines letters */
    uint16_t occupant_kinds[2 * MAX_KINDS]; /* the different contents of occupants */
    size_t occupant_kind_count;
    struct mover mover;
};

/* On failure these leave nothing to free. */
bool position_read(struct position *position, const keima_position *given, struct chess_set *chess);
bool mover_read(struct mover *mover, const keima_position *given, const struct board *board,
                struct work *work);

void position_free(struct position *position);

bool position_equal(const struct position *a, const struct position *b);
bool mover_equal(const struct mover *a, const struct mover *b);

/* A piece with its moves in chess, whatever letters says; null on failure. */
const struct piece *position_chess_piece(struct position *position, keima_piece name,
                                         keima_side side);

/* The piece that stands on a cell with these contents; null on failure. */
const struct piece *position_occupant(struct position *position, unsigned contents);

/* What keima.h calls that piece. */
keima_piece position_piece_name(const struct position *position, unsigned contents);

/* The capital of each kind of occupant, by contents_piece(). */
const char *position_letters(const struct position *position);

/* The mover, if it starts on a cell with these contents; null on failure. */
const struct piece *position_mover(struct position *position, unsigned start);

#endif
