#include "support/plain.h"
#include "support/positions.h"
#include "support/random.h"
#include "support/trip_checks.h"

#include <stdlib.h>
#include <string.h>

static bool same_cells(keima_cells cells, const keima_cell *expected, size_t count) {
    return cells.count == count && memcmp(cells.at, expected, count * sizeof *expected) == 0;
}

Test(trip, each_leg_is_the_first_shortest_one) {
    const keima_cell stops[] = {{1, 1}, {4, 4}};
    const keima_cell path[] = {{1, 1}, {2, 3}, {4, 4}, {2, 3}, {1, 1}};
    keima_solver *solver = solver_with(on_rectangle(KEIMA_KNIGHT, 8, 8));
    for (unsigned flags = 0; flags < TRIP_KINDS; flags++) {
        const keima_trip *trip;
        REQUIRE_OK(keima_find_trip(solver, (keima_cells){stops, 2}, NULL, NULL, flags, &trip));
        cr_assert(same_cells(trip->path, path, flags & KEIMA_TRIP_OPEN ? 3 : 5));
    }
    keima_solver_free(solver);
}

Test(trip, one_stop_takes_no_moves) {
    const keima_cell b2 = {2, 2};
    for (unsigned flags = 0; flags < TRIP_KINDS; flags++) {
        cr_assert_eq(
            trip_proved_distance(on_rectangle(KEIMA_KNIGHT, 3, 3), (keima_cells){&b2, 1}, flags),
            0);
        cr_assert_eq(trip_proved_distance(on_rectangle(KEIMA_KNIGHT, KEIMA_MAX_SIDE, 3),
                                          (keima_cells){&b2, 1}, flags),
                     0);
    }
}

/* Brute force knows nothing of legs: it searches the states of the walk itself. */
struct walk {
    int cell;
    unsigned landed; /* a bit for each stop */
    int length;
};

/* A trip as its definition has it. The end, if there is one, is the last of the stops. */
struct rules_of_trip {
    keima_cell from, stops[16];
    size_t count;
    bool has_end;
    unsigned flags;
};

/* The stops that are done once the piece is on a cell, or -1 if it may not land there. Without
 * revisits, the end is landed on only to finish, and any other stop only to be done. */
static int arrive(const struct rules_of_trip *rules, int done, keima_cell cell, bool is_start) {
    const int all = (1 << rules->count) - 1;
    int after = done;
    bool is_stop = false;
    for (size_t i = 0; i < rules->count; i++) {
        const int earlier = (1 << i) - 1;
        const bool waits =
            rules->flags & KEIMA_TRIP_ORDERED || (rules->has_end && i + 1 == rules->count);
        if (plain_same(rules->stops[i], cell)) {
            is_stop = true;
            after |= !waits || (after & earlier) == earlier ? 1 << i : 0;
        }
    }
    const bool is_closed = !rules->has_end && (rules->flags & KEIMA_TRIP_OPEN) == 0;
    const bool is_home = is_closed && done == all && plain_same(cell, rules->from);
    return is_start || !is_stop || after != done || is_home || rules->flags & KEIMA_TRIP_REVISIT
               ? after
               : -1;
}

static bool is_over(const struct rules_of_trip *rules, int done, keima_cell cell) {
    return done == (1 << rules->count) - 1 &&
           (rules->has_end || rules->flags & KEIMA_TRIP_OPEN || plain_same(cell, rules->from));
}

