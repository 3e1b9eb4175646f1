/* Making and reading a map of contents, in its two forms: an array, or a sorted list. */
#include "model/cell_map.h"

#include <assert.h>
#include <string.h>

enum {
    ALWAYS_DENSE_CELLS = 1024, /* enough for every hex board */
    CACHED_HALVINGS = 12       /* a search's later halvings miss the cache */
};

static bool start_dense(struct cell_map *map, const struct board *board, struct pool *pool) {
    *map = (struct cell_map){.height = (size_t)board->height,
                             .size = (size_t)(board->width * board->height)};
    map->dense = pool_take(pool, map->size, 1);
    return map->dense != NULL;
}

bool cell_map_start(struct cell_map *map, const struct board *board, uint64_t additions,
                    struct pool *pool) {
    const uint64_t cells = board_cell_count(board);
    *map = (struct cell_map){0};
    if (additions == 0) {
        return true;
    }
    if (cells > ALWAYS_DENSE_CELLS && cells / sizeof *map->entries > additions) {
        map->entries = pool_take(pool, additions, sizeof *map->entries);
        return map->entries != NULL;
    }
    if (!start_dense(map, board, pool)) {
        return false;
    }
    memset(map->dense, 0, map->size);
    return true;
}

/* A dense map of a rectangle's terrain, which takes any number of additions. */
static bool start_with_terrain(struct cell_map *map, const struct board *board,
                               const uint8_t *terrain, struct pool *pool) {
    if (board->shape != KEIMA_RECTANGLE || board_cell_count(board) == UINT64_MAX) {
        return work_fail(pool->work, KEIMA_BAD_ARGUMENT);
    }
    if (!start_dense(map, board, pool) || !work_spend(pool->work, map->size / 4)) {
        return false;
    }
    uint8_t present = 0;
    uint8_t highest = 0;
    /* A file's count fits in 32 bits, which lets the compiler do many cells at once. */
    for (const uint8_t *file = terrain; file < terrain + map->size; file += map->height) {
        uint32_t count = 0;
        for (size_t y = 0; y < map->height; y++) {
            count += file[y] != KEIMA_FREE;
            present |= file[y];
            highest = file[y] > highest ? file[y] : highest;
        }
        map->count += count;
    }
    if (highest > KEIMA_AVOIDED) {
        return work_fail(pool->work, KEIMA_BAD_ARGUMENT);
    }
    map->present = present;
    memcpy(map->dense, terrain, map->size);
    return true;
}

bool cell_map_start_with(struct cell_map *map, const struct board *board, const uint8_t *terrain,
                         uint64_t additions, bool must_be_list, struct pool *pool) {
    if (!must_be_list) {
        return terrain == NULL ? cell_map_start(map, board, additions, pool)
                               : start_with_terrain(map, board, terrain, pool);
    }
    struct cell_map ground = {0};
    if (terrain != NULL && !start_with_terrain(&ground, board, terrain, pool)) {
        return false;
    }
    *map = (struct cell_map){.entries =
                                 pool_take(pool, ground.count + additions, sizeof *map->entries)};
    if (map->entries == NULL || !work_spend(pool->work, cell_map_pass_steps(&ground))) {
        return false;
    }
    struct cell_entry entry;
    for (size_t cursor = 0; cell_map_next(&ground, CELL_WALL | CELL_AVOIDED, &cursor, &entry);) {
        cell_map_add(map, entry.point, entry.contents);
    }
    cell_map_release(&ground, pool);
    return true;
}

static bool are_crowded(unsigned a, unsigned b) {
    return (a & CELL_SOLID) != 0 && (b & CELL_SOLID) != 0 && ((a | b) & CELL_OCCUPIED) != 0;
}

