#include "http/server.h"

#include "base/complain.h"
#include "http/loop.h"
#include "telemetry/access_log.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static bool open_access_log(struct server *server) {
    const char *path = server->settings->access_log;
    if (path == NULL) {
        return true;
    }
    server->access_log = access_log_open(path);
    return server->access_log >= 0 || complain("cannot open the access log %s: %s",
                                               excerpt_of(span_of(path)).text, strerror(errno));
}

static bool start_loops(struct server *server) {
    const size_t count = (size_t)server->settings->threads;
    struct address address;
    if (!address_resolve(&address, server->settings)) {
        return false;
    }
    server->loops = calloc(count, sizeof *server->loops);
    if (server->loops == NULL) {
        return complain("out of memory");
    }
    for (size_t i = 0; i < count; i++) {
        int listener = listener_open(&address, i == 0);
        if (listener < 0 || !loop_start(&server->loops[i], server,
                                        &server->service->metrics.threads[i], listener)) {
            return false;
        }
        server->loop_count++;
    }
    server->url = address_url(&address);
    return true;
}

bool server_start(struct server *server, const struct settings *settings, struct service *service) {
    *server = (struct server){.settings = settings, .service = service, .access_log = -1};
    return workers_start(&server->workers, (size_t)settings->workers, (size_t)settings->queue,
                         &service->metrics) &&
           open_access_log(server) &&
           (responses_prepare(&server->responses, &service->precomputed, settings->cors_origin) ||
            complain("out of memory")) &&
           start_loops(server);
}

void server_stop(struct server *server) {
    for (size_t i = 0; i < server->loop_count; i++) {
        loop_begin_stopping(&server->loops[i]);
    }
    for (size_t i = 0; i < server->loop_count; i++) {
        loop_finish(&server->loops[i]);
    }
    workers_stop(&server->workers);
    free(server->loops);
    responses_free(&server->responses);
    if (server->access_log >= 0) {
        close(server->access_log);
    }
}
