#include "dispatch/repeats.h"
#include "server/ask.h"

#define VALUES "/knight/distance?format=value"

Test(batch, files_as_people_save_them) {
    const char *files[] = {
        "e2 e4\na1 h8\n",
        "e2 e4\r\na1 h8",
        "e2 e4\ra1 h8\r",
        "\uFEFFE2-E4\n\n \n,,\nA1-H8\n\n",
        "2\ne2 e4\na1 h8\n",
        "2,\ne2,e4\na1,h8\n",
        "Work out these\n# 1 comment\nfrom,to\n\"e2\",\"e4\"\n#\n\"a1\",\"h8\"\n",
        "sep=;\n2\nStart;End\ne2;e4\na1;h8\n",
        "x1 y1 x2 y2\n5 2 5 4\n1 1 8 8\n",
        "from_x,from_y,to_x,to_y\n5,2,5,4\n1,1,8,8\n",
        "[[5,2],[5,4]]\n[\"a1\",\"h8\"]\n",
    };
    for (size_t i = 0; i < COUNT(files); i++) {
        expect_answer(VALUES, files[i], "2\n6");
    }
    expect_answer("/square/is-white?format=value", "x y\n1 1\n1 2\n", "false\ntrue");
}

Test(batch, utf16_in_either_order) {
    const char little[] = "\xFF\xFE#\0 \0\x3D\xD8\x00\xDE\n\0\x35\x04"
                          "2\0 \0e\0"
                          "4\0\r\0\n\0";
    const char big[] = "\xFE\xFF\0e\0"
                       "2\0 \0e\0"
                       "4";
    cr_expect_str_eq(ask_with(VALUES, (struct span){little, sizeof little - 1}, "").body, "2\n");
    cr_expect_str_eq(ask_with(VALUES, (struct span){big, sizeof big - 1}, "").body, "2\n");
    cr_expect_eq(ask_with(VALUES, (struct span){big, sizeof big - 2}, "").status, 400);
    cr_expect_eq(ask_with(VALUES, (struct span){little, 8}, "").status, 400);
    cr_expect(strstr(ask_with(VALUES, (struct span){big + 2, 10}, "").body, "byte-order") != NULL);
}

