/* A map of distances for short jumps, 64 cells at a time.
 *
 * The board is cut into tiles of 8x8 cells, each a word with bit 8x + y for a cell. A jump moves
 * the cells of a tile into at most four of the nine tiles around it, each part by one shift. Only
 * tiles that hold cells of the latest distance are visited. */
#include "search/flood.h"

enum {
    SIDE = 8,
    NEIGHBOURS = 9,
    PARTS_PER_JUMP = 4,
    STEPS_PER_TILE = 6,
    SHIFTS_PER_STEP = 3
};

struct shift {
    uint64_t cells; /* those that land in the neighbour */
    unsigned bits;  /* to rotate them by */
};

struct neighbour {
    ptrdiff_t offset;
    const struct shift *first, *end;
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
        apply = point_length(moves->at[i].vector) <= SIDE;
    }
    return apply;
}

/* The cells of a tile that are still in it after moving by the vector. */
static uint64_t staying_cells(struct point vector) {
    uint64_t file = 0;
    uint64_t cells = 0;
    for (int64_t y = greater(0, -vector.y); y < lesser(SIDE, SIDE - vector.y); y++) {
        file |= UINT64_C(1) << y;
    }
    for (int64_t x = greater(0, -vector.x); x < lesser(SIDE, SIDE - vector.x); x++) {
        cells |= file << SIDE * x;
    }
    return cells;
}

static bool plan_shifts(struct tiled_flood *flood, struct pool *pool) {
    const struct rules *moves = flood->grid->graph->moves;
    struct shift *shifts = pool_take(pool, (size_t)moves->count * PARTS_PER_JUMP, sizeof *shifts);
    if (shifts == NULL) {
        return false;
    }
    struct shift *end = shifts;
    for (int i = 0; i < NEIGHBOURS; i++) {
        const struct point tile = {i / 3 - 1, i % 3 - 1};
        const struct shift *first = end;
        for (const struct rule *rule = moves->at; rule < moves->at + moves->count; rule++) {
            const struct point within = point_minus(rule->vector, point_times(tile, SIDE));
            if (point_length(within) < SIDE) {
                *end++ = (struct shift){staying_cells(within),
                                        (unsigned)(within.x * SIDE + within.y) % 64};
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
    return (x / SIDE + 1) * flood->rows + y / SIDE + 1;
}

static bool cut_tiles(struct tiled_flood *flood, struct pool *pool) {
    const struct grid *grid = flood->grid;
    const size_t count = ((size_t)(grid->width - 1) / SIDE + 3) * flood->rows;
    flood->tiles = pool_take_zeroed(pool, count, sizeof *flood->tiles);
    if (flood->tiles == NULL) {
        return false;
    }
    for (uint32_t x = 0; x < grid->width; x++) {
        for (uint32_t y = 0; y < grid->height; y += SIDE) {
            flood->tiles[tile_of(flood, x, y)].unseen |=
                grid_open_bits(grid, x * grid->height + y, grid->height - y) << x % SIDE * SIDE;
        }
    }
    flood->live[0] = pool_take(pool, 2 * count, sizeof *flood->live[0]);
    if (flood->live[0] == NULL) {
        return false;
    }
    flood->live[1] = flood->live[0] + count;
    return true;
}

/* True if the tile had no front of this parity, and now has. */
static bool add_to_front(struct tile *tile, int parity, uint64_t cells) {
    const uint64_t old = tile->fronts[parity];
    cells &= tile->unseen;
    tile->fronts[parity] = old | cells;
    tile->unseen ^= cells;
    return (old == 0) & (cells != 0);
}

static uint64_t rotated(uint64_t word, unsigned bits) {
    return word << bits | word >> (-bits % 64);
}

/* The first loop has no branch on the cells, which walls make unpredictable. */
static void jump_from(struct tiled_flood *flood, uint32_t number, uint64_t cells, int parity) {
    const struct neighbour *neighbours = flood->neighbours;
    unsigned woken = 0;
    for (int i = 0; i < flood->neighbour_count; i++) {
        uint64_t landed = 0;
        for (const struct shift *shift = neighbours[i].first; shift < neighbours[i].end; shift++) {
            landed |= rotated(cells & shift->cells, shift->bits);
        }
        woken |=
            (unsigned)add_to_front(&flood->tiles[number + neighbours[i].offset], parity, landed)
            << i;
    }
    for (; woken != 0; woken &= woken - 1) {
        flood->live[parity][flood->live_count[parity]++] =
            (uint32_t)(number + neighbours[__builtin_ctz(woken)].offset);
    }
}

static void write_distance(const struct tiled_flood *flood, uint32_t number, uint64_t cells,
                           int32_t distance, int32_t *distances) {
    const size_t height = flood->grid->height;
    int32_t *corner =
        &distances[((number / flood->rows - 1) * height + number % flood->rows - 1) * SIDE];
    for (; cells != 0; cells &= cells - 1) {
        const unsigned bit = (unsigned)__builtin_ctzll(cells);
        corner[bit / SIDE * height + bit % SIDE] = distance;
    }
}

bool tiles_map(const struct grid *grid, struct point from, int32_t *distances, struct pool *pool) {
    struct tiled_flood flood = {.grid = grid, .rows = (grid->height - 1) / SIDE + 3};
    if (!plan_shifts(&flood, pool) || !cut_tiles(&flood, pool)) {
        return false;
    }
    for (uint32_t i = 0, size = grid->size; i < size; i++) {
        distances[i] = KEIMA_UNREACHABLE;
    }
    const uint32_t first = tile_of(&flood, (uint32_t)from.x, (uint32_t)from.y);
    add_to_front(&flood.tiles[first], 0, UINT64_C(1) << (from.x % SIDE * SIDE + from.y % SIDE));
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
            write_distance(&flood, number, cells, distance, distances);
            jump_from(&flood, number, cells, !parity);
        }
        flood.live_count[parity] = 0;
    }
    return true;
}
