/* Random movers in random positions, beside the plain rules' graph. Each rectangle can also be set,
 * walled in, on a board so large that other methods answer. */
#ifndef TESTS_TRIALS_H
#define TESTS_TRIALS_H

#include "support/positions.h"

struct trial {
    int number;
    keima_solver *solver;
    const keima_position *position;
    const struct plain_graph *graph;
    int from;
    int distances[PLAIN_MAX_CELLS];
};

#define CHECK(condition) REQUIRE(condition, "position %d: %s", trial->number, #condition)

static inline keima_cell start_of(const struct trial *trial) {
    return trial->graph->cells[trial->from];
}

extern const keima_board searchable, huge, plane;

/* With a larger board, the positions are walled in on it. */
void for_random_starts(uint64_t seed, const keima_board *larger,
                       void (*check)(const struct trial *));

/* The list must be the cells that are wanted, in cell order. */
void check_list(const struct trial *trial, keima_cells list, const bool *wanted);

#endif
