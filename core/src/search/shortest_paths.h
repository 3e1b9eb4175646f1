/* Knows how far each cell is from one target, by formula or by a flood, and so which moves stay on
 * a shortest path. Listing and counting paths are written once against it. */
#ifndef KEIMA_SHORTEST_PATHS_H
#define KEIMA_SHORTEST_PATHS_H

#include "search/solver.h"

struct shortest_paths {
    const struct graph *graph;
    struct point from, to;
    int64_t distance;
    const struct flood *flood; /* backward from the target; null when formulas serve */
};

/* For the solver's mover, between any open cell and any other. */
bool shortest_paths_find(struct shortest_paths *paths, keima_solver *solver, struct point from,
                         struct point to);

/* The same in a flood of the caller's, which may have dead ends. The target must be open or prey.
 */
bool shortest_paths_flood(struct shortest_paths *paths, struct flood *flood, struct point from,
                          struct point to);

/* The moves that are left after landing on any point, or KEIMA_UNREACHABLE; right for every number
 * below the distance. Not for a slider that has no flood. */
int64_t shortest_paths_remaining(const struct shortest_paths *paths, struct point point);

/* The least cell past `after` that follows `from` on a shortest path and has so many moves
 * remaining; NOWHERE if there is none. */
bool shortest_paths_onward(const struct shortest_paths *paths, struct point from, int64_t remaining,
                           struct point after, struct point *next);

/* Writes the first shortest path: distance + 1 cells. */
bool shortest_paths_first(const struct shortest_paths *paths, keima_cell *path);

/* Turns a shortest path, other than the last, into the next in cell order. */
bool shortest_paths_next(const struct shortest_paths *paths, keima_cell *path);

#endif
