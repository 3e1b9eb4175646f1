/* Cutting a drawing into rows, and out of what a programming language wraps around them. */
#include "drawings/grid.h"

#include <sys/param.h>

enum {
    SHORT_ROW = 16, /* is searched faster byte by byte */
    STRETCH = 512,
    LONGEST_NUMPY_TAIL = 64
};

bool row_has_cell(struct span row, const struct legend *legend) {
    for (size_t i = 0; i < row.size; i++) {
        if (means_cell(meaning_at(legend, row.at + i))) {
            return true;
        }
    }
    return false;
}

static bool has_bracket_or_quote(struct span row, const struct legend *legend) {
    for (size_t i = 0; i < row.size; i++) {
        if (meaning_at(legend, row.at + i) == MEANS_NOTHING) {
            return true;
        }
    }
    return false;
}

/* Whether the text begins with one of the marks, and the legend makes no cell of it. */
static bool starts_with_mark(struct span text, const char *marks, const struct legend *legend) {
    for (; text.size > 0 && *marks != '\0'; marks++) {
        if (*text.at == *marks) {
            return !legend_names(legend, *marks);
        }
    }
    return false;
}

static struct span without_marks(struct span text, const char *marks, const struct legend *legend) {
    while (starts_with_mark(text, marks, legend)) {
        text = span_after(text, 1);
    }
    return text;
}

/* What closes numpy's array(, such as ")" or "dtype=int8)". */
static void pass_numpy_tail(struct span *rest, const struct legend *legend) {
    struct span tail = span_trim_start(*rest);
    if (starts_with_mark(tail, ")", legend) || span_starts_with(tail, "dtype=")) {
        const char *end = memchr(tail.at, ')', MIN(tail.size, LONGEST_NUMPY_TAIL));
        if (end != NULL) {
            *rest = without_marks(span_between(end + 1, span_end(tail)), " \t", legend);
        }
    }
}

/* After a bracket, the commas and brackets and one line end that follow are part of the end. */
static void pass_row_end(struct span *rest, const struct legend *legend) {
    if (starts_with_mark(*rest, "]}", legend)) {
        *rest = without_marks(*rest, " \t,]}", legend);
        pass_numpy_tail(rest, legend);
    } else if (rest->size > 0 && !is_line_end(*rest->at)) {
        *rest = span_after(*rest, 1);
    }
    if (rest->size > 0 && is_line_end(*rest->at)) {
        span_cut_line(rest);
    }
}

/* A stretch at a time, or a drawing that lacks one kind of end would be searched whole for it at
 * each row. */
static const char *find_row_end(struct span text, const struct legend *legend) {
    for (size_t i = 0; i < MIN(text.size, SHORT_ROW); i++) {
        if (meaning_at(legend, text.at + i) == MEANS_ROW_END) {
            return text.at + i;
        }
    }
    for (; text.size > 0; text = span_after(text, MIN(text.size, STRETCH))) {
        const char *const limit = text.at + MIN(text.size, STRETCH);
        const char *end = limit;
        for (const char *mark = ROW_ENDS; *mark != '\0'; mark++) {
            const char *found = memchr(text.at, *mark, (size_t)(end - text.at));
            if (found != NULL && meaning_at(legend, mark) == MEANS_ROW_END) {
                end = found;
            }
        }
        if (end != limit) {
            return end;
        }
    }
    return text.at;
}

struct span cut_drawn_line(struct span *rest, const struct legend *legend) {
    const struct span line = span_between(rest->at, find_row_end(*rest, legend));
    *rest = span_after(*rest, line.size);
    pass_row_end(rest, legend);
    return line;
}

/* ---- Arrays of strings ---- */

/* Gives the inside of the string that begins the text, and passes it and any blanks. */
static bool cut_string(struct span *rest, const struct legend *legend, struct span *inside) {
    if (!starts_with_mark(*rest, "\"'", legend)) {
        return false;
    }
    for (size_t end = 1; end < rest->size && !is_line_end(rest->at[end]); end++) {
        if (rest->at[end] == rest->at[0]) {
            *inside = (struct span){rest->at + 1, end - 1};
            *rest = span_trim_start(span_after(*rest, end + 1));
            return true;
        }
    }
    return false;
}

