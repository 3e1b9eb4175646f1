/* No status 200 for another question than the one asked: nothing given is dropped, and no list is
 * cut untold. */
#include "server/ask.h"

#define VALUES "/knight/distance?format=value"
#define QUEENS "/square/peaceful?pieces=Q:a1:h8&field=pairs"

Test(whole_answers, a_list_comes_from_the_query_or_the_body) {
    static const struct problem_case cases[] = {
        {"/square/peaceful?read=Q&pieces=Qa2", "a1", "bad-parameter", "Both the query"},
        {VALUES "&blocked=b3", "from,to,blocked\na1,h8,\na1,h8,c2", "bad-parameter", "\"line\":3"},
        {VALUES "&blocked=b3&from=a1&to=h8", "{\"blocked\":[]}", "bad-parameter", "give blocked"},
        {VALUES "&blocked=b3&from=a1&to=h8", "blocked=c2", "bad-parameter", "give blocked"},
        {VALUES "&blocked=b3&read=blocked,cases,from,to", "c2\n1\na1 h8", "bad-parameter", "Both"},
    };
    expect_problems(cases, COUNT(cases));
    expect_answer(VALUES "&board=3", "from,to,board\na1,h8,8", "6");
    expect_answer(VALUES "&read=blocked,cases,from,to,blocked", "b3\n1\na1 h8 c2", "-1");
}

Test(whole_answers, an_empty_body_is_no_question) {
    const char *bodies[] = {"", "\n", "\xEF\xBB\xBF"};
    for (size_t i = 0; i < COUNT(bodies); i++) {
        expect_problem("/square/peaceful", bodies[i], "bad-body", "");
        expect_problem("/square/peaceful?read=all,Q", bodies[i], "bad-body", "");
    }
}

Test(whole_answers, until_ends_a_long_list) {
    const char *target = "/square/peaceful?read=all,Q&until=0+0&base=0&format=value";
    expect_answer(target, "1 1\n2 3\n0 0", "true");
    expect_answer(target, "1 1\n2 3\n0 0\nrubbish", "true");
    expect_answer(target, "1 1\n2 3\n0 0\n1 1\n2 2\n0 0\n", "true\nfalse");
    expect_answer(VALUES "&read=all,blocked,from,to&until=END", "b3\nc2\nEND\na1 h8", "-1");
}

Test(whole_answers, whole_numbers_as_numpy_and_spreadsheets_write_them) {
    static const struct answer_case cases[] = {
        {VALUES, "1.000000000000000000e+00 1.000000000000000000e+00 8.0e+00 7.000e+00", "5"},
        {VALUES, "x1,y1,x2,y2,n\n1E+00,1E+00,1.2E+01,1.,1.2e+01", "7"},
        {VALUES "&columns=board,from,to", "4.0 1.0 1.0 1.0 4.0", "5"},
        {"/wazir/distance?format=value&read=grid&from=a1&to=b2",
         "1.000000000000000000e+00 0.000000000000000000e+00\n0E+00 0E+00\n", "2"},
        {"/knight/verify?format=value&read=numbers", "1.0e+01 -1 -1\n-1 -1 1.1e+01\n", "true"},
    };
    expect_answers(cases, COUNT(cases));
    const char *others[] = {"1.5", "1.000", "1e-01", "1.25e+01"};
    for (size_t i = 0; i < COUNT(others); i++) {
        expect_problem(VALUES "&board=2000", text_of("1 %s 2 3", others[i]), "bad-cell", others[i]);
    }
    expect_problem(VALUES, "1e+999999 1 2 3", "over-limit", "10^15");
}

Test(whole_answers, drawings_with_underscores_and_trimmed_rows) {
    expect_answer("/wazir/distance?format=value&read=grid", "S_#\n#_E\n", "3");
    const char *target = "/wazir/reach?format=count&legend=%20:free&read=";
    expect_answer(text_of("%sgrid", target), "S\n ##\n   #\n", "9");
    expect_answer(text_of("%swidth,height,grid", target), "3 2\nS\n #\n", "5");
}

Test(whole_answers, a_body_that_is_not_utf8_is_told_so) {
    expect_problem(VALUES,
                   "e2\xA0"
                   "e4\n",
                   "bad-cell", "not UTF-8");
    expect_problem(VALUES, "{\"from\":\"\xE9\"}", "bad-body", "not UTF-8");
    expect_answer(VALUES, "name,from,to\nRen\xE9,e2,e4", "2");
}

Test(whole_answers, a_count_is_never_that_of_a_cut_list) {
    expect_answer(QUEENS "&format=count", NULL, "420");
    expect_answer("/knight/paths?from=a1&to=h8&field=paths&format=count&limit=3", NULL, "108");
    expect_answer("/queen/placements?field=placements&format=count", NULL, "92");
}

static size_t lines_of(const char *target) {
    size_t lines = 0;
    for (const char *at = ask(target, NULL).body; *at != '\0'; at++) {
        lines += *at == '\n';
    }
    return lines;
}

Test(whole_answers, a_bare_list_is_whole_or_refused) {
    cr_expect_eq(lines_of("/queen/placements?board=10&field=placements"), 724);
    cr_expect_eq(lines_of("/queen/placements?board=10&field=placements&limit=7"), 7);
    cr_expect_eq(lines_of("/knight/paths?from=a1&to=h8&field=paths"), 108);
    cr_expect_eq(lines_of("/rook/covers?board=4&field=covers"), 488);
    cr_expect_eq(lines_of(QUEENS), 420);
    expect_problem("/wazir/paths?board=20&from=a1&to=t20&field=paths", NULL, "over-limit", "limit");
    expect_problem("/rook/placements?board=9&field=placements", NULL, "over-limit", "limit");
}

Test(whole_answers, a_field_that_the_answer_lacks_is_refused) {
    expect_problem("/knight/walks?from=a1&length=2&mod=7&field=probability", NULL, "bad-parameter",
                   "no probability");
    expect_problem("/knight/moves?from=a1&field=captures", NULL, "bad-parameter", "no captures");
    expect_answer("/knight/verify?cells=a1,b3&field=reason", NULL, "-1");
}
