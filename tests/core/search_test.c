/* Random positions, with obstacles and leaps, against the plain rules. */
#include "support/plain.h"
#include "support/positions.h"
#include "support/random.h"

#include <stdlib.h>

enum {
    POSITIONS = 400,
    LISTED = 40
};

struct trial {
    int number;
    keima_solver *solver;
    const struct plain_graph *graph;
    int from;
    int distances[PLAIN_MAX_CELLS];
};

static void for_random_starts(uint64_t seed, void (*check)(const struct trial *)) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KING));
    for (int number = 0; number < POSITIONS; number++) {
        keima_cell blocked[PLAIN_MAX_CELLS];
        keima_position position = random_position(&seed, blocked);
        struct plain_graph *graph = plain_graph_new(&position);
        REQUIRE_OK(keima_place(solver, &position));
        for (int start = 0; start < 3; start++) {
            struct trial trial = {number, solver, graph, random_below(&seed, graph->count), {0}};
            if (!plain_is_blocked(&position, graph->cells[trial.from])) {
                plain_distances(graph, trial.from, trial.distances);
                check(&trial);
            }
        }
        free(graph);
    }
    keima_solver_free(solver);
}

static void check_moves(const struct trial *trial) {
    const struct plain_graph *graph = trial->graph;
    keima_cells moves;
    size_t listed = 0;
    REQUIRE_OK(keima_find_moves(trial->solver, graph->cells[trial->from], &moves));
    for (int to = 0; to < graph->count; to++) {
        REQUIRE(!graph->moves[trial->from][to] ||
                    (listed < moves.count && plain_same(moves.at[listed++], graph->cells[to])),
                "position %d", trial->number);
    }
    REQUIRE(listed == moves.count, "position %d", trial->number);
    for (int to = 0; to < graph->count; to++) {
        bool is_move;
        REQUIRE_OK(
            keima_is_move(trial->solver, graph->cells[trial->from], graph->cells[to], &is_move));
        REQUIRE(is_move == graph->moves[trial->from][to], "position %d", trial->number);
    }
}

Test(search, moves_follow_the_rules_in_cell_order) {
    for_random_starts(1, check_moves);
}

static void check_distances(const struct trial *trial) {
    const keima_cell *cells = trial->graph->cells;
    for (int to = 0; to < trial->graph->count; to++) {
        int64_t there;
        REQUIRE_OK(keima_find_distance(trial->solver, cells[trial->from], cells[to], &there));
        REQUIRE(there == trial->distances[to], "position %d", trial->number);
        int64_t back = KEIMA_UNREACHABLE;
        keima_status status =
            keima_find_distance(trial->solver, cells[to], cells[trial->from], &back);
        REQUIRE(status == KEIMA_OK ? back == there : status == KEIMA_BLOCKED_START && there < 0,
                "position %d is not symmetric", trial->number);
    }
}

Test(search, distances_are_shortest_and_symmetric) {
    for_random_starts(2, check_distances);
}

static void check_map(const struct trial *trial) {
    const keima_map *map;
    size_t farthest = 0;
    REQUIRE_OK(keima_find_map(trial->solver, trial->graph->cells[trial->from], &map));
    REQUIRE(map->count == (size_t)trial->graph->count, "position %d", trial->number);
    for (size_t i = 0; i < map->count; i++) {
        REQUIRE(map->distances[i] == trial->distances[i] && map->distances[i] <= map->max,
                "position %d", trial->number);
        REQUIRE(map->distances[i] < map->max ||
                    plain_same(map->farthest.at[farthest++], trial->graph->cells[i]),
                "position %d", trial->number);
    }
    REQUIRE(farthest > 0 && farthest == map->farthest.count, "position %d", trial->number);
}

Test(search, maps_hold_every_distance) {
    for_random_starts(3, check_map);
}

