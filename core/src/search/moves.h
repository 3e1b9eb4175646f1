/* The one source of moves: the cells next to a cell in the graph, on a board of any size.
 *
 * Each function replaces the list's points by different ones in cell order, however many rules make
 * the same move. It pays for its work, and fails with KEIMA_LIST_LIMIT if there are more than
 * KEIMA_MAX_LISTED_CELLS, as for a ride that has no end. */
#ifndef KEIMA_MOVES_H
#define KEIMA_MOVES_H

#include "search/graph.h"

/* Zeroed but for the pool, it is empty. Use one list for many cells: it keeps its memory. */
struct point_list {
    struct pool *pool;
    struct point *at;
    size_t count, room;
};

/* Room for the cells of an answer; fails with KEIMA_LIST_LIMIT before it allocates. */
keima_cell *cells_take(struct pool *pool, uint64_t count);

bool point_list_add(struct point_list *list, struct point point);

/* Puts the points in cell order, and drops repeats. */
bool point_list_sort(struct point_list *list);

/* The free cells and the prey that the mover can land on. Prey has no successors. */
bool graph_successors(const struct graph *graph, struct point from, struct point_list *list);

/* The cells, free or the start, that have this one as a successor. */
bool graph_predecessors(const struct graph *graph, struct point to, struct point_list *list);

/* The cells on which any piece could capture from here: empty or avoided ones, and the first
 * occupant of either side in each line, but no wall. */
bool graph_attacks(const struct graph *graph, const struct piece *piece, struct point from,
                   struct point_list *list);

/* Maps, as avoided cells, all that a side's occupants attack; the vacated cell counts as empty. On
 * a board too large to flood, a cell counts toward the limit once for each piece that attacks it.
 * On failure the map is empty. */
bool attacks_map(const struct graph *graph, keima_side by, struct cell_map *map, struct pool *pool);

#endif
