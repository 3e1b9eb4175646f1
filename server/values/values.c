/* Reading the values that stand alone: flags, numbers, choices and boards. */
#include "values/readers.h"

#include <inttypes.h>

bool fail_for_size(struct problem *problem, enum parameter parameter, const char *what) {
    return fail(problem, OVER_LIMIT, parameter_name(parameter),
                "%s is at most 10^15, so that every number is exact in JavaScript.", what);
}

bool read_flag(struct span text, enum parameter parameter, bool *flag, struct problem *problem) {
    *flag = span_is_word(span_trim(text), "true");
    if (*flag || span_is_word(span_trim(text), "false")) {
        return true;
    }
    return fail(problem, BAD_PARAMETER, parameter_name(parameter),
                "%s is true or false, not \"%s\".", parameter_name(parameter),
                excerpt_of(text).text);
}

bool read_number(struct span text, enum parameter parameter, int64_t *number,
                 struct problem *problem) {
    const struct parameter_row *row = &parameters[parameter];
    if (span_to_whole(span_trim(text), number) && *number >= row->least && *number <= row->most) {
        return true;
    }
    if (row->word != NULL) {
        *number = NUMBER_AS_WORD;
        return span_is_word(span_trim(text), row->word) ||
               fail(problem, BAD_PARAMETER, row->name,
                    "%s is %s or a whole number from %" PRId64 " to %" PRId64 ", not \"%s\".",
                    row->name, row->word, row->least, row->most, excerpt_of(text).text);
    }
    if (row->most == NUMBER_CEILING) {
        return fail(problem, BAD_PARAMETER, row->name,
                    "%s is a whole number from %" PRId64 " up, not \"%s\".", row->name, row->least,
                    excerpt_of(text).text);
    }
    const bool has_two = row->most == row->least + 1;
    return fail(problem, BAD_PARAMETER, row->name,
                "%s is %s%" PRId64 " %s %" PRId64 ", not \"%s\".", row->name,
                has_two ? "" : "a whole number from ", row->least, has_two ? "or" : "to", row->most,
                excerpt_of(text).text);
}

bool read_choice(struct span text, enum parameter parameter, unsigned *choice,
                 struct problem *problem) {
    const struct parameter_row *row = &parameters[parameter];
    const struct span word = span_trim(text);
    for (*choice = 0; word.size > 0 && row->choices[*choice] != NULL; ++*choice) {
        if (span_is_word(word, row->choices[*choice])) {
            return true;
        }
    }
    struct name_list list = {""};
    for (const char *const *each = row->choices; *each != NULL; each++) {
        if (**each != '\0') {
            name_list_add(&list, *each);
        }
    }
    return fail(problem, BAD_PARAMETER, row->name, "%s is one of %s; not \"%s\".", row->name,
                list.text, excerpt_of(text).text);
}

static const keima_named_board *hex_board_named(struct span word) {
    const keima_named_board *named;
    for (size_t i = 0; (named = keima_hex_board(i)) != NULL; i++) {
        if (span_is_word(word, named->name)) {
            break;
        }
    }
    return named;
}

static bool read_hex_board(struct span text, keima_board *board, struct problem *problem) {
    if (hex_board_named(text) != NULL) {
        *board = hex_board_named(text)->board;
        return true;
    }
    if (span_to_whole(text, &board->width) && keima_file_count(*board) > 0) {
        return true;
    }
    struct name_list names = {""};
    for (size_t i = 0; keima_hex_board(i) != NULL; i++) {
        name_list_add(&names, keima_hex_board(i)->name);
    }
    return fail(problem, BAD_PARAMETER, "board",
                "A hex board is %s or a side from 2 to 13, not \"%s\".", names.text,
                excerpt_of(text).text);
}

static bool read_side(struct span text, enum parameter parameter, int64_t *side,
                      struct problem *problem) {
    if (!span_to_whole(span_trim(text), side) || *side == 0) {
        return fail(problem, BAD_PARAMETER, parameter_name(parameter),
                    "A board's side is a whole number from 1 up, not \"%s\".",
                    excerpt_of(text).text);
    }
    return is_exact(*side) || fail_for_size(problem, parameter, "A board's side");
}

/* Parts WxH at an x, an X or a multiplication sign. A lone N is both. */
static void split_size(struct span text, struct span *width, struct span *height) {
    static const char *const signs[] = {"x", "X", "\xC3\x97"};
    *width = *height = text;
    for (size_t at = 0; at < text.size; at++) {
        for (size_t i = 0; !is_digit(text.at[at]) && i < sizeof signs / sizeof *signs; i++) {
            if (span_starts_with(span_after(text, at), signs[i])) {
                width->size = at;
                *height = span_after(text, at + strlen(signs[i]));
                return;
            }
        }
    }
}

bool could_be_board(struct span text) {
    struct span width;
    struct span height;
    int64_t side;
    split_size(text, &width, &height);
    return span_is_word(text, "infinite") || hex_board_named(text) != NULL ||
           (span_to_whole(span_trim(span_cut(&width, ',')), &side) && side > 0 &&
            span_to_whole(span_trim(span_cut(&height, ',')), &side));
}

bool read_board(const struct arguments *arguments, keima_board *board, struct problem *problem) {
    struct span text = span_trim(arguments_text(arguments, P_BOARD));
    const bool is_named = arguments_giving(arguments, ONLY(P_BOARD)) != NULL;
    *board = route_standard_board(arguments->route);
    if (arguments->route->hexagonal) {
        return !is_named || read_hex_board(text, board, problem);
    }
    if (is_named && span_is_word(text, "infinite")) {
        *board = (keima_board){.shape = KEIMA_INFINITE};
    } else if (is_named) {
        struct span width;
        struct span height;
        split_size(text, &width, &height);
        if (!read_side(width, P_BOARD, &board->width, problem) ||
            !read_side(height, P_BOARD, &board->height, problem)) {
            if (problem->code == OVER_LIMIT) {
                return false;
            }
            return fail(problem, BAD_PARAMETER, "board",
                        "board is a side such as 8, files x ranks such as 10x8, "
                        "or infinite, not \"%s\".",
                        excerpt_of(text).text);
        }
    }

    /* A side that is not given by itself stays as it is. */
    if (arguments_get(arguments, P_WIDTH, &text) &&
        !read_side(text, P_WIDTH, &board->width, problem)) {
        return false;
    }
    if (arguments_get(arguments, P_HEIGHT, &text) &&
        !read_side(text, P_HEIGHT, &board->height, problem)) {
        return false;
    }
    if ((board->width == 0) != (board->height == 0)) {
        return fail(problem, BAD_PARAMETER, "board",
                    "Only one side is given, and the infinite board cannot supply the other.");
    }
    if (board->width > 0) {
        board->shape = KEIMA_RECTANGLE;
    }
    return true;
}
