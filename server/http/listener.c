#include "http/listener.h"

#include "base/complain.h"
#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <netdb.h>
#include <unistd.h>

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

static bool turn_on(int listener, int option) {
    const int on = 1;
    return setsockopt(listener, SOL_SOCKET, option, &on, sizeof on) == 0;
}

/* The first socket turns on port sharing only after it is bound. Otherwise a second keima would
 * quietly take half the connections of the first. */
int listener_open(struct address *address, bool first) {
    int listener = socket(address->any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener >= 0 && turn_on(listener, SO_REUSEADDR) &&
        (first || turn_on(listener, SO_REUSEPORT)) &&
        bind(listener, &address->any, address->size) == 0 && turn_on(listener, SO_REUSEPORT) &&
        listen(listener, SOMAXCONN) == 0 &&
        getsockname(listener, &address->any, &address->size) == 0) {
        return listener;
    }
    const int error = errno;
    complain("cannot listen on %s: %s%s", address_url(address).text, strerror(error),
             error == EADDRINUSE ? "; choose another with --port" : "");
    if (listener >= 0) {
        close(listener);
    }
    return -1;
}
