/* The exact method for few stops: dynamic programming over the sets of stops still to visit. */
#ifndef KEIMA_TRIP_SUBSETS_H
#define KEIMA_TRIP_SUBSETS_H

#include "trip/tsp.h"

enum {
    TSP_MAX_SUBSET_STOPS = 16
};

/* Finds a shortest cycle, even if legs differ by direction. */
bool tsp_solve_by_subsets(struct tsp *tsp, struct tsp_result *result);

#endif
