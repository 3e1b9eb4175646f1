/* Questions about a single move. They never lay out a grid, so they work on any board. */
#include "search/graph.h"
#include "search/solver.h"

keima_status keima_find_moves(keima_solver *solver, keima_cell from, keima_cells *moves) {
    struct point start;
    struct point_list list = {.pool = &solver->scratch};
    solver_begin(solver);
    return solver_end(solver, solver_stand(solver, from, &start) &&
                                  graph_successors(&solver->graph, start, &list) &&
                                  solver_list_points(solver, list.at, list.count, moves));
}

keima_status keima_is_move(keima_solver *solver, keima_cell from, keima_cell to, bool *is_move) {
    struct point start;
    struct point end;
    solver_begin(solver);
    return solver_end(solver, solver_stand(solver, from, &start) &&
                                  solver_locate(solver, to, &end) &&
                                  graph_is_move(&solver->graph, start, end, is_move));
}

keima_status keima_find_between(keima_solver *solver, keima_cell from, keima_cell to, bool *aligned,
                                keima_cells *between) {
    struct point start;
    struct point end;
    solver_begin(solver);
    if (!solver_locate(solver, from, &start) || !solver_locate(solver, to, &end)) {
        return solver->work.failure;
    }
    const struct point offset = point_minus(end, start);
    const struct piece *queen = position_chess_piece(&solver->position, KEIMA_QUEEN, KEIMA_WHITE);
    if (queen == NULL) {
        return solver->work.failure;
    }
    const struct rule *line = rules_covering(queen->moves, offset);
    struct ray ray = {.origin = start};
    if (line != NULL) {
        ray = (struct ray){start, line->vector, rule_repeats(line, offset) - 1};
    }
    keima_cell *cells = cells_take(&solver->scratch, (uint64_t)ray.length);
    if (cells == NULL) {
        return solver->work.failure;
    }
    for (int64_t n = 1; n <= ray.length; n++) {
        cells[n - 1] = board_cell(&solver->position.board, ray_at(&ray, n));
    }
    *aligned = line != NULL;
    *between = (keima_cells){cells, (size_t)ray.length};
    return KEIMA_OK;
}
