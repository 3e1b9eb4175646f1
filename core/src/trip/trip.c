/* Trips: checks the stops, measures the legs, has them put in order, and lists the path.
 *
 * A leg is the shortest path from one stop to another. Legs do not constrain each other, so the
 * shortest trip is the shortest cycle through a table of their lengths, and the board plays no
 * part in choosing it. An ordered trip only adds up its legs.
 *
 * With revisits, a leg is an ordinary shortest path, on a board of any size. Without, it is
 * searched with the other stops as dead ends, which a slider may pass over, and it may be
 * missing. One flood finds all the legs to a stop, but covers the whole board. So on a large board
 * the legs are searched one by one, until one of them takes more than its share of a flood. */
#include "search/best_first.h"
#include "search/formula.h"
#include "search/shortest.h"
#include "search/solver.h"
#include "trip/tsp.h"

#include <string.h>

enum {
    KNOWN_FLAGS =
        KEIMA_TRIP_OPEN | KEIMA_TRIP_REVISIT | KEIMA_TRIP_ORDERED | KEIMA_TRIP_LENGTH_ONLY,
    FEWEST_CELLS_PER_STOP = 400, /* for a leg's own search to be worth trying */
    STEPS_PER_LEG = 3
};

_Static_assert(KEIMA_MAX_ONE_WAY_STOPS < TSP_MAX_SUBSET_STOPS, "only subsets serve one-way legs");

/* A question, and all that is worked out for it. */
struct trip_plan {
    keima_solver *solver;
    bool open, revisit, ordered, length_only;
    int given_count;
    keima_cell given[KEIMA_MAX_STOPS]; /* the stops as they were named, and then `to` */

    /* The start, on which the mover stands, and the other stops. They repeat only in an ordered
     * trip. A given end is the last of them, unless it is the start: then the trip is closed. */
    int count;
    struct point stops[KEIMA_MAX_STOPS + 1];
    enum {
        START_NO_STOP,
        START_FIRST_STOP,
        START_LAST_STOP
    } start;
    bool has_end, starts_avoided;

    /* No leg lands in passing on the stops from first_barred up to end_barred. They are avoided
     * cells in a copy of the graph, or the dead ends of a flood once there is one. */
    int first_barred, end_barred;
    bool may_flood;
    struct flood flood;
    struct graph graph;

    struct tsp tsp;
    struct tsp_result result;
    const char *reason; /* why there is no trip; then the result means nothing */
};

/* Whether a leg may differ from the leg back. */
static bool is_one_way(const struct trip_plan *plan) {
    return !features_within(plan->solver->graph.moves->features, FEATURE_RIDES);
}

/* ---- Checking the stops ---- */

#define AVOIDED "The trip would have to land on a stop that is avoided."

/* The place of a point among the stops so far, or else their count. */
static int place_of(const struct trip_plan *plan, struct point point) {
    int place = 0;
    while (place < plan->count && !point_equal(plan->stops[place], point)) {
        place++;
    }
    return place;
}

/* The stops besides a start that is none. */
static int count_stops(const struct trip_plan *plan) {
    return plan->count - (plan->start == START_NO_STOP);
}

/* Adds a stop that the piece must move to. Fails if it is off the board, holds a wall or a piece,
 * or is repeated without revisits. */
static bool add_stop(struct trip_plan *plan, keima_cell cell) {
    const struct graph *graph = &plan->solver->graph;
    struct work *work = &plan->solver->work;
    struct point point;
    if (!solver_locate(plan->solver, cell, &point) ||
        !work_spend(work, (uint64_t)plan->count / 4 + 2 * graph->look_steps)) {
        return false;
    }
    const unsigned contents = graph_contents(graph, point);
    const bool repeated = place_of(plan, point) < plan->count;
    if ((contents & CELL_WALL) != 0) {
        return work_fail_at(work, KEIMA_BLOCKED_START, cell);
    }
    if ((contents & CELL_OCCUPIED) != 0) {
        return work_fail_at(work, KEIMA_OCCUPIED_STOP, cell);
    }
    if (repeated && !plan->revisit) {
        return work_fail_at(work, KEIMA_REPEATED_STOP, cell);
    }
    if (graph_is_avoided(graph, point)) {
        plan->reason = AVOIDED;
    }
    if (plan->ordered || !repeated) {
        plan->stops[plan->count++] = point;
    }
    return true;
}

static bool same_cell(keima_cell a, keima_cell b) {
    return a.file == b.file && a.rank == b.rank;
}

