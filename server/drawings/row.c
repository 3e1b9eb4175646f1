/* Reading the cells of one row of a drawing. */
#include "drawings/grid.h"

#include "schema/piece.h"

#include <inttypes.h>
#include <sys/param.h>

enum {
    BLOCK = 8
};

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
