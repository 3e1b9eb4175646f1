/* Chooses the method for a distance or a path.
 *
 * A formula comes first. On a board too large to flood, a piece that only jumps gets best-first
 * search, and a rider is answered if two moves are enough.
 *
 * Elsewhere the flood always works, but costs the whole board. So the same two methods are tried
 * first, as bets. They lose in a maze, and to one flood that serves many questions with a common
 * end, so such a run of questions may spend only part of a flood's steps on them. Questions with no
 * common end are served by a table of all distances on a small board, and by landmarks on a large
 * one, once they have cost as much as setting those up would. */
#include "search/shortest.h"

#include "search/best_first.h"
#include "search/formula.h"

enum {
    FEWEST_CELLS_FOR_TURNS = 256,
    FEWEST_CELLS_FOR_BEST_FIRST = 4096,
    /* Each is a part of a whole flood's steps. */
    SHARE_OF_A_LANDMARK = 3,
    SHARE_OF_A_RUN = 3,
    SHARE_OF_BEST_FIRST = 6,
    SHARE_AFTER_A_LOSS = 96, /* until best first wins again */
    SHARE_WITHOUT_DEBT = 96  /* landmarks would make a question no cheaper than this */
};

enum wish {
    WISH_DISTANCE,
    WISH_FIRST_PATH,
    WISH_ALL_PATHS
};

/* ---- Where no flood fits ---- */

bool shortest_by_best_first(keima_solver *solver, struct best_first_question question,
                            int64_t *distance, keima_cells *path) {
    question.estimate = solver_estimate(solver, question.to);
    question.longest = UNLIMITED;
    return question.estimate != NULL &&
           best_first_find(&question, distance, path == NULL ? NULL : &solver->scratch, path);
}

