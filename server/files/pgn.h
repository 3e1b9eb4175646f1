/* A body in PGN: a batch with one question for each game. */
#ifndef PGN_H
#define PGN_H

#include "files/batch_reader.h"

struct pgn_batch {
    struct batch_reader reader;
    struct span body, text; /* the second is the latest game's */
    keima_pgn game;
};

/* Fails if the route plays no games. */
bool pgn_batch_open(struct pgn_batch *batch, struct span body, const struct route *route,
                    struct problem *problem);

#endif
