/* The address that the settings name: listening on it, and asking whether a keima there is alive.
 */
#ifndef SOCKETS_H
#define SOCKETS_H

#include "settings/settings.h"

#include <netinet/in.h>

struct address {
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    };
    socklen_t size;
};

struct url {
    char text[80];
};

/* Looks up --host and --port. Complains when it fails. */
bool address_resolve(struct address *address, const struct settings *settings);

/* Such as http://[::1]:8080. */
struct url address_url(const struct address *address);

/* Opens one of the listening sockets that share the address, or complains and returns -1. The first
 * must find the port free, and writes back which port it got. The timeout is in seconds. */
int listen_on(struct address *address, bool is_first, int64_t timeout);

/* Asks the server that these settings describe for /healthz, since the image has no curl. Complains
 * unless the answer is 200. */
bool health_check(const struct settings *settings);

#endif
