#include "support/faults.h"
#include "support/plain.h"
#include "support/positions.h"

#include <string.h>

static const keima_cell a1 = {1, 1};
static const keima_cell two_holes[] = {{3, 10}, {3, 11}};

static keima_position with_holes(int64_t width, int64_t height) {
    keima_position position = on_rectangle(KEIMA_KNIGHT, width, height);
    position.blocked = (keima_cells){two_holes, 2};
    return position;
}

static keima_status ask_with(keima_options options, keima_position position, const keima_cell *from,
                             unsigned flags) {
    keima_solver *solver;
    const keima_tour *tour;
    REQUIRE_OK(keima_solver_new(&options, &solver));
    REQUIRE_OK(keima_place(solver, &position));
    const keima_status status = keima_find_tour(solver, from, NULL, flags, &tour);
    keima_solver_free(solver);
    return status;
}

static keima_status ask(keima_position position, const keima_cell *from, unsigned flags) {
    return ask_with((keima_options){0}, position, from, flags);
}

static keima_status ask_within(uint64_t steps, keima_position position, unsigned flags) {
    return ask_with((keima_options){.max_steps = steps}, position, NULL, flags);
}

Test(tour_limits, bad_questions_are_refused) {
    const keima_position knight = on_rectangle(KEIMA_KNIGHT, 8, 8);
    const char *const unsuited[] = {"R", "W2", "nN", "nD", "fWF"};
    for (size_t i = 0; i < sizeof unsuited / sizeof *unsuited; i++) {
        keima_position position = knight;
        position.betza = unsuited[i];
        cr_assert_eq(ask(position, &a1, 0), KEIMA_UNSUITED_PIECE);
    }
    cr_assert_eq(ask(knight, &a1, KEIMA_TOUR_ANY_START << 1), KEIMA_BAD_ARGUMENT);
    cr_assert_eq(ask(knight, &(keima_cell){9, 1}, 0), KEIMA_OFF_BOARD);
    cr_assert_eq(ask(with_holes(12, 12), &two_holes[0], 0), KEIMA_BLOCKED_START);

    keima_position full = on_rectangle(KEIMA_KNIGHT, 1, 1);
    full.blocked = (keima_cells){&a1, 1};
    cr_assert_eq(ask(full, NULL, 0), KEIMA_BLOCKED_START);
}

/* Allocating costs steps, and these budgets would not pay for it. */
Test(tour_limits, too_many_cells_are_refused_before_allocating) {
    const int64_t most = KEIMA_MAX_LISTED_CELLS;
    const keima_position endless = on_rectangle(KEIMA_KNIGHT, KEIMA_MAX_SIDE, KEIMA_MAX_SIDE);
    cr_assert_eq(ask_within(100, on_rectangle(KEIMA_KNIGHT, 1, most + 1), 0), KEIMA_LIST_LIMIT);
    cr_assert_eq(ask_within(100, with_holes(1025, 1024), 0), KEIMA_LIST_LIMIT);
    cr_assert_eq(ask_within(100, endless, 0), KEIMA_LIST_LIMIT);
    cr_assert_eq(ask_within(100, on_plane(KEIMA_KNIGHT), 0), KEIMA_LIST_LIMIT);
}

Test(tour_limits, the_default_start_is_the_first_free_cell) {
    keima_position position = on_hexagon(KEIMA_KNIGHT, 6);
    const keima_cell first_file[] = {{1, 1}, {1, 2}, {1, 3}, {1, 4}, {1, 5}, {1, 6}};
    const keima_cell expected[] = {{1, 1}, {1, 4}, {2, 1}};
    for (size_t i = 0; i < 3; i++) {
        position.blocked = (keima_cells){first_file, 3 * i};
        keima_solver *solver = solver_with(position);
        const keima_tour *tour;
        REQUIRE_OK(keima_find_tour(solver, NULL, NULL, 0, &tour));
        cr_assert(plain_same(tour->from, expected[i]));
        cr_assert(plain_same(tour->cells.at[0], expected[i]));
        keima_solver_free(solver);
    }
}

Test(tour_limits, steps_are_counted) {
    const keima_position million = on_rectangle(KEIMA_KNIGHT, 1000, 1000);
    cr_assert_eq(ask_within(20000, on_rectangle(KEIMA_KNIGHT, 8, 8), 0), KEIMA_OK);
    cr_assert_eq(ask_within(20000, on_hexagon(KEIMA_KNIGHT, 6), KEIMA_TOUR_CLOSED), KEIMA_OK);
    cr_assert_eq(ask_within(1000000, million, 0), KEIMA_STEP_LIMIT);
    cr_assert_eq(ask_within(10000000, million, 0), KEIMA_OK);
}

/* Running out of the solver's steps is never mistaken for giving up, in any method. */
Test(tour_limits, any_shortage_of_steps_is_a_step_limit) {
    const keima_position positions[] = {on_rectangle(KEIMA_KNIGHT, 31, 31), with_holes(70, 70)};
    for (size_t i = 0; i < 2; i++) {
        keima_status status = KEIMA_STEP_LIMIT;
        for (uint64_t steps = 100; status == KEIMA_STEP_LIMIT; steps += steps / 20) {
            status = ask_within(steps, positions[i], 0);
        }
        cr_assert_eq(status, KEIMA_OK);
    }
}

