#include "files/titles.h"

#include "files/advice.h"
#include "files/heading.h"
#include "parse/values.h"

#include <inttypes.h>

enum {
    LONGEST_MISREAD_LINE = 256
};

struct top {
    struct batch_reader *reader;
    const struct columns *columns;
    struct problem *problem;
};

bool reads_as_question(struct batch_reader *reader, const struct columns *columns,
                       struct span line) {
    const struct question *question = &reader->parser->question;
    struct problem ignored;
    if (!columns_fill(columns, line, reader->arguments, &ignored) ||
        !parse_question(reader->parser, reader->arguments, &ignored)) {
        return false;
    }
    FOR_EACH_PARAMETER(each, columns->set) {
        const keima_cells cells = question_cells(question, each);
        if (cells.count > 0 && !keima_contains(question->position.board, cells.at[0])) {
            return false;
        }
    }
    return true;
}

/* Whether one word can be a whole question, as a board's size or name can. */
static bool takes_one_word(const struct columns *columns) {
    return columns->count == 1 && parameters[columns->order[0]].type != TYPE_CELL &&
           !parameter_is_list(columns->order[0]);
}

static bool is_title(struct span line, const struct columns *columns) {
    return is_heading(line) && !(takes_one_word(columns) && is_board_name(lone_word(line)));
}

/* A scanner takes 1 for l or I, 0 for O, and 8 for B. But a word may also begin with such a file.
 */
static bool is_misread_question(const struct top *top, struct span line, bool keeps_initials) {
    static const char letters[] = "lIOB";
    static const char digits[] = "1108";
    char mended[LONGEST_MISREAD_LINE];
    bool has_changed = false;
    if (line.size > sizeof mended) {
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
    return has_changed &&
           reads_as_question(top->reader, top->columns, (struct span){mended, line.size});
}

static bool check_title(const struct top *top, struct span line) {
    if (is_misread_question(top, line, false) || is_misread_question(top, line, true)) {
        return fail(top->problem, BAD_BODY, NULL,
                    "\"%s\" would be a question with digits in place of l, I, O or B. Correct it, "
                    "or put \"# \" before it if it is a title.",
                    excerpt_of(line).text);
    }
    if (!heading_agrees(line, top->columns)) {
        return fail(top->problem, BAD_BODY, NULL,
                    "The header \"%s\" has another order than the one expected, %s with each x "
                    "before its y. It can decide the order only without columns, and if each row "
                    "has one field for each name.",
                    excerpt_of(line).text, columns_list(top->columns).text);
    }
    return true;
}

/* Leaves the line after the titles to be given next, and fails if there is none. */
static bool pass_plain_titles(const struct top *top, struct lines *lines, struct span *first) {
    for (struct lines ahead = *lines; lines_next(&ahead, first); *lines = ahead) {
        if (!is_title(*first, top->columns)) {
            return true;
        }
        if (!check_title(top, *first)) {
            top->problem->line = ahead.number;
            return false;
        }
    }
    const struct columns *columns = top->columns;
    return fail(top->problem, BAD_BODY, NULL,
                "The body holds no question. Each line must hold: %s. Lines without a digit above "
                "the first question are taken for titles.",
                columns->count == 0 ? "what columns names" : columns_list(columns).text);
}

/* Comments are looked at too, since a spaced row may begin with a wall. */
static bool refuse_drawing(const struct top *top, struct lines lines) {
    struct span line = span_cut_line(&lines.rest);
    for (bool is_last = false; !is_last;) {
        struct lines alone = {.rest = line};
        int64_t count;
        if (lines_next(&alone, &line) && !is_heading(line) &&
            !span_to_number(lone_word(line), &count)) {
            return true;
        }
        is_last = lines.rest.size == 0;
        const struct span next = span_cut_line(&lines.rest);
        lines.number++;
        if (is_drawing_row(line, next)) {
            fail(top->problem, BAD_BODY, NULL, "\"%s\" is neither a question nor a title.",
                 excerpt_of(line).text);
            top->problem->line = lines.number;
            return false;
        }
        line = next;
    }
    return true;
}

static int64_t count_questions(struct lines lines, const struct columns *columns) {
    int64_t count = 0;
    for (struct span line; lines_next(&lines, &line);) {
        count += count > 0 || !is_title(line, columns);
    }
    return count;
}

/* The next line is one number. */
static bool pass_count(const struct top *top, struct lines *lines, int64_t announced) {
    const struct columns *columns = top->columns;
    struct lines after = *lines;
    struct span line = lines_take(&after);
    const int64_t count = count_questions(after, columns);
    const bool may_be_cell = columns->single_numbers && !takes_one_word(columns) &&
                             reads_as_question(top->reader, columns, line);
    const bool takes_one_index = columns->single_numbers && columns->count == 1;
    if (count != announced && (takes_one_index || takes_one_word(columns))) {
        return true;
    }
    if (count == announced && !may_be_cell) {
        *lines = after;
        return pass_plain_titles(top, lines, &line);
    }
    if (may_be_cell) {
        fail(top->problem, BAD_BODY, NULL,
             "The first line, %" PRId64 ", could be a cell or the count of the questions. Say "
             "which with read, as in read=%s or read=cases,%s.",
             count, columns_list(columns).text, columns_list(columns).text);
    } else {
        fail(top->problem, BAD_BODY, NULL,
             "The lone number %s is not a question, and not their count either: %" PRId64
             " follow.",
             excerpt_of(lone_word(line)).text, count);
    }
    top->problem->line = after.number;
    return false;
}

bool pass_titles(struct lines *lines, struct batch_reader *reader, const struct columns *columns,
                 struct problem *problem) {
    const struct top top = {reader, columns, problem};
    struct span first = lines->rest;
    int64_t announced;
    if (!refuse_drawing(&top, *lines) || !pass_plain_titles(&top, lines, &first)) {
        return false;
    }
    return !span_to_number(lone_word(first), &announced) || pass_count(&top, lines, announced);
}
