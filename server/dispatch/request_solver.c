#include "dispatch/request_solver.h"

#include "dispatch/core_problems.h"
#include "render/render.h"

static void *reallocate(void *user, void *block, size_t old_size, size_t new_size) {
    const struct request_solver *solver = user;
    return quota_reallocate(solver->quota, block, old_size, new_size);
}

static bool is_interrupted(void *user) {
    const struct request_solver *solver = user;
    const struct allowance *allowance = &solver->allowance;
    return allowance->is_interrupted != NULL && allowance->is_interrupted(allowance->user);
}

static keima_status make_core(struct request_solver *solver) {
    const keima_options options = {.size = sizeof options,
                                   .max_steps = solver->allowance.steps,
                                   .reallocate = reallocate,
                                   .interrupted = is_interrupted,
                                   .user = solver};
    return keima_solver_new(&options, &solver->core);
}

void request_solver_free(struct request_solver *solver) {
    keima_solver_free(solver->core);
    buffer_free(&solver->own_list);
}

static bool check(struct request_solver *solver, keima_status status,
                  const struct question *question, struct problem *problem) {
    if (status == KEIMA_OK) {
        return true;
    }
    solver->out_of_steps = status == KEIMA_STEP_LIMIT || status == KEIMA_INTERRUPTED;
    return fail_for_status(problem, status, question, solver->questions > 1, solver->quota);
}

static keima_status place(struct request_solver *solver, const struct question *question) {
    /* The core checks all other cells, but never sees these. */
    const keima_cells lists[] = {question->marks, question->arrows};
    for (size_t list = 0; list < sizeof lists / sizeof *lists; list++) {
        for (size_t i = 0; i < lists[list].count; i++) {
            if (!keima_contains(question->position.board, lists[list].at[i])) {
                return KEIMA_OFF_BOARD;
            }
        }
    }
    return keima_place(solver->core, &question->position);
}

static keima_status prepare(struct request_solver *solver, struct question_parser *parser) {
    keima_status status = solver->core == NULL ? make_core(solver) : KEIMA_OK;
    if (status == KEIMA_OK && parser->steps > 0) {
        status = keima_spend(solver->core, parser->steps);
    }
    if (status == KEIMA_OK && parser->position_changed) {
        status = place(solver, &parser->question);
    }
    parser->steps = 0;
    parser->position_changed = false;
    return status;
}

/* Without moves of its own, /piece is whatever stands on the start. */
static void name_mover(struct answer *answer) {
    const struct question *question = answer->question;
    if (question->position.piece != KEIMA_OCCUPANT || (question->given & MOVE_PARAMETERS) != 0) {
        return;
    }
    const keima_cell start =
        answer_has(answer, FIELD_FROM) ? answer->values[FIELD_FROM].cell : question->stops.at[0];
    answer->mover = chess_piece(keima_inspect(answer->solver, start).piece);
}

static keima_status solve(struct request_solver *solver, const struct question *question,
                          struct answer *answer) {
    answer_begin(answer, question);
    answer->solver = solver->core;
    answer->own_list = &solver->own_list;
    solver->own_list.size = 0;
    const keima_status status = question->route->kind->solve(solver->core, question, answer);
    if (status != KEIMA_OK) {
        return status;
    }
    name_mover(answer);
    solver->listed_cells += answer_listed_cells(answer);
    return solver->listed_cells > KEIMA_MAX_LISTED_CELLS ? KEIMA_LIST_LIMIT : KEIMA_OK;
}

bool solve_parsed(struct request_solver *solver, struct question_parser *parser,
                  struct answer *answer, struct problem *problem) {
    solver->questions++;
    keima_status status = prepare(solver, parser);
    if (status == KEIMA_OK) {
        status = solve(solver, &parser->question, answer);
    }
    return check(solver, status, &parser->question, problem);
}

bool pay_for_rendering(struct request_solver *solver, const struct answer *answer,
                       struct problem *problem) {
    uint64_t steps;
    return render_estimate(answer, &steps, problem) &&
           check(solver, keima_spend(solver->core, steps), answer->question, problem);
}
