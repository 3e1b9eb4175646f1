#include "questions/answer.h"
#include "render/words.h"

static keima_status solve(keima_solver *solver, const struct question *question,
                          struct answer *answer) {
    (void)solver;
    (void)question;
    answer_add_bare(answer, (struct field){.name = "cells", .shape = SHAPE_BOARD});
    return KEIMA_OK;
}

static void describe(struct buffer *out, const struct answer *answer) {
    buffer_printf(out, "There are %zu cells on %s.", answer_listed_cells(answer),
                  board_name(answer->question->position.board).text);
}

const struct question_kind cells_question = {
    .name = "cells",
    .solve = solve,
    .describe = describe,
};