/* ["S.",".E"] is two rows, but ["S","E"] is one. */
static bool starts_with_row_in_quotes(struct span text, const struct legend *legend) {
    struct span inside;
    if (!cut_string(&text, legend, &inside) || !span_starts_with(text, ",") ||
        find_row_end(inside, legend) != span_end(inside)) {
        return false;
    }
    const struct span word = row_cut_word(&inside, legend);
    uint32_t character;
    return row_has_cell(inside, legend) ||
           (word.size > 1 && utf8_decode(word, &character) < word.size && !span_is(word, "-1"));
}

static bool next_string(struct rows *rows, struct span *row) {
    if (!cut_string(&rows->rest, rows->legend, row)) {
        return false;
    }
    while (span_starts_with(rows->rest, ",") || starts_with_mark(rows->rest, ";", rows->legend)) {
        rows->rest = span_trim_start(span_after(rows->rest, 1));
    }
    if (starts_with_mark(rows->rest, "]}", rows->legend)) {
        pass_row_end(&rows->rest, rows->legend);
        rows->are_strings = false;
    }
    return true;
}

/* ---- Matrices with wrapped rows, as numpy prints wide ones ---- */

/* Whether a row in brackets runs over lines, and another such row follows it. */
static bool starts_with_wrapped_row(struct span text, const struct legend *legend) {
    if (!starts_with_mark(text, "[", legend)) {
        return false;
    }
    bool has_line_end = false;
    do {
        has_line_end |= is_line_end(*text.at);
        text = span_after(text, 1);
    } while (text.size > 0 && *text.at != '[' && *text.at != ']');
    return has_line_end && starts_with_mark(text, "]", legend) &&
           span_starts_with(without_marks(span_after(text, 1), ", \t\r\n", legend), "[");
}

static struct span cut_row(struct rows *rows) {
    const struct legend *legend = rows->legend;
    if (!rows->are_wrapped ||
        !starts_with_mark(without_marks(rows->rest, " \t", legend), "[", legend)) {
        return cut_drawn_line(&rows->rest, legend);
    }
    struct span after = rows->rest;
    const struct span row = span_cut(&after, ']');
    rows->rest = span_after(rows->rest, row.size);
    pass_row_end(&rows->rest, legend);
    return row;
}

/* ---- Any rows ---- */

struct rows rows_of(struct span text, const struct legend *legend) {
    static const char *const calls[] = {"array(", "np.array(", "numpy.array("};
    struct rows rows = {.rest = text, .legend = legend};
    struct span start = without_marks(text, " \t\r\n", legend);
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        if (span_starts_with(start, calls[i]) && !legend_names(legend, '(')) {
            rows.rest = start = span_trim_start(span_after(start, strlen(calls[i])));
            rows.are_wrapped = true;
        }
    }
    if (!starts_with_mark(start, "[{", legend)) {
        return rows;
    }
    start = span_trim_start(span_after(start, 1));
    if (starts_with_row_in_quotes(start, legend)) {
        return (struct rows){start, legend, .are_strings = true};
    }
    rows.are_wrapped |= starts_with_wrapped_row(start, legend);
    return rows;
}

enum row_kind rows_next(struct rows *rows, struct span *row) {
    if (rows->are_strings && next_string(rows, row)) {
        return ROW_OF_CELLS;
    }
    rows->are_strings = false;
    while (rows->rest.size > 0) {
        const struct span before = rows->rest;
        *row = cut_row(rows);
        if (row_has_cell(*row, rows->legend)) {
            return ROW_OF_CELLS;
        }
        if (!starts_with_mark(span_after(before, row->size), "]}", rows->legend) &&
            !has_bracket_or_quote(*row, rows->legend)) {
            return ROW_BLANK;
        }
    }
    return ROW_NONE;
}

void rows_pass_closing_line(struct rows *rows) {
    const struct span line = without_marks(rows->rest, " \t", rows->legend);
    if (starts_with_mark(line, "]}", rows->legend)) {
        rows->rest = line;
        pass_row_end(&rows->rest, rows->legend);
    }
}
