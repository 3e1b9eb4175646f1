/* The kinds of piece that may stand in a position that defines letters. Chess's six come first, in
 * the order of keima_piece, whether or not they are given new moves; the new letters follow. */
#ifndef KEIMA_LETTERS_H
#define KEIMA_LETTERS_H

#include "model/piece.h"

enum {
    MAX_KINDS = 26
};

struct alphabet {
    size_t count;
    char letters[MAX_KINDS + 1]; /* the capitals, by kind */
    struct piece_kind kinds[MAX_KINDS];
    struct piece pieces[MAX_KINDS][2]; /* White's and Black's, made on first use */
};

/* Checks and copies the definitions; null on failure. */
struct alphabet *alphabet_read(keima_letters given, const struct board *board, struct pool *pool);

/* Either may be null. */
bool alphabet_equal(const struct alphabet *a, const struct alphabet *b);

/* The kind of a new letter's keima_piece, or MAX_KINDS if it has none. The alphabet may be null. */
size_t alphabet_find(const struct alphabet *alphabet, keima_piece piece);

#endif
