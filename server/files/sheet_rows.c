/* A spreadsheet's rows. */
#include "files/csv.h"
#include "files/sheet.h"

bool sheet_next_row(const struct sheet *sheet, struct lines *lines, struct span *row) {
    const char *end = span_end(lines->rest);
    if (!lines_next(lines, row)) {
        return false;
    }
    if (span_has(*row, '"')) {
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

bool sheet_fill(const struct sheet *sheet, struct span row, struct arguments *arguments,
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