Test(batch, doubtful_files_are_refused_with_their_line) {
    static const char *const cases[][3] = {
        {"to,from\ne2 e4\n", "bad-body", "1 fields"},
        {"\nx1 x2 y1 y2\n5,5,2,4\n", "bad-body", "\"line\":3"},
        {"dst_pos;src_pos\ne2;e4\n", "bad-body", "no title"},
        {"x2 y2 x1 y1\n5,5,2,4\n", "bad-body", "1 fields"},
        {"row,col,row,col\n5 5 2 4\n", "bad-body", "another order"},
        {"3\ne2 e4\na1 h8\n", "bad-body", "2 follow"},
        {"e2 e4\r\n\r\ne2\r\n", "bad-body", "\"line\":3"},
        {"e2 e4\ne2 e4 e5\n", "bad-body", "too many"},
        {"e2 e4\nfrom to\n", "bad-cell", "\"line\":2"},
        {"e2 e4\n#2\n", "bad-cell", "\"line\":2"},
        {"e2 e4\ne2 e9\n", "off-board", "\"line\":2"},
        {"e2 e4a1 h8", "bad-body", "--data-binary"},
        {"from,to\n", "bad-body", "no question"},
        {"0\n", "bad-body", "no question"},
        {"\n", "bad-body", "no question"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_problem(VALUES, cases[i][0], cases[i][1], cases[i][2]);
    }
}

Test(batch, a_line_fills_what_the_query_leaves_or_columns_names) {
    expect_answer(VALUES "&from=a1", "b3\nh8", "1\n6");
    expect_answer("/knight/distance?to=a1", "b3", "To get from b3 to a1 takes 1 knight moves.");
    expect_answer(VALUES "&columns=to,from", "to from\na1 b3", "1");
    expect_answer(VALUES "&columns=board,from,to", "4 a1 a4\n8x8 a1 a4\ninfinite 0 0 0 -3",
                  "5\n3\n3");
    expect_answer(VALUES "&columns=width,height,leap&from=a1&to=b4", "8 8 1 3\n2,4,1,2", "1\n-1");
    expect_answer(VALUES "&columns=board&from=a1&to=b2", "infinite\n3\n4", "2\n-1\n4");
    expect_answer(VALUES "&columns=board&from=a1&to=b2", "3\n4", "-1\n4");
    expect_answer("/knight/trip?format=value&columns=board", "8 a1 d4\n3 a1 b2\n3 a1", "4\n-1\n0");
    expect_answer("/hex/cells?format=value&columns=board", "2", "a1 a2 b1 b2 b3 c1 c2");
    expect_problem(VALUES "&columns=board,from,to&blocked=h8", "8 a1 b3\n4 a1 b3", "off-board",
                   "\"line\":2");
    expect_problem(VALUES "&columns=from", "a1", "bad-parameter", "to");
    expect_problem(VALUES "&columns=from,from", "a1 a1", "bad-parameter", "each once");
    expect_problem(VALUES "&columns=board,width,from,to", "8 8 a1 a1", "bad-parameter", "not both");
    expect_problem(VALUES "&from=a1&to=a1", "a1", "bad-body", "too many");
}

Test(batch, json_keeps_order_and_each_question_its_own_settings) {
    expect_answer("/knight/distance", " [ ] ", "[]");
    expect_answer(
        "/knight/distance?to=b2",
        "[ {\"from\":\"a1\"}, {\"from\":[0,0],\"base\":0,\"board\":3},\n"
        "{\"from\":\"a1\",\"board\":\"infinite\",\"to\":[-1000000000000000,1]} ]",
        "[{\"from\":\"a1\",\"to\":\"b2\",\"distance\":4},"
        "{\"from\":\"0,0\",\"to\":\"1,1\",\"distance\":null},"
        "{\"from\":\"1,1\",\"to\":\"-1000000000000000,1\",\"distance\":500000000000001}]");
    expect_problem("/knight/distance?to=b2", "[{\"from\":\"a1\"},{}]", "bad-parameter",
                   "\"index\":1");
    expect_problem("/knight/distance?to=b2", "[{\"from\":\"a1\"},]", "bad-body", "\"index\":1");
    expect_problem("/knight/distance?to=b2", "[{\"from\":\"a1\"}", "bad-body", "comma or ]");
    expect_problem("/knight/distance", "[{\"format\":\"text\"}]", "bad-parameter", "query");
    expect_problem("/knight/distance?format=svg", "e2 e4\na1 a2", "bad-parameter", "one question");
}

Test(batch, the_limit_on_listed_cells_is_for_each_answer) {
    const char *lines = repeated("a1 h8\n", 1500);
    expect_answer("/knight/paths?format=value", lines, text_of("%s108", repeated("108\n", 1499)));
    cr_expect_eq(ask("/knight/paths?format=json", lines).status, 200);
}

/* Long enough for each way that a stream keeps an answer: rendered early, repeated, and late. */
Test(batch, long_batches_agree_with_single_answers) {
    enum {
        DIFFERENT = 12000
    };
    struct buffer lines = {0};
    struct buffer elements = lines;
    struct buffer answers = lines;
    for (int i = 0; i < 2 * DIFFERENT; i++) {
        const int x = i % DIFFERENT / 100 - 60;
        const int y = i % 100 * 1000;
        const char *alone =
            ask(text_of("/bishop/distance?board=infinite&base=0&from=%d,%d&to=0,1", x, y), NULL)
                .body;
        buffer_printf(&lines, "%d %d\n", x, y);
        buffer_printf(&elements, "%c{\"from\":[%d,%d]}", i == 0 ? '[' : ',', x, y);
        buffer_printf(&answers, "%c%.*s", i == 0 ? '[' : ',', (int)strlen(alone) - 1, alone);
    }
    const char *target = "/bishop/distance?board=infinite&base=0&to=0,1&format=json";
    expect_answer(target, keep(lines.bytes), text_of("%s]", keep(answers.bytes)));
    expect_answer(target, text_of("%s]", keep(elements.bytes)), text_of("%s]", answers.bytes));
}

Test(batch, a_repeat_is_the_same_in_every_byte) {
    struct repeats repeats = {0};
    repeats_begin(&repeats);
    for (size_t size = 1; size <= 20; size++) {
        char *text = keep(strdup(repeated("1", size)));
        cr_assert_null(repeats_find(&repeats, span_of(text)), "size %zu", size);
        repeats_add(&repeats, span_of(repeated("1", size)), (struct stream_piece){size, 1});
        for (size_t at = 0; at < size; at++) {
            text[at] = '2';
            cr_assert_null(repeats_find(&repeats, span_of(text)), "%s", text);
            text[at] = '1';
        }
        const struct stream_piece *repeat = repeats_find(&repeats, span_of(text));
        cr_assert(repeat != NULL && repeat->start == size, "%s", text);
    }
    buffer_free(&repeats.memory);
}

/* The cells of the route's example; null if it has none. A tour is asked from a1. */
static const char *line_for(const struct route *route) {
    const char *line = "";
    FOR_EACH_PARAMETER(each, route->kind->needs) {
        line = text_of("%s %s", line, parameters[each].example);
    }
    if (*line == '\0') {
        return set_has(route->kind->line_holds, P_FROM) ? "a1" : NULL;
    }
    return line;
}

static const char *rest_of_example(const struct route *route) {
    const char *rest = options_of(route);
    if (set_has(route->parameters, P_BETZA)) {
        return text_of("%s&betza=%s", rest, parameters[P_BETZA].example);
    }
    return rest;
}

/* Their text has a board under some answers, so a blank line parts them all. */
static bool may_draw(const struct route *route) {
    const char *names = " path paths trip tour tours placement placements cover covers ";
    return strstr(names, text_of(" %s ", route->kind->name)) != NULL;
}

Test(batch, every_question_answers_in_a_batch_as_it_does_alone) {
    const char *formats[] = {"json", "text", "value"};
    for (size_t i = 0; question_route(i / COUNT(formats)) != NULL; i++) {
        const struct route *route = question_route(i / COUNT(formats));
        const char *format = formats[i % COUNT(formats)];
        const struct example example = route_example(route);
        const bool adds_pieces = route->piece != NULL && set_has(route->parameters, P_NUMBER);
        const bool lists_ways = adds_pieces && set_has(route->parameters, P_LIMIT);
        const char *target = text_of("%s%cformat=%s%s%s%s", example.text,
                                     strchr(example.text, '?') == NULL ? '?' : '&', format,
                                     adds_pieces ? "&number=1" : "", lists_ways ? "&limit=3" : "",
                                     set_has(route->kind->line_holds, P_FROM) ? "&from=a1" : "");
        const char *alone = ask(target, NULL).body;
        alone = keep(strndup(alone, strlen(alone) - 1));
        const bool parted =
            strchr(alone, '\n') != NULL || (may_draw(route) && format == formats[1]);
        const char *twice = format == formats[0]
                                ? text_of("[%s,%s]", alone, alone)
                                : text_of("%s%s%s", alone, parted ? "\n\n" : "\n", alone);
        expect_answer(target, "[{},{}]", twice);
        if (line_for(route) != NULL) {
            expect_answer(text_of("%s?format=%s&%s", route->path, format, rest_of_example(route)),
                          text_of("%s\n%s\n", line_for(route), line_for(route)), twice);
        }
    }
}

/* Five rows of 2^20 walls pass the limit on ranges together, but each is well within it. */
Test(batch, each_row_has_the_whole_budget_for_ranges) {
    expect_answer("/king/moves?board=1025&from=1025,1025&format=count",
                  text_of("blocked\n%s", repeated("1,1:1024,1024\n", 5)), "2\n2\n2\n2\n2");
}
