#include "trip/tsp.h"

#include "model/point.h"
#include "support/random.h"

bool tsp_build(struct tsp *tsp, int stop_count, bool open, struct pool *pool) {
    *tsp = (struct tsp){.pool = pool, .stop_count = stop_count, .node_count = stop_count + open};
    tsp->legs = pool_take_zeroed(pool, tsp_pair_count(tsp), sizeof *tsp->legs);
    return tsp->legs != NULL;
}

/* An insertion sort that lets the farthest fall off the end. */
static struct tsp_near list_near(const struct tsp *tsp, int node, int start) {
    struct tsp_near near = {0};
    for (int i = start; i < start + tsp->node_count; i++) {
        const int other = i < tsp->node_count ? i : i - tsp->node_count;
        const int64_t leg = tsp_leg(tsp, node, other);
        const bool full = near.count == TSP_NEAR_COUNT;
        if (other == node || (full && leg >= tsp_leg(tsp, node, near.nodes[near.count - 1]))) {
            continue;
        }
        near.count += !full;
        int place = near.count - 1;
        for (; place > 0 && tsp_leg(tsp, node, near.nodes[place - 1]) > leg; place--) {
            near.nodes[place] = near.nodes[place - 1];
        }
        near.nodes[place] = (uint8_t)other;
    }
    return near;
}

/* Ties are broken at random, or else all the lists would favour the same few nodes. */
bool tsp_find_near(struct tsp *tsp) {
    uint64_t random = 0;
    for (int node = 0; node < tsp->node_count; node++) {
        tsp->near[node] =
            list_near(tsp, node, (int)random_below(&random, (uint32_t)tsp->node_count));
    }
    return tsp_spend(tsp, tsp->node_count * tsp->node_count);
}

/* A cycle leaves each node once, at worst by its longest leg. */
int64_t tsp_ceiling(const struct tsp *tsp) {
    int64_t ceiling = 0;
    for (int a = 0; a < tsp->node_count; a++) {
        int64_t longest = 0;
        for (int b = 0; b < tsp->node_count; b++) {
            if (tsp_leg(tsp, a, b) != TSP_NO_WAY) {
                longest = greater(longest, tsp_leg(tsp, a, b));
            }
        }
        ceiling += longest;
    }
    return ceiling;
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
