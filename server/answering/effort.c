#include "answering/effort.h"

#include "answering/failure.h"
#include "routes.h"

static void *reallocate(void *user, void *block, size_t old_size, size_t new_size) {
    const struct effort *effort = user;
    return account_reallocate(effort->account, block, old_size, new_size);
}

static bool is_cancelled(void *user) {
    const struct effort *effort = user;
    return effort->cancelled != NULL && atomic_load(effort->cancelled);
}

static keima_status ensure_solver(struct effort *effort) {
    if (effort->solver != NULL) {
        return KEIMA_OK;
    }
    const keima_options options = {.size = sizeof options,
                                   .max_steps = effort->max_steps,
                                   .reallocate = reallocate,
                                   .interrupted = is_cancelled,
                                   .user = effort};
    return keima_solver_new(&options, &effort->solver);
}

void effort_end(struct effort *effort) {
    keima_solver_free(effort->solver);
    effort->solver = NULL;
}

static bool check(struct effort *effort, keima_status status, const struct question *question,
                  struct problem *problem) {
    if (status == KEIMA_OK) {
        return true;
    }
    effort->out_of_steps = status == KEIMA_STEP_LIMIT;
    if (status == KEIMA_NO_MEMORY) {
        return fail_for_memory(problem, effort->account);
    }
    fail_for_status(problem, status, question);
    if (status == KEIMA_STEP_LIMIT || status == KEIMA_LIST_LIMIT) {
        problem_add_hint(problem, way_to_ask_less(question, effort->questions > 1));
    }
    return false;
}

bool effort_spend(struct effort *effort, uint64_t steps, struct problem *problem) {
    return check(effort, ensure_solver(effort), NULL, problem) &&
           check(effort, keima_spend(effort->solver, steps), NULL, problem);
}

bool effort_place(struct effort *effort, const struct question *question, struct problem *problem) {
    return check(effort, ensure_solver(effort), NULL, problem) &&
           check(effort, keima_place(effort->solver, &question->position), question, problem);
}

bool effort_solve(struct effort *effort, const struct question *question, struct answer *answer,
                  struct problem *problem) {
    effort->questions++;
    answer->question = question;
    answer->count = 0;
    keima_status status = question->route->kind->solve(effort->solver, question, answer);
    if (status == KEIMA_OK) {
        effort->listed_cells += answer_listed_cells(answer);
        status = effort->listed_cells > KEIMA_MAX_LISTED_CELLS ? KEIMA_LIST_LIMIT : KEIMA_OK;
    }
    return check(effort, status, question, problem);
}
