#include "files/csv.h"

static bool has_unquoted(struct span line, char byte) {
    bool is_quoted = false;
    for (size_t i = 0; i < line.size; i++) {
        is_quoted ^= line.at[i] == '"';
        if (line.at[i] == byte && !is_quoted) {
            return true;
        }
    }
    return false;
}

char csv_separator(struct span header) {
    const char *separator = "\t;,| ";
    while (*separator != ' ' && !has_unquoted(header, *separator)) {
        separator++;
    }
    return *separator;
}

static bool is_padding(const struct csv_row *row, char byte) {
    return byte == ' ' || (byte == '\t' && row->separator != '\t');
}

static void pass_padding(struct csv_row *row) {
    while (row->rest.size > 0 && is_padding(row, *row->rest.at)) {
        row->rest = span_after(row->rest, 1);
    }
}

static bool is_at_row_end(const struct csv_row *row) {
    return row->rest.size == 0 || is_line_end(*row->rest.at);
}

/* Where spaces part the fields, so do tabs. */
static void pass_unquoted(struct csv_row *row) {
    const char separator = row->separator;
    const char *at = row->rest.at;
    const char *end = span_end(row->rest);
    for (; at != end && *at != separator; at++) {
        if (*at < ' ' && (is_line_end(*at) || (*at == '\t' && separator == ' '))) {
            break;
        }
    }
    row->rest = span_between(at, end);
}

/* A doubled quote ends one such stretch and begins the next. */
static void pass_quoted(struct csv_row *row) {
    while (span_starts_with(row->rest, "\"")) {
        const char *close = memchr(row->rest.at + 1, '"', row->rest.size - 1);
        row->is_torn |= close == NULL;
        row->rest =
            span_between(close == NULL ? span_end(row->rest) : close + 1, span_end(row->rest));
    }
}

bool csv_next_field(struct csv_row *row, struct span *field) {
    if (row->ended) {
        return false;
    }
    pass_padding(row);
    const char *start = row->rest.at;
    pass_quoted(row);
    pass_unquoted(row);
    *field = span_between(start, row->rest.at);
    if (field->size > 0 && is_blank(row->rest.at[-1])) {
        *field = span_trim(*field);
    }
    if (field->size >= 2 && field->at[0] == '"' && field->at[field->size - 1] == '"') {
        *field = (struct span){field->at + 1, field->size - 2};
    }
    pass_padding(row);
    row->ended = is_at_row_end(row);
    if (!row->ended && row->separator != ' ') {
        row->rest = span_after(row->rest, 1);
    }
    return true;
}
