/* Finds a tour by merging the cycles of a 2-factor.
 *
 * In a 2-factor, as in a tour, every cell has two links, but for the two ends of an open tour. It
 * may still fall into several parts. Where moves alternate in colour, finding one is a matching
 * problem, which augmenting paths solve exactly, so that failing proves there is no tour. Elsewhere
 * they can miss one, and a cell that they leave short takes a link from a random neighbour.
 *
 * Two parts then merge wherever a link of each can be traded for two moves between them. These
 * changes are local, so the method suits large boards, but it cannot prove that parts never merge.
 * A part that finds no such trade is rerouted at random, from a fixed seed. */
#include "support/union_find.h"
#include "tour/links.h"

#define CROWDED                                                                                    \
    "some cells have too few neighbours between them for each to have its own way in and way out."

enum {
    STEPS_PER_AUGMENTING_HOP = 3,
    STEPS_PER_SPLICING_HOP = 4,
    STEPS_PER_CELL_GROUPED = 4,
    SHAKES_PER_PART = 2 /* on average, in one round */
};

struct factor {
    struct tour_task *task;
    struct tour_links *links;
    uint32_t *parents; /* by index, in the search for an augmenting path; else TOUR_NO_CELL */
    uint32_t *queue;   /* the cells whose moves that search tries */
    uint32_t queued;
    uint32_t *entered; /* and the cells that those moves lead to */
    uint32_t entered_count;
    bool built;
};

/* A given end of an open tour needs one link, and any other cell two. */
static bool lacks_link(const struct factor *factor, uint32_t cell) {
    const struct tour_task *task = factor->task;
    const bool is_end = !task->closed && (cell == task->start || cell == task->end);
    return tour_link_count(factor->links, cell) < (is_end ? 1 : 2);
}

/* Gives a cell its parent; false if it was reached before. */
static bool reach(struct factor *factor, uint32_t cell, uint32_t parent) {
    if (factor->parents[cell] != TOUR_NO_CELL) {
        return false;
    }
    factor->parents[cell] = parent;
    return true;
}

static void enqueue(struct factor *factor, uint32_t cell, uint32_t parent) {
    if (reach(factor, cell, parent)) {
        factor->queue[factor->queued++] = cell;
    }
}

/* Tries the moves that are not links, and goes on along the links of the cells they lead to.
 * Returns a cell that lacks a link, if a move leads to one. While the factor is built, taking the
 * moves in cell order leaves few gaps behind; later, chance picks the first, for variety. */
static uint32_t try_moves(struct factor *factor, uint32_t cell, uint32_t avoided) {
    uint32_t neighbours[MAX_VECTORS];
    const uint32_t count = (uint32_t)tour_neighbours(factor->task, cell, neighbours);
    const uint32_t first = factor->built ? random_below(&factor->task->seed, count) : 0;
    for (uint32_t i = first; i < first + count; i++) {
        const uint32_t next = neighbours[i < count ? i : i - count];
        if (next == avoided || tour_linked(factor->links, cell, next) ||
            !reach(factor, next, cell)) {
            continue;
        }
        factor->entered[factor->entered_count++] = next;
        if (lacks_link(factor, next)) {
            return next;
        }
        /* A cell is reached only once. Where moves do not alternate, a link may lead to the very
         * cell that a reroute must end on, so that one is left for a move to reach. */
        for (int side = 0; side < 2; side++) {
            const uint32_t linked = factor->links[next].to[side];
            if (linked != TOUR_NO_CELL &&
                !(factor->built && !factor->task->alternates && lacks_link(factor, linked))) {
                enqueue(factor, linked, next);
            }
        }
    }
    return TOUR_NO_CELL;
}

/* Gives the origin one more link, not to the avoided cell, if any augmenting path allows it. */
static bool augment(struct factor *factor, uint32_t origin, uint32_t avoided) {
    struct tour_task *task = factor->task;
    uint32_t end = TOUR_NO_CELL;
    enqueue(factor, origin, origin);
    for (uint32_t head = 0; head < factor->queued && end == TOUR_NO_CELL; head++) {
        const uint32_t cell = factor->queue[head];
        if (!tour_spend(task, STEPS_PER_AUGMENTING_HOP * (uint64_t)task->hops->count)) {
            return false;
        }
        end = try_moves(factor, cell, head == 0 ? avoided : TOUR_NO_CELL);
    }
    if (end != TOUR_NO_CELL) {
        /* Along the path, moves become links and links are cut, so that only its ends gain one. */
        for (uint32_t cell = factor->parents[end]; cell != origin; cell = factor->parents[end]) {
            tour_unlink(factor->links, cell, factor->parents[cell]);
            tour_link(factor->links, cell, end);
            end = factor->parents[cell];
        }
        tour_link(factor->links, origin, end);
    }
    while (factor->queued > 0) {
        factor->parents[factor->queue[--factor->queued]] = TOUR_NO_CELL;
    }
    while (factor->entered_count > 0) {
        factor->parents[factor->entered[--factor->entered_count]] = TOUR_NO_CELL;
    }
    return true;
}

