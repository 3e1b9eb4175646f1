/* A tour is its own proof, so each is checked move by move. "No tour" is checked against a plain
 * exhaustive search on small boards, and against the theorems on larger ones. */
#include "support/plain.h"
#include "support/positions.h"
#include "support/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_EXHAUSTED_CELLS = 25
};

/* Crosses a cell off a table of the board, and says whether it was still there. */
static bool cross_off(bool *crossed, keima_board board, keima_cell cell) {
    REQUIRE(keima_contains(board, cell), "off the board");
    const int64_t stride = board.shape == KEIMA_HEXAGON ? 2 * board.width : board.height;
    bool *mark = &crossed[(cell.file - 1) * stride + cell.rank - 1];
    const bool fresh = !*mark;
    *mark = true;
    return fresh;
}

static void check_every_cell_once(const keima_position *position, keima_cells cells) {
    const keima_board board = position->board;
    const bool hex = board.shape == KEIMA_HEXAGON;
    size_t left = hex ? 3 * board.width * (board.width - 1) + 1 : board.width * board.height;
    bool *crossed = calloc(2 * left, sizeof *crossed);
    if (crossed == NULL) {
        abort();
    }
    for (size_t i = 0; i < position->blocked.count; i++) {
        left -= cross_off(crossed, board, position->blocked.at[i]);
    }
    REQUIRE(cells.count == left, "%zu cells of %zu", cells.count, left);
    for (size_t i = 0; i < cells.count; i++) {
        REQUIRE(cross_off(crossed, board, cells.at[i]), "cell %zu is blocked or repeated", i);
    }
    free(crossed);
}

static void check_tour(const keima_position *position, const keima_tour *tour) {
    const keima_cell *at = tour->cells.at;
    const size_t count = tour->cells.count;
    check_every_cell_once(position, tour->cells);
    REQUIRE(plain_same(at[0], tour->from), "wrong start");
    for (size_t i = 1; i < count; i++) {
        REQUIRE(plain_is_move(position, at[i - 1], at[i]), "step %zu is no move", i);
    }
    REQUIRE(tour->closed == (count > 2 && plain_is_move(position, at[count - 1], at[0])),
            "closed is untrue");
}

/* Returns the reason that there is no tour, or null for a tour that passed every check. */
static const char *ask(const keima_position *position, keima_cell from, bool closed) {
    keima_solver *solver = solver_with(*position);
    const keima_tour *tour;
    REQUIRE_OK(keima_find_tour(solver, &from, closed ? KEIMA_TOUR_CLOSED : 0, &tour));
    REQUIRE(plain_same(tour->from, from), "wrong from");
    const char *reason = tour->reason;
    if (reason == NULL) {
        check_tour(position, tour);
        REQUIRE(tour->closed || !closed, "not closed");
    } else {
        REQUIRE(tour->cells.count == 0 && !tour->closed, "both a tour and a reason");
    }
    keima_solver_free(solver);
    return reason;
}

static bool mentions(const char *reason, const char *words) {
    return reason != NULL && strstr(reason, words) != NULL;
}

/* Tries every path from the start, without pruning. Sets of cells are bit masks. */
static bool exhaustive_search(const uint64_t *moves, uint64_t unvisited, int start, bool closed) {
    int path[64] = {start};
    uint64_t untried[64] = {moves[start]};
    unvisited &= ~(UINT64_C(1) << start);
    for (int depth = 0; depth >= 0;) {
        if (unvisited == 0 && (!closed || (depth >= 2 && (moves[path[depth]] >> start & 1)))) {
            return true;
        }
        if (untried[depth] == 0) {
            unvisited |= UINT64_C(1) << path[depth--];
            continue;
        }
        const int next = __builtin_ctzll(untried[depth]);
        untried[depth] &= untried[depth] - 1;
        unvisited &= ~(UINT64_C(1) << next);
        path[++depth] = next;
        untried[depth] = moves[next] & unvisited;
    }
    return false;
}

/* The board must have at most 64 cells. */
static bool plain_has_tour(const keima_position *position, keima_cell from, bool closed) {
    keima_cell cells[PLAIN_MAX_CELLS];
    const int count = plain_cells(position->board, cells);
    uint64_t moves[64] = {0};
    uint64_t free_cells = 0;
    int start = 0;
    for (int a = 0; a < count; a++) {
        start = plain_same(cells[a], from) ? a : start;
        free_cells |= (uint64_t)!plain_is_blocked(position, cells[a]) << a;
        for (int b = 0; b < count; b++) {
            moves[a] |= (uint64_t)plain_is_move(position, cells[a], cells[b]) << b;
        }
    }
    return exhaustive_search(moves, free_cells, start, closed);
}

