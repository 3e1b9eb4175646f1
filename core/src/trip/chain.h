/* Lin and Kernighan's way to shorten a cycle: take out one edge, then keep exchanging the edge that
 * closes the cycle for as long as more length has been taken out than put in. */
#ifndef KEIMA_TRIP_CHAIN_H
#define KEIMA_TRIP_CHAIN_H

#include "trip/ring.h"

enum {
    TSP_MAX_LINKS = 10
};

struct tsp_chain {
    int anchor, end; /* of the closing edge; the anchor stays, and each link moves the end */
    int64_t credit;  /* the length taken out less the length put in, were that edge out too */
    int link_count;
    struct tsp_exchange links[TSP_MAX_LINKS];
};

/* Grows a chain from an edge of the ring. If that does not make the
 * ring shorter, it returns false and leaves the same cycle. */
bool tsp_chain_shorten(struct tsp_chain *chain, struct tsp_ring *ring, const struct tsp *tsp,
                       int anchor, int end);

#endif
