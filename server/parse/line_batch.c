#include "parse/line_batch.h"

#include "parse/heading.h"
#include "parse/values.h"

#include <inttypes.h>

static bool is_skipped(struct span line) {
    if (line.size > 0 && (is_letter(line.at[0]) || is_digit(line.at[0]))) {
        return false;
    }
    line = span_trim(line);
    if (span_starts_with(line, "#")) {
        return line.size == 1 || is_blank(line.at[1]);
    }
    struct scanner scanner = scanner_of(line);
    return line.size == 0 || scan_rest(&scanner) == SCAN_END;
}

/* Passes empty rows and comments; false at the end. */
static bool lines_next(struct lines *lines, struct span *line) {
    while (lines->rest.size > 0) {
        *line = span_cut_line(&lines->rest);
        lines->number++;
        if (!is_skipped(*line)) {
            return true;
        }
    }
    return false;
}

/* The only word of a line, or nothing. */
static struct span lone_word(struct span line) {
    struct scanner scanner = scanner_of(line);
    struct span word;
    bool alone = scan_word(&scanner, &word) == SCAN_FOUND && scan_rest(&scanner) == SCAN_END;
    return alone ? word : span_of("");
}

/* Whether one word can be a whole question, as a board's size or name can. */
static bool takes_one_word(const struct columns *columns) {
    return columns->count == 1 &&
           (columns->set & (ONLY(P_BOARD) | ONLY(P_WIDTH) | ONLY(P_HEIGHT))) != 0;
}

static bool is_skipped_heading(struct span line, const struct columns *columns) {
    return is_heading(line) && !(takes_one_word(columns) && is_board_name(lone_word(line)));
}

static int64_t count_questions(struct lines lines, const struct columns *columns) {
    int64_t count = 0;
    for (struct span line; lines_next(&lines, &line);) {
        count += count > 0 || !is_skipped_heading(line, columns);
    }
    return count;
}

/* Passes headings, and leaves the line after them to be given next; false if there is none. */
static bool pass_headings(struct lines *lines, const struct columns *columns, struct span *first,
                          struct problem *problem) {
    for (struct lines ahead = *lines; lines_next(&ahead, first); *lines = ahead) {
        if (!is_skipped_heading(*first, columns)) {
            return true;
        }
        if (!heading_agrees(*first, columns)) {
            fail(problem, BAD_BODY, NULL,
                 "The header \"%s\" has another order than the one expected: %s, each x before its "
                 "y. Reorder the file; columns can reorder whole cells, but not an x and its y.",
                 excerpt_of(*first).text, columns_list(columns).text);
            problem->line = ahead.number;
            return false;
        }
    }
    return fail(problem, BAD_BODY, NULL,
                "The body holds no question. Each line must hold: %s. Lines without a digit above "
                "the first question are taken for titles.",
                columns->count == 0 ? "what columns names" : columns_list(columns).text);
}

static bool pass_top(struct lines *lines, struct span body, const struct columns *columns,
                     struct problem *problem) {
    struct span first = body;
    int64_t announced;
    *lines = (struct lines){.rest = body};
    if (!pass_headings(lines, columns, &first, problem)) {
        return false;
    }
    if (!span_to_number(lone_word(first), &announced)) {
        return true;
    }
    struct lines after = *lines;
    lines_next(&after, &first);
    const int64_t count = count_questions(after, columns);
    if (count == announced) {
        *lines = after;
        return pass_headings(lines, columns, &first, problem);
    }
    if (takes_one_word(columns)) {
        return true;
    }
    fail(problem, BAD_BODY, NULL,
         "The lone number %s is not a question, and not their count either: %" PRId64
         " follow. Correct or remove it.",
         excerpt_of(lone_word(first)).text, count);
    problem->line = after.number;
    return false;
}

static enum next next_line(struct batch_reader *reader, struct span *text,
                           struct problem *problem) {
    (void)problem;
    return lines_next(&((struct line_batch *)reader)->lines, text) ? NEXT_QUESTION : NEXT_END;
}

static bool fill(struct batch_reader *reader, struct span line, struct problem *problem) {
    return columns_fill(&((struct line_batch *)reader)->columns, line, reader->arguments, problem);
}

/* Such a fault is the query's, although the first line brings it to light. */
static bool is_about_shared_position(const struct batch_reader *reader,
                                     const struct problem *problem) {
    const struct question_parser *parser = reader->parser;
    const parameter_set position = set_on_topic(parser->question.given, TOPIC_POSITION);
    return parser->has_pattern && problem->code == OFF_BOARD &&
           parameter_named(span_of(problem->parameter.text), position) != NO_PARAMETER;
}

static void locate(const struct batch_reader *reader, struct problem *problem) {
    const struct lines *lines = &((const struct line_batch *)reader)->lines;
    if (is_about_shared_position(reader, problem)) {
        return;
    }
    problem->line = lines->number;
    if (lines->number == 1 && span_trim(lines->rest).size == 0 &&
        (problem->code == BAD_BODY || problem->code == BAD_CELL)) {
        problem_add_hint(problem, "If this was a file of several lines, send it with curl "
                                  "--data-binary @file: -d drops the newlines.");
    }
}

bool line_batch_open(struct line_batch *batch, struct span body, struct problem *problem) {
    struct batch_reader *reader = &batch->reader;
    reader->next = next_line;
    reader->fill = fill;
    reader->locate = locate;
    return columns_choose(&batch->columns, reader->arguments, &reader->parser->question, problem) &&
           pass_top(&batch->lines, body, &batch->columns, problem);
}
