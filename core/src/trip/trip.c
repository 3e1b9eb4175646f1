/* Trips: checks the stops, has the legs measured and put in order, and lists the path. */
#include "search/best_first.h"
#include "search/formula.h"
#include "search/shortest.h"
#include "search/shortest_paths.h"
#include "search/solver.h"
#include "trip/tsp.h"

#include <string.h>

enum {
    KNOWN_FLAGS =
        KEIMA_TRIP_OPEN | KEIMA_TRIP_REVISIT | KEIMA_TRIP_ORDERED | KEIMA_TRIP_LENGTH_ONLY,
    STEPS_PER_LEG = 3
};

_Static_assert(KEIMA_MAX_ONE_WAY_STOPS <= TSP_MAX_SUBSET_STOPS, "only subsets serve one-way legs");

/* A question that has been checked. The mover stands on its first stop. */
struct trip_question {
    keima_solver *solver;
    bool open, revisit, ordered, length_only;
    int given_count, stop_count;
    keima_cell given[KEIMA_MAX_STOPS];
    struct point stops[KEIMA_MAX_STOPS]; /* those given; unless ordered, without repeats */
    bool starts_avoided, lands_on_avoided;
};

/* Whether a leg may differ from the leg back. */
static inline bool trip_is_one_way(const struct trip_question *question) {
    return !features_within(question->solver->graph.moves->features, FEATURE_RIDES);
}

struct trip_legs {
    const struct trip_question *question;
    /* The first so many stops are barred: no leg lands on them in passing. They are the dead ends
     * of a flood, or if floods would cost too much, avoided cells in a copy of the graph. */
    int barred_count;
    bool may_flood;
    struct flood flood;
    struct graph graph;
};

struct plan {
    const struct trip_question *question;
    struct trip_legs legs;
    struct tsp tsp;
    struct tsp_result result;
    const char *reason; /* why there is no trip; then the result means nothing */
};

/* ---- Checking the stops ---- */

static bool is_a_stop(const struct trip_question *question, struct point point) {
    for (int stop = 0; stop < question->stop_count; stop++) {
        if (point_equal(question->stops[stop], point)) {
            return true;
        }
    }
    return false;
}

static bool read_later_stop(struct trip_question *question, keima_cell cell) {
    const struct graph *graph = &question->solver->graph;
    struct work *work = &question->solver->work;
    struct point point;
    if (!solver_locate(question->solver, cell, &point) ||
        !work_spend(work, (uint64_t)question->stop_count / 4 + 2 * graph->look_steps)) {
        return false;
    }
    const unsigned contents = graph_contents(graph, point);
    const bool repeated = is_a_stop(question, point);
    if ((contents & CELL_WALL) != 0) {
        return work_fail_at(work, KEIMA_BLOCKED_START, cell);
    }
    if ((contents & CELL_OCCUPIED) != 0) {
        return work_fail_at(work, KEIMA_OCCUPIED_STOP, cell);
    }
    if (repeated && !question->revisit) {
        return work_fail_at(work, KEIMA_REPEATED_STOP, cell);
    }
    question->lands_on_avoided |= graph_is_avoided(graph, point);
    if (question->ordered || !repeated) {
        question->stops[question->stop_count++] = point;
    }
    return true;
}

static bool read_stops(struct trip_question *question) {
    if (!solver_stand(question->solver, question->given[0], &question->stops[0])) {
        return false;
    }
    question->stop_count = 1;
    question->starts_avoided = graph_is_avoided(&question->solver->graph, question->stops[0]);
    question->lands_on_avoided = question->starts_avoided && !question->open;
    for (int i = 1; i < question->given_count; i++) {
        if (!read_later_stop(question, question->given[i])) {
            return false;
        }
    }
    if (!question->ordered && trip_is_one_way(question) &&
        question->stop_count > KEIMA_MAX_ONE_WAY_STOPS) {
        return work_fail(&question->solver->work, KEIMA_ONE_WAY_STOP_LIMIT);
    }
    return true;
}

