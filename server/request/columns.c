#include "request/columns.h"

#include "request/values.h"

#define CELL_COLUMNS (ONLY(P_FROM) | ONLY(P_TO) | ONLY(P_CELL))
#define SIDE_COLUMNS (ONLY(P_WIDTH) | ONLY(P_HEIGHT))
#define POSITION_COLUMNS (ONLY(P_BOARD) | SIDE_COLUMNS | ONLY(P_LEAP))

static void add_column(struct columns *columns, enum parameter column) {
    columns->set |= ONLY(column);
    columns->order[columns->count++] = column;
}

static bool read_names(struct columns *columns, struct span text, const struct route *route,
                       struct problem *problem) {
    const uint32_t allowed = (route_parameters(route) & (CELL_COLUMNS | POSITION_COLUMNS)) |
                             (route->hexagonal ? 0 : SIDE_COLUMNS);
    struct scanner scanner = scanner_of(text);
    struct span word;
    enum scan result;
    while ((result = scan_word(&scanner, &word)) == SCAN_FOUND) {
        enum parameter column = 0;
        while (column < PARAMETER_COUNT && !span_is_word(word, parameter_name(column))) {
            column++;
        }
        if (!set_has(allowed & ~columns->set, column)) {
            break;
        }
        add_column(columns, column);
    }
    return (result == SCAN_END && columns->count > 0) ||
           fail(problem, BAD_PARAMETER, "columns",
                "columns names what a line holds, each once, out of %s; not \"%s\".",
                parameter_list_of(allowed).text, excerpt_of(text).text);
}

static bool check_sides(const struct columns *columns, keima_board board, struct problem *problem) {
    const uint32_t sides = columns->set & SIDE_COLUMNS;
    if (sides != 0 && set_has(columns->set, P_BOARD)) {
        return fail(problem, BAD_PARAMETER, "columns",
                    "columns may name board, or width and height, but not both.");
    }
    return sides == 0 || sides == SIDE_COLUMNS || board.shape != KEIMA_INFINITE ||
           fail(problem, BAD_PARAMETER, "columns",
                "columns names one side, and the infinite board cannot supply the other.");
}

bool columns_choose(struct columns *columns, const struct arguments *query,
                    const struct draft *draft, struct problem *problem) {
    const struct route *route = query->route;
    const uint32_t unset = route_parameters(route) & ~draft->cells_given;
    struct span names;
    *columns = (struct columns){0};
    if (!arguments_get(query, P_COLUMNS, &names)) {
        for (enum parameter cell = P_FROM; cell <= P_CELL; cell++) {
            if (set_has(unset, cell)) {
                add_column(columns, cell);
            }
        }
    } else if (!read_names(columns, names, route, problem)) {
        return false;
    }
    if (set_has(unset, P_STOPS)) {
        add_column(columns, P_STOPS); /* the rest of the line */
    }
    const uint32_t missing = route->kind->needs & unset & ~columns->set;
    if (missing != 0) {
        return fail(problem, BAD_PARAMETER, "columns",
                    "Neither columns nor the query gives %s. Add it to one of them.",
                    parameter_list_of(missing).text);
    }
    return check_sides(columns, draft->question.position.board, problem);
}

bool columns_forbid(const struct arguments *arguments, struct problem *problem) {
    return arguments_giving(arguments, ONLY(P_COLUMNS)) == NULL ||
           fail(problem, BAD_PARAMETER, "columns",
                "columns is only for a POST whose body has one question a line.");
}

bool columns_change_position(const struct columns *columns) {
    return (columns->set & POSITION_COLUMNS) != 0;
}

struct parameter_list columns_list(const struct columns *columns) {
    struct parameter_list list = {""};
    for (size_t i = 0; i < columns->count; i++) {
        parameter_list_add(&list, columns->order[i]);
    }
    return list;
}

struct row {
    const struct columns *columns;
    struct span line;
    struct scanner scanner;
    struct question *question;
};

/* Describes a scan that went wrong, or that ended too early or too late. */
static bool fail_in_row(const struct row *row, enum scan result, enum parameter column,
                        struct problem *problem) {
    if (result == SCAN_BAD) {
        return fail_to_scan(&row->scanner, row->line, column, row->question, problem);
    }
    if (row->columns->count == 0) {
        return fail(problem, BAD_BODY, NULL,
                    "\"%s\" has too many values: the query leaves nothing for a line to fill. "
                    "Say what a line holds with columns.",
                    excerpt_of(row->line).text);
    }
    return fail(problem, BAD_BODY, NULL,
                "\"%s\" has too %s values. Each line must hold: %s. The query and columns can "
                "change that.",
                excerpt_of(row->line).text, result == SCAN_END ? "few" : "many",
                columns_list(row->columns).text);
}

static bool fill_from_word(struct row *row, enum parameter column, struct problem *problem) {
    keima_board *board = &row->question->position.board;
    struct span word;
    enum scan result = scan_word(&row->scanner, &word);
    if (result != SCAN_FOUND) {
        return fail_in_row(row, result, column, problem);
    }
    if (column == P_BOARD) {
        return read_board(word, row->question, problem);
    }
    board->shape = KEIMA_RECTANGLE;
    return read_side(word, column, column == P_WIDTH ? &board->width : &board->height, problem);
}

static bool fill_from_cell(struct row *row, enum parameter column, struct problem *problem) {
    struct written_cell cell;
    enum scan result = scan_cell(&row->scanner, &cell);
    if (result != SCAN_FOUND) {
        return fail_in_row(row, result, column, problem);
    }
    return column == P_LEAP ? read_leap(cell, row->question, problem)
                            : read_cell(cell, column, row->question,
                                        question_cell(row->question, column), problem);
}

static bool fill_stops(struct row *row, struct buffer *stops, struct problem *problem) {
    stops->size = 0;
    return read_list(&row->scanner, P_STOPS, stops, row->question, problem) &&
           (stops->size > 0 || fail_in_row(row, SCAN_END, P_STOPS, problem));
}

bool columns_fill(const struct columns *columns, struct span line, struct draft *draft,
                  struct problem *problem) {
    struct row row = {columns, line, scanner_of(line), &draft->question};
    for (size_t i = 0; i < columns->count; i++) {
        const enum parameter column = columns->order[i];
        bool filled = column == P_STOPS ? fill_stops(&row, &draft->stops, problem)
                      : set_has(CELL_COLUMNS | ONLY(P_LEAP), column)
                          ? fill_from_cell(&row, column, problem)
                          : fill_from_word(&row, column, problem);
        if (!filled) {
            return false;
        }
    }
    enum scan rest = scan_rest(&row.scanner);
    return rest == SCAN_END || fail_in_row(&row, rest, PARAMETER_COUNT, problem);
}
