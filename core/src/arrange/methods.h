/* The methods for placements and covers, in the order in which arrange.c tries them. Each returns
 * false on failure, and leaves what it found in the problem. */
#ifndef KEIMA_ARRANGE_METHODS_H
#define KEIMA_ARRANGE_METHODS_H

#include "arrange/problem.h"

/* ---- Formulas, for placements on an empty rectangle of any size ---- */

/* Whether one piece fits on each line of the shorter side, as n queens do. */
bool queens_have_formula(const struct arrangement *problem);

/* Writes problem->number cells of such a placement, in cell order. */
void queens_place(const struct arrangement *problem, keima_cell *cells);

/* Counts the ways for up to two pieces. It does nothing for a piece that it does not suit. */
bool pairs_count(struct arrangement *problem);

/* ---- Bounds, which may also choose a way ---- */

bool bound_placement(struct arrangement *problem);
bool bound_cover(struct arrangement *problem);

/* Numbers, by candidate, the stretches into which walls cut the lines of a ride that goes both ways
 * without limit. The order, which may be null, gets the candidates stretch by stretch. */
bool number_stretches(const struct arrangement *problem, const struct rule *ride,
                      uint32_t *stretches, uint32_t *order, uint32_t *count);

/* Chooses a largest placement where that is a matching problem of a size that fits in memory, and
 * otherwise does nothing. */
bool choose_by_matching(struct arrangement *problem);

/* ---- Searches ---- */

/* Counts queens where each file or each rank must hold one, and otherwise does nothing. */
bool queens_count(struct arrangement *problem);

enum search_goal {
    FILL_LIST,
    COUNT_ALL
};

enum search_state {
    SEARCH_GOES_ON,
    SEARCH_GAVE_UP,
    SEARCH_FINISHED
};

/* A search that works in short turns, so that several can race. */
struct search {
    struct arrangement *problem;
    enum search_goal goal;
    struct pool pool;
    enum search_state state;
    void *own; /* null until its first turn */
};

/* Each takes one turn. The problem must have its first bound, and a number above 0. */
bool swaps_turn(struct search *search);
bool tree_turn(struct search *search);
bool frontier_turn(struct search *search);

/* Frees what a frontier search holds outside its pool. */
void frontier_end(struct search *search);

/* Lets the searches take turns until one of them reaches the goal. */
bool race(struct arrangement *problem, enum search_goal goal);

#endif
