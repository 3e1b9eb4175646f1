/* A title can name parameters by chance, and a header need not name any. So a line is told by the
 * rows under it, which are parsed on trial. The first header that decides the columns ends the
 * preamble. Without one, lines are read by position, and all above them must be harmless. */
#include "files/preamble.h"

#include "files/advice.h"
#include "files/header_line.h"
#include "values/readers.h"

#include <inttypes.h>

enum {
    MOST_LINES_ABOVE_HEADER = 100,
    LONGEST_HEADER = 16 << 10,
    LONGEST_MISREAD_LINE = 256,
    ROWS_TRIED = 3,
    STEPS_PER_HEADER_BYTE = 20
};

/* What lines are tried against, and scratch space in which to parse them. */
struct trial {
    const struct question *partial; /* what the query gives */
    const struct columns *columns;
    struct arguments arguments;
    struct question_parser parser;
    bool lacked_memory; /* a trial failed for that reason, so none can be trusted */
};

/* Parses a sheet's row, or with no sheet a line by position. */
static bool parses(struct trial *trial, const struct sheet *sheet, struct span line) {
    struct arguments *arguments = &trial->arguments;
    struct problem problem;
    bool is_parsed;
    if (sheet != NULL) {
        is_parsed = sheet_parse(sheet, line, &trial->parser, arguments, &problem);
    } else {
        is_parsed = columns_fill(trial->columns, line, arguments, &problem) &&
                    parse_question(&trial->parser, arguments, &problem);
    }
    if (is_parsed) {
        return true;
    }
    trial->lacked_memory |= problem.code == BUSY || arguments->copies.quota->outgrew_budget;
    return false;
}

static bool is_question(struct trial *trial, struct span line) {
    const struct question *question = &trial->parser.question;
    /* The parser takes any text for a game's FEN, and leaves it to the core. */
    const bool lacks_fen = set_has(trial->columns->set, P_FEN) && !span_has(line, '/');
    if (lacks_fen || !parses(trial, NULL, line)) {
        return false;
    }
    FOR_EACH_PARAMETER(each, trial->columns->set) {
        const keima_cells cells = question_cells(question, each);
        if (cells.count > 0 && !keima_contains(question->position.board, cells.at[0])) {
            return false;
        }
    }
    return true;
}

static bool are_rows(struct trial *trial, const struct sheet *sheet, struct lines rows) {
    struct span row;
    for (int i = 0; i < ROWS_TRIED && sheet_next_row(sheet, &rows, &row); i++) {
        if (!parses(trial, sheet, row)) {
            return false;
        }
    }
    return true;
}

/* ---- What a line is ---- */

enum line_kind {
    LINE_HEADER,          /* it decides the columns */
    LINE_PLAIN_HEADER,    /* it names them as they would be read anyway */
    LINE_HEADER_OR_TITLE, /* its rows are no good, so it is a title if the file reads without it */
    LINE_UNFIT_HEADER,    /* the row under it has too few or too many fields */
    LINE_QUESTION,
    LINE_OTHER
};

static bool is_number(struct span line) {
    int64_t number;
    return span_to_number(lone_word(line), &number);
}

static bool is_title_or_count(struct span line) {
    return is_all_words(line) || is_number(line);
}

/* Whether the column that the header would ignore is a value that lines may leave out, as the k of
 * x,y,k is the within of reach. */
static bool drops_optional(struct trial *trial, const struct sheet *sheet, struct span row) {
    const struct columns *columns = trial->columns;
    if (columns->required == columns->count || !sheet->ends_in_other) {
        return false;
    }
    const enum parameter optional = columns->order[columns->required];
    return !set_has(sheet->named, optional) && is_question(trial, row) &&
           question_has(&trial->parser.question, optional);
}

