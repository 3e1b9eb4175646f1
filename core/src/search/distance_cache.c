#include "search/distance_cache.h"

enum {
    MAX_TABLE_SIZE = 1024 /* 2 MiB of rows; enough for every hexagon */
};

bool table_pays(struct table *table, const struct grid *grid) {
    if (grid->size > MAX_TABLE_SIZE) {
        return false;
    }
    table->questions += table->questions < grid->size;
    return table->questions == grid->size;
}

static bool allocate(struct table *table, size_t size, struct pool *pool) {
    if (table->filled == NULL) {
        table->filled = pool_take_zeroed(pool, size, sizeof *table->filled);
    }
    if (table->filled != NULL && table->rows == NULL) {
        table->rows = pool_take(pool, size * size, sizeof *table->rows);
    }
    return table->rows != NULL;
}

bool table_distance(struct table *table, struct flood *flood, struct pool *pool, uint32_t from,
                    uint32_t to, int64_t *distance) {
    const uint32_t size = flood->grid->size;
    if (!allocate(table, size, pool)) {
        return false;
    }
    int16_t *row = &table->rows[from * size];
    if (!table->filled[from]) {
        flood_start(flood, from);
        if (!flood_finish(flood) || !work_spend(flood->work, size)) {
            return false;
        }
        for (uint32_t i = 0; i < size; i++) {
            row[i] = (int16_t)flood_distance(flood, i);
        }
        table->filled[from] = true;
    }
    *distance = row[to];
    return true;
}
