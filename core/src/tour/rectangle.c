/* A knight's tours of empty rectangles, in time linear in the cells.
 *
 * Theorems about colours and lines say which boards and starts have none, but for the boards
 * from 3x4 to 3x8, which are searched in full.
 *
 * Any other board is cut into a core and equal strips to each side of it, along both axes. The
 * core's tour is searched for: closed if Schwenk's theorem allows, which serves every start, and
 * otherwise open, in a core placed around the start. It then grows through one block after
 * another: a move at a corner of a block already visited is replaced by a detour through the
 * block next to it.
 *
 * That move is always there to replace. A corner has only two moves, one for each side that
 * meets there, so a path through the block makes both unless it ends at that corner; and no path
 * here ends on a corner of a side that another block is joined to.
 *
 * So every board is toured if every search succeeds, and the searches are few: they depend on
 * the core's size and the start's place in it, not on the number of strips. All of them occur on
 * boards with at most one strip along each axis, that is, on boards up to 19 by 19, where the
 * tests try every start. */
#include "tour/links.h"

#include <string.h>

enum {
    MAX_BLOCK_SIDE = 13, /* of the largest core */
    STEPS_PER_CELL_LAID = 2,
    /* On a board of more cells, a tour exists unless a rule here refutes it. */
    LARGEST_EXCEPTION = 3 * 8
};

/* ---- Theorems ---- */

static bool is_odd(struct point size) {
    return size.x % 2 == 1 && size.y % 2 == 1;
}

static bool is_inner_of_four(int64_t line, int64_t lines) {
    return lines == 4 && (line == 1 || line == 2);
}

/* Of four lines, the outer two lead only to the inner two, which hold as many cells. So a closed
 * tour alternates between them, as does one that starts on an inner line. It alternates in colour
 * too, and so misses the outer cells of one colour. */
static struct tour_verdict refute_closed(struct point size) {
    if (is_odd(size)) {
        return TOUR_NONE_CLOSED(
            "a knight changes colour with every move, so one needs an even number of cells.");
    }
    if (size.x == 4 || size.y == 4) {
        return TOUR_NONE_CLOSED(
            "with a side of four, one would alternate between the outer and the inner lines as "
            "well as between colours, and so miss half of the cells.");
    }
    return (struct tour_verdict){0};
}

/* The reason that a theorem gives against a tour from this start, or else an empty verdict. */
static struct tour_verdict refute(struct point size, struct point start, bool closed) {
    const int64_t shorter = lesser(size.x, size.y);
    const int64_t longer = greater(size.x, size.y);
    if (shorter < 3) {
        return TOUR_NONE(
            "with a side shorter than three, some cells cannot be reached from the others.");
    }
    if (shorter == 3 ? longer == 3 || longer == 5 || longer == 6 : longer == 4) {
        return TOUR_NONE("3x3, 3x5, 3x6 and 4x4 are too small for a knight.");
    }
    if (closed) {
        return refute_closed(size);
    }
    if (is_odd(size) && (start.x + start.y) % 2 == 1) {
        return TOUR_NONE_FROM_START(
            "a knight changes colour with every move, so with an odd number of cells a tour must "
            "start on the colour of the corners, which has one cell more.");
    }
    if (is_inner_of_four(start.x, size.x) || is_inner_of_four(start.y, size.y)) {
        return TOUR_NONE_FROM_START(
            "with a side of four, a tour from one of the two inner lines would alternate between "
            "inner and outer lines as well as between colours, and so miss half of the cells.");
    }
    return (struct tour_verdict){0};
}

/* Whether a board with any tour has a closed one. By Schwenk's theorem, of the boards that
 * refute_closed() leaves, only 3x6 and 3x8 have none. */
static bool is_closable(struct point size) {
    return refute_closed(size).reason == NULL &&
           (lesser(size.x, size.y) > 3 || greater(size.x, size.y) > 8);
}