/* Makes `to` the last stop. It is one more, unless the stops name it where it can be the last. */
static bool add_end(struct trip_plan *plan, keima_cell start, keima_cell to) {
    bool is_named = false;
    for (int i = plan->ordered ? plan->given_count - 1 : 0; i < plan->given_count; i++) {
        is_named |= same_cell(plan->given[i], to);
    }
    if (!is_named && plan->given_count == KEIMA_MAX_STOPS) {
        return work_fail(&plan->solver->work, KEIMA_STOP_LIMIT);
    }
    if (!is_named) {
        plan->given[plan->given_count++] = to;
    }
    plan->has_end = plan->open = !same_cell(to, start);
    if (!plan->open) {
        plan->start = plan->start == START_NO_STOP ? START_LAST_STOP : plan->start;
        return true;
    }
    if (!is_named) {
        return add_stop(plan, to);
    }
    if (!plan->ordered) {
        const struct point end = board_point(&plan->solver->position.board, to);
        plan->stops[place_of(plan, end)] = plan->stops[plan->count - 1];
        plan->stops[plan->count - 1] = end;
    }
    return true;
}

/* Checks the question, copies its cells, and puts the mover on the start. */
static bool read_question(struct trip_plan *plan, keima_solver *solver, keima_cells stops,
                          const keima_cell *from, const keima_cell *to, unsigned flags) {
    if ((flags & ~(unsigned)KNOWN_FLAGS) != 0 || stops.count == 0 || stops.at == NULL) {
        return work_fail(&solver->work, KEIMA_BAD_ARGUMENT);
    }
    if (stops.count > KEIMA_MAX_STOPS) {
        return work_fail(&solver->work, KEIMA_STOP_LIMIT);
    }
    *plan = (struct trip_plan){.solver = solver,
                               .open = (flags & KEIMA_TRIP_OPEN) != 0,
                               .revisit = (flags & KEIMA_TRIP_REVISIT) != 0,
                               .ordered = (flags & KEIMA_TRIP_ORDERED) != 0,
                               .length_only = (flags & KEIMA_TRIP_LENGTH_ONLY) != 0,
                               .given_count = (int)stops.count,
                               .count = 1};
    memcpy(plan->given, stops.at, stops.count * sizeof *stops.at);
    const keima_cell start = from == NULL ? stops.at[0] : *from;
    if (!solver_stand(solver, start, &plan->stops[0])) {
        return false;
    }
    for (size_t i = 0; i < stops.count; i++) {
        /* A stop under the start is visited at once, unless others must come before it. */
        if (plan->start == START_NO_STOP && same_cell(stops.at[i], start) &&
            (i == 0 || !plan->ordered)) {
            plan->start = START_FIRST_STOP;
        } else if (!add_stop(plan, stops.at[i])) {
            return false;
        }
    }
    if (to != NULL && !add_end(plan, start, *to)) {
        return false;
    }
    plan->starts_avoided = graph_is_avoided(&solver->graph, plan->stops[0]);
    if (plan->starts_avoided && !plan->open) {
        plan->reason = plan->start == START_NO_STOP
                           ? "The start is avoided, so the trip cannot return to it."
                           : AVOIDED;
    }
    return plan->ordered || !is_one_way(plan) || count_stops(plan) <= KEIMA_MAX_ONE_WAY_STOPS ||
           work_fail(&solver->work, KEIMA_ONE_WAY_STOP_LIMIT);
}

/* ---- Measuring the legs ---- */

/* The trip needs a flood of its own, since the solver's is reused by later questions. */
static bool bar_stops_in_flood(struct trip_plan *plan) {
    keima_solver *solver = plan->solver;
    const struct grid *grid = solver_grid(solver);
    if (grid == NULL || !flood_build(&plan->flood, grid, &solver->scratch)) {
        return false;
    }
    bool *is_barred = pool_take_zeroed(&solver->scratch, grid->size, sizeof *is_barred);
    if (is_barred == NULL) {
        return false;
    }
    for (int stop = plan->first_barred; stop < plan->end_barred; stop++) {
        is_barred[grid_index(grid, plan->stops[stop])] = true;
    }
    plan->flood.dead_ends = is_barred;
    return true;
}

