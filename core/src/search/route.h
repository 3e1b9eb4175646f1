/* The distance and the first shortest path between two cells, by the quickest method that applies:
 * a formula, the cache, a best-first search or a flood. */
#ifndef KEIMA_ROUTE_H
#define KEIMA_ROUTE_H

#include "search/solver.h"

/* For the solver's mover, between any open cell and any other. */
bool route_distance(keima_solver *solver, struct point from, struct point to, int64_t *distance);

/* The path is in the solver's scratch pool, and is empty if there is none. */
bool route_path(keima_solver *solver, struct point from, struct point to, keima_cells *path);

#endif
