/* Reading a walk that is written as a matrix. Each cell holds its place in the walk, or a negative
 * number for a wall. */

#include "values/readers.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/param.h>

enum {
    STEPS_PER_BYTE = 6
};

struct matrix {
    struct buffer entries; /* of int64_t, as one reads */
    int64_t width, height;
    int64_t walk_size, least; /* of the entries that are not negative */
};

/* Fails unless the text is rows of whole numbers, all of one length, and some are not negative. */
static bool read_matrix(struct matrix *matrix, struct span text, struct problem *problem) {
    struct legend legend; /* the default one, which cannot fail, for what parts entries and rows */
    legend_read(&legend, span_of(""), (keima_letters){0}, problem);
    struct rows rows = rows_of(text, &legend);
    bool has_ended = false;
    struct span row;
    for (enum row_kind kind; (kind = rows_next(&rows, &row)) != ROW_NONE;) {
        if (kind == ROW_BLANK) {
            has_ended = matrix->height > 0;
            continue;
        }
        if (has_ended) {
            return fail(problem, BAD_PARAMETER, "numbers",
                        "numbers has an empty row after row %" PRId64 ". Take it out.",
                        matrix->height);
        }
        matrix->height++;
        if (row_has_empty_cell(row, &legend)) {
            return fail(problem, BAD_PARAMETER, "numbers",
                        "Row %" PRId64 " of numbers has an empty entry. Write -1 for a wall, "
                        "and leave out any header row and index column.",
                        matrix->height);
        }
        int64_t width = 0;
        for (struct span word; (word = row_cut_word(&row, &legend)).size > 0; width++) {
            int64_t entry;
            if (!word_to_number(word, &entry)) {
                return fail(problem, BAD_PARAMETER, "numbers",
                            "Row %" PRId64 " of numbers has \"%s\". Each entry is a whole number: "
                            "a cell's place in the walk, or -1 for a wall.",
                            matrix->height, excerpt_of(word).text);
            }
            if (!is_exact(entry)) {
                return fail_for_size(problem, P_NUMBERS, "An entry");
            }
            if (matrix->entries.size == KEIMA_MAX_SEARCHED_CELLS * sizeof entry) {
                return fail(problem, OVER_LIMIT, "numbers",
                            "numbers has at most 4,194,304 entries.");
            }
            if (entry >= 0) {
                matrix->walk_size++;
                matrix->least = MIN(matrix->least, entry);
            }
            buffer_add(&matrix->entries, &entry, sizeof entry);
        }
        if (matrix->height > 1 && width != matrix->width) {
            return fail(problem, BAD_PARAMETER, "numbers",
                        "Row %" PRId64 " of numbers has %" PRId64 " entries, but row 1 has %" PRId64
                        ". Make them equal, and leave out any header row and index column.",
                        matrix->height, width, matrix->width);
        }
        matrix->width = width;
    }
    if (matrix->walk_size == 0) {
        return fail(problem, BAD_PARAMETER, "numbers",
                    "numbers holds no walk. Number its cells in order, as in 1,4,7/6,-1,2/3,8,5.");
    }
    return check_memory(&matrix->entries, problem);
}

/* Gives the matrix's walls and walk to the question. Fails only for memory. */
static bool take_walk(struct question_parser *parser, const struct matrix *matrix,
                      struct problem *problem) {
    struct question *question = &parser->question;
    const size_t area = (size_t)(matrix->width * matrix->height);
    const size_t walk_bytes = (size_t)matrix->walk_size * sizeof(keima_cell);
    struct buffer *store = parameter_buffer(&parser->stores, P_CELLS);
    store->size = 0;
    keima_cell *walk = (void *)buffer_room(store, walk_bytes);
    uint8_t *terrain = (void *)buffer_room(parameter_buffer(&parser->stores, P_NUMBERS), area);
    if (walk == NULL || terrain == NULL) {
        return fail_for_memory(problem, store->quota);
    }

    /* Put each cell at its place in the walk, and find the first place that two cells claim. */
    memset(walk, 0, walk_bytes);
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

    /* The walk is sound up to there, or up to a place that no cell claims. */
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
    struct matrix matrix = {.entries.quota = parser->stores.quota, .least = INT64_MAX};
    if (!budget_pay(parser->budget, text.size * STEPS_PER_BYTE, "numbers", problem)) {
        return false;
    }
    const bool was_read =
        read_matrix(&matrix, text, problem) && take_walk(parser, &matrix, problem);
    buffer_free(&matrix.entries);
    *board = (keima_board){KEIMA_RECTANGLE, matrix.width, matrix.height};
    return was_read;
}
