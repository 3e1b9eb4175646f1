/* A batch with one question a line. Nothing that could change an answer is dropped: each line above
 * the first question is a title, a header or a count, or else it is refused. */
#include "files/line_batch.h"

#include "schema/names.h"
#include "values/readers.h"

#include <inttypes.h>
#include <unictype.h>

enum {
    MOST_LINES_ABOVE_HEADER = 100, /* that would be no titles without it */
    STEPS_PER_TITLE = 500,
    STEPS_PER_TITLE_BYTE = 60,
    STEPS_PER_UNKNOWN_COLUMN = 30,
    LINES_SAMPLED = 8,
    LONGEST_LONE_LINE = 8 /* a longer one with no line end may be several */
};

/* ---- What a line is ---- */

/* Such as ====, or the |---|--:| of a Markdown table. */
static bool is_rule(struct span line) {
    line = span_trim(line);
    bool is_ruled = span_has(line, '-') || span_has(line, '=');
    bool is_uniform = line.size > 0 && strchr("*#_~", *line.at) != NULL;
    for (size_t i = 0; i < line.size; i++) {
        is_ruled &= strchr("=-+|: \t,;", line.at[i]) != NULL;
        is_uniform &= line.at[i] == *line.at;
    }
    return is_ruled || is_uniform;
}

/* Whether it has no digit, and three letters in a row in any script, or one ideograph. */
static bool is_words(struct span line) {
    size_t letters = 0;
    bool has_word = false;
    for (uint32_t character; line.size > 0 && !is_digit(*line.at);) {
        const size_t size = utf8_decode(line, &character);
        letters = size == 0 || uc_is_alpha(character) ? letters + 1 : 0;
        has_word |= letters >= 3 || (size > 0 && uc_is_property_ideographic(character));
        line = span_after(line, size == 0 ? 1 : size);
    }
    return has_word && line.size == 0;
}

/* Numbers under rows and cols are a size, which could pass for a cell. */
static bool is_plural_coordinate(struct span word, const struct route *route) {
    if ((word.at[word.size - 1] | 0x20) != 's') {
        return false;
    }
    const enum parameter stem =
        heading_read((struct span){word.at, word.size - 1}, route, false).meaning;
    return stem == P_X || stem == P_Y;
}

/* Once the steps have run out, no line is. */
static bool is_title(const struct line_batch *batch, struct span line) {
    const struct route *route = batch->reader.arguments->route;
    if (!is_words(line) ||
        !budget_spend(batch->reader.parser->budget, line.size * STEPS_PER_TITLE_BYTE)) {
        return is_rule(line);
    }
    int64_t lead = 0; /* of the words that are no headings */
    for (struct span rest = line, word; (word = cut_name_word(&rest)).size > 0;) {
        const struct heading heading = heading_read(word, route, false);
        const bool is_plural = is_plural_coordinate(word, route);
        lead += heading.is_label || is_plural || set_has(route->columns, heading.meaning) ? -1 : 1;
    }
    return lead > 0 || span_cut_word(&line).size == 0;
}

/* The row of a drawing may begin like a comment, as in "# . #". */
static bool is_remark(const struct line_batch *batch, struct span line) {
    bool is_drawn = span_has(line, '.');
    for (size_t i = 0; i < line.size; i++) {
        is_drawn &= strchr(" \t.#*XSE", line.at[i]) != NULL;
    }
    return (is_comment(line) && !is_drawn) ||
           (batch->lines.are_fens && is_fen_comment(span_trim(line)));
}

/* Whether each column finds what looks like a value of its parameter. */
static bool reads_as_question(const struct line_batch *batch, struct span line) {
    struct arguments *arguments = batch->reader.arguments;
    struct problem unused;
    bool reads =
        batch->columns.count > 0 && columns_fill(&batch->columns, line, arguments, &unused);
    FOR_EACH_PARAMETER(each, reads ? arguments->given : 0) {
        reads &= arguments->of[each].is_scanned ||
                 could_be_value(arguments->of[each].text, each, &batch->reader.parser->question);
    }
    arguments->given = 0;
    return reads;
}

