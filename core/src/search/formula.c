/* Distances on empty boards, by formula.
 *
 * On the plane, with offsets x >= y >= 0, a knight gains at most 2 in x and 3 in x + y with each
 * move, and changes colour. So it needs max(ceil(x / 2), ceil((x + y) / 3)) moves, rounded up to
 * the parity of x + y. That is enough except for (1,0) and (2,2). Edges matter only to short trips,
 * which have no room to turn:
 *
 *     at least 3x3   one diagonal step at a corner       4
 *     a side of 4    corner to corner along that side    5
 *     a side of 3    two steps along the middle line     4
 *     3x4            between the two middle cells        5
 *     3x3            to or from the centre               none
 *     a side of 2    anything but the zigzag             none
 *
 * These were found by search, and are tested for every pair on boards up to 12x12 and on long
 * strips. A king needs max(x, y), and so does a ferz on its own colour; a wazir needs x + y. A
 * slider needs one move along a shared line, and two if lines through the two ends cross on the
 * board. What is left is searched. */
#include "search/formula.h"

#include "model/rules.h"

enum {
    LONGEST_ODD_TRIP = 3 /* in files or ranks: only up to this can the plain formula be wrong */
};

static int64_t knight_far(uint64_t dx, uint64_t dy) {
    const uint64_t longer = dx > dy ? dx : dy;
    const int64_t least = greater((int64_t)((longer + 1) / 2), (int64_t)((dx + dy + 2) / 3));
    return least + (int64_t)(((uint64_t)least + dx + dy) & 1);
}

static int64_t knight_on_plane(int64_t dx, int64_t dy) {
    if (dx + dy == 1) {
        return 3;
    }
    if (dx == 2 && dy == 2) {
        return 4;
    }
    return knight_far((uint64_t)dx, (uint64_t)dy);
}

static bool is_corner(struct point size, struct point cell) {
    return (cell.x == 0 || cell.x == size.x - 1) && (cell.y == 0 || cell.y == size.y - 1);
}

/* The board is no wider than it is high, and the ends differ. */
static int64_t knight_on_rectangle(struct point size, struct point from, struct point to) {
    int64_t dx = magnitude(to.x - from.x);
    int64_t dy = magnitude(to.y - from.y);
    if (size.x <= 2) {
        /* Two files leave only the zigzag: every move changes file and goes two ranks. */
        return size.x == 2 && dy % 2 == 0 && dy / 2 % 2 == dx ? dy / 2 : KEIMA_UNREACHABLE;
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

static int64_t knight_near(const struct board *board, struct point from, struct point to) {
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

static inline int64_t knight_distance(const struct board *board, struct point from,
                                      struct point to) {
    const int64_t dx = magnitude(to.x - from.x);
    const int64_t dy = magnitude(to.y - from.y);
    if (greater(dx, dy) <= LONGEST_ODD_TRIP ||
        is_within(lesser(board->width, board->height), 1, 2)) {
        return knight_near(board, from, to);
    }
    return knight_far((uint64_t)dx, (uint64_t)dy);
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

/* In 32 bits and without a branch, so that the compiler does several at once. */
static void map_knight_far(int32_t dx, int32_t from_y, int32_t height, int32_t *distances) {
    for (int32_t y = 0; y < height; y++) {
        const int32_t dy = y > from_y ? y - from_y : from_y - y;
        const int32_t by_longer = ((dx > dy ? dx : dy) + 1) >> 1;
        const int32_t by_sum = (int32_t)((uint32_t)(dx + dy + 2) / 3);
        const int32_t least = by_longer > by_sum ? by_longer : by_sum;
        distances[y] = least + ((least + dx + dy) & 1);
    }
}

void formula_map(const struct graph *graph, struct point from, int32_t *distances) {
    const struct board *board = graph_board(graph);
    const bool is_roomy_knight = graph->moves->pattern == PATTERN_KNIGHT && board->height > 2;
    for (int64_t x = 0; x < board->width; x++, distances += board->height) {
        const int64_t dx = magnitude(x - from.x);
        if (is_roomy_knight && dx > LONGEST_ODD_TRIP) {
            map_knight_far((int32_t)dx, (int32_t)from.y, (int32_t)board->height, distances);
            continue;
        }
        for (int64_t y = 0; y < board->height; y++) {
            distances[y] = (int32_t)formula_distance(graph, from, (struct point){x, y});
        }
    }
}

/* A slider's vectors are short, so this cannot overflow. */
static int64_t cross(struct point a, struct point b) {
    return a.x * b.y - a.y * b.x;
}

/* By Cramer's rule. */
struct point lines_crossing(struct point from, struct point a, struct point to, struct point b) {
    const int64_t determinant = cross(a, b);
    const int64_t numerator = cross(point_minus(to, from), b);
    if (determinant == 0 || numerator % determinant != 0) {
        return NOWHERE;
    }
    return point_plus(from, point_times(a, numerator / determinant));
}

static bool lines_cross_on_board(const struct graph *graph, struct point from, struct point to) {
    const struct rule *rules = graph->moves->at;
    const int lines = graph->moves->count / 2;
    for (int i = 0; i < lines; i++) {
        for (int j = 0; j < lines; j++) {
            const struct point turn = lines_crossing(from, rules[i].vector, to, rules[j].vector);
            if (!point_is_nowhere(turn) && board_has_point(graph_board(graph), turn)) {
                return true;
            }
        }
    }
    return false;
}

int64_t formula_try(const struct graph *graph, struct point from, struct point to) {
    if (formula_covers(graph)) {
        return formula_distance(graph, from, to);
    }
    if (point_equal(from, to)) {
        return 0;
    }
    if (formula_is_for_slider(graph)) {
        const struct point offset = point_minus(to, from);
        if (rules_covering(graph->moves, offset) != NULL) {
            return 1;
        }
        if (lines_cross_on_board(graph, from, to)) {
            return 2;
        }
        return rules_span(graph->moves, graph->moves, offset) ? FORMULA_UNKNOWN : KEIMA_UNREACHABLE;
    }
    if (!graph_may_land(graph, to)) {
        return KEIMA_UNREACHABLE;
    }
    return FORMULA_UNKNOWN;
}
