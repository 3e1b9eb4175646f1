/* The list of all questions, in the order in which the description and the reference give them. */
#include "questions/questions.h"

/* In the order in which the cheat sheet and the description list them. */
const struct question_kind *const question_kinds[] = {
    &distance_question,   &path_question,    &paths_question,    &moves_question,
    &map_question,        &reach_question,   &trip_question,     &tour_question,
    &tours_question,      &walks_question,   &verify_question,   &placement_question,
    &placements_question, &cover_question,   &covers_question,   &attackers_question,
    &attacked_question,   &threats_question, &peaceful_question, &position_question,
    &legal_question,      &color_question,   &is_white_question, &same_color_question,
    &is_move_question,    &between_question, &cells_question,    NULL,
};
