/* A line of JSON for each request. */
#ifndef ACCESS_LOG_H
#define ACCESS_LOG_H

#include "base/span.h"

#include <pthread.h>
#include <sys/socket.h>

struct access_log {
    const char *path; /* null for no log; "-" is standard output */
    int file;
    bool ends_in_mid_line;
    pthread_mutex_t lock;
};

struct access {
    const struct sockaddr *client;
    const char *method;
    struct span target;
    unsigned status;
    uint64_t nanoseconds;
};

/* These complain when they fail. The log is all zero at first, and stays so with no path. A log
 * that cannot be reopened goes on in its old file. */
bool access_log_open(struct access_log *log, const char *path);
void access_log_reopen(struct access_log *log);

void access_log_close(struct access_log *log);

/* Never waits, and never mixes the lines of different threads. False if the line was dropped. */
bool access_log_write(struct access_log *log, const struct access *access);

#endif
