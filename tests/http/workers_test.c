/* Whose turn it is when there is more work than workers. */
#include "http/wire.h"

#include <signal.h>

TestSuite(workers, .fini = service_stop);

Test(workers, cheap_work_passes_a_full_queue_and_hanging_up_frees_it) {
    service_start_with("--workers 1 --queue 2 --timeout 300");
    int heavy[3] = {wire_get(HEAVY_QUESTION)};
    await_metric("keima_jobs_running 1");
    heavy[1] = wire_get(HEAVY_QUESTION);
    heavy[2] = wire_get(HEAVY_QUESTION);
    await_metric("keima_jobs_queued 2");
    expect_error(get(HEAVY_QUESTION), 503, "busy", "queue");

    /* Each ends before a slice looks at the clock again, so a slow machine does not matter. */
    const char *cheap[] = {SMALL_QUESTION, "/knight/path?from=a1&to=h8&format=svg",
                           "/knight/map?from=a1&board=60&blocked=c9", "/knight/tour?board=12"};
    for (size_t i = 0; i < COUNT(cheap); i++) {
        cr_expect_eq(get(cheap[i]).status, 200, "%s", cheap[i]);
    }
    cr_expect_str_eq(post("/knight/distance?format=value", repeated("e2 e4\n", 2000)).body,
                     repeated("2\n", 2000));
    cr_expect_not(wire_is_ready(heavy[2]));

    for (size_t i = 0; i < COUNT(heavy); i++) {
        close(heavy[i]);
    }
    await_metric("keima_connections 1");
    await_metric("keima_memory_used_bytes 0");
    cr_expect_eq(metric("keima_responses_total{status=\"422\"}"), 0, "a job ran to its end");
}

/* The limit is below a slice's steps, and a slice that ends by the clock must not be refused. */
Test(workers, a_low_work_limit_holds_in_both_lanes) {
    service_start_with("--workers 1 --max-work 40000000");
    int wires[6];
    for (size_t i = 0; i < COUNT(wires); i++) {
        wires[i] = wire_get(HEAVY_QUESTION);
    }
    for (size_t i = 0; i < COUNT(wires); i++) {
        expect_error(wire_finish(wires[i]), 422, "over-limit", " 40,000,000 steps");
    }
}

Test(workers, a_job_that_outlasts_its_slice_is_answered_in_its_turn) {
    const char *body = repeated("e2 e4\n", 1000000);
    service_start_with("--workers 1 --timeout 300");
    int heavy = wire_get(HEAVY_QUESTION);
    await_metric("keima_jobs_running 1");
    int batch = wire_open();
    wire_send(batch, text_of("POST /knight/distance?format=value HTTP/1.0\r\n"
                             "Content-Length: %zu\r\n\r\n%s",
                             strlen(body), body));
    await_metric("keima_jobs_queued 1");
    close(heavy);
    cr_expect(strcmp(wire_finish(batch).body, repeated("2\n", 1000000)) == 0);
}

Test(workers, a_slice_that_finds_no_memory_waits_its_turn) {
    service_start_with("--workers 1 --max-memory 64M --timeout 300");
    const char *most_of_a_body = repeated(" ", 20 << 20);
    int uploads[2];
    for (size_t i = 0; i < COUNT(uploads); i++) {
        uploads[i] = wire_begin_upload(22 << 20);
        wire_send(uploads[i], most_of_a_body);
    }
    await_metric(text_of("keima_memory_used_bytes %d", 2 * ((22 << 20) - 4096)));
    int heavy = wire_get(HEAVY_QUESTION);
    await_metric("keima_jobs_running 1");
    int line = wire_get("/square/between?board=infinite&from=0,0&to=0,1000000"); /* 16 MB */
    await_metric("keima_jobs_queued 1");
    close(uploads[0]);
    close(uploads[1]);
    await_metric("keima_connections 3");
    close(heavy);
    cr_expect_eq(wire_finish(line).status, 200);
}

/* The service is frozen until the deadline has passed, so the job cannot finish first. */
Test(workers, the_timeout_ends_a_running_job) {
    service_start_with("--workers 1 --timeout 2");
    int running = wire_get(HEAVY_QUESTION);
    await_metric("keima_jobs_running 1");
    kill(service.pid, SIGSTOP);
    pause_for(2000);
    kill(service.pid, SIGCONT);
    expect_error(wire_finish(running), 503, "busy", "time limit");
}

Test(workers, the_shutdown_deadline_holds_with_heavy_jobs_queued) {
    service_start_with("--workers 1 --shutdown-timeout 0");
    int heavy[10];
    int stalled = wire_begin_upload(5);
    for (size_t i = 0; i < COUNT(heavy); i++) {
        heavy[i] = wire_get(HEAVY_QUESTION);
    }
    await_metric("keima_jobs_queued 9");
    service_stop();
    for (size_t i = 0; i < COUNT(heavy); i++) {
        expect_error(wire_finish(heavy[i]), 503, "busy", "shutting down");
    }
    cr_expect_eq(wire_finish(stalled).status, 0);
}
