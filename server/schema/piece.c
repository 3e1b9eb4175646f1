#include "schema/piece.h"

const struct named_piece named_pieces[] = {
    {"knight", 'N', .piece = KEIMA_KNIGHT, .options = ONLY(P_LEAP), .has_fixed_sentence = true},
    {"king", 'K', .piece = KEIMA_KING, .has_fixed_sentence = true},
    {"rook", 'R', .piece = KEIMA_ROOK, .has_fixed_sentence = true},
    {"bishop", 'B', .piece = KEIMA_BISHOP, .has_fixed_sentence = true},
    {"queen", 'Q', .piece = KEIMA_QUEEN, .has_fixed_sentence = true},
};

const size_t named_piece_count = sizeof named_pieces / sizeof *named_pieces;
