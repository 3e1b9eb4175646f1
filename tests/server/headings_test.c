/* The four rules for files: headings, other columns, the header, and titles. */
#include "server/ask.h"

#define VALUES "/knight/distance?format=value"
#define PAWN "/pawn/moves?format=value"
#define TRIP "/knight/trip?format=value"
#define WAYS "/queen/placements?format=value"
#define FEN "7k/8/8/8/8/8/8/K6n w - - 0 1"
#define MATE "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"

Test(headings, are_names_or_other_names_however_they_are_written) {
    static const struct answer_case cases[] = {
        {VALUES, "startX,endX,startY,endY\n1,8,1,7", "5"},
        {VALUES, "XStart;XEnd;YStart;YEnd\n1;8;1;7", "5"},
        {VALUES, "FROMX,TOX,FROMY,TOY\n1,8,1,7", "5"},
        {VALUES, "sx,ex,sy,ey\n1,8,1,7", "5"},
        {VALUES, "tx ty sx sy\n8 7 1 1", "5"},
        {VALUES, "c1,r1,c2,r2\n1,1,8,7", "5"},
        {VALUES, "from,to,Board Size\na1,b2,3", "-1"},
        {VALUES, "from,to,dimension\na1,b2,3", "-1"},
        {VALUES, "from,to,Obstacles,walls\na1,h8,b3,c2", "-1"},
        {VALUES, "EPD;from;to\n" FEN ";e2;e4", "2"},
        {"/pawn/distance?format=value", "toSquare,fromSquare\ne4,e2", "1"},
        {"/knight/moves?format=value", "Start square\n1 1", "2,3 3,2"},
        {"/square/legal?field=status", "FEN,Moves\n" MATE ",a1a8", "checkmate"},
        {"/square/attackers?format=value&pieces=Ra1,Ra2&cell=a5", "X-Ray\ntrue", "a1 a2"},
        {"/king/walks?format=value&board=2&from=a1", "length,modulo\n3,5", "2"},
        {"/square/peaceful?format=value", "number,pieces\n7,Qa1", "false"},
        {"/knight/reach?format=count", "from,id\na1,1", "64"},
        {VALUES, "PuzzleId,game_id,baseUrl,#,name,date,from,to\n1,2,3,4,b3,5,a1,b2", "4"},
        {VALUES, ",from,to\n3,a1,b2", "4"},
        {VALUES, "Moves from start to end\nid,to,from\n3,a1,b2", "4"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(headings, may_stand_in_a_comment) {
    static const struct answer_case cases[] = {
        {VALUES, "# x1,x2,y1,y2\n1,8,1,7", "5"},
        {VALUES, "# x1,x2,y1,y2\n# Made today\n1,8,1,7", "5"},
        {VALUES, "# Made today\n# x1 x2 y1 y2\n1 8 1 7\n# 1 more\n1.0 8.0 1.0 7.0", "5\n5"},
        {VALUES, "# id,from,to\n1,e2,e4", "2"},
        {VALUES, "#\tfrom\tto\n1\te2\te4\n# 2\ta1\th8", "2"},
        {"/knight/tour?format=count", "# width,height\n5,5", "25"},
        /* These comments stay comments. */
        {"/pawn/distance?format=value", "# from,to\nto,from\ne4,e2", "1"},
        {VALUES, "# from here to there\n1 1 8 8", "6"},
        {VALUES, "# to do, from Monday\na1,h8", "6"},
        {"/knight/tour?format=count", "# board 8\n1 1", "64"},
        {"/knight/tour?format=count", "# board\na1", "64"},
        {"/square/legal?field=status", "# start position\n" FEN, "draw"},
    };
    expect_answers(cases, COUNT(cases));
    expect_problem(VALUES, "# order: x1 x2 y1 y2\n1 8 1 7", "bad-body", "4 fields");
    expect_answer(VALUES, text_of("%s# sx,ex,sy,ey\n1,8,1,7", repeated("# a note\n", 300)), "5");
}

Test(headings, another_column_is_refused_if_it_could_change_the_answer) {
    static const char *const cases[][3] = {
        {VALUES, "from,to,holes\na1,h8,b3 c2", "ignore=holes\""},
        {VALUES, "# from,to,holes\na1,h8,b3", "ignore=holes\""},
        {VALUES, "from,to,my_grid\na1,b2,3", "ignore=my_grid\""},
        {VALUES, "from,to,a&b,c d\na1,h8,b3,\na1,h8,,5", "ignore=a%26b,c%20d\""},
        {VALUES "&ignore=k", "from,to,k,m\na1,h8,1,5", "ignore=k,m\""},
        {VALUES, "from,to,holes\na1,h8,\na1,h8,none\na1,h8,b3", "\"line\":4"},
        {VALUES, "from,to,blocked,\na1,h8,b3,c2", "ignore=*"},
        {VALUES, "n,m,from,to\n3,4,a1,b2", "ignore=m"},
        {VALUES, "figure,from,to\nRook,a1,b2", "ignore=figure"},
        {VALUES "&blocked=d4", "from,to,holes\na1,h8,b3", "ignore=holes"},
        {VALUES, "piece,from,to\nR,a1,b2", "ignore=piece"},
        {VALUES, "from,to,who\na1,b2,♖", "ignore=who"},
        {VALUES, "from,to,who\na1,b2,white rook", "ignore=who"},
        {VALUES, "from,to,betza\na1,b2,WD", "ignore=betza"},
        {VALUES "&board=9", "from,to,boardd\na1,i9,20", "ignore=boardd"},
        {"/square/threats", "fen,moves\n" MATE ",Ra8#", "ignore=moves"},
        {WAYS, "n,k\n8,2", "ignore=k"},
        {"/knight/verify", "cells,is_tour\na1 b3,TRUE", "ignore=is_tour"},
        {"/knight/walks", "from,steps\na1,2", "ignore=steps"},
        {"/knight/walks", "from,lenght\na1,2", "ignore=lenght"},
        {"/knight/reach", "x,y,k\n1,1,2", "ignore=k"},
        {"/knight/moves", "from,player\ne7,white", "ignore=player"},
        {"/square/legal", "fen,turn\n7k/8/8/8/8/8/8/K7,b", "ignore=turn"},
        {"/square/legal", "start_fen,play\n" FEN ",a1a2", "ignore=start_fen"},
        {"/square/legal", "fen,line\n" FEN ",1. Ka2", "ignore=line"},
        {TRIP, "stops,home\na1 c7,e4", "ignore=home"},
        {TRIP, "# stops,home\na1 c7,e4", "ignore=home"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_problem(cases[i][0], cases[i][1], "bad-body", cases[i][2]);
    }
}

Test(headings, harmless_and_ignored_columns_are_passed_over) {
    static const struct answer_case cases[] = {
        {VALUES, "from,to,Remarks,took\na1,h8,checked,0.25\na1,h8,\"b3 is free\",1/2/2020", "6\n6"},
        {VALUES, "from,to,blocked,,\na1,h8,b3,a note,", "6"},
        {VALUES "&board=8", "from,to,expected\na1,h8,6", "6"},
        {VALUES "&ignore=Rating,EX-PECTED", "from,to,rating,expected\na1,h8,1500,6", "6"},
        {VALUES "&ignore=blocked", "from,to,blocked\na1,h8,b3 c2", "6"},
        {VALUES "&ignore=*", "from,to,holes,,board\na1,b2,b3 c2,7,3", "-1"},
        {"/square/legal?field=status",
         "PuzzleId,FEN,Moves,Rating,Popularity,Themes,GameUrl,OpeningTags\n"
         "a1b2c," MATE ",a1a8,1500,1,backRankMate mateIn1,https://example.org/a/b#1,Kings_Gambit",
         "checkmate"},
        {"/square/legal?format=count", "fen;ECO;Rating\n" FEN ";B20;1,500", "3"},
        {PAWN, "from,player\ne6,Ann", "e7"},
        {PAWN, "from,side,colour\ne6,black,white", "e5"},
        {"/square/attacked?format=count", "fen,Rating\n" FEN ",1", "8"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(headings, may_not_contradict_columns) {
    const char *target = WAYS "&columns=board,number";
    expect_answer(target, "Counts of queens\nboard,number\n4,2", "44");
    expect_answer(target, "n,k\n4,2", "44");
    expect_answer(target, "id,n,number\n1,4,2", "44");
    expect_answer(VALUES "&columns=x1,x2,y1,y2", "x1 x2 y1 y2\n1 8 1 7", "5");
    expect_answer(VALUES "&columns=board,from,to", "n,a,b\n8,a1,h8", "6");
    const char *contrary[] = {"number,board", "# Number n", "k,n", "id,number"};
    for (size_t i = 0; i < COUNT(contrary); i++) {
        expect_problem(target, text_of("%s\n2,4", contrary[i]), "bad-body", "another order");
    }
}

Test(headings, a_line_that_is_no_header_must_be_a_title_or_a_question) {
    const char *titles[] = {
        "Puzzles", "====",         "+--+--+", "Move the knight",
        "Задачи",  "Probl\xE8mes", "sep=,",   "Distances for the knight from here to there"};
    for (size_t i = 0; i < COUNT(titles); i++) {
        expect_answer(VALUES, text_of("%s\n1,1,8,7", titles[i]), "5");
    }
    const char *others[] = {"A,B",   "ax bx ay by",     "al hB",     ".X.", "target,begin",
                            "# . #", "endPos,startPos", "rows,cols", "id,k"};
    for (size_t i = 0; i < COUNT(others); i++) {
        expect_problem(VALUES, text_of("%s\n1,8,1,7", others[i]), "bad-body", "\"line\":1");
    }
    expect_answer("/piece/distance?format=value&columns=betza&from=a1&to=h8", "N\nK\nR4\nW",
                  "6\n7\n4\n14");
    expect_answer("/knight/tour?format=count", "c1\nd4", "64\n64");
    expect_problem(WAYS "&columns=board", "4\n5\n6\n7\n8\n", "bad-body", "read=cases,board");
    expect_answer(WAYS "&columns=board", "4\n5\n6\n", "2\n10\n4");
}

Test(headings, looking_for_the_header_is_paid_for) {
    limit_work(3000000);
    cr_expect_eq(ask(VALUES, text_of("%sa1 h8", repeated("# from,to\n", 20))).status, 200);
    cr_expect_neq(ask(VALUES, text_of("%sa1 h8", repeated("# from,to\n", 2000))).status, 200);
    cr_expect_neq(ask(VALUES, text_of("from,to\n%sa1 h8", repeated("Some words\n", 9000))).status,
                  200);
}
