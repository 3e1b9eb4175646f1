#include "schema/piece.h"

const struct named_piece named_pieces[] = {
    {"knight", 'N', .piece = KEIMA_KNIGHT, .options = ONLY(P_LEAP)},
    {"king", 'K', .piece = KEIMA_KING},
    {"rook", 'R', .piece = KEIMA_ROOK},
    {"bishop", 'B', .piece = KEIMA_BISHOP},
    {"queen", 'Q', .piece = KEIMA_QUEEN},
};

const size_t named_piece_count = sizeof named_pieces / sizeof *named_pieces;
