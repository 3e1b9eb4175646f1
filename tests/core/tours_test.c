/* Tours to a given cell, counts and starts: against plain enumeration on small boards, and against
 * published counts and each other on larger ones. */
#include "search/solver.h"
#include "support/faults.h"
#include "support/positions.h"
#include "support/random.h"
#include "tour/network.h"

#include <stdlib.h>
#include <string.h>

enum {
    BOTH = KEIMA_TOURS_COUNT | KEIMA_TOURS_STARTS,
    ANY = -1,
    MOST_CELLS = 32,
    MOST_PATHS = 20000 /* that one enumeration follows */
};

static const keima_cell off_board = {-9, -9};

static bool is_toured(const keima_position *position, keima_cell start, keima_cell cell) {
    return plain_same(cell, start) ||
           (!plain_is_blocked(position, cell) && plain_occupant(position, cell) == NULL &&
            !plain_is_avoided(position, start, cell));
}

/* ---- Plain enumeration ---- */

struct enumeration {
    const keima_position *position;
    int from, count, length; /* the count is of the board's cells, and the length of a tour's */
    keima_cell cells[PLAIN_MAX_CELLS];
    uint32_t toured, moves[MOST_CELLS];
    int tours[MOST_CELLS][MOST_CELLS]; /* by first and last cell */
    int loops;
    int paths;
};

static bool has_move(const struct enumeration *all, int from, int to) {
    return (all->moves[from] >> to & 1) != 0;
}

static bool closes(const struct enumeration *all, int first, int last) {
    return all->length >= 3 && has_move(all, last, first);
}

/* A loop counts from its lowest cell, and if it can be walked both ways, in just one of them. */
static void note_tour(struct enumeration *all, const int *path) {
    const int last = path[all->length - 1];
    all->tours[path[0]][last]++;
    if (closes(all, path[0], last) && path[0] == __builtin_ctz(all->toured)) {
        bool is_reversible = has_move(all, path[0], last);
        for (int i = 1; i < all->length; i++) {
            is_reversible &= has_move(all, path[i], path[i - 1]);
        }
        all->loops += !is_reversible || path[1] < last;
    }
}

static void follow_paths(struct enumeration *all, int start) {
    int path[MOST_CELLS] = {start};
    uint32_t unvisited = all->toured & ~(1U << start);
    uint32_t untried[MOST_CELLS] = {all->moves[start] & unvisited};
    for (int depth = 0; depth >= 0 && all->paths < MOST_PATHS;) {
        if (unvisited == 0) {
            note_tour(all, path);
        }
        if (untried[depth] == 0) {
            unvisited |= 1U << path[depth--];
            continue;
        }
        const int next = __builtin_ctz(untried[depth]);
        untried[depth] &= untried[depth] - 1;
        unvisited &= ~(1U << next);
        path[++depth] = next;
        untried[depth] = all->moves[next] & unvisited;
        all->paths++;
    }
}

/* False if there are too many paths. */
static bool enumerate(struct enumeration *all, const keima_position *position, int from) {
    *all = (struct enumeration){.position = position, .from = from};
    all->count = plain_cells(position->board, all->cells);
    const keima_cell start = from == ANY ? off_board : all->cells[from];
    for (int a = 0; a < all->count; a++) {
        all->toured |= (uint32_t)is_toured(position, start, all->cells[a]) << a;
        for (int b = 0; b < all->count; b++) {
            all->moves[a] |= (uint32_t)plain_is_step(position, start, all->cells[a], all->cells[b])
                             << b;
        }
    }
    all->length = __builtin_popcount(all->toured);
    for (int first = 0; first < all->count; first++) {
        if ((all->toured >> first & 1) != 0 && (from == ANY || from == first)) {
            follow_paths(all, first);
        }
    }
    return all->paths < MOST_PATHS;
}

static int tours_from(const struct enumeration *all, int first, int to, bool closed) {
    int tours = 0;
    for (int last = 0; last < all->count; last++) {
        if ((to == ANY || to == last) && (!closed || closes(all, first, last))) {
            tours += all->tours[first][last];
        }
    }
    return tours;
}

/* ---- The core against it ---- */

