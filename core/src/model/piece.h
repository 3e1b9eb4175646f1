/* A piece is its rules, whether it moves, stands still or is yet to be added. They follow from its
 * kind, its side and the board. */
#ifndef KEIMA_PIECE_H
#define KEIMA_PIECE_H

#include "model/board.h"
#include "model/rules.h"

enum role {
    ROLE_MOVE, /* to an empty cell */
    ROLE_CAPTURE,
    ROLE_COUNT
};

/* Reads Betza's notation as Fairy-Stockfish does, except that nothing is ignored. It checks the
 * whole text, and drafts White's rules for one role. False, with a fault, if the text is malformed.
 */
bool betza_read(const char *text, bool is_hex, enum role role, struct rule_draft *draft,
                keima_fault *fault);

enum {
    CHESS_PIECE_COUNT = KEIMA_PAWN + 1,
    MAX_KINDS = 26 /* one for each letter */
};

#define CHESS_LETTERS "NKRBQP" /* by keima_piece */

struct piece {
    keima_side side;
    const struct rules *moves; /* to an empty cell */
    const struct rules *captures;
};

/* A piece as the caller described it. The jumps count if there are any, then the Betza text, and
 * only then the name. */
struct piece_kind {
    keima_piece name;
    const struct rules *jumps;
    char betza[KEIMA_MAX_BETZA_LENGTH + 1]; /* padded with zeros */
};

/* Checks and copies the description of a position's mover. */
bool piece_kind_read(struct piece_kind *kind, const keima_position *given,
                     const struct board *board, struct pool *pool);

bool piece_kind_equal(const struct piece_kind *a, const struct piece_kind *b);

static inline bool piece_kind_is_custom(const struct piece_kind *kind) {
    return kind->jumps != NULL || kind->betza[0] != '\0';
}

static inline bool piece_kind_is_pawn(const struct piece_kind *kind) {
    return kind->name == KEIMA_PAWN && !piece_kind_is_custom(kind);
}

/* After a failure the piece is as it was. */
bool piece_make(struct piece *piece, const struct piece_kind *kind, keima_side side,
                const struct board *board, struct pool *pool);

static inline keima_side opponent_of(keima_side side) {
    return side == KEIMA_WHITE ? KEIMA_BLACK : KEIMA_WHITE;
}

/* ---- Letters ---- */

/* The kinds of piece that may stand in a position that defines letters. Chess's six come first, in
 * the order of keima_piece, whether or not they are given new moves; the new letters follow. */

struct alphabet {
    size_t count;
    char letters[MAX_KINDS + 1]; /* the capitals, by kind */
    struct piece_kind kinds[MAX_KINDS];
    struct piece pieces[MAX_KINDS][2]; /* White's and Black's, made on first use */
};

/* Checks and copies the definitions; null on failure. */
struct alphabet *alphabet_read(keima_letters given, const struct board *board, struct pool *pool);

/* Either may be null. */
bool alphabet_equal(const struct alphabet *a, const struct alphabet *b);

/* The kind of a new letter's keima_piece, or MAX_KINDS if it has none. The alphabet may be null. */
size_t alphabet_find(const struct alphabet *alphabet, keima_piece piece);

#endif
