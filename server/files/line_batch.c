#include "files/line_batch.h"

#include "files/advice.h"
#include "files/header_line.h"

static enum next next_line(struct batch_reader *reader, struct span *text,
                           struct problem *problem) {
    (void)problem;
    struct line_batch *batch = (struct line_batch *)reader;
    const bool has_next = batch->preamble.is_sheet
                              ? sheet_next_row(&batch->preamble.sheet, &batch->lines, text)
                              : lines_next(&batch->lines, text);
    return has_next ? NEXT_QUESTION : NEXT_END;
}

static bool parse(struct batch_reader *reader, struct span line, struct problem *problem) {
    struct line_batch *batch = (struct line_batch *)reader;
    batch->latest = line;
    if (batch->may_be_plain &&
        parse_plain_line(reader->parser, &batch->columns, line, span_end(batch->body))) {
        return true;
    }
    if (reader->sheet != NULL) {
        return sheet_parse(reader->sheet, line, reader->parser, reader->arguments, problem);
    }
    return columns_fill(&batch->columns, line, reader->arguments, problem) &&
           parse_question(reader->parser, reader->arguments, problem);
}

/* Such a fault is the query's, although the first line brings it to light. */
static bool is_about_shared_position(const struct question_parser *parser,
                                     const struct problem *problem) {
    const parameter_set position = set_on_topic(parser->question.given, TOPIC_POSITION);
    return parser->own.is_known && problem->code == OFF_BOARD &&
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
    if (!is_misread || batch->preamble.is_sheet) {
        return;
    }
    if (is_all_words(batch->latest)) {
        problem_add_hint(problem, "A title or header must stand above the first question, and a "
                                  "last line such as END needs until.");
    } else if (batch->preamble.has_unfit_header) {
        problem_add_hint(problem,
                         "The header would decide the columns if the first row had one field "
                         "for each name. Put quotes around a field that holds a comma.");
    } else {
        advise_on_lines(problem, batch->body, &batch->columns);
    }
}

bool line_batch_open(struct line_batch *batch, struct span body, struct problem *problem) {
    struct batch_reader *reader = &batch->reader;
    reader->next = next_line;
    reader->parse = parse;
    reader->locate = locate;
    batch->body = body;
    batch->lines = (struct lines){.rest = body};
    arguments_get(reader->arguments, P_UNTIL, &batch->lines.until);
    if (!columns_choose(&batch->columns, reader->arguments, &reader->parser->question, problem)) {
        return false;
    }
    batch->lines.are_fens = batch->columns.set == ONLY(P_FEN);
    if (!preamble_read(&batch->preamble, &batch->lines, reader, &batch->columns, problem)) {
        if (!batch->preamble.is_sheet) {
            advise_on_lines(problem, body, &batch->columns);
        }
        return false;
    }
    batch->lines.are_fens &= !batch->preamble.is_sheet;
    reader->sheet = batch->preamble.is_sheet ? &batch->preamble.sheet : NULL;
    reader->line_lists = batch->preamble.is_sheet ? reader->sheet->named : batch->columns.set;
    batch->may_be_plain = !batch->preamble.is_sheet &&
                          columns_allow_plain_lines(&batch->columns, &reader->parser->question);
    return true;
}
