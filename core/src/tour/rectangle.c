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
static const char *closed_obstacle(struct point size) {
    if (is_odd(size)) {
        return "A knight changes colour with every move, so a closed tour needs an even number of "
               "cells.";
    }
    if (size.x == 4 || size.y == 4) {
        return "With a side of four, a closed tour would alternate between the outer and the inner "
               "lines as well as between colours, and so miss half of the cells.";
    }
    return NULL;
}

static const char *open_obstacle(struct point size, struct point start) {
    if (is_odd(size) && (start.x + start.y) % 2 == 1) {
        return "A knight changes colour with every move, so with an odd number of cells a tour "
               "must start on the colour of the corners, which has one cell more.";
    }
    if (is_inner_of_four(start.x, size.x) || is_inner_of_four(start.y, size.y)) {
        return "With a side of four, a tour from one of the two inner lines would alternate "
               "between inner and outer lines as well as between colours, and so miss half of "
               "the cells.";
    }
    return NULL;
}

static const char *find_obstacle(struct point size, struct point start, bool closed) {
    if (lesser(size.x, size.y) < 3) {
        return "With a side shorter than three, some cells cannot be reached from the start.";
    }
    return closed ? closed_obstacle(size) : open_obstacle(size, start);
}

/* Schwenk's theorem: of the boards without an obstacle, only 3x6 and 3x8 have none. */
static bool has_closed_tour(struct point size) {
    return closed_obstacle(size) == NULL &&
           (lesser(size.x, size.y) > 3 || greater(size.x, size.y) > 8);
}

bool tour_rectangle(struct point size, struct point start, bool closed, struct pool *pool,
                    struct tour_verdict *verdict) {
    *verdict = (struct tour_verdict){.reason = find_obstacle(size, start, closed)};
    return verdict->reason != NULL ||
           tour_by_tiling(size, start, closed || has_closed_tour(size), pool, verdict);
}
