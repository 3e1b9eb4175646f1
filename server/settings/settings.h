/* What the command line and the environment say. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum action {
    ACTION_SERVE,
    ACTION_HELP,
    ACTION_VERSION,
    ACTION_HEALTH_CHECK
};

enum {
    MAX_ORIGINS = 64,
    ORIGIN_ROOM = 300
};

/* Never empty. A "*" is the only one. */
struct origins {
    size_t count;
    char names[MAX_ORIGINS][ORIGIN_ROOM];
};

struct settings {
    enum action action;
    const char *host;
    struct origins cors_origins;
    const char *access_log; /* null for none */
    int64_t port, threads, workers, queue, max_connections;
    int64_t max_memory, max_header;                 /* bytes */
    int64_t max_work;                               /* steps */
    int64_t timeout, drain_delay, shutdown_timeout; /* seconds */
};

/* On failure it has written one line to standard error. */
bool settings_read(struct settings *settings, int argc, char **argv);

/* Writes a line to standard error for each KEIMA_ variable that is no setting. */
void settings_warn_of_unknown_variables(void);

void settings_write_help(FILE *out);

#endif
