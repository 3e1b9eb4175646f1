/* Reading a line by position: which parameters it holds, and scanning their values. */
#include "files/columns.h"

#include "values/readers.h"

#include <stdio.h>
#include <sys/param.h>

#define CELLS (ONLY(P_FROM) | ONLY(P_TO) | ONLY(P_CELL))

parameter_set single_values(parameter_set set) {
    FOR_EACH_PARAMETER(each, set) {
        const struct parameter_row *row = &parameters[each];
        const bool is_long = row->type == TYPE_GRID || row->type == TYPE_FEN ||
                             is_word_list(each) || (parameter_is_list(each) && each != P_LEAP);
        if (is_long || row->topic == TOPIC_NOTATION) {
            set &= ~ONLY(each);
        }
    }
    return set;
}

void columns_add(struct columns *columns, enum parameter column) {
    columns->set |= ONLY(column);
    columns->order[columns->count++] = column;
    columns->required = columns->count;
}

static bool read_names(struct columns *columns, struct span text, const struct route *route,
                       struct problem *problem) {
    const parameter_set allowed = single_values(route->columns) | route->kind->needs |
                                  route->kind->line_holds | (route->columns & ONLY(P_PLAY));
    struct scanner scanner = scanner_of(text);
    struct span word;
    enum scan result;
    while ((result = scan_word(&scanner, &word)) == SCAN_FOUND) {
        const enum parameter column = parameter_called(word, allowed & ~columns->set);
        if (column == NO_PARAMETER) {
            break;
        }
        if ((columns->set & LINE_TAILS) != 0) {
            return fail(problem, BAD_PARAMETER, "columns",
                        "%s takes the rest of a line, so columns must name it last. A header may "
                        "have any order.",
                        parameter_name(columns->order[columns->count - 1]));
        }
        columns_add(columns, column);
    }
    if (result != SCAN_END || columns->count == 0) {
        return fail(problem, BAD_PARAMETER, "columns",
                    "columns names what a line holds, each once, out of %s; not \"%s\". "
                    "For a FEN, a grid or a list, use read or a header.",
                    parameter_names(allowed).text, excerpt_of(text).text);
    }
    return true;
}

bool columns_choose(struct columns *columns, const struct arguments *query,
                    const struct question *partial, struct problem *problem) {
    const struct route *route = partial->route;
    const parameter_set lacking = question_lacks(partial);
    const parameter_set wanted = lacking | (route->kind->line_holds & ~partial->given);
    struct span names;
    *columns = (struct columns){.single_numbers = partial->notation == NOTATION_INDEX};
    if (!arguments_get(query, P_COLUMNS, &names)) {
        /* A line may leave out a number that the question does not need. */
        FOR_EACH_PARAMETER(each, wanted & ~CELL_SEQUENCES) {
            columns_add(columns, each);
            if (parameters[each].type == TYPE_NUMBER && !set_has(lacking, each)) {
                columns->required--;
            }
        }
    } else if (!read_names(columns, names, route, problem)) {
        return false;
    }
    FOR_EACH_PARAMETER(each, wanted & CELL_SEQUENCES & ~columns->set) {
        columns_add(columns, each);
    }
    const parameter_set missing = lacking & ~with_their_cells(columns->set, route);
    if (missing != 0) {
        return fail(problem, BAD_PARAMETER, "columns",
                    "Neither columns nor the query gives %s. Add it to one of them.",
                    parameter_names(missing).text);
    }
    const parameter_set sides = columns->set & SIDES;
    if (sides != 0 && set_has(columns->set, P_BOARD)) {
        return fail(problem, BAD_PARAMETER, "columns",
                    "columns may name board, or width and height, but not both.");
    }
    if (sides != 0 && sides != SIDES && partial->position.board.shape == KEIMA_INFINITE) {
        return fail(problem, BAD_PARAMETER, "columns",
                    "columns names one side, and the infinite board cannot supply the other.");
    }
    return true;
}

struct name_list columns_list(const struct columns *columns) {
    struct name_list list = {""};
    for (size_t i = 0; i < columns->count; i++) {
        const size_t used = strlen(list.text);
        snprintf(list.text + used, sizeof list.text - used, "%s%s", i == 0 ? "" : ",",
                 parameter_name(columns->order[i]));
    }
    return list;
}