/* ---- The header ---- */

/* Like lines_next(), but under a header a quoted field may hold line ends. */
static inline bool next_row(const struct line_batch *batch, struct lines *lines, struct span *row) {
    const char *end = span_end(lines->rest);
    if (!lines_next(lines, row)) {
        return false;
    }
    if (batch->has_quoted_rows && span_has(*row, '"')) {
        struct csv_row whole = {span_between(row->at, end), .separator = batch->header.separator};
        for (struct span field; csv_next_field(&whole, &field);) {
        }
        *row = span_between(row->at, whole.rest.at);
        lines->number += count_line_ends(*row);
        lines->rest = whole.rest;
        span_cut_line(&lines->rest);
    }
    return true;
}

/* Moves to the first row under a header, and gives it. */
static struct span pass_rules(const struct line_batch *batch, struct lines *lines) {
    lines->are_fens &= batch->header.field_count == 1; /* a row may begin with an id such as #1 */
    struct span row = span_of("");
    for (struct lines ahead = *lines; next_row(batch, &ahead, &row) && is_rule(row) &&
                                      (span_has(row, '-') || span_has(row, '='));) {
        *lines = ahead;
    }
    return row;
}

/* Whether the header names the columns in the order in which a line holds them. Beside the columns
 * parameter, some may go by names that keima does not know. */
static bool is_in_order(const struct line_batch *batch) {
    const struct question *partial = &batch->reader.parser->question;
    const struct header *header = &batch->header;
    const struct columns *usual = &batch->columns;
    const enum parameter *next = header->named.order;
    const enum parameter *end = next + header->named.count;
    for (size_t i = 0; i < usual->count; i++) {
        const enum parameter *start = next;
        while (next < end &&
               set_has(with_their_cells(ONLY(*next), partial->route), usual->order[i])) {
            next++;
        }
        const bool is_known = next != start;
        const bool is_missing = !is_known && i < usual->required;
        const bool is_misplaced = header->least_fields == usual->count &&
                                  is_known == (header->columns[i].use == COLUMN_UNKNOWN);
        if (question_has(partial, P_COLUMNS) ? is_misplaced : is_missing) {
            return false;
        }
    }
    return next == end;
}

static bool names_all(const struct line_batch *batch) {
    const parameter_set named =
        with_their_cells(batch->header.named.set, batch->reader.arguments->route);
    bool is_named = true;
    for (size_t i = 0; i < batch->columns.required; i++) {
        is_named &= set_has(named, batch->columns.order[i]);
    }
    return is_named;
}

/* A comment or a sentence may name parameters by chance, so it is the header only if the row under
 * it bears that out. */
static bool read_as_header(struct line_batch *batch, struct span line, struct lines below) {
    const struct question *partial = &batch->reader.parser->question;
    const struct header *header = &batch->header;
    const bool is_commented = span_starts_with(span_trim_start(line), "# ");
    line = is_commented ? span_after(span_trim_start(line), strlen("# ")) : line;
    if (!header_read(&batch->header, line, partial, batch->ignored)) {
        return false;
    }
    if (!is_commented &&
        !(header->separator == ' ' && header->unknown_count > header->named.count)) {
        return true;
    }
    const char *const start = below.rest.at;
    const struct span row = pass_rules(batch, &below);
    /* Many comments in a row each look as far as the first line under them all. */
    budget_spend(batch->reader.parser->budget,
                 row.size == 0 ? below.rest.size : (size_t)(span_end(row) - start));
    const bool fits = header_fits(header, row, partial);
    if (header->unknown_count > 0 && (header->separator == ' ' || !fits) &&
        reads_as_question(batch, row)) {
        return (!is_commented || header->unknown_count < header->named.count) && names_all(batch) &&
               header->named.count > 1 && !is_in_order(batch);
    }
    return fits || (is_commented && (is_in_order(batch) ||
                                     (header->unknown_count == 0 && batch->columns.count > 1)));
}

/* Looks for the header above the first question, and moves the lines past it. A commented one, as
 * NumPy writes it, and one that may be a sentence, count only if no other follows. */
