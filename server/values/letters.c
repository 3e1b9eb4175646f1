#include "values/letters.h"

#include "values/values.h"

#include <ctype.h>
#include <sys/param.h>

enum {
    CAPITALS = 26
};

/* What the question's letters point into. */
struct definitions {
    keima_letter at[CAPITALS];
    char betza[CAPITALS][KEIMA_MAX_BETZA_LENGTH + 2]; /* with room to be too long */
};

static const struct named_piece *piece_named(struct span word) {
    for (size_t i = 0; i < named_piece_count; i++) {
        if (named_pieces[i].piece != KEIMA_OCCUPANT && span_is_word(word, named_pieces[i].name)) {
            return &named_pieces[i];
        }
    }
    return NULL;
}

/* The text of a Betza string goes into the room, which is zeroed. */
static bool read_moves(keima_letter *letter, struct span word, char *room, keima_shape shape,
                       struct problem *problem) {
    const struct named_piece *piece = piece_named(word);
    if (piece != NULL) {
        letter->piece = piece->piece;
        letter->betza = piece->betza;
        return check_named_piece(piece, shape, "letters", problem);
    }
    keima_fault fault;
    letter->betza = memcpy(room, word.at, MIN(word.size, KEIMA_MAX_BETZA_LENGTH + 1));
    if (keima_check_betza(letter->betza, shape, &fault) != KEIMA_OK) {
        return fail(problem, BAD_PARAMETER, "letters",
                    "In letters, \"%s\" is no piece's name, such as archbishop, and no Betza "
                    "string either: at character %zu, %s.",
                    excerpt_of(word).text, fault.offset + 1, fault.reason);
    }
    return true;
}

static bool add_letter(struct scanner *scanner, struct definitions *store, keima_position *position,
                       struct problem *problem) {
    const struct span entry = span_between(scanner_item_start(scanner), scanner->end);
    char capital;
    struct span word;
    if (!scan_letter_and_colon(scanner, &capital) || !isupper((unsigned char)capital) ||
        scan_word(scanner, &word) != SCAN_FOUND) {
        return fail(problem, BAD_PARAMETER, "letters",
                    "Cannot read \"%s\" in letters. Write a capital, a colon, and a piece's name "
                    "or Betza string: A:archbishop,C:RN. The small letter is then Black's.",
                    excerpt_of(entry).text);
    }
    if (letter_defined(position->letters, capital) != NULL) {
        return fail(problem, BAD_PARAMETER, "letters", "letters gives %c twice.", capital);
    }
    const size_t place = position->letters.count++;
    store->at[place].letter = capital;
    return read_moves(&store->at[place], word, store->betza[place], position->board.shape, problem);
}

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
        if (!add_letter(&scanner, store, position, problem)) {
            return false;
        }
    }
    return true;
}

keima_letters letters_to_come(bool is_drawn) {
    enum {
        MARKS = 3 /* the last ones, which keep their usual meanings in a drawing */
    };
    static const keima_letter all[] = {
        {.letter = 'A'}, {.letter = 'C'}, {.letter = 'D'}, {.letter = 'F'}, {.letter = 'G'},
        {.letter = 'H'}, {.letter = 'I'}, {.letter = 'J'}, {.letter = 'L'}, {.letter = 'M'},
        {.letter = 'O'}, {.letter = 'T'}, {.letter = 'U'}, {.letter = 'V'}, {.letter = 'W'},
        {.letter = 'Y'}, {.letter = 'Z'}, {.letter = 'S'}, {.letter = 'E'}, {.letter = 'X'}};
    return (keima_letters){all, sizeof all / sizeof *all - (is_drawn ? MARKS : 0)};
}
