#include "request/draft.h"

#include "request/values.h"

void draft_init(struct draft *draft, struct account *account) {
    draft->blocked = draft->stops = (struct buffer){.account = account};
}

void draft_free(struct draft *draft) {
    buffer_free(&draft->blocked);
    buffer_free(&draft->stops);
}

static bool fail_for_value(struct problem *problem, enum parameter parameter, const char *expected,
                           struct span text) {
    return fail(problem, BAD_PARAMETER, parameter_name(parameter), "%s is %s, not \"%s\".",
                parameter_name(parameter), expected, excerpt_of(text).text);
}

static bool take_flag(const struct arguments *arguments, enum parameter parameter, bool *flag,
                      struct problem *problem) {
    struct span text;
    if (!arguments_get(arguments, parameter, &text)) {
        return true;
    }
    *flag = span_is_word(span_trim(text), "true");
    return *flag || span_is_word(span_trim(text), "false") ||
           fail_for_value(problem, parameter, "true or false", text);
}

/* Scans a text that must hold exactly one cell. */
static bool scan_one(struct scanner *scanner, struct written_cell *cell) {
    enum scan first = scan_cell(scanner, cell);
    enum scan second = first == SCAN_FOUND ? scan_rest(scanner) : SCAN_BAD;
    if (first == SCAN_END || second == SCAN_FOUND) {
        scanner->fault =
            first == SCAN_END ? "it is empty" : "more follows the one cell that belongs here";
    }
    return second == SCAN_END;
}

static bool take_settings(const struct arguments *arguments, struct question *question,
                          struct problem *problem) {
    struct span text;
    if (arguments_get(arguments, P_BOARD, &text) && !read_board(text, question, problem)) {
        return false;
    }
    if (arguments_get(arguments, P_BASE, &text) &&
        !(span_to_number(span_trim(text), &question->base) && question->base <= 1)) {
        return fail_for_value(problem, P_BASE, "0 or 1", text);
    }
    if (arguments_get(arguments, P_LIMIT, &text) &&
        !span_to_number(span_trim(text), &question->limit)) {
        return fail_for_value(problem, P_LIMIT, "a whole number from 0 up", text);
    }
    if (arguments_get(arguments, P_LEAP, &text)) {
        struct scanner scanner = scanner_of(text);
        struct written_cell pair;
        if (!read_leap(scan_one(&scanner, &pair) ? pair : (struct written_cell){0}, question,
                       problem)) {
            return false;
        }
    }
    return take_flag(arguments, P_CLOSED, &question->closed, problem) &&
           take_flag(arguments, P_REVISIT, &question->revisit, problem);
}

static bool take_coordinate(const struct arguments *arguments, enum parameter parameter,
                            int64_t *coordinate, struct problem *problem) {
    struct span text;
    if (!arguments_get(arguments, parameter, &text)) {
        return fail(problem, BAD_PARAMETER, parameter_name(parameter),
                    "%s is missing: a cell takes both an x and a y. Try %s",
                    parameter_name(parameter), route_example(arguments->route).text);
    }
    struct span digits = span_trim(text);
    const bool negative = span_starts_with(digits, "-");
    if (!span_to_number(span_after(digits, negative), coordinate)) {
        return fail(problem, BAD_CELL, parameter_name(parameter),
                    "%s is a whole number, not \"%s\".", parameter_name(parameter),
                    excerpt_of(text).text);
    }
    *coordinate = negative ? -*coordinate : *coordinate;
    return true;
}

/* A cell comes by its own name, or as the parameter x and the y after it. */
static bool take_cell(struct draft *draft, const struct arguments *arguments, enum parameter name,
                      enum parameter x, struct problem *problem) {
    const uint32_t coordinates = ONLY(x) | ONLY(x + 1);
    const struct arguments *giver = arguments_giving(arguments, ONLY(name) | coordinates);
    if (giver == NULL) {
        return true;
    }
    struct question *question = &draft->question;
    struct written_cell written = {0};
    struct span text;
    if ((giver->given & coordinates) == 0 && arguments_get(giver, name, &text)) {
        struct scanner scanner = scanner_of(text);
        if (!scan_one(&scanner, &written)) {
            return fail_to_scan(&scanner, text, name, question, problem);
        }
    } else if (set_has(giver->given, name)) {
        return fail(problem, BAD_PARAMETER, parameter_name(name),
                    "Give either %s or %s and %s, not both.", parameter_name(name),
                    parameter_name(x), parameter_name(x + 1));
    } else if (!take_coordinate(giver, x, &written.x, problem) ||
               !take_coordinate(giver, x + 1, &written.y, problem)) {
        return false;
    }
    draft->cells_given |= ONLY(name);
    return read_cell(written, name, question, question_cell(question, name), problem);
}

static bool take_list(struct draft *draft, const struct arguments *arguments,
                      enum parameter parameter, struct buffer *cells, struct problem *problem) {
    struct span values;
    cells->size = 0;
    if (!arguments_get(arguments, parameter, &values)) {
        return true;
    }
    while (values.size > 0) {
        struct scanner scanner = scanner_of(span_cut(&values, LIST_BREAK));
        if (!read_list(&scanner, parameter, cells, &draft->question, problem)) {
            return false;
        }
    }
    draft->cells_given |= draft->question.stops.count > 0 ? ONLY(P_STOPS) : 0;
    return true;
}

bool draft_read(struct draft *draft, const struct arguments *arguments, struct problem *problem) {
    draft->cells_given = 0;
    draft->question = question_with_defaults(arguments->route);
    return take_settings(arguments, &draft->question, problem) &&
           take_cell(draft, arguments, P_FROM, P_X1, problem) &&
           take_cell(draft, arguments, P_TO, P_X2, problem) &&
           take_cell(draft, arguments, P_CELL, P_X, problem) &&
           take_list(draft, arguments, P_STOPS, &draft->stops, problem) &&
           take_list(draft, arguments, P_BLOCKED, &draft->blocked, problem);
}

bool draft_check_whole(const struct draft *draft, struct problem *problem) {
    const struct route *route = draft->question.route;
    const uint32_t missing = route->kind->needs & ~draft->cells_given;
    if (missing == 0) {
        return true;
    }
    const char *name = parameter_name((enum parameter)__builtin_ctz(missing));
    return fail(problem, BAD_PARAMETER, name, "%s is missing. Try %s", name,
                route_example(route).text);
}
