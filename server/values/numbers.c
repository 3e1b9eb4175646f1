/* Reading a walk that is written as a matrix. Each cell holds its place in the walk, or a negative
 * number for a wall. */

#include "drawings/grid.h"
#include "values/readers.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/param.h>

enum {
    STEPS_PER_BYTE = 6
};

struct matrix {
    struct legend legend;  /* the default one, for what parts entries and rows */
    struct buffer entries; /* of int64_t, as one reads */
    int64_t width, height;
    int64_t walk_size, least; /* of the entries that are not negative */
    struct problem *problem;
};

static bool add_entry(struct matrix *matrix, struct span word) {
    int64_t entry;
    if (!word_to_number(word, &entry)) {
        return fail(matrix->problem, BAD_PARAMETER, "numbers",
                    "Row %" PRId64 " of numbers has \"%s\". Each entry is a whole number: a cell's "
                    "place in the walk, or -1 for a wall.",
                    matrix->height, excerpt_of(word).text);
    }
    if (!is_exact(entry)) {
        return fail_for_size(matrix->problem, P_NUMBERS, "An entry");
    }
    if (matrix->entries.size == KEIMA_MAX_SEARCHED_CELLS * sizeof entry) {
        return fail(matrix->problem, OVER_LIMIT, "numbers",
                    "numbers has at most 4,194,304 entries.");
    }
    if (entry >= 0) {
        matrix->walk_size++;
        matrix->least = MIN(matrix->least, entry);
    }
    buffer_add(&matrix->entries, &entry, sizeof entry);
    return !matrix->entries.failed || fail_for_memory(matrix->problem, matrix->entries.quota);
}

static bool add_row(struct matrix *matrix, struct span row) {
    int64_t width = 0;
    matrix->height++;
    if (row_has_empty_cell(row, &matrix->legend)) {
        return fail(matrix->problem, BAD_PARAMETER, "numbers",
                    "Row %" PRId64 " of numbers has an empty entry. Write -1 for a wall, and leave "
                    "out any header row and index column.",
                    matrix->height);
    }
    for (struct span word; (word = row_cut_word(&row, &matrix->legend)).size > 0; width++) {
        if (!add_entry(matrix, word)) {
            return false;
        }
    }
    if (matrix->height > 1 && width != matrix->width) {
        return fail(matrix->problem, BAD_PARAMETER, "numbers",
                    "Row %" PRId64 " of numbers has %" PRId64 " entries, but row 1 has %" PRId64
                    ". Make them equal, and leave out any header row and index column.",
                    matrix->height, width, matrix->width);
    }
    matrix->width = width;
    return true;
}

static bool read_matrix(struct matrix *matrix, struct span text) {
    struct rows rows = rows_of(text, &matrix->legend);
    bool has_ended = false;
    struct span row;
    for (enum row_kind kind; (kind = rows_next(&rows, &row)) != ROW_NONE;) {
        if (kind == ROW_BLANK) {
            has_ended = matrix->height > 0;
        } else if (has_ended) {
            return fail(matrix->problem, BAD_PARAMETER, "numbers",
                        "numbers has an empty row after row %" PRId64 ". Take it out.",
                        matrix->height);
        } else if (!add_row(matrix, row)) {
            return false;
        }
    }
    if (matrix->walk_size == 0) {
        return fail(matrix->problem, BAD_PARAMETER, "numbers",
                    "numbers holds no walk. Number its cells in order, as in 1,4,7/6,-1,2/3,8,5.");
    }
    return true;
}

/* Puts each cell at its place in the walk, which starts zeroed. Gives the first place that two
 * cells claim, or else the walk's size. */
static int64_t lay_out(const struct matrix *matrix, uint8_t *terrain, keima_cell *walk) {
    const int64_t *entry = (const void *)matrix->entries.bytes;
    int64_t first_repeat = matrix->walk_size;
    for (int64_t rank = matrix->height; rank >= 1; rank--) {
        for (int64_t file = 1; file <= matrix->width; file++, entry++) {
            terrain[(file - 1) * matrix->height + rank - 1] = *entry < 0 ? KEIMA_WALL : KEIMA_FREE;
            const int64_t place = *entry - matrix->least;
            if (*entry < 0 || place >= matrix->walk_size) {
                continue;
            }
            if (walk[place].file == 0) {
                walk[place] = (keima_cell){file, rank};
            } else {
                first_repeat = MIN(first_repeat, place);
            }
        }
    }
    return first_repeat;
}

static bool take_walk(struct question_parser *parser, const struct matrix *matrix) {
    struct question *question = &parser->question;
    const size_t area = (size_t)(matrix->width * matrix->height);
    const size_t walk_bytes = (size_t)matrix->walk_size * sizeof(keima_cell);
    struct buffer *store = parameter_buffer(&parser->stores, P_CELLS);
    store->size = 0;
    keima_cell *walk = (void *)buffer_room(store, walk_bytes);
    uint8_t *terrain = (void *)buffer_room(parameter_buffer(&parser->stores, P_NUMBERS), area);
    if (walk == NULL || terrain == NULL) {
        return fail_for_memory(matrix->problem, store->quota);
    }
    memset(walk, 0, walk_bytes);
    const int64_t first_repeat = lay_out(matrix, terrain, walk);
    int64_t sound = 0;
    while (sound < first_repeat && walk[sound].file != 0) {
        sound++;
    }
    if (sound < matrix->walk_size) {
        snprintf(parser->misnumbering, sizeof parser->misnumbering, "The number %" PRId64 " is %s.",
                 matrix->least + sound, sound == first_repeat ? "repeated" : "left out");
        question->misnumbering = parser->misnumbering;
    }
    if ((size_t)matrix->walk_size < area) {
        question->position.terrain = terrain;
    }
    /* Even if its number is repeated, the walk needs a start. */
    question->cells = (keima_cells){walk, (size_t)MAX(sound, 1)};
    question->given |= ONLY(P_CELLS);
    return true;
}

bool read_numbers(struct question_parser *parser, struct span text, keima_board *board,
                  struct problem *problem) {
    struct matrix matrix = {
        .entries.quota = parser->stores.quota, .least = INT64_MAX, .problem = problem};
    if (!budget_pay(parser->budget, text.size * STEPS_PER_BYTE, "numbers", problem)) {
        return false;
    }
    const bool was_read = legend_read(&matrix.legend, span_of(""), (keima_letters){0}, problem) &&
                          read_matrix(&matrix, text) && take_walk(parser, &matrix);
    buffer_free(&matrix.entries);
    *board = (keima_board){KEIMA_RECTANGLE, matrix.width, matrix.height};
    return was_read;
}
