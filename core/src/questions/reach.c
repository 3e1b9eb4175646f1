/* The cells within some moves of a start. */
#include "search/point_set.h"
#include "search/solver.h"

static bool find_distance(const struct flood *flood, uint32_t index, int32_t *distance) {
    const struct graph *graph = flood->grid->graph;
    *distance = flood_distance(flood, index);
    if (graph->captures->count == 0 || flood->grid->clear[index]) {
        return true;
    }
    const struct point point = grid_point(flood->grid, index);
    return !graph_is_prey(graph, point) || flood_capture_distance(flood, point, distance);
}

static bool reach_by_flood(keima_solver *solver, struct point from, int64_t within,
                           keima_cells *cells, int64_t *max) {
    struct cell_list list = {0};
    struct flood *flood = solver_flood(solver);
    if (flood == NULL) {
        return false;
    }
    flood_start(flood, grid_index(flood->grid, from), FORWARD);
    if (!flood_cover(flood, within) || !work_spend(&solver->work, flood->grid->size)) {
        return false;
    }
    *max = 0;
    for (uint32_t index = 0; index < flood->grid->size; index++) {
        int32_t distance;
        if (!find_distance(flood, index, &distance)) {
            return false;
        }
        if (!is_within(distance, 0, within)) {
            continue;
        }
        if (cells != NULL && !solver_append(solver, &list, grid_point(flood->grid, index))) {
            return false;
        }
        *max = greater(*max, distance);
    }
    if (cells != NULL) {
        *cells = (keima_cells){list.at, list.count};
    }
    return true;
}

/* Adds the successors of one cell of the set, with their distances as values. */
static bool add_successors(const struct graph *graph, struct point_set *cells, uint32_t number,
                           struct point_list *successors) {
    if (!graph_successors(graph, cells->points[number], successors)) {
        return false;
    }
    for (size_t i = 0; i < successors->count; i++) {
        const struct point to = successors->at[i];
        if (point_set_find(cells, to) != POINT_ABSENT) {
            continue;
        }
        if (cells->count == KEIMA_MAX_LISTED_CELLS || point_length(to) > FARTHEST_COORDINATE) {
            return work_fail(graph_work(graph), KEIMA_LIST_LIMIT);
        }
        if (!point_set_add(cells, to, cells->values[number] + 1)) {
            return false;
        }
    }
    return work_spend(graph_work(graph), point_set_bill(cells));
}

/* Breadth first, with the set's own order as the queue. */
static bool reach_by_set(keima_solver *solver, struct point from, int64_t within, keima_cells *list,
                         int64_t *max) {
    struct point_set cells = {.pool = &solver->scratch};
    struct point_list successors = {.pool = &solver->scratch};
    bool going = point_set_add(&cells, from, 0);
    for (uint32_t i = 0; going && i < cells.count && cells.values[i] < within; i++) {
        going = add_successors(&solver->graph, &cells, i, &successors);
    }
    if (!going) {
        return false;
    }
    *max = cells.values[cells.count - 1];
    if (list == NULL) {
        return true;
    }
    return work_sort(&solver->work, cells.points, cells.count, sizeof *cells.points,
                     point_compare) &&
           solver_list_points(solver, cells.points, cells.count, list);
}

/* A flood pays for the whole board, and a set several times as much for each cell that it holds. */
static bool needs_no_flood(const struct graph *graph, int64_t within) {
    const struct board *board = graph_board(graph);
    if (!board_is_searchable(board) || within <= 1) {
        return true;
    }
    const uint64_t rounds = (uint64_t)lesser(within, KEIMA_MAX_SEARCHED_CELLS);
    const uint64_t vectors = (uint64_t)graph->moves->count;
    return features_within(graph->moves->features, FEATURE_LAME | FEATURE_ONE_WAY) &&
           rounds * rounds * vectors * 64 < board_cell_count(board);
}

keima_status keima_find_reach(keima_solver *solver, keima_cell from, int64_t within,
                              keima_cells *cells, int64_t *max) {
    struct point start;
    solver_begin(solver);
    if (within < 0) {
        return KEIMA_BAD_ARGUMENT;
    }
    if (!solver_stand(solver, from, &start)) {
        return solver->work.failure;
    }
    return solver_end(solver, needs_no_flood(&solver->graph, within)
                                  ? reach_by_set(solver, start, within, cells, max)
                                  : reach_by_flood(solver, start, within, cells, max));
}
