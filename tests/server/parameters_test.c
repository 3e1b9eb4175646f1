#include "server/ask.h"

#define E2_E4 "{\"from\":\"e2\",\"to\":\"e4\",\"distance\":2}"

Test(parameters, every_way_to_ask_one_question) {
    expect_answer("/knight/distance?from=e2&to=e4", NULL, E2_E4);
    expect_answer("/knight/distance?&%66rom=+E2&_=1&_=2&to=%22e4%22&", NULL, E2_E4);
    expect_answer("/knight/distance?from=e2&to=5,4&board=8X8&leap=2,1&blocked=", NULL, E2_E4);
    expect_answer("http://example.test/knight/%64istance?from=e2&to=e4", NULL, E2_E4);
    expect_answer("/knight/distance?to=e4", "from=e2\n", E2_E4);
    expect_answer("/knight/distance?from=a1&board=3",
                  "\xEF\xBB\xBF {\"from\":\"e2\",\"to\":[5,4.0],\"board\":8}", E2_E4);
}

Test(parameters, answers_follow_the_first_cell_and_the_board) {
    expect_answer("/knight/moves?from=1,1", NULL, "{\"from\":\"1,1\",\"moves\":[\"2,3\",\"3,2\"]}");
    expect_answer("/knight/moves?from=0,0&base=0&format=value", NULL, "1,2 2,1");
    expect_answer("/knight/moves?from=a1&base=0&format=value", NULL, "b3 c2");
    expect_answer("/knight/moves?from=a1&board=26&format=value", NULL, "b3 c2");
    expect_answer("/knight/moves?from=a1&board=27&format=value", NULL, "2,3 3,2");
    expect_answer("/king/path?from=0,0&to=-2,-2&board=INFINITE&format=value", NULL,
                  "0,0 -1,-1 -2,-2");
    expect_answer("/square/color?x=0&y=0&base=0", NULL, "{\"cell\":\"0,0\",\"color\":\"dark\"}");
    expect_answer("/square/is-white?x=1&y=1&format=value", "{\"cell\":\"h1\"}", "true");
}

Test(parameters, lists_may_be_repeated_joined_or_arrays) {
    const char *target = "/knight/distance?from=a1&to=h8&format=value";
    expect_answer(text_of("%s&blocked=b3&blocked=&blocked=3,2", target), NULL, "-1");
    expect_answer(text_of("%s&blocked=b3c2", target), NULL, "-1");
    expect_answer(target, "{\"blocked\":[\"b3\",[3,2]]}", "-1");
    expect_answer(target, "{\"blocked\":\"b3\\nc2\"}", "-1");
    expect_problem(text_of("%s&blocked=3&blocked=2", target), NULL, "bad-cell", "pairs");
    expect_problem(target, "{\"blocked\":[3,2]}", "bad-cell", "blocked");
}

