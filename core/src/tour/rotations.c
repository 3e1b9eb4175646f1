/* Pósa's rotations make one tour into many that end elsewhere. If the last cell has a move to an
 * earlier one, the tour can turn off there, and walk the rest backward:
 *
 *     a b c d e f, and a move from f to c, give a b c f e d
 *
 * The search goes depth first through the rotations that lead to a new end. Each costs one
 * reversal, which is far less than a search for a tour. */
#include "tour/methods.h"

struct rotations {
    const struct grid *grid;
    struct hops hops;
    uint32_t *order;
    uint32_t *places; /* by index: the cell's place in the order */
};

/* Reverses the tour from a place on. Doing so again undoes it. */
static bool rotate(struct rotations *rotations, uint32_t place) {
    const uint32_t count = rotations->grid->open_count;
    uint32_t *order = rotations->order;
    for (uint32_t low = place, high = count - 1; low < high; low++, high--) {
        const uint32_t cell = order[low];
        order[low] = order[high];
        order[high] = cell;
        rotations->places[order[low]] = low;
        rotations->places[cell] = high;
    }
    return work_spend(graph_work(rotations->grid->graph),
                      (count - place) / 3 + 2 * (uint64_t)rotations->hops.count);
}

/* The place of a cell that is no known end, and that one rotation makes the last; else 0. The
 * latest is the cheapest. */
static uint32_t find_rotation(const struct rotations *rotations, const bool *is_end) {
    const uint32_t last = rotations->order[rotations->grid->open_count - 1];
    uint32_t neighbours[MAX_VECTORS];
    uint32_t best = 0;
    for (int i = grid_neighbours(rotations->grid, &rotations->hops, last, neighbours); i-- > 0;) {
        const uint32_t place = rotations->places[neighbours[i]] + 1;
        if (place > best && !is_end[rotations->order[place]]) {
            best = place;
        }
    }
    return best;
}

bool tour_mark_ends(const struct grid *grid, const uint32_t *order, bool *is_end,
                    struct pool *pool) {
    const uint32_t count = grid->open_count;
    uint32_t *memory = pool_take(pool, 2 * (size_t)count + grid->size, sizeof *memory);
    if (memory == NULL || !work_spend(pool->work, count)) {
        return false;
    }
    struct rotations rotations = {.grid = grid, .order = memory, .places = memory + count};
    uint32_t *undo = rotations.places + grid->size;
    grid_list_hops(grid, &rotations.hops);
    for (uint32_t i = 0; i < count; i++) {
        rotations.order[i] = order[i];
        rotations.places[rotations.order[i]] = i;
    }
    for (uint32_t depth = 0;;) {
        is_end[rotations.order[count - 1]] = true;
        uint32_t place = find_rotation(&rotations, is_end);
        if (place != 0) {
            undo[depth++] = place;
        } else if (depth > 0) {
            place = undo[--depth];
        } else {
            return true;
        }
        if (!rotate(&rotations, place)) {
            return false;
        }
    }
}
