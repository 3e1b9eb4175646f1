/* Reading a cell, and lists of cells, pieces and shapes. These apply the question's board and
 * notation, and leave it to the core to say whether a cell is on the board. */

#include "values/readers.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/param.h>

bool fail_to_scan(const struct scanner *scanner, struct span text, enum parameter parameter,
                  const struct route *route, struct problem *problem) {
    return fail(problem, BAD_CELL, parameter_name(parameter),
                "Cannot read \"%s\": %s. Write a cell as %s.", excerpt_of(span_trim(text)).text,
                scanner->fault, route->hexagonal ? "f6" : "e4 or 5,4");
}

bool check_notation(const struct question *question, struct problem *problem) {
    const keima_board board = question->position.board;
    if (question->notation != NOTATION_XY && board.shape == KEIMA_INFINITE) {
        return fail(problem, BAD_PARAMETER, "notation",
                    "This notation counts from a corner, and the infinite board has none. Use xy.");
    }
    if (question->notation == NOTATION_INDEX && question_has(question, P_BASE) &&
        question->base != 0) {
        return fail(problem, BAD_PARAMETER, "base",
                    "notation=index always counts from a1 = 0. Leave out base=1.");
    }
    if (question->notation == NOTATION_INDEX && board.width > KEIMA_MAX_SIDE / board.height) {
        return fail_for_size(problem, P_NOTATION, "With notation=index, the number of cells");
    }
    return true;
}

/* Turns a cell as it is written into a file and a rank. Fails if this board has no cells that are
 * written in that way. A partial question's board may yet change, so less is asked of it. */
static bool locate_cell(struct written_cell written, enum notation notation,
                        enum parameter parameter, const struct question *question, keima_cell *cell,
                        struct problem *problem) {
    const keima_board board = question->position.board;
    if (!is_exact(written.x) || !is_exact(written.y)) {
        return fail_for_size(problem, parameter, "A coordinate");
    }
    if (written.letter == CORNER) {
        if (board.shape != KEIMA_RECTANGLE && !question->is_partial) {
            return fail(problem, BAD_CELL, parameter_name(parameter),
                        "Only a rectangle has corners such as top-left. Give the cell itself.");
        }
        *cell = (keima_cell){written.x == 0 ? 1 : board.width, written.y == 0 ? 1 : board.height};
    } else if (written.letter != '\0') {
        *cell = (keima_cell){keima_file_number(board.shape, written.letter), written.y};
        if (cell->file == 0) {
            const char last = keima_file_letter(board.shape, keima_file_count(board));
            return fail(problem, OFF_BOARD, parameter_name(parameter),
                        "There is no file j on this board: its files are a to %c%s.", last,
                        last > 'j' ? " without j" : "");
        }
    } else if (question->route->hexagonal) {
        return fail(problem, BAD_CELL, parameter_name(parameter),
                    "Hex cells go by name, such as f6, not by numbers. /hex/cells lists them.");
    } else if (notation == NOTATION_INDEX) {
        *cell = (keima_cell){written.x % board.width + 1, written.x / board.width + 1};
        if (!keima_contains(board, *cell) && !question->is_partial) {
            return fail(problem, OFF_BOARD, parameter_name(parameter),
                        "%" PRId64 " is not on the board, whose cells are 0 to %" PRId64 ".",
                        written.x, board.width * board.height - 1);
        }
    } else {
        const int64_t first = written.x - question->base;
        const int64_t second = written.y - question->base;
        cell->file = (notation == NOTATION_ROWCOL ? second : first) + 1;
        const int64_t row = notation == NOTATION_ROWCOL ? first : second;
        cell->rank = notation == NOTATION_XY ? row + 1 : board.height - row;
    }
    return true;
}

static struct scanner scanner_for(struct span text, const struct question *question) {
    struct scanner scanner = scanner_of(text);
    scanner.single_numbers = question->notation == NOTATION_INDEX;
    return scanner;
}

/* The answer writes cells in numbers if the first cell of the question's own came in numbers. */
static void note_spelling(struct question *question, enum parameter parameter,
                          struct written_cell first) {
    question->numeric &= ~ONLY(parameter);
    if (first.letter == '\0') {
        question->numeric |= ONLY(parameter);
    }
}

