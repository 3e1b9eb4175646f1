#include "files/sheet.h"

#include "files/header_line.h"
#include "files/lines.h"

enum {
    LONGEST_IGNORED_LIST = 2000 /* proxies allow all of a response's headers as little as 4 KiB */
};

/* Marks the sheet, and returns where to say why. */
static struct problem *doubt_about(struct sheet *sheet) {
    sheet->is_doubtful = true;
    return &sheet->doubt;
}

static bool counts_from_top(const struct question *partial) {
    return partial->notation == NOTATION_ROWCOL || partial->notation == NOTATION_COLROW;
}

/* A plain x or y belongs to the first cell that the query and the earlier columns have not given.
 */
static enum parameter coordinate_for(const struct sheet *sheet, struct heading half,
                                     const struct question *partial) {
    const enum parameter first = half.meaning == P_X ? P_X1 : P_Y1;
    const enum parameter second = half.meaning == P_X ? P_X2 : P_Y2;
    if (half.owner != NO_PARAMETER) {
        return half.owner == P_TO ? second : first;
    }
    const struct route *route = partial->route;
    const bool lacks_only_target =
        question_has(partial, P_FROM) && set_has(line_parameters(route), P_TO);
    const bool has_first = lacks_only_target || set_has(sheet->named, first);
    return has_first && set_has(route->columns, second) ? second : first;
}

static void doubt_name(struct sheet *sheet, struct span name, struct heading heading,
                       const struct route *route) {
    if (heading.use == USE_IN_PATH) {
        fail(doubt_about(sheet), BAD_BODY, NULL,
             "The column \"%s\" cannot choose the piece, which belongs in the route, as in %s. "
             "Send one batch for each piece, without that column.",
             excerpt_of(name).text, route->path);
        return;
    }
    fail(doubt_about(sheet), BAD_BODY, NULL,
         "The column \"%s\" looks like %s, but would be ignored. Call it that, or something quite "
         "different.",
         excerpt_of(name).text, parameter_name(heading.meaning));
    if (heading.meaning == P_WIDTH || heading.meaning == P_HEIGHT) {
        problem_add_hint(&sheet->doubt, "A board's sides go under width and height.");
    }
}

static void add_suspect(struct sheet *sheet, struct suspect suspect) {
    if (sheet->suspect_count == MAX_SHEET_COLUMNS) {
        fail(doubt_about(sheet), BAD_BODY, NULL, "The header has too many columns such as \"%s\".",
             excerpt_of(suspect.name).text);
        return;
    }
    sheet->suspects[sheet->suspect_count++] = suspect;
}

/* The blank headings that follow a list are one suspect, which the next name ends. It is dropped
 * if there were none. */
static void end_blank_run(struct sheet *sheet) {
    struct suspect *last = sheet->suspects + sheet->suspect_count;
    if (sheet->suspect_count == 0 || last[-1].end != SIZE_MAX) {
        return;
    }
    last[-1].end = sheet->field_count;
    sheet->suspect_count -= last[-1].place == sheet->field_count;
}

static void ignore_column(struct sheet *sheet, struct span name, struct heading heading,
                          const struct route *route) {
    const bool is_start = heading.meaning == P_FROM || heading.owner == P_FROM;
    if (is_start && set_has(route->columns, P_STOPS)) {
        heading.use = USE_ABOVE_START;
    }
    sheet->has_others = sheet->ends_in_other = true;
    if (heading.use == USE_ABOVE_FEN || heading.use == USE_ABOVE_SIDE ||
        heading.use == USE_ABOVE_START || heading.use == USE_ABOVE_CELL) {
        const size_t place = sheet->field_count;
        add_suspect(sheet, (struct suspect){place, place + 1, name, heading.meaning, heading.use,
                                            heading.owner});
    }
}

static void check_row_heading(struct sheet *sheet, enum parameter half,
                              const struct question *partial) {
    const bool follows_col = set_has(sheet->named, half == P_Y1 ? P_X1 : P_X2);
    if (partial->notation == NOTATION_INDEX ||
        (!follows_col && !question_has(partial, P_NOTATION))) {
        fail(doubt_about(sheet), BAD_BODY, "notation",
             "The header has another order than x before y, and rows may count from either "
             "edge. Add notation=rowcol for the top, or notation=xy for the bottom.");
    }
}

