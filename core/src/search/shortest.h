/* Distances and shortest paths between two cells. shortest.c chooses the method, and
 * shortest_paths.c lists and counts the paths. */
#ifndef KEIMA_SHORTEST_H
#define KEIMA_SHORTEST_H

#include "search/graph.h"
#include "search/point_set.h"
#include "search/solver.h"

/* Knows how far the cells are from one target, and so which moves stay on a shortest path. Listing
 * and counting paths are written once against it. */

struct shortest_paths {
    const struct graph *graph;
    struct point from, to;
    int64_t distance;
    enum {
        KNOWN_BY_FORMULA,
        KNOWN_BY_FLOOD,
        KNOWN_BY_LANDMARKS,
        KNOWN_BY_BEST_FIRST, /* only the distance and the first path */
        KNOWN_BY_SET,        /* where no flood fits */
        KNOWN_BY_TURNS       /* of at most two moves */
    } source;
    const struct flood *flood; /* backward from the target */
    const struct landmarks *landmarks;
    struct point_set set;    /* all the cells of the paths and a few more, with their distances */
    struct point_list turns; /* the middle cells, in cell order */
    struct point_list successors;
};

/* With no source and no distance yet. */
struct shortest_paths shortest_paths_between(const struct graph *graph, struct point from,
                                             struct point to, struct pool *pool);

/* In a flood, which may have dead ends. The mover must be able to land on the target. */
bool shortest_paths_by_flood(struct shortest_paths *paths, struct flood *flood, struct point from,
                             struct point to, struct pool *pool);

/* For any piece on any board. Fails with KEIMA_SEARCH_LIMIT if two moves are too few, unless the
 * vectors show that no number is enough. */
bool shortest_paths_by_turns(struct shortest_paths *paths, const struct graph *graph,
                             struct point from, struct point to, struct pool *pool);

/* For the solver's mover, by whichever source suits. */
bool shortest_paths_find(struct shortest_paths *paths, keima_solver *solver, struct point from,
                         struct point to);

/* The least cell past `after` that follows `from` on a shortest path and has so many moves
 * remaining; NOWHERE if there is none. */
bool shortest_paths_onward(struct shortest_paths *paths, struct point from, int64_t remaining,
                           struct point after, struct point *next);

/* Writes the first shortest path: distance + 1 cells. */
bool shortest_paths_first(struct shortest_paths *paths, keima_cell *path);

/* The same in new memory; the list is empty if there is no path. */
bool shortest_paths_list_first(struct shortest_paths *paths, struct pool *pool, keima_cells *path);

/* Turns a shortest path into the next in cell order, if one is found. */
bool shortest_paths_next(struct shortest_paths *paths, keima_cell *path, bool *found);

/* Fills an empty list, in cell order, with every cell that the first move of a shortest path lands
 * on. */
bool shortest_paths_first_moves(struct shortest_paths *paths, struct point_list *list);

/* The number of shortest paths in decimal, or its remainder unless the modulus is 0; null on
 * failure. */
const char *shortest_paths_count(struct shortest_paths *paths, uint64_t modulus, struct pool *pool);

/* For the solver's mover, from any cell that it may leave. The path is in the solver's scratch
 * pool, and is empty if there is none. */
bool shortest_distance(keima_solver *solver, struct point from, struct point to, int64_t *distance);
bool shortest_path(keima_solver *solver, struct point from, struct point to, keima_cells *path);

/* The same with no grid, for the solver's graph or a copy with more avoided cells. The path may be
 * null. For a piece that rides, this fails with KEIMA_SEARCH_LIMIT beyond two moves. */
bool shortest_without_grid(keima_solver *solver, const struct graph *graph, struct point from,
                           struct point to, int64_t *distance, keima_cells *path);

/* best_first_find() with the solver's estimate, and no bound on the length. The path may be null.
 */
bool shortest_by_best_first(keima_solver *solver, struct best_first_question question,
                            int64_t *distance, keima_cells *path);

#endif
