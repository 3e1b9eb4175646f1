#include "parse/cells.h"

#include "parse/values.h"

bool fail_to_scan(const struct scanner *scanner, struct span text, enum parameter parameter,
                  const struct route *route, struct problem *problem) {
    return fail(problem, BAD_CELL, parameter_name(parameter),
                "Cannot read \"%s\": %s. Write a cell as %s.", excerpt_of(span_trim(text)).text,
                scanner->fault, route->hexagonal ? "f6" : "e4 or 5,4");
}

static bool is_exact(int64_t coordinate) {
    return coordinate >= -KEIMA_MAX_SIDE && coordinate <= KEIMA_MAX_SIDE;
}

static bool locate(struct written_cell written, enum parameter parameter,
                   const struct question *question, keima_cell *cell, struct problem *problem) {
    if (!is_exact(written.x) || !is_exact(written.y)) {
        return fail_for_size(problem, parameter, "A coordinate");
    }
    if (written.letter != '\0') {
        *cell = (keima_cell){keima_file_number(question->position.board.shape, written.letter),
                             written.y};
        if (cell->file == 0) {
            return fail(
                problem, OFF_BOARD, parameter_name(parameter),
                "There is no file j on a hexagon: the files run from a and go from i to k.");
        }
        return true;
    }
    if (question->route->hexagonal) {
        return fail(problem, BAD_CELL, parameter_name(parameter),
                    "Hex cells go by name, such as f6, not by numbers. /hex/cells lists them.");
    }
    *cell = (keima_cell){written.x + 1 - question->base, written.y + 1 - question->base};
    return true;
}

static void note_spelling(struct question *question, enum parameter parameter,
                          struct written_cell first) {
    question->numeric &= ~ONLY(parameter);
    if (first.letter == '\0') {
        question->numeric |= ONLY(parameter);
    }
}

/* Scans a text that must hold exactly one cell. */
static bool scan_one(struct scanner *scanner, struct written_cell *cell) {
    const enum scan first = scan_cell(scanner, cell);
    if (first == SCAN_END) {
        scanner->fault = "it is empty";
    }
    if (first != SCAN_FOUND) {
        return false;
    }
    const enum scan second = scan_rest(scanner);
    if (second == SCAN_FOUND) {
        scanner->fault = "more follows the one cell that belongs here";
    }
    return second == SCAN_END;
}

static bool read_coordinate(const struct arguments *giver, enum parameter parameter,
                            int64_t *coordinate, struct problem *problem) {
    struct span text;
    if (!arguments_get(giver, parameter, &text)) {
        return fail(problem, BAD_PARAMETER, parameter_name(parameter),
                    "%s is missing: a cell takes both an x and a y. Try %s",
                    parameter_name(parameter), route_example(giver->route).text);
    }
    const struct span digits = span_trim(text);
    const bool negative = span_starts_with(digits, "-");
    if (!span_to_number(span_after(digits, negative), coordinate)) {
        return fail(problem, BAD_CELL, parameter_name(parameter),
                    "%s is a whole number, not \"%s\".", parameter_name(parameter),
                    excerpt_of(text).text);
    }
    *coordinate = negative ? -*coordinate : *coordinate;
    return true;
}

static parameter_set halves_of(const struct coordinate_pair *pair) {
    return ONLY(pair->x) | ONLY(pair->y);
}

parameter_set with_their_cells(parameter_set set, const struct route *route) {
    for (size_t i = 0; i < COORDINATE_PAIR_COUNT; i++) {
        if ((set & halves_of(&coordinate_pairs[i])) != 0) {
            set |= coordinate_pairs[i].cells & route->parameters;
        }
    }
    return set;
}

/* The coordinates that can stand for a cell. */
static parameter_set coordinates_of(enum parameter cell) {
    parameter_set set = 0;
    for (size_t i = 0; i < COORDINATE_PAIR_COUNT; i++) {
        if (set_has(coordinate_pairs[i].cells, cell)) {
            set |= halves_of(&coordinate_pairs[i]);
        }
    }
    return set;
}

