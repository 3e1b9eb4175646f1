/* Judges' layouts, spreadsheets and JSON Lines, and what a doubtful file is told. */
#include "server/ask.h"

#define VALUES "/knight/distance?format=value"

Test(files, read_describes_a_judges_layout) {
    static const struct answer_case cases[] = {
        {VALUES "&read=cases,board,from,to&base=0", "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1",
         "5\n28\n0"},
        {VALUES "&read=from,to", "4\n4\n5\n5\n", "2"},
        {VALUES "&read=FROM+TO", "(1, 1)\r\n(2, 3)\r\n\r\n[e2]\r\n\"e4\"\r\n", "1\n2"},
        {VALUES "&read=cases,from,to", "2,,\n,,\na1,b3,\ne2,e4,\n", "1\n2"},
        {VALUES "&read=board,from,cases,to", "4 a1\n2\na4\nb3", "5\n1"},
        {VALUES "&read=_,_,height,width,x1,x2,y1,y2", "Case #1: 3 2 1 2 1 3", "1"},
        {VALUES "&read=leap,from,to&notation=index", "1 3\n0\n25", "1"},
        {VALUES "&read=from,to&until=0+0+0+0", "1 1\n2 3\n0,0,  0 0\nrubbish", "1"},
        {VALUES "&read=from,to&until=0+0&base=0", "1 2\n0 0\n0 0\n", "1"},
        {VALUES "&until=END", "2\na1 b3\na1 c2\nend\nrubbish", "1\n1"},
        {"/queen/moves?read=board,count,from,blocked&format=count", "5 3\n4 3\n5 5\n4 2\n2 3",
         "10"},
        {"/queen/moves?read=board,count,from,blocked&format=count", "4 0\n4 4\n1 0 1 1", "9\n0"},
        {"/rook/moves?read=count,cases,from,blocked&format=count", "1 2 a1 (1,2) a1 b1:c1", "7\n7"},
        {"/king/moves?read=from,blocked&format=value", "a1 a2 b2\na1\nb1, b2\n", "b1\na2"},
        {"/knight/trip?read=stops,count,stops&format=value", "a1\n2\nb3\nc2", "4"},
    };
    expect_answers(cases, COUNT(cases));
    expect_answer("/knight/distance?read=from,to", "a1\nb3",
                  "To get from a1 to b3 takes 1 knight moves.");
}

#define ROOKS "/rook/placements?format=count"
#define LEGAL "/square/legal?format=count"
#define VERIFY "/knight/verify?format=value"
#define KINGS "4k3/8/8/8/8/8/8/4K3"

Test(files, read_takes_long_lists_letters_and_new_parameters) {
    static const struct answer_case cases[] = {
        {VALUES "&from=a1&to=h8&read=all,blocked", "b3\nc2\n\n\nb3\r\n3 3\r\n", "-1\n6"},
        {VALUES "&read=from,to,all,blocked", "a1 h8 b3\nc2\n,,\na1 h8\n\na1 h8", "-1\n6\n6"},
        {VALUES "&from=a1&to=h8&read=all,blocked", "[\n [2, 3],\n [3, 2]\n]\n", "-1"},
        {"/knight/trip?format=value&read=all,stops", "a1\nc7\ne4\n", "10"},
        {"/square/peaceful?format=value&read=board,all,Q&base=0",
         "4\n0 1\n1 3\n2 0\n3 2\n\n4\n0 0\n3 3\n", "true\nfalse"},
        {"/square/attacked?format=count&read=count,K,count,n,K", "1 a1 0\nh8", "6"},
        {"/square/attackers?format=value&cell=a3&read=R,cases,n", "a1\n2\nb1\nb2", "a1 b1\na1"},
        {"/square/attacked?format=count&letters=W:wazir&read=W", "a1 h8", "4"},
        {"/knight/placements?format=count&read=board&number=2", "1\n2\n3\n4\n5",
         "0\n6\n28\n96\n252"},
        {ROOKS "&read=board,count,avoid&base=0&number=width&until=0+0",
         "2 1\n0 0\n3 0\n3 2\n0 0\n1 1\n0 0\n", "1\n6\n3"},
        {ROOKS "&read=grid&legend=*:avoid&number=2", "*.\n..\n\n..\n..\n", "1\n2"},
        {ROOKS "&read=board,number", "3 2\n2 width", "18\n2"},
        {"/king/walks?format=count&read=board,from,length,mod", "2 a1 3 100\n2 a1 3 5", "27\n2"},
        {VERIFY "&read=all,cells", "a1\nb3\nc5\n\na1\nb2\n", "true\nfalse"},
        {VERIFY "&read=numbers&tour=true", "1 4 7\n6 -1 2\n3 8 5\n\n1 2 3\n4 5 6\n", "true\nfalse"},
        {LEGAL "&read=fen", "# One\n%two\n" KINGS " w\n\n#3\n" KINGS " b\n% end\n", "5\n5"},
        {LEGAL "&read=fen,count,play", KINGS " w\n2 e1d1 e8d8\n", "5"},
        {"/wazir/distance?format=value&read=grid&board=3x1", "S.E", "2"},
        {"/wazir/distance?format=value&read=grid", "S.E\n", "2"},
    };
    expect_answers(cases, COUNT(cases));
    static const struct problem_case faults[] = {
        {"/wazir/distance?read=grid", "S.......E", "bad-body", "--data-binary"},
        {VALUES "&read=from,to,all", "a1 b3", "bad-parameter", "count or all"},
        {VALUES "&read=from,to,all,count,blocked", "a1 b3", "bad-parameter", "count or all"},
        {VALUES "&read=w,h,from,to", "8 8 a1 b3", "bad-parameter", "no item \\\"w"},
    };
    expect_problems(faults, COUNT(faults));
}

