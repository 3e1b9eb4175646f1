/* The distance and the first shortest path between two cells, by the quickest method that applies:
 * a formula, the cache, A* or a flood. */
#ifndef KEIMA_SHORTEST_H
#define KEIMA_SHORTEST_H

#include "search/solver.h"

/* For the solver's mover, from any cell that it may leave. The path is in the solver's scratch
 * pool, and is empty if there is none. */
bool shortest_distance(keima_solver *solver, struct point from, struct point to, int64_t *distance);
bool shortest_path(keima_solver *solver, struct point from, struct point to, keima_cells *path);

/* The same with no grid, for the solver's graph or a copy with more avoided cells. The path may be
 * null. For a piece that rides, this fails with KEIMA_SEARCH_LIMIT beyond two moves. */
bool shortest_without_grid(keima_solver *solver, const struct graph *graph, struct point from,
                           struct point to, int64_t *distance, keima_cells *path);

#endif
