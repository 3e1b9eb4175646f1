/* One loop's listening socket. Each open connection holds one of the slots that all loops share;
 * while none is free, new connections wait in the kernel. */
#ifndef LISTENER_H
#define LISTENER_H

#include "http/address.h"

#include <microhttpd.h>
#include <stdatomic.h>

struct slots {
    size_t limit;
    atomic_size_t taken;
};

struct listener {
    int socket; /* -1 once it is drained */
    struct slots *slots;
    size_t slots_held;
    bool lacks_resources; /* such as file descriptors, so it is no use to accept just now */
};

/* Opens one of the sockets that share the address, or complains and returns -1. The first must
 * find the port free, and writes back which port it got. */
int listener_open(struct address *address, bool first, int64_t timeout);

/* -1, which poll() passes over, while no connection could be accepted. */
int listener_socket_to_poll(const struct listener *listener);

/* Gives the daemon some of the connections that wait. */
void listener_accept(struct listener *listener, struct MHD_Daemon *daemon);

/* Gives it all of them, even past the limit, since closing would reset them; and closes. */
void listener_drain(struct listener *listener, struct MHD_Daemon *daemon);

/* Frees all its slots but that many. True if other loops may be waiting for one. */
bool listener_free_slots(struct listener *listener, size_t still_open);

#endif
