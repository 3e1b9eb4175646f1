/* Flags and variables. */
#include "http/fetch.h"
#include "keima.h"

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
    expect_run("", "--access-log --port 0", 2, "--access-log needs a value");
    expect_run("", "--max-mem 1G", 2, "unknown flag \"--max-mem\"");
    expect_run("", "-p 80", 2, "unknown flag \"-p\"");
    expect_run("", "8080", 2, "unknown flag \"8080\"");
    expect_run("", "--port=65536", 2, "65535");
    expect_run("KEIMA_MAX_WORK=1000", "", 2, "KEIMA_MAX_WORK takes a whole number from 100000");
    expect_run("", "--threads 0", 2, "--threads");
    expect_run("", "--max-memory 256", 2, "256M");
    expect_run("", "--max-memory 99999999999999G", 2, "--max-memory");
    expect_run("", "--cors-origin https://a.example/", 2, "no path");
    expect_run("", "--cors-origin 'https://a\r\nX: y'", 2, "--cors-origin");
    expect_run("KEIMA_CORS_ORIGIN='https://a,*'", "", 2, "KEIMA_CORS_ORIGIN");
    expect_run("", repeated("--cors-origin https://a ", 65), 2, "64");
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

/* The log that cannot be opened ends the run. */
Test(operation, an_unknown_variable_gets_a_warning) {
    int status;
    const char *output = output_of(
        text_of(
            "KEIMA_MAXMEMORY=1G KEIMA_QUEUE=9 KEIMAX=1 %s --port 0 --access-log /no/such/log 2>&1",
            keima_binary()),
        &status);
    cr_expect(strstr(output, "warning: KEIMA_MAXMEMORY is no setting"), "%s", output);
    cr_expect(!strstr(output, "KEIMA_QUEUE") && !strstr(output, "KEIMAX"), "%s", output);
}

Test(operation, the_work_limit_can_be_set) {
    const char *middling = "/knight/map?from=a1&board=1000&blocked=c9&field=max";
    service_start_with("--max-work 123456");
    cr_expect_eq(get(SMALL_QUESTION "&board=9").status, 200);
    expect_error(get(middling), 422, "over-limit", " 123,456 steps (--max-work)");
    expect_error(post("/knight/distance", repeated("e2 e4\n", 500000)), 422, "over-limit",
                 " 123,456 steps");
    service_stop();

    service_start_with("--max-work 1100000000");
    cr_expect_eq(get(middling).status, 200);
    expect_error(get("/king/paths?board=infinite&from=0,0&to=60000000,60000000"), 422, "over-limit",
                 " 1,100,000,000 steps");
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

static const char *origin_allowed(const char *target, const char *origin) {
    struct response response =
        fetch((struct request){target, .header = text_of("Origin: %s", origin)});
    cr_expect(strstr(header_of(response, "Vary"), "Origin"), "%s", target);
    return header_of(response, "Access-Control-Allow-Origin");
}

Test(operation, a_default_port_in_an_origin_is_dropped_as_browsers_do) {
    service_start_with("--cors-origin https://a:443,http://[::1]:80,http://b:443,https://c:4430");
    const char *origins[] = {"https://a", "http://[::1]", "http://b:443", "https://c:4430"};
    for (size_t i = 0; i < COUNT(origins); i++) {
        cr_expect_str_eq(origin_allowed("/hex/cells", origins[i]), origins[i]);
    }
    cr_expect_str_empty(origin_allowed("/hex/cells", "http://b"));
}

Test(operation, out_of_several_origins_each_caller_gets_its_own) {
    const char *allowed[] = {"https://a.example", "https://b.example", "http://localhost:5173"};
    const char *others[] = {"https://from.variable", "https://a.example.org", "null", ""};
    const char *targets[] = {SMALL_QUESTION, "/king/moves?from=a1", "/nowhere"};
    setenv("KEIMA_CORS_ORIGIN", others[0], 1);
    service_start_with(text_of("--cors-origin '*' --cors-origin %s --cors-origin '%s, %s'",
                               allowed[0], allowed[1], allowed[2]));
    for (size_t i = 0; i < COUNT(targets); i++) {
        for (size_t j = 0; j < COUNT(allowed); j++) {
            cr_expect_str_eq(origin_allowed(targets[i], allowed[j]), allowed[j]);
        }
        for (size_t j = 0; j < COUNT(others); j++) {
            cr_expect_str_empty(origin_allowed(targets[i], others[j]));
        }
    }
}