static const keima_cell *cell_or_null(const struct enumeration *all, int cell) {
    return cell == ANY ? NULL : &all->cells[cell];
}

static void check_tour(const keima_position *position, const keima_tour *tour,
                       const keima_cell *from, keima_cell to, size_t length) {
    const keima_cell *at = tour->cells.at;
    REQUIRE(tour->reason == NULL && tour->cells.count == length, "wrong length");
    REQUIRE(plain_same(at[0], tour->from) && plain_same(at[length - 1], to) &&
                (from == NULL || plain_same(at[0], *from)),
            "wrong ends");
    bool visited[64][64] = {0};
    for (size_t i = 0; i < length; i++) {
        REQUIRE(is_toured(position, from == NULL ? off_board : *from, at[i]) &&
                    !visited[at[i].file][at[i].rank],
                "cell %zu", i);
        REQUIRE(i == 0 || plain_is_step(position, at[0], at[i - 1], at[i]), "step %zu", i);
        visited[at[i].file][at[i].rank] = true;
    }
    REQUIRE(tour->closed == (length > 2 && plain_is_step(position, at[0], to, at[0])), "closed");
}

static void check_tour_to(keima_solver *solver, const struct enumeration *all, int to, bool closed,
                          bool exists) {
    const keima_cell *from = cell_or_null(all, all->from);
    const keima_tour *tour;
    const keima_status status =
        keima_find_tour(solver, from, &all->cells[to], closed ? KEIMA_TOUR_CLOSED : 0, &tour);
    if (status == KEIMA_UNSUITED_PIECE || (status == KEIMA_BLOCKED_START && all->length == 0)) {
        return;
    }
    REQUIRE(status == KEIMA_OK, "status %d", status);
    if (exists) {
        check_tour(all->position, tour, from, all->cells[to], (size_t)all->length);
        REQUIRE(tour->closed || !closed, "not closed");
    } else {
        REQUIRE(tour->cells.count == 0 && tour->reason != NULL, "a tour that cannot be");
    }
}

/* Returns the number of tours. */
static int check_question(keima_solver *solver, const struct enumeration *all, int to,
                          bool closed) {
    int count = 0;
    uint32_t starts = 0;
    for (int first = 0; first < all->count; first++) {
        count += tours_from(all, first, to, closed);
        starts |= (uint32_t)(tours_from(all, first, to, closed) > 0) << first;
    }
    if (closed && all->from == ANY && to == ANY) {
        count = all->loops;
    }
    /* Starts alone are found by other means than starts after a count. */
    const struct {
        unsigned flags;
        int modulus;
    } ways[] = {{BOTH, 0}, {BOTH, 2}, {KEIMA_TOURS_COUNT, 7}, {KEIMA_TOURS_STARTS, 0}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        const keima_tours *tours;
        REQUIRE_OK(keima_find_tours(solver, cell_or_null(all, all->from), cell_or_null(all, to),
                                    (uint64_t)ways[i].modulus,
                                    ways[i].flags | (closed ? KEIMA_TOUR_CLOSED : 0), &tours));
        const int wanted = ways[i].modulus == 0 ? count : count % ways[i].modulus;
        REQUIRE((ways[i].flags & KEIMA_TOURS_COUNT) == 0 ? tours->count == NULL
                                                         : strtol(tours->count, NULL, 10) == wanted,
                "%s on %d cells from %d to %d, closed %d: %s tours, not %d", all->position->betza,
                all->count, all->from, to, closed, tours->count, wanted);
        uint32_t rest = (ways[i].flags & KEIMA_TOURS_STARTS) != 0 ? starts : 0;
        REQUIRE(tours->starts.count == (size_t)__builtin_popcount(rest), "number of starts");
        for (size_t k = 0; rest != 0; k++, rest &= rest - 1) {
            REQUIRE(plain_same(tours->starts.at[k], all->cells[__builtin_ctz(rest)]), "start");
        }
    }
    if (to != ANY) {
        check_tour_to(solver, all, to, closed, count > 0);
    }
    return count;
}

