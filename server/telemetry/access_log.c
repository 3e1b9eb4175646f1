/* The access log: jansson writes each line, which goes out in one write() or is dropped. */
#include "telemetry/access_log.h"

#include "base/json.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

/* Opens the path for appending, or complains and returns -1. */
static int open_file(const char *path, int flags) {
    const int file = strcmp(path, "-") == 0
                         ? dup(STDOUT_FILENO)
                         : open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | flags, 0640);
    if (file < 0) {
        const char *cause = strerror(errno);
        complain("cannot open the access log %s: %s", excerpt_of(span_of(path)).text, cause);
    }
    return file;
}

bool access_log_open(struct access_log *log, const char *path) {
    if (path == NULL) {
        return true;
    }
    const int file = open_file(path, 0);
    if (file >= 0) {
        *log = (struct access_log){.path = path, .file = file, .lock = PTHREAD_MUTEX_INITIALIZER};
    }
    return file >= 0;
}

void access_log_reopen(struct access_log *log) {
    if (log->path == NULL) {
        return;
    }
    const int file = open_file(log->path, O_NONBLOCK); /* a named pipe may have lost its reader */
    if (file >= 0) {
        pthread_mutex_lock(&log->lock);
        close(log->file);
        log->file = file;
        pthread_mutex_unlock(&log->lock);
    }
}

void access_log_close(struct access_log *log) {
    if (log->path != NULL) {
        close(log->file);
    }
}

/* The time in RFC 3339, or JSON's null. */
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

/* The client's numeric address, or JSON's null. */
static json_t *address(const struct sockaddr *client) {
    char host[NI_MAXHOST];
    if (getnameinfo(client, sizeof(struct sockaddr_storage), host, sizeof host, NULL, 0,
                    NI_NUMERICHOST) != 0) {
        return json_null();
    }
    return json_string(host);
}

/* A log that is full or broken must not stop the service, so its line is dropped. The descriptor
 * may be shared with other programs, and so cannot be made non-blocking. */
static bool write_without_waiting(struct access_log *log, struct span line) {
    if (poll(&(struct pollfd){.fd = log->file, .events = POLLOUT}, 1, 0) <= 0) {
        return false;
    }
    /* A line that was cut short is ended first, unless rotation has taken it away. */
    if (log->ends_in_mid_line && lseek(log->file, 0, SEEK_END) != 0 &&
        write(log->file, "\n", 1) != 1) {
        return false;
    }
    const ssize_t written = write(log->file, line.at, line.size);
    log->ends_in_mid_line = written > 0 && (size_t)written < line.size;
    return written == (ssize_t)line.size;
}

bool access_log_write(struct access_log *log, const struct access *access) {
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
    pthread_mutex_lock(&log->lock);
    const bool written = !line.failed && write_without_waiting(log, buffer_span(&line));
    pthread_mutex_unlock(&log->lock);
    buffer_free(&line);
    return written;
}
