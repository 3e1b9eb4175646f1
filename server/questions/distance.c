#include "questions/answer.h"
#include "render/words.h"

static keima_status solve(keima_solver *solver, const struct question *question,
                          struct answer *answer) {
    int64_t distance = KEIMA_UNREACHABLE;
    keima_status status =
        keima_find_distance(solver, question->from.cell, question->to.cell, &distance);
    answer_add_bare(answer, number_field("distance", distance));
    return status;
}

static void describe(struct buffer *out, const struct answer *answer) {
    say_distance(out, answer->question, answer_bare(answer)->number);
}

const struct question_kind distance_question = {
    .name = "distance",
    .needs = ONLY(P_FROM) | ONLY(P_TO),
    .solve = solve,
    .describe = describe,
};
