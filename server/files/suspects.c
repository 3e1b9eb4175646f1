#include "files/suspects.h"

/* A date has two slashes too, but no letter. */
static bool is_fen(struct span field) {
    size_t slashes = 0;
    bool has_letter = false;
    for (size_t i = 0; i < field.size; i++) {
        slashes += field.at[i] == '/';
        has_letter |= is_letter(field.at[i]);
    }
    return slashes > 2 || (slashes == 2 && has_letter);
}

static bool check_fen(const struct suspect *suspect, struct span field, parameter_set named,
                      const struct route *route, struct problem *problem) {
    if (!set_has(route->columns & ~named, P_FEN) || !is_fen(field)) {
        return true;
    }
    return fail(problem, BAD_BODY, NULL,
                "The column \"%s\" holds a FEN, but would be ignored. Call it fen, or something "
                "quite different.",
                excerpt_of(suspect->name).text);
}

static keima_side side_in(struct span field) {
    if (span_is_word(field, "white") || span_is_word(field, "w")) {
        return KEIMA_WHITE;
    }
    return span_is_word(field, "black") || span_is_word(field, "b") ? KEIMA_BLACK
                                                                    : KEIMA_EITHER_SIDE;
}

/* Alone on a board, the sides differ only in that Black's directions are turned round. */
static bool side_matters(const struct question *question) {
    const char *betza = question->position.betza;
    return question_has_occupants(question) || question->position.piece == KEIMA_PAWN ||
           (betza != NULL && strpbrk(betza, "fblr") != NULL);
}

static bool check_side(const struct suspect *suspect, struct span field, parameter_set named,
                       const struct question *question, struct problem *problem) {
    const struct route *route = question->route;
    const keima_side side = side_in(field);
    if (side == KEIMA_EITHER_SIDE) {
        return true;
    }
    if (set_has(route->parameters, P_PLAY)) {
        const bool has_turn = span_has(question->fen, ' ') || span_has(question->fen, '_');
        return has_turn || side == KEIMA_WHITE || !question_has(question, P_FEN) ||
               fail(problem, BAD_BODY, NULL,
                    "The column \"%s\" holds a side, but would be ignored. Put the side to move in "
                    "the FEN, after its first field.",
                    excerpt_of(suspect->name).text);
    }
    const enum parameter meant = set_first(route->columns & (ONLY(P_SIDE) | ONLY(P_BY)));
    if (meant == P_BY && span_is_word(suspect->name, "turn")) {
        return true; /* a piece attacks whoever is to move */
    }
    const keima_side given = meant == P_BY ? question->by : question->position.side;
    if (meant == NO_PARAMETER || set_has(named, meant) || !side_matters(question) ||
        (question_has(question, meant) && given == side)) {
        return true;
    }
    return fail(
        problem, BAD_BODY, NULL,
        "The column \"%s\" holds a side, which could change the answer, but would be "
        "ignored. Call it %s and write white or black, or call it something quite different.",
        excerpt_of(suspect->name).text, parameter_name(meant));
}

static bool begins_with_entry(struct span field, enum parameter list, bool single_numbers) {
    struct scanner scanner = scanner_of(field);
    scanner.single_numbers = single_numbers;
    return scan_entry(&scanner, list) == SCAN_FOUND;
}

static bool is_one_cell(struct span field, bool single_numbers) {
    struct scanner scanner = scanner_of(field);
    struct written_cell cell;
    scanner.single_numbers = single_numbers;
    return scan_cell(&scanner, &cell) == SCAN_FOUND && scan_rest(&scanner) == SCAN_END;
}

bool suspect_check(const struct suspect *suspect, struct span field, parameter_set named,
                   const struct question *question, struct problem *problem) {
    const bool single_numbers = question->notation == NOTATION_INDEX || is_axis(suspect->parameter);
    switch (suspect->use) {
    case USE_ABOVE_FEN:
        return check_fen(suspect, field, named, question->route, problem);
    case USE_ABOVE_SIDE:
        return check_side(suspect, field, named, question, problem);
    case USE_ABOVE_CELL:
        return set_has(named | question->given, suspect->owner) ||
               !is_one_cell(field, single_numbers) ||
               fail(
                   problem, BAD_BODY, NULL,
                   "The column \"%s\" looks like %s, but would be ignored. Call it that, name "
                   "the coordinates as in start_x and end_y, or call it something quite different.",
                   excerpt_of(suspect->name).text, parameter_name(suspect->owner));
    case USE_ABOVE_START:
        return !begins_with_entry(field, P_STOPS, single_numbers) ||
               fail(problem, BAD_BODY, NULL,
                    "The column \"%s\" would be ignored, since a trip starts on the first of its "
                    "stops. Put that cell first under stops, or call both columns stops.",
                    excerpt_of(suspect->name).text);
    default:
        return !begins_with_entry(field, suspect->parameter, single_numbers) ||
               fail(problem, BAD_BODY, NULL,
                    "\"%s\" has no heading, and would be left out of %s. Put the whole list in "
                    "one field, in quotes, or call each of its columns %s.",
                    excerpt_of(field).text, parameter_name(suspect->parameter),
                    parameter_name(suspect->parameter));
    }
}