static void add_column(struct sheet *sheet, struct span name, struct heading heading,
                       const struct question *partial) {
    const size_t place = sheet->field_count;
    const enum parameter parameter =
        is_axis(heading.meaning) ? coordinate_for(sheet, heading, partial) : heading.meaning;
    const bool is_refused = heading.use == USE_NEAR_NAME || heading.use == USE_IN_PATH;
    if (heading.is_row) {
        check_row_heading(sheet, parameter, partial);
    }
    if (is_refused) {
        doubt_name(sheet, name, heading, partial->route);
    }
    if (!set_has(partial->route->columns, parameter) || (heading.use != USE_NAME && !is_refused)) {
        ignore_column(sheet, name, heading, partial->route);
        return;
    }
    if (sheet->count == MAX_SHEET_COLUMNS ||
        (set_has(sheet->named, parameter) && !parameter_is_list(parameter))) {
        sheet->has_others = true;
        if (!is_refused) {
            fail(doubt_about(sheet), BAD_BODY, NULL,
                 "The header names %s too often. Rename \"%s\".", parameter_name(parameter),
                 excerpt_of(name).text);
        }
        return;
    }
    sheet->columns[sheet->count++] =
        (struct sheet_column){place, parameter, heading.is_row && counts_from_top(partial)};
    sheet->named |= ONLY(parameter);
    sheet->ends_in_other = false;
    if (parameter_is_list(parameter)) {
        add_suspect(sheet, (struct suspect){place + 1, SIZE_MAX, name, parameter, USE_ABOVE_ENTRY,
                                            NO_PARAMETER});
    }
}

static bool is_as_expected(const struct sheet *sheet, const struct columns *expected) {
    const struct sheet_column *column = sheet->columns;
    const struct sheet_column *end = column + sheet->count;
    for (size_t i = 0; i < expected->count; i++) {
        const bool is_target = expected->order[i] == P_TO;
        if (column < end && column->parameter == expected->order[i]) {
            column++;
        } else if (end - column >= 2 && column[0].parameter == (is_target ? P_X2 : P_X1) &&
                   column[1].parameter == (is_target ? P_Y2 : P_Y1) && !column[1].is_row) {
            column += 2;
        } else {
            return false;
        }
    }
    return column == end && !sheet->has_others;
}

/* The cells that the columns give: whole, or by both of their coordinates. */
static parameter_set cells_among(parameter_set named) {
    parameter_set cells = named & (ONLY(P_FROM) | ONLY(P_TO) | ONLY(P_CELL) | ONLY(P_STOPS));
    for (size_t i = 0; i < COORDINATE_PAIR_COUNT; i++) {
        const struct coordinate_pair *pair = &coordinate_pairs[i];
        if (set_has(named, pair->x) && set_has(named, pair->y)) {
            cells |= pair->cells;
        }
    }
    return cells;
}

bool sheet_read_header(struct sheet *sheet, struct span line, const struct question *partial,
                       const struct columns *expected) {
    line = header_text(line);
    *sheet = (struct sheet){.header = line, .separator = csv_separator(line)};
    const bool counts_from_zero = header_counts_from_zero(line);
    bool has_xy = false;
    struct csv_row names = {.rest = line, .separator = sheet->separator};
    for (struct span name; csv_next_field(&names, &name); sheet->field_count++) {
        if (name.size == 0) {
            sheet->may_be_title |= sheet->named_count > 0;
            continue;
        }
        name = span_trim(name);
        const struct heading heading = heading_read(name, partial->route, counts_from_zero);
        end_blank_run(sheet);
        add_column(sheet, name, heading, partial);
        has_xy |= heading.is_xy;
        sheet->may_be_title |= heading.is_phrase;
        sheet->named_count = sheet->field_count + 1;
    }
    const parameter_set cells = cells_among(sheet->named);
    sheet->may_be_title |= sheet->separator == ' ' || (cells | (sheet->named & expected->set)) == 0;
    if (sheet->field_count == 1 && sheet->count == 1 &&
        (sheet->named == ONLY(P_FEN) || parameter_is_list(sheet->columns[0].parameter))) {
        sheet->separator = '\t'; /* the spaces in a FEN or a list part no columns */
    }
    if (is_as_expected(sheet, expected)) {
        sheet->is_plain = sheet->count == expected->count || partial->notation == NOTATION_XY;
        if (has_xy && counts_from_top(partial)) {
            fail(doubt_about(sheet), BAD_BODY, "notation",
                 "The header's x and y are file and rank, but notation says that cells are rows "
                 "and columns. Drop notation, or call them row and col.");
        }
    }
    /* A grid or a matrix of numbers may give the cells itself. */
    const bool is_drawn = set_has(sheet->named, P_GRID) || set_has(sheet->named, P_NUMBERS);
    const parameter_set missing = question_lacks(partial) & ~(sheet->named | cells);
    return sheet->named != 0 && (missing == 0 || is_drawn);
}

/* A quote inside a field is written twice. */
static void add_name(struct buffer *out, struct span name) {
    for (size_t i = 0; i < name.size; i++) {
        percent_encode(out, (struct span){name.at + i, 1});
        i += span_starts_with(span_after(name, i), "\"\"");
    }
}

