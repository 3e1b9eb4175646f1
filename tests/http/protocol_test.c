#include "http/wire.h"

TestSuite(protocol, .init = service_start, .fini = service_stop);

/* One from a ready-made response, one from prepared bytes, one on the spot and one by a worker. */
static const char *const each_way[] = {SMALL_QUESTION, "/square/is-white?cell=a1",
                                       SMALL_QUESTION "&board=9", "/knight/map?from=a1&board=200"};

Test(protocol, answers_can_be_cached_and_revalidated) {
    for (size_t i = 0; i < COUNT(each_way); i++) {
        struct response first = get(each_way[i]);
        const char *etag = header_of(first, "ETag");
        cr_assert(etag[0] == '"');
        cr_expect_str_eq(header_of(first, "Cache-Control"), "public, max-age=86400");
        cr_expect_str_eq(header_of(first, "Vary"), "Accept");
        cr_expect_str_eq(header_of(first, "Access-Control-Allow-Origin"), "*");
        cr_expect_str_eq(header_of(first, "Access-Control-Expose-Headers"), "ETag, Retry-After");

        struct request again = {each_way[i], .header = text_of("If-None-Match: \"x\", W/%s", etag)};
        struct response unchanged = fetch(again);
        cr_expect(unchanged.status == 304 && unchanged.body[0] == '\0');
        cr_expect_str_eq(header_of(unchanged, "ETag"), etag);
        again.target = text_of("%s&format=text", each_way[i]);
        cr_expect_eq(fetch(again).status, 200);
    }
}

Test(protocol, head_is_get_without_the_body) {
    for (size_t i = 0; i < COUNT(each_way); i++) {
        int wire = wire_open();
        wire_send(wire, text_of("HEAD %s HTTP/1.0\r\n\r\n", each_way[i]));
        struct response head = wire_finish(wire);
        cr_expect(head.status == 200 && head.body[0] == '\0');
        cr_expect_str_eq(header_of(head, "Content-Length"),
                         text_of("%zu", strlen(get(each_way[i]).body)));
    }
}

Test(protocol, one_connection_carries_many_requests) {
    int wire = wire_open();
    const char *requests = "POST /nowhere HTTP/1.1\r\nHost: test\r\nContent-Length: 2\r\n\r\nhi";
    for (size_t i = 0; i < COUNT(each_way); i++) {
        requests = text_of("%sGET %s HTTP/1.1\r\nHost: test\r\n\r\n", requests, each_way[i]);
    }
    wire_send(wire, text_of("%sGET /healthz HTTP/1.0\r\n\r\n", requests));
    struct response all = wire_finish(wire);
    cr_expect_eq(all.status, 404);
    cr_expect_eq(occurrences(all.body, "HTTP/1.1 200"), COUNT(each_way) + 1);
}

Test(protocol, preflights_and_wrong_methods) {
    struct response preflight = fetch((struct request){SMALL_QUESTION, .method = "OPTIONS"});
    cr_expect_eq(preflight.status, 204);
    cr_expect(strstr(header_of(preflight, "Access-Control-Allow-Methods"), "POST"));
    cr_expect(strstr(header_of(preflight, "Access-Control-Allow-Headers"), "Content-Type"));
    cr_expect(strstr(header_of(preflight, "Access-Control-Allow-Headers"), "Authorization, *"));

    struct response put = fetch((struct request){SMALL_QUESTION, .method = "PUT", .body = "e2 e4"});
    expect_error(put, 405, "method-not-allowed", "PUT");
    cr_expect_str_eq(header_of(put, "Allow"), "GET, HEAD, POST, OPTIONS");
    cr_expect_str_eq(header_of(post("/healthz", "x"), "Allow"), "GET, HEAD, OPTIONS");
    expect_error(get("/unicorn/distance"), 404, "not-found", "Try");
    expect_error(fetch((struct request){SMALL_QUESTION, .header = "Accept: text/csv"}), 406,
                 "not-acceptable", "text/csv");
}

Test(protocol, pages) {
    const char *sheet = get("/").body;
    cr_expect(strstr(sheet, "/knight/distance?") && strstr(sheet, "/hex/knight-moves"));
    cr_expect_leq(occurrences(sheet, "\n"), 24);
    cr_expect(strcmp(get("/openapi.yaml").body, file_text("openapi.yaml")) == 0);
    const char *probes[] = {"/healthz", "/readyz", "/metrics"};
    for (size_t i = 0; i < COUNT(probes); i++) {
        cr_expect_eq(get(probes[i]).status, 200);
        cr_expect_str_eq(header_of(get(probes[i]), "Cache-Control"), "no-store");
    }
}
