/* Threats, batteries, and the rules of the game. */
#ifndef KEIMA_GAMES_H
#define KEIMA_GAMES_H

#include "keima.h"

#define KEIMA_MAX_FEN_CELLS 16384

/* ---- More questions about the occupants ---- */

/* Like keima_find_attackers(), but a line, and a lame jump's leg, also passes through every piece
 * of either side that is itself such an attacker, and through the king of the attacker's opponent.
 * The side only filters the answer. */
KEIMA_API keima_status keima_find_xray_attackers(keima_solver *solver, keima_cell cell,
                                                 keima_side by, keima_cells *attackers);

/* The cells of occupants. A king is a piece with that letter, however it moves. */
typedef struct keima_threats {
    keima_cells threatened; /* the other side attacks them */
    keima_cells checks;     /* of those, the kings */
    keima_cells hanging;    /* of the rest, those that no piece of their own side attacks */
    keima_cells pinned; /* no kings, whose removal gives a king of theirs a new opposing attacker */
} keima_threats;

/* One side's threats are to the other side's pieces. */
KEIMA_API keima_status keima_find_threats(keima_solver *solver, keima_side by,
                                          const keima_threats **threats);

/* The first field of the position's FEN, with '*' for a wall. It is null unless the board is
 * Gliński's, or a rectangle of up to KEIMA_MAX_FEN_CELLS. */
KEIMA_API keima_status keima_find_fen(keima_solver *solver, const char **fen);

/* ---- Games ---- */

/* A solver holds one game, of chess or of Gliński's hexagonal chess. It is apart from the placed
 * position: neither changes the other. After an error the game is as it was. */

/* Starts a game from a whole FEN, on the 8x8 KEIMA_RECTANGLE or on Gliński's KEIMA_HEXAGON, whose
 * FEN has no castling field. Missing fields are "w - - 0 1", and a null text is the opening
 * position. KEIMA_BAD_ARGUMENT comes with a fault. */
KEIMA_API keima_status keima_start_game(keima_solver *solver, keima_shape shape, const char *fen,
                                        size_t size, keima_fault *fault);

/* Makes one move, written as "e2e4", "e1g1" for castling, or "e7e8q". If it is malformed or
 * illegal, or no game was started, KEIMA_BAD_ARGUMENT comes with a fault. */
KEIMA_API keima_status keima_play(keima_solver *solver, const char *move, size_t size,
                                  keima_fault *fault);

typedef struct keima_move {
    keima_cell from, to;
    char name[8]; /* as keima_play() reads it */
} keima_move;

typedef struct keima_moves {
    const keima_move *at;
    size_t count;
} keima_moves;

typedef enum keima_game_status {
    KEIMA_PLAYING,
    KEIMA_CHECKMATE,
    KEIMA_STALEMATE
} keima_game_status;

typedef struct keima_legal {
    /* It has an en passant cell only if that capture is legal, and a castling right only if its
     * king and rook are at home. */
    const char *fen;
    keima_side turn;
    keima_moves moves; /* in cell order of start, then of target; promotions as q, r, b, n */
    bool check;
    keima_game_status status;
} keima_legal;

/* The state of the game and its legal moves: those that start on from, or all if that is null.
 * KEIMA_BAD_ARGUMENT if no game was started. */
KEIMA_API keima_status keima_find_legal(keima_solver *solver, const keima_cell *from,
                                        const keima_legal **legal);

#endif
