/* Every path that keima serves: the questions times the pieces and lattices, and the pages. */
#ifndef ROUTES_H
#define ROUTES_H

#include "schema/problem.h"
#include "schema/question.h"

struct routes {
    struct route *at;
    size_t count;
    char **paths;               /* by number, and owned here */
    const struct route **slots; /* a hash table, at most half full */
    size_t slot_count;
};

/* The pages end with one whose path is null. Free the routes even if this fails. */
bool routes_build(struct routes *routes, const struct page *pages);
void routes_free(struct routes *routes);

/* Null if there is none. */
const struct route *routes_find(const struct routes *routes, struct span path);

/* Describes an unknown path, and suggests the call that it most likely meant. */
void fail_as_not_found(struct problem *problem, const struct routes *routes, struct span path,
                       struct span query);

/* Adds the corrected call to a problem, if the query has names that can be put right, or the
 * problem has a cure. */
void suggest_call(struct problem *problem, const struct route *route, struct span query);

#endif
