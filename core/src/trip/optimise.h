/* Chooses among the methods for a table of legs, and shares a fixed effort between them. */
#ifndef KEIMA_TRIP_OPTIMISE_H
#define KEIMA_TRIP_OPTIMISE_H

#include "trip/tsp.h"

/* Finds the best cycle it can, oriented. Up to TSP_MAX_SUBSET_STOPS the bound always meets it. */
bool tsp_optimise(struct tsp *tsp, struct tsp_result *result);

/* Local search and branch and cut alone, for four nodes or more, until the effort passes the
 * allowance. */
bool tsp_search(struct tsp *tsp, uint64_t allowance, struct tsp_result *result);

#endif
