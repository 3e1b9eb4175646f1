/* The table of parameters, and looking up their names. */
#include "schema/question.h"

#include <stdio.h>

#define AT(member) .offset = offsetof(struct question, member)
#define SIDES CHOICES([KEIMA_EITHER_SIDE] = "", [KEIMA_WHITE] = "white", [KEIMA_BLACK] = "black")
#define CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})

/* clang-format off */
const struct parameter_row parameters[PARAMETER_COUNT] = {
    [P_FROM] = {"from", TYPE_CELL, TOPIC_QUESTION, AT(from), .example = "e2",
        .help = "The cell where the piece starts."},
    [P_TO] = {"to", TYPE_CELL, TOPIC_QUESTION, AT(to), .example = "e4",
        .help = "The cell to get to."},
    [P_CELL] = {"cell", TYPE_CELL, TOPIC_QUESTION, AT(cell), .example = "e4",
        .help = "The cell that the question is about."},
    [P_STOPS] = {"stops", TYPE_CELLS, TOPIC_QUESTION, AT(stops), .example = "a1,d4,g6",
        .help = "The cells to visit. Without from, the trip starts on the first."},
    [P_CELLS] = {"cells", TYPE_CELLS, TOPIC_QUESTION, AT(cells), .example = "b1,c3,e4",
        .help = "The walk to check, from its first cell to its last."},
    [P_PLAY] = {"play", TYPE_TEXT, TOPIC_QUESTION, .example = "e2e4,e7e5",
        .hex_example = "f5f6,e7e6",
        .help = "Moves to make first, in UCI or SAN, or one game in PGN."},
    [P_NUMBER] = {"number", TYPE_NUMBER, TOPIC_QUESTION, AT(number), .most = KEIMA_MAX_SIDE,
        .word = "width", .example = "2",
        .help = "How many pieces; width is as many as the board has files."},
    [P_LENGTH] = {"length", TYPE_NUMBER, TOPIC_QUESTION, AT(length), .most = KEIMA_MAX_SIDE,
        .example = "3", .help = "The number of moves."},
    [P_WITHIN] = {"within", TYPE_NUMBER, TOPIC_QUESTION, AT(within), .most = KEIMA_MAX_SIDE,
        .example = "2", .help = "The most moves."},
    [P_MOD] = {"mod", TYPE_NUMBER, TOPIC_QUESTION, AT(mod), .least = 2,
        .most = INT64_C(1000000000000000000), .example = "1000000007",
        .help = "Gives the count's remainder by this number, however long the count is."},
    [P_LIMIT] = {"limit", TYPE_NUMBER, TOPIC_QUESTION, AT(limit), .usual = 100,
        .most = NUMBER_CEILING, .example = "5",
        .help = "The most to list. With 0, nothing is listed."},
    [P_TOUR] = {"tour", TYPE_FLAG, TOPIC_QUESTION, AT(tour), .example = "true",
        .help = "Demands that the walk lands on each free cell exactly once."},
    [P_CLOSED] = {"closed", TYPE_FLAG, TOPIC_QUESTION, AT(closed), .example = "true",
        .help = "Whether to come back to the start. A trip does by default; a tour need not."},
    [P_REVISIT] = {"revisit", TYPE_FLAG, TOPIC_QUESTION, AT(revisit), .example = "true",
        .help = "Lets a trip land on its stops more than once."},
    [P_ORDERED] = {"ordered", TYPE_FLAG, TOPIC_QUESTION, AT(ordered), .example = "true",
        .help = "Makes a trip visit its stops in the order given."},
    [P_BY] = {"by", TYPE_CHOICE, TOPIC_QUESTION, AT(by), SIDES, .example = "black",
        .help = "The side whose attacks count; by default both."},
    [P_XRAY] = {"xray", TYPE_FLAG, TOPIC_QUESTION, AT(xray), .example = "true",
        .help = "Lets a line pass through other attackers, and through the opposing king."},
    [P_CHESS960] = {"chess960", TYPE_FLAG, TOPIC_QUESTION, AT(chess960), .squares_only = true,
        .example = "true",
        .help = "Whether castling is Chess960's. Without it, the FEN or the game's tags decide."},
    [P_HISTORY] = {"history", TYPE_FLAG, TOPIC_QUESTION, AT(history), .example = "true",
        .help = "Adds each move that was played, with its SAN and the FEN after it."},

    [P_X] = {"x", TYPE_COORDINATE, TOPIC_QUESTION, .squares_only = true, .example = "5",
        .help = "With y, in place of the first cell: its file, counted from base."},
    [P_Y] = {"y", TYPE_COORDINATE, TOPIC_QUESTION, .squares_only = true, .example = "4",
        .help = "With x: the rank."},
    [P_X1] = {"x1", TYPE_COORDINATE, TOPIC_QUESTION, .squares_only = true, .example = "5",
        .help = "With y1, in place of the first cell: its file, counted from base."},
    [P_Y1] = {"y1", TYPE_COORDINATE, TOPIC_QUESTION, .squares_only = true, .example = "2",
        .help = "With x1: the rank."},
    [P_X2] = {"x2", TYPE_COORDINATE, TOPIC_QUESTION, .squares_only = true, .example = "5",
        .help = "With y2, in place of to: its file, counted from base."},
    [P_Y2] = {"y2", TYPE_COORDINATE, TOPIC_QUESTION, .squares_only = true, .example = "4",
        .help = "With x2: the rank."},

    [P_BOARD] = {"board", TYPE_BOARD, TOPIC_BOARD, SCOPE_ALL, .example = "10",
        .help = "On squares: a side, files by ranks such as 12x5, or infinite; 8x8 by default. "
                "On hexagons: a side from 2 to 13, or a board's name; glinski by default."},
    [P_WIDTH] = {"width", TYPE_BOARD, TOPIC_BOARD, SCOPE_COLUMNS, .squares_only = true,
        .example = "10", .help = "The number of files."},
    [P_HEIGHT] = {"height", TYPE_BOARD, TOPIC_BOARD, SCOPE_COLUMNS, .squares_only = true,
        .example = "10", .help = "The number of ranks."},
    [P_FEN] = {"fen", TYPE_FEN, TOPIC_BOARD, SCOPE_POSITIONS,
        .example = "7k/8/8/8/1p6/8/8/R6K", .hex_example = "1/1k1/5/7/3p5/11/11/11/11/11/6K4",
        .help = "A position in FEN, of any size, which also gives the board. Only its first "
                "field counts. On hexagons it is Gliński's, from rank 11 down."},
    [P_GRID] = {"grid", TYPE_GRID, TOPIC_BOARD, SCOPE_POSITIONS, .squares_only = true,
        .example = "..X../..X../...../.....",
        .help = "A drawn board, top row first, with rows parted by / or line ends. . _ and 0 are "
                "free, # X * and 1 are walls, S is from, E is to, and FEN's letters are pieces."},
    [P_NUMBERS] = {"numbers", TYPE_GRID, TOPIC_BOARD, .squares_only = true,
        .example = "1,4,7/6,-1,2/3,8,5",
        .help = "In place of cells, a matrix with the top row first, which also gives the board. "
                "Negative entries are walls, and the others in rising order are the walk."},
    [P_PIECES] = {"pieces", TYPE_PIECES, TOPIC_BOARD, SCOPE_POSITIONS, .example = "Ke1,qd5",
        .help = "Pieces that stand still: each is one of KQRBNP, in lower case for Black, and a "
                "cell. They add to fen or grid."},

    [P_BLOCKED] = {"blocked", TYPE_CELLS, TOPIC_POSITION, SCOPE_POSITIONS, AT(position.blocked),
        .takes_ranges = true, .example = "b3,c2",
        .help = "Walls: cells that cannot be landed on or slid through. On squares, c1:d8 is "
                "the whole rectangle between two corners."},
    [P_AVOID] = {"avoid", TYPE_CELLS, TOPIC_POSITION, SCOPE_POSITIONS, AT(position.avoid),
        .takes_ranges = true, .example = "c3,d2",
        .help = "Cells that may be slid or jumped over, but not landed on."},
    [P_SIDE] = {"side", TYPE_CHOICE, TOPIC_MOVER, SCOPE_MOVERS, AT(position.side), SIDES,
        .example = "black",
        .help = "The mover's side; by default that of the piece on from, or else white."},
    [P_SAFE] = {"safe", TYPE_FLAG, TOPIC_MOVER, SCOPE_MOVERS, AT(position.safe),
        .example = "true", .help = "Avoids every cell that the other side attacks."},
    [P_BETZA] = {"betza", TYPE_BETZA, TOPIC_MOVER, .example = "WD",
        .help = "The piece's moves in Betza's notation, such as WD, NN, R4 or fmWfcF."},
    [P_LEAP] = {"leap", TYPE_VECTORS, TOPIC_MOVER, .squares_only = true, AT(position.leaps),
        .example = "1,3",
        .help = "A jump in every direction, in place of the knight's 1,2; or several: 0,5;3,4."},
    [P_JUMPS] = {"jumps", TYPE_VECTORS, TOPIC_MOVER, .squares_only = true, AT(position.jumps),
        .example = "1,2;2,1;-1,0",
        .help = "Exactly the jumps that the piece has, each as x to the right and y up."},

    [P_BASE] = {"base", TYPE_NUMBER, TOPIC_NOTATION, SCOPE_ALL, .squares_only = true, AT(base),
        .usual = 1, .most = 1, .example = "0",
        .help = "The number that cells written in numbers count from."},
    [P_NOTATION] = {"notation", TYPE_CHOICE, TOPIC_NOTATION, SCOPE_ALL, .squares_only = true,
        AT(notation), .example = "rowcol",
        CHOICES([NOTATION_XY] = "xy", [NOTATION_ROWCOL] = "rowcol", [NOTATION_COLROW] = "colrow",
                [NOTATION_INDEX] = "index"),
        .help = "How numbers name a square, in the question and the answer: file and rank; row "
                "and column from the top left, in either order; or one number from a1 = 0."},
    [P_LEGEND] = {"legend", TYPE_TEXT, TOPIC_NOTATION, SCOPE_POSITIONS, .squares_only = true,
        .example = "02:wall,1:free",
        .help = "What a grid's characters mean: free, wall, avoid, from, to, stop or a piece's "
                "letter."},
    [P_LETTERS] = {"letters", TYPE_TEXT, TOPIC_NOTATION, SCOPE_POSITIONS,
        .example = "A:archbishop,C:RN",
        .help = "Letters for more pieces in fen, pieces and grid: each is a capital, and a "
                "piece's name or Betza string. The small letter is Black's."},

    [P_ORIENTATION] = {"orientation", TYPE_CHOICE, TOPIC_PICTURE, SCOPE_ALL, AT(orientation),
        CHOICES([ORIENTATION_WHITE] = "white", [ORIENTATION_BLACK] = "black"), .example = "black",
        .help = "The side from which a picture sees the board."},
    [P_PIXELS] = {"pixels", TYPE_NUMBER, TOPIC_PICTURE, SCOPE_ALL, AT(pixels), .least = 1,
        .most = 100000, .example = "320", .help = "A picture's width."},
    [P_COORDINATES] = {"coordinates", TYPE_FLAG, TOPIC_PICTURE, SCOPE_ALL, AT(coordinates),
        .usual = true, .example = "false",
        .help = "Whether a picture labels its files and ranks."},
    [P_MARKS] = {"marks", TYPE_CELLS, TOPIC_PICTURE, SCOPE_ALL, AT(marks), .example = "d4,e5",
        .help = "Cells for a picture to highlight."},
    [P_ARROWS] = {"arrows", TYPE_CELLS, TOPIC_PICTURE, SCOPE_ALL, AT(arrows), .in_pairs = true,
        .example = "e2,e4", .help = "Pairs of cells for a picture to join by arrows."},
    [P_SHAPES] = {"shapes", TYPE_TEXT, TOPIC_PICTURE, SCOPE_ALL, .example = "Ge2e4",
        .help = "Arrows and circles for a picture: G, R, Y or B for green, red, yellow or blue, "
                "then two cells or one."},

    [P_FORMAT] = {"format", TYPE_CHOICE, TOPIC_OUTPUT, SCOPE_ALL, .example = "text",
        CHOICES([FORMAT_JSON] = "json", [FORMAT_TEXT] = "text", [FORMAT_VALUE] = "value",
                [FORMAT_SVG] = "svg", [FORMAT_COUNT] = "count", [FORMAT_GRID] = "grid",
                [FORMAT_DIRECTIONS] = "directions"),
        .help = "The form of the answer; it wins over the Accept header. value is one bare "
                "field, count the length of that list, grid a map or tour as bare numbers, and "
                "directions a path, trip or tour as words such as RUU RRD."},
    [P_FIELD] = {"field", TYPE_TEXT, TOPIC_OUTPUT, SCOPE_ALL, .example = "distance",
        .help = "The one field of the JSON answer to give: bare, counted, or as JSON for "
                "format=json or a client that accepts only JSON."},

    [P_COLUMNS] = {"columns", TYPE_TEXT, TOPIC_FILE, SCOPE_ALL, .example = "board,from,to",
        .help = "What each line of the body holds; by default, the cells that the query lacks."},
    [P_IGNORE] = {"ignore", TYPE_TEXT, TOPIC_FILE, SCOPE_ALL, .example = "Rating,expected",
        .help = "The headings of columns to pass over; * is all that keima does not know."},
    [P_READ] = {"read", TYPE_TEXT, TOPIC_FILE, SCOPE_ALL, .example = "cases,board,from,to",
        .help = "For a body whose questions span lines: what it holds, in order, over and over. "
                "An item is a parameter; count, the length of the next list; cases, the number "
                "of questions, before which all is shared; or _, which is ignored."},
    [P_UNTIL] = {"until", TYPE_TEXT, TOPIC_FILE, SCOPE_ALL, .example = "END",
        .help = "A line that ends the body where a question would begin, or an all list."},
};
/* clang-format on */

