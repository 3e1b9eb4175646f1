/* Counters for Prometheus. Each I/O thread writes its own, so counting never contends. */
#ifndef METRICS_H
#define METRICS_H

#include "routes.h"

#include <stdalign.h>

enum {
    COUNTED_STATUSES = 11,
    LATENCY_BOUNDS = 10,
    CACHE_LINE = 64
};

struct counters {
    /* The row after the last route is for unknown paths. */
    alignas(CACHE_LINE) _Atomic uint64_t requests[MAX_ROUTES + 1][COUNTED_STATUSES];
    _Atomic uint64_t latencies[LATENCY_BOUNDS + 1];
    _Atomic uint64_t nanoseconds;
    _Atomic uint64_t connections;
};

struct metrics {
    struct counters *threads;
    size_t thread_count;
    atomic_size_t queued_jobs, running_jobs;
};

bool metrics_init(struct metrics *metrics, size_t thread_count);
void metrics_free(struct metrics *metrics);

/* Only the counters' own thread may call these. The route may be null. */
void counters_add_request(struct counters *counters, const struct route *route, unsigned status,
                          uint64_t nanoseconds);
void counters_add_connections(struct counters *counters, int change);

void metrics_write(struct buffer *out, const struct metrics *metrics, const struct budget *budget);

#endif
