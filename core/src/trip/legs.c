#include "trip/legs.h"

#include "search/best_first.h"
#include "search/formula.h"
#include "search/route.h"
#include "search/shortest_paths.h"

#include <string.h>

enum {
    STEPS_PER_LEG = 3
};

/* For legs that may each need a flood of the whole board. */
static bool check_search_size(const struct trip_question *question) {
    keima_solver *solver = question->solver;
    if (!board_is_searchable(&solver->position.board)) {
        return work_fail(&solver->work, KEIMA_SEARCH_LIMIT);
    }
    const uint64_t cells = board_cell_count(&solver->position.board);
    if (cells * (uint64_t)question->stop_count > KEIMA_MAX_STOPS_TIMES_CELLS) {
        return work_fail(&solver->work, KEIMA_STOP_LIMIT);
    }
    return true;
}

/* The flood is the trip's own: the solver's outlives the question, so must not learn of them. */
static bool close_stops(struct trip_legs *legs, int count) {
    keima_solver *solver = legs->question->solver;
    const struct grid *grid = solver_grid(solver);
    if (grid == NULL || !flood_build(&legs->flood, grid, &solver->scratch)) {
        return false;
    }
    bool *is_closed = pool_take_zeroed(&solver->scratch, grid->size, sizeof *is_closed);
    if (is_closed == NULL) {
        return false;
    }
    for (int stop = 0; stop < count; stop++) {
        is_closed[grid_index(grid, legs->question->stops[stop])] = true;
    }
    legs->flood.dead_ends = is_closed;
    return true;
}

/* Without revisits no leg lands on a third stop, and even with them none lands on an avoided start.
 * A shortest way never comes back to its own ends, so two stops are no restriction. */
bool trip_legs_start(struct trip_legs *legs, const struct trip_question *question) {
    const int closed_count = question->revisit ? question->starts_avoided : question->stop_count;
    *legs = (struct trip_legs){.question = question,
                               .restricted = closed_count > 0 && question->stop_count > 2};
    if (!legs->restricted) {
        return true;
    }
    return check_search_size(question) && close_stops(legs, closed_count);
}

static bool find_distance(struct trip_legs *legs, struct point from, struct point to,
                          int64_t *distance) {
    keima_solver *solver = legs->question->solver;
    if (legs->restricted) {
        struct shortest_paths paths = {0};
        const bool found = shortest_paths_flood(&paths, &legs->flood, from, to);
        *distance = paths.distance;
        return found;
    }
    if (!best_first_applies(&solver->graph, to) &&
        formula_try(&solver->graph, from, to) == FORMULA_UNKNOWN &&
        !check_search_size(legs->question)) {
        return false;
    }
    return route_distance(solver, from, to, distance);
}

/* Legs to one stop share a search if they are asked for in a row. */
static bool measure(struct trip_legs *legs, struct tsp *tsp, int from, int to) {
    const struct point *stops = legs->question->stops;
    int64_t distance;
    if (!work_spend(&legs->question->solver->work, STEPS_PER_LEG) ||
        !find_distance(legs, stops[from], stops[to], &distance)) {
        return false;
    }
    tsp->legs[tsp_pair(tsp, from, to)] = distance == KEIMA_UNREACHABLE ? TSP_NO_WAY : distance;
    return true;
}

static bool measure_in_order(struct trip_legs *legs, struct tsp *tsp) {
    for (int from = 0; from < tsp->stop_count - legs->question->open; from++) {
        if (!measure(legs, tsp, from, (from + 1) % tsp->stop_count)) {
            return false;
        }
    }
    return true;
}

static bool measure_each_way(struct trip_legs *legs, struct tsp *tsp) {
    for (int to = legs->question->open; to < tsp->stop_count; to++) {
        for (int from = 0; from < tsp->stop_count; from++) {
            if (from != to && !measure(legs, tsp, from, to)) {
                return false;
            }
        }
    }
    return true;
}

static bool measure_pairs(struct trip_legs *legs, struct tsp *tsp) {
    for (int to = 1; to < tsp->stop_count; to++) {
        for (int from = 0; from < to; from++) {
            if (!measure(legs, tsp, from, to)) {
                return false;
            }
            tsp_set_leg(tsp, from, to, tsp_leg(tsp, from, to));
        }
    }
    return true;
}

bool trip_legs_measure(struct trip_legs *legs, struct tsp *tsp) {
    if (legs->question->ordered) {
        return measure_in_order(legs, tsp);
    }
    if (trip_is_one_way(legs->question)) {
        return measure_each_way(legs, tsp);
    }
    return measure_pairs(legs, tsp);
}

bool trip_legs_trace(struct trip_legs *legs, int from, int to, keima_cell *path) {
    const struct point *stops = legs->question->stops;
    if (legs->restricted) {
        struct shortest_paths paths;
        return shortest_paths_flood(&paths, &legs->flood, stops[from], stops[to]) &&
               shortest_paths_first(&paths, path);
    }
    keima_cells route;
    if (!route_path(legs->question->solver, stops[from], stops[to], &route)) {
        return false;
    }
    memcpy(path, route.at, route.count * sizeof *path);
    return true;
}
