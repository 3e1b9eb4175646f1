/* Chained Lin-Kernighan. A chain takes one edge out of the cycle, and makes 2-opt exchanges for as
 * long as more length has been taken out than put in. When no chain shortens the cycle, a random
 * kick changes it, and the chains start again. The kicks are seeded. All this proves nothing, but
 * the shorter its cycle, the less is left to prove. */
#include "support/random.h"
#include "trip/tsp.h"

enum {
    MAX_LINKS = 10,
    MAX_SEGMENT = 50, /* of nodes that a kick moves */
    KICKS_PER_ROUND = 2000,
    CLIMBING_KICKS = 50, /* the last of each round */
    STEPS_PER_LINK = 20,
    STEPS_PER_KICK = 100
};

/* ---- Changing the ring ---- */

/* A 2-opt exchange takes out the edges a-b and c-d, and puts in b-c and d-a. Going round from a
 * through b, d must come just before c. */
struct two_opt {
    int a, b, c, d;
};

static void ring_put(struct tsp_ring *ring, int place, int node) {
    ring->cycle.nodes[place] = (uint8_t)node;
    ring->places[node] = (uint8_t)place;
}

/* Brings a place that is less than one lap out back onto the ring. */
static int ring_wrap(const struct tsp_ring *ring, int place) {
    return place + (place < 0 ? ring->count : 0) - (place >= ring->count ? ring->count : 0);
}

/* The node so many places after another, or before it if they are negative. */
static int ring_after(const struct tsp_ring *ring, int node, int places) {
    return ring->cycle.nodes[ring_wrap(ring, ring->places[node] + places)];
}

/* Reverses the nodes from first on to last, or all the others if they are fewer: either gives the
 * same cycle. */
static void reverse(struct tsp_ring *ring, int first, int last) {
    int low = ring->places[first];
    int length = ring_wrap(ring, ring->places[last] - low) + 1;
    if (2 * length > ring->count) {
        low = ring_wrap(ring, low + length);
        length = ring->count - length;
    }
    for (int i = 0; i < length / 2; i++) {
        const int here = ring_wrap(ring, low + i);
        const int there = ring_wrap(ring, low + length - 1 - i);
        const int node = ring->cycle.nodes[here];
        ring_put(ring, here, ring->cycle.nodes[there]);
        ring_put(ring, there, node);
    }
}

static void ring_exchange(struct tsp_ring *ring, struct two_opt exchange) {
    if (ring_after(ring, exchange.a, 1) == exchange.b) {
        reverse(ring, exchange.b, exchange.d);
    } else {
        reverse(ring, exchange.d, exchange.b);
    }
}

/* ---- One chain ---- */

struct lk_chain {
    int anchor, end; /* of the edge that closes the cycle; each link moves the end */
    int64_t gain;    /* the length taken out less the length put in, without that edge */
    int link_count;
    struct two_opt links[MAX_LINKS];
};

static int64_t link_gain(const struct tsp *tsp, struct two_opt link) {
    return tsp_leg(tsp, link.c, link.d) - tsp_leg(tsp, link.b, link.c);
}

/* No node is joined twice, so that a chain cannot go in circles. */
static bool may_link(const struct lk_chain *chain, const struct tsp *tsp, struct two_opt link) {
    for (int i = 0; i < chain->link_count; i++) {
        if (chain->links[i].c == link.c) {
            return false;
        }
    }
    return link.c != link.a && link.d != link.b && !tsp_is_forced_edge(tsp, link.c, link.d);
}

/* Finds the best link among those whose new edge is shorter than the chain's gain. */
static bool choose_link(const struct lk_chain *chain, const struct tsp_ring *ring,
                        const struct tsp *tsp, struct two_opt *best) {
    const struct tsp_near *near = &tsp->near[chain->end];
    const int back = ring_after(ring, chain->anchor, 1) == chain->end ? -1 : 1;
    int64_t most = INT64_MIN;
    for (int i = 0; i < near->count && tsp_leg(tsp, chain->end, near->nodes[i]) < chain->gain;
         i++) {
        const struct two_opt link = {chain->anchor, chain->end, near->nodes[i],
                                     ring_after(ring, near->nodes[i], back)};
        if (link_gain(tsp, link) > most && may_link(chain, tsp, link)) {
            most = link_gain(tsp, link);
            *best = link;
        }
    }
    return most != INT64_MIN;
}

