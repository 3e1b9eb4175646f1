/* What the names in a spreadsheet's header mean. */
#include "files/csv.h"
#include "files/heading.h"
#include "files/sheet.h"

enum {
    SHORTEST_SLIP = 4 /* shorter names are one slip from too many words */
};

struct header {
    struct sheet *sheet;
    const struct question *partial;
    struct problem *doubt;
    parameter_set named;
    bool counts_from_zero; /* it has x0, so x1 is the second cell's */
    bool has_others, has_xy;
};

/* Marks the sheet, and returns where to say why. */
static struct problem *doubt_about(struct header *header) {
    header->sheet->is_doubtful = true;
    return header->doubt;
}

static bool is_axis(enum parameter meaning) {
    return meaning == P_X || meaning == P_Y;
}

/* A name such as x, row2, r1 or start_col. */
struct half {
    struct span axis_word;
    enum parameter axis; /* P_X, P_Y, or NO_PARAMETER if the name is not like that */
    enum parameter cell; /* NO_PARAMETER if the name does not say */
};

static struct half numbered_half(struct span word, bool counts_from_zero) {
    struct half half = {{word.at, word.size - 1}, .cell = NO_PARAMETER};
    const int number = word.at[word.size - 1] - '0' + counts_from_zero;
    if (span_is_word(half.axis_word, "r") || span_is_word(half.axis_word, "c")) {
        half.axis_word = span_of(span_is_word(half.axis_word, "r") ? "row" : "col");
    }
    half.axis = number == 1 || number == 2 ? heading_synonym(half.axis_word) : NO_PARAMETER;
    half.cell = number == 1 ? P_FROM : P_TO;
    return half;
}

static struct half half_named(struct span name, bool counts_from_zero) {
    const struct span first = span_cut_word(&name);
    const struct span second = span_cut_word(&name);
    if (first.size == 0 || span_cut_word(&name).size > 0) {
        return (struct half){.axis = NO_PARAMETER};
    }
    if (second.size == 0 && is_digit(first.at[first.size - 1])) {
        return numbered_half(first, counts_from_zero);
    }
    const bool axis_leads = is_axis(heading_synonym(first));
    const struct span axis_word = axis_leads ? first : second;
    const enum parameter cell = heading_synonym(axis_leads ? second : first);
    if (second.size > 0 && cell != P_FROM && cell != P_TO) {
        return (struct half){.axis = NO_PARAMETER};
    }
    return (struct half){axis_word, heading_synonym(axis_word), cell};
}

/* Halves that do not say whose they are go to the cells that the question lacks, in turn. */
static enum parameter coordinate_for(const struct header *header, struct half half) {
    const enum parameter first = half.axis == P_X ? P_X1 : P_Y1;
    const enum parameter second = half.axis == P_X ? P_X2 : P_Y2;
    if (half.cell != NO_PARAMETER) {
        return half.cell == P_TO ? second : first;
    }
    const bool has_first = question_has(header->partial, P_FROM) || set_has(header->named, first);
    return has_first && set_has(header->partial->route->columns, second) ? second : first;
}

static struct sheet_column read_half(struct header *header, struct half half) {
    const struct question *partial = header->partial;
    struct sheet_column column = {.parameter = coordinate_for(header, half)};
    header->has_xy |= half.axis_word.size == 1;
    if (!span_is_word(half.axis_word, "row")) {
        return column;
    }
    const bool has_col = set_has(header->named, column.parameter == P_Y1 ? P_X1 : P_X2);
    column.is_row = partial->notation == NOTATION_ROWCOL || partial->notation == NOTATION_COLROW;
    if (partial->notation == NOTATION_INDEX || (!has_col && !question_has(partial, P_NOTATION))) {
        fail(doubt_about(header), BAD_BODY, "notation",
             "The header has another order than x before y, and rows may count from either "
             "edge. Add notation=rowcol for the top, or notation=xy for the bottom.");
    }
    return column;
}

/* "Start square" is "Start". */
static struct span without_cell_word(struct span name) {
    struct span rest = name;
    const struct span first = span_cut_word(&rest);
    const bool is_end = heading_synonym(first) == P_FROM || heading_synonym(first) == P_TO;
    if (is_end && heading_synonym(span_cut_word(&rest)) == P_CELL &&
        span_cut_word(&rest).size == 0) {
        return first;
    }
    return name;
}

static enum parameter parameter_meant(struct span name, const struct route *route) {
    enum parameter meaning = parameter_called(name, route->columns);
    if (meaning == NO_PARAMETER) {
        meaning = heading_synonym(name);
    }
    if (meaning == P_CELL && (route->columns & (ONLY(P_CELL) | ONLY(P_TO))) == 0) {
        return P_FROM;
    }
    return meaning;
}

/* Other words for a parameter, whose columns it would be wrong to ignore. */
static const struct {
    const char *word;
    enum parameter parameter;
} near_names[] = {
    {"obstacle", P_BLOCKED}, {"obstacles", P_BLOCKED}, {"wall", P_BLOCKED}, {"walls", P_BLOCKED},
    {"rows", P_HEIGHT},      {"ranks", P_HEIGHT},      {"m", P_HEIGHT},     {"cols", P_WIDTH},
    {"columns", P_WIDTH},    {"files", P_WIDTH},
};

