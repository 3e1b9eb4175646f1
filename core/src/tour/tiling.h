/* Tours of empty rectangles, in time linear in the cells.
 *
 * The board is cut into a core and equal strips to each side of it, along both axes. The core's
 * tour is searched for, and then grows through one block after another: a move at a corner of a
 * block already visited is replaced by a detour through the block next to it.
 *
 * That move is always there to replace. A corner has only two moves, one for each side that meets
 * there, so a path through the block makes both unless it ends at that corner; and no path here
 * ends on a corner of a side that another block is joined to.
 *
 * So every board is toured if every search succeeds, and the searches are few: they depend on the
 * core's size and the start's place in it, not on the number of strips. All of them occur on boards
 * with at most one strip along each axis, that is, on boards up to 19 by 19. */
#ifndef KEIMA_TOUR_TILING_H
#define KEIMA_TOUR_TILING_H

#include "tour/task.h"

/* The board must be at least three cells each way, and one that tour_rectangle() has not ruled out.
 * Only a board too small to cut can turn out to have no tour. */
bool tour_by_tiling(struct point size, struct point start, bool closed, struct pool *pool,
                    struct tour_verdict *verdict);

#endif
