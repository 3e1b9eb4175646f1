#include "questions/answer.h"
#include "render/words.h"

static keima_status solve(keima_solver *solver, const struct question *question,
                          struct answer *answer) {
    (void)solver;
    keima_color color = KEIMA_DARK;
    keima_status status = keima_cell_color(question->position.board, question->from.cell, &color);
    answer_add_bare(answer, (struct field){"color", SHAPE_COLOR, .number = color});
    return status;
}

static void describe(struct buffer *out, const struct answer *answer) {
    say_cell(out, answer->question, answer->question->from.cell);
    buffer_printf(out, " is %s.", color_name((keima_color)answer_bare(answer)->number));
}

const struct question_kind color_question = {
    .name = "color",
    .needs = ONLY(P_CELL),
    .solve = solve,
    .describe = describe,
};
