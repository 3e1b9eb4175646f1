#include "http/loop.h"

#include "base/text.h"
#include "http/exchange.h"
#include "http/quirks.h"
#include "http/thread.h"

#include <errno.h>
#include <limits.h>
#include <linux/sockios.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    SWEEP_MILLISECONDS = 250,
    SWEEP_INTERVAL = SWEEP_MILLISECONDS * MILLISECOND
};

/* ---- Connections ---- */

static int socket_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

/* With no memory for a client, the connection is ended. */
static struct client *client_new(struct loop *loop, struct MHD_Connection *connection) {
    struct client *client = malloc(sizeof *client);
    if (client == NULL) {
        shutdown(socket_of(connection), SHUT_RDWR);
        return NULL;
    }
    *client = (struct client){.loop = loop, .connection = connection};
    client_set_deadline(client, loop->now);
    LIST_INSERT_HEAD(&loop->clients, client, siblings);
    loop->client_count++;
    counters_add_connections(loop->counters, 1);
    return client;
}

/* Its socket is closed next. That ends the watch for a hang-up, unless a copy lingers. */
static void client_free(struct client *client) {
    if (client->was_cut_short) {
        const int socket = socket_of(client->connection);
        epoll_ctl(client->loop->hang_ups, EPOLL_CTL_DEL, socket, NULL);
        lingerers_add(&client->loop->lingerers, socket, client->deadline);
    }
    exchange_end(client);
    LIST_REMOVE(client, siblings);
    client->loop->client_count--;
    counters_add_connections(client->loop->counters, -1);
    free(client);
}

/* The library's callback for a connection that opens or closes. */
static void client_notify(void *loop, struct MHD_Connection *connection, void **context,
                          enum MHD_ConnectionNotificationCode event) {
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *context = client_new(loop, connection);
    } else if (*context != NULL) {
        client_free(*context);
    }
}

/* A client is watched only from its first sweep, which most short connections never see. */
static void note_hang_ups(const struct loop *loop) {
    struct epoll_event event;
    for (struct client *client = LIST_FIRST(&loop->clients); client != NULL;
         client = LIST_NEXT(client, siblings)) {
        if (!client->is_watched) {
            event = (struct epoll_event){.events = EPOLLRDHUP | EPOLLONESHOT, .data.ptr = client};
            client->is_watched = epoll_ctl(loop->hang_ups, EPOLL_CTL_ADD,
                                           socket_of(client->connection), &event) == 0;
        }
    }
    while (epoll_wait(loop->hang_ups, &event, 1, 0) == 1) {
        struct client *client = event.data.ptr;
        client->has_hung_up = true;
    }
}

/* The library notices and closes the socket, by its own timeout at the latest; that is set only
 * now, since it costs time on every request. A reset makes the kernel drop what is still unsent,
 * which may be the end of an answer that the library counts as delivered. */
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

/* The library misses a close that comes together with the last bytes. This makes it read again,
 * and loses nothing that has arrived. */
static void point_out_hang_up(const struct client *client) {
    shutdown(socket_of(client->connection), SHUT_RD);
}

/* Deals with the clients that are late or gone. The library's timeout would measure only silence,
 * which a dripping client never keeps. */
static void clients_sweep(struct loop *loop) {
    note_hang_ups(loop);
    for (struct client *client = LIST_FIRST(&loop->clients); client != NULL;
         client = LIST_NEXT(client, siblings)) {
        const bool is_late = loop->now >= client->deadline;
        if (is_late && !exchange_is_at_work(client->exchange)) {
            cut_off(client);
        } else if (is_late) {
            exchange_cancel(client->exchange, "The request reached the server's time limit.");
        } else if (client->has_hung_up && exchange_is_at_work(client->exchange)) {
            exchange_cancel(client->exchange, "The client closed its side of the connection.");
        } else if (client->has_hung_up) {
            point_out_hang_up(client);
        }
    }
}

/* ---- The loop ---- */

static void resume_finished(struct loop *loop) {
    eventfd_t ignored;
    eventfd_read(loop->wake_up, &ignored);
    pthread_mutex_lock(&loop->lock);
    for (struct job *job; (job = TAILQ_FIRST(&loop->finished)) != NULL;) {
        TAILQ_REMOVE(&loop->finished, job, siblings);
        exchange_resume(job);
    }
    pthread_mutex_unlock(&loop->lock);
}

static int milliseconds_to_wait(const struct loop *loop) {
    MHD_UNSIGNED_LONG_LONG wait;
    if (MHD_get_timeout(loop->daemon, &wait) != MHD_YES || wait > SWEEP_MILLISECONDS) {
        return SWEEP_MILLISECONDS;
    }
    return (int)wait;
}

/* One run moves a few kilobytes of a large body, so a busy library gets many in a row. */
static void run_library(struct loop *loop) {
    const uint64_t until = loop->now + MILLISECOND;
    MHD_run(loop->daemon);
    while (milliseconds_to_wait(loop) == 0 && (loop->now = clock_now()) < until) {
        MHD_run(loop->daemon);
    }
}

