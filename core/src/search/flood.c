#include "search/flood.h"

enum {
    STEPS_PER_RAY_CELL = 3 /* rays cross the whole board, and miss the cache */
};

bool flood_build(struct flood *flood, const struct grid *grid, struct pool *pool) {
    /* A leap writes one place past the queue's tail. */
    uint32_t *memory = pool_take(pool, (size_t)grid->size + grid->open_count + 1, sizeof *memory);
    if (memory == NULL) {
        return false;
    }
    *flood = (struct flood){
        .grid = grid, .work = pool->work, .marks = memory, .queue = memory + grid->size};
    for (uint32_t i = 0; i < grid->size; i++) {
        flood->marks[i] = grid->open[i] ? FLOOD_UNSEEN : FLOOD_WALL;
    }
    return true;
}

bool flood_starts_at(const struct flood *flood, uint32_t origin) {
    return flood->tail > 0 && flood->queue[0] == origin;
}

void flood_start(struct flood *flood, uint32_t origin) {
    if (flood_starts_at(flood, origin)) {
        return;
    }
    for (uint32_t i = 0; i < flood->tail; i++) {
        flood->marks[flood->queue[i]] = FLOOD_UNSEEN;
    }
    flood->marks[origin] = 1;
    flood->queue[0] = origin;
    flood->head = 0;
    flood->tail = 1;
}

/* Without a branch on the mark, which obstacles make unpredictable. Returns the steps taken. */
static uint64_t try_leaps(struct flood *flood, const struct grid *grid, uint32_t index) {
    const struct cursor origin = grid_cursor(grid, index);
    uint32_t *restrict marks = flood->marks;
    uint32_t *restrict queue = flood->queue;
    const uint32_t mark = marks[index] + 1;
    uint32_t tail = flood->tail;
    for (int i = 0; i < grid->hop_count; i++) {
        struct cursor next = origin;
        if (grid_advance(grid, &next, grid->hops[i])) {
            const uint32_t old = marks[next.index];
            marks[next.index] = old < mark ? old : mark;
            queue[tail] = next.index;
            tail += old == FLOOD_UNSEEN;
        }
    }
    flood->tail = tail;
    return (uint64_t)grid->hop_count;
}

/* A ray ends at a cell no farther away than its origin, because that cell's own ray covers the
 * rest of the line. This is what keeps a slider's search linear. Returns the steps taken. */
static uint64_t try_rays(struct flood *flood, const struct grid *grid, uint32_t index) {
    const struct cursor origin = grid_cursor(grid, index);
    uint32_t *restrict marks = flood->marks;
    const uint32_t mark = marks[index];
    uint32_t tail = flood->tail;
    uint64_t steps = (uint64_t)grid->hop_count;
    for (int i = 0; i < grid->hop_count; i++) {
        struct cursor next = origin;
        while (grid_advance(grid, &next, grid->hops[i]) && marks[next.index] > mark) {
            if (marks[next.index] == FLOOD_UNSEEN) {
                marks[next.index] = mark + 1;
                flood->queue[tail++] = next.index;
            }
            steps += STEPS_PER_RAY_CELL;
        }
    }
    flood->tail = tail;
    return steps;
}

static bool spread_while_unseen(struct flood *flood, const uint32_t *mark) {
    const struct grid grid = *flood->grid; /* a copy, which the writes to marks cannot alias */
    while (*mark == FLOOD_UNSEEN && flood->head < flood->tail) {
        const uint32_t index = flood->queue[flood->head++];
        const uint32_t queued = flood->tail;
        const uint64_t steps = !flood_passes(flood, index) ? 0
                               : grid.slides               ? try_rays(flood, &grid, index)
                                                           : try_leaps(flood, &grid, index);
        if (!work_spend(flood->work, 1 + steps + flood->tail - queued)) {
            return false;
        }
    }
    return true;
}

bool flood_reach(struct flood *flood, uint32_t target) {
    return spread_while_unseen(flood, &flood->marks[target]);
}

bool flood_finish(struct flood *flood) {
    const uint32_t never_seen = FLOOD_UNSEEN;
    return spread_while_unseen(flood, &never_seen);
}
