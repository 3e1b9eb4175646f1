#ifndef LISTENER_H
#define LISTENER_H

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

/* These complain when they fail. */
bool address_resolve(struct address *address, const struct settings *settings);

/* Opens one of the sockets that share the address, or returns -1. The first must find the port
 * free, and writes back which port it got. */
int listener_open(struct address *address, bool first);

struct url address_url(const struct address *address);

#endif