static bool read_question(struct trip_question *question, keima_solver *solver, keima_cells stops,
                          unsigned flags) {
    if ((flags & ~(unsigned)KNOWN_FLAGS) != 0 || stops.count == 0 || stops.at == NULL) {
        return work_fail(&solver->work, KEIMA_BAD_ARGUMENT);
    }
    if (stops.count > KEIMA_MAX_STOPS) {
        return work_fail(&solver->work, KEIMA_STOP_LIMIT);
    }
    *question = (struct trip_question){.solver = solver,
                                       .open = (flags & KEIMA_TRIP_OPEN) != 0,
                                       .revisit = (flags & KEIMA_TRIP_REVISIT) != 0,
                                       .ordered = (flags & KEIMA_TRIP_ORDERED) != 0,
                                       .length_only = (flags & KEIMA_TRIP_LENGTH_ONLY) != 0,
                                       .given_count = (int)stops.count};
    memcpy(question->given, stops.at, stops.count * sizeof *stops.at);
    return read_stops(question);
}

/* ---- Measuring the legs ---- */

/* The trip needs a flood of its own, since the solver's is reused by later questions. */
static bool bar_stops_in_flood(struct trip_legs *legs) {
    keima_solver *solver = legs->question->solver;
    const struct grid *grid = solver_grid(solver);
    if (grid == NULL || !flood_build(&legs->flood, grid, &solver->scratch)) {
        return false;
    }
    bool *is_barred = pool_take_zeroed(&solver->scratch, grid->size, sizeof *is_barred);
    if (is_barred == NULL) {
        return false;
    }
    for (int stop = 0; stop < legs->barred_count; stop++) {
        is_barred[grid_index(grid, legs->question->stops[stop])] = true;
    }
    legs->flood.dead_ends = is_barred;
    return true;
}

/* The copy's unsafe cells are the solver's and the barred stops. */
static bool bar_stops_in_graph(struct trip_legs *legs) {
    keima_solver *solver = legs->question->solver;
    const struct cell_map *unsafe = &solver->graph.unsafe;
    const struct board *board = &solver->position.board;
    struct cell_map *barred = &legs->graph.unsafe;
    struct cell_entry entry;
    if (!cell_map_start(barred, board, unsafe->count + (size_t)legs->barred_count,
                        &solver->scratch)) {
        return false;
    }
    for (size_t cursor = 0; cell_map_next(unsafe, CELL_AVOIDED, &cursor, &entry);) {
        cell_map_add(barred, entry.point, CELL_AVOIDED);
    }
    for (int stop = 0; stop < legs->barred_count; stop++) {
        cell_map_add(barred, legs->question->stops[stop], CELL_AVOIDED);
    }
    legs->graph.features |= FEATURE_AVOIDED_CELLS;
    legs->graph.look_steps += cell_map_look_steps(barred);
    return work_spend(&solver->work, cell_map_pass_steps(unsafe)) &&
           cell_map_finish(barred, board, &solver->work);
}

/* Without revisits no leg lands on a third stop, and even with them none lands on an avoided start.
 * A shortest path never comes back to its own ends, so two stops are no restriction. */
static bool trip_legs_start(struct trip_legs *legs, const struct trip_question *question) {
    const struct board *board = &question->solver->position.board;
    *legs = (struct trip_legs){.question = question, .graph = question->solver->graph};
    legs->may_flood =
        board_is_searchable(board) &&
        board_cell_count(board) * (uint64_t)question->stop_count <= KEIMA_MAX_STOPS_TIMES_CELLS;
    if (question->stop_count > 2) {
        legs->barred_count = question->revisit ? question->starts_avoided : question->stop_count;
    }
    if (legs->barred_count == 0) {
        return true;
    }
    return legs->may_flood ? bar_stops_in_flood(legs) : bar_stops_in_graph(legs);
}

static void mark_stop(struct trip_legs *legs, int stop, unsigned contents) {
    if (stop < legs->barred_count) {
        cell_map_change(&legs->graph.unsafe, legs->question->stops[stop], contents);
    }
}

static bool find_without_flood(struct trip_legs *legs, int from, int to, int64_t *distance,
                               keima_cells *path) {
    keima_solver *solver = legs->question->solver;
    const struct point *stops = legs->question->stops;
    mark_stop(legs, from, 0);
    mark_stop(legs, to, 0);
    const bool found =
        shortest_without_grid(solver, &legs->graph, stops[from], stops[to], distance, path);
    mark_stop(legs, from, CELL_AVOIDED);
    mark_stop(legs, to, CELL_AVOIDED);
    if (!found && solver->work.failure == KEIMA_SEARCH_LIMIT &&
        board_is_searchable(&solver->position.board)) {
        return work_fail(&solver->work, KEIMA_STOP_LIMIT);
    }
    return found;
}