enum scan scan_argument(struct scanner *scanner, enum parameter parameter,
                        struct arguments *arguments) {
    const enum value_type type = parameters[parameter].type;
    struct argument *argument = &arguments->of[parameter];
    arguments->given |= ONLY(parameter);
    argument->is_row = false;
    /* A cell that the question does not need may be "any". */
    struct scanner ahead = *scanner;
    const bool is_any = type == TYPE_CELL && (arguments->route->kind->needs & CELLS) == 0 &&
                        scan_word(&ahead, &argument->text) == SCAN_FOUND &&
                        span_is_word(argument->text, "any");
    argument->is_scanned = type == TYPE_VECTORS || (type == TYPE_CELL && !is_any);
    if (!argument->is_scanned) {
        return scan_word(scanner, &argument->text);
    }
    const char *start = scanner->at;
    const bool single_numbers = scanner->single_numbers;
    scanner->single_numbers = single_numbers && type == TYPE_CELL;
    const enum scan result = scan_cell(scanner, &argument->cell);
    scanner->single_numbers = single_numbers;
    argument->text = span_between(start, scanner->at);
    return result;
}

enum scan scan_entry(struct scanner *scanner, enum parameter list) {
    struct written_cell cell;
    char letter;
    struct span word;
    if (is_word_list(list)) {
        return scan_word(scanner, &word);
    }
    if (parameters[list].type == TYPE_PIECES) {
        return scan_piece(scanner, &letter, &cell);
    }
    const bool single_numbers = scanner->single_numbers;
    scanner->single_numbers = single_numbers && parameters[list].type == TYPE_CELLS;
    const enum scan result = scan_cell(scanner, &cell);
    scanner->single_numbers = single_numbers;
    if (result == SCAN_FOUND && parameters[list].takes_ranges && scan_colon(scanner)) {
        return scan_cell(scanner, &cell);
    }
    return result;
}

static enum scan scan_column(struct scanner *scanner, enum parameter column,
                             struct arguments *arguments) {
    struct argument *argument = &arguments->of[column];
    if (!set_has(LINE_TAILS, column)) {
        return scan_argument(scanner, column, arguments);
    }
    arguments->given |= ONLY(column);
    argument->is_scanned = false;
    if (column != P_FEN) {
        return scan_tail(scanner, &argument->text);
    }
    argument->text = span_between(scanner_item_start(scanner), scanner->end);
    scanner->at = scanner->end;
    return argument->text.size > 0 ? SCAN_FOUND : SCAN_END;
}

static bool fail_for_count(const struct columns *columns, struct span line, const char *amount,
                           struct problem *problem) {
    if (columns->count == 0) {
        return fail(problem, BAD_BODY, NULL,
                    "\"%s\" has too many values: the query leaves nothing for a line to fill. "
                    "Say what a line holds with columns, or for a FEN or a list with read.",
                    excerpt_of(line).text);
    }
    return fail(problem, BAD_BODY, NULL,
                "\"%s\" has too %s values. Each line must hold: %s. The query and columns can "
                "change that.",
                excerpt_of(line).text, amount, columns_list(columns).text);
}

bool columns_fill(const struct columns *columns, struct span line, struct arguments *arguments,
                  struct problem *problem) {
    struct scanner scanner = scanner_of(line);
    scanner.single_numbers = columns->single_numbers;
    arguments->given = 0;
    for (size_t i = 0; i < columns->count; i++) {
        struct scanner ahead = scanner;
        if (i >= columns->required && scan_rest(&ahead) == SCAN_END) {
            break;
        }
        const enum parameter column = columns->order[i];
        const enum scan result = scan_column(&scanner, column, arguments);
        if (result == SCAN_END) {
            return fail_for_count(columns, line, "few", problem);
        }
        if (result == SCAN_BAD) {
            return fail_to_scan(&scanner, line, column, arguments->route, problem);
        }
    }
    const enum scan rest = scan_rest(&scanner);
    if (rest == SCAN_FOUND) {
        return fail_for_count(columns, line, "many", problem);
    }
    if (rest == SCAN_BAD) {
        return fail_to_scan(&scanner, line, NO_PARAMETER, arguments->route, problem);
    }
    return true;
}

