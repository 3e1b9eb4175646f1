/* A walk as a matrix of numbers. */
#include "server/ask.h"

#define VERIFY "/knight/verify?tour=true&closed=true&format=value"
#define READ VERIFY "&read=numbers"
#define REASON "/wazir/verify?field=reason&numbers="

Test(numbers, one_tour_as_programs_print_it) {
    static const struct answer_case cases[] = {
        {VERIFY "&numbers=1,4,7/6,-1,2/3,8,5", NULL, "true"},
        {VERIFY, "{\"numbers\":[[11,14,17],[16,-1,12],[13,18,15]]}", "true"},
        {VERIFY, "{\"numbers\":[\"1 4 7\",\"6 -1 2\",\"3 8 5\"]}", "true"},
        {READ, "00 03 06\r\n05 -9 01\r\n02 07 04\r\n", "true"},
        {READ, "1\t4\t7\n6\t-1\t2\n3\t8\t5", "true"},
        {READ, "array([[ 1.,  4.,  7.],\n       [ 6., -1.,  2.],\n       [ 3.,  8.,  5.]])",
         "true"},
        {READ, "1 4 7\n6 -1 2\n3 8 5\n\n1 4 7\n6 -1 2\n3 5 8", "true\nfalse"},
        {VERIFY "&read=cases,board,numbers", "2\n3\n1 4 7\n6 -1 2\n3 8 5\n2\n1 2\n3 4",
         "true\nfalse"},
        {READ "&from=a3&to=b1", "1 4 7\n6 -1 2\n3 8 5", "true"},
        {READ "&from=a1", "1 4 7\n6 -1 2\n3 8 5", "false"},
        {"/rook/verify?numbers=1,-1,2&format=value", NULL, "false"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(numbers, what_a_tour_prints_is_verified) {
    static const char *const boards[] = {"board=8", "board=10x5&base=0", "board=6&blocked=a1,b1"};
    for (size_t i = 0; i < COUNT(boards); i++) {
        const struct asked tour = ask(text_of("/king/tour?format=grid&%s", boards[i]), NULL);
        expect_answer("/king/verify?read=numbers&tour=true&format=value", tour.body, "true");
    }
}

Test(numbers, a_repeat_or_a_gap_is_no_walk) {
    static const struct answer_case cases[] = {
        {REASON "1,2,2,3", NULL, "The number 2 is repeated."},
        {REASON "0,0,0,1", NULL, "The number 0 is repeated."},
        {REASON "1,2,4,4", NULL, "The number 3 is left out."},
        {REASON "1,2,3,900", NULL, "The number 4 is left out."},
        {"/wazir/verify?read=numbers&format=value", "1 1\n\n1 2", "false\ntrue"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(numbers, faults_are_named) {
    static const struct problem_case cases[] = {
        {READ, "1 2\n3", "bad-parameter", "Row 2 of numbers has 1 entries"},
        {READ, "1 2\n3 x", "bad-parameter", "whole number"},
        {READ, "1 2\n3 4.5", "bad-parameter", "4.5"},
        {READ, "1,,2\n3,,4", "bad-parameter", "empty entry"},
        {READ, ",0,1\n0,1,2\n1,4,3", "bad-parameter", "header row"},
        {READ, "-1\n-1", "bad-parameter", "no walk"},
        {READ, "1\n10000000000000000", "over-limit", "10^15"},
        {READ, "1 4 76 -1 23 8 5", "bad-body", "--data-binary"},
        {VERIFY "&numbers=1//2", NULL, "bad-parameter", "empty row"},
        {VERIFY "&numbers=1,2&board=3", NULL, "bad-parameter", "2 cells wide"},
        {VERIFY "&numbers=1,2&cells=a1", NULL, "bad-parameter", "not both"},
        {VERIFY "&numbers=1,2&grid=..", NULL, "bad-parameter", "not both"},
    };
    expect_problems(cases, COUNT(cases));
}
