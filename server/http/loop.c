#include "http/loop.h"

#include "base/complain.h"
#include "http/call.h"
#include "http/thread.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <time.h>
#include <unistd.h>

enum {
    SWEEP_MILLISECONDS = 250,
    /* In a connection's memory, besides the request's head: the library's index of that head, and
     * the response's head. It clears all of it for every request, so more costs time. */
    CONNECTION_OVERHEAD = 2200
};

#define SWEEP_INTERVAL (SECOND * SWEEP_MILLISECONDS / 1000)

uint64_t clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * SECOND + (uint64_t)now.tv_nsec;
}

void client_renew_deadline(struct client *client) {
    const struct loop *loop = client->loop;
    client->deadline = loop->now + (uint64_t)loop->server->settings->timeout * SECOND;
}

static void on_connection(void *user, struct MHD_Connection *connection, void **context,
                          enum MHD_ConnectionNotificationCode event) {
    struct loop *loop = user;
    struct client *client = *context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        /* Without this, its first request will close the connection. */
        *context = client = malloc(sizeof *client);
        if (client != NULL) {
            *client = (struct client){.loop = loop, .connection = connection};
            client_renew_deadline(client);
            LIST_INSERT_HEAD(&loop->clients, client, siblings);
            counters_add_connections(loop->counters, 1);
        }
    } else if (client != NULL) {
        call_end(client);
        LIST_REMOVE(client, siblings);
        counters_add_connections(loop->counters, -1);
        free(client);
    }
}

static int socket_of(const struct client *client) {
    return MHD_get_connection_info(client->connection, MHD_CONNECTION_INFO_CONNECTION_FD)
        ->connect_fd;
}

static bool has_hung_up(const struct client *client) {
    return poll(&(struct pollfd){.fd = socket_of(client), .events = POLLRDHUP}, 1, 0) > 0;
}

/* The library notices and closes it, by its timeout at the latest; that is set only now, since it
 * costs time on every request. No lingering, so the kernel drops unread bytes too. */
static void cut_off(const struct client *client) {
    if (client->call != NULL) {
        const struct linger none = {.l_onoff = 1};
        setsockopt(socket_of(client), SOL_SOCKET, SO_LINGER, &none, sizeof none);
    }
    shutdown(socket_of(client), SHUT_RDWR);
    MHD_set_connection_option(client->connection, MHD_CONNECTION_OPTION_TIMEOUT, 1U);
}

/* The library's timeout measures only silence, which a dripping client never keeps. */
static void sweep(struct loop *loop, bool abandon_work) {
    for (struct client *client = LIST_FIRST(&loop->clients); client != NULL;
         client = LIST_NEXT(client, siblings)) {
        if (!call_is_at_work(client->call)) {
            if (loop->now >= client->deadline) {
                cut_off(client);
            }
        } else if (abandon_work || has_hung_up(client)) {
            call_cancel(client->call);
        } else if (loop->now >= client->deadline) {
            call_withdraw(client->call);
        }
    }
}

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
        call_resume(job);
    }
    pthread_mutex_unlock(&loop->lock);
}

/* Waits for something to do and does it, sweeping when that is due. */
static void turn(struct loop *loop, uint64_t *next_sweep, bool abandon_work) {
    MHD_UNSIGNED_LONG_LONG wait;
    if (MHD_get_timeout(loop->daemon, &wait) != MHD_YES || wait > SWEEP_MILLISECONDS) {
        wait = SWEEP_MILLISECONDS;
    }
    struct pollfd sources[] = {
        {.fd = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
         .events = POLLIN},
        {.fd = loop->wake_up, .events = POLLIN},
    };
    poll(sources, 2, (int)wait);
    loop->now = clock_now();
    if (sources[1].revents != 0) {
        resume_finished(loop);
    }
    if (loop->now >= *next_sweep) {
        sweep(loop, abandon_work);
        *next_sweep = loop->now + SWEEP_INTERVAL;
    }
    MHD_run(loop->daemon);
}

/* Connections that the kernel has already accepted would be reset by the close, so take them. */
static void stop_listening(struct loop *loop) {
    const int listener = MHD_quiesce_daemon(loop->daemon);
    for (int taken = 0; taken < SOMAXCONN; taken++) {
        struct address peer = {.size = sizeof peer.v6};
        int accepted = accept4(listener, &peer.any, &peer.size, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (accepted < 0) {
            break;
        }
        MHD_add_connection(loop->daemon, accepted, &peer.any, peer.size);
    }
    close(listener);
}

static void *run(void *argument) {
    struct loop *loop = argument;
    uint64_t next_sweep = 0;
    while (!atomic_load(&loop->stopping)) {
        turn(loop, &next_sweep, false);
    }
    stop_listening(loop);
    /* An open connection gets a moment in which a request that is on its way can arrive. */
    const uint64_t grace = clock_now() + SWEEP_INTERVAL;
    const uint64_t deadline = grace + (uint64_t)loop->server->settings->shutdown_timeout * SECOND;
    while (clock_now() < (loop->calls > 0 ? deadline : LIST_EMPTY(&loop->clients) ? 0 : grace)) {
        turn(loop, &next_sweep, false);
    }
    /* The library aborts if it is stopped while a connection is suspended. */
    while (loop->calls_at_work > 0) {
        turn(loop, &next_sweep, true);
    }
    return NULL;
}

static size_t leave_escaped(void *user, struct MHD_Connection *connection, char *text) {
    (void)user;
    (void)connection;
    return strlen(text);
}

static struct MHD_Daemon *start_daemon(struct loop *loop, int listener) {
    const struct settings *settings = loop->server->settings;
    const int64_t share = (settings->max_connections + settings->threads - 1) / settings->threads;
    /* clang-format off */
    return MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, call_proceed, NULL,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)share,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)settings->max_header + CONNECTION_OVERHEAD,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, NULL,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, loop,
        MHD_OPTION_URI_LOG_CALLBACK, call_begin, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, call_completed, NULL,
        MHD_OPTION_END);
    /* clang-format on */
}

static void release(struct loop *loop) {
    if (loop->daemon != NULL) {
        MHD_stop_daemon(loop->daemon);
    }
    if (loop->wake_up >= 0) {
        close(loop->wake_up);
    }
}

bool loop_start(struct loop *loop, struct server *server, struct counters *counters, int listener) {
    *loop = (struct loop){
        .server = server,
        .counters = counters,
        .now = clock_now(),
        .wake_up = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .finished = TAILQ_HEAD_INITIALIZER(loop->finished),
    };
    loop->daemon = loop->wake_up < 0 ? NULL : start_daemon(loop, listener);
    const bool started = loop->daemon != NULL
                             ? thread_start(&loop->thread, "keima-io", run, loop)
                             : complain("cannot start an event loop: %s", strerror(errno));
    if (!started) {
        release(loop);
    }
    return started;
}

void loop_begin_stopping(struct loop *loop) {
    atomic_store(&loop->stopping, true);
    wake(loop);
}

void loop_finish(struct loop *loop) {
    pthread_join(loop->thread, NULL);
    release(loop);
}