/* Words from the reason that a theorem gives against a tour, or null if none does. */
static const char *theorem_against(keima_board board, keima_cell from, bool closed) {
    const int64_t width = board.width;
    const int64_t height = board.height;
    if (width * height == 1) {
        return closed ? "at least three cells" : NULL;
    }
    if (width < 3 || height < 3) {
        return "cannot be reached";
    }
    if (width * height % 2 == 1 && (closed || (from.file + from.rank) % 2 == 1)) {
        return closed ? "even number of cells" : "colour of the corners";
    }
    if (closed) {
        return width == 4 || height == 4 ? "side of four, a closed tour" : NULL;
    }
    const bool inner = (width == 4 && from.file % 4 > 1) || (height == 4 && from.rank % 4 > 1);
    return inner ? "from one of the two inner lines" : NULL;
}

static bool check_rectangle(int64_t width, int64_t height, keima_cell from, bool closed) {
    const keima_position position = on_rectangle(KEIMA_KNIGHT, width, height);
    const char *reason = ask(&position, from, closed);
    const char *theorem = theorem_against(position.board, from, closed);
    bool right = theorem == NULL ? reason == NULL : mentions(reason, theorem);
    if (reason != NULL && width * height <= MAX_EXHAUSTED_CELLS) {
        right = (right || theorem == NULL) && !plain_has_tour(&position, from, closed);
    }
    REQUIRE(right, "%dx%d from %d,%d, closed %d: %s", (int)width, (int)height, (int)from.file,
            (int)from.rank, closed, reason == NULL ? "a tour" : reason);
    return reason == NULL;
}

static int count_starts(int width, int height, bool closed) {
    int starts = 0;
    for (int i = 0; i < width * height; i++) {
        starts +=
            check_rectangle(width, height, (keima_cell){1 + i / height, 1 + i % height}, closed);
    }
    return starts;
}

/* These boards call for every block that any rectangle does. */
Test(tour, every_start_on_every_rectangle_up_to_19x19) {
    for (int width = 1; width <= 19; width++) {
        for (int height = 1; height <= 19; height++) {
            count_starts(width, height, false);
            count_starts(width, height, true);
        }
    }
}

Test(tour, known_counts_of_starts) {
    cr_assert_eq(count_starts(7, 3, false), 10);
    cr_assert_eq(count_starts(4, 6, false), 12);
    cr_assert_eq(count_starts(6, 6, false), 36);
}

Test(tour, every_start_on_long_narrow_rectangles) {
    for (int narrow = 1; narrow <= 5; narrow++) {
        for (int length = 48; length < 54; length++) {
            for (int closed = 0; closed < 2; closed++) {
                count_starts(narrow, length, closed);
                count_starts(length, narrow, closed);
            }
        }
    }
}

Test(tour, random_starts_on_larger_rectangles) {
    uint64_t seed = 1;
    for (int i = 0; i < 400; i++) {
        const int width = 20 + random_below(&seed, 100);
        const int height = 20 + random_below(&seed, 100);
        const keima_cell from = {1 + random_below(&seed, width), 1 + random_below(&seed, height)};
        check_rectangle(width, height, from, i % 4 == 0);
    }
}

Test(tour, the_largest_rectangles) {
    cr_assert(check_rectangle(1024, 1024, (keima_cell){1000, 3}, true));
    cr_assert(check_rectangle(1023, 1025, (keima_cell){512, 700}, false));
    cr_assert(check_rectangle(3, 349525, (keima_cell){2, 100000}, false));
    cr_assert(check_rectangle(349524, 3, (keima_cell){7, 2}, true));
    cr_assert(check_rectangle(262144, 4, (keima_cell){131072, 4}, false));
    cr_assert(check_rectangle(5, 209715, (keima_cell){5, 209715}, false));
    cr_assert_not(check_rectangle(2, 524288, (keima_cell){1, 1}, false));
}

Test(tour, closed_tours_of_hexagons_from_every_cell) {
    for (int side = 2; side <= KEIMA_MAX_HEXAGON_SIDE; side++) {
        const keima_position position = on_hexagon(KEIMA_KNIGHT, side);
        keima_cell cells[PLAIN_MAX_CELLS];
        const int count = plain_cells(position.board, cells);
        for (int i = 0; i < count; i++) {
            const char *reason = ask(&position, cells[i], true);
            /* Below side 4 the centre has no moves. */
            REQUIRE(side < 4 ? mentions(reason, "cannot be reached") : reason == NULL,
                    "side %d from cell %d", side, i);
        }
    }
}

/* Blocks random cells, and returns a free one. The colours of the blocked
 * cells alternate, so that they seldom rule a tour out. */