Test(files, a_line_holds_what_its_question_says) {
    static const struct answer_case cases[] = {
        {LEGAL, "Title list\n% 2 games\n2\n" KINGS " w - - 0 1\n#1\n" KINGS " w moves e1e2 e8e7",
         "5\n8"},
        {LEGAL "&columns=play", "e2e4 e7e5\nd2d4", "29\n20"},
        {LEGAL, "play\ne2e4 e7e5\nd2d4", "29\n20"},
        {LEGAL, "Set 1\nPuzzleId,FEN,Moves,turn\n#1," KINGS " w - - 0 1,e1e2,white", "5"},
        {"/square/attacked?format=count", "fen\n" KINGS " w - - 0 1", "10"},
        {VERIFY, "a1 b3 c5\na1,b2\na1", "true\nfalse\ntrue"},
        {VERIFY "&tour=true", "id,numbers\n1,\"1 4 7\n6 -1 2\n3 8 5\"", "true"},
        {ROOKS "&columns=board,number", "3 2", "18"},
        {"/king/walks?format=count&board=2", "Length,From\n2,a1", "9"},
        {"/wazir/reach?format=count&board=3", "a1 1\na1\n1 1 2\n1 1", "3\n9\n6\n9"},
        {"/wazir/reach?format=count&board=3", "id,x,y\n1,1,1", "9"},

        {"/wazir/reach?format=count&board=3&notation=index", "0\n4", "9\n9"},
    };
    expect_answers(cases, COUNT(cases));
    static const struct problem_case faults[] = {
        {ROOKS, "8\n", "bad-body", "with columns"},
        {LEGAL "&columns=fen,from", KINGS " e1", "bad-parameter", "name it last"},
        {VERIFY, "a1\nb3\nc5", "bad-body", "read=all,cells"},
        {"/knight/trip", "a1\nc7\ne4", "bad-body", "read=all,stops"},
        {"/knight/trip", "id,stops\n1,a1\n2,c7", "bad-body", "read=all,stops"},
        {"/knight/trip?read=stops", "1 1\n3 7", "bad-body", "read=all,stops"},
    };
    expect_problems(faults, COUNT(faults));
    expect_answer("/knight/trip?format=value", "a1\na1", "0\n0");
    expect_answer("/knight/trip?format=value&read=count,stops", "1 a1\n1 c7", "0\n0");
}