/* Breadth first over every pair of a cell and the stops that are done. */
static int enumerate(const struct plain_graph *graph, const struct rules_of_trip *rules) {
    const size_t state_count = (size_t)graph->count << rules->count;
    struct walk *queue = calloc(state_count + 1, sizeof *queue);
    bool *seen = calloc(state_count, sizeof *seen);
    REQUIRE(queue != NULL && seen != NULL, "out of memory");
    queue[0].landed = (unsigned)arrive(rules, 0, rules->from, true);
    while (!plain_same(graph->cells[queue[0].cell], rules->from)) {
        queue[0].cell++;
    }
    int shortest = KEIMA_UNREACHABLE;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const struct walk walk = queue[head];
        if (is_over(rules, (int)walk.landed, graph->cells[walk.cell])) {
            shortest = walk.length;
            break;
        }
        for (int next = 0; next < graph->count; next++) {
            const int done = graph->moves[walk.cell][next]
                                 ? arrive(rules, (int)walk.landed, graph->cells[next], false)
                                 : -1;
            if (done >= 0 && !seen[(size_t)next << rules->count | (size_t)done]) {
                seen[(size_t)next << rules->count | (size_t)done] = true;
                queue[tail++] = (struct walk){next, (unsigned)done, walk.length + 1};
            }
        }
    }
    free(queue);
    free(seen);
    return shortest;
}

/* A closed trip comes back to its first stop, even if it has no other. */
static bool has_avoided_stop(const keima_position *position, keima_cells stops, unsigned flags) {
    for (size_t i = flags & KEIMA_TRIP_OPEN ? 1 : 0; i < stops.count; i++) {
        if (plain_is_avoided(position, stops.at[0], stops.at[i])) {
            return true;
        }
    }
    return false;
}

/* Returns whether there is a trip. */
static bool compare_with_brute_force(const keima_position *position,
                                     const struct plain_graph *graph, keima_cells stops,
                                     unsigned flags) {
    struct rules_of_trip rules = {.from = stops.at[0], .count = stops.count, .flags = flags};
    memcpy(rules.stops, stops.at, stops.count * sizeof *stops.at);
    const int expected =
        has_avoided_stop(position, stops, flags) ? KEIMA_UNREACHABLE : enumerate(graph, &rules);
    const int64_t distance = trip_proved_distance(*position, stops, flags);
    REQUIRE(distance == expected, "flags %u: %d, not %d", flags, (int)distance, expected);
    return expected > 0;
}

Test(trip, many_stops_agree_with_brute_force) {
    uint64_t seed = 1;
    int outcomes[2] = {0};
    while (outcomes[true] < 1000) {
        keima_cell blocked[PLAIN_MAX_CELLS];
        keima_cell cells[PLAIN_MAX_CELLS];
        const keima_position position = random_position(&seed, blocked);
        const int count = 1 + random_below(&seed, 11);
        if (trip_shuffled_cells(&position, &seed, cells) < count) {
            continue;
        }
        struct plain_graph *graph = plain_graph_new(&position);
        for (unsigned flags = 0; flags < TRIP_KINDS; flags++) {
            const keima_cells stops = {cells, (size_t)count};
            outcomes[compare_with_brute_force(&position, graph, stops, flags)]++;
        }
        free(graph);
    }
    cr_assert_gt(outcomes[false], 100);
}

/* Now and then the mover is lifted off an occupant, and later stops are mostly ones it may land on.
 * Returns their number, or 0. */
static size_t pick_stops(const keima_position *position, uint64_t *seed, keima_cell *stops) {
    keima_cell cells[PLAIN_MAX_CELLS];
    const int free_count = trip_shuffled_cells(position, seed, cells);
    const size_t wanted = 1 + (size_t)random_below(seed, 6);
    if (free_count == 0) {
        return 0;
    }
    stops[0] = cells[0];
    if (position->occupants.count > 0 &&
        (position->piece == KEIMA_OCCUPANT || random_below(seed, 3) == 0)) {
        stops[0] = position->occupants.at[0].cell;
    }
    size_t count = 1;
    for (int i = 1; i < free_count && count < wanted; i++) {
        if (random_below(seed, 20) == 0 || !plain_is_avoided(position, stops[0], cells[i])) {
            stops[count++] = cells[i];
        }
    }
    return count;
}

