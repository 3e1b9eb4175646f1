/* Questions about a single move. They never lay out a grid, so they work on any board. */
#include "search/solver.h"

enum {
    STEPS_PER_LISTED_MOVE = 4
};

/* What is left of a ray, in cell order. */
struct run {
    struct point next, stride;
    int64_t length;
};

/* The runs from first to count are in the order of their next cells. */
struct merge {
    int first, count;
    uint64_t total; /* of their lengths */
    struct run runs[2 * MAX_VECTORS];
};

static struct run run_of(const struct ray *ray) {
    if (point_before(ray->stride, (struct point){0, 0})) {
        return (struct run){ray_at(ray, ray->length), point_times(ray->stride, -1), ray->length};
    }
    return (struct run){ray_at(ray, 1), ray->stride, ray->length};
}

static void add_run(struct merge *merge, struct run run) {
    int place = merge->count++;
    for (; place > 0 && point_before(run.next, merge->runs[place - 1].next); place--) {
        merge->runs[place] = merge->runs[place - 1];
    }
    merge->runs[place] = run;
    merge->total += (uint64_t)run.length;
}

static struct point take_least(struct merge *merge) {
    struct run run = merge->runs[merge->first];
    const struct point least = run.next;
    if (--run.length == 0) {
        merge->first++;
        return least;
    }
    run.next = point_plus(least, run.stride);
    int place = merge->first;
    for (; place + 1 < merge->count && point_before(merge->runs[place + 1].next, run.next);
         place++) {
        merge->runs[place] = merge->runs[place + 1];
    }
    merge->runs[place] = run;
    return least;
}

static bool add_moves(struct merge *merge, const struct graph *graph, struct point from) {
    const uint64_t most_avoided = graph->position->cells.count + graph->unsafe.count;
    for (int i = 0; i < graph->moves->count; i++) {
        struct ray ray;
        if (!graph_ray(graph, from, &graph->moves->at[i], FORWARD, &ray)) {
            return false;
        }
        ray.length -= (graph_ray_end(graph, &ray) & CELL_SOLID) != 0;
        if ((uint64_t)ray.length > KEIMA_MAX_LISTED_CELLS + most_avoided) {
            return work_fail(graph_work(graph), KEIMA_LIST_LIMIT);
        }
        if (ray.length > 0) {
            add_run(merge, run_of(&ray));
        }
    }
    return true;
}

static bool add_captures(struct merge *merge, const struct graph *graph, struct point from) {
    for (int i = 0; i < graph->captures->count; i++) {
        struct ray ray;
        if (!graph_ray(graph, from, &graph->captures->at[i], FORWARD, &ray)) {
            return false;
        }
        if (graph_ray_end(graph, &ray) != 0 && graph_is_prey(graph, ray_at(&ray, ray.length))) {
            add_run(merge, (struct run){.next = ray_at(&ray, ray.length), .length = 1});
        }
    }
    return true;
}

static bool list_moves(keima_solver *solver, struct point from, keima_cells *moves) {
    const struct graph *graph = &solver->graph;
    struct merge merge;
    merge.first = merge.count = 0;
    merge.total = 0;
    if (!add_moves(&merge, graph, from) || !add_captures(&merge, graph, from)) {
        return false;
    }
    struct cell_list list = {.room = (size_t)lesser((int64_t)merge.total, KEIMA_MAX_LISTED_CELLS)};
    list.at = solver_list(solver, list.room);
    const uint64_t steps = STEPS_PER_LISTED_MOVE + graph->look_steps;
    bool going = list.at != NULL;
    for (struct point last = NOWHERE; going && merge.first < merge.count;) {
        const struct point to = take_least(&merge);
        going = work_spend(&solver->work, steps);
        if (going && !point_equal(to, last) && (graph_contents(graph, to) & CELL_AVOIDED) == 0) {
            going = solver_append(solver, &list, to);
        }
        last = to;
    }
    *moves = (keima_cells){list.at, list.count};
    return going;
}

keima_status keima_find_moves(keima_solver *solver, keima_cell from, keima_cells *moves) {
    struct point start;
    solver_begin(solver);
    return solver_end(solver,
                      solver_stand(solver, from, &start) && list_moves(solver, start, moves));
}

keima_status keima_is_move(keima_solver *solver, keima_cell from, keima_cell to, bool *is_move) {
    struct point start;
    struct point end;
    solver_begin(solver);
    if (!solver_stand(solver, from, &start) || !solver_locate(solver, to, &end)) {
        return solver->work.failure;
    }
    return solver_end(solver, graph_is_move(&solver->graph, start, end, is_move));
}

static bool list_between(keima_solver *solver, struct point from, struct point to, bool *aligned,
                         keima_cells *between) {
    const struct point offset = point_minus(to, from);
    const struct rules *queen = position_occupant_rules(
        &solver->position, occupant_contents(KEIMA_QUEEN, KEIMA_WHITE), ROLE_MOVE);
    if (queen == NULL) {
        return false;
    }
    const struct rule *line = rules_covering(queen, offset);
    struct ray ray = {.origin = from};
    if (line != NULL) {
        ray = (struct ray){from, line->vector, rule_repeats(line, offset) - 1};
    }
    keima_cell *cells = solver_list(solver, (uint64_t)ray.length);
    if (cells == NULL) {
        return false;
    }
    for (int64_t n = 1; n <= ray.length; n++) {
        cells[n - 1] = board_cell(&solver->position.board, ray_at(&ray, n));
    }
    *aligned = line != NULL;
    *between = (keima_cells){cells, (size_t)ray.length};
    return true;
}

keima_status keima_find_between(keima_solver *solver, keima_cell from, keima_cell to, bool *aligned,
                                keima_cells *between) {
    struct point start;
    struct point end;
    solver_begin(solver);
    if (!solver_locate(solver, from, &start) || !solver_locate(solver, to, &end)) {
        return solver->work.failure;
    }
    return solver_end(solver, list_between(solver, start, end, aligned, between));
}
