/* One count of walks: what is asked, where the walks can go, what has been found, and the methods
 * that find it. */
#ifndef KEIMA_WALK_TASK_H
#define KEIMA_WALK_TASK_H

#include "search/graph.h"
#include "search/point_set.h"

/* ---- The two shapes that bound where a walk can go ---- */

/* Both corners belong to it. It is empty if they are the wrong way round. */
struct walk_bounds {
    struct point low, high;
};

#define EMPTY_BOX ((struct walk_bounds){.low = {1, 1}})

static inline bool box_has(struct walk_bounds box, struct point point) {
    return is_within(point.x, box.low.x, box.high.x) && is_within(point.y, box.low.y, box.high.y);
}

static inline int64_t box_width(struct walk_bounds box) {
    return greater(0, box.high.x - box.low.x + 1);
}

static inline int64_t box_height(struct walk_bounds box) {
    return greater(0, box.high.y - box.low.y + 1);
}

static inline wide box_area(struct walk_bounds box) {
    return (wide)box_width(box) * box_height(box);
}

/* Whether the vector joins any two of its points. */
static inline bool box_fits(struct walk_bounds box, struct point vector) {
    return magnitude(vector.x) < box_width(box) && magnitude(vector.y) < box_height(box);
}

static inline struct walk_bounds box_common(struct walk_bounds a, struct walk_bounds b) {
    return (struct walk_bounds){{greater(a.low.x, b.low.x), greater(a.low.y, b.low.y)},
                                {lesser(a.high.x, b.high.x), lesser(a.high.y, b.high.y)}};
}

/* The smallest box that holds both. */
static inline struct walk_bounds box_around(struct walk_bounds a, struct walk_bounds b) {
    return (struct walk_bounds){{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y)},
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

/* ---- The task ---- */

/* How much of each count matters. All methods serve each of these, through task_trim(). */
enum precision {
    PRECISION_FULL,    /* the exact count, or its remainder */
    PRECISION_LEADING, /* its first few hundred digits, which is enough for a probability */
    /* Whether it is zero, which a remainder does not tell. Counts are cut down to 1. They take one
     * limb, as remainders of LIMB_BASE, which no sum of them reaches. */
    PRECISION_TRUTH
};

struct walk_task {
    const struct graph *graph;
    struct pool *pool;
    struct point from, to; /* NOWHERE for every free cell, and for any cell */
    int64_t length;        /* or KEIMA_ANY_LENGTH */
    uint64_t modulus;
    enum precision precision;

    struct walk_bounds move;   /* holds every move from (0,0), and that point too */
    struct cone cone;          /* holds every move; only for walks of any length */
    struct walk_bounds window; /* holds every walk */

    /* The results. */
    struct count_form form;
    uint64_t *total;         /* null while there is no walk */
    uint64_t dropped_limbs;  /* from its low end, for PRECISION_LEADING */
    struct point_list *ends; /* null if they are not wanted */
};

/* Sets the move, the cone and the window. Walks of any length fail with KEIMA_UNSUITED_PIECE if the
 * piece can come back. */
bool task_bound(struct walk_task *task);

/* Whether a walk that is on the point after so many moves may yet end on `to`. */
bool task_may_finish(const struct walk_task *task, struct point point, int64_t moves);

/* Drops what does not matter of all the counts after a move. If they are full even so, the caller
 * widens them. It fails once any exact one has too many digits. */
bool task_trim(struct walk_task *task, struct count_form form, uint64_t *counts, size_t number);

/* Takes note of the walks that end on a point, unless they should have ended elsewhere. An exact
 * count must not use its last limb, and has no fewer limbs than the one before. */
bool task_end(struct walk_task *task, struct point point, struct count_form form,
              const uint64_t *count);

/* ---- The methods. Each hands what it finds to task_end() ---- */

enum {
    MOST_CELLS_FOR_POWERS = 128 + 1 /* the free ones, and a start that is avoided */
};

/* Move by move over a table of the window, which must be small enough to search and hold any given
 * ends. */
bool walks_by_table(struct walk_task *task);

/* Walks of any length between two different cells, in one pass over such a window. */
bool walks_in_one_pass(struct walk_task *task);

/* Move by move over just the cells that are reached from the start, on a board of any size. */
bool walks_by_levels(struct walk_task *task);

/* By powers of the adjacency matrix. It needs a modulus, a length of at least 1, and the cells that
 * a move may begin on, in cell order: the free ones and the start. */
bool walks_by_powers(struct walk_task *task, const struct point_list *cells);

#endif
