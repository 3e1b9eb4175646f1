#include "schema/piece.h"

#include <ctype.h>

/* The chess pieces come first. */
const struct named_piece named_pieces[] = {
    {"knight", 'N', .piece = KEIMA_KNIGHT, .options = ONLY(P_LEAP), .has_fixed_sentence = true},
    {"king", 'K', .piece = KEIMA_KING, .has_fixed_sentence = true},
    {"rook", 'R', .piece = KEIMA_ROOK, .has_fixed_sentence = true},
    {"bishop", 'B', .piece = KEIMA_BISHOP, .has_fixed_sentence = true},
    {"queen", 'Q', .piece = KEIMA_QUEEN, .has_fixed_sentence = true},
    {"pawn", 'P', .piece = KEIMA_PAWN},
    {"wazir", 'W', .betza = "W"},
    {"ferz", 'F', .betza = "F"},
    {"camel", 'C', .betza = "C"},
    {"zebra", 'Z', .betza = "Z"},
    {"nightrider", 'N', .betza = "NN"},
    {"archbishop", 'A', .betza = "BN"},
    {"chancellor", 'E', .betza = "RN"},
    {"amazon", 'M', .betza = "QN"},
    {"piece", '?', .piece = KEIMA_OCCUPANT, .options = MOVE_PARAMETERS},
};

const size_t named_piece_count = sizeof named_pieces / sizeof *named_pieces;

const struct named_piece *chess_piece(keima_piece piece) {
    const struct named_piece *row = named_pieces;
    while (row->piece != piece) {
        row++;
    }
    return row;
}

char occupant_letter(keima_occupant occupant) {
    const char letter = chess_piece(occupant.piece)->letter;
    return (char)(occupant.side == KEIMA_BLACK ? tolower(letter) : letter);
}

bool fail_for_occupants(struct problem *problem) {
    return fail(problem, OVER_LIMIT, NULL, "A position holds at most 1,048,576 pieces.");
}

bool add_occupant(struct buffer *occupants, char letter, keima_cell cell, struct problem *problem) {
    const struct named_piece *row = named_pieces;
    while (row->letter != toupper(letter)) {
        row++;
    }
    if (occupants->size == KEIMA_MAX_OCCUPANTS * sizeof(keima_occupant)) {
        return fail_for_occupants(problem);
    }
    const keima_side side = letter == row->letter ? KEIMA_WHITE : KEIMA_BLACK;
    buffer_add(occupants, &(keima_occupant){cell, row->piece, side}, sizeof(keima_occupant));
    if (occupants->failed) {
        return fail_for_memory(problem, occupants->quota);
    }
    return true;
}

int compare_cells(const void *first, const void *second) {
    const keima_cell *a = first;
    const keima_cell *b = second;
    if (a->file != b->file) {
        return a->file < b->file ? -1 : 1;
    }
    return (a->rank > b->rank) - (a->rank < b->rank);
}
