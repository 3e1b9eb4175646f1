/* The table of the pieces that a path can name. */
#ifndef PIECE_H
#define PIECE_H

#include "keima.h"
#include "schema/parameter.h"

struct named_piece {
    const char *name;
    char letter; /* in a FEN, or on a picture's disc */
    keima_piece piece;
    parameter_set options;   /* the parameters that only its routes take */
    bool has_fixed_sentence; /* programs compare its "takes 1 knight moves", so that stays */
};

extern const struct named_piece named_pieces[];
extern const size_t named_piece_count;

#endif