/* The copy's unsafe cells are the solver's and the barred stops. */
static bool bar_stops_in_graph(struct trip_plan *plan) {
    keima_solver *solver = plan->solver;
    const struct cell_map *unsafe = &solver->graph.unsafe;
    const struct board *board = &solver->position.board;
    struct cell_map *barred = &plan->graph.unsafe;
    struct cell_entry entry;
    if (!cell_map_start(barred, board, unsafe->count + (size_t)plan->end_barred,
                        &solver->scratch)) {
        return false;
    }
    for (size_t cursor = 0; cell_map_next(unsafe, CELL_AVOIDED, &cursor, &entry);) {
        cell_map_add(barred, entry.point, CELL_AVOIDED);
    }
    for (int stop = plan->first_barred; stop < plan->end_barred; stop++) {
        cell_map_add(barred, plan->stops[stop], CELL_AVOIDED);
    }
    plan->graph.features |= FEATURE_AVOIDED_CELLS;
    plan->graph.look_steps += cell_map_look_steps(barred);
    return work_spend(&solver->work, cell_map_pass_steps(unsafe)) &&
           cell_map_finish(barred, board, &solver->work);
}

/* Without revisits no leg lands on a third stop, and even with them none lands on an avoided start.
 * A shortest path never comes back to its own ends, so two stops are no restriction. */
static bool bar_stops(struct trip_plan *plan) {
    const struct board *board = &plan->solver->position.board;
    plan->graph = plan->solver->graph;
    plan->may_flood =
        board_is_searchable(board) &&
        board_cell_count(board) * (uint64_t)count_stops(plan) <= KEIMA_MAX_STOPS_TIMES_CELLS;
    if (plan->count <= 2 || (plan->revisit && !plan->starts_avoided)) {
        return true;
    }
    plan->first_barred = plan->start == START_NO_STOP && !plan->starts_avoided;
    plan->end_barred = plan->revisit ? 1 : plan->count;
    const bool is_small = board_cell_count(board) < (uint64_t)plan->count * FEWEST_CELLS_PER_STOP;
    return plan->may_flood && is_small ? bar_stops_in_flood(plan) : bar_stops_in_graph(plan);
}

/* Bars a stop in the graph, or frees it for its own legs. */
static void mark_stop(struct trip_plan *plan, int stop, unsigned contents) {
    if (stop >= plan->first_barred && stop < plan->end_barred) {
        cell_map_change(&plan->graph.unsafe, plan->stops[stop], contents);
    }
}

/* A leg by a search of its own. Fails with KEIMA_SEARCH_LIMIT if it is better left to a flood, or
 * if it needs one and the board is too large for any; or with KEIMA_STOP_LIMIT if it is too large
 * for one a stop. */
static bool find_without_flood(struct trip_plan *plan, int from, int to, int64_t *distance,
                               keima_cells *path) {
    keima_solver *solver = plan->solver;
    const struct graph *graph = &plan->graph;
    struct best_first_question question = {graph, .from = plan->stops[from], .to = plan->stops[to]};
    mark_stop(plan, from, 0);
    mark_stop(plan, to, 0);
    bool found;
    if (plan->may_flood && best_first_applies(graph, question.to)) {
        question.allowance = board_cell_count(graph_board(graph)) *
                             (uint64_t)(graph->moves->count + 2) / (uint64_t)plan->count;
        found = shortest_by_best_first(solver, question, distance, path);
    } else {
        found = shortest_without_grid(solver, graph, question.from, question.to, distance, path);
    }
    mark_stop(plan, from, CELL_AVOIDED);
    mark_stop(plan, to, CELL_AVOIDED);
    if (!found && solver->work.failure == KEIMA_SEARCH_LIMIT && !plan->may_flood &&
        board_is_searchable(graph_board(graph))) {
        return work_fail(&solver->work, KEIMA_STOP_LIMIT);
    }
    return found;
}

/* Finds the distance between two stops, or with a path, the first shortest one in cell order. */
static bool find_leg(struct trip_plan *plan, int from, int to, int64_t *distance,
                     keima_cells *path) {
    keima_solver *solver = plan->solver;
    const struct point start = plan->stops[from];
    const struct point end = plan->stops[to];
    if (point_equal(start, end) ||
        (plan->end_barred == 0 && (plan->may_flood || best_first_applies(&solver->graph, end) ||
                                   formula_try(&solver->graph, start, end) != FORMULA_UNKNOWN))) {
        return path == NULL ? shortest_distance(solver, start, end, distance)
                            : shortest_path(solver, start, end, path);
    }
    if (plan->flood.dead_ends == NULL) {
        if (find_without_flood(plan, from, to, distance, path)) {
            return true;
        }
        if (!plan->may_flood || solver->work.failure != KEIMA_SEARCH_LIMIT ||
            !bar_stops_in_flood(plan)) {
            return false;
        }
    }
    struct shortest_paths paths;
    if (!shortest_paths_by_flood(&paths, &plan->flood, start, end, &solver->scratch)) {
        return false;
    }
    *distance = paths.distance;
    return path == NULL || shortest_paths_list_first(&paths, &solver->scratch, path);
}

