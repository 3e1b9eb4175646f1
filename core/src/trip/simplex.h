/* The dual simplex method, for a matrix of zeros and ones: the cheapest values of bounded variables
 * whose sum along each row is that row's total.
 *
 * Every variable is bounded on both sides, so any basis can be made a starting point by putting
 * the other variables at the bound that their costs favour. Rows, columns and bounds may therefore
 * change freely between solutions, and each solution goes on from the last.
 *
 * It works in floating point, so its results are advice: nothing is proved until they have been
 * checked in whole numbers. */
#ifndef KEIMA_TRIP_SIMPLEX_H
#define KEIMA_TRIP_SIMPLEX_H

#include "support/pool.h"

enum {
    SIMPLEX_MAX_ROWS = 256,
    SIMPLEX_MAX_COLUMNS = 5120,
    SIMPLEX_NONE = -1
};

struct simplex_variable {
    double cost, lower, upper; /* the caller's to set */
    double value;
    double reduced_cost; /* the cost less the prices of its rows */
    double slope;        /* in a pivot: how fast the leaving variable falls as this one rises */
    int place;           /* in the basis, or SIMPLEX_NONE */
    int row_count;
    uint8_t rows[SIMPLEX_MAX_ROWS]; /* those in which it has a one */
};

enum simplex_outcome {
    SIMPLEX_SOLVED,
    SIMPLEX_STOPPED,   /* the prices are of use, but the values are not */
    SIMPLEX_INFEASIBLE /* the prices are a direction in which the cost would rise for ever */
};

struct simplex {
    struct pool *pool;
    int row_count, row_capacity, column_count;
    double totals[SIMPLEX_MAX_ROWS];
    struct simplex_variable *variables; /* row_capacity slacks, one a row, and then the columns */
    size_t variable_capacity;
    int basis[SIMPLEX_MAX_ROWS];    /* by place: the variable */
    double *inverse;                /* of the basis, by place and then by row */
    double norms[SIMPLEX_MAX_ROWS]; /* by place: the sum of the squares of its line of that */
    int pivot_count;                /* since the inverse was last exact */
    int64_t steps;                  /* that the caller has yet to pay for */

    /* From simplex_solve(). */
    enum simplex_outcome outcome;
    double prices[SIMPLEX_MAX_ROWS];
};

/* Starts with no rows or columns. */
bool simplex_build(struct simplex *simplex, int row_capacity, struct pool *pool);

static inline struct simplex_variable *simplex_column(const struct simplex *simplex, int column) {
    return &simplex->variables[simplex->row_capacity + column];
}

/* Adds a last column, with ones in the given rows and bounds of zero. */
bool simplex_add_column(struct simplex *simplex, double cost, const uint8_t *rows, int count);

/* Adds a row whose sum must be the total, or if it is not exact, at most that. It may replace an
 * inexact row that the last solution did not need. Returns it, or SIMPLEX_NONE if none is spare. */
int simplex_add_row(struct simplex *simplex, const bool *in_column, int total, bool exact);

/* Suggests the price that an exact row starts from. Its slack is always zero, so may cost anything.
 */
static inline void simplex_suggest_price(struct simplex *simplex, int row, double price) {
    simplex->variables[row].cost = price;
}

/* The cost only rises from pivot to pivot. It stops at enough, or after unreasonably many. */
void simplex_solve(struct simplex *simplex, double enough);

#endif
