#include "search/formula.h"
#include "search/solver.h"

static bool search_distance(keima_solver *solver, struct point from, struct point to,
                            int64_t *distance) {
    struct flood *flood = solver_flood(solver);
    if (flood == NULL) {
        return false;
    }
    uint32_t origin = grid_index(flood->grid, from);
    uint32_t target = grid_index(flood->grid, to);
    if (table_pays(&solver->table, flood->grid)) {
        return table_distance(&solver->table, flood, &solver->kept, origin, target, distance);
    }
    /* Distance is symmetric, so search from the end that the last question had too. */
    if (!flood_starts_at(flood, origin) && flood->grid->open[target] &&
        (flood_starts_at(flood, target) || point_equal(to, solver->last_target))) {
        target = origin;
        origin = grid_index(flood->grid, to);
    }
    solver->last_target = to;
    flood_start(flood, origin);
    if (!flood_reach(flood, target)) {
        return false;
    }
    *distance = flood_distance(flood, target);
    return true;
}

keima_status keima_find_distance(keima_solver *solver, keima_cell from, keima_cell to,
                                 int64_t *distance) {
    struct point start;
    struct point end;
    solver_begin(solver);
    return solver_end(solver, solver_stand(solver, from, &start) &&
                                  solver_locate(solver, to, &end) &&
                                  (formula_try(&solver->position, start, end, distance) ||
                                   search_distance(solver, start, end, distance)));
}
