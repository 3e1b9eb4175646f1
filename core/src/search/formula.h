/* Distances on empty boards in constant time. */
#ifndef KEIMA_FORMULA_H
#define KEIMA_FORMULA_H

#include "search/graph.h"

enum {
    FORMULA_UNKNOWN = -2
};

/* Whether formula_distance() may be called. */
static inline bool formula_exists(const struct graph *graph) {
    const enum pattern pattern = graph->moves->pattern;
    return pattern != PATTERN_NONE &&
           graph_only_has(graph, FEATURE_NO_EDGE | FEATURES_OF_CLOSED_CELLS | FEATURE_CAPTURES);
}

/* Whether it is also the answer. No shortest path comes back to the start. */
static inline bool formula_covers(const struct graph *graph) {
    return graph->moves->pattern != PATTERN_NONE &&
           graph_only_has(graph, FEATURE_NO_EDGE | FEATURE_AVOIDED_START);
}

static inline bool formula_is_for_slider(const struct graph *graph) {
    return graph->moves->pattern == PATTERN_SLIDER &&
           graph_only_has(graph, FEATURE_RIDES | FEATURE_HEXAGONS | FEATURE_NO_EDGE |
                                     FEATURE_AVOIDED_START);
}

/* The distance if the board were empty. */
int64_t formula_distance(const struct graph *graph, struct point from, struct point to);

/* The same to every cell of a rectangle, in cell order. */
void formula_map(const struct graph *graph, struct point from, int32_t *distances);

/* Where the line through `from` along a meets the line through `to` along b, if that is a whole
 * number of a from there; otherwise NOWHERE. Both are short, as a rider's vectors are. */
struct point lines_crossing(struct point from, struct point a, struct point to, struct point b);

/* What formula_try() costs at most, beyond a look at the two ends. */
static inline uint64_t formula_steps(const struct graph *graph) {
    const uint64_t lines = (uint64_t)graph->moves->count / 2;
    return formula_is_for_slider(graph) ? lines * (lines + 4) : 0;
}

/* Any mover's distance where it can be told without a search; otherwise FORMULA_UNKNOWN. */
int64_t formula_try(const struct graph *graph, struct point from, struct point to);

#endif
