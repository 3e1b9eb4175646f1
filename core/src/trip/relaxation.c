/* The LP relaxation of a subproblem: each edge has a value from 0 to 1, those at each node add up
 * to two, and the cuts found so far hold. There is a row for each node and each cut. Columns are
 * generated as they are needed, so most edges never get one.
 *
 * The simplex works in floating point, so its optimum proves nothing. The bound is a Lagrangian
 * one, worked out in integers from its duals, over every edge. An edge's reduced cost is its cost
 * less the duals of its rows. No cycle costs less than the sum of
 *
 *     each row's dual times its right-hand side, where a cut's dual is never positive,
 *     the reduced costs of the required edges, and
 *     the negative reduced costs of the free ones.
 *
 * That holds for any duals, so a rounding error can make the bound weak, but never wrong.
 * If the nodes' longest legs add up to more than TSP_MAX_COST, costs count legs in coarser units,
 * rounded down. */
#include "support/random.h"
#include "trip/proof.h"

/* Legs have few lengths, so the LP is degenerate. Perturbing each cost keeps it from stalling. */
#define MOST_PERTURBATION 2e-4

#define MARGIN 0.05 /* past a limit, so that the bound is past it too after rounding */

#define MAX_DUAL (TSP_MAX_COST * TSP_SCALE)

enum {
    PERTURBATIONS = 1 << 16,
    FIRST_NEIGHBOURS = 3, /* of each node, besides the dummy */
    ROWS_PER_NODE = 3
};

_Static_assert(TSP_MAX_NODES *TSP_MAX_NODES / 2 <= SIMPLEX_MAX_COLUMNS,
               "any edge may get a column");
_Static_assert(MAX_DUAL < INT64_MAX / (SIMPLEX_MAX_ROWS * TSP_MAX_NODES * TSP_MAX_NODES),
               "every dual on every edge must not overflow");

/* ---- The subproblem ---- */

static void set_state(struct tsp_edges *edges, int a, int b, enum tsp_state state) {
    const enum tsp_state old = tsp_edges_state(edges, a, b);
    const int freed = (state == TSP_FREE) - (old == TSP_FREE);
    const int required = (state == TSP_REQUIRED) - (old == TSP_REQUIRED);
    edges->states[tsp_pair(edges->tsp, a, b)] = (uint8_t)state;
    edges->states[tsp_pair(edges->tsp, b, a)] = (uint8_t)state;
    edges->free_at[a] += freed;
    edges->free_at[b] += freed;
    edges->required_at[a] += required;
    edges->required_at[b] += required;
}

void tsp_edges_fix(struct tsp_edges *edges, int a, int b, enum tsp_state state) {
    set_state(edges, a, b, state);
    edges->fixed[edges->fixed_count++] = (struct tsp_edge){(uint8_t)a, (uint8_t)b};
}

void tsp_edges_undo(struct tsp_edges *edges, int kept) {
    while (edges->fixed_count > kept) {
        const struct tsp_edge edge = edges->fixed[--edges->fixed_count];
        set_state(edges, edge.a, edge.b, TSP_FREE);
    }
}

bool tsp_edges_build(struct tsp_edges *edges, const struct tsp *tsp) {
    *edges = (struct tsp_edges){.tsp = tsp};
    edges->states = pool_take_zeroed(tsp->pool, tsp_pair_count(tsp), sizeof *edges->states);
    edges->fixed = pool_take(tsp->pool, tsp_pair_count(tsp) / 2, sizeof *edges->fixed);
    if (edges->states == NULL || edges->fixed == NULL) {
        return false;
    }
    for (int a = 0; a < tsp->node_count; a++) {
        for (int b = 0; b < a; b++) {
            if (tsp_leg(tsp, a, b) != TSP_NO_WAY) {
                set_state(edges, a, b, TSP_FREE);
            }
        }
    }
    if (tsp_is_open(tsp)) {
        tsp_edges_fix(edges, 0, tsp_end(tsp), TSP_REQUIRED);
    }
    return true;
}