/* For a line that names the cells that the question lacks. */
static enum line_kind classify_header(struct trial *trial, struct sheet *sheet, struct lines below,
                                      bool in_comment) {
    below.are_fens &= sheet->field_count == 1; /* a row may begin with an id such as #1 */
    struct lines ahead = below;
    struct span row;
    const bool fits = sheet_next_row(sheet, &ahead, &row) && sheet_take_first_row(sheet, row);
    if (sheet->is_plain) {
        /* Reading by position is faster, so it makes a sheet only for values such as 5.0. */
        const bool is_needed = fits && !sheet->is_doubtful && !is_question(trial, row);
        if (is_needed && are_rows(trial, sheet, below)) {
            return LINE_HEADER;
        }
        return in_comment ? LINE_OTHER : LINE_PLAIN_HEADER;
    }
    if (!fits) {
        return sheet->may_be_title || in_comment ? LINE_OTHER : LINE_UNFIT_HEADER;
    }
    /* Over rows that can be read without it, a comment must have only keima's words. */
    if ((in_comment && sheet->has_others && is_question(trial, row)) ||
        drops_optional(trial, sheet, row)) {
        return LINE_OTHER;
    }
    /* Any row that holds a game's FEN passes for a line, which is no sign of a title. */
    if (set_has(trial->partial->route->parameters, P_PLAY) && sheet->separator != ' ' &&
        !in_comment) {
        return LINE_HEADER;
    }
    const bool may_be_title = sheet->may_be_title || in_comment || is_title_or_count(row);
    return !may_be_title || are_rows(trial, sheet, below) ? LINE_HEADER : LINE_HEADER_OR_TITLE;
}

/* Changes nothing but the scratch space, and the sheet that the line would head. */
static enum line_kind classify(struct trial *trial, struct span line, struct lines below,
                               struct sheet *sheet) {
    enum line_kind kind = LINE_OTHER;
    if (line.size <= LONGEST_HEADER &&
        sheet_read_header(sheet, line, trial->partial, trial->columns)) {
        kind = classify_header(trial, sheet, below, is_comment(line));
    }
    if (kind == LINE_HEADER || kind == LINE_PLAIN_HEADER || is_comment(line)) {
        return kind;
    }
    if (!is_number(line) && is_question(trial, line)) {
        return LINE_QUESTION;
    }
    /* In "r n b q", n is a knight and no board's size. */
    return kind == LINE_HEADER_OR_TITLE && is_drawn_line(line) ? LINE_OTHER : kind;
}

/* ---- Titles and a count ---- */

/* Whether one word can be a whole question, as a board's size or name can. */
static bool takes_one_word(const struct columns *columns) {
    return columns->count == 1 && parameters[columns->order[0]].type != TYPE_CELL &&
           !parameter_is_list(columns->order[0]);
}

/* Text from a scan has l or I for 1, O for 0, and B for 8. A word's first letter may be a cell's
 * file instead, so it can be kept. */
static bool is_misread_question(struct trial *trial, struct span line, bool keeps_initials) {
    static const char letters[] = "lIOB";
    static const char digits[] = "1108";
    char mended[LONGEST_MISREAD_LINE];
    bool has_changed = false;
    if (line.size > sizeof mended || set_has(trial->partial->route->parameters, P_PLAY)) {
        return false;
    }
    for (size_t i = 0; i < line.size; i++) {
        const char *letter = memchr(letters, line.at[i], sizeof letters - 1);
        const bool is_initial = i == 0 || !is_letter(line.at[i - 1]);
        mended[i] = line.at[i];
        if (letter != NULL && !(keeps_initials && is_initial)) {
            mended[i] = digits[letter - letters];
            has_changed = true;
        }
    }
    return has_changed && is_question(trial, (struct span){mended, line.size});
}

/* A question needs no digit if it is a board's name, or has corners such as top-left. */
static bool is_title(struct trial *trial, struct span line) {
    const bool is_board = takes_one_word(trial->columns) && is_board_name(lone_word(line));
    return is_all_words(line) && !is_board && !(span_has(line, '-') && is_question(trial, line));
}

