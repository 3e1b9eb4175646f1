/* A game of chess, of Chess960 or of Gliński's hexagonal chess. Its position is always legal,
 * unlike the one that keima_place() takes.
 *
 * Both boards fit in a box of 128 cells, so a set of cells is one number, a bitboard. A cell's bit
 * is x * height + y, which makes the order of the bits cell order. The boards differ only in their
 * tables. This folder has what only a game has: turns, check, castling, en passant, promotion and
 * draws. */
#ifndef KEIMA_GAME_H
#define KEIMA_GAME_H

#include "model/cell_map.h"
#include "model/piece.h"

#include <string.h>

enum {
    CHESS_SIDE = 8,
    MOST_FILES = 11, /* and ranks */
    MOST_LINES = 6,  /* through one cell */
    NO_CELL = -1,
    MOST_MOVES_OF_PIECE = 42, /* a queen's in the hexagon's centre */
    MOST_ON_CLOCK = 99999999, /* where a FEN's two numbers stop */
    FEN_ROOM = MOST_FILES * (MOST_FILES + 1) + sizeof " w KQkq f10 99999999 99999999"
};

/* ---- Bitboards ---- */

__extension__ typedef unsigned __int128 bitboard;

#define EVERY_CELL (~(bitboard)0)
#define FIRST_RANK ((bitboard)UINT64_C(0x0101010101010101)) /* of the 8x8 board */

#define BITS_4(n) (bitboard)1 << (n), (bitboard)2 << (n), (bitboard)4 << (n), (bitboard)8 << (n)
#define BITS_16(n) BITS_4(n), BITS_4((n) + 4), BITS_4((n) + 8), BITS_4((n) + 12)
#define BITS_64(n) BITS_16(n), BITS_16((n) + 16), BITS_16((n) + 32), BITS_16((n) + 48)

/* A look-up is several times quicker than a shift of 128 bits. */
static inline bitboard bit_of(int cell) {
    static const bitboard bits[] = {BITS_64(0), BITS_64(64)};
    return bits[cell];
}

static inline bool has_bit(bitboard cells, int cell) {
    return (cells & bit_of(cell)) != 0;
}

static inline bool has_several_bits(bitboard cells) {
    return (cells & (cells - 1)) != 0;
}

/* For these two the set must not be empty. */
static inline int lowest_bit(bitboard cells) {
    return (uint64_t)cells != 0 ? __builtin_ctzll((uint64_t)cells)
                                : 64 + __builtin_ctzll((uint64_t)(cells >> 64));
}

static inline int highest_bit(bitboard cells) {
    return cells >> 64 == 0 ? 63 - __builtin_clzll((uint64_t)cells)
                            : 127 - __builtin_clzll((uint64_t)(cells >> 64));
}

/* Takes the first cell out of a set that is not empty. */
static inline int take_bit(bitboard *cells) {
    const int cell = lowest_bit(*cells);
    *cells &= *cells - 1;
    return cell;
}

/* ---- The tables of a board. Arrays of two are White's and then Black's. ---- */

struct game_cell {
    bitboard leaps[KEIMA_KING + 1]; /* by keima_piece: the knight's and the king's */
    bitboard pawn_captures[2];
    bitboard lines[MOST_LINES]; /* a rook's and a bishop's by turns, without the cell itself */
    keima_cell cell;
    char name[4];
    uint8_t name_length;
};

struct game_board {
    struct board board;
    int line_count;
    bitboard pawn_homes[2], promotions[2];
    const struct game_cell *cells; /* by bit */
};

extern const struct game_board chess_board, glinski_board;

/* ---- Positions and moves ---- */

struct game_state {
    bitboard sides[KEIMA_BLACK + 1]; /* by keima_side, so the first is every piece */
    bitboard pieces[CHESS_PIECE_COUNT];
    bitboard castling_rooks; /* those that have the right */
    bitboard en_passant;     /* the cell that a pawn has just passed, if it can be taken there */
    bitboard guards;         /* includes every piece whose move may leave its king in check */
    uint8_t contents[MOST_FILES * MOST_FILES]; /* as in a cell_map */
    const struct game_board *board;
    keima_side turn;
    keima_castling castling; /* any but Chess960's is the standard */
    bool is_check;
    int64_t halfmove_clock, move_number;
};

/* A king castles by moving to its rook's cell, however that is written. */
struct game_move {
    uint8_t from, to;
    uint8_t promotion; /* the keima_piece that a pawn becomes, or NO_PROMOTION */
};

#define NO_PROMOTION KEIMA_PAWN

static inline bitboard game_pieces(const struct game_state *state, keima_piece piece,
                                   keima_side side) {
    return state->pieces[piece] & state->sides[side];
}

static inline int game_king(const struct game_state *state, keima_side side) {
    return lowest_bit(game_pieces(state, KEIMA_KING, side));
}

static inline keima_piece game_piece_on(const struct game_state *state, int cell) {
    return contents_piece(state->contents[cell]);
}

static inline int bit_index(const struct board *board, struct point point) {
    return (int)(point.x * board->height + point.y);
}

/* NO_CELL if it is off the board. */
static inline int game_cell_index(const struct board *board, keima_cell cell) {
    return board_has_cell(board, cell) ? bit_index(board, board_point(board, cell)) : NO_CELL;
}

