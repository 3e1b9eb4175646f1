/* Headers, and the rule for their other columns: a column that no known heading names is passed
 * over only if none of its values could change the answer. */
#include "files/header.h"

#include "files/lines.h"
#include "schema/names.h"
#include "values/readers.h"

#include <stdio.h>

enum {
    LONGEST_IGNORE = 200 /* that a message suggests; past that it suggests * */
};

/* ---- The header ---- */

static bool is_ignored(struct span name, struct span ignored) {
    const struct plain_name plain = plain_name_of(name);
    while (plain.size > 0 && ignored.size > 0) {
        if (strcmp(plain_name_of(span_cut(&ignored, ',')).text, plain.text) == 0) {
            return true;
        }
    }
    return false;
}

static struct problem *fault_of(struct header *header) {
    header->has_fault = true;
    return &header->fault;
}

/* A plain x or y belongs to the first cell that the query and the earlier columns have not given.
 */
static enum parameter coordinate_for(const struct header *header, struct heading heading,
                                     const struct question *partial) {
    const enum parameter first = heading.meaning == P_X ? P_X1 : P_Y1;
    const enum parameter second = heading.meaning == P_X ? P_X2 : P_Y2;
    if (heading.owner != NO_PARAMETER) {
        return heading.owner == P_TO ? second : first;
    }
    const bool has_first =
        set_has(header->named.set, first) ||
        (question_has(partial, P_FROM) && set_has(question_lacks(partial), P_TO));
    return has_first && set_has(partial->route->columns, second) ? second : first;
}

static void add_value(struct header *header, struct span name, struct heading heading,
                      enum parameter parameter, const struct question *partial) {
    const bool follows_file = set_has(header->named.set, parameter == P_Y1 ? P_X1 : P_X2);
    if (heading.is_row && (partial->notation == NOTATION_INDEX ||
                           (!follows_file && !question_has(partial, P_NOTATION)))) {
        fail(fault_of(header), BAD_BODY, "notation",
             "The header has another order than x before y, and rows may count from either edge. "
             "Add notation=rowcol for the top, or notation=xy for the bottom.");
    } else if (set_has(header->named.set, parameter) && !parameter_is_list(parameter)) {
        fail(fault_of(header), BAD_BODY, NULL,
             "The header names %s too often, last as \"%s\". Rename the wrong one, or name it in "
             "ignore.",
             parameter_name(parameter), excerpt_of(name).text);
    }
    header->columns[header->field_count].use =
        heading.is_row && question_counts_from_top(partial) ? COLUMN_ROW : COLUMN_VALUE;
    header->columns[header->field_count].parameter = (uint8_t)parameter;
    header->has_other_inside |= header->unknown_count + header->label_count > 0;
    header->has_xy |= heading.is_xy;
    header->has_odd_half |= heading.meaning == P_Y && !follows_file;
    if (!set_has(header->named.set, parameter)) {
        columns_add(&header->named, parameter);
    }
}

bool header_read(struct header *header, struct span line, const struct question *partial,
                 struct span ignored) {
    const struct route *route = partial->route;
    const bool ignores_unknown = span_has(ignored, '*');
    bool counts_from_zero = false;
    for (struct span rest = line, word; (word = span_cut_word(&rest)).size > 0;) {
        counts_from_zero |= span_is_word(word, "x0") || span_is_word(word, "r0");
    }
    *header = (struct header){line, .separator = csv_separator(line)};
    /* Under one heading, such as "Start square" or fen, the whole line is the value. */
    if (header->separator == ' ' && heading_read(line, route, false).meaning != NO_PARAMETER) {
        header->separator = '\t';
    }
    struct csv_row names = {.rest = line, .separator = header->separator};
    for (struct span name; header->field_count < MAX_HEADINGS && csv_next_field(&names, &name);
         header->field_count++) {
        const struct heading heading = heading_read(name, route, counts_from_zero);
        const bool is_axis = heading.meaning == P_X || heading.meaning == P_Y;
        const enum parameter parameter =
            is_axis ? coordinate_for(header, heading, partial) : heading.meaning;
        const bool is_label = heading.is_label || is_ignored(name, ignored) ||
                              (name.size == 0 && header->field_count == 0);
        if (!is_label && set_has(route->columns, parameter)) {
            add_value(header, name, heading, parameter, partial);
        } else if (is_label || ignores_unknown) {
            header->columns[header->field_count].use = COLUMN_LABEL;
            header->label_count += is_label || name.size > 0;
        } else {
            header->unknown_count += name.size > 0;
            header->has_unknown = true;
        }
        header->least_fields = name.size > 0 ? header->field_count + 1 : header->least_fields;
    }
    /* A cell counts once both its coordinates do, and a drawing may give the cells itself. */
    parameter_set whole = header->named.set;
    for (size_t i = 0; i < COORDINATE_PAIR_COUNT; i++) {
        const parameter_set halves = ONLY(coordinate_pairs[i].x) | ONLY(coordinate_pairs[i].y);
        if ((whole & halves) != halves) {
            header->has_odd_half |= (whole & halves) != 0;
            whole &= ~halves;
        }
    }
    const parameter_set lacking = question_has(partial, P_COLUMNS) ? 0 : question_lacks(partial);
    return whole != 0 && ((lacking & ~with_their_cells(whole, route)) == 0 ||
                          (whole & (ONLY(P_GRID) | ONLY(P_NUMBERS))) != 0);
}

