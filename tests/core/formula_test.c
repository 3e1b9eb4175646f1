/* Empty boards, where distances come from formulas. */
#include "support/plain.h"
#include "support/positions.h"

#include <stdlib.h>
#include <string.h>

static void check_every_pair(keima_position position) {
    struct plain_graph *graph = plain_graph_new(&position);
    keima_solver *solver = solver_with(position);
    for (int from = 0; from < graph->count; from++) {
        int expected[PLAIN_MAX_CELLS];
        const keima_map *map;
        plain_distances(graph, from, expected);
        REQUIRE_OK(keima_find_map(solver, graph->cells[from], &map));
        REQUIRE(memcmp(map->distances, expected, (size_t)graph->count * sizeof *expected) == 0,
                "the map from cell %d", from);
        for (int to = 0; to < graph->count; to++) {
            int64_t distance;
            bool is_move;
            REQUIRE_OK(
                keima_find_distance(solver, graph->cells[from], graph->cells[to], &distance));
            REQUIRE_OK(keima_is_move(solver, graph->cells[from], graph->cells[to], &is_move));
            REQUIRE(distance == expected[to] && is_move == graph->moves[from][to],
                    "piece %d on %ldx%ld, cells %d and %d: %ld, not %d", position.piece,
                    position.board.width, position.board.height, from, to, distance, expected[to]);
        }
    }
    keima_solver_free(solver);
    free(graph);
}

Test(formula, every_pair_on_every_board_up_to_12x12) {
    for (int piece = KEIMA_KNIGHT; piece <= KEIMA_QUEEN; piece++) {
        for (int width = 1; width <= 12; width++) {
            for (int height = 1; height <= 12; height++) {
                check_every_pair(on_rectangle(piece, width, height));
            }
        }
    }
}

Test(formula, every_pair_on_long_strips) {
    for (int piece = KEIMA_KNIGHT; piece <= KEIMA_QUEEN; piece++) {
        for (int narrow = 1; narrow <= 6; narrow++) {
            check_every_pair(on_rectangle(piece, narrow, 41));
            check_every_pair(on_rectangle(piece, 42, narrow));
        }
    }
}

Test(formula, other_pieces_get_a_formula_only_where_it_is_right) {
    static const char *const pieces[] = {"W", "F", "WF", "NN", "QNN", "DD", "nN", "fN", "WD", "R2"};
    for (size_t i = 0; i < COUNT(pieces); i++) {
        for (int size = 0; size < 7 * 7; size++) {
            keima_position position = on_rectangle(KEIMA_KNIGHT, size / 7 + 1, size % 7 + 1);
            position.betza = pieces[i];
            check_every_pair(position);
        }
    }
}

Test(formula, every_pair_on_hexagons) {
    for (int piece = KEIMA_KNIGHT; piece <= KEIMA_QUEEN; piece++) {
        for (int side = 2; side <= 7; side++) {
            check_every_pair(on_hexagon(piece, side));
        }
        for (size_t i = 1; keima_hex_board(i) != NULL; i++) {
            keima_position position = on_plane(piece);
            position.board = keima_hex_board(i)->board;
            check_every_pair(position);
        }
    }
    check_every_pair(on_hexagon(KEIMA_KNIGHT, KEIMA_MAX_HEXAGON_SIDE));
}

Test(formula, the_plane_agrees_with_the_middle_of_a_searched_board) {
    const keima_cell corner = {1, 1};
    keima_position searched = on_rectangle(KEIMA_KNIGHT, 301, 301);
    searched.blocked = (keima_cells){&corner, 1};
    keima_solver *board = solver_with(searched);
    keima_solver *plane = solver_with(on_plane(KEIMA_KNIGHT));
    const keima_map *map;
    REQUIRE_OK(keima_find_map(board, (keima_cell){151, 151}, &map));
    for (size_t i = 1; i < map->count; i++) {
        int64_t distance;
        keima_cell to = {(int64_t)i / 301 - 150, (int64_t)i % 301 - 150};
        REQUIRE_OK(keima_find_distance(plane, (keima_cell){0, 0}, to, &distance));
        REQUIRE(distance == map->distances[i], "%ld,%ld", to.file, to.rank);
    }
    keima_solver_free(board);
    keima_solver_free(plane);
}

static int64_t corner_to_corner(keima_piece piece, int64_t width, int64_t height) {
    keima_solver *solver = solver_with(on_rectangle(piece, width, height));
    int64_t distance;
    REQUIRE_OK(
        keima_find_distance(solver, (keima_cell){1, 1}, (keima_cell){width, height}, &distance));
    keima_solver_free(solver);
    return distance;
}

Test(formula, a_knight_by_any_name_needs_no_search) {
    const keima_vector leap = {2, 1};
    keima_position positions[] = {on_plane(KEIMA_KING), on_plane(KEIMA_KING)};
    positions[0].betza = "fhNbhN";
    positions[1].leaps = (keima_vectors){&leap, 1};
    for (size_t i = 0; i < COUNT(positions); i++) {
        keima_solver *solver = solver_with(positions[i]);
        int64_t distance;
        REQUIRE_OK(keima_find_distance(solver, (keima_cell){0, 0}, (keima_cell){KEIMA_MAX_SIDE, 0},
                                       &distance));
        cr_assert_eq(distance, KEIMA_MAX_SIDE / 2);
        keima_solver_free(solver);
    }
}

Test(formula, the_largest_boards_need_no_search) {
    const int64_t side = KEIMA_MAX_SIDE;
    cr_assert_eq(corner_to_corner(KEIMA_KNIGHT, side, side), (side - 1) / 3 * 2);
    cr_assert_eq(corner_to_corner(KEIMA_KNIGHT, 2, side - 1), side / 2 - 1);
    cr_assert_eq(corner_to_corner(KEIMA_KING, side, 3), side - 1);
    cr_assert_eq(corner_to_corner(KEIMA_ROOK, side, side), 2);
    cr_assert_eq(corner_to_corner(KEIMA_BISHOP, side, side), 1);
    cr_assert_eq(corner_to_corner(KEIMA_QUEEN, side, 5), 2);
}
