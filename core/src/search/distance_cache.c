#include "search/distance_cache.h"

enum {
    MAX_CACHED_CELLS = 1024 /* 2 MiB of rows; enough for every hexagon */
};

bool distance_cache_pays(struct distance_cache *cache, const struct grid *grid) {
    if (grid->size > MAX_CACHED_CELLS) {
        return false;
    }
    cache->questions += cache->questions < grid->size;
    return cache->questions == grid->size;
}

static bool allocate(struct distance_cache *cache, size_t size, struct pool *pool) {
    if (cache->filled == NULL) {
        cache->filled = pool_take_zeroed(pool, size, sizeof *cache->filled);
    }
    if (cache->filled != NULL && cache->rows == NULL) {
        cache->rows = pool_take(pool, size * size, sizeof *cache->rows);
    }
    return cache->rows != NULL;
}

bool distance_cache_look_up(struct distance_cache *cache, struct flood *flood, struct pool *pool,
                            uint32_t from, uint32_t to, int64_t *distance) {
    const uint32_t size = flood->grid->size;
    if (!allocate(cache, size, pool)) {
        return false;
    }
    int16_t *row = &cache->rows[from * size];
    if (!cache->filled[from]) {
        flood_start(flood, from, FORWARD);
        if (!flood_finish(flood) || !work_spend(flood->work, size)) {
            return false;
        }
        for (uint32_t i = 0; i < size; i++) {
            row[i] = (int16_t)flood_distance(flood, i);
        }
        cache->filled[from] = true;
    }
    *distance = row[to];
    return true;
}
