/* Metrics and the access log. */
#include "http/wire.h"
#include "keima.h"

#include <jansson.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

TestSuite(telemetry, .fini = service_stop);

/* A request is counted after it is sent, but before its thread turns to the next. */
Test(telemetry, metrics_count_by_route_with_bounded_labels) {
    service_start_with("--threads 1");
    for (int i = 0; i < 20; i++) {
        get("/knight/distance?from=a1&to=a2");
        get(text_of("/unknown/%d", i));
    }
    get("/knight/distance");
    const char *metrics = get("/metrics").body;
    cr_expect(strstr(metrics, "{route=\"/knight/distance\",status=\"200\"} 20\n"));
    cr_expect(strstr(metrics, "{route=\"/knight/distance\",status=\"400\"} 1\n"));
    cr_expect(strstr(metrics, "{route=\"other\",status=\"404\"} 20\n"));
    cr_expect(strstr(metrics, "_bucket{le=\"+Inf\"} 41\n"));
    cr_expect_eq(occurrences(metrics, "keima_requests_total{"), 3);
}

Test(telemetry, every_status_starts_at_zero) {
    service_start();
    const int statuses[] = {400, 404, 405, 406, 413, 414, 415, 422, 431, 499, 500, 503};
    for (size_t i = 0; i < COUNT(statuses); i++) {
        cr_expect_eq(metric(text_of("keima_responses_total{status=\"%d\"}", statuses[i])), 0);
    }
    get("/knight/distance");
    await_metric("keima_responses_total{status=\"400\"} 1");
}

static const char *start_with_log(void) {
    char *path = text_of("/tmp/keima-log-XXXXXX");
    close(mkstemp(path));
    service_start_with(text_of("--threads 1 --access-log %s", path));
    return path;
}

Test(telemetry, the_version_is_a_metric) {
    service_start();
    cr_expect_eq(metric("keima_build_info{version=\"" KEIMA_VERSION "\"}"), 1);
}

static const char *take_file(const char *path) {
    const char *text = file_text(path);
    unlink(path);
    return text;
}

Test(telemetry, the_access_log_is_json_whatever_the_client_sends) {
    const char *path = start_with_log();
    wire_finish(wire_get("/knight/distance?from=\"\\\xff\x1b"));
    service_stop();
    const char *log = take_file(path);
    json_t *line = json_loads(log, 0, NULL);
    cr_assert(line != NULL && occurrences(log, "\n") == 1, "%s", log);
    cr_expect_str_eq(json_string_value(json_object_get(line, "target")),
                     "/knight/distance?from=\"\\\uFFFD\uFFFD");
    cr_expect_str_eq(json_string_value(json_object_get(line, "client")), "127.0.0.1");
    cr_expect_eq(json_integer_value(json_object_get(line, "status")), 400);
    json_decref(line);
}

Test(telemetry, a_job_whose_client_hung_up_is_499) {
    const char *path = start_with_log();
    int wire = wire_get(HEAVY_QUESTION);
    await_metric("keima_jobs_running 1");
    close(wire);
    await_metric("keima_requests_total{route=\"/knight/paths\",status=\"499\"} 1");

    /* This job ends before any sweep. The service is frozen, so the hang-up is there by then. */
    kill(service.pid, SIGSTOP);
    cr_assert_eq(waitpid(service.pid, NULL, WUNTRACED), service.pid);
    close(wire_get("/knight/map?from=a1&board=300&blocked=c9&field=max"));
    kill(service.pid, SIGCONT);
    await_metric("keima_requests_total{route=\"/knight/map\",status=\"499\"} 1");
    cr_expect_eq(metric("keima_responses_total{status=\"503\"}"), 0);
    service_stop();
    cr_expect_eq(occurrences(take_file(path), "\"status\":499"), 2);
}

Test(telemetry, an_access_log_that_nobody_reads_stops_nothing) {
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    service_start_with(text_of("--access-log /dev/fd/%d", ends[1]));
    const char *target = text_of("/square/color?cell=a1&_=%s", repeated("x", 1000));
    for (int i = 0; i < 300; i++) {
        REQUIRE(get(target).status == 200, "request %d", i);
    }
    cr_expect_gt(metric("keima_access_log_dropped_lines_total"), 0);
}

Test(telemetry, a_signal_reopens_the_log) {
    const int signals[] = {SIGHUP, SIGUSR1};
    const char *path = start_with_log();
    for (size_t i = 0; i < COUNT(signals); i++) {
        unlink(path);
        kill(service.pid, signals[i]);
        const char *target = text_of("/healthz?%zu", i);
        for (int tries = 0; access(path, F_OK) != 0 || !strstr(file_text(path), target); tries++) {
            REQUIRE(tries < 3000, "signal %d made no new log", signals[i]);
            get(target);
            pause_for(10);
        }
    }
    unlink(path);
}

Test(telemetry, a_log_at_its_size_limit_drops_lines_and_recovers) {
    const char *path = start_with_log();
    struct rlimit usual;
    cr_assert_eq(prlimit(service.pid, RLIMIT_FSIZE, NULL, &usual), 0);
    prlimit(service.pid, RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max}, NULL);
    for (int i = 0; i < 3; i++) {
        cr_assert_eq(get(SMALL_QUESTION).status, 200);
    }
    cr_expect_eq(metric("keima_access_log_dropped_lines_total"), 3);
    prlimit(service.pid, RLIMIT_FSIZE, &usual, NULL);
    get(SMALL_QUESTION);
    service_stop();
    cr_expect_eq(take_file(path)[20], '\n', "the line that was cut must not spoil the next");
}
