#include "questions/question.h"

#include "routes.h"

enum {
    DEFAULT_LIMIT = 100
};

struct question question_with_defaults(const struct route *route) {
    return (struct question){
        .route = route,
        .position = {.size = sizeof(keima_position),
                     .board = route_standard_board(route->hexagonal),
                     .piece = route->piece},
        .base = 1,
        .limit = DEFAULT_LIMIT,
        .closed = route->kind->closed_by_default,
    };
}
