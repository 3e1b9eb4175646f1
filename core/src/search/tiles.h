/* A breadth-first search of a whole rectangle that moves 64 cells at a time. */
#ifndef KEIMA_TILES_H
#define KEIMA_TILES_H

#include "search/grid.h"

/* True on a rectangle with nothing to capture, for free jumps of at most 8 files and ranks. */
bool tiles_apply(const struct graph *graph);

/* Writes the distance to every cell, in cell order. */
bool tiles_map(const struct grid *grid, struct point from, int32_t *distances, struct pool *pool);

#endif
