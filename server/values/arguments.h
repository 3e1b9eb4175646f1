/* The values given to parameters, still as text. Queries, forms, JSON and every kind of file end
 * here, so that each type of value has one reader. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include "schema/problem.h"
#include "schema/question.h"
#include "values/scanner.h"

/* A buffer for each parameter, made on first use: most requests need none. */
struct parameter_buffers {
    struct memory_quota *quota;
    parameter_set made;
    struct buffer of[PARAMETER_COUNT];
};

void parameter_buffers_init(struct parameter_buffers *buffers, struct memory_quota *quota);
struct buffer *parameter_buffer(struct parameter_buffers *buffers, enum parameter parameter);
void parameter_buffers_free(struct parameter_buffers *buffers);

/* Parts the values of a list that was given several times. No value can contain it. */
#define LIST_BREAK '\0'

struct argument {
    struct span text;
    bool is_scanned; /* a file's reader had to scan the cell to find its end, so here it is */
    bool is_row;     /* a y that counts from the top, as a spreadsheet's may */
    struct written_cell cell;
};

/* One layer of values, such as a body's, which wins over those beneath it. */
struct arguments {
    const struct route *route;
    const struct arguments *beneath; /* may be null */
    parameter_set given;             /* in this layer; clear it to use the layer again */
    bool repeats_lists;              /* its own lists begin with those of the layer just beneath */
    struct argument of[PARAMETER_COUNT];
    struct parameter_buffers copies;
};

void arguments_init(struct arguments *arguments, const struct route *route,
                    const struct arguments *beneath, struct memory_quota *quota);
void arguments_free(struct arguments *arguments);

/* Finds a name among the route's parameters. If it is none, fails with the likeliest one. */
bool arguments_find(const struct arguments *arguments, struct span name, enum parameter *parameter,
                    struct problem *problem);

/* Gives a value whose text outlives the arguments. */
bool arguments_give(struct arguments *arguments, enum parameter parameter, struct span text,
                    struct problem *problem);

/* To give any other: open the parameter, add the text to the buffer returned, and close it. */
struct buffer *arguments_open(struct arguments *arguments, enum parameter parameter,
                              struct problem *problem);
bool arguments_close(struct arguments *arguments, enum parameter parameter,
                     struct problem *problem);

/* Gives those of a query or a form. Fails on an unknown name, a bad escape, or a single value that
 * is given twice. */
bool query_read(struct span query, struct arguments *arguments, struct problem *problem);

/* Whether a name in a query is none of keima's business. */
bool query_ignores(struct span name);

/* Undoes %XX and +, writing at most text.size bytes. Returns their end; null for a bad escape. */
char *query_decode(char *out, struct span text);

/* Adds the text with %XX for all but letters, digits and -._~ */
void percent_encode(struct buffer *out, struct span text);

/* What this layer and all beneath it give. */
parameter_set arguments_given(const struct arguments *arguments);

/* The highest layer that gives one of the set, or null. */
static inline const struct arguments *arguments_giving(const struct arguments *arguments,
                                                       parameter_set set) {
    while (arguments != NULL && (arguments->given & set) == 0) {
        arguments = arguments->beneath;
    }
    return arguments;
}

/* False if no layer gives the parameter. */
bool arguments_get(const struct arguments *arguments, enum parameter parameter, struct span *text);

/* Empty if no layer gives the parameter. */
struct span arguments_text(const struct arguments *arguments, enum parameter parameter);

#endif
