/* Breadth-first search of a grid.
 *
 * A ride stops at a cell that is no farther from the origin than the ride's own start, because that
 * cell's ride covers the rest. So each rule passes each cell a bounded number of times, and the
 * search is linear. Jumps test one bit for each cell, which keeps long leaps in the processor's
 * cache. A capture is only ever a last move, so it is the first step of a search back from the
 * target, or is worked out after a forward search. */
#include "search/flood.h"

#include <string.h>

enum {
    WORD_BITS = 64,
    BATCH = 16,
    STEPS_PER_RIDDEN_CELL = 3 /* rides cross the whole board, and miss the cache */
};

static uint32_t first_mark(const struct grid *grid, size_t index) {
    return grid->clear[index] * FLOOD_AVOIDED + grid->open[index];
}

static size_t word_count(const struct grid *grid) {
    return grid->size / WORD_BITS + 1;
}

static void clear_marks(struct flood *flood) {
    const struct grid grid = *flood->grid; /* a copy, which the writes cannot alias */
    uint32_t *marks = flood->marks;
    for (size_t i = 0; i < grid.size; i++) {
        marks[i] = first_mark(&grid, i);
    }
    memset(flood->unseen, 0, word_count(&grid) * sizeof *flood->unseen);
    for (uint32_t i = 0; i < grid.size; i += 8) {
        flood->unseen[i / WORD_BITS] |= grid_open_bits(&grid, i, grid.size - i) << i % WORD_BITS;
    }
}

bool flood_build(struct flood *flood, const struct grid *grid, struct pool *pool) {
    struct flood_rule *rules = pool_take(pool, (size_t)grid->graph->moves->count, sizeof *rules);
    uint64_t *unseen = pool_take(pool, word_count(grid), sizeof *unseen);
    /* The queue has room for an origin that is not open. */
    uint32_t *memory = pool_take(pool, (size_t)grid->size + grid->open_count + 1, sizeof *memory);
    if (rules == NULL || unseen == NULL || memory == NULL) {
        return false;
    }
    *flood = (struct flood){.grid = grid,
                            .work = pool->work,
                            .rules = rules,
                            .marks = memory,
                            .unseen = unseen,
                            .queue = memory + grid->size};
    clear_marks(flood);
    return true;
}

static void list_rules(struct flood *flood, bool free_jumps) {
    const struct rules *moves = flood->grid->graph->moves;
    for (const struct rule *rule = moves->at; rule < moves->at + moves->count; rule++) {
        if (grid_fits(flood->grid, rule->vector) &&
            free_jumps == (rule->range == 1 && !rule->lame)) {
            const struct point vector = point_times(rule->vector, flood->direction);
            flood->rules[flood->rule_count++] =
                (struct flood_rule){grid_hop(flood->grid, vector), rule};
        }
    }
}

bool flood_starts_at(const struct flood *flood, uint32_t origin, enum direction direction) {
    if (flood->tail == 0 || flood->queue[0] != origin) {
        return false;
    }
    const feature_set features = flood->grid->graph->moves->features;
    return flood->direction == direction || features_within(features, FEATURE_RIDES | FEATURE_LAME);
}

static uint64_t bit_of(uint32_t index) {
    return UINT64_C(1) << index % WORD_BITS;
}

static void enqueue(struct flood *flood, uint32_t index, uint32_t mark) {
    flood->marks[index] = mark;
    flood->unseen[index / WORD_BITS] &= ~bit_of(index);
    flood->queue[flood->tail++] = index;
}

void flood_start(struct flood *flood, uint32_t origin, enum direction direction) {
    if (flood_starts_at(flood, origin, direction)) {
        return;
    }
    /* To unmark, one pass in order is quicker than visiting a good part of the cells out of order.
     */
    if (flood->tail > flood->grid->size / 8) {
        clear_marks(flood);
        flood->tail = 0;
    }
    for (uint32_t i = 0; i < flood->tail; i++) {
        const uint32_t index = flood->queue[i];
        flood->marks[index] = first_mark(flood->grid, index);
        flood->unseen[index / WORD_BITS] |= bit_of(index) * flood->grid->open[index];
    }
    if (flood->direction != direction) {
        flood->direction = direction;
        flood->rule_count = 0;
        list_rules(flood, true);
        flood->jump_count = flood->rule_count;
        list_rules(flood, false);
    }
    flood->head = flood->tail = flood->level_end = 0;
    enqueue(flood, origin, 1);
}

static void mark_if_unseen(struct flood *flood, uint32_t index, uint32_t mark) {
    if (flood->marks[index] == FLOOD_UNSEEN) {
        enqueue(flood, index, mark);
    }
}

