/* What a heading means in each way that it is written, and which columns are not dropped. */
#include "server/ask.h"

#define VALUES "/knight/distance?format=value"
#define PAWN "/pawn/moves?format=value"
#define TRIP "/knight/trip?format=value"
#define FEN "7k/8/8/8/8/8/8/K6n w - - 0 1"

Test(headings, mean_the_same_in_camel_case_and_after_a_hash) {
    static const struct answer_case cases[] = {
        {VALUES, "startX,endX,startY,endY\n1,8,1,7", "5"},
        {VALUES, "XStart;XEnd;YStart;YEnd\n1;8;1;7", "5"},
        {VALUES, "FROMX,TOX,FROMY,TOY\n1,8,1,7", "5"},
        {VALUES, "# x1,x2,y1,y2\n1,8,1,7", "5"},
        {VALUES, "# Made today\n# x1 x2 y1 y2\n1 8 1 7\n# 1 more\n1.0 8.0 1.0 7.0", "5\n5"},
        {VALUES, "# id,from,to\n1,e2,e4", "2"},
        {VALUES, "#\tfrom\tto\n1\te2\te4\n# 2\ta1\th8", "2"},
        {VALUES, "#,from,to\n1,e2,e4", "2"},
        {"/pawn/distance?format=value", "toSquare,fromSquare\ne4,e2", "1"},
        {"/knight/tour?format=count", "# width,height\n5,5", "25"},
        /* These comments stay comments. */
        {"/pawn/distance?format=value", "# from,to\nto,from\ne4,e2", "1"},
        {VALUES, "# from here to there\n1 1 8 8", "6"},
        {VALUES, "# to do, from Monday\na1,h8", "6"},
        {VALUES, "# rank\n#\tto\na1,h8", "6"},
        {"/knight/tour?format=count", "# board 8\n1 1", "64"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(headings, are_read_by_position_only_if_nothing_says_otherwise) {
    const char *agreeing[] = {"sx,sy,ex,ey", "ax ay bx by",       "startx,starty,endx,endy",
                              "a,b,c,d",     "# sx,sy,tx,ty",     "knightX,knightY,goalX,goalY",
                              "Toy",         "Move to the start", "Move to start",
                              "My rank"};
    for (size_t i = 0; i < COUNT(agreeing); i++) {
        expect_answer(VALUES, text_of("%s\n1,1,8,7", agreeing[i]), "5");
    }
    const char *contrary[] = {"sx,ex,sy,ey",     "ex,ey,sx,sy",
                              "xa xb ya yb",     "sr,sc,er,ec",
                              "# sx,ex,sy,ey",   "x_a,x_b,y_a,y_b",
                              "tx,ty,kx,ky",     "knightX,targetX,knightY,targetY",
                              "moveTo,moveFrom", "# x1,x2,y1,y2\n# Made today"};
    for (size_t i = 0; i < COUNT(contrary); i++) {
        expect_problem(VALUES, text_of("%s\n1,8,1,7", contrary[i]), "bad-body", "another order");
    }
    expect_answer(VALUES "&notation=rowcol", "sr,sc,er,ec\n1,1,8,7", "5");
    expect_problem(VALUES "&notation=rowcol", "sc,sr,ec,er\n1,1,8,7", "bad-body", "another order");
}

Test(headings, may_not_contradict_columns) {
    const char *target = "/queen/placements?format=value&columns=board,number";
    expect_answer(target, "Number of queens\nboard,number\n4,2", "44");
    expect_problem(target, "number,board\n2,4", "bad-body", "another order");
    expect_problem(target, "# Number n\n2 4", "bad-body", "another order");
    expect_problem("/knight/reach?columns=from,within", "within from\n2 1 1", "bad-body",
                   "another order");
}

Test(headings, are_noticed_above_and_below_many_comments) {
    const char *comments = "";
    for (int i = 0; i < 300; i++) {
        comments = text_of("%s# a note\n", comments);
    }
    expect_problem(VALUES, text_of("sx,ex,sy,ey\n%s1,8,1,7", comments), "bad-body", "\"line\":1");
    expect_problem(VALUES, text_of("%s# sx,ex,sy,ey\n1,8,1,7", comments), "bad-body",
                   "\"line\":301");
}

Test(headings, a_column_that_could_change_the_answer_is_not_dropped) {
    static const char *const cases[][3] = {
        {VALUES, "from,to,boardSize\na1,b2,3", "looks like board"},
        {VALUES, "# from,to,boardSize\na1,b2,3", "looks like board"},
        {VALUES, "from,to,dimension\na1,b2,3", "looks like board"},
        {VALUES, "from,to,Forbidden\na1,b2,b3", "looks like blocked"},
        {VALUES, "from,to,forbiddenSquares\na1,b2,b3", "looks like blocked"},
        {VALUES, "from,to,blocked_cellIds\na1,b2,b3", "looks like blocked"},
        {VALUES, "from,to,board_width,board_height\na1,b2,3,3", "width and height"},
        {VALUES, "piece,from,to\nrook,a1,b2", "belongs in the route"},
        {VALUES, "from,to,blocked,\na1,h8,b3,c2", "left out of blocked"},
        {VALUES, "from,to,blocked\na1,h8,b3,\na1,h8,b3,c2", "\"line\":3"},
        {VALUES, "blocked,,,from,to\nb3,,c2,a1,h8", "left out of blocked"},
        {VALUES, "from,to,pieces,\na1,h8,Kb3,Qc2", "left out of pieces"},
        {VALUES, "from,to,position\na1,h8," FEN, "Call it fen"},
        {VALUES, "EPD;from;to\n" FEN ";a1;h8", "Call it fen"},
        {PAWN, "from,colour\ne7,black", "Call it side"},
        {PAWN "&side=white", "from,playerColor\ne7,B", "Call it side"},
        {"/piece/moves?betza=fW", "from,player\ne7,black", "Call it side"},
        {"/knight/moves", "fen,from,turn\n" FEN ",e4,w", "Call it side"},
        {"/square/attacked", "fen,color\n" FEN ",white", "Call it by"},
        {"/square/legal", "fen,turn\n7k/8/8/8/8/8/8/K7,black", "side to move"},
        {"/square/legal", "fen,side\n7k/8/8/8/8/8/8/K7,black", "side to move"},
        {"/square/legal", "start_fen,play\n" FEN ",a1a2", "Call it fen"},
        {"/square/legal", "id,position,play\n1," FEN ",a1a2", "Call it fen"},
        {"/square/legal", "position;play\n" FEN ";a1a2", "Call it fen"},
        {"/square/legal", "fen,play,\n" FEN ",a1a2,h8h7", "left out of play"},
        {"/knight/walks", "from_sq,to_sq,length\na1,a1,2", "looks like from"},
        {"/knight/walks", "from,toPos,length\na1,a1,2", "looks like to"},
        {"/knight/walks", "sx,sy,length\n1,1,2", "looks like from"},
        {"/knight/tours", "board,startPos\n5,a1", "looks like from"},
        {TRIP, "id,stops,,\n1,a1,c7,e4", "left out of stops"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_problem(cases[i][0], cases[i][1], "bad-body", cases[i][2]);
    }
}

Test(headings, other_columns_stay_ignored) {
    static const struct answer_case cases[] = {
        {VALUES, "PuzzleId,boardId,baseUrl,mode,letter,shape,from,to\nx,3,u,m,l,s,a1,b2", "4"},
        {VALUES, "position,from,to,colour\n3,a1,b2,black\n1/2/2020,a1,b2,w", "4\n4"},
        {VALUES, "from,to,blocked,,\na1,h8,b3,a note,", "6"},
        {VALUES, "from,to,fen,epd\ne2,e4," FEN "," FEN, "2"},
        {"/knight/paths?format=value", "from,to,mode,mods\na1,h8,5,5", "108"},
        {"/knight/paths?format=value", "from,to,mod\na1,h8,5", "3"},
        {"/square/peaceful?format=value", "number,pieces\n7,Qa1", "true"},
        {"/square/color?format=value", "cell,color\na1,black", "dark"},
        {"/square/attacked?format=count", "fen,turn\n" FEN ",white", "8"},
        {PAWN, "from,player\ne6,Ann", "e7"},
        {PAWN, "from,side,colour\ne6,black,white", "e5"},
        {PAWN "&side=black", "from,colour\ne6,black", "e5"},
        {"/knight/walks?format=value", "ex,Sr,startTime,end_date,length\n1,1,10:30,2020-01-02,1",
         "336"},
        {"/knight/walks?format=value", "startPos,x,y,length\nd4,1,1,1", "2"},
        {"/square/legal?format=count", "start_fen,fen,side\n" FEN "," FEN ",black", "3"},
        {"/knight/tour?format=count", "board;start_ms\n5;1,5", "25"},
        {TRIP, "remarks,stops\nbook,a1 c7 e4", "10"},
        {TRIP, "stops,stops\na1,c7 e4", "10"},
        {TRIP, "stops,,\na1,c7,e4", "10"},
        {"/knight/tour?format=count&board=5", "id,square\n1,c3", "25"},
    };
    expect_answers(cases, COUNT(cases));
}
