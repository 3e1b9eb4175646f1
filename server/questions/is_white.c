#include "questions/answer.h"
#include "render/words.h"

static keima_status solve(keima_solver *solver, const struct question *question,
                          struct answer *answer) {
    (void)solver;
    keima_color color = KEIMA_DARK;
    keima_status status = keima_cell_color(question->position.board, question->from.cell, &color);
    answer_add_bare(answer, truth_field("result", color == KEIMA_LIGHT));
    return status;
}

static void describe(struct buffer *out, const struct answer *answer) {
    say_cell(out, answer->question, answer->question->from.cell);
    buffer_add_text(out, answer_bare(answer)->number ? " is white." : " is not white.");
}

const struct question_kind is_white_question = {
    .name = "is-white",
    .needs = ONLY(P_CELL),
    .solve = solve,
    .describe = describe,
};
