/* Games, threats, X-rays and a position's FEN, as they are asked over HTTP. */
#include "server/ask.h"

#include <jansson.h>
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
         "\"san\":[],\"check\":false,\"status\":\"playing\",\"draw\":null}"},
        {LEGAL "play=f2f3,e7e5,g2g4,d8h4", NULL,
         "{\"fen\":\"rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\","
         "\"turn\":\"white\",\"moves\":[],\"san\":[],\"check\":true,\"status\":\"checkmate\","
         "\"draw\":null}"},
        {LEGAL "fen=" KINGS "&play=Kd1&from=a1&history=true", NULL,
         "{\"fen\":\"4k3/8/8/8/8/8/8/3K4 b - - 1 1\",\"turn\":\"black\",\"moves\":[],\"san\":[],"
         "\"check\":false,\"status\":\"draw\",\"draw\":\"insufficient-material\",\"history\":"
         "[{\"move\":\"e1d1\",\"san\":\"Kd1\",\"fen\":\"4k3/8/8/8/8/8/8/3K4 b - - 1 1\"}]}"},
        {MOVES "fen=" PROMOTES "&play=e7d8r,h8h7&history=true&field=history", NULL,
         "e7d8r exd8=R+ 3R3k/8/8/8/8/8/8/4K3 b - - 0 1\nh8h7 Kh7 3R4/7k/8/8/8/8/8/4K3 w - - 1 2"},
        {MOVES "fen=" CASTLES "+w+KQ&from=e1&field=san", NULL, "O-O-O Kd1 Kd2 Ke2 Kf1 Kf2 O-O"},
        {MOVES "fen=7k/8/8/8/Q2Q4/8/8/Q3K3+b&play=Kg8,Qa4d1&history=true&field=history", NULL,
         "h8g8 Kg8 6k1/8/8/8/Q2Q4/8/8/Q3K3 w - - 1 2\na4d1 Qa4d1 6k1/8/8/8/3Q4/8/8/Q2QK3 b - - 2 "
         "2"},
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
        {FEN_AFTER "fen=r3k3/8/8/8/8/8/8/R2K3R+w+qkQK&chess960=false", NULL,
         "r3k3/8/8/8/8/8/8/R2K3R w q - 0 1"},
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

#define SPANISH "r1bqkb1r/pppp1ppp/2n2n2/1B2p3/4P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4"

Test(games, one_game_as_people_hold_it) {
    static const char *const plays[] = {
        "e2e4,e7e5,g1f3,b8c6,f1b5,g8f6,e1g1",
        "e2-e4; e7-e5; Ng1-f3; Nb8-c6; Bf1-b5; Ng8-f6; Ke1-g1",
        "E2E4 E7E5 G1F3 B8C6 F1B5 G8F6 E1H1",
        "['e4', 'e5', 'Ngf3', 'N8c6', 'Bb5', 'Nf6', '0-0']",
        "[('e4', 'e5'), ('Nf3', 'Nc6'), ('Bb5', 'Nf6'), ('O-O',)]",
        "{e4,e5,Nf3,Nc6,Bb5,Nf6,O-O}",
        "1.e4!? e5 2.Nf3$1 2…Nc6 3.Bb5 += Nf6?! 4.0–0 ½–½",
        "1 e4 e5 2 Nf3 Nc6 3 Bb5 Nf6 4 0-0",
        "1. e4 e5; 2. Nf3 Nc6; 3. Bb5 Nf6; 4. O-O ; d6 is next",
        "{Spanish} 1. e4 {best (by test} e5 2. Nf3 $1 Nc6 3. Bb5 Nf6 4. O-O 1-0 {end}",
        "1. e4 e5 (1... c5 {a ) b} (1... --)) 2. Nf3 Nc6 3. Bb5 Nf6 4. O-O",
        "[White \\\"A\\\"] e4 e5 Nf3 Nc6 Bb5 Nf6 O-O *",
    };
    for (size_t i = 0; i < COUNT(plays); i++) {
        expect_answer(FEN_AFTER "", text_of("{\"play\": \"%s\"}", plays[i]), SPANISH);
    }
}

