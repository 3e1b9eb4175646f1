/* The directed graph of one mover's moves in a position. It is never written out: its edges follow
 * from the rules, forward or backward, on a board of any size.
 *
 * A cell is clear if a ride or a lame jump may pass it, free if the mover may also land on it and
 * go on, and prey if the mover may capture there, which ends its journey. The mover takes the place
 * of any occupant of its start, so that cell is clear. It is free too, unless it is avoided: then
 * the mover may leave it but not come back. */
#ifndef KEIMA_GRAPH_H
#define KEIMA_GRAPH_H

#include "model/position.h"

enum direction {
    BACKWARD = -1,
    FORWARD = 1
};

struct graph {
    struct position *position;
    const struct rules *moves;    /* null while there is no mover */
    const struct rules *captures; /* none if there is nothing to capture */
    keima_side side;
    struct point vacated;   /* the start, if anything was placed on it; otherwise NOWHERE */
    feature_set features;   /* of the moves, the board and its contents */
    uint64_t look_steps;    /* what graph_contents() costs */
    struct cell_map unsafe; /* what `safe` rules out, as avoided cells */
};

static inline feature_set board_features(const struct board *board) {
    return (board->is_hex ? FEATURE_HEXAGONS : 0U) |
           (board->shape == KEIMA_INFINITE ? FEATURE_NO_EDGE : 0U);
}

/* The position as it stands, with no mover. */
struct graph graph_of(struct position *position);

static inline const struct board *graph_board(const struct graph *graph) {
    return &graph->position->board;
}

static inline struct work *graph_work(const struct graph *graph) {
    return graph->position->pool.work;
}

/* For a shortcut: whether the graph has no features but these. */
static inline bool graph_only_has(const struct graph *graph, feature_set allowed) {
    return features_within(graph->features, allowed);
}

/* What is on a point of the board, with the mover's start left as it was placed. */
static inline unsigned graph_placed(const struct graph *graph, struct point point) {
    return cell_map_at(&graph->position->cells, point) | cell_map_at(&graph->unsafe, point);
}

static inline bool graph_is_avoided(const struct graph *graph, struct point point) {
    return (graph_placed(graph, point) & CELL_AVOIDED) != 0;
}

/* What the mover meets at any point. Beyond the board it is a wall. */
static inline unsigned graph_contents(const struct graph *graph, struct point point) {
    if (!board_has_point(graph_board(graph), point)) {
        return CELL_WALL;
    }
    const unsigned placed = graph_placed(graph, point);
    return point_equal(point, graph->vacated) ? placed & CELL_AVOIDED : placed;
}

static inline bool graph_is_clear(const struct graph *graph, struct point point) {
    return (graph_contents(graph, point) & CELL_SOLID) == 0;
}

static inline bool graph_is_free(const struct graph *graph, struct point point) {
    return graph_contents(graph, point) == 0;
}

/* Whether a move may begin on the point. */
static inline bool graph_may_leave(const struct graph *graph, struct point point) {
    return graph_is_free(graph, point) || point_equal(point, graph->vacated);
}

static inline bool graph_is_prey(const struct graph *graph, struct point point) {
    const unsigned contents = graph_contents(graph, point);
    return (contents & CELL_OCCUPIED) != 0 &&
           (contents & (side_contents(graph->side) | CELL_AVOIDED)) == 0;
}

/* Whether a move may end on the point. */
static inline bool graph_may_land(const struct graph *graph, struct point point) {
    return graph_is_free(graph, point) || graph_is_prey(graph, point);
}

/* The rules of a last move, to this point. */
static inline const struct rules *graph_rules_into(const struct graph *graph, struct point to) {
    return graph_is_prey(graph, to) ? graph->captures : graph->moves;
}

/* Whether the rule may be used from this point, wherever it leads. */
static inline bool graph_allows(const struct graph *graph, struct point from,
                                const struct rule *rule) {
    if (!rule->lame) {
        return true;
    }
    return graph_is_clear(graph, point_plus(from, rule_leg(rule))) &&
           (!rule->from_home || board_is_pawn_home(graph_board(graph), graph->side, from));
}

/* The cells in a row that one rule joins to a point: origin + n * stride, for n from 1 to length.
 * All are clear but perhaps the last. On the infinite board the length may be UNLIMITED. */
struct ray {
    struct point origin, stride;
    int64_t length;
};

static inline struct point ray_at(const struct ray *ray, int64_t n) {
    return point_plus(ray->origin, point_times(ray->stride, n));
}

/* Forward, the cells that the rule leads to from the origin; backward, those that it leads from. */
bool graph_ray(const struct graph *graph, struct point origin, const struct rule *rule,
               enum direction direction, struct ray *ray);

/* The contents of the ray's last cell; 0 if it has none. */
unsigned graph_ray_end(const struct graph *graph, const struct ray *ray);

bool graph_is_move(const struct graph *graph, struct point from, struct point to, bool *is_move);

/* ---- Lists of moves ---- */

/* The cells next to a cell in the graph, on a board of any size.
 *
 * Each function replaces the list's points by different ones in cell order, however many rules make
 * the same move. It pays for its work, and fails with KEIMA_LIST_LIMIT if there are more than
 * KEIMA_MAX_LISTED_CELLS, as for a ride that has no end. */

/* Zeroed but for the pool, it is empty. Use one list for many cells: it keeps its memory. */
struct point_list {
    struct pool *pool;
    struct point *at;
    size_t count, room;
};

/* Room for the cells of an answer; fails with KEIMA_LIST_LIMIT before it allocates. */
keima_cell *cells_take(struct pool *pool, uint64_t count);

bool point_list_add(struct point_list *list, struct point point);

/* Puts the points in cell order, and drops repeats. */
bool point_list_sort(struct point_list *list);

/* The free cells and the prey that the mover can land on. Prey has no successors. */
bool graph_successors(const struct graph *graph, struct point from, struct point_list *list);

/* The cells, free or the start, that have this one as a successor. */
bool graph_predecessors(const struct graph *graph, struct point to, struct point_list *list);

/* The cells on which any piece could capture from here: empty or avoided ones, and the first
 * occupant of either side in each line, but no wall. */
bool graph_attacks(const struct graph *graph, const struct piece *piece, struct point from,
                   struct point_list *list);

/* Maps, as avoided cells, all that a side's occupants attack; the vacated cell counts as empty. On
 * a board too large to flood, a cell counts toward the limit once for each piece that attacks it.
 * On failure the map is empty. */
bool attacks_map(const struct graph *graph, keima_side by, struct cell_map *map, struct pool *pool);

#endif
