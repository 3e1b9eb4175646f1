/* One search for a path through every open cell of a grid: what is asked, what a first look at the
 * grid shows, and the effort left. The methods of searching share it. */
#ifndef KEIMA_TOUR_TASK_H
#define KEIMA_TOUR_TASK_H

#include "search/flood.h"
#include "support/random.h"

/* Once the question is decided, exactly one of the two is set. */
struct tour_verdict {
    const uint32_t *order; /* the indexes of the cells, as they are visited */
    const char *reason;    /* why there is no tour */
};

struct tour_task {
    const struct grid *grid;
    struct pool *pool;
    uint32_t start;
    bool closed;
    uint64_t effort; /* steps left before giving up */
    uint64_t seed;
    struct tour_verdict verdict;

    /* From tour_survey(). The arrays go by index. */
    struct flood flood; /* from the start */
    uint8_t *degrees;
    bool *may_end;
    bool alternates; /* every move changes tour_color() */
};

/* Completes the task, and gives its verdict if there is a cheap proof that it has no solution. */
bool tour_survey(struct tour_task *task);

static inline bool tour_is_decided(const struct tour_task *task) {
    return task->verdict.order != NULL || task->verdict.reason != NULL;
}

/* 0 for the start and every cell an even number of moves from it; otherwise 1. */
static inline uint32_t tour_color(const struct tour_task *task, uint32_t cell) {
    return (uint32_t)flood_distance(&task->flood, cell) % 2;
}

/* Fails with KEIMA_UNDECIDED when the task's own effort runs out. */
static inline bool tour_spend(struct tour_task *task, uint64_t steps) {
    if (steps > task->effort) {
        return work_fail(task->pool->work, KEIMA_UNDECIDED);
    }
    task->effort -= steps;
    return work_spend(task->pool->work, steps);
}

#endif
