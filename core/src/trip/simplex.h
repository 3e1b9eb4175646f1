/* Linear programming over a matrix of zeros and ones. Rows, columns and bounds may change freely
 * between solutions. It works in floating point, so its results prove nothing. */
#ifndef KEIMA_TRIP_SIMPLEX_H
#define KEIMA_TRIP_SIMPLEX_H

#include "support/pool.h"

enum {
    SIMPLEX_MAX_ROWS = 256,
    SIMPLEX_MAX_COLUMNS = 5248,
    SIMPLEX_NONE = -1
};

struct simplex_variable {
    double cost, lower, upper; /* the caller's to set */
    double value;
    double reduced_cost; /* the cost less the duals of its rows */
    double slope;        /* in a pivot: how fast the leaving variable falls as this one rises */
    int place;           /* in the basis, or SIMPLEX_NONE */
    int row_count;
    uint8_t rows[SIMPLEX_MAX_ROWS]; /* those in which it has a one */
};

enum simplex_outcome {
    SIMPLEX_SOLVED,
    SIMPLEX_STOPPED,   /* the duals are of use, but the values are not */
    SIMPLEX_INFEASIBLE /* the duals are a ray, along which the cost would rise for ever */
};

struct simplex {
    struct pool *pool;
    int row_count, row_capacity, column_count;
    double totals[SIMPLEX_MAX_ROWS];
    struct simplex_variable *variables; /* row_capacity slacks, one a row, and then the columns */
    size_t variable_capacity;
    int basis[SIMPLEX_MAX_ROWS];    /* by place: the variable */
    double *inverse;                /* of the basis: a line for each place, by row */
    double norms[SIMPLEX_MAX_ROWS]; /* by place: the squared length of its line of the inverse */
    int pivot_count;                /* since the inverse was last exact */
    int64_t steps;                  /* that the caller has yet to pay for */

    /* From simplex_solve(). */
    enum simplex_outcome outcome;
    double duals[SIMPLEX_MAX_ROWS];
};

/* Starts with no rows or columns. */
bool simplex_build(struct simplex *simplex, int row_capacity, struct pool *pool);

static inline struct simplex_variable *simplex_column(const struct simplex *simplex, int column) {
    return &simplex->variables[simplex->row_capacity + column];
}

/* Adds a last column, with ones in the given rows and bounds of zero. */
bool simplex_add_column(struct simplex *simplex, double cost, const uint8_t *rows, int count);

/* Adds a row whose sum must equal the total, or else be at most that. It may replace an inequality
 * that was slack in the last solution. Returns it, or SIMPLEX_NONE if there is no room. */
int simplex_add_row(struct simplex *simplex, const bool *in_column, int total, bool is_equality);

/* Sets an equality's first dual. Its slack is always zero, so may cost anything. */
static inline void simplex_suggest_dual(struct simplex *simplex, int row, double dual) {
    simplex->variables[row].cost = dual;
}

/* The cost only rises from pivot to pivot. It stops at the cutoff, or after too many pivots. */
void simplex_solve(struct simplex *simplex, double cutoff);

#endif
