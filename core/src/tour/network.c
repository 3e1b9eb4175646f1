#include "tour/network.h"

enum {
    STEPS_PER_EDGE = 3
};

bool network_connect(struct network *network, uint32_t nodes, const struct edge *edges,
                     size_t count, struct pool *pool) {
    uint32_t *memory = pool_take_zeroed(pool, 2 * (nodes + count) + 1, sizeof *memory);
    if (memory == NULL || !work_spend(pool->work, nodes + count * STEPS_PER_EDGE)) {
        return false;
    }
    *network = (struct network){.count = nodes, .twins = memory, .firsts = memory + nodes};
    network->neighbours = network->firsts + nodes + 1;
    for (size_t i = 0; i < count; i++) {
        network->firsts[edges[i].from]++;
        network->firsts[edges[i].to]++;
    }
    for (uint32_t node = 0; node < nodes; node++) {
        network->firsts[node + 1] += network->firsts[node];
        network->twins[node] = node;
    }
    for (size_t i = count; i-- > 0;) {
        network->neighbours[--network->firsts[edges[i].from]] = edges[i].to;
        network->neighbours[--network->firsts[edges[i].to]] = edges[i].from;
    }
    return true;
}

/* The edges of a network that is being built. */
struct draft {
    const struct move_table *table;
    uint32_t nodes_per_cell;
    struct edge *edges;
    size_t count;
};

static uint32_t entrance_of(const struct draft *draft, uint32_t cell) {
    return draft->table->places[cell] * draft->nodes_per_cell;
}

static uint32_t exit_of(const struct draft *draft, uint32_t cell) {
    return entrance_of(draft, cell) + draft->nodes_per_cell - 1;
}

static void add_moves(struct draft *draft, bool is_directed) {
    const struct move_table *table = draft->table;
    for (size_t i = 0; i < table->count; i++) {
        const struct edge move = table->moves[i];
        if (is_directed || (table->is_two_way[i] && move.from < move.to)) {
            draft->edges[draft->count++] =
                (struct edge){exit_of(draft, move.from), entrance_of(draft, move.to)};
        }
    }
}

/* The source leads to the first cell, and the node after it follows the last. If the network is
 * halved, it has just the tours that begin on colour 0. */
static void add_ends(struct draft *draft, struct tour_ends ends, uint32_t source, bool is_halved) {
    const struct move_table *table = draft->table;
    for (uint32_t cell = 0; cell < table->grid->size; cell++) {
        if (!table->grid->open[cell]) {
            continue;
        }
        if (is_halved ? table->colors[cell] == 0
                      : move_table_allows_end(table, cell, ends.first, ends.last)) {
            draft->edges[draft->count++] = (struct edge){source, entrance_of(draft, cell)};
        }
        if (is_halved ? table->colors[cell] == 1
                      : move_table_allows_end(table, cell, ends.last, ends.first)) {
            draft->edges[draft->count++] = (struct edge){exit_of(draft, cell), source + 1};
        }
    }
}

bool network_build(struct network *network, const struct move_table *table, struct tour_ends ends,
                   bool is_directed, struct pool *pool) {
    const uint32_t cells = table->grid->open_count;
    struct draft draft = {.table = table, .nodes_per_cell = is_directed ? 2 : 1};
    draft.edges = pool_take(pool, table->count + 2 * (size_t)cells, sizeof *draft.edges);
    if (draft.edges == NULL || !work_spend(pool->work, table->grid->size + table->count)) {
        return false;
    }
    const uint32_t source = cells * draft.nodes_per_cell;
    const bool has_free_ends = ends.first == TOUR_NO_CELL && ends.last == TOUR_NO_CELL;
    const bool ends_differ = table->alternates && table->surplus == 0;
    const bool is_halved = !is_directed && (ends.closed || (has_free_ends && ends_differ));
    add_moves(&draft, is_directed);
    if (!ends.closed) {
        add_ends(&draft, ends, source, is_halved);
    }
    if (!network_connect(network, ends.closed ? source : source + 2, draft.edges, draft.count,
                         pool)) {
        return false;
    }
    pool_release(pool, draft.edges);
    for (uint32_t node = is_directed ? 0 : source; node < network->count; node += 2) {
        network->twins[node] = node + 1;
        network->twins[node + 1] = node;
    }
    network->is_halved = is_halved;
    return true;
}

bool tour_exists_by_sweep(const struct move_table *table, struct tour_ends ends, uint64_t effort,
                          struct pool *pool, bool *exists) {
    struct network network;
    struct cycle_count count;
    *exists = false;
    if (move_table_refutes(table, ends)) {
        return true;
    }
    /* Any modulus will do, to keep the numbers short. */
    if (!network_build(&network, table, ends, !table->all_two_way, pool) ||
        !network_count(&network, LIMB_BASE, effort, pool, &count)) {
        return false;
    }
    *exists = !count.is_zero;
    return true;
}