static bool read_coordinate(const struct arguments *giver, enum parameter parameter,
                            int64_t *coordinate, struct problem *problem) {
    struct span text;
    if (!arguments_get(giver, parameter, &text)) {
        return fail(problem, BAD_PARAMETER, parameter_name(parameter),
                    "%s is missing: a cell takes both an x and a y. Try %s",
                    parameter_name(parameter), route_example(giver->route).text);
    }
    const struct span digits = span_trim(text);
    const bool negative = span_starts_with(digits, "-");
    if (!span_to_whole(span_after(digits, negative), coordinate)) {
        return fail(problem, BAD_CELL, parameter_name(parameter),
                    "%s is a whole number, not \"%s\".", parameter_name(parameter),
                    excerpt_of(text).text);
    }
    *coordinate = negative ? -*coordinate : *coordinate;
    return true;
}

parameter_set with_their_cells(parameter_set set, const struct route *route) {
    for (size_t i = 0; i < COORDINATE_PAIR_COUNT; i++) {
        if ((set & coordinate_pairs[i].both) != 0) {
            set |= coordinate_pairs[i].cells & route->parameters;
        }
    }
    return set;
}

/* Reads the x and y that stand for a cell, and says which notation they are in. Fails if one of
 * them is missing, or if the same layer gives the cell in another way too. */
static bool read_coordinates(const struct arguments *giver, enum parameter parameter,
                             struct written_cell *written, enum notation *notation,
                             struct problem *problem) {
    const parameter_set given = giver->given & (ONLY(parameter) | coordinates_of(ONLY(parameter)));
    const struct coordinate_pair *pair = coordinate_pairs;
    while ((given & pair->both) == 0) {
        pair++;
    }
    const enum parameter rival = set_first(given & ~pair->both);
    if (rival != NO_PARAMETER) {
        return fail(problem, BAD_PARAMETER, parameter_name(rival),
                    "Give either %s or %s and %s, not both.", parameter_name(rival),
                    parameter_name(pair->x), parameter_name(pair->y));
    }
    const bool has_row = set_has(given, pair->y) && giver->of[pair->y].is_row;
    *notation = has_row ? NOTATION_COLROW : NOTATION_XY;
    written->letter = '\0';
    return read_coordinate(giver, pair->x, &written->x, problem) &&
           read_coordinate(giver, pair->y, &written->y, problem);
}

bool read_cell(const struct arguments *arguments, enum parameter parameter,
               struct question *question, struct problem *problem) {
    const parameter_set coordinates = coordinates_of(ONLY(parameter));
    const struct arguments *giver = arguments_giving(arguments, ONLY(parameter) | coordinates);
    const struct argument *argument = &giver->of[parameter];
    enum notation notation = question->notation;
    struct written_cell written = {0};
    if (parameter == P_FROM) {
        question->from_any = false;
        question->given |= ONLY(P_FROM);
    }
    if ((giver->given & coordinates) != 0) {
        if (!read_coordinates(giver, parameter, &written, &notation, problem)) {
            return false;
        }
    } else if (argument->is_scanned) {
        written = argument->cell;
    } else if (parameter == P_FROM && !set_has(question->route->kind->needs, P_FROM) &&
               span_is_word(span_trim(argument->text), "any")) {
        /* A whole question then has no from. In a batch's query it stays given, so that the lines
         * are not expected to hold one. */
        question->from_any = true;
        question->numeric &= ~ONLY(P_FROM);
        if (!question->is_partial) {
            question->given &= ~ONLY(P_FROM);
        }
        return true;
    } else {
        struct scanner scanner = scanner_for(argument->text, question);
        const enum scan first = scan_cell(&scanner, &written);
        if (first == SCAN_END) {
            scanner.fault = "it is empty";
        } else if (first == SCAN_FOUND && scan_rest(&scanner) == SCAN_FOUND) {
            scanner.fault = "more follows the one cell that belongs here";
        }
        if (scanner.fault != NULL) {
            return fail_to_scan(&scanner, argument->text, parameter, question->route, problem);
        }
    }
    note_spelling(question, parameter, written);
    return locate_cell(written, notation, parameter, question, question_place(question, parameter),
                       problem);
}

