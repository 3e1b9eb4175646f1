/* The event loops: all that happens to a connection, but for the requests on it (exchange.c).
 *
 * Each I/O thread drives a libmicrohttpd daemon from a loop of our own, since the library's loop
 * stalls whenever a multiple of 128 connections is ready. Ours adds three things:
 *
 * - One limit on connections for all threads. Each open socket holds a slot; while none is free,
 *   new connections wait in the kernel.
 * - A sweep, four times a second, for clients that are late or gone. The library's timeout would
 *   measure only silence, which a dripping client never keeps.
 * - Lingering closes. Closing a socket with unread bytes resets it, so a client that sends all
 *   before it reads would get a broken pipe in place of its refusal. What such a client still sends
 *   is read and dropped, until it closes or its time is up. */
#include "http/server.h"

#include "base/text.h"
#include "http/exchange.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/sockios.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/param.h>
#include <unistd.h>

enum {
    SWEEP_MILLISECONDS = 250,
    SWEEP_INTERVAL = SWEEP_MILLISECONDS * MILLISECOND,
    SOCKETS_A_TURN = 16, /* accepted, or read while they linger */
    DROPPED_BYTES_A_TURN = 1 << 20,
    CONNECTION_MEMORY = 32 << 10 /* the library's default */
};

/* ---- Lingering closes ---- */

struct lingering_socket {
    int socket;
    uint64_t deadline;
    LIST_ENTRY(lingering_socket) siblings;
};

static void end_lingering(struct loop *loop, struct lingering_socket *lingering) {
    close(lingering->socket);
    LIST_REMOVE(lingering, siblings);
    loop->open_sockets--;
    free(lingering);
}

/* Keeps a copy of a socket that is about to be closed, if there are the resources for it. */
static void linger(struct loop *loop, int socket, uint64_t deadline) {
    struct lingering_socket *lingering = malloc(sizeof *lingering);
    if (lingering == NULL) {
        return;
    }
    lingering->socket = fcntl(socket, F_DUPFD_CLOEXEC, 0);
    lingering->deadline = deadline;
    LIST_INSERT_HEAD(&loop->lingering, lingering, siblings);
    loop->open_sockets++;
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = lingering};
    if (epoll_ctl(loop->lingering_input, EPOLL_CTL_ADD, lingering->socket, &event) != 0) {
        end_lingering(loop, lingering);
    }
}

/* Drops some of what has arrived on the lingering sockets, without waiting. */
static void drop_lingering_input(struct loop *loop) {
    struct epoll_event events[SOCKETS_A_TURN];
    const int count = epoll_wait(loop->lingering_input, events, SOCKETS_A_TURN, 0);
    for (int i = 0; i < count; i++) {
        struct lingering_socket *lingering = events[i].data.ptr;
        /* On TCP, MSG_TRUNC drops the bytes without copying them. */
        const ssize_t size =
            recv(lingering->socket, NULL, DROPPED_BYTES_A_TURN, MSG_TRUNC | MSG_DONTWAIT);
        if (size == 0 || (size < 0 && errno != EAGAIN)) {
            end_lingering(loop, lingering);
        }
    }
}

/* Closes the lingering sockets whose time is up at that moment. */
static void end_late_lingering(struct loop *loop, uint64_t now) {
    for (struct lingering_socket *each = LIST_FIRST(&loop->lingering), *next; each != NULL;
         each = next) {
        next = LIST_NEXT(each, siblings);
        if (now >= each->deadline) {
            end_lingering(loop, each);
        }
    }
}

/* ---- Clients ---- */

/* The library's callback for a connection that has opened, or whose socket it closes next. With no
 * memory for a client, the connection is ended. */
