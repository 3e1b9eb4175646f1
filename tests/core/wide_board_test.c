/* Open boards too large for the plain rules. Each fast method is held to one that the plain rules
 * have checked: the flood, which answers maps, and a jumper's first keima_find_paths() among walls.
 */
#include "search/solver.h"
#include "support/faults.h"
#include "support/positions.h"
#include "support/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 70
};

static const keima_cell origin = {1, 1};

static keima_cell random_free_cell(uint64_t *seed, const uint8_t *terrain) {
    int index = random_below(seed, SIDE * SIDE);
    while (terrain[index] == KEIMA_WALL) {
        index = (index + 1) % (SIDE * SIDE);
    }
    return (keima_cell){index / SIDE + 1, index % SIDE + 1};
}

static void random_terrain(uint64_t *seed, struct random_setup *setup, uint8_t *terrain) {
    const int percent = 1 + 8 * random_below(seed, 4);
    setup->position = on_rectangle(KEIMA_KNIGHT, SIDE, SIDE);
    setup->position.terrain = terrain;
    random_mover(seed, setup);
    for (int i = 0; i < SIDE * SIDE; i++) {
        terrain[i] = random_below(seed, 100) < percent ? 1 + random_below(seed, 2) : KEIMA_FREE;
    }
}

static void require_first_path(keima_solver *solver, keima_cell from, keima_cell to,
                               const keima_paths *expected, int number) {
    keima_cells path;
    int64_t distance;
    REQUIRE_OK(keima_find_distance(solver, from, to, &distance));
    REQUIRE(distance == expected->distance, "position %d", number);
    REQUIRE_OK(keima_find_path(solver, from, to, &path));
    REQUIRE(path.count == expected->cells.count &&
                (path.count == 0 ||
                 memcmp(path.at, expected->cells.at, path.count * sizeof *path.at) == 0),
            "position %d", number);
}

Test(wide_board, best_first_and_tiles_agree_with_the_flood) {
    uint64_t seed = 1;
    for (int number = 0; number < 150; number++) {
        struct random_setup setup;
        uint8_t terrain[SIDE * SIDE];
        random_terrain(&seed, &setup, terrain);
        keima_solver *flood = solver_with(setup.position);
        keima_solver *solver = solver_with(setup.position);
        for (int pair = 0; pair < 6; pair++) {
            const keima_cell from = random_free_cell(&seed, terrain);
            const keima_cell to = random_free_cell(&seed, terrain);
            const keima_paths *expected;
            const keima_map *map;
            REQUIRE_OK(keima_find_paths(flood, from, to, 1, 0, KEIMA_PATHS_COUNT, &expected));
            require_first_path(solver, from, to, expected, number);
            REQUIRE_OK(keima_find_map(solver, from, &map));
            REQUIRE(map->distances[(to.file - 1) * SIDE + to.rank - 1] == expected->distance,
                    "position %d", number);
        }
        keima_solver_free(flood);
        keima_solver_free(solver);
    }
}

/* Here best first cannot fall back on a flood. A path of at most 9 moves stays on the board. */
Test(wide_board, the_plane_is_like_the_middle_of_a_board) {
    uint64_t seed = 2;
    int compared = 0;
    for (int number = 0; number < 400; number++) {
        struct random_setup setup;
        const keima_cell from = {SIDE / 2, SIDE / 2};
        do {
            setup.position = on_plane(KEIMA_KNIGHT);
            random_mover(&seed, &setup);
        } while (setup.position.piece > KEIMA_KING ||
                 (setup.position.betza != NULL && strpbrk(setup.betza, "023") != NULL));
        for (int i = 0; i < 80; i++) {
            setup.blocked[i] = (keima_cell){from.file + 1 + random_below(&seed, 12),
                                            from.rank - 8 + random_below(&seed, 17)};
        }
        setup.position.blocked = (keima_cells){setup.blocked, 80};
        keima_solver *plane = solver_with(setup.position);
        setup.position.board = (keima_board){KEIMA_RECTANGLE, SIDE, SIDE};
        keima_solver *board = solver_with(setup.position);
        for (int pair = 0; pair < 8; pair++) {
            const keima_cell to = {from.file - 2 + random_below(&seed, 18),
                                   from.rank - 8 + random_below(&seed, 17)};
            const keima_paths *expected;
            REQUIRE_OK(keima_find_paths(board, from, to, 1, 0, KEIMA_PATHS_COUNT, &expected));
            if (expected->distance >= 0 && expected->distance <= 9) {
                require_first_path(plane, from, to, expected, number);
                compared++;
            }
        }
        keima_solver_free(plane);
        keima_solver_free(board);
    }
    cr_assert_gt(compared, 500);
}

