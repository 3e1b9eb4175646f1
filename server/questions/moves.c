#include "questions/answer.h"
#include "render/words.h"

static keima_status solve(keima_solver *solver, const struct question *question,
                          struct answer *answer) {
    keima_cells moves = {0};
    keima_status status = keima_find_moves(solver, question->from.cell, &moves);
    answer_add_bare(answer, (struct field){"moves", SHAPE_SET, .cells = moves});
    return status;
}

static void describe(struct buffer *out, const struct answer *answer) {
    say_cells(out, answer->question, answer_bare(answer)->cells, ", ");
}

const struct question_kind moves_question = {
    .name = "moves",
    .needs = ONLY(P_FROM),
    .solve = solve,
    .describe = describe,
};
