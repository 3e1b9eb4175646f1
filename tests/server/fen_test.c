/* FENs as people copy them, and the letters of pieces. */
#include "server/ask.h"

#define READ "/square/position?read=fen&format=value&field=fen"
#define V "&format=value"
#define BOARD "4k3/8/8/8/8/8/8/N3K3"

Test(fen, one_position_as_people_copy_it) {
    static const char *const texts[] = {
        BOARD "[Pn] w - - 0 1",
        BOARD "[] w",
        BOARD "[-]",
        BOARD "/Pn w - - 0 1",
        BOARD "/ w - - 0 1",
        "4k3/8/8/8/8/8/8/N~3K3",
        "\"" BOARD " w - - 0 1\"",
        "'" BOARD "',",
        "“" BOARD "”",
        "[FEN \"" BOARD " w - - 0 1\"]",
        "https://lichess.org/analysis/" BOARD "_w_-_-_0_1",
        "lichess.org/analysis/crazyhouse/" BOARD "/Pn_w_-_-_0_1#3",
        "https://lichess.org/editor/" BOARD "%20w%20-%20-?color=white",
        "https://lichess.org/editor?fen=4k3%2F8%2F8%2F8%2F8%2F8%2F8%2FN3K3+w+-+-+0+1",
        BOARD " w - - bm Nb3; id \"two moves win\";",
        BOARD " white moves first",
        BOARD " w - - 0 1 1/2-1/2 # from " BOARD,
        BOARD " w - - 3+3 0 1",
        BOARD " # White moves first",
    };
    for (size_t i = 0; i < COUNT(texts); i++) {
        expect_answer(READ, texts[i], BOARD);
    }
}

