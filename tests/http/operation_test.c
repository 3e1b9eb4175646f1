/* Flags, variables, metrics and the log. */
#include "http/wire.h"
#include "keima.h"

#include <jansson.h>
#include <stdlib.h>

TestSuite(operation, .fini = service_stop);

static void expect_run(const char *variables, const char *flags, int status, const char *words) {
    int actual;
    const char *output =
        output_of(text_of("%s %s %s 2>&1", variables, keima_binary(), flags), &actual);
    cr_expect(actual == status && strstr(output, words) != NULL, "%s gave %d: %s", flags, actual,
              output);
    cr_expect(status == 0 || occurrences(output, "\n") == 1, "%s", output);
}

Test(operation, help_and_version) {
    expect_run("", "--version", 0, "keima " KEIMA_VERSION "\n");
    expect_run("PORT=bad", "--help", 0, "--max-memory SIZE");
}

Test(operation, a_bad_setting_is_one_clear_line) {
    expect_run("", "--prot 80", 2, "--prot");
    expect_run("", "--port", 2, "--port takes a whole number");
    expect_run("", "--port=65536", 2, "65535");
    expect_run("", "--threads 0", 2, "--threads");
    expect_run("", "--max-memory 256", 2, "256M");
    expect_run("", "--max-memory 99999999999999G", 2, "--max-memory");
    expect_run("", "--cors-origin https://a.example/", 2, "no path");
    expect_run("", "--cors-origin 'https://a\r\nX: y'", 2, "--cors-origin");
    expect_run("KEIMA_QUEUE=many", "", 2, "KEIMA_QUEUE");
    expect_run("PORT=-1", "", 2, "PORT");
    expect_run("", "--port 0 --access-log /no/such/folder/log", 1, "access log");
}

Test(operation, a_taken_port_is_refused_and_the_health_check_finds_its_owner) {
    service_start();
    const char *port = text_of("--port %d", service.port);
    expect_run("", port, 1, "in use");
    expect_run("PORT=1 KEIMA_PORT=bad", text_of("%s --health-check", port), 0, "");
    expect_run(text_of("PORT=%d KEIMA_PORT=tcp://127.0.0.1:1 KEIMA_HOST=0.0.0.0", service.port),
               "--health-check", 0, "");
    service_stop();
    expect_run("", text_of("%s --health-check", port), 1, "not healthy");
}

Test(operation, cors_can_be_narrowed) {
    setenv("KEIMA_CORS_ORIGIN", "https://app.example:8443", 1);
    service_start();
    const char *targets[] = {"/knight/distance?from=a1&to=a2", "/king/moves?from=a1", "/nowhere"};
    for (size_t i = 0; i < COUNT(targets); i++) {
        cr_expect_str_eq(header_of(get(targets[i]), "Access-Control-Allow-Origin"),
                         "https://app.example:8443");
    }
}

Test(operation, metrics_count_by_route_with_bounded_labels) {
    service_start();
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

Test(operation, the_access_log_is_json_whatever_the_client_sends) {
    char path[] = "/tmp/keima-log-XXXXXX";
    close(mkstemp(path));
    service_start_with(text_of("--access-log %s", path));
    wire_finish(wire_get("/knight/distance?from=\"\\\xff\x1b"));
    service_stop();
    const char *log = file_text(path);
    unlink(path);
    json_t *line = json_loads(log, 0, NULL);
    cr_assert(line != NULL && occurrences(log, "\n") == 1, "%s", log);
    cr_expect_str_eq(json_string_value(json_object_get(line, "target")),
                     "/knight/distance?from=\"\\\uFFFD\uFFFD");
    cr_expect_str_eq(json_string_value(json_object_get(line, "client")), "127.0.0.1");
    cr_expect_eq(json_integer_value(json_object_get(line, "status")), 400);
    json_decref(line);
}

Test(operation, an_access_log_that_nobody_reads_stops_nothing) {
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    service_start_with(text_of("--access-log /dev/fd/%d", ends[1]));
    const char *target = text_of("/square/color?cell=a1&_=%s", repeated("x", 1000));
    for (int i = 0; i < 300; i++) {
        REQUIRE(get(target).status == 200, "request %d", i);
    }
    service_stop();
}