static keima_solver *solver_within(keima_position position, uint64_t steps) {
    const keima_options options = {.max_steps = steps};
    keima_solver *solver;
    REQUIRE_OK(keima_solver_new(&options, &solver));
    REQUIRE_OK(keima_place(solver, &position));
    return solver;
}

static int64_t quick_distance(keima_position position, keima_cell from, keima_cell to) {
    keima_solver *solver = solver_within(position, 2000000);
    int64_t distance;
    REQUIRE_OK(keima_find_distance(solver, from, to, &distance));
    keima_solver_free(solver);
    return distance;
}

Test(wide_board, either_end_may_be_walled_in) {
    const keima_cell walls[] = {{0, 1}, {2, 1}, {1, 0}, {1, 2}};
    const keima_cell far = {KEIMA_MAX_SIDE, -KEIMA_MAX_SIDE};
    keima_position position = on_plane(KEIMA_KNIGHT);
    position.betza = "W";
    position.blocked = (keima_cells){walls, 4};
    cr_assert_eq(quick_distance(position, origin, far), KEIMA_UNREACHABLE);
    cr_assert_eq(quick_distance(position, far, origin), KEIMA_UNREACHABLE);
}

static int64_t distance_by_jumps(const keima_vector *jumps, size_t count, int64_t x, int64_t y) {
    keima_position position = on_plane(KEIMA_KNIGHT);
    position.jumps = (keima_vectors){jumps, count};
    return quick_distance(position, origin, (keima_cell){x + 1, y + 1});
}

Test(wide_board, no_sum_of_vectors_means_no_way) {
    const int64_t big = KEIMA_MAX_SIDE / 7;
    const keima_vector forward[] = {{0, 1}, {1, 0}, {-1, 0}};
    const keima_vector line[] = {{4, 6}, {-6, -9}};
    const keima_vector coins[] = {{3, 0}, {5, 0}};
    /* Each has x + 2y a multiple of 7. */
    const keima_vector giants[] = {
        {7 * big, 7}, {-7 * big + 1, 3}, {5, 7 * big - 6}, {-2, 1 - 7 * big}};
    keima_position camel = on_plane(KEIMA_KNIGHT);
    camel.betza = "C";
    cr_assert_eq(quick_distance(camel, origin, (keima_cell){1000000, 1}), KEIMA_UNREACHABLE);
    cr_assert_eq(distance_by_jumps(forward, 3, 5, -1), KEIMA_UNREACHABLE);
    cr_assert_eq(distance_by_jumps(line, 2, 2, 3), 3);
    cr_assert_eq(distance_by_jumps(line, 2, 2, 4), KEIMA_UNREACHABLE);
    cr_assert_eq(distance_by_jumps(coins, 2, 7, 0), KEIMA_UNREACHABLE);
    cr_assert_eq(distance_by_jumps(coins, 2, 11, 0), 3);
    cr_assert_eq(distance_by_jumps(giants, 4, 1, 10), 2);
    cr_assert_eq(distance_by_jumps(giants, 4, 1, 11), KEIMA_UNREACHABLE);
}