Test(fen, walls_and_ninth_rows) {
    static const struct answer_case cases[] = {
        {"/rook/distance?fen=3/R*1&from=a1&to=c1" V, NULL, "3"},
        {"/square/position?fen=*2/R*1&blocked=c1&field=blocked" V, NULL, "a2 b1 c1"},
        {READ, "*2/R*1\n3/K2", "*2/R*1\n3/K2"},
        {READ "&board=8", BOARD "/PPPNnppp", BOARD},
        {READ "&board=8x9", BOARD "/PPPNnppp", BOARD "/PPPNnppp"},
        {READ, BOARD "/PPPKnppp", BOARD "/PPPKnppp"},
        {READ, "k2/3/3/PPP", "k2/3/3/PPP"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(fen, what_could_be_misread_is_refused) {
    static const struct problem_case cases[] = {
        {READ, BOARD "/PPPNnppp", "bad-parameter", "board=8x9 or board=8"},
        {READ, BOARD " w - - 0 1 moves a1b3", "bad-parameter", "/square/legal"},
        {READ, BOARD " w - - 0 1\tmoves\ta1b3", "bad-parameter", "/square/legal"},
        {"/square/position?fen=k1/2+w%0Amoves+a1b3", NULL, "bad-parameter", "/square/legal"},
        {"/square/position?fen=k1/2%0A/K1", NULL, "bad-parameter", "rank 2"},
        {READ, BOARD " moves a1b3", "bad-parameter", "/square/legal"},
        {READ, "\"" BOARD " w\" moves a1b3", "bad-parameter", "/square/legal"},
        {READ, "\"" BOARD "\" \"" BOARD "\"", "bad-parameter", "follows the end"},
        {READ, BOARD " " BOARD, "bad-parameter", "second FEN"},
        {READ, BOARD " w - - 0 1" BOARD " b - - 0 1", "bad-parameter", "second FEN"},
        {READ, "https://lichess.org/a1b2c3d4", "bad-parameter", "holds no FEN"},
        {READ, "4k3/8/8/8/8/8/8/RNBQBNR", "bad-parameter", "rank 1"},
        {READ, "~4k3/8", "bad-parameter", "rank 2"},
        {READ, BOARD "[Pn", "bad-parameter", "rank 1"},
    };
    expect_problems(cases, COUNT(cases));
}

Test(letters, any_piece_stands_attacks_and_moves) {
    static const struct answer_case cases[] = {
        {"/piece/moves?fen=2k/3/A1K&letters=A:archbishop&from=a1" V, NULL, "b2 b3 c2 c3"},
        {"/piece/moves?board=3&pieces=sb2&letters=S:fW&from=b2" V, NULL, "b1"},
        {"/piece/moves?fen=1/1/S/1&letters=S:pawn&from=a2" V, NULL, "a3 a4"},
        {"/piece/moves?fen=3/3/Q2&letters=Q:ferz&from=a1" V, NULL, "b2"},
        {"/queen/moves?fen=2/Q1&letters=Q:ferz&from=a1" V, NULL, "a2 b1 b2"},
        {"/square/attackers?grid=S../..x/E..&letters=S:N,E:R,X:W&cell=c2" V, NULL, "a3"},
        {"/square/attacked?grid=o./..&letters=Y:F&legend=o:y" V, NULL, "b1"},
        {"/square/peaceful?pieces=C:a1,b3&letters=C:chancellor" V, NULL, "false"},
        {"/king/moves?from=a1&pieces=cc3&letters=C:RN&safe=true" V, NULL, "b2"},
        {"/hex/piece-moves?pieces=Wa1&letters=W:wazir&from=a1" V, NULL, "a2 b1 b2"},
        {"/square/position?fen=a1/1C&letters=A:BN,C:RN" V, NULL, "aa2 Cb1"},
        {"/piece/distance?fen=3/A2&letters=A:archbishop&from=a1&to=b2&format=text", NULL,
         "To get from a1 to b2 takes 1 archbishop move."},
        {"/piece/moves?from=a1" V, "fen,letters\n2/A1,A:W\n2/A1,A:F", "a2 b1\nb2"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(letters, faults_are_named) {
    static const struct problem_case cases[] = {
        {"/square/position?fen=2k/3/A1K", NULL, "bad-parameter", "letters=A:"},
        {"/square/position?pieces=ca1", NULL, "bad-parameter", "letters=C:"},
        {"/square/position?grid=A./..", NULL, "bad-parameter", "letters=A:"},
        {"/square/position?grid=o.&legend=o:A", NULL, "bad-parameter", "letters=A:"},
        {"/square/position?letters=a:BN", NULL, "bad-parameter", "a capital"},
        {"/square/position?letters=A:BN,A:RN", NULL, "bad-parameter", "A twice"},
        {"/square/position?letters=A:dragon", NULL, "bad-parameter", "no piece's name"},
        {"/hex/position?letters=C:camel", NULL, "bad-parameter", "only on squares"},
        {"/hex/camel-moves?from=a1", NULL, "bad-parameter", "only on squares"},
    };
    expect_problems(cases, COUNT(cases));
}

Test(letters, one_letter_for_a_list) {
    static const struct answer_case cases[] = {
        {"/square/position?pieces=Q:a1,b5&pieces=n:c1:c2&pieces=Ke1" V, NULL,
         "Qa1 Qb5 nc1 nc2 Ke1"},
        {"/square/position?pieces=Q:[[0,1],[1,0]]&base=0&field=fen&board=2" V, NULL, "Q1/1Q"},
        {"/square/position?pieces=Q:0,3&notation=index&field=fen&board=2" V, NULL, "1Q/Q1"},
        {"/square/position?pieces=Q:&field=fen&board=2" V, NULL, "2/2"},
    };
    expect_answers(cases, COUNT(cases));
    expect_problem("/square/position?pieces=Q:a1,n:b2", NULL, "bad-cell", "n:b2");
}

Test(letters, a_batch_may_define_the_letters_of_the_query) {
    static const char *const boards[] = {"board=3&pieces=Aa1", "fen=3/3/A2", "grid=.../.../A.."};
    for (size_t i = 0; i < COUNT(boards); i++) {
        const char *target = text_of("/piece/moves?%s" V, boards[i]);
        expect_answer(target, "from,letters\na1,A:N\na1,A:W", "b3 c2\na2 b1");
        expect_problem(target, "from,letters\na1,A:N\na1,C:W", "bad-parameter", "letters=A:");
        expect_problem(target, "a1\n", "bad-parameter", "letters=A:");
    }
}

Test(letters, one_value_of_pieces_has_one_letter) {
    expect_problem("/square/position?pieces=Q:a1,n:c3", NULL, "bad-cell", "give pieces again");
}