static bool find_header(struct line_batch *batch, struct problem *problem) {
    const struct question_parser *parser = batch->reader.parser;
    struct lines ahead = batch->lines;
    struct lines under_found = ahead;
    struct span found = span_of("");
    struct span line;
    for (int others = 0; others < MOST_LINES_ABOVE_HEADER && lines_next_or_comment(&ahead, &line) &&
                         !reads_as_question(batch, line);) {
        if (!budget_pay(parser->budget, STEPS_PER_TITLE + line.size * STEPS_PER_TITLE_BYTE, NULL,
                        problem)) {
            return false;
        }
        if (read_as_header(batch, line, ahead)) {
            found = line;
            under_found = ahead;
            if (!is_comment(line) &&
                (batch->header.separator != ' ' || batch->header.unknown_count == 0)) {
                break;
            }
        }
        others += !is_comment(line) && !is_title(batch, line);
    }
    batch->has_header = found.size > 0 && read_as_header(batch, found, under_found);
    batch->has_quoted_rows &= batch->has_header;
    batch->lines = under_found;
    return true;
}

/* Decides how the rows under the header are read. */
static bool take_header(struct line_batch *batch, struct problem *problem) {
    const struct question *partial = &batch->reader.parser->question;
    struct header *header = &batch->header;
    const size_t line = batch->lines.number;
    const struct span row = pass_rules(batch, &batch->lines);
    const bool is_usual = is_in_order(batch);
    const bool has_others = header->unknown_count + header->label_count > 0;
    const bool has_halves =
        with_their_cells(header->named.set, partial->route) != header->named.set;
    const bool is_sentence = header->separator == ' ' && header->label_count == 0;

    /* 1. Beside columns, a header that does not name them all only has to agree with them. */
    batch->has_header = !is_usual || names_all(batch);

    /* 2. Rows may be read by position where that means the same. Another column would push the rest
     * aside, or be taken for a part of a list, or for a value that lines may leave out. */
    const bool is_xy = !header->has_odd_half && (!has_halves || partial->notation == NOTATION_XY);
    const bool are_others_apart =
        (batch->columns.set & LINE_TAILS) == 0 && (is_sentence || !header->has_other_inside);
    batch->allows_position =
        is_usual && is_xy && (!has_others || are_others_apart || !batch->has_header);
    struct columns *columns = &batch->columns;
    while (columns->count > columns->required &&
           !set_has(header->named.set, columns->order[columns->count - 1])) {
        columns->set &= ~ONLY(columns->order[--columns->count]);
    }

    /* 3. That comes first for plain cells, and under a sentence such as "From here to there". */
    const bool is_bare = !has_others && !header->has_fault;
    const bool is_likelier = is_bare ? columns_allow_plain_lines(columns, partial)
                                     : is_sentence && reads_as_question(batch, row);
    batch->prefers_position = batch->allows_position && (is_likelier || !batch->has_header);

    if (question_has(partial, P_COLUMNS) && !batch->allows_position &&
        !(is_usual && batch->has_header)) {
        fail(problem, BAD_BODY, "columns",
             "The header \"%s\" has another order than columns, which is %s. Leave out columns.",
             excerpt_of(header->text).text, columns_list(&batch->columns).text);
    } else if (is_usual && !has_others && header->has_xy && question_counts_from_top(partial)) {
        fail(problem, BAD_BODY, "notation",
             "The header's x and y are file and rank, but notation says that cells are rows and "
             "columns. Drop notation, or call them row and col.");
    } else if (header->has_fault && !batch->prefers_position) {
        *problem = header->fault;
    } else {
        batch->has_header &= !header->has_fault;
        return true;
    }
    problem->line = line;
    return false;
}

/* ---- Titles and a count ---- */

static bool fail_as_no_title(const struct line_batch *batch, struct span line,
                             struct problem *problem) {
    const parameter_set lacking = question_lacks(&batch->reader.parser->question);
    fail(problem, BAD_BODY, NULL, "\"%s\" is no question and no title, nor a header that names %s.",
         excerpt_of(line).text, lacking == 0 ? "a parameter" : parameter_names(lacking).text);
    problem_add_hint(
        problem,
        "A title is words with no digit; to pass over another line, put \"# \" before it.");
    return false;
}

