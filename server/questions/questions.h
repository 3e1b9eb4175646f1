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

#endif
