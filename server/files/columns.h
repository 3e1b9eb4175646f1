/* What each line of a batch holds. */
#ifndef COLUMNS_H
#define COLUMNS_H

#include "parse/arguments.h"

struct columns {
    parameter_set set;
    size_t count;
    enum parameter order[PARAMETER_COUNT];
    bool single_numbers; /* a cell is one number */
};

/* Takes the columns parameter, or else the cells that the partial question lacks. */
bool columns_choose(struct columns *columns, const struct arguments *query,
                    const struct question *partial, struct problem *problem);

/* Replaces the arguments by one line's values. */
bool columns_fill(const struct columns *columns, struct span line, struct arguments *arguments,
                  struct problem *problem);

/* The names in order, between commas. */
struct name_list columns_list(const struct columns *columns);

/* The parameters that a file can hold as one cell or one word. */
parameter_set single_values(parameter_set set);

/* Scans such a value and gives it to the arguments. */
enum scan scan_argument(struct scanner *scanner, enum parameter parameter,
                        struct arguments *arguments);

/* Passes one entry of a list. */
enum scan scan_entry(struct scanner *scanner, enum parameter list);

#endif
