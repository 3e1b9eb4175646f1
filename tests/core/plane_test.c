/* Boards too large to flood: far distances against a plain search, and near ones for little work.
 */
#include "support/positions.h"
#include "support/random.h"
#include "support/trip_checks.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_JUMPS = 8,
    TARGETS = 60,
    MILLISECONDS = 3000000 /* of steps */
};

/* The distances from the middle of a square, by a queue. */
static int *plain_square(keima_vectors jumps, int radius) {
    const int side = 2 * radius + 1;
    int *distances = malloc(2 * (size_t)side * side * sizeof *distances);
    REQUIRE(distances != NULL, "no memory");
    int *queue = distances + side * side;
    memset(distances, -1, (size_t)side * side * sizeof *distances);
    queue[0] = radius * side + radius;
    distances[queue[0]] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (size_t i = 0; i < jumps.count; i++) {
            const int x = queue[head] / side + (int)jumps.at[i].x;
            const int y = queue[head] % side + (int)jumps.at[i].y;
            if (x >= 0 && x < side && y >= 0 && y < side && distances[x * side + y] < 0) {
                distances[x * side + y] = distances[queue[head]] + 1;
                queue[tail++] = x * side + y;
            }
        }
    }
    return distances;
}

/* Half of the targets lie near the line of one jump, where the estimate is least exact. Moves can
 * always be ordered to keep within a few jumps of the straight line, so the square is wide enough.
 */
static void check_far_targets(uint64_t *seed, keima_vectors jumps, int longest) {
    const int far = 45 * longest;
    const int radius = far + 6 * longest;
    int *distances = plain_square(jumps, radius);
    keima_position position = on_plane(KEIMA_KNIGHT);
    position.jumps = jumps;
    keima_solver *solver = solver_with(position);
    for (int i = 0; i < TARGETS; i++) {
        const keima_vector line = jumps.at[random_below(seed, (int)jumps.count)];
        const int spread = i % 2 == 0 ? far : longest;
        const int along = i % 2 == 0 ? 0 : 44;
        const keima_cell to = {line.x * along + random_below(seed, 2 * spread + 1) - spread,
                               line.y * along + random_below(seed, 2 * spread + 1) - spread};
        int64_t distance;
        REQUIRE_OK(keima_find_distance(solver, (keima_cell){0, 0}, to, &distance));
        REQUIRE(distance == distances[(to.file + radius) * (2 * radius + 1) + to.rank + radius],
                "%ld to %ld,%ld; the first jump is %ld,%ld", distance, to.file, to.rank,
                jumps.at[0].x, jumps.at[0].y);
    }
    keima_solver_free(solver);
    free(distances);
}

Test(plane, far_distances_are_those_of_a_plain_search) {
    uint64_t seed = 1;
    for (int round = 0; round < 40; round++) {
        const int longest = round % 10 == 0 ? 12 : 2 + round % 4;
        keima_vector jumps[MOST_JUMPS];
        const size_t count = 1 + (size_t)random_below(&seed, MOST_JUMPS);
        for (size_t i = 0; i < count; i++) {
            jumps[i].x = random_below(&seed, 2 * longest + 1) - longest;
            jumps[i].y = round % 7 == 0 ? 0 : random_below(&seed, 2 * longest + 1) - longest;
            jumps[i].x += jumps[i].x == 0 && jumps[i].y == 0;
        }
        check_far_targets(&seed, (keima_vectors){jumps, count}, longest);
    }
    const keima_vector gaps[] = {{1, 0}, {-1, 0}, {0, 2}, {0, 3}};
    check_far_targets(&seed, (keima_vectors){gaps, COUNT(gaps)}, 3);
}

static keima_solver *quick_solver(keima_position position) {
    keima_solver *solver;
    const keima_options options = {.max_steps = MILLISECONDS};
    REQUIRE_OK(keima_solver_new(&options, &solver));
    REQUIRE_OK(keima_place(solver, &position));
    return solver;
}

static int64_t quick_distance(const char *betza, keima_cell to, keima_cell wall) {
    keima_position position = on_plane(KEIMA_KNIGHT);
    position.betza = betza;
    position.blocked = (keima_cells){&wall, wall.file != 0};
    keima_solver *solver = quick_solver(position);
    int64_t distance;
    REQUIRE_OK(keima_find_distance(solver, (keima_cell){0, 0}, to, &distance));
    keima_solver_free(solver);
    return distance;
}

Test(plane, far_distances_take_few_steps) {
    const keima_cell none = {0, 0};
    cr_expect_eq(quick_distance("C", (keima_cell){1000000, 1000000}, none), 500000);
    cr_expect_eq(quick_distance("Z", (keima_cell){600000000, 0}, none), 200000000);
    cr_expect_eq(quick_distance("N", (keima_cell){1000000, 1000000}, (keima_cell){-5, -5}), 666668);
    cr_expect_eq(quick_distance("C", (keima_cell){1000000, 1000000}, (keima_cell){1, 2}), 500000);
    cr_expect_eq(quick_distance("QN", (keima_cell){1, 2}, none), 1);
    cr_expect_eq(quick_distance("QN", (keima_cell){100000, 7}, none), 2);
}

Test(plane, a_wall_on_the_only_shortest_path_lengthens_it) {
    cr_expect_eq(quick_distance("C", (keima_cell){300, 100}, (keima_cell){151, 50}), 100);
    cr_expect_eq(quick_distance("C", (keima_cell){300, 100}, (keima_cell){150, 50}), 102);
    cr_expect_eq(quick_distance("N", (keima_cell){200, 100}, (keima_cell){100, 50}), 102);
}

Test(plane, a_piece_has_its_tables_built_once) {
    keima_position position = on_plane(KEIMA_KNIGHT);
    position.leaps = one_leap(11, 12);
    keima_solver *solver = quick_solver(position);
    for (int64_t file = 0; file < 200; file++) {
        int64_t distance;
        REQUIRE_OK(keima_find_distance(solver, (keima_cell){file, 0}, (keima_cell){file + 11, 12},
                                       &distance));
        cr_assert_eq(distance, 1);
    }
    keima_solver_free(solver);
}

/* The stops are so far from the small board's edges that these make no difference. */
Test(plane, trips_are_as_long_as_on_a_board_that_can_be_flooded) {
    const char *const pieces[] = {"N", "W", "C", "nN", "fNbW"};
    uint64_t seed = 2;
    for (int round = 0; round < 100; round++) {
        keima_cell stops[5];
        for (int i = 0; i < 5; i++) {
            stops[i] = (keima_cell){28 + i, 28 + random_below(&seed, 4)};
        }
        const keima_cell wall = {30, 32};
        keima_position small = on_rectangle(KEIMA_KNIGHT, 60, 60);
        small.betza = pieces[round % COUNT(pieces)];
        small.blocked = (keima_cells){&wall, 1};
        small.avoid = (keima_cells){stops, round % 3 == 0};
        keima_position large = small;
        large.board.shape = KEIMA_INFINITE;
        const unsigned flags = (unsigned)random_below(&seed, TRIP_KINDS);
        cr_assert_eq(trip_proved_distance(large, (keima_cells){stops, 5}, flags),
                     trip_proved_distance(small, (keima_cells){stops, 5}, flags), "round %d",
                     round);
    }
}