bool tsp_edges_propagate(struct tsp_edges *edges) {
    for (int before = -1; before != edges->fixed_count;) {
        before = edges->fixed_count;
        for (int node = 0; node < edges->tsp->node_count; node++) {
            const int lacking = 2 - edges->required_at[node];
            if (lacking < 0 || lacking > edges->free_at[node]) {
                return false;
            }
            const bool is_settled = lacking == 0 || lacking == edges->free_at[node];
            for (int other = 0; is_settled && edges->free_at[node] > 0; other++) {
                if (tsp_edges_state(edges, node, other) == TSP_FREE) {
                    tsp_edges_fix(edges, node, other, lacking == 0 ? TSP_FORBIDDEN : TSP_REQUIRED);
                }
            }
        }
    }
    return true;
}

/* ---- Building the relaxation ---- */

/* Gives an edge a column, unless it has one. */
static bool add_column(struct tsp_relaxation *relaxation, int a, int b) {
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
    const double perturbation =
        MOST_PERTURBATION / PERTURBATIONS * random_below(&relaxation->random, PERTURBATIONS);
    return simplex_add_column(simplex, (double)tsp_relaxation_cost(relaxation, a, b) - perturbation,
                              rows, count);
}

static bool add_column_if_free(struct tsp_relaxation *relaxation, const struct tsp_edges *edges,
                               int a, int b) {
    return tsp_edges_state(edges, a, b) != TSP_FREE || add_column(relaxation, a, b);
}

/* A warm start. A stop's dual is about half of its second shortest leg. The dummy's is minus the
 * greatest of those, so that none of its edges has a negative reduced cost. */
static void suggest_duals(struct tsp_relaxation *relaxation) {
    const struct tsp *tsp = relaxation->tsp;
    double greatest = 0;
    for (int stop = 0; stop < tsp->node_count - tsp->has_dummy; stop++) {
        const int second = tsp->near[stop].nodes[1 + tsp->has_dummy];
        if (tsp_leg(tsp, stop, second) == TSP_NO_WAY) {
            continue;
        }
        const double dual = (double)tsp_relaxation_cost(relaxation, stop, second) / 2;
        simplex_suggest_dual(&relaxation->simplex, stop, dual - MOST_PERTURBATION);
        greatest = dual > greatest ? dual : greatest;
    }
    if (tsp->has_dummy) {
        simplex_suggest_dual(&relaxation->simplex, tsp_end(tsp), -greatest);
    }
}

bool tsp_relaxation_build(struct tsp_relaxation *relaxation, struct tsp *tsp,
                          const struct tsp_edges *edges, const struct tsp_cycle *cycle) {
    const int rows = (int)lesser(ROWS_PER_NODE * tsp->node_count, SIMPLEX_MAX_ROWS);
    const size_t pairs = tsp_pair_count(tsp);
    struct pool *pool = tsp->pool;
    *relaxation = (struct tsp_relaxation){.tsp = tsp, .unit = 1 + tsp_ceiling(tsp) / TSP_MAX_COST};
    relaxation->reduced_costs = pool_take(pool, pairs, sizeof *relaxation->reduced_costs);
    relaxation->columns = pool_take(pool, pairs / 2, sizeof *relaxation->columns);
    relaxation->has_column = pool_take_zeroed(pool, pairs, sizeof *relaxation->has_column);
    relaxation->cuts = pool_take(pool, (size_t)(rows - tsp->node_count), sizeof *relaxation->cuts);
    if (relaxation->reduced_costs == NULL || relaxation->columns == NULL ||
        relaxation->has_column == NULL || relaxation->cuts == NULL ||
        !simplex_build(&relaxation->simplex, rows, pool)) {
        return false;
    }
    for (int node = 0; node < tsp->node_count; node++) {
        simplex_add_row(&relaxation->simplex, NULL, 2, true);
    }
    suggest_duals(relaxation);
    for (int i = 0; i < tsp->node_count; i++) {
        const int node = cycle->nodes[i];
        for (int k = 0; k < FIRST_NEIGHBOURS + tsp->has_dummy; k++) {
            if (!add_column_if_free(relaxation, edges, node, tsp->near[node].nodes[k])) {
                return false;
            }
        }
        if (!add_column_if_free(relaxation, edges, node, cycle->nodes[(i + 1) % tsp->node_count])) {
            return false;
        }
    }
    return true;
}

