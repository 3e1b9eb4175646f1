#include "search/formula.h"

#include "model/lattice.h"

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

static int64_t knight_distance(const struct board *board, struct point from, struct point to) {
    const struct point size = {board->width, board->height};
    if (point_equal(from, to)) {
        return 0;
    }
    if (board->shape == KEIMA_INFINITE) {
        return knight_on_plane(magnitude(to.x - from.x), magnitude(to.y - from.y));
    }
    if (size.x <= size.y) {
        return knight_on_rectangle(size, from, to);
    }
    return knight_on_rectangle(transposed(size), transposed(from), transposed(to));
}

/* It zigzags, for which a single file or rank has no room. */
static int64_t ferz_distance(const struct board *board, struct point offset) {
    const bool is_line = board->width == 1 || board->height == 1;
    if ((offset.x + offset.y) % 2 != 0 || (is_line && !point_is_zero(offset))) {
        return KEIMA_UNREACHABLE;
    }
    return point_length(offset);
}

int64_t formula_distance(const struct graph *graph, struct point from, struct point to) {
    const struct point offset = point_minus(to, from);
    switch (graph->moves->pattern) {
    case PATTERN_KNIGHT:
        return knight_distance(graph_board(graph), from, to);
    case PATTERN_WAZIR:
        return magnitude(offset.x) + magnitude(offset.y);
    case PATTERN_FERZ:
        return ferz_distance(graph_board(graph), offset);
    default:
        return point_length(offset);
    }
}

/* A slider's vectors are short, so this cannot overflow. */
static int64_t cross(struct point a, struct point b) {
    return a.x * b.y - a.y * b.x;
}

/* Where the line through `from` along a meets the line through `to` along b, by Cramer's rule. */
static struct point crossing(struct point from, struct point a, struct point to, struct point b) {
    const int64_t determinant = cross(a, b);
    const int64_t numerator = cross(point_minus(to, from), b);
    if (determinant == 0 || numerator % determinant != 0) {
        return NOWHERE;
    }
    return point_plus(from, point_times(a, numerator / determinant));
}

int formula_turns(const struct graph *graph, struct point from, struct point to, int most,
                  struct point *turns) {
    const struct rule *rules = graph->moves->at;
    const int lines = graph->moves->count / 2;
    int count = 0;
    for (int i = 0; i < lines; i++) {
        for (int j = 0; j < lines && count < most; j++) {
            turns[count] = crossing(from, rules[i].vector, to, rules[j].vector);
            count += !point_is_nowhere(turns[count]) &&
                     board_has_point(graph_board(graph), turns[count]);
        }
    }
    return count;
}

static int64_t slider_distance(const struct graph *graph, struct point from, struct point to) {
    const struct point offset = point_minus(to, from);
    struct point turn;
    if (rules_covering(graph->moves, offset) != NULL) {
        return 1;
    }
    if (formula_turns(graph, from, to, 1, &turn) > 0) {
        return 2;
    }
    struct lattice lattice = {0};
    lattice_add_rules(&lattice, graph->moves);
    return lattice_has(&lattice, offset) ? FORMULA_UNKNOWN : KEIMA_UNREACHABLE;
}

int64_t formula_try(const struct graph *graph, struct point from, struct point to) {
    if (formula_covers(graph)) {
        return formula_distance(graph, from, to);
    }
    if (point_equal(from, to)) {
        return 0;
    }
    if (graph->is_bare && graph->moves->pattern == PATTERN_SLIDER) {
        return slider_distance(graph, from, to);
    }
    if (!graph_is_open(graph, to) && !graph_is_prey(graph, to)) {
        return KEIMA_UNREACHABLE;
    }
    return FORMULA_UNKNOWN;
}
