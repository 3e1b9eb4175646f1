#include "tour/cover.h"

#define CROWDED                                                                                    \
    "some cells have too few neighbours between them for each to have its own way in and way out."

enum {
    STEPS_PER_HOP = 3 /* for each move from a cell that the search reaches */
};

static bool lacks_link(const struct tour_cover *cover, uint32_t cell) {
    const struct tour_task *task = cover->task;
    return tour_link_count(cover->links, cell) < (cell == task->start && !task->closed ? 1 : 2);
}

/* Gives a cell its parent; false if there is no cell or it was reached before. */
static bool reach(struct tour_cover *cover, uint32_t cell, uint32_t parent) {
    if (cell == TOUR_NO_CELL || cover->parents[cell] != TOUR_NO_CELL) {
        return false;
    }
    cover->parents[cell] = parent;
    return true;
}

static void enqueue(struct tour_cover *cover, uint32_t cell, uint32_t parent) {
    if (reach(cover, cell, parent)) {
        cover->queue[cover->queued++] = cell;
    }
}

static void forget_search(struct tour_cover *cover) {
    while (cover->queued > 0) {
        cover->parents[cover->queue[--cover->queued]] = TOUR_NO_CELL;
    }
    while (cover->entered_count > 0) {
        cover->parents[cover->entered[--cover->entered_count]] = TOUR_NO_CELL;
    }
}

/* Tries the moves that are not links, and goes on along the links of the cells they lead to.
 * Returns a cell that lacks a link, if a move leads to one. While the cover is built, taking the
 * moves in cell order leaves few gaps behind; later, chance picks the first, for variety. */
static uint32_t try_moves(struct tour_cover *cover, uint32_t cell, uint32_t avoided) {
    uint32_t neighbours[MAX_VECTORS];
    const uint32_t count = (uint32_t)tour_neighbours(cover->task, cell, neighbours);
    const uint32_t first = cover->built ? random_below(&cover->task->seed, count) : 0;
    for (uint32_t i = first; i < first + count; i++) {
        const uint32_t next = neighbours[i < count ? i : i - count];
        if (next == avoided || tour_linked(cover->links, cell, next) || !reach(cover, next, cell)) {
            continue;
        }
        cover->entered[cover->entered_count++] = next;
        if (lacks_link(cover, next)) {
            return next;
        }
        enqueue(cover, cover->links[next].to[0], next);
        enqueue(cover, cover->links[next].to[1], next);
    }
    return TOUR_NO_CELL;
}

/* Along the path, moves become links and links are cut, so that only its ends gain one. */
static void flip_path(struct tour_cover *cover, uint32_t origin, uint32_t end) {
    for (uint32_t cell = cover->parents[end]; cell != origin; cell = cover->parents[end]) {
        tour_unlink(cover->links, cell, cover->parents[cell]);
        tour_link(cover->links, cell, end);
        end = cover->parents[cell];
    }
    tour_link(cover->links, origin, end);
}

/* Gives the origin one more link, not to the avoided cell, if any augmenting path allows it. */
static bool augment(struct tour_cover *cover, uint32_t origin, uint32_t avoided) {
    struct tour_task *task = cover->task;
    uint32_t end = TOUR_NO_CELL;
    enqueue(cover, origin, origin);
    for (uint32_t head = 0; head < cover->queued && end == TOUR_NO_CELL; head++) {
        const uint32_t cell = cover->queue[head];
        if (!tour_spend(task, STEPS_PER_HOP * (uint64_t)task->hops->count)) {
            return false;
        }
        end = try_moves(cover, cell, head == 0 ? avoided : TOUR_NO_CELL);
    }
    if (end != TOUR_NO_CELL) {
        flip_path(cover, origin, end);
    }
    forget_search(cover);
    return true;
}

/* ---- Where moves alternate ---- */

static bool fill_links(struct tour_cover *cover, uint32_t cell) {
    for (int tries = 0; tries < 2 && lacks_link(cover, cell); tries++) {
        if (!augment(cover, cell, TOUR_NO_CELL)) {
            return false;
        }
    }
    if (lacks_link(cover, cell)) {
        cover->task->verdict =
            cover->task->closed ? TOUR_NONE_CLOSED(CROWDED) : TOUR_NONE_FROM_START(CROWDED);
    }
    return true;
}

