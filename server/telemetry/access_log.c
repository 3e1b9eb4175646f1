#include "telemetry/access_log.h"

#include "base/json.h"
#include "base/text.h"

#include <fcntl.h>
#include <netdb.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

int access_log_open(const char *path) {
    return strcmp(path, "-") == 0 ? dup(STDOUT_FILENO)
                                  : open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0640);
}

static json_t *timestamp(void) {
    struct timespec now;
    struct tm utc;
    char seconds[32];
    if (clock_gettime(CLOCK_REALTIME, &now) != 0 || gmtime_r(&now.tv_sec, &utc) == NULL ||
        strftime(seconds, sizeof seconds, "%Y-%m-%dT%H:%M:%S", &utc) == 0) {
        return json_null();
    }
    return json_sprintf("%s.%03ldZ", seconds, now.tv_nsec / 1000000);
}

static json_t *address(const struct sockaddr *client) {
    char host[NI_MAXHOST];
    bool known = client != NULL && getnameinfo(client, sizeof(struct sockaddr_storage), host,
                                               sizeof host, NULL, 0, NI_NUMERICHOST) == 0;
    return known ? json_string(host) : json_null();
}

/* A log that is full or broken must not stop the service, so its line is dropped. The descriptor
 * may be shared with other programs, and so cannot be made non-blocking. */
static void write_without_waiting(int log, struct span line) {
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&turn);
    if (poll(&(struct pollfd){.fd = log, .events = POLLOUT}, 1, 0) > 0) {
        ssize_t written = write(log, line.at, line.size);
        (void)written;
    }
    pthread_mutex_unlock(&turn);
}

void access_log_write(int log, const struct access *access) {
    /* Cut short enough that a line stays under PIPE_BUF, and so whole, even when escaped. */
    char method[32];
    char target[1024];
    utf8_clean(method, sizeof method, span_of(access->method));
    utf8_clean(target, sizeof target, access->target);

    struct buffer line = {0};
    json_write(&line,
               json_pack("{so so ss ss si sI}", "time", timestamp(), "client",
                         address(access->client), "method", method, "target", target, "status",
                         (int)access->status, "microseconds",
                         (json_int_t)(access->nanoseconds / 1000)),
               0);
    buffer_add_char(&line, '\n');
    if (!line.failed) {
        write_without_waiting(log, buffer_span(&line));
    }
    buffer_free(&line);
}
