/* Cutting a drawing into rows, out of what a programming language wraps around them, and reading
 * the cells of each row. */
#include "drawings/grid.h"

#include <inttypes.h>
#include <sys/param.h>

#include "schema/piece.h"

enum {
    SHORT_ROW = 16, /* is searched faster byte by byte */
    STRETCH = 512,
    LONGEST_NUMPY_TAIL = 64,
    BLOCK = 8 /* cells that are looked up together */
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

/* ---- The cells of one row ---- */

/* How the cells of a row have been set apart so far. */
struct spacing {
    bool has_touching, has_parted, lacks_cell, has_quote, starts_with_tab;
    bool gap;            /* since the latest cell */
    size_t commas, tabs; /* in that gap */
};

static inline void note_gap(struct spacing *spacing, uint8_t meaning, char byte) {
    if (meaning != MEANS_NOTHING) {
        spacing->gap = true;
        spacing->commas += meaning == MEANS_COMMA;
        spacing->tabs += byte == '\t';
    } else if (byte == '[' || byte == '{') {
        spacing->tabs = 0; /* they were an indent */
    } else if (byte == '"' || byte == '\'') {
        spacing->has_quote = true;
    }
}

/* Tabs are mere blanks beside a comma, and before a row that they do not part. */
static inline void note_cell(struct spacing *spacing, bool is_first) {
    if (!spacing->gap) {
        spacing->has_touching |= !is_first;
        return;
    }
    if (is_first) {
        spacing->lacks_cell = spacing->commas > 0;
        spacing->starts_with_tab = spacing->tabs > 0;
    } else {
        const size_t partings =
            spacing->commas > 0 ? spacing->commas : spacing->tabs + spacing->starts_with_tab;
        spacing->lacks_cell |= partings > 1;
        spacing->has_parted = true;
    }
    spacing->gap = false;
    spacing->commas = spacing->tabs = 0;
}

bool row_has_empty_cell(struct span row, const struct legend *legend) {
    struct spacing spacing = {0};
    bool is_first = true;
    for (const char *at = row.at; at != span_end(row); at++) {
        const uint8_t meaning = meaning_at(legend, at);
        if (means_cell(meaning)) {
            note_cell(&spacing, is_first);
            is_first = false;
        } else {
            note_gap(&spacing, meaning, *at);
        }
    }
    return spacing.lacks_cell;
}

struct span row_cut_word(struct span *rest, const struct legend *legend) {
    while (rest->size > 0 && !means_cell(meaning_at(legend, rest->at))) {
        *rest = span_after(*rest, 1);
    }
    struct span word = {rest->at, 0};
    while (word.size < rest->size && means_cell(meaning_at(legend, span_end(word)))) {
        word.size++;
    }
    *rest = span_after(*rest, word.size);
    return word;
}

bool word_to_number(struct span word, int64_t *number) {
    const bool is_negative = span_starts_with(word, "-");
    const char *const digits = word.at + is_negative;
    const char *const tail = read_digits(digits, span_end(word), number);
    const bool is_whole =
        tail != digits &&
        (tail == span_end(word) || read_decimals(tail, span_end(word), number) == span_end(word));
    *number = is_negative ? -*number : *number;
    return is_whole;
}

static bool fail_for_character(struct span rest, int64_t number, struct problem *problem) {
    uint32_t character;
    const size_t size = MAX(utf8_decode(rest, &character), 1);
    const struct excerpt shown = excerpt_of((struct span){rest.at, size});
    fail(problem, BAD_PARAMETER, "grid",
         "Row %" PRId64 " of the grid has \"%s\", which means nothing by default. Say what "
         "it is, as in legend=%s:wall or legend=%s:free.%s",
         number, shown.text, shown.text, shown.text,
         is_digit(*rest.at) ? " A FEN, whose digits are empty cells, goes in fen." : "");
    if (is_letter(*rest.at)) {
        advise_on_letter(problem, *rest.at);
    }
    if (number == 1) {
        problem_add_hint(problem, "If this line is a size or a title, name its values in read, as "
                                  "in read=height,width,grid or read=_,grid.");
    }
    return false;
}

/* Most rows are one-byte cells side by side. Gives the number of those at its start. */
static size_t read_plain_run(struct span row, const struct legend *legend, uint8_t *meanings) {
    size_t count = 0;
    for (; row.size - count >= BLOCK; count += BLOCK) {
        uint8_t bits = 0;
#pragma GCC unroll 8
        for (size_t i = 0; i < BLOCK; i++) {
            const uint8_t meaning = meaning_at(legend, row.at + count + i);
            meanings[count + i] = meaning;
            bits |= meaning;
        }
        if (bits >= MEANS_UNKNOWN) {
            break;
        }
    }
    for (; count < row.size && meaning_at(legend, row.at + count) < MEANS_UNKNOWN; count++) {
        meanings[count] = meaning_at(legend, row.at + count);
    }
    return count;
}

/* Compares all but the first byte, which the caller has seen. */
static bool goes_on_like(const char *at, struct span model) {
    size_t same = 1;
    while (same < model.size && at[same] == model.at[same]) {
        same++;
    }
    return same == model.size;
}

/* Most other rows repeat one gap, such as ", ". From the end of a cell, passes the one-byte cells
 * that follow that gap and are followed by its first byte, and gives their number. */
static size_t read_parted_run(struct span *rest, struct span gap, const struct legend *legend,
                              uint8_t *meanings) {
    if (gap.size == 0 || rest->size == 0 || *rest->at != *gap.at) {
        return 0;
    }
    const char first = *gap.at;
    const size_t stride = gap.size + 1;
    const size_t most = (rest->size - 1) / stride;
    size_t count = 0;
    for (const char *at = rest->at; count < most; at += stride, count++) {
        const uint8_t meaning = meaning_at(legend, at + gap.size);
        if (at[stride] != first || meaning >= MEANS_UNKNOWN || !goes_on_like(at, gap)) {
            break;
        }
        meanings[count] = meaning;
    }
    *rest = span_after(*rest, count * stride);
    return count;
}

/* One cell, or one character that is none. */
struct token {
    uint8_t meaning;
    size_t size;
};

static bool may_begin_number(struct span rest) {
    const bool has_exponent = rest.size > 2 && (rest.at[1] | 0x20) == 'e' && rest.at[2] == '+';
    return rest.size > 1 &&
           (rest.at[0] == '-' || (is_digit(rest.at[0]) && (rest.at[1] == '.' || has_exponent)));
}

/* Where cells are parted, -1 is one cell, and so is a digit written as 1. or 1.0. The size is 0
 * for anything else. */
static struct token number_token(struct span rest, bool is_first, const struct legend *legend) {
    const struct span word = row_cut_word(&rest, legend);
    /* The first word is parted if a blank or a comma comes next, and then another cell. */
    while (is_first && rest.size > 0 && meaning_at(legend, rest.at) == MEANS_NOTHING) {
        rest = span_after(rest, 1);
    }
    const bool is_parted =
        !is_first || (row_has_cell(rest, legend) && !means_cell(meaning_at(legend, rest.at)));
    int64_t number;
    if (!word_to_number(word, &number)) {
        return (struct token){0};
    }
    if (number == -1 && !legend_names(legend, '-')) {
        return (struct token){MEANS_WALL, word.size};
    }
    if (number == 0 && is_parted && !legend_names(legend, '-')) {
        return (struct token){legend->of_byte['0'], word.size}; /* numpy also prints -0. */
    }
    if (number >= -1 && number <= 9 && is_parted) {
        /* The value counts, not the first digit: Fortran prints 1 as 0.1E+01. */
        const uint8_t sign = (uint8_t)(number > 0 ? '0' + number : *word.at);
        return (struct token){legend->of_byte[sign], word.size};
    }
    return (struct token){0};
}

/* The latest character beyond ASCII. A drawing has few kinds, so most need no decoding. */
struct wide_memo {
    const char *at;
    struct token token;
};

static struct token wide_token(struct span rest, const struct legend *legend,
                               struct wide_memo *memo) {
    const struct span latest = {memo->at, memo->token.size};
    if (latest.size > 0 && latest.size <= rest.size && *rest.at == *latest.at &&
        goes_on_like(rest.at, latest)) {
        return memo->token;
    }
    uint32_t character;
    const size_t size = utf8_decode(rest, &character);
    if (size == 0) {
        return (struct token){MEANS_UNKNOWN, 1};
    }
    *memo = (struct wide_memo){rest.at, {legend_wide_meaning(legend, character), size}};
    return memo->token;
}

bool grid_read_row(struct span row, int64_t number, const struct legend *legend,
                   struct row_cells *cells, struct problem *problem) {
    const bool starts_with_number =
        may_begin_number(row) && number_token(row, true, legend).size > 0;
    cells->size = row.size;
    cells->final_blanks = 0;
    for (size_t i = row.size; i > 0 && meaning_at(legend, row.at + i - 1) == MEANS_BLANK; i--) {
        cells->final_blanks++;
    }

