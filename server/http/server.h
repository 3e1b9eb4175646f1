/* The HTTP server: an event loop for each I/O thread, their clients, and the workers that they
 * share. Times are in nanoseconds, by clock_now(). */
#ifndef SERVER_H
#define SERVER_H

#include "dispatch/service.h"
#include "http/responses.h"
#include "http/sockets.h"
#include "http/workers.h"
#include "telemetry/access_log.h"

struct server {
    const struct settings *settings;
    struct service *service;
    struct url url;
    struct access_log access_log;
    struct responses responses;
    struct workers workers;
    struct loop *loops;
    size_t loop_count, running_loops;
    atomic_size_t slots_taken; /* of --max-connections, by all loops */
    atomic_bool stopping;
};

/* One I/O thread, with its own listening socket and libmicrohttpd daemon. */
struct loop {
    struct server *server;
    struct counters *counters;
    struct MHD_Daemon *daemon;
    pthread_t thread;
    int listener;         /* -1 once it is closed */
    bool lacks_resources; /* such as file descriptors, so it is no use to accept just now */
    size_t slots_held;
    size_t open_sockets; /* of clients, and lingering */
    size_t exchanges, exchanges_at_work;
    LIST_HEAD(, client) clients;
    LIST_HEAD(, lingering_socket) lingering;
    int hang_ups, lingering_input; /* epoll sets of those two lists */
    uint64_t now, next_sweep;

    /* Workers use these. */
    int wake_up; /* an eventfd: the library's own wake-ups get lost in an outside loop */
    pthread_mutex_t lock;
    struct jobs finished;
};

/* One open connection. */
struct client {
    struct loop *loop;
    struct MHD_Connection *connection;
    struct exchange *exchange; /* null between requests */
    uint64_t deadline;
    bool is_watched;    /* for a hang-up */
    bool has_hung_up;   /* or has closed its sending side, which looks the same */
    bool was_cut_short; /* it was answered before its body, which it may still be sending */
    LIST_ENTRY(client) siblings;
};

static inline int socket_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

/* Gives the client --timeout from that moment. */
static inline void client_set_deadline(struct client *client, uint64_t start) {
    client->deadline = start + (uint64_t)client->loop->server->settings->timeout * SECOND;
}

/* Listens, and starts the threads. Complains on failure. Call server_stop() either way. */
bool server_start(struct server *server, const struct settings *settings, struct service *service);

/* Stops accepting, gives the requests in flight until the shutdown timeout, and frees all. */
void server_stop(struct server *server);

#endif