/* Fills in the legs that the trip could use; the others stay 0. Legs to one stop share a search if
 * they are asked for in a row. */
static bool measure_legs(struct trip_plan *plan) {
    const bool is_symmetric = !plan->ordered && !is_one_way(plan);
    for (int to = plan->open; to < plan->count; to++) {
        const int before = (to + plan->count - 1) % plan->count;
        const int end = plan->ordered ? before + 1 : is_symmetric ? to : plan->count;
        for (int from = plan->ordered ? before : 0; from < end; from++) {
            int64_t distance = 0;
            if (from != to && (!work_spend(&plan->solver->work, STEPS_PER_LEG) ||
                               !find_leg(plan, from, to, &distance, NULL))) {
                return false;
            }
            const int64_t leg = distance == KEIMA_UNREACHABLE ? TSP_NO_WAY : distance;
            plan->tsp.legs[tsp_pair(&plan->tsp, from, to)] = leg;
            if (is_symmetric) {
                tsp_set_leg(&plan->tsp, from, to, leg);
            }
        }
    }
    return true;
}

/* ---- Choosing their order ---- */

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

/* The cycle of an ordered trip, or its reason. */
static void take_in_order(struct trip_plan *plan) {
    struct tsp_cycle *cycle = &plan->result.best;
    for (int node = 0; node < plan->tsp.node_count; node++) {
        cycle->nodes[node] = (uint8_t)node;
        if (tsp_leg(&plan->tsp, node, (node + 1) % plan->tsp.node_count) == TSP_NO_WAY) {
            plan->reason = plan->revisit ? "Some stop cannot be reached from the one before it."
                                         : "Some stop cannot be reached from the one before it "
                                           "without landing on another.";
        }
    }
    tsp_measure(&plan->tsp, cycle);
    plan->result.lower_bound = cycle->length;
}

/* The best cycle of any other trip, or its reason. With neither, it is KEIMA_UNDECIDED. */
static bool choose_order(struct trip_plan *plan, bool fixes_end) {
    struct tsp *tsp = &plan->tsp;
    if (!reaches_every_stop(tsp, FORWARD)) {
        plan->reason = "Some stop cannot be reached from the start.";
        return true;
    }
    if (!plan->open && !reaches_every_stop(tsp, BACKWARD)) {
        plan->reason = "From some stop there is no way back to the start.";
        return true;
    }
    /* No search is made for a path that could not be listed. With revisits, a piece that can undo
     * its moves is sure to have a trip, and that is no shorter than any leg from the start. */
    const bool lists_a_trip = !plan->length_only && plan->end_barred == 0 && !is_one_way(plan);
    for (int stop = 1; lists_a_trip && stop < plan->count; stop++) {
        if (tsp_leg(tsp, 0, stop) >= KEIMA_MAX_LISTED_CELLS) {
            return work_fail(&plan->solver->work, KEIMA_LIST_LIMIT);
        }
    }
    if (fixes_end) {
        tsp_end_on_last_stop(tsp);
    }
    if (!(is_one_way(plan) ? tsp_solve_by_subsets : tsp_optimise)(tsp, &plan->result)) {
        return false;
    }
    if (plan->result.best.length < TSP_NO_WAY) {
        return true;
    }
    /* "No trip" needs a proof, and one that did not mistake a very long cycle for a missing leg. */
    if (plan->result.lower_bound != TSP_NO_WAY || tsp_ceiling(tsp) >= TSP_NO_WAY) {
        return work_fail(&plan->solver->work, KEIMA_UNDECIDED);
    }
    if (fixes_end) {
        plan->reason = "Each stop can be reached, but no trip through them all ends on the target.";
    } else {
        plan->reason =
            plan->revisit
                ? "Each stop can be reached, but of some two, neither leads to the other."
                : "Each stop can be reached, but not all of them without landing on one twice.";
    }
    return true;
}

