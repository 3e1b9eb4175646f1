/* A cycle that can be changed: it knows each node's place, and turns stretches of itself round. */
#ifndef KEIMA_TRIP_RING_H
#define KEIMA_TRIP_RING_H

#include "trip/tsp.h"

struct tsp_ring {
    int count;
    struct tsp_cycle cycle;        /* whose length is the caller's to keep */
    uint8_t places[TSP_MAX_NODES]; /* by node */
};

/* Takes out the edges a-b and c-d, and puts in b-c and d-a. Going round from a through b, d must
 * come just before c. */
struct tsp_exchange {
    int a, b, c, d;
};

static inline void tsp_ring_put(struct tsp_ring *ring, int place, int node) {
    ring->cycle.nodes[place] = (uint8_t)node;
    ring->places[node] = (uint8_t)place;
}

/* Brings a place that is less than one lap out back onto the ring. */
static inline int tsp_ring_wrap(const struct tsp_ring *ring, int place) {
    return place + (place < 0 ? ring->count : 0) - (place >= ring->count ? ring->count : 0);
}

/* The node so many places after another, or before it if they are negative. */
static inline int tsp_ring_after(const struct tsp_ring *ring, int node, int places) {
    return ring->cycle.nodes[tsp_ring_wrap(ring, ring->places[node] + places)];
}

void tsp_ring_exchange(struct tsp_ring *ring, struct tsp_exchange exchange);
void tsp_ring_undo(struct tsp_ring *ring, struct tsp_exchange exchange);

/* Swaps the two stretches of the given lengths that follow a node; they must not include it. */
void tsp_ring_swap(struct tsp_ring *ring, int node, int first_length, int second_length);

#endif