/* ---- Rows ---- */

static bool holds_value(const struct header *header, size_t place) {
    return place < header->field_count &&
           (header->columns[place].use == COLUMN_VALUE || header->columns[place].use == COLUMN_ROW);
}

bool header_fits(const struct header *header, struct span row, const struct question *question) {
    struct csv_row values = {.rest = row, .separator = header->separator};
    size_t place = 0;
    for (struct span field; csv_next_field(&values, &field); place++) {
        const bool is_checked = question != NULL && holds_value(header, place);
        if (field.size > 0 &&
            (place >= header->field_count ||
             (is_checked && !could_be_value(field, header->columns[place].parameter, question)))) {
            return false;
        }
    }
    return place >= header->least_fields;
}

/* Where a field is one number, 5,0 is 5. But 5,000 is five thousand in some places. */
static struct span without_decimal_comma(struct span field, enum value_type type) {
    struct span zeros = field;
    const bool is_number = type == TYPE_NUMBER || type == TYPE_COORDINATE || type == TYPE_BOARD;
    const struct span whole = is_number ? span_cut(&zeros, ',') : field;
    int64_t number;
    return is_number && zeros.size != 3 && span_to_number(zeros, &number) && number == 0 ? whole
                                                                                         : field;
}

bool header_fill(const struct header *header, struct span row, struct arguments *arguments,
                 struct problem *problem) {
    struct csv_row values = {.rest = row, .separator = header->separator};
    size_t place = 0;
    bool has_more = false;
    arguments->given = 0;
    for (struct span field; csv_next_field(&values, &field); place++) {
        has_more |= place >= header->field_count && field.size > 0;
        if (holds_value(header, place) && span_trim(field).size > 0) {
            const enum parameter parameter = header->columns[place].parameter;
            field = without_decimal_comma(field, parameters[parameter].type);
            if (!arguments_give(arguments, parameter, field, problem)) {
                return false;
            }
            arguments->of[parameter].is_row = header->columns[place].use == COLUMN_ROW;
        }
    }
    if (values.is_torn) {
        return fail(problem, BAD_BODY, NULL, "A quote in \"%s\" is never closed.",
                    excerpt_of(row).text);
    }
    if (has_more || place < header->least_fields) {
        return fail(problem, BAD_BODY, NULL,
                    "\"%s\" has %zu fields, but the header \"%s\" has %zu. Put quotes around a "
                    "field that holds the separator, and \"# \" before a title.",
                    excerpt_of(row).text, place, excerpt_of(header->text).text,
                    header->least_fields);
    }
    return true;
}

/* ---- Other columns ---- */

/* The parameters that could still change the answer: every list, and what the question does not
 * give in one way or another. */
static parameter_set open_parameters(const struct header *header, const struct question *question) {
    const parameter_set given = question->given;
    const parameter_set whole_boards = ONLY(P_FEN) | ONLY(P_GRID) | ONLY(P_NUMBERS);
    parameter_set settled = given | (question->from_any ? ONLY(P_FROM) : 0);
    settled |= (given & whole_boards) != 0 ? whole_boards | ONLY(P_BOARD) | SIDES : 0;
    settled |= (given & SIDES) == SIDES ? ONLY(P_BOARD) : 0;
    /* A column such as n may be one side of two, so only the query's board settles them. */
    settled |= set_has(given & ~header->named.set, P_BOARD) ? SIDES : 0;
    settled |= (given & MOVE_PARAMETERS) != 0 ? MOVE_PARAMETERS : 0;
    settled |= header->is_numeric ? 0 : ONLY(P_BASE);
    parameter_set open = 0;
    FOR_EACH_PARAMETER(each, question->route->columns) {
        const bool is_given = parameters[each].type == TYPE_COORDINATE
                                  ? (with_their_cells(ONLY(each), question->route) & settled) != 0
                                  : set_has(settled, each) && !parameter_is_list(each);
        const bool is_seen =
            parameters[each].topic != TOPIC_PICTURE || question->output.format == FORMAT_SVG;
        open |= !is_given && is_seen ? ONLY(each) : 0;
    }
    /* Moves beside a FEN say that another position is meant. */
    return open | (set_has(given, P_FEN) ? ONLY(P_PLAY) : 0);
}