/* Every link has an end of each colour, so filling the colour that the tour does not end on fills
 * the other too, but for the last cell of an open tour. The start goes first so as not to be it. */
static bool fill_one_color(struct tour_cover *cover) {
    struct tour_task *task = cover->task;
    const struct grid *grid = task->grid;
    bool going = tour_spend(task, grid->size) && fill_links(cover, task->start);
    for (uint32_t cell = 0; going && cell < grid->size && !tour_is_decided(task); cell++) {
        if (grid->open[cell] && tour_color(task, cell) == grid->open_count % 2) {
            going = fill_links(cover, cell);
        }
    }
    return going;
}

/* ---- Where they do not ---- */

/* Takes a link from a random neighbour that has none to spare, which moves the lack elsewhere. */
static void steal_link(struct tour_cover *cover, uint32_t cell) {
    uint64_t *seed = &cover->task->seed;
    uint32_t neighbours[MAX_VECTORS];
    const int count = tour_neighbours(cover->task, cell, neighbours);
    const uint32_t victim = neighbours[random_below(seed, (uint32_t)count)];
    const uint32_t partner = cover->links[victim].to[random_below(seed, 2)];
    if (partner != TOUR_NO_CELL && !tour_linked(cover->links, cell, victim)) {
        tour_unlink(cover->links, victim, partner);
        tour_link(cover->links, cell, victim);
    }
}

/* With every link made, one cell of an open tour still lacks one: its end. */
static bool is_complete(const struct tour_cover *cover, uint32_t missing) {
    return missing == 0 && !lacks_link(cover, cover->task->start);
}

static bool fill_by_chance(struct tour_cover *cover) {
    struct tour_task *task = cover->task;
    const struct grid *grid = task->grid;
    uint32_t missing = grid->open_count - !task->closed;
    for (uint32_t cell = 0; !is_complete(cover, missing);) {
        if (!tour_spend(task, 1)) {
            return false;
        }
        if (grid->open[cell] && lacks_link(cover, cell)) {
            const int before = tour_link_count(cover->links, cell);
            if (!augment(cover, cell, TOUR_NO_CELL)) {
                return false;
            }
            if (tour_link_count(cover->links, cell) > before) {
                missing--;
                continue;
            }
            steal_link(cover, cell);
        }
        cell = (cell + 1) % grid->size;
    }
    return true;
}

/* ---- Covers ---- */

bool tour_cover_build(struct tour_cover *cover, struct tour_task *task) {
    const struct grid *grid = task->grid;
    uint32_t *memory =
        pool_take(task->pool, (size_t)grid->size + 2 * (size_t)grid->open_count, sizeof *memory);
    if (memory == NULL) {
        return false;
    }
    *cover = (struct tour_cover){.task = task, .parents = memory, .queue = memory + grid->size};
    cover->entered = cover->queue + grid->open_count;
    for (uint32_t cell = 0; cell < grid->size; cell++) {
        cover->parents[cell] = TOUR_NO_CELL;
    }
    cover->links = tour_links_new(task->pool, grid->size);
    if (cover->links == NULL) {
        return false;
    }
    cover->built = task->alternates ? fill_one_color(cover) : fill_by_chance(cover);
    return cover->built;
}

/* The origin is sure to get a link back. The other cell may instead become the end of an open
 * tour, which the start must not. */
bool tour_cover_avoid(struct tour_cover *cover, uint32_t a, uint32_t b) {
    const uint32_t origin = b == cover->task->start ? b : a;
    const uint32_t other = origin == a ? b : a;
    const int wanted = tour_link_count(cover->links, origin);
    tour_unlink(cover->links, a, b);
    if (!augment(cover, origin, other)) {
        return false;
    }
    if (tour_link_count(cover->links, origin) < wanted) {
        tour_link(cover->links, a, b);
    }
    return true;
}
