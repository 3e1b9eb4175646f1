/* Reading how pieces move: a Betza string, leaps, jumps, and the letters of fairy pieces. */
#include "values/readers.h"

#include <ctype.h>
#include <sys/param.h>

/* ---- The mover ---- */

bool read_betza(struct question_parser *parser, struct span text, struct problem *problem) {
    keima_position *position = &parser->question.position;
    struct buffer *store = parameter_buffer(&parser->stores, P_BETZA);
    text = span_trim(text);
    store->size = 0;
    buffer_add(store, text.at, MIN(text.size, KEIMA_MAX_BETZA_LENGTH + 1));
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

bool read_vectors(struct question_parser *parser, const struct argument *argument,
                  enum parameter parameter, struct problem *problem) {
    struct buffer *store = parameter_buffer(&parser->stores, parameter);
    store->size = 0;
    if (argument->is_scanned && !add_vector(store, argument->cell, parameter, problem)) {
        return false;
    }
    for (struct span text = argument->text; !argument->is_scanned && text.size > 0;) {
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
    keima_vectors *vectors = question_place(&parser->question, parameter);
    *vectors = (keima_vectors){(const void *)store->bytes, store->size / sizeof(keima_vector)};
    return check_memory(store, problem) &&
           (vectors->count > 0 || fail_for_vector(parameter, problem));
}

/* Fails if the piece has no moves on such a board. The parameter to blame may be null. */
static bool check_named_piece(const struct named_piece *piece, keima_shape shape,
                              const char *parameter, struct problem *problem) {
    keima_fault fault;
    if (piece->betza != NULL && keima_check_betza(piece->betza, shape, &fault) != KEIMA_OK) {
        return fail(problem, BAD_PARAMETER, parameter,
                    "The %s has no moves on hexagons: its jump is defined only on squares.",
                    piece->name);
    }
    return true;
}

bool check_mover(const struct question *question, struct problem *problem) {
    const struct named_piece *piece = question->route->piece;
    const parameter_set ways = question->given & MOVE_PARAMETERS;
    const enum parameter second = set_next(ways, set_first(ways));
    if (second != NO_PARAMETER) {
        return fail(problem, BAD_PARAMETER, parameter_name(second),
                    "Give the piece's moves in one way, not by %s and %s.",
                    parameter_name(set_first(ways)), parameter_name(second));
    }
    return !question->route->hexagonal || piece == NULL ||
           check_named_piece(piece, question->position.board.shape, NULL, problem);
}

/* ---- The letters of the pieces that stand still ---- */

enum {
    CAPITALS = 26,
    MARKS = 3 /* S, E and X, which keep their usual meanings in a drawing */
};

/* What the question's letters point into. */
struct definitions {
    keima_letter at[CAPITALS];
    char betza[CAPITALS][KEIMA_MAX_BETZA_LENGTH + 2]; /* with room to be too long */
};

bool read_letters(struct question_parser *parser, struct span text, struct problem *problem) {
    keima_position *position = &parser->question.position;
    struct buffer *buffer = parameter_buffer(&parser->stores, P_LETTERS);
    struct definitions *store = (void *)buffer_room(buffer, sizeof *store);
    if (store == NULL) {
        return fail_for_memory(problem, buffer->quota);
    }
    *store = (struct definitions){0};
    position->letters = (keima_letters){store->at, 0};
    struct scanner scanner = scanner_of(text);
    for (struct scanner ahead = scanner; scan_rest(&ahead) != SCAN_END; ahead = scanner) {
        const struct span entry = span_between(scanner_item_start(&scanner), scanner.end);
        char capital;
        struct span word;
        if (!scan_letter_and_colon(&scanner, &capital) || !isupper((unsigned char)capital) ||
            scan_word(&scanner, &word) != SCAN_FOUND) {
            return fail(
                problem, BAD_PARAMETER, "letters",
                "Cannot read \"%s\" in letters. Write a capital, a colon, and a piece's "
                "name or Betza string: A:archbishop,C:RN. The small letter is then Black's.",
                excerpt_of(entry).text);
        }
        if (letter_defined(position->letters, capital) != NULL) {
            return fail(problem, BAD_PARAMETER, "letters", "letters gives %c twice.", capital);
        }

        /* The moves are a named piece's, or else a Betza string, copied into zeroed room. */
        const size_t place = position->letters.count++;
        keima_letter *letter = &store->at[place];
        letter->letter = capital;
        const struct named_piece *piece = piece_named(word);
        if (piece != NULL) {
            letter->piece = piece->piece;
            letter->betza = piece->betza;
            if (!check_named_piece(piece, position->board.shape, "letters", problem)) {
                return false;
            }
            continue;
        }
        keima_fault fault;
        letter->betza =
            memcpy(store->betza[place], word.at, MIN(word.size, KEIMA_MAX_BETZA_LENGTH + 1));
        if (keima_check_betza(letter->betza, position->board.shape, &fault) != KEIMA_OK) {
            return fail(problem, BAD_PARAMETER, "letters",
                        "In letters, \"%s\" is no piece's name, such as archbishop, and no Betza "
                        "string either: at character %zu, %s.",
                        excerpt_of(word).text, fault.offset + 1, fault.reason);
        }
    }
    return true;
}

keima_letters letters_to_come(bool is_drawn) {
    /* The marks come last. */
    static const keima_letter all[] = {
        {.letter = 'A'}, {.letter = 'C'}, {.letter = 'D'}, {.letter = 'F'}, {.letter = 'G'},
        {.letter = 'H'}, {.letter = 'I'}, {.letter = 'J'}, {.letter = 'L'}, {.letter = 'M'},
        {.letter = 'O'}, {.letter = 'T'}, {.letter = 'U'}, {.letter = 'V'}, {.letter = 'W'},
        {.letter = 'Y'}, {.letter = 'Z'}, {.letter = 'S'}, {.letter = 'E'}, {.letter = 'X'}};
    return (keima_letters){all, sizeof all / sizeof *all - (is_drawn ? MARKS : 0)};
}