    /* Take the plain start at speed, and then go token by token. */
    size_t count = starts_with_number ? 0 : read_plain_run(row, legend, cells->meanings);
    struct spacing spacing = {.has_touching = count > 1};
    struct wide_memo memo = {0};
    struct span rest = span_after(row, count);
    for (const char *gap_start = rest.at; rest.size > 0;) {
        struct token token = {meaning_at(legend, rest.at), 1};
        if (token.meaning == MEANS_WIDE) {
            token = wide_token(rest, legend, &memo);
        }
        if (!means_cell(token.meaning)) {
            note_gap(&spacing, token.meaning, *rest.at);
            rest = span_after(rest, token.size);
            continue;
        }
        if (token.size == 1 && may_begin_number(rest) && (spacing.gap || count == 0)) {
            const struct token whole = number_token(rest, count == 0, legend);
            token = whole.size > 0 ? whole : token;
        }
        if (token.meaning == MEANS_UNKNOWN) {
            return fail_for_character(rest, number, problem);
        }
        const struct span gap = span_between(gap_start, rest.at);
        note_cell(&spacing, count == 0);
        cells->meanings[count++] = token.meaning;
        rest = span_after(rest, token.size);
        /* More of a gap that already stands between two cells changes nothing in the spacing. */
        if (token.size == 1 && count > 1) {
            count += read_parted_run(&rest, gap, legend, cells->meanings + count);
        }
        gap_start = rest.at;
    }
    cells->count = count;
    cells->is_parted = spacing.has_parted;
    cells->ends_in_comma = spacing.commas > 0;

