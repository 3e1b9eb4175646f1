/* The two shapes that bound where a walk can go. */
#ifndef KEIMA_WALK_BOUNDS_H
#define KEIMA_WALK_BOUNDS_H

#include "model/point.h"

#include <stddef.h>

/* Both corners belong to it. It is empty if they are the wrong way round. */
struct box {
    struct point low, high;
};

#define EMPTY_BOX ((struct box){.low = {1, 1}})

static inline bool box_has(struct box box, struct point point) {
    return is_within(point.x, box.low.x, box.high.x) && is_within(point.y, box.low.y, box.high.y);
}

static inline int64_t box_width(struct box box) {
    return greater(0, box.high.x - box.low.x + 1);
}

static inline int64_t box_height(struct box box) {
    return greater(0, box.high.y - box.low.y + 1);
}

static inline wide box_area(struct box box) {
    return (wide)box_width(box) * box_height(box);
}

/* Whether the vector joins any two of its points. */
static inline bool box_fits(struct box box, struct point vector) {
    return magnitude(vector.x) < box_width(box) && magnitude(vector.y) < box_height(box);
}

static inline struct box box_common(struct box a, struct box b) {
    return (struct box){{greater(a.low.x, b.low.x), greater(a.low.y, b.low.y)},
                        {lesser(a.high.x, b.high.x), lesser(a.high.y, b.high.y)}};
}

/* The smallest box that holds both. */
static inline struct box box_around(struct box a, struct box b) {
    return (struct box){{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y)},
                        {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y)}};
}

/* The directions from the first anticlockwise to the last, which are less than half a turn apart.
 * No sum of such vectors is zero. Zeroed, it has no direction. */
struct cone {
    struct point first, last;
};

static inline bool cone_has(struct cone cone, struct point vector) {
    if (point_cross(cone.first, vector) < 0 || point_cross(vector, cone.last) < 0) {
        return false;
    }
    return point_dot(cone.first, vector) > 0 || point_dot(cone.last, vector) > 0 ||
           point_is_zero(vector);
}

/* Widens the cone to hold the vector; false if that would take half a turn or more. */
static inline bool cone_add(struct cone *cone, struct point vector) {
    if (point_is_zero(cone->first)) {
        *cone = (struct cone){vector, vector};
    } else if (point_cross(vector, cone->first) > 0 && point_cross(vector, cone->last) > 0) {
        cone->first = vector;
    } else if (point_cross(cone->first, vector) > 0 && point_cross(cone->last, vector) > 0) {
        cone->last = vector;
    }
    return cone_has(*cone, vector);
}

#endif