/* ---- Lists ---- */

enum {
    STEPS_PER_RANGE_CELL = 2,
    MOST_PLAIN_NAMES = 64 /* in one run */
};

/* One value of a list that is being read. */
struct cell_list {
    struct question_parser *parser;
    enum parameter parameter;
    struct buffer *store;
    struct scanner scanner;
    struct problem *problem;
    bool is_first; /* the next cell is the parameter's first */
};

/* Scans and locates the list's next cell. With SCAN_BAD, the problem is described. */
static enum scan next_cell(struct cell_list *list, keima_cell *cell) {
    struct question *question = &list->parser->question;
    const struct span rest = scanner_rest(&list->scanner);
    struct written_cell written;
    const enum scan result = scan_cell(&list->scanner, &written);
    if (result == SCAN_BAD) {
        fail_to_scan(&list->scanner, rest, list->parameter, question->route, list->problem);
    }
    if (result != SCAN_FOUND) {
        return result;
    }
    if (list->is_first) {
        note_spelling(question, list->parameter, written);
        list->is_first = false;
    }
    const bool located =
        locate_cell(written, question->notation, list->parameter, question, cell, list->problem);
    return located ? SCAN_FOUND : SCAN_BAD;
}

/* After a corner and a colon, reads the other corner and adds the rectangle between them. Fails if
 * the list takes no ranges, or if they pass their limit or the budget. */
static bool add_range(struct cell_list *list, keima_cell corner) {
    struct question_parser *parser = list->parser;
    const struct question *question = &parser->question;
    const char *name = parameter_name(list->parameter);
    const bool takes_ranges =
        parameters[list->parameter].takes_ranges || list->parameter == P_PIECES;
    if (!takes_ranges || question->route->hexagonal) {
        return fail(list->problem, BAD_CELL, name,
                    "A range such as c1:c8 is only for blocked, avoid and the cells of one "
                    "letter in pieces, on squares.");
    }
    keima_cell other = {0};
    const enum scan result = next_cell(list, &other);
    if (result == SCAN_END) {
        return fail(list->problem, BAD_CELL, name, "A range needs a cell after its colon: c1:c8.");
    }
    if (result == SCAN_BAD) {
        return false;
    }
    const keima_board board = question->position.board;
    if (!keima_contains(board, corner) || !keima_contains(board, other)) {
        /* They will be refused like any other cell. */
        buffer_add(list->store, (keima_cell[]){corner, other}, 2 * sizeof corner);
        return true;
    }

    /* The range is paid for before it takes any memory or time. */
    const keima_cell low = {MIN(corner.file, other.file), MIN(corner.rank, other.rank)};
    const int64_t files = llabs(corner.file - other.file) + 1;
    const int64_t ranks = llabs(corner.rank - other.rank) + 1;
    if (files > (KEIMA_MAX_SEARCHED_CELLS - (int64_t)parser->range_cells) / ranks) {
        return fail(list->problem, OVER_LIMIT, name,
                    "The ranges of a question hold at most 4,194,304 cells in all.");
    }
    const size_t count = (size_t)(files * ranks);
    parser->range_cells += count;
    if (!budget_pay(parser->budget, count * STEPS_PER_RANGE_CELL, name, list->problem)) {
        return false;
    }

    keima_cell *out = (void *)buffer_room(list->store, count * sizeof *out);
    for (int64_t file = 0; out != NULL && file < files; file++) {
        for (int64_t rank = 0; rank < ranks; rank++) {
            *out++ = (keima_cell){low.file + file, low.rank + rank};
        }
        buffer_keep(list->store, (char *)out);
    }
    return true;
}

/* After a name, takes those that follow as programs write them, such as " e4" or ",b12", which is
 * several times quicker than scanning. It stops before anything else. */
