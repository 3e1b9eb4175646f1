#include "search/shortest_paths.h"

#include "search/best_first.h"
#include "search/formula.h"
#include "search/shortest.h"

#include <assert.h>

enum {
    STEPS_PER_CANDIDATE = 2,
    STEPS_PER_CROSSING = 3
};

static struct shortest_paths paths_between(const struct graph *graph, struct point from,
                                           struct point to, struct pool *pool) {
    return (struct shortest_paths){
        graph, from, to, .set.pool = pool, .turns.pool = pool, .successors.pool = pool};
}

bool shortest_paths_by_flood(struct shortest_paths *paths, struct flood *flood, struct point from,
                             struct point to, struct pool *pool) {
    const uint32_t start = grid_index(flood->grid, from);
    *paths = paths_between(flood->grid->graph, from, to, pool);
    paths->source = KNOWN_BY_FLOOD;
    paths->flood = flood;
    flood_start(flood, grid_index(flood->grid, to), BACKWARD);
    if (!flood_reach(flood, start)) {
        return false;
    }
    paths->distance = flood_distance(flood, start);
    return true;
}

/* ---- Paths of two moves ---- */

static bool try_turn(struct shortest_paths *paths, struct point turn) {
    bool is_turn = !point_is_nowhere(turn) && graph_is_free(paths->graph, turn);
    if ((is_turn && !graph_is_move(paths->graph, paths->from, turn, &is_turn)) ||
        (is_turn && !graph_is_move(paths->graph, turn, paths->to, &is_turn))) {
        return false;
    }
    return !is_turn || point_list_add(&paths->turns, turn);
}

/* For a rule with a limited range, every cell that it joins to one end. */
static bool try_cells_of(struct shortest_paths *paths, const struct rules *rules, struct point end,
                         enum direction direction) {
    for (const struct rule *rule = rules->at; rule < rules->at + rules->count; rule++) {
        for (int64_t n = 1; rule->range != UNLIMITED && n <= rule->range; n++) {
            if (!try_turn(paths, point_plus(end, point_times(rule->vector, n * direction)))) {
                return false;
            }
        }
    }
    return true;
}

/* Two unlimited rides along one line do nothing that one does not, unless their strides differ.
 * Then they may have no end of turns, which is left to a search. */
static bool try_rides(struct shortest_paths *paths, struct point first, struct point second) {
    if (point_cross(first, second) == 0 && point_length(first) != point_length(second) &&
        point_cross(first, point_minus(paths->to, paths->from)) == 0) {
        return work_fail(graph_work(paths->graph), KEIMA_SEARCH_LIMIT);
    }
    return work_spend(graph_work(paths->graph), STEPS_PER_CROSSING) &&
           try_turn(paths, lines_crossing(paths->from, first, paths->to, second));
}

static bool list_turns(struct shortest_paths *paths) {
    const struct rules *first = paths->graph->moves;
    const struct rules *last = graph_rules_into(paths->graph, paths->to);
    for (const struct rule *a = first->at; a < first->at + first->count; a++) {
        for (const struct rule *b = last->at; b < last->at + last->count; b++) {
            if (a->range == UNLIMITED && b->range == UNLIMITED &&
                !try_rides(paths, a->vector, b->vector)) {
                return false;
            }
        }
    }
    return try_cells_of(paths, first, paths->from, FORWARD) &&
           try_cells_of(paths, last, paths->to, BACKWARD) && point_list_sort(&paths->turns);
}

bool shortest_paths_by_turns(struct shortest_paths *paths, const struct graph *graph,
                             struct point from, struct point to, struct pool *pool) {
    bool is_move;
    *paths = paths_between(graph, from, to, pool);
    paths->source = KNOWN_BY_TURNS;
    if (point_equal(from, to)) {
        return true;
    }
    if (!graph_is_move(graph, from, to, &is_move) || (!is_move && !list_turns(paths))) {
        return false;
    }
    paths->distance = is_move ? 1 : 2;
    return is_move || paths->turns.count > 0 || work_fail(pool->work, KEIMA_SEARCH_LIMIT);
}

/* ---- Where no flood fits ---- */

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

/* ---- Any source ---- */

