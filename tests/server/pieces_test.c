/* Fairy pieces, the other hex boards, and positions. */
#include "server/ask.h"

#include <stdio.h>
#include <stdlib.h>

#define V "&format=value"
#define OPENING "fen=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR_w_KQkq_-_0_1"

Test(pieces, each_way_to_give_moves) {
    static const struct answer_case cases[] = {
        {"/wazir/moves?from=a1" V, NULL, "a2 b1"},
        {"/ferz/distance?from=a1&to=b2" V, NULL, "1"},
        {"/camel/moves?from=a1" V, NULL, "b4 d2"},
        {"/zebra/moves?from=a1" V, NULL, "c4 d3"},
        {"/nightrider/moves?from=a1&blocked=e3" V, NULL, "b3 c2 c5 d7"},
        {"/archbishop/moves?from=a1&board=3" V, NULL, "b2 b3 c2 c3"},
        {"/chancellor/moves?from=a1&board=3" V, NULL, "a2 a3 b1 b3 c1 c2"},
        {"/amazon/moves?from=a1&board=3&format=count", NULL, "8"},
        {"/piece/moves?from=b2&betza=nN&blocked=b3" V, NULL, "d1 d3"},
        {"/piece/distance?from=a2&to=a1&betza=fW" V, NULL, "-1"},
        {"/piece/distance?from=a2&to=a1&betza=fW&side=black" V, NULL, "1"},
        {"/piece/moves?from=a1&leap=0,5;3,4" V, NULL, "a6 d5 e4 f1"},
        {"/knight/moves?from=a1&leap=0,5&leap=3,4" V, NULL, "a6 d5 e4 f1"},
        {"/piece/moves?from=b1&jumps=1,2;2,1;-1,0" V, NULL, "a1 c3 d2"},
        {"/piece/moves?from=a1" V,
         "[{\"leap\":[0,1]},{\"leap\":[[0,2],\"1,1\"]},{\"jumps\":[1,0]}]", "a2 b1\na3 b2 c1\nb1"},
        {"/piece/moves?columns=betza,from" V, "W a1\nF a1", "a2 b1\nb2"},
        {"/square/camel-move?from=a1&to=b4" V, NULL, "true"},
        {"/square/amazon-move?from=a1&to=b4&format=text", NULL, "a1 to b4 is not an amazon move."},
        {"/wazir/distance?from=a1&to=a2&format=text", NULL,
         "To get from a1 to a2 takes 1 wazir move."},
        {"/knight/distance?board=infinite&from=0,0&to=1,2&blocked=5,5" V, NULL, "1"},
        {"/camel/distance?board=infinite&from=0,0&to=0,1" V, NULL, "-1"},
        {"/knight/reach?from=a1&within=1", NULL,
         "{\"from\":\"a1\",\"within\":1,\"cells\":[\"a1\",\"b3\",\"c2\"]}"},
        {"/wazir/reach?board=infinite&format=count", "0 0 1\n0 0 2", "5\n13"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(pieces, the_other_hex_boards) {
    static const struct answer_case cases[] = {
        {"/hex/cells?columns=board&format=count", "shafran\nBrusky\ndevasa\nglinski",
         "70\n84\n81\n91"},
        {"/hex/wazir-moves?board=shafran&from=i5" V, NULL, "h4 h5 i6"},
        {"/hex/wazir-moves?board=brusky&from=j2" V, NULL, "i1 i2 j3 k3"},
        {"/hex/color?board=devasa&cell=a1" V, NULL, "dark"},
    };
    expect_answers(cases, COUNT(cases));
    cr_expect(starts_with(ask("/hex/cells?board=shafran", NULL).body,
                          "{\"cells\":[{\"cell\":\"a1\",\"q\":0,\"r\":0,\"color\":\"dark\"},"));
}

Test(pieces, faults_are_named) {
    static const struct problem_case cases[] = {
        {"/piece/moves?from=a1&betza=WpR", NULL, "bad-parameter", "at character 2"},
        {"/piece/moves?from=a1&betza=", NULL, "bad-parameter", "betza"},
        {"/piece/moves?from=a1", NULL, "bad-parameter", "No piece stands"},
        {"/piece/moves?from=a1&betza=W&leap=1,2", NULL, "bad-parameter", "one way"},
        {"/piece/moves?from=a1&jumps=0,0", NULL, "bad-parameter", "not both 0"},
        {"/piece/moves?from=a1&jumps=1,2,3", NULL, "bad-parameter", "pairs"},
        {"/rook/moves?from=a1&betza=W", NULL, "bad-parameter", "no parameter"},
        {"/hex/piece-moves?from=a1&betza=fW", NULL, "bad-parameter", "at character 1"},
        {"/hex/camel-moves?from=a1", NULL, "bad-parameter", "no moves on hexagons"},
        {"/hex/pawn-moves?from=a1&board=brusky", NULL, "bad-parameter", "second rank"},
        {"/pawn/moves?from=a1&board=infinite", NULL, "bad-parameter", "second rank"},
        {"/hex/king-moves?from=f1&board=shafran", NULL, "off-board", "ranks 2 to 10"},
        {"/hex/king-moves?from=m1&board=brusky", NULL, "off-board", "a to l.\""},
        {"/hex/cells?board=mccooey", NULL, "bad-parameter", "shafran, brusky, devasa"},
    };
    expect_problems(cases, COUNT(cases));
    expect_problem(text_of("/piece/moves?from=a1&betza=%s", repeated("WF", 33)), NULL,
                   "bad-parameter", "64");
    const char *leaps = "";
    for (int i = 2; i < 35; i++) {
        leaps = text_of("%s&leap=1,%d", leaps, i);
    }
    expect_problem(text_of("/piece/moves?from=a1%s", leaps), NULL, "over-limit", "256");
}

Test(positions, the_mover_among_other_pieces) {
    static const struct answer_case cases[] = {
        {"/rook/distance?fen=7k/8/8/8/1p6/8/8/R6K&from=a1&to=a6&safe=true" V, NULL, "1"},
        {"/rook/distance?fen=7k/8/8/8/1p6/8/8/R6K&from=a1&to=a3&safe=true" V, NULL, "-1"},
        {"/piece/moves?" OPENING V, "g1\ne7\na1", "f3 h3\ne5 e6\n"},
        {"/king/moves?from=a1&pieces=pa2,Pb1&pieces=", NULL,
         "{\"from\":\"a1\",\"moves\":[\"a2\",\"b2\"],\"captures\":[\"a2\"]}"},
        {"/king/moves?from=a1&pieces=", NULL,
         "{\"from\":\"a1\",\"moves\":[\"a2\",\"b1\",\"b2\"],\"captures\":[]}"},
        {"/king/moves?from=a1&side=black" V, "{\"pieces\":[\"p1,2\",\"P 2 1\"]}", "b1 b2"},
        {"/rook/distance?board=3x1&from=a1&to=c1&pieces=nb1" V, NULL, "-1"},
        {"/rook/path?board=3x1&from=a1&to=c1&avoid=a1:b1" V, NULL, "a1 c1"},
        {"/piece/distance?fen=3/R2&from=a1&to=c1&format=text", NULL,
         "To get from a1 to c1 takes 1 rook moves."},
        {"/hex/pawn-moves?fen=1/3/5/7/ppppppppp/11/11/11/11/11/11&from=b7" V, NULL, "b5 b6"},
        {"/piece/moves?read=fen,from" V, "3/1N1/3 w - - 0 1\nb2\n3/K2\na1\n", "\na2 b1 b2"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(positions, a_long_batch_names_each_mover) {
    struct buffer lines = {0};
    struct buffer answers = {0};
    for (int rank = 2; rank < 20000; rank++) {
        buffer_printf(&lines, "%d 1 %d %d\n", 1 + rank % 2, 1 + rank % 2, rank);
        buffer_printf(&answers, "%s%d,1 to %d,%d is %s move.", rank == 2 ? "" : "\n", 1 + rank % 2,
                      1 + rank % 2, rank, rank % 2 == 0 ? "a rook" : "not a knight");
    }
    expect_answer("/square/piece-move?board=2x20000&pieces=Ra1,Nb1", keep(lines.bytes),
                  keep(answers.bytes));
}

Test(positions, attacks) {
    static const struct answer_case cases[] = {
        {"/square/attackers?cell=f3&" OPENING, NULL,
         "{\"cell\":\"f3\",\"attackers\":[\"e2\",\"g1\",\"g2\"]}"},
        {"/square/attackers?cell=f3&by=black&format=count&" OPENING, NULL, "0"},
        {"/square/attacked?format=count&field=safe&" OPENING, NULL, "16"},
        {"/square/attacked?format=count&field=safe&pieces=qd5", NULL, "36"},
        {"/square/attacked?board=3x1&pieces=R1,1&blocked=b1", NULL,
         "{\"attacked\":[],\"safe\":[\"3,1\"]}"},
        {"/square/peaceful?pieces=Qa1,Qb5,Qc8,Qd6,Qe3,Qf7,Qg2,Qh4", NULL,
         "{\"count\":\"0\",\"result\":true,\"pairs\":[]}"},
        {"/square/peaceful?pieces=Ra1,na8", NULL,
         "{\"count\":\"1\",\"result\":false,\"pairs\":[[\"a1\",\"a8\"]]}"},
        {"/square/peaceful?pieces=Ra1,na8&limit=0", NULL,
         "{\"count\":\"1\",\"result\":false,\"pairs\":[]}"},
        {"/square/peaceful?read=count,pieces" V, "2\nQ 1 1\nQ 2 3\n2\nQ,1,1\nQ,2,2", "true\nfalse"},
        {"/square/position?fen=2/k1&pieces=Qb2&blocked=b1,b1&avoid=a2", NULL,
         "{\"board\":\"2x2\",\"pieces\":[\"ka1\",\"Qb2\"],\"blocked\":[\"b1\"],\"avoid\":[\"a2\"],"
         "\"fen\":\"1Q/k*\"}"},
        {"/hex/position?board=shafran&field=board" V, NULL, "shafran"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(positions, faults_are_named) {
    static const struct problem_case cases[] = {
        {"/square/position?fen=8/8/3p3/8", NULL, "bad-parameter", "rank 2 of the FEN, \\\"3p3"},
        {"/square/position?fen=8/3x4", NULL, "bad-parameter", "rank 1"},
        {"/square/position?fen=", NULL, "bad-parameter", "FEN"},
        {"/square/position?fen=3/3&board=3", NULL, "bad-parameter", "3 cells wide and 2 high"},
        {"/hex/position?fen=1/3/5/7/9/11/11/11/11/11/11&board=5", NULL, "bad-parameter", "glinski"},
        {"/square/position?fen=K&pieces=Qa1", NULL, "bad-parameter", "a1 holds two pieces"},
        {"/square/position?pieces=Qa1&blocked=a1", NULL, "bad-parameter", "a piece and a wall"},
        {"/square/position?pieces=Qa9", NULL, "off-board", "\"parameter\":\"pieces\""},
        {"/square/position?pieces=e4,d5", NULL, "bad-cell", "Ke1,qd5"},
        {"/square/position?pieces=Ke1,Xd5", NULL, "bad-parameter", "Xd5"},
        {"/square/attacked?side=white", NULL, "bad-parameter", "no parameter"},
        {"/square/attacked?by=red", NULL, "bad-parameter", "white, black"},
        {"/king/moves?from=a1&avoid=a9", NULL, "off-board", "\"parameter\":\"avoid\""},
    };
    expect_problems(cases, COUNT(cases));
}

Test(pieces, a_refusal_names_what_would_work) {
    static const struct problem_case cases[] = {
        {"/piece/tour?fen=N3/4/4", NULL, "bad-parameter", "cell as from"},
        {"/piece/tour?fen=N3/4/4&from=b1", NULL, "bad-parameter", "put one there"},
        {"/nightrider/trip?stops=a1,a2,c5&board=100000", NULL, "over-limit", "revisit=true"},
    };
    expect_problems(cases, COUNT(cases));
    expect_answer("/knight/trip?stops=a1,b3,c5&board=100000&revisit=true&format=value", NULL, "4");
}

Test(pieces, peaceful_counts_its_pairs_and_says_when_it_lists_only_some) {
    expect_answer("/square/peaceful?pieces=Q:a1:h8&field=count&format=value", NULL, "420");
    const char *text = ask("/square/peaceful?pieces=Q:a1:h8&format=text", NULL).body;
    cr_expect(strstr(text, ". That lists 100 of 420 pairs; raise limit") != NULL, "%s", text);
    text = ask("/square/peaceful?pieces=Q:a1:h8&format=text&limit=420", NULL).body;
    cr_expect(strstr(text, "h8 attacks h7.\n") != NULL, "%s", text);
    text = ask("/square/peaceful?pieces=Ra1,na8&number=3&limit=0&format=text", NULL).body;
    cr_expect(strstr(text, "not 3. Some piece attacks another. That lists 0 of 1 pair;") != NULL);
}

Test(pieces, no_way_from_or_to_a_wall_says_so) {
    static const char *const questions[] = {"distance?", "path?", "paths?", "walks?length=2&"};
    static const struct {
        const char *ends, *words;
    } cases[] = {{"grid=10/00&from=a2&to=b1", ". The start is a wall."},
                 {"grid=10/00&from=b1&to=a2", ". The target is a wall."},
                 {"blocked=a2&from=b1&to=a2", ". The target is a wall."},
                 {"grid=10/01&from=a1&to=b2", NULL}};
    for (size_t q = 0; q < COUNT(questions); q++) {
        for (size_t i = 0; i < COUNT(cases); i++) {
            char target[128];
            snprintf(target, sizeof target, "/wazir/%s%s&format=text", questions[q], cases[i].ends);
            const char *text = ask(target, NULL).body;
            cr_expect(cases[i].words != NULL ? strstr(text, cases[i].words) != NULL
                                             : strstr(text, "wall") == NULL,
                      "%s: %s", target, text);
        }
    }
}

Test(pieces, a_wall_is_still_named_at_the_end_of_a_long_batch) {
    enum {
        LINES = 20000,
        ROOM = 20
    };
    char *body = malloc(LINES * ROOM);
    cr_assert_not_null(body);
    size_t size = 0;
    for (int i = 0; i < LINES; i++) {
        size += (size_t)snprintf(body + size, ROOM, "%d 1 %d 2\n", LINES - i, LINES - i);
    }
    const char *text = ask("/king/distance?board=1000000&blocked=a2&format=text", body).body;
    const char *last = strstr(text, "No king moves");
    cr_assert(last != NULL && last - text > 512 << 10);
    cr_expect_str_eq(last, "No king moves lead from 1,1 to 1,2. The target is a wall.\n");
    free(body);
}
