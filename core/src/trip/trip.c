/* Trips: has the question checked and planned, and writes out the walk. */
#include "trip/plan.h"

#include <string.h>

/* Notes the stops that a leg lands on, unless the path has been there before. A leg is a shortest
 * way, so each stop can lie only at one place in it. */
static void note_landings(const struct trip_plan *plan, int from, int to, const keima_cell *path,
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

/* Lists the path, and finds the first place at which it lands on each stop of an unordered trip. */
static bool list_path(struct trip_plan *plan, keima_cells *list, int64_t *landings) {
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

static bool write_trip(struct trip_plan *plan, keima_trip *trip) {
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
    struct trip_plan plan;
    if (!trip_plan_make(&plan, question)) {
        return false;
    }
    keima_trip *found = pool_take(&question->solver->scratch, 1, sizeof *found);
    *trip = found;
    return found != NULL && write_trip(&plan, found);
}

keima_status keima_find_trip(keima_solver *solver, keima_cells stops, unsigned flags,
                             const keima_trip **trip) {
    struct trip_question question;
    const bool valid = trip_question_read(&question, solver, stops, flags);
    solver_begin(solver); /* only now, since the stops may be part of the previous answer */
    return solver_end(solver, valid && answer(&question, trip));
}