/* ---- Solving it ---- */

/* Makes the columns' bounds those of the subproblem, and gives each required edge a column. */
static bool set_column_bounds(struct tsp_relaxation *relaxation, const struct tsp_edges *edges) {
    for (int i = 0; i < edges->fixed_count; i++) {
        const struct tsp_edge edge = edges->fixed[i];
        if (tsp_edges_state(edges, edge.a, edge.b) == TSP_REQUIRED &&
            !add_column(relaxation, edge.a, edge.b)) {
            return false;
        }
    }
    for (int i = 0; i < relaxation->simplex.column_count; i++) {
        const struct tsp_edge edge = relaxation->columns[i];
        struct simplex_variable *column = simplex_column(&relaxation->simplex, i);
        column->lower = tsp_edges_state(edges, edge.a, edge.b) == TSP_REQUIRED;
        column->upper = tsp_edges_state(edges, edge.a, edge.b) != TSP_FORBIDDEN;
    }
    return tsp_spend(relaxation->tsp, edges->fixed_count / 2 + relaxation->simplex.column_count);
}

bool tsp_relaxation_solve(struct tsp_relaxation *relaxation, const struct tsp_edges *edges,
                          int64_t limit, struct tsp_support *support) {
    struct simplex *simplex = &relaxation->simplex;
    if (!set_column_bounds(relaxation, edges)) {
        return false;
    }
    simplex_solve(simplex, (double)limit + MARGIN);
    support->node_count = relaxation->tsp->node_count;
    support->count = 0;
    for (int i = 0; i < simplex->column_count && support->count < TSP_MAX_SUPPORT; i++) {
        const double exact = simplex_column(simplex, i)->value;
        const int value = exact >= 1 ? TSP_ONE : exact > 0 ? (int)(exact * TSP_ONE + 0.5) : 0;
        if (value > 0) {
            support->at[support->count++] = (struct tsp_variable){relaxation->columns[i], value};
        }
    }
    const int64_t steps = simplex->steps;
    simplex->steps = 0;
    return tsp_spend(relaxation->tsp, steps) && tsp_relaxation_find_bound(relaxation, edges);
}

/* ---- The bound ---- */

/* Any value keeps the bound true, so one that is too large, or no number, becomes 0. */
static int64_t fixed_point(double dual) {
    const double scaled = dual * (double)TSP_SCALE;
    if (scaled > (double)-MAX_DUAL && scaled < (double)MAX_DUAL) {
        return (int64_t)scaled;
    }
    return 0;
}

/* Starts the bound and the reduced costs from the rows of the nodes. */
static void apply_node_duals(struct tsp_relaxation *relaxation, const struct tsp_edges *edges) {
    const struct tsp *tsp = relaxation->tsp;
    const int64_t scale = relaxation->simplex.outcome == SIMPLEX_INFEASIBLE ? 0 : TSP_SCALE;
    int64_t duals[TSP_MAX_NODES];
    for (int a = 0; a < tsp->node_count; a++) {
        duals[a] = fixed_point(relaxation->simplex.duals[a]);
        relaxation->bound += 2 * duals[a];
        for (int b = 0; b < a; b++) {
            int64_t *reduced = &relaxation->reduced_costs[tsp_pair(tsp, a, b)];
            *reduced = -duals[a] - duals[b];
            if (tsp_edges_state(edges, a, b) != TSP_FORBIDDEN) {
                *reduced += tsp_relaxation_cost(relaxation, a, b) * scale;
            }
        }
    }
}