/* A name, perhaps after a colour; or a letter or a chess symbol, where the path names a piece. */
static bool could_be_piece(struct span text, const struct route *route) {
    uint32_t sign;
    if (route->piece != NULL && utf8_decode(text, &sign) == text.size) {
        return (sign >= U'♔' && sign <= U'♟') ||
               (sign < 0x80 && strchr(OCCUPANT_LETTERS, (int)sign) != NULL);
    }
    if (starts_ignoring_case(text, "white ") || starts_ignoring_case(text, "black ")) {
        text = span_after(text, strlen("white "));
    }
    return piece_named(text) != NULL;
}

static bool could_change_answer(struct span field, parameter_set open,
                                const struct question *question) {
    /* The side to move is the second field of a game's FEN, and some files keep it apart. */
    if (question->fen.size > 0 && !span_has(question->fen, ' ') && !span_has(question->fen, '_')) {
        open |= ONLY(P_SIDE);
    }
    /* Most remarks have no digit, and then they are no number and no cell but a corner. */
    bool has_digit = false;
    for (size_t i = 0; i < field.size; i++) {
        has_digit |= is_digit(field.at[i]) || field.at[i] == '-';
    }
    FOR_EACH_PARAMETER(each, open) {
        const enum value_type type = parameters[each].type;
        const bool needs_digit = type == TYPE_CELLS || type == TYPE_PIECES ||
                                 type == TYPE_VECTORS || type == TYPE_COORDINATE;
        if ((has_digit || !needs_digit) && could_be_value(field, each, question)) {
            return true;
        }
    }
    return could_be_piece(field, question->route);
}

bool header_mark_refused(struct header *header, struct span row, const struct question *question) {
    /* A heading that is nearly a parameter's name may be meant to replace the query's value, and
     * one that gives moves to replace the path's piece. */
    struct csv_row names = {.rest = header->text, .separator = header->separator};
    struct span field;
    for (size_t place = 0;
         header->open == 0 && place < header->field_count && csv_next_field(&names, &field);
         place++) {
        if (header->columns[place].use == COLUMN_UNKNOWN) {
            const enum parameter moves =
                parameter_called(field, question->route->piece == NULL ? 0 : MOVE_PARAMETERS);
            const enum parameter near = set_first(question->route->columns &
                                                  ONLY(parameter_likely(field, question->route)));
            header->columns[place].parameter = (uint8_t)(moves != NO_PARAMETER ? moves : near);
        }
    }
    /* Most rows give the same parameters as the one before. */
    const bool is_numeric = question->numeric != 0 || question_is_numeric(question);
    if (header->open == 0 || header->given != question->given || header->is_numeric != is_numeric) {
        header->given = question->given;
        header->is_numeric = is_numeric;
        header->open = open_parameters(header, question);
    }
    struct csv_row values = {.rest = row, .separator = header->separator};
    bool has_refused = false;
    for (size_t place = 0; place < header->field_count && csv_next_field(&values, &field);
         place++) {
        if (header->columns[place].use == COLUMN_UNKNOWN && span_trim(field).size > 0 &&
            could_change_answer(span_trim(field),
                                header->open | ONLY(header->columns[place].parameter), question)) {
            header->columns[place].use = COLUMN_REFUSED;
            has_refused = true;
        }
    }
    return has_refused;
}

bool fail_for_refused(const struct header *header, struct span ignored, struct problem *problem) {
    struct name_list shown = {""};
    struct buffer cure = {0};
    bool can_be_named = true;
    struct csv_row names = {.rest = header->text, .separator = header->separator};
    struct span name;
    for (size_t place = 0; place < header->field_count && csv_next_field(&names, &name); place++) {
        char text[sizeof(struct excerpt) + 2];
        if (header->columns[place].use != COLUMN_REFUSED) {
            continue;
        }
        if (name.size == 0) {
            snprintf(text, sizeof text, "number %zu, which has no heading", place + 1);
        } else {
            snprintf(text, sizeof text, "\"%s\"", excerpt_of(name).text);
        }
        name_list_add(&shown, text);
        can_be_named &= plain_name_of(name).size > 0 && !span_has(name, ',');
        buffer_add_text(&cure, cure.size == 0 && ignored.size == 0 ? "" : ",");
        percent_encode(&cure, name);
    }
    can_be_named &= !cure.failed && cure.size + ignored.size < LONGEST_IGNORE;
    const struct span added = can_be_named ? buffer_span(&cure) : span_of("*");
    fail(problem, BAD_BODY, NULL,
         "What stands in the column %.400s could change the answer, but no parameter of this "
         "question has that name. Rename it, or pass over it with ignore=%s%.*s",
         shown.text, can_be_named ? excerpt_of(ignored).text : "", (int)added.size, added.at);
    buffer_free(&cure);
    return false;
}