/* A tour can be walked backward, so what rules out a start rules out an end. */
struct tour_verdict tour_refute_by_theorem(const struct graph *graph,
                                           struct tour_question question) {
    if (!tour_is_on_rectangle(graph)) {
        return (struct tour_verdict){0};
    }
    const struct point size = {graph_board(graph)->width, graph_board(graph)->height};
    const struct tour_verdict verdict = refute(size, question.start, question.closed);
    if (verdict.reason != NULL || point_is_nowhere(question.end)) {
        return verdict;
    }
    return refute(size, question.end, question.closed);
}

bool tour_exists_by_theorem(const struct graph *graph, struct tour_question question) {
    return tour_is_on_rectangle(graph) && point_is_nowhere(question.end) &&
           board_cell_count(graph_board(graph)) > LARGEST_EXCEPTION;
}

/* ---- The small searches. A block's cells are indexed like a grid's. ---- */

/* A path through a block that can replace the move from (-1, 0) to (-2, 2), just outside it. It
 * begins a move from the first of those cells and ends a move from the second. */
struct detour {
    const uint32_t *order;
    uint32_t length;
};

struct block {
    struct grid grid;
    struct hops hops;
    bool open[MAX_BLOCK_SIDE * MAX_BLOCK_SIDE];
};

/* No block has a side under three, so all of a knight's jumps fit. */
static void lay_out(struct block *block, struct point size) {
    const uint32_t count = (uint32_t)(size.x * size.y);
    block->grid = (struct grid){.width = (uint32_t)size.x,
                                .height = (uint32_t)size.y,
                                .size = count,
                                .open_count = count,
                                .open = block->open};
    memset(block->open, true, sizeof block->open);
    block->hops.count = 0;
    for (struct point jump = {-2, 0}; jump.x <= 2; jump.x++) {
        for (jump.y = -2; jump.y <= 2; jump.y++) {
            if (magnitude(jump.x * jump.y) == 2) {
                block->hops.at[block->hops.count++] = grid_hop(&block->grid, jump);
            }
        }
    }
}

/* There are only so many blocks and all are quickly decided, so the search never gives up. */
static struct tour_task task_for(const struct block *block, struct point start, struct pool *pool) {
    return (struct tour_task){.grid = &block->grid,
                              .hops = &block->hops,
                              .pool = pool,
                              .start = grid_index(&block->grid, start),
                              .end = TOUR_NO_CELL,
                              .effort = UINT64_MAX};
}

/* The detour visits every cell, unless the block is four high: then it visits half of them, and
 * its mirror image the other half. */
static bool find_detour(struct point size, struct pool *pool, struct detour *detour) {
    const bool halved = size.y == 4;
    const struct point first = halved ? (struct point){1, 1} : (struct point){0, 2};
    const struct point last = halved ? (struct point){0, 3} : (struct point){0, 1};
    struct block block;
    lay_out(&block, size);
    /* A tour of four ranks takes the outer cells of one colour with the inner cells of the other,
     * and only then the rest. The half that (-1, 0) belongs to stays open. */
    for (uint32_t cell = 0; halved && cell < block.grid.size; cell++) {
        const struct point point = grid_point(&block.grid, cell);
        block.open[cell] = (point.x + point.y + is_inner_of_four(point.y, size.y)) % 2 == 1;
        block.grid.open_count -= !block.open[cell];
    }
    struct tour_task task = task_for(&block, first, pool);
    task.end = grid_index(&block.grid, last);
    if (!tour_explore(&task) || !tour_backtrack(&task)) {
        return false;
    }
    if (task.verdict.order == NULL) {
        return work_fail(pool->work, KEIMA_UNDECIDED);
    }
    *detour = (struct detour){task.verdict.order, block.grid.open_count};
    return true;
}

/* ---- Joining the blocks ---- */

/* A core is at least two longer than a strip, so that it can hold the start away from the cuts. */
struct block_sizes {
    int64_t strip, least_core;
};

