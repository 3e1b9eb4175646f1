/* Which empty rectangles an ordinary knight can tour, and from where. */
#ifndef KEIMA_TOUR_RECTANGLE_H
#define KEIMA_TOUR_RECTANGLE_H

#include "tour/task.h"

/* Decides any board of more than one cell. The tour is closed whenever the board has one, and
 * a corner has a tour whenever any cell has. */
bool tour_rectangle(struct point size, struct point start, bool closed, struct pool *pool,
                    struct tour_verdict *verdict);

#endif
