/* The ways to find a tour, which is a Hamiltonian path or cycle, or to prove that there is none. */
#ifndef KEIMA_TOUR_METHODS_H
#define KEIMA_TOUR_METHODS_H

#include "tour/task.h"

enum {
    TOUR_FULL_EFFORT = 300000000 /* steps */
};

/* Each of these three takes an explored task, and may give it its verdict. */
bool tour_backtrack(struct tour_task *task);
bool tour_count_pockets(struct tour_task *task);
bool tour_merge(struct tour_task *task);

/* Whether those methods suit the mover: it only jumps, is not lame and can undo its moves. */
static inline bool tour_suits(const struct graph *graph) {
    return graph_only_has(graph, FEATURE_HEXAGONS | FEATURES_OF_CLOSED_CELLS | FEATURE_CAPTURES);
}

struct tour_question {
    struct point start;
    struct point end; /* NOWHERE, or another free cell, on which an open tour must end */
    bool closed;
    bool any_start; /* then the start is only the first to be considered, and there is no end */
    uint64_t effort;
};

/* Gives the methods their turns, on any board. Fails with KEIMA_UNDECIDED after the effort. */
bool tour_decide(const struct grid *grid, struct tour_question question, struct pool *pool,
                 struct tour_verdict *verdict);

/* Marks by index a tour's last cell, and the last cells of others from its start that are cheaply
 * found. */
bool tour_mark_ends(const struct grid *grid, const uint32_t *order, bool *is_end,
                    struct pool *pool);

/* Whether the mover is a knight on an empty rectangle of more than one cell.
 * A single cell is left to the search, which knows that it is an open tour. */
static inline bool tour_is_on_rectangle(const struct graph *graph) {
    return graph_only_has(graph, FEATURE_AVOIDED_START) &&
           graph->moves->pattern == PATTERN_KNIGHT && board_cell_count(graph_board(graph)) > 1;
}

/* The reason that a theorem gives against such a knight's tour. Any other mover gets no verdict. */
struct tour_verdict tour_refute_by_theorem(const struct graph *graph,
                                           struct tour_question question);

/* Whether a tour that no theorem refutes is sure to exist. */
bool tour_exists_by_theorem(const struct graph *graph, struct tour_question question);

/* Whether a rectangle with any tour for such a knight has a closed one. */
bool tour_is_closable_by_theorem(struct point size);

/* Builds such a knight's tour, where no theorem refutes it. Only a board too small to cut into
 * blocks can turn out to have none. A corner has a tour whenever any cell has. */
bool tour_rectangle(struct point size, struct point start, bool closed, struct pool *pool,
                    struct tour_verdict *verdict);

/* The checks that all questions about tours begin with. */
bool tour_check_question(keima_solver *solver, unsigned flags, unsigned allowed);

#endif