Test(trip, any_piece_in_any_position_agrees_with_brute_force) {
    uint64_t seed = 2;
    int outcomes[2] = {0};
    for (int round = 0; round < 900; round++) {
        struct random_setup setup;
        keima_cell cells[8];
        random_setup(&seed, &setup);
        const size_t count = pick_stops(&setup.position, &seed, cells);
        if (count == 0) {
            continue;
        }
        cells[count] = cells[random_below(&seed, (int)count)];
        struct plain_graph *graph = plain_graph_from(&setup.position, cells[0]);
        for (unsigned flags = 0; flags < 2 * KEIMA_TRIP_LENGTH_ONLY; flags++) {
            const bool repeats = flags & KEIMA_TRIP_REVISIT && round % 2 == 0;
            const keima_cells stops = {cells, count + repeats};
            outcomes[compare_with_brute_force(&setup.position, graph, stops, flags)]++;
        }
        free(graph);
    }
    cr_assert(outcomes[false] > 3000 && outcomes[true] > 3000, "%d trips", outcomes[true]);
}

/* Follows the answer's path by the same rules, and its list of stops along that. */
static void check_by_rules(const keima_position *position, const struct rules_of_trip *rules,
                           const keima_trip *trip) {
    const keima_cells path = trip->path;
    REQUIRE(path.count == (size_t)trip->distance + 1 && plain_same(path.at[0], rules->from),
            "wrong length or start");
    int done = 0;
    size_t listed = 0;
    for (size_t i = 0; i < path.count; i++) {
        const int after = arrive(rules, done, path.at[i], i == 0);
        REQUIRE(after >= 0 &&
                    (i == 0 || plain_is_step(position, rules->from, path.at[i - 1], path.at[i])),
                "move %zu is not lawful", i);
        if (after != done && listed < trip->stops.count) {
            REQUIRE(plain_same(trip->stops.at[listed++], path.at[i]), "the stops are out of order");
        }
        done = after;
    }
    REQUIRE(is_over(rules, done, path.at[path.count - 1]) && listed == trip->stops.count,
            "the trip is not over");
}

/* Asks for the cells as stops, with each choice of a start and an end. Counts the outcomes. */
static void compare_ends(const keima_position *position, const keima_cell *cells, size_t count,
                         uint64_t *seed, int outcomes[2]) {
    struct plain_graph *graph = plain_graph_from(position, cells[0]);
    keima_solver *solver = solver_with(*position);
    for (unsigned flags = 0; flags < KEIMA_TRIP_LENGTH_ONLY; flags++) {
        /* The start is given or not, and a stop or not. The end is a cell of its own, the last
         * stop, the start, or none. */
        const bool has_from = random_below(seed, 4) > 0;
        const size_t first = has_from && random_below(seed, 3) > 0;
        const int end = random_below(seed, 4);
        const keima_cell *to = end < 2 ? &cells[count - 1] : end == 2 ? &cells[0] : NULL;
        struct rules_of_trip rules = {
            .from = cells[0], .count = count - first, .has_end = to != NULL, .flags = flags};
        memcpy(rules.stops, cells + first, rules.count * sizeof *cells);
        keima_cell stops[16];
        const size_t named = rules.count - (end == 0);
        for (size_t i = 0; i < named;
             i++) { /* where order is free, the start and the end swap places */
            stops[i] =
                rules.stops[has_from && (flags & KEIMA_TRIP_ORDERED) == 0 ? named - 1 - i : i];
        }
        if (end == 2) {
            rules.stops[rules.count++] = cells[0];
        }
        const keima_trip *trip;
        REQUIRE_OK(keima_find_trip(solver, (keima_cells){stops, named}, has_from ? cells : NULL, to,
                                   flags, &trip));
        const int expected = enumerate(graph, &rules);
        REQUIRE(trip->distance == expected && trip->optimal, "flags %u, end %d: %d, not %d", flags,
                end, (int)trip->distance, expected);
        if (expected > 0) {
            check_by_rules(position, &rules, trip);
        }
        outcomes[expected > 0]++;
    }
    keima_solver_free(solver);
    free(graph);
}

