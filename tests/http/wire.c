#include "http/wire.h"

#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

static int connected(int wire) {
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)service.port),
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    REQUIRE(wire >= 0 && connect(wire, (const struct sockaddr *)&address, sizeof address) == 0,
            "cannot connect");
    return wire;
}

int wire_open(void) {
    return connected(socket(AF_INET, SOCK_STREAM, 0));
}

int wire_open_narrow(void) {
    int wire = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(wire, SOL_SOCKET, SO_RCVBUF, &(int){1}, sizeof(int));
    return connected(wire);
}

bool wire_send(int wire, const char *text) {
    return send(wire, text, strlen(text), MSG_NOSIGNAL) == (ssize_t)strlen(text);
}

int wire_get(const char *target) {
    int wire = wire_open();
    wire_send(wire, text_of("GET %s HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n", target));
    return wire;
}

struct response wire_ask(const char *request) {
    int wire = wire_open();
    wire_send(wire, request);
    return wire_finish(wire);
}

int wire_begin_upload(size_t size) {
    int wire = wire_open();
    wire_send(wire, text_of("POST /knight/distance HTTP/1.1\r\nHost: test\r\nConnection: close\r\n"
                            "Content-Length: %zu\r\n\r\n",
                            size));
    return wire;
}

struct response wire_finish(int wire) {
    char *text;
    size_t size;
    char piece[1 << 16];
    FILE *stream = open_memstream(&text, &size);
    for (ssize_t got; (got = recv(wire, piece, sizeof piece, 0)) > 0;) {
        fwrite(piece, 1, (size_t)got, stream);
    }
    fclose(stream);
    close(wire);
    const char *gap = strstr(keep(text), "\r\n\r\n");
    return gap == NULL ? (struct response){0, "", ""}
                       : (struct response){strtol(text + strlen("HTTP/1.1"), NULL, 10),
                                           text_of("%.*s", (int)(gap + 2 - text), text), gap + 4};
}

bool wire_is_ready(int wire) {
    return poll(&(struct pollfd){.fd = wire, .events = POLLIN}, 1, 0) > 0;
}
