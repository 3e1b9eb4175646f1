/* From a drawing to a board: its rows are counted, read one by one, and laid into the terrain. */
#include "drawings/grid.h"

#include "schema/piece.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <sys/param.h>

_Static_assert(MEANS_FREE == (int)KEIMA_FREE && MEANS_WALL == (int)KEIMA_WALL &&
                   MEANS_AVOID == (int)KEIMA_AVOIDED,
               "the first meanings are terrain as they stand");

enum {
    JSON_BYTES_PER_BYTE = 4 /* that jansson may need while it reads a string */
};

struct grid_reading {
    const struct legend *legend;
    struct drawing *drawing;
    struct problem *problem;
    struct framed_board frame; /* of height 0 if there is none */
    struct row_cells first, latest;
    /* Where the blank is a cell, a first pass finds the width to which short rows are filled. */
    bool is_measuring;
    size_t filled_width;
};

/* Finds any frame, counts the rows, and gives a size in bytes that no row passes. Fails unless the
 * text is one board. */
static bool measure(struct grid_reading *reading, struct span text, size_t *longest) {
    int64_t *height = &reading->drawing->board.height;
    struct span after = text;
    if (frame_cut(&after, reading->legend, &reading->frame)) {
        if (row_has_cell(after, reading->legend)) {
            return fail(reading->problem, BAD_PARAMETER, "grid",
                        "\"%s\" follows the grid's frame, and is no row and no line of labels in "
                        "order. Take it out; a grid is one board.",
                        excerpt_of(span_trim(after)).text);
        }
        *height = reading->frame.height;
        *longest = reading->frame.body.size;
        return frame_find_flips(&reading->frame, reading->drawing->counts_from_top,
                                reading->problem);
    }
    bool has_ended = false;
    struct rows rows = rows_of(text, reading->legend);
    struct span row;
    for (enum row_kind kind; (kind = rows_next(&rows, &row)) != ROW_NONE;) {
        if (kind == ROW_BLANK &&
            !blank_is_row(reading->legend, *height, reading->drawing->given_height)) {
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
        *longest = MAX(*longest, row.size);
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

/* Records a cell that is more than terrain: an end, a stop or a piece. Fails on an unknown piece.
 */
static bool note_mark(struct grid_reading *reading, uint8_t meaning, keima_cell cell) {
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
static bool lay_row(struct grid_reading *reading, int64_t rank) {
    struct drawing *drawing = reading->drawing;
    const uint8_t *meanings = reading->latest.meanings;
    const int64_t width = drawing->board.width;
    const int64_t height = drawing->board.height;
    const int64_t first_file = reading->frame.flips_files ? width : 1;
    const int64_t step = reading->frame.flips_files ? -1 : 1;
    uint8_t *terrain = (uint8_t *)drawing->terrain->bytes + (first_file - 1) * height + rank - 1;
    for (int64_t x = pass_free(meanings, 0, width); x < width;
         x = pass_free(meanings, x + 1, width)) {
        const uint8_t meaning = meanings[x];
        if (meaning <= MEANS_AVOID) {
            terrain[x * step * height] = meaning;
            drawing->has_terrain = true;
            drawing->has_walls |= meaning == MEANS_WALL;
        } else if (!note_mark(reading, meaning, (keima_cell){first_file + x * step, rank})) {
            return false;
        }
    }
    return true;
}

/* Takes the board's width from its first row, and makes the terrain, all free. Fails if that row
 * seems to have been misread, or the board is too large. */
static bool take_width(struct grid_reading *reading, struct span row) {
    struct drawing *drawing = reading->drawing;
    reading->first = reading->latest;
    drawing->board.width = (int64_t)reading->first.count;
    if (drawing->board.width == 0) {
        return fail(reading->problem, BAD_PARAMETER, "grid",
                    "Row 1 of the grid has no cell. Draw a free cell as \".\" or 0.");
    }
    if (reading->frame.files.count > 0 && reading->frame.files.count != drawing->board.width) {
        return fail(reading->problem, BAD_PARAMETER, "grid",
                    "The grid's frame labels %" PRId64 " files, but row 1 has %" PRId64
                    " cells. Draw a free cell as \".\" or 0.",
                    reading->frame.files.count, drawing->board.width);
    }
    /* A space that the legend may have named by accident must not stand between all the cells. */
    bool looks_spaced = reading->legend->has_stray_space && row.size > 2;
    for (size_t i = 1; looks_spaced && i < row.size; i += 2) {
        looks_spaced = row.at[i] == ' ';
    }
    if (looks_spaced) {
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
        return fail(reading->problem, OVER_LIMIT, "grid",
                    "A drawn board has at most 4,194,304 cells.");
    }
    if (!buffer_resize(drawing->terrain, (size_t)(drawing->board.width * drawing->board.height))) {
        return fail_for_memory(reading->problem, drawing->terrain->quota);
    }
    memset(drawing->terrain->bytes, KEIMA_FREE, drawing->terrain->capacity);
    return true;
}

/* Gives the row that was just read its place on the board. Fails unless it is like the first. */
static bool take_row(struct grid_reading *reading, struct span row, int64_t number) {
    const int64_t height = reading->drawing->board.height;
    struct row_cells *cells = &reading->latest;
    if (reading->is_measuring) {
        reading->filled_width = MAX(reading->filled_width, cells->count);
        return true;
    }
    while (cells->count < reading->filled_width) {
        cells->meanings[cells->count++] = reading->legend->of_byte[' '];
    }
    if (number == 1 && !take_width(reading, row)) {
        return false;
    }
    if (cells->count != reading->first.count) {
        return fail(reading->problem, BAD_PARAMETER, "grid",
                    "Row %" PRId64 " of the grid has %zu cells, but row 1 has %zu. Make them "
                    "equal. If a line that is no row came with them, name it in read.",
                    number, cells->count, reading->first.count);
    }
    if (cells->is_parted != reading->first.is_parted) {
        return fail(reading->problem, BAD_PARAMETER, "grid",
                    "Row %" PRId64 " of the grid is not spaced like row 1. Part all cells or none.",
                    number);
    }
    if (cells->size == reading->first.size && cells->final_blanks != reading->first.final_blanks) {
        return fail(reading->problem, BAD_PARAMETER, "grid",
                    "Row %" PRId64 " of the grid has its blanks in other places than row 1, as if "
                    "they were cells. Draw a free cell as \".\" or 0, or add legend=%%20:free.",
                    number);
    }
    return lay_row(reading, reading->frame.flips_ranks ? number : height + 1 - number);
}

/* Reads a row that has no frame. An escaped one is the inside of a JSON string, with escapes such
 * as \u265c. */
static bool read_bare_row(struct grid_reading *reading, struct span row, int64_t number,
                          bool is_escaped) {
    struct memory_quota *quota = reading->drawing->terrain->quota;
    const size_t charge = row.size * JSON_BYTES_PER_BYTE;
    json_t *string = NULL;
    if (is_escaped) {
        if (!quota_charge(quota, charge)) {
            return fail_for_memory(reading->problem, quota);
        }
        string = json_loadb(row.at - 1, row.size + 2, JSON_DECODE_ANY, NULL);
        row = string == NULL ? row
                             : (struct span){json_string_value(string), json_string_length(string)};
    }
    const bool was_read =
        grid_read_row(row, number, reading->legend, &reading->latest, reading->problem) &&
        take_row(reading, row, number);
    if (is_escaped) {
        json_decref(string);
        quota_refund(quota, charge);
    }
    return was_read;
}

/* Reads the rows inside a frame. */
static bool read_framed_rows(struct grid_reading *reading) {
    const struct legend *legend = reading->legend;
    struct span body = reading->frame.body;
    for (int64_t number = 1; number <= reading->frame.height; number++) {
        const struct span row = frame_cut_row(&body, legend);
        const bool has_boxes = reading->frame.has_inner_rules || span_has(row, '|');
        const bool was_read =
            has_boxes ? grid_read_boxes(row, number, legend, &reading->latest, reading->problem)
                      : grid_read_row(row, number, legend, &reading->latest, reading->problem);
        if (!was_read || !take_row(reading, row, number)) {
            return false;
        }
        /* Two blanks together may be padding or an empty cell. Only labels for the files can tell.
         */
        if (!has_boxes && reading->frame.files.count == 0 && !legend_names(legend, ' ') &&
            memmem(row.at, row.size, "  ", 2) != NULL) {
            return fail(reading->problem, BAD_PARAMETER, "grid",
                        "Row %" PRId64
                        " of the grid has blanks that could be cells. If they are, add "
                        "legend=%%20:free; if not, label the files under the frame.",
                        number);
        }
    }
    return true;
}

/* Whether the first row is 0 1 2 and so on, and the second has a 0 before as many cells. */
static bool has_header_and_index(struct span text, const struct legend *legend) {
    struct rows rows = rows_of(span_trim_start(text), legend);
    struct span header;
    struct span row;
    if (rows_next(&rows, &header) != ROW_OF_CELLS || rows_next(&rows, &row) != ROW_OF_CELLS ||
        !span_is(row_cut_word(&row, legend), "0")) {
        return false;
    }
    for (int64_t place = 0;; place++) {
        const struct span heading = row_cut_word(&header, legend);
        const struct span cell = row_cut_word(&row, legend);
        int64_t number;
        if (heading.size == 0 || cell.size == 0) {
            return place > 0 && heading.size == cell.size;
        }
        if (!span_to_number(heading, &number) || number != place) {
            return false;
        }
    }
}

/* One pass over all the rows that measure() has counted. */
static bool read_rows(struct grid_reading *reading, struct span text) {
    if (reading->frame.height > 0) {
        return read_framed_rows(reading);
    }
    struct rows rows = rows_of(text, reading->legend);
    bool going = true;
    for (int64_t number = 1; going && number <= reading->drawing->board.height; number++) {
        const char *const start = rows.rest.at;
        const bool may_be_string = rows.are_strings && *start == '"';
        struct span row;
        while (rows_next(&rows, &row) != ROW_OF_CELLS && number == 1) {
        }
        /* A string that is not closed keeps its quote, and is a plain row. */
        const bool is_string = may_be_string && row.at == start + 1;
        going = read_bare_row(reading, row, number, is_string && span_has(row, '\\'));
    }
    if (!going && reading->problem->code == BAD_PARAMETER &&
        has_header_and_index(text, reading->legend)) {
        fail(reading->problem, BAD_PARAMETER, "grid",
             "The grid has a header row and an index column, as pandas writes them. Leave them "
             "out, as with to_csv(header=False, index=False).");
    }
    return going;
}

bool grid_read(struct span text, const struct legend *legend, struct drawing *drawing,
               struct problem *problem) {
    struct grid_reading reading = {legend, drawing, .problem = problem};
    struct buffer meanings = {.quota = drawing->terrain->quota};
    size_t longest = 0;
    drawing->board = (keima_board){.shape = KEIMA_RECTANGLE};
    drawing->stops->size = 0;
    if (!measure(&reading, text, &longest)) {
        return false;
    }
    struct legend own;
    if (reading.frame.is_own) {
        own = *legend;
        legend_add_own_signs(&own);
        reading.legend = &own;
    }
    reading.is_measuring = legend_names(legend, ' ');
    if (reading.is_measuring && drawing->given_width <= KEIMA_MAX_SEARCHED_CELLS) {
        reading.filled_width = (size_t)drawing->given_width;
    }

    if (!buffer_resize(&meanings, MAX(longest, reading.filled_width) + 1)) {
        return fail_for_memory(problem, meanings.quota);
    }
    reading.latest.meanings = (uint8_t *)meanings.bytes;
    bool was_read = !reading.is_measuring || read_rows(&reading, text);
    reading.is_measuring = false;
    was_read = was_read && read_rows(&reading, text);
    buffer_free(&meanings);
    if (!was_read || !check_memory(drawing->stops, problem)) {
        return false;
    }
    if (drawing->stops->size > 0) {
        qsort(drawing->stops->bytes, drawing->stops->size / sizeof(keima_cell), sizeof(keima_cell),
              compare_cells);
    }
    return true;
}
