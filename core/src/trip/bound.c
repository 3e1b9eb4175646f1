#include "trip/bound.h"

#define MAX_PRICE (TSP_MAX_COST * TSP_SCALE)

_Static_assert(MAX_PRICE < INT64_MAX / (SIMPLEX_MAX_ROWS * TSP_MAX_NODES * TSP_MAX_NODES),
               "every price on every edge must not overflow");

static int64_t whole_price(double price) {
    const double weight = price * (double)TSP_SCALE;
    if (weight > (double)-MAX_PRICE && weight < (double)MAX_PRICE) {
        return (int64_t)weight;
    }
    return 0;
}

static void price_nodes(struct tsp_bound *bound, const struct tsp_relaxation *relaxation,
                        const struct tsp_edges *edges) {
    const struct tsp *tsp = relaxation->tsp;
    const int64_t scale = relaxation->simplex.outcome == SIMPLEX_INFEASIBLE ? 0 : TSP_SCALE;
    int64_t prices[TSP_MAX_NODES];
    for (int a = 0; a < tsp->node_count; a++) {
        prices[a] = whole_price(relaxation->simplex.prices[a]);
        bound->weight += 2 * prices[a];
        for (int b = 0; b < a; b++) {
            int64_t *reduced = &bound->reduced[tsp_pair(tsp, a, b)];
            *reduced = -prices[a] - prices[b];
            if (tsp_edges_state(edges, a, b) != TSP_FORBIDDEN) {
                *reduced += tsp_relaxation_cost(relaxation, a, b) * scale;
            }
        }
    }
}

static bool price_cut(struct tsp_bound *bound, struct tsp *tsp, const struct tsp_cut *cut,
                      int64_t price) {
    int earlier[TSP_MAX_NODES];
    int size = 0;
    bound->weight += cut->most * price;
    for (int a = 0; a < tsp->node_count; a++) {
        if (!cut->inside[a]) {
            continue;
        }
        for (int i = 0; i < size; i++) {
            bound->reduced[tsp_pair(tsp, a, earlier[i])] -= price;
        }
        earlier[size++] = a;
        const int tip = cut->teeth[a];
        if (tip != a) {
            bound->reduced[tsp_pair(tsp, (int)greater(a, tip), (int)lesser(a, tip))] -= price;
        }
    }
    return tsp_spend(tsp, tsp->node_count / 2 + size * size / 8);
}

static void take_edges(struct tsp_bound *bound, const struct tsp_edges *edges) {
    for (int a = 0; a < edges->tsp->node_count; a++) {
        for (int b = 0; b < a; b++) {
            const int64_t reduced = bound->reduced[tsp_pair(edges->tsp, a, b)];
            const enum tsp_state state = tsp_edges_state(edges, a, b);
            if (state == TSP_REQUIRED || (reduced < 0 && state == TSP_FREE)) {
                bound->weight += reduced;
            }
        }
    }
}

bool tsp_bound_find(struct tsp_bound *bound, const struct tsp_relaxation *relaxation,
                    const struct tsp_edges *edges) {
    struct tsp *tsp = relaxation->tsp;
    bound->weight = 0;
    price_nodes(bound, relaxation, edges);
    for (int row = tsp->node_count; row < relaxation->simplex.row_count; row++) {
        const int64_t price = whole_price(relaxation->simplex.prices[row]);
        if (price < 0 && !price_cut(bound, tsp, &relaxation->cuts[row - tsp->node_count], price)) {
            return false;
        }
    }
    take_edges(bound, edges);
    return true;
}

bool tsp_bound_admit_promising(const struct tsp_bound *bound, struct tsp_relaxation *relaxation,
                               const struct tsp_edges *edges) {
    const struct tsp *tsp = relaxation->tsp;
    for (int a = 1; a < tsp->node_count; a++) {
        int64_t least = 0;
        int best = 0;
        for (int b = 0; b < a; b++) {
            const int pair = tsp_pair(tsp, a, b);
            if (bound->reduced[pair] < least && !relaxation->has_column[pair] &&
                tsp_edges_state(edges, a, b) == TSP_FREE) {
                least = bound->reduced[pair];
                best = b;
            }
        }
        if (least < 0 && !tsp_relaxation_admit(relaxation, a, best)) {
            return false;
        }
    }
    return true;
}

void tsp_bound_decide_edges(const struct tsp_bound *bound, struct tsp_edges *edges, int64_t limit) {
    for (int a = 0; a < edges->tsp->node_count; a++) {
        for (int b = 0; b < a; b++) {
            const int64_t reduced = bound->reduced[tsp_pair(edges->tsp, a, b)];
            if (tsp_edges_state(edges, a, b) == TSP_FREE &&
                bound->weight + magnitude(reduced) > limit) {
                tsp_edges_decide(edges, a, b, reduced < 0 ? TSP_REQUIRED : TSP_FORBIDDEN);
            }
        }
    }
}
