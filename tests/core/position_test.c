/* FEN, and what makes a position good or bad. */
#include "support/positions.h"

#include <stdlib.h>
#include <string.h>

static const keima_cell a1 = {1, 1};

static keima_position from_fen(const char *text, keima_shape shape, keima_occupant *occupants) {
    keima_fen fen = {.occupants = occupants, .occupant_capacity = 64};
    REQUIRE_OK(keima_parse_fen(text, strlen(text), shape, &fen));
    return (keima_position){
        .board = fen.board, .piece = KEIMA_OCCUPANT, .occupants = {occupants, fen.occupant_count}};
}

static bool is_occupant(keima_occupant occupant, keima_cell cell, keima_piece piece,
                        keima_side side) {
    return plain_same(occupant.cell, cell) && occupant.piece == piece && occupant.side == side;
}

Test(position, a_fen_gives_a_board_of_any_size) {
    keima_occupant at[64];
    keima_position position = from_fen("11k/12/P10q_b_-_-_0_1", KEIMA_RECTANGLE, at);
    cr_assert(position.board.width == 12 && position.board.height == 3);
    cr_assert_eq(position.occupants.count, 3);
    cr_assert(is_occupant(at[0], (keima_cell){12, 3}, KEIMA_KING, KEIMA_BLACK));
    cr_assert(is_occupant(at[1], a1, KEIMA_PAWN, KEIMA_WHITE));
    cr_assert(is_occupant(at[2], (keima_cell){12, 1}, KEIMA_QUEEN, KEIMA_BLACK));
    position = from_fen("999999999999999N w", KEIMA_RECTANGLE, at);
    cr_assert_eq(position.board.width, KEIMA_MAX_SIDE);
    cr_assert(is_occupant(at[0], (keima_cell){KEIMA_MAX_SIDE, 1}, KEIMA_KNIGHT, KEIMA_WHITE));
}

Test(position, a_fen_on_glinskis_board_widens_from_the_top) {
    keima_occupant at[64];
    keima_position position = from_fen("b/r2/5/7/8n/11/11/11/11/11/10R", KEIMA_HEXAGON, at);
    cr_assert(position.board.width == 6 && position.occupants.count == 4);
    cr_assert(is_occupant(at[0], (keima_cell){6, 11}, KEIMA_BISHOP, KEIMA_BLACK));
    cr_assert(is_occupant(at[1], (keima_cell){5, 10}, KEIMA_ROOK, KEIMA_BLACK));
    cr_assert(is_occupant(at[2], (keima_cell){10, 7}, KEIMA_KNIGHT, KEIMA_BLACK));
    cr_assert(is_occupant(at[3], (keima_cell){11, 1}, KEIMA_ROOK, KEIMA_WHITE));
}

Test(position, a_fen_is_counted_without_room_for_it) {
    keima_fen fen = {0};
    REQUIRE_OK(keima_parse_fen("KQ/kq/unread", 5, KEIMA_RECTANGLE, &fen));
    cr_assert_eq(fen.occupant_count, 4);
}

