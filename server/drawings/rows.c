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

/* Passes what ends a row. After a bracket, the commas and brackets and one line end that follow are
 * part of the end, and so is what closes numpy's array(, such as ")" or "dtype=int8)". */
static void pass_row_end(struct span *rest, const struct legend *legend) {
    if (starts_with_mark(*rest, "]}", legend)) {
        *rest = without_marks(*rest, " \t,]}", legend);
        const struct span tail = span_trim_start(*rest);
        const bool closes = starts_with_mark(tail, ")", legend) || span_starts_with(tail, "dtype=");
        const char *end = closes ? memchr(tail.at, ')', MIN(tail.size, LONGEST_NUMPY_TAIL)) : NULL;
        if (end != NULL) {
            *rest = without_marks(span_between(end + 1, span_end(tail)), " \t", legend);
        }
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
    const struct legend *legend = rows->legend;
    struct span *rest = &rows->rest;
    rows->are_strings = rows->are_strings && cut_string(rest, legend, row);
    if (rows->are_strings) {
        while (span_starts_with(*rest, ",") || starts_with_mark(*rest, ";", legend)) {
            *rest = span_trim_start(span_after(*rest, 1));
        }
        if (starts_with_mark(*rest, "]}", legend)) {
            pass_row_end(rest, legend);
            rows->are_strings = false;
        }
        return ROW_OF_CELLS;
    }
    while (rest->size > 0) {
        /* A wrapped row runs to its closing bracket, past any line end. */
        const bool is_wrapped =
            rows->are_wrapped && starts_with_mark(without_marks(*rest, " \t", legend), "[", legend);
        struct span ahead = *rest;
        *row = is_wrapped ? span_cut(&ahead, ']')
                          : span_between(rest->at, find_row_end(*rest, legend));
        *rest = span_after(*rest, row->size);
        bool has_marks = starts_with_mark(*rest, "]}", legend);
        pass_row_end(rest, legend);
        if (row_has_cell(*row, legend)) {
            return ROW_OF_CELLS;
        }
        /* A line of brackets or quotes alone is no blank line. */
        for (size_t i = 0; i < row->size; i++) {
            has_marks |= meaning_at(legend, row->at + i) == MEANS_NOTHING;
        }
        if (!has_marks) {
            return ROW_BLANK;
        }
    }
    return ROW_NONE;
}

int64_t grid_cut(struct span *rest, const struct legend *legend, int64_t height,
                 struct span *grid) {
    const char *start = rest->at;
    struct framed_board frame;
    if (frame_cut(rest, legend, &frame)) {
        *grid = span_between(start, rest->at);
        return frame.height;
    }
    struct rows rows = rows_of(*rest, legend);
    int64_t count = 0;
    *grid = (struct span){start, 0};
    while (height == 0 || count < height) {
        /* What shows how such rows are cut must stay with them. */
        const bool is_enclosed = rows.are_strings || rows.are_wrapped;
        struct span row;
        const enum row_kind kind = rows_next(&rows, &row);
        const bool is_row = kind == ROW_OF_CELLS || blank_is_row(legend, count, height);
        if (kind == ROW_NONE || (!is_row && count > 0)) {
            break;
        }
        if (is_row) {
            start = count++ == 0 && !is_enclosed ? row.at : start;
            *grid = span_between(start,
                                 is_enclosed || kind == ROW_BLANK ? rows.rest.at : span_end(row));
        }
    }
    /* A matrix that is laid out over lines closes on a line of its own. */
    const struct span line = without_marks(rows.rest, " \t", legend);
    *rest = rows.rest;
    if (starts_with_mark(line, "]}", legend)) {
        *rest = line;
        pass_row_end(rest, legend);
    }
    return count;
}
