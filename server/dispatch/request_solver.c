#include "dispatch/request_solver.h"

#include "dispatch/faults.h"
#include "render/render.h"

#include <assert.h>

static void *reallocate(void *user, void *block, size_t old_size, size_t new_size) {
    const struct request_solver *solver = user;
    return arena_reallocate(solver->arena, solver->quota, block, old_size, new_size);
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

/* Cold, so that the checks around every answer of a batch stay a test and a jump. */
__attribute__((cold, noinline)) static bool refuse(struct request_solver *solver,
                                                   struct fault fault,
                                                   const struct question *question,
                                                   struct problem *problem) {
    solver->out_of_steps = fault.status == KEIMA_STEP_LIMIT || fault.status == KEIMA_INTERRUPTED;
    fault.is_in_batch = solver->questions > 1;
    if (solver->core != NULL && !fault.has_cell) {
        fault.has_cell = keima_fault_cell(solver->core, &fault.cell);
    }
    return fail_for_fault(problem, &fault, question, solver->quota);
}

static inline bool check(struct request_solver *solver, keima_status status,
                         const struct question *question, struct problem *problem) {
    return status == KEIMA_OK ||
           refuse(solver, (struct fault){.status = status}, question, problem);
}

/* The core checks the cells that it is given. These are the ones that it never sees. */
static bool check_cells(struct request_solver *solver, const struct question *question,
                        parameter_set unseen, struct problem *problem) {
    FOR_EACH_PARAMETER(each, unseen) {
        const keima_cells cells = question_cells(question, each);
        for (size_t i = 0; i < cells.count; i++) {
            if (!keima_contains(question->position.board, cells.at[i])) {
                const struct fault fault = {KEIMA_OFF_BOARD, .has_cell = true, .cell = cells.at[i]};
                return refuse(solver, fault, question, problem);
            }
        }
    }
    return true;
}

static bool place(struct request_solver *solver, const struct question *question,
                  enum change change, struct problem *problem) {
    struct fault fault = {.is_in_position = true};
    if (change == CHANGED_MOVER) {
        fault.status = keima_place_mover(solver->core, &question->position);
    } else if (check_cells(solver, question, set_on_topic(question->given, TOPIC_PICTURE),
                           problem)) {
        fault.status = keima_place(solver->core, &question->position);
    } else {
        return false;
    }
    return fault.status == KEIMA_OK || refuse(solver, fault, question, problem);
}

static bool prepare(struct request_solver *solver, struct question_parser *parser,
                    struct problem *problem) {
    const enum change change = parser->change;
    keima_status status = solver->core == NULL ? make_core(solver) : KEIMA_OK;
    if (status == KEIMA_OK && parser->steps > 0) {
        status = keima_spend(solver->core, parser->steps);
    }
    parser->steps = 0;
    parser->change = CHANGED_NOTHING;
    return check(solver, status, &parser->question, problem) &&
           (change == CHANGED_NOTHING || place(solver, &parser->question, change, problem));
}

/* Without moves of its own, /piece is whatever stands on the start. */
static void name_mover(struct answer *answer) {
    const struct question *question = answer->question;
    if (question->position.piece != KEIMA_OCCUPANT || (question->given & MOVE_PARAMETERS) != 0) {
        return;
    }
    const keima_cell *start = question_start(question);
    assert(start != NULL); /* or the core would have found no mover */
    answer->mover =
        standing_piece(question->position.letters, keima_inspect(answer->solver, *start).piece);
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
    const struct question *question = &parser->question;
    if (!prepare(solver, parser, problem)) {
        return false;
    }
    answer->problem = problem;
    const keima_status status = solve(solver, question, answer);
    if (status == KEIMA_BAD_ARGUMENT && question->route->kind->is_game) {
        return false; /* its solve() has written the problem, which names the FEN or the move */
    }
    /* A cell's colour is found without the solver, which then knows of no fault. */
    if (status == KEIMA_OFF_BOARD && !check_cells(solver, question, question->given, problem)) {
        return false;
    }
    return check(solver, status, question, problem);
}

bool pay_for_rendering(struct request_solver *solver, const struct answer *answer,
                       struct problem *problem) {
    uint64_t steps;
    return render_estimate(answer, &steps, problem) &&
           check(solver, keima_spend(solver->core, steps), answer->question, problem);
}