/* Only the true distances are everywhere one more than the least of their neighbours'. */
Test(wide_board, leapers_cross_the_empty_plane_in_steps_that_follow_the_distance) {
    static const keima_vector leaps[] = {{2, 3}, {1, 4}, {3, 4}, {2, 7}};
    uint64_t seed = 4;
    for (size_t i = 0; i < 3 * COUNT(leaps); i++) {
        const keima_vector leap = leaps[i % COUNT(leaps)];
        const keima_cell to = {4000 + random_below(&seed, 1000), 3500 + random_below(&seed, 1000)};
        keima_position position = on_plane(KEIMA_KNIGHT);
        int64_t least = INT64_MAX;
        position.leaps = (keima_vectors){&leap, 1};
        for (int way = 0; way < 8; way++) {
            const int64_t x = (way & 1 ? -1 : 1) * (way & 4 ? leap.x : leap.y);
            const int64_t y = (way & 2 ? -1 : 1) * (way & 4 ? leap.y : leap.x);
            const int64_t distance = quick_distance(position, (keima_cell){1 + x, 1 + y}, to);
            least = distance < least ? distance : least;
        }
        cr_assert_eq(quick_distance(position, origin, to), least + 1);
    }
}

Test(wide_board, one_wall_costs_no_flood) {
    const keima_cell b3 = {2, 3};
    keima_position position = on_rectangle(KEIMA_KNIGHT, 2000, 2000);
    position.blocked = (keima_cells){&b3, 1};
    cr_assert_eq(quick_distance(position, origin, (keima_cell){1999, 1999}), 1332);
}

Test(wide_board, questions_with_one_end_come_to_share_a_flood) {
    enum {
        WIDE = 300
    };
    uint64_t seed = 3;
    uint8_t *terrain = malloc(WIDE * WIDE);
    keima_position position = on_rectangle(KEIMA_KNIGHT, WIDE, WIDE);
    for (int i = 0; i < WIDE * WIDE; i++) {
        terrain[i] = i > 0 && random_below(&seed, 10) == 0;
    }
    position.terrain = terrain;
    keima_solver *solver = solver_within(position, 2 * 25 * WIDE * WIDE);
    for (int i = 0; i < 20000; i++) {
        const int index = random_below(&seed, WIDE * WIDE);
        const keima_cell other = {index / WIDE + 1, index % WIDE + 1};
        int64_t distance;
        if (terrain[index] == KEIMA_FREE) {
            REQUIRE_OK(keima_find_distance(solver, other, origin, &distance));
        }
    }
    keima_solver_free(solver);
    free(terrain);
}

/* Were each ride followed to its end, a cell would take thousands of steps. */
Test(wide_board, riders_are_searched_and_counted_in_linear_steps) {
    enum {
        WIDE = 400
    };
    static const char *const riders[] = {"QN", "NN", "RDDHH", "fRrR", "mKcQ", "R9"};
    keima_cell walls[WIDE];
    for (int i = 0; i < WIDE; i++) {
        walls[i] = (keima_cell){i + 1, 2 + i * 37 % (WIDE - 2)};
    }
    for (size_t i = 0; i < COUNT(riders); i++) {
        keima_position position = on_rectangle(KEIMA_KNIGHT, WIDE, WIDE);
        const keima_paths *paths;
        position.betza = riders[i];
        position.blocked = (keima_cells){walls, WIDE};
        keima_solver *solver = solver_within(position, 250 * WIDE * WIDE);
        cr_assert_eq(keima_find_paths(solver, origin, (keima_cell){WIDE, WIDE - 3}, 1, 0,
                                      KEIMA_PATHS_COUNT, &paths),
                     KEIMA_OK, "%s", riders[i]);
        cr_assert_gt(paths->distance, 1);
        keima_solver_free(solver);
    }
}

