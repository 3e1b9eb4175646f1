#include "server/ask.h"

#define QUEEN_DOWNHILL "/piece/walks?betza=rRbRrbB&from=top-left&to=bottom-right"

Test(walks, are_counted) {
    static const struct answer_case cases[] = {
        {"/knight/walks?board=3&from=a1&length=2", NULL,
         "{\"length\":2,\"count\":\"4\",\"cells\":[\"a1\",\"a3\",\"c1\"],\"probability\":0.0625}"},
        {"/knight/walks?board=3&from=a1&length=2&mod=2", NULL,
         "{\"length\":2,\"count\":\"0\",\"cells\":[\"a1\",\"a3\",\"c1\"]}"},
        {QUEEN_DOWNHILL "&grid=.../.X./...", NULL,
         "{\"length\":null,\"count\":\"10\",\"cells\":[\"c1\"]}"},
        {"/pawn/walks?from=e2&length=1", NULL,
         "{\"length\":1,\"count\":\"2\",\"cells\":[\"e3\",\"e4\"]}"},
        {"/knight/walks?grid=.../.../.../X.X&length=3130&mod=1000000007&format=value", NULL,
         "136006598"},
        {"/knight/walks?board=infinite&from=0,0&length=4&field=cells&format=count", NULL, "129"},
        {"/knight/walks?board=infinite&from=0,0&length=2&field=cells&format=count",
         "leap\n\"1,2\"\n\"100000000,3\"\n\"7,7\"\n", "33\n33\n9"},
        {"/knight/walks?from=any&length=1&format=count", NULL, "336"},
        {"/knight/walks?board=3&from=a1&length=1000000000000000&field=cells", NULL, "a1 a3 c1 c3"},
        {"/king/walks?board=infinite&from=0,0&length=30&field=probability", NULL, "1"},
        {"/piece/walks?betza=fmWfcF&from=e2&length=1&pieces=nd3,nf3&field=probability", NULL, "1"},
        /* 361203645791444000 / 8^30 lies halfway between two doubles. */
        {"/piece/walks?betza=nDW&board=2x6&from=a5&to=b5&length=30&field=probability", NULL,
         "2.9177798142788424e-10"},
        {"/hex/wazir-walks?from=f6&to=f6&length=3&format=value", NULL, "12"},
    };
    expect_answers(cases, COUNT(cases));
}

/* A row of 127 free cells and one far off, where a table would be nearly all walls. From each cell
 * of the row a rook has 126 moves, which is -1 modulo 127; the drawing's last cell has none. */
Test(walks, few_free_cells_of_a_large_drawing_allow_any_length) {
    enum {
        SIDE = 500,
        LINE = SIDE + 1
    };
    static char drawing[SIDE * LINE + 1];
    for (size_t i = 0; i < (size_t)SIDE * LINE; i++) {
        drawing[i] = i % LINE == SIDE ? '\n' : '#';
    }
    memset(drawing, '.', 127);
    drawing[SIDE * LINE - 2] = '.';
    expect_answer("/rook/walks?read=grid&from=top-left&length=16001&mod=127&format=value", drawing,
                  "126");
}

Test(walks, what_cannot_be_counted_gets_advice) {
    static const struct problem_case cases[] = {
        {"/knight/walks?from=a1&to=b3", NULL, "bad-parameter", "never come back"},
        {"/pawn/walks?from=e2", NULL, "bad-parameter", "Give length"},
        {"/knight/walks?board=infinite&length=2", NULL, "over-limit", "needs from"},
        {"/rook/walks?board=infinite&from=0,0&length=2", NULL, "over-limit", "only jumps"},
        {"/knight/walks?board=12&length=1000000000000000&mod=7", NULL, "over-limit", "128 free"},
        {"/queen/walks?board=100&length=1000000&mod=7", NULL, "over-limit", "Lower length"},
        {"/wazir/walks?board=2&length=40000", NULL, "over-limit", "Add mod"},
        {"/knight/walks?from=a1&blocked=a1&length=1", NULL, "bad-parameter", "a1 is blocked"},
    };
    expect_problems(cases, COUNT(cases));
}

Test(walks, a_drawn_wall_under_the_start_leaves_no_way) {
    static const struct answer_case cases[] = {
        {"/wazir/walks?grid=../X.&from=a1&length=0", NULL,
         "{\"length\":0,\"count\":\"0\",\"cells\":[],\"probability\":0}"},
        {QUEEN_DOWNHILL "&grid=X./..&format=value", NULL, "0"},
        {"/wazir/distance?grid=../X.&from=a1&to=b2&format=value", NULL, "-1"},
        {"/wazir/path?grid=../X.&from=a1&to=b2&format=value", NULL, "-1"},
        {"/wazir/paths?grid=../X.&from=a1&to=b2&format=value", NULL, "0"},
    };
    expect_answers(cases, COUNT(cases));
    expect_problem("/wazir/path?grid=../X.&blocked=a1&from=a1&to=b2", NULL, "bad-parameter",
                   "a1 is blocked");
}

