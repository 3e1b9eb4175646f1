/* A game of chess, or of Gliński's hexagonal chess. Its position is always legal, unlike the one
 * that keima_place() takes.
 *
 * The board is a mailbox: a fixed array with walls all round, in which a cell is an index and a
 * vector is an offset. Indices rise in cell order. The offsets come from the pieces' rules, and
 * this folder adds what only a game has: turns, check, castling, en passant and promotion. */
#ifndef KEIMA_GAME_H
#define KEIMA_GAME_H

#include "model/cell_map.h"
#include "model/piece.h"

enum {
    MOST_FILES = 11, /* and ranks */
    LONGEST_STEP = 3,
    FILE_STRIDE = 16, /* the walls above one file are those below the next */
    MAILBOX_ORIGIN = LONGEST_STEP * FILE_STRIDE + LONGEST_STEP,
    MAILBOX_SIZE = 2 * MAILBOX_ORIGIN + MOST_FILES * FILE_STRIDE,
    PLACEMENT_ROOM = MOST_FILES * (MOST_FILES + 1),
    NO_CELL = 0,
    MOST_STEPS = 12,
    PROMOTION_COUNT = 4,
    MOST_TARGETS = 48,       /* of one piece: a queen in the hexagon's centre has 42 */
    MOST_ON_CLOCK = 99999999 /* where a FEN's two numbers stop */
};

struct steps {
    int count;
    int offsets[MOST_STEPS];
};

/* What differs between chess and Gliński's. */
struct variant {
    struct board board;
    struct steps steps[CHESS_PIECE_COUNT]; /* a pawn's are White's captures */
    int pawn_step;                         /* White's */
};

enum wing {
    KINGSIDE,
    QUEENSIDE,
    WING_COUNT
};

/* The arrays of two are White's and then Black's. */
struct game {
    struct variant variant;
    uint8_t cells[MAILBOX_SIZE]; /* contents, as in a cell_map */
    keima_side turn;
    int kings[2];
    bool may_castle[2][WING_COUNT];
    int en_passant; /* the cell that a pawn has just passed over, or NO_CELL */
    int64_t halfmove_clock, move_number;
    /* The FEN's first field as it was read, to spare writing it. A move empties it. */
    char placement[PLACEMENT_ROOM];
    size_t placement_size;
};

struct move {
    int from, to;
    keima_piece promotion; /* NO_PROMOTION, or what the pawn becomes */
};

#define NO_PROMOTION KEIMA_PAWN

static inline int mailbox_offset(struct point vector) {
    return (int)(vector.x * FILE_STRIDE + vector.y);
}

static inline int mailbox_index(struct point point) {
    return MAILBOX_ORIGIN + mailbox_offset(point);
}

static inline struct point mailbox_point(int index) {
    const unsigned offset = (unsigned)(index - MAILBOX_ORIGIN);
    return (struct point){offset / FILE_STRIDE, offset % FILE_STRIDE};
}

/* Black's offsets are White's times this. */
static inline int side_sign(keima_side side) {
    return side == KEIMA_WHITE ? 1 : -1;
}

static inline int pawn_step(const struct game *game, keima_side side) {
    return side_sign(side) * game->variant.pawn_step;
}

static inline int king_of(const struct game *game, keima_side side) {
    return game->kings[side == KEIMA_BLACK];
}

/* ---- rules.c ---- */

/* For KEIMA_RECTANGLE or KEIMA_HEXAGON. */
void variant_make(struct variant *variant, keima_shape shape);

bool game_is_in_check(const struct game *game, keima_side side);

/* Where the piece on a cell can go if its own king's safety is left aside, in cell order. It must
 * be of the side to move. Returns their number. */
int game_targets(const struct game *game, int from, int targets[MOST_TARGETS]);

/* Whether a move to such a target is legal. It tries the move, and takes it back. */
bool game_is_safe(struct game *game, int from, int to);

/* Marks the pieces that stand alone between the king of the side to move and a line of attack. */
void game_find_pins(const struct game *game, bool is_pinned[MAILBOX_SIZE]);

static inline bool game_moves_pawn(const struct game *game, int from) {
    return game->cells[from] == occupant_contents(KEIMA_PAWN, game->turn);
}

static inline bool game_is_en_passant(const struct game *game, int from, int to) {
    return to == game->en_passant && game_moves_pawn(game, from);
}

static inline bool game_is_promotion(const struct game *game, int from, int to) {
    return game_moves_pawn(game, from) &&
           game->cells[to + pawn_step(game, game->turn)] == CELL_WALL;
}

bool game_is_castling(const struct game *game, int from, int to);

/* Drops each castling right whose king or rook is not at home. */
void game_check_castling_rights(struct game *game);

/* The move must be legal. */
void game_make_move(struct game *game, struct move move);

/* ---- notation.c ---- */

enum {
    FEN_ROOM = PLACEMENT_ROOM + sizeof " w KQkq f10 99999999 99999999"
};

/* Sets all of the game but its variant, which it must have. A null text is the opening. */
bool game_read_fen(struct game *game, const char *text, size_t size, keima_fault *fault);

void game_write_fen(struct game *game, bool with_en_passant, char text[FEN_ROOM]);

/* The reason that the text is no move between two cells of the board, or null. */
const char *move_read(const struct board *board, const char *text, size_t size, struct move *move);

/* Writes one piece's moves, each promotion four times, and returns their end. */
keima_move *moves_write(const struct game *game, int from, const int *targets, int count,
                        keima_move *restrict out);

#endif
