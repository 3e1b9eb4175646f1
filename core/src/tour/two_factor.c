/* Finds a tour by merging the cycles of a 2-factor.
 *
 * In a 2-factor, as in a tour, every cell has two links, but for the two ends of an open tour. It
 * may still fall into several parts. Where moves alternate in colour, finding one is a matching
 * problem, which augmenting paths solve exactly. Elsewhere they can miss one, and chance helps.
 *
 * Two parts then merge wherever a link of each can be traded for two moves between them. These
 * changes are local, so the method suits large boards, but it cannot prove that parts never merge.
 */
#include "support/union_find.h"
#include "tour/links.h"
#include "tour/methods.h"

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

static void forget_search(struct factor *factor) {
    while (factor->queued > 0) {
        factor->parents[factor->queue[--factor->queued]] = TOUR_NO_CELL;
    }
    while (factor->entered_count > 0) {
        factor->parents[factor->entered[--factor->entered_count]] = TOUR_NO_CELL;
    }
}

/* A cell is reached only once. Where moves do not alternate, a link may lead to the very cell that
 * a reroute must end on, so that one is left for a move to reach. */
static void follow_links(struct factor *factor, uint32_t cell) {
    const bool spares_ends = factor->built && !factor->task->alternates;
    for (int side = 0; side < 2; side++) {
        const uint32_t next = factor->links[cell].to[side];
        if (next != TOUR_NO_CELL && !(spares_ends && lacks_link(factor, next))) {
            enqueue(factor, next, cell);
        }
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
        follow_links(factor, next);
    }
    return TOUR_NO_CELL;
}

/* Along the path, moves become links and links are cut, so that only its ends gain one. */
static void flip_path(struct factor *factor, uint32_t origin, uint32_t end) {
    for (uint32_t cell = factor->parents[end]; cell != origin; cell = factor->parents[end]) {
        tour_unlink(factor->links, cell, factor->parents[cell]);
        tour_link(factor->links, cell, end);
        end = factor->parents[cell];
    }
    tour_link(factor->links, origin, end);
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
        flip_path(factor, origin, end);
    }
    forget_search(factor);
    return true;
}

/* ---- Where moves alternate ---- */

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

/* Takes a link from a random neighbour that has none to spare, which moves the lack elsewhere. */
static void steal_link(struct factor *factor, uint32_t cell) {
    uint64_t *seed = &factor->task->seed;
    const uint32_t victim = random_neighbour(factor->task, cell);
    const uint32_t partner = factor->links[victim].to[random_below(seed, 2)];
    if (partner != TOUR_NO_CELL && !tour_linked(factor->links, cell, victim)) {
        tour_unlink(factor->links, victim, partner);
        tour_link(factor->links, cell, victim);
    }
}

/* With every link made, one cell of an open tour has only one: its end. */
static bool is_complete(const struct factor *factor, uint32_t missing) {
    return missing == 0 && !lacks_link(factor, factor->task->start);
}

static bool fill_by_chance(struct factor *factor) {
    struct tour_task *task = factor->task;
    const struct grid *grid = task->grid;
    uint32_t missing = grid->open_count - !task->closed;
    for (uint32_t cell = 0; !is_complete(factor, missing);) {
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
            steal_link(factor, cell);
        }
        cell = cell + 1 < grid->size ? cell + 1 : 0;
    }
    return true;
}

/* ---- Factors ---- */

/* Gives an explored task a factor, or the verdict that it has none, or fails. */
static bool build_factor(struct factor *factor, struct tour_task *task) {
    const struct grid *grid = task->grid;
    uint32_t *memory =
        pool_take(task->pool, (size_t)grid->size + 2 * (size_t)grid->open_count, sizeof *memory);
    if (memory == NULL) {
        return false;
    }
    *factor = (struct factor){.task = task, .parents = memory, .queue = memory + grid->size};
    factor->entered = factor->queue + grid->open_count;
    for (uint32_t cell = 0; cell < grid->size; cell++) {
        factor->parents[cell] = TOUR_NO_CELL;
    }
    factor->links = tour_links_new(task->pool, grid->size);
    if (factor->links == NULL) {
        return false;
    }
    factor->built = task->alternates ? fill_one_color(factor) : fill_by_chance(factor);
    return factor->built;
}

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

/* ---- Merging ---- */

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

/* A minor part has at most half of the cells. Of any two parts one is minor, so splices need only
 * be sought from those. */
static bool is_in_minor_part(struct parts *parts, uint32_t cell) {
    const struct grid *grid = parts->task->grid;
    return grid->open[cell] && parts->sizes[leader_of(parts, cell)] <= grid->open_count / 2;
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

static bool for_minor_parts(struct parts *parts, bool (*visit)(struct parts *, uint32_t cell)) {
    const uint32_t size = parts->task->grid->size;
    bool going = tour_spend(parts->task, size);
    for (uint32_t cell = 0; going && cell < size && parts->count > 1; cell++) {
        going = !is_in_minor_part(parts, cell) || visit(parts, cell);
    }
    return going;
}

static bool merge_parts(struct parts *parts) {
    bool going;
    do {
        going = find_parts(parts) && for_minor_parts(parts, splice_around) &&
                for_minor_parts(parts, shake);
    } while (going && parts->count > 1);
    return going;
}

bool tour_merge(struct tour_task *task) {
    const struct grid *grid = task->grid;
    struct parts parts = {.task = task};
    if (!build_factor(&parts.factor, task)) {
        return false;
    }
    if (tour_is_decided(task)) {
        return true;
    }
    parts.leaders = pool_take(task->pool, 2 * (size_t)grid->size, sizeof *parts.leaders);
    if (parts.leaders == NULL) {
        return false;
    }
    parts.sizes = parts.leaders + grid->size;
    if (!merge_parts(&parts)) {
        return false;
    }
    task->verdict.order =
        tour_links_follow(parts.factor.links, task->start, grid->open_count, task->pool);
    return task->verdict.order != NULL;
}
