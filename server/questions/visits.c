/* Visiting many cells: a trip through the given stops, and tours of the whole board. */
#include "questions/questions.h"
#include "render/words.h"

#include <inttypes.h>

#define EFFORT "That limit is 300,000,000 steps, whatever the work limit. "

/* ---- Trips ---- */

static bool is_round_trip(const struct question *question) {
    return !question_has(question, P_TO) && (question->closed || !question_has(question, P_CLOSED));
}

static keima_status solve_trip(keima_solver *solver, const struct question *question,
                               struct answer *answer) {
    if (question->from_any) {
        fail(answer_refuse(answer), BAD_PARAMETER, "from",
             "A trip starts on one cell. Give that as from, or leave from out to start on the "
             "first stop.");
        return KEIMA_BAD_ARGUMENT;
    }
    if (question_has(question, P_TO) && question_has(question, P_CLOSED) && question->closed) {
        fail(answer_refuse(answer), BAD_PARAMETER, "closed",
             "A trip with a target, which is to or a drawing's E, ends there. Leave out "
             "closed=true, or the target.");
        return KEIMA_BAD_ARGUMENT;
    }
    const bool lists = answer_wants(answer, FIELD_PATH) || answer_wants(answer, FIELD_STOPS);
    const unsigned flags = (is_round_trip(question) ? 0U : KEIMA_TRIP_OPEN) |
                           (question->revisit ? KEIMA_TRIP_REVISIT : 0U) |
                           (question->ordered ? KEIMA_TRIP_ORDERED : 0U) |
                           (lists ? 0U : KEIMA_TRIP_LENGTH_ONLY);
    const keima_trip *trip;
    keima_status status = keima_find_trip(solver, question->stops, given_cell(question, P_FROM),
                                          given_cell(question, P_TO), flags, &trip);
    if (status == KEIMA_OK && !trip->optimal && question->output.field == FIELD_DISTANCE) {
        fail(answer_refuse(answer), OVER_LIMIT, NULL,
             "The shortest trip takes from %" PRId64 " to %" PRId64
             " moves, and the search reached its limit before proving which. " EFFORT
             "The whole answer has the best trip found, and field=path has its path.",
             trip->lower_bound, trip->distance);
        return KEIMA_UNDECIDED;
    }
    if (status == KEIMA_OK) {
        answer_set_cells(answer, FIELD_STOPS, trip->stops);
        answer_set_number(answer, FIELD_DISTANCE, trip->distance);
        answer_set_walk(answer, FIELD_PATH, trip->path);
        answer_set_number(answer, FIELD_OPTIMAL, trip->optimal);
        answer_set_number(answer, FIELD_LOWER_BOUND, trip->lower_bound);
        answer_set_text(answer, FIELD_REASON, trip->reason);
    }
    return status;
}

static void describe_trip(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    const int64_t distance = answer_number(answer, FIELD_DISTANCE);
    buffer_add_text(out, distance == KEIMA_UNREACHABLE ? "There is no " : "The ");
    buffer_add_text(out, is_round_trip(question)        ? "round trip"
                         : question_has(question, P_TO) ? "trip"
                                                        : "open trip");
    say_end(out, answer, "from", given_cell(question, P_FROM));
    say_end(out, answer, "to", given_cell(question, P_TO));
    buffer_add_text(out, " through ");
    say_cells(out, &answer->spelling, answer_cells(answer, FIELD_STOPS), " ");
    if (distance == KEIMA_UNREACHABLE) {
        buffer_printf(out, ". %s", answer->values[FIELD_REASON].text);
        return;
    }
    buffer_add_text(out, " takes ");
    say_move_count(out, answer, distance);
    if (answer_number(answer, FIELD_OPTIMAL)) {
        buffer_add_text(out, ", proved the shortest.");
    } else {
        buffer_printf(out, ". It may not be the shortest, but none takes fewer than %" PRId64 ".",
                      answer_number(answer, FIELD_LOWER_BOUND));
    }
}

const struct question_kind trip_question = {
    .name = "trip",
    .other_names = "tsp stops visit",
    .summary = "The shortest trip that lands on every stop",
    .square_path = "/{piece}/trip",
    .hex_path = "/hex/{piece}-trip",
    .needs = ONLY(P_STOPS),
    .options = ONLY(P_FROM) | ONLY(P_TO) | ONLY(P_CLOSED) | ONLY(P_REVISIT) | ONLY(P_ORDERED),
    FIELDS(FIELD_STOPS, FIELD_DISTANCE, FIELD_PATH, FIELD_OPTIMAL, FIELD_LOWER_BOUND, FIELD_REASON),
    .optional = FIELD_BIT(FIELD_REASON),
    .bare = FIELD_DISTANCE,
    .advice = {.less = "Choose fewer or nearer stops.",
               .effort = EFFORT "Choose fewer stops, or add revisit=true.",
               .search = "Choose nearer stops or a smaller board. With revisit=true, only the "
                         "paths between stops are needed."},
    .solve = solve_trip,
    .describe = describe_trip,
};

/* ---- Tours ---- */

