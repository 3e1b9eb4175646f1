#include "support/faults.h"

#include "support/positions.h"

#include <stdlib.h>

struct heap {
    long calls, failing_call;
    size_t live_bytes;
};

static void *reallocate(void *user, void *block, size_t old_size, size_t new_size) {
    struct heap *heap = user;
    if (new_size != 0 && heap->calls++ == heap->failing_call) {
        return NULL;
    }
    heap->live_bytes += new_size - old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

static keima_status run(struct heap *heap, keima_solver **solver, const keima_position *position,
                        keima_status (*ask)(keima_solver *)) {
    keima_options options = {.reallocate = reallocate, .user = heap};
    keima_status status = *solver == NULL ? keima_solver_new(&options, solver) : KEIMA_OK;
    if (status == KEIMA_OK) {
        status = keima_place(*solver, position);
    }
    return status == KEIMA_OK ? ask(*solver) : status;
}

void fail_each_allocation(keima_position position, keima_status (*ask)(keima_solver *)) {
    for (long failing_call = 0;; failing_call++) {
        struct heap heap = {.failing_call = failing_call};
        keima_solver *solver = NULL;
        keima_status status = run(&heap, &solver, &position, ask);
        bool failed = heap.calls > failing_call;
        REQUIRE(status == (failed ? KEIMA_NO_MEMORY : KEIMA_OK), "allocation %ld gave: %s",
                failing_call, keima_status_text(status));
        heap.failing_call = -1;
        REQUIRE_OK(run(&heap, &solver, &position, ask));
        keima_solver_free(solver);
        REQUIRE(heap.live_bytes == 0, "allocation %ld leaked", failing_call);
        if (!failed) {
            return;
        }
    }
}
