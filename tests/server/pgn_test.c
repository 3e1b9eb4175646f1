/* Files in PGN, as they come. */
#include "server/ask.h"

#include <string.h>

/* How many moves each game has. */
#define LENGTHS "/square/legal?history=true&field=history&format=count"
#define TAGS "[Event \"E\"]\n[White \"W\"]\n\n"

Test(pgn, each_game_is_a_question) {
    static const struct answer_case cases[] = {
        {LENGTHS, TAGS "1. e4 e5 1-0\n\n" TAGS "1. d4 *\n", "2\n1"},
        /* No blank line, no result, no moves or no tags. */
        {LENGTHS, TAGS "1. e4\n\n1... e5 0-1 {resigns}\n" TAGS "1. d4\n" TAGS TAGS "*\n{end}\n",
         "2\n1\n0\n0"},
        {LENGTHS, "1. e4 e5 1/2-1/2 1. d4\n1... d5 2. c4\n1. c4\n", "2\n3\n1"},
        {LENGTHS, "{A title}\n1.e4\n", "1"},
        {LENGTHS, TAGS "e2e4 e7e5 ; g1f3\ng1f3 *", "3"},
        /* What looks like the end of a game, in a comment or a variation. */
        {LENGTHS,
         TAGS "1. e4 { [%clk 0:03:00] 1-0\n[Event \"X\"] ( ; } e5 (1... c5 0-1 (1... d5 ; )\n)) ; "
              "{\n% 1-0 {\n2. Nf3 *",
         "3"},
        {LENGTHS,
         "% exported\n[Event \"a \\\"b\\\"] c\"][Site \"C:\\\"]\n[ Round \"the \"last\" one\" "
         "]\n1. e4",
         "1"},
        /* Two files joined, from Windows and in Latin-1; and the line ends of old Macs. */
        {LENGTHS,
         "\xEF\xBB\xBF[White \"R\xE9ti\"]\r\n\r\n1. Nf3 {\xE2} *\r\n\xEF\xBB\xBF[White "
         "\"B\"]\r\n*\x1A",
         "1\n0"},
        {LENGTHS, "[White \"A\"]\r\r1. e4 ; x\re5 *\r", "2"},
        {"/hex/legal?field=turn", TAGS "1. f6 *", "black"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(pgn, a_games_tags_hold_for_it_alone) {
    expect_answer(
        "/square/legal?field=fen&fen=4k3/8/8/8/8/8/8/4K3",
        "[Variant \"Chess 960\"]\n[FEN \"4k3/8/8/8/8/8/8/5KR1 w K - 0 9\"]\n*\n"
        "[Variant \"From Position\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 0 9\"]\n9... Kd7 *\n" TAGS
        "*",
        "4k3/8/8/8/8/8/8/5KR1 w G - 0 9\n8/3k4/8/8/8/8/8/4K2R w K - 1 10\n4k3/8/8/8/8/8/8/4K3 w - "
        "- 0 1");
}

static void expect_fault(const char *body, const char *code, const char *detail, int line) {
    expect_problem(LENGTHS, body, code, detail);
    const char *reply = ask(LENGTHS, body).body;
    cr_expect(strstr(reply, text_of("\"line\":%d,", line)) != NULL ||
                  strstr(reply, text_of("\"line\":%d}", line)) != NULL,
              "%s", reply);
}

Test(pgn, a_fault_gives_its_line) {
    expect_fault(TAGS "*\n" TAGS "1. e4 e5\r\n2. Nf3 Ke6 *", "bad-parameter", "(2... Ke6)", 9);
    expect_fault("[White \"R\xE9ti\"]\n1. e5", "bad-parameter", "(1. e5)", 2);
    expect_fault("[Event \"E\"]\n[Variant \"Atomic\"]\n*", "bad-parameter", "Atomic", 2);
    expect_fault("[Event \"E\"]\n[FEN \"8/8\"]\n*", "bad-parameter", "8 ranks", 2);
    expect_fault("[Event \"E\"]\n[FEN \"a\"]\n[FEN \"b\"]\n*", "bad-body", "twice", 3);
    expect_fault("[Event \"E\n1. e4", "bad-body", "does not end", 1);
    expect_fault(TAGS "1. e4 {oops e5 *", "bad-body", "never closed by }", 4);
    expect_fault(TAGS "1. e4 {oops *\n" TAGS "1. d4 {fine} *", "bad-body", "never closed by }", 4);
    expect_fault(TAGS "1. e4 (1. d4 *\n" TAGS "1. d4 ) *", "bad-body", "never closed by )", 4);
}

Test(pgn, variations_nest_100_deep) {
    const char *variation = "";
    for (int depth = 0; depth < 100; depth++) {
        variation = text_of("(1. d4 %s)", variation);
    }
    expect_answer(LENGTHS, text_of("1. e4 %s e5", variation), "2");
    expect_fault(text_of("1. e4 (%s) e5", variation), "bad-body", "more than 100 deep", 1);
}

Test(pgn, a_layout_never_cuts_a_game_into_lines) {
    expect_answer(LENGTHS "&read=play", TAGS "1. e4 e5\n2. d4 *", "3");
    expect_answer(LENGTHS "&read=play", "1. e4 e5\n1. d4", "2\n1");
    expect_problem(LENGTHS "&columns=play", TAGS "1. e4 *", "bad-parameter", "Leave out columns");
}

Test(pgn, other_questions_send_it_to_legal) {
    expect_problem("/square/threats", TAGS "1. e4 *", "bad-body", "/square/legal");
    expect_problem("/knight/distance", "1. e4 e5 2. Nf3", "bad-body", "/square/legal");
}

Test(pgn, a_fen_tag_alone_makes_no_pgn) {
    expect_answer(LENGTHS, "[FEN \"4k3/8/8/8/8/8/8/4K3\"] moves e1e2\n4k3/8/8/8/8/8/8/4K3", "1\n0");
}

Test(pgn, what_could_be_read_in_two_ways_is_not_played) {
    const char *turn = "/square/legal?field=turn";
    expect_problem(turn, "1. e4 e5 2. Nf3; d6\n", "bad-body", "begin a comment");
    expect_answer(turn, "1. e4 e5; 2. Nf3 Nc6; 3. Bb5", "black");
    expect_answer(turn, "1. e4 e5 1. d4", "white\nblack");
    expect_problem(text_of("%s&play=1.e4+e5+1.d4", turn), NULL, "bad-parameter", "game");
    expect_answer(text_of("%s&fen=position+startpos+moves", turn), NULL, "white");
    expect_answer(text_of("%s&fen=FEN:+4k3/8/8/8/8/8/8/R3K3+b", turn), NULL, "black");
    expect_problem(text_of("%s&fen=e4+e5", turn), NULL, "bad-parameter", "moves go in play");
}