bool shortest_without_grid(keima_solver *solver, const struct graph *graph, struct point from,
                           struct point to, int64_t *distance, keima_cells *path) {
    if (!best_first_applies(graph, to)) {
        struct pool pool = {.work = &solver->work};
        struct shortest_paths paths;
        const bool found =
            shortest_paths_by_turns(&paths, graph, from, to, &pool) &&
            (path == NULL || shortest_paths_list_first(&paths, &solver->scratch, path));
        *distance = paths.distance;
        pool_clear(&pool);
        return found;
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
    return shortest_by_best_first(solver, question, distance, path);
}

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

/* ---- Where a flood is possible ---- */

static uint64_t flood_steps(const struct graph *graph) {
    return board_cell_count(graph_board(graph)) * ((uint64_t)graph->moves->count + 2);
}

/* Best first is slower for each cell than a search with landmarks, so it is worth keeping beside
 * them only where its estimate is sharper. For single steps the two are the same. */
static bool takes_single_steps(const struct graph *graph) {
    const enum pattern pattern = graph->moves->pattern;
    return pattern == PATTERN_KING || pattern == PATTERN_WAZIR || pattern == PATTERN_FERZ;
}

/* Tries to answer without a flood. Fails with KEIMA_SEARCH_LIMIT if that is no use. */
static bool bet(keima_solver *solver, struct shortest_paths *paths, enum wish wish,
                keima_cells *path) {
    struct searches *searches = &solver->searches;
    const struct graph *graph = &solver->graph;
    const uint64_t cells = board_cell_count(graph_board(graph));
    if (!best_first_applies(graph, paths->to) && cells >= FEWEST_CELLS_FOR_TURNS) {
        return shortest_paths_by_turns(paths, graph, paths->from, paths->to, paths->turns.pool);
    }
    const bool has_landmarks = searches->landmarks.nodes != NULL && graph_is_free(graph, paths->to);
    /* Landmarks find the first path only with all the others, which on an open board are many. */
    if (cells >= FEWEST_CELLS_FOR_BEST_FIRST &&
        (wish == WISH_FIRST_PATH ||
         (wish == WISH_DISTANCE && !(has_landmarks && takes_single_steps(graph))))) {
        const uint64_t share = searches->best_first_lost ? SHARE_AFTER_A_LOSS : SHARE_OF_BEST_FIRST;
        const struct best_first_question question = {graph, .from = paths->from, .to = paths->to,
                                                     .allowance = flood_steps(graph) / share};
        paths->source = KNOWN_BY_BEST_FIRST;
        searches->best_first_lost =
            !shortest_by_best_first(solver, question, &paths->distance, path);
        if (!searches->best_first_lost || solver->work.failure != KEIMA_SEARCH_LIMIT) {
            return !searches->best_first_lost;
        }
    }
    if (!has_landmarks) {
        return work_fail(&solver->work, KEIMA_SEARCH_LIMIT);
    }
    paths->source = KNOWN_BY_LANDMARKS;
    paths->landmarks = &searches->landmarks;
    return landmarks_find(&searches->landmarks, &searches->grid, paths->from, paths->to,
                          wish != WISH_DISTANCE, &paths->distance);
}

/* Paths, and a capture, need a flood back from the target. A distance takes whichever end the flood
 * or the last question had too. */
static bool find_by_flood(keima_solver *solver, struct shortest_paths *paths, enum wish wish) {
    struct flood *flood = solver_flood(solver);
    if (flood == NULL) {
        return false;
    }
    const uint32_t start = grid_index(flood->grid, paths->from);
    const uint32_t target = grid_index(flood->grid, paths->to);
    if (wish != WISH_DISTANCE || !flood->grid->open[target] ||
        (!flood_starts_at(flood, start, FORWARD) &&
         (flood_starts_at(flood, target, BACKWARD) ||
          point_equal(paths->to, solver->searches.last_to)))) {
        return shortest_paths_by_flood(paths, flood, paths->from, paths->to, paths->turns.pool);
    }
    paths->source = KNOWN_BY_FLOOD;
    flood_start(flood, start, FORWARD);
    const bool reached = flood_reach(flood, target);
    paths->distance = flood_distance(flood, target);
    return reached;
}

/* Sets the distance and, if paths are wished for, their source; or else writes the first path. */
static bool find_on_grid(keima_solver *solver, struct shortest_paths *paths, enum wish wish,
                         keima_cells *path) {
    struct searches *searches = &solver->searches;
    const struct flood *flood = &searches->flood;
    const uint64_t price = flood_steps(&solver->graph);

    /* 1. Once the debt has reached the cost of the landmarks' table, or of one more landmark, pay
     * that. The table costs a step or so for each cell. */
    const uint64_t cells = board_cell_count(graph_board(&solver->graph));
    struct landmarks *landmarks = &searches->landmarks;
    if (landmarks->nodes == NULL && searches->debt > cells) {
        searches->debt = 0;
        if (cells > MAX_CACHED_CELLS && landmarks_apply(&solver->graph) &&
            (solver_grid(solver) == NULL ||
             !landmarks_build(landmarks, &searches->grid, &searches->pool))) {
            return false;
        }
    } else if (landmarks->base > 0 && searches->debt > price / SHARE_OF_A_LANDMARK) {
        searches->debt = 0;
        if (solver_flood(solver) == NULL || !landmarks_add(landmarks, &searches->flood)) {
            return false;
        }
    }

    /* 2. See whether a flood is under way, or would be shared. Only a distance can use one from the
     * start. */
    const bool is_flooded =
        flood->marks != NULL &&
        (flood_starts_at(flood, grid_index(flood->grid, paths->to), BACKWARD) ||
         (wish == WISH_DISTANCE &&
          flood_starts_at(flood, grid_index(flood->grid, paths->from), FORWARD)));
    const bool is_shared = is_flooded || point_equal(paths->to, searches->last_to) ||
                           (wish == WISH_DISTANCE && point_equal(paths->from, searches->last_from));
    searches->run_steps = is_shared ? searches->run_steps : 0;

    /* 3. Bet, and flood if that is lost. */
    const uint64_t steps_before = work_left(&solver->work);
    const bool bets = !is_flooded && searches->run_steps < price / SHARE_OF_A_RUN;
    if (!(bets && bet(solver, paths, wish, path)) &&
        ((bets && solver->work.failure != KEIMA_SEARCH_LIMIT) ||
         !find_by_flood(solver, paths, wish))) {
        return false;
    }

    /* 4. Keep the accounts. */
    const uint64_t steps = steps_before - work_left(&solver->work);
    searches->run_steps += steps;
    if (!is_shared &&
        (paths->source != KNOWN_BY_BEST_FIRST || takes_single_steps(&solver->graph))) {
        searches->debt =
            (uint64_t)greater(0, (int64_t)(searches->debt + steps - price / SHARE_WITHOUT_DEBT));
    }
    searches->last_from = paths->from;
    searches->last_to = paths->to;
    return true;
}

/* ---- On any board ---- */

bool shortest_distance(keima_solver *solver, struct point from, struct point to,
                       int64_t *distance) {
    const struct graph *graph = &solver->graph;
    struct searches *searches = &solver->searches;
    *distance = formula_try(graph, from, to);
    if (!work_spend(&solver->work, formula_steps(graph))) {
        return false;
    }
    if (*distance != FORMULA_UNKNOWN) {
        return true;
    }
    if (!board_is_searchable(graph_board(graph))) {
        return shortest_without_grid(solver, graph, from, to, distance, NULL);
    }
    if (distance_cache_pays(&searches->cache, graph_board(graph)) && graph_is_free(graph, to)) {
        struct flood *flood = solver_flood(solver);
        return flood != NULL &&
               distance_cache_look_up(&searches->cache, flood, &searches->pool, from, to, distance);
    }
    struct pool pool = {.work = &solver->work}; /* of its own, since a trip asks many times */
    struct shortest_paths paths = shortest_paths_between(graph, from, to, &pool);
    const bool found = find_on_grid(solver, &paths, WISH_DISTANCE, NULL);
    *distance = paths.distance;
    pool_clear(&pool);
    return found;
}

/* With a path to write, it may write that instead of finding a source. */
static bool find_paths(keima_solver *solver, struct shortest_paths *paths, keima_cells *path) {
    const struct graph *graph = &solver->graph;
    paths->distance = formula_try(graph, paths->from, paths->to);
    if (!work_spend(&solver->work, formula_steps(graph))) {
        return false;
    }
    if (paths->distance != FORMULA_UNKNOWN && (paths->distance <= 1 || formula_covers(graph))) {
        return true;
    }
    if (paths->distance == FORMULA_UNKNOWN && board_is_searchable(graph_board(graph))) {
        return find_on_grid(solver, paths, path == NULL ? WISH_ALL_PATHS : WISH_FIRST_PATH, path);
    }
    if (!best_first_applies(graph, paths->to)) {
        return shortest_paths_by_turns(paths, graph, paths->from, paths->to, paths->turns.pool);
    }
    return path == NULL ? find_by_set(paths, solver)
                        : shortest_without_grid(solver, graph, paths->from, paths->to,
                                                &paths->distance, path);
}

bool shortest_path(keima_solver *solver, struct point from, struct point to, keima_cells *path) {
    struct pool pool = {.work = &solver->work};
    struct shortest_paths paths = shortest_paths_between(&solver->graph, from, to, &pool);
    *path = (keima_cells){0};
    const bool found =
        find_paths(solver, &paths, path) &&
        (path->count > 0 || shortest_paths_list_first(&paths, &solver->scratch, path));
    pool_clear(&pool);
    return found;
}

bool shortest_paths_find(struct shortest_paths *paths, keima_solver *solver, struct point from,
                         struct point to) {
    *paths = shortest_paths_between(&solver->graph, from, to, &solver->scratch);
    return find_paths(solver, paths, NULL);
}