/* Moves to the first line that has to be a question, past titles and one count of the questions. */
static bool pass_titles(struct line_batch *batch, struct problem *problem) {
    struct lines ahead = batch->lines;
    struct span line;
    for (bool has_count = false; lines_next_or_comment(&ahead, &line); batch->lines = ahead) {
        const bool is_question = reads_as_question(batch, line);
        int64_t announced;
        if (is_remark(batch, line) || (!is_question && is_title(batch, line))) {
            continue;
        }
        if (!budget_pay(batch->reader.parser->budget, 0, NULL, problem)) {
            return false;
        }
        if (has_count || batch->columns.count == 0 ||
            !span_to_number(lone_word(line), &announced)) {
            /* Reading a line that begins like a cell tells best what is wrong with it. */
            struct span rest = line;
            const struct span word = span_cut_word(&rest);
            if (is_question || (word.size > 0 &&
                                (is_digit(*word.at) || (word.size > 1 && is_digit(word.at[1]))))) {
                return true;
            }
            fail_as_no_title(batch, line, problem);
            problem->line = ahead.number;
            return false;
        }
        int64_t count = 0;
        for (struct lines rest = ahead; lines_next(&rest, &line);) {
            count += count > 0 || reads_as_question(batch, line) || !is_title(batch, line);
        }
        if (is_question && (count != announced || count == 0)) {
            return true;
        }
        has_count = true;
        if (is_question) {
            fail(problem, BAD_BODY, "read",
                 "The first line, %" PRId64 ", could be a question or their count. Say which with "
                 "read, as in read=%s or read=cases,%s.",
                 count, columns_list(&batch->columns).text, columns_list(&batch->columns).text);
        } else if (count != announced) {
            fail(problem, BAD_BODY, NULL,
                 "The lone number %" PRId64 " is not a question, and not their count either: "
                 "%" PRId64 " follow.",
                 announced, count);
        } else {
            continue;
        }
        problem->line = ahead.number;
        return false;
    }
    return true;
}

/* ---- The questions ---- */

static enum next next_line(struct batch_reader *reader, struct span *text,
                           struct problem *problem) {
    (void)problem;
    struct line_batch *batch = (struct line_batch *)reader;
    return next_row(batch, &batch->lines, text) ? NEXT_QUESTION : NEXT_END;
}

static bool parse_line(struct batch_reader *reader, struct span line, struct problem *problem) {
    struct line_batch *batch = (struct line_batch *)reader;
    struct question_parser *parser = reader->parser;
    struct header *header = &batch->header;
    batch->latest = line;
    if (batch->may_be_plain &&
        parse_plain_line(parser, &batch->columns, line, span_end(batch->reader.body))) {
        return true;
    }
    if (batch->prefers_position || (batch->allows_position && !header_fits(header, line, NULL))) {
        if (columns_fill(&batch->columns, line, reader->arguments, problem)) {
            return parse_question(parser, reader->arguments, problem);
        }
        if (!batch->has_header || !header_fits(header, line, NULL)) {
            return false;
        }
        batch->prefers_position = false;
    }
    if (header->has_unknown) {
        budget_spend(parser->budget, line.size + header->field_count * STEPS_PER_UNKNOWN_COLUMN);
    }
    if (!header_fill(header, line, reader->arguments, problem) ||
        !parse_question(parser, reader->arguments, problem)) {
        return false;
    }
    if (!header->has_unknown || !header_mark_refused(header, line, &parser->question)) {
        return true;
    }
    /* So that one message names every such column. */
    for (struct lines rest = batch->lines;
         next_row(batch, &rest, &line) &&
         budget_spend(parser->budget, header->field_count * STEPS_PER_UNKNOWN_COLUMN);) {
        header_mark_refused(header, line, &parser->question);
    }
    return fail_for_refused(header, batch->ignored, problem);
}