/* ---- Where moves alternate ---- */

/* Gives a cell its links, or else the task the verdict that there is no tour. */
static bool fill_links(struct factor *factor, uint32_t cell) {
    for (int tries = 0; tries < 2 && lacks_link(factor, cell); tries++) {
        if (!augment(factor, cell, TOUR_NO_CELL)) {
            return false;
        }
    }
    if (lacks_link(factor, cell)) {
        factor->task->verdict =
            factor->task->closed ? TOUR_NONE_CLOSED(CROWDED) : TOUR_NONE_FROM_START(CROWDED);
    }
    return true;
}

/* Every link has an end of each colour, so filling the colour that the tour does not end on fills
 * the other too, but for the last cell of an open tour. The start goes first so as not to be it. */
static bool fill_one_color(struct factor *factor) {
    struct tour_task *task = factor->task;
    const struct grid *grid = task->grid;
    bool going = tour_spend(task, grid->size) && fill_links(factor, task->start);
    for (uint32_t cell = 0; going && cell < grid->size && !tour_is_decided(task); cell++) {
        if (grid->open[cell] && tour_color(task, cell) == grid->open_count % 2) {
            going = fill_links(factor, cell);
        }
    }
    return going;
}

/* ---- Where they do not ---- */

static uint32_t random_neighbour(struct tour_task *task, uint32_t cell) {
    uint32_t neighbours[MAX_VECTORS];
    const int count = tour_neighbours(task, cell, neighbours);
    return neighbours[random_below(&task->seed, (uint32_t)count)];
}

/* Goes round the cells until every link is made. Then one cell of an open tour has only one: its
 * end, which the start must not be. A cell that no augmenting path serves takes a link from a
 * random neighbour, which moves the lack elsewhere. */
static bool fill_by_chance(struct factor *factor) {
    struct tour_task *task = factor->task;
    const struct grid *grid = task->grid;
    uint32_t missing = grid->open_count - !task->closed;
    for (uint32_t cell = 0; missing > 0 || lacks_link(factor, task->start);) {
        if (!tour_spend(task, 1)) {
            return false;
        }
        if (grid->open[cell] && lacks_link(factor, cell)) {
            const int before = tour_link_count(factor->links, cell);
            if (!augment(factor, cell, TOUR_NO_CELL)) {
                return false;
            }
            if (tour_link_count(factor->links, cell) > before) {
                missing--;
                continue;
            }
            const uint32_t victim = random_neighbour(task, cell);
            const uint32_t partner = factor->links[victim].to[random_below(&task->seed, 2)];
            if (partner != TOUR_NO_CELL && !tour_linked(factor->links, cell, victim)) {
                tour_unlink(factor->links, victim, partner);
                tour_link(factor->links, cell, victim);
            }
        }
        cell = cell + 1 < grid->size ? cell + 1 : 0;
    }
    return true;
}

/* ---- Merging ---- */

/* Changes to a similar factor in which two linked cells are not linked, if it finds one.
 * The origin is sure to get a link back. The other cell may instead become the end of an open
 * tour, which the start must not. */
static bool reroute(struct factor *factor, uint32_t a, uint32_t b) {
    const uint32_t origin = b == factor->task->start ? b : a;
    const uint32_t other = origin == a ? b : a;
    const int wanted = tour_link_count(factor->links, origin);
    tour_unlink(factor->links, a, b);
    if (!augment(factor, origin, other)) {
        return false;
    }
    if (tour_link_count(factor->links, origin) < wanted) {
        tour_link(factor->links, a, b);
    }
    return true;
}

/* The cycles of a factor, and its path if it has one, as disjoint sets of cells. */
struct parts {
    struct tour_task *task;
    struct factor factor;
    uint32_t *leaders; /* by index: a cell of the same part, nearer to the one that leads it */
    uint32_t *sizes;   /* by leader */
    uint32_t count;
};

static uint32_t leader_of(struct parts *parts, uint32_t cell) {
    return union_find_root(parts->leaders, cell);
}

/* Makes the parts of two cells one. */
static void unite(struct parts *parts, uint32_t a, uint32_t b) {
    a = leader_of(parts, a);
    b = leader_of(parts, b);
    if (a != b) {
        const uint32_t larger = parts->sizes[a] >= parts->sizes[b] ? a : b;
        parts->sizes[larger] = parts->sizes[a] + parts->sizes[b];
        parts->leaders[a] = parts->leaders[b] = larger;
        parts->count--;
    }
}

