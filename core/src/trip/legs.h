/* A leg is the shortest path from one stop of a trip to another. Legs do not constrain each other,
 * so once they are measured, the board plays no part in choosing the order of the stops. */
#ifndef KEIMA_TRIP_LEGS_H
#define KEIMA_TRIP_LEGS_H

#include "search/solver.h"
#include "trip/tsp.h"

/* A question that has been checked. The mover stands on its first stop. */
struct trip_question {
    keima_solver *solver;
    bool open, revisit, ordered, length_only;
    int given_count, stop_count;
    keima_cell given[KEIMA_MAX_STOPS];
    struct point stops[KEIMA_MAX_STOPS]; /* those given; unless ordered, without repeats */
    bool starts_avoided, lands_on_avoided;
};

/* Whether a leg may differ from the leg back. */
static inline bool trip_is_one_way(const struct trip_question *question) {
    return !features_within(question->solver->graph.moves->features, FEATURE_RIDES);
}

struct trip_legs {
    const struct trip_question *question;
    /* The first so many stops are barred: no leg lands on them in passing. They are the dead ends
     * of a flood, or if floods would cost too much, avoided cells in a copy of the graph. */
    int barred_count;
    bool may_flood;
    struct flood flood;
    struct graph graph;
};

bool trip_legs_start(struct trip_legs *legs, const struct trip_question *question);

/* Fills in the legs that the trip could use. The others stay 0. */
bool trip_legs_measure(struct trip_legs *legs, struct tsp *tsp);

/* Writes the first shortest path between two stops, both included. There must be one. */
bool trip_legs_trace(struct trip_legs *legs, int from, int to, keima_cell *path);

#endif
