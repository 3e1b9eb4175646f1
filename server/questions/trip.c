#include "questions/answer.h"
#include "render/words.h"

static keima_status solve(keima_solver *solver, const struct question *question,
                          struct answer *answer) {
    unsigned flags =
        (question->closed ? 0 : KEIMA_TRIP_OPEN) | (question->revisit ? KEIMA_TRIP_REVISIT : 0);
    const keima_trip *trip;
    keima_status status = keima_find_trip(solver, question->stops, flags, &trip);
    if (status == KEIMA_OK) {
        answer_add(answer, (struct field){"stops", SHAPE_STOPS, .cells = trip->stops});
        answer_add_bare(answer, number_field("distance", trip->distance));
        answer_add(answer, walk_field("path", SHAPE_WALK, trip->path));
        answer_add(answer, truth_field("optimal", trip->optimal));
        answer_add(answer, number_field("lower_bound", trip->lower_bound));
    }
    return status;
}

static void describe(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    const bool exists = !answer_bare(answer)->is_null;
    buffer_printf(out, "%s %s trip through ", exists ? "The" : "There is no",
                  question->closed ? "round" : "open");
    say_cells(out, question, answer_find(answer, SHAPE_STOPS)->cells, " ");
    if (!exists) {
        buffer_add_text(out, question->revisit ? "." : " that lands on each stop once.");
        return;
    }
    buffer_add_text(out, " takes ");
    say_move_count(out, question, answer_bare(answer)->number);
    if (answer_find(answer, SHAPE_TRUTH)->number) {
        buffer_add_text(out, ", proved the shortest.");
    } else {
        buffer_add_text(out, ". It may not be the shortest, but none takes fewer than ");
        buffer_add_number(out, answer->fields[answer->count - 1].number);
        buffer_add_char(out, '.');
    }
}

const struct question_kind trip_question = {
    .name = "trip",
    .needs = ONLY(P_STOPS),
    .options = ONLY(P_CLOSED) | ONLY(P_REVISIT),
    .closed_by_default = true,
    .solve = solve,
    .describe = describe,
};
