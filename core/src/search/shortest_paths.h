/* Knows how far each cell is from one target, by formula or by search, and so which moves stay on
 * a shortest path. Listing and counting paths are written once against it. */
#ifndef KEIMA_GUIDE_H
#define KEIMA_GUIDE_H

#include "search/solver.h"

struct guide {
    keima_solver *solver;
    struct point from, to;
    int64_t distance;
    const struct flood *flood; /* spread from to; null when formulas serve */
};

/* The piece must be able to stand on from. */
bool guide_start(struct guide *guide, keima_solver *solver, struct point from, struct point to);

/* Any point's distance to the target, or KEIMA_UNREACHABLE; right for every distance below the
 * guide's own. Not for a slider that is guided by formula. */
int64_t guide_remaining(const struct guide *guide, struct point point);

/* Writes the first shortest path: distance + 1 cells. */
bool guide_first_path(const struct guide *guide, keima_cell *path);

/* Turns a shortest path, other than the last, into the next in cell order. */
bool guide_next_path(const struct guide *guide, keima_cell *path);

#endif
