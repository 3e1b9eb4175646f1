/* The real binary on a free port, one for each test. */
#ifndef TESTS_SERVICE_H
#define TESTS_SERVICE_H

#include "support/require.h"
#include "support/text.h"

#include <sys/types.h>

#define SMALL_QUESTION "/knight/distance?from=e2&to=e4"
/* It uses all its steps, so it lasts for seconds on any machine. */
#define HEAVY_QUESTION "/knight/paths?board=infinite&from=0,0&to=20000,15001&limit=0"

extern struct running {
    pid_t pid;
    int port;
} service;

const char *keima_binary(void);

/* Flags are split as by a shell. Where no sanitizer needs more, the process is capped at 384 MiB
 * and a minute of CPU. */
void service_start_with(const char *flags);
void service_start(void);

/* Requires a clean exit, which is also how the sanitizers' findings are noticed. */
void service_await_exit(void);
void service_stop(void);

/* Polls /metrics until it has that line. */
void await_metric(const char *line);

/* The value of a series that /metrics has now. */
long metric(const char *series);

void pause_for(int milliseconds);

#endif