static void wake_all(const struct server *server) {
    for (size_t i = 0; i < server->loop_count; i++) {
        loop_wake(&server->loops[i]);
    }
}

/* Waits for something to do and does it, sweeping when that is due. */
static void turn(struct loop *loop) {
    const int library = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    struct pollfd sources[] = {
        {.fd = loop->wake_up, .events = POLLIN},
        {.fd = listener_socket_to_poll(&loop->listener), .events = POLLIN},
        {.fd = loop->lingerers.readable, .events = POLLIN},
        {.fd = library, .events = POLLIN},
    };
    poll(sources, sizeof sources / sizeof *sources, milliseconds_to_wait(loop));
    loop->now = clock_now();
    if (sources[0].revents != 0) {
        resume_finished(loop);
    }
    if (sources[1].revents != 0) {
        listener_accept(&loop->listener, loop->daemon);
    }
    if (sources[2].revents != 0) {
        lingerers_read(&loop->lingerers);
    }
    if (loop->now >= loop->next_sweep) {
        clients_sweep(loop);
        lingerers_close_late(&loop->lingerers, loop->now);
        loop->listener.lacks_resources = false;
        loop->next_sweep = loop->now + SWEEP_INTERVAL;
    }
    run_library(loop);
    if (listener_free_slots(&loop->listener, loop->client_count + loop->lingerers.count)) {
        wake_all(loop->server);
    }
}

/* An open connection gets a moment in which a request that is on its way can arrive. */
static void finish_requests(struct loop *loop) {
    const uint64_t grace = clock_now() + SWEEP_INTERVAL;
    const uint64_t deadline = grace + (uint64_t)loop->server->settings->shutdown_timeout * SECOND;
    while (loop->listener.slots_held > 0 &&
           clock_now() < (loop->exchanges > 0 ? deadline : grace)) {
        turn(loop);
    }
}

/* The library aborts if it is stopped while a connection is suspended. */
static void abandon_work(struct loop *loop) {
    while (loop->exchanges_at_work > 0) {
        for (struct client *client = LIST_FIRST(&loop->clients); client != NULL;
             client = LIST_NEXT(client, siblings)) {
            if (exchange_is_at_work(client->exchange)) {
                exchange_cancel(client->exchange, "The server is shutting down.");
            }
        }
        turn(loop);
    }
}

static void *run(void *argument) {
    struct loop *loop = argument;
    while (!atomic_load(&loop->stopping)) {
        turn(loop);
    }
    loop->now = clock_now();
    listener_drain(&loop->listener, loop->daemon);
    finish_requests(loop);
    abandon_work(loop);
    return NULL;
}

static size_t leave_escaped(void *user, struct MHD_Connection *connection, char *text) {
    (void)user;
    (void)connection;
    return strlen(text);
}

static struct MHD_Daemon *start_daemon(struct loop *loop) {
    const size_t memory = connection_memory((size_t)loop->server->settings->max_header);
    /* clang-format off */
    return MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME,
        0, NULL, NULL, exchange_proceed, NULL,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX, /* the listener keeps the limit */
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, memory,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, NULL,
        MHD_OPTION_NOTIFY_CONNECTION, client_notify, loop,
        MHD_OPTION_URI_LOG_CALLBACK, exchange_begin, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, exchange_completed, NULL,
        MHD_OPTION_END);
    /* clang-format on */
}

bool loop_init(struct loop *loop, struct server *server, struct counters *counters, int socket) {
    *loop = (struct loop){
        .server = server,
        .counters = counters,
        .listener = {.socket = socket, .slots = &server->slots},
        .knows_quirks = quirks_are_known(),
        .lingerers.readable = epoll_create1(EPOLL_CLOEXEC),
        .hang_ups = epoll_create1(EPOLL_CLOEXEC),
        .wake_up = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .finished = TAILQ_HEAD_INITIALIZER(loop->finished),
    };
    if (loop->lingerers.readable >= 0 && loop->hang_ups >= 0 && loop->wake_up >= 0) {
        loop->daemon = start_daemon(loop);
    }
    if (loop->daemon == NULL) {
        return complain("cannot start an event loop: %s", strerror(errno));
    }
    return true;
}

bool loop_start(struct loop *loop) {
    return thread_start(&loop->thread, "keima-io", run, loop);
}

void loop_begin_stopping(struct loop *loop) {
    atomic_store(&loop->stopping, true);
    loop_wake(loop);
}

void loop_free(struct loop *loop) {
    if (loop->daemon != NULL) {
        MHD_stop_daemon(loop->daemon);
    }
    spares_free(&loop->spares);
    lingerers_close_late(&loop->lingerers, UINT64_MAX);
    const int descriptors[] = {loop->listener.socket, loop->lingerers.readable, loop->hang_ups,
                               loop->wake_up};
    for (size_t i = 0; i < sizeof descriptors / sizeof *descriptors; i++) {
        if (descriptors[i] >= 0) {
            close(descriptors[i]);
        }
    }
}
