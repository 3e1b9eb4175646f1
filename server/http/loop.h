/* One I/O thread: its own listening socket and libmicrohttpd daemon, driven by our own loop. The
 * library's loop stalls whenever a multiple of 128 connections is ready. */
#ifndef LOOP_H
#define LOOP_H

#include "http/loop_state.h"

/* These complain when they fail. Call loop_free() either way. The socket is the loop's to close. */
bool loop_init(struct loop *loop, struct server *server, struct counters *counters, int socket);
bool loop_start(struct loop *loop);

/* Its thread then finishes the requests in flight, and ends. */
void loop_begin_stopping(struct loop *loop);

void loop_free(struct loop *loop);

#endif
