/* Chooses the method for a distance or a path.
 *
 * A formula comes first. On a board too large to flood, a piece that only jumps gets best-first
 * search, and a rider is answered if two moves are enough. Elsewhere the flood always works, and
 * the others are tried only for a share of what it would cost. */
#include "search/shortest.h"

#include "search/best_first.h"
#include "search/formula.h"

enum {
    FEWEST_CELLS_FOR_BEST_FIRST = 4096,
    SHARE_OF_A_FLOOD = 6,   /* best first may take a sixth of a whole flood's steps, */
    SHARE_AFTER_A_LOSS = 16 /* and only a sixteenth of that until it wins again */
};

enum outcome {
    FAILED,
    ANSWERED,
    LEFT_TO_THE_FLOOD
};

static bool flood_is_at_an_end(const struct flood *flood, struct point from, struct point to) {
    return flood->marks != NULL &&
           (flood_starts_at(flood, grid_index(flood->grid, from), FORWARD) ||
            flood_starts_at(flood, grid_index(flood->grid, to), BACKWARD));
}

static bool shares_an_end(const struct searches *searches, struct point from, struct point to) {
    return point_equal(from, searches->last_from) || point_equal(to, searches->last_to);
}

static uint64_t full_allowance(const struct graph *graph) {
    const uint64_t steps_per_cell = (uint64_t)graph->moves->count + 2;
    return board_cell_count(graph_board(graph)) * steps_per_cell / SHARE_OF_A_FLOOD;
}

/* The path may be null. */
static bool run_best_first(keima_solver *solver, struct best_first_question *question,
                           int64_t *distance, keima_cells *path) {
    question->estimate = solver_estimate(solver, question->to);
    question->longest = UNLIMITED;
    return question->estimate != NULL &&
           best_first_find(question, distance, path == NULL ? NULL : &solver->scratch, path);
}

static bool find_turns(keima_solver *solver, const struct graph *graph, struct point from,
                       struct point to, int64_t *distance, keima_cells *path) {
    struct pool pool = {.work = &solver->work};
    struct shortest_paths paths;
    const bool found = shortest_paths_by_turns(&paths, graph, from, to, &pool) &&
                       (path == NULL || shortest_paths_list_first(&paths, &solver->scratch, path));
    *distance = paths.distance;
    pool_clear(&pool);
    return found;
}

bool shortest_without_grid(keima_solver *solver, const struct graph *graph, struct point from,
                           struct point to, int64_t *distance, keima_cells *path) {
    if (!best_first_applies(graph, to)) {
        return find_turns(solver, graph, from, to, distance, path);
    }
    const struct estimate *estimate = solver_estimate(solver, to);
    if (estimate == NULL || !plane_distance(graph, estimate, from, to, distance)) {
        return false;
    }
    if (*distance != FORMULA_UNKNOWN && path == NULL) {
        return true;
    }
    if (*distance == KEIMA_UNREACHABLE) {
        *path = (keima_cells){0};
        return true;
    }
    if (*distance >= KEIMA_MAX_LISTED_CELLS) {
        return work_fail(&solver->work, KEIMA_LIST_LIMIT);
    }
    struct best_first_question question = {graph, .from = from, .to = to, .allowance = UINT64_MAX};
    return run_best_first(solver, &question, distance, path);
}

/* Where a flood is possible, best first is only a bet. It loses in a maze, and to a flood that
 * serves many questions with one end. So those draw on one allowance until the flood takes over. */
static enum outcome bet_on_best_first(keima_solver *solver, struct point from, struct point to,
                                      int64_t *distance, keima_cells *path) {
    struct searches *searches = &solver->searches;
    const uint64_t full = full_allowance(&solver->graph);
    struct best_first_question question = {&solver->graph, .from = from, .to = to,
                                           .allowance = full - searches->best_first_spent};
    const bool answered = run_best_first(solver, &question, distance, path);
    if (!answered && solver->work.failure != KEIMA_SEARCH_LIMIT) {
        return FAILED;
    }
    searches->best_first_spent = full - question.allowance;
    if (!answered) {
        searches->best_first_spent = full - full / SHARE_AFTER_A_LOSS;
        return LEFT_TO_THE_FLOOD;
    }
    if (!shares_an_end(searches, from, to)) {
        searches->best_first_spent = 0;
    }
    return ANSWERED;
}

static enum outcome try_without_flood(keima_solver *solver, struct point from, struct point to,
                                      int64_t *distance, keima_cells *path) {
    const struct board *board = &solver->position.board;
    if (!board_is_searchable(board)) {
        return shortest_without_grid(solver, &solver->graph, from, to, distance, path) ? ANSWERED
                                                                                       : FAILED;
    }
    if (board_cell_count(board) < FEWEST_CELLS_FOR_BEST_FIRST ||
        !best_first_applies(&solver->graph, to) ||
        flood_is_at_an_end(&solver->searches.flood, from, to)) {
        return LEFT_TO_THE_FLOOD;
    }
    return bet_on_best_first(solver, from, to, distance, path);
}

/* From the end that the last question had too, if that helps. Only a backward flood captures. */
static enum direction choose_direction(const struct searches *searches, uint32_t start,
                                       uint32_t target, struct point to) {
    const struct flood *flood = &searches->flood;
    if (!flood->grid->open[target]) {
        return BACKWARD;
    }
    if (flood_starts_at(flood, start, FORWARD)) {
        return FORWARD;
    }
    if (flood_starts_at(flood, target, BACKWARD) || point_equal(to, searches->last_to)) {
        return BACKWARD;
    }
    return FORWARD;
}