/* Such as blockd, or "board size". The first letter counts, since a case is no base. */
static enum parameter parameter_nearly_named(struct span name, const struct route *route) {
    const struct span word = span_cut_word(&name);
    const bool is_alone = span_cut_word(&name).size == 0;
    for (size_t i = 0; is_alone && i < sizeof near_names / sizeof *near_names; i++) {
        if (span_is_word(word, near_names[i].word) &&
            set_has(route->columns, near_names[i].parameter)) {
            return near_names[i].parameter;
        }
    }
    FOR_EACH_PARAMETER(each, route->columns) {
        const struct parameter_row *row = &parameters[each];
        if (!is_alone && row->topic != TOPIC_QUESTION && span_is_word(word, row->name)) {
            return each;
        }
        if (is_alone && word.size > 0 && strlen(row->name) >= SHORTEST_SLIP &&
            (word.at[0] | 0x20) == row->name[0] && span_edits(word, row->name) <= 1) {
            return each;
        }
    }
    return NO_PARAMETER;
}

static struct sheet_column read_name(struct header *header, struct span name) {
    const struct route *route = header->partial->route;
    const struct half half = half_named(name, header->counts_from_zero);
    if (is_axis(half.axis)) {
        return read_half(header, half);
    }
    const struct span short_name = without_cell_word(name);
    header->sheet->may_be_title |= short_name.size < name.size;
    enum parameter meaning = parameter_meant(short_name, route);
    if (meaning == NO_PARAMETER) {
        meaning = parameter_nearly_named(name, route);
        if (meaning != NO_PARAMETER) {
            fail(doubt_about(header), BAD_BODY, NULL,
                 "The column \"%s\" looks like %s, but would be ignored. Call it that, or "
                 "something quite different.",
                 excerpt_of(name).text, parameter_name(meaning));
        }
    }
    return (struct sheet_column){.parameter = meaning};
}

static void add_name(struct header *header, struct span name) {
    struct sheet *sheet = header->sheet;
    struct sheet_column column = read_name(header, name);
    if (!set_has(header->partial->route->columns, column.parameter)) {
        header->has_others = true;
    } else if (sheet->count == MAX_SHEET_COLUMNS ||
               (set_has(header->named, column.parameter) && !parameter_is_list(column.parameter))) {
        header->has_others = true;
        fail(doubt_about(header), BAD_BODY, NULL, "The header names %s too often. Rename \"%s\".",
             parameter_name(column.parameter), excerpt_of(name).text);
    } else {
        column.place = sheet->field_count;
        sheet->columns[sheet->count++] = column;
        header->named |= ONLY(column.parameter);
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
    return column == end;
}

static bool has_word(struct span line, const char *wanted) {
    struct span word = span_cut_word(&line);
    while (word.size > 0 && !span_is_word(word, wanted)) {
        word = span_cut_word(&line);
    }
    return word.size > 0;
}

/* Half a cell is none. */
static parameter_set cells_named(const struct header *header) {
    parameter_set cells =
        header->named & (ONLY(P_FROM) | ONLY(P_TO) | ONLY(P_CELL) | ONLY(P_STOPS));
    for (size_t i = 0; i < COORDINATE_PAIR_COUNT; i++) {
        const struct coordinate_pair *pair = &coordinate_pairs[i];
        if (set_has(header->named, pair->x) && set_has(header->named, pair->y)) {
            cells |= pair->cells;
        }
    }
    return cells;
}

/* A grid may mark the cells itself. */
static bool names_what_is_lacking(const struct header *header) {
    const parameter_set named = header->named | cells_named(header);
    return named != 0 &&
           (set_has(named, P_GRID) || (question_lacks(header->partial) & ~named) == 0);
}

bool sheet_read_header(struct sheet *sheet, struct span line, const struct question *partial,
                       const struct columns *expected, struct problem *doubt) {
    *sheet = (struct sheet){.separator = csv_separator(line)};
    struct header header = {sheet, partial, doubt,
                            .counts_from_zero = has_word(line, "x0") || has_word(line, "r0")};
    struct csv_row names = {.rest = line, .separator = sheet->separator};
    for (struct span name; csv_next_field(&names, &name); sheet->field_count++) {
        if (name.size > 0) {
            add_name(&header, span_trim(name));
            sheet->named_count = sheet->field_count + 1;
        } else if (sheet->named_count > 0) {
            sheet->may_be_title = true;
        }
    }
    sheet->may_be_title |= sheet->separator == ' ' || cells_named(&header) == 0;
    const bool is_expected = !header.has_others && is_as_expected(sheet, expected);
    const bool counts_from_top =
        partial->notation == NOTATION_ROWCOL || partial->notation == NOTATION_COLROW;
    if (is_expected && header.has_xy && counts_from_top) {
        fail(doubt_about(&header), BAD_BODY, "notation",
             "The header's x and y are file and rank, but notation says that cells are rows and "
             "columns. Drop notation, or call them row and col.");
    }
    const bool has_halves = sheet->count > expected->count;
    sheet->is_plain = is_expected && (!has_halves || partial->notation == NOTATION_XY);
    return names_what_is_lacking(&header);
}
