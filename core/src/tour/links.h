/* Paths and cycles as the two cells that each cell is joined to. They have no direction, so they
 * can be cut and joined in constant time. */
#ifndef KEIMA_TOUR_LINKS_H
#define KEIMA_TOUR_LINKS_H

#include "tour/task.h"

enum {
    STEPS_PER_LINK_FOLLOWED = 2
};

struct tour_links {
    uint32_t to[2]; /* either may be TOUR_NO_CELL */
};

/* Links for that many cells, none of them joined; null without memory. */
static inline struct tour_links *tour_links_new(struct pool *pool, uint32_t size) {
    struct tour_links *links = pool_take(pool, size, sizeof *links);
    for (uint32_t cell = 0; links != NULL && cell < size; cell++) {
        links[cell] = (struct tour_links){{TOUR_NO_CELL, TOUR_NO_CELL}};
    }
    return links;
}

/* Lists that many cells, from the end of a path or from anywhere on a cycle; null on failure. */
static inline uint32_t *tour_links_follow(const struct tour_links *links, uint32_t start,
                                          uint32_t count, struct pool *pool) {
    uint32_t *order = pool_take(pool, count, sizeof *order);
    if (order == NULL || !work_spend(pool->work, (uint64_t)count * STEPS_PER_LINK_FOLLOWED)) {
        return NULL;
    }
    uint32_t previous = TOUR_NO_CELL;
    uint32_t cell = start;
    for (uint32_t i = 0; i < count; i++) {
        order[i] = cell;
        cell = links[cell].to[links[cell].to[0] == previous];
        previous = order[i];
    }
    return order;
}

static inline int tour_link_count(const struct tour_links *links, uint32_t cell) {
    return (links[cell].to[0] != TOUR_NO_CELL) + (links[cell].to[1] != TOUR_NO_CELL);
}

static inline bool tour_linked(const struct tour_links *links, uint32_t a, uint32_t b) {
    return links[a].to[0] == b || links[a].to[1] == b;
}

/* Joins two cells, which must each have fewer than two links. */
static inline void tour_link(struct tour_links *links, uint32_t a, uint32_t b) {
    links[a].to[links[a].to[0] != TOUR_NO_CELL] = b;
    links[b].to[links[b].to[0] != TOUR_NO_CELL] = a;
}

/* The cells must be linked. */
static inline void tour_unlink(struct tour_links *links, uint32_t a, uint32_t b) {
    links[a].to[links[a].to[0] != b] = TOUR_NO_CELL;
    links[b].to[links[b].to[0] != a] = TOUR_NO_CELL;
}

#endif
