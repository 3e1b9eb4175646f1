/* A place on the lattice that underlies every board, or the vector between two. */
#ifndef KEIMA_POINT_H
#define KEIMA_POINT_H

#include <stdbool.h>
#include <stdint.h>

struct point {
    int64_t x, y;
};

/* On no board, and before every point in cell order. */
#define NOWHERE ((struct point){INT64_MIN, INT64_MIN})

/* No search goes beyond this, where sums of coordinates could overflow. */
#define FARTHEST_COORDINATE (INT64_C(1) << 60)

/* Holds the product of two coordinates. */
__extension__ typedef __int128 wide;

static inline struct point point_plus(struct point a, struct point b) {
    return (struct point){a.x + b.x, a.y + b.y};
}

static inline struct point point_minus(struct point a, struct point b) {
    return (struct point){a.x - b.x, a.y - b.y};
}

static inline struct point point_times(struct point vector, int64_t factor) {
    return (struct point){vector.x * factor, vector.y * factor};
}

static inline bool point_equal(struct point a, struct point b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool point_is_zero(struct point point) {
    return point.x == 0 && point.y == 0;
}

static inline bool point_is_nowhere(struct point point) {
    return point.x == INT64_MIN;
}

/* Positive if b points to the left of a, and zero if they are parallel. */
static inline wide point_cross(struct point a, struct point b) {
    return (wide)a.x * b.y - (wide)a.y * b.x;
}

static inline wide point_dot(struct point a, struct point b) {
    return (wide)a.x * b.x + (wide)a.y * b.y;
}

/* Cell order. Adding one vector to both sides never changes it. */
static inline bool point_before(struct point a, struct point b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

/* Cell order for qsort(), of points or of structs that begin with one. */
static inline int point_compare(const void *a, const void *b) {
    const struct point *first = a;
    const struct point *second = b;
    return point_before(*second, *first) - point_before(*first, *second);
}

static inline bool is_within(int64_t value, int64_t least, int64_t most) {
    return value >= least && value <= most;
}

static inline int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t greater(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t magnitude(int64_t value) {
    return value < 0 ? -value : value;
}

/* The longer of a vector's two sides. */
static inline int64_t point_length(struct point vector) {
    return greater(magnitude(vector.x), magnitude(vector.y));
}

static inline int64_t common_divisor(int64_t a, int64_t b) {
    while (b != 0) {
        const int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return magnitude(a);
}

/* A sixth of a turn on hexagons, and a quarter on squares. */
static inline struct point point_turned(struct point vector, bool is_hex) {
    if (is_hex) {
        return (struct point){vector.x - vector.y, vector.x};
    }
    return (struct point){-vector.y, vector.x};
}

#endif
