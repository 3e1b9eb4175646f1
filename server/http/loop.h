/* One I/O thread: its own listening socket and libmicrohttpd daemon, driven by our own loop. The
 * library's loop stalls whenever a multiple of 128 connections is ready. */
#ifndef LOOP_H
#define LOOP_H

#include "http/client.h"
#include "http/clock.h"
#include "http/listener.h"
#include "http/server.h"

struct loop {
    struct server *server;
    struct counters *counters;
    struct MHD_Daemon *daemon;
    struct listener listener;
    pthread_t thread;
    LIST_HEAD(, client) clients;
    size_t client_count, exchanges, exchanges_at_work;
    int hang_ups; /* an epoll set of the clients that are watched */
    uint64_t now, next_sweep;

    /* Other threads use these. */
    int wake_up; /* an eventfd: the library's own wake-ups get lost in an outside loop */
    atomic_bool stopping;
    pthread_mutex_t lock;
    struct jobs finished;
};

/* These complain when they fail. Call loop_free() either way. The socket is the loop's to close. */
bool loop_init(struct loop *loop, struct server *server, struct counters *counters, int socket);
bool loop_start(struct loop *loop);

/* Its thread then finishes the requests in flight, and ends. */
void loop_begin_stopping(struct loop *loop);

void loop_free(struct loop *loop);

/* Gives a finished job back to its loop, from any thread. */
void loop_hand_back(struct loop *loop, struct job *job);

#endif
