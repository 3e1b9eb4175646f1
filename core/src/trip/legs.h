/* The ways between a trip's stops on the board: how long they are, and which cells they land on. */
#ifndef KEIMA_TRIP_LEGS_H
#define KEIMA_TRIP_LEGS_H

#include "search/solver.h"
#include "trip/tsp.h"

struct trip_legs {
    keima_solver *solver;
    const struct point *stops;
    int stop_count;
    bool searched; /* with the flood; otherwise formulas serve */
    struct flood flood;
};

/* Without revisits no leg passes a stop. Fails before it allocates if the search is too large. */
bool trip_legs_start(struct trip_legs *legs, keima_solver *solver, const struct point *stops,
                     int stop_count, bool revisit);

/* Fills in the table. A leg past TSP_MAX_LEG is cut to that, which is still too long to list. */
bool trip_legs_measure(struct trip_legs *legs, struct tsp *tsp);

/* Writes the first shortest way between two stops, both included. There must be one. */
bool trip_legs_trace(struct trip_legs *legs, int from, int to, keima_cell *path);

#endif
