#include "parse/line_batch.h"

#include "parse/advice.h"
#include "parse/heading.h"
#include "parse/titles.h"

enum {
    MOST_LINES_ABOVE_HEADER = 100,
    LONGEST_HEADER = 16 << 10
};

static enum next next_line(struct batch_reader *reader, struct span *text,
                           struct problem *problem) {
    (void)problem;
    struct line_batch *batch = (struct line_batch *)reader;
    const bool found = batch->is_sheet ? sheet_next_row(&batch->sheet, &batch->lines, text)
                                       : lines_next(&batch->lines, text);
    if (!found) {
        return NEXT_END;
    }
    batch->latest = *text;
    return NEXT_QUESTION;
}

static bool fill(struct batch_reader *reader, struct span line, struct problem *problem) {
    const struct line_batch *batch = (struct line_batch *)reader;
    if (batch->is_sheet) {
        return sheet_fill(&batch->sheet, line, reader->arguments, problem);
    }
    return columns_fill(&batch->columns, line, reader->arguments, problem);
}

/* Such a fault is the query's, although the first line brings it to light. */
static bool is_about_shared_position(const struct question_parser *parser,
                                     const struct problem *problem) {
    const parameter_set position = set_on_topic(parser->question.given, TOPIC_POSITION);
    return parser->has_pattern && problem->code == OFF_BOARD &&
           parameter_named(span_of(problem->parameter.text), position) != NO_PARAMETER;
}

static void locate(const struct batch_reader *reader, struct problem *problem) {
    const struct line_batch *batch = (const struct line_batch *)reader;
    if (is_about_shared_position(reader->parser, problem)) {
        return;
    }
    problem->line = batch->lines.number - count_line_ends(batch->latest);
    const bool is_misread =
        problem->code == BAD_BODY || problem->code == BAD_CELL || problem->code == OFF_BOARD;
    if (!is_misread || batch->is_sheet) {
        return;
    }
    if (is_heading(batch->latest)) {
        problem_add_hint(problem, "A title or header must stand above the first question, and a "
                                  "last line such as END needs until.");
    } else {
        advise_on_lines(problem, batch->body, &batch->columns);
    }
}

/* Where a header was found. */
struct header_place {
    struct lines after;
    bool has_numbered_title; /* it, or a line above it, would not pass for a title alone */
};

static bool find_header(struct line_batch *batch, struct header_place *place,
                        struct problem *doubt) {
    const struct question partial = batch->reader.parser->question;
    *place = (struct header_place){.after = batch->lines};
    struct span line;
    for (int i = 0; i < MOST_LINES_ABOVE_HEADER && lines_next(&place->after, &line); i++) {
        int64_t count;
        if (line.size <= LONGEST_HEADER &&
            sheet_read_header(&batch->sheet, line, &partial, &batch->columns, doubt)) {
            struct lines rows = place->after;
            struct span row;
            if (batch->sheet.is_plain || (sheet_next_row(&batch->sheet, &rows, &row) &&
                                          sheet_take_first_row(&batch->sheet, row))) {
                place->has_numbered_title |= !is_heading(line);
                return true;
            }
        }
        const bool is_count = span_to_number(lone_word(line), &count);
        if (!is_count && reads_as_question(&batch->reader, &batch->columns, line)) {
            return false;
        }
        place->has_numbered_title |= !is_count && !is_heading(line);
    }
    return false;
}

static bool reads_as_sheet_row(struct line_batch *batch, struct span row) {
    struct batch_reader *reader = &batch->reader;
    struct problem ignored;
    return sheet_fill(&batch->sheet, row, reader->arguments, &ignored) &&
           parse_question(reader->parser, reader->arguments, &ignored);
}

/* A plain header decides only what could not be read without it, such as 5.0. Any other decides,
 * unless it may be a title, and makes nonsense of a first row that is a question as it stands. */
static bool header_decides(struct line_batch *batch, struct lines rows) {
    struct sheet *sheet = &batch->sheet;
    struct span row;
    if (!sheet_next_row(sheet, &rows, &row) || !sheet_take_first_row(sheet, row)) {
        return false;
    }
    if (!reads_as_question(&batch->reader, &batch->columns, row)) {
        return !sheet->is_plain || (!sheet->is_doubtful && reads_as_sheet_row(batch, row));
    }
    if (sheet->is_plain) {
        return false;
    }
    return !sheet->may_be_title || reads_as_sheet_row(batch, row);
}

static bool pass_top(struct line_batch *batch, struct problem *problem) {
    struct batch_reader *reader = &batch->reader;
    struct header_place header;
    if (!question_has(&reader->parser->question, P_COLUMNS) &&
        find_header(batch, &header, problem)) {
        batch->is_sheet = header_decides(batch, header.after);
        if (batch->is_sheet && batch->sheet.is_doubtful) {
            problem->line = header.after.number;
            return false;
        }
        if (batch->is_sheet || (batch->sheet.is_plain && header.has_numbered_title)) {
            batch->lines = header.after;
        }
    }
    if (batch->is_sheet || pass_titles(&batch->lines, reader, &batch->columns, problem)) {
        return true;
    }
    advise_on_lines(problem, batch->body, &batch->columns);
    return false;
}

bool line_batch_open(struct line_batch *batch, struct span body, struct problem *problem) {
    struct batch_reader *reader = &batch->reader;
    reader->next = next_line;
    reader->fill = fill;
    reader->locate = locate;
    batch->body = body;
    batch->lines = (struct lines){.rest = body};
    batch->is_sheet = false;
    arguments_get(reader->arguments, P_UNTIL, &batch->lines.until);
    return columns_choose(&batch->columns, reader->arguments, &reader->parser->question, problem) &&
           pass_top(batch, problem);
}
