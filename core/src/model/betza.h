/* Betza's notation for pieces, as Fairy-Stockfish reads it, except that nothing is ignored. */
#ifndef KEIMA_BETZA_H
#define KEIMA_BETZA_H

#include "model/rules.h"

enum role {
    ROLE_MOVE, /* to an empty cell */
    ROLE_CAPTURE,
    ROLE_COUNT
};

/* Checks the whole text, and drafts White's rules for one role. False, with a fault, if the text
 * is malformed. */
bool betza_read(const char *text, bool is_hex, enum role role, struct rule_draft *draft,
                keima_fault *fault);

/* One vector of an atom's first leap; the others are its turns and mirror images. Zero if there
 * is no such atom. */
struct point betza_vector(char atom, bool is_hex);

#endif
