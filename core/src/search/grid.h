/* A graph's cells laid out flat for searching. Index order is cell order. */
#ifndef KEIMA_GRID_H
#define KEIMA_GRID_H

#include "search/graph.h"

/* A vector, also as a difference of indexes. Sums wrap around, so a move off the low edge compares
 * as too large, like one off the high edge. */
struct hop {
    uint32_t x, y, index;
};

struct grid {
    uint32_t width, height, size; /* of the board's box */
    uint32_t open_count;
    bool *open, *clear; /* by index; one array when no cell is avoided */
    const struct graph *graph;
    int hop_count;
    struct hop *hops;
};

/* Fails with KEIMA_SEARCH_LIMIT before it allocates. */
bool grid_build(struct grid *grid, const struct graph *graph, struct pool *pool);

static inline bool grid_has_point(const struct grid *grid, struct point point) {
    return (uint64_t)point.x < grid->width && (uint64_t)point.y < grid->height;
}

static inline uint32_t grid_index(const struct grid *grid, struct point point) {
    return (uint32_t)point.x * grid->height + (uint32_t)point.y;
}

static inline struct point grid_point(const struct grid *grid, uint32_t index) {
    return (struct point){index / grid->height, index % grid->height};
}

/* Whether a vector is short enough to join any two cells. Only such a one makes a hop. */
static inline bool grid_fits(const struct grid *grid, struct point vector) {
    return magnitude(vector.x) < grid->width && magnitude(vector.y) < grid->height;
}

static inline struct hop grid_hop(const struct grid *grid, struct point vector) {
    return (struct hop){(uint32_t)vector.x, (uint32_t)vector.y, grid_index(grid, vector)};
}

/* A place on the grid that can be moved without dividing. */
struct cursor {
    uint32_t x, y, index;
};

static inline struct cursor grid_cursor(const struct grid *grid, uint32_t index) {
    return (struct cursor){index / grid->height, index % grid->height, index};
}

/* Moves the cursor; false if that leaves the box. */
static inline bool grid_advance(const struct grid *grid, struct cursor *cursor, struct hop hop) {
    cursor->x += hop.x;
    cursor->y += hop.y;
    cursor->index += hop.index;
    return cursor->x < grid->width && cursor->y < grid->height;
}

/* Lists the open cells one hop away, in cell order, and returns their number. */
int grid_neighbours(const struct grid *grid, uint32_t index, uint32_t neighbours[MAX_VECTORS]);

#endif
