#include "http/service.h"

#include "http/fetch.h"
#include "keima.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

struct running service;

const char *keima_binary(void) {
    const char *path = getenv("TEST_BINARY");
    return path == NULL ? "build/keima" : path;
}

void service_start_with(const char *flags) {
    /* A sanitizer reserves terabytes of address space, and is slow. */
    const char *caps = getenv("TEST_SANITIZED") == NULL ? "ulimit -d 393216; ulimit -t 60;" : "";
    const char *command =
        text_of("%s exec %s --host 127.0.0.1 --port 0 --drain-delay 0 --threads 2 --workers 2 %s",
                caps, keima_binary(), flags);
    int ends[2];
    REQUIRE(pipe(ends) == 0 && (service.pid = fork()) >= 0, "cannot fork");
    if (service.pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL); /* a failed test leaves no server behind */
        dup2(ends[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    char line[128] = "";
    const char *announcement = "keima " KEIMA_VERSION " listening on http://127.0.0.1:";
    REQUIRE(read(ends[0], line, sizeof line - 1) > 0 && starts_with(line, announcement),
            "it said: %s", line);
    close(ends[0]);
    service.port = (int)strtol(line + strlen(announcement), NULL, 10);
}

void service_start(void) {
    service_start_with("");
}

void service_await_exit(void) {
    int status;
    REQUIRE(waitpid(service.pid, &status, 0) == service.pid, "no such child");
    service.pid = 0;
    cr_assert(WIFEXITED(status) && WEXITSTATUS(status) == 0, "it ended with status %#x", status);
}

void service_stop(void) {
    if (service.pid > 0) {
        kill(service.pid, SIGTERM);
        service_await_exit();
    }
}

void await_metric(const char *line) {
    const char *wanted = text_of("\n%s\n", line);
    for (int tries = 0; strstr(get("/metrics").body, wanted) == NULL; tries++) {
        REQUIRE(tries < 3000, "never saw %s in:\n%s", line, get("/metrics").body);
        pause_for(20);
    }
}

long metric(const char *series) {
    const char *line = strstr(get("/metrics").body, text_of("\n%s ", series));
    REQUIRE(line != NULL, "there is no %s", series);
    return strtol(line + strlen(series) + 2, NULL, 10);
}

void pause_for(int milliseconds) {
    usleep((useconds_t)milliseconds * 1000);
}