Test(position, a_bad_fen_is_told_its_rank_and_fault) {
    static const struct {
        const char *text;
        keima_shape shape;
        int64_t rank;
        size_t offset;
        const char *reason;
    } cases[] = {{"", KEIMA_RECTANGLE, 1, 0, "empty"},
                 {"3/3/", KEIMA_RECTANGLE, 1, 4, "empty"},
                 {"3/1x1/3", KEIMA_RECTANGLE, 2, 3, "KQRBNP"},
                 {"3/03/3", KEIMA_RECTANGLE, 2, 2, "begin with 0"},
                 {"3/3/3K", KEIMA_RECTANGLE, 1, 4, "too many"},
                 {"2/3/3", KEIMA_RECTANGLE, 3, 0, "too few"},
                 {"99999999999999999999999", KEIMA_RECTANGLE, 1, 0, "wider"},
                 {"8/8/8/8/8/8/8/8", KEIMA_HEXAGON, 0, 0, "11 ranks"},
                 {"1/3/5/8/9/11/11/11/11/11/11", KEIMA_HEXAGON, 8, 6, "too many"},
                 {"8", KEIMA_SHAFRAN, 0, 0, "only rectangles"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        keima_fen fen = {0};
        const char *text = cases[i].text;
        cr_assert_eq(keima_parse_fen(text, strlen(text), cases[i].shape, &fen), KEIMA_BAD_ARGUMENT,
                     "%s", text);
        cr_expect(fen.fault.rank == cases[i].rank && fen.fault.offset == cases[i].offset &&
                      strstr(fen.fault.reason, cases[i].reason) != NULL,
                  "%s: rank %ld at %zu: %s", text, fen.fault.rank, fen.fault.offset,
                  fen.fault.reason);
    }
}

Test(position, a_rook_slides_over_an_attacked_cell) {
    keima_occupant at[64];
    keima_position position = from_fen("7k/8/8/8/1p6/8/8/R6K", KEIMA_RECTANGLE, at);
    int64_t distance;
    position.safe = true;
    keima_solver *solver = solver_with(position);
    REQUIRE_OK(keima_find_distance(solver, a1, (keima_cell){1, 6}, &distance));
    cr_assert_eq(distance, 1);
    REQUIRE_OK(keima_find_distance(solver, a1, (keima_cell){1, 3}, &distance));
    cr_assert_eq(distance, KEIMA_UNREACHABLE);
    cr_assert_eq(keima_find_distance(solver, (keima_cell){2, 1}, a1, &distance), KEIMA_NO_MOVER);
    keima_solver_free(solver);
}

Test(position, sixteen_cells_of_the_opening_are_not_attacked) {
    keima_occupant at[64];
    keima_solver *solver =
        solver_with(from_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", KEIMA_RECTANGLE, at));
    const keima_attacked *found;
    REQUIRE_OK(keima_find_attacked(solver, KEIMA_EITHER_SIDE, 0, &found));
    cr_assert(found->attacked.count == 16 && found->safe.count == 16);
    keima_solver_free(solver);
}

static keima_status place(keima_position position) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KING));
    keima_status status = keima_place(solver, &position);
    keima_solver_free(solver);
    return status;
}

Test(position, a_cell_holds_one_solid_thing) {
    const keima_occupant twins[] = {{a1, KEIMA_KING, KEIMA_WHITE}, {a1, KEIMA_KING, KEIMA_WHITE}};
    const keima_position boards[] = {on_rectangle(KEIMA_KING, 8, 8), on_plane(KEIMA_KING)};
    for (size_t i = 0; i < COUNT(boards); i++) {
        keima_position position = boards[i];
        position.occupants = (keima_occupants){twins, 2};
        cr_assert_eq(place(position), KEIMA_CROWDED_CELL);
        position.occupants.count = 1;
        position.avoid = (keima_cells){&a1, 1};
        cr_assert_eq(place(position), KEIMA_OK);
        position.blocked = position.avoid;
        cr_assert_eq(place(position), KEIMA_CROWDED_CELL);
    }
}

Test(position, pawns_need_a_board_that_has_them) {
    const keima_occupant pawn = {a1, KEIMA_PAWN, KEIMA_BLACK};
    keima_position position = on_hexagon(KEIMA_KING, 5);
    position.occupants = (keima_occupants){&pawn, 1};
    cr_assert_eq(place(position), KEIMA_UNSUITED_PIECE);
    cr_assert_eq(place(on_plane(KEIMA_PAWN)), KEIMA_UNSUITED_PIECE);
    cr_assert_eq(place(on_hexagon(KEIMA_PAWN, 6)), KEIMA_OK);
}

