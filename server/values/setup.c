/* Reading the board and what stands on it, from board, fen, grid, numbers and pieces. */

#include "values/readers.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/param.h>

/* ---- A walk as a matrix: each cell holds its place in the walk, or -1 for a wall ---- */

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

/* Sets the question's walls and cells, and gives the board. If a number is repeated or left out,
 * the question's misnumbering says so, and its cells are the walk up to there. */
static bool read_numbers(struct question_parser *parser, struct span text, keima_board *board,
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

/* ---- The whole setup ---- */

/* Whichever sides the request gives must be those of the FEN or the drawing. */
static bool adopt_board(struct question *question, keima_board found, enum parameter source,
                        struct problem *problem) {
    const keima_board asked = question->position.board;
    const bool has_width = question_has(question, P_BOARD) || question_has(question, P_WIDTH);
    const bool has_height = question_has(question, P_BOARD) || question_has(question, P_HEIGHT);
    const bool differs =
        asked.shape != found.shape || (has_width && asked.width != found.width) ||
        (has_height && found.shape == KEIMA_RECTANGLE && asked.height != found.height);
    if (differs && question->route->hexagonal) {
        return fail(problem, BAD_PARAMETER, "board", "A FEN on hexagons is for board=glinski.");
    }
    if (differs) {
        return fail(problem, BAD_PARAMETER, parameter_name(source),
                    "The %s is %" PRId64 " cells wide and %" PRId64
                    " high, but another board is given. Leave that out, or give the width first.",
                    source == P_NUMBERS ? "matrix" : parameter_name(source), found.width,
                    found.height);
    }
    question->position.board = found;
    return true;
}

/* The cells that a drawing may mark for this question. Other marks are free cells. */
static parameter_set marks_in_use(const struct route *route) {
    const parameter_set all = ONLY(P_FROM) | ONLY(P_TO) | ONLY(P_STOPS);
    return route->kind->shows_marks ? all : route->parameters & all;
}

/* Gives a drawing's start or target to the question. In a trip, the start is the first stop. */
static bool mark_end(struct question_parser *parser, enum parameter end, const keima_cell *cells,
                     size_t count, struct problem *problem) {
    struct question *question = &parser->question;
    const char *what = end == P_FROM ? "start" : "target";
    const int64_t top = question->position.board.height + 1;
    if (count == 0 || !set_has(marks_in_use(question->route), end)) {
        return true;
    }
    if (count > 1) {
        return fail(problem, BAD_PARAMETER, "grid",
                    "The grid marks two %ss, in rows %" PRId64 " and %" PRId64
                    ". Keep one; legend can give a character another meaning.",
                    what, top - cells[0].rank, top - cells[1].rank);
    }
    const enum parameter rival =
        end == P_FROM && set_has(question->route->kind->needs, P_STOPS) ? P_STOPS : end;
    if (question_has(question, rival)) {
        return fail(problem, BAD_PARAMETER, parameter_name(rival),
                    "The grid marks a %s in row %" PRId64 ", and %s gives another. Leave one out, "
                    "or free the mark, as in legend=SE:free.",
                    what, top - cells[0].rank, parameter_name(rival));
    }
    if (rival == P_STOPS) {
        struct buffer *stops = &parser->drawn_stops;
        buffer_add(stops, cells, sizeof *cells);
        if (stops->failed) {
            return fail_for_memory(problem, stops->quota);
        }
        memmove(stops->bytes + sizeof *cells, stops->bytes, stops->size - sizeof *cells);
        memcpy(stops->bytes, cells, sizeof *cells);
        return true;
    }
    *(keima_cell *)question_place(question, end) = cells[0];
    question->given |= ONLY(end);
    return true;
}

/* Gives a drawing's board, walls, pieces and marks to the question. */
static bool read_grid(struct question_parser *parser, const struct arguments *arguments,
                      struct span text, struct problem *problem) {
    struct question *question = &parser->question;
    const bool has_width = question_has(question, P_BOARD) || question_has(question, P_WIDTH);
    const bool has_height = question_has(question, P_BOARD) || question_has(question, P_HEIGHT);
    struct drawing drawing = {.letters = question->position.letters,
                              .counts_from_top = question_counts_from_top(question),
                              .given_width = has_width ? question->position.board.width : 0,
                              .given_height = has_height ? question->position.board.height : 0,
                              .terrain = parameter_buffer(&parser->stores, P_GRID),
                              .occupants = parameter_buffer(&parser->stores, P_PIECES),
                              .stops = &parser->drawn_stops};
    struct legend legend;
    if (!legend_read(&legend, arguments_text(arguments, P_LEGEND), drawing.letters, problem) ||
        !grid_read(text, &legend, &drawing, problem) ||
        !adopt_board(question, drawing.board, P_GRID, problem)) {
        return false;
    }
    if (drawing.has_terrain) {
        question->position.terrain = (const uint8_t *)drawing.terrain->bytes;
    }
    if (question->route->kind->needs_pieces && drawing.has_walls && drawing.occupants->size == 0 &&
        !question_has(question, P_PIECES) && !question->is_partial) {
        return fail(problem, BAD_PARAMETER, "legend",
                    "The grid has walls and no piece. Say which character is one, as in "
                    "legend=*:Q or legend=1:Q.");
    }
    return mark_end(parser, P_FROM, drawing.starts, drawing.start_count, problem) &&
           mark_end(parser, P_TO, drawing.targets, drawing.target_count, problem);
}

bool add_drawn_stops(struct question_parser *parser, struct problem *problem) {
    struct question *question = &parser->question;
    struct buffer *store = parameter_buffer(&parser->stores, P_STOPS);
    if (!set_has(marks_in_use(question->route), P_STOPS)) {
        return true;
    }
    store->size = question->stops.count * sizeof(keima_cell);
    buffer_add_span(store, buffer_span(&parser->drawn_stops));
    question->stops = cells_in(store);
    if (question->stops.count > 0) {
        question->given |= ONLY(P_STOPS);
    }
    return check_memory(store, problem);
}

static bool check_one_of(const struct question *question, parameter_set rivals,
                         struct problem *problem) {
    const parameter_set given = question->given & rivals;
    const enum parameter second = set_next(given, set_first(given));
    return second == NO_PARAMETER ||
           fail(problem, BAD_PARAMETER, parameter_name(second), "Give either %s or %s, not both.",
                parameter_name(set_first(given)), parameter_name(second));
}

bool read_setup(struct question_parser *parser, const struct arguments *arguments,
                struct problem *problem) {
    struct question *question = &parser->question;
    if (!read_board(arguments, &question->position.board, problem)) {
        return false;
    }
    if (!question->route->has_position && question_has(question, P_FEN)) {
        return true;
    }
    if (!question_has_occupants(question) && !question_has(question, P_NUMBERS)) {
        return check_notation(question, problem);
    }
    struct buffer *occupants = parameter_buffer(&parser->stores, P_PIECES);
    occupants->size = 0;
    if (question->is_partial && !question_has(question, P_LETTERS)) {
        question->position.letters = letters_to_come(question_has(question, P_GRID));
    }
    const struct span pieces = arguments_text(arguments, P_PIECES);
    budget_spend(parser->budget, pieces.size);
    if (!check_one_of(question, ONLY(P_FEN) | ONLY(P_GRID) | ONLY(P_NUMBERS), problem) ||
        !check_one_of(question, ONLY(P_CELLS) | ONLY(P_NUMBERS), problem)) {
        return false;
    }

    /* At most one value gives a whole board, and pieces adds to it. */
    struct span text;
    keima_board board;
    bool was_read = true;
    if (arguments_get(arguments, P_NUMBERS, &text)) {
        was_read = read_numbers(parser, text, &board, problem) &&
                   adopt_board(question, board, P_NUMBERS, problem);
    } else if (arguments_get(arguments, P_FEN, &text)) {
        was_read =
            read_fen(parser, text, &board, problem) && adopt_board(question, board, P_FEN, problem);
    } else if (arguments_get(arguments, P_GRID, &text)) {
        budget_spend(parser->budget, text.size);
        was_read = read_grid(parser, arguments, text, problem);
    }
    if (!was_read || !check_notation(question, problem) ||
        !read_pieces(parser, pieces, occupants, problem)) {
        return false;
    }
    question->position.occupants =
        (keima_occupants){(const void *)occupants->bytes, occupants->size / sizeof(keima_occupant)};
    return true;
}
