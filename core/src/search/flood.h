/* The general search: breadth first over a grid, for every piece, from an origin or toward it. It
 * goes only as far as it is asked to and can then go on, so questions that share an end share the
 * work. It marks open cells only, but a backward flood's origin may be prey. */
#ifndef KEIMA_FLOOD_H
#define KEIMA_FLOOD_H

#include "search/grid.h"

/* A mark is a distance plus one, or one of these. They are ordered so that one comparison tells a
 * ride whether it may go on. */
#define FLOOD_SOLID UINT32_C(0)
#define FLOOD_AVOIDED (UINT32_MAX - 1)
#define FLOOD_UNSEEN UINT32_MAX

/* A rule as the flood follows it. */
struct flood_rule {
    struct hop hop;
    const struct rule *rule;
};

struct flood {
    const struct grid *grid;
    struct work *work;
    enum direction direction;
    struct flood_rule *rules; /* the free jumps first */
    int jump_count, rule_count;
    uint32_t *marks;  /* by index */
    uint64_t *unseen; /* a bit for each FLOOD_UNSEEN, which fits the cache where the marks do not */
    uint32_t *queue;  /* every marked cell, nearest first */
    uint32_t head, tail; /* the cells before head have had their moves tried */
    uint32_t level_end;  /* the cells from head up to here are equally far */
    /* By index, or null: cells that get a distance and may be slid over, but that no path goes on
     * from unless they are the origin. */
    const bool *dead_ends;
};

bool flood_build(struct flood *flood, const struct grid *grid, struct pool *pool);

bool flood_starts_at(const struct flood *flood, uint32_t origin, enum direction direction);

/* Forward, distances will be from the origin; backward, to it. Nothing is lost if they already are.
 */
void flood_start(struct flood *flood, uint32_t origin, enum direction direction);

/* Searches until the target, and with it every nearer cell, is marked, or nothing is left. */
bool flood_reach(struct flood *flood, uint32_t target);

/* Searches until every cell within the distance, which may be UNLIMITED, is marked. Some beyond it
 * may be too. */
bool flood_cover(struct flood *flood, int64_t distance);

/* For a forward flood: one more than the distance of the nearest marked cell from which the prey
 * can be captured, or KEIMA_UNREACHABLE. */
bool flood_capture_distance(const struct flood *flood, struct point prey, int32_t *distance);

/* Whether a path may lead on from the cell. */
static inline bool flood_passes(const struct flood *flood, uint32_t index) {
    return flood->dead_ends == NULL || !flood->dead_ends[index] || index == flood->queue[0];
}

/* KEIMA_UNREACHABLE for a cell that is not marked. */
static inline int32_t flood_distance(const struct flood *flood, uint32_t index) {
    const uint32_t mark = flood->marks[index];
    return mark >= FLOOD_AVOIDED ? KEIMA_UNREACHABLE : (int32_t)mark - 1;
}

/* ---- The cache ---- */

/* All distances of a small grid, filled a row at a time, so that a long run of questions about one
 * position searches from each cell once at most. */

enum {
    MAX_CACHED_CELLS = 1024 /* 2 MiB of rows; enough for every hexagon */
};

struct distance_cache {
    uint32_t questions; /* asked so far, up to the number that pays for the cache */
    int16_t *rows;
    bool *filled;
};

/* Counts a question about a board that can be searched, and says whether the cache should answer
 * it. */
bool distance_cache_pays(struct distance_cache *cache, const struct board *board);

/* Between two open cells. */
bool distance_cache_look_up(struct distance_cache *cache, struct flood *flood, struct pool *pool,
                            struct point from, struct point to, int64_t *distance);

/* ---- Tiles ---- */

/* A breadth-first search of a whole rectangle that moves 64 cells at a time. */

/* True on a rectangle with nothing to capture, for free jumps of at most 8 files and ranks. */
bool tiles_apply(const struct graph *graph);

/* Writes the distance to every cell, in cell order. */
bool tiles_map(const struct grid *grid, struct point from, int32_t *distances, struct pool *pool);

/* ---- Landmarks: search/landmarks.c ---- */

/* What many searches between different cells of one grid share. Zeroed, it has no table yet. */
struct landmarks {
    union landmark_node *nodes, *corner; /* the table, and a1's place in it */
    int64_t stride;                      /* from a file to the next */
    uint32_t *stacks;
    uint32_t base;     /* of the latest search's marks */
    int floods;        /* so far, each from a landmark */
    struct point next; /* the landmark to come */
};

/* True on a rectangle of up to about two million cells, for free jumps of at most 8 files and ranks
 * that can be undone. */
bool landmarks_apply(const struct graph *graph);

/* Makes the table, with no landmark yet. After a failure there is none. */
bool landmarks_build(struct landmarks *landmarks, const struct grid *grid, struct pool *pool);

/* After a search: adds a landmark, unless the table is full. That costs a flood. */
bool landmarks_add(struct landmarks *landmarks, struct flood *flood);

/* The distance between two open cells. It needs the table. */
bool landmarks_find(struct landmarks *landmarks, const struct grid *grid, struct point from,
                    struct point to, bool finds_all, int64_t *distance);

/* After a search that finds all: the distance to its target from a cell of a shortest path. For any
 * other cell of the board it is negative, or no less than the true one. */
int64_t landmarks_distance(const struct landmarks *landmarks, struct point point);

#endif