/* Long jumps often leave the board, so such a one tries the origin instead of costing a branch. */
static void try_free_jumps(struct flood *flood, const struct grid *grid, struct grid_place origin,
                           uint32_t mark) {
    const struct flood_rule *end = flood->rules + flood->jump_count;
    const uint64_t *unseen = flood->unseen;
    for (const struct flood_rule *jump = flood->rules; jump < end; jump++) {
        const uint32_t inside =
            (origin.x + jump->hop.x < grid->width) & (origin.y + jump->hop.y < grid->height);
        const uint32_t next = origin.index + (jump->hop.index & -inside);
        if ((unseen[next / WORD_BITS] & bit_of(next)) != 0) {
            enqueue(flood, next, mark + 1);
        }
    }
}

/* This and the next return the steps taken. */
static uint64_t try_lame_jump(struct flood *flood, const struct grid *grid,
                              struct grid_place origin, const struct flood_rule *jump) {
    struct grid_place next = origin;
    if (!grid_advance(grid, &next, jump->hop) || flood->marks[next.index] != FLOOD_UNSEEN) {
        return 1;
    }
    const struct grid_place from = flood->direction == FORWARD ? origin : next;
    if (graph_allows(grid->graph, (struct point){from.x, from.y}, jump->rule)) {
        mark_if_unseen(flood, next.index, flood->marks[origin.index] + 1);
    }
    return 2 + grid->graph->look_steps;
}

/* A ride ends at a cell that is no farther away than its origin, because that cell's own ride
 * covers the rest. This is what keeps a rider's search linear. A dead end has no ride of its own.
 */
static uint64_t try_ride(struct flood *flood, const struct grid *grid, struct grid_place next,
                         const struct flood_rule *ride) {
    const uint32_t mark = flood->marks[next.index];
    const struct hop hop = ride->hop;
    int64_t length = 0;
    for (; length < ride->rule->range && grid_advance(grid, &next, hop); length++) {
        const uint32_t met = flood->marks[next.index];
        if (met <= mark && (met == FLOOD_SOLID || flood_passes(flood, next.index))) {
            break;
        }
        mark_if_unseen(flood, next.index, mark + 1);
    }
    return 1 + (uint64_t)length * STEPS_PER_RIDDEN_CELL;
}

/* Tries the moves of the next few cells of the queue, which have this mark. Returns the steps. */
static uint64_t try_batch(struct flood *flood, const struct grid *grid, uint32_t mark) {
    const uint32_t queued = flood->tail;
    const uint32_t end = (uint32_t)lesser(flood->level_end, flood->head + BATCH);
    uint64_t steps = (end - flood->head) * (1 + (uint64_t)flood->jump_count);
    for (uint32_t i = flood->head; i < end; i++) {
        if (!flood_passes(flood, flood->queue[i])) {
            continue;
        }
        const struct grid_place origin = grid_place(grid, flood->queue[i]);
        try_free_jumps(flood, grid, origin, mark);
        for (int k = flood->jump_count; k < flood->rule_count; k++) {
            steps += flood->rules[k].rule->lame
                         ? try_lame_jump(flood, grid, origin, &flood->rules[k])
                         : try_ride(flood, grid, origin, &flood->rules[k]);
        }
    }
    flood->head = end;
    return steps + flood->tail - queued;
}

/* The first step back from prey is a capture. */
static bool mark_captors(struct flood *flood) {
    const struct graph *graph = flood->grid->graph;
    const struct point prey = grid_point(flood->grid, flood->queue[0]);
    for (int i = 0; i < graph->captures->count; i++) {
        struct ray ray;
        if (!graph_ray(graph, prey, &graph->captures->at[i], BACKWARD, &ray)) {
            return false;
        }
        for (int64_t n = 1; n <= ray.length; n++) {
            mark_if_unseen(flood, grid_index(flood->grid, ray_at(&ray, n)), 2);
        }
    }
    flood->head = 1;
    return true;
}

/* Tries the moves of cells whose marks are at most the last, while the watched one is unseen. */
static bool expand(struct flood *flood, const uint32_t *watched, uint32_t last_mark) {
    const struct grid grid = *flood->grid; /* a copy, which the writes to marks cannot alias */
    if (flood->head == 0 && !grid.open[flood->queue[0]] && !mark_captors(flood)) {
        return false;
    }
    /* A rider marks every cell long before it has tried the moves of them all. */
    const uint32_t all = grid.open_count + !grid.open[flood->queue[0]];
    while (*watched == FLOOD_UNSEEN && flood->head < flood->tail && flood->tail < all) {
        const uint32_t mark = flood->marks[flood->queue[flood->head]];
        if (flood->head >= flood->level_end) {
            flood->level_end = flood->tail;
        }
        if (mark > last_mark) {
            break;
        }
        if (!work_spend(flood->work, try_batch(flood, &grid, mark))) {
            return false;
        }
    }
    return true;
}

