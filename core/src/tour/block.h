/* The small searches from which the tour of an empty rectangle is put together. Their cells are
 * indexed like a grid's: x times the block's height, plus y. */
#ifndef KEIMA_TOUR_BLOCK_H
#define KEIMA_TOUR_BLOCK_H

#include "tour/task.h"

enum {
    TOUR_MAX_BLOCK_SIDE = 13 /* of the largest core */
};

enum tour_ending {
    TOUR_ENDS_ANYWHERE,
    TOUR_ENDS_OFF_CORNERS,
    TOUR_ENDS_BY_START /* so that it is closed */
};

/* Decides whether a block has such a tour. */
bool tour_search_block(struct point size, struct point start, enum tour_ending ending,
                       struct pool *pool, struct tour_verdict *verdict);

/* A path through a block that can replace the move from (-1, 0) to (-2, 2), just outside it. It
 * begins a move from the first of those cells and ends a move from the second. */
struct tour_detour {
    const uint32_t *order;
    uint32_t length;
};

/* The detour visits every cell, unless the block is four high: then it visits half of them, and
 * its mirror image the other half. */
bool tour_search_detour(struct point size, struct pool *pool, struct tour_detour *detour);

#endif
