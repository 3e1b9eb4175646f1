/* Lays a position out as arrays of open and clear cells, which searches index without a look-up. */
#include "search/grid.h"

#include <assert.h>
#include <string.h>

/* In bytes, so that the compiler does many at once. */
static void close_dense(uint8_t *restrict cells, const uint8_t *restrict contents, size_t size,
                        uint8_t closing) {
    for (size_t i = 0; i < size; i++) {
        cells[i] &= (contents[i] & closing) == 0;
    }
}

static void close_cells(const struct grid *grid, bool *cells, const struct cell_map *map,
                        unsigned closing) {
    if (map->dense != NULL) {
        close_dense((uint8_t *)cells, map->dense, map->size, (uint8_t)closing);
        return;
    }
    struct cell_entry entry;
    for (size_t cursor = 0; cell_map_next(map, closing, &cursor, &entry);) {
        cells[grid_index(grid, entry.point)] = false;
    }
}

/* For each index, whether it is a cell that has none of the closing contents. */
static bool *lay_out(const struct grid *grid, unsigned closing, struct pool *pool) {
    const struct graph *graph = grid->graph;
    const struct board *board = graph_board(graph);
    bool *cells = pool_take(pool, grid->size, sizeof *cells);
    if (cells == NULL || !work_spend(pool->work, grid->size / 4 + graph->position->cells.count)) {
        return NULL;
    }
    memset(cells, !board->is_hex, grid->size);
    for (int64_t x = 0; board->is_hex && x < board->width; x++) {
        const struct point bottom = {x, board_file_bottom(board, x)};
        memset(&cells[grid_index(grid, bottom)], true, (size_t)board_file_length(board, x));
    }
    close_cells(grid, cells, &graph->position->cells, closing);
    close_cells(grid, cells, &graph->unsafe, closing);
    if (!point_is_nowhere(graph->vacated)) {
        cells[grid_index(grid, graph->vacated)] = true;
    }
    return cells;
}

bool grid_build(struct grid *grid, const struct graph *graph, struct pool *pool) {
    const struct board *board = graph_board(graph);
    if (!board_is_searchable(board)) {
        return work_fail(pool->work, KEIMA_SEARCH_LIMIT);
    }
    struct grid built = {.width = (uint32_t)board->width,
                         .height = (uint32_t)board->height,
                         .size = (uint32_t)(board->width * board->height),
                         .graph = graph};
    built.open = built.clear = lay_out(&built, CELL_SOLID, pool);
    if (built.clear != NULL &&
        ((graph->position->cells.present | graph->unsafe.present) & CELL_AVOIDED) != 0) {
        built.open = lay_out(&built, CELL_SOLID | CELL_AVOIDED, pool);
    }
    if (built.open == NULL) {
        return false;
    }
    for (uint32_t i = 0; i < built.size; i++) {
        built.open_count += ((const uint8_t *)built.open)[i];
    }
    *grid = built;
    return true;
}

void grid_list_hops(const struct grid *grid, struct hops *hops) {
    const struct rules *moves = grid->graph->moves;
    assert(features_within(moves->features, FEATURE_ONE_WAY | FEATURE_RIDES));
    hops->count = 0;
    for (int i = 0; i < moves->count; i++) {
        if (grid_fits(grid, moves->at[i].vector)) {
            hops->at[hops->count++] = grid_hop(grid, moves->at[i].vector);
        }
    }
}

int grid_neighbours(const struct grid *grid, const struct hops *hops, uint32_t index,
                    uint32_t neighbours[MAX_VECTORS]) {
    const struct grid copy = *grid; /* which the writes cannot alias */
    const struct grid_place origin = grid_place(&copy, index);
    const struct hop *end = hops->at + hops->count;
    int count = 0;
    for (const struct hop *hop = hops->at; hop < end; hop++) {
        struct grid_place next = origin;
        if (grid_advance(&copy, &next, *hop) && copy.open[next.index]) {
            neighbours[count++] = next.index;
        }
    }
    return count;
}
