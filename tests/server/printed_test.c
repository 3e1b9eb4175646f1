/* Boards as programs print them. */
#include "server/ask.h"

#define POSITION "/square/position?read=grid&format=value&field=fen"
#define WAY_OF "/wazir/path?format=value&read=grid"
#define FEN "r1k/3/1PN/K2"
#define WAY "a3 a2 b2 b1 c1"

#define STOCKFISH                                                                                  \
    "\n +---+---+---+\n | r |   | k | 4\n +---+---+---+\n |   |   |   | 3\n +---+---+---+\n"       \
    " |   | P | N | 2\n +---+---+---+\n | K |   |   | 1\n +---+---+---+\n   a   b   c\n\n"         \
    "Fen: r1k/3/1PN/K2 w - - 0 1\nKey: 8F8F01D4562F59FB\nCheckers: a4 \n"
#define CHESS_JS                                                                                   \
    "   +---------+\n 4 | r  .  k |\n 3 | .  .  . |\n 2 | .  P  N |\n 1 | K  .  . |\n"             \
    "   +---------+\n     a  b  c"

Test(printed, one_position_as_programs_print_it) {
    static const struct answer_case cases[] = {
        {POSITION, STOCKFISH, FEN},
        {POSITION, STOCKFISH STOCKFISH, FEN "\n" FEN},
        {POSITION, CHESS_JS, FEN},
        {POSITION "&board=3x4", CHESS_JS "\n" CHESS_JS "\n", FEN "\n" FEN},
        {POSITION, "♜ ⭘ ♚\n⭘ ⭘ ⭘\n⭘ ♙ ♘\n♔ ⭘ ⭘", FEN},
        {POSITION, "♔♕♖♗♘♙·\r\n♚♛♜♝♞♟\uFE0E·", "KQRBNP1/kqrbnp1"},
        {POSITION,
         "  -------\n4 |♜|⭘|♚|\n  -------\n3 |⭘|⭘|⭘|\n  -------\n2 |⭘|♙|♘|\n  -------\n"
         "1 |♔|⭘|⭘|\n  -------\n   a b c",
         FEN},
        {POSITION, "+---+\n|r.k|\n|...|\n|.PN|\n|K..|\n+---+", FEN},
        {POSITION,
         "  A B C\n +-----+\n4|r . k|4\n3|. . .|3\n2|. P N|2\n1|K . .|1\n +-----+\n  A B C", FEN},
        {POSITION, "+-+\n|K|\n+-+\n| |\n+-+", "K/1"},
        {POSITION, "[\"\\u265c\\u00b7k\", \"...\", \".PN\", \"K..\"]", FEN},
        {"/square/attackers?read=grid,cell&format=value", CHESS_JS "\na1\n", "a4 c2"},
        {"/square/attackers?read=grid,cell&format=value", "+--+\n|R.|\n|..|\n+--+\n1 1", "1,2"},
        {"/square/position?format=value&field=fen&grid=%2B--%2B/|K.|/|.q|/%2B--%2B", NULL, "K1/1q"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(printed, labels_that_run_backwards_turn_the_board) {
    static const struct answer_case cases[] = {
        {POSITION, "1 |. . K|\n2 |N P .|\n3 |. . .|\n4 |k . r|\n  -------\n   c b a", FEN},
        {POSITION, "1 |. . K|\n2 |N P .|\n3 |. . .|\n4 |k . r|\n  -------", FEN},
        {POSITION, "|..K|\n|NP.|\n|...|\n|k.r|\n+---+\nc b a", FEN},
        {POSITION, "1 |K . .|\n2 |. P N|\n3 |. . .|\n4 |r . k|\n  -------\n   a b c", FEN},
        {POSITION "&notation=rowcol", "1 |r.k|\n2 |...|\n3 |.PN|\n4 |K..|\n  -----", FEN},
        {WAY_OF, "+---+\n|E.#|1\n|#..|2\n|#.S|3\n+---+\nc b a", WAY},
    };
    expect_answers(cases, COUNT(cases));
}

Test(printed, keima_reads_what_it_prints) {
    static const char *const options[] = {"", "&notation=rowcol", "&notation=colrow&base=0",
                                          "&notation=index", "&base=0&notation=xy"};
    static const char *const grids[] = {
        "S.oq/%23.A./K%2B.E", "Q", "o/o/o/o/o/o/o/o/o/o/k",
        "K..........................o/..........................%23q"};
    for (size_t i = 0; i < COUNT(options) * COUNT(grids); i++) {
        const char *route = text_of("/square/position?letters=A:BN%s", options[i % COUNT(options)]);
        const char *given =
            text_of("%s&legend=o:avoid,%%2B:stop&grid=%s", route, grids[i / COUNT(options)]);
        const struct asked printed = ask(text_of("%s&format=text", given), NULL);
        const struct asked read = ask(text_of("%s&read=grid&format=json", route), printed.body);
        const char *wanted = ask(given, NULL).body;
        cr_expect(printed.status == 200 && read.status == 200 &&
                      strncmp(read.body + strspn(read.body, "[\n"), wanted, strlen(wanted) - 1) ==
                          0,
                  "%s was read as %s", printed.body, read.body);
    }
}

Test(printed, one_maze_as_source_code) {
    static const struct answer_case cases[] = {
        {WAY_OF, "{S,0,1},\n{0,0,1},\n{1,0,E}", WAY},
        {WAY_OF, "{\n\t{'S', '.', '#'},\n\t{'.', '.', '#'},\n\t{'#', '.', 'E'}\n};\n", WAY},
        {WAY_OF "&board=3", "{\n{S,0,1},\n{0,0,1},\n{1,0,E},\n};\n{{S,0,1},{0,0,1},{1,0,E}};",
         WAY "\n" WAY},
        {WAY_OF "&legend=2:from,3:to", "array([[2, 0, 1],\n       [0, 0, 1],\n       [1, 0, 3]])\n",
         WAY},
        {WAY_OF "&legend=2:from,3:to", "np.array([[2., 0., 1.],[0., 0., 1.],[1., 0., 3.]])", WAY},
        {WAY_OF "&legend=2:from,3:to", "[[ 2.  0. -1.]\n [ 0.  0. -1.]\n [-1.  0.  3.]]", WAY},
        {WAY_OF "&legend=2:from,3:to", "2.0,0.0,1.0\n0.0,0.0,1.0\n1.0,0.0,3.0", WAY},
        {WAY_OF, "array(['S.#', '..#', '#.E'],\n      dtype='<U3')", WAY},
        {WAY_OF, "[\"S.#\",\"..#\",\"#.E\"]", WAY},
        {WAY_OF "&board=3", "['S.#', '..#', '#.E']\n{\"S.#\", \"..#\", \"#.E\"}", WAY "\n" WAY},
        {WAY_OF "&legend=%20:free", "[\n  \"S #\",\n  \"  #\",\n  \"# E\"\n]\n", WAY},
        {WAY_OF, "[\"S . #\",\". . #\",\"# . E\"]", WAY},
        {WAY_OF, "[\"S\",\".\",\"E\"]", "a1 b1 c1"},
        {WAY_OF "&legend=1:from,2:to", "[[1,0,-1],[0,0,-1],[-1,0,2]]", WAY},
        {WAY_OF, "S\t.\t#\t\n.\t.\t#\t\n#\t.\tE\t", WAY},
        {WAY_OF, "\t\tS,\t.,\t#\n\t\t.,\t\t.,\t#\n\t\t#,\t.,\tE", WAY},
        {POSITION, "[[-1],[0]]", "*/1"},
        {POSITION, "[[-0. 1.]\n [ 0. -0.]]", "1*/2"},
        {POSITION, "['K.',,\n'.k',;\n'..']", "K1/1k/2"},
        {POSITION "&legend=%20:free", "+---+\n|K  |\n|  k|\n+---+", "K2/2k"},
        {POSITION, "'1.''0'\n1.0", "*2/*2"},
        {POSITION, "array([[0, 1,\n        0, 0]])\n\narray([[1]])", "1*2\n*"},
        {POSITION, "[[0 1\n  0 0]\n [1 0\n  0 0]]\n\n[[1]]", "1*2/*3\n*"},
        {POSITION "&board=2", "[\n [\n  0,\n  1\n ],\n [\n  0,\n  0\n ]\n]\n[[1,0],[0,0]]",
         "1*/2\n*1/2"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(printed, a_long_row_reads_alike_whatever_parts_it) {
    static const char *const cells[] = {"0", "1", "0", "-1", "0", "K", "1", "1.",
                                        "0", "♞", "0", "0",  "0", "q", "1", "0"};
    static const char *const gaps[] = {",", ", ", "\t", " ", "','", ",\t", ";", "  "};
    for (size_t i = 0; i < COUNT(gaps) * COUNT(gaps); i++) {
        const char *row = "0";
        for (size_t k = 0; k < COUNT(cells); k++) {
            row =
                text_of("%s%s%s", row, gaps[k < 11 ? i % COUNT(gaps) : i / COUNT(gaps)], cells[k]);
        }
        expect_answer(POSITION, text_of("%s\n", row), "2*1*1K**1n3q*1");
    }
}

Test(printed, a_legend_wins) {
    static const struct answer_case cases[] = {
        {POSITION "&legend=%2B-|:wall", "+-+\n|K|\n+-+", "***/*K*/***"},
        {POSITION "&legend=-:free", "+---+\n|-K-|\n|---|\n+---+", "1K1/3"},
        {POSITION "&legend=-:free", "-1\n1-", "1*/*1"},
        {POSITION "&legend=-:free", "-1,1\n1,-1", "1*/*1"},
        {POSITION "&legend={}:wall", "{.}\n...", "*1*/3"},
        {POSITION "&legend=%E2%99%94:wall,%C2%B7:Q", "♔·\n♚⭘", "*Q/k1"},
        {POSITION "&legend=*:wall,-:free", "1 |  *  -\n  +------\n     a  b", "*1"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(printed, what_could_be_misread_is_refused) {
    static const struct problem_case cases[] = {
        {WAY_OF, "S\t\t.\n.\t\tE", "bad-parameter", "empty cell"},
        {WAY_OF, "\tS\t.\n\t.\tE", "bad-parameter", "empty cell"},
        {WAY_OF, "S;;.\n.;;E", "bad-parameter", "empty cell"},
        {WAY_OF, ",S,.\n,.,E", "bad-parameter", "empty cell"},
        {POSITION, "   0  1\n0  0  1\n1  0  0", "bad-parameter", "pandas"},
        {POSITION, ",0,1,2\n0,0,1,0\n1,0,0,0", "bad-parameter", "pandas"},
        {POSITION, "\t0\t1\n0\t.\t#\n1\t.\t.", "bad-parameter", "pandas"},
        {POSITION, "0|1|0\n1|0|1", "bad-parameter", "legend=|"},
        {POSITION, "K..\n---\n..k", "bad-parameter", "Row 2"},
        {POSITION, "0-1\n000", "bad-parameter", "legend=-"},
        {POSITION, "+-----+\n|K   k|\n|  Q q|\n+-----+", "bad-parameter", "could be cells"},
        {POSITION, "0.0,2.0\n0.0,0.0", "bad-parameter", "legend=2:wall"},
        {POSITION, "0,0,0,0,0,,0,0\n", "bad-parameter", "empty cell"},
        {POSITION, "0, 0, 0, 0,,0, 0\n", "bad-parameter", "empty cell"},
        {POSITION, "0,0,0,0,00,0,0\n", "bad-parameter", "some cells touch"},
        {POSITION, "0,0,0,0,?,0,0\n", "bad-parameter", "legend=?:wall"},
        {POSITION, "0,-2\n0,0", "bad-parameter", "Row 1"},
        {POSITION, "0,0.5\n0,0", "bad-parameter", "Row 1"},
        {POSITION, "+---+\n|K..|\n+---+\n|..k|\n+---+", "bad-parameter", "If they are walls"},
        {POSITION, "+----+\n|K.|.|\n+----+", "bad-parameter", "If they are walls"},
        {POSITION, "+---+\n|   |\n+---+", "bad-parameter", "no cell"},
        {POSITION, "+--+\n|K.|\n|.k|\n+--+\na b c", "bad-parameter", "labels 3 files"},
        {POSITION, "+--+\n|K.|\n|.k|\n+--+\nc d", "bad-parameter", "whole board"},
        {POSITION, "+--+\n|K.|5\n|.k|4\n+--+", "bad-parameter", "whole board"},
        {POSITION, "+--+\n|K.|3\n|.k|1\n+--+", "bad-parameter", "whole board"},
        {POSITION, "+--+\n|K.|\n|.k|1\n+--+", "bad-parameter", "whole board"},
        {POSITION, "+--+\n2|K.|1\n1|.k|2\n+--+", "bad-parameter", "whole board"},
        {POSITION, "b a\n+--+\n|K.|\n|.k|\n+--+\na b", "bad-parameter", "whole board"},
        {POSITION, "1|K.\n2|.k\n+--\n1 2", "bad-parameter", "notation=rowcol"},
        {POSITION "&board=3", CHESS_JS, "bad-parameter", "4 high"},
        {"/square/position?grid=--/|K|/--/k.", NULL, "bad-parameter", "follows the grid's frame"},
        {POSITION, "[[\"..\",\"##\"],[\"..\",\"..\"]]", "bad-parameter", "one character"},
        {POSITION, "[\"..\",\"\"]", "bad-parameter", "Row 2"},
        {"/square/attackers?read=grid", "R.\n..", "bad-parameter", "read=grid,cell"},
    };
    expect_problems(cases, COUNT(cases));
}