Test(wide_board, two_rides_among_walls_need_no_flood) {
    const keima_cell wall = {500, 500};
    const keima_piece pieces[] = {KEIMA_QUEEN, KEIMA_ROOK, KEIMA_BISHOP};
    /* Of the queen's ten turns, three lie behind the wall, and one of the rook's two. */
    const char *const counts[] = {"7", "1", "0"};
    for (size_t i = 0; i < 2 * COUNT(pieces); i++) {
        keima_position position = on_rectangle(pieces[i / 2], 1000, i % 2 == 0 ? 1000 : 30000);
        position.blocked = (keima_cells){&wall, 1};
        keima_solver *solver = solver_within(position, 10000);
        const keima_cell from = {400, 500};
        const keima_cell to = {600, 511};
        const keima_paths *paths;
        int64_t distance;
        REQUIRE_OK(keima_find_distance(solver, from, to, &distance));
        cr_expect_eq(distance, pieces[i / 2] == KEIMA_BISHOP ? KEIMA_UNREACHABLE : 2);
        REQUIRE_OK(keima_find_paths(solver, from, to, 1, 0, KEIMA_PATHS_COUNT, &paths));
        cr_expect_str_eq(paths->count, counts[i / 2]);
        keima_solver_free(solver);
    }
}

/* Breadth first back from the target: each cell's distance, and its shortest paths modulo 1000. */
static void search_plainly(const uint8_t *terrain, keima_vectors jumps, keima_cell to,
                           int *distances, int *ways) {
    int queue[SIDE * SIDE] = {(int)((to.file - 1) * SIDE + to.rank - 1)};
    memset(distances, -1, sizeof(int[SIDE * SIDE]));
    memset(ways, 0, sizeof(int[SIDE * SIDE]));
    distances[queue[0]] = 0;
    ways[queue[0]] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        const int here = queue[head];
        for (size_t i = 0; i < jumps.count; i++) {
            const int x = here / SIDE + (int)jumps.at[i].x;
            const int y = here % SIDE + (int)jumps.at[i].y;
            const int next = x * SIDE + y;
            if (x < 0 || x >= SIDE || y < 0 || y >= SIDE || terrain[next] != KEIMA_FREE) {
                continue;
            }
            if (distances[next] < 0) {
                distances[next] = distances[here] + 1;
                queue[tail++] = next;
            }
            if (distances[next] == distances[here] + 1) {
                ways[next] = (ways[next] + ways[here]) % 1000;
            }
        }
    }
}

/* The path must go on each time by the first jump, in cell order, that leads nearer. */
static bool is_first_path(keima_cells path, keima_vectors jumps, const int *distances) {
    for (size_t place = 1; place < path.count; place++) {
        keima_cell first = {SIDE + 1, 0};
        for (size_t i = 0; i < jumps.count; i++) {
            const keima_cell next = {path.at[place - 1].file + jumps.at[i].x,
                                     path.at[place - 1].rank + jumps.at[i].y};
            if (keima_contains((keima_board){KEIMA_RECTANGLE, SIDE, SIDE}, next) &&
                distances[(next.file - 1) * SIDE + next.rank - 1] ==
                    (int)(path.count - place - 1) &&
                (next.file < first.file || (next.file == first.file && next.rank < first.rank))) {
                first = next;
            }
        }
        if (!plain_same(path.at[place], first)) {
            return false;
        }
    }
    return true;
}

static keima_cell random_open_cell(uint64_t *seed, const uint8_t *terrain) {
    int index = random_below(seed, SIDE * SIDE);
    while (terrain[index] != KEIMA_FREE) {
        index = random_below(seed, SIDE * SIDE);
    }
    return (keima_cell){index / SIDE + 1, index % SIDE + 1};
}

