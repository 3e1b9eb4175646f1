/* Questions about what stands on the board, which have no mover. */
#include "search/attacks.h"
#include "search/solver.h"

keima_contents keima_inspect(const keima_solver *solver, keima_cell cell) {
    const struct board *board = &solver->position.board;
    if (!board_has_cell(board, cell)) {
        return (keima_contents){0};
    }
    const unsigned placed = graph_placed(&solver->graph, board_point(board, cell));
    keima_contents contents = {.blocked = (placed & CELL_WALL) != 0,
                               .avoided = (placed & CELL_AVOIDED) != 0,
                               .occupied = (placed & CELL_OCCUPIED) != 0};
    if (contents.occupied) {
        contents.piece = contents_piece(placed);
        contents.side = contents_side(placed);
    }
    return contents;
}

/* The cells of a map that have any of the wanted bits. */
static bool list_cells(keima_solver *solver, unsigned wanted, keima_cells *cells) {
    const struct cell_map *map = &solver->position.cells;
    struct cell_list list = {0};
    struct cell_entry entry;
    bool going = work_spend(&solver->work, cell_map_pass_steps(map));
    for (size_t cursor = 0; going && cell_map_next(map, wanted, &cursor, &entry);) {
        going = solver_append(solver, &list, entry.point);
    }
    *cells = (keima_cells){list.at, list.count};
    return going;
}

static bool list_occupants(keima_solver *solver, keima_occupants *occupants) {
    keima_cells cells;
    if (!list_cells(solver, CELL_OCCUPIED, &cells)) {
        return false;
    }
    keima_occupant *list = pool_take(&solver->scratch, cells.count, sizeof *list);
    if (list == NULL || !work_spend(&solver->work, cells.count * solver->graph.look_steps)) {
        return false;
    }
    for (size_t i = 0; i < cells.count; i++) {
        const keima_contents contents = keima_inspect(solver, cells.at[i]);
        list[i] = (keima_occupant){cells.at[i], contents.piece, contents.side};
    }
    *occupants = (keima_occupants){list, cells.count};
    return true;
}

keima_status keima_find_setup(keima_solver *solver, const keima_setup **setup) {
    solver_begin(solver);
    keima_setup *found = pool_take(&solver->scratch, 1, sizeof *found);
    *setup = found;
    return solver_end(solver, found != NULL && list_occupants(solver, &found->occupants) &&
                                  list_cells(solver, CELL_WALL, &found->blocked) &&
                                  list_cells(solver, CELL_AVOIDED, &found->avoid));
}

/* Whoever stands first on each line back from the cell is all that might attack along it. A queen's
 * and a knight's lines include every other piece's. */
static bool list_suspects(const struct graph *graph, struct point target, keima_piece lines,
                          struct cell_entry *suspects, size_t *count) {
    const struct rules *rules = position_occupant_rules(
        graph->position, occupant_contents(lines, KEIMA_WHITE), ROLE_CAPTURE);
    for (int i = 0; rules != NULL && i < rules->count; i++) {
        struct ray ray;
        if (!graph_ray(graph, target, &rules->at[i], BACKWARD, &ray)) {
            return false;
        }
        const unsigned contents = graph_ray_end(graph, &ray);
        if ((contents & CELL_OCCUPIED) != 0) {
            suspects[(*count)++] = (struct cell_entry){ray_at(&ray, ray.length), contents};
        }
    }
    return rules != NULL;
}

static bool list_attackers(keima_solver *solver, struct point target, keima_side by,
                           struct cell_list *list) {
    const struct graph graph = graph_of(&solver->position);
    struct cell_entry suspects[2 * MAX_VECTORS];
    size_t count = 0;
    if ((graph_contents(&graph, target) & CELL_WALL) != 0) {
        return true;
    }
    if (!list_suspects(&graph, target, KEIMA_QUEEN, suspects, &count) ||
        !list_suspects(&graph, target, KEIMA_KNIGHT, suspects, &count) ||
        !work_sort(&solver->work, suspects, count, sizeof *suspects, point_compare)) {
        return false;
    }
    for (const struct cell_entry *suspect = suspects; suspect < suspects + count; suspect++) {
        const struct rules *rules =
            position_occupant_rules(&solver->position, suspect->contents, ROLE_CAPTURE);
        if (rules == NULL) {
            return false;
        }
        if ((suspect->contents & side_contents(by)) != 0 &&
            rules_covering(rules, point_minus(target, suspect->point)) != NULL &&
            !solver_append(solver, list, suspect->point)) {
            return false;
        }
    }
    return true;
}

keima_status keima_find_attackers(keima_solver *solver, keima_cell cell, keima_side by,
                                  keima_cells *attackers) {
    struct point target;
    struct cell_list list = {0};
    solver_begin(solver);
    if ((unsigned)by > KEIMA_BLACK) {
        return KEIMA_BAD_ARGUMENT;
    }
    const bool found =
        solver_locate(solver, cell, &target) && list_attackers(solver, target, by, &list);
    *attackers = (keima_cells){list.at, list.count};
    return solver_end(solver, found);
}

static bool sort_empty_cells(keima_solver *solver, keima_side by, struct cell_list *attacked,
                             struct cell_list *safe) {
    const struct graph graph = graph_of(&solver->position);
    const struct board *board = &solver->position.board;
    struct cell_map attacks;
    if (board_cell_count(board) > KEIMA_MAX_LISTED_CELLS) {
        return work_fail(&solver->work, KEIMA_LIST_LIMIT);
    }
    bool going = attacks_map(&graph, by, &attacks, &solver->scratch) &&
                 work_spend(&solver->work, board_cell_count(board) * (1 + graph.look_steps));
    for (struct point at = {0, 0}; going && at.x < board->width; at = board_next(board, at)) {
        if (graph_is_clear(&graph, at)) {
            going = solver_append(solver, cell_map_at(&attacks, at) != 0 ? attacked : safe, at);
        }
    }
    return going;
}

keima_status keima_find_attacked(keima_solver *solver, keima_side by, keima_cells *attacked,
                                 keima_cells *safe) {
    struct cell_list attacked_list = {0};
    struct cell_list safe_list = {0};
    solver_begin(solver);
    if ((unsigned)by > KEIMA_BLACK) {
        return KEIMA_BAD_ARGUMENT;
    }
    const bool found = sort_empty_cells(solver, by, &attacked_list, &safe_list);
    *attacked = (keima_cells){attacked_list.at, attacked_list.count};
    *safe = (keima_cells){safe_list.at, safe_list.count};
    return solver_end(solver, found);
}
