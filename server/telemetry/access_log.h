#ifndef ACCESS_LOG_H
#define ACCESS_LOG_H

#include "base/span.h"

#include <sys/socket.h>

struct access {
    const struct sockaddr *client; /* may be null */
    const char *method;
    struct span target;
    unsigned status;
    uint64_t nanoseconds;
};

/* Opens a file for appending, or standard output for "-". Returns its descriptor, or -1. */
int access_log_open(const char *path);

/* Writes one line of JSON in one call, so that the lines of different threads never mix. */
void access_log_write(int log, const struct access *access);

#endif