/* ---- What a text could be ---- */

static bool could_be_list(struct span text, enum parameter list, const struct question *question) {
    struct scanner scanner = scanner_of(text);
    scanner.single_numbers = question->notation == NOTATION_INDEX;
    char letter;
    /* After Q: come cells and ranges, as in blocked. */
    if (list == P_PIECES && scan_letter_and_colon(&scanner, &letter)) {
        list = P_BLOCKED;
    }
    /* Where the board is settled, 1,500 and B20 are no cells of it. */
    struct scanner ahead = scanner;
    struct written_cell first;
    const int64_t side = MAX(question->position.board.width, question->position.board.height);
    if (question_has(question, P_FEN) && !question->route->hexagonal &&
        parameters[list].type == TYPE_CELLS && scan_cell(&ahead, &first) == SCAN_FOUND &&
        first.y > side) {
        return false;
    }
    size_t entries = 0;
    enum scan result;
    while ((result = scan_entry(&scanner, list)) == SCAN_FOUND) {
        entries++;
    }
    return entries > 0 && result == SCAN_END;
}

/* Going by the first word after any move number: a castling, or a cell among a move's letters. */
static bool could_be_moves(struct span text) {
    if (span_starts_with(text, "0-0") || (span_starts_with(text, "[") && span_has(text, '"'))) {
        return true;
    }
    struct span word = span_cut_word(&text);
    word = word.size > 0 && is_digit(*word.at) ? span_cut_word(&text) : word;
    bool has_cell = false;
    for (size_t i = 0; i < word.size; i++) {
        if (strchr("KQRBNPabcdefghiklqrnx0123456789", word.at[i]) == NULL) {
            return span_is(word, "O") && span_starts_with(text, "-O");
        }
        has_cell |= i > 0 && is_digit(word.at[i]) && word.at[i - 1] >= 'a';
    }
    return has_cell;
}

/* A FEN in an address or a command has the seven slashes of a chess board. */
static bool could_be_fen(struct span text, const struct question *question) {
    keima_fen fen = {.letters = question->position.letters, .allows_walls = true};
    size_t slashes = 0;
    for (size_t i = 0; i < text.size; i++) {
        slashes += text.at[i] == '/';
    }
    return slashes >= 7 || memmem(text.at, text.size, "startpos", strlen("startpos")) != NULL ||
           (slashes > 0 && keima_parse_fen(text.at, text.size, KEIMA_RECTANGLE, &fen) == KEIMA_OK);
}

/* A legend may give any character a meaning. One row of digits and dots is more likely a number. */
static bool could_be_drawing(struct span text, enum parameter parameter,
                             const struct question *question) {
    struct legend legend;
    struct problem unused;
    legend_read(&legend, span_of(""), question->position.letters, &unused);
    bool is_known = true;
    bool has_rows = false;
    bool has_sign = false;
    for (size_t i = 0; i < text.size; i++) {
        const uint8_t meaning = meaning_at(&legend, text.at + i);
        const bool is_numeral = is_digit(text.at[i]) || strchr(".,-", text.at[i]) != NULL;
        is_known &= meaning != MEANS_UNKNOWN || (is_numeral && parameter == P_NUMBERS);
        has_rows |= meaning == MEANS_ROW_END;
        has_sign |= !is_numeral && meaning < MEANS_UNKNOWN;
    }
    return has_rows ? is_known || question_has(question, P_LEGEND)
                    : is_known && has_sign && text.size > 1;
}

/* Entries such as 02:wall of a legend, or A:archbishop of letters. */
static bool could_be_definitions(struct span text, enum parameter parameter) {
    struct legend legend;
    struct problem unused;
    if (parameter == P_LEGEND) {
        return span_has(text, ':') && legend_read(&legend, text, (keima_letters){0}, &unused);
    }
    return text.size > 2 && is_letter(text.at[0]) && text.at[1] == ':' && is_letter(text.at[2]);
}

