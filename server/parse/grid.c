#include "parse/grid.h"

#include "schema/piece.h"

#include <inttypes.h>
#include <stdlib.h>

_Static_assert(MEANS_FREE == (int)KEIMA_FREE && MEANS_WALL == (int)KEIMA_WALL &&
                   MEANS_AVOID == (int)KEIMA_AVOIDED,
               "the first meanings are terrain as they stand");

struct reading {
    const struct legend *legend;
    struct drawing *drawing;
    struct problem *problem;
    struct row_cells first, latest;
};

static bool fail_for_size(struct problem *problem) {
    return fail(problem, OVER_LIMIT, "grid", "A drawn board has at most 4,194,304 cells.");
}

/* Counts the rows, and gives the size in bytes of the longest. */
static bool measure(struct reading *reading, struct span text, size_t *longest) {
    int64_t *height = &reading->drawing->board.height;
    bool has_ended = false;
    struct span row;
    for (enum row_kind kind; (kind = grid_cut_row(&text, reading->legend, &row)) != ROW_NONE;) {
        if (kind == ROW_BLANK) {
            has_ended = *height > 0;
            continue;
        }
        if (has_ended) {
            return fail(reading->problem, BAD_PARAMETER, "grid",
                        "The grid has an empty row after row %" PRId64
                        ". Take it out; a grid is one board.",
                        *height);
        }
        ++*height;
        *longest = row.size > *longest ? row.size : *longest;
    }
    if (*height == 0) {
        return fail(reading->problem, BAD_PARAMETER, "grid",
                    "The grid is empty. Draw it as in S.X/..X/X.E; in an address, # is %%23.");
    }
    return true;
}

static void note_end(keima_cell *ends, size_t *count, keima_cell cell) {
    if (*count < 2) {
        ends[*count] = cell;
    }
    ++*count;
}

static bool note_mark(struct reading *reading, uint8_t meaning, keima_cell cell) {
    struct drawing *drawing = reading->drawing;
    if (meaning == MEANS_FROM || (meaning == MEANS_FROM_THEN_TO && drawing->start_count == 0)) {
        note_end(drawing->starts, &drawing->start_count, cell);
    } else if (meaning == MEANS_TO || meaning == MEANS_FROM_THEN_TO) {
        note_end(drawing->targets, &drawing->target_count, cell);
    } else if (meaning == MEANS_STOP) {
        buffer_add(drawing->stops, &cell, sizeof cell);
    } else if (!letter_is_known(drawing->letters, (char)meaning)) {
        fail(reading->problem, BAD_PARAMETER, "legend",
             "The grid holds the piece %c, which is not one of KQRBNP.", meaning);
        return advise_on_letter(reading->problem, (char)meaning);
    } else {
        return add_occupant(drawing->occupants, (char)meaning, cell, reading->problem);
    }
    return true;
}

/* The first place from x on that is not free, or the width. It looks at eight at a time. */
static int64_t pass_free(const uint8_t *meanings, int64_t x, int64_t width) {
    for (; width - x >= 8; x += 8) {
        if (eight_at(meanings + x) != 0) {
            return x + eight_zeros(eight_at(meanings + x));
        }
    }
    while (x < width && meanings[x] == MEANS_FREE) {
        x++;
    }
    return x;
}

/* The terrain runs file by file, so a row's cells lie far apart in it. It starts free, and only the
 * others are touched. */
static bool lay_row(struct reading *reading, int64_t rank) {
    struct drawing *drawing = reading->drawing;
    const uint8_t *meanings = reading->latest.meanings;
    const int64_t width = drawing->board.width;
    const int64_t height = drawing->board.height;
    uint8_t *terrain = (uint8_t *)drawing->terrain->bytes + rank - 1;
    for (int64_t x = pass_free(meanings, 0, width); x < width;
         x = pass_free(meanings, x + 1, width)) {
        const uint8_t meaning = meanings[x];
        if (meaning <= MEANS_AVOID) {
            terrain[x * height] = meaning;
            drawing->has_terrain = true;
            drawing->has_walls |= meaning == MEANS_WALL;
        } else if (!note_mark(reading, meaning, (keima_cell){x + 1, rank})) {
            return false;
        }
    }
    return true;
}

