#include "http/loop.h"

#include "base/complain.h"
#include "http/exchange.h"
#include "http/head.h"
#include "http/thread.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum {
    SWEEP_MILLISECONDS = 250,
    SWEEP_INTERVAL = SWEEP_MILLISECONDS * MILLISECOND
};

static void wake(struct loop *loop) {
    eventfd_write(loop->wake_up, 1);
}

void loop_hand_back(struct loop *loop, struct job *job) {
    pthread_mutex_lock(&loop->lock);
    TAILQ_INSERT_TAIL(&loop->finished, job, siblings);
    wake(loop); /* under the lock, or the loop could stop and close the eventfd first */
    pthread_mutex_unlock(&loop->lock);
}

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
        wake(&server->loops[i]);
    }
}

/* Waits for something to do and does it, sweeping when that is due. */
static void turn(struct loop *loop) {
    const int library = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    struct pollfd sources[] = {
        {.fd = loop->wake_up, .events = POLLIN},
        {.fd = listener_socket_to_poll(&loop->listener), .events = POLLIN},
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
    if (loop->now >= loop->next_sweep) {
        clients_sweep(loop);
        loop->listener.lacks_resources = false;
        loop->next_sweep = loop->now + SWEEP_INTERVAL;
    }
    run_library(loop);
    if (listener_free_slots(&loop->listener, loop->client_count)) {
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
        .hang_ups = epoll_create1(EPOLL_CLOEXEC),
        .wake_up = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .finished = TAILQ_HEAD_INITIALIZER(loop->finished),
    };
    if (loop->hang_ups >= 0 && loop->wake_up >= 0) {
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
    wake(loop);
}

void loop_free(struct loop *loop) {
    if (loop->daemon != NULL) {
        MHD_stop_daemon(loop->daemon);
    }
    const int descriptors[] = {loop->listener.socket, loop->hang_ups, loop->wake_up};
    for (size_t i = 0; i < sizeof descriptors / sizeof *descriptors; i++) {
        if (descriptors[i] >= 0) {
            close(descriptors[i]);
        }
    }
}
