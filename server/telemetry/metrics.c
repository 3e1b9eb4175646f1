#include "telemetry/metrics.h"

#include <inttypes.h>
#include <stdlib.h>

static const unsigned statuses[COUNTED_STATUSES] = {200, 204, 304, 400, 404, 405,
                                                    406, 413, 422, 503, 500};

static const uint64_t bounds_in_microseconds[LATENCY_BOUNDS] = {
    25, 100, 500, 2500, 10000, 50000, 250000, 1000000, 5000000, 30000000};

bool metrics_init(struct metrics *metrics, size_t thread_count, char *const *paths,
                  size_t route_count) {
    *metrics = (struct metrics){.paths = paths, .route_count = route_count};
    metrics->threads = aligned_alloc(CACHE_LINE, thread_count * sizeof *metrics->threads);
    while (metrics->threads != NULL && metrics->thread_count < thread_count) {
        struct counters *counters = &metrics->threads[metrics->thread_count];
        *counters =
            (struct counters){.requests = calloc(route_count + 1, sizeof *counters->requests)};
        if (counters->requests == NULL) {
            return false;
        }
        metrics->thread_count++;
    }
    return metrics->threads != NULL;
}

void metrics_free(struct metrics *metrics) {
    for (size_t i = 0; i < metrics->thread_count; i++) {
        free(metrics->threads[i].requests);
    }
    free(metrics->threads);
}

static uint64_t value_of(const _Atomic uint64_t *counter) {
    return atomic_load_explicit(counter, memory_order_relaxed);
}

/* With one writer, a load and a store do the job without a locked instruction. */
static void add(_Atomic uint64_t *counter, uint64_t amount) {
    atomic_store_explicit(counter, value_of(counter) + amount, memory_order_relaxed);
}

void counters_add_request(struct counters *counters, size_t route, unsigned status,
                          uint64_t nanoseconds) {
    size_t column = 0;
    while (column < COUNTED_STATUSES - 1 && statuses[column] != status) {
        column++;
    }
    size_t bucket = 0;
    while (bucket < LATENCY_BOUNDS && nanoseconds > bounds_in_microseconds[bucket] * 1000) {
        bucket++;
    }
    add(&counters->requests[route][column], 1);
    add(&counters->latencies[bucket], 1);
    add(&counters->nanoseconds, nanoseconds);
}

void counters_add_connections(struct counters *counters, int change) {
    add(&counters->connections, (uint64_t)change);
}

static void add_up(struct counters *total, const struct counters *part) {
    for (size_t bucket = 0; bucket <= LATENCY_BOUNDS; bucket++) {
        add(&total->latencies[bucket], value_of(&part->latencies[bucket]));
    }
    add(&total->nanoseconds, value_of(&part->nanoseconds));
    add(&total->connections, value_of(&part->connections));
}

static void write_heading(struct buffer *out, const char *name, const char *type,
                          const char *help) {
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_gauge(struct buffer *out, const char *name, const char *help, uint64_t value) {
    write_heading(out, name, "gauge", help);
    buffer_printf(out, "%s %" PRIu64 "\n", name, value);
}

static void write_requests(struct buffer *out, const struct metrics *metrics) {
    write_heading(out, "keima_requests_total", "counter", "Requests answered.");
    for (size_t row = 0; row <= metrics->route_count; row++) {
        for (size_t column = 0; column < COUNTED_STATUSES; column++) {
            uint64_t count = 0;
            for (size_t i = 0; i < metrics->thread_count; i++) {
                count += value_of(&metrics->threads[i].requests[row][column]);
            }
            if (count > 0) {
                buffer_printf(out, "keima_requests_total{route=\"%s\",status=\"%u\"} %" PRIu64 "\n",
                              row < metrics->route_count ? metrics->paths[row] : "other",
                              statuses[column], count);
            }
        }
    }
}

static void write_latencies(struct buffer *out, const struct counters *total) {
    const char *name = "keima_request_duration_seconds";
    uint64_t count = 0;
    write_heading(out, name, "histogram", "Time from a request's first line to its status.");
    for (size_t bucket = 0; bucket < LATENCY_BOUNDS; bucket++) {
        count += value_of(&total->latencies[bucket]);
        buffer_printf(out, "%s_bucket{le=\"%g\"} %" PRIu64 "\n", name,
                      (double)bounds_in_microseconds[bucket] / 1e6, count);
    }
    count += value_of(&total->latencies[LATENCY_BOUNDS]);
    buffer_printf(out, "%s_bucket{le=\"+Inf\"} %" PRIu64 "\n%s_sum %.6f\n%s_count %" PRIu64 "\n",
                  name, count, name, (double)value_of(&total->nanoseconds) / 1e9, name, count);
}

void metrics_write(struct buffer *out, const struct metrics *metrics,
                   const struct memory_budget *budget) {
    struct counters total = {0};
    for (size_t i = 0; i < metrics->thread_count; i++) {
        add_up(&total, &metrics->threads[i]);
    }
    write_requests(out, metrics);
    write_latencies(out, &total);
    write_gauge(out, "keima_connections", "Open connections.", value_of(&total.connections));
    write_gauge(out, "keima_jobs_queued", "Requests waiting for a worker.",
                atomic_load(&metrics->queued_jobs));
    write_gauge(out, "keima_jobs_running", "Requests that a worker is solving.",
                atomic_load(&metrics->running_jobs));
    write_gauge(out, "keima_memory_used_bytes", "Held by bodies, jobs and unsent answers.",
                atomic_load(&budget->used));
    write_gauge(out, "keima_memory_limit_bytes", "The budget for that memory.", budget->limit);
}
