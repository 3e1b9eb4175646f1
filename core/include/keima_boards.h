/* FENs of chess variants. */
#ifndef KEIMA_BOARDS_H
#define KEIMA_BOARDS_H

#include "keima.h"

/* The caller sets the first three members, and leaves zero what it does not need. */
typedef struct keima_variant_fen {
    keima_letters letters; /* that may stand besides KQRBNP; their moves are not looked at */
    keima_cell *walls;     /* may be null if the capacity is 0 */
    size_t wall_capacity;
    size_t wall_count; /* of all its walls */
    keima_fen fen;
} keima_variant_fen;

/* Like keima_parse_fen(), for a FEN that may have other letters, and '*' for a wall. */
KEIMA_API keima_status keima_parse_variant_fen(const char *text, size_t size, keima_shape shape,
                                               keima_occupant *occupants, size_t capacity,
                                               keima_variant_fen *variant);

#endif