static bool read_coordinates(const struct arguments *giver, enum parameter parameter,
                             struct written_cell *written, struct problem *problem) {
    const parameter_set given = giver->given & (ONLY(parameter) | coordinates_of(parameter));
    const struct coordinate_pair *pair = coordinate_pairs;
    while ((given & halves_of(pair)) == 0) {
        pair++;
    }
    const enum parameter rival = set_first(given & ~halves_of(pair));
    if (rival != NO_PARAMETER) {
        return fail(problem, BAD_PARAMETER, parameter_name(rival),
                    "Give either %s or %s and %s, not both.", parameter_name(rival),
                    parameter_name(pair->x), parameter_name(pair->y));
    }
    written->letter = '\0';
    return read_coordinate(giver, pair->x, &written->x, problem) &&
           read_coordinate(giver, pair->y, &written->y, problem);
}

static bool read_written(const struct arguments *arguments, enum parameter parameter,
                         struct written_cell *written, struct problem *problem) {
    const parameter_set coordinates = coordinates_of(parameter);
    const struct arguments *giver = arguments_giving(arguments, ONLY(parameter) | coordinates);
    if ((giver->given & coordinates) != 0) {
        return read_coordinates(giver, parameter, written, problem);
    }
    const struct argument *argument = &giver->of[parameter];
    if (argument->is_scanned) {
        *written = argument->cell;
        return true;
    }
    struct scanner scanner = scanner_of(argument->text);
    if (!scan_one(&scanner, written)) {
        return fail_to_scan(&scanner, argument->text, parameter, arguments->route, problem);
    }
    return true;
}

bool read_cell(const struct arguments *arguments, enum parameter parameter,
               struct question *question, struct problem *problem) {
    struct written_cell written = {0};
    if (!read_written(arguments, parameter, &written, problem)) {
        return false;
    }
    note_spelling(question, parameter, written);
    return locate(written, parameter, question, question_place(question, parameter), problem);
}

static bool add_cells(struct span text, enum parameter parameter, struct buffer *store,
                      struct question *question, struct problem *problem) {
    struct scanner scanner = scanner_of(text);
    while (!store->failed) {
        const struct span rest = scanner_rest(&scanner);
        struct written_cell written;
        keima_cell cell;
        const enum scan result = scan_cell(&scanner, &written);
        if (result == SCAN_END) {
            return true;
        }
        if (result == SCAN_BAD) {
            return fail_to_scan(&scanner, rest, parameter, question->route, problem);
        }
        if (!locate(written, parameter, question, &cell, problem)) {
            return false;
        }
        if (store->size == 0) {
            note_spelling(question, parameter, written);
        }
        buffer_add(store, &cell, sizeof cell);
    }
    return fail_for_memory(problem, store->quota);
}

bool read_cells(struct span text, enum parameter parameter, struct buffer *store,
                struct question *question, struct problem *problem) {
    store->size = 0;
    while (text.size > 0) {
        if (!add_cells(span_cut(&text, LIST_BREAK), parameter, store, question, problem)) {
            return false;
        }
    }
    keima_cells *cells = question_place(question, parameter);
    *cells = (keima_cells){(const void *)store->bytes, store->size / sizeof(keima_cell)};
    return true;
}

bool read_leap(const struct argument *argument, struct question *question,
               struct problem *problem) {
    struct scanner scanner = scanner_of(argument->text);
    struct written_cell pair = argument->cell;
    if ((!argument->is_scanned && !scan_one(&scanner, &pair)) || pair.letter != '\0' ||
        pair.x < 0 || pair.y < 0 || pair.x + pair.y == 0) {
        return fail(problem, BAD_PARAMETER, "leap",
                    "leap is two whole numbers, not negative and not both 0, such as 1,3.");
    }
    if (!is_exact(pair.x) || !is_exact(pair.y)) {
        return fail_for_size(problem, P_LEAP, "A leap");
    }
    question->position.leap[0] = pair.x;
    question->position.leap[1] = pair.y;
    return true;
}
