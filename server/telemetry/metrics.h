/* Counters for Prometheus. Each I/O thread writes its own, so counting never contends. */
#ifndef METRICS_H
#define METRICS_H

#include "base/buffer.h"

#include <stdalign.h>

enum {
    /* As in nginx's log: the connection ended before a whole response was sent. */
    STATUS_UNSENT = 499,
    COUNTED_STATUSES = 16,
    LATENCY_BOUNDS = 10,
    CACHE_LINE = 64
};

struct counters {
    alignas(CACHE_LINE) _Atomic uint64_t latencies[LATENCY_BOUNDS + 1];
    _Atomic uint64_t (*requests)[COUNTED_STATUSES]; /* by route, and then for unknown paths */
    _Atomic uint64_t nanoseconds;
    _Atomic uint64_t connections;
    _Atomic uint64_t dropped_lines; /* of the access log */
};

struct metrics {
    struct counters *threads;
    size_t thread_count;
    char *const *paths; /* by route */
    size_t route_count;
    atomic_size_t queued_jobs, running_jobs;
};

/* False when there is no memory. Free them either way. */
bool metrics_init(struct metrics *metrics, size_t thread_count, char *const *paths,
                  size_t route_count);
void metrics_free(struct metrics *metrics);

/* Only the counters' own thread may call these. An unknown path has the route_count. */
void counters_add_request(struct counters *counters, size_t route, unsigned status,
                          uint64_t nanoseconds);

/* With one writer, a load and a store do the job without a locked instruction. */
static inline void counter_add(_Atomic uint64_t *counter, int64_t change) {
    const uint64_t value = atomic_load_explicit(counter, memory_order_relaxed);
    atomic_store_explicit(counter, value + (uint64_t)change, memory_order_relaxed);
}

/* Adds up all threads, while they go on counting. */
void metrics_write(struct buffer *out, const struct metrics *metrics,
                   const struct memory_budget *budget);

#endif
