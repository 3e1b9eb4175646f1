/* Counting requests, and writing the counts in Prometheus's text format. */
#include "telemetry/metrics.h"

#include "keima.h"

#include <inttypes.h>
#include <stdlib.h>

/* The last also stands for any other. */
static const unsigned statuses[COUNTED_STATUSES] = {
    200, 204, 304, 400, 404, 405, 406, 413, 414, 415, 422, 431, STATUS_UNSENT, 501, 503, 500};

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
    counter_add(&counters->requests[route][column], 1);
    counter_add(&counters->latencies[bucket], 1);
    counter_add(&counters->nanoseconds, (int64_t)nanoseconds);
}

static void write_heading(struct buffer *out, const char *name, const char *type,
                          const char *help) {
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

/* A metric with one value and no labels. */
static void write_single(struct buffer *out, const char *name, const char *type, const char *help,
                         uint64_t value) {
    write_heading(out, name, type, help);
    buffer_printf(out, "%s %" PRIu64 "\n", name, value);
}

/* There are too many routes to list every zero. But Prometheus sees no increase in a series that
 * begins at 1, so the sums by status, which alerts can use, are all there from the start. */
static void write_requests(struct buffer *out, const struct metrics *metrics) {
    uint64_t sums[COUNTED_STATUSES] = {0};
    write_heading(out, "keima_requests_total", "counter", "Requests by route and status.");
    for (size_t route = 0; route <= metrics->route_count; route++) {
        const char *path = route < metrics->route_count ? metrics->paths[route] : "other";
        for (size_t column = 0; column < COUNTED_STATUSES; column++) {
            uint64_t count = 0;
            for (size_t i = 0; i < metrics->thread_count; i++) {
                count += metrics->threads[i].requests[route][column];
            }
            sums[column] += count;
            if (count > 0) {
                buffer_printf(out, "keima_requests_total{route=\"%s\",status=\"%u\"} %" PRIu64 "\n",
                              path, statuses[column], count);
            }
        }
    }
    write_heading(out, "keima_responses_total", "counter", "Requests by status alone.");
    for (size_t column = 0; column < COUNTED_STATUSES; column++) {
        buffer_printf(out, "keima_responses_total{status=\"%u\"} %" PRIu64 "\n", statuses[column],
                      sums[column]);
    }
}

static void write_latencies(struct buffer *out, const struct counters *total) {
    const char *name = "keima_request_duration_seconds";
    uint64_t count = 0;
    write_heading(out, name, "histogram", "Time from a request's first line to its status.");
    for (size_t bucket = 0; bucket < LATENCY_BOUNDS; bucket++) {
        count += total->latencies[bucket];
        buffer_printf(out, "%s_bucket{le=\"%g\"} %" PRIu64 "\n", name,
                      (double)bounds_in_microseconds[bucket] / 1e6, count);
    }
    count += total->latencies[LATENCY_BOUNDS];
    buffer_printf(out, "%s_bucket{le=\"+Inf\"} %" PRIu64 "\n%s_sum %.6f\n%s_count %" PRIu64 "\n",
                  name, count, name, (double)total->nanoseconds / 1e9, name, count);
}

void metrics_write(struct buffer *out, const struct metrics *metrics,
                   const struct memory_budget *budget) {
    const size_t memory_used = atomic_load(&budget->used); /* before this text adds to it */
    struct counters total = {0};
    for (size_t i = 0; i < metrics->thread_count; i++) {
        const struct counters *part = &metrics->threads[i];
        for (size_t bucket = 0; bucket <= LATENCY_BOUNDS; bucket++) {
            total.latencies[bucket] += part->latencies[bucket];
        }
        total.nanoseconds += part->nanoseconds;
        total.connections += part->connections;
        total.dropped_lines += part->dropped_lines;
    }
    write_heading(out, "keima_build_info", "gauge", "Always 1, with the version as its label.");
    buffer_add_text(out, "keima_build_info{version=\"" KEIMA_VERSION "\"} 1\n");
    write_requests(out, metrics);
    write_latencies(out, &total);
    write_single(out, "keima_access_log_dropped_lines_total", "counter",
                 "Lines that the access log could not take.", total.dropped_lines);
    write_single(out, "keima_connections", "gauge", "Open connections.", total.connections);
    write_single(out, "keima_jobs_queued", "gauge", "Requests waiting for a worker.",
                 atomic_load(&metrics->queued_jobs));
    write_single(out, "keima_jobs_running", "gauge", "Requests that a worker is solving.",
                 atomic_load(&metrics->running_jobs));
    write_single(out, "keima_memory_used_bytes", "gauge",
                 "Held by bodies, jobs and unsent answers.", memory_used);
    write_single(out, "keima_memory_limit_bytes", "gauge", "The budget for that memory.",
                 budget->limit);
}
