#include "tour/merge.h"

#include "tour/cover.h"

enum {
    STEPS_PER_CELL_GROUPED = 4,
    STEPS_PER_HOP = 4,   /* for each move from a cell that looks for another piece */
    SHAKES_PER_PIECE = 2 /* on average, in one round */
};

/* The cycles of a cover, and its path if it has one, as disjoint sets of cells. */
struct pieces {
    struct tour_task *task;
    struct tour_cover cover;
    uint32_t *leaders; /* by index: a cell of the same piece, nearer to the one that leads it */
    uint32_t *sizes;   /* by leader */
    uint32_t count;
};

static uint32_t leader_of(struct pieces *pieces, uint32_t cell) {
    uint32_t *leaders = pieces->leaders;
    while (leaders[cell] != cell) {
        leaders[cell] = leaders[leaders[cell]];
        cell = leaders[cell];
    }
    return cell;
}

static void unite(struct pieces *pieces, uint32_t a, uint32_t b) {
    a = leader_of(pieces, a);
    b = leader_of(pieces, b);
    if (a != b) {
        const uint32_t larger = pieces->sizes[a] >= pieces->sizes[b] ? a : b;
        pieces->sizes[larger] = pieces->sizes[a] + pieces->sizes[b];
        pieces->leaders[a] = pieces->leaders[b] = larger;
        pieces->count--;
    }
}

static bool find_pieces(struct pieces *pieces) {
    const struct grid *grid = pieces->task->grid;
    if (!tour_spend(pieces->task, (uint64_t)grid->size * STEPS_PER_CELL_GROUPED)) {
        return false;
    }
    pieces->count = grid->open_count;
    for (uint32_t cell = 0; cell < grid->size; cell++) {
        pieces->leaders[cell] = cell;
        pieces->sizes[cell] = 1;
        for (int side = 0; side < 2; side++) {
            if (pieces->cover.links[cell].to[side] < cell) {
                unite(pieces, pieces->cover.links[cell].to[side], cell);
            }
        }
    }
    return true;
}

/* Of any two pieces one is minor, so the other cells need never be looked at. */
static bool is_in_minor_piece(struct pieces *pieces, uint32_t cell) {
    const struct grid *grid = pieces->task->grid;
    return grid->open[cell] && pieces->sizes[leader_of(pieces, cell)] <= grid->open_count / 2;
}

static bool is_move(const struct tour_task *task, uint32_t from, uint32_t to) {
    for (int i = 0; i < task->hops->count; i++) {
        if (from + task->hops->at[i].index == to) {
            struct cursor cursor = grid_cursor(task->grid, from);
            if (grid_advance(task->grid, &cursor, task->hops->at[i])) {
                return true;
            }
        }
    }
    return false;
}

/* Trades a link of each cell for the move between them and one between their partners. One of the
 * two pieces is a cycle, so this makes them one. */
static void try_splice(struct pieces *pieces, uint32_t a, uint32_t b) {
    struct tour_links *links = pieces->cover.links;
    for (int choice = 0; choice < 4; choice++) {
        const uint32_t after_a = links[a].to[choice / 2];
        const uint32_t after_b = links[b].to[choice % 2];
        if (after_a != TOUR_NO_CELL && after_b != TOUR_NO_CELL &&
            is_move(pieces->task, after_a, after_b)) {
            tour_unlink(links, a, after_a);
            tour_unlink(links, b, after_b);
            tour_link(links, a, b);
            tour_link(links, after_a, after_b);
            unite(pieces, a, b);
            return;
        }
    }
}

static bool splice_around(struct pieces *pieces, uint32_t cell) {
    uint32_t neighbours[MAX_VECTORS];
    const int count = tour_neighbours(pieces->task, cell, neighbours);
    int tries = 0;
    for (int i = 0; i < count; i++) {
        if (leader_of(pieces, cell) != leader_of(pieces, neighbours[i])) {
            try_splice(pieces, cell, neighbours[i]);
            tries++;
        }
    }
    const int steps = (STEPS_PER_HOP + tries / 2) * pieces->task->hops->count;
    return tour_spend(pieces->task, (uint64_t)steps);
}

/* Now and then reroutes a link, to give a piece that found no splice another shape. */
static bool shake(struct pieces *pieces, uint32_t cell) {
    struct tour_task *task = pieces->task;
    if (random_below(&task->seed, pieces->sizes[leader_of(pieces, cell)]) >= SHAKES_PER_PIECE) {
        return true;
    }
    const uint32_t partner = pieces->cover.links[cell].to[random_below(&task->seed, 2)];
    return partner == TOUR_NO_CELL || tour_cover_avoid(&pieces->cover, cell, partner);
}

static bool for_minor_pieces(struct pieces *pieces, bool (*visit)(struct pieces *, uint32_t cell)) {
    const uint32_t size = pieces->task->grid->size;
    bool going = tour_spend(pieces->task, size);
    for (uint32_t cell = 0; going && cell < size && pieces->count > 1; cell++) {
        going = !is_in_minor_piece(pieces, cell) || visit(pieces, cell);
    }
    return going;
}

static bool merge_pieces(struct pieces *pieces) {
    bool going;
    do {
        going = find_pieces(pieces) && for_minor_pieces(pieces, splice_around) &&
                for_minor_pieces(pieces, shake);
    } while (going && pieces->count > 1);
    return going;
}

bool tour_merge(struct tour_task *task) {
    const struct grid *grid = task->grid;
    struct pieces pieces = {.task = task};
    if (!tour_cover_build(&pieces.cover, task)) {
        return false;
    }
    if (tour_is_decided(task)) {
        return true;
    }
    pieces.leaders = pool_take(task->pool, 2 * (size_t)grid->size, sizeof *pieces.leaders);
    if (pieces.leaders == NULL) {
        return false;
    }
    pieces.sizes = pieces.leaders + grid->size;
    if (!merge_pieces(&pieces)) {
        return false;
    }
    task->verdict.order =
        tour_links_follow(pieces.cover.links, task->start, grid->open_count, task->pool);
    return task->verdict.order != NULL;
}
