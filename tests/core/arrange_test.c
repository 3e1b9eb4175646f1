/* Placements and covers, against trying every set of cells under the plain rules. There the added
 * pieces really stand on the board and stop rides, which the core argues that it may ignore. */
#include "arrange/problem.h"
#include "search/solver.h"
#include "support/faults.h"
#include "support/positions.h"
#include "support/random.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_ENUMERATED = 9, /* free cells */
    ALL_WAYS = 1000
};

struct puzzle {
    int trial;
    bool is_cover;
    struct random_setup setup;
    keima_cell cells[PLAIN_MAX_CELLS], free[PLAIN_MAX_CELLS];
    int cell_count, free_count;
};

#define CHECK(condition)                                                                           \
    REQUIRE(condition, "%s %d: %s", puzzle->is_cover ? "cover" : "placement", puzzle->trial,       \
            #condition)

/* ---- The plain way ---- */

/* The position's first occupant is spare. As an enemy on the cell, it makes a move a capture. */
static bool added_attacks(const keima_position *filled, keima_occupant *spare, keima_cell from,
                          keima_cell cell) {
    spare->cell = cell;
    spare->side = filled->side == KEIMA_BLACK ? KEIMA_WHITE : KEIMA_BLACK;
    const bool attacks = plain_is_move(filled, from, cell);
    spare->cell = (keima_cell){0, 0};
    return attacks;
}

static bool is_way(const struct puzzle *puzzle, const keima_cell *added, int64_t number) {
    keima_position filled = puzzle->setup.position;
    const size_t standing = filled.occupants.count;
    keima_occupant pieces[1 + PLAIN_MAX_CELLS];
    pieces[0] = (keima_occupant){0};
    memcpy(pieces + 1, filled.occupants.at, standing * sizeof *pieces);
    for (int64_t i = 0; i < number; i++) {
        pieces[1 + standing + (size_t)i] = (keima_occupant){added[i], KEIMA_KING, KEIMA_WHITE};
    }
    filled.occupants = (keima_occupants){pieces, 1 + standing + (size_t)number};
    filled.avoid.count = 0;
    for (const keima_cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->cell_count;
         cell++) {
        const bool is_empty = plain_occupant(&filled, *cell) == NULL;
        if (is_empty != puzzle->is_cover || plain_is_blocked(&filled, *cell)) {
            continue;
        }
        bool is_attacked = false;
        for (size_t i = 1; !is_attacked && i < filled.occupants.count; i++) {
            is_attacked = i <= standing ? plain_attacks(&filled, &pieces[i], *cell)
                                        : added_attacks(&filled, pieces, pieces[i].cell, *cell);
        }
        if (is_attacked != puzzle->is_cover) {
            return false;
        }
    }
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as there are pieces. */
static uint64_t count_sets(const struct puzzle *puzzle, keima_cell *added, int64_t have,
                           int64_t number, int first) {
    if (have == number) {
        return is_way(puzzle, added, number);
    }
    uint64_t count = 0;
    for (int i = first; i < puzzle->free_count; i++) {
        added[have] = puzzle->free[i];
        count += count_sets(puzzle, added, have + 1, number, i + 1);
    }
    return count;
}

static uint64_t count_plainly(const struct puzzle *puzzle, int64_t number) {
    keima_cell added[PLAIN_MAX_CELLS];
    return count_sets(puzzle, added, 0, number, 0);
}

/* ---- Puzzles ---- */

static void list_cells(struct puzzle *puzzle) {
    const keima_position *position = &puzzle->setup.position;
    puzzle->cell_count = plain_cells(position->board, puzzle->cells);
    puzzle->free_count = 0;
    for (int i = 0; i < puzzle->cell_count; i++) {
        const keima_cell cell = puzzle->cells[i];
        if (!plain_is_blocked(position, cell) && plain_occupant(position, cell) == NULL &&
            !plain_is_avoided(position, cell, cell)) {
            puzzle->free[puzzle->free_count++] = cell;
        }
    }
}

static void start_puzzle(struct puzzle *puzzle, int trial, bool is_cover, keima_position position) {
    struct random_setup *setup = &puzzle->setup;
    puzzle->trial = trial;
    puzzle->is_cover = is_cover;
    setup->position = position;
    setup->position.blocked.at = setup->blocked;
    setup->position.avoid.at = setup->avoid;
    setup->position.occupants.at = setup->occupants;
    list_cells(puzzle);
}

static keima_cell random_free_cell(uint64_t *seed, const struct puzzle *puzzle) {
    assert(puzzle->free_count > 0);
    return puzzle->free[random_below(seed, puzzle->free_count)];
}

static void choose_mover(uint64_t *seed, struct random_setup *setup) {
    do {
        setup->position.betza = NULL;
        random_mover(seed, setup);
    } while (setup->position.betza != NULL && strchr(setup->betza, 'n') != NULL);
}

/* In a cover only the mover's like may stand, and the plain rules know only chess pieces. */
static bool add_occupant(uint64_t *seed, struct puzzle *puzzle, keima_cell cell) {
    keima_position *position = &puzzle->setup.position;
    keima_occupant occupant = {cell, position->piece,
                               position->side == KEIMA_BLACK ? KEIMA_BLACK : KEIMA_WHITE};
    if (!puzzle->is_cover) {
        occupant.piece = (keima_piece)random_below(seed, position->board.height > 0 ? 6 : 5);
        occupant.side = (keima_side)(1 + random_below(seed, 2));
    } else if (position->betza != NULL || position->leaps.count + position->jumps.count > 0) {
        return false;
    }
    puzzle->setup.occupants[position->occupants.count++] = occupant;
    return true;
}

/* Closes random cells in all three ways, until at most so many are free. */
static void close_cells(uint64_t *seed, struct puzzle *puzzle, int most_free) {
    keima_position *position = &puzzle->setup.position;
    const int avoided_percent = 25 * random_below(seed, 5);
    size_t pieces = (size_t)random_below(seed, 3);
    while (puzzle->free_count > most_free) {
        const keima_cell cell = random_free_cell(seed, puzzle);
        if (pieces > 0 && add_occupant(seed, puzzle, cell)) {
            pieces--;
        } else if (random_below(seed, 100) < avoided_percent) {
            puzzle->setup.avoid[position->avoid.count++] = cell;
        } else {
            puzzle->setup.blocked[position->blocked.count++] = cell;
        }
        list_cells(puzzle);
    }
}

static void random_puzzle(uint64_t *seed, struct puzzle *puzzle, int trial, int longest) {
    const int width = 1 + random_below(seed, longest);
    const int height = 1 + random_below(seed, longest);
    start_puzzle(puzzle, trial, trial % 2 == 1,
                 random_below(seed, 4) == 0 ? on_hexagon(KEIMA_KNIGHT, 2 + width / 3)
                                            : on_rectangle(KEIMA_KNIGHT, width, height));
    puzzle->setup.position.side = (keima_side)random_below(seed, 3);
    choose_mover(seed, &puzzle->setup);
}

/* ---- Asking ---- */

static keima_arrangements ask(keima_solver *solver, const struct puzzle *puzzle, int64_t number,
                              uint64_t limit, uint64_t modulus, unsigned flags) {
    const keima_arrangements *found;
    CHECK((puzzle->is_cover ? keima_find_covers : keima_find_placements)(
              solver, number, limit, modulus, flags, &found) == KEIMA_OK);
    return *found;
}

static bool reads_as(const char *text, uint64_t count) {
    char expected[32];
    (void)snprintf(expected, sizeof expected, "%" PRIu64, count);
    return text != NULL && strcmp(text, expected) == 0;
}

/* The cell's place among the free ones, which are in cell order. */
static int free_number(const struct puzzle *puzzle, keima_cell cell) {
    int number = 0;
    while (number < puzzle->free_count && !plain_same(puzzle->free[number], cell)) {
        number++;
    }
    CHECK(number < puzzle->free_count);
    return number;
}

static void check_ways(const struct puzzle *puzzle, keima_arrangements found, uint64_t listed) {
    CHECK(found.listed == listed && found.cells.count == listed * (uint64_t)found.number);
    for (size_t row = 0; found.number > 0 && row < found.listed; row++) {
        const keima_cell *way = found.cells.at + row * (size_t)found.number;
        int order = row == 0 ? 1 : 0;
        CHECK(is_way(puzzle, way, found.number));
        for (int64_t i = 0; i < found.number; i++) {
            const int cell = free_number(puzzle, way[i]);
            CHECK(i == 0 || cell > free_number(puzzle, way[i - 1]));
            order = order != 0 ? order : cell - free_number(puzzle, way[i - found.number]);
        }
        CHECK(order > 0);
    }
}

static void check_question(keima_solver *solver, const struct puzzle *puzzle, int64_t asked,
                           int64_t number, uint64_t count) {
    const uint64_t limits[] = {0, 1, 3, count < ALL_WAYS ? ALL_WAYS : 2};
    for (size_t i = 0; i < COUNT(limits); i++) {
        const uint64_t modulus = i == 2 ? 7 : 0;
        const uint64_t listed = limits[i] < count ? limits[i] : count;
        keima_arrangements found =
            ask(solver, puzzle, asked, limits[i], modulus, KEIMA_ARRANGE_COUNT);
        CHECK(found.number == number && reads_as(found.count, modulus ? count % modulus : count));
        check_ways(puzzle, found, listed);
        if (i < 2) {
            found = ask(solver, puzzle, asked, limits[i], 0, 0);
            CHECK(found.number == number && found.count == NULL);
            check_ways(puzzle, found, listed);
        }
    }
}

/* One search alone. A placement gets no bound but the plainest, and so no help from a matching. */
static struct arrangement search_alone(keima_solver *solver, const struct puzzle *puzzle,
                                       bool (*turn)(struct search *), enum search_goal goal,
                                       int64_t asked) {
    struct arrangement problem = {.pool = &solver->scratch,
                                  .graph = graph_of(&solver->position),
                                  .is_cover = puzzle->is_cover,
                                  .seeks_best = asked == KEIMA_BEST_NUMBER,
                                  .number = asked,
                                  .limit = ALL_WAYS};
    CHECK(arrangement_check(&problem) && arrangement_lay_out(&problem));
    if (problem.seeks_best) {
        problem.number = puzzle->is_cover ? 0 : problem.candidates.count;
    }
    CHECK(!puzzle->is_cover || bound_cover(&problem));
    arrangement_bound(&problem, puzzle->is_cover ? 0 : problem.candidates.count);
    struct search search = {&problem, goal, .pool.work = &solver->work};
    while (!problem.has_no_way && search.state == SEARCH_GOES_ON) {
        CHECK(turn(&search) && search.state != SEARCH_GAVE_UP);
    }
    if (turn == frontier_turn) {
        frontier_end(&search);
    }
    pool_clear(&search.pool);
    return problem;
}

static void check_searches(keima_solver *solver, const struct puzzle *puzzle, int64_t asked,
                           int64_t number, uint64_t count) {
    for (int i = 0; number != 0 && i < 2; i++) {
        bool (*turn)(struct search *) = i == 0 ? tree_turn : frontier_turn;
        struct arrangement found = search_alone(solver, puzzle, turn, COUNT_ALL, asked);
        CHECK(count == 0 ? found.has_no_way
                         : found.number == number && reads_as(found.count, count));
        found = search_alone(solver, puzzle, turn, FILL_LIST, asked);
        CHECK(found.listed == (count < ALL_WAYS ? count : ALL_WAYS));
        for (size_t row = 0; row < found.listed; row += 1 + found.listed / 8) {
            keima_cell way[PLAIN_MAX_CELLS];
            for (size_t j = 0; j < (size_t)number; j++) {
                const uint32_t index = found.ways.at[row * (size_t)number + j];
                way[j] = board_cell(&solver->position.board, grid_point(&found.grid, index));
            }
            CHECK(is_way(puzzle, way, number));
        }
    }
}

/* ---- Tests ---- */

Test(arrange, every_method_agrees_with_trying_every_set) {
    uint64_t seed = 21;
    int with_ways[2] = {0};
    for (int trial = 0; trial < 700; trial++) {
        struct puzzle puzzle;
        random_puzzle(&seed, &puzzle, trial, 5);
        close_cells(&seed, &puzzle, MOST_ENUMERATED - random_below(&seed, 3));
        keima_solver *solver = solver_with(puzzle.setup.position);
        int64_t best = KEIMA_UNREACHABLE;
        uint64_t best_count = 0;
        for (int64_t number = 0; number <= puzzle.free_count + 1; number++) {
            const uint64_t count = count_plainly(&puzzle, number);
            check_question(solver, &puzzle, number, number, count);
            check_searches(solver, &puzzle, number, number, count);
            if (count > 0 && (!puzzle.is_cover || best_count == 0)) {
                best = number;
                best_count = count;
            }
        }
        check_question(solver, &puzzle, KEIMA_BEST_NUMBER, best, best_count);
        check_searches(solver, &puzzle, KEIMA_BEST_NUMBER, best, best_count);
        with_ways[puzzle.is_cover] += best > 1;
        keima_solver_free(solver);
    }
    cr_assert(with_ways[0] > 150 && with_ways[1] > 150, "%d and %d", with_ways[0], with_ways[1]);
}

/* Too many sets to try, so the bounds, matchings and swaps are held against the searches. */
Test(arrange, the_methods_agree_on_larger_boards) {
    uint64_t seed = 22;
    for (int trial = 0; trial < 200; trial++) {
        struct puzzle puzzle;
        random_puzzle(&seed, &puzzle, trial, 7);
        close_cells(&seed, &puzzle, 20 + random_below(&seed, 8));
        keima_solver *solver = solver_with(puzzle.setup.position);
        const keima_arrangements best =
            ask(solver, &puzzle, KEIMA_BEST_NUMBER, 0, 0, KEIMA_ARRANGE_COUNT);
        const uint64_t count = strtoull(best.count, NULL, 10);
        check_searches(solver, &puzzle, KEIMA_BEST_NUMBER, best.number, count);
        const keima_arrangements one = ask(solver, &puzzle, KEIMA_BEST_NUMBER, 1, 0, 0);
        cr_assert_eq(one.number, best.number);
        check_ways(&puzzle, one, count > 0);
        keima_solver_free(solver);
    }
}

/* Here a set of candidates, and a sweep's key, take more than one word. */
Test(arrange, sets_of_several_words_are_right) {
    uint64_t seed = 23;
    for (int trial = 0; trial < 8; trial++) {
        struct puzzle puzzle;
        const bool is_cover = trial % 2 == 1;
        start_puzzle(&puzzle, trial, is_cover,
                     is_cover ? on_rectangle(KEIMA_QUEEN, 2, 34 + trial)
                              : on_rectangle(KEIMA_QUEEN, 9, 9 + trial / 2));
        if (!is_cover) {
            puzzle.setup.avoid[puzzle.setup.position.avoid.count++] =
                random_free_cell(&seed, &puzzle);
            list_cells(&puzzle);
        }
        keima_solver *solver = solver_with(puzzle.setup.position);
        const uint64_t count = count_plainly(&puzzle, 2);
        cr_assert_gt(count, 0);
        check_searches(solver, &puzzle, 2, 2, count);
        keima_solver_free(solver);
    }
}

Test(arrange, matchings_agree_with_the_sweep) {
    static const char *const pieces[] = {"N", "R", "B", "W", "C", "Z", "fN", "vRsD0", "WN"};
    uint64_t seed = 24;
    for (int trial = 0; trial < 90; trial++) {
        struct puzzle puzzle;
        start_puzzle(&puzzle, trial, false,
                     on_rectangle(KEIMA_KNIGHT, 10 + random_below(&seed, 10), 4));
        puzzle.setup.position.betza = pieces[(size_t)trial % COUNT(pieces)];
        close_cells(&seed, &puzzle, puzzle.free_count * 2 / 3);
        keima_solver *solver = solver_with(puzzle.setup.position);
        const struct arrangement swept =
            search_alone(solver, &puzzle, frontier_turn, COUNT_ALL, KEIMA_BEST_NUMBER);
        const keima_arrangements one = ask(solver, &puzzle, KEIMA_BEST_NUMBER, 1, 0, 0);
        cr_assert_eq(one.number, swept.has_no_way ? KEIMA_UNREACHABLE : swept.number);
        check_ways(&puzzle, one, !swept.has_no_way);
        keima_solver_free(solver);
    }
}

/* The tree search, which the first test holds to the plain rules, knows nothing of masks. */
Test(arrange, queens_by_masks_agree_with_the_tree) {
    uint64_t seed = 25;
    for (int trial = 0; trial < 150; trial++) {
        struct puzzle puzzle;
        const int width = 4 + random_below(&seed, 7);
        const int height = trial % 10 == 0 ? 32 : width - 1 + random_below(&seed, 3);
        start_puzzle(&puzzle, trial, false,
                     on_rectangle(KEIMA_QUEEN, height == 32 ? 3 : width, height));
        keima_position *position = &puzzle.setup.position;
        for (int left = random_below(&seed, 3) * width / 2; left > 0; left--) {
            puzzle.setup.avoid[position->avoid.count++] = random_free_cell(&seed, &puzzle);
        }
        if (trial % 3 == 0) {
            add_occupant(&seed, &puzzle, random_free_cell(&seed, &puzzle));
        }
        keima_solver *solver = solver_with(*position);
        const keima_arrangements found =
            ask(solver, &puzzle, KEIMA_BEST_NUMBER, 0, 0, KEIMA_ARRANGE_COUNT);
        if (found.number > 0) {
            const struct arrangement searched =
                search_alone(solver, &puzzle, tree_turn, COUNT_ALL, KEIMA_BEST_NUMBER);
            cr_assert(found.number == searched.number && strcmp(found.count, searched.count) == 0,
                      "trial %d", trial);
        }
        keima_solver_free(solver);
    }
}

/* Every fourth board is its own mirror image. Numbers below the best leave stretches empty. */
Test(arrange, queens_among_walls_agree_with_the_tree) {
    uint64_t seed = 27;
    for (int trial = 0; trial < 200; trial++) {
        struct puzzle puzzle;
        const int height = 4 + random_below(&seed, 4);
        start_puzzle(&puzzle, trial, false,
                     on_rectangle(KEIMA_QUEEN, 4 + random_below(&seed, 4), height));
        keima_position *position = &puzzle.setup.position;
        for (int left = trial % 4 == 0 ? 1 + random_below(&seed, 2) : 0; left > 0; left--) {
            const keima_cell cell = random_free_cell(&seed, &puzzle);
            puzzle.setup.blocked[position->blocked.count++] = cell;
            puzzle.setup.blocked[position->blocked.count++] =
                (keima_cell){cell.file, height + 1 - cell.rank};
            list_cells(&puzzle);
        }
        close_cells(&seed, &puzzle, puzzle.free_count - trial % 4 * (1 + random_below(&seed, 2)));
        keima_solver *solver = solver_with(*position);
        const int64_t best =
            ask(solver, &puzzle, KEIMA_BEST_NUMBER, 0, 0, KEIMA_ARRANGE_COUNT).number;
        cr_assert_eq(ask(solver, &puzzle, KEIMA_BEST_NUMBER, 1, 0, 0).number, best);
        for (int64_t number = greater(1, best - 2); number <= best + 1; number++) {
            const struct arrangement searched =
                search_alone(solver, &puzzle, tree_turn, COUNT_ALL, number);
            const uint64_t count = searched.has_no_way ? 0 : strtoull(searched.count, NULL, 10);
            const keima_arrangements found =
                ask(solver, &puzzle, number, 1, 0, KEIMA_ARRANGE_COUNT);
            cr_assert(reads_as(found.count, count) && (count > 0) == (number <= best), "trial %d",
                      trial);
            check_ways(&puzzle, found, count > 0);
        }
        keima_solver_free(solver);
    }
}

/* Standing pieces, a missing corner or a few holes may leave the rows nested. */
Test(arrange, rook_numbers_agree_with_the_sweep) {
    static const char *const pieces[] = {"R", "B", "DD", "B", "vRsDD"};
    uint64_t seed = 28;
    for (int trial = 0; trial < 100; trial++) {
        struct puzzle puzzle;
        const int side = 3 + random_below(&seed, 5);
        start_puzzle(&puzzle, trial, false, on_rectangle(KEIMA_KNIGHT, side + trial % 7 / 5, side));
        puzzle.setup.position.betza = pieces[(size_t)trial % COUNT(pieces)];
        close_cells(&seed, &puzzle, puzzle.free_count - trial % 3);
        keima_solver *solver = solver_with(puzzle.setup.position);
        const int64_t best = ask(solver, &puzzle, KEIMA_BEST_NUMBER, 0, 0, 0).number;
        for (int64_t number = best; number > 0; number -= 1 + random_below(&seed, 6)) {
            const struct arrangement swept =
                search_alone(solver, &puzzle, frontier_turn, COUNT_ALL, number);
            const uint64_t count = strtoull(swept.count, NULL, 10);
            const keima_arrangements found =
                ask(solver, &puzzle, number, 20, 0, KEIMA_ARRANGE_COUNT);
            cr_assert(reads_as(found.count, count), "trial %d", trial);
            check_ways(&puzzle, found, count < 20 ? count : 20);
        }
        keima_solver_free(solver);
    }
}

/* The sweep alone is given no partition into cliques. */
Test(arrange, peeled_boards_agree_with_the_sweep) {
    static const char *const pieces[] = {"K", "K", "KD", "WfF", "Q2"};
    uint64_t seed = 29;
    for (int trial = 0; trial < 100; trial++) {
        struct puzzle puzzle;
        start_puzzle(&puzzle, trial, false,
                     on_rectangle(KEIMA_KNIGHT, 6 + random_below(&seed, 6), 5 + trial % 3));
        puzzle.setup.position.betza = pieces[(size_t)trial % COUNT(pieces)];
        close_cells(&seed, &puzzle, puzzle.free_count - 1 - random_below(&seed, 10));
        keima_solver *solver = solver_with(puzzle.setup.position);
        const struct arrangement swept =
            search_alone(solver, &puzzle, frontier_turn, COUNT_ALL, KEIMA_BEST_NUMBER);
        const keima_arrangements one = ask(solver, &puzzle, KEIMA_BEST_NUMBER, 1, 0, 0);
        cr_assert_eq(one.number, swept.has_no_way ? KEIMA_UNREACHABLE : swept.number, "trial %d",
                     trial);
        check_ways(&puzzle, one, !swept.has_no_way);
        keima_solver_free(solver);
    }
}

Test(arrange, a_count_far_out_of_reach_is_refused_early) {
    const keima_arrangements *found;
    for (int side = 20; side <= 40; side += 10) {
        const keima_position position = on_rectangle(KEIMA_QUEEN, side, side);
        keima_solver *solver;
        REQUIRE_OK(keima_solver_new(&(keima_options){.max_steps = 1000000000}, &solver));
        REQUIRE_OK(keima_place(solver, &position));
        cr_expect_eq(
            keima_find_placements(solver, KEIMA_BEST_NUMBER, 0, 0, KEIMA_ARRANGE_COUNT, &found),
            KEIMA_STEP_LIMIT);
        cr_expect_gt(work_left(&solver->work), 900000000, "side %d", side);
        keima_solver_free(solver);
    }
}

static void expect_queens_at_peace(const keima_position *position, int64_t number) {
    keima_solver *solver = solver_with(*position);
    const keima_arrangements *found;
    REQUIRE_OK(keima_find_placements(solver, KEIMA_BEST_NUMBER, 1, 0, 0, &found));
    REQUIRE(found->number == number && found->cells.count == (size_t)number, "%" PRId64, number);
    const keima_cell *added = found->cells.at;
    const int64_t standing = (int64_t)position->occupants.count;
    for (int64_t i = 0; i < number; i++) {
        REQUIRE(keima_contains(position->board, added[i]), "%" PRId64, number);
        for (int64_t j = -standing; j < i; j++) {
            const keima_cell other = j < 0 ? position->occupants.at[standing + j].cell : added[j];
            const int64_t across = llabs(added[i].file - other.file);
            const int64_t up = llabs(added[i].rank - other.rank);
            REQUIRE(across != 0 && up != 0 && across != up, "%" PRId64, number);
        }
    }
    keima_solver_free(solver);
}

Test(arrange, queens_are_placed_by_formula_and_completed_by_swaps) {
    keima_occupant standing[20];
    for (int64_t side = 4; side < 100; side++) {
        const keima_position empty = on_rectangle(KEIMA_QUEEN, side + side % 5 / 4, side);
        expect_queens_at_peace(&empty, side);
    }
    for (int64_t i = 0; i < 20; i++) {
        standing[i] = (keima_occupant){{5 * i + 1, 15 * i % 101 + 1}, KEIMA_QUEEN, KEIMA_WHITE};
    }
    keima_position begun = on_rectangle(KEIMA_QUEEN, 100, 100);
    begun.occupants = (keima_occupants){standing, COUNT(standing)};
    expect_queens_at_peace(&begun, 80);
}

/* The longer boards are listed from a corner. */
Test(arrange, pairs_by_formula_agree_with_trying_every_pair) {
    uint64_t seed = 26;
    for (int trial = 0; trial < 120; trial++) {
        struct puzzle puzzle;
        const int height = trial % 40 == 0 ? 150 : 1 + random_below(&seed, 7);
        start_puzzle(
            &puzzle, trial, false,
            on_rectangle(KEIMA_KNIGHT, height > 7 ? 1 : 1 + random_below(&seed, 7), height));
        choose_mover(&seed, &puzzle.setup);
        keima_solver *solver = solver_with(puzzle.setup.position);
        check_question(solver, &puzzle, 2, 2, count_plainly(&puzzle, 2));
        keima_solver_free(solver);
    }
}

static keima_status ask_all(keima_solver *solver) {
    const keima_arrangements *found;
    keima_status status =
        keima_find_placements(solver, KEIMA_BEST_NUMBER, 1, 0, KEIMA_ARRANGE_COUNT, &found);
    if (status == KEIMA_OK) {
        status = keima_find_placements(solver, 4, 20, 0, KEIMA_ARRANGE_COUNT, &found);
    }
    if (status == KEIMA_OK) {
        status = keima_find_covers(solver, KEIMA_BEST_NUMBER, 20, 0, KEIMA_ARRANGE_COUNT, &found);
    }
    return status;
}

Test(arrange, survives_every_failed_allocation) {
    const keima_cell avoided = {2, 2};
    for (int piece = KEIMA_KNIGHT; piece <= KEIMA_PAWN; piece++) {
        keima_position position = on_rectangle((keima_piece)piece, 5, 5);
        position.avoid = (keima_cells){&avoided, 1};
        fail_each_allocation(position, ask_all);
    }
}

Test(arrange, refuses_what_it_cannot_answer) {
    const keima_arrangements *found;
    keima_solver *solver;
    const keima_position large = on_rectangle(KEIMA_QUEEN, 40, 40);
    const keima_position plane = on_plane(KEIMA_QUEEN);
    REQUIRE_OK(keima_solver_new(&(keima_options){.max_steps = 5000000}, &solver));
    REQUIRE_OK(keima_place(solver, &plane));
    cr_expect_eq(keima_find_covers(solver, 1, 1, 0, KEIMA_ARRANGE_COUNT, &found),
                 KEIMA_BAD_ARGUMENT);
    REQUIRE_OK(keima_place(solver, &large));
    cr_expect_eq(keima_find_placements(solver, -2, 1, 0, KEIMA_ARRANGE_COUNT, &found),
                 KEIMA_BAD_ARGUMENT);
    cr_expect_eq(keima_find_placements(solver, 1, 1, 1, KEIMA_ARRANGE_COUNT, &found),
                 KEIMA_BAD_ARGUMENT);
    cr_expect_eq(keima_find_placements(solver, 1, 1, 0, 2, &found), KEIMA_BAD_ARGUMENT);
    cr_expect_eq(keima_find_placements(solver, 40, 0, 0, KEIMA_ARRANGE_COUNT, &found),
                 KEIMA_STEP_LIMIT);
    keima_solver_free(solver);
}
