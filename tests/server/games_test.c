/* Games, threats, X-rays and a position's FEN, as they are asked over HTTP. */
#include "server/ask.h"

#include <string.h>

#define LEGAL "/square/legal?"
#define MOVES LEGAL "format=value&"
#define FEN_AFTER MOVES "field=fen&"
#define HEX_FEN_AFTER "/hex/legal?format=value&field=fen&"
#define KINGS "4k3/8/8/8/8/8/8/4K3"
#define CASTLES "r3k2r/8/8/8/8/8/8/R3K2R"
#define HEX_KINGS "k/3/5/7/9/11/11/11/11/11/5K5"
#define PROMOTES "3r3k/4P3/8/8/8/8/8/4K3"

Test(games, legal_moves_and_the_state_of_the_game) {
    static const struct answer_case cases[] = {
        {LEGAL "fen=4k3/4r3/8/8/8/8/4N3/4K3&from=e2", NULL,
         "{\"fen\":\"4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1\",\"turn\":\"white\",\"moves\":[],"
         "\"check\":false,\"status\":\"playing\"}"},
        {LEGAL "play=f2f3,e7e5,g2g4,d8h4", NULL,
         "{\"fen\":\"rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\","
         "\"turn\":\"white\",\"moves\":[],\"check\":true,\"status\":\"checkmate\"}"},
        {MOVES "field=status&fen=7k/5Q2/8/8/8/8/8/K7+b", NULL, "stalemate"},
        {MOVES "from=e7", NULL, ""},
        {MOVES "fen=" PROMOTES "&from=e7", NULL, "e7d8q e7d8r e7d8b e7d8n e7e8q e7e8r e7e8b e7e8n"},
        {MOVES "fen=" CASTLES "+w+KQ&from=e1", NULL, "e1c1 e1d1 e1d2 e1e2 e1f1 e1f2 e1g1"},
        {LEGAL "format=count", NULL, "20"},
        {"/hex/legal?format=count", NULL, "51"},
        /* On hexagons rank 10 follows rank 9, and a pawn may promote on a capture to the side. */
        {"/hex/legal?format=value&fen=r/P2/5/7/9/10k/11/11/11/11/K10&from=e10", NULL,
         "e10f11q e10f11r e10f11b e10f11n"},
        {"/hex/legal?format=value&fen=1/3/2P2/7/9/10k/11/11/11/11/K10&from=f9", NULL, "f9f10"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(games, the_fen_after_play) {
    static const struct answer_case cases[] = {
        /* An en passant cell only if the capture is legal. */
        {FEN_AFTER "fen=4k3/8/8/8/3p4/8/4P3/4K3&play=e2e4", NULL,
         "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1"},
        {FEN_AFTER "fen=8/8/8/8/k2p3R/8/4P3/4K3&play=e2e4", NULL,
         "8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1"},
        {FEN_AFTER "fen=4k3/8/8/8/3pP3/8/8/4K3+b+-+e3+9+9&play=d4e3", NULL,
         "4k3/8/8/8/8/4p3/8/4K3 w - - 0 10"},
        {FEN_AFTER "fen=4k3/8/8/8/3p4/8/8/4K3+b+-+e3", NULL, "4k3/8/8/8/3p4/8/8/4K3 b - - 0 1"},
        {FEN_AFTER "fen=4k3/8/8/8/4P3/8/3P4/4K3+w+-+e3", NULL, "4k3/8/8/8/4P3/8/3P4/4K3 w - - 0 1"},
        {HEX_FEN_AFTER "fen=k/3/5/7/1p7/11/1P9/11/11/11/5K5+b&play=c7c5", NULL,
         "k/3/5/7/9/11/1Pp8/11/11/11/5K5 w c6 0 2"},
        {HEX_FEN_AFTER "fen=k/3/5/7/1p7/11/1P9/11/11/11/5K5+b&play=c7c5,b5c6", NULL,
         "k/3/5/7/9/2P8/11/11/11/11/5K5 b - 0 2"},
        /* A castling right only if its king and rook are at home. */
        {FEN_AFTER "fen=r3k3/8/8/8/8/8/8/R2K3R+w+qkQK", NULL, "r3k3/8/8/8/8/8/8/R2K3R w q - 0 1"},
        {FEN_AFTER "fen=" CASTLES "+w+KQkq&play=a1a8", NULL, "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 1"},
        {FEN_AFTER "fen=" CASTLES "+w+KQkq&play=e1g1,e8c8", NULL,
         "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2"},
        {FEN_AFTER "fen=" PROMOTES "&play=E7D8N", NULL, "3N3k/8/8/8/8/8/8/4K3 b - - 0 1"},
        /* A promotion is a pawn's move, so it resets the halfmove clock even if it takes nothing.
         */
        {FEN_AFTER "fen=" PROMOTES "+w+-+-+7+9&play=e7e8n", NULL,
         "3rN2k/8/8/8/8/8/8/4K3 b - - 0 9"},
        {FEN_AFTER "fen=4k3/8/8/8/8/8/8/Q~3K3", NULL, "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1"},
        {FEN_AFTER "fen=" KINGS "_b_-_-_0_0", NULL, KINGS " b - - 0 1"},
        {FEN_AFTER "fen=" KINGS "+b+-+-+99999999+99999999&play=e8d8", NULL,
         "3k4/8/8/8/8/8/8/4K3 w - - 99999999 99999999"},
        /* The FEN's own moves come first. */
        {FEN_AFTER "fen=" KINGS "+w+-+-+0+1+moves+e1e2+e8e7&play=e2e3", NULL,
         "8/4k3/8/8/8/4K3/8/8 b - - 3 2"},
        {FEN_AFTER "fen=" KINGS "&play=e1e2+e8e7", NULL, "8/4k3/8/8/8/8/4K3/8 w - - 2 2"},
        {FEN_AFTER "fen=" KINGS, "{\"play\": [\"e1e2\", \"e8e7\"]}",
         "8/4k3/8/8/8/8/4K3/8 w - - 2 2"},
        {FEN_AFTER "fen=" KINGS "&play=", NULL, KINGS " w - - 0 1"},
        /* No question of a batch takes over anything from the one before. */
        {MOVES "field=turn", "[{\"play\": \"e2e4\"}, {}, {\"fen\": \"" KINGS " b\"}, {}]",
         "black\nwhite\nblack\nwhite"},
    };
    expect_answers(cases, COUNT(cases));
}

static void expect_refusals(const char *start, const char *const (*cases)[2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        expect_problem(text_of("%s%s", start, cases[i][0]), NULL, "bad-parameter", cases[i][1]);
    }
}

Test(games, each_fault_of_a_fen_has_its_own_message) {
    static const char *const cases[][2] = {
        {"", "it is empty"},
        {"4k3/8/8/8/8/8/8/8", "White has no king"},
        {"8/8/8/8/8/8/8/4K3", "Black has no king"},
        {"4k3/8/8/8/8/8/8/K3K3", "White has more than one king"},
        {"k3k3/8/8/8/8/8/8/4K3", "Black has more than one king"},
        {"4k3/8/8/8/8/8/4R3/4K3", "Black is in check, but it is White's turn"},
        {"8/8/8/8/8/8/4k3/4K3+b", "White is in check, but it is Black's turn"},
        {"4k3/8/8/8/3*4/8/8/4K3", "no walls"},
        {KINGS "[Qn]+w", "no pocket"},
        {KINGS "/+w", "a pocket"},
        {KINGS "/PPPPpppp+w", "a pocket"},
        {"4k3/8/8/4K3", "8 ranks"},
        {"4k5/10/10/10/10/10/10/4K5", "8 files"},
        {"4k3/8/8/8/8/8/7/4K3", "rank 2"},
        {"4k3/8/8/8/8/8/A7/4K3", "one of KQRBNP"},
        {KINGS "+white", "side to move is w or b"},
        {CASTLES "+w+HAha", "Chess960"},
        {CASTLES "+w+KX", "some of KQkq"},
        {CASTLES "+w+e3", "some of KQkq"},
        {CASTLES "+w+KK", "twice"},
        {KINGS "_w_-_e9_0_1", "\\\"e9\\\" in the FEN"},
        {KINGS "+w+-+e9", "\\\"e9\\\" in the FEN: the en passant field"},
        {KINGS "+w+-+-+-1", "halfmove clock"},
        {KINGS "+w+-+-+100000000000000000000", "halfmove clock"},
        {KINGS "+w+-+-+0+x", "move number is"},
        {KINGS "+w+-+-+0+1+%2B0%2B0", "nothing follows"},
        {KINGS "&board=8", "board"},
        {KINGS "&letters=A:RN", "letters"},
    };
    static const char *const on_hexagons[][2] = {
        {KINGS, "11 ranks"},
        {HEX_KINGS "+w+KQkq+-+0+1", "no castling field"},
        {HEX_KINGS "+w+-+-+0+1", "no castling field"},
    };
    expect_refusals(LEGAL "fen=", cases, COUNT(cases));
    expect_refusals("/hex/legal?fen=", on_hexagons, COUNT(on_hexagons));
}

Test(games, an_illegal_move_is_named_with_its_reason) {
    static const char *const cases[][2] = {
        {"play=e2e4,e7e4", "\\\"e7e4\\\", move 2 of play: the piece cannot move there"},
        {"play=e4", "two cells"},
        {"play=Nf3", "two cells"},
        {"play=e2e4k", "two cells"},
        {"play=e2e9", "not on the board"},
        {"play=e3e4", "no piece"},
        {"play=e7e5", "White's turn"},
        {"play=e2e4q", "only a pawn with no cell ahead"},
        {"play=e1g1", "castling needs"},
        {"play=f2f3,e7e5,g2g4,d8h4,a2a3", "the game is over"},
        {"fen=" PROMOTES "&play=e7e8", "ends in q, r, b or n"},
        {"fen=" PROMOTES "&play=e1d1", "would be in check"},
        {"fen=" CASTLES "+w+KQ&play=e1h1", "as in e1g1"},
        {"fen=4kr2/8/8/8/8/8/8/4K2R+w+K&play=e1g1", "through"},
        {"fen=" KINGS "+w+-+-+0+1+moves+e1e3", "move 1 of the FEN's moves"},
    };
    expect_refusals(LEGAL, cases, COUNT(cases));
    expect_problem(LEGAL "from=i1", NULL, "off-board", "i1 is not on the 8x8 board");
}

Test(games, a_middlegame_needs_no_worker) {
    static const char *const targets[] = {
        LEGAL "fen=r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R+w+KQkq+-+0+1",
        LEGAL "fen=R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1",
        "/hex/legal?play=f5f6,e7e6",
        "/square/threats?fen=r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R",
    };
    for (size_t i = 0; i < COUNT(targets); i++) {
        const struct asked asked = ask(targets[i], NULL);
        cr_expect(asked.status == 200 && !asked.needed_worker, "%s", targets[i]);
    }
}

Test(games, text_opens_with_the_state_of_the_game) {
    static const char *const cases[][2] = {
        {"play=e2e4&from=g8", "Black has 2 legal moves from g8.\n"},
        {"play=e2e4,f7f6,d1h5", "Black is in check, and has 1 legal move.\n"},
        {"play=f2f3,e7e5,g2g4,d8h4", "White is checkmated.\n"},
        {"fen=7k/5Q2/8/8/8/8/8/K7+b", "Black is stalemated.\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *body = ask(text_of(LEGAL "format=text&%s", cases[i][0]), NULL).body;
        cr_expect(strncmp(body, cases[i][1], strlen(cases[i][1])) == 0, "%s", body);
    }
}

#define BATTERY "/square/attackers?format=value&fen=3rk3/8/8/3n4/8/8/3R4/3RK3&cell=d5"
#define HORSE "letters=H:nN&pieces=Ke1,Re2,he3,hd3,Pd2"

Test(games, threats_xrays_and_the_fen_of_a_position) {
    static const struct answer_case cases[] = {
        {BATTERY, NULL, "d2 d8"},
        {BATTERY "&xray=true", NULL, "d1 d2 d8"},
        {BATTERY "&xray=true&by=white", NULL, "d1 d2"},
        {"/square/attackers?format=value&pieces=Ra1,ke1,rh8,kh5&cell=h1&xray=true", NULL, "a1"},
        {"/square/threats?pieces=Ke1,Ne3,re6,bh4", NULL,
         "{\"threatened\":[\"e1\",\"e3\"],\"checks\":[\"e1\"],\"hanging\":[\"e3\"],"
         "\"pinned\":[\"e3\"]}"},
        {"/square/threats?pieces=Ke1,Ne3,re6,bh4&by=white&format=count", NULL, "0"},
        /* A lame knight pins the piece on its leg. */
        {"/square/threats?format=value&field=pinned&" HORSE, NULL, "d2"},
        /* The dabbaba's jump checks already, so the rook's line would bring no new attacker. */
        {"/square/threats?format=count&field=pinned&letters=A:RD&pieces=Ke1,Ne2,ae3", NULL, "0"},
        {"/square/position?format=value&field=fen&board=12x2&"
         "letters=A:BN&pieces=aa1,Kl2&blocked=b1",
         NULL, "11K/a*10"},
        {"/hex/position?format=value&field=fen&pieces=kf11,Kf1", NULL, HEX_KINGS},
        {"/square/position?format=value&field=fen&board=16384x1", NULL, "16384"},
        {"/square/position?board=16385x1", NULL,
         "{\"board\":\"16385x1\",\"pieces\":[],\"blocked\":[],\"avoid\":[]}"},
    };
    expect_answers(cases, COUNT(cases));
}

#define PEACEFUL "/square/peaceful?board=4&pieces=Qa2,Qb4,Qc1"

Test(games, peaceful_can_demand_a_number_of_pieces) {
    static const struct answer_case cases[] = {
        {PEACEFUL "&number=3", NULL, "{\"count\":\"0\",\"result\":true,\"pairs\":[]}"},
        {PEACEFUL "&number=width", NULL, "{\"count\":\"0\",\"result\":false,\"pairs\":[]}"},
        {PEACEFUL "&number=2&format=value", NULL, "false"},
        {PEACEFUL ",Qd3&number=width&format=value", NULL, "true"},
        {PEACEFUL ",Qd4&number=width&format=value", NULL, "false"},
        {PEACEFUL "&format=value", "[{\"number\": 4}, {}, {\"number\": 3}]", "false\ntrue\ntrue"},
    };
    static const char sentence[] = "3 pieces stand on the board, not 4.\n";
    expect_answers(cases, COUNT(cases));
    const char *text = ask(PEACEFUL "&number=width&format=text", NULL).body;
    cr_expect(strncmp(text, sentence, strlen(sentence)) == 0, "%s", text);
    expect_problem(PEACEFUL ",Qc1&number=4", NULL, "bad-parameter", "two pieces");
    expect_problem("/square/peaceful?board=infinite&pieces=Qa1&number=width", NULL, "bad-parameter",
                   "width");
}
