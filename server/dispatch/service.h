/* What all requests share, and how a request line finds its route. */
#ifndef SERVICE_H
#define SERVICE_H

#include "dispatch/precomputed.h"
#include "dispatch/reply.h"
#include "telemetry/metrics.h"

struct service {
    struct routes routes;
    struct precomputed precomputed;
    struct memory_budget budget;
    struct metrics metrics;
    atomic_bool draining;
};

/* False when there is no memory. Free the service either way; it must not move. */
bool service_init(struct service *service, const struct page *pages, size_t thread_count,
                  size_t max_memory);
void service_free(struct service *service);

/* A request with no headers and no body yet. */
struct request service_route(const struct service *service, const char *method, struct span target,
                             struct memory_quota *quota);

/* The reply to a request line that no route takes, or to OPTIONS; otherwise undecided. */
struct reply service_screen(const struct service *service, const struct request *request);

const char *request_allowed_methods(const struct request *request);

#endif
