/* More about shortest paths and reach; walks; and the check of someone else's walk. */
#ifndef KEIMA_WALKS_H
#define KEIMA_WALKS_H

#include "keima.h"

/* ---- Paths and reach ---- */

enum {
    KEIMA_PATHS_COUNT = 1, /* without it, the count is null */
    KEIMA_PATHS_NEXT = 2,  /* every cell that the first move of a shortest path can land on */
    KEIMA_PATHS_MOVES = 4  /* as from keima_find_path_moves() */
};

/* As keima_find_paths(), with the parts that the KEIMA_PATHS_ flags ask for. A modulus from 2 to
 * 10^18 makes the count a remainder, and lifts the limit on its digits; with 0 it is exact. */
KEIMA_API keima_status keima_find_paths_with(keima_solver *solver, keima_cell from, keima_cell to,
                                             uint64_t limit, uint64_t modulus, unsigned flags,
                                             const keima_paths **paths);

/* Every cell that can be reached, from included, in cell order; and their greatest distance. */
KEIMA_API keima_status keima_find_reachable(keima_solver *solver, keima_cell from,
                                            keima_cells *cells, int64_t *max);

#endif
