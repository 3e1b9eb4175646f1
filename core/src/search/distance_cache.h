/* All distances of a small grid, filled a row at a time, so that a long run of questions about one
 * position searches from each cell once at most. */
#ifndef KEIMA_DISTANCE_CACHE_H
#define KEIMA_DISTANCE_CACHE_H

#include "search/flood.h"

struct distance_cache {
    uint32_t questions; /* asked so far, up to the number that pays for the cache */
    int16_t *rows;
    bool *filled;
};

/* Counts a question, and says whether the cache should answer it. */
bool distance_cache_pays(struct distance_cache *cache, const struct grid *grid);

/* Between two open cells. */
bool distance_cache_look_up(struct distance_cache *cache, struct flood *flood, struct pool *pool,
                            uint32_t from, uint32_t to, int64_t *distance);

#endif
