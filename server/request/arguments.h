/* The values given to a route's parameters, still as text. Queries, forms and JSON all end here,
 * so that each kind of value has one reader. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include "base/buffer.h"
#include "base/problem.h"
#include "routes.h"

/* Parts the values of a list that was given several times. No value can contain it. */
#define LIST_BREAK '\0'

struct arguments {
    const struct route *route;
    const struct arguments *fallback; /* the query, beneath a body; or null */
    uint32_t given;
    struct {
        uint32_t start, size;
    } places[PARAMETER_COUNT]; /* in scalars */
    struct buffer scalars, blocked, stops;
};

void arguments_init(struct arguments *arguments, const struct route *route,
                    const struct arguments *fallback, struct account *account);
void arguments_clear(struct arguments *arguments);
void arguments_free(struct arguments *arguments);

/* Finds a name among the route's parameters. */
bool arguments_find(const struct arguments *arguments, struct span name, enum parameter *parameter,
                    struct problem *problem);

/* To give a value: open the parameter, add its text to the buffer returned, and close it. */
struct buffer *arguments_open(struct arguments *arguments, enum parameter parameter,
                              struct problem *problem);
bool arguments_close(struct arguments *arguments, enum parameter parameter,
                     struct problem *problem);

/* The body's or else the query's arguments, whichever first gives one of the set; or null. */
const struct arguments *arguments_giving(const struct arguments *arguments, uint32_t set);

/* False if the parameter is not given. */
bool arguments_get(const struct arguments *arguments, enum parameter parameter, struct span *text);

#endif
