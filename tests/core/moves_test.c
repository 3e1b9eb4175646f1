/* Single moves of random movers, against the plain rules. */
#include "search/graph.h"
#include "search/solver.h"
#include "support/trials.h"

#include <stdlib.h>
#include <string.h>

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

Test(moves, moves_follow_the_rules_in_cell_order) {
    for_random_starts(1, NULL, check_moves);
    for_random_starts(2, &huge, check_moves);
    for_random_starts(3, &plane, check_moves);
}

static void check_points(const struct trial *trial, struct point_list list, const bool *wanted) {
    keima_cells cells;
    CHECK(solver_list_points(trial->solver, list.at, list.count, &cells));
    check_list(trial, cells, wanted);
}

static void check_neighbours(const struct trial *trial) {
    const struct plain_graph *plain = trial->graph;
    const struct graph *graph = &trial->solver->graph;
    struct point_list list = {.pool = &trial->solver->scratch};
    struct point start;
    bool may_leave[PLAIN_MAX_CELLS];
    for (int i = 0; i < plain->count; i++) {
        const keima_cell cell = plain->cells[i];
        may_leave[i] =
            i == trial->from || (!plain_is_blocked(trial->position, cell) &&
                                 plain_occupant(trial->position, cell) == NULL &&
                                 !plain_is_avoided(trial->position, start_of(trial), cell));
    }
    solver_begin(trial->solver);
    CHECK(solver_stand(trial->solver, start_of(trial), &start));
    for (int cell = 0; cell < plain->count; cell++) {
        const struct point point = board_point(graph_board(graph), plain->cells[cell]);
        bool leads_here[PLAIN_MAX_CELLS];
        for (int i = 0; i < plain->count; i++) {
            leads_here[i] = may_leave[i] && plain->moves[i][cell];
        }
        CHECK(graph_predecessors(graph, point, &list));
        check_points(trial, list, leads_here);
        if (may_leave[cell] || graph_is_prey(graph, point)) {
            CHECK(graph_successors(graph, point, &list));
            check_points(trial, list, plain->moves[cell]);
        }
    }
}

Test(moves, every_cell_has_its_successors_and_predecessors) {
    for_random_starts(23, NULL, check_neighbours);
    for_random_starts(24, &plane, check_neighbours);
}

/* The trial's mover takes the place of another, whose searches must not live on. */
static void check_new_mover(const struct trial *trial) {
    keima_position other = *trial->position;
    const keima_map *map;
    other.side = KEIMA_BLACK;
    other.safe = trial->from % 2 == 0;
    keima_solver *solver = solver_with(other);
    const keima_position king = {.piece = KEIMA_KING, .safe = true};
    REQUIRE_OK(keima_place_mover(solver, &king));
    REQUIRE_OK(keima_find_map(solver, start_of(trial), &map));
    REQUIRE_OK(keima_place_mover(solver, trial->position));
    REQUIRE_OK(keima_find_map(solver, start_of(trial), &map));
    CHECK(memcmp(map->distances, trial->distances, map->count * sizeof *map->distances) == 0);
    keima_solver_free(solver);
}

Test(moves, a_new_mover_keeps_the_cells) {
    for_random_starts(25, NULL, check_new_mover);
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

Test(moves, between_lists_the_cells_that_would_block) {
    check_between(on_rectangle(KEIMA_QUEEN, 8, 8));
    check_between(on_hexagon(KEIMA_QUEEN, 6));
}