Test(games, a_fen_may_be_a_line_of_uci_or_epd) {
    static const struct answer_case cases[] = {
        {FEN_AFTER "fen=position+startpos+moves+e2e4+e7e5+g1f3&play=Nc6,Bb5,Nf6,O-O", NULL,
         SPANISH},
        {FEN_AFTER "fen=position+fen+" KINGS "+b+-+-+3+4+moves+e8e7", NULL,
         "8/4k3/8/8/8/8/8/4K3 w - - 4 5"},
        {FEN_AFTER "",
         KINGS " b - - 3 4 ; note\n" KINGS " b - - 3 4;D1 5\n" KINGS " b # hmvc 3;\n" KINGS
               " b - - bm Kd8#; id \"; hmvc 9;\"; hmvc 3; fmvn 4;",
         KINGS " b - - 3 4\n" KINGS " b - - 3 4\n" KINGS " b - - 0 1\n" KINGS " b - - 3 4"},
        {LEGAL "format=count", "startpos\nposition startpos moves e2e4 e7e5\nstartpos ; note",
         "20\n29\n20"},
        {"/hex/legal?format=count&fen=startpos", NULL, "51"},
        {"/square/position?format=count&fen=startpos", NULL, "32"},
        {FEN_AFTER "fen=4k3/8/8/8/3pP3/8/8/4K3+b+-+e3&play=dxe3+e.p.", NULL,
         "4k3/8/8/8/8/4p3/8/4K3 w - - 0 2"},
    };
    expect_answers(cases, COUNT(cases));
}

#define OFF_HOME "4k3/8/8/8/8/8/8/5KR1"

Test(games, chess960_castles_by_taking_the_rook) {
    static const struct answer_case cases[] = {
        {MOVES "from=f1&fen=" OFF_HOME "_w_K&chess960=true", NULL, "f1e1 f1e2 f1f2 f1g1 f1g2"},
        {FEN_AFTER "fen=" OFF_HOME "_w_K&chess960=true", NULL, OFF_HOME " w G - 0 1"},
        {FEN_AFTER "fen=" OFF_HOME "_w_K&chess960=false", NULL, OFF_HOME " w - - 0 1"},
        {FEN_AFTER "fen=" OFF_HOME "_w_Qk", NULL, OFF_HOME " w - - 0 1"},
        {FEN_AFTER "fen=lichess.org/analysis/chess960/" OFF_HOME "_w_K", NULL,
         OFF_HOME " w G - 0 1"},
        {FEN_AFTER "fen=" OFF_HOME "_w_G&play=O-O", NULL, "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"},
        {MOVES "from=e1&fen=" CASTLES "+w+HAha", NULL, "e1a1 e1d1 e1d2 e1e2 e1f1 e1f2 e1h1"},
        /* K is the outermost rook. */
        {FEN_AFTER "fen=4k3/8/8/8/8/8/8/RR2K1RR+w+KB", NULL, "4k3/8/8/8/8/8/8/RR2K1RR w HB - 0 1"},
    };
    expect_answers(cases, COUNT(cases));
}

