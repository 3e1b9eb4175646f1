#include "model/board.h"

enum {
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

static bool make_rectangle(int64_t width, int64_t height, struct board *board) {
    if (!is_within(width, 1, KEIMA_MAX_SIDE) || !is_within(height, 1, KEIMA_MAX_SIDE)) {
        return false;
    }
    *board = (struct board){.shape = KEIMA_RECTANGLE,
                            .width = width,
                            .height = height,
                            .above = height - 1,
                            .below = width - 1};
    return true;
}

static bool make_hexagon(int64_t side, struct board *board) {
    if (!is_within(side, KEIMA_MIN_HEXAGON_SIDE, KEIMA_MAX_HEXAGON_SIDE)) {
        return false;
    }
    const int64_t radius = side - 1;
    *board = (struct board){.shape = KEIMA_HEXAGON,
                            .is_hex = true,
                            .ranks_bend = true,
                            .width = 2 * radius + 1,
                            .height = 2 * radius + 1,
                            .above = radius,
                            .below = radius,
                            .centre = radius,
                            .color_shift = radius};
    return true;
}

static bool make_outline(const struct hex_board *row, struct board *board) {
    if (row == NULL) {
        return false;
    }
    *board = (struct board){.shape = row->named.board.shape,
                            .is_hex = true,
                            .width = row->files,
                            .height = row->ranks,
                            .above = row->above,
                            .below = row->below,
                            .color_shift = 2};
    return true;
}

bool board_from(keima_board description, struct board *board) {
    switch (description.shape) {
    case KEIMA_RECTANGLE:
        return make_rectangle(description.width, description.height, board);
    case KEIMA_HEXAGON:
        return make_hexagon(description.width, board);
    case KEIMA_INFINITE:
        *board = (struct board){.shape = KEIMA_INFINITE};
        return true;
    default:
        return make_outline(hex_board_of(description.shape), board);
    }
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

keima_color board_color(const struct board *board, struct point point) {
    if (!board->is_hex) {
        return (point.x + point.y) % 2 == 0 ? KEIMA_DARK : KEIMA_LIGHT;
    }
    static const keima_color upward[] = {KEIMA_MID, KEIMA_LIGHT, KEIMA_DARK};
    return upward[(point.x + point.y + board->color_shift) % 3];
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