    if (spacing.lacks_cell) {
        return fail(problem, BAD_PARAMETER, "grid",
                    "Row %" PRId64 " of the grid has an empty cell: nothing before a comma, "
                    "semicolon or tab. Draw a free cell as \".\" or 0.",
                    number);
    }
    if (spacing.has_touching && spacing.has_parted) {
        return fail(problem, BAD_PARAMETER, "grid",
                    "In row %" PRId64 " of the grid some cells touch and some are parted. A cell "
                    "is one character; %s.",
                    number,
                    spacing.has_quote ? "if each string is a row, give each a line of its own"
                                      : "if a space is a cell, add legend=%20:free");
    }
    return true;
}

bool grid_read_boxes(struct span row, int64_t number, const struct legend *legend,
                     struct row_cells *cells, struct problem *problem) {
    *cells = (struct row_cells){cells->meanings, .is_parted = true};
    for (bool has_more = true; has_more; cells->count++) {
        has_more = span_has(row, '|');
        struct row_cells box = {.meanings = cells->meanings + cells->count};
        box.meanings[0] = MEANS_FREE;
        if (!grid_read_row(span_trim(span_cut(&row, '|')), number, legend, &box, problem)) {
            return false;
        }
        if (box.count > 1) {
            return fail(problem, BAD_PARAMETER, "grid",
                        "In row %" PRId64 " of the grid, the lines of the frame part some cells "
                        "but not all. If they are walls, add legend=%%2B-|:wall.",
                        number);
        }
    }
    return true;
}
