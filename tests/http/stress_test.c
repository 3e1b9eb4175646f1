#include "http/wire.h"

#include <signal.h>
#include <sys/resource.h>

#define SMALL "/knight/distance?from=e2&to=e4"
/* It uses all its steps, so it lasts for seconds on any machine. */
#define HEAVY "/knight/paths?board=infinite&from=0,0&to=20000,15001&limit=0"

TestSuite(stress, .fini = service_stop);

Test(stress, small_answers_pass_a_full_queue_and_hanging_up_frees_it) {
    service_start_with("--workers 1 --queue 2");
    int heavy[3] = {wire_get(HEAVY)};
    await_metric("keima_jobs_running 1");
    heavy[1] = wire_get(HEAVY);
    heavy[2] = wire_get(HEAVY);
    await_metric("keima_jobs_queued 2");
    expect_error(get(HEAVY), 503, "busy", "queue");
    cr_expect_eq(get(SMALL).status, 200);
    cr_expect_eq(get("/knight/path?from=a1&to=h8&blocked=b3").status, 200);
    cr_expect_not(wire_is_ready(heavy[2]));
    for (size_t i = 0; i < COUNT(heavy); i++) {
        close(heavy[i]);
    }
    await_metric("keima_requests_total{route=\"/knight/paths\",status=\"503\"} 4");
    await_metric("keima_memory_used_bytes 0");
}

Test(stress, idle_connections_do_not_stop_the_service) {
    enum {
        IDLE = 1500 /* past the library's own default limit, and select()'s */
    };
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    service_start_with("--timeout 300");
    int wires[IDLE];
    for (int i = 0; i < IDLE; i++) {
        wires[i] = wire_open();
    }
    await_metric(text_of("keima_connections %d", IDLE + 1));
    for (int i = 0; i < IDLE; i++) {
        wire_send(wires[i], "GET " SMALL " HTTP/1.0\r\n\r\n");
    }
    for (int i = 0; i < IDLE; i++) {
        REQUIRE(wire_finish(wires[i]).status == 200, "connection %d", i);
    }
}

Test(stress, a_dripping_client_is_cut_off) {
    const char *openings[] = {"GET /", "GET / HTTP/1.1\r\nHost: test\r\nX: ",
                              "POST " SMALL
                              " HTTP/1.1\r\nHost: test\r\nContent-Length: 9999\r\n\r\n"};
    service_start_with("--timeout 1");
    for (size_t i = 0; i < COUNT(openings); i++) {
        int wire = wire_open();
        wire_send(wire, openings[i]);
        for (int drops = 0; wire_send(wire, "x"); drops++) {
            REQUIRE(drops < 600, "still open after %s", openings[i]);
            pause_for(100);
        }
        close(wire);
    }
}

Test(stress, a_client_that_never_reads_is_cut_off) {
    service_start_with("--timeout 1");
    const char *target = "/king/path?board=infinite&from=100000000000,0&to=100001000000,1000000";
    int wire = wire_get(target);
    await_metric("keima_requests_total{route=\"/king/path\",status=\"200\"} 1");
    await_metric("keima_memory_used_bytes 0");
    cr_expect_null(strstr(wire_finish(wire).body, "]}"));
}

static int begin_upload(size_t size) {
    int wire = wire_open();
    wire_send(wire, text_of("POST /knight/distance HTTP/1.1\r\nHost: test\r\nConnection: close\r\n"
                            "Content-Length: %zu\r\n\r\n",
                            size));
    return wire;
}

enum {
    UPLOAD_SIZE = 1 << 20
};

/* Sends all but the last byte, so that the body stays in memory. */
static int stall_upload(void) {
    static const char *all_but_a_byte;
    if (all_but_a_byte == NULL) {
        all_but_a_byte = text_of("e2 e4%s", repeated(" ", UPLOAD_SIZE - 6));
    }
    int wire = begin_upload(UPLOAD_SIZE);
    cr_assert(wire_send(wire, all_but_a_byte));
    return wire;
}

