/* What the pieces that stand still attack. The graph's vacated cell counts as empty. */
#ifndef KEIMA_ATTACKS_H
#define KEIMA_ATTACKS_H

#include "search/moves.h"

/* Maps, as avoided cells, all that a side's occupants attack. On failure the map is empty. */
bool attacks_map(const struct graph *graph, keima_side by, struct cell_map *map, struct pool *pool);

#endif
