/* Distances that are too long to search for, for a piece that jumps freely. */
#ifndef KEIMA_PLANE_H
#define KEIMA_PLANE_H

#include "search/estimate.h"

/* The distance if the board is as good as empty for this question, and it is either the infinite
 * one or has a formula. Otherwise FORMULA_UNKNOWN. */
bool plane_distance(const struct graph *graph, const struct estimate *estimate, struct point from,
                    struct point to, int64_t *distance);

#endif
