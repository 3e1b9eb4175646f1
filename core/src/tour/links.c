#include "tour/links.h"

enum {
    STEPS_PER_LINK_FOLLOWED = 2
};

struct tour_links *tour_links_new(struct pool *pool, uint32_t size) {
    struct tour_links *links = pool_take(pool, size, sizeof *links);
    for (uint32_t cell = 0; links != NULL && cell < size; cell++) {
        links[cell] = (struct tour_links){{TOUR_NO_CELL, TOUR_NO_CELL}};
    }
    return links;
}

uint32_t *tour_links_follow(const struct tour_links *links, uint32_t start, uint32_t count,
                            struct pool *pool) {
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