static keima_cell block_cells(keima_position *position, keima_cell *blocked, int count,
                              uint64_t *seed) {
    position->blocked = (keima_cells){blocked, 0};
    for (;;) {
        const int file = 1 + random_below(seed, (int)keima_file_count(position->board));
        const int rank = 1 + random_below(seed, (int)keima_rank_count(position->board, file));
        const keima_cell cell = {file, rank};
        if ((file + rank + position->blocked.count) % 2 == 1 || plain_is_blocked(position, cell)) {
            continue;
        }
        if (position->blocked.count == (size_t)count) {
            return cell;
        }
        blocked[position->blocked.count++] = cell;
    }
}

Test(tour, small_blocked_boards_are_decided_as_by_exhaustive_search) {
    uint64_t seed = 2;
    int tours = 0;
    int exhausted = 0;
    for (int i = 0; i < 3000; i++) {
        const bool hex = i % 10 == 0;
        const int width = 3 + random_below(&seed, 4);
        keima_position position =
            hex ? on_hexagon(KEIMA_KNIGHT, 4) : on_rectangle(KEIMA_KNIGHT, width, 26 / width);
        keima_cell blocked[16];
        const int count = (hex ? 13 : 1) + random_below(&seed, 4);
        const keima_cell from = block_cells(&position, blocked, count, &seed);
        const bool closed = random_below(&seed, 2) == 0;
        const char *reason = ask(&position, from, closed);
        REQUIRE(reason == NULL || !plain_has_tour(&position, from, closed), "case %d: %s", i,
                reason);
        tours += reason == NULL;
        exhausted += mentions(reason, "every possibility");
    }
    cr_assert(tours > 300 && exhausted > 300, "%d tours, %d exhausted", tours, exhausted);
}

/* A blocked cell can strand a corner, but seldom on boards like these. */
Test(tour, large_boards_with_a_few_blocked_cells) {
    uint64_t seed = 3;
    int tours = 0;
    for (int i = 0; i < 100; i++) {
        const int width = 40 + random_below(&seed, 61);
        const int height = 40 + random_below(&seed, 61);
        const bool closed = i % 2 == 0;
        keima_position position = i % 5 == 0 ? on_hexagon(KEIMA_KNIGHT, 6 + i % 8)
                                             : on_rectangle(KEIMA_KNIGHT, width, height);
        keima_cell blocked[7];
        const int count = 6 + (closed && width * height % 2 == 1);
        const keima_cell from = block_cells(&position, blocked, count, &seed);
        tours += ask(&position, from, closed) == NULL;
    }
    cr_assert_geq(tours, 97);
}

static const char *ask_leaper(int64_t a, int64_t b, int64_t side, bool closed) {
    keima_position position = on_rectangle(KEIMA_KNIGHT, side, side);
    position.leap[0] = a;
    position.leap[1] = b;
    return ask(&position, (keima_cell){1, 1}, closed);
}

Test(tour, other_leaps) {
    cr_assert_null(ask_leaper(2, 3, 10, true));
    cr_assert_null(ask_leaper(1, 4, 10, true));
    cr_assert_null(ask_leaper(1, 4, 61, false));
    cr_assert_null(ask_leaper(0, 1, 60, true));
    cr_assert_null(ask_leaper(0, 1, 2, true));
    cr_assert(mentions(ask_leaper(1, 3, 8, false), "cannot be reached"));
    cr_assert(mentions(ask_leaper(1, 100, 8, false), "cannot be reached"));
    cr_assert(mentions(ask_leaper(2, 3, 61, true), "as many free cells in one"));
}

static const char *ask_blocked(keima_cells blocked, bool closed) {
    keima_position position = on_rectangle(KEIMA_KNIGHT, 100, 100);
    position.blocked = blocked;
    return ask(&position, (keima_cell){50, 50}, closed);
}

Test(tour, cheap_proofs_give_their_own_reasons) {
    const keima_cell around_corner[] = {{2, 3}, {3, 2}};
    const keima_cell one_color[] = {{20, 20}, {30, 30}};
    const keima_cell by_two_corners[] = {{2, 3}, {2, 98}};
    /* a1, a5 and c1 keep two moves each, so all need b3. The last four restore the colours. */
    const keima_cell crowding_b3[] = {{3, 4},   {3, 6},   {4, 3},   {5, 2},
                                      {20, 20}, {22, 22}, {24, 24}, {26, 26}};
    cr_assert(mentions(ask_blocked((keima_cells){around_corner, 2}, false), "cannot be reached"));
    cr_assert(mentions(ask_blocked((keima_cells){one_color, 2}, false), "the start's set"));
    cr_assert(mentions(ask_blocked((keima_cells){by_two_corners, 2}, false), "Two cells"));
    cr_assert(mentions(ask_blocked((keima_cells){by_two_corners, 2}, true), "only one move"));
    cr_assert(mentions(ask_blocked((keima_cells){crowding_b3, 8}, true), "too few neighbours"));
}