static void random_small_setup(uint64_t *seed, struct random_setup *setup) {
    /* Overlapping rules, lame and one-way moves, and moves that differ from captures. */
    static const char *const pieces[] = {"N",   "K",    "W",      "KR",  "WWD", "NW",
                                         "WnN", "FnD",  "WnA",    "WfF", "FfW", "fWsW",
                                         "R",   "mKcR", "fRbWsW", "NF"};
    const int width = 1 + random_below(seed, 5);
    keima_position *position = &setup->position;
    *position = random_below(seed, 8) == 0
                    ? on_hexagon(KEIMA_KNIGHT, 2)
                    : on_rectangle(KEIMA_KNIGHT, width, 1 + random_below(seed, 16 / width));
    position->blocked.at = setup->blocked;
    position->avoid.at = setup->avoid;
    position->occupants.at = setup->occupants;
    position->side = (keima_side)random_below(seed, 3);
    position->safe = random_below(seed, 8) == 0;
    if (position->board.shape == KEIMA_RECTANGLE && random_below(seed, 4) != 0) {
        position->betza = pieces[random_below(seed, sizeof pieces / sizeof *pieces)];
    } else {
        random_mover(seed, setup);
    }
    keima_cell cells[PLAIN_MAX_CELLS];
    for (int i = plain_cells(position->board, cells) - 1; i >= 0; i--) {
        const int roll = random_below(seed, 20);
        if (roll == 0) {
            setup->blocked[position->blocked.count++] = cells[i];
        } else if (roll == 1) {
            setup->avoid[position->avoid.count++] = cells[i];
        } else if (roll == 2) {
            setup->occupants[position->occupants.count++] =
                (keima_occupant){cells[i], KEIMA_KNIGHT, (keima_side)(1 + random_below(seed, 2))};
        }
    }
}

Test(tours, any_piece_in_any_position_agrees_with_plain_enumeration) {
    uint64_t seed = 1;
    int several[2] = {0};
    int from_avoided = 0;
    for (int round = 0; round < 1500; round++) {
        struct random_setup setup;
        struct enumeration all;
        random_small_setup(&seed, &setup);
        const keima_position *position = &setup.position;
        const int count = plain_cells(position->board, all.cells);
        const int from = round % 2 == 0 ? ANY : random_below(&seed, count);
        if ((from != ANY && plain_is_blocked(position, all.cells[from])) ||
            !enumerate(&all, position, from)) {
            continue;
        }
        keima_solver *solver = solver_with(*position);
        for (int i = 0; i < 6; i++) {
            const int to = i < 2 ? ANY : random_below(&seed, count);
            const int tours = check_question(solver, &all, to, i % 2);
            several[i % 2] += tours > 1;
            from_avoided += tours > 0 && from != ANY &&
                            plain_is_avoided(position, all.cells[from], all.cells[from]);
        }
        keima_solver_free(solver);
    }
    cr_assert(several[false] > 400 && several[true] > 150 && from_avoided > 15, "%d, %d and %d",
              several[false], several[true], from_avoided);
}

/* ---- Between two cells ---- */

/* Returns the reason that there is none, or null for a tour that passed every check. */
static const char *ask_between(keima_solver *solver, const keima_position *position,
                               keima_cell from, keima_cell to) {
    const keima_tour *tour;
    REQUIRE_OK(keima_find_tour(solver, &from, &to, 0, &tour));
    if (tour->reason == NULL) {
        const size_t cells = (size_t)(position->board.width * position->board.height);
        check_tour(position, tour, &from, to, cells - position->blocked.count);
    }
    return tour->reason;
}

static bool differ_in_color(keima_cell a, keima_cell b) {
    return (a.file + a.rank + b.file + b.rank) % 2 == 1;
}

