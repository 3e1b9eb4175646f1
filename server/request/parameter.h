/* The names that a request can give values to. */
#ifndef PARAMETER_H
#define PARAMETER_H

#include "base/span.h"

enum parameter {
    P_FROM,
    P_TO,
    P_CELL,
    P_STOPS,
    P_BOARD,
    P_BLOCKED,
    P_LEAP,
    P_BASE,
    P_LIMIT,
    P_CLOSED,
    P_REVISIT,
    P_COLUMNS,
    P_FORMAT,
    P_X, /* each y follows its x */
    P_Y,
    P_X1,
    P_Y1,
    P_X2,
    P_Y2,
    P_WIDTH, /* these two are only columns of a line batch */
    P_HEIGHT,
    PARAMETER_COUNT
};

/* A set of parameters is a uint32_t of these bits. */
#define ONLY(parameter) (UINT32_C(1) << (parameter))

static inline bool set_has(uint32_t set, enum parameter parameter) {
    return (set & ONLY(parameter)) != 0;
}

const char *parameter_name(enum parameter parameter);

/* Looks among the members of a set. */
bool parameter_find(struct span name, uint32_t set, enum parameter *parameter);

struct parameter_list {
    char text[160];
};

void parameter_list_add(struct parameter_list *list, enum parameter parameter);

/* The names in a set, between commas. */
struct parameter_list parameter_list_of(uint32_t set);

#endif
