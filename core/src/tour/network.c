/* The table of any piece's moves, and its translation into the network that tour/network.h
 * describes.
 *
 * The table's colours rule out many tours and many ends. It also puts the cells in an order for
 * the sweep: by files, by ranks or breadth first, whichever keeps the frontier smallest. Where
 * moves are long, no order does, but on up to 20 cells the tours can be counted from the table
 * itself. */
#include "tour/network.h"

#include "search/graph.h"

#include <stdlib.h>
#include <string.h>

enum {
    UNCOLORED = 2,
    STEPS_PER_EDGE = 3
};

/* Gives a network of so many nodes these edges, and no twins. */
static bool network_connect(struct network *network, uint32_t nodes, const struct tour_edge *edges,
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

/* ---- The table of moves ---- */

/* Lists the moves between open cells; fails with KEIMA_MOVE_LIMIT past KEIMA_MAX_BOARD_MOVES. */
static bool list_moves(struct move_table *table, struct pool *pool) {
    const struct grid *grid = table->grid;
    struct point_list targets = {.pool = pool};
    size_t room = 0;
    for (uint32_t cell = 0; cell < grid->size; cell++) {
        table->firsts[cell] = (uint32_t)table->count;
        if (!grid->open[cell]) {
            continue;
        }
        if (!graph_successors(grid->graph, grid_point(grid, cell), &targets)) {
            return false;
        }
        if (table->count + targets.count > KEIMA_MAX_BOARD_MOVES) {
            return work_fail(pool->work, KEIMA_MOVE_LIMIT);
        }
        table->moves = pool_reserve(pool, table->moves, &room, table->count + targets.count,
                                    sizeof *table->moves);
        if (table->moves == NULL) {
            return false;
        }
        for (size_t i = 0; i < targets.count; i++) {
            const uint32_t target = grid_index(grid, targets.at[i]);
            if (grid->open[target]) {
                table->moves[table->count++] = (struct tour_edge){cell, target};
            }
        }
    }
    table->firsts[grid->size] = (uint32_t)table->count;
    return true;
}

static int compare_targets(const void *cell, const void *move) {
    const uint32_t a = *(const uint32_t *)cell;
    const uint32_t b = ((const struct tour_edge *)move)->to;
    return (a > b) - (a < b);
}

bool move_table_has(const struct move_table *table, uint32_t from, uint32_t to) {
    return bsearch(&to, &table->moves[table->firsts[from]],
                   table->firsts[from + 1] - table->firsts[from], sizeof *table->moves,
                   compare_targets) != NULL;
}

/* Marks the moves that can be undone. */
static bool find_two_way_moves(struct move_table *table, struct pool *pool) {
    const bool is_symmetric = graph_only_has(
        table->grid->graph, (TOUR_SUITED_FEATURES | FEATURE_RIDES) & ~FEATURE_AVOIDED_START);
    table->is_two_way = pool_take(pool, table->count, sizeof *table->is_two_way);
    if (table->is_two_way == NULL ||
        !work_spend(pool->work,
                    table->count * (is_symmetric ? 1 : work_halvings(table->count) / 2))) {
        return false;
    }
    table->all_two_way = true;
    for (size_t i = 0; i < table->count; i++) {
        table->is_two_way[i] =
            is_symmetric || move_table_has(table, table->moves[i].to, table->moves[i].from);
        table->all_two_way &= table->is_two_way[i];
    }
    return true;
}

/* Colours the cells breadth first from the queue's first, and leaves them in it in that order. */
static void color_cells(struct move_table *table, const struct network *cells, uint32_t *queue) {
    uint8_t *colors = table->colors;
    uint32_t counts[2] = {0};
    uint32_t tail = 1;
    memset(colors, UNCOLORED, cells->count);
    colors[queue[0]] = 0;
    table->alternates = true;
    for (uint32_t head = 0; head < tail; head++) {
        const uint32_t cell = queue[head];
        counts[colors[cell]]++;
        for (uint32_t i = cells->firsts[cell]; i < cells->firsts[cell + 1]; i++) {
            const uint32_t next = cells->neighbours[i];
            if (colors[next] == UNCOLORED) {
                colors[next] = !colors[cell];
                queue[tail++] = next;
            }
            table->alternates &= colors[next] != colors[cell];
        }
    }
    table->is_connected = tail == table->grid->open_count;
    table->surplus = (uint32_t)magnitude((int64_t)counts[0] - counts[1]);
    for (uint32_t i = 0; i < tail; i++) {
        colors[queue[i]] ^= counts[1] > counts[0];
    }
}

/* Lists the open cells, file by file or rank by rank. */
static void list_cells(const struct grid *grid, bool by_rank, uint32_t *order) {
    for (uint32_t i = 0; i < grid->size; i++) {
        const uint32_t cell = by_rank ? i % grid->width * grid->height + i / grid->width : i;
        if (grid->open[cell]) {
            *order++ = cell;
        }
    }
}

/* Gives the cells their places in an order, and returns its profile: the sum of how far each comes
 * after its first neighbour. That is also the sum of the sizes of a sweep's frontiers. */
static uint64_t place_cells(struct move_table *table, const struct network *cells,
                            const uint32_t *order) {
    uint64_t profile = 0;
    memset(table->places, UINT8_MAX, cells->count * sizeof *table->places);
    for (uint32_t place = 0; place < table->grid->open_count; place++) {
        const uint32_t cell = order[place];
        uint32_t earliest = table->places[cell] = place;
        for (uint32_t i = cells->firsts[cell]; i < cells->firsts[cell + 1]; i++) {
            earliest = (uint32_t)lesser(earliest, table->places[cells->neighbours[i]]);
        }
        profile += place - earliest;
    }
    return profile;
}

/* Files suit a wide board, ranks a tall one, and breadth first a maze. */
static bool choose_order(struct move_table *table, struct pool *pool) {
    enum {
        BY_FILE,
        BY_RANK,
        BREADTH_FIRST,
        ORDERS
    };
    const struct grid *grid = table->grid;
    const size_t count = grid->open_count;
    struct network cells;
    uint32_t *orders = pool_take(pool, ORDERS * count, sizeof *orders);
    if (orders == NULL || !network_connect(&cells, grid->size, table->moves, table->count, pool) ||
        !work_spend(pool->work, (ORDERS + 2) * (grid->size + table->count))) {
        return false;
    }
    list_cells(grid, false, &orders[BY_FILE * count]);
    list_cells(grid, true, &orders[BY_RANK * count]);
    orders[BREADTH_FIRST * count] = orders[BY_FILE * count];
    color_cells(table, &cells, &orders[BREADTH_FIRST * count]);
    const uint32_t *best = orders;
    uint64_t least = UINT64_MAX;
    for (size_t order = 0; order < ORDERS && table->is_connected; order++) {
        const uint64_t profile = place_cells(table, &cells, &orders[order * count]);
        if (profile < least) {
            least = profile;
            best = &orders[order * count];
        }
    }
    place_cells(table, &cells, best);
    return true;
}

bool move_table_build(struct move_table *table, const struct grid *grid, struct pool *pool) {
    *table = (struct move_table){.grid = grid};
    table->places = pool_take(pool, grid->size, sizeof *table->places);
    table->colors = pool_take(pool, grid->size, sizeof *table->colors);
    table->firsts = pool_take(pool, (size_t)grid->size + 1, sizeof *table->firsts);
    if (table->places == NULL || table->firsts == NULL || table->colors == NULL ||
        !list_moves(table, pool) || !find_two_way_moves(table, pool)) {
        return false;
    }
    struct pool scratch = {.work = pool->work};
    const bool chosen = choose_order(table, &scratch);
    pool_clear(&scratch);
    return chosen;
}

/* ---- The ends ---- */

/* Whether a cell can be one end of an open tour. `wanted` and `other_end` are the cells that
 * were given for this end and for the other, or TOUR_NO_CELL. Where colours alternate, both ends
 * have the commoner colour, or one has each if neither is commoner. */
static bool allows_end(const struct move_table *table, uint32_t cell, uint32_t wanted,
                       uint32_t other_end) {
    if (wanted != TOUR_NO_CELL && cell != wanted) {
        return false;
    }
    if (!table->alternates) {
        return true;
    }
    if (table->surplus > 0) {
        return table->colors[cell] == 0;
    }
    return other_end == TOUR_NO_CELL || table->colors[cell] != table->colors[other_end];
}

bool move_table_refutes(const struct move_table *table, struct tour_ends ends) {
    if (!table->is_connected || (table->alternates && table->surplus > (ends.closed ? 0 : 1))) {
        return true;
    }
    return (ends.first != TOUR_NO_CELL && !allows_end(table, ends.first, ends.first, ends.last)) ||
           (ends.last != TOUR_NO_CELL && !allows_end(table, ends.last, ends.last, ends.first));
}

/* ---- Counting on few cells ---- */

/* Held and Karp's dynamic programming counts the paths through each set of cells to each of its
 * members. This is where it keeps that number. A set is a bit for each place, and the member's own
 * is squeezed out. */
static size_t entry(uint32_t set, int last, size_t row) {
    const uint32_t below = (UINT32_C(1) << last) - 1;
    return (size_t)last * row + ((set & below) | (set >> 1 & ~below));
}

bool move_table_count(const struct move_table *table, struct tour_ends ends, bool is_directed,
                      struct pool *pool, uint64_t *count) {
    const uint32_t cells = table->grid->open_count;
    const uint32_t all = (UINT32_C(1) << cells) - 1;
    const size_t row = all / 2 + 9; /* padded, or all rows would compete for the same cache lines */
    uint64_t *paths = pool_take(pool, cells * row, sizeof *paths);
    if (paths == NULL || !work_spend(pool->work, move_table_count_steps(table))) {
        return false;
    }
    uint32_t before[MOST_SUBSET_CELLS] = {0}; /* by place: the cells that have a move to it */
    for (size_t i = 0; i < table->count; i++) {
        before[table->places[table->moves[i].to]] |= (uint32_t)(is_directed || table->is_two_way[i])
                                                     << table->places[table->moves[i].from];
    }
    /* A loop is a path from the first place that ends a move before it. */
    const uint32_t firsts = ends.closed                  ? 1
                            : ends.first == TOUR_NO_CELL ? all
                                                         : UINT32_C(1) << table->places[ends.first];
    const uint32_t lasts = ends.closed                 ? before[0]
                           : ends.last == TOUR_NO_CELL ? all
                                                       : UINT32_C(1) << table->places[ends.last];
    uint64_t to_member[MOST_SUBSET_CELLS] = {0};
    for (uint32_t set = 0; set <= all; set++) {
        for (uint32_t rest = set; rest != 0; rest &= rest - 1) {
            to_member[__builtin_ctz(rest)] = paths[entry(set, __builtin_ctz(rest), row)];
        }
        for (uint32_t others = all & ~set; others != 0; others &= others - 1) {
            const int next = __builtin_ctz(others);
            uint64_t sum = set == 0 ? firsts >> next & 1 : 0;
            for (uint32_t rest = set & before[next]; rest != 0; rest &= rest - 1) {
                sum += to_member[__builtin_ctz(rest)];
            }
            paths[entry(set, next, row)] = sum;
        }
    }
    *count = 0;
    for (uint32_t rest = lasts; rest != 0; rest &= rest - 1) {
        *count += to_member[__builtin_ctz(rest)];
    }
    pool_release(pool, paths);
    return true;
}

/* ---- The network ---- */

bool network_build(struct network *network, const struct move_table *table, struct tour_ends ends,
                   bool is_directed, struct pool *pool) {
    const struct grid *grid = table->grid;
    struct tour_edge *edges =
        pool_take(pool, table->count + 2 * (size_t)grid->open_count, sizeof *edges);
    if (edges == NULL || !work_spend(pool->work, grid->size + table->count)) {
        return false;
    }
    /* A cell's entrance is its first node, and its exit its last. */
    const uint32_t nodes_per_cell = is_directed ? 2 : 1;
    size_t count = 0;
    for (size_t i = 0; i < table->count; i++) {
        const struct tour_edge move = table->moves[i];
        if (is_directed || (table->is_two_way[i] && move.from < move.to)) {
            edges[count++] = (struct tour_edge){(table->places[move.from] + 1) * nodes_per_cell - 1,
                                                table->places[move.to] * nodes_per_cell};
        }
    }
    /* The source leads to the first cell of an open tour, and the node after it follows the last.
     * If the network is halved, it has just the tours that begin on colour 0. */
    const uint32_t source = grid->open_count * nodes_per_cell;
    const bool has_free_ends = ends.first == TOUR_NO_CELL && ends.last == TOUR_NO_CELL;
    const bool ends_differ = table->alternates && table->surplus == 0;
    const bool is_halved = !is_directed && (ends.closed || (has_free_ends && ends_differ));
    for (uint32_t cell = 0; cell < grid->size && !ends.closed; cell++) {
        if (!grid->open[cell]) {
            continue;
        }
        const uint32_t entrance = table->places[cell] * nodes_per_cell;
        if (is_halved ? table->colors[cell] == 0 : allows_end(table, cell, ends.first, ends.last)) {
            edges[count++] = (struct tour_edge){source, entrance};
        }
        if (is_halved ? table->colors[cell] == 1 : allows_end(table, cell, ends.last, ends.first)) {
            edges[count++] = (struct tour_edge){entrance + nodes_per_cell - 1, source + 1};
        }
    }
    if (!network_connect(network, ends.closed ? source : source + 2, edges, count, pool)) {
        return false;
    }
    pool_release(pool, edges);
    for (uint32_t node = is_directed ? 0 : source; node < network->count; node++) {
        network->twins[node] = is_directed ? node ^ 1 : 2 * source + 1 - node;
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