/* But for 5x5, every pair has a tour that colours allow. */
Test(tours, a_knight_between_all_pairs_of_cells) {
    const int sides[] = {5, 6, 8};
    for (size_t k = 0; k < sizeof sides / sizeof *sides; k++) {
        const keima_position position = on_rectangle(KEIMA_KNIGHT, sides[k], sides[k]);
        keima_solver *solver = solver_with(position);
        keima_cell cells[PLAIN_MAX_CELLS];
        const int count = plain_cells(position.board, cells);
        for (int i = 0; i < count * count; i++) {
            const keima_cell from = cells[i / count];
            const keima_cell to = cells[i % count];
            bool exists = differ_in_color(from, to);
            if (sides[k] == 5) {
                /* Two ends have a tour only if one is a corner, and the other of its colour. */
                const bool has_corner = (from.file % 4 == 1 && from.rank % 4 == 1) ||
                                        (to.file % 4 == 1 && to.rank % 4 == 1);
                exists = has_corner && !differ_in_color(from, to) && !plain_same(from, to);
            }
            REQUIRE((ask_between(solver, &position, from, to) == NULL) == exists, "pair %d", i);
        }
        keima_solver_free(solver);
    }
}

Test(tours, between_random_cells_of_large_boards) {
    uint64_t seed = 2;
    for (int i = 0; i < 40; i++) {
        const keima_position position =
            on_rectangle(i % 4 == 0 ? KEIMA_KING : KEIMA_KNIGHT, 50, 50);
        const keima_cell from = {1 + random_below(&seed, 50), 1 + random_below(&seed, 50)};
        const keima_cell to = {1 + random_below(&seed, 50), 1 + random_below(&seed, 50)};
        keima_solver *solver = solver_with(position);
        const char *reason = ask_between(solver, &position, from, to);
        if (position.piece == KEIMA_KING || differ_in_color(from, to)) {
            cr_assert_null(reason);
        } else {
            cr_assert(reason != NULL && strstr(reason, "even number of cells") != NULL);
        }
        keima_solver_free(solver);
    }
}

/* Two rooms, each too large to search, with one door between them. */
Test(tours, a_tour_must_end_beyond_a_door) {
    keima_cell walls[9];
    keima_position position = on_rectangle(KEIMA_KING, 21, 10);
    for (int rank = 2; rank <= 10; rank++) {
        walls[rank - 2] = (keima_cell){11, rank};
    }
    position.blocked = (keima_cells){walls, 9};
    keima_solver *solver = solver_with(position);
    const keima_cell from = {5, 5};
    cr_assert_null(ask_between(solver, &position, from, (keima_cell){15, 5}));
    const keima_cell ends[] = {{6, 6}, {11, 1}};
    for (size_t i = 0; i < 2; i++) {
        const char *reason = ask_between(solver, &position, from, ends[i]);
        cr_assert(reason != NULL && strstr(reason, "through a single cell") != NULL);
    }
    keima_solver_free(solver);
}

/* Backtracking is lost here, and the cycles of a 2-factor have few places to merge. */
Test(tours, a_king_between_two_ranks_of_a_corridor) {
    const keima_position position = on_rectangle(KEIMA_KING, 2, 30);
    keima_solver *solver = solver_with(position);
    for (int rank = 1; rank <= 30; rank++) {
        if (rank != 26) {
            cr_assert_null(
                ask_between(solver, &position, (keima_cell){1, 26}, (keima_cell){2, rank}));
        }
    }
    cr_assert_null(ask_between(solver, &position, (keima_cell){1, 20}, (keima_cell){2, 25}));
    keima_solver_free(solver);
}

/* The two ends cut the corridor in two, which the search does not see and the sweep does. */
Test(tours, a_king_between_the_cells_of_one_rank_of_a_corridor) {
    const keima_position position = on_rectangle(KEIMA_KING, 2, 30);
    keima_solver *solver = solver_with(position);
    const char *reason = ask_between(solver, &position, (keima_cell){1, 10}, (keima_cell){2, 10});
    cr_assert(reason != NULL && strstr(reason, "No tour has these two ends") != NULL);
    keima_solver_free(solver);
}

/* ---- Larger boards ---- */

static keima_position for_piece(const char *betza, int64_t width, int64_t height) {
    keima_position position = on_rectangle(KEIMA_KNIGHT, width, height);
    position.betza = betza;
    return position;
}

static void expect_count(keima_position position, unsigned flags, uint64_t modulus,
                         const char *count) {
    keima_solver *solver = solver_with(position);
    const keima_tours *tours;
    REQUIRE_OK(keima_find_tours(solver, NULL, NULL, modulus, flags | KEIMA_TOURS_COUNT, &tours));
    cr_expect_str_eq(tours->count, count);
    keima_solver_free(solver);
}

