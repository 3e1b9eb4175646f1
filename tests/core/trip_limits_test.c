#include "support/faults.h"
#include "support/plain.h"
#include "support/positions.h"
#include "support/random.h"
#include "support/trip_checks.h"

static keima_status ask(keima_position position, const keima_cell *stops, size_t count,
                        unsigned flags) {
    keima_solver *solver = solver_with(position);
    const keima_trip *trip;
    const keima_status status =
        keima_find_trip(solver, (keima_cells){stops, count}, NULL, NULL, flags, &trip);
    if (status == KEIMA_OK) {
        trip_check(&position, (keima_cells){stops, count}, flags, trip);
    }
    keima_solver_free(solver);
    return status;
}

Test(trip_limits, malformed_questions_are_refused) {
    const keima_cell stops[] = {{1, 1}, {4, 4}, {1, 1}};
    keima_position position = on_rectangle(KEIMA_KNIGHT, 8, 8);
    cr_assert_eq(ask(position, stops, 2, 0), KEIMA_OK);
    cr_assert_eq(ask(position, stops, 0, 0), KEIMA_BAD_ARGUMENT);
    cr_assert_eq(ask(position, NULL, 2, 0), KEIMA_BAD_ARGUMENT);
    cr_assert_eq(ask(position, stops, 2, 2 * KEIMA_TRIP_LENGTH_ONLY), KEIMA_BAD_ARGUMENT);
    cr_assert_eq(ask(position, stops, 3, 0), KEIMA_REPEATED_STOP);
    cr_assert_eq(ask(position, stops, 3, KEIMA_TRIP_ORDERED), KEIMA_REPEATED_STOP);
    cr_assert_eq(ask(on_rectangle(KEIMA_OCCUPANT, 8, 8), stops, 2, 0), KEIMA_NO_MOVER);
    cr_assert_eq(ask(on_rectangle(KEIMA_KNIGHT, 3, 8), stops, 2, 0), KEIMA_OFF_BOARD);
    position.occupants = (keima_occupants){&(keima_occupant){{4, 4}, KEIMA_PAWN, KEIMA_BLACK}, 1};
    cr_assert_eq(ask(position, stops, 2, 0), KEIMA_OCCUPIED_STOP);
    position.occupants.count = 0;
    position.blocked = (keima_cells){&stops[1], 1};
    cr_assert_eq(ask(position, stops, 2, 0), KEIMA_BLOCKED_START);
}

Test(trip_limits, stops) {
    const keima_position position = on_rectangle(KEIMA_KNIGHT, 11, 11);
    keima_cell cells[PLAIN_MAX_CELLS];
    trip_shuffled_cells(&position, &(uint64_t){1}, cells);
    cr_assert_eq(ask(position, cells, KEIMA_MAX_STOPS, KEIMA_TRIP_OPEN), KEIMA_OK);
    cr_assert_eq(ask(position, cells, KEIMA_MAX_STOPS + 1, KEIMA_TRIP_OPEN), KEIMA_STOP_LIMIT);
}

Test(trip_limits, stops_of_one_way_and_lame_pieces) {
    const size_t most = KEIMA_MAX_ONE_WAY_STOPS;
    const char *const pieces[] = {"fWbF", "nN"};
    keima_position position = on_rectangle(KEIMA_KNIGHT, 8, 8);
    keima_cell cells[PLAIN_MAX_CELLS];
    trip_shuffled_cells(&position, &(uint64_t){1}, cells);
    for (size_t i = 0; i < 2; i++) {
        position.betza = pieces[i];
        cr_assert_gt(trip_proved_distance(position, (keima_cells){cells, most}, KEIMA_TRIP_REVISIT),
                     0);
        cr_assert_eq(ask(position, cells, most + 1, 0), KEIMA_ONE_WAY_STOP_LIMIT);
        cr_assert_eq(ask(position, cells, 64, KEIMA_TRIP_ORDERED | KEIMA_TRIP_REVISIT), KEIMA_OK);
    }
}

Test(trip_limits, stops_times_cells) {
    keima_cell stops[32];
    for (int i = 0; i < 32; i++) {
        stops[i] = (keima_cell){5 + i, 5};
    }
    keima_position over = on_rectangle(KEIMA_KNIGHT, 1024, 1025);
    cr_assert_eq(ask(on_rectangle(KEIMA_KNIGHT, 1024, 1024), stops, 32, 0), KEIMA_OK);
    cr_assert_eq(ask(over, stops, 32, 0), KEIMA_OK);
    cr_assert_eq(ask(over, stops, 32, KEIMA_TRIP_REVISIT), KEIMA_OK);
    over.blocked = (keima_cells){&(keima_cell){1, 1}, 1};
    cr_assert_eq(ask(over, stops, 32, KEIMA_TRIP_REVISIT), KEIMA_OK);
    over.betza = "NN";
    cr_assert_eq(ask(over, stops, 32, KEIMA_TRIP_REVISIT), KEIMA_STOP_LIMIT);
    over.board.shape = KEIMA_INFINITE;
    cr_assert_eq(ask(over, stops, 3, 0), KEIMA_SEARCH_LIMIT);
    cr_assert_eq(ask(on_plane(KEIMA_KNIGHT), stops, 3, 0), KEIMA_OK);
}

static keima_status go_straight(int64_t moves, unsigned flags) {
    const keima_cell stops[] = {{0, 0}, {moves, 2 * moves}};
    return ask(on_plane(KEIMA_KNIGHT), stops, 2, flags | KEIMA_TRIP_REVISIT);
}

