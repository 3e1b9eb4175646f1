#include "trip/plan.h"

#include "trip/optimise.h"
#include "trip/subsets.h"

_Static_assert(KEIMA_MAX_ONE_WAY_STOPS <= TSP_MAX_SUBSET_STOPS, "only subsets serve one-way legs");

static void take_in_order(struct trip_plan *plan) {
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

/* Any way that lands on other stops is a row of legs, so the table tells what can be reached. */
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

/* With revisits, a piece that can undo its moves has a trip through any stops that it can reach. */
static bool is_surely_too_long(const struct trip_plan *plan) {
    const struct trip_question *question = plan->question;
    if (question->length_only || plan->legs.closed_count > 0 || trip_is_one_way(question)) {
        return false;
    }
    for (int stop = 1; stop < question->stop_count; stop++) {
        if (tsp_leg(&plan->tsp, 0, stop) >= KEIMA_MAX_LISTED_CELLS) {
            return true;
        }
    }
    return false;
}

static bool find_best_cycle(struct trip_plan *plan) {
    if (!trip_is_one_way(plan->question)) {
        return tsp_optimise(&plan->tsp, &plan->result);
    }
    return tsp_solve_by_subsets(&plan->tsp, &plan->result);
}

/* Having found no cycle is an answer only if none can exist, even one too long to count. */
static bool explain_no_cycle(struct trip_plan *plan) {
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

static bool choose_order(struct trip_plan *plan) {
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
    if (!find_best_cycle(plan)) {
        return false;
    }
    if (plan->result.best.length >= TSP_NO_WAY) {
        return explain_no_cycle(plan);
    }
    return true;
}

bool trip_plan_make(struct trip_plan *plan, const struct trip_question *question) {
    *plan = (struct trip_plan){.question = question};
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
