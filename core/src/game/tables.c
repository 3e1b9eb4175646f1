/* The tables of the two boards that have a game. The compiler works them out, since making them
 * for a single question would cost more than answering it.
 *
 * Cells are points (x, y) of a box whose side is n, as in model/board.h. The tests hold the vectors
 * here to the plain rules of the pieces. */
#include "game/game.h"

/* The bit of a cell, or none if it is off the board. A hexagon is its box less two corners. */
#define IS_ON(n, x, y)                                                                             \
    ((unsigned)(x) < (n) && (unsigned)(y) < (n) && ((n) == 8 || (unsigned)((x) - (y) + 5) <= 10))
#define AT(n, x, y) ((bitboard)IS_ON(n, x, y) << (((x) * (n) + (y)) & 127))

/* The cells that lie a vector to either side of (x, y); and those up to five or ten times as far.
 */
#define PAIR(n, x, y, dx, dy) (AT(n, (x) + (dx), (y) + (dy)) | AT(n, (x) - (dx), (y) - (dy)))
#define FIVE(n, x, y, dx, dy, k)                                                                   \
    (PAIR(n, x, y, ((k) + 1) * (dx), ((k) + 1) * (dy)) |                                           \
     PAIR(n, x, y, ((k) + 2) * (dx), ((k) + 2) * (dy)) |                                           \
     PAIR(n, x, y, ((k) + 3) * (dx), ((k) + 3) * (dy)) |                                           \
     PAIR(n, x, y, ((k) + 4) * (dx), ((k) + 4) * (dy)) |                                           \
     PAIR(n, x, y, ((k) + 5) * (dx), ((k) + 5) * (dy)))
#define LINE(n, x, y, dx, dy) (FIVE(n, x, y, dx, dy, 0) | FIVE(n, x, y, dx, dy, 5))

/* clang-format off */
#define SQUARE(x, y) { \
    .leaps[KEIMA_KNIGHT] = PAIR(8, x, y, 1, 2) | PAIR(8, x, y, 2, 1) | PAIR(8, x, y, 2, -1) | PAIR(8, x, y, 1, -2), \
    .leaps[KEIMA_KING] = PAIR(8, x, y, 0, 1) | PAIR(8, x, y, 1, 1) | PAIR(8, x, y, 1, 0) | PAIR(8, x, y, 1, -1), \
    .pawn_captures[0] = PAIR(8, x, (y) + 1, 1, 0), \
    .pawn_captures[1] = PAIR(8, x, (y) - 1, 1, 0), \
    .lines = {LINE(8, x, y, 0, 1), LINE(8, x, y, 1, 1), LINE(8, x, y, 1, 0), LINE(8, x, y, 1, -1)}, \
    .cell = {(x) + 1, (y) + 1}, .name = {'a' + (x), '1' + (y)}, .name_length = 2}

/* Right of the centre a file begins higher in the box, and there is no file j. */
#define RANK(x, y) ((y) + 1 - ((x) > 5 ? (x) - 5 : 0))
#define HEXAGON(x, y) { \
    .leaps[KEIMA_KNIGHT] = PAIR(11, x, y, 1, 3) | PAIR(11, x, y, 2, 3) | PAIR(11, x, y, 3, 2) | \
                          PAIR(11, x, y, 3, 1) | PAIR(11, x, y, 2, -1) | PAIR(11, x, y, 1, -2), \
    .leaps[KEIMA_KING] = PAIR(11, x, y, 0, 1) | PAIR(11, x, y, 1, 2) | PAIR(11, x, y, 1, 1) | \
                        PAIR(11, x, y, 2, 1) | PAIR(11, x, y, 1, 0) | PAIR(11, x, y, 1, -1), \
    .pawn_captures[0] = AT(11, (x) - 1, y) | AT(11, (x) + 1, (y) + 1), \
    .pawn_captures[1] = AT(11, (x) + 1, y) | AT(11, (x) - 1, (y) - 1), \
    .lines = {LINE(11, x, y, 0, 1), FIVE(11, x, y, 1, 2, 0), LINE(11, x, y, 1, 1), \
              FIVE(11, x, y, 2, 1, 0), LINE(11, x, y, 1, 0), FIVE(11, x, y, 1, -1, 0)}, \
    .cell = {(x) + 1, RANK(x, y)}, .name_length = RANK(x, y) < 10 ? 2 : 3, \
    .name = {'a' + (x) + ((x) > 8), RANK(x, y) < 10 ? '0' + RANK(x, y) : '1', \
             RANK(x, y) < 10 ? 0 : '0' + RANK(x, y) - 10}}

#define FILE_8(F, x) F(x, 0), F(x, 1), F(x, 2), F(x, 3), F(x, 4), F(x, 5), F(x, 6), F(x, 7)
#define FILE_11(F, x) FILE_8(F, x), F(x, 8), F(x, 9), F(x, 10)
#define FILES_8(G, F) G(F, 0), G(F, 1), G(F, 2), G(F, 3), G(F, 4), G(F, 5), G(F, 6), G(F, 7)

/* The rows that run from a cell of the hexagon's middle file to its edges, downward or upward. */
#define RAY(x, y, dx, dy) (AT(11, (x) + (dx), (y) + (dy)) | AT(11, (x) + 2 * (dx), (y) + 2 * (dy)) | \
    AT(11, (x) + 3 * (dx), (y) + 3 * (dy)) | AT(11, (x) + 4 * (dx), (y) + 4 * (dy)) | \
    AT(11, (x) + 5 * (dx), (y) + 5 * (dy)))
#define PEAK(y) (AT(11, 5, y) | RAY(5, y, -1, -1) | RAY(5, y, 1, 0))
#define VALLEY(y) (AT(11, 5, y) | RAY(5, y, -1, 0) | RAY(5, y, 1, 1))
/* clang-format on */

/* clang-tidy would take minutes over the whole tables, so it is shown one cell of each. */
#ifdef __clang_analyzer__
static const struct game_cell squares[] = {SQUARE(3, 3)}, hexagons[] = {HEXAGON(5, 5)};
#else
static const struct game_cell squares[] = {FILES_8(FILE_8, SQUARE)};
static const struct game_cell hexagons[] = {FILES_8(FILE_11, HEXAGON), FILE_11(HEXAGON, 8),
                                            FILE_11(HEXAGON, 9), FILE_11(HEXAGON, 10)};
#endif

const struct game_board chess_board = {
    .board = {KEIMA_RECTANGLE, .width = 8, .height = 8, .above = 7, .below = 7},
    .line_count = 4,
    .pawn_homes = {FIRST_RANK << 1, FIRST_RANK << 6},
    .promotions = {FIRST_RANK << 7, FIRST_RANK},
    .cells = squares};

const struct game_board glinski_board = {
    .board = {KEIMA_HEXAGON, .is_hex = true, .ranks_bend = true, .width = 11, .height = 11,
              .above = 5, .below = 5, .centre = 5, .color_shift = 5},
    .line_count = 6,
    .pawn_homes = {PEAK(4), VALLEY(6)},
    .promotions = {PEAK(10), VALLEY(0)},
    .cells = hexagons};
