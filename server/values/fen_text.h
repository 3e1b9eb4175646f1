/* A FEN as people copy it: bare, in quotes, as a PGN tag or as a lichess address. */
#ifndef FEN_TEXT_H
#define FEN_TEXT_H

#include "schema/problem.h"

struct fen_text {
    struct span fields;    /* all that there are, parted by spaces or '_' */
    struct span placement; /* the first of them, with any pocket */
    struct span moves;     /* all after the word "moves", if that follows the fields */
    struct span rest;      /* anything else that follows them, such as EPD's operations */
};

/* The parts point into the text, or into the spare buffer, which is emptied first. */
bool fen_unwrap(struct span text, struct buffer *spare, struct fen_text *fen,
                struct problem *problem);

#endif
