/* A solver's life: making it, placing a position, putting the mover on a start, and building the
 * searches that questions about one position share. */
#include "search/solver.h"

#include "search/graph.h"

#include <stdlib.h>

enum {
    STEPS_PER_STANDING = 6
};

static void *reallocate_with_libc(void *user, void *block, size_t old_size, size_t new_size) {
    (void)user;
    (void)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

keima_status keima_solver_new(const keima_options *options, keima_solver **solver) {
    keima_options chosen = options != NULL ? *options : (keima_options){0};
    *solver = NULL;
    if (chosen.reallocate == NULL) {
        chosen.reallocate = reallocate_with_libc;
    }
    keima_solver *made = chosen.reallocate(chosen.user, NULL, 0, sizeof *made);
    if (made == NULL) {
        return KEIMA_NO_MEMORY;
    }
    *made = (keima_solver){.work = work_start(chosen),
                           .scratch.work = &made->work,
                           .game_pool.work = &made->work,
                           .chess.pool.work = &made->work,
                           .position = {.pool.work = &made->work,
                                        .chess = &made->chess,
                                        .mover.kind.name = KEIMA_KNIGHT}};
    board_from((keima_board){KEIMA_RECTANGLE, 8, 8}, &made->position.board);
    made->graph = graph_of(&made->position);
    *solver = made;
    return KEIMA_OK;
}

void keima_solver_free(keima_solver *solver) {
    if (solver == NULL) {
        return;
    }
    pool_clear(&solver->scratch);
    pool_clear(&solver->chess.pool);
    pool_clear(&solver->game_pool);
    pool_clear(&solver->searches.pool);
    position_free(&solver->position);
    solver->work.options.reallocate(solver->work.options.user, solver, sizeof *solver, 0);
}

keima_status keima_spend(keima_solver *solver, uint64_t steps) {
    return solver_end(solver, work_spend(&solver->work, steps));
}

bool keima_fault_cell(const keima_solver *solver, keima_cell *cell) {
    *cell = solver->work.fault_cell;
    return solver->work.has_fault_cell;
}

keima_status keima_place(keima_solver *solver, const keima_position *position) {
    struct position wanted;
    if (!position_read(&wanted, position, &solver->chess)) {
        return solver->work.failure;
    }
    if (position_equal(&solver->position, &wanted)) {
        position_free(&wanted);
        return KEIMA_OK;
    }
    pool_clear(&solver->searches.pool);
    position_free(&solver->position);
    solver->position = wanted;
    solver->unsafe = (struct unsafe_cells){0};
    solver->graph = graph_of(&solver->position);
    return KEIMA_OK;
}

keima_status keima_place_mover(keima_solver *solver, const keima_position *position) {
    struct mover wanted;
    if (!mover_read(&wanted, position, &solver->position.board, &solver->work)) {
        return solver->work.failure;
    }
    if (mover_equal(&solver->position.mover, &wanted)) {
        pool_clear(&wanted.pool);
        return KEIMA_OK;
    }
    pool_clear(&solver->searches.pool);
    pool_clear(&solver->position.mover.pool);
    solver->position.mover = wanted;
    solver->graph = graph_of(&solver->position);
    return KEIMA_OK;
}

/* Closes what `safe` rules out, in a graph that has the mover's side and start. The map is kept for
 * as long as the side and the lifted occupant stay the same. */
static bool avoid_unsafe(keima_solver *solver, struct graph *graph, struct point start,
                         unsigned contents) {
    struct unsafe_cells *unsafe = &solver->unsafe;
    const struct point lifted = (contents & CELL_OCCUPIED) != 0 ? start : NOWHERE;
    if (unsafe->side != graph->side || !point_equal(unsafe->lifted, lifted)) {
        solver->graph = graph_of(&solver->position); /* the old one shared the old map */
        cell_map_release(&unsafe->map, &solver->position.pool);
        unsafe->side = KEIMA_EITHER_SIDE;
        if (!attacks_map(graph, opponent_of(graph->side), &unsafe->map, &solver->position.pool)) {
            return false;
        }
        *unsafe = (struct unsafe_cells){unsafe->map, graph->side, lifted};
    }
    graph->unsafe = solver->unsafe.map;
    graph->look_steps += cell_map_look_steps(&graph->unsafe);
    if (graph->unsafe.count > 0) {
        graph->features |= FEATURE_AVOIDED_CELLS;
    }
    if (!point_is_nowhere(start) && cell_map_at(&graph->unsafe, start) != 0) {
        graph->vacated = start;
    }
    return true;
}

/* Makes the graph for a start with these contents. The searches are kept if it has the same moves.
 */
static bool change_mover(keima_solver *solver, struct point start, unsigned contents) {
    struct position *position = &solver->position;
    struct graph graph = graph_of(position);
    if ((contents & CELL_WALL) != 0) {
        return work_fail_at(&solver->work, KEIMA_BLOCKED_START,
                            board_cell(&position->board, start));
    }
    const struct piece *piece = position_mover(position, contents);
    if (piece == NULL || !work_spend(&solver->work, STEPS_PER_STANDING + 4 * graph.look_steps)) {
        return false;
    }
    graph.side = piece->side;
    graph.moves = piece->moves;
    if (position->cells.count == (contents != 0)) { /* the mover is alone */
        graph.features = board_features(&position->board);
    } else if ((position->cells.present & side_contents(opponent_of(piece->side))) != 0 &&
               piece->captures->count > 0) {
        graph.captures = piece->captures;
        graph.features |= FEATURE_CAPTURES;
    }
    graph.features |= piece->moves->features;
    if (contents != 0) {
        graph.vacated = start;
    }
    if (position->mover.safe && !avoid_unsafe(solver, &graph, start, contents)) {
        return false;
    }
    if (!point_is_nowhere(graph.vacated) && graph_is_avoided(&graph, start)) {
        graph.features |= FEATURE_AVOIDED_START;
    }
    const struct graph *old = &solver->graph;
    if (graph.moves != old->moves || graph.side != old->side ||
        !point_equal(graph.vacated, old->vacated)) {
        pool_clear(&solver->searches.pool);
        solver->searches =
            (struct searches){.pool.work = &solver->work, .last_from = NOWHERE, .last_to = NOWHERE};
    }
    solver->graph = graph;
    return true;
}

/* One free start has the same mover as another. */
bool solver_put_mover(keima_solver *solver, struct point start) {
    const struct graph *graph = &solver->graph;
    const bool has_start = !point_is_nowhere(start);
    if (graph->moves != NULL && point_is_nowhere(graph->vacated) &&
        (!has_start || graph_placed(graph, start) == 0)) {
        return work_spend(&solver->work, graph->look_steps);
    }
    return change_mover(solver, start, has_start ? cell_map_at(&solver->position.cells, start) : 0);
}

bool solver_append(keima_solver *solver, struct list_writer *writer, struct point point) {
    const size_t count = writer->list->count;
    if (count == KEIMA_MAX_LISTED_CELLS) {
        return work_fail(&solver->work, KEIMA_LIST_LIMIT);
    }
    writer->at =
        pool_reserve(&solver->scratch, writer->at, &writer->room, count + 1, sizeof(keima_cell));
    if (writer->at != NULL) {
        writer->at[count] = board_cell(&solver->position.board, point);
        *writer->list = (keima_cells){writer->at, count + 1};
    }
    return writer->at != NULL;
}

bool solver_list_points(keima_solver *solver, const struct point *points, size_t count,
                        keima_cells *cells) {
    keima_cell *list = cells_take(&solver->scratch, count);
    if (list == NULL) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        list[i] = board_cell(&solver->position.board, points[i]);
    }
    *cells = (keima_cells){list, count};
    return true;
}

