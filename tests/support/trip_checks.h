/* What the tests of trips share. */
#ifndef TESTS_TRIP_CHECKS_H
#define TESTS_TRIP_CHECKS_H

#include "keima.h"

enum {
    TRIP_KINDS = 4 /* the numbers below this are the combinations of open and revisit */
};

/* Lists the cells without a wall or a piece of a small board in random order, and returns their
 * number. */
int trip_shuffled_cells(const keima_position *position, uint64_t *seed, keima_cell *cells);

/* Requires that the answer is a lawful trip, move by move, or a well-formed "there is none". */
void trip_check(const keima_position *position, keima_cells stops, unsigned flags,
                const keima_trip *trip);

/* Asks a new solver, checks the answer, requires that it is proved, and returns its distance. */
int64_t trip_proved_distance(keima_position position, keima_cells stops, unsigned flags);

#endif
