/* Walks, their check and the counts of paths, against plain enumeration and plain arithmetic. */
#include "search/solver.h"
#include "support/faults.h"
#include "support/random.h"
#include "support/trials.h"
#include "walk/task.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PRIME UINT64_C(1000000007)
#define LARGEST_MODULUS UINT64_C(1000000000000000000)

enum {
    ALL_PARTS = KEIMA_WALKS_COUNT | KEIMA_WALKS_ENDS | KEIMA_WALKS_PROBABILITY,
    ANY_CELL = -1
};

static uint64_t residue(const char *digits, uint64_t modulus) {
    uint64_t value = 0;
    for (; *digits != '\0'; digits++) {
        value = (value * 10 + (uint64_t)(*digits - '0')) % modulus;
    }
    return value;
}

/* The walks that end on each cell. */
struct ends {
    uint64_t modulus;
    uint64_t counts[PLAIN_MAX_CELLS];
    bool reached[PLAIN_MAX_CELLS];
};

static void add_walks(struct ends *ends, int cell, uint64_t count) {
    ends->counts[cell] = (ends->counts[cell] + count) % ends->modulus;
    ends->reached[cell] = true;
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes as deep as the length, which is 3 at most. */
static void enumerate(const struct plain_graph *graph, int cell, int length, struct ends *ends) {
    if (length == 0) {
        add_walks(ends, cell, 1);
    }
    for (int next = 0; length != 0 && next < graph->count; next++) {
        if (graph->moves[cell][next]) {
            enumerate(graph, next, length - 1, ends);
        }
    }
}

static void advance(const struct plain_graph *graph, struct ends *ends) {
    struct ends next = {.modulus = ends->modulus};
    for (int from = 0; from < graph->count; from++) {
        for (int to = 0; ends->reached[from] && to < graph->count; to++) {
            if (graph->moves[from][to]) {
                add_walks(&next, to, ends->counts[from]);
            }
        }
    }
    *ends = next;
}

static void check_count(const struct trial *trial, int from, int to, int length, uint64_t modulus,
                        const struct ends *ends) {
    const keima_cell *cells = trial->graph->cells;
    const keima_walks *walks;
    bool wanted[PLAIN_MAX_CELLS];
    uint64_t total = 0;
    for (int i = 0; i < trial->graph->count; i++) {
        wanted[i] = ends->reached[i] && (to == ANY_CELL || to == i);
        total = (total + (wanted[i] ? ends->counts[i] : 0)) % ends->modulus;
    }
    REQUIRE_OK(keima_find_walks(trial->solver, from == ANY_CELL ? NULL : &cells[from],
                                to == ANY_CELL ? NULL : &cells[to], length, modulus, ALL_PARTS,
                                &walks));
    CHECK(residue(walks->count, ends->modulus) == total);
    CHECK(modulus == 0 || strtoull(walks->count, NULL, 10) == total);
    check_list(trial, walks->ends, wanted);
}

/* To any cell, back to the start, and to one more cell. */
static void check_targets(const struct trial *trial, int from, int length, uint64_t modulus,
                          const struct ends *ends) {
    check_count(trial, from, ANY_CELL, length, modulus, ends);
    check_count(trial, from, trial->from, length, modulus, ends);
    check_count(trial, from, (trial->number + length) % trial->graph->count, length, modulus, ends);
}

static void check_short_walks(const struct trial *trial) {
    const int length = (trial->number + trial->from) % 4;
    const uint64_t modulus = trial->number % 3 == 0 ? 2 : 0;
    struct ends ends = {.modulus = modulus == 0 ? LARGEST_MODULUS : modulus};
    enumerate(trial->graph, trial->from, length, &ends);
    check_targets(trial, trial->from, length, modulus, &ends);
}

Test(walks, short_ones_are_those_of_plain_enumeration) {
    for_random_starts(31, NULL, check_short_walks);
}

static bool is_plainly_free(const keima_position *position, keima_cell start, keima_cell cell) {
    return !plain_is_blocked(position, cell) && plain_occupant(position, cell) == NULL &&
           !plain_is_avoided(position, start, cell);
}

static void check_every_start(const struct trial *given) {
    const keima_position *position = given->position;
    if (position->piece == KEIMA_OCCUPANT) {
        return;
    }
    struct plain_graph *graph = plain_graph_new(position);
    struct trial trial = *given;
    struct ends ends = {.modulus = PRIME};
    const int length = trial.from % 3;
    trial.graph = graph;
    for (int i = 0; i < graph->count; i++) {
        if (is_plainly_free(position, (keima_cell){0, 0}, graph->cells[i])) {
            enumerate(graph, i, length, &ends);
        }
    }
    check_targets(&trial, ANY_CELL, length, 0, &ends);
    for (int moves = length; graph->count <= 12 && moves < 200; moves++) {
        advance(graph, &ends);
    }
    check_targets(&trial, ANY_CELL, graph->count <= 12 ? 200 : length, PRIME, &ends);
    free(graph);
}

Test(walks, without_a_start_begin_on_every_free_cell) {
    for_random_starts(32, NULL, check_every_start);
}

static void check_walks_of(const struct trial *trial, int length) {
    static const uint64_t moduli[] = {0, 6, PRIME, LARGEST_MODULUS};
    const uint64_t modulus = moduli[(trial->number + trial->from) % 4];
    struct ends ends = {.modulus = modulus == 0 ? PRIME : modulus};
    add_walks(&ends, trial->from, 1);
    for (int i = 0; i < length; i++) {
        advance(trial->graph, &ends);
    }
    check_targets(trial, trial->from, length, modulus, &ends);
}

/* With a modulus, the smallest boards go by powers of the matrix. */
static void check_long_walks(const struct trial *trial) {
    check_walks_of(trial, (trial->graph->count <= 16 ? 250 : 25) + trial->number % 16);
}

Test(walks, long_ones_follow_plain_arithmetic) {
    for_random_starts(33, NULL, check_long_walks);
}

/* No small board would be given to that method, so it is called directly. */
static void check_levels(const struct trial *trial) {
    keima_solver *solver = trial->solver;
    const keima_cell target = trial->graph->cells[trial->number % trial->graph->count];
    struct walk_task task = {
        .graph = &solver->graph, .pool = &solver->scratch, .to = NOWHERE, .length = 20};
    const bool has_target = trial->from % 2 == 0;
    CHECK(solver_stand(solver, start_of(trial), &task.from) &&
          (!has_target || solver_locate(solver, target, &task.to)) && task_bound(&task) &&
          walks_by_levels(&task));
    const uint64_t found =
        task.total == NULL ? 0 : residue(count_text(task.form, task.total, task.pool), PRIME);
    const keima_cell start = start_of(trial);
    const keima_walks *walks;
    REQUIRE_OK(keima_find_walks(solver, &start, has_target ? &target : NULL, task.length, 0,
                                KEIMA_WALKS_COUNT, &walks));
    CHECK(residue(walks->count, PRIME) == found);
}

Test(walks, hashed_levels_agree_with_the_table) {
    for_random_starts(34, NULL, check_levels);
}

/* Gives the pieces in turn to random rectangles, on each of which it checks one start. */
static void for_pieces(uint64_t seed, const char *const *pieces, int piece_count,
                       void (*check)(const struct trial *)) {
    for (int number = 0; number < 40 * piece_count; number++) {
        struct random_setup setup;
        keima_cell cells[PLAIN_MAX_CELLS];
        random_setup(&seed, &setup);
        keima_position position = setup.position;
        position.piece = KEIMA_KNIGHT;
        position.betza = pieces[number % piece_count];
        position.leaps = position.jumps = (keima_vectors){0};
        const int count = plain_cells(position.board, cells);
        const int from = random_below(&seed, count);
        if (position.board.shape != KEIMA_RECTANGLE || plain_is_blocked(&position, cells[from])) {
            continue;
        }
        struct plain_graph *graph = plain_graph_from(&position, cells[from]);
        const struct trial trial = {number, solver_with(position), &position, graph, from, {0}};
        check(&trial);
        keima_solver_free(trial.solver);
        free(graph);
    }
}

Test(walks, count_a_move_once_however_many_rules_make_it) {
    static const char *const pieces[] = {"KR", "WWD", "WWDD", "R2DDH", "DDHHW3", "nDWW", "nNF2AA"};
    for_pieces(35, pieces, COUNT(pieces), check_short_walks);
    for_pieces(36, pieces, COUNT(pieces), check_long_walks);
}

Test(walks, follow_rides_that_are_limited_or_go_one_way) {
    static const char *const pieces[] = {"fRsR3", "fBbR", "Q2", "fNNbN", "lRfDD", "RnN"};
    for_pieces(40, pieces, COUNT(pieces), check_long_walks);
}

static int long_counts_seen;

static void check_long_counts(const struct trial *trial) {
    enum {
        LENGTH = 900
    };
    struct ends ends = {.modulus = PRIME};
    const keima_cell start = start_of(trial);
    const keima_walks *walks;
    if (trial->graph->count > 30) {
        return;
    }
    add_walks(&ends, trial->from, 1);
    for (int i = 0; i < LENGTH; i++) {
        advance(trial->graph, &ends);
    }
    check_count(trial, trial->from, ANY_CELL, LENGTH, 0, &ends);
    REQUIRE_OK(keima_find_walks(trial->solver, &start, NULL, LENGTH, 0, KEIMA_WALKS_COUNT, &walks));
    long_counts_seen += strlen(walks->count) > 300;
}

/* From about 300 digits on, the table makes its jumps cell by cell. */
Test(walks, counts_of_hundreds_of_digits_follow_plain_arithmetic) {
    static const char *const pieces[] = {"N", "K", "nNW", "Q", "WD"};
    for_pieces(41, pieces, COUNT(pieces), check_long_counts);
    cr_expect_gt(long_counts_seen, 20);
}

Test(walks, too_many_moves_are_refused_before_the_first) {
    keima_position position = on_rectangle(KEIMA_QUEEN, 2000, 2000);
    keima_solver *solver;
    const keima_walks *walks;
    REQUIRE_OK(keima_solver_new(&(keima_options){.max_steps = 1000000000}, &solver));
    REQUIRE_OK(keima_place(solver, &position));
    cr_expect_eq(keima_find_walks(solver, NULL, NULL, 100, PRIME, KEIMA_WALKS_COUNT, &walks),
                 KEIMA_STEP_LIMIT);
    cr_expect_gt(work_left(&solver->work), 999000000);
    keima_solver_free(solver);
}

static void check_any_length(const struct trial *trial) {
    struct ends ends = {.modulus = trial->number % 3 == 0 ? 2 : PRIME};
    struct ends level = ends;
    add_walks(&level, trial->from, 1);
    for (int moves = 0; moves < trial->graph->count; moves++, advance(trial->graph, &level)) {
        for (int i = 0; i < trial->graph->count; i++) {
            if (level.reached[i]) {
                add_walks(&ends, i, level.counts[i]);
            }
        }
    }
    for (int to = 0; to < trial->graph->count; to++) {
        check_count(trial, trial->from, to, KEIMA_ANY_LENGTH, trial->number % 3 == 0 ? 2 : 0,
                    &ends);
    }
}

Test(walks, of_any_length_are_those_of_all_lengths_together) {
    static const char *const pieces[] = {"rRfRfB",  "fWrW",    "fN",    "fnNfW",  "fmWfcF",
                                         "fRfDDfB", "lR2lDlB", "bNNbF", "fWfFrW", "fD"};
    for_pieces(37, pieces, COUNT(pieces), check_any_length);
}

static keima_status ask(keima_position position, keima_cell from, const keima_cell *to,
                        int64_t length, unsigned flags, keima_walks *walks) {
    static char count[KEIMA_MAX_COUNT_DIGITS + 1];
    keima_solver *solver = solver_with(position);
    const keima_walks *found;
    const keima_status status = keima_find_walks(solver, &from, to, length, 0, flags, &found);
    if (status == KEIMA_OK) {
        snprintf(count, sizeof count, "%s", found->count == NULL ? "" : found->count);
        *walks = (keima_walks){count, {NULL, found->ends.count}, found->probability};
    }
    keima_solver_free(solver);
    return status;
}

/* Both are the central binomial coefficient: by one pass, and by levels. */
Test(walks, of_any_length_may_be_long_or_far_apart) {
    keima_walks walks;
    for (int64_t leap = 1; leap <= 1000000; leap *= 1000000) {
        keima_position position = on_plane(KEIMA_KNIGHT);
        position.jumps = (keima_vectors){(keima_vector[]){{leap, 0}, {0, -leap}}, 2};
        REQUIRE_OK(ask(position, (keima_cell){0, 0}, &(keima_cell){100 * leap, -100 * leap},
                       KEIMA_ANY_LENGTH, ALL_PARTS, &walks));
        cr_expect_str_eq(walks.count,
                         "90548514656103281165404177077484163874504589675413336841320");
    }
}

Test(walks, of_any_length_need_a_piece_that_never_comes_back) {
    static const char *const pieces[] = {"W", "fWsW", "vW", "fFbW"};
    keima_position position = on_rectangle(KEIMA_KNIGHT, 4, 4);
    keima_walks walks;
    for (size_t i = 0; i < COUNT(pieces); i++) {
        position.betza = pieces[i];
        cr_expect_eq(ask(position, (keima_cell){1, 1}, &(keima_cell){1, 2}, KEIMA_ANY_LENGTH,
                         ALL_PARTS, &walks),
                     KEIMA_UNSUITED_PIECE, "%s", pieces[i]);
    }
}

/* A wazir on 2x2 always has two of its four moves. */
Test(walks, ten_thousand_digits_and_no_more) {
    keima_position wazir = on_rectangle(KEIMA_KNIGHT, 2, 2);
    keima_walks walks;
    wazir.betza = "W";
    REQUIRE_OK(ask(wazir, (keima_cell){1, 1}, NULL, 33219, ALL_PARTS, &walks));
    cr_expect_eq(strlen(walks.count), KEIMA_MAX_COUNT_DIGITS);
    cr_expect_eq(ask(wazir, (keima_cell){1, 1}, NULL, 33220, ALL_PARTS, &walks), KEIMA_DIGIT_LIMIT);
    REQUIRE_OK(ask(wazir, (keima_cell){1, 1}, NULL, 40000,
                   KEIMA_WALKS_ENDS | KEIMA_WALKS_PROBABILITY, &walks));
    cr_expect(walks.ends.count == 2 && walks.probability == 0);
    REQUIRE_OK(ask(wazir, (keima_cell){1, 1}, NULL, 1000, ALL_PARTS, &walks));
    cr_expect_eq(walks.probability, 0x1p-1000);
}

/* The longer ones keep only the leading digits of their counts. */
Test(walks, the_probability_is_that_of_plain_division) {
    const keima_position position = on_rectangle(KEIMA_KING, 7, 6);
    struct plain_graph *graph = plain_graph_new(&position);
    double chances[PLAIN_MAX_CELLS] = {1};
    for (int length = 1; length <= 2000; length++) {
        double next[PLAIN_MAX_CELLS] = {0};
        for (int from = 0; from < graph->count; from++) {
            for (int to = 0; to < graph->count; to++) {
                next[to] += graph->moves[from][to] ? chances[from] / 8 : 0;
            }
        }
        memcpy(chances, next, sizeof next);
        keima_walks walks;
        if (length < 30 || length % 500 == 0) {
            REQUIRE_OK(ask(position, graph->cells[0], &graph->cells[20], length,
                           KEIMA_WALKS_PROBABILITY, &walks));
            cr_expect_leq(fabs(walks.probability - chances[20]), chances[20] * 1e-12, "%d", length);
        }
    }
    free(graph);
}

/* ---- Verify ---- */

/* A walk that mostly makes true moves. Returns how many of its cells are sound. */
static size_t make_walk(const struct trial *trial, uint64_t *seed, keima_cell *cells,
                        size_t count) {
    const struct plain_graph *graph = trial->graph;
    size_t sound = 1;
    int at = trial->from;
    cells[0] = start_of(trial);
    for (size_t i = 1; i < count; i++) {
        int next = random_below(seed, graph->count);
        for (int tries = random_below(seed, 4) * 20; tries > 0 && !graph->moves[at][next];
             tries--) {
            next = random_below(seed, graph->count);
        }
        sound += sound == i && graph->moves[at][next];
        cells[i] = graph->cells[next];
        at = next;
    }
    return sound;
}

static bool is_plain_tour(const struct trial *trial, const keima_cell *cells, size_t count) {
    for (int i = 0; i < trial->graph->count; i++) {
        const keima_cell cell = trial->graph->cells[i];
        int visits = 0;
        for (size_t j = 0; j < count; j++) {
            visits += plain_same(cells[j], cell);
        }
        if (visits != (i == trial->from || is_plainly_free(trial->position, cells[0], cell))) {
            return false;
        }
    }
    return true;
}

static int tours_seen;

static void check_verdicts(const struct trial *trial) {
    uint64_t seed = (uint64_t)trial->number * PLAIN_MAX_CELLS + (uint64_t)trial->from;
    for (size_t count = 1; count <= 6; count++) {
        keima_cell cells[6];
        keima_verdict verdict;
        const size_t sound = make_walk(trial, &seed, cells, count);
        const keima_cells walk = {cells, count};
        const keima_cell last = cells[count - 1];
        REQUIRE_OK(keima_verify_walk(trial->solver, walk, cells, &last, 0, &verdict));
        CHECK(verdict.sound == sound && (verdict.flaw == KEIMA_FLAW_NONE) == (sound == count));
        CHECK(sound == count || plain_same(verdict.cell, cells[sound]));

        const bool is_closed = (count > 1 && plain_same(last, cells[0])) ||
                               plain_is_step(trial->position, cells[0], last, cells[0]);
        REQUIRE_OK(
            keima_verify_walk(trial->solver, walk, NULL, NULL, KEIMA_VERIFY_CLOSED, &verdict));
        CHECK((verdict.flaw == KEIMA_FLAW_NONE) == (sound == count && is_closed));

        REQUIRE_OK(keima_verify_walk(trial->solver, walk, NULL, NULL, KEIMA_VERIFY_TOUR, &verdict));
        CHECK((verdict.flaw == KEIMA_FLAW_NONE) ==
              (sound == count && is_plain_tour(trial, cells, count)));
        tours_seen += verdict.flaw == KEIMA_FLAW_NONE;
    }
}

Test(walks, verdicts_follow_the_plain_rules) {
    for_random_starts(38, NULL, check_verdicts);
    cr_expect_gt(tours_seen, 10);
}

/* ---- Paths and reach ---- */

/* A walk that is as short as any is a shortest path. */
static void check_paths_and_reach(const struct trial *trial) {
    const struct plain_graph *graph = trial->graph;
    const int to = trial->number % graph->count;
    struct ends ends = {.modulus = 3};
    bool wanted[PLAIN_MAX_CELLS] = {0};
    int distances[PLAIN_MAX_CELLS];
    const keima_paths *paths;
    add_walks(&ends, trial->from, 1);
    for (int i = 0; i < trial->distances[to]; i++) {
        advance(graph, &ends);
    }
    for (int i = 0; i < graph->count; i++) {
        if (graph->moves[trial->from][i] && trial->distances[to] > 0) {
            plain_distances(graph, i, distances);
            wanted[i] = distances[to] == trial->distances[to] - 1;
        }
    }
    REQUIRE_OK(keima_find_paths(trial->solver, start_of(trial), graph->cells[to], 0, 3,
                                KEIMA_PATHS_COUNT | KEIMA_PATHS_NEXT, &paths));
    CHECK(strtoull(paths->count, NULL, 10) == ends.counts[to]);
    check_list(trial, paths->next, wanted);

    keima_cells cells;
    int64_t max;
    int farthest = 0;
    for (int i = 0; i < graph->count; i++) {
        wanted[i] = trial->distances[i] >= 0;
        farthest = trial->distances[i] > farthest ? trial->distances[i] : farthest;
    }
    REQUIRE_OK(keima_find_reach(trial->solver, start_of(trial), KEIMA_ANY_DISTANCE, &cells, &max));
    CHECK(max == farthest);
    check_list(trial, cells, wanted);
}

Test(walks, first_moves_remainders_and_the_whole_reach_follow_the_plain_rules) {
    for_random_starts(39, NULL, check_paths_and_reach);
}

/* ---- Memory ---- */

static const keima_cell corner = {1, 1};

static keima_status ask_walks(keima_solver *solver) {
    const keima_walks *walks;
    const keima_status status = keima_find_walks(solver, &corner, NULL, 50, 0, ALL_PARTS, &walks);
    return status != KEIMA_OK ? status
                              : keima_find_walks(solver, &corner, NULL, 999, 7, ALL_PARTS, &walks);
}

static keima_status ask_any_length(keima_solver *solver) {
    const keima_walks *walks;
    return keima_find_walks(solver, &corner, &(keima_cell){40, 40}, KEIMA_ANY_LENGTH, 0, ALL_PARTS,
                            &walks);
}

static keima_status ask_verdict(keima_solver *solver) {
    keima_verdict verdict;
    return keima_verify_walk(solver, (keima_cells){(keima_cell[]){corner, {2, 2}}, 2}, NULL, NULL,
                             KEIMA_VERIFY_TOUR, &verdict);
}

Test(walks, survive_every_failed_allocation) {
    keima_position position = on_rectangle(KEIMA_KING, 3, 3);
    position.occupants = (keima_occupants){&(keima_occupant){{3, 3}, KEIMA_ROOK, KEIMA_BLACK}, 1};
    fail_each_allocation(position, ask_walks);
    fail_each_allocation(position, ask_verdict);
    position.piece = KEIMA_QUEEN;
    fail_each_allocation(position, ask_walks);
    position.board = (keima_board){KEIMA_RECTANGLE, 40, 40};
    position.betza = "fRrR";
    fail_each_allocation(position, ask_any_length);
}