/* Gives a checked question its result or its reason. */
static bool solve(struct trip_plan *plan) {
    /* With one stop after the start, or in order, an open trip ends on the last anyway. */
    const bool fixes_end = plan->has_end && !plan->ordered && plan->count > 2;
    if (!bar_stops(plan) ||
        !tsp_build(&plan->tsp, plan->count, plan->open && !fixes_end, &plan->solver->scratch) ||
        !measure_legs(plan)) {
        return false;
    }
    if (plan->ordered) {
        take_in_order(plan);
    }
    return plan->ordered || choose_order(plan, fixes_end);
}

/* ---- The answer ---- */

/* Lists the path, and finds the move that first lands on each stop of an unordered trip, but for
 * its start and a given end. */
static bool list_path(struct trip_plan *plan, keima_cells *list, int64_t *landings) {
    const struct board *board = &plan->solver->position.board;
    const struct tsp *tsp = &plan->tsp;
    const struct tsp_cycle *cycle = &plan->result.best;
    keima_cell *path = cells_take(&plan->solver->scratch, (uint64_t)cycle->length + 1);
    if (path == NULL) {
        return false;
    }
    *list = (keima_cells){path, (size_t)cycle->length + 1};
    path[0] = board_cell(board, plan->stops[0]);
    int64_t start = 0;
    for (int i = 0; start < cycle->length; i++) {
        const int from = cycle->nodes[i];
        const int to = cycle->nodes[(i + 1) % plan->count];
        int64_t distance;
        keima_cells leg = {0};
        if (!work_spend(&plan->solver->work, (uint64_t)plan->count) ||
            !find_leg(plan, from, to, &distance, &leg)) {
            return false;
        }
        memcpy(path + start, leg.at, leg.count * sizeof *path);
        /* A leg is a shortest path, so a stop can only be as many moves into it as it is from the
         * leg's start. */
        for (int stop = 1; stop < tsp->stop_count && !plan->ordered; stop++) {
            const int64_t moves = tsp_leg(tsp, from, stop);
            if (moves <= tsp_leg(tsp, from, to) &&
                point_equal(board_point(board, leg.at[moves]), plan->stops[stop])) {
                landings[stop] = lesser(landings[stop], start + moves);
            }
        }
        start += tsp_leg(tsp, from, to);
    }
    return true;
}

/* Writes the answer to a question that has its result or its reason. */
static bool write_trip(struct trip_plan *plan, keima_trip *trip) {
    keima_cell *stops = cells_take(&plan->solver->scratch, (uint64_t)plan->given_count);
    if (stops == NULL) {
        return false;
    }
    memcpy(stops, plan->given, (size_t)plan->given_count * sizeof *stops);
    *trip = (keima_trip){.distance = KEIMA_UNREACHABLE,
                         .lower_bound = KEIMA_UNREACHABLE,
                         .optimal = true,
                         .stops = {stops, (size_t)plan->given_count},
                         .reason = plan->reason};
    if (plan->reason != NULL) {
        return true;
    }
    trip->distance = plan->result.best.length;
    trip->lower_bound = plan->result.lower_bound;
    trip->optimal = trip->lower_bound == trip->distance;
    int64_t landings[KEIMA_MAX_STOPS + 1] = {0};
    for (int stop = 0; stop < plan->count; stop++) {
        landings[stop] = stop == 0 && plan->start != START_LAST_STOP ? 0 : INT64_MAX;
    }
    if (!plan->length_only && !list_path(plan, &trip->path, landings)) {
        return false;
    }
    if (plan->length_only || plan->ordered) {
        return true;
    }
    trip->stops.count = (size_t)count_stops(plan);
    const int first = plan->start == START_NO_STOP;
    for (int stop = first; stop < plan->count; stop++) {
        int earlier = 0;
        for (int other = first; other < plan->count; other++) {
            earlier += landings[other] < landings[stop];
        }
        stops[earlier] = board_cell(&plan->solver->position.board, plan->stops[stop]);
    }
    return true;
}

keima_status keima_find_trip(keima_solver *solver, keima_cells stops, const keima_cell *from,
                             const keima_cell *to, unsigned flags, const keima_trip **trip) {
    struct trip_plan plan;
    const bool valid = read_question(&plan, solver, stops, from, to, flags);
    solver_begin(solver); /* only now, since the cells may be part of the previous answer */
    const bool solved = valid && (plan.reason != NULL || solve(&plan));
    keima_trip *found = solved ? pool_take(&solver->scratch, 1, sizeof *found) : NULL;
    *trip = found;
    return solver_end(solver, found != NULL && write_trip(&plan, found));
}