Test(walks, paths_take_a_modulus_and_reach_needs_no_bound) {
    static const struct answer_case cases[] = {
        {"/wazir/paths?from=a1&to=h8&mod=1000&format=value", NULL, "432"},
        {"/knight/paths?from=a1&to=d4&field=next", NULL, "b3 c2"},
        {"/knight/reach?board=3&from=a1&field=within", NULL, "4"},
        {"/wazir/reach?board=1100x1000&from=a1&field=within", NULL, "2098"},
        {"/wazir/reach?board=1000000000&blocked=a3,b2,c1&from=a1&field=within", NULL, "1"},
        {"/bishop/reach?from=a1&format=count", NULL, "32"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(walks, counts_of_cells_need_no_list) {
    static const struct answer_case cases[] = {
        {"/square/attacked?board=1000000000&pieces=Na1,nb3&format=count", NULL, "6"},
        {"/square/attacked?board=infinite&pieces=K0,0&format=count", NULL, "8"},
        {"/square/attacked?board=1000000000000000&pieces=Ka1&format=count&field=safe", NULL,
         "999999999999999999999999999996"},
        {"/knight/moves?from=a1&field=captures&format=count", NULL, "0"},
    };
    static const struct problem_case problems[] = {
        {"/square/attacked?board=infinite&pieces=K0,0&format=count&field=safe", NULL, "over-limit",
         "no end"},
        {"/square/attacked?board=1000000000&pieces=Ra1&format=count", NULL, "over-limit", "ride"},
    };
    expect_answers(cases, COUNT(cases));
    expect_problems(problems, COUNT(problems));
}

Test(verify, accepts_walks_and_tours) {
    static const struct answer_case cases[] = {
        {"/knight/verify?cells=a1,b3,a1&from=a1&to=a1", NULL, "{\"result\":true}"},
        {"/wazir/verify?board=2&cells=a1,a2,b2,b1,a1&tour=true&closed=true&to=b1&format=value",
         NULL, "true"},
        {"/knight/verify?numbers=1,4,7/6,-1,2/3,8,5&tour=true&closed=true&format=value", NULL,
         "true"},
        {"/piece/verify?pieces=Ra1,nh8&cells=a1,a8,h8&format=value", NULL, "true"},
        {"/hex/wazir-verify?cells=f6,f7&format=value", NULL, "true"},
        {"/knight/verify?format=value", "a1 b3 c5\na1 b2\n", "true\nfalse"},
    };
    expect_answers(cases, COUNT(cases));
    expect_answer("/knight/verify?read=numbers&tour=true&closed=true&format=value",
                  ask("/knight/tour?closed=true&format=grid", NULL).body, "true");
}

Test(verify, names_the_first_fault) {
    static const char *const cases[][2] = {
        {"cells=a1,b2,c9&board=9", "Move 1, from a1 to b2, is not one that the piece can make."},
        {"cells=1,1,1,2&from=2,2", "The walk starts on 1,1, not on 2,2."},
        {"cells=a1,a2&to=a3", "The walk ends on a2, not on a3."},
        {"cells=a1,a2&blocked=a1", "The walk starts on a1, which is a wall."},
        {"cells=a1,a2&blocked=a2", "Move 1 lands on a2, which is a wall."},
        {"cells=a1,a2,a1&avoid=a1", "Move 2 lands on a1, which is to be avoided."},
        {"cells=a1,a2&pieces=Pa2", "Move 1 lands on a2, which holds a piece of the same side."},
        {"cells=a1,a2&pieces=pa2&tour=true",
         "Move 1 lands on a2, which holds a piece that a tour may not capture."},
        {"cells=a1,a2,a3&pieces=pa2",
         "Move 2 follows a capture on a2, which can only be the last move."},
        {"cells=a1,a2,a1&tour=true", "Move 2 visits a1 a second time."},
        {"cells=a1,a2&tour=true", "The tour leaves out a3."},
        {"cells=1,1&tour=true&board=infinite", "The tour leaves out 1,2."},
        {"cells=a1,a2,a3&closed=true",
         "Move 3, from a3 back to a1, is not one that the piece can make."},
        {"numbers=1,2/5,3&tour=true", "The number 4 is left out."},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_answer(text_of("/wazir/verify?field=reason&%s", cases[i][0]), NULL, cases[i][1]);
    }
    expect_problem("/wazir/verify?cells=a1,c3,a9", NULL, "off-board", "a9");
    expect_problem("/wazir/verify?cells=", NULL, "bad-parameter", "cells");
}
