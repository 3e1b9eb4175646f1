/* The one search: breadth first over a grid, for every board and piece. It goes only as far as it
 * is asked to and can then go on, so questions that share an end share the work. */
#ifndef KEIMA_FLOOD_H
#define KEIMA_FLOOD_H

#include "search/grid.h"

/* A mark is a distance plus one, or one of these. They are ordered so that one comparison tells a
 * ray whether it may go on. */
#define FLOOD_WALL UINT32_C(0)
#define FLOOD_UNSEEN UINT32_MAX

struct flood {
    const struct grid *grid;
    struct work *work;
    uint32_t *marks;       /* by index */
    uint32_t *queue;       /* every marked cell, nearest first */
    uint32_t head, tail;   /* the cells before head have had their moves tried */
    const bool *dead_ends; /* by index, or null: a leaper lands there but leaves only the origin */
};

bool flood_build(struct flood *flood, const struct grid *grid, struct pool *pool);

bool flood_starts_at(const struct flood *flood, uint32_t origin);

/* Makes an open cell the origin. Nothing is lost if it already is. */
void flood_start(struct flood *flood, uint32_t origin);

/* Searches until the target, and with it every nearer cell, is marked, or nothing is left. */
bool flood_reach(struct flood *flood, uint32_t target);

bool flood_finish(struct flood *flood);

/* Whether a way may lead on from the cell. */
static inline bool flood_passes(const struct flood *flood, uint32_t index) {
    return flood->dead_ends == NULL || !flood->dead_ends[index] || index == flood->queue[0];
}

/* KEIMA_UNREACHABLE for a wall or a cell that is not marked yet. */
static inline int32_t flood_distance(const struct flood *flood, uint32_t index) {
    uint32_t mark = flood->marks[index];
    return mark == FLOOD_UNSEEN ? KEIMA_UNREACHABLE : (int32_t)mark - 1;
}

#endif
