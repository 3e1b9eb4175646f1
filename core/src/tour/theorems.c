/* What is known about a knight's tours of empty rectangles, without a search. */
#include "tour/methods.h"

enum {
    /* On a board of more cells, a tour exists unless a rule here refutes it. */
    LARGEST_EXCEPTION = 3 * 8
};

static bool is_odd(struct point size) {
    return size.x % 2 == 1 && size.y % 2 == 1;
}

static bool is_inner_of_four(int64_t line, int64_t lines) {
    return lines == 4 && (line == 1 || line == 2);
}

/* Of four lines, the outer two lead only to the inner two, which hold as many cells. So a closed
 * tour alternates between them, as does one that starts on an inner line. It alternates in colour
 * too, and so misses the outer cells of one colour. */
static struct tour_verdict refute_closed(struct point size) {
    if (is_odd(size)) {
        return TOUR_NONE_CLOSED(
            "a knight changes colour with every move, so one needs an even number of cells.");
    }
    if (size.x == 4 || size.y == 4) {
        return TOUR_NONE_CLOSED(
            "with a side of four, one would alternate between the outer and the inner lines as "
            "well as between colours, and so miss half of the cells.");
    }
    return (struct tour_verdict){0};
}

static struct tour_verdict refute_open(struct point size, struct point start) {
    if (is_odd(size) && (start.x + start.y) % 2 == 1) {
        return TOUR_NONE_FROM_START(
            "a knight changes colour with every move, so with an odd number of cells a tour must "
            "start on the colour of the corners, which has one cell more.");
    }
    if (is_inner_of_four(start.x, size.x) || is_inner_of_four(start.y, size.y)) {
        return TOUR_NONE_FROM_START(
            "with a side of four, a tour from one of the two inner lines would alternate between "
            "inner and outer lines as well as between colours, and so miss half of the cells.");
    }
    return (struct tour_verdict){0};
}

/* Of the boards with sides of three or more, only these have no open tour. */
static bool is_too_small(struct point size) {
    const int64_t longer = greater(size.x, size.y);
    if (lesser(size.x, size.y) == 3) {
        return longer == 3 || longer == 5 || longer == 6;
    }
    return longer == 4;
}

static struct tour_verdict refute(struct point size, struct point start, bool closed) {
    if (lesser(size.x, size.y) < 3) {
        return TOUR_NONE(
            "with a side shorter than three, some cells cannot be reached from the others.");
    }
    if (is_too_small(size)) {
        return TOUR_NONE("3x3, 3x5, 3x6 and 4x4 are too small for a knight.");
    }
    return closed ? refute_closed(size) : refute_open(size, start);
}

/* Schwenk's theorem: of the boards that refute_closed() leaves, only 3x6 and 3x8 have none. */
bool tour_is_closable_by_theorem(struct point size) {
    return refute_closed(size).reason == NULL &&
           (lesser(size.x, size.y) > 3 || greater(size.x, size.y) > 8);
}

/* A tour can be walked backward, so what rules out a start rules out an end. */
struct tour_verdict tour_refute_by_theorem(const struct graph *graph,
                                           struct tour_question question) {
    if (!tour_is_on_rectangle(graph)) {
        return (struct tour_verdict){0};
    }
    const struct point size = {graph_board(graph)->width, graph_board(graph)->height};
    const struct tour_verdict verdict = refute(size, question.start, question.closed);
    if (verdict.reason != NULL || point_is_nowhere(question.end)) {
        return verdict;
    }
    return refute(size, question.end, question.closed);
}

bool tour_exists_by_theorem(const struct graph *graph, struct tour_question question) {
    return tour_is_on_rectangle(graph) && point_is_nowhere(question.end) &&
           board_cell_count(graph_board(graph)) > LARGEST_EXCEPTION;
}