const struct grid *solver_grid(keima_solver *solver) {
    struct searches *searches = &solver->searches;
    if (searches->grid.open == NULL &&
        !grid_build(&searches->grid, &solver->graph, &searches->pool)) {
        return NULL;
    }
    return &searches->grid;
}

struct flood *solver_flood(keima_solver *solver) {
    struct searches *searches = &solver->searches;
    if (solver_grid(solver) == NULL ||
        (searches->flood.marks == NULL &&
         !flood_build(&searches->flood, &searches->grid, &searches->pool))) {
        return NULL;
    }
    return &searches->flood;
}

const struct estimate *solver_estimate(keima_solver *solver, struct point to) {
    const struct graph *graph = &solver->graph;
    const struct rules *last = graph_rules_into(graph, to);
    const struct estimate **estimate =
        &solver->searches.estimates[last == graph->moves ? ROLE_MOVE : ROLE_CAPTURE];
    if (*estimate == NULL) {
        *estimate = estimate_new(graph, last, &solver->searches.pool);
    }
    return *estimate;
}

const char *keima_status_text(keima_status status) {
    static const char *const texts[] = {
        [KEIMA_OK] = "no error",
        [KEIMA_BAD_ARGUMENT] = "an argument is malformed",
        [KEIMA_OFF_BOARD] = "a cell is not on the board",
        [KEIMA_BLOCKED_START] = "the piece cannot stand on a blocked cell",
        [KEIMA_REPEATED_STOP] = "a stop is given twice",
        [KEIMA_NO_MEMORY] = "out of memory",
        [KEIMA_INTERRUPTED] = "interrupted",
        [KEIMA_STEP_LIMIT] = "out of steps",
        [KEIMA_SEARCH_LIMIT] = "the board is too large to search",
        [KEIMA_LIST_LIMIT] = "the answer has too many cells",
        [KEIMA_DIGIT_LIMIT] = "the count has too many digits",
        [KEIMA_STOP_LIMIT] = "too many stops for this board",
        [KEIMA_UNDECIDED] = "the search gave up without a proof either way",
        [KEIMA_UNSUITED_PIECE] = "the piece does not suit this board or question",
        [KEIMA_NO_MOVER] = "no piece stands on the start",
        [KEIMA_CROWDED_CELL] = "a piece shares its cell with another or with a wall",
        [KEIMA_OCCUPIED_STOP] = "a piece stands on a stop",
        [KEIMA_VECTOR_LIMIT] = "the piece has too many vectors",
        [KEIMA_POSITION_LIMIT] = "the position has too many pieces or unsafe cells",
        [KEIMA_MOVE_LIMIT] = "the board has too many moves",
        [KEIMA_WIDTH_LIMIT] = "the board is too wide to count on",
        [KEIMA_ONE_WAY_STOP_LIMIT] =
            "too many stops for a piece that is lame or cannot undo its moves",
    };
    const bool is_known = (size_t)status < sizeof texts / sizeof *texts && texts[status] != NULL;
    return is_known ? texts[status] : "unknown status";
}