bool cell_map_add(struct cell_map *map, struct point point, unsigned contents) {
    map->present |= contents;
    if (map->dense == NULL) {
        map->entries[map->count++] = (struct cell_entry){point, contents};
        return true;
    }
    uint8_t *cell = &map->dense[(size_t)point.x * map->height + (size_t)point.y];
    if (are_crowded(*cell, contents)) {
        return false;
    }
    map->count += *cell == 0;
    *cell |= (uint8_t)contents;
    return true;
}

bool cell_map_finish(struct cell_map *map, const struct board *board, struct work *work) {
    if (map->dense != NULL || map->count == 0) {
        return true;
    }
    if (!work_sort(work, map->entries, map->count, sizeof *map->entries, point_compare)) {
        return false;
    }
    struct cell_entry *last = map->entries;
    for (size_t i = 1; i < map->count; i++) {
        const struct cell_entry entry = map->entries[i];
        if (!point_equal(entry.point, last->point)) {
            *++last = entry;
        } else if (are_crowded(last->contents, entry.contents)) {
            return work_fail_at(work, KEIMA_CROWDED_CELL, board_cell(board, entry.point));
        } else {
            last->contents |= entry.contents;
        }
    }
    map->count = (size_t)(last - map->entries) + 1;
    return true;
}

void cell_map_release(struct cell_map *map, struct pool *pool) {
    pool_release(pool, map->dense);
    pool_release(pool, map->entries);
    *map = (struct cell_map){0};
}

bool cell_map_equal(const struct cell_map *a, const struct cell_map *b) {
    if (a->count != b->count || a->size != b->size) {
        return false;
    }
    if (a->dense != NULL) {
        return memcmp(a->dense, b->dense, a->size) == 0;
    }
    for (size_t i = 0; i < a->count; i++) {
        if (!point_equal(a->entries[i].point, b->entries[i].point) ||
            a->entries[i].contents != b->entries[i].contents) {
            return false;
        }
    }
    return true;
}

/* The point's entry if it has one, and otherwise any. */
static struct cell_entry *nearest_entry(const struct cell_map *map, struct point point) {
    struct cell_entry *first = map->entries;
    for (size_t count = map->count; count > 1; count -= count / 2) {
        if (!point_before(point, first[count / 2].point)) {
            first += count / 2;
        }
    }
    return first;
}

unsigned cell_map_bisect(const struct cell_map *map, struct point point) {
    const struct cell_entry *entry = nearest_entry(map, point);
    return point_equal(entry->point, point) ? entry->contents : 0;
}

void cell_map_change(struct cell_map *map, struct point point, unsigned contents) {
    if (map->dense != NULL) {
        map->dense[(size_t)point.x * map->height + (size_t)point.y] = (uint8_t)contents;
    } else {
        assert(point_equal(nearest_entry(map, point)->point, point));
        nearest_entry(map, point)->contents = contents;
    }
}

uint64_t cell_map_look_steps(const struct cell_map *map) {
    if (map->dense != NULL) {
        return 0;
    }
    const uint64_t halvings = work_halvings(map->count);
    return halvings + 2 * (uint64_t)greater(0, (int64_t)halvings - CACHED_HALVINGS);
}

uint64_t cell_map_pass_steps(const struct cell_map *map) {
    return map->size / 4 + map->count * 2;
}

bool cell_map_next(const struct cell_map *map, unsigned wanted, size_t *cursor,
                   struct cell_entry *entry) {
    if ((map->present & wanted) == 0) {
        return false;
    }
    for (size_t i = *cursor; i < map->size; i++) { /* a list has no size */
        if ((map->dense[i] & wanted) != 0) {
            const struct point point = {(int64_t)(i / map->height), (int64_t)(i % map->height)};
            *entry = (struct cell_entry){point, map->dense[i]};
            *cursor = i + 1;
            return true;
        }
    }
    while (map->dense == NULL && *cursor < map->count) {
        *entry = map->entries[(*cursor)++];
        if ((entry->contents & wanted) != 0) {
            return true;
        }
    }
    return false;
}