/* Comments are checked too, since a drawing's spaced row may begin with a wall. */
static bool check_title(struct trial *trial, struct span line, struct span below,
                        struct problem *problem) {
    if (is_drawing_row(line, span_cut_line(&below))) {
        return fail(problem, BAD_BODY, NULL, "\"%s\" is neither a question nor a title.",
                    excerpt_of(line).text);
    }
    if (!is_comment(line) &&
        (is_misread_question(trial, line, false) || is_misread_question(trial, line, true))) {
        return fail(problem, BAD_BODY, NULL,
                    "\"%s\" would be a question with digits in place of l, I, O or B. Correct it, "
                    "or put \"# \" before it if it is a title.",
                    excerpt_of(line).text);
    }
    return true;
}

static bool check_order(struct trial *trial, struct span line, struct problem *problem) {
    if (!budget_spend(trial->parser.budget, line.size * STEPS_PER_HEADER_BYTE)) {
        return fail(problem, OVER_LIMIT, NULL,
                    "The titles and comments above the first question pass the work limit.");
    }
    if (!header_agrees(line, trial->columns, trial->partial->notation)) {
        return fail(problem, BAD_BODY, NULL,
                    "The header \"%s\" has another order than the one expected, %s with each x "
                    "before its y. It can decide the order only with names such as from, to, x1 or "
                    "start_x, without columns, and if each row has one field for each name.",
                    excerpt_of(line).text, columns_list(trial->columns).text);
    }
    return true;
}

/* Among very many titles, only the first ones and the last can be a header. */
static bool pass_titles(struct trial *trial, struct lines *lines, struct problem *problem) {
    struct span line;
    struct span last = span_of("");
    size_t count = 0;
    for (struct lines ahead = *lines; lines_next_or_comment(&ahead, &line); *lines = ahead) {
        if (!is_comment(line) && !is_title(trial, line)) {
            break;
        }
        last = line;
        count++;
        if (!check_title(trial, line, ahead.rest, problem) ||
            (count <= MOST_LINES_ABOVE_HEADER && !check_order(trial, line, problem))) {
            problem->line = ahead.number;
            return false;
        }
    }
    if (count > MOST_LINES_ABOVE_HEADER && !check_order(trial, last, problem)) {
        problem->line = lines->number;
        return false;
    }
    return true;
}

static struct span first_of(struct lines lines) {
    return lines_take(&lines);
}

/* If the next line is one number, passes it and the titles under it, unless it is a question. */
static bool pass_count(struct trial *trial, struct lines *lines, struct problem *problem) {
    const struct columns *columns = trial->columns;
    struct lines below = *lines;
    const struct span line = lines_take(&below);
    const size_t place = below.number;
    int64_t announced;
    if (columns->count == 0 || !span_to_number(lone_word(line), &announced)) {
        return true;
    }
    if (!pass_titles(trial, &below, problem)) {
        return false;
    }
    int64_t count = 0;
    for (struct lines rest = below; lines_take(&rest).size > 0;) {
        count++;
    }
    /* Where lines may leave a value out, the next one tells whether these do. */
    const bool is_short = columns->required == 1 && (count == 0 || is_number(first_of(below)));
    const bool takes_one_index = columns->single_numbers && (columns->count == 1 || is_short);
    if (count != announced && (takes_one_index || takes_one_word(columns))) {
        return true;
    }
    if (takes_one_index && !takes_one_word(columns) && is_question(trial, line)) {
        fail(problem, BAD_BODY, NULL,
             "The first line, %" PRId64 ", could be a cell or the count of the questions. Say "
             "which with read, as in read=%s or read=cases,%s.",
             count, columns_list(columns).text, columns_list(columns).text);
    } else if (count != announced) {
        fail(problem, BAD_BODY, NULL,
             "The lone number %s is not a question, and not their count either: %" PRId64
             " follow.",
             excerpt_of(lone_word(line)).text, count);
    } else {
        *lines = below;
        return true;
    }
    problem->line = place;
    return false;
}

static bool pass_to_question(struct trial *trial, struct lines *lines, struct problem *problem) {
    const struct columns *columns = trial->columns;
    if (!pass_titles(trial, lines, problem) || !pass_count(trial, lines, problem)) {
        return false;
    }
    if (first_of(*lines).size == 0) {
        return fail(problem, BAD_BODY, NULL,
                    "The body holds no question. Each line must hold: %s. Lines without a digit "
                    "above the first question are taken for titles.",
                    columns->count == 0 ? "what columns names" : columns_list(columns).text);
    }
    return true;
}

