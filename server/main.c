/* The keima command: reads the settings, serves until a signal says to stop, and exits. */
#include "base/text.h"
#include "http/server.h"
#include "pages/pages.h"

#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    EXIT_USAGE = 2,
    LARGE_BLOCK = 128 << 10,
    MALLOC_ARENAS = 8
};

/* Raises the limit on open files, and tunes malloc. Neither is needed to run, so a refusal is not
 * an error. */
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

/* Every thread inherits this, so signals reach only wait_for_stop(). */
static sigset_t block_signals(void) {
    static const int handled[] = {SIGTERM, SIGINT, SIGALRM, SIGHUP, SIGUSR1};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < sizeof handled / sizeof *handled; i++) {
        sigaddset(&signals, handled[i]);
    }
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    return signals;
}

/* SIGTERM gives a balancer time to notice before the port closes. Ctrl-C, or a second signal,
 * does not wait for that. */
static void wait_for_stop(const sigset_t *signals, struct server *server) {
    const unsigned delay = (unsigned)server->settings->drain_delay;
    for (int received = 0; sigwait(signals, &received) == 0;) {
        if (received == SIGHUP || received == SIGUSR1) {
            access_log_reopen(&server->access_log);
            continue;
        }
        const bool was_draining = atomic_exchange(&server->service->draining, true);
        if (was_draining || received != SIGTERM || delay == 0) {
            return;
        }
        alarm(delay);
    }
}

/* False if the server could not start, which has been complained of. */
static bool serve(const struct settings *settings) {
    const sigset_t signals = block_signals();
    struct service service;
    struct server server;
    settings_warn_of_unknown_variables();
    tune_process();
    if (!service_init(&service, pages, (size_t)settings->threads, (size_t)settings->max_memory)) {
        service_free(&service);
        return complain("out of memory");
    }
    const bool started = server_start(&server, settings, &service);
    if (started) {
        printf("keima " KEIMA_VERSION " listening on %s\n", server.url.text);
        fflush(stdout);
        wait_for_stop(&signals, &server);
    }
    server_stop(&server);
    service_free(&service);
    return started;
}

int main(int argc, char **argv) {
    struct settings settings;
    if (!settings_read(&settings, argc, argv)) {
        return EXIT_USAGE;
    }
    /* A write to a closed socket, or to a log at its size limit, then merely fails. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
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
