#include "parse/grid.h"

#include "schema/piece.h"

#include <inttypes.h>
#include <sys/param.h>

enum {
    STRETCH = 512
};

static uint8_t meaning_at(const struct legend *legend, const char *at) {
    return legend->of_byte[(uint8_t)*at];
}

static bool has_any(struct span row, const struct legend *legend, bool (*is_wanted)(uint8_t)) {
    for (size_t i = 0; i < row.size; i++) {
        if (is_wanted(meaning_at(legend, row.at + i))) {
            return true;
        }
    }
    return false;
}

static bool means_nothing(uint8_t meaning) {
    return meaning == MEANS_NOTHING;
}

/* After a bracket, the commas and brackets and one line end that follow are part of the end. */
static void pass_row_end(struct span *rest, const struct legend *legend) {
    if (rest->size > 0 && !is_line_end(*rest->at)) {
        const bool is_bracket = *rest->at == ']';
        *rest = span_after(*rest, 1);
        while (is_bracket && rest->size > 0 && strchr(" \t,]", *rest->at) != NULL &&
               !means_cell(meaning_at(legend, rest->at))) {
            *rest = span_after(*rest, 1);
        }
    }
    if (rest->size > 0 && is_line_end(*rest->at)) {
        span_cut_line(rest);
    }
}

/* A stretch at a time, or a drawing that lacks one kind of end would be searched whole for it at
 * each row. */
static const char *find_row_end(struct span text, const struct legend *legend) {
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

enum row_kind grid_cut_row(struct span *rest, const struct legend *legend, struct span *row) {
    while (rest->size > 0) {
        *row = span_between(rest->at, find_row_end(*rest, legend));
        *rest = span_after(*rest, row->size);
        const bool ends_in_bracket = span_starts_with(*rest, "]");
        pass_row_end(rest, legend);
        if (has_any(*row, legend, means_cell)) {
            return ROW_OF_CELLS;
        }
        if (!ends_in_bracket && !has_any(*row, legend, means_nothing)) {
            return ROW_BLANK;
        }
    }
    return ROW_NONE;
}

/* A matrix that is laid out over lines closes on a line of its own. */
static void pass_closing_line(struct span *rest) {
    struct span after = *rest;
    if (span_is(span_trim(span_cut_line(&after)), "]")) {
        *rest = after;
    }
}

int64_t grid_cut(struct span *rest, const struct legend *legend, int64_t height,
                 struct span *grid) {
    int64_t count = 0;
    *grid = (struct span){rest->at, 0};
    while (height == 0 || count < height) {
        struct span row;
        const enum row_kind kind = grid_cut_row(rest, legend, &row);
        if (kind == ROW_NONE || (kind == ROW_BLANK && count > 0)) {
            break;
        }
        if (kind == ROW_OF_CELLS) {
            *grid = span_between(count++ == 0 ? row.at : grid->at, span_end(row));
        }
    }
    pass_closing_line(rest);
    return count;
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

/* How the cells of a row have been set apart so far. */
struct spacing {
    bool has_touching, has_parted, lacks_cell, has_quote;
    bool gap;
    size_t commas; /* in the gap */
};

static void note_cell(struct spacing *spacing, bool is_first) {
    spacing->lacks_cell |= spacing->commas > (is_first ? 0 : 1);
    spacing->has_parted |= !is_first && spacing->gap;
    spacing->has_touching |= !is_first && !spacing->gap;
    spacing->gap = false;
    spacing->commas = 0;
}

static bool check_spacing(struct spacing spacing, int64_t number, struct problem *problem) {
    if (spacing.lacks_cell) {
        return fail(problem, BAD_PARAMETER, "grid",
                    "Row %" PRId64 " of the grid has nothing before a comma. Draw a free cell as "
                    "\".\" or 0.",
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
    cells->size = row.size;
    cells->final_blanks = count_final_blanks(row, legend);
    cells->count = read_plain_run(row, legend, cells->meanings);
    struct spacing spacing = {.has_touching = cells->count > 1};
    for (row = span_after(row, cells->count); row.size > 0;) {
        uint8_t meaning = meaning_at(legend, row.at);
        size_t size = 1;
        if (meaning == MEANS_WIDE) {
            uint32_t character;
            size = utf8_decode(row, &character);
            meaning = size == 0 ? MEANS_UNKNOWN : legend_wide_meaning(legend, character);
        }
        if (meaning == MEANS_UNKNOWN) {
            return fail_for_character(row, size == 0 ? 1 : size, number, problem);
        }
        if (means_cell(meaning)) {
            note_cell(&spacing, cells->count == 0);
            cells->meanings[cells->count++] = meaning;
        } else if (meaning == MEANS_NOTHING) {
            spacing.has_quote |= *row.at != '[';
        } else {
            spacing.gap = true;
            spacing.commas += meaning == MEANS_COMMA;
        }
        row = span_after(row, size);
    }
    cells->is_parted = spacing.has_parted;
    cells->ends_in_comma = spacing.commas > 0;
    return check_spacing(spacing, number, problem);
}