static bool find_in_own_flood(struct trip_legs *legs, struct point from, struct point to,
                              int64_t *distance, keima_cells *path) {
    keima_solver *solver = legs->question->solver;
    struct shortest_paths paths;
    if (!shortest_paths_by_flood(&paths, &legs->flood, from, to, &solver->scratch)) {
        return false;
    }
    *distance = paths.distance;
    return path == NULL || shortest_paths_list_first(&paths, &solver->scratch, path);
}

/* The path may be null. */
static bool find_leg(struct trip_legs *legs, int from, int to, int64_t *distance,
                     keima_cells *path) {
    keima_solver *solver = legs->question->solver;
    const struct point start = legs->question->stops[from];
    const struct point end = legs->question->stops[to];
    if (legs->barred_count > 0) {
        return legs->may_flood ? find_in_own_flood(legs, start, end, distance, path)
                               : find_without_flood(legs, from, to, distance, path);
    }
    if (!legs->may_flood && !best_first_applies(&solver->graph, end) &&
        formula_try(&solver->graph, start, end) == FORMULA_UNKNOWN) {
        return find_without_flood(legs, from, to, distance, path);
    }
    return path == NULL ? shortest_distance(solver, start, end, distance)
                        : shortest_path(solver, start, end, path);
}

/* Legs to one stop share a search if they are asked for in a row. */
static bool measure_leg(struct trip_legs *legs, struct tsp *tsp, int from, int to) {
    int64_t distance;
    if (!work_spend(&legs->question->solver->work, STEPS_PER_LEG) ||
        !find_leg(legs, from, to, &distance, NULL)) {
        return false;
    }
    tsp->legs[tsp_pair(tsp, from, to)] = distance == KEIMA_UNREACHABLE ? TSP_NO_WAY : distance;
    return true;
}

static bool measure_in_order(struct trip_legs *legs, struct tsp *tsp) {
    for (int from = 0; from < tsp->stop_count - legs->question->open; from++) {
        if (!measure_leg(legs, tsp, from, (from + 1) % tsp->stop_count)) {
            return false;
        }
    }
    return true;
}

static bool measure_each_way(struct trip_legs *legs, struct tsp *tsp) {
    for (int to = legs->question->open; to < tsp->stop_count; to++) {
        for (int from = 0; from < tsp->stop_count; from++) {
            if (from != to && !measure_leg(legs, tsp, from, to)) {
                return false;
            }
        }
    }
    return true;
}

static bool measure_pairs(struct trip_legs *legs, struct tsp *tsp) {
    for (int to = 1; to < tsp->stop_count; to++) {
        for (int from = 0; from < to; from++) {
            if (!measure_leg(legs, tsp, from, to)) {
                return false;
            }
            tsp_set_leg(tsp, from, to, tsp_leg(tsp, from, to));
        }
    }
    return true;
}

static bool trip_legs_measure(struct trip_legs *legs, struct tsp *tsp) {
    if (legs->question->ordered) {
        return measure_in_order(legs, tsp);
    }
    if (trip_is_one_way(legs->question)) {
        return measure_each_way(legs, tsp);
    }
    return measure_pairs(legs, tsp);
}

static bool trip_legs_trace(struct trip_legs *legs, int from, int to, keima_cell *path) {
    int64_t distance;
    keima_cells leg;
    if (!find_leg(legs, from, to, &distance, &leg)) {
        return false;
    }
    memcpy(path, leg.at, leg.count * sizeof *path);
    return true;
}

/* ---- Choosing their order ---- */