const struct coordinate_pair coordinate_pairs[COORDINATE_PAIR_COUNT] = {
    {P_X, P_Y, ONLY(P_X) | ONLY(P_Y), ONLY(P_FROM) | ONLY(P_CELL)},
    {P_X1, P_Y1, ONLY(P_X1) | ONLY(P_Y1), ONLY(P_FROM) | ONLY(P_CELL)},
    {P_X2, P_Y2, ONLY(P_X2) | ONLY(P_Y2), ONLY(P_TO)},
};

const char *parameter_name(enum parameter parameter) {
    return parameter == NO_PARAMETER ? NULL : parameters[parameter].name;
}

enum parameter parameter_named(struct span name, parameter_set set) {
    FOR_EACH_PARAMETER(each, set) {
        const char *candidate = parameters[each].name;
        if (name.size > 0 && name.at[0] == candidate[0] && span_is(name, candidate)) {
            return each;
        }
    }
    return NO_PARAMETER;
}

enum parameter parameter_called(struct span word, parameter_set set) {
    FOR_EACH_PARAMETER(each, set) {
        if (span_is_word(word, parameters[each].name)) {
            return each;
        }
    }
    return NO_PARAMETER;
}

bool parameter_is_list(enum parameter parameter) {
    const enum value_type type = parameters[parameter].type;
    return type == TYPE_CELLS || type == TYPE_PIECES || type == TYPE_VECTORS || parameter == P_PLAY;
}

void name_list_add(struct name_list *list, const char *name) {
    const size_t used = strlen(list->text);
    snprintf(list->text + used, sizeof list->text - used, "%s%s", used == 0 ? "" : ", ", name);
}

struct name_list parameter_names(parameter_set set) {
    struct name_list list = {""};
    FOR_EACH_PARAMETER(each, set) {
        name_list_add(&list, parameters[each].name);
    }
    return list;
}
