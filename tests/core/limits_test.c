#include "support/positions.h"

static const keima_cell a1 = {1, 1};
static const keima_cell b3 = {2, 3};

static keima_status place(keima_position position) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KING));
    keima_status status = keima_place(solver, &position);
    keima_solver_free(solver);
    return status;
}

Test(limits, malformed_positions_are_refused) {
    cr_assert_eq(place(on_rectangle(KEIMA_KING, 0, 8)), KEIMA_BAD_ARGUMENT);
    cr_assert_eq(place(on_rectangle(KEIMA_KING, 8, KEIMA_MAX_SIDE + 1)), KEIMA_BAD_ARGUMENT);
    cr_assert_eq(place(on_hexagon(KEIMA_KING, 1)), KEIMA_BAD_ARGUMENT);
    cr_assert_eq(place(on_hexagon(KEIMA_KING, 14)), KEIMA_BAD_ARGUMENT);
    cr_assert_eq(place(on_plane((keima_piece)9)), KEIMA_BAD_ARGUMENT);

    keima_position position = on_rectangle(KEIMA_KNIGHT, 2, 2);
    position.blocked = (keima_cells){&b3, 1};
    cr_assert_eq(place(position), KEIMA_OFF_BOARD);
    position.leaps = one_leap(0, 0);
    cr_assert_eq(place(position), KEIMA_BAD_ARGUMENT);
}

/* The bishop's way round the wall takes three moves, which no crossing of lines shows. */
static keima_status distance_past_b2(keima_position position) {
    int64_t distance;
    position.blocked = (keima_cells){&(keima_cell){2, 2}, 1};
    keima_solver *solver = solver_with(position);
    keima_status status =
        keima_find_distance(solver, (keima_cell){1, 3}, (keima_cell){3, 1}, &distance);
    keima_solver_free(solver);
    return status;
}

Test(limits, searched_cells) {
    cr_assert_eq(distance_past_b2(on_rectangle(KEIMA_BISHOP, 2048, 2048)), KEIMA_OK);
    cr_assert_eq(distance_past_b2(on_rectangle(KEIMA_BISHOP, 2048, 2049)), KEIMA_SEARCH_LIMIT);
    cr_assert_eq(distance_past_b2(on_rectangle(KEIMA_BISHOP, 1LL << 32, 1LL << 32)),
                 KEIMA_SEARCH_LIMIT);
    cr_assert_eq(distance_past_b2(on_plane(KEIMA_BISHOP)), KEIMA_SEARCH_LIMIT);
}

Test(limits, listed_cells) {
    const int64_t most = KEIMA_MAX_LISTED_CELLS;
    keima_solver *solver = solver_with(on_plane(KEIMA_KING));
    keima_cells cells;
    const keima_paths *paths;
    const keima_map *map;
    cr_assert_eq(keima_find_path(solver, a1, (keima_cell){most, most}, &cells), KEIMA_OK);
    cr_assert_eq(cells.count, (size_t)most);
    cr_assert_eq(keima_find_path(solver, a1, (keima_cell){most + 1, 1}, &cells), KEIMA_LIST_LIMIT);
    cr_assert_eq(keima_find_map(solver, a1, &map), KEIMA_LIST_LIMIT);
    cr_assert_eq(keima_find_paths(solver, a1, (keima_cell){100, 1}, UINT64_MAX, 0,
                                  KEIMA_PATHS_COUNT, &paths),
                 KEIMA_OK);
    cr_assert_eq(paths->cells.count, (size_t)most / 100 * 100);

    keima_position rook = on_plane(KEIMA_ROOK);
    REQUIRE_OK(keima_place(solver, &rook));
    cr_assert_eq(keima_find_moves(solver, a1, &cells), KEIMA_LIST_LIMIT);
    rook.blocked = (keima_cells){(keima_cell[]){{1, 3}, {1, 0}, {-1, 1}, {2, 1}}, 4};
    REQUIRE_OK(keima_place(solver, &rook));
    cr_assert_eq(keima_find_moves(solver, a1, &cells), KEIMA_OK);
    cr_assert_eq(cells.count, 2);
    keima_solver_free(solver);
}

Test(limits, a_leap_may_be_as_long_as_the_board) {
    keima_position position = on_rectangle(KEIMA_KNIGHT, 1000, 2);
    position.leaps = one_leap(999, 1);
    keima_solver *solver = solver_with(position);
    int64_t distance;
    REQUIRE_OK(keima_find_distance(solver, a1, (keima_cell){1000, 2}, &distance));
    cr_assert_eq(distance, 1);
    position.leaps = one_leap(KEIMA_MAX_SIDE, 1);
    REQUIRE_OK(keima_place(solver, &position));
    REQUIRE_OK(keima_find_distance(solver, a1, (keima_cell){1000, 2}, &distance));
    cr_assert_eq(distance, KEIMA_UNREACHABLE);
    keima_solver_free(solver);
}

static bool always(void *user) {
    (void)user;
    return true;
}

static keima_status large_map(keima_options options) {
    keima_position position = on_rectangle(KEIMA_QUEEN, 500, 500);
    keima_solver *solver;
    const keima_map *map;
    REQUIRE_OK(keima_solver_new(&options, &solver));
    keima_status status = keima_place(solver, &position);
    if (status == KEIMA_OK) {
        status = keima_find_map(solver, a1, &map);
    }
    keima_solver_free(solver);
    return status;
}

Test(limits, steps_grow_with_the_cells_even_for_a_slider) {
    cr_assert_eq(large_map((keima_options){.max_steps = 500 * 500}), KEIMA_STEP_LIMIT);
    cr_assert_eq(large_map((keima_options){.max_steps = 500 * 500 * 50}), KEIMA_OK);
}

static bool at_one_poll(void *user) {
    return --*(int *)user == 0;
}

Test(limits, a_search_goes_on_rightly_after_an_interruption) {
    const keima_occupant prey = {{900, 900}, KEIMA_PAWN, KEIMA_BLACK};
    keima_position position = on_rectangle(KEIMA_KNIGHT, 900, 900);
    position.betza = "W2";
    position.occupants = (keima_occupants){&prey, 1};
    for (int poll = 2; poll <= 5; poll++) {
        int polls_left = poll;
        const keima_options options = {.interrupted = at_one_poll, .user = &polls_left};
        keima_solver *solver;
        int64_t distance;
        REQUIRE_OK(keima_solver_new(&options, &solver));
        REQUIRE_OK(keima_place(solver, &position));
        cr_assert_eq(keima_find_distance(solver, a1, prey.cell, &distance), KEIMA_INTERRUPTED);
        REQUIRE_OK(keima_find_distance(solver, a1, prey.cell, &distance));
        cr_assert_eq(distance, 900);
        keima_solver_free(solver);
    }
}

Test(limits, work_can_be_interrupted) {
    cr_assert_eq(large_map((keima_options){.interrupted = always}), KEIMA_INTERRUPTED);
}
