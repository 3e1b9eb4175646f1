#include "trip/edges.h"

static void set_state(struct tsp_edges *edges, int a, int b, enum tsp_state state) {
    const enum tsp_state old = tsp_edges_state(edges, a, b);
    const int freed = (state == TSP_FREE) - (old == TSP_FREE);
    const int required = (state == TSP_REQUIRED) - (old == TSP_REQUIRED);
    edges->states[tsp_pair(edges->tsp, a, b)] = (uint8_t)state;
    edges->states[tsp_pair(edges->tsp, b, a)] = (uint8_t)state;
    edges->free_at[a] += freed;
    edges->free_at[b] += freed;
    edges->required_at[a] += required;
    edges->required_at[b] += required;
}

void tsp_edges_fix(struct tsp_edges *edges, int a, int b, enum tsp_state state) {
    set_state(edges, a, b, state);
    edges->fixed[edges->fixed_count++] = (struct tsp_edge){(uint8_t)a, (uint8_t)b};
}

void tsp_edges_undo(struct tsp_edges *edges, int kept) {
    while (edges->fixed_count > kept) {
        const struct tsp_edge edge = edges->fixed[--edges->fixed_count];
        set_state(edges, edge.a, edge.b, TSP_FREE);
    }
}

bool tsp_edges_build(struct tsp_edges *edges, const struct tsp *tsp) {
    *edges = (struct tsp_edges){.tsp = tsp};
    edges->states = pool_take_zeroed(tsp->pool, tsp_pair_count(tsp), sizeof *edges->states);
    edges->fixed = pool_take(tsp->pool, tsp_pair_count(tsp) / 2, sizeof *edges->fixed);
    if (edges->states == NULL || edges->fixed == NULL) {
        return false;
    }
    for (int a = 0; a < tsp->node_count; a++) {
        for (int b = 0; b < a; b++) {
            if (tsp_leg(tsp, a, b) != TSP_NO_WAY) {
                set_state(edges, a, b, TSP_FREE);
            }
        }
    }
    if (tsp_is_open(tsp)) {
        tsp_edges_fix(edges, 0, tsp_dummy(tsp), TSP_REQUIRED);
    }
    return true;
}

static void fix_all_at(struct tsp_edges *edges, int node, enum tsp_state state) {
    for (int other = 0; edges->free_at[node] > 0; other++) {
        if (tsp_edges_state(edges, node, other) == TSP_FREE) {
            tsp_edges_fix(edges, node, other, state);
        }
    }
}

bool tsp_edges_propagate(struct tsp_edges *edges) {
    for (int before = -1; before != edges->fixed_count;) {
        before = edges->fixed_count;
        for (int node = 0; node < edges->tsp->node_count; node++) {
            const int lacking = 2 - edges->required_at[node];
            if (lacking < 0 || lacking > edges->free_at[node]) {
                return false;
            }
            if (lacking == 0) {
                fix_all_at(edges, node, TSP_FORBIDDEN);
            } else if (lacking == edges->free_at[node]) {
                fix_all_at(edges, node, TSP_REQUIRED);
            }
        }
    }
    return true;
}
