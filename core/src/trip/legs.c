#include "trip/legs.h"

#include "search/formula.h"
#include "search/shortest_paths.h"

enum {
    STEPS_PER_LEG = 3
};

static uint32_t stop_index(const struct trip_legs *legs, int stop) {
    return grid_index(legs->flood.grid, legs->stops[stop]);
}

static bool check_search_size(const struct trip_legs *legs) {
    const uint64_t cells = board_cell_count(&legs->solver->position.board);
    if (cells > KEIMA_MAX_SEARCHED_CELLS) {
        return work_fail(&legs->solver->work, KEIMA_SEARCH_LIMIT);
    }
    return cells * (uint64_t)legs->stop_count <= KEIMA_MAX_STOPS_TIMES_CELLS ||
           work_fail(&legs->solver->work, KEIMA_STOP_LIMIT);
}

static bool close_stops(struct trip_legs *legs) {
    bool *is_stop = pool_take_zeroed(&legs->solver->scratch, legs->flood.grid->size, sizeof(bool));
    if (is_stop == NULL) {
        return false;
    }
    for (int stop = 0; stop < legs->stop_count; stop++) {
        is_stop[stop_index(legs, stop)] = true;
    }
    legs->flood.dead_ends = is_stop;
    return true;
}

bool trip_legs_start(struct trip_legs *legs, keima_solver *solver, const struct point *stops,
                     int stop_count, bool revisit) {
    const bool by_formula = revisit && formula_covers(&solver->graph);
    *legs = (struct trip_legs){.solver = solver,
                               .stops = stops,
                               .stop_count = stop_count,
                               .searched = stop_count > 1 && !by_formula};
    if (!legs->searched) {
        return true;
    }
    /* The solver's own flood outlives the question, so it must not learn of dead ends. */
    return check_search_size(legs) && solver_grid(solver) != NULL &&
           flood_build(&legs->flood, &solver->searches.grid, &solver->scratch) &&
           (revisit || close_stops(legs));
}

/* Legs to one stop share a search if they are asked for in a row. */
static bool find_length(struct trip_legs *legs, int from, int to, int64_t *length) {
    if (!legs->searched) {
        *length = formula_distance(&legs->solver->graph, legs->stops[from], legs->stops[to]);
        return true;
    }
    flood_start(&legs->flood, stop_index(legs, to), BACKWARD);
    if (!flood_reach(&legs->flood, stop_index(legs, from))) {
        return false;
    }
    *length = flood_distance(&legs->flood, stop_index(legs, from));
    return true;
}

bool trip_legs_measure(struct trip_legs *legs, struct tsp *tsp) {
    for (int to = 1; to < legs->stop_count; to++) {
        for (int from = 0; from < to; from++) {
            int64_t length;
            if (!work_spend(&legs->solver->work, STEPS_PER_LEG) ||
                !find_length(legs, from, to, &length)) {
                return false;
            }
            length = length == KEIMA_UNREACHABLE ? TSP_NO_WAY : length;
            tsp_set_leg(tsp, from, to, length);
        }
    }
    return true;
}

bool trip_legs_trace(struct trip_legs *legs, int from, int to, keima_cell *path) {
    struct shortest_paths paths;
    const bool found =
        legs->searched
            ? shortest_paths_flood(&paths, &legs->flood, legs->stops[from], legs->stops[to])
            : shortest_paths_find(&paths, legs->solver, legs->stops[from], legs->stops[to]);
    return found && shortest_paths_first(&paths, path);
}
