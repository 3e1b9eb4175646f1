/* On the empty plane the order of the moves does not matter, so a distance is an integer program:
 * the fewest vectors that add up to the offset. Its LP relaxation uses only the two corners of one
 * edge of the vectors' hull, and some best path uses nearly as many of each. So all but a margin of
 * those moves are taken for granted, and A* finds the rest.
 *
 * Eisenbrand and Weismantel's proximity theorem gives a margin that is always enough. A far smaller
 * one is tried first, and the path that it yields shows what margin is enough for this offset. */
#include "search/plane.h"

#include "search/best_first.h"
#include "search/formula.h"

enum {
    FIRST_MARGIN = 32,
    STEPS_PER_RULE = 4
};

struct plane {
    struct position position; /* the same board with nothing on it */
    struct graph graph;
    const struct estimate *estimate;
};

static int64_t sure_margin(const struct estimate *estimate) {
    const int64_t side = 4 * estimate->longest_vector + 1;
    return 2 * side * side;
}

/* An offset as so much of each corner, in units of one over the edge's gain. */
struct shares {
    wide of[2];
};

static struct shares shares_of(const struct hull_edge *edge, struct point offset) {
    const wide second = point_cross(edge->corners[0], offset);
    return (struct shares){{point_dot(edge->normal, offset) - second, second}};
}

/* The edge whose corners enclose the offset; null if none do. */
static const struct hull_edge *edge_toward(const struct estimate *estimate, struct point offset) {
    for (int i = 0; i < estimate->edge_count; i++) {
        const struct shares shares = shares_of(&estimate->edges[i], offset);
        if (estimate->edges[i].gain > 0 && shares.of[0] >= 0 && shares.of[1] >= 0) {
            return &estimate->edges[i];
        }
    }
    return NULL;
}

/* The shortest path among those that use each corner at least its share less the margin. */
static bool search_with_margin(struct plane *plane, const struct hull_edge *edge,
                               struct point offset, int64_t margin, int64_t *distance) {
    const struct shares shares = shares_of(edge, offset);
    int64_t granted = 0;
    for (int i = 0; i < 2; i++) {
        const int64_t moves = greater(0, (int64_t)(shares.of[i] / edge->gain) - margin);
        offset = point_minus(offset, point_times(edge->corners[i], moves));
        granted += moves;
    }
    const struct point origin = {0, 0};
    const int64_t longest =
        estimate_distance(plane->estimate, origin, offset) + sure_margin(plane->estimate);
    struct best_first_question rest = {&plane->graph, plane->estimate, origin,
                                       offset,        longest,         UINT64_MAX};
    if (!best_first_find(&rest, distance, NULL, NULL)) {
        return false;
    }
    *distance += *distance == KEIMA_UNREACHABLE ? 0 : granted;
    return true;
}

/* A path of this length or less has only so much shortfall, which limits how much of a corner's
 * share its moves from behind the edge can take over. Of the moves that lie on the edge between the
 * corners, any `gain` of them include some that the corners can replace. */
static int64_t margin_for(const struct plane *plane, const struct hull_edge *edge,
                          struct point offset, int64_t length) {
    const struct rules *moves = plane->graph.moves;
    const wide shortfall = length * edge->gain - point_dot(edge->normal, offset);
    wide most_taken = 0;
    for (int i = 0; i < moves->count; i++) {
        const struct shares shares = shares_of(edge, moves->at[i].vector);
        const wide own_shortfall = edge->gain - shares.of[0] - shares.of[1];
        const wide share = shares.of[shares.of[1] > shares.of[0]];
        if (own_shortfall > 0 && shortfall * share / own_shortfall > most_taken) {
            most_taken = shortfall * share / own_shortfall;
        }
    }
    return (int64_t)(most_taken / edge->gain + 1 + edge->gain);
}

static bool empty_distance(struct plane *plane, struct point from, struct point to,
                           int64_t *distance) {
    const struct point offset = point_minus(to, from);
    const int64_t least = estimate_distance(plane->estimate, from, to);
    *distance = least;
    if (plane->estimate->by_formula || least <= 0) {
        return work_spend(graph_work(&plane->graph), plane->estimate->steps);
    }
    const struct hull_edge *edge = edge_toward(plane->estimate, offset);
    if (!work_spend(graph_work(&plane->graph),
                    (uint64_t)plane->graph.moves->count * STEPS_PER_RULE) ||
        !search_with_margin(plane, edge, offset, FIRST_MARGIN, distance)) {
        return false;
    }
    int64_t margin = sure_margin(plane->estimate);
    if (*distance != KEIMA_UNREACHABLE) {
        margin = lesser(margin, margin_for(plane, edge, offset, *distance));
    }
    if (*distance == least || least <= FIRST_MARGIN || margin <= FIRST_MARGIN) {
        return true;
    }
    return search_with_margin(plane, edge, offset, margin, distance);
}

static bool is_on_a_shortest_path(struct plane *plane, struct point from, struct point cell,
                                  struct point to, int64_t distance, bool *is_on) {
    int64_t before = estimate_distance(plane->estimate, from, cell);
    int64_t after = estimate_distance(plane->estimate, cell, to);
    if (!work_spend(graph_work(&plane->graph), 2 * plane->estimate->steps)) {
        return false;
    }
    if (before > 0 && after > 0 && before + after <= distance &&
        !(empty_distance(plane, from, cell, &before) && empty_distance(plane, cell, to, &after))) {
        return false;
    }
    *is_on = before > 0 && after > 0 && before + after == distance;
    return true;
}

/* Makes the distance unknown if a cell of the map lies on a shortest path. */
static bool check_closed_cells(struct plane *plane, const struct cell_map *map, struct point from,
                               struct point to, int64_t *distance) {
    struct cell_entry entry;
    for (size_t cursor = 0;
         *distance > 0 && cell_map_next(map, CELL_SOLID | CELL_AVOIDED, &cursor, &entry);) {
        bool is_on;
        if (!is_on_a_shortest_path(plane, from, entry.point, to, *distance, &is_on)) {
            return false;
        }
        if (is_on) {
            *distance = FORMULA_UNKNOWN;
        }
    }
    return true;
}

static bool applies(const struct graph *graph, const struct estimate *estimate, struct point from,
                    struct point to) {
    if (!graph_only_has(graph, FEATURE_ONE_WAY | FEATURE_NO_EDGE | FEATURES_OF_CLOSED_CELLS |
                                   FEATURE_CAPTURES) ||
        estimate->last != graph->moves) {
        return false;
    }
    if (!estimate->by_formula && ((graph->features & FEATURE_NO_EDGE) == 0 ||
                                  estimate->longest_vector > LONGEST_TABLED_VECTOR)) {
        return false;
    }
    /* Among more closed cells than the path has moves, searching is quicker than checking them. */
    const int64_t closed = (int64_t)(graph->position->cells.count + graph->unsafe.count);
    return closed <= estimate_distance(estimate, from, to);
}

bool plane_distance(const struct graph *graph, const struct estimate *estimate, struct point from,
                    struct point to, int64_t *distance) {
    *distance = FORMULA_UNKNOWN;
    if (!applies(graph, estimate, from, to)) {
        return true;
    }
    struct plane plane = {
        .position = {.pool.work = graph_work(graph), .board = *graph_board(graph)},
        .estimate = estimate};
    plane.graph = graph_of(&plane.position);
    plane.graph.moves = graph->moves;
    return empty_distance(&plane, from, to, distance) &&
           check_closed_cells(&plane, &graph->position->cells, from, to, distance) &&
           check_closed_cells(&plane, &graph->unsafe, from, to, distance);
}
