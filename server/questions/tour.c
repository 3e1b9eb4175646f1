#include "questions/answer.h"
#include "render/words.h"

static keima_status solve(keima_solver *solver, const struct question *question,
                          struct answer *answer) {
    const keima_tour *tour;
    keima_status status =
        keima_find_tour(solver, question->from.given ? &question->from.cell : NULL,
                        question->closed ? KEIMA_TOUR_CLOSED : 0, &tour);
    if (status != KEIMA_OK) {
        return status;
    }
    answer_add(answer, (struct field){"from", SHAPE_CELL, .cell = tour->from});
    answer_add(answer, truth_field("closed", tour->closed));
    answer_add_bare(answer, walk_field("tour", SHAPE_TOUR, tour->cells));
    if (tour->reason != NULL) {
        answer_add(answer, (struct field){"reason", SHAPE_TEXT, .text = tour->reason});
    }
    return KEIMA_OK;
}

static void describe(struct buffer *out, const struct answer *answer) {
    const struct field *reason = answer_find(answer, SHAPE_TEXT);
    if (reason != NULL) {
        buffer_add_text(out, answer->question->closed ? "There is no closed" : "There is no");
    } else {
        buffer_add_text(out, answer_find(answer, SHAPE_TRUTH)->number ? "A closed" : "An open");
    }
    buffer_add_text(out, " tour from ");
    say_cell(out, answer->question, answer_find(answer, SHAPE_CELL)->cell);
    if (reason != NULL) {
        buffer_printf(out, ". %s", reason->text);
    } else {
        const size_t count = answer_bare(answer)->cells.count;
        buffer_printf(out, ", through %zu cell%s.", count, count == 1 ? "" : "s");
    }
}

const struct question_kind tour_question = {
    .name = "tour",
    .options = ONLY(P_FROM) | ONLY(P_CLOSED),
    .solve = solve,
    .describe = describe,
};
