#include "trip/ascent.h"

#include "model/point.h"

#include <string.h>

/* Far below TSP_HEAVY, which in turn leaves room for any sum over a tree. */
#define MAX_PENALTY (INT64_C(1) << 44)

enum {
    MAX_TREES = 10000, /* in one ascent */
    MAX_HALVINGS = 4,  /* of the step, which at first would reach the target if the slope held */
    MOMENTUM_PERCENT = 85,
    UNIT_SLOPE = 64 /* one edge too many at a node */
};

bool tsp_ascent_build(struct tsp_ascent *ascent, const struct tsp *tsp) {
    const size_t count = (size_t)tsp->node_count;
    *ascent = (struct tsp_ascent){.uses = pool_take(tsp->pool, count * count, sizeof(uint16_t))};
    return ascent->uses != NULL;
}

static void count_uses(struct tsp_ascent *ascent, const struct tsp_tree *tree, int count) {
    for (int i = 0; i < count; i++) {
        ascent->uses[tree->edges[i].a * count + tree->edges[i].b]++;
        ascent->uses[tree->edges[i].b * count + tree->edges[i].a]++;
    }
    ascent->tree_count++;
}

/* Blends the tree's slope into the direction, which damps the zigzag among the many equal edges,
 * and moves the penalties along it so as to gain about the given weight. */
static void step(struct tsp_penalties *penalties, int *direction, const struct tsp_tree *tree,
                 int count, int64_t gain) {
    int64_t norm = UNIT_SLOPE * UNIT_SLOPE;
    for (int node = 0; node < count; node++) {
        direction[node] =
            direction[node] * MOMENTUM_PERCENT / 100 + (tree->degrees[node] - 2) * UNIT_SLOPE;
        norm += (int64_t)direction[node] * direction[node];
    }
    const int64_t length = gain * UNIT_SLOPE * UNIT_SLOPE / norm;
    for (int node = 0; node < count; node++) {
        const int64_t penalty = penalties->at[node] + length * direction[node] / UNIT_SLOPE;
        penalties->at[node] = greater(-MAX_PENALTY, lesser(penalty, MAX_PENALTY));
    }
}

bool tsp_ascend(struct tsp_ascent *ascent, struct tsp *tsp, const struct tsp_edges *edges,
                struct tsp_aim aim) {
    const int count = tsp->node_count;
    struct tsp_penalties penalties = ascent->penalties;
    int direction[TSP_MAX_NODES] = {0};
    memset(ascent->uses, 0, (size_t)(count * count) * sizeof *ascent->uses);
    ascent->tree_count = 0;
    ascent->tree.weight = INT64_MIN;
    int halvings = 0;
    int stalled = 0;
    while (halvings <= MAX_HALVINGS && ascent->tree_count < MAX_TREES) {
        if (!tsp_spend(tsp, count * (count + 30) / 4)) {
            return false;
        }
        struct tsp_tree tree;
        tsp_tree_span(&tree, edges, &penalties);
        count_uses(ascent, &tree, count);
        const bool finished = tree.weight > aim.limit || tsp_tree_is_cycle(&tree, tsp);
        if (finished || tree.weight > ascent->tree.weight) {
            ascent->tree = tree;
            ascent->penalties = penalties;
            stalled = 0;
        } else if (++stalled == aim.patience) {
            halvings++;
            stalled = 0;
        }
        if (finished) {
            break;
        }
        const int64_t shortfall = aim.target - greater(ascent->tree.weight, 0);
        step(&penalties, direction, &tree, count, shortfall >> halvings);
    }
    return true;
}

/* Greatest for an edge that half the trees had. One that extends a required edge counts for more,
 * since requiring it too settles the node between them. */
static int doubt_about(const struct tsp_ascent *ascent, const struct tsp_edges *edges, int a,
                       int b) {
    const int uses = ascent->uses[a * edges->tsp->node_count + b];
    return (int)lesser(uses, ascent->tree_count - uses) *
           (1 + edges->required_at[a] + edges->required_at[b]);
}

bool tsp_ascent_most_doubtful(const struct tsp_ascent *ascent, const struct tsp_edges *edges,
                              struct tsp_edge *edge) {
    const int count = edges->tsp->node_count;
    int most = -1;
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            const int doubt = doubt_about(ascent, edges, a, b);
            if (doubt > most && tsp_edges_is_free(edges, a, b)) {
                most = doubt;
                *edge = (struct tsp_edge){(uint8_t)a, (uint8_t)b};
            }
        }
    }
    return most >= 0;
}
