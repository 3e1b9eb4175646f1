#include "trip/relaxation.h"

#include "support/random.h"

/* Legs have few lengths, and pivots among equals get nowhere; so each cost is lowered a little. */
#define MOST_DISCOUNT 2e-4

#define MARGIN 0.05 /* past a limit, so that rounding the prices does not bring the cost back */

enum {
    DISCOUNTS = 1 << 16,
    FIRST_NEIGHBOURS = 3, /* of each node, besides the gap */
    ROWS_PER_NODE = 3
};

_Static_assert(TSP_MAX_NODES *TSP_MAX_NODES / 2 <= SIMPLEX_MAX_COLUMNS, "any edge may be admitted");

bool tsp_relaxation_build(struct tsp_relaxation *relaxation, struct tsp *tsp) {
    const int rows = (int)lesser(ROWS_PER_NODE * tsp->node_count, SIMPLEX_MAX_ROWS);
    const size_t pairs = tsp_pair_count(tsp);
    *relaxation = (struct tsp_relaxation){.tsp = tsp, .grain = 1 + tsp_ceiling(tsp) / TSP_MAX_COST};
    relaxation->columns = pool_take(tsp->pool, pairs / 2, sizeof *relaxation->columns);
    if (relaxation->columns == NULL) {
        return false;
    }
    relaxation->has_column = pool_take_zeroed(tsp->pool, pairs, sizeof *relaxation->has_column);
    if (relaxation->has_column == NULL) {
        return false;
    }
    relaxation->cuts =
        pool_take(tsp->pool, (size_t)(rows - tsp->node_count), sizeof *relaxation->cuts);
    if (relaxation->cuts == NULL || !simplex_build(&relaxation->simplex, rows, tsp->pool)) {
        return false;
    }
    for (int node = 0; node < tsp->node_count; node++) {
        simplex_add_row(&relaxation->simplex, NULL, 2, true);
    }
    return true;
}

bool tsp_relaxation_admit(struct tsp_relaxation *relaxation, int a, int b) {
    const struct tsp *tsp = relaxation->tsp;
    struct simplex *simplex = &relaxation->simplex;
    if (relaxation->has_column[tsp_pair(tsp, a, b)]) {
        return true;
    }
    const struct tsp_edge edge = {(uint8_t)a, (uint8_t)b};
    uint8_t rows[SIMPLEX_MAX_ROWS] = {edge.a, edge.b};
    int count = 2;
    for (int row = tsp->node_count; row < simplex->row_count; row++) {
        if (tsp_cut_has(&relaxation->cuts[row - tsp->node_count], edge)) {
            rows[count++] = (uint8_t)row;
        }
    }
    relaxation->has_column[tsp_pair(tsp, a, b)] = true;
    relaxation->has_column[tsp_pair(tsp, b, a)] = true;
    relaxation->columns[simplex->column_count] = edge;
    const double discount =
        MOST_DISCOUNT / DISCOUNTS * random_below(&relaxation->random, DISCOUNTS);
    return simplex_add_column(simplex, (double)tsp_relaxation_cost(relaxation, a, b) - discount,
                              rows, count);
}

static bool admit_if_free(struct tsp_relaxation *relaxation, const struct tsp_edges *edges, int a,
                          int b) {
    if (tsp_edges_state(edges, a, b) != TSP_FREE) {
        return true;
    }
    return tsp_relaxation_admit(relaxation, a, b);
}

/* A stop is worth about half of its second shortest leg. The gap takes that back from the last. */
static void suggest_prices(struct tsp_relaxation *relaxation) {
    const struct tsp *tsp = relaxation->tsp;
    double dearest = 0;
    for (int stop = 0; stop < tsp->stop_count; stop++) {
        const int second = tsp->near[stop].nodes[1 + tsp_is_open(tsp)];
        if (tsp_leg(tsp, stop, second) == TSP_NO_WAY) {
            continue;
        }
        const double price = (double)tsp_relaxation_cost(relaxation, stop, second) / 2;
        simplex_suggest_price(&relaxation->simplex, stop, price - MOST_DISCOUNT);
        dearest = price > dearest ? price : dearest;
    }
    if (tsp_is_open(tsp)) {
        simplex_suggest_price(&relaxation->simplex, tsp_gap(tsp), -dearest);
    }
}