Test(tours, published_counts) {
    expect_count(for_piece("N", 5, 5), 0, 0, "1728");
    expect_count(for_piece("N", 6, 6), KEIMA_TOUR_CLOSED, 0, "9862");
    expect_count(for_piece("N", 4, 10), 0, 0, "2426224");
    expect_count(for_piece("N", 3, 46), KEIMA_TOUR_CLOSED, 0, "10145938076107491328");
    expect_count(for_piece("N", 46, 3), KEIMA_TOUR_CLOSED, 1000000, "491328");
    expect_count(for_piece("K", 7, 7), KEIMA_TOUR_CLOSED, 0, "1622043117414624");
    expect_count(for_piece("W", 10, 10), KEIMA_TOUR_CLOSED, 0, "467260456608");
}

/* A piece that reaches every cell has (n - 1)! / 2 loops. Its keys take several words. */
/* The sweep is held against plain enumeration above, and subsets only take over from it on boards
 * that are too dense for that. */
Test(tours, subsets_agree_with_the_sweep) {
    const char *const pieces[] = {"K", "R", "Q", "WnN", "fRbWsW", "WD", "NW", "fKbB"};
    uint64_t seed = 9;
    int positive = 0;
    for (int round = 0; round < 320; round++) {
        const keima_cell wall = {1 + random_below(&seed, 3), 1 + random_below(&seed, 3)};
        keima_position position = on_rectangle(KEIMA_KNIGHT, 3, 3 + round % 3 / 2);
        position.betza = pieces[round % 8];
        position.blocked = (keima_cells){&wall, 1};
        keima_solver *solver = solver_with(position);
        struct pool *pool = &solver->scratch;
        struct move_table table;
        REQUIRE(solver_put_mover(solver, NOWHERE) &&
                    move_table_build(&table, solver_grid(solver), pool),
                "no table");
        const uint32_t first = (uint32_t)random_below(&seed, 4);
        const uint32_t last = 4 + (uint32_t)random_below(&seed, 5);
        const bool closed = round / 8 % 3 == 0;
        const bool *open = table.grid->open;
        const struct tour_ends ends = {!closed && open[first] && first % 2 ? first : TOUR_NO_CELL,
                                       !closed && open[last] && last % 2 ? last : TOUR_NO_CELL,
                                       closed};
        for (int directed = 0; directed < 2 && !move_table_refutes(&table, ends); directed++) {
            struct network network;
            struct cycle_count swept;
            uint64_t sequences;
            REQUIRE(network_build(&network, &table, ends, directed, pool) &&
                        network_count(&network, 0, UINT64_MAX, pool, &swept) &&
                        move_table_count(&table, ends, directed, pool, &sequences),
                    "no count");
            REQUIRE(sequences == swept.limbs[0] << network.is_halved, "round %d", round);
            positive += sequences > 0;
        }
        keima_solver_free(solver);
    }
    cr_assert_gt(positive, 300);
}

Test(tours, a_complete_graph) {
    expect_count(for_piece("R", 1, 13), KEIMA_TOUR_CLOSED, 0, "239500800");
}

/* A king that cannot move left takes each file of two cells in turn, in either order. */
Test(tours, a_long_count_of_a_one_way_piece) {
    expect_count(for_piece("vWrWrF", 100, 2), 0, 0, "1267650600228229401496703205376");
}

/* A corridor that winds through a board far too wide to sweep by files or ranks. */
Test(tours, a_maze_is_swept_along_its_corridors) {
    enum {
        SIDE = 201
    };
    static uint8_t terrain[SIDE][SIDE];
    for (int x = 1; x < SIDE; x += 2) {
        memset(terrain[x], KEIMA_WALL, SIDE);
        terrain[x][x % 4 == 1 ? SIDE - 1 : 0] = KEIMA_FREE;
    }
    keima_position position = for_piece("W", SIDE, SIDE);
    position.terrain = &terrain[0][0];
    expect_count(position, 0, 0, "2");
}