Test(wide_board, landmarks_agree_with_a_plain_search) {
    uint64_t seed = 9;
    int with_all_landmarks = 0;
    for (int number = 0; number < 40; number++) {
        keima_vector vectors[8] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
        const keima_vectors jumps = {vectors, 4 + 2 * (size_t)(number % 3)};
        for (size_t i = number % 2 == 0 ? 4 : 0; i < jumps.count; i += 2) {
            /* Each pair has a file of its own, so that no jump comes twice. */
            vectors[i] = (keima_vector){(int64_t)i / 2 + 1, random_below(&seed, 17) - 8};
            vectors[i + 1] = (keima_vector){-vectors[i].x, -vectors[i].y};
        }
        uint8_t terrain[SIDE * SIDE];
        const int percent = 5 + 10 * random_below(&seed, 4);
        for (int i = 0; i < SIDE * SIDE; i++) {
            terrain[i] = random_below(&seed, 100) < percent ? 1 + random_below(&seed, 2) : 0;
        }
        keima_position position = on_rectangle(KEIMA_KNIGHT, SIDE, SIDE);
        position.terrain = terrain;
        position.jumps = jumps;
        keima_solver *solver = solver_with(position);
        for (int pair = 0; pair < 60; pair++) {
            const keima_cell from = random_open_cell(&seed, terrain);
            const keima_cell to = random_open_cell(&seed, terrain);
            const int64_t start = (from.file - 1) * SIDE + from.rank - 1;
            int distances[SIDE * SIDE];
            int ways[SIDE * SIDE];
            int64_t distance;
            keima_cells path = {0};
            const keima_paths *paths;
            search_plainly(terrain, jumps, to, distances, ways);
            if (pair % 3 == 0) {
                REQUIRE_OK(keima_find_distance(solver, from, to, &distance));
            } else if (pair % 3 == 1) {
                REQUIRE_OK(keima_find_path(solver, from, to, &path));
                distance = (int64_t)path.count - 1;
            } else {
                REQUIRE_OK(keima_find_paths(solver, from, to, 1, 1000, KEIMA_PATHS_COUNT, &paths));
                REQUIRE(strtol(paths->count, NULL, 10) == ways[start], "%d, %d", number, pair);
                distance = paths->distance;
                path = paths->cells;
            }
            REQUIRE(distance == distances[start] && is_first_path(path, jumps, distances), "%d, %d",
                    number, pair);
        }
        with_all_landmarks += solver->searches.landmarks.floods > 4;
        keima_solver_free(solver);
    }
    cr_assert_gt(with_all_landmarks, 20);
}

/* A wall with one gap makes every distance across it a detour. */
static keima_status ask_across_a_wall(keima_solver *solver, int count) {
    keima_status status = KEIMA_OK;
    for (int i = 0; i < count && status == KEIMA_OK; i++) {
        const keima_cell from = {1 + i % 30, 2 + i % 67};
        const keima_cell to = {SIDE - i % 29, SIDE - i % 61};
        int64_t distance;
        status = keima_find_distance(solver, from, to, &distance);
        REQUIRE(status != KEIMA_OK || distance == to.file - from.file + from.rank + to.rank - 2,
                "pair %d", i);
    }
    return status;
}

static keima_position behind_a_wall(keima_cell *wall) {
    keima_position position = on_rectangle(KEIMA_KNIGHT, SIDE, SIDE);
    for (int i = 0; i < SIDE - 1; i++) {
        wall[i] = (keima_cell){SIDE / 2, i + 2};
    }
    position.betza = "W";
    position.blocked = (keima_cells){wall, SIDE - 1};
    return position;
}

Test(wide_board, landmarks_outlast_their_marks) {
    keima_cell wall[SIDE];
    keima_solver *solver = solver_with(behind_a_wall(wall));
    REQUIRE_OK(ask_across_a_wall(solver, 20));
    solver->searches.landmarks.base = UINT32_MAX - 10 * SIDE * SIDE;
    REQUIRE_OK(ask_across_a_wall(solver, 40));
    cr_assert_lt(solver->searches.landmarks.base, 40 * SIDE * SIDE);
    keima_solver_free(solver);
}

static keima_status ask_twenty_across(keima_solver *solver) {
    return ask_across_a_wall(solver, 20);
}

Test(wide_board, landmarks_survive_every_failed_allocation) {
    keima_cell wall[SIDE];
    fail_each_allocation(behind_a_wall(wall), ask_twenty_across);
}