/* The outer files still hold as many cells as the inner ones, which rules out a closed tour, but
 * the search does not know that argument. */
static keima_position too_hard_to_search(int64_t ranks) {
    static const keima_cell holes[] = {{1, 20}, {2, 20}};
    keima_position position = on_rectangle(KEIMA_KNIGHT, 4, ranks);
    position.blocked = (keima_cells){holes, 2};
    return position;
}

Test(tour_limits, the_search_and_the_sweep_give_up_after_a_fixed_effort) {
    cr_assert_eq(ask_within(350000000, too_hard_to_search(16000), KEIMA_TOUR_CLOSED),
                 KEIMA_UNDECIDED);
    cr_assert_eq(ask_within(20000000, too_hard_to_search(40), KEIMA_TOUR_CLOSED), KEIMA_STEP_LIMIT);
}

Test(tour_limits, a_sweep_rules_out_what_the_search_gave_up_on) {
    keima_solver *solver = solver_with(too_hard_to_search(40));
    const keima_tour *tour;
    REQUIRE_OK(keima_find_tour(solver, NULL, NULL, KEIMA_TOUR_CLOSED, &tour));
    cr_assert(tour->reason != NULL && strstr(tour->reason, "The board has no closed tour") != NULL);
    keima_solver_free(solver);
}

static bool interrupt_third_poll(void *polls) {
    return ++*(int *)polls == 3;
}

Test(tour_limits, the_search_can_be_interrupted) {
    int polls = 0;
    const keima_options options = {.interrupted = interrupt_third_poll, .user = &polls};
    cr_assert_eq(ask_with(options, too_hard_to_search(40), NULL, KEIMA_TOUR_CLOSED),
                 KEIMA_INTERRUPTED);
}

Test(tour_limits, a_question_always_gets_the_same_tour) {
    keima_solver *fresh = solver_with(with_holes(70, 70));
    keima_solver *used = solver_with(with_holes(70, 70));
    const keima_tour *expected;
    const keima_tour *tour;
    REQUIRE_OK(keima_find_tour(fresh, &a1, NULL, 0, &expected));
    REQUIRE_OK(keima_find_tour(used, &(keima_cell){9, 9}, NULL, KEIMA_TOUR_CLOSED, &tour));
    REQUIRE_OK(keima_find_tour(used, &a1, NULL, 0, &tour));
    cr_assert_eq(tour->cells.count, 70 * 70 - 2);
    cr_assert_eq(memcmp(tour->cells.at, expected->cells.at, tour->cells.count * sizeof a1), 0);
    keima_solver_free(fresh);
    keima_solver_free(used);
}

static keima_status ask_tour(keima_solver *solver) {
    const keima_tour *tour;
    return keima_find_tour(solver, NULL, NULL, 0, &tour);
}

static keima_status ask_any_start(keima_solver *solver) {
    const keima_tour *tour;
    return keima_find_tour(solver, NULL, NULL, KEIMA_TOUR_ANY_START, &tour);
}

Test(tour_limits, every_method_survives_every_failed_allocation) {
    fail_each_allocation(on_rectangle(KEIMA_KNIGHT, 20, 21), ask_tour); /* closed tiling */
    fail_each_allocation(on_rectangle(KEIMA_KNIGHT, 15, 17), ask_tour); /* open tiling */
    fail_each_allocation(on_rectangle(KEIMA_KNIGHT, 4, 12), ask_tour);  /* halved detours */
    fail_each_allocation(on_rectangle(KEIMA_KNIGHT, 4, 4), ask_tour);   /* exhaustion */
    fail_each_allocation(on_hexagon(KEIMA_KNIGHT, 6), ask_tour);        /* backtracking */
    fail_each_allocation(with_holes(70, 70), ask_tour);                 /* merging */
    fail_each_allocation(with_holes(12, 12), ask_any_start);
    fail_each_allocation(on_rectangle(KEIMA_KING, 2, 50), ask_any_start);
}

/* The steps that are left afterwards show that it did not run until they were gone. */
Test(tour_limits, a_long_count_is_refused_early_only_if_it_cannot_be_paid_for) {
    const keima_position position = on_rectangle(KEIMA_KING, 5, 2000);
    keima_status status = KEIMA_STEP_LIMIT;
    bool was_early = false;
    int early = 0;
    for (uint64_t steps = 4000000; status == KEIMA_STEP_LIMIT; steps += steps / 2) {
        keima_solver *solver;
        const keima_tours *tours;
        REQUIRE_OK(keima_solver_new(&(keima_options){.max_steps = steps}, &solver));
        REQUIRE_OK(keima_place(solver, &position));
        status =
            keima_find_tours(solver, NULL, NULL, 7, KEIMA_TOUR_CLOSED | KEIMA_TOURS_COUNT, &tours);
        const bool has_half_left = keima_spend(solver, steps / 2) == KEIMA_OK;
        REQUIRE(status == KEIMA_STEP_LIMIT || (status == KEIMA_OK && !has_half_left && !was_early),
                "a budget that would have sufficed was refused");
        was_early = has_half_left;
        early += was_early;
        keima_solver_free(solver);
    }
    cr_assert_gt(early, 0);
}
