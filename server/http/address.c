#include "http/address.h"

#include "base/text.h"

#include <inttypes.h>
#include <netdb.h>

bool address_resolve(struct address *address, const struct settings *settings) {
    const struct addrinfo hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    char port[24];
    snprintf(port, sizeof port, "%" PRId64, settings->port);
    int error = getaddrinfo(settings->host, port, &hints, &found);
    if (error != 0) {
        return complain("cannot use the host \"%s\": %s", excerpt_of(span_of(settings->host)).text,
                        gai_strerror(error));
    }
    *address = (struct address){.size = found->ai_addrlen};
    memcpy(&address->v6, found->ai_addr, found->ai_addrlen);
    freeaddrinfo(found);
    return true;
}

struct url address_url(const struct address *address) {
    char host[INET6_ADDRSTRLEN] = "?";
    char port[8] = "?";
    const bool v6 = address->any.sa_family == AF_INET6;
    struct url url;
    getnameinfo(&address->any, address->size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    snprintf(url.text, sizeof url.text, "http://%s%s%s:%s", v6 ? "[" : "", host, v6 ? "]" : "",
             port);
    return url;
}