/* ---- The header ---- */

/* A Markdown table has a line such as |---|--:| under its header. */
static struct lines past_table_rule(struct lines lines) {
    struct lines after = lines;
    const struct span line = lines_take(&after);
    for (size_t i = 0; i < line.size; i++) {
        if (strchr("|-: ", line.at[i]) == NULL) {
            return lines;
        }
    }
    return span_has(line, '|') && span_has(line, '-') ? after : lines;
}

/* The next line that is no comment; but first the comment just above it, if there is one. */
static bool next_candidate(struct lines *lines, struct span *line) {
    if (!lines_next_or_comment(lines, line)) {
        return false;
    }
    struct lines ahead = *lines;
    struct span next;
    while (is_comment(*line) && lines_next_or_comment(&ahead, &next) && is_comment(next)) {
        *line = next;
        *lines = ahead;
    }
    return true;
}

/* Returns the kind of the likeliest header, and gives its sheet and the lines under it. Under a
 * plain one, the lines move past any titles that have digits. */
static enum line_kind find_header(struct trial *trial, struct preamble *preamble,
                                  struct lines *lines, struct lines *below) {
    enum line_kind found = LINE_OTHER;
    bool all_are_titles = true; /* even without a header below them */
    struct lines ahead = *lines;
    struct span line;
    for (int i = 0; i < MOST_LINES_ABOVE_HEADER && next_candidate(&ahead, &line);
         i += !is_comment(line)) {
        struct sheet sheet;
        const enum line_kind kind = classify(trial, line, past_table_rule(ahead), &sheet);
        all_are_titles &= is_comment(line) || is_title_or_count(line);
        preamble->has_unfit_header |= kind == LINE_UNFIT_HEADER;
        if (kind == LINE_PLAIN_HEADER) {
            *lines = all_are_titles ? *lines : ahead;
            return kind;
        }
        if (kind == LINE_HEADER || kind == LINE_HEADER_OR_TITLE) {
            found = kind;
            preamble->sheet = sheet;
            *below = ahead;
        }
        if (kind == LINE_HEADER || kind == LINE_QUESTION) {
            break;
        }
    }
    return found;
}

static bool read_lines(struct trial *trial, struct preamble *preamble, struct lines *lines,
                       struct problem *problem) {
    struct lines below = *lines;
    const enum line_kind header = question_has(trial->partial, P_COLUMNS)
                                      ? LINE_OTHER
                                      : find_header(trial, preamble, lines, &below);
    if (header != LINE_HEADER) {
        const bool passed = pass_to_question(trial, lines, problem);
        if (header != LINE_HEADER_OR_TITLE || (passed && is_question(trial, first_of(*lines)))) {
            return passed;
        }
    }
    preamble->is_sheet = true;
    *lines = past_table_rule(below);
    preamble->sheet.lacks_quotes = !span_has(lines->rest, '"');
    if (preamble->sheet.is_doubtful) {
        *problem = preamble->sheet.doubt;
        problem->line = below.number;
    }
    return !preamble->sheet.is_doubtful;
}

bool preamble_read(struct preamble *preamble, struct lines *lines,
                   const struct batch_reader *reader, const struct columns *columns,
                   struct problem *problem) {
    struct question_parser *parser = reader->parser;
    struct memory_quota *quota = reader->arguments->copies.quota;
    struct trial trial = {&parser->question, columns, .lacked_memory = false};
    arguments_init(&trial.arguments, parser->question.route, reader->arguments->beneath, quota);
    question_parser_init(&trial.parser, quota, parser->budget);
    trial.parser.output = parser->output;

    preamble->is_sheet = preamble->has_unfit_header = false;
    const bool was_read = read_lines(&trial, preamble, lines, problem);

    question_parser_free(&trial.parser);
    arguments_free(&trial.arguments);
    return trial.lacked_memory ? fail_for_memory(problem, quota) : was_read;
}
