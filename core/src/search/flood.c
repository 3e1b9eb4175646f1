#include "search/flood.h"

enum {
    STEPS_PER_RIDDEN_CELL = 3 /* rides cross the whole board, and miss the cache */
};

static uint32_t first_mark(const struct grid *grid, uint32_t index) {
    return grid->clear[index] * FLOOD_AVOIDED + grid->open[index];
}

bool flood_build(struct flood *flood, const struct grid *grid, struct pool *pool) {
    struct flood_rule *rules = pool_take(pool, (size_t)grid->graph->moves->count, sizeof *rules);
    if (rules == NULL) {
        return false;
    }
    /* The origin may not be open, and a jump writes one place past the queue's tail. */
    uint32_t *memory = pool_take(pool, (size_t)grid->size + grid->open_count + 2, sizeof *memory);
    if (memory == NULL) {
        return false;
    }
    *flood = (struct flood){.grid = grid,
                            .work = pool->work,
                            .rules = rules,
                            .marks = memory,
                            .queue = memory + grid->size};
    const struct grid cells = *grid; /* a copy, which the writes to marks cannot alias */
    for (uint32_t i = 0; i < cells.size; i++) {
        memory[i] = first_mark(&cells, i);
    }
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

static void turn(struct flood *flood, enum direction direction) {
    flood->direction = direction;
    flood->rule_count = 0;
    list_rules(flood, true);
    flood->jump_count = flood->rule_count;
    list_rules(flood, false);
}

bool flood_starts_at(const struct flood *flood, uint32_t origin, enum direction direction) {
    if (flood->tail == 0 || flood->queue[0] != origin) {
        return false;
    }
    return flood->direction == direction || flood->grid->graph->moves->is_reversible;
}

void flood_start(struct flood *flood, uint32_t origin, enum direction direction) {
    if (flood_starts_at(flood, origin, direction)) {
        return;
    }
    for (uint32_t i = 1; i < flood->tail; i++) {
        flood->marks[flood->queue[i]] = FLOOD_UNSEEN;
    }
    if (flood->tail > 0) {
        flood->marks[flood->queue[0]] = first_mark(flood->grid, flood->queue[0]);
    }
    if (flood->direction != direction) {
        turn(flood, direction);
    }
    flood->marks[origin] = 1;
    flood->queue[0] = origin;
    flood->head = 0;
    flood->tail = 1;
}

static void mark_if_unseen(struct flood *flood, uint32_t index, uint32_t mark) {
    if (flood->marks[index] == FLOOD_UNSEEN) {
        flood->marks[index] = mark;
        flood->queue[flood->tail++] = index;
    }
}

/* Without a branch on the mark, which obstacles make unpredictable. */
static void try_free_jumps(struct flood *flood, const struct grid *grid, struct cursor origin) {
    uint32_t *restrict marks = flood->marks;
    uint32_t *restrict queue = flood->queue;
    const struct flood_rule *end = flood->rules + flood->jump_count;
    const uint32_t mark = marks[origin.index] + 1;
    uint32_t tail = flood->tail;
    for (const struct flood_rule *jump = flood->rules; jump < end; jump++) {
        struct cursor next = origin;
        if (grid_advance(grid, &next, jump->hop)) {
            const uint32_t old = marks[next.index];
            const uint32_t is_new = old == FLOOD_UNSEEN;
            marks[next.index] = old & (mark | (is_new - 1));
            queue[tail] = next.index;
            tail += is_new;
        }
    }
    flood->tail = tail;
}

/* This and the next return the steps taken. */
static uint64_t try_lame_jump(struct flood *flood, const struct grid *grid, struct cursor origin,
                              const struct flood_rule *jump) {
    struct cursor next = origin;
    if (!grid_advance(grid, &next, jump->hop) || flood->marks[next.index] != FLOOD_UNSEEN) {
        return 1;
    }
    const struct cursor from = flood->direction == FORWARD ? origin : next;
    if (graph_allows(grid->graph, (struct point){from.x, from.y}, jump->rule)) {
        mark_if_unseen(flood, next.index, flood->marks[origin.index] + 1);
    }
    return 2 + grid->graph->look_steps;
}

/* A ride ends at a cell that is no farther away than its origin, because that cell's own ride
 * covers the rest. This is what keeps a rider's search linear. A dead end has no ride of its own.
 */
static uint64_t try_ride(struct flood *flood, const struct grid *grid, struct cursor next,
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

static uint64_t try_moves(struct flood *flood, const struct grid *grid, uint32_t index) {
    const struct cursor origin = grid_cursor(grid, index);
    uint64_t steps = (uint64_t)flood->jump_count;
    try_free_jumps(flood, grid, origin);
    for (int i = flood->jump_count; i < flood->rule_count; i++) {
        if (flood->rules[i].rule->lame) {
            steps += try_lame_jump(flood, grid, origin, &flood->rules[i]);
        } else {
            steps += try_ride(flood, grid, origin, &flood->rules[i]);
        }
    }
    return steps;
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
static bool spread(struct flood *flood, const uint32_t *watched, uint32_t last_mark) {
    const struct grid grid = *flood->grid; /* a copy, which the writes to marks cannot alias */
    if (flood->head == 0 && !grid.open[flood->queue[0]] && !mark_captors(flood)) {
        return false;
    }
    while (*watched == FLOOD_UNSEEN && flood->head < flood->tail &&
           flood->marks[flood->queue[flood->head]] <= last_mark) {
        const uint32_t index = flood->queue[flood->head++];
        const uint32_t queued = flood->tail;
        const uint64_t steps = flood_passes(flood, index) ? try_moves(flood, &grid, index) : 0;
        if (!work_spend(flood->work, 1 + steps + flood->tail - queued)) {
            return false;
        }
    }
    return true;
}

bool flood_reach(struct flood *flood, uint32_t target) {
    return spread(flood, &flood->marks[target], FLOOD_UNSEEN);
}

bool flood_cover(struct flood *flood, int64_t distance) {
    const uint32_t never_seen = FLOOD_UNSEEN;
    return spread(flood, &never_seen, (uint32_t)lesser(distance, FLOOD_UNSEEN));
}

bool flood_finish(struct flood *flood) {
    return flood_cover(flood, UNLIMITED);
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
