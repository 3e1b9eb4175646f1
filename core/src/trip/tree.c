#include "trip/tree.h"

#include "model/point.h"

enum {
    NODE_RANGE = 128 /* an offer is a weight times this, plus the node that makes it */
};

_Static_assert((int)TSP_MAX_NODES <= NODE_RANGE, "a node must fit in an offer");

static int64_t penalised(const struct tsp_edges *edges, const struct tsp_penalties *penalties,
                         int a, int b) {
    return tsp_edges_weight(edges, a, b) + penalties->at[a] + penalties->at[b];
}

/* Prim's method. This is where proofs spend their time; with the node packed into the offer, the
 * inner loop has no branch to mispredict. */
static void span_all_but_last(struct tsp_tree *tree, const struct tsp_edges *edges,
                              const struct tsp_penalties *penalties) {
    const int edge_count = edges->tsp->node_count - 2;
    int outside[TSP_MAX_NODES];
    int64_t offers[TSP_MAX_NODES];
    for (int i = 0; i < edge_count; i++) {
        outside[i] = i + 1;
        offers[i] = INT64_MAX;
    }
    int newest = 0;
    for (int left = edge_count; left > 0; left--) {
        int64_t best_offer = INT64_MAX;
        int best = 0;
        for (int i = 0; i < left; i++) {
            const int64_t weight = penalised(edges, penalties, newest, outside[i]);
            offers[i] = lesser(offers[i], weight * NODE_RANGE + newest);
            best = offers[i] < best_offer ? i : best;
            best_offer = lesser(offers[i], best_offer);
        }
        newest = outside[best];
        tree->edges[edge_count - left] =
            (struct tsp_edge){(uint8_t)newest, (uint8_t)((uint64_t)best_offer % NODE_RANGE)};
        outside[best] = outside[left - 1];
        offers[best] = offers[left - 1];
    }
}

static struct tsp_edge lightest_at_last(const struct tsp_edges *edges,
                                        const struct tsp_penalties *penalties, int except) {
    const int last = edges->tsp->node_count - 1;
    struct tsp_edge lightest = {(uint8_t)last, 0};
    int64_t least = INT64_MAX;
    for (int node = 0; node < last; node++) {
        const int64_t weight = penalised(edges, penalties, last, node);
        if (weight < least && node != except) {
            least = weight;
            lightest.b = (uint8_t)node;
        }
    }
    return lightest;
}

void tsp_tree_span(struct tsp_tree *tree, const struct tsp_edges *edges,
                   const struct tsp_penalties *penalties) {
    const int count = edges->tsp->node_count;
    *tree = (struct tsp_tree){.weight = edges->required_count * TSP_HEAVY};
    span_all_but_last(tree, edges, penalties);
    tree->edges[count - 2] = lightest_at_last(edges, penalties, -1);
    tree->edges[count - 1] = lightest_at_last(edges, penalties, tree->edges[count - 2].b);
    for (int i = 0; i < count; i++) {
        const struct tsp_edge edge = tree->edges[i];
        tree->weight += penalised(edges, penalties, edge.a, edge.b) - 2 * penalties->at[i];
        tree->degrees[edge.a]++;
        tree->degrees[edge.b]++;
    }
}

bool tsp_tree_is_cycle(const struct tsp_tree *tree, const struct tsp *tsp) {
    for (int node = 0; node < tsp->node_count; node++) {
        if (tree->degrees[node] != 2) {
            return false;
        }
    }
    return true;
}

void tsp_tree_to_cycle(const struct tsp_tree *tree, const struct tsp *tsp,
                       struct tsp_cycle *cycle) {
    uint8_t neighbour_sums[TSP_MAX_NODES] = {0}; /* less one neighbour, they give the other */
    for (int i = 0; i < tsp->node_count; i++) {
        neighbour_sums[tree->edges[i].a] += tree->edges[i].b;
        neighbour_sums[tree->edges[i].b] += tree->edges[i].a;
    }
    cycle->nodes[0] = tree->edges[0].a;
    cycle->nodes[1] = tree->edges[0].b;
    for (int i = 2; i < tsp->node_count; i++) {
        cycle->nodes[i] = (uint8_t)(neighbour_sums[cycle->nodes[i - 1]] - cycle->nodes[i - 2]);
    }
    tsp_measure(tsp, cycle);
}

/* For each node, finds the heaviest edge that an edge from the origin to it could replace: the
 * heaviest on the tree's path between the two. */
static void find_replaced(const struct tsp_tree *tree, const int64_t *weights, int count,
                          int origin, int64_t *replaced) {
    bool known[TSP_MAX_NODES] = {false};
    known[origin] = true;
    replaced[origin] = -TSP_HEAVY;
    for (int i = count - 3; i >= 0; i--) { /* up from the origin to node 0 */
        const struct tsp_edge edge = tree->edges[i];
        if (known[edge.a]) {
            known[edge.b] = true;
            replaced[edge.b] = greater(replaced[edge.a], weights[i]);
        }
    }
    for (int i = 0; i < count - 2; i++) { /* and down to all the others */
        const struct tsp_edge edge = tree->edges[i];
        if (!known[edge.a]) {
            replaced[edge.a] = greater(replaced[edge.b], weights[i]);
        }
    }
    replaced[count - 1] = weights[count - 1];
}

void tsp_tree_forbid_heavy(const struct tsp_tree *tree, struct tsp_edges *edges,
                           const struct tsp_penalties *penalties, int64_t limit) {
    const int count = edges->tsp->node_count;
    int64_t weights[TSP_MAX_NODES] = {0};
    int64_t replaced[TSP_MAX_NODES] = {0};
    for (int i = 0; i < count; i++) {
        weights[i] = penalised(edges, penalties, tree->edges[i].a, tree->edges[i].b);
    }
    for (int a = 0; a < count - 1; a++) {
        find_replaced(tree, weights, count, a, replaced);
        for (int b = a + 1; b < count; b++) {
            if (tsp_edges_is_free(edges, a, b) &&
                tree->weight + penalised(edges, penalties, a, b) - replaced[b] > limit) {
                tsp_edges_forbid(edges, a, b);
            }
        }
    }
}
