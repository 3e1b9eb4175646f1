/* A placement or a cover as a problem on a graph: an independent set, or a dominating set.
 *
 * A candidate is a cell that may get a piece, and a piece there reaches some targets. In a cover
 * the targets are the cells that still need it, and each must be reached. In a placement they are
 * the candidates again: a piece reaches those that it attacks or is attacked from, and no other
 * piece may stand there. Either way a piece reaches its own cell.
 *
 * What a piece reaches does not depend on the other pieces, although they stop rides. In a
 * placement, a ride that one of them stops is an attack already. In a cover, the piece that stops
 * it rides on in the same direction, since all attack alike. */
#ifndef KEIMA_ARRANGE_PROBLEM_H
#define KEIMA_ARRANGE_PROBLEM_H

#include "search/graph.h"
#include "search/grid.h"
#include "support/bignum.h"

#define NOT_NUMBERED UINT32_MAX

/* Some cells of the grid, numbered from 0. */
struct numbering {
    uint32_t count;
    uint32_t *indexes; /* in the grid, by number */
    uint32_t *numbers; /* by index in the grid; or NOT_NUMBERED */
};

enum search_goal {
    FILL_LIST,
    COUNT_ALL
};

struct arrangement {
    struct pool *pool;
    struct graph graph;
    bool is_cover;
    const struct piece *added;
    struct piece piece;    /* its captures lead from a candidate to its targets */
    struct piece reversed; /* and these lead back */

    struct grid grid; /* of size 0 until the problem is laid out */
    struct numbering candidates, targets;
    struct point_list attacked;
    struct numbers reached; /* what arrangement_targets() or arrangement_sources() found last */

    /* For a placement of a rider along two lines, by candidate: its stretch of each. Each row's
     * candidates are numbered together, and no column has a row's number. Otherwise they are null.
     */
    uint32_t *rows, *columns;
    uint32_t stretch_count;

    /* What is asked. Where the best number is sought, this is the best not yet ruled out. */
    bool lists, counts, seeks_best;
    int64_t number;
    uint64_t limit; /* at least 1 */
    uint64_t modulus;

    /* By candidate, one way with any number of pieces; null while none is known. */
    bool *chosen;
    uint32_t chosen_count;

    /* What is found. */
    bool has_no_way;
    struct numbers ways; /* end to end, as indexes in the grid */
    size_t listed;
    const char *count;
    keima_arrangements *answer;
};

/* Sets added, piece and reversed. A piece that does not suit is KEIMA_UNSUITED_PIECE. */
bool arrangement_check(struct arrangement *problem);

/* Numbers the candidates and the targets in cell order. It may find that there is no way. */
bool arrangement_lay_out(struct arrangement *problem);

/* These fill problem->reached: with a candidate's targets, or with a target's candidates.
 * The cell itself comes first if it is one, and the others follow in cell order. */
bool arrangement_targets(struct arrangement *problem, uint32_t candidate);
bool arrangement_sources(struct arrangement *problem, uint32_t target);

static inline struct point candidate_point(const struct arrangement *problem, uint32_t candidate) {
    return grid_point(&problem->grid, problem->candidates.indexes[candidate]);
}

/* Lists a way: problem->number candidates, in any order. */
bool arrangement_list(struct arrangement *problem, const uint32_t *candidates);

static inline bool arrangement_list_is_full(const struct arrangement *problem) {
    return problem->listed >= problem->limit ||
           (problem->listed > 0 &&
            problem->ways.count + (size_t)problem->number > KEIMA_MAX_LISTED_CELLS);
}

bool arrangement_set_count(struct arrangement *problem, uint64_t count);

/* Takes note that no way has a number better than this one. */
void arrangement_bound(struct arrangement *problem, int64_t bound);

/* ---- The methods, in the order in which arrange.c tries them. Each returns false on failure, and
 * leaves what it found in the problem ---- */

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

/* Lists or counts the ways for a rider along two lines whose rows nest, and otherwise does nothing.
 * The problem must have its first bound, and a number above 0. */
bool rooks_solve(struct arrangement *problem, enum search_goal goal);

/* ---- Searches ---- */

/* These do nothing but for queens on a small board, where nearly each file or rank must hold one.
 * The first lists one way or lowers the bound, unless that takes long. The second counts the ways,
 * and fails at once if that would take far more steps than are left. */
bool queens_find(struct arrangement *problem);
bool queens_count(struct arrangement *problem);

/* Whether the board fits queens_count(), and is too wide for the sweep to do better. */
bool queens_are_wide(const struct arrangement *problem);

enum search_state {
    SEARCH_GOES_ON,
    SEARCH_GAVE_UP,
    SEARCH_TOO_LONG, /* it would take far more steps than are left */
    SEARCH_FINISHED
};

/* A search that works in short turns, so that several can race. */
struct search {
    struct arrangement *problem;
    enum search_goal goal;
    struct pool pool;
    enum search_state state;
    uint64_t spent;         /* steps, with its handicap */
    void *own;              /* null until its first turn */
    keima_status limit_met; /* once the sweep has given up */
};

/* Each takes one turn. The problem must have its first bound, and a number above 0. */
bool swaps_turn(struct search *search);
bool tree_turn(struct search *search);
bool frontier_turn(struct search *search);

/* Frees all that a frontier search holds. */
void frontier_end(struct search *search);

#endif
