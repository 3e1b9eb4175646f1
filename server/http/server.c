#include "http/server.h"

#include "base/text.h"
#include "http/loop.h"

#include <stdlib.h>

static bool make_loops(struct server *server) {
    const struct settings *settings = server->settings;
    struct address address;
    if (!address_resolve(&address, settings)) {
        return false;
    }
    server->loops = calloc((size_t)settings->threads, sizeof *server->loops);
    if (server->loops == NULL) {
        return complain("out of memory");
    }
    for (size_t i = 0; i < (size_t)settings->threads; i++) {
        const int socket = listener_open(&address, i == 0, settings->timeout);
        if (socket < 0) {
            return false;
        }
        server->loop_count++;
        if (!loop_init(&server->loops[i], server, &server->service->metrics.threads[i], socket)) {
            return false;
        }
    }
    server->url = address_url(&address);
    return true;
}

/* Loops wake each other, so all are made before the first runs, and freed after the last ends. */
static bool start_loops(struct server *server) {
    while (server->running_loops < server->loop_count &&
           loop_start(&server->loops[server->running_loops])) {
        server->running_loops++;
    }
    return server->running_loops == server->loop_count;
}

bool server_start(struct server *server, const struct settings *settings, struct service *service) {
    *server = (struct server){
        .settings = settings, .service = service, .slots.limit = (size_t)settings->max_connections};
    if (!workers_start(&server->workers, (size_t)settings->workers, (size_t)settings->queue,
                       &service->metrics) ||
        !access_log_open(&server->access_log, settings->access_log)) {
        return false;
    }
    if (!responses_prepare(&server->responses, &service->precomputed, &settings->cors_origins)) {
        return complain("out of memory");
    }
    return make_loops(server) && start_loops(server);
}

void server_stop(struct server *server) {
    for (size_t i = 0; i < server->running_loops; i++) {
        loop_begin_stopping(&server->loops[i]);
    }
    for (size_t i = 0; i < server->running_loops; i++) {
        pthread_join(server->loops[i].thread, NULL);
    }
    for (size_t i = 0; i < server->loop_count; i++) {
        loop_free(&server->loops[i]);
    }
    workers_stop(&server->workers);
    free(server->loops);
    responses_free(&server->responses);
    access_log_close(&server->access_log);
}
