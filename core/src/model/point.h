/* A place on the lattice that underlies every board, or the vector between two. */
#ifndef KEIMA_POINT_H
#define KEIMA_POINT_H

#include <stdbool.h>
#include <stdint.h>

struct point {
    int64_t x, y;
};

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

/* Cell order. Adding one vector to both sides never changes it. */
static inline bool point_before(struct point a, struct point b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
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

#endif