/* Whether a space that the legend may have named by accident stands between all the cells. */
static bool looks_spaced(struct span row) {
    for (size_t i = 1; i < row.size; i += 2) {
        if (row.at[i] != ' ') {
            return false;
        }
    }
    return row.size > 2;
}

static bool take_width(struct reading *reading, struct span row) {
    struct drawing *drawing = reading->drawing;
    reading->first = reading->latest;
    drawing->board.width = (int64_t)reading->first.count;
    if (reading->legend->has_stray_space && looks_spaced(row)) {
        return fail(reading->problem, BAD_PARAMETER, "legend",
                    "legend names a space, which makes the spaces in this grid into cells. Take "
                    "it out, or if that is meant, give the space an entry of its own.");
    }
    if (drawing->board.width == 1 && reading->first.ends_in_comma) {
        return fail(reading->problem, BAD_PARAMETER, "grid",
                    "Row 1 of the grid is one cell and a comma, but a line end ends a row. Write "
                    "each row of a matrix on one line, or send it as JSON's {\"grid\":...}.");
    }
    if (drawing->board.width > KEIMA_MAX_SEARCHED_CELLS / drawing->board.height) {
        return fail_for_size(reading->problem);
    }
    if (!buffer_resize(drawing->terrain, (size_t)(drawing->board.width * drawing->board.height))) {
        return fail_for_memory(reading->problem, drawing->terrain->quota);
    }
    memset(drawing->terrain->bytes, KEIMA_FREE, drawing->terrain->capacity);
    return true;
}

static bool check_width(const struct reading *reading, int64_t number) {
    if (reading->latest.count != reading->first.count) {
        return fail(reading->problem, BAD_PARAMETER, "grid",
                    "Row %" PRId64 " of the grid has %zu cells, but row 1 has %zu. Make them "
                    "equal. If a line that is no row came with them, name it in read.",
                    number, reading->latest.count, reading->first.count);
    }
    if (reading->latest.is_parted != reading->first.is_parted) {
        return fail(reading->problem, BAD_PARAMETER, "grid",
                    "Row %" PRId64 " of the grid is not spaced like row 1. Part all cells or none.",
                    number);
    }
    if (reading->latest.size == reading->first.size &&
        reading->latest.final_blanks != reading->first.final_blanks) {
        return fail(reading->problem, BAD_PARAMETER, "grid",
                    "Row %" PRId64 " of the grid has its blanks in other places than row 1, as if "
                    "they were cells. Draw a free cell as \".\" or 0, or add legend=%%20:free.",
                    number);
    }
    return true;
}

static bool read_rows(struct reading *reading, struct span text) {
    const int64_t height = reading->drawing->board.height;
    for (int64_t number = 1; number <= height; number++) {
        struct span row;
        while (grid_cut_row(&text, reading->legend, &row) != ROW_OF_CELLS) {
        }
        if (!grid_read_row(row, number, reading->legend, &reading->latest, reading->problem) ||
            (number == 1 && !take_width(reading, row)) || !check_width(reading, number) ||
            !lay_row(reading, height + 1 - number)) {
            return false;
        }
    }
    return true;
}

bool grid_read(struct span text, const struct legend *legend, struct drawing *drawing,
               struct problem *problem) {
    struct reading reading = {legend, drawing, .problem = problem};
    struct buffer meanings = {.quota = drawing->terrain->quota};
    size_t longest = 0;
    drawing->board = (keima_board){.shape = KEIMA_RECTANGLE};
    drawing->stops->size = 0;
    if (!measure(&reading, text, &longest)) {
        return false;
    }
    if (!buffer_resize(&meanings, longest)) {
        return fail_for_memory(problem, meanings.quota);
    }
    reading.latest.meanings = (uint8_t *)meanings.bytes;
    const bool was_read = read_rows(&reading, text);
    buffer_free(&meanings);
    if (was_read && drawing->stops->failed) {
        return fail_for_memory(problem, meanings.quota);
    }
    if (was_read && drawing->stops->size > 0) {
        qsort(drawing->stops->bytes, drawing->stops->size / sizeof(keima_cell), sizeof(keima_cell),
              compare_cells);
    }
    return was_read;
}