static bool flood_for_distance(keima_solver *solver, struct point from, struct point to,
                               int64_t *distance) {
    struct searches *searches = &solver->searches;
    struct flood *flood = solver_flood(solver);
    if (flood == NULL) {
        return false;
    }
    const uint32_t start = grid_index(flood->grid, from);
    const uint32_t target = grid_index(flood->grid, to);
    if (flood->grid->open[target] && distance_cache_pays(&searches->cache, flood->grid)) {
        return distance_cache_look_up(&searches->cache, flood, &searches->pool, start, target,
                                      distance);
    }
    const enum direction direction = choose_direction(searches, start, target, to);
    const uint32_t far_end = direction == FORWARD ? target : start;
    flood_start(flood, direction == FORWARD ? start : target, direction);
    if (!flood_reach(flood, far_end)) {
        return false;
    }
    *distance = flood_distance(flood, far_end);
    return true;
}

static void remember_ends(keima_solver *solver, struct point from, struct point to) {
    solver->searches.last_from = from;
    solver->searches.last_to = to;
}

bool shortest_distance(keima_solver *solver, struct point from, struct point to,
                       int64_t *distance) {
    const struct graph *graph = &solver->graph;
    *distance = formula_try(graph, from, to);
    if (!work_spend(&solver->work, formula_steps(graph))) {
        return false;
    }
    if (*distance != FORMULA_UNKNOWN) {
        return true;
    }
    const enum outcome outcome = try_without_flood(solver, from, to, distance, NULL);
    if (outcome == FAILED ||
        (outcome == LEFT_TO_THE_FLOOD && !flood_for_distance(solver, from, to, distance))) {
        return false;
    }
    remember_ends(solver, from, to);
    return true;
}

bool shortest_path(keima_solver *solver, struct point from, struct point to, keima_cells *path) {
    int64_t distance = formula_try(&solver->graph, from, to);
    enum outcome outcome = LEFT_TO_THE_FLOOD;
    if (distance == FORMULA_UNKNOWN) {
        /* A path's flood starts at the target, so a shared start is no help to it. */
        solver->searches.last_from = NOWHERE;
        outcome = try_without_flood(solver, from, to, &distance, path);
        remember_ends(solver, from, to);
    }
    if (outcome == LEFT_TO_THE_FLOOD) {
        struct shortest_paths paths;
        return shortest_paths_find(&paths, solver, from, to) &&
               shortest_paths_list_first(&paths, &solver->scratch, path);
    }
    return outcome == ANSWERED;
}

/* ---- All shortest paths ---- */

/* Adds the predecessors of one cell that the estimate does not rule out. */
static bool add_predecessors(struct shortest_paths *paths, const struct estimate *estimate,
                             uint32_t number) {
    struct point_set *set = &paths->set;
    struct point_list *before = &paths->successors;
    const uint32_t remaining = set->values[number] + 1;
    if (!graph_predecessors(paths->graph, set->points[number], before)) {
        return false;
    }
    for (size_t i = 0; i < before->count; i++) {
        const int64_t behind = estimate_distance(estimate, paths->from, before->at[i]);
        if (behind == KEIMA_UNREACHABLE || behind + remaining > paths->distance ||
            point_set_find(set, before->at[i]) != POINT_ABSENT) {
            continue;
        }
        if (set->count == KEIMA_MAX_SEARCHED_CELLS / 2) {
            return work_fail(set->pool->work, KEIMA_SEARCH_LIMIT);
        }
        if (!point_set_add(set, before->at[i], remaining)) {
            return false;
        }
    }
    return work_spend(set->pool->work, before->count * estimate->steps + point_set_bill(set));
}

/* Breadth first back from the target, with the set's own order as the queue. */
static bool find_by_set(struct shortest_paths *paths, keima_solver *solver) {
    paths->source = KNOWN_BY_SET;
    if (!shortest_without_grid(solver, paths->graph, paths->from, paths->to, &paths->distance,
                               NULL)) {
        return false;
    }
    if (paths->distance >= KEIMA_MAX_SEARCHED_CELLS / 2) {
        return work_fail(&solver->work, KEIMA_SEARCH_LIMIT);
    }
    const struct estimate *estimate = solver_estimate(solver, paths->to);
    bool going = estimate != NULL && point_set_add(&paths->set, paths->to, 0);
    for (uint32_t i = 0; going && i < paths->set.count && paths->set.values[i] < paths->distance;
         i++) {
        going = add_predecessors(paths, estimate, i);
    }
    return going;
}

bool shortest_paths_find(struct shortest_paths *paths, keima_solver *solver, struct point from,
                         struct point to) {
    const struct graph *graph = &solver->graph;
    *paths = shortest_paths_between(graph, from, to, &solver->scratch);
    paths->distance = formula_try(graph, from, to);
    if (!work_spend(&solver->work, formula_steps(graph))) {
        return false;
    }
    if (paths->distance != FORMULA_UNKNOWN && (paths->distance <= 1 || formula_covers(graph))) {
        return true;
    }
    if (paths->distance == FORMULA_UNKNOWN && board_is_searchable(graph_board(graph))) {
        struct flood *flood = solver_flood(solver);
        return flood != NULL && shortest_paths_by_flood(paths, flood, from, to, &solver->scratch);
    }
    if (best_first_applies(graph, to)) {
        return find_by_set(paths, solver);
    }
    return shortest_paths_by_turns(paths, graph, from, to, &solver->scratch);
}
