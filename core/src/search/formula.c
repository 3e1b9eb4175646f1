#include "search/formula.h"

static int64_t knight_on_plane(int64_t dx, int64_t dy) {
    int64_t far = greater(dx, dy);
    if (dx + dy == 1) {
        return 3;
    }
    if (dx == 2 && dy == 2) {
        return 4;
    }
    int64_t least = greater((far + 1) / 2, (dx + dy + 2) / 3);
    return least + ((least + dx + dy) & 1);
}

/* Two files leave only the zigzag: every move changes file and goes two ranks. */
static int64_t knight_on_two_files(int64_t dx, int64_t dy) {
    return dy % 2 == 0 && dy / 2 % 2 == dx ? dy / 2 : KEIMA_UNREACHABLE;
}

static bool is_corner(struct point size, struct point cell) {
    return (cell.x == 0 || cell.x == size.x - 1) && (cell.y == 0 || cell.y == size.y - 1);
}

/* The board is no wider than it is high, and the ends differ. */
static int64_t knight_on_rectangle(struct point size, struct point from, struct point to) {
    int64_t dx = magnitude(to.x - from.x);
    int64_t dy = magnitude(to.y - from.y);
    if (size.x <= 2) {
        return size.x == 2 ? knight_on_two_files(dx, dy) : KEIMA_UNREACHABLE;
    }
    if (size.y == 3) {
        const struct point centre = {1, 1};
        if (point_equal(from, centre) || point_equal(to, centre)) {
            return KEIMA_UNREACHABLE;
        }
        if (dx == 2 && from.y == 1 && to.y == 1) {
            return 4;
        }
    }
    if (size.x == 3 && from.x == 1 && to.x == 1) {
        if (dy == 2) {
            return 4;
        }
        if (size.y == 4 && dy == 1 && from.y + to.y == 3) {
            return 5;
        }
    }
    if (dx == 1 && dy == 1 && (is_corner(size, from) || is_corner(size, to))) {
        return 4;
    }
    if (dx + dy == 3 && dx * dy == 0 && is_corner(size, from) && is_corner(size, to)) {
        return 5;
    }
    return knight_on_plane(dx, dy);
}

static struct point transposed(struct point point) {
    return (struct point){point.y, point.x};
}

bool formula_covers(const struct position *position) {
    return position_is_plain(position) && !position->piece.slides &&
           (position->board.shape == KEIMA_RECTANGLE || position->board.shape == KEIMA_INFINITE);
}

int64_t formula_distance(const struct position *position, struct point from, struct point to) {
    int64_t dx = magnitude(to.x - from.x);
    int64_t dy = magnitude(to.y - from.y);
    if (position->piece.kind == KEIMA_KING || dx + dy == 0) {
        return greater(dx, dy);
    }
    if (position->board.shape == KEIMA_INFINITE) {
        return knight_on_plane(dx, dy);
    }
    struct point size = {position->board.width, position->board.height};
    return size.x <= size.y
               ? knight_on_rectangle(size, from, to)
               : knight_on_rectangle(transposed(size), transposed(from), transposed(to));
}

static int64_t cross(struct point a, struct point b) {
    return a.x * b.y - a.y * b.x;
}

int formula_turns(const struct position *position, struct point from, struct point to,
                  struct point turns[MAX_TURNS]) {
    const struct piece *piece = &position->piece;
    const struct point offset = point_minus(to, from);
    int count = 0;
    for (int i = 0; i < piece->vector_count / 2; i++) {
        for (int j = 0; j < piece->vector_count / 2; j++) {
            /* Cramer's rule for: offset = s * vectors[i] + t * vectors[j]. */
            int64_t determinant = cross(piece->vectors[i], piece->vectors[j]);
            int64_t numerator = cross(offset, piece->vectors[j]);
            if (determinant == 0 || numerator % determinant != 0) {
                continue;
            }
            turns[count] =
                point_plus(from, point_times(piece->vectors[i], numerator / determinant));
            count += board_has_point(&position->board, turns[count]);
        }
    }
    return count;
}

static bool try_slider(const struct position *position, struct point from, struct point to,
                       int64_t *distance) {
    const struct board *board = &position->board;
    if (piece_direction(&position->piece, point_minus(to, from)) != NULL) {
        *distance = 1;
        return true;
    }
    if (position->piece.kind == KEIMA_BISHOP &&
        board_color(board, from) != board_color(board, to)) {
        *distance = KEIMA_UNREACHABLE;
        return true;
    }
    struct point turns[MAX_TURNS];
    *distance = 2;
    return formula_turns(position, from, to, turns) > 0;
}

bool formula_try(const struct position *position, struct point from, struct point to,
                 int64_t *distance) {
    if (formula_covers(position)) {
        *distance = formula_distance(position, from, to);
        return true;
    }
    if (point_equal(from, to)) {
        *distance = 0;
        return true;
    }
    return position->piece.slides && position_is_plain(position) &&
           try_slider(position, from, to, distance);
}
