/* The table of named pieces, and the letters of pieces that stand still. */
#include "schema/piece.h"

#include <ctype.h>

/* The chess pieces come first, in the order of keima_piece, and the one without a name last. */
const struct named_piece named_pieces[] = {
    {"knight", 'N', .piece = KEIMA_KNIGHT, .options = ONLY(P_LEAP), .has_fixed_sentence = true,
     .other_names = "horse night"},
    {"king", 'K', .piece = KEIMA_KING, .has_fixed_sentence = true},
    {"rook", 'R', .piece = KEIMA_ROOK, .has_fixed_sentence = true, .other_names = "castle"},
    {"bishop", 'B', .piece = KEIMA_BISHOP, .has_fixed_sentence = true},
    {"queen", 'Q', .piece = KEIMA_QUEEN, .has_fixed_sentence = true, .other_names = "nqueens"},
    {"pawn", 'P', .piece = KEIMA_PAWN},
    {"wazir", 'W', .betza = "W", .other_names = "maze"},
    {"ferz", 'F', .betza = "F"},
    {"camel", 'C', .betza = "C"},
    {"zebra", 'Z', .betza = "Z"},
    {"nightrider", 'N', .betza = "NN"},
    {"archbishop", 'A', .betza = "BN"},
    {"chancellor", 'E', .betza = "RN"},
    {"amazon", 'M', .betza = "QN"},
    {"piece", '?', .piece = KEIMA_OCCUPANT, .options = MOVE_PARAMETERS,
     .other_names = "betza fairy leaper"},
};

const size_t named_piece_count = sizeof named_pieces / sizeof *named_pieces;

enum {
    CHESS_PIECES = KEIMA_PAWN + 1
};

/* A piece that is not one of chess is numbered by its capital. */
static char capital_of(keima_piece piece) {
    return (char)((unsigned)piece < CHESS_PIECES ? named_pieces[piece].letter : (int)piece);
}

static keima_piece piece_of(char letter) {
    const int capital = toupper((unsigned char)letter);
    for (int piece = 0; piece < CHESS_PIECES; piece++) {
        if (named_pieces[piece].letter == capital) {
            return (keima_piece)piece;
        }
    }
    return (keima_piece)capital;
}

const struct named_piece *standing_piece(keima_letters letters, keima_piece piece) {
    const struct named_piece *nameless = &named_pieces[named_piece_count - 1];
    const keima_letter *defined = letter_defined(letters, capital_of(piece));
    if (defined == NULL || defined->betza == NULL) {
        const keima_piece moves_as = defined == NULL ? piece : defined->piece;
        return (unsigned)moves_as < CHESS_PIECES ? &named_pieces[moves_as] : nameless;
    }
    const struct named_piece *row = &named_pieces[CHESS_PIECES];
    while (row != nameless && strcmp(row->betza, defined->betza) != 0) {
        row++;
    }
    return row;
}

char occupant_letter(keima_occupant occupant) {
    const char letter = capital_of(occupant.piece);
    return (char)(occupant.side == KEIMA_BLACK ? tolower(letter) : letter);
}

const keima_letter *letter_defined(keima_letters letters, char letter) {
    for (size_t i = 0; i < letters.count; i++) {
        if (letters.at[i].letter == toupper((unsigned char)letter)) {
            return &letters.at[i];
        }
    }
    return NULL;
}

bool letter_is_known(keima_letters letters, char letter) {
    return is_letter(letter) &&
           ((unsigned)piece_of(letter) < CHESS_PIECES || letter_defined(letters, letter) != NULL);
}

bool advise_on_letter(struct problem *problem, char letter) {
    const int capital = toupper((unsigned char)letter);
    problem_add_hint(problem,
                     "If %c is a fairy piece, say how it moves with letters, as in "
                     "letters=%c:archbishop or letters=%c:RN.",
                     letter, capital, capital);
    return false;
}

bool fail_for_occupants(struct problem *problem) {
    return fail(problem, OVER_LIMIT, NULL, "A position holds at most 1,048,576 pieces.");
}

bool add_occupant(struct buffer *occupants, char letter, keima_cell cell, struct problem *problem) {
    if (occupants->size == KEIMA_MAX_OCCUPANTS * sizeof(keima_occupant)) {
        return fail_for_occupants(problem);
    }
    const keima_side side = letter < 'a' ? KEIMA_WHITE : KEIMA_BLACK;
    buffer_add(occupants, &(keima_occupant){cell, piece_of(letter), side}, sizeof(keima_occupant));
    return check_memory(occupants, problem);
}

int compare_cells(const void *first, const void *second) {
    const keima_cell *a = first;
    const keima_cell *b = second;
    if (a->file != b->file) {
        return a->file < b->file ? -1 : 1;
    }
    return (a->rank > b->rank) - (a->rank < b->rank);
}

const struct named_piece *piece_named(struct span word) {
    for (size_t i = 0; i < named_piece_count; i++) {
        if (named_pieces[i].piece != KEIMA_OCCUPANT && span_is_word(word, named_pieces[i].name)) {
            return &named_pieces[i];
        }
    }
    return NULL;
}
