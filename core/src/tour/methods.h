/* The ways to find a tour, which is a Hamiltonian path or cycle, or to prove that there is none. */
#ifndef KEIMA_TOUR_METHODS_H
#define KEIMA_TOUR_METHODS_H

#include "tour/task.h"

/* Each of these three takes an explored task, and may give it its verdict. */
bool tour_backtrack(struct tour_task *task);
bool tour_count_pockets(struct tour_task *task);
bool tour_merge(struct tour_task *task);

struct tour_question {
    struct point start;
    bool closed;
    bool any_start; /* then the start is only the first to be considered */
};

/* Gives those their turns, on any board. Fails with KEIMA_UNDECIDED after a fixed effort. */
bool tour_decide(const struct grid *grid, struct tour_question question, struct pool *pool,
                 struct tour_verdict *verdict);

/* Decides a knight's tour of any empty rectangle of more than one cell. The tour is closed whenever
 * the board has one, and a corner has a tour whenever any cell has. */
bool tour_rectangle(struct point size, struct point start, bool closed, struct pool *pool,
                    struct tour_verdict *verdict);

#endif
