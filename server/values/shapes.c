#include "values/shapes.h"

#include "values/scanner.h"

#include <ctype.h>

/* Takes a name such as e4 off the front of a word. The file is 0 if the board skips that letter. */
static bool cut_name(struct span *word, keima_shape shape, keima_cell *cell) {
    if (word->size < 2 || !is_letter(word->at[0]) || !is_digit(word->at[1])) {
        return false;
    }
    cell->file = keima_file_number(shape, word->at[0]);
    *word = span_between(read_digits(word->at + 1, span_end(*word), &cell->rank), span_end(*word));
    return true;
}

static bool read_shape(struct span word, keima_shape board, struct annotation *shape) {
    static const char letters[BRUSH_COUNT] = {
        [BRUSH_GREEN] = 'G', [BRUSH_RED] = 'R', [BRUSH_YELLOW] = 'Y', [BRUSH_BLUE] = 'B'};
    const char *letter = memchr(letters, toupper((unsigned char)*word.at), BRUSH_COUNT);
    word = span_after(word, 1);
    if (letter == NULL || !cut_name(&word, board, &shape->from)) {
        return false;
    }
    shape->brush = (enum brush)(letter - letters);
    shape->to = shape->from;
    return word.size == 0 || (cut_name(&word, board, &shape->to) && word.size == 0);
}

static bool fail_for_shape(struct span text, struct problem *problem) {
    return fail(problem, BAD_PARAMETER, "shapes",
                "Cannot read \"%s\" in shapes. Write G, R, Y or B and then one cell's name for a "
                "circle, or two for an arrow: Ge2e4,Rd5.",
                excerpt_of(text).text);
}

static bool add_shapes(struct buffer *store, struct span text, const struct question *question,
                       struct problem *problem) {
    const keima_board board = question->position.board;
    struct scanner scanner = scanner_of(text);
    struct span word;
    enum scan result;
    while ((result = scan_word(&scanner, &word)) == SCAN_FOUND) {
        struct annotation shape;
        if (!read_shape(word, board.shape, &shape)) {
            return fail_for_shape(word, problem);
        }
        if (!question->is_partial &&
            (!keima_contains(board, shape.from) || !keima_contains(board, shape.to))) {
            return fail(problem, OFF_BOARD, "shapes", "In shapes, %s is not on the board.",
                        excerpt_of(word).text);
        }
        buffer_add(store, &shape, sizeof shape);
    }
    return result != SCAN_BAD || fail_for_shape(text, problem);
}

bool read_shapes(struct question_parser *parser, struct span text, struct problem *problem) {
    struct buffer *store = parameter_buffer(&parser->stores, P_SHAPES);
    store->size = 0;
    while (text.size > 0) {
        if (!add_shapes(store, span_cut(&text, LIST_BREAK), &parser->question, problem)) {
            return false;
        }
    }
    if (store->failed) {
        return fail_for_memory(problem, store->quota);
    }
    parser->question.shapes =
        (struct annotations){(const void *)store->bytes, store->size / sizeof(struct annotation)};
    return true;
}