/* A list of over 1,000 entries is written in another way. */
Test(games, a_long_history_is_whole) {
    const char *play = "";
    for (int i = 0; i < 251; i++) {
        play = text_of("%sKd1,Kd8,Ke1,Ke8,", play);
    }
    json_t *answer = json_loads(
        ask(text_of(LEGAL "history=true&fen=" KINGS "&play=%s", play), NULL).body, 0, NULL);
    const json_t *history = json_object_get(answer, "history");
    json_t *last =
        json_pack("{ss ss ss}", "move", "d8e8", "san", "Ke8", "fen", KINGS " w - - 1004 503");
    cr_expect(json_array_size(history) == 1004 && json_equal(json_array_get(history, 1003), last));
    json_decref(last);
    json_decref(answer);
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
        {CASTLES "+w+HAha&chess960=false", "chess960 is false"},
        {"4k3/8/8/8/8/8/8/5KR1_w_K", "chess960=true to keep it"},
        {"4k3/8/8/8/8/8/8/4K1RR_w_HG", "twice"},
        {"lichess.org/analysis/antichess/" KINGS, "variant is \\\"antichess"},
        {"lichess.org/editor/" KINGS "%3Fvariant=atomic", "variant is \\\"atomic"},
        {"lichess.org/analysis/chess960/" KINGS "&chess960=false", "chess960 is false"},
        {"[Event+%22E%22]+1.e4", "as play"},
        {"1.e4+e5", "as play"},
        {"e4+e5", "Moves go in play"},
        {"startpos+e2e4", "follows the end"},
        {KINGS "+w+-+-+hmvc+x;", "halfmove clock"},
        {KINGS "&play=[FEN+%22" CASTLES "%22]", "FEN tag"},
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
        {"play=nf3", "two cells"},
        {"play=BXC4", "two cells"},
        {"play=5254", "two cells"},
        {"play=1.e4+e5+2.Ke3", "move 3 of play (2. Ke3): the piece cannot move there"},
        {"play=Nf3,a6,d3,a5,Nd2", "move 5 of play: it is ambiguous"},
        {"play=e4,d5,d5", "the piece cannot move there"},
        {"play=Nd4", "no such piece"},
        {"play=Bg1f3", "another kind of piece"},
        {"play=e4,--", "null move"},
        {"play=0000", "null move"},
        {"play=e4;oops;e5", "oops"},
        {"play=e4+1-0+e5", "another begins"},
        {"play=e4+{oops", "never closed by }"},
        {"play=e4+(d4", "never closed by )"},
        {"play=e4+)", "closes no variation"},
        {"fen=startpos+moves+e4&play=e5,e5", "move 2 of play"},
        {"play=e2e4k", "two cells"},
        {"play=e2e9", "not on the board"},
        {"play=e3e4", "no piece"},
        {"play=e7e5", "White's turn"},
        {"play=e2e4q", "only a pawn with no cell ahead"},
        {"play=e1g1", "castling needs"},
        {"play=f2f3,e7e5,g2g4,d8h4,a2a3", "the game is over"},
        {"fen=" PROMOTES "&play=e7e8", "ends in q, r, b or n"},
        {"fen=" PROMOTES "&play=e1d1", "would be in check"},
        {"fen=" CASTLES "+w+Q&play=e1h1", "castling needs"},
        {"fen=" CASTLES "+w+KQ&play=Kh1", "cannot move there"},
        /* The rook that castles hides an attack on the cell where the king stays. */
        {"fen=4k3/8/8/8/8/8/8/rRK5+w+B&play=O-O-O", "into check"},
        {"fen=4kr2/8/8/8/8/8/8/4K2R+w+K&play=e1g1", "through"},
        {"fen=" KINGS "+w+-+-+0+1+moves+e1e3", "move 1 of the FEN's moves"},
    };
    expect_refusals(LEGAL, cases, COUNT(cases));
    expect_problem(LEGAL "from=i1", NULL, "off-board", "i1 is not on the 8x8 board");
}

Test(games, a_middlegame_needs_no_worker) {
    static const char *const targets[] = {
        LEGAL "fen=r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R+w+KQkq+-+0+1",
        LEGAL "fen=R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1&field=moves",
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
        {"fen=startpos+moves+e4&play=e5,Nf3&history=true&from=b8",
         "After 1. e4 e5 2. Nf3, Black has 2 legal moves from b8.\nNa6 Nc6\n"},
        {"fen=" KINGS, "White has 5 legal moves. The game is drawn: neither side has the material"},
        {"fen=" CASTLES "+w+-+-+100+90&from=e1",
         "White has 5 legal moves from e1. A draw may be claimed: 50 moves"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *body = ask(text_of(LEGAL "format=text&%s", cases[i][0]), NULL).body;
        cr_expect(strncmp(body, cases[i][1], strlen(cases[i][1])) == 0, "%s", body);
    }
}

Test(games, castling_is_not_drawn_as_a_capture) {
    const char *text = ask(LEGAL "format=text&from=f1&fen=4k3/8/8/8/8/8/4p3/5KR1+w+G", NULL).body;
    cr_expect(strstr(text, "xp") != NULL, "%s", text);
    text = ask(LEGAL "format=text&from=f1&fen=" OFF_HOME "+w+G", NULL).body;
    cr_expect(strstr(text, "O-O") != NULL && strstr(text, "xR") == NULL, "%s", text);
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