static void add_plain_names(struct cell_list *list) {
    const char *at = list->scanner.at;
    const char *const end = list->scanner.end;
    /* Hexagons may have no file j. */
    const char last_letter = list->parser->question.route->hexagonal ? 'i' : 'z';
    keima_cell *out = (void *)buffer_room(list->store, MOST_PLAIN_NAMES * sizeof *out);
    if (out == NULL) {
        return;
    }
    for (const keima_cell *full = out + MOST_PLAIN_NAMES; out != full && end - at > 4; out++) {
        if ((at[0] != ' ' && at[0] != ',') || at[1] < 'a' || at[1] > last_letter ||
            !is_digit(at[2])) {
            break;
        }
        if (at[3] == at[0]) {
            *out = (keima_cell){at[1] - 'a' + 1, at[2] - '0'};
            at += 3;
        } else if (is_digit(at[3]) && at[4] == at[0]) {
            *out = (keima_cell){at[1] - 'a' + 1, (at[2] - '0') * 10 + at[3] - '0'};
            at += 4;
        } else {
            break;
        }
    }
    list->scanner.at = at;
    buffer_keep(list->store, (char *)out);
}

/* Adds all the cells and ranges of one value to the store. */
static bool add_cells(struct cell_list *list) {
    const bool has_ranges = span_has(scanner_rest(&list->scanner), ':');
    while (!list->store->failed) {
        keima_cell cell = {0};
        const enum scan result = next_cell(list, &cell);
        if (result != SCAN_FOUND) {
            return result == SCAN_END;
        }
        if (!has_ranges || !scan_colon(&list->scanner)) {
            buffer_add(list->store, &cell, sizeof cell);
        } else if (!add_range(list, cell)) {
            return false;
        }
        if (!has_ranges && list->scanner.after == AFTER_NAME) {
            add_plain_names(list);
        }
    }
    return fail_for_memory(list->problem, list->store->quota);
}

bool read_cells(struct question_parser *parser, struct span text, enum parameter parameter,
                struct problem *problem) {
    struct cell_list list = {parser, parameter, parameter_buffer(&parser->stores, parameter),
                             .problem = problem, .is_first = true};
    keima_cells *cells = question_place(&parser->question, parameter);
    /* A FEN's walls are in the store already. */
    list.store->size = parameter == P_BLOCKED ? cells->count * sizeof(keima_cell) : 0;
    while (text.size > 0) {
        list.scanner = scanner_for(span_cut(&text, LIST_BREAK), &parser->question);
        if (!add_cells(&list)) {
            return false;
        }
    }
    *cells = cells_in(list.store);
    if (parameters[parameter].in_pairs && cells->count % 2 != 0) {
        return fail(problem, BAD_PARAMETER, parameter_name(parameter),
                    "%s takes cells in pairs, but has %zu.", parameter_name(parameter),
                    cells->count);
    }
    return true;
}

/* ---- Pieces ---- */

static bool fail_for_piece(enum problem_code code, struct span text, struct problem *problem) {
    return fail(problem, code, "pieces",
                "Cannot read \"%s\" in pieces. Write each as one of KQRBNP, in lower case for "
                "Black, and then a cell: Ke1,qd5. Or give one letter to the whole value: Q:a1,b5.",
                excerpt_of(text).text);
}

static bool check_letter(const struct question *question, char letter, struct span text,
                         struct problem *problem) {
    if (letter_is_known(question->position.letters, letter)) {
        return true;
    }
    fail_for_piece(BAD_PARAMETER, text, problem);
    return advise_on_letter(problem, letter);
}

/* Ke1,qd5 */
static bool add_pieces(struct cell_list *list, struct buffer *occupants) {
    struct question *question = &list->parser->question;
    for (;;) {
        const struct span rest =
            span_between(scanner_item_start(&list->scanner), list->scanner.end);
        struct written_cell written;
        keima_cell cell = {0};
        char letter;
        const enum scan result = scan_piece(&list->scanner, &letter, &written);
        if (result != SCAN_FOUND) {
            return result == SCAN_END || fail_for_piece(BAD_CELL, rest, list->problem);
        }
        if (occupants->size == 0) {
            note_spelling(question, P_PIECES, written);
        }
        if (!check_letter(question, letter, rest, list->problem) ||
            !locate_cell(written, question->notation, P_PIECES, question, &cell, list->problem) ||
            !add_occupant(occupants, letter, cell, list->problem)) {
            return false;
        }
    }
}

