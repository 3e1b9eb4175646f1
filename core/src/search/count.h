#ifndef KEIMA_COUNT_H
#define KEIMA_COUNT_H

#include "search/shortest_paths.h"

/* The number of shortest paths in decimal, or its remainder unless the modulus is 0; null on
 * failure. */
const char *count_paths(struct shortest_paths *paths, uint64_t modulus, struct pool *pool);

#endif