Test(trip_limits, listed_cells) {
    cr_assert_eq(go_straight(KEIMA_MAX_LISTED_CELLS - 1, KEIMA_TRIP_OPEN), KEIMA_OK);
    cr_assert_eq(go_straight(KEIMA_MAX_LISTED_CELLS, KEIMA_TRIP_OPEN), KEIMA_LIST_LIMIT);
    cr_assert_eq(go_straight(KEIMA_MAX_LISTED_CELLS / 2 - 1, 0), KEIMA_OK);
    cr_assert_eq(go_straight(KEIMA_MAX_LISTED_CELLS / 2, 0), KEIMA_LIST_LIMIT);
    cr_assert_eq(go_straight(INT64_C(1) << 32, 0), KEIMA_LIST_LIMIT);
}

Test(trip_limits, a_bare_distance_needs_no_path) {
    const int64_t side = KEIMA_MAX_SIDE;
    const unsigned bare = KEIMA_TRIP_REVISIT | KEIMA_TRIP_LENGTH_ONLY;
    const keima_cell corners[] = {{-side, -side}, {side, side}, {side, -side}, {-side, side}};
    keima_position wazir = on_plane(KEIMA_KNIGHT);
    wazir.betza = "W";
    keima_cell stops[KEIMA_MAX_STOPS];
    for (int i = 0; i < KEIMA_MAX_STOPS; i++) {
        stops[i] = corners[i % 2];
    }
    cr_assert_eq(trip_proved_distance(wazir, (keima_cells){corners, 2}, KEIMA_TRIP_LENGTH_ONLY),
                 8 * side);
    cr_assert_eq(trip_proved_distance(wazir, (keima_cells){corners, 4}, bare), 8 * side);
    cr_assert_eq(trip_proved_distance(wazir, (keima_cells){stops, KEIMA_MAX_STOPS},
                                      bare | KEIMA_TRIP_ORDERED),
                 400 * side);

    /* On a parabola, where the way round is the shortest, as long as the box that holds it. */
    for (int64_t i = 0; i < 40; i++) {
        const int64_t x = i * 7 % 40;
        stops[i] = (keima_cell){x * (side / 40 - 1), x * (40 - x) * (side / 400 - 1)};
    }
    cr_assert_eq(trip_proved_distance(wazir, (keima_cells){stops, 40}, bare),
                 2 * (39 * (side / 40 - 1) + 400 * (side / 400 - 1)));
}

Test(trip_limits, the_longest_legs_do_not_overflow) {
    keima_cell stops[KEIMA_MAX_STOPS];
    for (int i = 0; i < KEIMA_MAX_STOPS; i++) {
        stops[i] = (keima_cell){1 + i % 2, KEIMA_MAX_SIDE / KEIMA_MAX_STOPS * i + 1};
    }
    const keima_position two_files = on_rectangle(KEIMA_KNIGHT, 2, KEIMA_MAX_SIDE);
    cr_assert_eq(ask(on_plane(KEIMA_KNIGHT), stops, KEIMA_MAX_STOPS, KEIMA_TRIP_REVISIT),
                 KEIMA_LIST_LIMIT);
    cr_assert_eq(
        trip_proved_distance(two_files, (keima_cells){stops, KEIMA_MAX_STOPS}, KEIMA_TRIP_REVISIT),
        KEIMA_UNREACHABLE);
}

/* Along three parallel lines, a blend of edges is much shorter than any cycle. */
Test(trip_limits, a_hard_trip_is_found_but_not_proved) {
    const keima_position position = on_plane(KEIMA_KNIGHT);
    keima_cell stops[KEIMA_MAX_STOPS];
    uint64_t seed = 7;
    for (int i = 0; i < KEIMA_MAX_STOPS; i++) {
        stops[i] = (keima_cell){i / 3 * 20 + random_below(&seed, 3), i % 3 * 50};
    }
    keima_solver *solver = solver_with(position);
    const keima_trip *trip;
    const keima_cells all = {stops, KEIMA_MAX_STOPS};
    REQUIRE_OK(keima_find_trip(solver, all, NULL, NULL, KEIMA_TRIP_REVISIT, &trip));
    trip_check(&position, all, KEIMA_TRIP_REVISIT, trip);
    cr_assert_not(trip->optimal);
    cr_assert_gt(trip->lower_bound, trip->distance * 90 / 100);
    keima_solver_free(solver);
}

static keima_status ask_every_kind(keima_solver *solver, size_t count) {
    const keima_position position = on_rectangle(KEIMA_KNIGHT, 20, 20);
    keima_cell cells[PLAIN_MAX_CELLS];
    trip_shuffled_cells(&position, &(uint64_t){3}, cells);
    keima_status status = KEIMA_OK;
    for (unsigned flags = 0; flags < TRIP_KINDS && status == KEIMA_OK; flags++) {
        const keima_trip *trip;
        status = keima_find_trip(solver, (keima_cells){cells, count}, NULL, NULL, flags, &trip);
    }
    return status;
}

static keima_status ask_few_stops(keima_solver *solver) {
    return ask_every_kind(solver, 5);
}

static keima_status ask_many_stops(keima_solver *solver) {
    return ask_every_kind(solver, 40);
}

Test(trip_limits, every_method_survives_every_failed_allocation) {
    keima_position camel = on_rectangle(KEIMA_KNIGHT, 20, 20); /* for which there is no trip */
    camel.leaps = one_leap(1, 3);
    fail_each_allocation(on_rectangle(KEIMA_KNIGHT, 20, 20), ask_few_stops);
    fail_each_allocation(on_rectangle(KEIMA_KNIGHT, 20, 20), ask_many_stops);
    fail_each_allocation(camel, ask_many_stops);
}
