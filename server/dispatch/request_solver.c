/* Putting one question to the core: places its position, runs its handler and checks the result. */
#include "dispatch/request_solver.h"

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

void request_solver_free(struct request_solver *solver) {
    keima_solver_free(solver->budget.core);
    buffer_free(&solver->own_list);
    buffer_free(&solver->kept_drawing.scene);
    buffer_free(&solver->kept_drawing.blank_board);
}

/* Cold, so that the checks around every answer of a batch stay a test and a jump. */
__attribute__((cold, noinline)) static bool refuse(struct request_solver *solver,
                                                   struct fault fault,
                                                   const struct question *question,
                                                   struct problem *problem) {
    if (fault.status == KEIMA_STEP_LIMIT || fault.status == KEIMA_INTERRUPTED) {
        solver->budget.status = fault.status;
    }
    fault.work_limit = solver->allowance.steps;
    fault.is_in_batch = solver->questions > 1;
    if (solver->budget.core != NULL && !fault.has_cell) {
        fault.has_cell = keima_fault_cell(solver->budget.core, &fault.cell);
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
                  struct problem *problem) {
    struct fault fault = {.is_in_position = true};
    if (question->change == CHANGED_MOVER) {
        fault.status = keima_place_mover(solver->budget.core, &question->position);
    } else if (check_cells(solver, question, set_on_topic(question->given, TOPIC_PICTURE),
                           problem)) {
        fault.status = keima_place(solver->budget.core, &question->position);
    } else {
        return false;
    }
    return fault.status == KEIMA_OK || refuse(solver, fault, question, problem);
}

bool solve_question(struct request_solver *solver, const struct question *question,
                    struct answer *answer, struct problem *problem) {
    /* 1. Make the core ready. */
    solver->questions++;
    keima_status status = solver->budget.status;
    if (status == KEIMA_OK && solver->budget.core == NULL) {
        const keima_options options = {.max_steps = solver->allowance.steps,
                                       .reallocate = reallocate,
                                       .interrupted = is_interrupted,
                                       .user = solver};
        status = keima_solver_new(&options, &solver->budget.core);
        status =
            status == KEIMA_OK ? keima_spend(solver->budget.core, solver->budget.spent) : status;
    }
    if (!check(solver, status, question, problem) ||
        (question->change != CHANGED_NOTHING && !place(solver, question, problem)) ||
        (question->output.format == FORMAT_SVG && !svg_check_question(question, problem))) {
        return false;
    }

    /* 2. Run the question's handler. */
    answer_begin(answer, question);
    answer->solver = solver->budget.core;
    answer->own_list = &solver->own_list;
    answer->kept = &solver->kept_drawing;
    answer->problem = problem;
    solver->own_list.size = 0;
    status = question->route->kind->solve(solver->budget.core, question, answer);
    /* A cell's colour is found without the solver, which then knows of no fault. */
    if (answer->is_refused ||
        (status == KEIMA_OFF_BOARD && !check_cells(solver, question, question->given, problem)) ||
        !check(solver, status, question, problem)) {
        return false;
    }

    /* 3. Name the mover. Without moves of its own, /piece is whatever stands on the start. */
    if (question->position.piece == KEIMA_OCCUPANT && (question->given & MOVE_PARAMETERS) == 0) {
        const keima_cell *start = question_start(question);
        assert(start != NULL); /* or the core would have found no mover */
        answer->mover =
            standing_piece(question->position.letters, keima_inspect(answer->solver, *start).piece);
    }

    /* 4. Give no answer that would mislead: one without its chosen field, or with a cut list. A
     * reason is there only for a no, so its absence is an answer. */
    const enum field chosen = question->output.field;
    if (chosen != NO_FIELD && !answer_has(answer, chosen) && chosen != FIELD_REASON &&
        !answer_has_role(answer, ROLE_LIST_LENGTH)) {
        return fail(problem, BAD_PARAMETER, "field", "This answer has no %s. %s",
                    fields[chosen].name, fields[chosen].help);
    }
    /* A list that is to be whole may have stopped because one more row would pass the limit. */
    const size_t next_row = question_lists_all(question) ? answer->values[chosen].rows.length : 0;
    return answer_listed_cells(answer) + next_row <= KEIMA_MAX_LISTED_CELLS ||
           check(solver, KEIMA_LIST_LIMIT, question, problem);
}

bool pay_for_rendering(struct request_solver *solver, const struct answer *answer,
                       struct problem *problem) {
    uint64_t steps;
    return render_estimate(answer, &steps, problem) &&
           check(solver, keima_spend(solver->budget.core, steps), answer->question, problem);
}