static struct response finish_upload(int wire) {
    cr_assert(wire_send(wire, " "));
    return wire_finish(wire);
}

Test(stress, large_bodies_leave_an_eighth_of_the_budget_to_small_requests) {
    enum {
        FITTING = 7,
        UNCOUNTED = 4096
    };
    service_start_with("--max-memory 8M --timeout 300");
    int wires[FITTING];
    /* One at a time: bodies that grow together can crowd each other out. */
    for (int i = 0; i < FITTING; i++) {
        wires[i] = stall_upload();
        await_metric(text_of("keima_memory_used_bytes %d", (i + 1) * (UPLOAD_SIZE - UNCOUNTED)));
    }
    expect_error(finish_upload(stall_upload()), 503, "busy", "memory");
    cr_expect_eq(get("/knight/map?from=a1&board=60").status, 200);
    close(wires[0]);
    await_metric(text_of("keima_memory_used_bytes %d", (FITTING - 1) * (UPLOAD_SIZE - UNCOUNTED)));
    for (int i = 1; i < FITTING; i++) {
        cr_expect_eq(finish_upload(wires[i]).status, 200);
    }
    await_metric("keima_memory_used_bytes 0");
    expect_error(get("/knight/map?from=a1&board=1000"), 422, "over-limit", "--max-memory");
}

/* How many get in depends on the order in which the service reads them. */
Test(stress, a_hundred_large_uploads_get_answers_or_busy) {
    service_start_with("--max-memory 8M --timeout 300");
    int wires[100];
    for (size_t i = 0; i < COUNT(wires); i++) {
        wires[i] = stall_upload();
    }
    cr_expect_eq(get(SMALL).status, 200);
    int answered = 0;
    for (size_t i = 0; i < COUNT(wires); i++) {
        struct response response = finish_upload(wires[i]);
        answered += response.status == 200;
        if (response.status != 200) {
            expect_error(response, 503, "busy", "memory");
        }
    }
    cr_expect_gt(answered, 0);
    await_metric("keima_memory_used_bytes 0");
}

Test(stress, declaring_a_body_holds_no_memory) {
    service_start_with("--max-memory 8M --timeout 300");
    for (int i = 0; i < 20; i++) {
        wire_send(begin_upload(1 << 20), "e2 e4");
    }
    await_metric("keima_connections 21");
    cr_expect_eq(get("/knight/map?from=a1&board=200").status, 200);
    await_metric("keima_memory_used_bytes 0");
}

Test(stress, sigterm_turns_readiness_off_and_lets_requests_finish) {
    service_start_with("--drain-delay 300");
    int upload = begin_upload(5);
    kill(service.pid, SIGTERM);
    while (get("/readyz").status == 200) {
        pause_for(10);
    }
    expect_error(get("/readyz"), 503, "busy", "shutting down");
    cr_expect_eq(get("/healthz").status, 200);
    cr_expect_str_eq(header_of(get(SMALL), "Connection"), "close");
    kill(service.pid, SIGTERM); /* ends the delay */
    pause_for(500);
    wire_send(upload, "e2 e4");
    cr_expect(strstr(wire_finish(upload).body, "takes 2 knight moves"));
    service_await_exit();
}

Test(stress, the_shutdown_deadline_holds_with_heavy_jobs_queued) {
    service_start_with("--workers 1 --shutdown-timeout 0");
    int heavy[10];
    int stalled = begin_upload(5);
    for (size_t i = 0; i < COUNT(heavy); i++) {
        heavy[i] = wire_get(HEAVY);
    }
    await_metric("keima_jobs_queued 9");
    service_stop();
    for (size_t i = 0; i < COUNT(heavy); i++) {
        expect_error(wire_finish(heavy[i]), 503, "busy", "again");
    }
    cr_expect_eq(wire_finish(stalled).status, 0);
}
