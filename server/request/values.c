#include "request/values.h"

#include "routes.h"

static bool fail_for_size(struct problem *problem, enum parameter parameter, const char *what) {
    return fail(problem, OVER_LIMIT, parameter_name(parameter),
                "%s is at most 10^15, so that every number is exact in JavaScript.", what);
}

static bool read_hexagon(struct span text, keima_board *board, struct problem *problem) {
    *board = route_standard_board(true);
    return span_is_word(text, "glinski") ||
           (span_to_number(text, &board->width) && keima_file_count(*board) > 0) ||
           fail(problem, BAD_PARAMETER, "board",
                "A hex board is glinski or a side from 2 to 13, not \"%s\".",
                excerpt_of(text).text);
}

bool read_side(struct span text, enum parameter parameter, int64_t *side, struct problem *problem) {
    if (!span_to_number(span_trim(text), side) || *side == 0) {
        return fail(problem, BAD_PARAMETER, parameter_name(parameter),
                    "A board's side is a whole number from 1 up, not \"%s\".",
                    excerpt_of(text).text);
    }
    return *side <= KEIMA_MAX_SIDE || fail_for_size(problem, parameter, "A board's side");
}

/* Parts WxH at an x, an X or a multiplication sign. A lone N is both. */
static void split_size(struct span text, struct span *width, struct span *height) {
    *width = *height = text;
    for (size_t at = 0; at < text.size; at++) {
        struct span rest = span_after(text, at);
        size_t sign = (text.at[at] | 0x20) == 'x' ? 1 : span_starts_with(rest, "\xC3\x97") ? 2 : 0;
        if (sign > 0) {
            width->size = at;
            *height = span_after(rest, sign);
            return;
        }
    }
}

bool read_board(struct span text, struct question *question, struct problem *problem) {
    keima_board *board = &question->position.board;
    text = span_trim(text);
    if (question->route->hexagonal) {
        return read_hexagon(text, board, problem);
    }
    if (span_is_word(text, "infinite")) {
        *board = (keima_board){.shape = KEIMA_INFINITE};
        return true;
    }
    struct span width;
    struct span height;
    split_size(text, &width, &height);
    board->shape = KEIMA_RECTANGLE;
    if (read_side(width, P_BOARD, &board->width, problem) &&
        read_side(height, P_BOARD, &board->height, problem)) {
        return true;
    }
    return problem->code == BAD_PARAMETER &&
           fail(problem, BAD_PARAMETER, "board",
                "board is a side such as 8, files x ranks such as 10x8, or infinite, not \"%s\".",
                excerpt_of(text).text);
}

bool read_leap(struct written_cell pair, struct question *question, struct problem *problem) {
    if (pair.letter != '\0' || pair.x < 0 || pair.y < 0 || pair.x + pair.y == 0) {
        return fail(problem, BAD_PARAMETER, "leap",
                    "leap is two whole numbers, not negative and not both 0, such as 1,3.");
    }
    question->position.leap[0] = pair.x;
    question->position.leap[1] = pair.y;
    return (pair.x <= KEIMA_MAX_SIDE && pair.y <= KEIMA_MAX_SIDE) ||
           fail_for_size(problem, P_LEAP, "A leap");
}

static bool is_exact(int64_t coordinate) {
    return coordinate >= -KEIMA_MAX_SIDE && coordinate <= KEIMA_MAX_SIDE;
}

bool read_cell(struct written_cell written, enum parameter parameter,
               const struct question *question, struct given_cell *cell, struct problem *problem) {
    if (!is_exact(written.x) || !is_exact(written.y)) {
        return fail_for_size(problem, parameter, "A coordinate");
    }
    cell->given = true;
    cell->numeric = written.letter == '\0';
    if (cell->numeric) {
        int64_t shift = 1 - question->base;
        cell->cell = (keima_cell){written.x + shift, written.y + shift};
        return !question->route->hexagonal ||
               fail(problem, BAD_CELL, parameter_name(parameter),
                    "Hex cells go by name, such as f6, not by numbers. /hex/cells lists them.");
    }
    cell->cell =
        (keima_cell){keima_file_number(question->position.board.shape, written.letter), written.y};
    return cell->cell.file != 0 ||
           fail(problem, OFF_BOARD, parameter_name(parameter),
                "There is no file j on a hex board: the files run from a and go from i to k.");
}

bool read_list(struct scanner *scanner, enum parameter parameter, struct buffer *cells,
               struct question *question, struct problem *problem) {
    const bool is_stops = parameter == P_STOPS;
    for (;;) {
        const struct span rest = span_between(scanner->at, scanner->end);
        struct written_cell written;
        struct given_cell given = {0};
        enum scan result = scan_cell(scanner, &written);
        if (result == SCAN_END) {
            break;
        }
        if (result == SCAN_BAD) {
            return fail_to_scan(scanner, rest, parameter, question, problem);
        }
        if (!read_cell(written, parameter, question, &given, problem)) {
            return false;
        }
        if (cells->size == 0) {
            *(is_stops ? &question->from.numeric : &question->blocked_numeric) = given.numeric;
        }
        buffer_add(cells, &given.cell, sizeof given.cell);
        if (cells->failed) {
            return fail_for_memory(problem, cells->account);
        }
    }
    *(is_stops ? &question->stops : &question->position.blocked) =
        (keima_cells){(const void *)cells->bytes, cells->size / sizeof(keima_cell)};
    return true;
}

bool fail_to_scan(const struct scanner *scanner, struct span text, enum parameter parameter,
                  const struct question *question, struct problem *problem) {
    return fail(problem, BAD_CELL, parameter == PARAMETER_COUNT ? NULL : parameter_name(parameter),
                "Cannot read \"%s\": %s. Write a cell as %s.", excerpt_of(span_trim(text)).text,
                scanner->fault, question->route->hexagonal ? "f6" : "e4 or 5,4");
}
