/* Each limit, just under and just over. */
#include "http/wire.h"

enum {
    MAX_BODY = 32 << 20,
    MAX_QUESTIONS = 1 << 20
};

TestSuite(limits, .init = service_start, .fini = service_stop);

static void expect_edge(const char *under, const char *over, const char *limit) {
    struct response response = get(under);
    cr_assert_eq(response.status, 200, "%.200s: %.300s", under, response.body);
    expect_error(get(over), 422, "over-limit", limit);
}

Test(limits, numbers) {
    expect_edge("/king/distance?from=a1&to=a2&board=1000000000000000",
                "/king/distance?from=a1&to=a2&board=1000000000000001", "10^15");
    expect_edge(
        "/knight/distance?board=infinite&base=0&from=-1000000000000000,0&to=1000000000000000,0",
        "/knight/distance?board=infinite&from=-1000000000000001,0&to=0,0", "10^15");
    expect_edge("/knight/moves?board=infinite&from=0,0&leap=1,1000000000000000",
                "/knight/moves?board=infinite&from=0,0&leap=1,1000000000000001", "10^15");
}

Test(limits, searched_cells) {
    expect_edge("/bishop/distance?from=a3&to=c1&blocked=b2&board=2048",
                "/bishop/distance?from=a3&to=c1&blocked=b2&board=2048x2049", "4,194,304");
    expect_error(get("/nightrider/distance?from=a1&to=a2&board=infinite"), 422, "over-limit",
                 "infinite");
}

Test(limits, any_piece_crosses_the_largest_searched_board) {
    static const char *const cases[][2] = {{"knight", "1366\n"},
                                           {"king", "2048\n"},
                                           {"rook", "2\n"},
                                           {"bishop", "5\n"},
                                           {"queen", "2\n"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *target = text_of("/%s/distance?board=2048&from=1,1&to=2048,2048&format=value"
                                     "&blocked=1000,1000",
                                     cases[i][0]);
        cr_expect_str_eq(get(target).body, cases[i][1], "%s: %s", cases[i][0], get(target).body);
    }
}

Test(limits, listed_cells) {
    expect_edge("/knight/map?from=a1&board=1024", "/knight/map?from=a1&board=1024x1025",
                "1,048,576");
    expect_edge("/knight/tour?board=1024", "/knight/tour?board=1024x1025", "1,048,576");
    expect_edge("/square/between?board=infinite&from=0,0&to=0,1048577",
                "/square/between?board=infinite&from=0,0&to=0,1048578", "1,048,576");
    cr_expect_eq(post("/king/moves", repeated("e4\n", MAX_QUESTIONS / 8 + 1)).status, 200);
}

Test(limits, picture) {
    expect_edge("/knight/map?from=a1&board=128&format=svg",
                "/knight/map?from=a1&board=128x129&format=svg", "16,384");
}

Test(limits, digits) {
    expect_edge("/king/paths?board=2x40000&from=1,1&to=1,33221&limit=0",
                "/king/paths?board=2x40000&from=1,1&to=1,33222&limit=0", "10,000");
}

static const char *stops(int count) {
    const char *list = "";
    for (int i = 0; i < count; i++) {
        list = text_of("%s&stops=%d,%d", list, i / 10 + 1, i % 10 + 1);
    }
    return list;
}

Test(limits, trips) {
    expect_edge(text_of("/knight/trip?board=11%s", stops(100)),
                text_of("/knight/trip?board=11%s", stops(101)), "100 stops");
    expect_edge(text_of("/nightrider/trip?board=2048%s", stops(8)),
                text_of("/nightrider/trip?board=2048%s", stops(9)), "2^25");
    cr_expect_eq(get(text_of("/knight/trip?board=infinite&revisit=true%s", stops(9))).status, 200);
}

Test(limits, questions_in_a_batch) {
    const char *target = "/knight/distance?format=value";
    cr_expect_eq(strlen(post(target, repeated("e2 e4\n", MAX_QUESTIONS)).body), 2 * MAX_QUESTIONS);
    expect_error(post(target, repeated("e2 e4\n", MAX_QUESTIONS + 1)), 422, "over-limit",
                 "1,048,576 questions");
}

Test(limits, json_values) {
    const char *target = "/knight/moves?from=h8";
    cr_expect_eq(
        post(target, text_of("{\"blocked\":[%s\"a1\"]}", repeated("\"a1\",", 99997))).status, 200);
    expect_error(post(target, text_of("{\"blocked\":[%s\"a1\"]}", repeated("\"a1\",", 99998))), 422,
                 "over-limit", "100,000");
}

Test(limits, body_size_declared_or_chunked) {
    const char *largest = text_of("e2 e4%s", repeated(" ", MAX_BODY - 5));
    const char *headers[] = {NULL, "Transfer-Encoding: chunked"};
    for (size_t i = 0; i < COUNT(headers); i++) {
        struct request request = {"/knight/distance", .body = largest, .header = headers[i]};
        cr_expect_eq(fetch(request).status, 200);
        request.body = text_of("%s ", largest);
        expect_error(fetch(request), 413, "body-too-large", "32 MiB");
    }
}

/* As Python's urllib does: it sends the whole body before it reads. */
Test(limits, a_client_that_goes_on_sending_gets_its_refusal) {
    const size_t size = 40 << 20;
    const int wire = wire_begin_upload(size);
    cr_assert(wire_send(wire, repeated("x", size)));
    expect_error(wire_finish(wire), 413, "body-too-large", "32 MiB");
}

static struct response head_of_size(size_t size) {
    const char *form = "GET /square/color?cell=a1&_=%s HTTP/1.0\r\n\r\n";
    int wire = wire_open();
    wire_send(wire, text_of(form, repeated("x", size + 2 - strlen(form))));
    return wire_finish(wire);
}

Test(limits, request_head) {
    cr_expect_eq(head_of_size(8000).status, 200);
    expect_error(head_of_size(8001), 431, "head-too-large", "8000");
    const size_t around_target = strlen("GET  HTTP/1.0\r\n\r\n");
    expect_error(head_of_size(8000 + around_target), 431, "head-too-large", "--max-header");
    expect_error(head_of_size(8001 + around_target), 414, "target-too-long", "8000");
}

Test(limits, work) {
    /* Counting pays 20 steps a move before it begins. */
    expect_edge("/king/paths?board=infinite&from=0,0&to=100000,100000",
                "/king/paths?board=infinite&from=0,0&to=50000001,50000001", "steps");
}