/* Tells a body that is no batch of lines how to be read. */
static void advise(const struct line_batch *batch, struct problem *problem) {
    if (problem->code != BAD_BODY && problem->code != BAD_CELL) {
        return;
    }
    const struct span body = span_trim(batch->reader.body);

    size_t lines = 0;
    bool has_json = false;
    for (struct span rest = body; rest.size > 0 && lines < LINES_SAMPLED; lines++) {
        const struct span line = span_trim(span_cut_line(&rest));
        has_json |=
            span_starts_with(line, "{\"") || span_starts_with(line, "[{") || span_is(line, "{");
    }
    if (span_starts_with(body, "'{") || span_starts_with(body, "'[{")) {
        advise_on_quoting(problem);
    } else if (has_json) {
        problem_add_hint(problem, "If the body is JSON, take away all that stands above it.");
    } else if (span_starts_with(body, "[[")) {
        problem_add_hint(problem, "A batch in JSON is an array of objects, and a matrix that draws "
                                  "a board needs read=grid.");
    } else if (lines == 1 && span_end(body) == span_end(batch->reader.body) &&
               body.size > LONGEST_LONE_LINE) {
        problem_add_hint(problem, "If this was a file of several lines, send it with curl "
                                  "--data-binary @file: -d drops the newlines.");
    } else if (batch->latest.at == batch->first.at && (lines > 1 || problem->code == BAD_BODY) &&
               strcmp(problem->parameter.text, "read") != 0) {
        problem_add_hint(
            problem, "If the body has a drawing, or questions that span lines, say "
                     "what it holds in order, as in read=grid, read=from,to or "
                     "read=cases,board,grid,from,to. If a cell is one number, add notation=index.");
    } else if (is_words(batch->latest)) {
        problem_add_hint(problem, "A title or header must stand above the first question, and a "
                                  "last line such as END needs until.");
    }
}

static void locate_line(const struct batch_reader *reader, struct problem *problem) {
    const struct line_batch *batch = (const struct line_batch *)reader;
    const struct question_parser *parser = reader->parser;
    /* A fault in a shared position is the query's, although the first line brings it to light. */
    const parameter_set position = set_on_topic(parser->question.given, TOPIC_POSITION);
    if (parser->own.is_known && problem->code == OFF_BOARD &&
        parameter_named(span_of(problem->parameter.text), position) != NO_PARAMETER) {
        return;
    }
    problem->line = batch->lines.number - count_line_ends(batch->latest);
    if (!batch->has_header) {
        advise(batch, problem);
    }
}

bool line_batch_open(struct line_batch *batch, struct problem *problem) {
    struct batch_reader *reader = &batch->reader;
    const struct question *partial = &reader->parser->question;
    reader->next = next_line;
    reader->parse = parse_line;
    reader->locate = locate_line;
    batch->lines.rest = reader->body;
    batch->ignored = arguments_text(reader->arguments, P_IGNORE);
    batch->has_quoted_rows = span_has(reader->body, '"');
    arguments_get(reader->arguments, P_UNTIL, &batch->lines.until);
    if (!columns_choose(&batch->columns, reader->arguments, partial, problem)) {
        return false;
    }
    batch->lines.are_fens = batch->columns.set == ONLY(P_FEN);
    if (!find_header(batch, problem)) {
        return false;
    }
    batch->prefers_position = !batch->has_header;
    if (batch->has_header && !take_header(batch, problem)) {
        return false;
    }
    if (batch->prefers_position && !pass_titles(batch, problem)) {
        advise(batch, problem);
        return false;
    }
    struct lines ahead = batch->lines;
    if (!lines_next(&ahead, &batch->first)) {
        return fail(problem, BAD_BODY, NULL, "The body holds no question. Each line must hold: %s.",
                    batch->columns.count == 0 ? "what columns or a header names"
                                              : columns_list(&batch->columns).text);
    }
    reader->line_lists = batch->has_header ? batch->header.named.set : batch->columns.set;
    batch->may_be_plain =
        batch->prefers_position && columns_allow_plain_lines(&batch->columns, partial);
    return true;
}
