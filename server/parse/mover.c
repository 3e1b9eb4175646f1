#include "parse/mover.h"

#include "parse/values.h"

bool read_betza(struct question_parser *parser, struct span text, struct problem *problem) {
    keima_position *position = &parser->question.position;
    struct buffer *store = parameter_buffer(&parser->stores, P_BETZA);
    text = span_trim(text);
    store->size = 0;
    buffer_add(store, text.at,
               text.size > KEIMA_MAX_BETZA_LENGTH ? KEIMA_MAX_BETZA_LENGTH + 1 : text.size);
    buffer_add_char(store, '\0');
    if (store->failed) {
        return fail_for_memory(problem, store->quota);
    }
    position->betza = store->bytes;
    keima_fault fault;
    if (keima_check_betza(position->betza, position->board.shape, &fault) != KEIMA_OK) {
        return fail(problem, BAD_PARAMETER, "betza",
                    "Cannot read the Betza string \"%s\" at character %zu: %s.",
                    excerpt_of(text).text, fault.offset + 1, fault.reason);
    }
    return true;
}

static bool fail_for_vector(enum parameter parameter, struct problem *problem) {
    if (parameter == P_LEAP) {
        return fail(problem, BAD_PARAMETER, "leap",
                    "leap is two whole numbers, not negative and not both 0, such as 1,3; or "
                    "several such pairs, as in 0,5;3,4.");
    }
    return fail(problem, BAD_PARAMETER, "jumps",
                "jumps is pairs of whole numbers, x to the right and y up and not both 0, as in "
                "1,2;2,1;-1,0.");
}

static bool add_vector(struct buffer *store, struct written_cell pair, enum parameter parameter,
                       struct problem *problem) {
    if (pair.letter != '\0' || (pair.x == 0 && pair.y == 0) ||
        (parameter == P_LEAP && (pair.x < 0 || pair.y < 0))) {
        return fail_for_vector(parameter, problem);
    }
    if (!is_exact(pair.x) || !is_exact(pair.y)) {
        return fail_for_size(problem, parameter, "A leap");
    }
    buffer_add(store, &(keima_vector){pair.x, pair.y}, sizeof(keima_vector));
    return true;
}

static bool add_vectors(struct buffer *store, struct span text, enum parameter parameter,
                        struct problem *problem) {
    while (text.size > 0) {
        struct scanner scanner = scanner_of(span_cut(&text, LIST_BREAK));
        struct written_cell pair;
        enum scan result;
        while ((result = scan_cell(&scanner, &pair)) == SCAN_FOUND) {
            if (!add_vector(store, pair, parameter, problem)) {
                return false;
            }
        }
        if (result == SCAN_BAD) {
            return fail_for_vector(parameter, problem);
        }
    }
    return true;
}

bool read_vectors(struct question_parser *parser, const struct argument *argument,
                  enum parameter parameter, struct problem *problem) {
    struct buffer *store = parameter_buffer(&parser->stores, parameter);
    store->size = 0;
    const bool added = argument->is_scanned
                           ? add_vector(store, argument->cell, parameter, problem)
                           : add_vectors(store, argument->text, parameter, problem);
    if (!added) {
        return false;
    }
    if (store->failed) {
        return fail_for_memory(problem, store->quota);
    }
    if (store->size == 0) {
        return fail_for_vector(parameter, problem);
    }
    keima_vectors *vectors = question_place(&parser->question, parameter);
    *vectors = (keima_vectors){(const void *)store->bytes, store->size / sizeof(keima_vector)};
    return true;
}

bool check_mover(const struct question *question, struct problem *problem) {
    const struct named_piece *piece = question->route->piece;
    const parameter_set ways = question->given & MOVE_PARAMETERS;
    const enum parameter second = set_next(ways, set_first(ways));
    keima_fault fault;
    if (second != NO_PARAMETER) {
        return fail(problem, BAD_PARAMETER, parameter_name(second),
                    "Give the piece's moves in one way, not by %s and %s.",
                    parameter_name(set_first(ways)), parameter_name(second));
    }
    if (question->route->hexagonal && piece != NULL && piece->betza != NULL &&
        keima_check_betza(piece->betza, question->position.board.shape, &fault) != KEIMA_OK) {
        return fail(problem, BAD_PARAMETER, NULL, "The %s has no moves on hexagons: %s.",
                    piece->name, fault.reason);
    }
    return true;
}
