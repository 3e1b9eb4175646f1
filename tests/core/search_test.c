/* Distances, maps and paths of random movers, against the plain rules. */
#include "support/trials.h"

#include <stdlib.h>
#include <string.h>

enum {
    LISTED = 20
};

/* On the largest boards only a piece that jumps is sure of an answer. */
static bool is_answered(const struct trial *trial, keima_status status) {
    const keima_position *position = trial->position;
    const bool may_ride = position->betza != NULL
                              ? strpbrk(position->betza, "023") != NULL
                              : position->piece >= KEIMA_ROOK && position->piece != KEIMA_PAWN;
    const bool is_vast =
        keima_inspect(trial->solver, (keima_cell){position->board.width + 1, 1}).blocked;
    CHECK(status == KEIMA_OK || (status == KEIMA_SEARCH_LIMIT && may_ride && is_vast));
    return status == KEIMA_OK;
}

/* Twice over, so that the second round comes from the cache. */
static void check_distances(const struct trial *trial) {
    for (int i = 0; i < 2 * trial->graph->count; i++) {
        const int to = i % trial->graph->count;
        int64_t distance;
        if (is_answered(trial, keima_find_distance(trial->solver, start_of(trial),
                                                   trial->graph->cells[to], &distance))) {
            CHECK(distance == trial->distances[to]);
        }
    }
}

Test(search, distances_are_shortest) {
    for_random_starts(4, NULL, check_distances);
    for_random_starts(5, &searchable, check_distances);
    for_random_starts(6, &huge, check_distances);
    for_random_starts(7, &plane, check_distances);
}

/* Every empty cell has the same mover, unless an occupant's side or place decides it. */
static void check_distances_to_one_target(const struct trial *trial) {
    const keima_position *position = trial->position;
    const struct plain_graph *graph = trial->graph;
    if (plain_occupant(position, start_of(trial)) != NULL) {
        return;
    }
    const int to = (trial->from * 7 + 3) % graph->count;
    for (int from = 0; from < graph->count; from++) {
        int expected[PLAIN_MAX_CELLS];
        int64_t distance;
        if (!plain_is_blocked(position, graph->cells[from]) &&
            plain_occupant(position, graph->cells[from]) == NULL) {
            plain_distances(graph, from, expected);
            REQUIRE_OK(keima_find_distance(trial->solver, graph->cells[from], graph->cells[to],
                                           &distance));
            CHECK(distance == expected[to]);
        }
    }
}

Test(search, questions_that_share_a_target_keep_their_direction) {
    for_random_starts(8, NULL, check_distances_to_one_target);
}

static void check_map(const struct trial *trial) {
    const keima_map *map;
    bool is_farthest[PLAIN_MAX_CELLS];
    REQUIRE_OK(keima_find_map(trial->solver, start_of(trial), &map));
    CHECK(map->count == (size_t)trial->graph->count && map->farthest.count > 0);
    for (size_t i = 0; i < map->count; i++) {
        CHECK(map->distances[i] == trial->distances[i] && map->distances[i] <= map->max);
        is_farthest[i] = map->distances[i] == map->max;
    }
    check_list(trial, map->farthest, is_farthest);
}

Test(search, maps_hold_every_distance) {
    for_random_starts(9, NULL, check_map);
}

static void check_reach(const struct trial *trial) {
    const int64_t limits[] = {2, 0, 1, INT64_MAX, 3};
    for (size_t i = 0; i < COUNT(limits); i++) {
        bool is_near[PLAIN_MAX_CELLS];
        int64_t max;
        keima_cells cells;
        for (int to = 0; to < trial->graph->count; to++) {
            is_near[to] = trial->distances[to] >= 0 && trial->distances[to] <= limits[i];
        }
        if (is_answered(
                trial, keima_find_reach(trial->solver, start_of(trial), limits[i], &cells, &max))) {
            check_list(trial, cells, is_near);
        }
    }
}

Test(search, reach_is_what_lies_within) {
    for_random_starts(10, NULL, check_reach);
    for_random_starts(11, &huge, check_reach);
    for_random_starts(12, &plane, check_reach);
}

/* The shortest paths from the trial's start to one target. */
struct ways {
    int to;
    uint64_t onward[PLAIN_MAX_CELLS]; /* how many of them go on from each cell */
};

static bool leads_on(const struct trial *trial, const struct ways *ways, int from, int to) {
    return trial->graph->moves[from][to] && trial->distances[from] >= 0 &&
           trial->distances[to] == trial->distances[from] + 1 && ways->onward[to] > 0;
}