static struct block_sizes block_sizes_for(struct point size) {
    switch (lesser(size.x, size.y)) {
    case 3:
        return (struct block_sizes){.strip = 4, .least_core = 10};
    case 4:
        return (struct block_sizes){.strip = 3, .least_core = 6};
    default:
        return (struct block_sizes){.strip = 6, .least_core = 8};
    }
}

/* The core's place along one axis, and the strips on either side of it. */
struct extent {
    int64_t low, length;
    int64_t strips_before, strips_after;
};

/* The anchor falls in the core, and on its edge only where that is the board's edge. */
static struct extent extent_around(int64_t anchor, int64_t side, struct block_sizes sizes) {
    const int64_t strips = greater(side - sizes.least_core, 0) / sizes.strip;
    const int64_t before = lesser(greater(anchor - 1, 0) / sizes.strip, strips);
    return (struct extent){before * sizes.strip, side - strips * sizes.strip, before,
                           strips - before};
}

struct patchwork {
    struct point size;
    int64_t strip;
    struct extent files, ranks;
    struct pool *pool;
    struct tour_links *links;
    struct detour detours[MAX_BLOCK_SIDE + 1]; /* by breadth; each is found on first use */
};

/* Puts a block on the board, turned or mirrored: the index of its (0, 0), and what a step along
 * each of its axes adds. */
struct block_frame {
    int64_t origin, x_step, y_step;
};

static uint32_t frame_index(struct block_frame frame, int64_t x, int64_t y) {
    return (uint32_t)(frame.origin + x * frame.x_step + y * frame.y_step);
}

static uint32_t frame_cell(struct block_frame frame, uint32_t height, uint32_t cell) {
    return frame_index(frame, cell / height, cell % height);
}

/* Links the cells of a path through a block of this height. */
static void lay_path(struct tour_links *links, struct block_frame frame, uint32_t height,
                     const uint32_t *order, uint32_t length) {
    uint32_t previous = frame_cell(frame, height, order[0]);
    for (uint32_t i = 1; i < length; i++) {
        const uint32_t cell = frame_cell(frame, height, order[i]);
        tour_link(links, previous, cell);
        previous = cell;
    }
}

/* Replaces the move just outside the frame's block by the detour. */
static void lay_detour(struct tour_links *links, struct block_frame frame, uint32_t breadth,
                       struct detour detour) {
    const uint32_t corner = frame_index(frame, -1, 0);
    const uint32_t partner = frame_index(frame, -2, 2);
    lay_path(links, frame, breadth, detour.order, detour.length);
    tour_unlink(links, corner, partner);
    tour_link(links, corner, frame_cell(frame, breadth, detour.order[0]));
    tour_link(links, partner, frame_cell(frame, breadth, detour.order[detour.length - 1]));
}

/* Takes the tour through a row of blocks that runs along the frame's x. */
static bool grow(struct patchwork *patchwork, struct block_frame frame, int64_t breadth,
                 int64_t blocks) {
    const struct point size = {patchwork->strip, breadth};
    struct detour *detour = &patchwork->detours[breadth];
    for (int64_t i = 0; i < blocks; i++) {
        if ((detour->order == NULL && !find_detour(size, patchwork->pool, detour)) ||
            !work_spend(patchwork->pool->work, (uint64_t)(size.x * size.y) * STEPS_PER_CELL_LAID)) {
            return false;
        }
        lay_detour(patchwork->links, frame, (uint32_t)breadth, *detour);
        if (detour->length < size.x * size.y) {
            const struct block_frame mirror = {frame_index(frame, 0, breadth - 1), frame.x_step,
                                               -frame.y_step};
            lay_detour(patchwork->links, mirror, (uint32_t)breadth, *detour);
        }
        frame.origin += size.x * frame.x_step;
    }
    return true;
}

