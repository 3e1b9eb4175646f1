/* The public questions that need a board and no piece. */
#include "model/board.h"

static keima_status locate(keima_board description, keima_cell cell, struct board *board) {
    if (!board_from(description, board)) {
        return KEIMA_BAD_ARGUMENT;
    }
    return board_has_cell(board, cell) ? KEIMA_OK : KEIMA_OFF_BOARD;
}

int64_t keima_file_count(keima_board board) {
    struct board lattice;
    return board_from(board, &lattice) ? lattice.width : 0;
}

int64_t keima_rank_count(keima_board board, int64_t file) {
    struct board lattice;
    bool has_file = board_from(board, &lattice) && file >= 1 && file <= lattice.width;
    return has_file ? board_file_length(&lattice, file - 1) : 0;
}

bool keima_contains(keima_board board, keima_cell cell) {
    struct board lattice;
    return locate(board, cell, &lattice) == KEIMA_OK;
}

keima_status keima_cell_color(keima_board board, keima_cell cell, keima_color *color) {
    struct board lattice;
    keima_status status = locate(board, cell, &lattice);
    if (status == KEIMA_OK) {
        *color = board_color(&lattice, board_point(&lattice, cell));
    }
    return status;
}

keima_status keima_cell_axial(keima_board board, keima_cell cell, int64_t *q, int64_t *r) {
    struct board lattice;
    keima_status status =
        board.shape == KEIMA_HEXAGON ? locate(board, cell, &lattice) : KEIMA_BAD_ARGUMENT;
    if (status == KEIMA_OK) {
        struct point point = board_point(&lattice, cell);
        *q = point.x - (lattice.side - 1);
        *r = (lattice.side - 1) - point.y;
    }
    return status;
}
