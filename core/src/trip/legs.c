#include "trip/legs.h"

#include "search/best_first.h"
#include "search/formula.h"
#include "search/shortest.h"
#include "search/shortest_paths.h"

#include <string.h>

enum {
    STEPS_PER_LEG = 3
};

/* The trip needs a flood of its own, since the solver's is reused by later questions. */
static bool bar_stops_in_flood(struct trip_legs *legs) {
    keima_solver *solver = legs->question->solver;
    const struct grid *grid = solver_grid(solver);
    if (grid == NULL || !flood_build(&legs->flood, grid, &solver->scratch)) {
        return false;
    }
    bool *is_barred = pool_take_zeroed(&solver->scratch, grid->size, sizeof *is_barred);
    if (is_barred == NULL) {
        return false;
    }
    for (int stop = 0; stop < legs->barred_count; stop++) {
        is_barred[grid_index(grid, legs->question->stops[stop])] = true;
    }
    legs->flood.dead_ends = is_barred;
    return true;
}

/* The copy's unsafe cells are the solver's and the barred stops. */
static bool bar_stops_in_graph(struct trip_legs *legs) {
    keima_solver *solver = legs->question->solver;
    const struct cell_map *unsafe = &solver->graph.unsafe;
    const struct board *board = &solver->position.board;
    struct cell_map *barred = &legs->graph.unsafe;
    struct cell_entry entry;
    if (!cell_map_start(barred, board, unsafe->count + (size_t)legs->barred_count,
                        &solver->scratch)) {
        return false;
    }
    for (size_t cursor = 0; cell_map_next(unsafe, CELL_AVOIDED, &cursor, &entry);) {
        cell_map_add(barred, entry.point, CELL_AVOIDED);
    }
    for (int stop = 0; stop < legs->barred_count; stop++) {
        cell_map_add(barred, legs->question->stops[stop], CELL_AVOIDED);
    }
    legs->graph.features |= FEATURE_AVOIDED_CELLS;
    legs->graph.look_steps += cell_map_look_steps(barred);
    return work_spend(&solver->work, cell_map_pass_steps(unsafe)) &&
           cell_map_finish(barred, board, &solver->work);
}

/* Without revisits no leg lands on a third stop, and even with them none lands on an avoided start.
 * A shortest path never comes back to its own ends, so two stops are no restriction. */
bool trip_legs_start(struct trip_legs *legs, const struct trip_question *question) {
    const struct board *board = &question->solver->position.board;
    *legs = (struct trip_legs){.question = question, .graph = question->solver->graph};
    legs->may_flood =
        board_is_searchable(board) &&
        board_cell_count(board) * (uint64_t)question->stop_count <= KEIMA_MAX_STOPS_TIMES_CELLS;
    if (question->stop_count > 2) {
        legs->barred_count = question->revisit ? question->starts_avoided : question->stop_count;
    }
    if (legs->barred_count == 0) {
        return true;
    }
    return legs->may_flood ? bar_stops_in_flood(legs) : bar_stops_in_graph(legs);
}

static void mark_stop(struct trip_legs *legs, int stop, unsigned contents) {
    if (stop < legs->barred_count) {
        cell_map_change(&legs->graph.unsafe, legs->question->stops[stop], contents);
    }
}

static bool find_without_flood(struct trip_legs *legs, int from, int to, int64_t *distance,
                               keima_cells *path) {
    keima_solver *solver = legs->question->solver;
    const struct point *stops = legs->question->stops;
    mark_stop(legs, from, 0);
    mark_stop(legs, to, 0);
    const bool found =
        shortest_without_grid(solver, &legs->graph, stops[from], stops[to], distance, path);
    mark_stop(legs, from, CELL_AVOIDED);
    mark_stop(legs, to, CELL_AVOIDED);
    if (!found && solver->work.failure == KEIMA_SEARCH_LIMIT &&
        board_is_searchable(&solver->position.board)) {
        return work_fail(&solver->work, KEIMA_STOP_LIMIT);
    }
    return found;
}

static bool find_in_own_flood(struct trip_legs *legs, struct point from, struct point to,
                              int64_t *distance, keima_cells *path) {
    keima_solver *solver = legs->question->solver;
    struct shortest_paths paths;
    if (!shortest_paths_by_flood(&paths, &legs->flood, from, to, &solver->scratch)) {
        return false;
    }
    *distance = paths.distance;
    return path == NULL || shortest_paths_list_first(&paths, &solver->scratch, path);
}

/* The path may be null. */
static bool find_leg(struct trip_legs *legs, int from, int to, int64_t *distance,
                     keima_cells *path) {
    keima_solver *solver = legs->question->solver;
    const struct point start = legs->question->stops[from];
    const struct point end = legs->question->stops[to];
    if (legs->barred_count > 0) {
        return legs->may_flood ? find_in_own_flood(legs, start, end, distance, path)
                               : find_without_flood(legs, from, to, distance, path);
    }
    if (!legs->may_flood && !best_first_applies(&solver->graph, end) &&
        formula_try(&solver->graph, start, end) == FORMULA_UNKNOWN) {
        return find_without_flood(legs, from, to, distance, path);
    }
    return path == NULL ? shortest_distance(solver, start, end, distance)
                        : shortest_path(solver, start, end, path);
}

/* Legs to one stop share a search if they are asked for in a row. */
static bool measure_leg(struct trip_legs *legs, struct tsp *tsp, int from, int to) {
    int64_t distance;
    if (!work_spend(&legs->question->solver->work, STEPS_PER_LEG) ||
        !find_leg(legs, from, to, &distance, NULL)) {
        return false;
    }
    tsp->legs[tsp_pair(tsp, from, to)] = distance == KEIMA_UNREACHABLE ? TSP_NO_WAY : distance;
    return true;
}

static bool measure_in_order(struct trip_legs *legs, struct tsp *tsp) {
    for (int from = 0; from < tsp->stop_count - legs->question->open; from++) {
        if (!measure_leg(legs, tsp, from, (from + 1) % tsp->stop_count)) {
            return false;
        }
    }
    return true;
}

static bool measure_each_way(struct trip_legs *legs, struct tsp *tsp) {
    for (int to = legs->question->open; to < tsp->stop_count; to++) {
        for (int from = 0; from < tsp->stop_count; from++) {
            if (from != to && !measure_leg(legs, tsp, from, to)) {
                return false;
            }
        }
    }
    return true;
}

static bool measure_pairs(struct trip_legs *legs, struct tsp *tsp) {
    for (int to = 1; to < tsp->stop_count; to++) {
        for (int from = 0; from < to; from++) {
            if (!measure_leg(legs, tsp, from, to)) {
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
    int64_t distance;
    keima_cells leg;
    if (!find_leg(legs, from, to, &distance, &leg)) {
        return false;
    }
    memcpy(path, leg.at, leg.count * sizeof *path);
    return true;
}
