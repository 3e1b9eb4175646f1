/* The work done for one request: a solver, with the request's steps and memory behind it. */
#ifndef EFFORT_H
#define EFFORT_H

#include "base/problem.h"
#include "questions/answer.h"

/* What a worker may spend on a request: a few seconds. */
#define FULL_STEPS UINT64_C(1000000000)

struct effort {
    struct account *account;
    uint64_t max_steps;
    const atomic_bool *cancelled; /* may be null */
    keima_solver *solver;         /* made on first use: prepared answers need none */
    size_t questions, listed_cells;
    bool out_of_steps;
};

void effort_end(struct effort *effort);

bool effort_spend(struct effort *effort, uint64_t steps, struct problem *problem);

bool effort_place(struct effort *effort, const struct question *question, struct problem *problem);

/* The question's position must be the one placed last. The answer lasts until the next. */
bool effort_solve(struct effort *effort, const struct question *question, struct answer *answer,
                  struct problem *problem);

#endif