bool shortest_paths_find(struct shortest_paths *paths, keima_solver *solver, struct point from,
                         struct point to) {
    const struct graph *graph = &solver->graph;
    *paths = paths_between(graph, from, to, &solver->scratch);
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

int64_t shortest_paths_remaining(struct shortest_paths *paths, struct point point) {
    assert(paths->source != KNOWN_BY_TURNS);
    if (!board_has_point(graph_board(paths->graph), point)) {
        return KEIMA_UNREACHABLE;
    }
    if (paths->source == KNOWN_BY_FORMULA) {
        return formula_distance(paths->graph, point, paths->to);
    }
    if (paths->source == KNOWN_BY_SET) {
        const uint32_t number = point_set_find(&paths->set, point);
        return number == POINT_ABSENT ? KEIMA_UNREACHABLE : (int64_t)paths->set.values[number];
    }
    const uint32_t index = grid_index(paths->flood->grid, point);
    return flood_passes(paths->flood, index) ? flood_distance(paths->flood, index)
                                             : KEIMA_UNREACHABLE;
}

bool shortest_paths_onward(struct shortest_paths *paths, struct point from, int64_t remaining,
                           struct point after, struct point *next) {
    const bool has_turns = paths->source == KNOWN_BY_TURNS;
    const struct point_list *candidates = has_turns ? &paths->turns : &paths->successors;
    *next = NOWHERE;
    if (remaining == 0) {
        *next = point_before(after, paths->to) ? paths->to : NOWHERE;
        return true;
    }
    if (!has_turns && !graph_successors(paths->graph, from, &paths->successors)) {
        return false;
    }
    size_t tried = 0;
    for (; tried < candidates->count && point_is_nowhere(*next); tried++) {
        const struct point point = candidates->at[tried];
        if (point_before(after, point) &&
            (has_turns || shortest_paths_remaining(paths, point) == remaining)) {
            *next = point;
        }
    }
    return work_spend(graph_work(paths->graph),
                      tried * STEPS_PER_CANDIDATE + point_set_bill(&paths->set));
}

/* Sets path[place] to the least cell past `after` that continues a shortest path, if any does. */
static bool choose(struct shortest_paths *paths, keima_cell *path, int64_t place,
                   struct point after, bool *found) {
    const struct board *board = graph_board(paths->graph);
    struct point next;
    if (!shortest_paths_onward(paths, board_point(board, path[place - 1]), paths->distance - place,
                               after, &next)) {
        return false;
    }
    *found = !point_is_nowhere(next);
    if (*found) {
        path[place] = board_cell(board, next);
    }
    return true;
}

/* Every cell on a shortest path has a next one, so this never meets a dead end. */
static bool complete_path(struct shortest_paths *paths, keima_cell *path, int64_t place) {
    bool found;
    for (; place <= paths->distance; place++) {
        if (!choose(paths, path, place, NOWHERE, &found)) {
            return false;
        }
    }
    return true;
}

bool shortest_paths_first(struct shortest_paths *paths, keima_cell *path) {
    path[0] = board_cell(graph_board(paths->graph), paths->from);
    return complete_path(paths, path, 1);
}

bool shortest_paths_list_first(struct shortest_paths *paths, struct pool *pool, keima_cells *path) {
    keima_cell *cells = cells_take(pool, (uint64_t)(paths->distance + 1));
    *path = (keima_cells){cells, (size_t)(paths->distance + 1)};
    return cells != NULL && (path->count == 0 || shortest_paths_first(paths, cells));
}

bool shortest_paths_next(struct shortest_paths *paths, keima_cell *path, bool *found) {
    int64_t place = paths->distance;
    for (*found = false; !*found && place > 1;) {
        place--;
        if (!choose(paths, path, place, board_point(graph_board(paths->graph), path[place]),
                    found)) {
            return false;
        }
    }
    return !*found || complete_path(paths, path, place + 1);
}

static bool add_first_moves(struct shortest_paths *paths, const struct rule *rule,
                            struct point_list *list) {
    struct ray ray;
    if (!graph_ray(paths->graph, paths->from, rule, FORWARD, &ray)) {
        return false;
    }
    for (int64_t n = 1; n <= ray.length; n++) {
        if (shortest_paths_remaining(paths, ray_at(&ray, n)) == paths->distance - 1 &&
            !point_list_add(list, ray_at(&ray, n))) {
            return false;
        }
    }
    return work_spend(graph_work(paths->graph),
                      (uint64_t)ray.length * STEPS_PER_CANDIDATE + point_set_bill(&paths->set));
}

/* Ray by ray, since a rider may have more moves than a list holds, and few that matter. */
bool shortest_paths_first_moves(struct shortest_paths *paths, struct point_list *list) {
    const struct rules *moves = paths->graph->moves;
    if (paths->distance <= 1) {
        return paths->distance < 1 || point_list_add(list, paths->to);
    }
    if (paths->source == KNOWN_BY_TURNS) {
        *list = paths->turns;
        return true;
    }
    for (int i = 0; i < moves->count; i++) {
        if (!add_first_moves(paths, &moves->at[i], list)) {
            return false;
        }
    }
    return point_list_sort(list);
}
