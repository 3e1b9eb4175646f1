/* Distances on empty boards in constant time. docs/algorithms.md says why they are right. */
#ifndef KEIMA_FORMULA_H
#define KEIMA_FORMULA_H

#include "search/graph.h"

enum {
    FORMULA_UNKNOWN = -2,
    MAX_SLIDER_LINES = 16, /* of Betza's W, F, N, C and Z, the atoms in lowest terms */
    MAX_TURNS = MAX_SLIDER_LINES * MAX_SLIDER_LINES
};

/* Whether formula_distance() may be called. */
static inline bool formula_exists(const struct graph *graph) {
    const enum pattern pattern = graph->moves->pattern;
    return pattern != PATTERN_NONE && pattern != PATTERN_SLIDER && !graph_board(graph)->is_hex;
}

/* Whether it is also the answer, for every pair of cells. */
static inline bool formula_covers(const struct graph *graph) {
    return graph->is_bare && formula_exists(graph);
}

/* The distance if the board were empty. */
int64_t formula_distance(const struct graph *graph, struct point from, struct point to);

/* The same to every cell of a rectangle, in cell order. */
void formula_map(const struct graph *graph, struct point from, int32_t *distances);

/* Lists in no order, up to `most`, the cells of an empty board where a slider's lines through the
 * two ends cross, and returns their number. The ends must not share a line. */
int formula_turns(const struct graph *graph, struct point from, struct point to, int most,
                  struct point *turns);

/* What formula_try() costs at most, beyond a look at the two ends. */
static inline uint64_t formula_steps(const struct graph *graph) {
    const uint64_t lines = (uint64_t)graph->moves->count / 2;
    return graph->is_bare && graph->moves->pattern == PATTERN_SLIDER ? lines * (lines + 4) : 0;
}

/* Any mover's distance where it can be told without a search; otherwise FORMULA_UNKNOWN. */
int64_t formula_try(const struct graph *graph, struct point from, struct point to);

#endif