Test(trip, from_and_to_agree_with_enumeration_for_any_piece) {
    uint64_t seed = 7;
    int outcomes[2] = {0};
    for (int round = 0; round < 1500; round++) {
        struct random_setup setup;
        keima_cell cells[8];
        random_setup(&seed, &setup);
        const size_t count = pick_stops(&setup.position, &seed, cells);
        if (count >= 3) {
            compare_ends(&setup.position, cells, count, &seed, outcomes);
        }
    }
    cr_assert(outcomes[false] > 1000 && outcomes[true] > 1000, "%d trips", outcomes[true]);
}

Test(trip, from_and_to_agree_with_enumeration_for_many_stops) {
    uint64_t seed = 8;
    int outcomes[2] = {0};
    while (outcomes[true] < 300) {
        keima_cell blocked[PLAIN_MAX_CELLS];
        keima_cell cells[PLAIN_MAX_CELLS];
        const keima_position position = random_position(&seed, blocked);
        if (trip_shuffled_cells(&position, &seed, cells) >= 11) {
            compare_ends(&position, cells, 11, &seed, outcomes);
        }
    }
    cr_assert_gt(outcomes[false], 10);
}

/* The rest of a shortest trip is the shortest way to finish, from any of its cells. */
Test(trip, the_most_stops_are_finished_from_any_cell_of_their_trip) {
    const keima_position position = on_rectangle(KEIMA_KNIGHT, 22, 22);
    keima_cell cells[PLAIN_MAX_CELLS];
    trip_shuffled_cells(&position, &(uint64_t){9}, cells);
    const keima_cells stops = {cells, KEIMA_MAX_STOPS};
    keima_solver *solver = solver_with(position);
    const keima_trip *trip;
    REQUIRE_OK(keima_find_trip(solver, stops, &cells[KEIMA_MAX_STOPS], NULL,
                               KEIMA_TRIP_OPEN | KEIMA_TRIP_REVISIT, &trip));
    const int64_t whole = trip->distance;
    cr_assert(trip->optimal && trip->stops.count == KEIMA_MAX_STOPS);
    REQUIRE_OK(keima_find_trip(solver, stops, &trip->path.at[1], &trip->path.at[whole],
                               KEIMA_TRIP_REVISIT, &trip));
    cr_assert(trip->optimal && trip->distance == whole - 1);
    cr_assert_eq(keima_find_trip(solver, stops, NULL, &cells[KEIMA_MAX_STOPS], 0, &trip),
                 KEIMA_STOP_LIMIT);
    keima_solver_free(solver);
}

/* Walls shut a small board in within a large one, where legs are searched one by one, or flooded
 * once that is lost. */
Test(trip, legs_are_the_same_on_a_large_board) {
    const char *const pieces[] = {"N", "K", "W", "R", "Q", "nN", "fKbW", "NN"};
    uint64_t seed = 10;
    int trips = 0;
    for (int round = 0; round < 320; round++) {
        enum {
            SMALL = 7,
            LARGE = 80
        };
        uint8_t terrains[2][LARGE * LARGE] = {0};
        memset(terrains[1], KEIMA_WALL, sizeof terrains[1]);
        keima_cell stops[SMALL * SMALL];
        size_t count = 0;
        for (int i = 0; i < SMALL * SMALL; i++) {
            const int roll = random_below(&seed, 8);
            terrains[0][i] = terrains[1][i / SMALL * LARGE + i % SMALL] =
                roll == 0 ? KEIMA_WALL : KEIMA_FREE;
            if (roll == 1 && count < 10) {
                stops[count++] = (keima_cell){1 + i / SMALL, 1 + i % SMALL};
            }
        }
        keima_solver *solvers[2];
        const keima_trip *found[2];
        for (int i = 0; i < 2 && count > 0; i++) {
            keima_position position =
                on_rectangle(KEIMA_KNIGHT, i ? LARGE : SMALL, i ? LARGE : SMALL);
            position.betza = pieces[round % 8];
            position.terrain = terrains[i];
            solvers[i] = solver_with(position);
            REQUIRE_OK(keima_find_trip(solvers[i], (keima_cells){stops, count}, NULL, NULL,
                                       round / 8 % 2, &found[i]));
        }
        if (count > 0) {
            REQUIRE(found[0]->distance == found[1]->distance &&
                        (found[0]->distance < 0 ||
                         same_cells(found[0]->path, found[1]->path.at, found[1]->path.count)),
                    "round %d", round);
            trips += found[0]->distance > 0;
            keima_solver_free(solvers[0]);
            keima_solver_free(solvers[1]);
        }
    }
    cr_assert_gt(trips, 200);
}

