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

static bool is_free(const keima_position *position, keima_cell start, keima_cell cell) {
    return !plain_is_blocked(position, cell) && plain_occupant(position, cell) == NULL &&
           !plain_is_avoided(position, start, cell);
}

static bool is_toured(const keima_position *position, keima_cell start, keima_cell cell) {
    return plain_same(cell, start) || is_free(position, start, cell);
}

static void check_every_cell_once(const keima_position *position, keima_cells cells) {
    const keima_board board = position->board;
    const int64_t files = keima_file_count(board);
    const int64_t stride = board.shape == KEIMA_RECTANGLE ? board.height : 2 * files;
    bool *visited = calloc(files * stride, sizeof *visited);
    if (visited == NULL) {
        abort();
    }
    for (size_t i = 0; i < cells.count; i++) {
        REQUIRE(keima_contains(board, cells.at[i]), "off the board");
        bool *mark = &visited[(cells.at[i].file - 1) * stride + cells.at[i].rank - 1];
        REQUIRE(!*mark, "cell %zu is repeated", i);
        *mark = true;
    }
    for (int64_t i = 0; i < files * stride; i++) {
        const keima_cell cell = {1 + i / stride, 1 + i % stride};
        REQUIRE(!keima_contains(board, cell) ||
                    visited[i] == is_toured(position, cells.at[0], cell),
                "cell %d,%d", (int)cell.file, (int)cell.rank);
    }
    free(visited);
}

static void check_tour(const keima_position *position, const keima_tour *tour) {
    const keima_cell *at = tour->cells.at;
    const size_t count = tour->cells.count;
    check_every_cell_once(position, tour->cells);
    REQUIRE(plain_same(at[0], tour->from), "wrong start");
    for (size_t i = 1; i < count; i++) {
        REQUIRE(plain_is_step(position, at[0], at[i - 1], at[i]), "step %zu is no move", i);
    }
    REQUIRE(tour->closed == (count > 2 && plain_is_step(position, at[0], at[count - 1], at[0])),
            "closed is untrue");
}

/* Returns the reason that there is no tour, or null for a tour that passed every check. */
static const char *ask_with(const keima_position *position, keima_cell *from, unsigned flags) {
    keima_solver *solver = solver_with(*position);
    const keima_tour *tour;
    REQUIRE_OK(
        keima_find_tour(solver, flags & KEIMA_TOUR_ANY_START ? NULL : from, NULL, flags, &tour));
    REQUIRE(flags & KEIMA_TOUR_ANY_START || plain_same(tour->from, *from), "wrong from");
    const char *reason = tour->reason;
    if (reason == NULL) {
        check_tour(position, tour);
        REQUIRE(tour->closed || (flags & KEIMA_TOUR_CLOSED) == 0, "not closed");
    } else {
        REQUIRE(tour->cells.count == 0 && !tour->closed, "both a tour and a reason");
    }
    *from = tour->from;
    keima_solver_free(solver);
    return reason;
}

static const char *ask(const keima_position *position, keima_cell from, bool closed) {
    return ask_with(position, &from, closed ? KEIMA_TOUR_CLOSED : 0);
}

static const char *ask_any_start(const keima_position *position, bool closed) {
    return ask_with(position, &(keima_cell){0},
                    KEIMA_TOUR_ANY_START | (closed ? KEIMA_TOUR_CLOSED : 0));
}

static bool mentions(const char *reason, const char *words) {
    return reason != NULL && strstr(reason, words) != NULL;
}