/* Groups the cells afresh by the factor's links. */
static bool find_parts(struct parts *parts) {
    const struct grid *grid = parts->task->grid;
    if (!tour_spend(parts->task, (uint64_t)grid->size * STEPS_PER_CELL_GROUPED)) {
        return false;
    }
    parts->count = grid->open_count;
    for (uint32_t cell = 0; cell < grid->size; cell++) {
        parts->leaders[cell] = cell;
        parts->sizes[cell] = 1;
        for (int side = 0; side < 2; side++) {
            if (parts->factor.links[cell].to[side] < cell) {
                unite(parts, parts->factor.links[cell].to[side], cell);
            }
        }
    }
    return true;
}

static bool is_move(const struct tour_task *task, uint32_t from, uint32_t to) {
    for (int i = 0; i < task->hops->count; i++) {
        if (from + task->hops->at[i].index == to) {
            struct grid_place place = grid_place(task->grid, from);
            if (grid_advance(task->grid, &place, task->hops->at[i])) {
                return true;
            }
        }
    }
    return false;
}

/* Trades a link of each cell for the move between them and one between their partners. One of the
 * two parts is a cycle, so this makes them one. */
static void try_splice(struct parts *parts, uint32_t a, uint32_t b) {
    struct tour_links *links = parts->factor.links;
    for (int choice = 0; choice < 4; choice++) {
        const uint32_t after_a = links[a].to[choice / 2];
        const uint32_t after_b = links[b].to[choice % 2];
        if (after_a != TOUR_NO_CELL && after_b != TOUR_NO_CELL &&
            is_move(parts->task, after_a, after_b)) {
            tour_unlink(links, a, after_a);
            tour_unlink(links, b, after_b);
            tour_link(links, a, b);
            tour_link(links, after_a, after_b);
            unite(parts, a, b);
            return;
        }
    }
}

/* Tries to splice a cell's part with that of each neighbour. */
static bool splice_around(struct parts *parts, uint32_t cell) {
    uint32_t neighbours[MAX_VECTORS];
    const int count = tour_neighbours(parts->task, cell, neighbours);
    int tries = 0;
    for (int i = 0; i < count; i++) {
        if (leader_of(parts, cell) != leader_of(parts, neighbours[i])) {
            try_splice(parts, cell, neighbours[i]);
            tries++;
        }
    }
    const int steps = (STEPS_PER_SPLICING_HOP + tries / 2) * parts->task->hops->count;
    return tour_spend(parts->task, (uint64_t)steps);
}

/* Now and then reroutes a link, to give a part that found no splice another shape. A path whose
 * ends are both given may offer no link to splice, so then the link may be a neighbour's. */
static bool shake(struct parts *parts, uint32_t cell) {
    struct tour_task *task = parts->task;
    if (random_below(&task->seed, parts->sizes[leader_of(parts, cell)]) >= SHAKES_PER_PART) {
        return true;
    }
    if (task->end != TOUR_NO_CELL && random_below(&task->seed, 2) == 0) {
        cell = random_neighbour(task, cell);
    }
    const uint32_t partner = parts->factor.links[cell].to[random_below(&task->seed, 2)];
    return partner == TOUR_NO_CELL || reroute(&parts->factor, cell, partner);
}

/* Visits the cells of the minor parts, which have at most half of all cells. Of any two parts one
 * is minor, so splices need only be sought from those. */
static bool for_minor_parts(struct parts *parts, bool (*visit)(struct parts *, uint32_t cell)) {
    const struct grid *grid = parts->task->grid;
    bool going = tour_spend(parts->task, grid->size);
    for (uint32_t cell = 0; going && cell < grid->size && parts->count > 1; cell++) {
        going = !grid->open[cell] || parts->sizes[leader_of(parts, cell)] > grid->open_count / 2 ||
                visit(parts, cell);
    }
    return going;
}

bool tour_merge(struct tour_task *task) {
    const struct grid *grid = task->grid;
    struct parts parts = {.task = task, .factor.task = task};
    struct factor *factor = &parts.factor;
    factor->parents = pool_take(task->pool, 3 * (size_t)grid->size + 2 * (size_t)grid->open_count,
                                sizeof *factor->parents);
    factor->links = tour_links_new(task->pool, grid->size);
    if (factor->parents == NULL || factor->links == NULL) {
        return false;
    }
    factor->queue = factor->parents + grid->size;
    factor->entered = factor->queue + grid->open_count;
    parts.leaders = factor->entered + grid->open_count;
    parts.sizes = parts.leaders + grid->size;
    memset(factor->parents, UINT8_MAX, grid->size * sizeof *factor->parents);
    factor->built = task->alternates ? fill_one_color(factor) : fill_by_chance(factor);
    if (!factor->built || tour_is_decided(task)) {
        return factor->built;
    }
    do {
        if (!find_parts(&parts) || !for_minor_parts(&parts, splice_around) ||
            !for_minor_parts(&parts, shake)) {
            return false;
        }
    } while (parts.count > 1);
    task->verdict.order =
        tour_links_follow(factor->links, task->start, grid->open_count, task->pool);
    return task->verdict.order != NULL;
}