static void take_in_order(struct plan *plan) {
    const struct tsp *tsp = &plan->tsp;
    struct tsp_cycle *cycle = &plan->result.best;
    for (int node = 0; node < tsp->node_count; node++) {
        cycle->nodes[node] = (uint8_t)node;
        if (tsp_leg(tsp, node, (node + 1) % tsp->node_count) != TSP_NO_WAY) {
            continue;
        }
        if (plan->question->revisit) {
            plan->reason = "Some stop cannot be reached from the one before it.";
        } else {
            plan->reason = "Some stop cannot be reached from the one before it without landing on "
                           "another.";
        }
    }
    tsp_measure(tsp, cycle);
    plan->result.lower_bound = cycle->length;
}

/* Breadth first over the table: a path that lands on other stops is a sequence of legs. */
static bool reaches_every_stop(const struct tsp *tsp, enum direction direction) {
    int queue[TSP_MAX_NODES] = {0};
    bool seen[TSP_MAX_NODES] = {true};
    int tail = 1;
    for (int head = 0; head < tail && tail < tsp->stop_count; head++) {
        for (int stop = 1; stop < tsp->stop_count; stop++) {
            const int64_t leg = direction == FORWARD ? tsp_leg(tsp, queue[head], stop)
                                                     : tsp_leg(tsp, stop, queue[head]);
            if (leg != TSP_NO_WAY && !seen[stop]) {
                seen[stop] = true;
                queue[tail++] = stop;
            }
        }
    }
    return tail == tsp->stop_count;
}

/* Spares the search if the path could not be listed. With revisits, a piece that can undo its moves
 * is sure to have a trip, and that is no shorter than any leg from the start. */
static bool is_surely_too_long(const struct plan *plan) {
    const struct trip_question *question = plan->question;
    if (question->length_only || plan->legs.barred_count > 0 || trip_is_one_way(question)) {
        return false;
    }
    for (int stop = 1; stop < question->stop_count; stop++) {
        if (tsp_leg(&plan->tsp, 0, stop) >= KEIMA_MAX_LISTED_CELLS) {
            return true;
        }
    }
    return false;
}

/* "No trip" needs a proof, and one that did not mistake a very long cycle for a missing leg. */
static bool explain_no_cycle(struct plan *plan) {
    if (plan->result.lower_bound != TSP_NO_WAY || tsp_ceiling(&plan->tsp) >= TSP_NO_WAY) {
        return work_fail(&plan->question->solver->work, KEIMA_UNDECIDED);
    }
    if (plan->question->revisit) {
        plan->reason = "Each stop can be reached, but of some two, neither leads to the other.";
    } else {
        plan->reason =
            "Each stop can be reached, but not all of them without landing on one twice.";
    }
    return true;
}

static bool choose_order(struct plan *plan) {
    if (!reaches_every_stop(&plan->tsp, FORWARD)) {
        plan->reason = "Some stop cannot be reached from the first.";
        return true;
    }
    if (!plan->question->open && !reaches_every_stop(&plan->tsp, BACKWARD)) {
        plan->reason = "From some stop there is no way back to the first.";
        return true;
    }
    if (is_surely_too_long(plan)) {
        return work_fail(&plan->question->solver->work, KEIMA_LIST_LIMIT);
    }
    const bool solved = trip_is_one_way(plan->question)
                            ? tsp_solve_by_subsets(&plan->tsp, &plan->result)
                            : tsp_optimise(&plan->tsp, &plan->result);
    if (!solved) {
        return false;
    }
    return plan->result.best.length < TSP_NO_WAY || explain_no_cycle(plan);
}

static bool make_plan(struct plan *plan, const struct trip_question *question) {
    *plan = (struct plan){.question = question};
    if (question->lands_on_avoided) {
        plan->reason = "The trip would have to land on a stop that is avoided.";
        return true;
    }
    if (!trip_legs_start(&plan->legs, question) ||
        !tsp_build(&plan->tsp, question->stop_count, question->open, &question->solver->scratch) ||
        !trip_legs_measure(&plan->legs, &plan->tsp)) {
        return false;
    }
    if (question->ordered) {
        take_in_order(plan);
        return true;
    }
    return choose_order(plan);
}

/* ---- The answer ---- */

/* Notes the stops that a leg lands on, unless the path has been there before. A leg is a shortest
 * path, so a stop can only be as many moves into it as it is from the leg's start. */