/* What a side's pawn adds to its cell with a step. */
static inline int pawn_step(keima_side side) {
    return side == KEIMA_WHITE ? 1 : -1;
}

/* These two are for the 8x8 board, since only that has castling. */
static inline bitboard home_rank(keima_side side) {
    return FIRST_RANK << (side == KEIMA_WHITE ? 0 : CHESS_SIDE - 1);
}

/* A king that castles ends on file g or c, wherever it began. */
static inline int castled_king(int king, int rook) {
    return (rook > king ? 6 : 2) * CHESS_SIDE + king % CHESS_SIDE;
}

/* The cells on the side of the king on which it castles short, or else long. */
static inline bitboard wing_of(int king, bool is_short) {
    return is_short ? ~(2 * bit_of(king) - 1) : bit_of(king) - 1;
}

/* ---- rules.c ---- */

/* The cell must be empty. It leaves the set of all pieces to the caller. */
static inline void game_put(struct game_state *state, int cell, keima_piece piece,
                            keima_side side) {
    state->contents[cell] = (uint8_t)occupant_contents(piece, side);
    state->pieces[piece] |= bit_of(cell);
    state->sides[side] |= bit_of(cell);
}

/* Completes a state whose pieces and turn are set. `passed` is the cell that a pawn has just
 * stepped over, or empty. */
void game_begin_turn(struct game_state *state, bitboard passed);

bool game_is_in_check(const struct game_state *state, keima_side side);

/* The pieces in these four must be of the side to move. This one leaves the king's safety aside. */
bitboard game_reach(const struct game_state *state, int from);

/* The legal moves of a piece to the wanted cells. All else takes its moves from here. */
bitboard game_targets(const struct game_state *state, int from, bitboard wanted);

/* Those of the pieces that have a legal move to the cell. */
bitboard game_origins(const struct game_state *state, bitboard pieces, int to);

/* Includes every target on which the piece gives check without promoting, and few others. */
bitboard game_checking_targets(const struct game_state *state, int from);

bool game_has_move(const struct game_state *state);

/* The move must be legal. */
void game_make_move(struct game_state *state, struct game_move move);

bool game_lacks_material(const struct game_state *state);

/* Whether the first four fields of their FENs are the same. */
bool game_is_repetition(const struct game_state *a, const struct game_state *b);

/* ---- What the readers share ---- */

/* A word, or what is left to read of a text. */
struct word {
    const char *at, *end;
};

static inline size_t word_size(struct word word) {
    return (size_t)(word.end - word.at);
}

static inline bool word_starts_with(struct word word, const char *start) {
    return word_size(word) >= strlen(start) && memcmp(word.at, start, strlen(start)) == 0;
}

static inline bool word_is(struct word word, const char *text) {
    return word_size(word) == strlen(text) && word_starts_with(word, text);
}

static inline bool is_among(char byte, const char *bytes) {
    bool is_found = false;
#pragma GCC unroll 16 /* so that the compiler reads the bytes, and only comparisons are left */
    for (size_t i = 0; i < strlen(bytes); i++) {
        is_found |= byte == bytes[i];
    }
    return is_found;
}

static inline bool is_numeral(char byte) {
    return is_within(byte, '0', '9');
}

static inline bool is_alphabetic(char byte) {
    return is_within(byte | ('a' - 'A'), 'a', 'z');
}

/* ---- fen.c ---- */

/* Sets the whole state. On failure it is spoiled. */
bool game_read_fen(struct game_state *state, const struct game_board *board,
                   keima_castling castling, struct word text, keima_fault *fault);

/* Returns the end, at which it puts a terminator. */
char *game_write_fen(const struct game_state *state, char text[FEN_ROOM]);

/* ---- notation.c ---- */

/* Whether the word has the form of a move, on any board. */
bool word_is_move(struct word word);

/* Finds the one legal move that a word means. Returns null, or else the reason that there is none.
 */
const char *game_read_move(const struct game_state *state, struct word word,
                           struct game_move *move);

/* The move must be legal. It gets no + or # unless it may check. */
void game_write_move(const struct game_state *state, struct game_move move, bool in_san,
                     bool may_check, keima_move *out);

/* Writes the legal moves of one piece, each promotion four times, and returns their end. */
keima_move *game_write_moves(const struct game_state *state, int from, bool in_san,
                             keima_move *restrict out);

/* ---- pgn.c ---- */

enum token {
    TOKEN_MOVE, /* any word that is nothing else */
    TOKEN_NUMBER,
    TOKEN_RESULT,
    TOKEN_TAG,
    TOKEN_NEXT_GAME, /* it begins at the word */
    TOKEN_FAULT,
    TOKEN_END
};

struct movetext {
    const char *start;
    struct word rest;
    struct word word, value; /* of the latest token; a tag's name is its word */
    const char *reason;      /* of a fault */
    struct word first_tag;
    unsigned seen; /* a bit for each kind of token so far */
    bool is_list;  /* round and curly brackets only part its moves */
};

/* For a text that may be a list of moves rather than PGN. */
struct movetext movetext_of_play(struct word text);

/* Passes over comments, variations and annotations. */
enum token movetext_next(struct movetext *text);

#endif