Test(parameters, faults_are_named) {
    static const char *const cases[][3] = {
        {"/knight/distance?from=e2", "bad-parameter", "/knight/distance?from=e2&to=e4"},
        {"/knight/distance?From=e2", "bad-parameter", "no parameter \\\"From"},
        {"/knight/distance?from=e2&from=e2", "bad-parameter", "more than once"},
        {"/knight/distance?from=e2%00x&to=e4", "bad-parameter", "NUL"},
        {"/knight/distance?from=e2%0&to=e4", "bad-parameter", "hexadecimal"},
        {"/knight/distance?from=&to=e4", "bad-cell", "empty"},
        {"/knight/distance?from=e2e3&to=e4", "bad-cell", "\"parameter\":\"from\""},
        {"/knight/distance?from=%ff%22%0a%1b&to=e4", "bad-cell", "\uFFFD\\\" \uFFFD"},
        {"/knight/distance?from=e2&to=i9", "off-board",
         "i9 is not on the 8x8 board, whose files are a to h and ranks 1 to 8."},
        {"/knight/distance?from=0,1&to=e4", "off-board", "base=0"},
        {"/knight/distance?from=8,0&to=e4&base=0", "off-board",
         "8,0 is not on the 8x8 board, whose files are 0 to 7"},
        {"/knight/distance?from=e2&to=e4&blocked=a1,a9", "off-board", "a9"},
        {"/knight/distance?from=e2&to=e4&blocked=e2", "bad-parameter", "e2 is blocked"},
        {"/knight/distance?from=e2&to=e4&board=0", "bad-parameter", "board"},
        {"/knight/distance?from=e2&to=e4&board=8x8x8", "bad-parameter", "8x8x8"},
        {"/knight/distance?from=e2&to=e4&leap=0,0", "bad-parameter", "leap"},
        {"/knight/distance?from=e2&to=e4&leap=-1,2", "bad-parameter", "leap"},
        {"/knight/distance?from=e2&to=e4&base=2", "bad-parameter", "0 or 1"},
        {"/knight/distance?from=e2&to=e4&format=xml", "bad-parameter", "xml"},
        {"/knight/distance?from=e2&to=e4&columns=from", "bad-parameter", "POST"},
        {"/king/distance?from=e2&to=e4&leap=1,2", "bad-parameter", "leap"},
        {"/knight/paths?from=e2&to=e4&limit=-1", "bad-parameter", "limit"},
        {"/knight/trip?stops=a1,b3,A1", "bad-parameter", "a1 is given twice"},
        {"/knight/trip?stops=a1,b3&blocked=b3", "bad-parameter", "b3 is blocked"},
        {"/knight/trip?stops=", "bad-parameter", "stops is missing"},
        {"/knight/tour?closed=maybe", "bad-parameter", "true or false"},
        {"/knight/tour?board=1&blocked=a1", "bad-parameter", "Every cell"},
        {"/square/same-color?x1=1&y1=1&x2=3", "bad-parameter", "y2 is missing"},
        {"/square/is-white?x=1&y=1&cell=a1", "bad-parameter", "not both"},
        {"/square/is-white?x=a&y=1", "bad-cell", "whole number"},
        {"/square/is-white?x=9&y=1", "off-board", "9,1"},
        {"/hex/knight-moves?from=j5", "off-board", "no file j"},
        {"/hex/knight-moves?from=a7", "off-board", "file a has ranks 1 to 6"},
        {"/hex/knight-moves?from=m1", "off-board", "a to l without j"},
        {"/hex/knight-moves?from=1,1", "bad-cell", "by name"},
        {"/hex/cells?board=14", "bad-parameter", "2 to 13"},
        {"/rook/moves?from=1,1&board=infinite", "over-limit", "has no end"},
        {"/square/between?from=1,1&to=1,2000000&board=infinite", "over-limit", "each other."},
        {"/knight/map?from=1,1&board=infinite", "over-limit", "no end, so it has no map"},
        {"/king/path?from=1,1&to=1,2000000&board=infinite", "over-limit", "the distance alone"},
        {"/knight/trip?stops=1,1,1,9000000&board=infinite&revisit=true", "over-limit", "stops."},
        {"/knight/distanse", "not-found", "/knight/distance?from=e2&to=e4"},
        {"/knight/distance%00", "not-found", "Try"},
        {"/hex/queen_map", "not-found", "/hex/queen-map?from=e2"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_problem(cases[i][0], NULL, cases[i][1], cases[i][2]);
    }
}

Test(parameters, faults_in_json_are_named) {
    static const char *const cases[][3] = {
        {"{\"from\":\"e2\",", "bad-body", "malformed"},
        {"{\"from\":\"e2\xff\"}", "bad-body", "malformed"},
        {"{\"from\":\"e2\",\"to\":\"e4\"},{}", "bad-body", "one array"},
        {"{\"from\":\"e2\",\"from\":\"e3\"}", "bad-parameter", "more than once"},
        {"{\"from\":null}", "bad-parameter", "from is missing"},
        {"{\"from\":[1,2,3]}", "bad-cell", "[5,4]"},
        {"{\"from\":[1.5,2]}", "bad-cell", "[5,4]"},
        {"{\"board\":{}}", "bad-parameter", "wrong type"},
        {"{\"speed\":1}", "bad-parameter", "speed"},
        {"{\"board\":1e300}", "over-limit", "10^15"},
        {"{\"board\":99999999999999999999}", "over-limit", "10^15"},
        {"", "bad-body", "empty"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_problem("/knight/distance", cases[i][0], cases[i][1], cases[i][2]);
    }
    expect_problem("/knight/distance", text_of("{\"from\":%s", repeated("[", 5000)), "bad-body",
                   "nested");
}

Test(parameters, every_example_in_an_error_works) {
    for (size_t i = 0; question_route(i) != NULL; i++) {
        const struct example example = route_example(question_route(i));
        cr_expect(ask(example.text, NULL).status == 200, "%s", example.text);
    }
}