Test(trip, a_slider_passes_over_a_stop) {
    const keima_position rook = on_rectangle(KEIMA_ROOK, 8, 8);
    const keima_cell d4_a4_g3_g4[] = {{4, 4}, {1, 4}, {7, 3}, {7, 4}};
    const keima_cells stops = {d4_a4_g3_g4, 4};
    cr_assert_eq(trip_proved_distance(rook, stops, KEIMA_TRIP_OPEN | KEIMA_TRIP_REVISIT), 3);
    cr_assert_eq(trip_proved_distance(rook, stops, KEIMA_TRIP_OPEN), 3);
    cr_assert_eq(trip_proved_distance(rook, stops, KEIMA_TRIP_OPEN | KEIMA_TRIP_ORDERED), 4);
}

Test(trip, every_square_that_is_safe_from_a_queen) {
    keima_position position = on_rectangle(KEIMA_KNIGHT, 8, 8);
    position.occupants = (keima_occupants){&(keima_occupant){{4, 5}, KEIMA_QUEEN, KEIMA_BLACK}, 1};
    position.safe = true;
    keima_cell cells[PLAIN_MAX_CELLS];
    keima_cell stops[64];
    size_t count = 0;
    for (int i = plain_cells(position.board, cells) - 1; i >= 0; i--) { /* from h8 */
        if (plain_occupant(&position, cells[i]) == NULL &&
            !plain_is_avoided(&position, (keima_cell){8, 8}, cells[i])) {
            stops[count++] = cells[i];
        }
    }
    cr_assert_eq(count, 36);
    cr_assert_eq(trip_proved_distance(position, (keima_cells){stops, count},
                                      KEIMA_TRIP_OPEN | KEIMA_TRIP_REVISIT),
                 46);
}

static bool reason_mentions(keima_position position, const keima_cell *stops, size_t count,
                            unsigned flags, const char *words) {
    keima_solver *solver = solver_with(position);
    const keima_trip *trip;
    REQUIRE_OK(keima_find_trip(solver, (keima_cells){stops, count}, NULL, NULL, flags, &trip));
    const bool found = trip->reason != NULL && strstr(trip->reason, words) != NULL;
    keima_solver_free(solver);
    return found;
}

Test(trip, each_reason_names_its_cause) {
    const unsigned loose = KEIMA_TRIP_OPEN | KEIMA_TRIP_REVISIT;
    const keima_cell file[] = {{1, 2}, {1, 1}, {1, 3}};
    keima_position king = on_rectangle(KEIMA_KING, 1, 3);
    cr_assert(reason_mentions(king, file, 3, KEIMA_TRIP_OPEN, "landing on one twice"));
    cr_assert(reason_mentions(king, file, 3, KEIMA_TRIP_ORDERED, "without landing on another"));
    king.avoid = (keima_cells){file, 1};
    cr_assert(reason_mentions(king, file, 2, 0, "avoided"));
    cr_assert(reason_mentions(king, file, 3, loose, "neither leads to the other"));

    const keima_position pawn = on_rectangle(KEIMA_PAWN, 1, 3);
    cr_assert(reason_mentions(pawn, file, 2, loose, "reached from the start"));
    cr_assert(reason_mentions(pawn, file, 2, loose | KEIMA_TRIP_ORDERED, "the one before it."));
    cr_assert(reason_mentions(pawn, file + 1, 2, 0, "no way back"));
}