Test(tours, a_wide_board_without_tours_needs_no_sweep) {
    expect_count(for_piece("N", 999, 999), KEIMA_TOUR_CLOSED, 0, "0");
    expect_count(for_piece("B", 20, 20), 0, 0, "0");
    expect_count(for_piece("rRbR", 20, 20), 0, 0, "0");
}

static size_t count_starts(keima_position position, unsigned flags) {
    keima_solver *solver = solver_with(position);
    const keima_tours *tours;
    REQUIRE_OK(keima_find_tours(solver, NULL, NULL, 0, flags | KEIMA_TOURS_STARTS, &tours));
    const size_t count = tours->starts.count;
    keima_solver_free(solver);
    return count;
}

Test(tours, starts_where_the_count_is_out_of_reach) {
    cr_expect_eq(count_starts(for_piece("N", 8, 8), 0), 64);
    cr_expect_eq(count_starts(for_piece("N", 301, 301), 0), (301 * 301 + 1) / 2);
    cr_expect_eq(count_starts(for_piece("W", 101, 101), 0), (101 * 101 + 1) / 2);
    cr_expect_eq(count_starts(for_piece("R", 8, 8), 0), 64);
    cr_expect_eq(count_starts(for_piece("nN", 9, 9), 0), 41);
    cr_expect_eq(count_starts(for_piece("fWsW", 12, 12), 0), 2);
    cr_expect_eq(count_starts(on_hexagon(KEIMA_BISHOP, 6), 0), 0);
}

/* The outer files hold as many cells as the inner ones, which rules out a loop. No search sees it.
 */
Test(tours, a_sweep_proves_what_a_search_cannot) {
    keima_position position = for_piece("N", 4, 40);
    position.blocked = (keima_cells){(keima_cell[]){{1, 20}, {2, 20}}, 2};
    cr_expect_eq(count_starts(position, KEIMA_TOUR_CLOSED), 0);
}

/* Theorems and rotations give starts without a search from each. */
Test(tours, starts_agree_with_a_search_from_each_cell) {
    uint64_t seed = 3;
    for (int round = 0; round < 160; round++) {
        const bool is_empty = round < 80;
        keima_position position =
            for_piece(is_empty || round % 2 == 0 ? "N" : "W", 1 + round % 8, 1 + round / 8 % 10);
        keima_cell cells[PLAIN_MAX_CELLS];
        const int count = plain_cells(position.board, cells);
        if (!is_empty && position.board.width != 4 && position.board.height != 4) {
            position.blocked = (keima_cells){&cells[random_below(&seed, count)], 1};
        }
        keima_solver *solver = solver_with(position);
        size_t starts = 0;
        for (int i = 0; i < count; i++) {
            const keima_tour *tour;
            if (!plain_is_blocked(&position, cells[i])) {
                REQUIRE_OK(keima_find_tour(solver, &cells[i], NULL, 0, &tour));
                starts += tour->reason == NULL;
            }
        }
        keima_solver_free(solver);
        cr_assert_eq(count_starts(position, 0), starts, "round %d", round);
    }
}

/* A given start gets a search of its own, and no rotations. */
Test(tours, rotations_turn_no_move_round_that_cannot_be_undone) {
    const char *const pieces[] = {"nN", "WfF", "fsWbF", "WnD", "frWblWflF"};
    uint64_t seed = 4;
    int mixed = 0;
    for (int round = 0; round < 150; round++) {
        keima_position position = for_piece(pieces[round % 5], 3 + round % 3, 5);
        keima_cell cells[PLAIN_MAX_CELLS];
        const int count = plain_cells(position.board, cells);
        const keima_cell walls[] = {cells[random_below(&seed, count)],
                                    cells[random_below(&seed, count)],
                                    cells[random_below(&seed, count)]};
        position.blocked = (keima_cells){walls, 1 + (size_t)random_below(&seed, 3)};
        keima_solver *solver = solver_with(position);
        size_t starts = 0;
        for (int i = 0; i < count; i++) {
            const keima_tours *tours;
            if (!plain_is_blocked(&position, cells[i])) {
                REQUIRE_OK(
                    keima_find_tours(solver, &cells[i], NULL, 0, KEIMA_TOURS_STARTS, &tours));
                starts += tours->starts.count;
            }
        }
        keima_solver_free(solver);
        cr_assert_eq(count_starts(position, 0), starts, "round %d", round);
        mixed += starts > 1 && starts + 3 < (size_t)count;
    }
    cr_assert_gt(mixed, 20);
}

