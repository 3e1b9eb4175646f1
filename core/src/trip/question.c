#include "trip/question.h"

enum {
    KNOWN_FLAGS = KEIMA_TRIP_OPEN | KEIMA_TRIP_REVISIT | KEIMA_TRIP_ORDERED | KEIMA_TRIP_LENGTH_ONLY
};

static bool is_a_stop(const struct trip_question *question, struct point point) {
    for (int stop = 0; stop < question->stop_count; stop++) {
        if (point_equal(question->stops[stop], point)) {
            return true;
        }
    }
    return false;
}

static bool read_first_stop(struct trip_question *question, keima_cell cell) {
    if (!solver_stand(question->solver, cell, &question->stops[0])) {
        return false;
    }
    question->stop_count = 1;
    question->starts_avoided = graph_is_avoided(&question->solver->graph, question->stops[0]);
    question->lands_on_avoided = question->starts_avoided && !question->open;
    return true;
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
    if (!read_first_stop(question, question->given[0])) {
        return false;
    }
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

bool trip_question_read(struct trip_question *question, keima_solver *solver, keima_cells stops,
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
    for (size_t i = 0; i < stops.count; i++) {
        question->given[i] = stops.at[i];
    }
    return read_stops(question);
}
