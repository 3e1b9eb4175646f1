#include "server/ask.h"

#include <jansson.h>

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

Test(format, a_field_is_json_for_those_who_take_nothing_else) {
    static const char *const cases[][4] = {
        /* Accept, more of the query, the body and the answer. */
        {"application/json", "", NULL, "{\"farthest\":[\"h8\"]}\n"},
        {"application/*", "", NULL, "{\"farthest\":[\"h8\"]}\n"},
        {"*/*, text/plain;q=0", "", NULL, "{\"farthest\":[\"h8\"]}\n"},
        {"text/plain", "&format=json", NULL, "{\"farthest\":[\"h8\"]}\n"},
        {"application/json", "&format=value", NULL, "h8\n"},
        {"application/json, text/plain, */*", "", NULL, "h8\n"},
        {"*/*", "", NULL, "h8\n"},
        {"", "", NULL, "h8\n"},
        {"application/json", "", "[{},{\"from\":\"h8\"}]",
         "[{\"farthest\":[\"h8\"]},{\"farthest\":[\"a1\"]}]\n"},
        {"application/x-ndjson", "", "{}\n{\"from\":\"h8\"}",
         "{\"farthest\":[\"h8\"]}\n{\"farthest\":[\"a1\"]}\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const struct span body = cases[i][2] == NULL ? (struct span){0} : span_of(cases[i][2]);
        const char *target = text_of("/knight/map?from=a1&field=farthest%s", cases[i][1]);
        cr_expect_str_eq(ask_with(target, body, cases[i][0]).body, cases[i][3], "case %zu", i);
    }
}

static const char *compact(const json_t *tree) {
    const size_t size = json_dumpb(tree, NULL, 0, JSON_COMPACT);
    char *text = text_of("%*s\n", (int)size, "");
    json_dumpb(tree, text, size, JSON_COMPACT);
    return text;
}

/* NOLINTNEXTLINE(misc-no-recursion): rows are lists too */
static const char *words_of(const json_t *tree) {
    if (json_is_string(tree)) {
        return json_string_value(tree);
    }
    if (!json_is_array(tree)) {
        return text_of("%d", json_is_null(tree) ? -1 : (int)json_integer_value(tree));
    }
    const char *words = "";
    for (size_t i = 0; i < json_array_size(tree); i++) {
        const json_t *entry = json_array_get(tree, i);
        const char *gap = json_is_array(entry) ? "\n" : " ";
        words = text_of("%s%s%s", words, i == 0 ? "" : gap, words_of(entry));
    }
    return words;
}

/* Lists of over 1,000 entries are spliced into what jansson writes, and shorter ones are not. */
Test(format, json_lists_of_any_length_are_as_jansson_writes_them_and_hold_the_bare_values) {
    static const char *const cases[][2] = {
        {"/rook/moves?board=1001x1&from=1,1", "moves"},
        {"/rook/moves?board=1002x1&from=1,1", "moves"},
        {"/bishop/map?board=40x25&from=1,1", "distances"},
        {"/bishop/map?board=77x13&from=1,1", "distances"},
        {"/rook/map?board=40&from=1,1", "farthest"},
        {"/queen/placements?board=8&limit=92", "placements"},
        {"/queen/placements?board=9&limit=352", "placements"},
        {"/square/position?board=40&pieces=Q:1,1:40,40", "pieces"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *text = ask(cases[i][0], NULL).body;
        json_t *answer = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
        REQUIRE(json_object_get(answer, cases[i][1]) != NULL, "%s: %.200s", cases[i][0], text);
        cr_expect_str_eq(compact(answer), text, "%s", cases[i][0]);
        const char *bare = ask(text_of("%s&field=%s", cases[i][0], cases[i][1]), NULL).body;
        cr_expect_str_eq(text_of("%s\n", words_of(json_object_get(answer, cases[i][1]))), bare,
                         "%s", cases[i][0]);
        json_decref(answer);
    }
}
