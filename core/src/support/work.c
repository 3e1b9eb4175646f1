#include "support/work.h"

enum {
    STEPS_BETWEEN_POLLS = 1 << 20
};

struct work work_start(keima_options options) {
    return (struct work){
        .reserve = options.max_steps == 0 ? UINT64_MAX : options.max_steps,
        .options = options,
    };
}

bool work_spend_past_slice(struct work *work, uint64_t steps) {
    uint64_t left = work->slice + work->reserve;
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
