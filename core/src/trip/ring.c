#include "trip/ring.h"

/* Reverses the nodes from first on to last, or all the others if they are fewer: either gives the
 * same cycle. */
static void reverse(struct tsp_ring *ring, int first, int last) {
    int low = ring->places[first];
    int length = tsp_ring_wrap(ring, ring->places[last] - low) + 1;
    if (2 * length > ring->count) {
        low = tsp_ring_wrap(ring, low + length);
        length = ring->count - length;
    }
    for (int i = 0; i < length / 2; i++) {
        const int here = tsp_ring_wrap(ring, low + i);
        const int there = tsp_ring_wrap(ring, low + length - 1 - i);
        const int node = ring->cycle.nodes[here];
        tsp_ring_put(ring, here, ring->cycle.nodes[there]);
        tsp_ring_put(ring, there, node);
    }
}

void tsp_ring_exchange(struct tsp_ring *ring, struct tsp_exchange exchange) {
    if (tsp_ring_after(ring, exchange.a, 1) == exchange.b) {
        reverse(ring, exchange.b, exchange.d);
    } else {
        reverse(ring, exchange.d, exchange.b);
    }
}

void tsp_ring_undo(struct tsp_ring *ring, struct tsp_exchange exchange) {
    tsp_ring_exchange(ring, (struct tsp_exchange){exchange.a, exchange.d, exchange.c, exchange.b});
}

void tsp_ring_swap(struct tsp_ring *ring, int node, int first_length, int second_length) {
    const struct tsp_ring old = *ring;
    const int length = first_length + second_length;
    for (int i = 0; i < length; i++) {
        tsp_ring_put(ring, tsp_ring_wrap(ring, old.places[node] + 1 + i),
                     tsp_ring_after(&old, node, 1 + (first_length + i) % length));
    }
}
