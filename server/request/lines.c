#include "request/lines.h"

#include "request/heading.h"
#include "request/scanner.h"

#include <inttypes.h>

static struct span cut_line(struct span *rest) {
    struct span line = {rest->at, 0};
    while (line.size < rest->size && line.at[line.size] != '\n' && line.at[line.size] != '\r') {
        line.size++;
    }
    *rest = span_after(*rest, line.size);
    *rest = span_after(*rest, span_starts_with(*rest, "\r\n") ? 2 : rest->size > 0);
    return line;
}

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

bool lines_next(struct lines *lines, struct span *line) {
    while (lines->rest.size > 0) {
        *line = cut_line(&lines->rest);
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
    struct span word = lone_word(line);
    bool names_board = span_is_word(word, "infinite") || span_is_word(word, "glinski");
    return is_heading(line) && !(names_board && takes_one_word(columns));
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
            return fail_on_line(problem, ahead.number);
        }
    }
    return fail(problem, BAD_BODY, NULL,
                "The body holds no question. Each line must hold: %s. Lines without a digit above "
                "the first question are taken for titles.",
                columns->count == 0 ? "what columns names" : columns_list(columns).text);
}

bool lines_open(struct lines *lines, struct span body, const struct columns *columns,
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
    return fail_on_line(problem, after.number);
}
