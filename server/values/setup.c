/* Reading the board and what stands on it, from board, fen, grid, numbers and pieces. */

#include "values/readers.h"

#include <inttypes.h>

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
    struct drawing drawing = {.letters = question->position.letters,
                              .counts_from_top = question_counts_from_top(question),
                              .given_width = has_width ? question->position.board.width : 0,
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
