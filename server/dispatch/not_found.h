#ifndef NOT_FOUND_H
#define NOT_FOUND_H

#include "dispatch/routes.h"
#include "schema/problem.h"

/* Describes an unknown path, and suggests the route that it most likely meant. */
void fail_as_not_found(struct problem *problem, const struct routes *routes, struct span path);

#endif
