#include "support/plain.h"
#include "support/positions.h"

static const keima_board chessboard = {KEIMA_RECTANGLE, 8, 8};
static const keima_board glinski = {KEIMA_HEXAGON, 6, 0};

static keima_color color_of(keima_board board, const char *name) {
    keima_cell cell;
    keima_color color;
    REQUIRE_OK(keima_parse_cell(board, name, &cell));
    REQUIRE_OK(keima_cell_color(board, cell, &color));
    return color;
}

Test(board, squares_alternate_from_a_dark_a1) {
    keima_cell cells[64];
    keima_color color;
    plain_cells(chessboard, cells);
    for (int i = 0; i < 64; i++) {
        REQUIRE_OK(keima_cell_color(chessboard, cells[i], &color));
        cr_assert_eq(color, cells[i].file % 2 == cells[i].rank % 2 ? KEIMA_DARK : KEIMA_LIGHT);
    }
    REQUIRE_OK(keima_cell_color(on_plane(KEIMA_KING).board, (keima_cell){-2, 1}, &color));
    cr_assert_eq(color, KEIMA_LIGHT);
}

Test(board, every_hexagon_is_mid_at_the_centre_and_bishops_keep_their_colour) {
    for (int side = KEIMA_MIN_HEXAGON_SIDE; side <= KEIMA_MAX_HEXAGON_SIDE; side++) {
        keima_position bishop = on_hexagon(KEIMA_BISHOP, side);
        keima_position king = on_hexagon(KEIMA_KING, side);
        keima_cell cells[PLAIN_MAX_CELLS];
        keima_color colors[PLAIN_MAX_CELLS];
        int count = plain_cells(bishop.board, cells);
        for (int a = 0; a < count; a++) {
            REQUIRE_OK(keima_cell_color(bishop.board, cells[a], &colors[a]));
            for (int b = 0; b < a; b++) {
                REQUIRE(!plain_is_move(&king, cells[a], cells[b]) ||
                            (colors[a] == colors[b]) == plain_is_move(&bishop, cells[a], cells[b]),
                        "side %d, cells %d and %d", side, a, b);
            }
        }
        cr_assert_eq(colors[count / 2], KEIMA_MID);
        cr_assert_eq(colors[count / 2 + 1], KEIMA_LIGHT);
        cr_assert_eq(colors[count / 2 - 1], KEIMA_DARK);
    }
}

Test(board, glinski_has_91_cells_in_11_files) {
    int64_t cells = 0;
    cr_assert_eq(keima_file_count(glinski), 11);
    for (int file = 0; file <= 12; file++) {
        cells += keima_rank_count(glinski, file);
    }
    cr_assert_eq(cells, 91);
    cr_assert_eq(color_of(glinski, "a1"), KEIMA_DARK);
    cr_assert_eq(color_of(glinski, "F6"), KEIMA_MID);
}

Test(board, the_other_hex_boards_have_straight_ranks) {
    const int sizes[] = {70, 84, 81};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const keima_board board = keima_hex_board(i + 1)->board;
        const keima_color colors[] = {KEIMA_MID, KEIMA_LIGHT, KEIMA_DARK};
        keima_cell cells[PLAIN_MAX_CELLS];
        const keima_cell *cell = cells;
        cr_assert_eq(plain_cells(board, cells), sizes[i]);
        for (int64_t file = 1; file <= keima_file_count(board); file++) {
            const int64_t first = keima_first_rank(board, file);
            const int64_t end = first + keima_rank_count(board, file);
            cr_assert_not(keima_contains(board, (keima_cell){file, first - 1}));
            cr_assert_not(keima_contains(board, (keima_cell){file, end}));
            for (int64_t rank = first; rank < end; rank++, cell++) {
                keima_color color;
                int64_t q;
                int64_t r;
                REQUIRE(plain_same(*cell, (keima_cell){file, rank}), "board %zu", i);
                REQUIRE_OK(keima_cell_color(board, *cell, &color));
                REQUIRE_OK(keima_cell_axial(board, *cell, &q, &r));
                REQUIRE(color == colors[(file + rank) % 3] && q == file - 1 && r == 1 - rank,
                        "board %zu", i);
            }
        }
        cr_assert_eq(cell - cells, sizes[i]);
    }
    cr_assert_null(keima_hex_board(COUNT(sizes) + 1));
    cr_assert_eq(keima_file_letter(KEIMA_BRUSKY, 10), 'j');
}

Test(board, axial_coordinates_point_right_and_down) {
    int64_t q;
    int64_t r;
    REQUIRE_OK(keima_cell_axial(glinski, (keima_cell){1, 1}, &q, &r));
    cr_assert(q == -5 && r == 5);
    REQUIRE_OK(keima_cell_axial(glinski, (keima_cell){11, 6}, &q, &r));
    cr_assert(q == 5 && r == -5);
    cr_assert_eq(keima_cell_axial(chessboard, (keima_cell){1, 1}, &q, &r), KEIMA_BAD_ARGUMENT);
}

Test(board, hexagons_skip_j) {
    cr_assert_eq(keima_file_letter(KEIMA_HEXAGON, 10), 'k');
    cr_assert_eq(keima_file_letter(KEIMA_HEXAGON, 25), 'z');
    cr_assert_eq(keima_file_letter(KEIMA_HEXAGON, 26), '\0');
    cr_assert_eq(keima_file_letter(KEIMA_RECTANGLE, 10), 'j');
    cr_assert_eq(keima_file_number(KEIMA_HEXAGON, 'K'), 10);
    cr_assert_eq(keima_file_number(KEIMA_HEXAGON, 'j'), 0);
}

Test(board, bad_names_are_refused) {
    keima_cell cell;
    const char *malformed[] = {"", "e", "4", "e4 ", "ee4", "e-4", "\xff\x34"};
    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++) {
        cr_assert_eq(keima_parse_cell(chessboard, malformed[i], &cell), KEIMA_BAD_ARGUMENT);
    }
    cr_assert_eq(keima_parse_cell(chessboard, "i1", &cell), KEIMA_OFF_BOARD);
    cr_assert_eq(keima_parse_cell(chessboard, "a99999999999999999999999", &cell), KEIMA_OFF_BOARD);
    cr_assert_eq(keima_parse_cell(glinski, "j5", &cell), KEIMA_OFF_BOARD);
    cr_assert_eq(keima_parse_cell(glinski, "a7", &cell), KEIMA_OFF_BOARD);
    cr_assert_not(keima_contains(glinski, (keima_cell){INT64_MIN, INT64_MAX}));
}
