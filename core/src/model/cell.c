/* The public facts about boards and cells, which need no solver. */
#include "model/board.h"

enum {
    LETTERS = 26,
    PLACE_OF_J = 10
};

int64_t keima_file_count(keima_board board) {
    struct board lattice;
    return board_from(board, &lattice) ? lattice.width : 0;
}

static bool has_file(keima_board description, int64_t file, struct board *board) {
    return board_from(description, board) && is_within(file, 1, board->width);
}

int64_t keima_rank_count(keima_board board, int64_t file) {
    struct board lattice;
    if (!has_file(board, file, &lattice)) {
        return 0;
    }
    return board_file_length(&lattice, file - 1);
}

int64_t keima_first_rank(keima_board board, int64_t file) {
    struct board lattice;
    if (!has_file(board, file, &lattice)) {
        return 0;
    }
    const struct point lowest = {file - 1, board_file_bottom(&lattice, file - 1)};
    return board_cell(&lattice, lowest).rank;
}

static keima_status locate(keima_board description, keima_cell cell, struct board *board) {
    if (!board_from(description, board)) {
        return KEIMA_BAD_ARGUMENT;
    }
    return board_has_cell(board, cell) ? KEIMA_OK : KEIMA_OFF_BOARD;
}

bool keima_contains(keima_board board, keima_cell cell) {
    struct board lattice;
    return locate(board, cell, &lattice) == KEIMA_OK;
}

keima_status keima_cell_color(keima_board board, keima_cell cell, keima_color *color) {
    struct board lattice;
    const keima_status status = locate(board, cell, &lattice);
    if (status == KEIMA_OK) {
        *color = board_color(&lattice, board_point(&lattice, cell));
    }
    return status;
}

keima_status keima_cell_axial(keima_board board, keima_cell cell, int64_t *q, int64_t *r) {
    if (!shape_is_hex(board.shape)) {
        return KEIMA_BAD_ARGUMENT;
    }
    struct board lattice;
    const keima_status status = locate(board, cell, &lattice);
    if (status == KEIMA_OK) {
        const struct point point = board_point(&lattice, cell);
        *q = point.x - lattice.centre;
        *r = lattice.centre - point.y;
    }
    return status;
}

char keima_file_letter(keima_shape shape, int64_t file) {
    int skipped = shape == KEIMA_HEXAGON && file >= PLACE_OF_J;
    if (file < 1 || file > LETTERS - skipped) {
        return '\0';
    }
    return (char)('a' + file - 1 + skipped);
}

int64_t keima_file_number(keima_shape shape, char letter) {
    int place = letter - (letter >= 'a' ? 'a' : 'A') + 1;
    if (place < 1 || place > LETTERS) {
        return 0;
    }
    if (shape != KEIMA_HEXAGON || place < PLACE_OF_J) {
        return place;
    }
    return place == PLACE_OF_J ? 0 : place - 1;
}

keima_status keima_parse_cell(keima_board board, const char *name, keima_cell *cell) {
    if (keima_file_number(KEIMA_RECTANGLE, name[0]) == 0 || name[1] == '\0') {
        return KEIMA_BAD_ARGUMENT;
    }
    *cell = (keima_cell){.file = keima_file_number(board.shape, name[0])};
    for (const char *digit = name + 1; *digit != '\0'; digit++) {
        if (*digit < '0' || *digit > '9') {
            return KEIMA_BAD_ARGUMENT;
        }
        /* Stops growing once it is off every board. */
        cell->rank = lesser(cell->rank * 10 + (*digit - '0'), 2 * KEIMA_MAX_SIDE);
    }
    struct board lattice;
    return locate(board, *cell, &lattice);
}
