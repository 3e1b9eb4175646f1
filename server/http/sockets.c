/* The sockets that keima opens itself: a listening one for each I/O thread, all on one port so that
 * the kernel spreads the connections, and the health check's. */
#include "http/sockets.h"

#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <sys/time.h>
#include <unistd.h>

enum {
    MAX_UNSENT = 32 << 10
};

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

static bool set_option(int socket, int level, int option, int value) {
    return setsockopt(socket, level, option, &value, sizeof value) == 0;
}

int listen_on(struct address *address, bool is_first, int64_t timeout) {
    int listener = socket(address->any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    /* The first socket turns on port sharing only after it is bound. Otherwise a second keima would
     * quietly take half the connections of the first. */
    if (listener >= 0 && set_option(listener, SOL_SOCKET, SO_REUSEADDR, true) &&
        set_option(listener, SOL_SOCKET, SO_REUSEPORT, !is_first) &&
        bind(listener, &address->any, address->size) == 0 &&
        set_option(listener, SOL_SOCKET, SO_REUSEPORT, true) &&
        getsockname(listener, &address->any, &address->size) == 0) {
        /* Connections inherit these two. An answer that is not being read then stays in the memory
         * budget, and the little that the kernel has is dropped in time even after a close. */
        set_option(listener, IPPROTO_TCP, TCP_NOTSENT_LOWAT, MAX_UNSENT);
        set_option(listener, IPPROTO_TCP, TCP_USER_TIMEOUT, (int)timeout * 1000);
        if (listen(listener, SOMAXCONN) == 0) {
            return listener;
        }
    }
    const int error = errno;
    complain("cannot listen on %s: %s%s", address_url(address).text, strerror(error),
             error == EADDRINUSE ? "; choose another with --port" : "");
    if (listener >= 0) {
        close(listener);
    }
    return -1;
}

/* Asks for /healthz, waiting two seconds a step. Null if all is well, or else what is not. */
static const char *probe(int connection, const struct address *address) {
    static const char request[] = "GET /healthz HTTP/1.0\r\n\r\n";
    const struct timeval patience = {.tv_sec = 2};
    char status[sizeof "HTTP/1.1 200"] = "";
    if (connection < 0 ||
        setsockopt(connection, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) != 0 ||
        setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) != 0 ||
        connect(connection, &address->any, address->size) != 0 ||
        send(connection, request, strlen(request), 0) < 0 ||
        recv(connection, status, sizeof status - 1, MSG_WAITALL) < 0) {
        return errno == EAGAIN || errno == EINPROGRESS ? "no answer in time" : strerror(errno);
    }
    return strcmp(status + strlen("HTTP/1.1"), " 200") == 0 ? NULL : "the answer was not 200";
}

bool health_check(const struct settings *settings) {
    struct address address = {0};
    if (!address_resolve(&address, settings)) {
        return false;
    }
    /* A server that listens on every address is reached on the loopback. */
    if (address.any.sa_family == AF_INET && address.v4.sin_addr.s_addr == htonl(INADDR_ANY)) {
        address.v4.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    } else if (address.any.sa_family == AF_INET6 &&
               IN6_IS_ADDR_UNSPECIFIED(&address.v6.sin6_addr)) {
        address.v6.sin6_addr = in6addr_loopback;
    }
    int connection = socket(address.any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const char *fault = probe(connection, &address);
    if (connection >= 0) {
        close(connection);
    }
    return fault == NULL || complain("%s is not healthy: %s", address_url(&address).text, fault);
}
