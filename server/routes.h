/* Every path that keima serves. Parsing, batching, errors, the cheat sheet and the metrics' labels
 * all follow from this table. */
#ifndef ROUTES_H
#define ROUTES_H

#include "questions/question.h"

struct exchange;

/* How much of a route's answering is done at start-up, for the standard board. */
enum preparation {
    UNPREPARED,
    PREPARED_BYTES,
    PREPARED_RESPONSES /* a little faster still, at 0.9 KB an answer */
};

struct route {
    const char *path;
    void (*page)(struct exchange *exchange); /* either this, or a question's fields below */
    const struct question_kind *kind;
    keima_piece piece;
    bool names_piece;
    bool hexagonal;
    bool takes_coordinates; /* x and y, or x1, y1, x2 and y2, in place of cells */
    enum preparation preparation;
};

enum {
    MAX_ROUTES = 96
};

extern const struct route routes[];
extern const size_t route_count;

/* Null if there is none. */
const struct route *route_find(struct span path);

/* The route that a mistyped path most likely meant. */
const struct route *route_nearest(struct span path);

/* The set of parameters that a question's route takes. */
uint32_t route_parameters(const struct route *route);

keima_board route_standard_board(bool hexagonal);

struct example {
    char text[96];
};

/* A path and query that work. */
struct example route_example(const struct route *route);

#endif