static int64_t through_every_cell(keima_position position, unsigned flags) {
    keima_cell cells[PLAIN_MAX_CELLS];
    const int count = plain_cells(position.board, cells);
    return trip_proved_distance(position, (keima_cells){cells, (size_t)count}, flags);
}

Test(trip, every_cell_makes_a_tour) {
    cr_assert_eq(through_every_cell(on_rectangle(KEIMA_KNIGHT, 8, 8), 0), 64);
    cr_assert_eq(through_every_cell(on_rectangle(KEIMA_KNIGHT, 10, 10), 0), 100);
    cr_assert_eq(through_every_cell(on_rectangle(KEIMA_KNIGHT, 3, 10), 0), 30);
    cr_assert_eq(through_every_cell(on_rectangle(KEIMA_KNIGHT, 7, 7), KEIMA_TRIP_OPEN), 48);
    cr_assert_eq(through_every_cell(on_hexagon(KEIMA_KNIGHT, 6), 0), 91);
}

Test(trip, impossible_ones_are_proved_so) {
    const keima_cell a1_b2[] = {{1, 1}, {2, 2}};
    for (unsigned flags = 0; flags < TRIP_KINDS; flags++) {
        cr_assert_eq(
            trip_proved_distance(on_rectangle(KEIMA_KNIGHT, 3, 3), (keima_cells){a1_b2, 2}, flags),
            KEIMA_UNREACHABLE);
        cr_assert_eq(through_every_cell(on_rectangle(KEIMA_KNIGHT, 2, 20), flags),
                     KEIMA_UNREACHABLE);
    }
    cr_assert_eq(through_every_cell(on_rectangle(KEIMA_KNIGHT, 4, 4), KEIMA_TRIP_OPEN),
                 KEIMA_UNREACHABLE);
    /* By Schwenk's theorem none of these has a closed tour. */
    const int sizes[][2] = {{4, 4}, {3, 6}, {3, 8}, {4, 8}, {4, 20}, {5, 5}, {9, 9}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        cr_assert_eq(through_every_cell(on_rectangle(KEIMA_KNIGHT, sizes[i][0], sizes[i][1]), 0),
                     KEIMA_UNREACHABLE);
    }
}

Test(trip, no_open_tour_starts_on_the_rarer_colour) {
    const keima_position position = on_rectangle(KEIMA_KNIGHT, 7, 7);
    keima_cell cells[PLAIN_MAX_CELLS];
    const int count = plain_cells(position.board, cells);
    for (int start = 1; start < count; start += 2) {
        plain_cells(position.board, cells);
        cells[0] = cells[start];
        cells[start] = (keima_cell){1, 1};
        cr_assert_eq(
            trip_proved_distance(position, (keima_cells){cells, (size_t)count}, KEIMA_TRIP_OPEN),
            KEIMA_UNREACHABLE);
    }
}

static void prove_every_size(keima_position position, int least, int most, uint64_t seed) {
    keima_cell cells[PLAIN_MAX_CELLS];
    for (int count = least; count <= most; count++) {
        int64_t distances[TRIP_KINDS];
        trip_shuffled_cells(&position, &seed, cells);
        for (unsigned flags = 0; flags < TRIP_KINDS; flags++) {
            distances[flags] =
                trip_proved_distance(position, (keima_cells){cells, (size_t)count}, flags);
        }
        cr_assert_lt(distances[KEIMA_TRIP_OPEN], distances[0]);
        cr_assert_leq(distances[KEIMA_TRIP_REVISIT], distances[0]);
    }
}

