#include "http/linger.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    SOCKETS_A_TURN = 16,
    BYTES_A_TURN = 1 << 20
};

struct lingerer {
    int socket;
    uint64_t deadline;
    LIST_ENTRY(lingerer) siblings;
};

static void let_go(struct lingerers *lingerers, struct lingerer *lingerer) {
    close(lingerer->socket);
    LIST_REMOVE(lingerer, siblings);
    lingerers->count--;
    free(lingerer);
}

void lingerers_add(struct lingerers *lingerers, int socket, uint64_t deadline) {
    struct lingerer *lingerer = malloc(sizeof *lingerer);
    if (lingerer == NULL) {
        return;
    }
    *lingerer =
        (struct lingerer){.socket = fcntl(socket, F_DUPFD_CLOEXEC, 0), .deadline = deadline};
    LIST_INSERT_HEAD(&lingerers->all, lingerer, siblings);
    lingerers->count++;
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = lingerer};
    if (epoll_ctl(lingerers->readable, EPOLL_CTL_ADD, lingerer->socket, &event) != 0) {
        let_go(lingerers, lingerer);
    }
}

void lingerers_read(struct lingerers *lingerers) {
    struct epoll_event events[SOCKETS_A_TURN];
    const int count = epoll_wait(lingerers->readable, events, SOCKETS_A_TURN, 0);
    for (int i = 0; i < count; i++) {
        struct lingerer *lingerer = events[i].data.ptr;
        /* On TCP, MSG_TRUNC drops the bytes without copying them. */
        const ssize_t size = recv(lingerer->socket, NULL, BYTES_A_TURN, MSG_TRUNC | MSG_DONTWAIT);
        if (size == 0 || (size < 0 && errno != EAGAIN)) {
            let_go(lingerers, lingerer);
        }
    }
}

void lingerers_close_late(struct lingerers *lingerers, uint64_t now) {
    struct lingerer *next = LIST_FIRST(&lingerers->all);
    while (next != NULL) {
        struct lingerer *lingerer = next;
        next = LIST_NEXT(lingerer, siblings);
        if (now >= lingerer->deadline) {
            let_go(lingerers, lingerer);
        }
    }
}
