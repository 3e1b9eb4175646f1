/* The memory budget, under many uploads. */
#include "http/wire.h"

TestSuite(stress, .fini = service_stop);

enum {
    UPLOAD_SIZE = 1 << 20
};

/* Sends all but the last byte, so that the body stays in memory. */
static int stall_upload(void) {
    static const char *all_but_a_byte;
    if (all_but_a_byte == NULL) {
        all_but_a_byte = text_of("e2 e4%s", repeated(" ", UPLOAD_SIZE - 6));
    }
    int wire = wire_begin_upload(UPLOAD_SIZE);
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
    cr_expect_eq(get(SMALL_QUESTION).status, 200);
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
        wire_send(wire_begin_upload(1 << 20), "e2 e4");
    }
    await_metric("keima_connections 21");
    cr_expect_eq(get("/knight/map?from=a1&board=200").status, 200);
    await_metric("keima_memory_used_bytes 0");
}
