/* One I/O thread: its own listening socket and libmicrohttpd daemon, driven by our own loop. The
 * library's loop stalls whenever a multiple of 128 connections is ready. */
#ifndef LOOP_H
#define LOOP_H

#include "http/server.h"

#define SECOND UINT64_C(1000000000)

struct client {
    struct loop *loop;
    struct MHD_Connection *connection;
    uint64_t deadline; /* for whatever it is doing now */
    struct call *call; /* null between requests */
    LIST_ENTRY(client) siblings;
};

struct loop {
    struct server *server;
    struct counters *counters;
    struct MHD_Daemon *daemon;
    pthread_t thread;
    LIST_HEAD(, client) clients;
    size_t calls, calls_at_work;
    uint64_t now; /* when this turn of the loop began */

    /* Other threads use these. */
    int wake_up; /* an eventfd: the library's own wake-ups get lost in an outside loop */
    atomic_bool stopping;
    pthread_mutex_t lock;
    struct jobs finished;
};

/* Takes over the listener. On failure it has complained, and there is nothing to finish. */
bool loop_start(struct loop *loop, struct server *server, struct counters *counters, int listener);

void loop_begin_stopping(struct loop *loop);

/* Waits until the loop has stopped, and frees it. */
void loop_finish(struct loop *loop);

/* Gives a finished job back to its loop, from any thread. */
void loop_hand_back(struct loop *loop, struct job *job);

/* Monotonic nanoseconds. */
uint64_t clock_now(void);

void client_renew_deadline(struct client *client);

#endif
