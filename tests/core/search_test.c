/* Random movers in random positions, against the plain rules. Each rectangle is also set, walled
 * in, on boards so large that other methods answer. */
#include "support/positions.h"
#include "support/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    POSITIONS = 600,
    STARTS = 3,
    LISTED = 20,
    MOST_WALLS = 4 * PLAIN_MAX_CELLS
};

struct trial {
    int number;
    keima_solver *solver;
    const keima_position *position;
    const struct plain_graph *graph;
    int from;
    int distances[PLAIN_MAX_CELLS];
};

#define CHECK(condition) REQUIRE(condition, "position %d: %s", trial->number, #condition)

static keima_cell start_of(const struct trial *trial) {
    return trial->graph->cells[trial->from];
}

/* The same position on a larger board, inside a wall that no random mover can cross. */
static bool wall_in(keima_position *position, keima_board board, keima_cell *walls) {
    const keima_board inner = position->board;
    const int64_t thick = LONGEST_RANDOM_VECTOR;
    bool has_pawn = position->piece == KEIMA_PAWN;
    for (size_t i = 0; i < position->occupants.count; i++) {
        has_pawn |= position->occupants.at[i].piece == KEIMA_PAWN;
    }
    if (inner.shape != KEIMA_RECTANGLE || position->terrain != NULL ||
        (has_pawn && board.shape == KEIMA_INFINITE)) {
        return false;
    }
    position->board = (keima_board){board.shape, board.width, inner.height};
    memcpy(walls, position->blocked.at, position->blocked.count * sizeof *walls);
    position->blocked.at = walls;
    for (int64_t file = 1 - thick; file <= inner.width + thick; file++) {
        for (int64_t rank = 1 - thick; rank <= inner.height + thick; rank++) {
            const keima_cell cell = {file, rank};
            if (keima_contains(position->board, cell) && !keima_contains(inner, cell)) {
                walls[position->blocked.count++] = cell;
            }
        }
    }
    return true;
}

static int random_start(uint64_t *seed, const keima_position *position) {
    keima_cell cells[PLAIN_MAX_CELLS];
    int count = plain_cells(position->board, cells);
    int start = random_below(seed, count);
    bool on_occupant = position->piece == KEIMA_OCCUPANT ||
                       (position->occupants.count > 0 && random_below(seed, 3) == 0);
    while (on_occupant && plain_occupant(position, cells[start]) == NULL) {
        start = (start + 1) % count;
    }
    return start;
}

static void check_random_start(uint64_t *seed, struct trial *trial,
                               void (*check)(const struct trial *)) {
    keima_cell cells[PLAIN_MAX_CELLS];
    keima_cells moves;
    plain_cells(trial->position->board, cells);
    trial->from = random_start(seed, trial->position);
    if (plain_is_blocked(trial->position, cells[trial->from])) {
        CHECK(keima_find_moves(trial->solver, cells[trial->from], &moves) == KEIMA_BLOCKED_START);
        return;
    }
    struct plain_graph *graph = plain_graph_from(trial->position, cells[trial->from]);
    trial->graph = graph;
    plain_distances(graph, trial->from, trial->distances);
    check(trial);
    free(graph);
}

/* With a larger board, the positions are walled in on it. */
static void for_random_starts(uint64_t seed, const keima_board *larger,
                              void (*check)(const struct trial *)) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KING));
    for (int number = 0; number < (larger == NULL ? POSITIONS : POSITIONS / 3); number++) {
        struct random_setup setup;
        keima_cell walls[MOST_WALLS];
        random_setup(&seed, &setup);
        keima_position placed = setup.position;
        if (larger != NULL && !wall_in(&placed, *larger, walls)) {
            continue;
        }
        REQUIRE_OK(keima_place(solver, &placed));
        for (int start = 0; start < STARTS; start++) {
            struct trial trial = {.number = number, .solver = solver, .position = &setup.position};
            check_random_start(&seed, &trial, check);
        }
    }
    keima_solver_free(solver);
}

static const keima_board searchable = {KEIMA_RECTANGLE, 4096, 0};
static const keima_board huge = {KEIMA_RECTANGLE, KEIMA_MAX_SIDE, 0};
static const keima_board plane = {KEIMA_INFINITE, 0, 0};

/* The list must be the cells that are wanted, in cell order. */
static void check_list(const struct trial *trial, keima_cells list, const bool *wanted) {
    size_t listed = 0;
    for (int i = 0; i < trial->graph->count; i++) {
        CHECK(!wanted[i] ||
              (listed < list.count && plain_same(list.at[listed++], trial->graph->cells[i])));
    }
    CHECK(listed == list.count);
}

static void check_moves(const struct trial *trial) {
    const struct plain_graph *graph = trial->graph;
    keima_cells moves;
    REQUIRE_OK(keima_find_moves(trial->solver, start_of(trial), &moves));
    check_list(trial, moves, graph->moves[trial->from]);
    for (int to = 0; to < graph->count; to++) {
        bool is_move;
        REQUIRE_OK(keima_is_move(trial->solver, start_of(trial), graph->cells[to], &is_move));
        CHECK(is_move == graph->moves[trial->from][to]);
        CHECK(keima_inspect(trial->solver, graph->cells[to]).avoided ==
              plain_is_avoided(trial->position, start_of(trial), graph->cells[to]));
    }
}

