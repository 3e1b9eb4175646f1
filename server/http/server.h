/* The HTTP server: an event loop for each I/O thread, and the workers that they share. */
#ifndef SERVER_H
#define SERVER_H

#include "dispatch/service.h"
#include "http/listener.h"
#include "http/responses.h"
#include "http/workers.h"
#include "telemetry/access_log.h"

struct server {
    const struct settings *settings;
    struct service *service;
    struct url url;
    struct access_log access_log;
    struct responses responses;
    struct workers workers;
    struct slots slots;
    struct loop *loops;
    size_t loop_count, running_loops;
};

/* Complains on failure. Call server_stop() either way. */
bool server_start(struct server *server, const struct settings *settings, struct service *service);

/* Stops accepting, gives the requests in flight until the shutdown timeout, and frees all. */
void server_stop(struct server *server);

#endif
