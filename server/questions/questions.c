/* The list of all questions, and what the handlers and the sentences of several share. */
#include "questions/questions.h"
#include "render/words.h"

#include <inttypes.h>

/* In the order in which the description and the reference give them. */
const struct question_kind *const question_kinds[] = {
    &distance_question,   &path_question,    &paths_question,    &moves_question,
    &map_question,        &reach_question,   &trip_question,     &tour_question,
    &tours_question,      &walks_question,   &verify_question,   &placement_question,
    &placements_question, &cover_question,   &covers_question,   &attackers_question,
    &attacked_question,   &threats_question, &peaceful_question, &position_question,
    &legal_question,      &color_question,   &is_white_question, &same_color_question,
    &is_move_question,    &between_question, &cells_question,    NULL,
};

keima_status excuse_drawn_wall(keima_solver *solver, const struct question *question) {
    const keima_position *position = &question->position;
    if (position->terrain == NULL) {
        return KEIMA_BLOCKED_START;
    }
    for (size_t i = 0; i < position->blocked.count; i++) {
        if (compare_cells(&position->blocked.at[i], &question->from) == 0) {
            return KEIMA_BLOCKED_START;
        }
    }
    if (question_has(question, P_TO) && !keima_contains(position->board, question->to)) {
        return KEIMA_OFF_BOARD;
    }
    if (position->piece == KEIMA_OCCUPANT && (question->given & MOVE_PARAMETERS) == 0) {
        return KEIMA_NO_MOVER;
    }
    return keima_spend(solver, position->blocked.count);
}

void note_walled_end(keima_solver *solver, struct answer *answer) {
    const struct question *question = answer->question;
    if (question_has(question, P_FROM) && keima_inspect(solver, question->from).blocked) {
        answer->walled_end = WALLED_START;
    } else if (question_has(question, P_TO) && keima_inspect(solver, question->to).blocked) {
        answer->walled_end = WALLED_TARGET;
    }
}

void say_walled_end(struct buffer *out, const struct answer *answer) {
    if (answer->walled_end != NO_WALLED_END) {
        buffer_add_text(out, answer->walled_end == WALLED_START ? " The start is a wall."
                                                                : " The target is a wall.");
    }
}

const keima_cell *given_cell(const struct question *question, enum parameter parameter) {
    const keima_cells cells = question_cells(question, parameter);
    return cells.count > 0 ? cells.at : NULL;
}

void say_end(struct buffer *out, const struct answer *answer, const char *word,
             const keima_cell *cell) {
    if (cell != NULL) {
        buffer_printf(out, " %s %s", word, cell_name(&answer->spelling, *cell).text);
    }
}

void say_number_of_ways(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    say_end(out, answer, "from", given_cell(question, P_FROM));
    say_end(out, answer, "to", given_cell(question, P_TO));
    buffer_printf(out, " is %s", answer->values[FIELD_WAYS].text);
    if (question->mod != 0) {
        buffer_printf(out, " modulo %" PRId64, question->mod);
    }
}
