/* One open connection: its deadline, and whether its other end is still there. */
#ifndef CLIENT_H
#define CLIENT_H

#include <microhttpd.h>
#include <stdbool.h>
#include <sys/queue.h>

struct client {
    struct loop *loop;
    struct MHD_Connection *connection;
    struct exchange *exchange; /* null between requests */
    uint64_t deadline;
    bool is_watched;  /* for a hang-up */
    bool has_hung_up; /* or has closed its sending side, which looks the same */
    LIST_ENTRY(client) siblings;
};

/* The library's callback for a connection that opens or closes. */
void client_notify(void *loop, struct MHD_Connection *connection, void **context,
                   enum MHD_ConnectionNotificationCode event);

/* Gives the client --timeout from that moment. */
void client_set_deadline(struct client *client, uint64_t start);

/* Deals with the clients that are late or gone. */
void clients_sweep(struct loop *loop);

#endif
