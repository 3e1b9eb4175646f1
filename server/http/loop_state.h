/* What an event loop shares with the exchanges on its connections. */
#ifndef LOOP_STATE_H
#define LOOP_STATE_H

#include "http/clock.h"
#include "http/linger.h"
#include "http/server.h"

#include <sys/eventfd.h>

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

struct loop {
    struct server *server;
    struct counters *counters;
    struct MHD_Daemon *daemon;
    struct listener listener;
    pthread_t thread;
    LIST_HEAD(, client) clients;
    size_t client_count, exchanges, exchanges_at_work;
    struct lingerers lingerers;
    struct spares spares;
    bool knows_quirks;
    int hang_ups; /* an epoll set of the clients that are watched */
    uint64_t now, next_sweep;

    /* Other threads use these. */
    int wake_up; /* an eventfd: the library's own wake-ups get lost in an outside loop */
    atomic_bool stopping;
    pthread_mutex_t lock;
    struct jobs finished;
};

/* Gives the client --timeout from that moment. */
static inline void client_set_deadline(struct client *client, uint64_t start) {
    client->deadline = start + (uint64_t)client->loop->server->settings->timeout * SECOND;
}

static inline void loop_wake(struct loop *loop) {
    eventfd_write(loop->wake_up, 1);
}

#endif
