/* The outlines of the boards, and the names, colours and coordinates of their cells. */
#include "model/board.h"

enum {
    LETTERS = 26,
    PLACE_OF_J = 10,
    GLINSKI_SIDE = 6
};

/* A new outline is a row here and a name in keima_shape. A hexagon's follows from its side. */
static const struct hex_board {
    keima_named_board named;
    int64_t files, ranks, above, below;
} hex_boards[] = {
    {.named = {"glinski", "Gliński's board", {KEIMA_HEXAGON, GLINSKI_SIDE, 0}, false}},
    {{"shafran", "Shafran's board", {KEIMA_SHAFRAN, 0, 0}, false}, 9, 10, 5, 4},
    {{"brusky", "Brusky's board", {KEIMA_BRUSKY, 0, 0}, true}, 12, 8, 4, 8},
    {{"devasa", "De Vasa's board", {KEIMA_DE_VASA, 0, 0}, true}, 9, 9, 8, 8},
};

#define HEX_BOARD_COUNT (sizeof hex_boards / sizeof *hex_boards)

const keima_named_board *keima_hex_board(size_t index) {
    return index < HEX_BOARD_COUNT ? &hex_boards[index].named : NULL;
}

static const struct hex_board *hex_board_of(keima_shape shape) {
    for (size_t i = 0; i < HEX_BOARD_COUNT; i++) {
        if (hex_boards[i].named.board.shape == shape) {
            return &hex_boards[i];
        }
    }
    return NULL;
}

bool shape_is_hex(keima_shape shape) {
    return hex_board_of(shape) != NULL;
}

bool board_from(keima_board description, struct board *board) {
    const int64_t width = description.width;
    const int64_t height = description.height;
    if (description.shape == KEIMA_RECTANGLE && is_within(width, 1, KEIMA_MAX_SIDE) &&
        is_within(height, 1, KEIMA_MAX_SIDE)) {
        *board = (struct board){KEIMA_RECTANGLE, .width = width, .height = height,
                                .above = height - 1, .below = width - 1};
        return true;
    }
    if (description.shape == KEIMA_HEXAGON &&
        is_within(width, KEIMA_MIN_HEXAGON_SIDE, KEIMA_MAX_HEXAGON_SIDE)) {
        const int64_t radius = width - 1;
        *board = (struct board){
            KEIMA_HEXAGON,           .is_hex = true,           .ranks_bend = true,
            .width = 2 * radius + 1, .height = 2 * radius + 1, .above = radius,
            .below = radius,         .centre = radius,         .color_shift = radius};
        return true;
    }
    const struct hex_board *row = hex_board_of(description.shape);
    if (row != NULL && description.shape != KEIMA_HEXAGON) {
        *board = (struct board){description.shape,    .is_hex = true,      .width = row->files,
                                .height = row->ranks, .above = row->above, .below = row->below,
                                .color_shift = 2};
        return true;
    }
    *board = (struct board){.shape = KEIMA_INFINITE};
    return description.shape == KEIMA_INFINITE;
}

static int64_t room_on_axis(int64_t value, int64_t step, int64_t least, int64_t most) {
    if (step > 0) {
        return (most - value) / step;
    }
    if (step < 0) {
        return (value - least) / -step;
    }
    return INT64_MAX;
}

int64_t board_room(const struct board *board, struct point from, struct point vector) {
    if (board->shape == KEIMA_INFINITE) {
        return INT64_MAX;
    }
    const int64_t in_box = lesser(room_on_axis(from.x, vector.x, 0, board->width - 1),
                                  room_on_axis(from.y, vector.y, 0, board->height - 1));
    return lesser(in_box,
                  room_on_axis(from.y - from.x, vector.y - vector.x, -board->below, board->above));
}

static int64_t triangle(int64_t side) {
    return side * (side + 1) / 2;
}

uint64_t board_cell_count(const struct board *board) {
    if (board->shape == KEIMA_INFINITE || board->width > INT32_MAX || board->height > INT32_MAX) {
        return UINT64_MAX;
    }
    return (uint64_t)(board->width * board->height - triangle(board->height - 1 - board->above) -
                      triangle(board->width - 1 - board->below));
}

bool board_is_glinski(const struct board *board) {
    return board->shape == KEIMA_HEXAGON && board->centre == GLINSKI_SIDE - 1;
}

bool board_has_pawns(const struct board *board) {
    return board->shape == KEIMA_RECTANGLE || board_is_glinski(board);
}

bool board_is_pawn_home(const struct board *board, keima_side side, struct point point) {
    if (side == KEIMA_BLACK) {
        point = point_minus((struct point){board->width - 1, board->height - 1}, point);
    }
    if (!board->is_hex) {
        return point.y == 1;
    }
    /* A wedge with its tip just below the centre: b1 to f5 to k1. */
    return point.y == board->centre - 1 - greater(0, board->centre - point.x);
}

/* ---- What keima.h tells of boards and cells, with no solver ---- */

int64_t keima_file_count(keima_board board) {
    struct board lattice;
    return board_from(board, &lattice) ? lattice.width : 0;
}

int64_t keima_rank_count(keima_board board, int64_t file) {
    struct board lattice;
    if (!board_from(board, &lattice) || !is_within(file, 1, lattice.width)) {
        return 0;
    }
    return board_file_length(&lattice, file - 1);
}

int64_t keima_first_rank(keima_board board, int64_t file) {
    struct board lattice;
    if (!board_from(board, &lattice) || !is_within(file, 1, lattice.width)) {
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
    static const keima_color squares[] = {KEIMA_DARK, KEIMA_LIGHT};
    static const keima_color hexagons[] = {KEIMA_MID, KEIMA_LIGHT, KEIMA_DARK};
    struct board lattice;
    const keima_status status = locate(board, cell, &lattice);
    if (status == KEIMA_OK) {
        const struct point point = board_point(&lattice, cell);
        const int64_t sum = point.x + point.y + lattice.color_shift;
        *color = lattice.is_hex ? hexagons[sum % 3] : squares[sum % 2 != 0];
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
