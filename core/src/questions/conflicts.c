/* Which occupants attack each other. */
#include "questions/sight.h"
#include "search/solver.h"

struct conflicts {
    keima_solver *solver;
    struct sight sight;
    uint64_t limit;
    bool peaceful;
    struct cell_list pairs;
};

static bool wants_pairs(const struct conflicts *conflicts) {
    return conflicts->pairs.count / 2 < conflicts->limit;
}

static bool list_targets(struct conflicts *conflicts, const struct sighting *attacker) {
    struct targets_seen targets;
    if (!sight_targets(&conflicts->sight, attacker, &targets)) {
        return false;
    }
    conflicts->peaceful &= targets.count == 0;
    bool going = true;
    for (size_t i = 0; going && i < targets.count && wants_pairs(conflicts); i++) {
        going = solver_append(conflicts->solver, &conflicts->pairs, attacker->point) &&
                solver_append(conflicts->solver, &conflicts->pairs, targets.at[i].point);
    }
    return going;
}

static bool find_conflicts(struct conflicts *conflicts) {
    const struct cell_map *cells = &conflicts->solver->position.cells;
    struct sighting attacker;
    if ((cells->present & CELL_OCCUPIED) == 0) {
        return true;
    }
    for (size_t cursor = 0; (conflicts->peaceful || wants_pairs(conflicts)) &&
                            sight_next_occupant(&conflicts->sight, &cursor, &attacker);) {
        if (!list_targets(conflicts, &attacker)) {
            return false;
        }
    }
    return work_spend(&conflicts->solver->work, cell_map_pass_steps(cells));
}

keima_status keima_find_conflicts(keima_solver *solver, uint64_t limit, bool *peaceful,
                                  keima_cells *pairs) {
    struct conflicts conflicts = {.solver = solver,
                                  .sight = sight_of(&solver->position, &solver->scratch),
                                  .limit = limit,
                                  .peaceful = true};
    solver_begin(solver);
    const bool found = find_conflicts(&conflicts);
    *peaceful = conflicts.peaceful;
    *pairs = (keima_cells){conflicts.pairs.at, conflicts.pairs.count};
    return solver_end(solver, found);
}