/* Walks every shortest path to the trial's start in cell order, comparing those that are listed. */
static uint64_t enumerate(const struct trial *trial, int from, keima_cells listed) {
    const struct plain_graph *graph = trial->graph;
    const int length = trial->distances[from] + 1;
    int path[PLAIN_MAX_CELLS + 1] = {from, -1};
    uint64_t count = 0;
    for (int place = 1; place > 0 && length > 0;) {
        if (place == length) {
            for (int i = 0; i < length && count < LISTED; i++) {
                size_t at = count * length + i;
                REQUIRE(at < listed.count && plain_same(listed.at[at], graph->cells[path[i]]),
                        "position %d, path %lu", trial->number, count);
            }
            count++;
            place--;
        } else if (++path[place] == graph->count) {
            place--;
        } else if (graph->moves[path[place - 1]][path[place]] &&
                   trial->distances[path[place]] == length - 1 - place) {
            path[++place] = -1;
        }
    }
    return count;
}

static void check_paths(const struct trial *trial) {
    const keima_cell to = trial->graph->cells[trial->from];
    for (int from = 0; from < trial->graph->count; from++) {
        const keima_paths *paths;
        keima_status status =
            keima_find_paths(trial->solver, trial->graph->cells[from], to, LISTED, &paths);
        if (status == KEIMA_BLOCKED_START && trial->distances[from] < 0) {
            continue;
        }
        REQUIRE(status == KEIMA_OK && paths->distance == trial->distances[from], "position %d",
                trial->number);
        uint64_t count = enumerate(trial, from, paths->cells);
        size_t length = (size_t)paths->distance + 1;
        REQUIRE(strtoull(paths->count, NULL, 10) == count, "position %d: %s paths, not %lu",
                trial->number, paths->count, count);
        REQUIRE(paths->cells.count == length * (count < LISTED ? count : LISTED), "position %d",
                trial->number);

        keima_cell first[PLAIN_MAX_CELLS];
        keima_cells path;
        for (size_t i = 0; i < length; i++) {
            first[i] = paths->cells.at[i];
        }
        REQUIRE_OK(keima_find_path(trial->solver, trial->graph->cells[from], to, &path));
        REQUIRE(path.count == length, "position %d", trial->number);
        for (size_t i = 0; i < length; i++) {
            REQUIRE(plain_same(path.at[i], first[i]), "position %d", trial->number);
        }
    }
}

Test(search, paths_equal_enumeration_in_order_and_count) {
    for_random_starts(4, check_paths);
}

static void check_between(keima_position queen) {
    struct plain_graph *graph = plain_graph_new(&queen);
    keima_solver *solver = solver_with(queen);
    for (int pair = 0; pair < graph->count * graph->count; pair++) {
        keima_cell from = graph->cells[pair / graph->count];
        keima_cell to = graph->cells[pair % graph->count];
        keima_cells between;
        bool aligned;
        REQUIRE_OK(keima_find_between(solver, from, to, &aligned, &between));
        REQUIRE(aligned == plain_is_move(&queen, from, to), "pair %d", pair);
        /* A cell is between the two exactly when it would block the move. */
        size_t blockers = 0;
        keima_position hindered = queen;
        for (int i = 0; aligned && i < graph->count; i++) {
            hindered.blocked = (keima_cells){&graph->cells[i], 1};
            blockers += !plain_is_move(&hindered, from, to);
        }
        REQUIRE(between.count == (aligned ? blockers - 2 : 0), "pair %d", pair);
        for (size_t i = 0; i < between.count; i++) {
            hindered.blocked = (keima_cells){&between.at[i], 1};
            keima_cell next = i + 1 < between.count ? between.at[i + 1] : to;
            REQUIRE(!plain_is_move(&hindered, from, next), "pair %d is out of order", pair);
        }
    }
    keima_solver_free(solver);
    free(graph);
}

Test(search, between_lists_the_cells_that_would_block) {
    check_between(on_rectangle(KEIMA_QUEEN, 8, 8));
    check_between(on_hexagon(KEIMA_QUEEN, 6));
}