/* Adds a cut's term to the bound, and takes its dual off the reduced costs of its edges. */
static bool apply_cut_dual(struct tsp_relaxation *relaxation, const struct tsp_cut *cut,
                           int64_t dual) {
    struct tsp *tsp = relaxation->tsp;
    int earlier[TSP_MAX_NODES];
    int size = 0;
    relaxation->bound += cut->most * dual;
    for (int a = 0; a < tsp->node_count; a++) {
        if (!cut->inside[a]) {
            continue;
        }
        for (int i = 0; i < size; i++) {
            relaxation->reduced_costs[tsp_pair(tsp, a, earlier[i])] -= dual;
        }
        earlier[size++] = a;
        const int tip = cut->teeth[a];
        if (tip != a) {
            relaxation->reduced_costs[tsp_pair(tsp, (int)greater(a, tip), (int)lesser(a, tip))] -=
                dual;
        }
    }
    return tsp_spend(tsp, tsp->node_count / 2 + size * size / 8);
}

bool tsp_relaxation_find_bound(struct tsp_relaxation *relaxation, const struct tsp_edges *edges) {
    struct tsp *tsp = relaxation->tsp;
    relaxation->bound = 0;
    apply_node_duals(relaxation, edges);
    for (int row = tsp->node_count; row < relaxation->simplex.row_count; row++) {
        const int64_t dual = fixed_point(relaxation->simplex.duals[row]);
        if (dual < 0 &&
            !apply_cut_dual(relaxation, &relaxation->cuts[row - tsp->node_count], dual)) {
            return false;
        }
    }
    for (int a = 0; a < tsp->node_count; a++) {
        for (int b = 0; b < a; b++) {
            const int64_t reduced = relaxation->reduced_costs[tsp_pair(tsp, a, b)];
            const enum tsp_state state = tsp_edges_state(edges, a, b);
            if (state == TSP_REQUIRED || (reduced < 0 && state == TSP_FREE)) {
                relaxation->bound += reduced;
            }
        }
    }
    return true;
}

void tsp_relaxation_fix_edges(const struct tsp_relaxation *relaxation, struct tsp_edges *edges,
                              int64_t limit) {
    for (int a = 0; a < edges->tsp->node_count; a++) {
        for (int b = 0; b < a; b++) {
            const int64_t reduced = relaxation->reduced_costs[tsp_pair(edges->tsp, a, b)];
            if (tsp_edges_state(edges, a, b) == TSP_FREE &&
                relaxation->bound + magnitude(reduced) > limit) {
                tsp_edges_fix(edges, a, b, reduced < 0 ? TSP_REQUIRED : TSP_FORBIDDEN);
            }
        }
    }
}

/* ---- More columns and rows ---- */

bool tsp_relaxation_add_columns(struct tsp_relaxation *relaxation, const struct tsp_edges *edges) {
    const struct tsp *tsp = relaxation->tsp;
    for (int a = 1; a < tsp->node_count; a++) {
        int64_t least = 0;
        int best = 0;
        for (int b = 0; b < a; b++) {
            const int pair = tsp_pair(tsp, a, b);
            if (relaxation->reduced_costs[pair] < least && !relaxation->has_column[pair] &&
                tsp_edges_state(edges, a, b) == TSP_FREE) {
                least = relaxation->reduced_costs[pair];
                best = b;
            }
        }
        if (least < 0 && !add_column(relaxation, a, best)) {
            return false;
        }
    }
    return true;
}

bool tsp_relaxation_add_cuts(struct tsp_relaxation *relaxation, const struct tsp_support *support) {
    struct tsp_cuts cuts;
    tsp_separate(&cuts, support);
    relaxation->simplex.steps += cuts.steps; /* paid for with the next solution */
    for (int added = 0; added < cuts.count; added++) {
        const struct tsp_cut *cut = &cuts.at[added];
        bool in_column[SIMPLEX_MAX_COLUMNS];
        for (int i = 0; i < relaxation->simplex.column_count; i++) {
            in_column[i] = tsp_cut_has(cut, relaxation->columns[i]);
        }
        const int row = simplex_add_row(&relaxation->simplex, in_column, cut->most, false);
        if (row == SIMPLEX_NONE) {
            return added > 0;
        }
        relaxation->cuts[row - relaxation->tsp->node_count] = *cut;
    }
    return cuts.count > 0;
}