#define NO_ENDLESS_TOUR "The infinite board has no end, so it has no tour. Give a board."

static keima_status solve_tour(keima_solver *solver, const struct question *question,
                               struct answer *answer) {
    const unsigned flags = (question->closed ? KEIMA_TOUR_CLOSED : 0U) |
                           (question->from_any ? KEIMA_TOUR_ANY_START : 0U);
    const keima_tour *tour;
    const keima_status status = keima_find_tour(solver, given_cell(question, P_FROM),
                                                given_cell(question, P_TO), flags, &tour);
    if (status == KEIMA_OK) {
        answer_set(answer, FIELD_FROM, (struct value){.cell = tour->from});
        answer_set_number(answer, FIELD_CLOSED, tour->closed);
        answer_set_walk(answer, FIELD_TOUR, tour->cells);
        answer_set_text(answer, FIELD_REASON, tour->reason);
    }
    return status;
}

static void describe_tour(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    const size_t count = answer_cells(answer, FIELD_TOUR).count;
    const keima_cell *from = &answer->values[FIELD_FROM].cell;
    if (count > 0) {
        buffer_add_text(out,
                        answer_number(answer, FIELD_CLOSED) ? "A closed tour" : "An open tour");
        say_end(out, answer, "from", from);
        say_end(out, answer, "to", given_cell(question, P_TO));
        buffer_printf(out, ", through %zu cell%s.", count, count == 1 ? "" : "s");
        return;
    }
    buffer_printf(out, "There is no %stour from %s", question->closed ? "closed " : "",
                  given_cell(question, P_FROM) == NULL ? "any cell"
                                                       : cell_name(&answer->spelling, *from).text);
    say_end(out, answer, "to", given_cell(question, P_TO));
    buffer_printf(out, ". %s", answer->values[FIELD_REASON].text);
}

const struct question_kind tour_question = {
    .name = "tour",
    .summary = "A tour that visits every free cell once",
    .square_path = "/{piece}/tour",
    .hex_path = "/hex/{piece}-tour",
    .options = ONLY(P_FROM) | ONLY(P_TO) | ONLY(P_CLOSED),
    .line_holds = ONLY(P_FROM),
    FIELDS(FIELD_FROM, FIELD_CLOSED, FIELD_TOUR, FIELD_REASON),
    .optional = FIELD_BIT(FIELD_REASON),
    .bare = FIELD_TOUR,
    .advice = {.less = "Use a smaller board, or one with fewer obstacles.",
               .effort = EFFORT "Try other ends, a smaller board or fewer obstacles.",
               .endless = NO_ENDLESS_TOUR,
               .piece =
                   "A tour is for a piece that only jumps, is not lame and can undo each move, "
                   "such as the knight, king, wazir or zebra. For others, ask for a trip."},
    .solve = solve_tour,
    .describe = describe_tour,
};

static keima_status solve_tours(keima_solver *solver, const struct question *question,
                                struct answer *answer) {
    const unsigned flags = (question->closed ? KEIMA_TOUR_CLOSED : 0U) |
                           (answer_wants(answer, FIELD_WAYS) ? KEIMA_TOURS_COUNT : 0U) |
                           (answer_wants(answer, FIELD_STARTS) ? KEIMA_TOURS_STARTS : 0U);
    const keima_tours *tours;
    const keima_status status =
        keima_find_tours(solver, given_cell(question, P_FROM), given_cell(question, P_TO),
                         (uint64_t)question->mod, flags, &tours);
    if (status == KEIMA_OK) {
        answer_set_text(answer, FIELD_WAYS, tours->count);
        if ((flags & KEIMA_TOURS_STARTS) != 0) {
            answer_set_cells(answer, FIELD_STARTS, tours->starts);
        }
    }
    return status;
}

static void describe_tours(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    const size_t starts = answer_cells(answer, FIELD_STARTS).count;
    buffer_add_text(out, question->closed ? "The number of closed tours" : "The number of tours");
    say_number_of_ways(out, answer);
    buffer_add_char(out, '.');
    if (starts > 0 && given_cell(question, P_FROM) == NULL) {
        buffer_add_text(out, " They start on ");
        say_count(out, starts, "cell.", "cells.");
    }
}

const struct question_kind tours_question = {
    .name = "tours",
    .summary = "The number of tours, and the cells on which they start",
    .square_path = "/{piece}/tours",
    .hex_path = "/hex/{piece}-tours",
    .options = ONLY(P_FROM) | ONLY(P_TO) | ONLY(P_CLOSED) | ONLY(P_MOD),
    .example = "board=4x3",
    .hex_example = "board=2",
    FIELDS(FIELD_WAYS, FIELD_STARTS),
    .bare = FIELD_WAYS,
    .advice = {.less = "Use a smaller board. A count also needs a narrow one, and mod makes a long "
                       "count cheaper. With field=starts, nothing is counted.",
               .effort = EFFORT "Use a smaller board, or give from.",
               .endless = NO_ENDLESS_TOUR,
               .digits = "Add mod for its remainder, or use a shorter board."},
    .solve = solve_tours,
    .describe = describe_tours,
};
