#include "base/complain.h"
#include "http/health_check.h"
#include "http/server.h"
#include "pages/pages.h"

#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

enum {
    EXIT_USAGE = 2,
    LARGE_BLOCK = 128 << 10,
    MALLOC_ARENAS = 8
};

/* Neither setting is needed to run, so a refusal is not an error. */
static void tune_process(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
#ifdef __GLIBC__
    /* Freed memory must go back to the system, or the process outgrows its budget. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    mallopt(M_ARENA_MAX, MALLOC_ARENAS);
#endif
}

/* SIGTERM gives a balancer time to notice before the port closes. Ctrl-C, or a second signal,
 * does not wait for that. */
static void wait_for_stop(const sigset_t *signals, struct service *service, int64_t drain_delay) {
    int received = 0;
    sigwait(signals, &received);
    atomic_store(&service->draining, true);
    if (received == SIGTERM) {
        sigtimedwait(signals, NULL, &(struct timespec){.tv_sec = (time_t)drain_delay});
    }
}

static bool run(const struct settings *settings, struct service *service) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &signals, NULL); /* every thread inherits this */

    struct server server;
    const bool started = server_start(&server, settings, service);
    if (started) {
        printf("keima listening on %s\n", server.url.text);
        fflush(stdout);
        wait_for_stop(&signals, service, settings->drain_delay);
    }
    server_stop(&server);
    return started;
}

static bool serve(const struct settings *settings) {
    struct service service;
    tune_process();
    const bool served =
        service_init(&service, pages, (size_t)settings->threads, (size_t)settings->max_memory)
            ? run(settings, &service)
            : complain("out of memory");
    service_free(&service);
    return served;
}

int main(int argc, char **argv) {
    struct settings settings;
    if (!settings_read(&settings, argc, argv)) {
        return EXIT_USAGE;
    }
    signal(SIGPIPE, SIG_IGN);
    switch (settings.action) {
    case ACTION_HELP:
        settings_write_help(stdout);
        return EXIT_SUCCESS;
    case ACTION_VERSION:
        puts("keima " KEIMA_VERSION);
        return EXIT_SUCCESS;
    case ACTION_HEALTH_CHECK:
        return health_check(&settings) ? EXIT_SUCCESS : EXIT_FAILURE;
    default:
        return serve(&settings) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
}
