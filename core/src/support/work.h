/* A solver's budget of steps, and the reason that its current question failed.
 *
 * Inside the library a function that can fail returns false or null, having recorded why here.
 * Only the public functions deal in statuses. */
#ifndef KEIMA_WORK_H
#define KEIMA_WORK_H

#include "keima.h"

struct work {
    uint64_t slice;   /* steps that may be spent before the next poll for interruption */
    uint64_t reserve; /* steps left after the slice */
    keima_status failure;
    bool has_fault_cell;
    keima_cell fault_cell;
    keima_options options;
};

struct work work_start(keima_options options);

/* Records the reason and returns false. */
static inline bool work_fail(struct work *work, keima_status reason) {
    work->failure = reason;
    work->has_fault_cell = false;
    return false;
}

/* The same, where one cell is at fault. */
static inline bool work_fail_at(struct work *work, keima_status reason, keima_cell cell) {
    work->failure = reason;
    work->has_fault_cell = true;
    work->fault_cell = cell;
    return false;
}

static inline uint64_t work_left(const struct work *work) {
    return work->slice + work->reserve;
}

bool work_spend_past_slice(struct work *work, uint64_t steps);

/* Spends the steps only if that needs no poll. It records no failure. */
static inline bool work_spend_at_once(struct work *work, uint64_t steps) {
    if (steps > work->slice) {
        return false;
    }
    work->slice -= steps;
    return true;
}

/* A step is about one look at a neighbouring cell: three nanoseconds or so. */
static inline bool work_spend(struct work *work, uint64_t steps) {
    return work_spend_at_once(work, steps) || work_spend_past_slice(work, steps);
}

/* The number of binary digits, which is what a search by halving takes. */
static inline uint64_t work_halvings(uint64_t count) {
    uint64_t halvings = 0;
    for (; count > 0; count /= 2) {
        halvings++;
    }
    return halvings;
}

/* qsort(), paid for. Elements that are already in order cost one pass. */
bool work_sort(struct work *work, void *elements, size_t count, size_t size,
               int (*compare)(const void *, const void *));

#endif
