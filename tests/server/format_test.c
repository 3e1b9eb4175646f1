#include "server/ask.h"

Test(format, accept_is_negotiated) {
    static const char *const cases[][3] = {
        /* Accept, then the type for one question and for a line batch. */
        {"", "application/json", "text/plain"},
        {"*/*", "application/json", "text/plain"},
        {"*/*;q=0.5", "application/json", "text/plain"},
        {"TEXT/Plain; charset=utf-8", "text/plain", "text/plain"},
        {"text/*", "text/plain", "text/plain"},
        {"text/plain, */*", "text/plain", "text/plain"},
        {"text/plain, application/json", "application/json", "application/json"},
        {"application/json, text/plain, */*", "application/json", "application/json"},
        {"application/json;q=0.5, text/plain;q=0.51", "text/plain", "text/plain"},
        {"application/json;q=0, */*", "text/plain", "text/plain"},
        {"text/plain;q=0, */*", "application/json", "application/json"},
        {"image/svg+xml, application/json", "application/json", "application/json"},
        {"image/svg+xml", "image/svg+xml", "image/svg+xml"},
        {"text/html,application/xhtml+xml,image/webp,image/svg+xml,*/*;q=0.8", "application/json",
         "text/plain"},
        {"image/avif,image/webp,image/svg+xml,image/*,*/*;q=0.8", "image/svg+xml", "text/plain"},
        {"image/avif,image/webp,*/*", "image/svg+xml", "text/plain"},
        {"application/xml", "application/problem+json", "application/problem+json"},
        {"*/*;q=0", "application/problem+json", "application/problem+json"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct asked one =
            ask_with("/knight/distance?from=a1&to=b3", (struct span){0}, cases[i][0]);
        struct asked lines = ask_with("/knight/distance", span_of("a1 b3"), cases[i][0]);
        cr_expect(starts_with(one.media_type, cases[i][1]), "%s: %s", cases[i][0], one.media_type);
        cr_expect(starts_with(lines.media_type, cases[i][2]), "%s: %s", cases[i][0],
                  lines.media_type);
    }
    cr_expect_str_eq(ask_with("/square/color?cell=a1&format=VALUE", (struct span){0}, "x/y").body,
                     "dark\n");
}

Test(format, no_way_through_is_an_answer) {
    expect_answer("/bishop/path?from=a1&to=a2", NULL,
                  "{\"from\":\"a1\",\"to\":\"a2\",\"distance\":null,\"path\":null}");
    expect_answer("/rook/paths?from=a1&to=a2&blocked=a2", NULL,
                  "{\"from\":\"a1\",\"to\":\"a2\",\"distance\":null,\"count\":\"0\",\"paths\":[],"
                  "\"next\":[]}");
    expect_answer(
        "/knight/trip?stops=a1,b2&board=3", NULL,
        "{\"stops\":[\"a1\",\"b2\"],\"distance\":null,\"path\":null,\"optimal\":true,"
        "\"lower_bound\":null,\"reason\":\"Some stop cannot be reached from the start.\"}");
    expect_answer("/square/between?from=a1&to=a1", NULL,
                  "{\"from\":\"a1\",\"to\":\"a1\",\"between\":null}");
    expect_answer("/bishop/distance?from=a1&to=a2&format=text", NULL,
                  "No bishop moves lead from a1 to a2.");
    cr_expect(starts_with(ask("/knight/tour?board=3", NULL).body,
                          "{\"from\":\"a1\",\"closed\":false,\"tour\":null,\"reason\":\""));
}

Test(format, values_are_bare) {
    static const char *const cases[][2] = {
        {"/knight/path?from=a1&to=c5", "a1 b3 c5"},
        {"/knight/paths?from=a1&to=h8", "108"},
        {"/knight/map?from=a1&board=3", "0 3 2\n3 -1 1\n2 1 4"},
        {"/hex/rook-map?from=a1&board=2", "0 1\n1 1 2\n2 1"},
        {"/knight/moves?from=b2&board=3", ""},
        {"/square/between?from=d4&to=a1", "c3 b2"},
        {"/square/between?from=a1&to=b3", "-1"},
        {"/square/rook-move?from=a1&to=a1", "false"},
        {"/square/knight-move?from=a1&to=b4&leap=1,3", "true"},
        {"/hex/color?cell=f7", "light"},
        {"/knight/tour?board=4", "-1"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_answer(text_of("%s&format=value", cases[i][0]), NULL, cases[i][1]);
    }
}
