/* The limit for anything built on libmicrohttpd: one ready-made response for every request.
 * usage: bare_server PORT BODY [HEADER VALUE]... */
#include <microhttpd.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

static enum MHD_Result answer(void *response, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **context) {
    (void)path, (void)method, (void)version, (void)upload, (void)upload_size;
    if (*context == NULL) {
        *context = response; /* answering the first call would close the connection */
        return MHD_YES;
    }
    return MHD_queue_response(connection, MHD_HTTP_OK, response);
}

int main(int argc, char **argv) {
    if (argc < 3) {
        return EXIT_FAILURE;
    }
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(argv[2]), argv[2], MHD_RESPMEM_PERSISTENT);
    for (int i = 3; i + 1 < argc; i += 2) {
        MHD_add_response_header(response, argv[i], argv[i + 1]);
    }
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)strtol(argv[1], NULL, 10)),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct MHD_Daemon *daemon =
        MHD_start_daemon(MHD_USE_EPOLL, 0, NULL, NULL, answer, response, MHD_OPTION_SOCK_ADDR,
                         &address, MHD_OPTION_CONNECTION_LIMIT, 4096U, MHD_OPTION_END);
    while (daemon != NULL) {
        MHD_UNSIGNED_LONG_LONG wait;
        int events = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
        poll(&(struct pollfd){.fd = events, .events = POLLIN}, 1,
             MHD_get_timeout(daemon, &wait) == MHD_YES ? (int)wait : -1);
        MHD_run(daemon);
    }
    return EXIT_FAILURE;
}