static void note_landings(const struct plan *plan, int from, int to, const keima_cell *path,
                          int64_t start, int64_t *landings) {
    const struct tsp *tsp = &plan->tsp;
    const struct board *board = &plan->question->solver->position.board;
    for (int stop = 1; stop < tsp->stop_count; stop++) {
        const int64_t place = start + tsp_leg(tsp, from, stop);
        if (tsp_leg(tsp, from, stop) <= tsp_leg(tsp, from, to) &&
            point_equal(board_point(board, path[place]), plan->question->stops[stop])) {
            landings[stop] = lesser(landings[stop], place);
        }
    }
}

/* Lists the path, and finds the move that first lands on each stop of an unordered trip. */
static bool list_path(struct plan *plan, keima_cells *list, int64_t *landings) {
    const struct trip_question *question = plan->question;
    const struct tsp_cycle *cycle = &plan->result.best;
    keima_cell *path = solver_list(question->solver, (uint64_t)cycle->length + 1);
    if (path == NULL) {
        return false;
    }
    *list = (keima_cells){path, (size_t)cycle->length + 1};
    path[0] = question->given[0];
    int64_t start = 0;
    for (int i = 0; start < cycle->length; i++) {
        const int from = cycle->nodes[i];
        const int to = cycle->nodes[(i + 1) % question->stop_count];
        if (!work_spend(&question->solver->work, (uint64_t)question->stop_count) ||
            !trip_legs_trace(&plan->legs, from, to, path + start)) {
            return false;
        }
        if (!question->ordered) {
            note_landings(plan, from, to, path, start, landings);
        }
        start += tsp_leg(&plan->tsp, from, to);
    }
    return true;
}

static bool list_stops_as_given(const struct trip_question *question, keima_cells *list) {
    keima_cell *cells = solver_list(question->solver, (uint64_t)question->given_count);
    if (cells == NULL) {
        return false;
    }
    *list = (keima_cells){cells, (size_t)question->given_count};
    memcpy(cells, question->given, list->count * sizeof *cells);
    return true;
}

static bool list_stops_by_landing(const struct trip_question *question, const int64_t *landings,
                                  keima_cells *list) {
    keima_cell *cells = solver_list(question->solver, (uint64_t)question->stop_count);
    if (cells == NULL) {
        return false;
    }
    *list = (keima_cells){cells, (size_t)question->stop_count};
    for (int stop = 0; stop < question->stop_count; stop++) {
        int earlier = 0;
        for (int other = 0; other < question->stop_count; other++) {
            earlier += landings[other] < landings[stop];
        }
        cells[earlier] = board_cell(&question->solver->position.board, question->stops[stop]);
    }
    return true;
}

static bool write_trip(struct plan *plan, keima_trip *trip) {
    const struct trip_question *question = plan->question;
    if (plan->reason != NULL) {
        *trip = (keima_trip){.distance = KEIMA_UNREACHABLE,
                             .lower_bound = KEIMA_UNREACHABLE,
                             .optimal = true,
                             .reason = plan->reason};
        return list_stops_as_given(question, &trip->stops);
    }
    *trip = (keima_trip){.distance = plan->result.best.length,
                         .lower_bound = plan->result.lower_bound,
                         .optimal = plan->result.lower_bound == plan->result.best.length};
    int64_t landings[KEIMA_MAX_STOPS] = {0};
    for (int stop = 1; stop < question->stop_count; stop++) {
        landings[stop] = INT64_MAX;
    }
    if (!question->length_only && !list_path(plan, &trip->path, landings)) {
        return false;
    }
    if (question->length_only || question->ordered) {
        return list_stops_as_given(question, &trip->stops);
    }
    return list_stops_by_landing(question, landings, &trip->stops);
}

static bool answer(const struct trip_question *question, const keima_trip **trip) {
    struct plan plan;
    if (!make_plan(&plan, question)) {
        return false;
    }
    keima_trip *found = pool_take(&question->solver->scratch, 1, sizeof *found);
    *trip = found;
    return found != NULL && write_trip(&plan, found);
}

keima_status keima_find_trip(keima_solver *solver, keima_cells stops, unsigned flags,
                             const keima_trip **trip) {
    struct trip_question question;
    const bool valid = read_question(&question, solver, stops, flags);
    solver_begin(solver); /* only now, since the stops may be part of the previous answer */
    return solver_end(solver, valid && answer(&question, trip));
}
