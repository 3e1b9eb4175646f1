/* The dual simplex method with bounded variables, for a matrix of zeros and ones: it minimises the
 * cost of variables whose sum along each row is that row's total. It keeps the inverse of the basis
 * whole, and chooses the leaving variable by dual steepest edge.
 *
 * Every variable is bounded on both sides, so any basis is dual feasible once the others are at the
 * bound that their reduced costs favour. Rows, columns and bounds may therefore change freely
 * between solutions, and each solution goes on from the last.
 *
 * It works in floating point, so nothing is proved until its results are checked in integers. */
#include "trip/simplex.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define NEGLIGIBLE 1e-9  /* an entry or a reduced cost that is taken for rounding error */
#define LEAST_SLOPE 1e-6 /* to pivot on */
#define TOLERANCE 1e-6   /* by which a value may pass its bounds */

enum {
    MAX_PIVOTS = 2000,    /* in one solution */
    STALE_PIVOTS = 20000, /* after which errors may have built up in the inverse */
    ENTRIES_PER_STEP = 2
};

static void charge(struct simplex *simplex, int entries) {
    simplex->steps += entries / ENTRIES_PER_STEP;
}

static double *inverse_line(const struct simplex *simplex, int place) {
    return &simplex->inverse[place * simplex->row_capacity];
}

static struct simplex_variable *basic(const struct simplex *simplex, int place) {
    return &simplex->variables[simplex->basis[place]];
}

static int variable_count(const struct simplex *simplex) {
    return simplex->row_capacity + simplex->column_count;
}

static double sum_over_rows(const struct simplex_variable *variable, const double *by_row) {
    double sum = 0;
    for (int i = 0; i < variable->row_count; i++) {
        sum += by_row[variable->rows[i]];
    }
    return sum;
}

