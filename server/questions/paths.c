#include "questions/answer.h"
#include "render/words.h"

static keima_status solve(keima_solver *solver, const struct question *question,
                          struct answer *answer) {
    const keima_paths *paths;
    keima_status status = keima_find_paths(solver, question->from.cell, question->to.cell,
                                           (uint64_t)question->limit, &paths);
    if (status == KEIMA_OK) {
        answer_add(answer, number_field("distance", paths->distance));
        answer_add_bare(answer, (struct field){"count", SHAPE_TEXT, .text = paths->count});
        answer_add(answer, (struct field){"paths", SHAPE_PATHS, .paths = paths});
    }
    return status;
}

static void describe(struct buffer *out, const struct answer *answer) {
    const keima_paths *paths = answer_find(answer, SHAPE_PATHS)->paths;
    say_distance(out, answer->question, paths->distance);
    if (strcmp(paths->count, "1") == 0) {
        buffer_add_text(out, " There is 1 shortest path.");
    } else if (paths->distance != KEIMA_UNREACHABLE) {
        buffer_printf(out, " There are %s shortest paths.", paths->count);
    }
}

const struct question_kind paths_question = {
    .name = "paths",
    .needs = ONLY(P_FROM) | ONLY(P_TO),
    .options = ONLY(P_LIMIT),
    .solve = solve,
    .describe = describe,
};
