#include "files/header_search.h"

#include "files/advice.h"
#include "files/heading.h"
#include "files/titles.h"

enum {
    MOST_LINES_ABOVE_HEADER = 100,
    LONGEST_HEADER = 16 << 10,
    ROWS_TRIED = 3
};

struct search {
    struct line_batch *batch;
    struct question partial; /* what the query gives */
    struct problem *problem;
    /* The likeliest header so far, and the lines under it. */
    struct span header;
    struct lines rows;
};

enum verdict {
    NO_HEADER,
    PLAIN_HEADER, /* it changes nothing */
    SURE_HEADER,
    HEADER_OR_TITLE /* its rows are no good, so it is a title if the file can be read without it */
};

static bool is_count(struct span line) {
    int64_t count;
    return span_to_number(lone_word(line), &count);
}

static bool is_question(struct line_batch *batch, struct span line) {
    return reads_as_question(&batch->reader, &batch->columns, line);
}

static bool are_sheet_rows(struct line_batch *batch, struct lines rows) {
    struct batch_reader *reader = &batch->reader;
    struct problem ignored;
    struct span row;
    for (int i = 0; i < ROWS_TRIED && sheet_next_row(&batch->sheet, &rows, &row); i++) {
        if (!sheet_fill(&batch->sheet, row, reader->arguments, &ignored) ||
            !parse_question(reader->parser, reader->arguments, &ignored)) {
            return false;
        }
    }
    return true;
}

/* Leaves the line's reading in the batch's sheet. */
static enum verdict judge(struct search *search, struct span line, struct lines rows) {
    struct line_batch *batch = search->batch;
    struct sheet *sheet = &batch->sheet;
    if (line.size > LONGEST_HEADER ||
        !sheet_read_header(sheet, line, &search->partial, &batch->columns, search->problem)) {
        return NO_HEADER;
    }
    struct lines ahead = rows;
    struct span row;
    const bool fits = sheet_next_row(sheet, &ahead, &row) && sheet_take_first_row(sheet, row);
    if (sheet->is_plain) {
        /* It decides only what cannot be read without it, such as 5.0. */
        const bool is_needed =
            fits && !sheet->is_doubtful && !is_question(batch, row) && are_sheet_rows(batch, rows);
        return is_needed ? SURE_HEADER : PLAIN_HEADER;
    }
    if (!fits) {
        batch->has_unfit_header |= !sheet->may_be_title;
        return NO_HEADER;
    }
    const bool may_be_title = sheet->may_be_title || is_heading(row) || is_count(row);
    return !may_be_title || are_sheet_rows(batch, rows) ? SURE_HEADER : HEADER_OR_TITLE;
}

/* A Markdown table has a line such as |---|--:| under its header. */
static struct lines past_table_rule(struct lines lines) {
    struct lines after = lines;
    struct span line;
    if (!lines_next(&after, &line) || !span_has(line, '|') || !span_has(line, '-')) {
        return lines;
    }
    for (size_t i = 0; i < line.size; i++) {
        if (strchr("|-: ", line.at[i]) == NULL) {
            return lines;
        }
    }
    return after;
}

static enum verdict find_header(struct search *search) {
    struct line_batch *batch = search->batch;
    struct lines lines = batch->lines;
    enum verdict best = NO_HEADER;
    bool all_are_titles = true; /* even without a header below them */
    struct span line;
    for (int i = 0; i < MOST_LINES_ABOVE_HEADER && lines_next(&lines, &line); i++) {
        const enum verdict verdict = judge(search, line, past_table_rule(lines));
        all_are_titles &= is_heading(line) || is_count(line);
        if (verdict == PLAIN_HEADER && !all_are_titles) {
            batch->lines = lines;
        }
        if (verdict != NO_HEADER) {
            best = verdict;
            search->header = line;
            search->rows = lines;
        }
        if (best == PLAIN_HEADER || best == SURE_HEADER ||
            (!is_count(line) && is_question(batch, line))) {
            break;
        }
    }
    return best;
}

static bool take_header(struct search *search) {
    struct line_batch *batch = search->batch;
    batch->is_sheet = true;
    batch->lines = past_table_rule(search->rows);
    judge(search, search->header, batch->lines);
    if (batch->sheet.is_doubtful) {
        search->problem->line = search->rows.number;
    }
    return !batch->sheet.is_doubtful;
}

static bool begins_with_question(struct line_batch *batch) {
    struct lines lines = batch->lines;
    struct span line;
    return lines_next(&lines, &line) && is_question(batch, line);
}

bool find_first_question(struct line_batch *batch, struct problem *problem) {
    struct search search = {batch, batch->reader.parser->question, .problem = problem};
    const enum verdict verdict =
        question_has(&search.partial, P_COLUMNS) ? NO_HEADER : find_header(&search);
    if (verdict == SURE_HEADER) {
        return take_header(&search);
    }
    const bool passed = pass_titles(&batch->lines, &batch->reader, &batch->columns, problem);
    if (verdict == HEADER_OR_TITLE && !(passed && begins_with_question(batch))) {
        return take_header(&search);
    }
    if (!passed) {
        advise_on_lines(problem, batch->body, &batch->columns);
    }
    return passed;
}
