/* The ways to write cells, and the bare forms of an answer. */
#include "server/ask.h"

#define MOVES "/knight/moves?format=value&"

Test(cells, each_notation_names_the_same_cells) {
    static const struct answer_case cases[] = {
        {MOVES "board=5x3&from=a1&notation=xy", NULL, "2,3 3,2"},
        {MOVES "board=5x3&from=3,1&notation=rowcol", NULL, "1,2 2,3"},
        {MOVES "board=5x3&from=2,0&notation=rowcol&base=0", NULL, "0,1 1,2"},
        {MOVES "board=5x3&from=1,3&notation=colrow", NULL, "2,1 3,2"},
        {MOVES "board=5x3&from=0&notation=index", NULL, "11 7"},
        {MOVES "board=5x3&from=0&notation=INDEX&base=0&blocked=7,b2", NULL, "11"},
        {MOVES "board=5x3&x=1&y=1&notation=rowcol", NULL, "1,2 2,3"},
        {MOVES "x1=0&y1=0&base=0", NULL, "1,2 2,1"},
        {"/knight/distance?notation=index&format=json", "19 36",
         "[{\"from\":\"19\",\"to\":\"36\",\"distance\":1}]"},
        {MOVES "notation=index&from=99&blocked=78:79&columns=board", "10x10", "87"},
        {MOVES "notation=index", "{\"from\":0,\"blocked\":[10,3]}", "17"},
        {MOVES "from=a1", "{\"blocked\":[17],\"notation\":\"index\"}", "10"},
        {MOVES "notation=index&columns=leap,from", "1 3 0", "25 11"},
        /* A cell in the query is read against each question's own board. */
        {"/king/distance?notation=rowcol&from=1,1&to=a1&columns=board&format=value", "3x3\n5x5",
         "2\n4"},
        {"/knight/distance/?from=a1&x2=2&y2=3&format=value", NULL, "1"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(cells, a_long_batch_keeps_each_questions_board_for_its_notation) {
    struct buffer lines = {0};
    struct buffer answers = {0};
    for (int side = 3; side < 20000; side++) {
        buffer_printf(&lines, "%d %d\n", side, side + 1);
        buffer_printf(&answers, "%sTo get from %d to 0 takes 1 king moves.", side == 3 ? "" : "\n",
                      side + 1);
    }
    expect_answer("/king/distance?notation=index&to=0&columns=board,from", keep(lines.bytes),
                  keep(answers.bytes));
}

Test(cells, ranges_and_bracketed_names_are_lists) {
    static const struct answer_case cases[] = {
        {"/rook/distance?from=a1&to=h1&blocked=c1:c8&format=value", NULL, "-1"},
        {"/rook/distance?from=a1&to=h1&blocked=d7:c1&format=value", NULL, "3"},
        {"/king/moves?from=1,1&blocked=(2,2):(4,5),a2&format=value", NULL, "2,1"},
        {"/king/moves?from=0&notation=index&blocked=8+:+15&format=value", NULL, "1"},
        {"/king/moves?from=a1&blocked[]=a2&blocked%5B%5D=b2&format=value", NULL, "b1"},
        {"/king/moves?from=a1&format=value", "blocked%5B%5D=a2&blocked[]=b2", "b1"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(cells, faults_are_named) {
    static const struct problem_case cases[] = {
        {MOVES "from=64&notation=index", NULL, "off-board", "0 to 63"},
        {MOVES "from=1&notation=index&base=1", NULL, "bad-parameter", "a1 = 0"},
        {MOVES "from=a1", "{\"blocked\":[2,3]}", "bad-cell", "[[5,4]]"},
        {"/knight/distance?notation=index&from=64", "5\n6", "off-board", "64 is not"},
        {MOVES "from=-8&notation=index", NULL, "off-board", "0 to 63"},
        {MOVES "from=0&blocked=1,a9&notation=index", NULL, "off-board", "a9 is not"},
        {MOVES "from=1,2&notation=index", NULL, "bad-cell", "more follows"},
        {MOVES "from=0,1&notation=rowcol", NULL, "off-board", "rows 1 to 8. To count from 0"},
        {MOVES "from=1,1&notation=rowcol&board=infinite", NULL, "bad-parameter", "corner"},
        {MOVES "from=1&notation=index&board=100000000", NULL, "over-limit", "10^15"},
        {MOVES "from=1&notation=polar", NULL, "bad-parameter", "xy, rowcol, colrow, index"},
        {MOVES "x=1&y=1&x1=1&y1=1", NULL, "bad-parameter", "not both"},
        {MOVES "from=a1&blocked=c1:c9", NULL, "off-board", "c9"},
        {MOVES "from=a1&blocked=c1:", NULL, "bad-cell", "after its colon"},
        {MOVES "from=a1&blocked=c1:c2:c3", NULL, "bad-cell", "Cannot read"},
        {MOVES "from=a1&board=infinite&blocked=2,2:2050,2049", NULL, "over-limit", "4,194,304"},
        {MOVES "from=a1&board=infinite&blocked=2,2:1000000000000000,1000000000000000", NULL,
         "over-limit", "4,194,304"},
        {"/knight/trip?stops=a1:a3", NULL, "bad-cell", "only for blocked"},
        {"/hex/knight-moves?from=a1&blocked=b1:b3", NULL, "bad-cell", "on squares"},
        {MOVES "from=a1&marks=i9", NULL, "off-board", "\"parameter\":\"marks\""},
        {MOVES "from=a1&arrows=a1,a2,a3", NULL, "bad-parameter", "pairs"},
        {MOVES "from=a1&1735128000", NULL, "bad-parameter", "_=1735128000"},
    };
    expect_problems(cases, COUNT(cases));
}

Test(cells, corners_have_names) {
    static const struct answer_case cases[] = {
        {"/rook/path?board=5x3&from=top-left&to=Top-Right&format=value", NULL, "a3 e3"},
        {"/rook/path?grid=../../..&from=bottom-left&to=bottom-right&format=value", NULL, "a1 b1"},
        {"/rook/distance?read=board&from=top-left&to=bottom-right&format=value", "1x9\n20", "1\n2"},
        {"/rook/path?board=3&notation=rowcol&base=0&format=value",
         "{\"from\":\"top-left\",\"to\":\"top-right\"}", "0,0 0,2"},
        {"/rook/path?format=value", "a1 top-left\nbottom-right h2", "a1 a8\nh1 h2"},
        {"/rook/path?format=value", "top-left top-right\na1 a2", "a8 h8\na1 a2"},
        {"/rook/path?read=from,to&format=value", "top-left\ntop-right", "a8 h8"},
        {"/rook/path?format=value", "Top-left to bottom-left\na8 a1", "a8 a1"},
        {"/square/position?board=2&blocked=top-left:top-right&field=fen", NULL, "**/2"},
    };
    expect_answers(cases, COUNT(cases));
    expect_problem(MOVES "from=top-left&board=infinite", NULL, "bad-cell", "Only a rectangle");
    expect_problem("/hex/king-moves?from=top-left", NULL, "bad-cell", "Only a rectangle");
}

Test(cells, only_a_start_may_be_any) {
    expect_answer("/wazir/tour?board=3x1&from=any&to=a1&format=value", NULL, "c1 b1 a1");
    expect_answer("/wazir/tours?board=3x1&columns=from&format=value", "b1\nany\na1", "0\n2\n1");
    expect_answer("/square/legal?from=any&format=count", NULL, "20");
    expect_problem("/wazir/tour?from=a1&to=any", NULL, "bad-cell", "any");
}

Test(cells, glinski_has_no_file_j) {
    expect_problem("/hex/king-moves?from=j5", NULL, "off-board", "a to l without j");
}

Test(cells, a_large_range_is_no_work_for_an_io_thread) {
    const struct asked asked = ask(MOVES "from=a1&board=300&blocked=4,4:300,300", NULL);
    cr_expect(asked.status == 200 && asked.needed_worker);
}

Test(output, counts_fields_and_grids) {
    static const struct answer_case cases[] = {
        {"/queen/moves?from=d4&format=count", NULL, "27"},
        {"/knight/path?from=a1&to=h8&format=count", NULL, "7"},
        {"/bishop/path?from=a1&to=a2&format=count", NULL, "-1"},
        {"/knight/paths?from=a1&to=h8&format=count", NULL, "108"},
        {"/knight/paths?from=a1&to=h8&format=count&field=paths", NULL, "108"},
        {"/knight/paths?from=a1&to=d4&format=value&field=paths", NULL, "a1 b3 d4\na1 c2 d4"},
        {"/hex/cells?format=count", NULL, "91"},
        {"/square/position?pieces=Ka1,qd5&format=count", NULL, "2"},
        {"/knight/map?from=a1&field=max", NULL, "6"},
        {"/knight/map?from=a1&format=value&field=MAX", NULL, "6"},
        {"/knight/map?format=count&field=farthest", "a1\nh8", "1\n1"},
        {"/knight/trip?stops=a1,b3&format=value&field=path", NULL, "a1 b3 a1"},
        {"/knight/tour?board=5&format=value&field=reason", NULL, "-1"},
        {"/knight/distance?format=value&field=to", "a1 b3\na1 c2", "b3\nc2"},
        {"/knight/map?board=3x2&format=grid", "a1\na2", "-1 -1 1\n0 -1 -1\n\n0 -1 -1\n-1 -1 1"},
        {"/knight/tour?board=3x2&blocked=b1:b2,a2,c1&format=grid", NULL, "-1 -1 2\n1 -1 -1"},
        {"/knight/tour?board=3x2&blocked=b1:b2,a2,c1&format=grid&base=0", NULL, "-1 -1 1\n0 -1 -1"},
        {"/knight/tour?board=2&format=grid", NULL, "-1 -1\n-1 -1"},
    };
    expect_answers(cases, COUNT(cases));
    expect_answer("/rook/moves?board=1000&format=count", repeated("1,1\n", 1000),
                  text_of("%s1998", repeated("1998\n", 999)));
}

Test(output, faults_are_named) {
    static const struct problem_case cases[] = {
        {"/knight/distance?from=a1&to=a2&format=count", NULL, "bad-parameter", "distance is none"},
        {"/knight/map?from=a1&format=count", NULL, "bad-parameter", "reach"},
        {"/knight/map?from=a1&field=max&format=text", NULL, "bad-parameter", "format=value"},
        {"/knight/map?from=a1&format=value&field=min", NULL, "bad-parameter", "max, farthest"},
        {"/knight/moves?from=a1&format=grid", NULL, "bad-parameter", "map or a tour"},
        {"/hex/knight-map?from=a1&format=grid", NULL, "bad-parameter", "on squares"},
        {"/knight/map?format=svg", "[]", "bad-parameter", "exactly one"},
    };
    expect_problems(cases, COUNT(cases));
    cr_expect_eq(ask_with("/knight/map", span_of("a1\na2"), "image/svg+xml").status, 406);
}

Test(output, a_batch_of_one_may_be_a_picture) {
    const char *alone = ask("/knight/distance?from=a1&to=h8&format=svg", NULL).body;
    cr_expect_str_eq(ask("/knight/distance?format=svg", "a1 h8\n").body, alone);
}

Test(output, one_move_is_singular_but_in_the_fixed_sentence) {
    cr_expect(strstr(ask("/king/map?board=2&from=a1&format=text", NULL).body, "1 king move:"));
}
