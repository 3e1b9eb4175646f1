#include "server/ask.h"

Test(directions, are_one_word_a_move) {
    static const struct answer_case cases[] = {
        {"/knight/path?from=a1&to=d2&format=directions", NULL, "RUU RRD"},
        {"/rook/path?from=h8&to=a1&format=directions", NULL, "LLLLLLL DDDDDDD"},
        {"/king/path?from=0,0&to=-1,1&board=infinite&format=directions", NULL, "LU"},
        {"/wazir/path?from=1,1&to=2,1&notation=rowcol&format=directions", NULL, "D"},
        {"/wazir/tour?board=2&to=b1&from=a1&format=directions", NULL, "U R D"},
        {"/wazir/tour?board=2&to=b1&from=a1&closed=true&format=directions", NULL, "U R D L"},
        {"/wazir/tour?board=3&closed=true&format=directions", NULL, "-1"},
        {"/wazir/trip?stops=a1,b1&format=directions", NULL, "R L"},
        {"/wazir/tour?board=3x1&format=directions", NULL, "R R"},
        {"/bishop/path?from=a1&to=a2&format=directions", NULL, "-1"},
        {"/knight/tour?board=3&format=directions", NULL, "-1"},
        {"/knight/path?from=a1&to=a1&format=directions", NULL, ""},
        {"/bishop/path?format=directions", "a1 c3\na1 a1\na1 a2\nb1 a2", "RRUU\n\n-1\nLU"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(directions, lead_through_the_cells_of_the_answer) {
    static const char *const targets[] = {"/knight/tour?from=c2", "/queen/trip?stops=b1,h3,c8,e4"};
    static const char *const lists[] = {"tour", "path"};
    for (size_t i = 0; i < COUNT(targets); i++) {
        const char *cells =
            ask(text_of("%s&format=value&field=%s", targets[i], lists[i]), NULL).body;
        char cell[] = {cells[0], cells[1], '\0'};
        const char *followed = text_of("%s", cell);
        for (const char *at = ask(text_of("%s&format=directions", targets[i]), NULL).body; *at;
             at++) {
            cell[0] = (char)(cell[0] + (*at == 'R') - (*at == 'L'));
            cell[1] = (char)(cell[1] + (*at == 'U') - (*at == 'D'));
            if (*at == ' ' || *at == '\n') {
                followed = text_of("%s %s", followed, cell);
            }
        }
        cr_expect_str_eq(text_of("%s\n", followed), cells);
    }
}

Test(directions, are_refused_where_they_do_not_suit) {
    static const struct problem_case cases[] = {
        {"/hex/king-path?from=a1&to=a2&format=directions", NULL, "bad-parameter", "on squares"},
        {"/king/distance?from=a1&to=a2&format=directions", NULL, "bad-parameter", "a path"},
        {"/king/path?from=a1&to=a2&format=directions&field=path", NULL, "bad-parameter", "field"},
        {"/rook/path?from=1,1&to=1,16777218&board=1000000000&format=directions", NULL, "over-limit",
         "16,777,216 letters"},
    };
    expect_problems(cases, COUNT(cases));
}
