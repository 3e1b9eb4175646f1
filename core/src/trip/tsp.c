#include "trip/tsp.h"

bool tsp_build(struct tsp *tsp, int stop_count, bool open, struct pool *pool) {
    *tsp = (struct tsp){.pool = pool, .stop_count = stop_count, .node_count = stop_count + open};
    const size_t count = (size_t)tsp->node_count;
    tsp->legs = pool_take_zeroed(pool, count * count, sizeof *tsp->legs);
    return tsp->legs != NULL;
}

void tsp_measure(const struct tsp *tsp, struct tsp_cycle *cycle) {
    cycle->length = tsp_leg(tsp, cycle->nodes[tsp->node_count - 1], cycle->nodes[0]);
    for (int i = 1; i < tsp->node_count; i++) {
        cycle->length += tsp_leg(tsp, cycle->nodes[i - 1], cycle->nodes[i]);
    }
}

void tsp_orient(const struct tsp *tsp, struct tsp_cycle *cycle) {
    const struct tsp_cycle old = *cycle;
    const int count = tsp->node_count;
    int first = 0;
    while (old.nodes[first] != 0) {
        first++;
    }
    const bool forward = old.nodes[(first + 1) % count] < old.nodes[(first + count - 1) % count];
    for (int i = 0; i < count; i++) {
        cycle->nodes[i] = old.nodes[(first + (forward ? i : count - i)) % count];
    }
}