static void track_client(void *user, struct MHD_Connection *connection, void **context,
                         enum MHD_ConnectionNotificationCode event) {
    struct loop *loop = user;
    struct client *client = *context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *context = client = malloc(sizeof *client);
        if (client == NULL) {
            shutdown(socket_of(connection), SHUT_RDWR);
            return;
        }
        *client = (struct client){.loop = loop, .connection = connection};
        client_set_deadline(client, loop->now);
        LIST_INSERT_HEAD(&loop->clients, client, siblings);
        loop->open_sockets++;
        counter_add(&loop->counters->connections, 1);
    } else if (client != NULL) {
        if (client->was_cut_short) {
            /* Closing a socket ends the watch for a hang-up only if no copy is left. */
            epoll_ctl(loop->hang_ups, EPOLL_CTL_DEL, socket_of(connection), NULL);
            linger(loop, socket_of(connection), client->deadline);
        }
        exchange_end(client);
        LIST_REMOVE(client, siblings);
        loop->open_sockets--;
        counter_add(&loop->counters->connections, -1);
        free(client);
    }
}

/* Gives the daemon up to that many of the connections that wait, while fewer slots than the limit
 * are taken. A slot that finds no connection is freed at the end of the turn. */
static void accept_clients(struct loop *loop, int most, size_t limit) {
    size_t taken = atomic_load(&loop->server->slots_taken);
    while (most > 0 && taken < limit) {
        if (!atomic_compare_exchange_weak(&loop->server->slots_taken, &taken, taken + 1)) {
            continue;
        }
        loop->slots_held++;
        struct address peer = {.size = sizeof peer.v6};
        int socket = accept4(loop->listener, &peer.any, &peer.size, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (socket < 0) {
            loop->lacks_resources =
                errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM;
            return;
        }
        MHD_add_connection(loop->daemon, socket, &peer.any, peer.size);
        taken++;
        most--;
    }
}

/* Ends a late client's connection. The library notices and closes the socket, by its own timeout at
 * the latest; that is set only here, since it costs time on every request. A reset makes the kernel
 * drop what is still unsent, which may be the end of an answer that the library counts as sent. */
static void cut_off(const struct client *client) {
    const int socket = socket_of(client->connection);
    int unsent = 0;
    ioctl(socket, SIOCOUTQ, &unsent);
    if (client->exchange != NULL || unsent > 0) {
        const struct linger reset = {.l_onoff = 1};
        setsockopt(socket, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    }
    shutdown(socket, SHUT_RDWR);
    MHD_set_connection_option(client->connection, MHD_CONNECTION_OPTION_TIMEOUT, 1U);
}

/* Deals with the clients that are late or gone. */
static void sweep_clients(struct loop *loop) {
    struct client *client;
    struct epoll_event event;
    /* A client is watched only from its first sweep, which most short connections never see. */
    LIST_FOREACH(client, &loop->clients, siblings) {
        event = (struct epoll_event){.events = EPOLLRDHUP | EPOLLONESHOT, .data.ptr = client};
        client->is_watched =
            client->is_watched ||
            epoll_ctl(loop->hang_ups, EPOLL_CTL_ADD, socket_of(client->connection), &event) == 0;
    }
    while (epoll_wait(loop->hang_ups, &event, 1, 0) == 1) {
        ((struct client *)event.data.ptr)->has_hung_up = true;
    }
    LIST_FOREACH(client, &loop->clients, siblings) {
        const bool is_late = loop->now >= client->deadline;
        if (is_late && !exchange_is_at_work(client->exchange)) {
            cut_off(client);
        } else if (is_late) {
            exchange_cancel(client->exchange, "The request reached the server's time limit.");
        } else if (client->has_hung_up && exchange_is_at_work(client->exchange)) {
            exchange_cancel(client->exchange, "The client closed its side of the connection.");
        } else if (client->has_hung_up) {
            /* The library misses a close that comes together with the last bytes. This makes it
             * read again, and loses nothing that has arrived. */
            shutdown(socket_of(client->connection), SHUT_RD);
        }
    }
}

/* ---- One loop ---- */

/* Until the library has something to do, or the next sweep is due. */
static int milliseconds_to_wait(const struct loop *loop) {
    MHD_UNSIGNED_LONG_LONG wait;
    if (MHD_get_timeout(loop->daemon, &wait) != MHD_YES || wait > SWEEP_MILLISECONDS) {
        return SWEEP_MILLISECONDS;
    }
    return (int)wait;
}

static void wake_loops(const struct server *server) {
    for (size_t i = 0; i < server->loop_count; i++) {
        eventfd_write(server->loops[i].wake_up, 1);
    }
}

/* Waits for something to do, and does it. */
static void turn(struct loop *loop) {
    /* 1. Wait. poll() passes over the -1 that stands for a listener which cannot accept. */
    struct server *server = loop->server;
    const size_t limit = (size_t)server->settings->max_connections;
    const bool may_accept = !loop->lacks_resources && atomic_load(&server->slots_taken) < limit;
    const int library = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    struct pollfd sources[] = {
        {.fd = loop->wake_up, .events = POLLIN},
        {.fd = may_accept ? loop->listener : -1, .events = POLLIN},
        {.fd = loop->lingering_input, .events = POLLIN},
        {.fd = library, .events = POLLIN},
    };
    poll(sources, sizeof sources / sizeof *sources, milliseconds_to_wait(loop));
    loop->now = clock_now();

    /* 2. Do our own part: finished jobs, new clients, lingering sockets and the sweep. */
    if (sources[0].revents != 0) {
        eventfd_read(loop->wake_up, &(eventfd_t){0});
        exchanges_resume(loop);
    }
    if (sources[1].revents != 0) {
        accept_clients(loop, SOCKETS_A_TURN, limit);
    }
    if (sources[2].revents != 0) {
        drop_lingering_input(loop);
    }
    if (loop->now >= loop->next_sweep) {
        sweep_clients(loop);
        end_late_lingering(loop, loop->now);
        loop->lacks_resources = false;
        loop->next_sweep = loop->now + SWEEP_INTERVAL;
    }

    /* 3. Run the library. One run moves a few kilobytes of a body, so it may get many in a row. */
    const uint64_t until = loop->now + MILLISECOND;
    do {
        MHD_run(loop->daemon);
    } while (milliseconds_to_wait(loop) == 0 && (loop->now = clock_now()) < until);

    /* 4. Free the slots of closed sockets. If all were taken, other loops may wait for one. */
    const size_t freed = loop->slots_held - loop->open_sockets;
    loop->slots_held = loop->open_sockets;
    if (freed > 0 && atomic_fetch_sub(&server->slots_taken, freed) >= limit) {
        wake_loops(server);
    }
}

/* An I/O thread's life. */
static void *run_loop(void *argument) {
    struct loop *loop = argument;
    while (!atomic_load(&loop->server->stopping)) {
        turn(loop);
    }

    /* Closing the listener would reset the connections that wait, so all are accepted first. */
    loop->now = clock_now();
    accept_clients(loop, SOMAXCONN + 1, SIZE_MAX);
    close(loop->listener);
    loop->listener = -1;
    MHD_run(loop->daemon);

    /* Requests in flight may finish, and one that is on its way gets a moment to arrive. */
    const uint64_t grace = clock_now() + SWEEP_INTERVAL;
    const uint64_t deadline = grace + (uint64_t)loop->server->settings->shutdown_timeout * SECOND;
    while (loop->slots_held > 0 && clock_now() < (loop->exchanges > 0 ? deadline : grace)) {
        turn(loop);
    }

    /* The library must not be stopped while a connection is suspended. */
    while (loop->exchanges_at_work > 0) {
        struct client *client;
        LIST_FOREACH(client, &loop->clients, siblings) {
            if (exchange_is_at_work(client->exchange)) {
                exchange_cancel(client->exchange, "The server is shutting down.");
            }
        }
        turn(loop);
    }
    return NULL;
}

/* keima decodes the target itself, so the library need not. */
static size_t leave_escaped(void *user, struct MHD_Connection *connection, char *text) {
    (void)user;
    (void)connection;
    return strlen(text);
}

/* Makes the server's next loop, which takes over the socket. Complains when it fails. */
static bool add_loop(struct server *server, int listener) {
    struct loop *loop = &server->loops[server->loop_count];
    *loop = (struct loop){
        .server = server,
        .counters = &server->service->metrics.threads[server->loop_count++],
        .listener = listener,
        .hang_ups = epoll_create1(EPOLL_CLOEXEC),
        .lingering_input = epoll_create1(EPOLL_CLOEXEC),
        .wake_up = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .finished = TAILQ_HEAD_INITIALIZER(loop->finished),
    };
    /* A connection's memory holds the head, a copy of its cookies and an index of both. The library
     * clears all of it for every request, so more costs time. */
    const size_t memory = (size_t)MAX(CONNECTION_MEMORY, 4 * server->settings->max_header);
    if (loop->hang_ups >= 0 && loop->lingering_input >= 0 && loop->wake_up >= 0) {
        /* clang-format off */
        loop->daemon = MHD_start_daemon(
            MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME,
            0, NULL, NULL, exchange_proceed, NULL,
            MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX, /* the slots are the limit */
            MHD_OPTION_CONNECTION_MEMORY_LIMIT, memory,
            MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, NULL,
            MHD_OPTION_NOTIFY_CONNECTION, track_client, loop,
            MHD_OPTION_URI_LOG_CALLBACK, exchange_begin, NULL,
            MHD_OPTION_NOTIFY_COMPLETED, exchange_completed, NULL,
            MHD_OPTION_END);
        /* clang-format on */
    }
    return loop->daemon != NULL || complain("cannot start an event loop: %s", strerror(errno));
}

static void loop_free(struct loop *loop) {
    if (loop->daemon != NULL) {
        MHD_stop_daemon(loop->daemon);
    }
    end_late_lingering(loop, UINT64_MAX);
    const int descriptors[] = {loop->listener, loop->hang_ups, loop->lingering_input,
                               loop->wake_up};
    for (size_t i = 0; i < sizeof descriptors / sizeof *descriptors; i++) {
        if (descriptors[i] >= 0) {
            close(descriptors[i]);
        }
    }
}

/* ---- The server ---- */

bool server_start(struct server *server, const struct settings *settings, struct service *service) {
    *server = (struct server){.settings = settings, .service = service};
    struct address address;
    if (!workers_start(&server->workers, (size_t)settings->workers, (size_t)settings->queue,
                       &service->metrics) ||
        !access_log_open(&server->access_log, settings->access_log) ||
        !address_resolve(&address, settings)) {
        return false;
    }
    server->loops = calloc((size_t)settings->threads, sizeof *server->loops);
    if (server->loops == NULL ||
        !responses_prepare(&server->responses, &service->precomputed, &settings->cors_origins)) {
        return complain("out of memory");
    }
    /* Loops wake each other, so all are made before the first runs, and freed after the last ends.
     */
    for (int64_t i = 0; i < settings->threads; i++) {
        const int listener = listen_on(&address, i == 0, settings->timeout);
        if (listener < 0 || !add_loop(server, listener)) {
            return false;
        }
    }
    server->url = address_url(&address);
    for (; server->running_loops < server->loop_count; server->running_loops++) {
        struct loop *loop = &server->loops[server->running_loops];
        if (!thread_start(&loop->thread, "keima-io", run_loop, loop)) {
            return false;
        }
    }
    return true;
}

void server_stop(struct server *server) {
    atomic_store(&server->stopping, true);
    wake_loops(server);
    for (size_t i = 0; i < server->running_loops; i++) {
        pthread_join(server->loops[i].thread, NULL);
    }
    for (size_t i = 0; i < server->loop_count; i++) {
        loop_free(&server->loops[i]);
    }
    workers_stop(&server->workers);
    free(server->loops);
    responses_free(&server->responses);
    access_log_close(&server->access_log);
}
