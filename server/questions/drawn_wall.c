#include "questions/drawn_wall.h"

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