/* Q:a1,b5, once the list's scanner has passed the letter and the colon. */
static bool add_like_pieces(struct cell_list list, char letter, struct span value,
                            struct buffer *occupants) {
    struct buffer store = {.quota = occupants->quota};
    list.store = &store;
    list.is_first = occupants->size == 0;
    bool going =
        check_letter(&list.parser->question, letter, value, list.problem) && add_cells(&list);
    if (!going && list.problem->code == BAD_CELL) {
        problem_add_hint(list.problem,
                         "Every cell after %c: has that letter; for another, give pieces again.",
                         letter);
    }
    const keima_cells cells = cells_in(&store);
    for (size_t i = 0; going && i < cells.count; i++) {
        going = add_occupant(occupants, letter, cells.at[i], list.problem);
    }
    buffer_free(&store);
    return going;
}

bool read_pieces(struct question_parser *parser, struct span text, struct buffer *occupants,
                 struct problem *problem) {
    while (text.size > 0) {
        const struct span value = span_cut(&text, LIST_BREAK);
        struct cell_list list = {parser, P_PIECES, .scanner = scanner_for(value, &parser->question),
                                 .problem = problem};
        char letter;
        const bool added = scan_letter_and_colon(&list.scanner, &letter)
                               ? add_like_pieces(list, letter, value, occupants)
                               : add_pieces(&list, occupants);
        if (!added) {
            return false;
        }
    }
    return true;
}

/* ---- Shapes ---- */

/* Takes a name such as e4 off the front of a word. The file is 0 if the board skips that letter. */
static bool cut_name(struct span *word, keima_shape shape, keima_cell *cell) {
    if (word->size < 2 || !is_letter(word->at[0]) || !is_digit(word->at[1])) {
        return false;
    }
    cell->file = keima_file_number(shape, word->at[0]);
    *word = span_between(read_digits(word->at + 1, span_end(*word), &cell->rank), span_end(*word));
    return true;
}

static bool fail_for_shape(struct span text, struct problem *problem) {
    return fail(problem, BAD_PARAMETER, "shapes",
                "Cannot read \"%s\" in shapes. Write G, R, Y or B and then one cell's name for a "
                "circle, or two for an arrow: Ge2e4,Rd5.",
                excerpt_of(text).text);
}

bool read_shapes(struct question_parser *parser, struct span text, struct problem *problem) {
    static const char letters[BRUSH_COUNT] = {
        [BRUSH_GREEN] = 'G', [BRUSH_RED] = 'R', [BRUSH_YELLOW] = 'Y', [BRUSH_BLUE] = 'B'};
    struct question *question = &parser->question;
    struct buffer *store = parameter_buffer(&parser->stores, P_SHAPES);
    const keima_board board = question->position.board;
    struct scanner scanner = scanner_of(text);
    struct span word;
    enum scan result;
    store->size = 0;
    while ((result = scan_word(&scanner, &word)) == SCAN_FOUND) {
        /* A word is the letter of a colour, and then one name or two. */
        const char *letter = memchr(letters, toupper((unsigned char)*word.at), BRUSH_COUNT);
        struct span names = span_after(word, 1);
        struct annotation shape;
        if (letter == NULL || !cut_name(&names, board.shape, &shape.from)) {
            return fail_for_shape(word, problem);
        }
        shape.brush = (enum brush)(letter - letters);
        shape.to = shape.from;
        if (names.size > 0 && (!cut_name(&names, board.shape, &shape.to) || names.size > 0)) {
            return fail_for_shape(word, problem);
        }
        if (!question->is_partial &&
            (!keima_contains(board, shape.from) || !keima_contains(board, shape.to))) {
            return fail(problem, OFF_BOARD, "shapes", "In shapes, %s is not on the board.",
                        excerpt_of(word).text);
        }
        buffer_add(store, &shape, sizeof shape);
    }
    question->shapes =
        (struct annotations){(const void *)store->bytes, store->size / sizeof(struct annotation)};
    return result == SCAN_BAD ? fail_for_shape(text, problem) : check_memory(store, problem);
}
