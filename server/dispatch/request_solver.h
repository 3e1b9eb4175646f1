/* The core's solver for one request, with the request's steps and memory behind it. */
#ifndef REQUEST_SOLVER_H
#define REQUEST_SOLVER_H

#include "base/memory_quota.h"
#include "schema/answer.h"
#include "schema/budget.h"
#include "schema/question.h"

/* For work that --max-work does not bound, such as start-up's: a few seconds. */
#define FULL_STEPS UINT64_C(1000000000)

struct allowance {
    uint64_t steps;
    bool is_partial; /* less than the work limit, so running out is no error */
    /* May be null. Asked every few milliseconds; a yes ends the work as if the steps had run out,
     * but unless the allowance is partial the reply is then "busy". */
    bool (*is_interrupted)(void *user);
    void *user;
};

/* It must not move once it has been used. */
struct request_solver {
    struct allowance allowance;
    struct memory_quota *quota;
    struct step_budget budget; /* its core is made on first use */
    struct arena *arena;       /* for the core */
    struct buffer own_list;    /* lent to each answer */
    struct kept_drawing kept_drawing;
    size_t questions;
};

static inline struct request_solver
request_solver_of(struct allowance allowance, struct memory_quota *quota, struct arena *arena) {
    arena->used = 0;
    return (struct request_solver){
        allowance, quota, {.limit = allowance.steps}, .arena = arena, .own_list.quota = quota};
}

void request_solver_free(struct request_solver *solver);

/* Places the position if it has changed, and answers. The answer lasts until the next one. */
bool solve_question(struct request_solver *solver, const struct question *question,
                    struct answer *answer, struct problem *problem);

bool pay_for_rendering(struct request_solver *solver, const struct answer *answer,
                       struct problem *problem);

/* ---- What the core refuses: faults.c ---- */

struct fault {
    keima_status status;
    bool is_in_position; /* placing failed, so the question was never put */
    bool is_in_batch;
    bool has_cell;
    keima_cell cell;
    uint64_t work_limit;
};

/* Returns false. */
bool fail_for_fault(struct problem *problem, const struct fault *fault,
                    const struct question *question, const struct memory_quota *quota);

#endif
