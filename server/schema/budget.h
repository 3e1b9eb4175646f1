/* The steps that one request may still take. Reading, solving and rendering all draw on them. */
#ifndef BUDGET_H
#define BUDGET_H

#include "keima.h"
#include "schema/problem.h"

/* The core counts the steps once it has been made. A precomputed answer needs no core, so until
 * then they are counted here. */
struct step_budget {
    uint64_t limit, spent;
    keima_solver *core;
    keima_status status; /* KEIMA_OK until a payment fails, and then why it did */
};

/* False if the steps have run out, now or earlier. Small payments may leave that to be noticed when
 * the question is solved. */
static inline bool budget_spend(struct step_budget *budget, uint64_t steps) {
    if (budget->status == KEIMA_OK && budget->core != NULL) {
        budget->status = keima_spend(budget->core, steps);
    } else if (budget->status == KEIMA_OK && (budget->spent += steps) > budget->limit) {
        budget->status = KEIMA_STEP_LIMIT;
    }
    return budget->status == KEIMA_OK;
}

/* The same, before work that must not begin unpaid. The parameter to blame may be null. */
static inline bool budget_pay(struct step_budget *budget, uint64_t steps, const char *parameter,
                              struct problem *problem) {
    if (budget_spend(budget, steps)) {
        return true;
    }
    return budget->status == KEIMA_INTERRUPTED ? fail_as_abandoned(problem)
                                               : fail_for_work(problem, parameter, budget->limit);
}

#endif
