#include "trip/chain.h"

static int64_t link_gain(const struct tsp *tsp, struct tsp_exchange link) {
    return tsp_leg(tsp, link.c, link.d) - tsp_leg(tsp, link.b, link.c);
}

/* No node is joined twice, so that a chain cannot go in circles. */
static bool may_link(const struct tsp_chain *chain, const struct tsp *tsp,
                     struct tsp_exchange link) {
    for (int i = 0; i < chain->link_count; i++) {
        if (chain->links[i].c == link.c) {
            return false;
        }
    }
    return link.c != link.a && link.d != link.b && !tsp_is_tie(tsp, link.c, link.d);
}

/* Finds the link of most gain among those that the credit pays for. */
static bool choose_link(const struct tsp_chain *chain, const struct tsp_ring *ring,
                        const struct tsp *tsp, struct tsp_exchange *best) {
    const struct tsp_near *near = &tsp->near[chain->end];
    const int back = tsp_ring_after(ring, chain->anchor, 1) == chain->end ? -1 : 1;
    int64_t most = INT64_MIN;
    for (int i = 0; i < near->count && tsp_leg(tsp, chain->end, near->nodes[i]) < chain->credit;
         i++) {
        const struct tsp_exchange link = {chain->anchor, chain->end, near->nodes[i],
                                          tsp_ring_after(ring, near->nodes[i], back)};
        if (link_gain(tsp, link) > most && may_link(chain, tsp, link)) {
            most = link_gain(tsp, link);
            *best = link;
        }
    }
    return most != INT64_MIN;
}

bool tsp_chain_shorten(struct tsp_chain *chain, struct tsp_ring *ring, const struct tsp *tsp,
                       int anchor, int end) {
    chain->anchor = anchor;
    chain->end = end;
    chain->credit = tsp_leg(tsp, anchor, end);
    chain->link_count = 0;
    if (tsp_is_tie(tsp, anchor, end)) {
        return false;
    }
    struct tsp_exchange link = {0};
    while (chain->link_count < TSP_MAX_LINKS && choose_link(chain, ring, tsp, &link)) {
        tsp_ring_exchange(ring, link);
        chain->links[chain->link_count++] = link;
        chain->credit += link_gain(tsp, link);
        chain->end = link.d;
        const int64_t gain = chain->credit - tsp_leg(tsp, chain->end, anchor);
        if (gain > 0) {
            ring->cycle.length -= gain;
            return true;
        }
    }
    for (int i = chain->link_count - 1; i >= 0; i--) {
        tsp_ring_undo(ring, chain->links[i]);
    }
    return false;
}
