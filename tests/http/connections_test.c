/* Clients that are many, slow or gone, and what a shutdown does to them. */
#include "http/wire.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#define KEEP_ALIVE_REQUEST "GET " SMALL_QUESTION " HTTP/1.1\r\nHost: test\r\n\r\n"

TestSuite(connections, .fini = service_stop);

Test(connections, idle_connections_do_not_stop_the_service) {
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
        wire_send(wires[i], "GET " SMALL_QUESTION " HTTP/1.0\r\n\r\n");
    }
    for (int i = 0; i < IDLE; i++) {
        REQUIRE(wire_finish(wires[i]).status == 200, "connection %d", i);
    }
}

Test(connections, a_dripping_client_is_cut_off) {
    const char *openings[] = {"GET /", "GET / HTTP/1.1\r\nHost: test\r\nX: ",
                              "POST " SMALL_QUESTION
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

Test(connections, the_request_line_does_not_restart_the_deadline) {
    service_start_with("--timeout 2 --threads 1");
    int wire = wire_open();
    wire_send(wire, "GET /healthz");
    get("/healthz"); /* so the first connection has been accepted */
    pause_for(1200);
    wire_send(wire, " HTTP/1.0\r\n");
    pause_for(1100);
    wire_send(wire, "\r\n");
    cr_expect_eq(wire_finish(wire).status, 0);
}

/* The last bytes and the close then travel in one packet. */
static void send_and_close(int wire, const char *text) {
    setsockopt(wire, IPPROTO_TCP, TCP_CORK, &(int){1}, sizeof(int));
    wire_send(wire, text);
    shutdown(wire, SHUT_WR);
}

Test(connections, a_client_that_leaves_is_freed_in_every_stage) {
    const char *post = "POST /knight/distance HTTP/1.1\r\nHost: test\r\n";
    const char *last_words[] = {
        "",
        "GET /knight",
        post,
        text_of("%sContent-Length: 16000000\r\n\r\n%s", post, repeated("a1 h8\n", 5001)),
        text_of("%sTransfer-Encoding: chunked\r\n\r\n5\r\na1", post),
        "GET " HEAVY_QUESTION " HTTP/1.1\r\nHost: test\r\n\r\n",
        "GET /knight/map?from=a1&board=500 HTTP/1.1\r\nHost: test\r\n\r\n",
        KEEP_ALIVE_REQUEST,
    };
    service_start_with("--timeout 300 --threads 1");
    for (size_t i = 0; i < COUNT(last_words); i++) {
        int wire = wire_open_narrow();
        send_and_close(wire, last_words[i]);
        close(wire);
    }
    await_metric("keima_connections 1");
    cr_expect_eq(metric("keima_memory_used_bytes"), 0);
    cr_expect_eq(metric("keima_responses_total{status=\"422\"}"), 0, "a job ran to its end");
}

Test(connections, closing_the_sending_side_loses_no_small_answer) {
    service_start_with("--timeout 300");
    int wire = wire_open_narrow();
    send_and_close(wire, repeated(KEEP_ALIVE_REQUEST, 1000));
    pause_for(600); /* sweeps pass while the answers are stuck */
    cr_expect_eq(occurrences(wire_finish(wire).body, "\"distance\":2"), 1000);
}

/* Neither client reads until both have asked, so each has an answer half sent while the other's are
 * made. The two answers have one size, and so would fit the same reused buffer. */
Test(connections, clients_in_flight_on_one_thread_get_their_own_answers) {
    const struct {
        const char *question;
        size_t times;
    } ways[] = {{"/knight/distance?from=a1&to=", 500},         /* precomputed */
                {"/knight/distance?board=9&from=a1&to=", 500}, /* on the spot */
                {"/knight/path?format=svg&from=a1&to=", 100},
                {"/knight/map?board=200&from=", 3}}; /* by a worker */
    service_start_with("--threads 1 --timeout 300");
    for (size_t i = 0; i < COUNT(ways); i++) {
        const char *targets[] = {text_of("%sb3", ways[i].question),
                                 text_of("%sc2", ways[i].question)};
        struct response alone[2];
        int wires[2];
        for (size_t j = 0; j < 2; j++) {
            alone[j] = get(targets[j]);
        }
        cr_assert_str_neq(alone[0].body, alone[1].body);
        for (size_t j = 0; j < 2; j++) {
            const char *request = text_of("GET %s HTTP/1.1\r\nHost: test\r\n\r\n", targets[j]);
            wires[j] = wire_open_narrow();
            wire_send(wires[j],
                      text_of("%sGET /healthz HTTP/1.0\r\n\r\n", repeated(request, ways[i].times)));
            pause_for(100);
        }
        for (size_t j = 0; j < 2; j++) {
            const struct response all = wire_finish(wires[j]);
            const char *text = text_of("%s%s", all.head, all.body);
            cr_expect_eq(occurrences(text, alone[j].body), ways[i].times, "%s", targets[j]);
            cr_expect_eq(occurrences(text, header_of(alone[j], "ETag")), ways[i].times, "%s",
                         targets[j]);
        }
    }
}

/* What the kernel has yet to deliver from the service's end of all its connections. */
static long unsent_bytes(void) {
    FILE *sockets = fopen("/proc/net/tcp", "r");
    cr_assert_not_null(sockets);
    long total = 0;
    for (char line[256]; fgets(line, sizeof line, sockets) != NULL;) {
        char port[8];
        char unsent[16];
        if (sscanf(line, "%*s %*[^:]:%7s %*s %*s %15[^:]", port, unsent) == 2 &&
            strtol(port, NULL, 16) == service.port) {
            total += strtol(unsent, NULL, 16);
        }
    }
    fclose(sockets);
    return total;
}

static void await_nothing_unsent(void) {
    for (int tries = 0; unsent_bytes() > 0; tries++) {
        REQUIRE(tries < 1500, "the kernel holds %ld bytes", unsent_bytes());
        pause_for(20);
    }
}

Test(connections, an_unread_answer_stays_in_the_budget) {
    service_start_with("--timeout 300 --threads 1");
    int wire = wire_open_narrow();
    wire_send(wire, "GET /knight/map?from=a1&board=700 HTTP/1.0\r\n\r\n");
    cr_assert_eq(recv(wire, &(char){0}, 1, MSG_PEEK), 1);
    cr_expect_gt(metric("keima_memory_used_bytes"), 1 << 20);
    cr_expect_lt(unsent_bytes(), 128 << 10);
    close(wire);
    await_metric("keima_responses_total{status=\"499\"} 1");
}

/* One is in mid-answer. The others' answers fit the kernel, and the last is closed already. */
Test(connections, unread_bytes_are_dropped_at_the_deadline) {
    const char *requests[] = {
        repeated("GET /openapi.yaml HTTP/1.1\r\nHost: test\r\n\r\n", 20),
        repeated(KEEP_ALIVE_REQUEST, 40),
        text_of("%sGET /healthz HTTP/1.0\r\n\r\n", repeated(KEEP_ALIVE_REQUEST, 40))};
    service_start_with("--timeout 1");
    for (size_t i = 0; i < COUNT(requests); i++) {
        int wire = wire_open_narrow();
        wire_send(wire, requests[i]);
        cr_assert_eq(recv(wire, &(char){0}, 1, MSG_PEEK), 1);
    }
    await_nothing_unsent();
    await_metric("keima_connections 1");
}

static int served_connection(void) {
    char answer[1024];
    int wire = wire_open();
    wire_send(wire, KEEP_ALIVE_REQUEST);
    cr_assert_gt(recv(wire, answer, sizeof answer, 0), 0);
    return wire;
}

Test(connections, all_threads_share_one_limit) {
    service_start_with("--max-connections 8 --threads 8 --timeout 86400");
    int wires[8];
    for (size_t i = 0; i < COUNT(wires); i++) {
        wires[i] = served_connection();
    }
    int waiting[20];
    for (size_t i = 0; i < COUNT(waiting); i++) {
        waiting[i] = wire_get(SMALL_QUESTION);
    }
    pause_for(100);
    cr_expect_not(wire_is_ready(waiting[0]));
    close(wires[0]);
    for (size_t i = 0; i < COUNT(waiting); i++) {
        cr_expect_eq(wire_finish(waiting[i]).status, 200);
    }
}

Test(connections, sigterm_answers_those_who_wait_to_be_accepted) {
    service_start_with("--max-connections 1 --timeout 300");
    served_connection();
    int waiting[20];
    for (size_t i = 0; i < COUNT(waiting); i++) {
        waiting[i] = wire_get(SMALL_QUESTION);
    }
    service_stop();
    for (size_t i = 0; i < COUNT(waiting); i++) {
        cr_expect_eq(wire_finish(waiting[i]).status, 200);
    }
}

Test(connections, clients_wait_while_no_file_descriptor_is_left) {
    service_start();
    struct rlimit usual;
    cr_assert_eq(prlimit(service.pid, RLIMIT_NOFILE, NULL, &usual), 0);
    prlimit(service.pid, RLIMIT_NOFILE, &(struct rlimit){4, usual.rlim_max}, NULL);
    int wire = wire_get(SMALL_QUESTION);
    pause_for(100);
    cr_expect_not(wire_is_ready(wire));
    prlimit(service.pid, RLIMIT_NOFILE, &usual, NULL);
    cr_expect_eq(wire_finish(wire).status, 200);
}

Test(connections, sigterm_turns_readiness_off_and_lets_requests_finish) {
    service_start_with("--drain-delay 300");
    int upload = wire_begin_upload(5);
    kill(service.pid, SIGTERM);
    kill(service.pid, SIGHUP); /* does not end the delay */
    while (get("/readyz").status == 200) {
        pause_for(10);
    }
    expect_error(get("/readyz"), 503, "busy", "shutting down");
    cr_expect_eq(get("/healthz").status, 200);
    cr_expect_str_eq(header_of(get(SMALL_QUESTION), "Connection"), "close");
    kill(service.pid, SIGTERM); /* ends the delay */
    pause_for(500);
    wire_send(upload, "e2 e4");
    cr_expect(strstr(wire_finish(upload).body, "takes 2 knight moves"));
    service_await_exit();
}
