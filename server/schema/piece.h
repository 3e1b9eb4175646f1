/* The table of the pieces that a path can name, and the letters of those that stand still. */
#ifndef PIECE_H
#define PIECE_H

#include "keima.h"
#include "schema/parameter.h"
#include "schema/problem.h"

/* The ways in which a question can give moves of its own. */
#define MOVE_PARAMETERS (ONLY(P_BETZA) | ONLY(P_LEAP) | ONLY(P_JUMPS))

struct named_piece {
    const char *name;
    char letter;             /* in a FEN, or on a picture's disc */
    bool has_fixed_sentence; /* programs compare its "takes 1 knight moves", so that stays */
    keima_piece piece;
    const char *betza;       /* its moves; or null, and they are those of the core's piece */
    parameter_set options;   /* the parameters that only its routes take */
    const char *other_names; /* as of a question */
};

extern const struct named_piece named_pieces[];
extern const size_t named_piece_count;

/* In any letter case; null if no piece has that name. */
const struct named_piece *piece_named(struct span word);

/* The row of the piece that an occupant moves as; that of "piece" if its moves have no name. */
const struct named_piece *standing_piece(keima_letters letters, keima_piece piece);

#define OCCUPANT_LETTERS "KQRBNPkqrbnp"

char occupant_letter(keima_occupant occupant);

/* These take a letter of either case. The definition is null if there is none. */
const keima_letter *letter_defined(keima_letters letters, char letter);
bool letter_is_known(keima_letters letters, char letter);

/* Tells of letters, in a problem about an unknown one. Returns false. */
bool advise_on_letter(struct problem *problem, char letter);

/* Adds to a buffer of keima_occupant. The letter is a known one. Fails past the limit on pieces,
 * and for memory. */
bool add_occupant(struct buffer *occupants, char letter, keima_cell cell, struct problem *problem);

bool fail_for_occupants(struct problem *problem);

/* The cells in a buffer of keima_cell. */
static inline keima_cells cells_in(const struct buffer *buffer) {
    return (keima_cells){(const void *)buffer->bytes, buffer->size / sizeof(keima_cell)};
}

/* Cell order, for qsort(). */
int compare_cells(const void *first, const void *second);

#endif