static void count_ways(const struct trial *trial, int to, struct ways *ways) {
    *ways = (struct ways){.to = to};
    ways->onward[to] = trial->distances[to] >= 0;
    for (int level = trial->distances[to] - 1; level >= 0; level--) {
        for (int from = 0; from < trial->graph->count; from++) {
            for (int next = 0; trial->distances[from] == level && next < trial->graph->count;
                 next++) {
                ways->onward[from] += leads_on(trial, ways, from, next) ? ways->onward[next] : 0;
            }
        }
    }
}

/* The cells must be the path that so many others precede in cell order. */
static void check_path(const struct trial *trial, const struct ways *ways, uint64_t before,
                       const keima_cell *cells) {
    CHECK(plain_same(*cells++, start_of(trial)));
    for (int at = trial->from, next = 0; at != ways->to; next++) {
        if (!leads_on(trial, ways, at, next)) {
            continue;
        }
        if (before >= ways->onward[next]) {
            before -= ways->onward[next];
            continue;
        }
        CHECK(plain_same(*cells++, trial->graph->cells[next]));
        at = next;
        next = -1;
    }
}

static void check_first_paths(const struct trial *trial) {
    for (int to = 0; to < trial->graph->count; to++) {
        struct ways ways;
        keima_cells path;
        if (!is_answered(trial, keima_find_path(trial->solver, start_of(trial),
                                                trial->graph->cells[to], &path))) {
            continue;
        }
        CHECK(path.count == (size_t)trial->distances[to] + 1);
        if (path.count > 0) {
            count_ways(trial, to, &ways);
            check_path(trial, &ways, 0, path.at);
        }
    }
}

Test(search, the_path_is_the_first_in_cell_order) {
    for_random_starts(13, NULL, check_first_paths);
    for_random_starts(14, &searchable, check_first_paths);
    for_random_starts(15, &huge, check_first_paths);
    for_random_starts(16, &plane, check_first_paths);
}

static void check_paths(const struct trial *trial) {
    for (int to = 0; to < trial->graph->count; to++) {
        struct ways ways;
        const keima_paths *paths;
        count_ways(trial, to, &ways);
        const uint64_t count = ways.onward[trial->from];
        const uint64_t listed = count < LISTED ? count : LISTED;
        const size_t length = (size_t)trial->distances[to] + 1;
        if (!is_answered(trial,
                         keima_find_paths(trial->solver, start_of(trial), trial->graph->cells[to],
                                          LISTED, 0, KEIMA_PATHS_COUNT, &paths))) {
            continue;
        }
        CHECK(paths->distance == trial->distances[to] && strtoull(paths->count, NULL, 10) == count);
        CHECK(paths->cells.count == listed * length && paths->moves.count == 0);
        for (uint64_t i = 0; i < listed; i++) {
            check_path(trial, &ways, i, paths->cells.at + i * length);
        }
    }
}

Test(search, paths_are_counted_once_each_and_listed_in_order) {
    for_random_starts(17, NULL, check_paths);
    for_random_starts(26, &plane, check_paths);
}

static int number_of(const struct trial *trial, keima_cell cell) {
    int number = 0;
    while (!plain_same(trial->graph->cells[number], cell)) {
        CHECK(++number < trial->graph->count);
    }
    return number;
}

static void check_path_moves(const struct trial *trial) {
    const int to = (trial->from * 5 + 1) % trial->graph->count;
    struct plain_graph *left = malloc(sizeof *left);
    struct ways ways;
    const keima_paths *paths;
    size_t count = 0;
    count_ways(trial, to, &ways);
    for (int a = 0; a < trial->graph->count; a++) {
        for (int b = 0; b < trial->graph->count; b++) {
            left->moves[a][b] = leads_on(trial, &ways, a, b);
            count += left->moves[a][b];
        }
    }
    REQUIRE_OK(keima_find_paths(trial->solver, start_of(trial), trial->graph->cells[to], 1, 0,
                                KEIMA_PATHS_COUNT | KEIMA_PATHS_MOVES, &paths));
    CHECK(paths->moves.count == 2 * count &&
          paths->cells.count == (size_t)trial->distances[to] + 1);
    for (size_t i = 0, level = 0; i < paths->moves.count; i += 2) {
        const int a = number_of(trial, paths->moves.at[i]);
        const int b = number_of(trial, paths->moves.at[i + 1]);
        CHECK(left->moves[a][b] && (size_t)trial->distances[a] >= level);
        left->moves[a][b] = false;
        level = (size_t)trial->distances[a];
    }
    free(left);
}

Test(search, path_moves_are_those_of_all_shortest_paths) {
    for_random_starts(18, NULL, check_path_moves);
}