bool tsp_relaxation_seed(struct tsp_relaxation *relaxation, const struct tsp_edges *edges,
                         const struct tsp_cycle *cycle) {
    const struct tsp *tsp = relaxation->tsp;
    suggest_prices(relaxation);
    for (int i = 0; i < tsp->node_count; i++) {
        const int node = cycle->nodes[i];
        for (int k = 0; k < FIRST_NEIGHBOURS + tsp_is_open(tsp); k++) {
            if (!admit_if_free(relaxation, edges, node, tsp->near[node].nodes[k])) {
                return false;
            }
        }
        if (!admit_if_free(relaxation, edges, node, cycle->nodes[(i + 1) % tsp->node_count])) {
            return false;
        }
    }
    return true;
}

static bool obey_decisions(struct tsp_relaxation *relaxation, const struct tsp_edges *edges) {
    for (int i = 0; i < edges->decided_count; i++) {
        const struct tsp_edge edge = edges->decided[i];
        if (tsp_edges_state(edges, edge.a, edge.b) == TSP_REQUIRED &&
            !tsp_relaxation_admit(relaxation, edge.a, edge.b)) {
            return false;
        }
    }
    for (int i = 0; i < relaxation->simplex.column_count; i++) {
        const struct tsp_edge edge = relaxation->columns[i];
        struct simplex_variable *column = simplex_column(&relaxation->simplex, i);
        column->lower = tsp_edges_state(edges, edge.a, edge.b) == TSP_REQUIRED;
        column->upper = tsp_edges_state(edges, edge.a, edge.b) != TSP_FORBIDDEN;
    }
    return tsp_spend(relaxation->tsp, edges->decided_count / 2 + relaxation->simplex.column_count);
}

static int amount_of(const struct simplex_variable *column) {
    if (column->value >= 1) {
        return TSP_WHOLE;
    }
    return column->value > 0 ? (int)(column->value * TSP_WHOLE + 0.5) : 0;
}

bool tsp_relaxation_solve(struct tsp_relaxation *relaxation, const struct tsp_edges *edges,
                          int64_t limit, struct tsp_blend *blend) {
    struct simplex *simplex = &relaxation->simplex;
    if (!obey_decisions(relaxation, edges)) {
        return false;
    }
    simplex_solve(simplex, (double)limit + MARGIN);
    blend->node_count = relaxation->tsp->node_count;
    blend->count = 0;
    for (int i = 0; i < simplex->column_count && blend->count < TSP_MAX_SHARES; i++) {
        const int amount = amount_of(simplex_column(simplex, i));
        if (amount > 0) {
            blend->shares[blend->count++] = (struct tsp_share){relaxation->columns[i], amount};
        }
    }
    const int64_t steps = simplex->steps;
    simplex->steps = 0;
    return tsp_spend(relaxation->tsp, steps);
}

static bool add_cut(struct tsp_relaxation *relaxation, const struct tsp_cut *cut) {
    bool in_column[SIMPLEX_MAX_COLUMNS];
    for (int i = 0; i < relaxation->simplex.column_count; i++) {
        in_column[i] = tsp_cut_has(cut, relaxation->columns[i]);
    }
    const int row = simplex_add_row(&relaxation->simplex, in_column, cut->most, false);
    if (row == SIMPLEX_NONE) {
        return false;
    }
    relaxation->cuts[row - relaxation->tsp->node_count] = *cut;
    return true;
}

bool tsp_relaxation_tighten(struct tsp_relaxation *relaxation, const struct tsp_blend *blend) {
    struct tsp_cuts cuts;
    tsp_cuts_find(&cuts, blend);
    relaxation->simplex.steps += cuts.steps; /* paid for with the next solution */
    int added = 0;
    while (added < cuts.count && add_cut(relaxation, &cuts.at[added])) {
        added++;
    }
    return added > 0;
}
