#include "questions/answer.h"
#include "render/words.h"

static keima_status solve(keima_solver *solver, const struct question *question,
                          struct answer *answer) {
    keima_cells path;
    keima_status status = keima_find_path(solver, question->from.cell, question->to.cell, &path);
    if (status == KEIMA_OK) {
        answer_add(answer, number_field("distance", (int64_t)path.count - 1));
        answer_add_bare(answer, walk_field("path", SHAPE_WALK, path));
    }
    return status;
}

static void describe(struct buffer *out, const struct answer *answer) {
    say_distance(out, answer->question, answer_find(answer, SHAPE_NUMBER)->number);
}

const struct question_kind path_question = {
    .name = "path",
    .needs = ONLY(P_FROM) | ONLY(P_TO),
    .solve = solve,
    .describe = describe,
};
