/* Placements and covers through the service. The core's tests hold the methods to plain rules. */
#include "server/ask.h"

Test(arrangements, answers_have_the_number_the_count_and_the_ways) {
    static const struct answer_case cases[] = {
        {"/queen/placements?board=4", NULL,
         "{\"number\":4,\"count\":\"2\",\"placements\":[[\"a2\",\"b4\",\"c1\",\"d3\"],"
         "[\"a3\",\"b1\",\"c4\",\"d2\"]]}"},
        {"/queen/placements?pieces=Qa1&limit=0", NULL,
         "{\"number\":7,\"count\":\"4\",\"placements\":[]}"},
        {"/queen/placements?number=0", NULL, "{\"number\":0,\"count\":\"1\",\"placements\":[[]]}"},
        {"/queen/placements?board=3&number=width", NULL,
         "{\"number\":3,\"count\":\"0\",\"placements\":[]}"},
        {"/queen/placement?board=3&number=3", NULL, "{\"number\":3,\"cells\":null}"},
        {"/queen/placement?pieces=Qa1,Qb2", NULL, "{\"number\":null,\"cells\":null}"},
        {"/king/cover?board=3", NULL, "{\"number\":1,\"cells\":[\"b2\"]}"},
        {"/king/cover?board=3&pieces=kb2", NULL, "{\"number\":0,\"cells\":[]}"},
        {"/king/covers?board=3&blocked=b2", NULL,
         "{\"number\":2,\"count\":\"2\",\"covers\":[[\"a2\",\"c2\"],[\"b1\",\"b3\"]]}"},
        {"/pawn/covers?board=3&avoid=a1", NULL, "{\"number\":null,\"count\":\"0\",\"covers\":[]}"},
        {"/pawn/cover?board=2&side=black&format=value", NULL, "a2 b2"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(arrangements, width_counts_the_pieces_on_the_finished_board) {
    static const struct answer_case cases[] = {
        {"/queen/placements?pieces=Qa1&number=width&limit=0", NULL,
         "{\"number\":7,\"count\":\"4\",\"placements\":[]}"},
        {"/queen/placement?grid=.Q../...Q/Q.../..Q.&number=width", NULL,
         "{\"number\":0,\"cells\":[]}"},
        {"/rook/covers?board=2&pieces=Ra1&number=width&format=count", NULL, "3"},
        {"/knight/placements?board=2&pieces=Na1,Na2,Nb1&number=width", NULL,
         "{\"number\":null,\"count\":\"0\",\"placements\":[]}"},
        {"/king/cover?board=2&pieces=Ka1,Ka2,Kb1&number=width", NULL,
         "{\"number\":null,\"cells\":null}"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(arrangements, the_classic_counts_are_right) {
    static const struct answer_case cases[] = {
        {"/queen/placements?format=count", NULL, "92"},
        {"/queen/placements?board=12&format=count", NULL, "14200"},
        {"/queen/placements?mod=10&format=count", NULL, "2"},
        {"/bishop/placements?number=6&format=count", NULL, "5599888"},
        {"/knight/placements?pieces=Ra1,Nb2&number=1&format=count", NULL, "44"},
        {"/knight/placements?board=10&format=count", NULL, "2"},
        {"/king/placements?board=14&format=count", NULL, "1027533353168"},
        {"/rook/placements?board=12&format=count", NULL, "479001600"},
        {"/rook/placements?board=17&format=count", NULL, "355687428096000"},
        {"/rook/placements?board=20&format=count", NULL, "2432902008176640000"},
        {"/bishop/placements?board=70&format=count", NULL, "1180591620717411303424"},    /* 2^70 */
        {"/bishop/placements?board=500&mod=1000000007&format=count", NULL, "390483007"}, /* 2^500 */
        {"/queen/covers?format=count", NULL, "4860"},
        {"/knight/covers?format=count", NULL, "2"},
        {"/king/covers?format=count", NULL, "3600"},
        {"/rook/covers?board=5&format=count", NULL, "6130"}, /* 2 * 5^5 - 5! */
    };
    expect_answers(cases, COUNT(cases));
}

Test(arrangements, large_boards_get_the_proved_best) {
    static const struct answer_case cases[] = {
        {"/knight/placement?board=200&format=value&field=number", NULL, "20000"},
        {"/bishop/placement?board=200&format=value&field=number", NULL, "398"},
        {"/king/placement?board=201x199&format=value&field=number", NULL, "10100"},
        {"/king/placement?board=24&blocked=e7&format=value&field=number", NULL, "144"},
        /* The one way to place 13 x 13 needs that cell. */
        {"/king/placement?board=25&blocked=e7&format=value&field=number", NULL, "168"},
        {"/queen/placement?board=2000000&format=value&field=number", NULL, "2000000"},
        {"/queen/placement?board=1000000000x3&format=value", NULL, "1,2 3,1 4,3"},
        {"/rook/placement?board=2x1000000000&format=value", NULL, "a2 b4"},
        {"/queen/placements?board=1x1000000000&number=2&format=count", NULL, "0"},
        {"/queen/placements?board=1000000&number=1000001", NULL,
         "{\"number\":1000001,\"count\":\"0\",\"placements\":[]}"},
        {"/knight/placements?board=1000000000&number=0", NULL,
         "{\"number\":0,\"count\":\"1\",\"placements\":[[]]}"},
        /* A matching of this board would not fit in memory. */
        {"/knight/placement?board=2048&blocked=a1&number=5&format=count", NULL, "5"},
        {"/king/cover?board=100&format=value&field=number", NULL, "1156"},
        {"/rook/cover?board=150x100&format=value&field=number", NULL, "100"},
        /* n^2 (n - 1)^2 / 2 */
        {"/rook/placements?board=1000000000000000&number=2&format=count", NULL,
         "499999999999999000000000000000500000000000000000000000000000"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(arrangements, a_search_without_room_names_its_limits) {
    static const struct problem_case cases[] = {
        {"/king/placements?board=2x200000&mod=7", NULL, "over-limit", "2,097,152. Only"},
        {"/queen/cover?board=100&number=60", NULL, "over-limit", "at most 8,192 cells"},
    };
    expect_problems(cases, COUNT(cases));
}

Test(arrangements, contest_files_are_read) {
    static const struct answer_case cases[] = {
        {"/knight/placements?read=board&number=2&format=value", "1\n2\n3\n4\n10000\n",
         "0\n6\n28\n96\n4999999550119992"},
        {"/queen/placements?read=board,count,avoid&base=0&number=width&until=0+0&format=value",
         "4 0\n4 1\n0 1\n8 1\n0 0\n0 0\n", "2\n1\n88"},
        {"/queen/placements?read=grid&legend=*:avoid&number=4&format=value",
         ".*..\n....\n....\n....\n", "1"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(arrangements, a_batch_as_text_lists_ways_only_for_a_limit) {
    static const struct answer_case cases[] = {
        {"/knight/placements?read=board&number=2", "2\n10000\n",
         "There are 6 ways to place 2 knights.\n"
         "There are 4999999550119992 ways to place 2 knights."},
        {"/king/covers?read=board&limit=1", "1\n",
         "There is 1 way to cover the board with 1 king, which is the fewest.\n"
         "a1\n\n1 | *K\n  +---\n     a"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(arrangements, sentences_say_what_was_found) {
    static const char *const cases[][2] = {
        {"/queen/placements?pieces=Qa1",
         "There are 4 ways to place 7 more queens, which is the most."},
        {"/queen/placements?mod=7",
         "Modulo 7, there is 1 way to place 8 queens, which is the most."},
        {"/ferz/placement?number=2", "One way to place 2 ferzes."},
        {"/queen/placement?pieces=Qa1,Qb2", "There is no placement: the pieces attack each other"},
        {"/knight/placement?board=2&number=5", "There is no way to place 5 knights."},
        {"/king/cover?board=3", "One way to cover the board with 1 king, which is the fewest."},
        {"/pawn/covers?avoid=a1", "There is no cover: some cell cannot be attacked."},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *text = ask(text_of("%s&format=text", cases[i][0]), NULL).body;
        cr_expect(strstr(text, cases[i][1]) == text, "%s gave %s", cases[i][0], text);
    }
}

Test(arrangements, refusals_name_their_cause) {
    static const struct problem_case cases[] = {
        {"/knight/placement?board=infinite", NULL, "bad-parameter", "a board that has an edge"},
        {"/knight/covers?board=infinite", NULL, "bad-parameter", "a board that has an edge"},
        {"/piece/placements?betza=nN", NULL, "bad-parameter", "lame"},
        {"/queen/placement?letters=H:nN&pieces=Hc2", NULL, "bad-parameter", "c2"},
        {"/knight/cover?pieces=Ra1", NULL, "bad-parameter", "just as the added ones"},
        {"/pawn/cover?pieces=pa3", NULL, "bad-parameter", "a3"},
        {"/queen/placement?board=2000000", NULL, "over-limit", "1,048,576"},
        {"/knight/placements?board=3000", NULL, "over-limit", "smaller or narrower"},
    };
    expect_problems(cases, COUNT(cases));
}