/* Grows a chain from an edge. If that makes the cycle no shorter, it is undone and gives false. */
static bool try_chain(struct lk_chain *chain, struct tsp_ring *ring, const struct tsp *tsp,
                      int anchor, int end) {
    chain->anchor = anchor;
    chain->end = end;
    chain->gain = tsp_leg(tsp, anchor, end);
    chain->link_count = 0;
    if (tsp_is_forced_edge(tsp, anchor, end)) {
        return false;
    }
    struct two_opt link = {0};
    while (chain->link_count < MAX_LINKS && choose_link(chain, ring, tsp, &link)) {
        ring_exchange(ring, link);
        chain->links[chain->link_count++] = link;
        chain->gain += link_gain(tsp, link);
        chain->end = link.d;
        const int64_t saving = chain->gain - tsp_leg(tsp, chain->end, anchor);
        if (saving > 0) {
            ring->cycle.length -= saving;
            return true;
        }
    }
    for (int i = chain->link_count - 1; i >= 0; i--) {
        link = chain->links[i];
        ring_exchange(ring, (struct two_opt){link.a, link.d, link.c, link.b});
    }
    return false;
}

/* ---- The search ---- */

static int pick_below(struct tsp_local *local, int bound) {
    return (int)random_below(&local->random, (uint32_t)bound);
}

static void mark_pending(struct tsp_local *local, int node) {
    if (!local->is_pending[node]) {
        local->is_pending[node] = true;
        local->pending[local->pending_count++] = (uint8_t)node;
    }
}

/* Tries a chain from each edge of each pending node. One that helps makes its nodes pending. */
static bool descend(struct tsp_local *local) {
    while (local->pending_count > 0) {
        const int node = local->pending[--local->pending_count];
        local->is_pending[node] = false;
        const int neighbours[] = {ring_after(&local->ring, node, -1),
                                  ring_after(&local->ring, node, 1)};
        struct lk_chain chain;
        int links = 1;
        bool shorter = false;
        for (int i = 0; i < 2 && !shorter; i++) {
            shorter = try_chain(&chain, &local->ring, local->tsp, neighbours[i], node);
            links += chain.link_count;
        }
        if (shorter) {
            mark_pending(local, chain.anchor);
            mark_pending(local, chain.end);
            for (int i = 0; i < chain.link_count; i++) {
                mark_pending(local, chain.links[i].b);
                mark_pending(local, chain.links[i].c);
            }
        }
        if (!tsp_spend(local->tsp, links * STEPS_PER_LINK)) {
            return false;
        }
    }
    return true;
}

/* Swaps two neighbouring segments of the cycle, which a chain is unlikely to undo. */
static void kick(struct tsp_local *local) {
    struct tsp_ring *ring = &local->ring;
    const int longest = (int)lesser(MAX_SEGMENT, (ring->count - 1) / 2);
    const int node = pick_below(local, ring->count);
    const int first = 1 + pick_below(local, longest);
    const int second = 1 + pick_below(local, longest);
    const int breaks[] = {0, first, first + second};
    for (int i = 0; i < 3; i++) {
        const int a = ring_after(ring, node, breaks[i]);
        const int b = ring_after(ring, a, 1);
        if (tsp_is_forced_edge(local->tsp, a, b)) {
            return;
        }
        mark_pending(local, a);
        mark_pending(local, b);
    }
    const struct tsp_ring old = *ring;
    for (int i = 0; i < first + second; i++) {
        ring_put(ring, ring_wrap(ring, old.places[node] + 1 + i),
                 ring_after(&old, node, 1 + (first + i) % (first + second)));
    }
    tsp_measure(local->tsp, &ring->cycle);
}

/* Goes from each stop to the nearest one that is left. An end stays last, next to the start. */
static void order_greedily(const struct tsp *tsp, struct tsp_ring *ring) {
    const uint8_t *nodes = ring->cycle.nodes;
    for (int node = 0; node < ring->count; node++) {
        ring_put(ring, node, node);
    }
    for (int place = 1; place < tsp->stop_count; place++) {
        int nearest = nodes[place];
        for (int i = place + 1; i < tsp->stop_count; i++) {
            if (tsp_leg(tsp, nodes[place - 1], nodes[i]) <
                tsp_leg(tsp, nodes[place - 1], nearest)) {
                nearest = nodes[i];
            }
        }
        ring_put(ring, ring->places[nearest], nodes[place]);
        ring_put(ring, place, nearest);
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

/* A kick that leaves the length alone is kept, since legs have few lengths and plateaus are wide.
 * Now and then a few worse ones are kept too, to escape a local optimum. */
bool tsp_local_advance(struct tsp_local *local, struct tsp_cycle *best, int64_t goal,
                       uint64_t until) {
    while (best->length > goal && local->tsp->effort < until) {
        const struct tsp_ring before = local->ring;
        kick(local);
        if (!tsp_spend(local->tsp, STEPS_PER_KICK) || !descend(local)) {
            return false;
        }
        const bool climbing =
            ++local->kick_count % KICKS_PER_ROUND >= KICKS_PER_ROUND - CLIMBING_KICKS;
        if (local->ring.cycle.length > before.cycle.length && !climbing) {
            local->ring = before;
        }
        if (local->ring.cycle.length < best->length) {
            *best = local->ring.cycle;
        }
    }
    return true;
}
