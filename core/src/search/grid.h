/* A graph's cells laid out flat for searching. Index order is cell order. A cell is open if the
 * mover may leave it: the free cells, and the start even if it is avoided. */
#ifndef KEIMA_GRID_H
#define KEIMA_GRID_H

#include "search/graph.h"

#include <string.h>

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
};

/* Fails with KEIMA_SEARCH_LIMIT before it allocates. */
bool grid_build(struct grid *grid, const struct graph *graph, struct pool *pool);

static inline uint32_t grid_index(const struct grid *grid, struct point point) {
    return (uint32_t)point.x * grid->height + (uint32_t)point.y;
}

static inline struct point grid_point(const struct grid *grid, uint32_t index) {
    return (struct point){index / grid->height, index % grid->height};
}

/* For any point, on the board or not. */
static inline bool grid_is_clear(const struct grid *grid, struct point point) {
    return (uint64_t)point.x < grid->width && (uint64_t)point.y < grid->height &&
           grid->clear[grid_index(grid, point)];
}

/* A bit for each open cell among so many from an index on, but eight at most. */
static inline uint64_t grid_open_bits(const struct grid *grid, uint32_t index, uint32_t count) {
    uint64_t bytes = 0;
    if (count >= sizeof bytes) {
        memcpy(&bytes, &grid->open[index], sizeof bytes);
    } else {
        memcpy(&bytes, &grid->open[index], count);
    }
    /* The product gathers the low bit of every byte in its top byte. */
    const bool is_big_endian = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;
    return bytes * (is_big_endian ? UINT64_C(0x8040201008040201) : UINT64_C(0x0102040810204080)) >>
           56;
}

/* Whether a vector is short enough to join any two cells. Only such a one makes a hop. */
static inline bool grid_fits(const struct grid *grid, struct point vector) {
    return magnitude(vector.x) < grid->width && magnitude(vector.y) < grid->height;
}

static inline struct hop grid_hop(const struct grid *grid, struct point vector) {
    return (struct hop){(uint32_t)vector.x, (uint32_t)vector.y, grid_index(grid, vector)};
}

/* A place on the grid that can be moved without dividing. */
struct grid_place {
    uint32_t x, y, index;
};

static inline struct grid_place grid_place(const struct grid *grid, uint32_t index) {
    return (struct grid_place){index / grid->height, index % grid->height, index};
}

/* Moves the place; false if that leaves the box. */
static inline bool grid_advance(const struct grid *grid, struct grid_place *place, struct hop hop) {
    place->x += hop.x;
    place->y += hop.y;
    place->index += hop.index;
    return place->x < grid->width && place->y < grid->height;
}

/* The moves of a mover that only jumps and is not lame, as far as they fit; in cell order. */
struct hops {
    int count;
    struct hop at[MAX_VECTORS];
};

/* Of a mover that rides, it lists the first step of each ride. */
void grid_list_hops(const struct grid *grid, struct hops *hops);

/* Lists the open cells one hop away, and returns their number. This is graph_successors() for inner
 * loops that go by index, without captures and with the start open. */
int grid_neighbours(const struct grid *grid, const struct hops *hops, uint32_t index,
                    uint32_t neighbours[MAX_VECTORS]);

#endif