/* Tries every path from the start, without pruning. Sets of cells are bit masks. */
static bool exhaustive_search(const uint64_t *moves, uint64_t unvisited, int start, bool closed) {
    int path[64] = {start};
    uint64_t untried[64] = {moves[start] & unvisited};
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
        free_cells |= (uint64_t)is_toured(position, from, cells[a]) << a;
        for (int b = 0; b < count; b++) {
            moves[a] |= (uint64_t)plain_is_step(position, from, cells[a], cells[b]) << b;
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
        return width == 4 || height == 4 ? "side of four, one would" : NULL;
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
        right = (right || theorem == NULL || mentions(reason, "too small")) &&
                !plain_has_tour(&position, from, closed);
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
    position.leaps = one_leap(a, b);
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
    cr_assert(mentions(ask_blocked((keima_cells){one_color, 2}, false), "two more free cells"));
    cr_assert(mentions(ask_blocked((keima_cells){by_two_corners, 2}, false), "two other cells"));
    cr_assert(mentions(ask_blocked((keima_cells){by_two_corners, 2}, true), "only one move"));
    cr_assert(mentions(ask_blocked((keima_cells){crowding_b3, 8}, true), "too few neighbours"));
}

static bool rules_out_the_board(const char *reason) {
    return mentions(reason, "The board has no");
}

Test(tour, a_reason_says_what_it_rules_out) {
    const keima_position four = on_rectangle(KEIMA_KNIGHT, 4, 4);
    cr_assert(rules_out_the_board(ask(&four, (keima_cell){1, 1}, false)));
    cr_assert(rules_out_the_board(ask(&four, (keima_cell){2, 2}, false)));

    keima_position five = on_rectangle(KEIMA_KNIGHT, 5, 5);
    five.blocked = (keima_cells){(keima_cell[]){{1, 1}, {2, 1}}, 2};
    cr_assert(mentions(ask(&five, (keima_cell){1, 2}, false), "This start has no tour"));
    cr_assert_null(ask(&five, (keima_cell){1, 3}, false));
    cr_assert_null(ask_any_start(&five, false));
    cr_assert(mentions(ask_any_start(&five, true), "The board has no closed tour"));
}

Test(tour, any_start_on_rectangles) {
    for (int width = 1; width <= 9; width++) {
        for (int height = 1; height <= 9; height++) {
            const keima_position position = on_rectangle(KEIMA_KNIGHT, width, height);
            const char *reason = ask_any_start(&position, false);
            cr_assert_eq(reason == NULL, count_starts(width, height, false) > 0);
            cr_assert(reason == NULL || rules_out_the_board(reason));
        }
    }
}

/* Holds each start's answer, and the board's, against exhaustive search. Returns the number of free
 * starts that have a tour. */
static int check_every_start(const keima_position *position, bool closed) {
    keima_cell cells[PLAIN_MAX_CELLS];
    const int count = plain_cells(position->board, cells);
    int starts = 0;
    int first_free = -1;
    bool board_ruled_out = false;
    for (int i = count - 1; i >= 0; i--) {
        if (plain_is_blocked(position, cells[i])) {
            continue;
        }
        const char *reason = ask(position, cells[i], closed);
        REQUIRE(reason == NULL || !plain_has_tour(position, cells[i], closed), "%s", reason);
        board_ruled_out |= rules_out_the_board(reason);
        if (is_free(position, cells[i], cells[i])) {
            starts += reason == NULL;
            first_free = i;
        }
    }
    REQUIRE(!board_ruled_out || starts == 0, "the board has a tour after all");
    if (first_free >= 0) {
        keima_cell from = {0};
        const char *reason =
            ask_with(position, &from, KEIMA_TOUR_ANY_START | (closed ? KEIMA_TOUR_CLOSED : 0));
        REQUIRE((reason == NULL) == (starts > 0), "any start disagrees");
        REQUIRE(reason == NULL ? is_free(position, from, from)
                               : rules_out_the_board(reason) && plain_same(from, cells[first_free]),
                "wrong start or reason");
        keima_solver *solver = solver_with(*position);
        const keima_tour *tour;
        REQUIRE_OK(keima_find_tour(solver, NULL, NULL, closed ? KEIMA_TOUR_CLOSED : 0, &tour));
        REQUIRE(starts > 0 ? tour->reason == NULL : rules_out_the_board(tour->reason),
                "no start disagrees");
        if (starts > 0) {
            check_tour(position, tour);
            REQUIRE(plain_same(tour->from, cells[first_free]) ==
                        plain_has_tour(position, cells[first_free], closed),
                    "the first free cell is not preferred");
        }
        keima_solver_free(solver);
    }
    return starts;
}

static void scatter(struct random_setup *setup, uint64_t *seed) {
    keima_position *position = &setup->position;
    keima_cell cells[PLAIN_MAX_CELLS];
    position->blocked.at = setup->blocked;
    position->avoid.at = setup->avoid;
    position->occupants.at = setup->occupants;
    position->safe = random_below(seed, 3) == 0;
    for (int i = plain_cells(position->board, cells) - 1; i >= 0; i--) {
        const int roll = random_below(seed, 24);
        if (roll < 3) {
            setup->blocked[position->blocked.count++] = cells[i];
        } else if (roll == 3) {
            setup->avoid[position->avoid.count++] = cells[i];
        } else if (roll == 4) {
            setup->occupants[position->occupants.count++] =
                (keima_occupant){cells[i], KEIMA_KNIGHT, (keima_side)(1 + random_below(seed, 2))};
        }
    }
}

Test(tour, any_leaper_in_any_position_is_decided_as_by_exhaustive_search) {
    const char *const pieces[] = {"K", "W", "N", "NW", "FN", "WD", "vWF", "NA", "mKcR"};
    uint64_t seed = 4;
    int outcomes[2] = {0};
    for (int round = 0; round < 900; round++) {
        const int width = 1 + random_below(&seed, 5);
        struct random_setup setup;
        setup.position = on_rectangle(KEIMA_KNIGHT, width, 13 / width);
        setup.position.betza = pieces[round % 9];
        scatter(&setup, &seed);
        outcomes[check_every_start(&setup.position, round % 4 == 0) > 0]++;
    }
    cr_assert(outcomes[false] > 200 && outcomes[true] > 200, "%d have tours", outcomes[true]);
}

static keima_position for_piece(const char *betza, int64_t width, int64_t height) {
    keima_position position = on_rectangle(KEIMA_KNIGHT, width, height);
    position.betza = betza;
    return position;
}

/* A king has every tour. A wazir alternates colours, and on an odd board has only open ones from
 * the corners' colour. */
Test(tour, kings_and_wazirs_on_empty_rectangles) {
    const int sizes[][2] = {{2, 2},   {3, 3},   {8, 8},    {2, 300},
                            {301, 3}, {5, 201}, {99, 101}, {200, 200}};
    uint64_t seed = 5;
    for (int i = 0; i < 32; i++) {
        const int width = sizes[i / 4][0];
        const int height = sizes[i / 4][1];
        const bool closed = i % 2 == 0;
        const keima_cell from = {1 + random_below(&seed, width), 1 + random_below(&seed, height)};
        const keima_position king = for_piece("K", width, height);
        const keima_position wazir = for_piece("W", width, height);
        cr_assert_null(ask(&king, from, closed));
        cr_assert_eq(ask(&wazir, from, closed) == NULL,
                     width * height % 2 == 0 || (!closed && (from.file + from.rank) % 2 == 0));
    }
    const keima_position large = for_piece("K", 301, 301);
    cr_assert_null(ask(&large, (keima_cell){150, 151}, true));
    cr_assert_null(ask_any_start(&large, false));
}

Test(tour, a_piece_with_the_most_vectors) {
    keima_vector leaps[KEIMA_MAX_VECTORS / 8];
    size_t count = 0;
    for (int y = 2; count < KEIMA_MAX_VECTORS / 8; y++) {
        for (int x = 1; x < y && count < KEIMA_MAX_VECTORS / 8; x++) {
            leaps[count++] = (keima_vector){x, y};
        }
    }
    keima_position position = on_rectangle(KEIMA_KNIGHT, 31, 31);
    position.leaps = (keima_vectors){leaps, count};
    cr_assert_null(ask(&position, (keima_cell){16, 16}, true));
}

Test(tour, the_other_hex_boards) {
    for (keima_shape shape = KEIMA_SHAFRAN; shape <= KEIMA_DE_VASA; shape++) {
        keima_position position = on_hexagon(KEIMA_KNIGHT, 0);
        position.board.shape = shape;
        cr_assert_null(ask_any_start(&position, true));
        position.piece = KEIMA_KING;
        cr_assert_null(ask_any_start(&position, true));
    }
}

/* Three rooms in a row, each too large to search, with one door in each of the two walls. */
Test(tour, a_door_is_passed_only_once) {
    keima_cell walls[64];
    keima_position position = on_rectangle(KEIMA_KING, 32, 10);
    position.blocked.at = walls;
    for (int rank = 2; rank <= 10; rank++) {
        walls[position.blocked.count++] = (keima_cell){11, rank};
        walls[position.blocked.count++] = (keima_cell){22, rank};
    }
    cr_assert_null(ask(&position, (keima_cell){5, 5}, false));
    cr_assert(mentions(ask(&position, (keima_cell){16, 5}, false), "can end in only one"));
    cr_assert(mentions(ask_any_start(&position, true), "would be passed twice"));
    for (int file = 13; file <= 21; file++) { /* and a fourth room off the middle one */
        walls[position.blocked.count++] = (keima_cell){file, 5};
    }
    cr_assert(mentions(ask_any_start(&position, false), "three parts"));
}

/* A small board's visited cells are flags, and a large one's a hash set. */
Test(tour, verify_finds_the_same_flaws_on_boards_of_any_size) {
    const keima_cell cells[] = {{1, 1}, {2, 3}, {1, 5}, {2, 3}};
    const keima_position positions[] = {on_rectangle(KEIMA_KNIGHT, 5, 5),
                                        on_rectangle(KEIMA_KNIGHT, KEIMA_MAX_SIDE, KEIMA_MAX_SIDE),
                                        on_plane(KEIMA_KNIGHT)};
    for (size_t i = 0; i < 3; i++) {
        keima_solver *solver = solver_with(positions[i]);
        keima_verdict verdict;
        REQUIRE_OK(keima_verify_walk(solver, (keima_cells){cells, 4}, NULL, NULL, KEIMA_VERIFY_TOUR,
                                     &verdict));
        cr_assert(verdict.flaw == KEIMA_FLAW_REPEATED && verdict.sound == 3);
        REQUIRE_OK(keima_verify_walk(solver, (keima_cells){cells, 3}, NULL, NULL, KEIMA_VERIFY_TOUR,
                                     &verdict));
        cr_assert(verdict.flaw == KEIMA_FLAW_LEFT_OUT &&
                  plain_same(verdict.cell, (keima_cell){1, 2}));
        keima_solver_free(solver);
    }
}
