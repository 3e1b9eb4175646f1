/* Depth-first search for a tour, in Warnsdorff's order: next comes the cell with the fewest ways
 * on. It prunes only when the cells that are left cannot supply exactly one last cell.
 *
 * It restarts with ever longer attempts, and one that tries everything is a proof. So given the
 * effort it decides any task, and it is quick on boards of up to a few hundred cells. */
#include "tour/task.h"

#include <limits.h>
#include <string.h>

enum {
    STEPS_PER_HOP = 3, /* for each of the piece's moves, whenever the path grows or shrinks */
    TIE_NOISE = 3      /* how far chance may shift a cell's distance when it breaks a tie */
};

struct partial_tour {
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

/* 0 for a cell that can still be entered and left, 1 for one that can only come last, and 2 for one
 * that cannot even do that. A tour has one last cell, so a sum above 1 is hopeless. */
static uint32_t strain_of(const struct partial_tour *partial, uint32_t cell) {
    if (partial->ways[cell] >= 2) {
        return 0;
    }
    return partial->ways[cell] == 1 && partial->task->may_end[cell] ? 1 : 2;
}

/* The head is the path's last cell. Its neighbours lose a way when the path goes on from it, and
 * regain one when the path comes back. */
static void change_ways_around_head(struct partial_tour *partial, int change) {
    uint32_t neighbours[MAX_VECTORS];
    const int count =
        tour_neighbours(partial->task, partial->path[partial->length - 1], neighbours);
    for (int i = 0; i < count; i++) {
        const uint32_t cell = neighbours[i];
        if (partial->unvisited[cell]) {
            partial->strain -= strain_of(partial, cell);
            partial->ways[cell] = (uint16_t)(partial->ways[cell] + change);
            partial->strain += strain_of(partial, cell);
        }
    }
}

static uint8_t *tried_from_head(const struct partial_tour *partial) {
    return &partial->tried[(partial->length - 1) * partial->tried_size];
}

static void extend_path(struct partial_tour *partial, uint32_t cell) {
    partial->path[partial->length++] = cell;
    memset(tried_from_head(partial), 0, partial->tried_size);
}

/* Moves the head to an unvisited neighbour. */
static void advance(struct partial_tour *partial, uint32_t cell) {
    partial->unvisited[cell] = false;
    partial->strain -= strain_of(partial, cell);
    partial->ends_left -= partial->task->may_end[cell];
    change_ways_around_head(partial, -1);
    extend_path(partial, cell);
}

/* Undoes advance(). */
static void retreat(struct partial_tour *partial) {
    const uint32_t cell = partial->path[--partial->length];
    change_ways_around_head(partial, +1);
    partial->ends_left += partial->task->may_end[cell];
    partial->strain += strain_of(partial, cell);
    partial->unvisited[cell] = true;
}

/* The lowest goes first: the cell with the fewest ways on, where ending counts as one, and then
 * the farthest from the start, which leaves a way back. */
static int64_t rank_of(const struct partial_tour *partial, uint32_t cell) {
    struct tour_task *task = partial->task;
    const int64_t ways = partial->ways[cell] + task->may_end[cell];
    return ways * INT32_MAX - task->distances[cell] - random_below(&task->seed, TIE_NOISE);
}

/* Makes the best move that has not been tried from here; false if there is none. */
static bool try_next_move(struct partial_tour *partial) {
    uint8_t *tried = tried_from_head(partial);
    uint32_t neighbours[MAX_VECTORS];
    const int count =
        tour_neighbours(partial->task, partial->path[partial->length - 1], neighbours);
    int best = -1;
    int64_t best_rank = INT64_MAX;
    for (int i = 0; i < count; i++) {
        if (partial->unvisited[neighbours[i]] && (tried[i / CHAR_BIT] & 1U << i % CHAR_BIT) == 0) {
            const int64_t rank = rank_of(partial, neighbours[i]);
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
    advance(partial, neighbours[best]);
    return true;
}

/* Makes the start the whole path. */
static void return_to_start(struct partial_tour *partial) {
    const struct tour_task *task = partial->task;
    const struct grid *grid = task->grid;
    memcpy(partial->unvisited, grid->open, grid->size * sizeof *partial->unvisited);
    memcpy(partial->ways, task->degrees, grid->size * sizeof *partial->ways);
    partial->unvisited[task->start] = false;
    partial->length = 0;
    extend_path(partial, task->start);
    partial->ends_left = partial->strain = 0;
    for (uint32_t cell = 0; cell < grid->size; cell++) {
        if (partial->unvisited[cell]) {
            partial->ends_left += task->may_end[cell];
            partial->strain += strain_of(partial, cell);
        }
    }
}

/* Searches afresh, and leaves the task without a verdict if that takes too many turns. */
static bool attempt(struct partial_tour *partial, uint64_t turns) {
    struct tour_task *task = partial->task;
    if (!tour_spend(task, task->grid->size)) {
        return false;
    }
    return_to_start(partial);
    for (; turns > 0; turns--) {
        if (!tour_spend(task, STEPS_PER_HOP * (uint64_t)task->hops->count)) {
            return false;
        }
        if (partial->length == task->grid->open_count) {
            task->verdict.order = partial->path;
            return true;
        }
        if (partial->strain <= 1 && partial->ends_left > 0 && try_next_move(partial)) {
            continue;
        }
        if (partial->length == 1) {
            task->verdict = task->closed ? TOUR_NONE_CLOSED(TOUR_EXHAUSTED)
                                         : TOUR_NONE_FROM_START(TOUR_EXHAUSTED);
            return true;
        }
        retreat(partial);
    }
    return true;
}

bool tour_backtrack(struct tour_task *task) {
    const struct grid *grid = task->grid;
    struct partial_tour partial = {.task = task,
                                   .tried_size = (size_t)task->hops->count / CHAR_BIT + 1};
    partial.path = pool_take(task->pool, grid->open_count, sizeof *partial.path);
    partial.tried = pool_take(task->pool, grid->open_count, partial.tried_size);
    partial.unvisited = pool_take(task->pool, grid->size, sizeof *partial.unvisited);
    partial.ways = pool_take(task->pool, grid->size, sizeof *partial.ways);
    bool going = partial.path != NULL && partial.tried != NULL && partial.unvisited != NULL &&
                 partial.ways != NULL;
    for (uint64_t number = 1; going && !tour_is_decided(task); number++) {
        going = attempt(&partial, 2 * tour_attempt_length(number) * grid->open_count);
    }
    return going;
}