Test(position, malformed_additions_are_refused) {
    const keima_vector zero = {0, 0};
    const keima_vector far = {1, -KEIMA_MAX_SIDE - 1};
    const keima_vector step = {0, 1};
    const keima_occupant sideless = {a1, KEIMA_KING, KEIMA_EITHER_SIDE};
    const keima_occupant kindless = {a1, KEIMA_OCCUPANT, KEIMA_WHITE};
    const keima_board square = {KEIMA_RECTANGLE, 1, 1};
    const keima_board hex = {KEIMA_BRUSKY, 0, 0};
    keima_position cases[] = {{.board = square, .betza = "X"},
                              {.board = square, .betza = "W", .jumps = {&step, 1}},
                              {.board = square, .jumps = {&zero, 1}},
                              {.board = square, .leaps = {&far, 1}},
                              {.board = square, .leaps = {NULL, 1}},
                              {.board = hex, .jumps = {&step, 1}},
                              {.board = hex, .terrain = (const uint8_t *)""},
                              {.board = square, .terrain = (const uint8_t *)"\3"},
                              {.board = square, .side = (keima_side)3},
                              {.board = square, .avoid = {NULL, 1}},
                              {.board = square, .occupants = {&sideless, 1}},
                              {.board = square, .occupants = {&kindless, 1}},
                              {.board = {(keima_shape)99, 8, 8}}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        cr_expect_eq(place(cases[i]), KEIMA_BAD_ARGUMENT, "case %zu", i);
    }
}

Test(position, at_most_256_distinct_vectors) {
    keima_vector vectors[KEIMA_MAX_VECTORS + 2] = {{1, 1}};
    keima_position position = on_plane(KEIMA_KING);
    for (int i = 1; i < KEIMA_MAX_VECTORS + 2; i++) {
        vectors[i] = (keima_vector){1, i};
    }
    position.jumps = (keima_vectors){vectors, KEIMA_MAX_VECTORS + 1};
    cr_assert_eq(place(position), KEIMA_OK);
    position.jumps.count++;
    cr_assert_eq(place(position), KEIMA_VECTOR_LIMIT);
}

Test(position, safe_rules_out_only_so_many_cells) {
    const keima_occupant rook = {{5, 2}, KEIMA_ROOK, KEIMA_BLACK};
    keima_position position = on_rectangle(KEIMA_KING, KEIMA_MAX_SEARCHED_CELLS, 3);
    keima_cells moves;
    position.occupants = (keima_occupants){&rook, 1};
    position.safe = true;
    keima_solver *solver = solver_with(position);
    cr_assert_eq(keima_find_moves(solver, a1, &moves), KEIMA_POSITION_LIMIT);
    REQUIRE_OK(keima_find_moves(solver, rook.cell, &moves));
    cr_assert_eq(moves.count, 8);
    keima_solver_free(solver);
}

/* The classic staircase of knight's moves, which is peaceful when 6 divides n or n - 4. */
Test(position, many_queens_take_few_steps_each) {
    enum {
        QUEENS = 100000
    };
    keima_occupant *queens = malloc(QUEENS * sizeof *queens);
    for (int i = 0; i < QUEENS; i++) {
        const int rank = i < QUEENS / 2 ? 2 * i + 2 : 2 * i - QUEENS + 1;
        queens[i] = (keima_occupant){{i + 1, rank}, KEIMA_QUEEN, KEIMA_WHITE};
    }
    keima_position position = on_rectangle(KEIMA_KING, QUEENS, QUEENS);
    const keima_options options = {.max_steps = 400 * QUEENS};
    keima_solver *solver;
    keima_cells cells;
    const keima_conflicts *conflicts;
    position.occupants = (keima_occupants){queens, QUEENS};
    REQUIRE_OK(keima_solver_new(&options, &solver));
    REQUIRE_OK(keima_place(solver, &position));
    REQUIRE_OK(keima_find_conflicts(solver, 10, KEIMA_CONFLICTS_COUNT, &conflicts));
    cr_assert(conflicts->peaceful && conflicts->pairs.count == 0);
    REQUIRE_OK(keima_find_attackers(solver, a1, KEIMA_WHITE, 0, &cells));
    cr_assert_eq(cells.count, 2);
    keima_solver_free(solver);
    free(queens);
}