Test(trip, large_sets_are_proved) {
    prove_every_size(on_rectangle(KEIMA_KNIGHT, 8, 8), 12, 64, 2);
    prove_every_size(on_hexagon(KEIMA_KNIGHT, 6), 12, 91, 3);
    prove_every_size(on_rectangle(KEIMA_KNIGHT, 20, 20), 30, 40, 4);
    prove_every_size(on_rectangle(KEIMA_KNIGHT, 22, 22), 98, 100, 5);
    prove_every_size(on_rectangle(KEIMA_KING, 20, 20), 60, 62, 6);
    prove_every_size(on_rectangle(KEIMA_ROOK, 20, 20), 30, 35, 7);
    prove_every_size(on_hexagon(KEIMA_QUEEN, 8), 30, 35, 8);
}

Test(trip, the_plane_is_like_the_middle_of_a_large_board) {
    keima_cell cells[PLAIN_MAX_CELLS];
    keima_cell shifted[20];
    const keima_position small = on_rectangle(KEIMA_KNIGHT, 12, 12);
    trip_shuffled_cells(&small, &(uint64_t){5}, cells);
    for (int i = 0; i < 20; i++) {
        shifted[i] = (keima_cell){cells[i].file - KEIMA_MAX_SIDE, cells[i].rank - 6};
        cells[i] = (keima_cell){cells[i].file + 10, cells[i].rank + 10};
        shifted[i].file += 10;
    }
    keima_position large = on_rectangle(KEIMA_KNIGHT, 32, 32);
    large.blocked = (keima_cells){&(keima_cell){1, 1}, 1}; /* so that it is searched */
    cr_assert_eq(trip_proved_distance(on_plane(KEIMA_KNIGHT), (keima_cells){shifted, 20},
                                      KEIMA_TRIP_REVISIT),
                 trip_proved_distance(large, (keima_cells){cells, 20}, KEIMA_TRIP_REVISIT));
}

Test(trip, stops_may_come_from_the_previous_answer) {
    const keima_position position = on_rectangle(KEIMA_KNIGHT, 8, 8);
    keima_solver *solver = solver_with(position);
    keima_cells moves;
    keima_cell stops[8];
    const keima_trip *trip;
    REQUIRE_OK(keima_find_moves(solver, (keima_cell){4, 4}, &moves));
    memcpy(stops, moves.at, sizeof stops);
    REQUIRE_OK(keima_find_trip(solver, moves, NULL, NULL, 0, &trip));
    trip_check(&position, (keima_cells){stops, 8}, 0, trip);
    keima_solver_free(solver);
}

Test(trip, the_answer_depends_on_neither_history_nor_budget) {
    const keima_position position = on_rectangle(KEIMA_KNIGHT, 20, 20);
    keima_cell cells[PLAIN_MAX_CELLS];
    keima_solver *used = solver_with(position);
    uint64_t seed = 6;
    for (unsigned i = 0; i < 12; i++) {
        trip_shuffled_cells(&position, &seed, cells);
        const keima_cells stops = {cells, 40};
        const keima_trip *expected;
        REQUIRE_OK(keima_find_trip(used, stops, NULL, NULL, i % TRIP_KINDS, &expected));
        keima_status status = KEIMA_STEP_LIMIT;
        for (uint64_t steps = 1000; status == KEIMA_STEP_LIMIT; steps += steps / 4) {
            keima_solver *fresh;
            const keima_trip *trip;
            REQUIRE_OK(keima_solver_new(&(keima_options){.max_steps = steps}, &fresh));
            REQUIRE_OK(keima_place(fresh, &position));
            status = keima_find_trip(fresh, stops, NULL, NULL, i % TRIP_KINDS, &trip);
            cr_assert(status == KEIMA_STEP_LIMIT ||
                      (status == KEIMA_OK && steps > 1000 &&
                       same_cells(trip->path, expected->path.at, expected->path.count)));
            keima_solver_free(fresh);
        }
    }
    keima_solver_free(used);
}