Test(files, read_skips_nothing_and_tells_the_line) {
    static const struct problem_case cases[] = {
        {VALUES "&read=from,to", "Title\na1 b3", "bad-cell", "\"line\":1"},
        {VALUES "&read=from,to", "a1\nb3\na1\n\n", "bad-body", "expects to"},
        {VALUES "&read=from,to", "a1\nb3\na1\r\nb9\n", "off-board", "\"line\":4"},
        {VALUES "&read=from,to", "\n", "bad-body", "no question"},
        {VALUES "&read=from", "a1", "bad-parameter", "to is missing"},
        {VALUES "&read=cases,from,to", "2\na1 b3\n", "bad-body", "ends after 1"},
        {VALUES "&read=cases,from,to", "1\na1 b3\n\na1 b3", "bad-body", "\"line\":4"},
        {VALUES "&read=cases,from,to", "two\na1 b3", "bad-body", "whole number"},
        {VALUES "&read=cases,from,to", "1048577\na1 b3", "over-limit", "1,048,576"},
        {VALUES "&read=from,to,count,blocked", "a1 b3 99999999999999999999", "bad-body", "short"},
        {VALUES "&read=from,to,blocked", "a1 b3\n\na1 c2\n", "bad-body", "needs a count"},
        {VALUES "&read=count,cases,blocked&from=a1&to=b3", "0 1 x", "bad-body", "takes nothing"},
        {VALUES "&read=count,from,to", "1 a1 b3", "bad-parameter", "write cases"},
        {VALUES "&read=from,to,cases", "a1 b3 1", "bad-parameter", "each question"},
        {VALUES "&read=from,from", "a1 b3", "bad-parameter", "twice"},
        {VALUES "&read=start,end", "a1 b3", "bad-parameter", "no item \\\"start"},
        {VALUES "&read=from,to&columns=from,to", "a1 b3", "bad-parameter", "not both"},
        {VALUES "&read=from,to&from=a1&to=a1", NULL, "bad-parameter", "POST"},
    };
    expect_problems(cases, COUNT(cases));
}

