/* Drawn boards. */
#include "server/ask.h"

#define READ "/wazir/path?format=value&read=grid"
#define WAY "a3 a2 b2 b1 c1"

Test(grid, one_maze_as_people_draw_it) {
    static const struct answer_case cases[] = {
        {READ, "S.#\n..#\n#.E", WAY},
        {READ, "\r\n  S.X \r\n  0.* \r\n  1.E\r\n\r\n", WAY},
        {READ, "S . #\n. . #\n# . E\n", WAY},
        {READ, "S,.,#,\r.,.,#,\r#,.,E,\r,,,\r", WAY},
        {READ, "\"S\";\".\";\"#\"\n.\t.\t#\n#, ., E", WAY},
        {READ, "S.#/..#/#.E", WAY},
        {"/wazir/distance?read=height,width,grid&legend=%20:free&format=value",
         "3 3\nS #\n\n  E\n3 2\nSE\r\n\r\n\r\n2 2\nS\n E", "4\n1\n2"},
        {"/wazir/moves?from=a1&format=value&read=grid", "0.0E+00 0.0E+00\n0.0E+00 0.1E+01", "a2"},
        {READ "&legend=2:from,3:to", "0.2E+01 0 1\n0 0 0.1E+01\n1 0 0.3E+01", WAY},
        {READ "&legend=02:wall,1:free,3:from,4:to", "[[3,1,0],[1,1,2],[0,1,4]]", WAY},
        {READ "&legend=2:from,2:to", "[\n  [2, 0, 1],\n  [0, 0, 1],\n  [1, 0, 2]\n]\n", WAY},
        {READ "&legend=%20:free,%E2%96%88:wall", "S \u2588\n  \u2588\n\u2588 E", WAY},
        {READ "&legend=%20:free", "   \nS#E", "a1 a2 b2 c2 c1"},
        {READ "&legend=,:wall,::wall,/:free", "S/,\n//:\n,/E", WAY},
        {READ "&board=3&until=END", "S.#\n..#\n#.E\nS.#\n..#\n#.E\nEND", WAY "\n" WAY},
        {READ, "S.#\n..#\n#.E\n\nSE", WAY "\na1 b1"},
        {"/wazir/path?format=value&grid=S.%23/..%23/%23.E", NULL, WAY},
        {"/wazir/path?format=value", "{\"grid\":\"S.#\\n..#\\n#.E\"}", WAY},
        {"/wazir/path?format=value", "{\"grid\":[\"S.#\",\"..#\",\"#.E\"]}", WAY},
        {"/wazir/path?format=value", "{\"grid\":[[\"S\",0,1],[0,0,1],[1,0,\"E\"]]}", WAY},
        {"/wazir/path?format=value", "id,grid\n1,\"S.#\n..#\n#.E\"\n2,SE", WAY "\na1 b1"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(grid, marks_serve_each_question) {
    static const struct answer_case cases[] = {
        {"/rook/distance?read=board,grid,from,to&notation=rowcol&base=0&format=value",
         "3\n.X.\n.X.\n...\n0 0 0 2", "3"},
        {"/rook/distance?read=height,width,grid,cases,from,to&format=value",
         "2 3\n.X.\n...\n2\na2 c2\na1 c1", "3\n1"},
        {"/wazir/distance?grid=S../...&format=value", "c1\nb2", "3\n1"},
        {"/wazir/map?grid=SEE/X..&format=grid", NULL, "0 1 2\n-1 2 3"},
        {"/rook/moves?grid=S.p./P...", NULL,
         "{\"from\":\"a2\",\"moves\":[\"b2\",\"c2\"],\"captures\":[\"c2\"]}"},
        {"/rook/distance?grid=SoE&legend=o:avoid&format=value", NULL, "1"},
        {"/knight/trip?grid=.*./..*/S..&legend=*:stop&field=stops&format=value", NULL, "a1 b3 c2"},
        {"/square/peaceful?grid=.X.&read=pieces&format=value", "Qa1 Qc1", "true"},
        {"/square/peaceful?grid=*../..*&legend=*:Q&format=value", NULL, "true"},
        {"/square/position?grid=S*k/X*E&legend=*:stop", NULL,
         "{\"board\":\"3x2\",\"pieces\":[\"kc2\"],\"blocked\":[\"a1\"],\"avoid\":[],\"from\":"
         "\"a2\","
         "\"to\":\"c1\",\"stops\":[\"b1\",\"b2\"],\"fen\":\"2k/*2\"}"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(grid, faults_give_the_row_and_the_cure) {
    static const struct problem_case cases[] = {
        {READ, "S.#\n..\n#.E", "bad-parameter", "Row 2 of the grid has 2 cells"},
        {READ, "S.#\n.o#\n#.E", "bad-parameter", "legend=o:wall"},
        {READ, "S.#\n.\u2588#", "bad-parameter", "Row 2"},
        {READ, "3\nS.E", "bad-parameter", "Row 1"},
        {READ, "S 10 E\n", "bad-parameter", "one character"},
        {READ, "S,,E\n", "bad-parameter", "nothing before a comma"},
        {READ, "[\n  \"S\",\n  0,\n  \"E\"\n]", "bad-parameter", "on one line"},
        {READ, "\"S.\",\".E\"\n", "bad-parameter", "if each string is a row"},
        {READ, " S#\n#E ", "bad-parameter", "as if they were cells"},
        {READ, "S\t\t#\n#\tE\t", "bad-parameter", "empty cell"},
        {READ, "S E\n..", "bad-parameter", "not spaced like"},
        {READ, "S.....E", "bad-body", "--data-binary"},
        {READ, "S.S\n..E", "bad-parameter", "two starts"},
        {READ "&legend=o:from,o:to", "o.o\n..o", "bad-parameter", "two targets"},
        {READ "&from=a1", "S.E\n", "bad-parameter", "from gives another"},
        {READ "&board=3", "S.E\n...", "bad-body", "after row 2"},
        {READ ",from,to", "..\n..\na1 b2", "bad-body", "put a blank line under it"},
        {READ "&board=2", "S.E\n...", "bad-parameter", "3 cells wide"},
        {READ "&fen=3", "S.E\n", "bad-parameter", "not both"},
        {READ "&legend=o:lava", "S.E\n", "bad-parameter", "o:lava"},
        {READ "&legend=o:wall,o:free", "S.E\n", "bad-parameter", "two meanings"},
        {READ "&legend=0:wall,+1:free", "S 1 E\n", "bad-parameter", "names a space"},
        {READ, "SE\n\nS..\n", "bad-parameter", "\"line\":3"},
        {"/wazir/path?grid=", NULL, "bad-parameter", "empty"},
        {"/wazir/path?grid=S.//.E", NULL, "bad-parameter", "empty row after row 1"},
        {"/wazir/map?grid=X.E&from=a1", NULL, "bad-parameter", "the grid's walls"},
        {"/wazir/path", "{\"grid\":[[10],[11]]}", "bad-parameter", "one digit"},
        {"/knight/trip?grid=S..&stops=b1", NULL, "bad-parameter", "stops gives another"},
        {"/square/peaceful?grid=*../..*", NULL, "bad-parameter", "legend=*:Q"},
        {"/square/position?grid=X.&pieces=Ka1", NULL, "bad-parameter", "a piece and a wall"},
    };
    expect_problems(cases, COUNT(cases));
}

Test(grid, the_largest_drawing_fits_in_128_mib) {
    const char *rows = repeated(text_of("%s\n", repeated("#", 2048)), 2047);
    const char *drawing = text_of("S%sE\n%s", repeated(".", 2046), rows);
    the_service()->budget.limit = 128 << 20;
    expect_answer("/wazir/distance?read=grid&format=value", drawing, "2047");
    expect_problem("/wazir/distance?read=grid", text_of("%s%s", drawing, repeated(".", 2048)),
                   "over-limit", "4,194,304");
}
