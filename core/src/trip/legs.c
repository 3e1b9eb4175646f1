#include "trip/legs.h"

#include "search/formula.h"
#include "search/shortest_paths.h"

enum {
    STEPS_PER_LEG = 3,
    STEPS_PER_TRACED_CELL = 12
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
    const bool by_formula = revisit && formula_covers(&solver->position);
    *legs = (struct trip_legs){.solver = solver,
                               .stops = stops,
                               .stop_count = stop_count,
                               .searched = stop_count > 1 && !by_formula};
    if (!legs->searched) {
        return true;
    }
    /* The solver's own flood outlives the question, so it must not learn of dead ends. */
    return check_search_size(legs) && solver_grid(solver) != NULL &&
           flood_build(&legs->flood, &solver->grid, &solver->scratch) &&
           (revisit || close_stops(legs));
}

/* Legs to one stop share a search if they are asked for in a row. */
static bool find_length(struct trip_legs *legs, int from, int to, int64_t *length) {
    if (!legs->searched) {
        *length = formula_distance(&legs->solver->position, legs->stops[from], legs->stops[to]);
        return true;
    }
    flood_start(&legs->flood, stop_index(legs, to));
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

/* The least neighbour that is nearer to the origin and leads on to it. */
static uint32_t step_toward_origin(const struct flood *flood, uint32_t index) {
    uint32_t neighbours[MAX_VECTORS];
    grid_neighbours(flood->grid, index, neighbours);
    const uint32_t *next = neighbours;
    while (flood_distance(flood, *next) != flood_distance(flood, index) - 1 ||
           !flood_passes(flood, *next)) {
        next++;
    }
    return *next;
}

static bool trace_by_search(struct trip_legs *legs, int from, int to, keima_cell *path) {
    const struct board *board = &legs->solver->position.board;
    int64_t length;
    if (!find_length(legs, from, to, &length) ||
        !work_spend(&legs->solver->work, (uint64_t)length * STEPS_PER_TRACED_CELL)) {
        return false;
    }
    uint32_t index = stop_index(legs, from);
    path[0] = board_cell(board, legs->stops[from]);
    for (int64_t place = 1; place <= length; place++) {
        index = step_toward_origin(&legs->flood, index);
        path[place] = board_cell(board, grid_point(legs->flood.grid, index));
    }
    return true;
}

bool trip_legs_trace(struct trip_legs *legs, int from, int to, keima_cell *path) {
    if (legs->searched) {
        return trace_by_search(legs, from, to, path);
    }
    struct guide guide;
    return guide_start(&guide, legs->solver, legs->stops[from], legs->stops[to]) &&
           guide_first_path(&guide, path);
}
