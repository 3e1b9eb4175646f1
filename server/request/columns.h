/* What each line of a batch holds. */
#ifndef COLUMNS_H
#define COLUMNS_H

#include "request/draft.h"

struct columns {
    uint32_t set;
    size_t count;
    enum parameter order[PARAMETER_COUNT];
};

/* Takes the columns parameter, or else the cells that the draft lacks. */
bool columns_choose(struct columns *columns, const struct arguments *query,
                    const struct draft *draft, struct problem *problem);

/* Fails if the columns parameter is given, for requests that have no lines. */
bool columns_forbid(const struct arguments *arguments, struct problem *problem);

bool columns_change_position(const struct columns *columns);

/* Writes one line's values over the draft's. */
bool columns_fill(const struct columns *columns, struct span line, struct draft *draft,
                  struct problem *problem);

/* The names in order, between commas. */
struct parameter_list columns_list(const struct columns *columns);

#endif