static double dot(const double *a, const double *b, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

static void add_multiple(double *sum, const double *line, double factor, int count) {
    for (int i = 0; i < count; i++) {
        sum[i] += factor * line[i];
    }
}

/* ---- Rows and columns ---- */

/* Field by field, since clearing its rows too would be much of the work of an easy trip. */
static void start_variable(struct simplex_variable *variable, double cost) {
    variable->cost = cost;
    variable->lower = variable->upper = variable->value = 0;
    variable->place = SIMPLEX_NONE;
    variable->row_count = 0;
}

bool simplex_build(struct simplex *simplex, int row_capacity, struct pool *pool) {
    const size_t rows = (size_t)row_capacity;
    *simplex = (struct simplex){.pool = pool, .row_capacity = row_capacity};
    simplex->inverse = pool_take(pool, rows * rows, sizeof *simplex->inverse);
    simplex->variables =
        pool_reserve(pool, NULL, &simplex->variable_capacity, 2 * rows, sizeof *simplex->variables);
    if (simplex->inverse == NULL || simplex->variables == NULL) {
        return false;
    }
    for (int row = 0; row < row_capacity; row++) {
        start_variable(&simplex->variables[row], 0);
    }
    return true;
}

static void join_row(struct simplex_variable *variable, int row) {
    variable->rows[variable->row_count++] = (uint8_t)row;
}

bool simplex_add_column(struct simplex *simplex, double cost, const uint8_t *rows, int count) {
    simplex->variables =
        pool_reserve(simplex->pool, simplex->variables, &simplex->variable_capacity,
                     (size_t)variable_count(simplex) + 1, sizeof *simplex->variables);
    if (simplex->variables == NULL) {
        return false;
    }
    struct simplex_variable *column = simplex_column(simplex, simplex->column_count++);
    start_variable(column, cost);
    memcpy(column->rows, rows, (size_t)count);
    column->row_count = count;
    return true;
}

/* Empties the row with the most slack. Only the slack's own line of the inverse depends on it. */
static int reclaim_row(struct simplex *simplex) {
    int loosest = SIMPLEX_NONE;
    double most = TOLERANCE;
    for (int row = 0; row < simplex->row_count; row++) {
        const struct simplex_variable *slack = &simplex->variables[row];
        if (slack->place != SIMPLEX_NONE && slack->upper > 0 && slack->value > most) {
            most = slack->value;
            loosest = row;
        }
    }
    for (int column = 0; loosest != SIMPLEX_NONE && column < simplex->column_count; column++) {
        struct simplex_variable *variable = simplex_column(simplex, column);
        uint8_t *entry = memchr(variable->rows, loosest, (size_t)variable->row_count);
        if (entry != NULL) {
            *entry = variable->rows[--variable->row_count];
        }
    }
    return loosest;
}

int simplex_add_row(struct simplex *simplex, const bool *in_column, int total, bool is_equality) {
    int row = is_equality ? SIMPLEX_NONE : reclaim_row(simplex);
    if (row == SIMPLEX_NONE) {
        if (simplex->row_count == simplex->row_capacity) {
            return SIMPLEX_NONE;
        }
        /* An empty row, with its slack in the basis. */
        row = simplex->row_count++;
        for (int place = 0; place < row; place++) {
            inverse_line(simplex, place)[row] = 0;
        }
        simplex->basis[row] = row;
        simplex->variables[row].place = row;
        join_row(&simplex->variables[row], row);
    }
    const int place = simplex->variables[row].place;
    double *line = inverse_line(simplex, place);
    memset(line, 0, (size_t)simplex->row_count * sizeof *line);
    line[row] = 1;
    for (int i = 0; i < simplex->column_count; i++) {
        struct simplex_variable *column = simplex_column(simplex, i);
        if (!in_column[i]) {
            continue;
        }
        join_row(column, row);
        if (column->place != SIMPLEX_NONE) {
            add_multiple(line, inverse_line(simplex, column->place), -1, simplex->row_count);
            charge(simplex, simplex->row_count);
        }
    }
    simplex->norms[place] = dot(line, line, simplex->row_count);
    charge(simplex, 10 * simplex->column_count);
    simplex->totals[row] = total;
    simplex->variables[row].upper = is_equality ? 0 : total + 1; /* which it never reaches */
    simplex->variables[row].value = 0;
    return row;
}

/* ---- Starting from a basis ---- */

/* Makes the slacks the basis, whose inverse is exact. */
static void return_to_slacks(struct simplex *simplex) {
    for (int place = 0; place < simplex->row_count; place++) {
        basic(simplex, place)->place = SIMPLEX_NONE;
    }
    for (int row = 0; row < simplex->row_count; row++) {
        double *line = inverse_line(simplex, row);
        memset(line, 0, (size_t)simplex->row_count * sizeof *line);
        line[row] = simplex->norms[row] = 1;
        simplex->basis[row] = simplex->variables[row].place = row;
    }
    simplex->pivot_count = 0;
}

/* The duals that give the basic variables a reduced cost of zero. */
static void find_duals(struct simplex *simplex) {
    memset(simplex->duals, 0, sizeof simplex->duals);
    for (int place = 0; place < simplex->row_count; place++) {
        add_multiple(simplex->duals, inverse_line(simplex, place), basic(simplex, place)->cost,
                     simplex->row_count);
    }
    charge(simplex, simplex->row_count * simplex->row_count / 2);
}

/* Puts each variable outside the basis at the bound that its reduced cost favours, and solves
 * for the others. */
static void find_values(struct simplex *simplex) {
    double left[SIMPLEX_MAX_ROWS]; /* of each total, for the basic variables to make up */
    memcpy(left, simplex->totals, sizeof left);
    for (int i = 0; i < variable_count(simplex); i++) {
        struct simplex_variable *variable = &simplex->variables[i];
        if (variable->place != SIMPLEX_NONE) {
            continue;
        }
        variable->reduced_cost = variable->cost - sum_over_rows(variable, simplex->duals);
        variable->value = variable->reduced_cost < 0 ? variable->upper : variable->lower;
        for (int k = 0; k < variable->row_count; k++) {
            left[variable->rows[k]] -= variable->value;
        }
        charge(simplex, 10 + 2 * variable->row_count);
    }
    for (int place = 0; place < simplex->row_count; place++) {
        basic(simplex, place)->value = dot(inverse_line(simplex, place), left, simplex->row_count);
    }
    charge(simplex, simplex->row_count * simplex->row_count);
}

/* ---- Pivots ---- */

/* How far a value is above its upper bound; or, negative, below its lower one. */
static double infeasibility(const struct simplex_variable *variable) {
    if (variable->value > variable->upper + TOLERANCE) {
        return variable->value - variable->upper;
    }
    if (variable->value < variable->lower - TOLERANCE) {
        return variable->value - variable->lower;
    }
    return 0;
}

/* Dual steepest edge: the place with the most infeasibility for the length of its line, if any. */
static int choose_leaving(const struct simplex *simplex) {
    int steepest = SIMPLEX_NONE;
    double most = 0;
    for (int place = 0; place < simplex->row_count; place++) {
        const double over = infeasibility(basic(simplex, place));
        if (over * over > most * simplex->norms[place]) {
            most = over * over / simplex->norms[place];
            steepest = place;
        }
    }
    return steepest;
}

/* The variables outside the basis that are not fixed, and so may enter it. */
struct pivot_candidates {
    int count;
    int at[SIMPLEX_MAX_ROWS + SIMPLEX_MAX_COLUMNS];
};

static void note_candidate(struct pivot_candidates *candidates, const struct simplex *simplex,
                           int index) {
    const struct simplex_variable *variable = &simplex->variables[index];
    if (variable->place == SIMPLEX_NONE && variable->lower < variable->upper) {
        candidates->at[candidates->count++] = index;
    }
}

/* The ratio test, among the candidates that can move the leaving variable toward its bound. The
 * allowance for rounding error favours the largest pivot among equals, which keeps the inverse
 * accurate. */
static int choose_entering(struct simplex *simplex, const struct pivot_candidates *candidates,
                           int place) {
    const double *line = inverse_line(simplex, place);
    const bool must_fall = infeasibility(basic(simplex, place)) > 0;
    int cheapest = SIMPLEX_NONE;
    double least = DBL_MAX;
    int entries = 0;
    for (int i = 0; i < candidates->count; i++) {
        struct simplex_variable *variable = &simplex->variables[candidates->at[i]];
        variable->slope = sum_over_rows(variable, line);
        entries += 10 + variable->row_count;
        if (fabs(variable->slope) < LEAST_SLOPE) {
            continue;
        }
        const double ratio = (fabs(variable->reduced_cost) + NEGLIGIBLE) / fabs(variable->slope);
        const bool can_rise = variable->value < variable->upper;
        if (ratio < least && (can_rise == must_fall) == (variable->slope > 0)) {
            least = ratio;
            cheapest = i;
        }
    }
    charge(simplex, entries);
    return cheapest;
}

/* The entries of a line of the inverse that are not zero, which are usually few. */
struct sparse_line {
    int count;
    int rows[SIMPLEX_MAX_ROWS];
    double entries[SIMPLEX_MAX_ROWS];
};

/* Divides a line of the inverse, and lists what is not zero in it. */
static void divide_line(struct simplex *simplex, int place, double divisor,
                        struct sparse_line *quotient) {
    double *line = inverse_line(simplex, place);
    quotient->count = 0;
    for (int row = 0; row < simplex->row_count; row++) {
        if (fabs(line[row]) < NEGLIGIBLE) {
            line[row] = 0;
            continue;
        }
        line[row] /= divisor;
        quotient->rows[quotient->count] = row;
        quotient->entries[quotient->count++] = line[row];
    }
    simplex->norms[place] = dot(quotient->entries, quotient->entries, quotient->count);
}

/* Takes a multiple of the other line from a line of the inverse, and keeps its norm. */
static void subtract_line(struct simplex *simplex, int place, const struct sparse_line *other,
                          double factor) {
    double *line = inverse_line(simplex, place);
    double norm = simplex->norms[place];
    for (int i = 0; i < other->count; i++) {
        const double old = line[other->rows[i]];
        const double entry = old - factor * other->entries[i];
        line[other->rows[i]] = entry;
        norm += entry * entry - old * old;
    }
    simplex->norms[place] = norm > NEGLIGIBLE ? norm : NEGLIGIBLE;
    charge(simplex, 10 + other->count);
}

/* Changes the entering variable, and has the basic ones and the inverse follow. */
static void eliminate(struct simplex *simplex, int place, struct simplex_variable *entering,
                      double change) {
    struct sparse_line pivot_line;
    divide_line(simplex, place, entering->slope, &pivot_line);
    for (int other = 0; other < simplex->row_count; other++) {
        const double factor = sum_over_rows(entering, inverse_line(simplex, other));
        if (other != place && fabs(factor) > NEGLIGIBLE) {
            basic(simplex, other)->value -= change * factor;
            subtract_line(simplex, other, &pivot_line, factor);
        }
    }
    entering->value += change;
    charge(simplex, simplex->row_count * (10 + entering->row_count));
}

/* The variable in the place leaves the basis for the bound that it had passed. Returns the rise in
 * the cost. */
static double pivot(struct simplex *simplex, struct pivot_candidates *candidates, int place,
                    int chosen) {
    const int entering_index = candidates->at[chosen];
    const int leaving_index = simplex->basis[place];
    struct simplex_variable *entering = &simplex->variables[entering_index];
    struct simplex_variable *leaving = &simplex->variables[leaving_index];
    const double over = infeasibility(leaving);
    const double dual_step = entering->reduced_cost / entering->slope;
    for (int i = 0; i < candidates->count; i++) {
        struct simplex_variable *variable = &simplex->variables[candidates->at[i]];
        variable->reduced_cost -= dual_step * variable->slope;
    }
    eliminate(simplex, place, entering, over / entering->slope);
    entering->place = place;
    simplex->basis[place] = entering_index;
    candidates->at[chosen] = candidates->at[--candidates->count];
    leaving->reduced_cost = -dual_step;
    leaving->value = over > 0 ? leaving->upper : leaving->lower;
    leaving->place = SIMPLEX_NONE;
    note_candidate(candidates, simplex, leaving_index);
    simplex->pivot_count++;
    return dual_step * over;
}

static enum simplex_outcome pivot_until_feasible(struct simplex *simplex, double cutoff) {
    struct pivot_candidates candidates;
    candidates.count = 0;
    double cost = 0;
    for (int i = 0; i < variable_count(simplex); i++) {
        note_candidate(&candidates, simplex, i);
        cost += simplex->variables[i].cost * simplex->variables[i].value;
    }
    for (int i = 0; i < MAX_PIVOTS && cost < cutoff; i++) {
        const int place = choose_leaving(simplex);
        if (place == SIMPLEX_NONE) {
            return SIMPLEX_SOLVED;
        }
        const int chosen = choose_entering(simplex, &candidates, place);
        if (chosen == SIMPLEX_NONE) {
            /* The duals become the ray. */
            const double sign = infeasibility(basic(simplex, place)) > 0 ? 1 : -1;
            memset(simplex->duals, 0, sizeof simplex->duals);
            add_multiple(simplex->duals, inverse_line(simplex, place), sign, simplex->row_count);
            return SIMPLEX_INFEASIBLE;
        }
        cost += pivot(simplex, &candidates, place, chosen);
    }
    return SIMPLEX_STOPPED;
}

void simplex_solve(struct simplex *simplex, double cutoff) {
    if (simplex->pivot_count > STALE_PIVOTS) {
        return_to_slacks(simplex);
    }
    find_duals(simplex);
    find_values(simplex);
    simplex->outcome = pivot_until_feasible(simplex, cutoff);
    if (simplex->outcome != SIMPLEX_INFEASIBLE) {
        find_duals(simplex);
    }
}
