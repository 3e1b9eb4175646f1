#include "trip/edges.h"

static int64_t free_weight(const struct tsp_edges *edges, int a, int b) {
    return tsp_leg(edges->tsp, a, b) * TSP_SCALE;
}

static void set_weight(struct tsp_edges *edges, int a, int b, int64_t weight) {
    edges->weights[a * edges->tsp->node_count + b] = weight;
    edges->weights[b * edges->tsp->node_count + a] = weight;
}

static void set_free(struct tsp_edges *edges, int a, int b) {
    set_weight(edges, a, b, free_weight(edges, a, b));
    edges->free_at[a]++;
    edges->free_at[b]++;
}

static void count_required(struct tsp_edges *edges, int a, int b, int change) {
    edges->required_at[a] += change;
    edges->required_at[b] += change;
    edges->required_count += change;
}

static void decide(struct tsp_edges *edges, int a, int b, int64_t weight) {
    set_weight(edges, a, b, weight);
    edges->free_at[a]--;
    edges->free_at[b]--;
    edges->decided[edges->decided_count++] = (struct tsp_edge){(uint8_t)a, (uint8_t)b};
}

void tsp_edges_require(struct tsp_edges *edges, int a, int b) {
    decide(edges, a, b, free_weight(edges, a, b) - TSP_HEAVY);
    count_required(edges, a, b, 1);
}

void tsp_edges_forbid(struct tsp_edges *edges, int a, int b) {
    decide(edges, a, b, TSP_HEAVY);
}

void tsp_edges_undo(struct tsp_edges *edges, int kept) {
    while (edges->decided_count > kept) {
        const struct tsp_edge edge = edges->decided[--edges->decided_count];
        if (tsp_edges_weight(edges, edge.a, edge.b) < 0) {
            count_required(edges, edge.a, edge.b, -1);
        }
        set_free(edges, edge.a, edge.b);
    }
}

bool tsp_edges_build(struct tsp_edges *edges, const struct tsp *tsp) {
    const size_t pairs = (size_t)tsp->node_count * (size_t)tsp->node_count;
    *edges = (struct tsp_edges){.tsp = tsp};
    edges->weights = pool_take(tsp->pool, pairs, sizeof *edges->weights);
    if (edges->weights == NULL) {
        return false;
    }
    edges->decided = pool_take(tsp->pool, pairs / 2, sizeof *edges->decided);
    if (edges->decided == NULL) {
        return false;
    }
    for (int a = 0; a < tsp->node_count; a++) {
        for (int b = 0; b <= a; b++) {
            if (a == b || tsp_leg(tsp, a, b) == TSP_NO_WAY) {
                set_weight(edges, a, b, TSP_HEAVY);
            } else {
                set_free(edges, a, b);
            }
        }
    }
    if (tsp_is_open(tsp)) {
        tsp_edges_require(edges, 0, tsp_gap(tsp));
    }
    return true;
}

static void decide_all_at(struct tsp_edges *edges, int node, bool required) {
    for (int other = 0; edges->free_at[node] > 0; other++) {
        if (tsp_edges_is_free(edges, node, other)) {
            (required ? tsp_edges_require : tsp_edges_forbid)(edges, node, other);
        }
    }
}

bool tsp_edges_settle(struct tsp_edges *edges) {
    for (int settled = -1; settled != edges->decided_count;) {
        settled = edges->decided_count;
        for (int node = 0; node < edges->tsp->node_count; node++) {
            const int lacking = 2 - edges->required_at[node];
            if (lacking < 0 || lacking > edges->free_at[node]) {
                return false;
            }
            if (lacking == 0 || lacking == edges->free_at[node]) {
                decide_all_at(edges, node, lacking > 0);
            }
        }
    }
    return true;
}
