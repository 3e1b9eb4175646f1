#include "tour/tiling.h"

#include "tour/block.h"
#include "tour/links.h"

enum {
    STEPS_PER_CELL_LAID = 2
};

/* A core is at least two longer than a strip, so that it can hold the start away from the cuts. */
struct cut {
    int64_t strip, least_core;
};

static struct cut cut_for(struct point size) {
    switch (lesser(size.x, size.y)) {
    case 3:
        return (struct cut){.strip = 4, .least_core = 10};
    case 4:
        return (struct cut){.strip = 3, .least_core = 6};
    default:
        return (struct cut){.strip = 6, .least_core = 8};
    }
}

/* The core's place along one axis, and the strips on either side of it. */
struct span {
    int64_t low, length;
    int64_t strips_before, strips_after;
};

/* The anchor falls in the core, and on its edge only where that is the board's edge. */
static struct span span_around(int64_t anchor, int64_t side, struct cut cut) {
    const int64_t strips = greater(side - cut.least_core, 0) / cut.strip;
    const int64_t before = lesser(greater(anchor - 1, 0) / cut.strip, strips);
    return (struct span){before * cut.strip, side - strips * cut.strip, before, strips - before};
}

struct tiling {
    struct point size;
    int64_t strip;
    struct span files, ranks;
    struct pool *pool;
    struct tour_links *links;
    struct tour_detour
        detours[TOUR_MAX_BLOCK_SIDE + 1]; /* by breadth; each is found on first use */
};

/* Puts a block on the board, turned or mirrored: the index of its (0, 0), and what a step along
 * each of its axes adds. */
struct frame {
    int64_t origin, x_step, y_step;
};

static uint32_t frame_index(struct frame frame, int64_t x, int64_t y) {
    return (uint32_t)(frame.origin + x * frame.x_step + y * frame.y_step);
}

static uint32_t frame_cell(struct frame frame, uint32_t height, uint32_t cell) {
    return frame_index(frame, cell / height, cell % height);
}

static void lay_path(struct tour_links *links, struct frame frame, uint32_t height,
                     const uint32_t *order, uint32_t length) {
    uint32_t previous = frame_cell(frame, height, order[0]);
    for (uint32_t i = 1; i < length; i++) {
        const uint32_t cell = frame_cell(frame, height, order[i]);
        tour_link(links, previous, cell);
        previous = cell;
    }
}

static void lay_detour(struct tour_links *links, struct frame frame, uint32_t breadth,
                       struct tour_detour detour) {
    const uint32_t corner = frame_index(frame, -1, 0);
    const uint32_t partner = frame_index(frame, -2, 2);
    lay_path(links, frame, breadth, detour.order, detour.length);
    tour_unlink(links, corner, partner);
    tour_link(links, corner, frame_cell(frame, breadth, detour.order[0]));
    tour_link(links, partner, frame_cell(frame, breadth, detour.order[detour.length - 1]));
}

/* Takes the tour through a row of blocks that runs along the frame's x. */
static bool grow(struct tiling *tiling, struct frame frame, int64_t breadth, int64_t blocks) {
    const struct point size = {tiling->strip, breadth};
    struct tour_detour *detour = &tiling->detours[breadth];
    for (int64_t i = 0; i < blocks; i++) {
        if ((detour->order == NULL && !tour_search_detour(size, tiling->pool, detour)) ||
            !work_spend(tiling->pool->work, (uint64_t)(size.x * size.y) * STEPS_PER_CELL_LAID)) {
            return false;
        }
        lay_detour(tiling->links, frame, (uint32_t)breadth, *detour);
        if (detour->length < size.x * size.y) {
            const struct frame mirror = {frame_index(frame, 0, breadth - 1), frame.x_step,
                                         -frame.y_step};
            lay_detour(tiling->links, mirror, (uint32_t)breadth, *detour);
        }
        frame.origin += size.x * frame.x_step;
    }
    return true;
}

/* Grows from the block in the frame, whose x runs along the span, to both edges of the board. */
static bool grow_both_ways(struct tiling *tiling, struct frame block, struct span span,
                           int64_t breadth) {
    const struct frame before = {block.origin - block.x_step, -block.x_step, block.y_step};
    const struct frame after = {block.origin + span.length * block.x_step, block.x_step,
                                block.y_step};
    return grow(tiling, before, breadth, span.strips_before) &&
           grow(tiling, after, breadth, span.strips_after);
}

static struct frame core_frame(const struct tiling *tiling) {
    return (struct frame){tiling->files.low * tiling->size.y + tiling->ranks.low, tiling->size.y,
                          1};
}

/* First along the core's ranks, then up and down from each block in them. */
static bool grow_from_core(struct tiling *tiling) {
    bool going = grow_both_ways(tiling, core_frame(tiling), tiling->files, tiling->ranks.length);
    for (int64_t x = 0; going && x < tiling->size.x;) {
        const int64_t breadth = x == tiling->files.low ? tiling->files.length : tiling->strip;
        const struct frame turned = {x * tiling->size.y + tiling->ranks.low, 1, tiling->size.y};
        going = grow_both_ways(tiling, turned, tiling->ranks, breadth);
        x += breadth;
    }
    return going;
}

static void lay_core(struct tiling *tiling, const uint32_t *order, bool closed) {
    const struct frame frame = core_frame(tiling);
    const uint32_t height = (uint32_t)tiling->ranks.length;
    const uint32_t length = (uint32_t)tiling->files.length * height;
    lay_path(tiling->links, frame, height, order, length);
    if (closed) {
        tour_link(tiling->links, frame_cell(frame, height, order[0]),
                  frame_cell(frame, height, order[length - 1]));
    }
}

static bool search_core(const struct tiling *tiling, struct point anchor, bool closed,
                        struct tour_verdict *core) {
    const struct point size = {tiling->files.length, tiling->ranks.length};
    const struct point start = {anchor.x - tiling->files.low, anchor.y - tiling->ranks.low};
    const bool whole = point_equal(size, tiling->size);
    const enum tour_ending open_ending = whole ? TOUR_ENDS_ANYWHERE : TOUR_ENDS_OFF_CORNERS;
    if (!tour_search_block(size, start, closed ? TOUR_ENDS_BY_START : open_ending, tiling->pool,
                           core)) {
        return false;
    }
    /* Every core of a larger board has a tour. If one had none, that would prove nothing. */
    if (!whole && core->order == NULL) {
        return work_fail(tiling->pool->work, KEIMA_UNDECIDED);
    }
    return true;
}

bool tour_by_tiling(struct point size, struct point start, bool closed, struct pool *pool,
                    struct tour_verdict *verdict) {
    /* One closed tour serves every start. */
    const struct point anchor = closed ? (struct point){0, 0} : start;
    const struct cut cut = cut_for(size);
    const uint32_t count = (uint32_t)(size.x * size.y);
    struct tiling tiling = {
        .size = size,
        .strip = cut.strip,
        .files = span_around(anchor.x, size.x, cut),
        .ranks = span_around(anchor.y, size.y, cut),
        .pool = pool,
        .links = tour_links_new(pool, count),
    };
    if (tiling.links == NULL || !search_core(&tiling, anchor, closed, verdict)) {
        return false;
    }
    if (verdict->reason != NULL) {
        return true;
    }
    lay_core(&tiling, verdict->order, closed);
    if (!grow_from_core(&tiling)) {
        return false;
    }
    verdict->order =
        tour_links_follow(tiling.links, (uint32_t)(start.x * size.y + start.y), count, pool);
    pool_release(pool, tiling.links);
    return verdict->order != NULL;
}