bool could_be_value(struct span text, enum parameter parameter, const struct question *question) {
    const struct parameter_row *row = &parameters[parameter];
    char betza[KEIMA_MAX_BETZA_LENGTH + 2];
    struct span rest = text;
    int64_t number;
    switch (row->type) {
    case TYPE_FLAG:
        return span_is_word(text, "true") || span_is_word(text, "false");
    case TYPE_NUMBER:
        return (span_to_whole(span_cut(&rest, ','), &number) && number >= row->least &&
                number <= row->most) ||
               (row->word != NULL && span_is_word(text, row->word));
    case TYPE_CHOICE:
        for (const char *const *choice = row->choices; *choice != NULL; choice++) {
            /* A side may go by its initial, as in a FEN. */
            if (span_is_word(text, *choice) || (text.size == 1 && (*text.at | 0x20) == **choice &&
                                                (**choice == 'w' || **choice == 'b'))) {
                return true;
            }
        }
        return false;
    case TYPE_COORDINATE:
        rest = span_after(text, span_starts_with(text, "-"));
        return span_to_whole(span_cut(&rest, ','), &number);
    case TYPE_BOARD:
        return could_be_board(text);
    case TYPE_CELL:
        return span_is_word(text, "any") || could_be_list(text, P_CELLS, question);
    case TYPE_CELLS:
    case TYPE_PIECES:
    case TYPE_VECTORS:
        return could_be_list(text, parameter, question);
    case TYPE_FEN:
        return could_be_fen(text, question);
    case TYPE_GRID:
        return could_be_drawing(text, parameter, question);
    case TYPE_BETZA:
        *(char *)mempcpy(betza, text.at, MIN(text.size, sizeof betza - 1)) = '\0';
        return keima_check_betza(betza, question->position.board.shape, &(keima_fault){0}) ==
               KEIMA_OK;
    default:

        return is_word_list(parameter) ? could_be_moves(span_after(text, parameter == P_SHAPES))
                                       : could_be_definitions(text, parameter);
    }
}

/* ---- Plain lines ---- */

struct plain_line {
    const char *at, *end, *text_end;
    char joint; /* what stands inside the line's pairs, once there has been one */
};

bool columns_allow_plain_lines(const struct columns *columns, const struct question *partial) {
    FOR_EACH_PARAMETER(each, columns->set) {
        if (parameters[each].type != TYPE_CELL) {
            return false;
        }
    }
    return partial->notation == NOTATION_XY;
}

static inline bool take_separator(struct plain_line *plain) {
    if (plain->at == plain->end) {
        return false;
    }
    const char byte = *plain->at++;
    return byte == ' ' || byte == ',' || byte == '\t';
}

static inline bool take_number(struct plain_line *plain, int64_t *number) {
    const char *start = plain->at;
    plain->at = read_digits(start, plain->text_end, number);
    return plain->at != start && is_exact(*number);
}

static bool take_cell(struct plain_line *plain, struct question *question, enum parameter column) {
    keima_cell *cell = question_place(question, column);
    if (plain->at != plain->end && is_letter(*plain->at)) {
        question->numeric &= ~ONLY(column);
        cell->file = keima_file_number(question->position.board.shape, *plain->at++);
        return cell->file != 0 && take_number(plain, &cell->rank);
    }
    int64_t x;
    int64_t y;
    if (question->route->hexagonal || !take_number(plain, &x) || !take_separator(plain)) {
        return false;
    }
    const char joint = plain->at[-1];
    if ((plain->joint != '\0' && plain->joint != joint) || !take_number(plain, &y)) {
        return false;
    }
    plain->joint = joint;
    question->numeric |= ONLY(column);
    *cell = (keima_cell){x - question->base + 1, y - question->base + 1};
    return true;
}

bool parse_plain_line(struct question_parser *parser, const struct columns *columns,
                      struct span line, const char *text_end) {
    struct plain_line plain = {line.at, span_end(line), text_end, '\0'};
    if (!parser_shares_rest(parser, columns->set) || parser->question.from_any) {
        return false;
    }
    parser->question.change = CHANGED_NOTHING;
    for (size_t i = 0; i < columns->count; i++) {
        if ((i > 0 && !take_separator(&plain)) ||
            !take_cell(&plain, &parser->question, columns->order[i])) {
            return false;
        }
    }
    return plain.at == plain.end;
}