bool flood_reach(struct flood *flood, uint32_t target) {
    return expand(flood, &flood->marks[target], FLOOD_UNSEEN);
}

bool flood_cover(struct flood *flood, int64_t distance) {
    const uint32_t never_seen = FLOOD_UNSEEN;
    return expand(flood, &never_seen, (uint32_t)lesser(distance, FLOOD_UNSEEN));
}

bool flood_capture_distance(const struct flood *flood, struct point prey, int32_t *distance) {
    const struct graph *graph = flood->grid->graph;
    *distance = KEIMA_UNREACHABLE;
    for (int i = 0; i < graph->captures->count; i++) {
        struct ray ray;
        if (!graph_ray(graph, prey, &graph->captures->at[i], BACKWARD, &ray)) {
            return false;
        }
        for (int64_t n = 1; n <= ray.length; n++) {
            const int32_t before = flood_distance(flood, grid_index(flood->grid, ray_at(&ray, n)));
            if (before >= 0 && (*distance < 0 || before < *distance)) {
                *distance = before + 1;
            }
        }
        if (!work_spend(flood->work, (uint64_t)ray.length * STEPS_PER_RIDDEN_CELL)) {
            return false;
        }
    }
    return true;
}

/* ---- The cache ---- */

bool distance_cache_pays(struct distance_cache *cache, const struct board *board) {
    const int64_t size = board->width * board->height;
    cache->questions += cache->questions < size;
    return size <= MAX_CACHED_CELLS && cache->questions == size;
}

bool distance_cache_look_up(struct distance_cache *cache, struct flood *flood, struct pool *pool,
                            struct point from, struct point to, int64_t *distance) {
    const size_t size = flood->grid->size;
    const uint32_t start = grid_index(flood->grid, from);
    if (cache->rows == NULL) {
        cache->filled = pool_take_zeroed(pool, size, sizeof *cache->filled);
        cache->rows = cache->filled == NULL ? NULL : pool_take(pool, size * size, sizeof(int16_t));
        if (cache->rows == NULL) {
            return false;
        }
    }
    int16_t *row = &cache->rows[start * size];
    if (!cache->filled[start]) {
        flood_start(flood, start, FORWARD);
        if (!flood_cover(flood, UNLIMITED) || !work_spend(flood->work, size)) {
            return false;
        }
        for (uint32_t i = 0; i < size; i++) {
            row[i] = (int16_t)flood_distance(flood, i);
        }
        cache->filled[start] = true;
    }
    *distance = row[grid_index(flood->grid, to)];
    return true;
}

/* ---- Tiles ---- */

/* A map of distances for short jumps, 64 cells at a time.
 *
 * The board is cut into tiles of 8x8 cells, each a word with bit 8x + y for a cell. A jump moves
 * the cells of a tile into at most four of the nine tiles around it, each part by one shift. Only
 * tiles that hold cells of the latest distance are visited. */

enum {
    NEIGHBOURS = 9,
    PARTS_PER_JUMP = 4,
    STEPS_PER_TILE = 6,
    SHIFTS_PER_STEP = 3
};

struct neighbour {
    ptrdiff_t offset;
    const struct tile_shift *first, *end;
};

struct tile {
    uint64_t unseen;
    uint64_t fronts[2]; /* the cells at the latest even and the latest odd distance */
};

struct tiled_flood {
    const struct grid *grid;
    uint32_t rows;      /* tiles in a column, with an empty one at each end */
    struct tile *tiles; /* column by column, with an empty one at each side */
    uint32_t *live[2];  /* the tiles that have such a front */
    size_t live_count[2];
    struct neighbour neighbours[NEIGHBOURS];
    int neighbour_count;
    uint64_t steps_per_tile;
};

bool tiles_apply(const struct graph *graph) {
    const struct rules *moves = graph->moves;
    bool apply = graph_only_has(graph, FEATURE_ONE_WAY | FEATURES_OF_CLOSED_CELLS);
    for (int i = 0; apply && i < moves->count; i++) {
        apply = point_length(moves->at[i].vector) <= TILE_SIDE;
    }
    return apply;
}

static bool plan_shifts(struct tiled_flood *flood, struct pool *pool) {
    const struct rules *moves = flood->grid->graph->moves;
    struct tile_shift *shifts =
        pool_take(pool, (size_t)moves->count * PARTS_PER_JUMP, sizeof *shifts);
    if (shifts == NULL) {
        return false;
    }
    struct tile_shift *end = shifts;
    for (int i = 0; i < NEIGHBOURS; i++) {
        const struct point tile = {i / 3 - 1, i % 3 - 1};
        const struct tile_shift *first = end;
        for (const struct rule *rule = moves->at; rule < moves->at + moves->count; rule++) {
            const struct point within = point_minus(rule->vector, point_times(tile, TILE_SIDE));
            if (point_length(within) < TILE_SIDE) {
                *end++ = tile_shift_of(within);
            }
        }
        if (end > first) {
            flood->neighbours[flood->neighbour_count++] =
                (struct neighbour){tile.x * flood->rows + tile.y, first, end};
        }
    }
    flood->steps_per_tile = STEPS_PER_TILE + (uint64_t)(end - shifts) / SHIFTS_PER_STEP;
    return work_spend(pool->work, (uint64_t)moves->count * NEIGHBOURS * 2);
}

