#include "tour/rectangle.h"

#include "tour/tiling.h"

static bool is_odd(struct point size) {
    return size.x % 2 == 1 && size.y % 2 == 1;
}

static bool is_inner_of_four(int64_t line, int64_t lines) {
    return lines == 4 && (line == 1 || line == 2);
}

/* Of four lines, the outer two lead only to the inner two, which hold as many cells. So a closed
 * tour alternates between them, as does one that starts on an inner line. It alternates in colour
 * too, and so misses the outer cells of one colour. */
static struct tour_verdict judge_closed(struct point size) {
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

static struct tour_verdict judge_open(struct point size, struct point start) {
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

static struct tour_verdict judge(struct point size, struct point start, bool closed) {
    if (lesser(size.x, size.y) < 3) {
        return TOUR_NONE(
            "with a side shorter than three, some cells cannot be reached from the others.");
    }
    if (is_too_small(size)) {
        return TOUR_NONE("3x3, 3x5, 3x6 and 4x4 are too small for a knight.");
    }
    return closed ? judge_closed(size) : judge_open(size, start);
}

/* Schwenk's theorem: of the boards without an obstacle, only 3x6 and 3x8 have none. */
static bool has_closed_tour(struct point size) {
    return judge_closed(size).reason == NULL &&
           (lesser(size.x, size.y) > 3 || greater(size.x, size.y) > 8);
}

bool tour_rectangle(struct point size, struct point start, bool closed, struct pool *pool,
                    struct tour_verdict *verdict) {
    *verdict = judge(size, start, closed);
    if (verdict->reason != NULL) {
        return true;
    }
    return tour_by_tiling(size, start, closed || has_closed_tour(size), pool, verdict);
}
