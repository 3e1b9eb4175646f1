#include "questions/answer.h"
#include "render/words.h"

static keima_status solve(keima_solver *solver, const struct question *question,
                          struct answer *answer) {
    bool is_move = false;
    keima_status status = keima_is_move(solver, question->from.cell, question->to.cell, &is_move);
    answer_add_bare(answer, truth_field("result", is_move));
    return status;
}

static void describe(struct buffer *out, const struct answer *answer) {
    say_ends(out, answer->question, " to ");
    buffer_add_text(out, answer_bare(answer)->number ? " is a " : " is not a ");
    buffer_add_text(out, piece_name(answer->question->position.piece));
    buffer_add_text(out, " move.");
}

const struct question_kind is_move_question = {
    .name = "move",
    .needs = ONLY(P_FROM) | ONLY(P_TO),
    .solve = solve,
    .describe = describe,
};
