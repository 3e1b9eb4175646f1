#include "questions/answer.h"
#include "render/words.h"

static keima_status solve(keima_solver *solver, const struct question *question,
                          struct answer *answer) {
    (void)solver;
    keima_color first = KEIMA_DARK;
    keima_color second = KEIMA_DARK;
    keima_status status = keima_cell_color(question->position.board, question->from.cell, &first);
    if (status == KEIMA_OK) {
        status = keima_cell_color(question->position.board, question->to.cell, &second);
    }
    answer_add_bare(answer, truth_field("result", first == second));
    return status;
}

static void describe(struct buffer *out, const struct answer *answer) {
    say_ends(out, answer->question, " and ");
    buffer_add_text(out, answer_bare(answer)->number ? " are the same colour."
                                                     : " are different colours.");
}

const struct question_kind same_color_question = {
    .name = "same-color",
    .needs = ONLY(P_FROM) | ONLY(P_TO),
    .solve = solve,
    .describe = describe,
};