/* Grows from the block in the frame, whose x runs along the extent, to both edges of the board. */
static bool grow_both_ways(struct patchwork *patchwork, struct block_frame block,
                           struct extent extent, int64_t breadth) {
    const struct block_frame before = {block.origin - block.x_step, -block.x_step, block.y_step};
    const struct block_frame after = {block.origin + extent.length * block.x_step, block.x_step,
                                      block.y_step};
    return grow(patchwork, before, breadth, extent.strips_before) &&
           grow(patchwork, after, breadth, extent.strips_after);
}

static struct block_frame core_frame(const struct patchwork *patchwork) {
    return (struct block_frame){patchwork->files.low * patchwork->size.y + patchwork->ranks.low,
                                patchwork->size.y, 1};
}

/* Takes the tour through every block: first along the core's ranks, then up and down from each
 * block in them. */
static bool grow_from_core(struct patchwork *patchwork) {
    bool going =
        grow_both_ways(patchwork, core_frame(patchwork), patchwork->files, patchwork->ranks.length);
    for (int64_t x = 0; going && x < patchwork->size.x;) {
        const int64_t breadth =
            x == patchwork->files.low ? patchwork->files.length : patchwork->strip;
        const struct block_frame turned = {x * patchwork->size.y + patchwork->ranks.low, 1,
                                           patchwork->size.y};
        going = grow_both_ways(patchwork, turned, patchwork->ranks, breadth);
        x += breadth;
    }
    return going;
}

/* Searches for the core's tour and lays it on the board, or gives the reason that there is none. */
static bool tour_core(struct patchwork *patchwork, struct point anchor, bool closed,
                      struct tour_verdict *core) {
    const struct point size = {patchwork->files.length, patchwork->ranks.length};
    const struct point start = {anchor.x - patchwork->files.low, anchor.y - patchwork->ranks.low};
    const bool whole = point_equal(size, patchwork->size);
    struct block block;
    lay_out(&block, size);
    const uint32_t height = block.grid.height;
    const uint32_t length = block.grid.size;
    struct tour_task task = task_for(&block, start, patchwork->pool);
    task.closed = closed;
    if (!tour_explore(&task)) {
        return false;
    }
    if (!closed && !whole) { /* the corners are needed for the joins */
        task.may_end[0] = task.may_end[height - 1] = false;
        task.may_end[length - height] = task.may_end[length - 1] = false;
    }
    if (!tour_is_decided(&task) && !tour_backtrack(&task)) {
        return false;
    }
    *core = task.verdict;
    if (core->order == NULL) {
        /* Every core of a larger board has a tour. If one had none, that would prove nothing. */
        return whole || work_fail(patchwork->pool->work, KEIMA_UNDECIDED);
    }
    const struct block_frame frame = core_frame(patchwork);
    lay_path(patchwork->links, frame, height, core->order, length);
    if (closed) {
        tour_link(patchwork->links, frame_cell(frame, height, core->order[0]),
                  frame_cell(frame, height, core->order[length - 1]));
    }
    return true;
}

bool tour_rectangle(struct point size, struct point start, bool closed, struct pool *pool,
                    struct tour_verdict *verdict) {
    closed = closed || is_closable(size);
    /* One closed tour serves every start. */
    const struct point anchor = closed ? (struct point){0, 0} : start;
    const struct block_sizes sizes = block_sizes_for(size);
    const uint32_t count = (uint32_t)(size.x * size.y);
    struct patchwork patchwork = {
        .size = size,
        .strip = sizes.strip,
        .files = extent_around(anchor.x, size.x, sizes),
        .ranks = extent_around(anchor.y, size.y, sizes),
        .pool = pool,
        .links = tour_links_new(pool, count),
    };
    if (patchwork.links == NULL || !tour_core(&patchwork, anchor, closed, verdict)) {
        return false;
    }
    if (verdict->reason != NULL) {
        return true;
    }
    if (!grow_from_core(&patchwork)) {
        return false;
    }
    verdict->order =
        tour_links_follow(patchwork.links, (uint32_t)(start.x * size.y + start.y), count, pool);
    pool_release(pool, patchwork.links);
    return verdict->order != NULL;
}