Test(search, moves_follow_the_rules_in_cell_order) {
    for_random_starts(1, NULL, check_moves);
    for_random_starts(2, &huge, check_moves);
    for_random_starts(3, &plane, check_moves);
}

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
        keima_cells cells;
        for (int to = 0; to < trial->graph->count; to++) {
            is_near[to] = trial->distances[to] >= 0 && trial->distances[to] <= limits[i];
        }
        if (is_answered(trial,
                        keima_find_reach(trial->solver, start_of(trial), limits[i], &cells))) {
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
        REQUIRE_OK(keima_find_paths(trial->solver, start_of(trial), trial->graph->cells[to], LISTED,
                                    &paths));
        CHECK(paths->distance == trial->distances[to] && strtoull(paths->count, NULL, 10) == count);
        CHECK(paths->cells.count == listed * length && paths->moves.count == 0);
        for (uint64_t i = 0; i < listed; i++) {
            check_path(trial, &ways, i, paths->cells.at + i * length);
        }
    }
}

Test(search, paths_are_counted_once_each_and_listed_in_order) {
    for_random_starts(17, NULL, check_paths);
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
    REQUIRE_OK(
        keima_find_path_moves(trial->solver, start_of(trial), trial->graph->cells[to], &paths));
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

static bool is_by(const keima_occupant *occupant, keima_side by) {
    return occupant != NULL && (by == KEIMA_EITHER_SIDE || occupant->side == by);
}

static void check_attackers(const struct trial *trial) {
    const keima_side by = (keima_side)(trial->from % 3);
    bool attacks[PLAIN_MAX_CELLS];
    keima_cells attackers;
    for (int i = 0; i < trial->graph->count; i++) {
        const keima_occupant *occupant = plain_occupant(trial->position, trial->graph->cells[i]);
        attacks[i] =
            is_by(occupant, by) && plain_attacks(trial->position, occupant, start_of(trial));
    }
    REQUIRE_OK(keima_find_attackers(trial->solver, start_of(trial), by, &attackers));
    check_list(trial, attackers, attacks);
}

static void check_conflicts(const struct trial *trial) {
    const keima_cell *cells = trial->graph->cells;
    const uint64_t limit = trial->from % 2 == 0 ? UINT64_MAX : (uint64_t)trial->from % 3;
    keima_cells pairs;
    bool peaceful;
    uint64_t count = 0;
    REQUIRE_OK(keima_find_conflicts(trial->solver, limit, &peaceful, &pairs));
    for (int a = 0; a < trial->graph->count; a++) {
        const keima_occupant *attacker = plain_occupant(trial->position, cells[a]);
        for (int b = 0; attacker != NULL && b < trial->graph->count; b++) {
            if (plain_occupant(trial->position, cells[b]) != NULL &&
                plain_attacks(trial->position, attacker, cells[b]) && count++ < limit) {
                CHECK(2 * count <= pairs.count && plain_same(pairs.at[2 * count - 2], cells[a]) &&
                      plain_same(pairs.at[2 * count - 1], cells[b]));
            }
        }
    }
    CHECK(peaceful == (count == 0) && pairs.count == 2 * (count < limit ? count : limit));
}

static void check_attackers_and_conflicts(const struct trial *trial) {
    check_attackers(trial);
    check_conflicts(trial);
}

Test(search, attackers_and_conflicts_follow_the_rules) {
    for_random_starts(19, NULL, check_attackers_and_conflicts);
    for_random_starts(20, &huge, check_attackers_and_conflicts);
    for_random_starts(21, &plane, check_attackers_and_conflicts);
}

static void check_attacked(const struct trial *trial) {
    const keima_position *position = trial->position;
    const keima_side by = (keima_side)(trial->from % 3);
    bool is_attacked[PLAIN_MAX_CELLS] = {0};
    bool is_safe[PLAIN_MAX_CELLS];
    keima_cells attacked;
    keima_cells safe;
    for (int i = 0; i < trial->graph->count; i++) {
        const keima_cell cell = trial->graph->cells[i];
        const bool empty =
            !plain_is_blocked(position, cell) && plain_occupant(position, cell) == NULL;
        for (size_t k = 0; empty && k < position->occupants.count; k++) {
            const keima_occupant *occupant = &position->occupants.at[k];
            is_attacked[i] |= is_by(occupant, by) && plain_attacks(position, occupant, cell);
        }
        is_safe[i] = empty && !is_attacked[i];
    }
    REQUIRE_OK(keima_find_attacked(trial->solver, by, &attacked, &safe));
    check_list(trial, attacked, is_attacked);
    check_list(trial, safe, is_safe);
}

static void check_setup(const struct trial *trial) {
    keima_position unsafe = *trial->position;
    bool is_blocked[PLAIN_MAX_CELLS];
    bool is_avoided[PLAIN_MAX_CELLS];
    const keima_setup *setup;
    size_t count = 0;
    unsafe.safe = false;
    REQUIRE_OK(keima_find_setup(trial->solver, &setup));
    for (int i = 0; i < trial->graph->count; i++) {
        const keima_cell cell = trial->graph->cells[i];
        const keima_occupant *occupant = plain_occupant(&unsafe, cell);
        is_blocked[i] = plain_is_blocked(&unsafe, cell);
        is_avoided[i] = plain_is_avoided(&unsafe, cell, cell);
        CHECK(occupant == NULL ||
              (count < setup->occupants.count &&
               memcmp(&setup->occupants.at[count++], occupant, sizeof *occupant) == 0));
    }
    CHECK(count == setup->occupants.count);
    check_list(trial, setup->blocked, is_blocked);
    check_list(trial, setup->avoid, is_avoided);
}

static void check_whole_board(const struct trial *trial) {
    check_attacked(trial);
    check_setup(trial);
}

Test(search, attacked_cells_and_the_setup_cover_the_board) {
    for_random_starts(22, NULL, check_whole_board);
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
