#ifndef KEIMA_COUNT_H
#define KEIMA_COUNT_H

#include "search/shortest_paths.h"

/* The exact number of shortest paths, in decimal; null on failure. */
const char *count_paths(struct shortest_paths *paths, struct pool *pool);

#endif
