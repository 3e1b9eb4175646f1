/* The table of questions. Each row stands beside its handler and its sentence. */
#ifndef QUESTIONS_H
#define QUESTIONS_H

#include "schema/answer.h"

extern const struct question_kind *const question_kinds[]; /* ends with null */

extern const struct question_kind distance_question, path_question, paths_question, map_question,
    reach_question, moves_question, is_move_question, between_question, trip_question,
    tour_question, tours_question, walks_question, verify_question, placement_question,
    placements_question, cover_question, covers_question, attackers_question, attacked_question,
    threats_question, peaceful_question, position_question, legal_question, color_question,
    is_white_question, same_color_question, cells_question;

/* A maze may be drawn with a wall on its start, and then has no way through. In `blocked`, that is
 * more likely a slip. Call this after KEIMA_BLOCKED_START: it gives KEIMA_OK if the answer is that
 * there is no way, and otherwise the error. */
keima_status excuse_drawn_wall(keima_solver *solver, const struct question *question);

/* A wall on the start or the target is why there is no way. A handler notes it, and its sentence
 * then says so. */
void note_walled_end(keima_solver *solver, struct answer *answer);
void say_walled_end(struct buffer *out, const struct answer *answer);

/* The cell of from or to; null if it is not given, or is any cell. */
const keima_cell *given_cell(const struct question *question, enum parameter parameter);

/* Such as " to d4", for the word "to"; nothing if the cell is null. */
void say_end(struct buffer *out, const struct answer *answer, const char *word,
             const keima_cell *cell);

/* Goes on from "The number of tours", with such as " from a1 to d4 is 2 modulo 7". */
void say_number_of_ways(struct buffer *out, const struct answer *answer);

#endif
