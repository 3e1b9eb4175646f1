/* The state behind keima_solver, and the first steps that every question takes. */
#ifndef KEIMA_SOLVER_H
#define KEIMA_SOLVER_H

#include "search/distance_cache.h"

struct keima_solver {
    struct work work;
    struct pool kept;    /* lasts as long as the position */
    struct pool scratch; /* lasts until the next question: working memory and the answer */
    struct position position;
    struct point last_target; /* of the latest searched distance */
    struct grid grid;         /* this and the rest are built on first use */
    struct flood flood;
    struct table table;
};

/* Drops the previous answer. */
void solver_begin(keima_solver *solver);

/* Turns a question's outcome into its status. */
static inline keima_status solver_end(const keima_solver *solver, bool succeeded) {
    return succeeded ? KEIMA_OK : solver->work.failure;
}

/* Finds a cell on the lattice; fails if it is off the board. */
bool solver_locate(keima_solver *solver, keima_cell cell, struct point *point);

/* The same for a cell that the piece must stand on; fails too if it is blocked. */
bool solver_stand(keima_solver *solver, keima_cell cell, struct point *point);

/* Room for the cells of an answer; fails with KEIMA_LIST_LIMIT before it allocates. */
keima_cell *solver_list(keima_solver *solver, uint64_t count);

const struct grid *solver_grid(keima_solver *solver);
struct flood *solver_flood(keima_solver *solver);

#endif
