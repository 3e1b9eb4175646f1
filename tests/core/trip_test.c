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
        REQUIRE_OK(keima_find_trip(solver, (keima_cells){stops, 2}, flags, &trip));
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

static unsigned stop_bit(keima_cells stops, keima_cell cell) {
    for (size_t i = 0; i < stops.count; i++) {
        if (plain_same(stops.at[i], cell)) {
            return 1U << i;
        }
    }
    return 0;
}

static int brute_force(const struct plain_graph *graph, keima_cells stops, unsigned flags) {
    const unsigned all = (1U << stops.count) - 1;
    const size_t state_count = (size_t)graph->count << stops.count;
    struct walk *queue = calloc(state_count, sizeof *queue);
    bool *seen = calloc(state_count, sizeof *seen);
    REQUIRE(queue != NULL && seen != NULL, "out of memory");
    queue[0].landed = 1;
    while (!plain_same(graph->cells[queue[0].cell], stops.at[0])) {
        queue[0].cell++;
    }
    int shortest = KEIMA_UNREACHABLE;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const struct walk walk = queue[head];
        if (walk.landed == all && (flags & KEIMA_TRIP_OPEN || walk.cell == queue[0].cell)) {
            shortest = walk.length;
            break;
        }
        for (int next = 0; next < graph->count; next++) {
            const unsigned bit =
                graph->moves[walk.cell][next] ? stop_bit(stops, graph->cells[next]) : 0;
            const bool home = bit == 1 && walk.landed == all;
            const bool allowed = flags & KEIMA_TRIP_REVISIT || (walk.landed & bit) == 0 || home;
            const size_t state = (size_t)next << stops.count | walk.landed | bit;
            if (graph->moves[walk.cell][next] && allowed && !seen[state]) {
                seen[state] = true;
                queue[tail++] = (struct walk){next, walk.landed | bit, walk.length + 1};
            }
        }
    }
    free(queue);
    free(seen);
    return shortest;
}

Test(trip, agrees_with_brute_force) {
    uint64_t seed = 1;
    int outcomes[2] = {0};
    while (outcomes[true] < 1500) {
        keima_cell blocked[PLAIN_MAX_CELLS];
        keima_cell cells[PLAIN_MAX_CELLS];
        const keima_position position = random_position(&seed, blocked);
        const int count = 1 + random_below(&seed, 11);
        if (position.piece != KEIMA_KNIGHT ||
            trip_shuffled_cells(&position, &seed, cells) < count) {
            continue;
        }
        const keima_cells stops = {cells, (size_t)count};
        struct plain_graph *graph = plain_graph_new(&position);
        for (unsigned flags = 0; flags < TRIP_KINDS; flags++) {
            const int expected = brute_force(graph, stops, flags);
            REQUIRE(trip_proved_distance(position, stops, flags) == expected, "expected %d",
                    expected);
            outcomes[expected > 0]++;
        }
        free(graph);
    }
    cr_assert_gt(outcomes[false], 100);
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
    REQUIRE_OK(keima_find_trip(solver, moves, 0, &trip));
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
        REQUIRE_OK(keima_find_trip(used, stops, i % TRIP_KINDS, &expected));
        keima_status status = KEIMA_STEP_LIMIT;
        for (uint64_t steps = 1000; status == KEIMA_STEP_LIMIT; steps += steps / 4) {
            keima_solver *fresh;
            const keima_trip *trip;
            REQUIRE_OK(keima_solver_new(
                &(keima_options){.size = sizeof(keima_options), .max_steps = steps}, &fresh));
            REQUIRE_OK(keima_place(fresh, &position));
            status = keima_find_trip(fresh, stops, i % TRIP_KINDS, &trip);
            cr_assert(status == KEIMA_STEP_LIMIT ||
                      (status == KEIMA_OK && steps > 1000 &&
                       same_cells(trip->path, expected->path.at, expected->path.count)));
            keima_solver_free(fresh);
        }
    }
    keima_solver_free(used);
}
