#include "http/client.h"

#include "http/exchange.h"
#include "http/loop.h"

#include <linux/sockios.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>

static int socket_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

void client_set_deadline(struct client *client, uint64_t start) {
    client->deadline = start + (uint64_t)client->loop->server->settings->timeout * SECOND;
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

/* Its socket is closed next, which also ends the watch for a hang-up. */
static void client_free(struct client *client) {
    exchange_end(client);
    LIST_REMOVE(client, siblings);
    client->loop->client_count--;
    counters_add_connections(client->loop->counters, -1);
    free(client);
}

void client_notify(void *loop, struct MHD_Connection *connection, void **context,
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

/* The library's timeout would measure only silence, which a dripping client never keeps. */
void clients_sweep(struct loop *loop) {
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
