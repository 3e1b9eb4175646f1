/* The order in which a trip takes its stops, or why there is none. */
#ifndef KEIMA_TRIP_PLAN_H
#define KEIMA_TRIP_PLAN_H

#include "trip/legs.h"

struct trip_plan {
    const struct trip_question *question;
    struct trip_legs legs;
    struct tsp tsp;
    struct tsp_result result;
    const char *reason; /* why there is no trip; then the result means nothing */
};

bool trip_plan_make(struct trip_plan *plan, const struct trip_question *question);

#endif
