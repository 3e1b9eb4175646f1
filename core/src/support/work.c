/* Steps are handed out in slices, so that spending is one comparison and the caller is polled for
 * an interruption only between slices. */
#include "support/work.h"

#include <stdlib.h>

enum {
    STEPS_PER_COMPARISON = 3,
    STEPS_BETWEEN_POLLS = 1 << 20
};

struct work work_start(keima_options options) {
    return (struct work){
        .reserve = options.max_steps == 0 ? UINT64_MAX : options.max_steps,
        .options = options,
    };
}

bool work_spend_past_slice(struct work *work, uint64_t steps) {
    uint64_t left = work_left(work);
    if (steps > left) {
        return work_fail(work, KEIMA_STEP_LIMIT);
    }
    if (work->options.interrupted != NULL && work->options.interrupted(work->options.user)) {
        return work_fail(work, KEIMA_INTERRUPTED);
    }
    left -= steps;
    work->slice = left < STEPS_BETWEEN_POLLS ? left : STEPS_BETWEEN_POLLS;
    work->reserve = left - work->slice;
    return true;
}

bool work_sort(struct work *work, void *elements, size_t count, size_t size,
               int (*compare)(const void *, const void *)) {
    const char *bytes = elements;
    size_t sorted = 1;
    while (sorted < count && compare(bytes + (sorted - 1) * size, bytes + sorted * size) <= 0) {
        sorted++;
    }
    if (sorted >= count) {
        return work_spend(work, count);
    }
    if (!work_spend(work, count * work_halvings(count) * STEPS_PER_COMPARISON)) {
        return false;
    }
    qsort(elements, count, size, compare);
    return true;
}
