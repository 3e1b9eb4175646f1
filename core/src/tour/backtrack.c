#include "tour/backtrack.h"

#include <limits.h>
#include <string.h>

#define EXHAUSTED "a search of every possibility found none."

enum {
    STEPS_PER_HOP = 3, /* for each of the piece's moves, whenever the walk grows or shrinks */
    TIE_NOISE = 3      /* how far chance may shift a cell's distance when it breaks a tie */
};

struct walk {
    struct tour_task *task;
    uint32_t *path;
    uint8_t *tried;    /* by place in the path: a bit for each neighbour that has come next */
    size_t tried_size; /* the bytes of that for one place */
    uint32_t length;
    bool *unvisited;
    uint16_t *ways;     /* of an unvisited cell: neighbours that are unvisited or the head */
    uint32_t ends_left; /* unvisited cells that may end the tour */
    uint32_t strain;    /* the sum of strain_of() over the unvisited cells */
};

/* 1 for a cell that can only come last, and 2 for one that cannot even do that. */
static uint32_t strain_of(const struct walk *walk, uint32_t cell) {
    if (walk->ways[cell] >= 2) {
        return 0;
    }
    return walk->ways[cell] == 1 && walk->task->may_end[cell] ? 1 : 2;
}

static bool is_hopeless(const struct walk *walk) {
    return walk->strain > 1 || walk->ends_left == 0;
}

static void change_ways_around_head(struct walk *walk, int change) {
    uint32_t neighbours[MAX_VECTORS];
    const int count = tour_neighbours(walk->task, walk->path[walk->length - 1], neighbours);
    for (int i = 0; i < count; i++) {
        const uint32_t cell = neighbours[i];
        if (walk->unvisited[cell]) {
            walk->strain -= strain_of(walk, cell);
            walk->ways[cell] = (uint16_t)(walk->ways[cell] + change);
            walk->strain += strain_of(walk, cell);
        }
    }
}

static uint8_t *tried_from_head(const struct walk *walk) {
    return &walk->tried[(walk->length - 1) * walk->tried_size];
}

static void extend_path(struct walk *walk, uint32_t cell) {
    walk->path[walk->length++] = cell;
    memset(tried_from_head(walk), 0, walk->tried_size);
}

static void advance(struct walk *walk, uint32_t cell) {
    walk->unvisited[cell] = false;
    walk->strain -= strain_of(walk, cell);
    walk->ends_left -= walk->task->may_end[cell];
    change_ways_around_head(walk, -1);
    extend_path(walk, cell);
}

static void retreat(struct walk *walk) {
    const uint32_t cell = walk->path[--walk->length];
    change_ways_around_head(walk, +1);
    walk->ends_left += walk->task->may_end[cell];
    walk->strain += strain_of(walk, cell);
    walk->unvisited[cell] = true;
}

/* The lowest goes first: the cell with the fewest ways on, where ending counts as one, and then
 * the farthest from the start, which leaves a way back. */
static int64_t rank_of(const struct walk *walk, uint32_t cell) {
    struct tour_task *task = walk->task;
    const int64_t ways = walk->ways[cell] + task->may_end[cell];
    return ways * INT32_MAX - task->distances[cell] - random_below(&task->seed, TIE_NOISE);
}

/* Makes the best move that has not been tried from here; false if there is none. */
static bool try_next_move(struct walk *walk) {
    uint8_t *tried = tried_from_head(walk);
    uint32_t neighbours[MAX_VECTORS];
    const int count = tour_neighbours(walk->task, walk->path[walk->length - 1], neighbours);
    int best = -1;
    int64_t best_rank = INT64_MAX;
    for (int i = 0; i < count; i++) {
        if (walk->unvisited[neighbours[i]] && (tried[i / CHAR_BIT] & 1U << i % CHAR_BIT) == 0) {
            const int64_t rank = rank_of(walk, neighbours[i]);
            if (rank < best_rank) {
                best = i;
                best_rank = rank;
            }
        }
    }
    if (best < 0) {
        return false;
    }
    tried[best / CHAR_BIT] |= (uint8_t)(1U << best % CHAR_BIT);
    advance(walk, neighbours[best]);
    return true;
}

static void return_to_start(struct walk *walk) {
    const struct tour_task *task = walk->task;
    const struct grid *grid = task->grid;
    memcpy(walk->unvisited, grid->open, grid->size * sizeof *walk->unvisited);
    memcpy(walk->ways, task->degrees, grid->size * sizeof *walk->ways);
    walk->unvisited[task->start] = false;
    walk->length = 0;
    extend_path(walk, task->start);
    walk->ends_left = walk->strain = 0;
    for (uint32_t cell = 0; cell < grid->size; cell++) {
        if (walk->unvisited[cell]) {
            walk->ends_left += task->may_end[cell];
            walk->strain += strain_of(walk, cell);
        }
    }
}

/* Searches afresh, and leaves the task without a verdict if that takes too many turns. */
static bool attempt(struct walk *walk, uint64_t turns) {
    struct tour_task *task = walk->task;
    if (!tour_spend(task, task->grid->size)) {
        return false;
    }
    return_to_start(walk);
    for (; turns > 0; turns--) {
        if (!tour_spend(task, STEPS_PER_HOP * (uint64_t)task->hops->count)) {
            return false;
        }
        if (walk->length == task->grid->open_count) {
            task->verdict.order = walk->path;
            return true;
        }
        if (!is_hopeless(walk) && try_next_move(walk)) {
            continue;
        }
        if (walk->length == 1) {
            task->verdict =
                task->closed ? TOUR_NONE_CLOSED(EXHAUSTED) : TOUR_NONE_FROM_START(EXHAUSTED);
            return true;
        }
        retreat(walk);
    }
    return true;
}

static bool walk_build(struct walk *walk, struct tour_task *task) {
    const struct grid *grid = task->grid;
    *walk = (struct walk){.task = task, .tried_size = (size_t)task->hops->count / CHAR_BIT + 1};
    walk->path = pool_take(task->pool, grid->open_count, sizeof *walk->path);
    if (walk->path != NULL) {
        walk->tried = pool_take(task->pool, grid->open_count, walk->tried_size);
    }
    if (walk->tried != NULL) {
        walk->unvisited = pool_take(task->pool, grid->size, sizeof *walk->unvisited);
    }
    if (walk->unvisited != NULL) {
        walk->ways = pool_take(task->pool, grid->size, sizeof *walk->ways);
    }
    return walk->ways != NULL;
}

/* An early mistake can take for ever to undo, so most attempts are short. Their lengths go
 * 1, 4, 1, 16, 1, 4, 1, 64 and so on, so that in the end one is long enough to try everything. */
bool tour_backtrack(struct tour_task *task) {
    struct walk walk;
    bool going = walk_build(&walk, task);
    for (uint64_t number = 1; going && !tour_is_decided(task); number++) {
        const uint64_t lowest_bit = number & -number;
        going = attempt(&walk, 2 * lowest_bit * lowest_bit * task->grid->open_count);
    }
    return going;
}
