#include "http/fetch.h"

TestSuite(questions, .init = service_start, .fini = service_stop);

Test(questions, the_judge_file) {
    struct response response =
        post("/knight/distance", "e2 e4\na1 b2\nb2 c3\na1 h8\na1 h7\nh8 a1\nb1 c3\nf6 f6\n");
    cr_assert_str_eq(response.body, "To get from e2 to e4 takes 2 knight moves.\n"
                                    "To get from a1 to b2 takes 4 knight moves.\n"
                                    "To get from b2 to c3 takes 2 knight moves.\n"
                                    "To get from a1 to h8 takes 6 knight moves.\n"
                                    "To get from a1 to h7 takes 5 knight moves.\n"
                                    "To get from h8 to a1 takes 6 knight moves.\n"
                                    "To get from b1 to c3 takes 1 knight moves.\n"
                                    "To get from f6 to f6 takes 0 knight moves.\n");
    cr_assert_str_eq(header_of(response, "Content-Type"), "text/plain; charset=utf-8");
}

Test(questions, hex_knight_moves) {
    cr_assert_str_eq(post("/hex/knight-moves", "b6\nf6\nf11\ni1\n").body,
                     "a3, c4, d5, d9, e7, e8\n"
                     "c4, c5, d3, d7, e3, e8, g3, g8, h3, h7, i4, i5\n"
                     "d8, e8, g8, h8\n"
                     "f2, f3, g4, h4, k3, l2\n");
}

Test(questions, one_of_each_shape) {
    static const char *const cases[][2] = {
        {"/knight/distance?from=a2&to=c2&board=3",
         "{\"from\":\"a2\",\"to\":\"c2\",\"distance\":4}"},
        {"/knight/path?from=a1&to=c5",
         "{\"from\":\"a1\",\"to\":\"c5\",\"distance\":2,\"path\":[\"a1\",\"b3\",\"c5\"]}"},
        {"/knight/paths?from=a1&to=d4",
         "{\"from\":\"a1\",\"to\":\"d4\",\"distance\":2,\"count\":\"2\","
         "\"paths\":[[\"a1\",\"b3\",\"d4\"],[\"a1\",\"c2\",\"d4\"]],\"next\":[\"b3\",\"c2\"]}"},
        {"/knight/map?from=a1&board=3", "{\"from\":\"a1\",\"max\":4,\"farthest\":[\"c3\"],"
                                        "\"distances\":[[0,3,2],[3,null,1],[2,1,4]]}"},
        {"/knight/trip?stops=a1,d4",
         "{\"stops\":[\"a1\",\"d4\"],\"distance\":4,\"path\":[\"a1\",\"b3\","
         "\"d4\",\"b3\",\"a1\"],\"optimal\":true,\"lower_bound\":4}"},
        {"/knight/tour?board=1", "{\"from\":\"a1\",\"closed\":false,\"tour\":[\"a1\"]}"},
        {"/square/is-white?x=1&y=1", "{\"cell\":\"1,1\",\"result\":false}"},
        {"/square/between?from=a1&to=d4",
         "{\"from\":\"a1\",\"to\":\"d4\",\"between\":[\"b2\",\"c3\"]}"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        cr_expect_str_eq(get(cases[i][0]).body, text_of("%s\n", cases[i][1]));
    }
    const char *cells = get("/hex/cells").body;
    cr_expect(
        starts_with(cells, "{\"cells\":[{\"cell\":\"a1\",\"q\":-5,\"r\":5,\"color\":\"dark\"},"));
    cr_expect_eq(occurrences(cells, "\"mid\""), 31);
    cr_expect_eq(occurrences(cells, "\"light\""), 30);
}

Test(questions, a_long_batch_is_streamed_whole) {
    const char *answers =
        post("/knight/distance?format=json", repeated("a1 h8\n1 1 2 3\n", 20000)).body;
    const char *pair = "{\"from\":\"a1\",\"to\":\"h8\",\"distance\":6},"
                       "{\"from\":\"1,1\",\"to\":\"2,3\",\"distance\":1}";
    cr_assert(strcmp(answers, text_of("[%s%s]\n", repeated(text_of("%s,", pair), 19999), pair)) ==
              0);
}

Test(questions, questions_that_share_a_cell_share_a_search) {
    const char *far_cells = repeated("700 700\n1 700\n", 5000);
    const char *board = "format=value&board=700&blocked=9,9";
    const char *expected = repeated("466\n351\n", 5000);
    cr_assert(strcmp(post(text_of("/knight/distance?%s&from=1,1", board), far_cells).body,
                     expected) == 0);
    cr_assert(
        strcmp(post(text_of("/knight/distance?%s&to=1,1", board), far_cells).body, expected) == 0);
}
