/* The ways between a trip's stops on the board: how long they are, and which cells they land on. */
#ifndef KEIMA_TRIP_LEGS_H
#define KEIMA_TRIP_LEGS_H

#include "trip/question.h"
#include "trip/tsp.h"

struct trip_legs {
    const struct trip_question *question;
    /* The first so many stops may not be landed on along the way. They are the dead ends of a
     * flood, or if floods would cost too much, avoided cells in a copy of the graph. */
    int closed_count;
    bool may_flood;
    struct flood flood;
    struct graph graph;
};

bool trip_legs_start(struct trip_legs *legs, const struct trip_question *question);

/* Fills in the legs that the trip could use. The others stay 0. */
bool trip_legs_measure(struct trip_legs *legs, struct tsp *tsp);

/* Writes the first shortest way between two stops, both included. There must be one. */
bool trip_legs_trace(struct trip_legs *legs, int from, int to, keima_cell *path);

#endif
