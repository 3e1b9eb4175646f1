#include "http/health_check.h"

#include "base/text.h"
#include "http/address.h"

#include <errno.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

static void aim_wildcard_at_loopback(struct address *address) {
    if (address->any.sa_family == AF_INET && address->v4.sin_addr.s_addr == htonl(INADDR_ANY)) {
        address->v4.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    } else if (address->any.sa_family == AF_INET6 &&
               IN6_IS_ADDR_UNSPECIFIED(&address->v6.sin6_addr)) {
        address->v6.sin6_addr = in6addr_loopback;
    }
}

/* Null if all is well, or else what is not. */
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
    struct address address;
    if (!address_resolve(&address, settings)) {
        return false;
    }
    aim_wildcard_at_loopback(&address);
    int connection = socket(address.any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const char *fault = probe(connection, &address);
    if (connection >= 0) {
        close(connection);
    }
    if (fault != NULL) {
        return complain("%s is not healthy: %s", address_url(&address).text, fault);
    }
    return true;
}
