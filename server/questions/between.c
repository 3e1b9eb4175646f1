#include "questions/answer.h"
#include "render/words.h"

static keima_status solve(keima_solver *solver, const struct question *question,
                          struct answer *answer) {
    keima_cells between = {0};
    bool aligned = false;
    keima_status status =
        keima_find_between(solver, question->from.cell, question->to.cell, &aligned, &between);
    answer_add_bare(answer, (struct field){"between", SHAPE_SET, !aligned, .cells = between});
    return status;
}

static void describe(struct buffer *out, const struct answer *answer) {
    const struct field *between = answer_bare(answer);
    buffer_add_text(out, between->is_null ? "No line joins " : "Between ");
    say_ends(out, answer->question, " and ");
    if (!between->is_null) {
        buffer_add_text(out, between->cells.count == 0 ? ": nothing" : ": ");
        say_cells(out, answer->question, between->cells, " ");
    }
    buffer_add_char(out, '.');
}

const struct question_kind between_question = {
    .name = "between",
    .needs = ONLY(P_FROM) | ONLY(P_TO),
    .solve = solve,
    .describe = describe,
};
