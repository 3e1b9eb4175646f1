#include "parse/cell_lists.h"

#include "parse/cells.h"

#include <sys/param.h>

enum {
    STEPS_PER_RANGE_CELL = 2
};

/* One value of a list that is being read. */
struct list {
    struct question_parser *parser;
    enum parameter parameter;
    struct buffer *store;
    struct scanner scanner;
    struct problem *problem;
};

static enum scan next_cell(struct list *list, keima_cell *cell) {
    struct question *question = &list->parser->question;
    const struct span rest = scanner_rest(&list->scanner);
    struct written_cell written;
    const enum scan result = scan_cell(&list->scanner, &written);
    if (result == SCAN_BAD) {
        fail_to_scan(&list->scanner, rest, list->parameter, question->route, list->problem);
    }
    if (result != SCAN_FOUND) {
        return result;
    }
    if (list->store->size == 0) {
        note_spelling(question, list->parameter, written);
    }
    const bool located =
        locate_cell(written, question->notation, list->parameter, question, cell, list->problem);
    return located ? SCAN_FOUND : SCAN_BAD;
}

/* Counts a range before it takes any memory or time. */
static bool pay_for_range(struct list *list, int64_t files, int64_t ranks) {
    struct question_parser *parser = list->parser;
    const char *name = parameter_name(list->parameter);
    if (files > (KEIMA_MAX_SEARCHED_CELLS - (int64_t)parser->range_cells) / ranks) {
        return fail(list->problem, OVER_LIMIT, name,
                    "The ranges of a question hold at most 4,194,304 cells in all.");
    }
    parser->range_cells += (uint64_t)(files * ranks);
    parser->steps += (uint64_t)(files * ranks) * STEPS_PER_RANGE_CELL;
    if (parser->steps > parser->max_steps) {
        return fail(list->problem, OVER_LIMIT, name, "These ranges pass the work limit.");
    }
    return true;
}

static bool add_rectangle(struct list *list, keima_cell a, keima_cell b) {
    const keima_cell low = {MIN(a.file, b.file), MIN(a.rank, b.rank)};
    const keima_cell high = {MAX(a.file, b.file), MAX(a.rank, b.rank)};
    if (!pay_for_range(list, high.file - low.file + 1, high.rank - low.rank + 1)) {
        return false;
    }
    const size_t count = (size_t)((high.file - low.file + 1) * (high.rank - low.rank + 1));
    keima_cell *out = (void *)buffer_room(list->store, count * sizeof *out);
    for (int64_t file = low.file; out != NULL && file <= high.file; file++) {
        for (int64_t rank = low.rank; rank <= high.rank; rank++) {
            *out++ = (keima_cell){file, rank};
        }
        buffer_keep(list->store, (char *)out);
    }
    return true;
}

static bool add_range(struct list *list, keima_cell corner) {
    const struct question *question = &list->parser->question;
    const char *name = parameter_name(list->parameter);
    if (!parameters[list->parameter].takes_ranges || question->route->hexagonal) {
        return fail(list->problem, BAD_CELL, name,
                    "A range such as c1:c8 is only for blocked and avoid, on squares.");
    }
    keima_cell corners[2] = {corner};
    const enum scan result = next_cell(list, &corners[1]);
    if (result == SCAN_END) {
        return fail(list->problem, BAD_CELL, name, "A range needs a cell after its colon: c1:c8.");
    }
    if (result == SCAN_BAD) {
        return false;
    }
    if (!keima_contains(question->position.board, corners[0]) ||
        !keima_contains(question->position.board, corners[1])) {
        buffer_add(list->store, corners, sizeof corners); /* to be refused like any other cell */
        return true;
    }
    return add_rectangle(list, corners[0], corners[1]);
}

static bool add_cells(struct list *list) {
    const bool has_ranges = span_has(scanner_rest(&list->scanner), ':');
    while (!list->store->failed) {
        keima_cell cell = {0};
        const enum scan result = next_cell(list, &cell);
        if (result != SCAN_FOUND) {
            return result == SCAN_END;
        }
        if (!has_ranges || !scan_colon(&list->scanner)) {
            buffer_add(list->store, &cell, sizeof cell);
        } else if (!add_range(list, cell)) {
            return false;
        }
    }
    return fail_for_memory(list->problem, list->store->quota);
}

bool read_cells(struct question_parser *parser, struct span text, enum parameter parameter,
                struct problem *problem) {
    struct list list = {parser, parameter, parameter_buffer(&parser->stores, parameter),
                        .problem = problem};
    list.store->size = 0;
    while (text.size > 0) {
        list.scanner = scanner_for(span_cut(&text, LIST_BREAK), &parser->question);
        if (!add_cells(&list)) {
            return false;
        }
    }
    keima_cells *cells = question_place(&parser->question, parameter);
    *cells = (keima_cells){(const void *)list.store->bytes, list.store->size / sizeof(keima_cell)};
    if (parameters[parameter].in_pairs && cells->count % 2 != 0) {
        return fail(problem, BAD_PARAMETER, parameter_name(parameter),
                    "%s takes cells in pairs, but has %zu.", parameter_name(parameter),
                    cells->count);
    }
    return true;
}

static bool add_pieces(struct question *question, struct scanner *scanner, struct buffer *occupants,
                       struct problem *problem) {
    for (;;) {
        const struct span rest = span_between(scanner_item_start(scanner), scanner->end);
        struct written_cell written;
        keima_cell cell = {0};
        char letter;
        const enum scan result = scan_piece(scanner, &letter, &written);
        if (result == SCAN_END) {
            return true;
        }
        if (result == SCAN_BAD || strchr(OCCUPANT_LETTERS, letter) == NULL) {
            return fail(problem, result == SCAN_BAD ? BAD_CELL : BAD_PARAMETER, "pieces",
                        "Cannot read \"%s\" in pieces. Write each as one of KQRBNP, in lower case "
                        "for Black, and then a cell: Ke1,qd5.",
                        excerpt_of(rest).text);
        }
        if (occupants->size == 0) {
            note_spelling(question, P_PIECES, written);
        }
        if (!locate_cell(written, question->notation, P_PIECES, question, &cell, problem) ||
            !add_occupant(occupants, letter, cell, problem)) {
            return false;
        }
    }
}

bool read_pieces(struct question *question, struct span text, struct buffer *occupants,
                 struct problem *problem) {
    while (text.size > 0) {
        struct scanner scanner = scanner_for(span_cut(&text, LIST_BREAK), question);
        if (!add_pieces(question, &scanner, occupants, problem)) {
            return false;
        }
    }
    return true;
}
