/* Connections that were answered before their bodies came. Closing a socket with unread bytes
 * resets it, and a client that sends all before it reads would get a broken pipe and no answer. So
 * what it sends is read and dropped, until it closes or its time is up. */
#ifndef LINGER_H
#define LINGER_H

#include <stddef.h>
#include <stdint.h>
#include <sys/queue.h>

struct lingerers {
    int readable; /* an epoll set of their sockets, which the caller makes and closes */
    size_t count;
    LIST_HEAD(, lingerer) all;
};

/* Keeps a copy of a socket that is about to be closed, if there are the resources for it. */
void lingerers_add(struct lingerers *lingerers, int socket, uint64_t deadline);

/* Drops some of what has arrived, without waiting. */
void lingerers_read(struct lingerers *lingerers);

void lingerers_close_late(struct lingerers *lingerers, uint64_t now);

#endif
