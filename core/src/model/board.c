#include "model/board.h"

static bool within(int64_t value, int64_t least, int64_t most) {
    return value >= least && value <= most;
}

bool board_from(keima_board description, struct board *board) {
    int64_t width = description.width;
    *board = (struct board){.shape = description.shape};
    switch (description.shape) {
    case KEIMA_RECTANGLE:
        board->width = width;
        board->height = description.height;
        return within(width, 1, KEIMA_MAX_SIDE) && within(board->height, 1, KEIMA_MAX_SIDE);
    case KEIMA_HEXAGON:
        if (!within(width, KEIMA_MIN_HEXAGON_SIDE, KEIMA_MAX_HEXAGON_SIDE)) {
            return false;
        }
        board->side = width;
        board->width = board->height = 2 * width - 1;
        return true;
    case KEIMA_INFINITE:
        return true;
    }
    return false;
}

bool board_has_point(const struct board *board, struct point point) {
    if (board->shape == KEIMA_INFINITE) {
        return true;
    }
    return within(point.x, 0, board->width - 1) && within(point.y, 0, board->height - 1) &&
           (board->side == 0 || magnitude(point.x - point.y) < board->side);
}

bool board_has_cell(const struct board *board, keima_cell cell) {
    if (board->shape == KEIMA_INFINITE) {
        const int64_t edge = KEIMA_MAX_SIDE + 1;
        return within(cell.file, -edge, edge) && within(cell.rank, -edge, edge);
    }
    return within(cell.file, 1, board->width) &&
           within(cell.rank, 1, board_file_length(board, cell.file - 1));
}

int64_t board_file_bottom(const struct board *board, int64_t x) {
    return board->side == 0 ? 0 : greater(0, x + 1 - board->side);
}

int64_t board_file_length(const struct board *board, int64_t x) {
    return board->height - (board->side == 0 ? 0 : magnitude(x + 1 - board->side));
}

struct point board_point(const struct board *board, keima_cell cell) {
    return (struct point){cell.file - 1, cell.rank - 1 + board_file_bottom(board, cell.file - 1)};
}

keima_cell board_cell(const struct board *board, struct point point) {
    return (keima_cell){point.x + 1, point.y + 1 - board_file_bottom(board, point.x)};
}

static int64_t room_on_axis(int64_t value, int64_t step, int64_t least, int64_t most) {
    if (step == 0) {
        return INT64_MAX;
    }
    return step > 0 ? (most - value) / step : (value - least) / -step;
}

int64_t board_room(const struct board *board, struct point from, struct point vector) {
    if (board->shape == KEIMA_INFINITE) {
        return INT64_MAX;
    }
    int64_t room = lesser(room_on_axis(from.x, vector.x, 0, board->width - 1),
                          room_on_axis(from.y, vector.y, 0, board->height - 1));
    if (board->side != 0) {
        int64_t reach = board->side - 1;
        room = lesser(room, room_on_axis(from.x - from.y, vector.x - vector.y, -reach, reach));
    }
    return room;
}

uint64_t board_cell_count(const struct board *board) {
    if (board->shape == KEIMA_INFINITE || board->width > INT32_MAX || board->height > INT32_MAX) {
        return UINT64_MAX;
    }
    return (uint64_t)(board->width * board->height - board->side * (board->side - 1));
}

keima_color board_color(const struct board *board, struct point point) {
    if (board->side == 0) {
        return (point.x + point.y) % 2 == 0 ? KEIMA_DARK : KEIMA_LIGHT;
    }
    static const keima_color upward_from_centre[] = {KEIMA_MID, KEIMA_LIGHT, KEIMA_DARK};
    /* The centre's x + y is 2 (side - 1), so a third side - 1 makes it a multiple of 3. */
    return upward_from_centre[(point.x + point.y + board->side - 1) % 3];
}
