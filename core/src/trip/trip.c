/* The travelling knight: checks the question, has its legs measured and put in order, and writes
 * out the walk. */
#include "trip/legs.h"
#include "trip/optimise.h"

struct question {
    keima_solver *solver;
    bool open, revisit;
    int stop_count;
    struct point stops[KEIMA_MAX_STOPS];
};

static bool read_stops(struct question *question, keima_cells stops) {
    struct work *work = &question->solver->work;
    for (size_t i = 0; i < stops.count; i++) {
        if (!solver_stand(question->solver, stops.at[i], &question->stops[i]) ||
            !work_spend(work, i / 4)) {
            return false;
        }
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (point_equal(question->stops[earlier], question->stops[i])) {
                return work_fail(work, KEIMA_REPEATED_STOP);
            }
        }
    }
    question->stop_count = (int)stops.count;
    return true;
}

static bool read_question(struct question *question, keima_solver *solver, keima_cells stops,
                          unsigned flags) {
    const unsigned known_flags = KEIMA_TRIP_OPEN | KEIMA_TRIP_REVISIT;
    *question = (struct question){.solver = solver,
                                  .open = (flags & KEIMA_TRIP_OPEN) != 0,
                                  .revisit = (flags & KEIMA_TRIP_REVISIT) != 0};
    if (solver->position.mover.kind != KEIMA_KNIGHT || solver->position.mover.betza[0] != 0 ||
        (flags & ~known_flags) != 0 || stops.count == 0 || stops.at == NULL) {
        return work_fail(&solver->work, KEIMA_BAD_ARGUMENT);
    }
    if (stops.count > KEIMA_MAX_STOPS) {
        return work_fail(&solver->work, KEIMA_STOP_LIMIT);
    }
    return read_stops(question, stops);
}

/* Notes the stops that a leg lands on, unless the path has been there before. A leg is a shortest
 * way, so each stop can lie only at one place in it. */
static void note_landings(const struct question *question, const struct tsp *tsp, int from, int to,
                          const keima_cell *path, int64_t start, int64_t *landings) {
    const struct board *board = &question->solver->position.board;
    for (int stop = 0; stop < question->stop_count; stop++) {
        const int64_t place = start + tsp_leg(tsp, from, stop);
        if (tsp_leg(tsp, from, stop) + tsp_leg(tsp, stop, to) == tsp_leg(tsp, from, to) &&
            point_equal(board_point(board, path[place]), question->stops[stop])) {
            landings[stop] = lesser(landings[stop], place);
        }
    }
}

/* Lists the path, and finds the first place at which it lands on each stop. */
static bool list_path(const struct question *question, struct trip_legs *legs,
                      const struct tsp *tsp, const struct tsp_cycle *cycle, keima_cells *list,
                      int64_t *landings) {
    keima_cell *path = solver_list(question->solver, (uint64_t)cycle->length + 1);
    if (path == NULL) {
        return false;
    }
    *list = (keima_cells){path, (size_t)cycle->length + 1};
    path[0] = board_cell(&question->solver->position.board, question->stops[0]);
    int64_t start = 0;
    for (int i = 0; start < cycle->length; i++) {
        const int from = cycle->nodes[i];
        const int to = cycle->nodes[(i + 1) % question->stop_count];
        if (!work_spend(&question->solver->work, (uint64_t)question->stop_count) ||
            !trip_legs_trace(legs, from, to, path + start)) {
            return false;
        }
        note_landings(question, tsp, from, to, path, start, landings);
        start += tsp_leg(tsp, from, to);
    }
    return true;
}

/* Lists the stops in order of landing. Those never landed on stay in the order given. */
static bool list_stops(const struct question *question, const int64_t *landings,
                       keima_cells *list) {
    keima_cell *cells = solver_list(question->solver, (uint64_t)question->stop_count);
    if (cells == NULL) {
        return false;
    }
    *list = (keima_cells){cells, (size_t)question->stop_count};
    for (int stop = 0; stop < question->stop_count; stop++) {
        int earlier = 0;
        for (int other = 0; other < question->stop_count; other++) {
            earlier +=
                other < stop ? landings[other] <= landings[stop] : landings[other] < landings[stop];
        }
        cells[earlier] = board_cell(&question->solver->position.board, question->stops[stop]);
    }
    return true;
}

static bool write_trip(const struct question *question, struct trip_legs *legs,
                       const struct tsp *tsp, const struct tsp_result *result, keima_trip *trip) {
    int64_t landings[KEIMA_MAX_STOPS];
    for (int stop = 0; stop < KEIMA_MAX_STOPS; stop++) {
        landings[stop] = INT64_MAX;
    }
    if (result->lower_bound == TSP_NO_WAY) {
        *trip = (keima_trip){
            .distance = KEIMA_UNREACHABLE, .lower_bound = KEIMA_UNREACHABLE, .optimal = true};
        return list_stops(question, landings, &trip->stops);
    }
    if (result->best.length >= TSP_NO_WAY) {
        return work_fail(&question->solver->work, KEIMA_UNDECIDED);
    }
    *trip = (keima_trip){.distance = result->best.length,
                         .lower_bound = result->lower_bound,
                         .optimal = result->lower_bound == result->best.length};
    return list_path(question, legs, tsp, &result->best, &trip->path, landings) &&
           list_stops(question, landings, &trip->stops);
}

static bool answer(const struct question *question, const keima_trip **trip) {
    keima_solver *solver = question->solver;
    struct trip_legs legs;
    struct tsp tsp;
    struct tsp_result result;
    if (!trip_legs_start(&legs, solver, question->stops, question->stop_count, question->revisit) ||
        !tsp_build(&tsp, question->stop_count, question->open, &solver->scratch) ||
        !trip_legs_measure(&legs, &tsp) || !tsp_optimise(&tsp, &result)) {
        return false;
    }
    keima_trip *found = pool_take(&solver->scratch, 1, sizeof *found);
    *trip = found;
    return found != NULL && write_trip(question, &legs, &tsp, &result, found);
}

keima_status keima_find_trip(keima_solver *solver, keima_cells stops, unsigned flags,
                             const keima_trip **trip) {
    struct question question;
    const bool valid = read_question(&question, solver, stops, flags);
    solver_begin(solver); /* only now, since the stops may be part of the previous answer */
    return solver_end(solver, valid && answer(&question, trip));
}
