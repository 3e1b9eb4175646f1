#include "search/shortest_paths.h"

#include "search/formula.h"

enum {
    STEPS_PER_CANDIDATE = 3
};

bool shortest_paths_flood(struct shortest_paths *paths, struct flood *flood, struct point from,
                          struct point to) {
    const uint32_t start = grid_index(flood->grid, from);
    flood_start(flood, grid_index(flood->grid, to), BACKWARD);
    if (!flood_reach(flood, start)) {
        return false;
    }
    *paths =
        (struct shortest_paths){flood->grid->graph, from, to, flood_distance(flood, start), flood};
    return true;
}

bool shortest_paths_find(struct shortest_paths *paths, keima_solver *solver, struct point from,
                         struct point to) {
    const int64_t distance = formula_try(&solver->graph, from, to);
    if (distance != FORMULA_UNKNOWN) {
        *paths = (struct shortest_paths){&solver->graph, from, to, distance, NULL};
        return work_spend(&solver->work, 2 * formula_steps(&solver->graph));
    }
    struct flood *flood = solver_flood(solver);
    return flood != NULL && shortest_paths_flood(paths, flood, from, to);
}

static int64_t remaining_in_flood(const struct flood *flood, struct point point) {
    const uint32_t index = grid_index(flood->grid, point);
    return flood_passes(flood, index) ? flood_distance(flood, index) : KEIMA_UNREACHABLE;
}

int64_t shortest_paths_remaining(const struct shortest_paths *paths, struct point point) {
    if (!board_has_point(graph_board(paths->graph), point)) {
        return KEIMA_UNREACHABLE;
    }
    if (paths->flood == NULL) {
        return formula_distance(paths->graph, point, paths->to);
    }
    return remaining_in_flood(paths->flood, point);
}

/* The least of the cells offered that comes after a given one. */
struct choice {
    struct point after, least;
    uint64_t candidates;
};

static void offer(struct choice *choice, struct point point) {
    if (point_before(choice->after, point) &&
        (point_is_nowhere(choice->least) || point_before(point, choice->least))) {
        choice->least = point;
    }
}

/* Jumps lead to cells in cell order, so the first that is taken is the least. */
static void offer_jumps(const struct shortest_paths *paths, struct point from, int64_t remaining,
                        struct choice *choice) {
    const struct rules *moves = paths->graph->moves;
    for (int i = 0; i < moves->count && point_is_nowhere(choice->least); i++) {
        const struct point next = point_plus(from, moves->at[i].vector);
        choice->candidates++;
        if (shortest_paths_remaining(paths, next) == remaining &&
            graph_allows(paths->graph, from, &moves->at[i])) {
            offer(choice, next);
        }
    }
}

static void offer_rides(const struct shortest_paths *paths, struct point from, int64_t remaining,
                        struct choice *choice) {
    const struct rules *moves = paths->graph->moves;
    for (const struct rule *rule = moves->at; rule < moves->at + moves->count; rule++) {
        const int64_t range = graph_allows(paths->graph, from, rule) ? rule->range : 0;
        struct point next = point_plus(from, rule->vector);
        choice->candidates += rule->lame;
        for (int64_t n = 0; n < range && grid_is_clear(paths->flood->grid, next); n++) {
            if (remaining_in_flood(paths->flood, next) == remaining) {
                offer(choice, next);
            }
            next = point_plus(next, rule->vector);
            choice->candidates++;
        }
    }
}

static void offer_turns(const struct shortest_paths *paths, struct choice *choice) {
    struct point turns[MAX_TURNS];
    const int count = formula_turns(paths->graph, paths->from, paths->to, MAX_TURNS, turns);
    for (int i = 0; i < count; i++) {
        offer(choice, turns[i]);
    }
    choice->candidates = (uint64_t)(paths->graph->moves->count * paths->graph->moves->count / 4);
}

bool shortest_paths_onward(const struct shortest_paths *paths, struct point from, int64_t remaining,
                           struct point after, struct point *next) {
    struct choice choice = {.after = after, .least = NOWHERE};
    if (remaining == 0) {
        offer(&choice, paths->to);
    } else if (paths->graph->moves->only_jumps) {
        offer_jumps(paths, from, remaining, &choice);
    } else if (paths->flood == NULL) {
        offer_turns(paths, &choice);
    } else {
        offer_rides(paths, from, remaining, &choice);
    }
    *next = choice.least;
    return work_spend(graph_work(paths->graph), (1 + choice.candidates) * STEPS_PER_CANDIDATE);
}

/* Sets path[place] to the least cell past `after` that continues a shortest path, if any does. */
static bool choose(const struct shortest_paths *paths, keima_cell *path, int64_t place,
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
static bool complete_path(const struct shortest_paths *paths, keima_cell *path, int64_t place) {
    bool found;
    for (; place <= paths->distance; place++) {
        if (!choose(paths, path, place, NOWHERE, &found)) {
            return false;
        }
    }
    return true;
}

bool shortest_paths_first(const struct shortest_paths *paths, keima_cell *path) {
    path[0] = board_cell(graph_board(paths->graph), paths->from);
    return complete_path(paths, path, 1);
}

bool shortest_paths_next(const struct shortest_paths *paths, keima_cell *path) {
    int64_t place = paths->distance;
    for (bool found = false; !found && place > 1;) {
        place--;
        if (!choose(paths, path, place, board_point(graph_board(paths->graph), path[place]),
                    &found)) {
            return false;
        }
    }
    return complete_path(paths, path, place + 1);
}
