#include "http/listener.h"

#include "base/text.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <string.h>
#include <unistd.h>

enum {
    ACCEPTS_IN_A_ROW = 16,
    MAX_UNSENT = 32 << 10
};

static bool set_option(int socket, int level, int option, int value) {
    return setsockopt(socket, level, option, &value, sizeof value) == 0;
}

/* Connections inherit these. An answer that is not being read then stays in the memory budget, not
 * in the kernel, and the little that the kernel has is dropped in time even after a close. */
static void limit_unsent_bytes(int socket, int64_t timeout) {
    set_option(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, MAX_UNSENT);
    set_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, (int)timeout * 1000);
}

/* The first socket turns on port sharing only after it is bound. Otherwise a second keima would
 * quietly take half the connections of the first. */
static bool bind_shared(int socket, struct address *address, bool first) {
    return set_option(socket, SOL_SOCKET, SO_REUSEADDR, true) &&
           set_option(socket, SOL_SOCKET, SO_REUSEPORT, !first) &&
           bind(socket, &address->any, address->size) == 0 &&
           set_option(socket, SOL_SOCKET, SO_REUSEPORT, true) &&
           getsockname(socket, &address->any, &address->size) == 0;
}

int listener_open(struct address *address, bool first, int64_t timeout) {
    int listener = socket(address->any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener >= 0 && bind_shared(listener, address, first)) {
        limit_unsent_bytes(listener, timeout);
        if (listen(listener, SOMAXCONN) == 0) {
            return listener;
        }
    }
    const int error = errno;
    complain("cannot listen on %s: %s%s", address_url(address).text, strerror(error),
             error == EADDRINUSE ? "; choose another with --port" : "");
    if (listener >= 0) {
        close(listener);
    }
    return -1;
}

int listener_socket_to_poll(const struct listener *listener) {
    if (listener->lacks_resources ||
        atomic_load(&listener->slots->taken) >= listener->slots->limit) {
        return -1;
    }
    return listener->socket;
}

static bool take_slot(struct listener *listener, size_t limit) {
    size_t taken = atomic_load(&listener->slots->taken);
    while (taken < limit) {
        if (atomic_compare_exchange_weak(&listener->slots->taken, &taken, taken + 1)) {
            listener->slots_held++;
            return true;
        }
    }
    return false;
}

/* A slot that finds no connection is freed with those of the connections that have closed. */
static void accept_some(struct listener *listener, struct MHD_Daemon *daemon, int most,
                        size_t limit) {
    for (int i = 0; i < most && take_slot(listener, limit); i++) {
        struct address peer = {.size = sizeof peer.v6};
        int socket = accept4(listener->socket, &peer.any, &peer.size, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (socket < 0) {
            listener->lacks_resources =
                errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM;
            return;
        }
        MHD_add_connection(daemon, socket, &peer.any, peer.size);
    }
}

void listener_accept(struct listener *listener, struct MHD_Daemon *daemon) {
    accept_some(listener, daemon, ACCEPTS_IN_A_ROW, listener->slots->limit);
}

void listener_drain(struct listener *listener, struct MHD_Daemon *daemon) {
    accept_some(listener, daemon, SOMAXCONN + 1, SIZE_MAX);
    close(listener->socket);
    listener->socket = -1;
    MHD_run(daemon);
}

bool listener_free_slots(struct listener *listener, size_t still_open) {
    const size_t freed = listener->slots_held - still_open;
    listener->slots_held = still_open;
    return freed > 0 && atomic_fetch_sub(&listener->slots->taken, freed) >= listener->slots->limit;
}
