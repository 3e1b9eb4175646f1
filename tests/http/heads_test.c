/* Request lines and headers, as browsers and proxies send them. */
#include "http/wire.h"

TestSuite(heads, .init = service_start, .fini = service_stop);

/* A head of 8,000 bytes with a few headers, cookies and arguments, and so many more of each. The
 * one ~ is what grows to fill it. */
static const char *largest_head(const char *const parts[3], const size_t more[3]) {
    const char *form = text_of("%s%s HTTP/1.1\r\nHost: test\r\n%sCookie: %s%s\r\n%s\r\n\r\n",
                               parts[0], repeated("&_=1", more[0]), repeated("a:b\r\n", more[1]),
                               repeated("c=d; ", more[2]), parts[1], parts[2]);
    const char *gap = strchr(form, '~');
    return text_of("%.*s%s%s", (int)(gap - form), form, repeated("x", 8001 - strlen(form)),
                   gap + 1);
}

Test(heads, the_largest_promised_head_is_answered) {
    /* The request line, the last cookie and the last header; then the body. */
    const char *const requests[][4] = {
        {"GET " SMALL_QUESTION, "z=~", "X: y", ""},
        {"GET " SMALL_QUESTION "&_=~", "z=1", "X: y", ""},
        {"GET /knight/map?from=a1&board=100", "z=1", "Referer: ~", ""},
        {"POST /knight/distance?board=9", "z=~", "Content-Length: 12000",
         repeated("e2 e4\n", 2000)}};
    const size_t mixes[][3] = {{95, 0, 0}, {0, 95, 0}, {0, 0, 95}, {15, 30, 50}};
    for (size_t i = 0; i < COUNT(requests); i++) {
        for (size_t j = 0; j < COUNT(mixes); j++) {
            const char *request =
                text_of("%s%s", largest_head(requests[i], mixes[j]), requests[i][3]);
            /* Requests that follow take up the connection's memory too. */
            struct response all =
                wire_ask(text_of("%sGET /healthz HTTP/1.0\r\n\r\n", repeated(request, 3)));
            cr_expect(all.status == 200 && occurrences(all.body, "HTTP/1.1 200") == 3,
                      "request %zu, mix %zu", i, j);
        }
    }
}

Test(heads, a_long_request_line_needs_no_header) {
    for (size_t size = 6000; size < 7900; size += 100) {
        const char *request =
            text_of("GET " SMALL_QUESTION "&_=%s HTTP/1.0\r\n\r\n", repeated("x", size));
        cr_expect_eq(wire_ask(request).status, 200, "%zu", size);
    }
}

/* With ever more headers, the library first lacks room for our reply, and then sends its own. */
Test(heads, what_is_counted_is_what_was_sent) {
    long answered = 0;
    long refused = 0;
    long dropped = 0;
    for (size_t count = 100; count < 700; count++) {
        const long status =
            wire_ask(text_of("GET /readyz HTTP/1.0\r\n%s\r\n", repeated("a:b\r\n", count))).status;
        answered += status == 200;
        refused += status == 431;
        dropped += status == 0;
    }
    cr_assert(answered > 0 && refused > 0 && answered + refused + dropped == 600);
    await_metric(text_of("keima_requests_total{route=\"/readyz\",status=\"200\"} %ld", answered));
    await_metric(text_of("keima_responses_total{status=\"431\"} %ld", refused));
    await_metric(text_of("keima_responses_total{status=\"499\"} %ld", dropped));
}

static struct response get_with(const char *headers) {
    return wire_ask(text_of("GET " SMALL_QUESTION " HTTP/1.0\r\n%s\r\n\r\n", headers));
}

Test(heads, repeated_lines_are_one_list) {
    const char *etag = header_of(get(SMALL_QUESTION), "ETag");
    const char *form = "If-None-Match: %s\r\nIf-None-Match: %s\r\nif-none-match: %s";
    cr_expect_eq(get_with(text_of(form, etag, "\"x\"", "\"y\"")).status, 304);
    cr_expect_eq(get_with(text_of(form, "\"x\"", etag, "\"y\"")).status, 304);
    cr_expect_eq(get_with(text_of(form, "\"x\"", "\"y\"", etag)).status, 304);
    cr_expect_eq(get_with(text_of(form, "\"x\"", "\"y\"", "\"z\"")).status, 200);

    struct response text = get_with("Accept: text/plain\r\nAccept: text/csv\r\nAccept:");
    cr_expect(starts_with(header_of(text, "Content-Type"), "text/plain"));
}

Test(heads, a_target_may_be_absolute) {
    const char *origins[] = {"http://test", "https://test:8443", "HTTP://TEST", "Https://[::1]"};
    for (size_t i = 0; i < COUNT(origins); i++) {
        const char *request = text_of("GET %s" SMALL_QUESTION " HTTP/1.0\r\n\r\n", origins[i]);
        cr_expect_eq(wire_ask(request).status, 200, "%s", origins[i]);
    }
}

Test(heads, a_query_may_have_hundreds_of_arguments) {
    const char *target = text_of(SMALL_QUESTION "&format=value%s", repeated("&blocked=e4", 300));
    cr_assert_str_eq(get(target).body, "-1\n");
}

Test(heads, conflicting_framing_is_refused_and_ends_the_connection) {
    const char *framings[] = {"Content-Length: 5\r\nContent-Length: 6",
                              "Content-Length: 5\r\nTransfer-Encoding: chunked",
                              "Transfer-Encoding: chunked\r\nTransfer-Encoding: chunked",
                              "Content-Length: 5\r\nTransfer-Encoding:\r\n chunked",
                              "Content-Length: 5\r\nTransfer-Encoding: chun\r\n\tked",
                              "Content-Length: 5\r\n 0",
                              "Transfer-Encoding: gzip",
                              "Content-Length : 5",
                              "Content-Length: -5"};
    for (size_t i = 0; i < COUNT(framings); i++) {
        int wire = wire_open();
        wire_send(wire,
                  text_of("POST " SMALL_QUESTION " HTTP/1.1\r\nHost: test\r\n%s\r\n\r\n0\r\n\r\n"
                          "GET /healthz HTTP/1.0\r\n\r\n",
                          framings[i]));
        struct response response = wire_finish(wire);
        /* Newer versions of the library refuse some of these themselves. */
        cr_expect(response.status == 400 || response.status == 501, "%s", framings[i]);
        cr_expect_null(strstr(response.body, "HTTP/1.1 200"), "%s", framings[i]);
    }
}

Test(heads, chunks_under_http_1_0_end_the_connection) {
    struct response response =
        wire_ask("POST /knight/distance?format=value HTTP/1.0\r\n"
                 "Connection: keep-alive\r\nTransfer-Encoding: chunked\r\n\r\n"
                 "5\r\ne2 e4\r\n0\r\n\r\nGET /healthz HTTP/1.0\r\n\r\n");
    cr_expect_eq(response.status, 200);
    cr_expect_str_eq(response.body, "2\n");
}