void sheet_list_ignored(const struct sheet *sheet, struct buffer *out) {
    struct csv_row names = {.rest = sheet->header, .separator = sheet->separator};
    const struct sheet_column *used = sheet->columns;
    size_t place = 0;
    for (struct span name; csv_next_field(&names, &name); place++) {
        if (used < sheet->columns + sheet->count && used->place == place) {
            used++;
        } else if (span_trim(name).size > 0) {
            buffer_add_text(out, out->size == 0 ? "" : ",");
            const size_t start = out->size;
            add_name(out, span_trim(name));
            if (out->size > LONGEST_IGNORED_LIST) {
                out->size = start;
                percent_encode(out, span_of("…"));
                return;
            }
        }
    }
}

/* ---- Rows ---- */

bool sheet_next_row(const struct sheet *sheet, struct lines *lines, struct span *row) {
    const char *end = span_end(lines->rest);
    if (!lines_next(lines, row)) {
        return false;
    }
    if (!sheet->lacks_quotes && span_has(*row, '"')) {
        struct csv_row whole = {.rest = span_between(row->at, end), .separator = sheet->separator};
        for (struct span field; csv_next_field(&whole, &field);) {
        }
        *row = span_between(row->at, whole.rest.at);
        lines->number += count_line_ends(*row);
        lines->rest = whole.rest;
        span_cut_line(&lines->rest);
    }
    return true;
}

bool sheet_take_first_row(struct sheet *sheet, struct span row) {
    struct csv_row values = {.rest = row, .separator = sheet->separator};
    sheet->row_width = 0;
    for (struct span field; csv_next_field(&values, &field); sheet->row_width++) {
        if (sheet->row_width >= sheet->field_count && field.size > 0) {
            return false;
        }
    }
    return sheet->row_width >= sheet->named_count;
}

/* 5.0 is 5, and so is 5,0 where it cannot be a cell. But 5.000 is five thousand in some places. */
static struct span without_zero_decimals(struct span field, enum value_type type) {
    size_t point = field.size;
    while (point > 0 && field.at[point - 1] == '0') {
        point--;
    }
    const size_t zeros = field.size - point;
    if (point < 2 || zeros == 0 || zeros == 3) {
        return field;
    }
    const char mark = field.at[point - 1];
    const bool is_number = type == TYPE_NUMBER || type == TYPE_COORDINATE || type == TYPE_BOARD;
    const struct span whole = {field.at, point - 1};
    int64_t number;
    if ((mark == '.' || (mark == ',' && is_number)) && type != TYPE_GRID &&
        span_to_number(span_after(whole, whole.at[0] == '-'), &number)) {
        return whole;
    }
    return field;
}

static bool give_field(const struct sheet_column *column, struct span field,
                       struct arguments *arguments, struct problem *problem) {
    if (span_trim(field).size == 0) {
        return true;
    }
    field = without_zero_decimals(field, parameters[column->parameter].type);
    if (!arguments_give(arguments, column->parameter, field, problem)) {
        return false;
    }
    arguments->of[column->parameter].is_row = column->is_row;
    return true;
}

static bool fill(const struct sheet *sheet, struct span row, struct arguments *arguments,
                 struct problem *problem) {
    struct csv_row values = {.rest = row, .separator = sheet->separator};
    const struct sheet_column *column = sheet->columns;
    size_t place = 0;
    arguments->given = 0;
    for (struct span field; csv_next_field(&values, &field); place++) {
        if (column < sheet->columns + sheet->count && column->place == place &&
            !give_field(column++, field, arguments, problem)) {
            return false;
        }
    }
    if (values.is_torn) {
        return fail(problem, BAD_BODY, NULL, "A quote in \"%s\" is never closed.",
                    excerpt_of(row).text);
    }
    if (place != sheet->row_width) {
        return fail(problem, BAD_BODY, NULL,
                    "\"%s\" has %zu fields, but the first row has %zu. Put quotes around a field "
                    "that holds the separator.",
                    excerpt_of(row).text, place, sheet->row_width);
    }
    return true;
}

static bool check_suspects(const struct sheet *sheet, struct span row,
                           const struct question *question, struct problem *problem) {
    struct csv_row values = {.rest = row, .separator = sheet->separator};
    const struct suspect *suspect = sheet->suspects;
    const struct suspect *end = suspect + sheet->suspect_count;
    struct span field;
    if (suspect == end || suspect->place >= sheet->row_width) {
        return true;
    }
    for (size_t place = 0; suspect < end && csv_next_field(&values, &field); place++) {
        if (place >= suspect->place &&
            !suspect_check(suspect, span_trim(field), sheet->named, question, problem)) {
            return false;
        }
        suspect += place + 1 == suspect->end;
    }
    return true;
}

bool sheet_parse(const struct sheet *sheet, struct span row, struct question_parser *parser,
                 struct arguments *arguments, struct problem *problem) {
    return fill(sheet, row, arguments, problem) && parse_question(parser, arguments, problem) &&
           check_suspects(sheet, row, &parser->question, problem);
}