Test(files, a_header_decides_the_columns) {
    static const struct answer_case cases[] = {
        {"/knight/path?format=value", "to,from\nb3,a1", "a1 b3"},
        {VALUES, "id,from,to\n1,e2,e4", "2"},
        {VALUES, "x1,y1,x2,y2\n5.0,2.0,5.0,4.0", "2"},
        {VALUES, "x1;y1;x2;y2\n5,0;2,00;5;4", "2"},
        {VALUES, "x0 y0 x1 y1\n5 2 5 4", "2"},
        {VALUES, "x1 x2 y1 y2\n5 5 2 4", "2"},
        {VALUES, "Round 3\nfrom,to\ne2,e4", "2"},
        {VALUES, "Round 3\n2024\nID\tTarget\tSTART\n\t\t\n1\te4\te2\n", "2"},
        {VALUES, "id|start_x|start_y|end x|end y\n7|5|2|5|4", "2"},
        {VALUES, "#,To square,From square\n1,e4,e2", "2"},
        {VALUES, "| from | to |\n|---|---|\n| e2 | e4 |", "2"},
        {VALUES, "| id | to | from |\n| --: | :-- | --- |\n| 1 | e4 | e2 |", "2"},
        {VALUES, ",from,to,,\n0,e2,e4,,\n1,a1,b3,,", "2\n1"},
        {VALUES, "from,to,blocked,size\na1,h8,\"b3,c2\",\na1,h8,,\na1,a4,,4.0", "-1\n6\n5"},
        {VALUES, "notes,from,to\n\"say \"\"hi\"\",\r\nthen go\",\"1,1\",b3\r\n5\" wide,e2,e4",
         "1\n2"},
        {VALUES, "from,to,base,notation\n\"0,0\",\"1,2\",0,\n19,36,,index", "1\n1"},
        {VALUES "&from=a1", "id,x,y\n1,2,3", "1"},
        {VALUES "&notation=rowcol&board=3x4", "row,col,row,col\n4,1,3,3", "1"},
        {"/knight/moves?notation=rowcol&format=value", "id,col,row\n1,1,8", "6,2 7,3"},
        {"/knight/moves?notation=xy&format=value", "row,col\n1,8", "6,2 7,3"},
        {"/knight/moves?format=value", "id,square\n1,a1", "b3 c2"},
        {"/knight/tour?format=count", "width,height\n5,5", "25"},
        {"/knight/trip?format=value", "stops;closed\na1 b3;FALSE", "1"},
        /* These stay titles, as their rows are questions as they stand. */
        {VALUES, "From here to there\n1 1 8 8", "6"},
        {VALUES, "Knight on a grid\nx1 y1 x2 y2\n1 1 8 8", "6"},
        {VALUES, "from,,to,\n1,1,8,8", "6"},
        {VALUES, "from,to,notes\ne2,e4", "2"},
        {VALUES, "*****\n-----\n#######\n# Title\n#######\nPuzzle\ne2 e4", "2"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(files, a_doubtful_sheet_is_refused) {
    static const struct problem_case cases[] = {
        {"/knight/moves", "id,from\n1,2", "bad-cell", "\"line\":2"},
        {VALUES, "to,form\nb3,a1", "bad-body", "no title"},
        {VALUES, "from,to,blocked\na1,h8,b3,c2", "bad-body", "Put quotes around"},
        {VALUES, "from,to,start\na1,a4,a2", "bad-body", "too often"},
        {VALUES, "id,from,to\n1,e2,e4\n2,e2\n", "bad-body", "\"line\":3"},
        {VALUES, "id,from,to\n\"1\n\",e2,e4\n2,5,2,e4\n", "bad-body", "\"line\":4"},
        {VALUES, "id,from,to\n1,e2,e4\n\"2,e2,e4\n3,e2,e4", "bad-body", "never closed"},
        {VALUES, "id,from,to\n1,e2,", "bad-parameter", "to is missing"},
        {VALUES, "id,x1,y1,x2,y2\n1,1.000,1,2,3", "bad-cell", "whole number"},
        {VALUES, "e2,e4\nid,from,to\n1,e2,e4", "bad-cell", "\"line\":2"},
        {VALUES, "row,col,row,col\n1,1,2,3", "bad-body", "notation=rowcol"},
        {VALUES "&notation=rowcol", "x1,y1,x2,y2\n1,1,2,3", "bad-body", "file and rank"},
    };
    expect_problems(cases, COUNT(cases));
}

Test(files, what_only_looks_like_a_title_is_refused) {
    static const struct problem_case cases[] = {
        {"/rook/distance?base=0&board=3", ".X.\n.X.\n...\n0 0 0 2", "bad-body", "read=grid"},
        {"/rook/distance?base=0", "3\n.X.\n.X.\n...\n0 0 0 2", "bad-body", "read=grid"},
        {"/rook/distance?base=0", "1\n...\n###\n...\n0 0 0 2", "bad-body", "read=grid"},
        {"/rook/distance?base=0", "# . .\n# . #\n0 0 0 2", "bad-body", "read=grid"},
        {"/rook/distance?base=0", "..n\nK..\n0 0 0 2", "bad-body", "read=grid"},
        {VALUES, "al hB\na1 h8", "bad-body", "no title"},
        {VALUES, "Bl hB\na1 h8", "bad-body", "\"line\":1"},
        {VALUES, "l l B B\n1 1 8 8", "bad-body", "no title"},
        {"/knight/moves?notation=index", "2\n5\n9", "bad-body", "read=cases,from"},
    };
    expect_problems(cases, COUNT(cases));
    expect_answer("/knight/moves?format=count", "All\na1", "2");
    expect_answer("/knight/moves?notation=index&format=count", "0\n7\n27", "2\n2\n8");
}

Test(files, each_hint_fits_its_body) {
    static const struct problem_case cases[] = {
        {VALUES, "4\n4\n5\n5", "bad-body", "read=from,to"},
        {VALUES, "3\n4\n5\n5", "bad-cell", "read=from,to"},
        {VALUES, "0 0\n7 0\n", "bad-body", "read=from,to"},
        {"/square/attacked", "r n b q\n. . . .", "bad-body", "read=grid"},
        {"/square/attacked", ". n .\n. . .", "bad-body", "read=grid"},
        {VALUES, "♜ · ·\n· · ·\na1 b3", "bad-body", "read=grid"},
        {VALUES, "0110\n0000\n", "bad-body", "read=grid"},
        {VALUES, "// 2021\n{\"from\":\"a1\"}", "bad-cell", "stands above it"},
        {VALUES, "a1 h8\nEND", "bad-cell", "needs until"},
        {VALUES "&read=grid", "S.\n\n.E", "bad-parameter", "a blank line ends a grid"},
        {VALUES "&read=grid", "2 2\nS.\n.E", "bad-parameter", "read=height,width,grid"},
        {VALUES, "[[0,0,0],[1,1,0],[0,0,0]]", "bad-cell", "read=grid"},
        {VALUES, "[[1,1,2,3],[1,1,2,4]]", "bad-body", "array of objects"},
        {"/square/peaceful", "7k/8/8/8/8/8/8/7K w - - 0 1", "bad-body", "with read"},
        {VALUES "&columns=from,to,blocked", "a1 h8 b3", "bad-parameter", "use read"},
        {VALUES "&betza=WD", "a1 h8", "bad-parameter", "piece in the path in place of knight"},
        {VALUES, "19 36", "bad-body", "notation=index"},
        {VALUES, "'{from:a1,to:h8}'", "bad-body", "quotes"},
        {VALUES, "{from:a1,to:h8}", "bad-body", "quotes"},
        {VALUES, "e2 e", "bad-cell", "5,4.\""},
    };
    expect_problems(cases, COUNT(cases));
    cr_expect_null(strstr(ask(VALUES, "1 1 8 81 1 2 3\n").body, "--data-binary"));
    expect_problem(VALUES, "2e2 e4a1 h8", "bad-cell", "--data-binary");
    expect_problem(VALUES, "1 1 8 81 1 2 3", "bad-body", "--data-binary");
}

Test(files, json_lines_are_answered_in_kind) {
    const char *body = "{\"from\":\"a1\"}\r\n\r\n{\"from\":\"e2\",\"to\":\"e4\"}\n";
    const struct asked asked =
        ask_with("/knight/distance?to=b3", span_of(body), "application/x-ndjson");
    cr_expect_str_eq(asked.media_type, "application/x-ndjson");
    cr_expect_str_eq(asked.body, "{\"from\":\"a1\",\"to\":\"b3\",\"distance\":1}\n"
                                 "{\"from\":\"e2\",\"to\":\"e4\",\"distance\":2}\n");
    expect_answer(VALUES "&to=b3", body, "1\n2");
    expect_problem(VALUES "&to=b3", text_of("%s\n{\"from\":\"z9\"}", body), "off-board",
                   "\"line\":5");
}

Test(files, one_object_is_a_batch_if_only_json_lines_are_accepted) {
    const struct span body = span_of("{\"from\":\"e2\",\"to\":\"e4\"}\n");
    const struct asked asked = ask_with("/knight/distance", body, "application/x-ndjson");
    cr_expect_str_eq(asked.media_type, "application/x-ndjson");
    cr_expect_str_eq(asked.body, "{\"from\":\"e2\",\"to\":\"e4\",\"distance\":2}\n");
    cr_expect_str_eq(ask_with("/knight/distance", body, "*/*").media_type, "application/json");
    cr_expect_eq(ask_with("/knight/distance", body, "text/csv").status, 406);
}

Test(files, json_forms_and_links_as_clients_write_them) {
    static const struct answer_case cases[] = {
        {VALUES, "{\"from\":\"a1\",\"to\":\"h8\",\"blocked\":null,\"board\":null}", "6"},
        {VALUES "&blocked=b3,c2&to=h8", "[{\"from\":\"a1\",\"to\":null,\"blocked\":null}]", "-1"},
        {VALUES "&notation=index", "{\"from\":0,\"to\":63,\"notation\":null}", "6"},
        {VALUES, "blocked%5b%5d=b3&blocked%5B%5D=c2&from=a1&to=h8", "-1"},
        {VALUES "&from=a1&to=h8&utm_source=a&utm_medium=%&fbclid=b&gclid", NULL, "6"},
        {"/wazir/distance?format=value&from=a2&to=b1", "{\"grid\":[[0,-1],[-1,0]]}", "-1"},
        {VERIFY, "{\"numbers\":[[11,14,17],[16,-1,12],[13,18,15]]}", "true"},
        {LEGAL, "{\"play\":[\"e2e4\",\"e7e5\"]}", "29"},
    };
    expect_answers(cases, COUNT(cases));
    expect_problem(VALUES, "{\"from\":\"a1\",\"to\":null}", "bad-parameter", "to is missing");
    expect_problem(VALUES "&from=a1&to=h8", "{\"blocked\":[null]}", "bad-cell", "not a cell");
    expect_problem(VALUES "&from=a1&to=h8", "{\"blockd\":null}", "bad-parameter", "blockd");
}
