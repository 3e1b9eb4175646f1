/* The cells within some moves of a start. */
#include "search/point_set.h"
#include "search/solver.h"

static bool is_reached(const struct flood *flood, uint32_t index, int64_t within, bool *reached) {
    const struct graph *graph = flood->grid->graph;
    int32_t distance = flood_distance(flood, index);
    if (graph->captures->count > 0 && !flood->grid->clear[index]) {
        const struct point point = grid_point(flood->grid, index);
        if (graph_is_prey(graph, point) && !flood_capture_distance(flood, point, &distance)) {
            return false;
        }
    }
    *reached = is_within(distance, 0, within);
    return true;
}

static bool reach_by_flood(keima_solver *solver, struct point from, int64_t within,
                           struct cell_list *list) {
    struct flood *flood = solver_flood(solver);
    if (flood == NULL) {
        return false;
    }
    flood_start(flood, grid_index(flood->grid, from), FORWARD);
    if (!flood_cover(flood, within) || !work_spend(&solver->work, flood->grid->size)) {
        return false;
    }
    for (uint32_t index = 0; index < flood->grid->size; index++) {
        bool reached;
        if (!is_reached(flood, index, within, &reached) ||
            (reached && !solver_append(solver, list, grid_point(flood->grid, index)))) {
            return false;
        }
    }
    return true;
}

/* Adds the cells that one cell of the set jumps to, with their distances as values. */
static bool add_jumps(const struct graph *graph, struct point_set *cells, uint32_t number,
                      enum role role) {
    const struct rules *rules = role == ROLE_MOVE ? graph->moves : graph->captures;
    const struct point from = cells->points[number];
    for (const struct rule *rule = rules->at; rule < rules->at + rules->count; rule++) {
        const struct point to = point_plus(from, rule->vector);
        const bool may_land =
            role == ROLE_MOVE ? graph_is_open(graph, to) : graph_is_prey(graph, to);
        if (!may_land || !graph_allows(graph, from, rule) ||
            point_set_find(cells, to) != POINT_ABSENT) {
            continue;
        }
        if (cells->count == KEIMA_MAX_LISTED_CELLS || point_length(to) > FARTHEST_COORDINATE) {
            return work_fail(graph_work(graph), KEIMA_LIST_LIMIT);
        }
        if (!point_set_add(cells, to, cells->values[number] + 1)) {
            return false;
        }
    }
    return work_spend(graph_work(graph),
                      (uint64_t)rules->count * 2 * graph->look_steps + point_set_bill(cells));
}

/* Breadth first, with the set's own order as the queue. */
static bool reach_by_jumps(keima_solver *solver, struct point from, int64_t within,
                           struct cell_list *list) {
    const struct graph *graph = &solver->graph;
    struct point_set cells = {.pool = &solver->scratch};
    bool going = point_set_add(&cells, from, 0);
    for (uint32_t i = 0; going && i < cells.count && cells.values[i] < within; i++) {
        if (graph_is_open(graph, cells.points[i])) {
            going =
                add_jumps(graph, &cells, i, ROLE_MOVE) && add_jumps(graph, &cells, i, ROLE_CAPTURE);
        }
    }
    going = going && work_sort(&solver->work, cells.points, cells.count, sizeof *cells.points,
                               point_compare);
    for (uint32_t i = 0; going && i < cells.count; i++) {
        going = solver_append(solver, list, cells.points[i]);
    }
    return going;
}

/* A flood pays for the whole board, and a set several times as much for each cell that it holds. */
static bool needs_no_flood(const struct graph *graph, int64_t within) {
    if (!graph->moves->only_jumps || !graph->captures->only_jumps) {
        return false;
    }
    const struct board *board = graph_board(graph);
    const uint64_t rounds = (uint64_t)lesser(within, KEIMA_MAX_SEARCHED_CELLS);
    const uint64_t vectors = (uint64_t)graph->moves->count;
    return !board_is_searchable(board) || rounds * rounds * vectors * 64 < board_cell_count(board);
}

keima_status keima_find_reach(keima_solver *solver, keima_cell from, int64_t within,
                              keima_cells *cells) {
    struct point start;
    struct cell_list list = {0};
    solver_begin(solver);
    if (within < 0) {
        return KEIMA_BAD_ARGUMENT;
    }
    if (!solver_stand(solver, from, &start)) {
        return solver->work.failure;
    }
    const bool found = needs_no_flood(&solver->graph, within)
                           ? reach_by_jumps(solver, start, within, &list)
                           : reach_by_flood(solver, start, within, &list);
    *cells = (keima_cells){list.at, list.count};
    return solver_end(solver, found);
}
