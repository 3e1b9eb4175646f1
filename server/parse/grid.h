/* A drawn board. */
#ifndef GRID_H
#define GRID_H

#include "keima.h"
#include "parse/legend.h"

/* The caller gives the buffers; the occupants are added to. */
struct drawing {
    keima_board board;
    struct buffer *terrain;   /* as in keima_position */
    struct buffer *occupants; /* of keima_occupant */
    struct buffer *stops;     /* of keima_cell, in cell order */
    bool has_walls, has_terrain;
    size_t start_count, target_count;
    keima_cell starts[2], targets[2]; /* the first ones, as one reads */
};

bool grid_read(struct span text, const struct legend *legend, struct drawing *drawing,
               struct problem *problem);

#endif
