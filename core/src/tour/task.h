/* One search for a path through every open cell of a grid: what is asked, what a first look at
 * the grid shows, and the effort left. Such a tour is a Hamiltonian path of the move graph, and
 * a closed one a Hamiltonian cycle. The methods need a piece whose moves are single jumps that
 * it can undo.
 *
 *     checks.c       proves cheaply that there is no tour
 *     backtrack.c    searches every path, and so decides small boards
 *     two_factor.c   finds tours of large boards
 *     strategy.c     gives those three their turns
 *     rectangle.c    decides a knight on an empty rectangle, of any size
 *
 * A search that runs out of effort is undecided. It never claims that there is no tour. */
#ifndef KEIMA_TOUR_TASK_H
#define KEIMA_TOUR_TASK_H

#include "search/grid.h"
#include "support/random.h"

#define TOUR_NO_CELL UINT32_MAX

/* The index of a point that may be NOWHERE. */
static inline uint32_t tour_index(const struct grid *grid, struct point point) {
    return point_is_nowhere(point) ? TOUR_NO_CELL : grid_index(grid, point);
}

/* Once the question is decided, exactly one of order and reason is set. */
struct tour_verdict {
    const uint32_t *order;    /* the indexes of the cells, as they are visited */
    const char *reason;       /* why this start has no tour */
    const char *board_reason; /* the same said of every start, if it holds for them all */
    const char *why;          /* the reason without its opening */
};

/* Each reason begins with what it rules out. */
#define TOUR_NOT_HERE(kind, why) "This start has no " kind ", though another may: " why
#define TOUR_NOWHERE(kind, why) "The board has no " kind ", whichever free cell is the start: " why
#define TOUR_NONE_OF(kind, why)                                                                    \
    ((struct tour_verdict){NULL, TOUR_NOT_HERE(kind, why), TOUR_NOWHERE(kind, why), why})
#define TOUR_NONE(why) TOUR_NONE_OF("tour", why)
#define TOUR_NONE_CLOSED(why) TOUR_NONE_OF("closed tour", why)
#define TOUR_NONE_FROM_START(why)                                                                  \
    ((struct tour_verdict){NULL, TOUR_NOT_HERE("tour", why), NULL, why})

#define TOUR_EXHAUSTED "a search of every possibility found none."

struct tour_task {
    const struct grid *grid;
    const struct hops *hops;
    struct pool *pool;
    uint32_t start;
    uint32_t end; /* another open cell, on which an open tour must end; or TOUR_NO_CELL */
    bool closed;
    uint64_t effort; /* steps left before giving up */
    uint64_t seed;
    struct tour_verdict verdict;

    /* From tour_explore(). The arrays go by index. */
    uint32_t *distances; /* from the start */
    uint16_t *degrees;
    bool *may_end;
    bool alternates;    /* every move changes tour_color() */
    uint32_t counts[2]; /* of the cells that can be reached, by colour */
    uint32_t dead_ends; /* those of them with fewer than two moves */
};

static inline int tour_neighbours(const struct tour_task *task, uint32_t cell,
                                  uint32_t neighbours[MAX_VECTORS]) {
    return grid_neighbours(task->grid, task->hops, cell, neighbours);
}

/* Completes the task, and gives its verdict if there is a cheap proof that it has no solution. It
 * takes none of the task's effort. */
bool tour_explore(struct tour_task *task);

static inline bool tour_is_decided(const struct tour_task *task) {
    return task->verdict.order != NULL || task->verdict.reason != NULL;
}

/* 0 for the start and every cell an even number of moves from it; otherwise 1. */
static inline uint32_t tour_color(const struct tour_task *task, uint32_t cell) {
    return task->distances[cell] % 2;
}

/* An early mistake can take for ever to undo, so a backtracking search restarts, and most attempts
 * are short. From the first, their lengths go 1, 4, 1, 16, 1, 4, 1, 64 and so on, so that in the
 * end one is long enough to try everything. */
static inline uint64_t tour_attempt_length(uint64_t number) {
    const uint64_t lowest_bit = number & -number;
    return lowest_bit * lowest_bit;
}

/* Takes steps out of an effort as well as the solver's budget. Fails with KEIMA_UNDECIDED when the
 * effort runs out. */
static inline bool effort_spend(uint64_t *effort, uint64_t steps, struct work *work) {
    if (steps > *effort) {
        return work_fail(work, KEIMA_UNDECIDED);
    }
    *effort -= steps;
    return work_spend(work, steps);
}

static inline bool tour_spend(struct tour_task *task, uint64_t steps) {
    return effort_spend(&task->effort, steps, task->pool->work);
}

/* ---- The methods ---- */

enum {
    TOUR_SUITED_FEATURES = FEATURE_HEXAGONS | FEATURES_OF_CLOSED_CELLS | FEATURE_CAPTURES,
    TOUR_FULL_EFFORT = 300000000 /* steps */
};

/* Each of these three takes an explored task, and may give it its verdict. */
bool tour_backtrack(struct tour_task *task);
bool tour_count_pockets(struct tour_task *task);
bool tour_merge(struct tour_task *task);

/* Whether those methods suit the mover: it only jumps, is not lame and can undo its moves. */
static inline bool tour_suits(const struct graph *graph) {
    return graph_only_has(graph, TOUR_SUITED_FEATURES);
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

/* Builds such a knight's tour, closed if it can be, where no theorem refutes it. Only a board too
 * small to cut into blocks can turn out to have none. A corner has a tour whenever any cell has. */
bool tour_rectangle(struct point size, struct point start, bool closed, struct pool *pool,
                    struct tour_verdict *verdict);

/* The checks that all questions about tours begin with: fails for a flag that is not allowed, and
 * for a board with more cells than a list can hold. */
bool tour_check_question(keima_solver *solver, unsigned flags, unsigned allowed);

#endif
