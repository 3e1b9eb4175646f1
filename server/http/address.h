/* Where the server listens, or where a client is. */
#ifndef ADDRESS_H
#define ADDRESS_H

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

/* Complains when it fails. */
bool address_resolve(struct address *address, const struct settings *settings);

struct url address_url(const struct address *address);

#endif
