/* Distances on empty boards in constant time. docs/algorithms.md says why they are right. */
#ifndef KEIMA_FORMULA_H
#define KEIMA_FORMULA_H

#include "model/position.h"

/* True if formula_distance() answers for every pair of cells: a plain knight or king on squares. */
bool formula_covers(const struct position *position);

int64_t formula_distance(const struct position *position, struct point from, struct point to);

enum {
    MAX_TURNS = MAX_VECTORS * MAX_VECTORS / 4 /* one for each pair of lines */
};

/* Lists in no order the cells of an empty board where a slider's lines through the two ends cross,
 * and returns their number. The ends must not share a line. */
int formula_turns(const struct position *position, struct point from, struct point to,
                  struct point turns[MAX_TURNS]);

/* Any piece's distance where it can be told without a search; false where it cannot. */
bool formula_try(const struct position *position, struct point from, struct point to,
                 int64_t *distance);

#endif
