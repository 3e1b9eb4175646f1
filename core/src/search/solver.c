#include "search/solver.h"

#include "search/attacks.h"

#include <stdlib.h>
#include <string.h>

/* The sizes that release 0.1 gave the structs that callers pass in. */
#define FIRST_OPTIONS_SIZE (offsetof(keima_options, user) + sizeof(void *))
#define FIRST_POSITION_SIZE (offsetof(keima_position, blocked) + sizeof(keima_cells))

_Static_assert(sizeof(keima_position) == offsetof(keima_position, terrain) + sizeof(void *),
               "a field added in trailing padding would not change the size");

enum {
    STEPS_PER_STANDING = 6
};

/* Copies a struct that begins with its size over a zeroed one that may have grown since. */
static bool read_sized(void *current, size_t current_size, const size_t *given, size_t first_size) {
    if (*given < first_size || *given > current_size) {
        return false;
    }
    memcpy(current, given, *given);
    return true;
}

static void *reallocate_with_libc(void *user, void *block, size_t old_size, size_t new_size) {
    (void)user;
    (void)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

static void forget_searches(keima_solver *solver) {
    pool_clear(&solver->searches.pool);
    solver->searches =
        (struct searches){.pool.work = &solver->work, .last_from = NOWHERE, .last_to = NOWHERE};
}

keima_status keima_solver_new(const keima_options *options, keima_solver **solver) {
    keima_options chosen = {0};
    *solver = NULL;
    if (options != NULL &&
        !read_sized(&chosen, sizeof chosen, &options->size, FIRST_OPTIONS_SIZE)) {
        return KEIMA_BAD_ARGUMENT;
    }
    if (chosen.reallocate == NULL) {
        chosen.reallocate = reallocate_with_libc;
    }
    keima_solver *made = chosen.reallocate(chosen.user, NULL, 0, sizeof *made);
    if (made == NULL) {
        return KEIMA_NO_MEMORY;
    }
    *made = (keima_solver){.work = work_start(chosen),
                           .scratch.work = &made->work,
                           .position = {.pool.work = &made->work, .mover.kind = KEIMA_KNIGHT}};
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
    pool_clear(&solver->searches.pool);
    pool_clear(&solver->position.pool);
    solver->work.options.reallocate(solver->work.options.user, solver, sizeof *solver, 0);
}

keima_status keima_spend(keima_solver *solver, uint64_t steps) {
    return solver_end(solver, work_spend(&solver->work, steps));
}

keima_status keima_place(keima_solver *solver, const keima_position *position) {
    keima_position given = {0};
    struct position wanted;
    if (!read_sized(&given, sizeof given, &position->size, FIRST_POSITION_SIZE)) {
        return KEIMA_BAD_ARGUMENT;
    }
    if (!position_read(&wanted, &given, &solver->work)) {
        return solver->work.failure;
    }
    if (position_equal(&solver->position, &wanted)) {
        pool_clear(&wanted.pool);
        return KEIMA_OK;
    }
    pool_clear(&solver->searches.pool);
    pool_clear(&solver->position.pool);
    solver->position = wanted;
    solver->graph = graph_of(&solver->position);
    return KEIMA_OK;
}

static bool choose_rules(struct graph *graph, unsigned start) {
    static const struct rules no_rules = {.only_jumps = true, .is_reversible = true};
    struct position *position = graph->position;
    graph->side = position->side == KEIMA_EITHER_SIDE ? contents_side(start) : position->side;
    graph->moves = position_mover_rules(position, start, graph->side, ROLE_MOVE);
    graph->captures = &no_rules;
    if (graph->moves != NULL &&
        (position->cells.present & CELL_OCCUPIED & ~side_contents(graph->side)) != 0) {
        graph->captures = position_mover_rules(position, start, graph->side, ROLE_CAPTURE);
    }
    return graph->moves != NULL && graph->captures != NULL;
}

/* The occupant that the mover stands in for, or NOWHERE. */
static struct point lifted_occupant(const struct graph *graph) {
    const bool lifted = !point_is_nowhere(graph->vacated) &&
                        (cell_map_at(&graph->position->cells, graph->vacated) & CELL_OCCUPIED) != 0;
    return lifted ? graph->vacated : NOWHERE;
}

/* What is unsafe depends only on the side and on who was lifted, so the old graph's may serve. */
static bool find_unsafe(struct graph *graph, struct graph *old) {
    struct pool *pool = &graph->position->pool;
    if (old->moves != NULL && old->side == graph->side &&
        point_equal(lifted_occupant(old), lifted_occupant(graph))) {
        graph->unsafe = old->unsafe;
        return true;
    }
    cell_map_release(&old->unsafe, pool);
    old->moves = NULL;
    struct cell_map unsafe;
    if (!attacks_map(graph, graph->side == KEIMA_WHITE ? KEIMA_BLACK : KEIMA_WHITE, &unsafe,
                     pool)) {
        return false;
    }
    graph->unsafe = unsafe;
    return true;
}

static bool change_mover(keima_solver *solver, struct point start) {
    const struct cell_map *cells = &solver->position.cells;
    const unsigned contents = cell_map_at(cells, start);
    struct graph *old = &solver->graph;
    struct graph graph = graph_of(&solver->position);
    if ((contents & CELL_WALL) != 0) {
        return work_fail(&solver->work, KEIMA_BLOCKED_START);
    }
    if (contents != 0) {
        graph.vacated = start;
    }
    if (!work_spend(&solver->work, STEPS_PER_STANDING + 4 * graph.look_steps) ||
        !choose_rules(&graph, contents) || (solver->position.safe && !find_unsafe(&graph, old))) {
        return false;
    }
    if (cell_map_at(&graph.unsafe, start) != 0) {
        graph.vacated = start;
    }
    graph.is_bare = cells->count == (contents != 0);
    graph.look_steps += cell_map_look_steps(&graph.unsafe);
    if (graph.moves != old->moves || graph.side != old->side ||
        !point_equal(graph.vacated, old->vacated)) {
        forget_searches(solver);
    }
    solver->graph = graph;
    return true;
}

/* One open start has the same mover as another. */
bool solver_put_mover(keima_solver *solver, struct point start) {
    const struct graph *graph = &solver->graph;
    if (graph->moves != NULL && point_is_nowhere(graph->vacated) &&
        graph_placed(graph, start) == 0) {
        return work_spend(&solver->work, graph->look_steps);
    }
    return change_mover(solver, start);
}

keima_cell *solver_list(keima_solver *solver, uint64_t count) {
    if (count > KEIMA_MAX_LISTED_CELLS) {
        work_fail(&solver->work, KEIMA_LIST_LIMIT);
        return NULL;
    }
    return pool_take(&solver->scratch, (size_t)count, sizeof(keima_cell));
}

bool solver_append(keima_solver *solver, struct cell_list *list, struct point point) {
    if (list->count == KEIMA_MAX_LISTED_CELLS) {
        return work_fail(&solver->work, KEIMA_LIST_LIMIT);
    }
    keima_cell *cells =
        pool_reserve(&solver->scratch, list->at, &list->room, list->count + 1, sizeof *cells);
    if (cells == NULL) {
        return false;
    }
    list->at = cells;
    cells[list->count++] = board_cell(&solver->position.board, point);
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
    if (solver_grid(solver) == NULL) {
        return NULL;
    }
    if (searches->flood.marks == NULL &&
        !flood_build(&searches->flood, &searches->grid, &searches->pool)) {
        return NULL;
    }
    return &searches->flood;
}
