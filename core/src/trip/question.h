/* A question about a trip, checked, with the mover standing on its first stop. */
#ifndef KEIMA_TRIP_QUESTION_H
#define KEIMA_TRIP_QUESTION_H

#include "search/solver.h"

struct trip_question {
    keima_solver *solver;
    bool open, revisit, ordered, length_only;
    int given_count, stop_count;
    keima_cell given[KEIMA_MAX_STOPS];
    struct point stops[KEIMA_MAX_STOPS]; /* those given; unless ordered, without repeats */
    bool starts_avoided, lands_on_avoided;
};

bool trip_question_read(struct trip_question *question, keima_solver *solver, keima_cells stops,
                        unsigned flags);

/* Whether a leg may differ from the leg back. */
static inline bool trip_is_one_way(const struct trip_question *question) {
    return !features_within(question->solver->graph.moves->features, FEATURE_RIDES);
}

#endif