static uint32_t tile_of(const struct tiled_flood *flood, uint32_t x, uint32_t y) {
    return (x / TILE_SIDE + 1) * flood->rows + y / TILE_SIDE + 1;
}

static bool cut_tiles(struct tiled_flood *flood, struct pool *pool) {
    const struct grid *grid = flood->grid;
    const size_t count = ((size_t)(grid->width - 1) / TILE_SIDE + 3) * flood->rows;
    flood->tiles = pool_take_zeroed(pool, count, sizeof *flood->tiles);
    flood->live[0] = pool_take(pool, 2 * count, sizeof *flood->live[0]);
    if (flood->tiles == NULL || flood->live[0] == NULL) {
        return false;
    }
    flood->live[1] = flood->live[0] + count;
    for (uint32_t x = 0; x < grid->width; x++) {
        for (uint32_t y = 0; y < grid->height; y += TILE_SIDE) {
            flood->tiles[tile_of(flood, x, y)].unseen |=
                grid_open_bits(grid, x * grid->height + y, grid->height - y)
                << x % TILE_SIDE * TILE_SIDE;
        }
    }
    return true;
}

/* Adds where some cells of one tile can jump to the fronts of this parity, and lists each tile that
 * had no such front. Tiles behind the front are full, and are skipped; any other branch on the
 * cells would be unpredictable among walls. */
static void jump_from(struct tiled_flood *flood, uint32_t number, uint64_t cells, int parity) {
    const struct neighbour *neighbours = flood->neighbours;
    unsigned woken = 0;
    for (int i = 0; i < flood->neighbour_count; i++) {
        struct tile *tile = &flood->tiles[number + neighbours[i].offset];
        if (tile->unseen == 0) {
            continue;
        }
        uint64_t landed = 0;
        for (const struct tile_shift *shift = neighbours[i].first; shift < neighbours[i].end;
             shift++) {
            landed |= tile_shifted(cells, *shift);
        }
        landed &= tile->unseen;
        woken |= (unsigned)((tile->fronts[parity] == 0) & (landed != 0)) << i;
        tile->fronts[parity] |= landed;
        tile->unseen ^= landed;
    }
    for (; woken != 0; woken &= woken - 1) {
        flood->live[parity][flood->live_count[parity]++] =
            (uint32_t)(number + neighbours[__builtin_ctz(woken)].offset);
    }
}

bool tiles_map(const struct grid *grid, struct point from, int32_t *distances, struct pool *pool) {
    struct tiled_flood flood = {.grid = grid, .rows = (grid->height - 1) / TILE_SIDE + 3};
    if (!plan_shifts(&flood, pool) || !cut_tiles(&flood, pool)) {
        return false;
    }
    for (uint32_t i = 0, size = grid->size; i < size; i++) {
        distances[i] = KEIMA_UNREACHABLE;
    }
    const uint32_t first = tile_of(&flood, (uint32_t)from.x, (uint32_t)from.y);
    flood.tiles[first].fronts[0] = UINT64_C(1)
                                   << (from.x % TILE_SIDE * TILE_SIDE + from.y % TILE_SIDE);
    flood.tiles[first].unseen &= ~flood.tiles[first].fronts[0];
    flood.live[0][flood.live_count[0]++] = first;
    for (int32_t distance = 0; flood.live_count[distance % 2] > 0; distance++) {
        const int parity = distance % 2;
        if (!work_spend(pool->work, flood.live_count[parity] * flood.steps_per_tile)) {
            return false;
        }
        for (size_t i = 0; i < flood.live_count[parity]; i++) {
            const uint32_t number = flood.live[parity][i];
            const uint64_t cells = flood.tiles[number].fronts[parity];
            flood.tiles[number].fronts[parity] = 0;
            const size_t height = grid->height;
            int32_t *corner =
                &distances[((number / flood.rows - 1) * height + number % flood.rows - 1) *
                           TILE_SIDE];
            for (uint64_t rest = cells; rest != 0; rest &= rest - 1) {
                const unsigned bit = (unsigned)__builtin_ctzll(rest);
                corner[bit / TILE_SIDE * height + bit % TILE_SIDE] = distance;
            }
            jump_from(&flood, number, cells, !parity);
        }
        flood.live_count[parity] = 0;
    }
    return true;
}
