/* Reading the cells of one row of a drawing. */
#include "parse/grid.h"

#include "schema/piece.h"

#include <inttypes.h>

bool row_has_empty_cell(struct span row, const struct legend *legend) {
    size_t commas = 0; /* since the latest cell */
    size_t tabs = 0;
    bool has_cell = false;
    bool starts_with_tab = false;
    for (const char *at = row.at; at != span_end(row); at++) {
        const uint8_t meaning = meaning_at(legend, at);
        if (!means_cell(meaning)) {
            commas += meaning == MEANS_COMMA;
            tabs = *at == '[' || *at == '{' ? 0 : tabs + (*at == '\t');
            continue;
        }
        /* Tabs are mere blanks beside a comma, and before a row that they do not part. */
        const bool tabs_part = has_cell && commas == 0 && tabs > 0;
        if (commas > (has_cell ? 1 : 0) || (tabs_part && (tabs > 1 || starts_with_tab))) {
            return true;
        }
        starts_with_tab |= !has_cell && tabs > 0;
        has_cell = true;
        commas = tabs = 0;
    }
    return false;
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
    struct span fraction = span_after(word, is_negative);
    int64_t zero = 0;
    if (!span_to_number(span_cut(&fraction, '.'), number) ||
        (fraction.size > 0 && !span_to_number(fraction, &zero))) {
        return false;
    }
    *number = is_negative ? -*number : *number;
    return zero == 0;
}

static bool fail_for_character(struct span rest, size_t size, int64_t number,
                               struct problem *problem) {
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

/* Most rows are only floor and walls side by side. Gives the number of those at its start. */
static size_t read_plain_run(struct span row, const struct legend *legend, uint8_t *meanings) {
    size_t count = 0;
#pragma GCC unroll 4
    for (; count < row.size; count++) {
        meanings[count] = meaning_at(legend, row.at + count);
        if (meanings[count] > MEANS_STOP) {
            break;
        }
    }
    return count;
}

/* One cell, or one character that is none. */
struct token {
    uint8_t meaning;
    size_t size;
};

static bool may_begin_number(struct span rest) {
    return rest.size > 1 && (rest.at[0] == '-' || (is_digit(rest.at[0]) && rest.at[1] == '.'));
}

/* Whether a blank or a comma comes next, and then another cell. */
static bool is_at_parting(struct span rest, const struct legend *legend) {
    while (rest.size > 0 && meaning_at(legend, rest.at) == MEANS_NOTHING) {
        rest = span_after(rest, 1);
    }
    return row_has_cell(rest, legend) && !means_cell(meaning_at(legend, rest.at));
}

/* Where cells are parted, -1 is one cell, and so is a digit written as 1. or 1.0. The size is 0
 * for anything else. */
static struct token number_token(struct span rest, bool is_first, const struct legend *legend) {
    const struct span word = row_cut_word(&rest, legend);
    const bool is_parted = !is_first || is_at_parting(rest, legend);
    int64_t number;
    if (!word_to_number(word, &number)) {
        return (struct token){0};
    }
    if (number == -1 && !legend_names(legend, '-')) {
        return (struct token){MEANS_WALL, word.size};
    }
    if (number >= -1 && is_parted) {
        return (struct token){meaning_at(legend, word.at), word.size};
    }
    return (struct token){0};
}

static struct token character_token(struct span rest, const struct legend *legend) {
    const uint8_t meaning = meaning_at(legend, rest.at);
    if (meaning != MEANS_WIDE) {
        return (struct token){meaning, 1};
    }
    uint32_t character;
    const size_t size = utf8_decode(rest, &character);
    if (size == 0) {
        return (struct token){MEANS_UNKNOWN, 1};
    }
    return (struct token){legend_wide_meaning(legend, character), size};
}

/* How the cells of a row have been set apart so far. */
struct spacing {
    bool has_touching, has_parted, has_quote;
    bool gap, has_comma; /* since the latest cell */
    bool may_lack_cell;  /* most rows need no closer look */
};

static void note_cell(struct spacing *spacing, bool is_first) {
    spacing->may_lack_cell |= is_first && spacing->gap;
    spacing->has_parted |= !is_first && spacing->gap;
    spacing->has_touching |= !is_first && !spacing->gap;
    spacing->gap = spacing->has_comma = false;
}

static void note_gap(struct spacing *spacing, uint8_t meaning, char byte) {
    if (meaning == MEANS_NOTHING) {
        spacing->has_quote |= byte == '"' || byte == '\'';
        return;
    }
    spacing->may_lack_cell |= spacing->gap && byte != ' ';
    spacing->has_comma |= meaning == MEANS_COMMA;
    spacing->gap = true;
}

static bool check_spacing(struct spacing spacing, struct span row, int64_t number,
                          const struct legend *legend, struct problem *problem) {
    if (spacing.may_lack_cell && row_has_empty_cell(row, legend)) {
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

static size_t count_final_blanks(struct span row, const struct legend *legend) {
    size_t count = 0;
    while (count < row.size && meaning_at(legend, span_end(row) - count - 1) == MEANS_BLANK) {
        count++;
    }
    return count;
}

bool grid_read_row(struct span row, int64_t number, const struct legend *legend,
                   struct row_cells *cells, struct problem *problem) {
    const bool starts_with_number =
        may_begin_number(row) && number_token(row, true, legend).size > 0;
    cells->size = row.size;
    cells->final_blanks = count_final_blanks(row, legend);
    cells->count = starts_with_number ? 0 : read_plain_run(row, legend, cells->meanings);
    struct spacing spacing = {.has_touching = cells->count > 1};
    for (struct span rest = span_after(row, cells->count); rest.size > 0;) {
        struct token token = {0};
        if (may_begin_number(rest) && (spacing.gap || cells->count == 0)) {
            token = number_token(rest, cells->count == 0, legend);
        }
        if (token.size == 0) {
            token = character_token(rest, legend);
        }
        if (token.meaning == MEANS_UNKNOWN) {
            return fail_for_character(rest, token.size, number, problem);
        }
        if (means_cell(token.meaning)) {
            note_cell(&spacing, cells->count == 0);
            cells->meanings[cells->count++] = token.meaning;
        } else {
            note_gap(&spacing, token.meaning, *rest.at);
        }
        rest = span_after(rest, token.size);
    }
    cells->is_parted = spacing.has_parted;
    cells->ends_in_comma = spacing.has_comma;
    return check_spacing(spacing, row, number, legend, problem);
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