/* ---- Limits ---- */

static keima_status ask_within(uint64_t steps, keima_position position, unsigned flags) {
    keima_solver *solver;
    const keima_tours *tours;
    REQUIRE_OK(keima_solver_new(&(keima_options){.max_steps = steps}, &solver));
    REQUIRE_OK(keima_place(solver, &position));
    const keima_status status = keima_find_tours(solver, NULL, NULL, 0, flags, &tours);
    keima_solver_free(solver);
    return status;
}

Test(tours, bad_questions_are_refused) {
    keima_position position = for_piece("N", 5, 5);
    const keima_cell wall = {1, 1};
    position.blocked = (keima_cells){&wall, 1};
    keima_solver *solver = solver_with(position);
    const keima_tours *tours;
    const keima_tour *tour;
    cr_expect_eq(keima_find_tours(solver, NULL, NULL, 1, BOTH, &tours), KEIMA_BAD_ARGUMENT);
    cr_expect_eq(keima_find_tours(solver, NULL, NULL, 0, KEIMA_TOUR_ANY_START, &tours),
                 KEIMA_BAD_ARGUMENT);
    cr_expect_eq(keima_find_tours(solver, &wall, NULL, 0, BOTH, &tours), KEIMA_BLOCKED_START);
    cr_expect_eq(keima_find_tours(solver, NULL, &off_board, 0, BOTH, &tours), KEIMA_OFF_BOARD);
    cr_expect_eq(keima_find_tour(solver, NULL, &off_board, 0, &tour), KEIMA_OFF_BOARD);
    cr_expect_eq(keima_find_tour(solver, NULL, &wall, BOTH, &tour), KEIMA_BAD_ARGUMENT);
    keima_solver_free(solver);
    cr_expect_eq(ask_within(100, on_plane(KEIMA_KNIGHT), BOTH), KEIMA_LIST_LIMIT);
}

Test(tours, a_board_too_wide_to_count_is_refused_quickly) {
    cr_expect_eq(ask_within(2000000, for_piece("N", 40, 40), BOTH), KEIMA_WIDTH_LIMIT);
}

/* Running out of the solver's steps is never mistaken for giving up, or for no tour. */
Test(tours, any_shortage_of_steps_is_a_step_limit) {
    const keima_position positions[] = {for_piece("W", 5, 5), for_piece("FfW", 4, 4)};
    for (size_t i = 0; i < 2; i++) {
        keima_status status = KEIMA_STEP_LIMIT;
        for (uint64_t steps = 1000; status == KEIMA_STEP_LIMIT; steps += steps / 20) {
            status = ask_within(steps, positions[i], BOTH);
        }
        cr_assert_eq(status, KEIMA_OK);
    }
}

static keima_status ask_open(keima_solver *solver) {
    const keima_tours *tours;
    return keima_find_tours(solver, NULL, NULL, 0, BOTH, &tours);
}

static keima_status ask_loops(keima_solver *solver) {
    const keima_tours *tours;
    return keima_find_tours(solver, NULL, NULL, 0, BOTH | KEIMA_TOUR_CLOSED, &tours);
}

static keima_status ask_to_b1(keima_solver *solver) {
    const keima_tour *tour;
    return keima_find_tour(solver, &(keima_cell){1, 1}, &(keima_cell){2, 1}, 0, &tour);
}

Test(tours, every_method_survives_every_failed_allocation) {
    fail_each_allocation(for_piece("W", 3, 3), ask_open);
    fail_each_allocation(for_piece("fWsW", 3, 3), ask_open);
    fail_each_allocation(for_piece("WfF", 4, 3), ask_loops);
    fail_each_allocation(for_piece("N", 6, 6), ask_to_b1);
    fail_each_allocation(for_piece("N", 5, 5), ask_to_b1);
}
