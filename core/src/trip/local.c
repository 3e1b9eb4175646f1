#include "trip/local.h"

#include "model/point.h"
#include "support/random.h"

enum {
    MAX_STRETCH = 50, /* of nodes that a kick moves */
    KICKS_PER_ROUND = 2000,
    CLIMBING_KICKS = 50, /* the last of each round */
    STEPS_PER_LINK = 20,
    STEPS_PER_KICK = 100
};

static int pick_below(struct tsp_local *local, int bound) {
    return (int)random_below(&local->random, (uint32_t)bound);
}

static void mark_pending(struct tsp_local *local, int node) {
    if (!local->is_pending[node]) {
        local->is_pending[node] = true;
        local->pending[local->pending_count++] = (uint8_t)node;
    }
}

static void mark_changed(struct tsp_local *local, const struct tsp_chain *chain) {
    mark_pending(local, chain->anchor);
    mark_pending(local, chain->end);
    for (int i = 0; i < chain->link_count; i++) {
        mark_pending(local, chain->links[i].b);
        mark_pending(local, chain->links[i].c);
    }
}

/* Tries to do without either edge of a node. */
static bool improve_at(struct tsp_local *local, int node) {
    const int neighbours[] = {tsp_ring_after(&local->ring, node, -1),
                              tsp_ring_after(&local->ring, node, 1)};
    struct tsp_chain chain;
    int links = 1;
    for (int i = 0; i < 2; i++) {
        const bool shorter =
            tsp_chain_shorten(&chain, &local->ring, local->tsp, neighbours[i], node);
        links += chain.link_count;
        if (shorter) {
            mark_changed(local, &chain);
            break;
        }
    }
    return tsp_spend(local->tsp, links * STEPS_PER_LINK);
}

static bool descend(struct tsp_local *local) {
    while (local->pending_count > 0) {
        const int node = local->pending[--local->pending_count];
        local->is_pending[node] = false;
        if (!improve_at(local, node)) {
            return false;
        }
    }
    return true;
}

/* Swaps two neighbouring stretches of the cycle, which a chain is unlikely to undo. */
static void kick(struct tsp_local *local) {
    struct tsp_ring *ring = &local->ring;
    const int longest = (int)lesser(MAX_STRETCH, (ring->count - 1) / 2);
    const int node = pick_below(local, ring->count);
    const int first = 1 + pick_below(local, longest);
    const int second = 1 + pick_below(local, longest);
    const int cuts[] = {0, first, first + second};
    for (int i = 0; i < 3; i++) {
        const int a = tsp_ring_after(ring, node, cuts[i]);
        const int b = tsp_ring_after(ring, a, 1);
        if (tsp_is_tie(local->tsp, a, b)) {
            return;
        }
        mark_pending(local, a);
        mark_pending(local, b);
    }
    tsp_ring_swap(ring, node, first, second);
    tsp_measure(local->tsp, &ring->cycle);
}

/* Goes from each stop to the nearest one that is left. A gap stays last, next to the first stop. */
static void order_greedily(const struct tsp *tsp, struct tsp_ring *ring) {
    const uint8_t *nodes = ring->cycle.nodes;
    for (int node = 0; node < ring->count; node++) {
        tsp_ring_put(ring, node, node);
    }
    for (int place = 1; place < tsp->stop_count; place++) {
        int nearest = nodes[place];
        for (int i = place + 1; i < tsp->stop_count; i++) {
            if (tsp_leg(tsp, nodes[place - 1], nodes[i]) <
                tsp_leg(tsp, nodes[place - 1], nearest)) {
                nearest = nodes[i];
            }
        }
        tsp_ring_put(ring, ring->places[nearest], nodes[place]);
        tsp_ring_put(ring, place, nearest);
    }
    tsp_measure(tsp, &ring->cycle);
}

bool tsp_local_start(struct tsp_local *local, struct tsp *tsp, struct tsp_cycle *best) {
    const int count = tsp->node_count;
    if (!tsp_spend(tsp, count * count)) {
        return false;
    }
    *local = (struct tsp_local){.tsp = tsp, .ring.count = count};
    order_greedily(tsp, &local->ring);
    for (int node = 0; node < count; node++) {
        mark_pending(local, node);
    }
    if (!descend(local)) {
        return false;
    }
    *best = local->ring.cycle;
    return true;
}

/* An equal cycle is kept: legs have few lengths, so the way down lies across plateaus. Now and then
 * a few longer ones are too, to climb out of a hollow. */
static void keep_or_undo(struct tsp_local *local, const struct tsp_ring *before) {
    const bool climbing = ++local->kick_count % KICKS_PER_ROUND >= KICKS_PER_ROUND - CLIMBING_KICKS;
    if (local->ring.cycle.length > before->cycle.length && !climbing) {
        local->ring = *before;
    }
}

bool tsp_local_advance(struct tsp_local *local, struct tsp_cycle *best, int64_t goal,
                       uint64_t mark) {
    while (best->length > goal && local->tsp->effort < mark) {
        const struct tsp_ring before = local->ring;
        kick(local);
        if (!tsp_spend(local->tsp, STEPS_PER_KICK) || !descend(local)) {
            return false;
        }
        keep_or_undo(local, &before);
        if (local->ring.cycle.length < best->length) {
            *best = local->ring.cycle;
        }
    }
    return true;
}
