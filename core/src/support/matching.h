/* A largest independent set of a bipartite graph, by way of a maximum matching. */
#ifndef KEIMA_MATCHING_H
#define KEIMA_MATCHING_H

#include "support/pool.h"

#define NO_MATE UINT32_MAX

/* Every edge joins a left vertex to a right one, and is listed at both. */
struct bipartite_vertex {
    uint32_t first, end; /* its stretch of the neighbours */
    uint32_t mate;
    bool is_left, is_independent;
};

struct bipartite_graph {
    uint32_t count;
    struct bipartite_vertex *vertices;
    uint32_t *neighbours;
};

/* Sets each vertex's mate, so that as many as possible have one, and is_independent, so that as
 * many as possible have it and no edge joins two of them. */
bool matching_find(struct bipartite_graph *graph, struct pool *pool);

#endif
