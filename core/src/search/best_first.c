/* A* from both ends in turn, where the first to finish decides. One end may be walled in, or have
 * the detour that the estimate misses, and only the search from that end soon finds out.
 *
 * A cell is found only once its distance plus its estimate is down to the bound, so its distance is
 * final. A cell with neighbours that are not yet worth finding waits for the bound to rise.
 * There is no way at all if the target lies outside the cone of the vectors, or their lattice.
 *
 * Where the estimate is exact, the search visits little more than one path. Where it is short at
 * both ends, as with long leaps or walls that force two detours, the search must rule out an area
 * that grows as the square of the distance, and may reach its limit. */
#include "search/best_first.h"

#include "model/rules.h"
#include "search/formula.h"
#include "search/graph.h"
#include "search/point_set.h"

enum {
    MAX_FOUND = KEIMA_MAX_SEARCHED_CELLS / 2, /* by each front */
    STEPS_PER_CELL = 4
};

/* The cells that the search from one end has found. */
struct front {
    enum direction direction;
    struct point goal;
    struct point_set found; /* each with its exact distance from that end */
    int64_t bound;          /* no path is shorter */
    /* Numbers of found cells whose moves are to be tried at this bound, newest last; and of those
     * that have moves left for a greater one. */
    struct numbers ready;
    struct waiting {
        uint32_t number, delay;
    } * waiting;
    size_t waiting_count, waiting_room;
};

struct best_first {
    struct best_first_question *question;
    const struct graph *graph;
    const struct estimate *estimate;
    struct pool *pool;
    struct point_list neighbours;
    struct front fronts[2];
    struct front *winner; /* the one that decided */
    int64_t distance;
};

static bool spend(const struct best_first *search, uint64_t steps) {
    if (steps > search->question->allowance) {
        search->question->allowance = 0;
        return work_fail(search->pool->work, KEIMA_SEARCH_LIMIT);
    }
    search->question->allowance -= steps;
    return work_spend(search->pool->work, steps);
}

/* The estimate between a point and the front's goal. */
static int64_t still_to_go(const struct best_first *search, const struct front *front,
                           struct point point) {
    if (front->direction == FORWARD) {
        return estimate_distance(search->estimate, point, front->goal);
    }
    return estimate_distance(search->estimate, front->goal, point);
}

/* Notes a cell and its final distance, which decides the search if it is the goal. */
static bool find(struct best_first *search, struct front *front, struct point point,
                 uint32_t distance) {
    if (point_equal(point, front->goal)) {
        search->winner = front;
        search->distance = distance;
        return true;
    }
    if (front->found.count == MAX_FOUND || point_length(point) > FARTHEST_COORDINATE) {
        return work_fail(search->pool->work, KEIMA_SEARCH_LIMIT);
    }
    return point_set_add(&front->found, point, distance) &&
           numbers_add(&front->ready, front->found.count - 1, search->pool);
}

static wide square_to_goal(const struct front *front, uint32_t number) {
    const struct point offset = point_minus(front->goal, front->found.points[number]);
    return point_dot(offset, offset);
}

/* Of the cells made ready since some place, the nearest to the goal goes next. A straight course
 * keeps the most ways open round whatever comes. */
static void put_nearest_last(struct front *front, size_t first) {
    for (uint32_t *ready = front->ready.at; first + 1 < front->ready.count; first++) {
        if (square_to_goal(front, ready[first]) < square_to_goal(front, ready[first + 1])) {
            const uint32_t nearer = ready[first];
            ready[first] = ready[first + 1];
            ready[first + 1] = nearer;
        }
    }
}

/* Finds the neighbours that the bound allows. If others are left, the cell waits for the next. */
static bool try_cell(struct best_first *search, struct front *front, uint32_t number) {
    const struct point origin = front->found.points[number];
    const uint32_t distance = front->found.values[number] + 1;
    const size_t ready_before = front->ready.count;
    struct point_list *neighbours = &search->neighbours;
    int64_t delay = UNLIMITED;
    if (!(front->direction == FORWARD ? graph_successors(search->graph, origin, neighbours)
                                      : graph_predecessors(search->graph, origin, neighbours))) {
        return false;
    }
    for (size_t i = 0; i < neighbours->count; i++) {
        const struct point next = neighbours->at[i];
        const int64_t rest = still_to_go(search, front, next);
        if (rest == KEIMA_UNREACHABLE) {
            continue;
        }
        if (distance + rest > front->bound) {
            delay = lesser(delay, distance + rest - front->bound);
        } else if (distance + rest == front->bound &&
                   point_set_find(&front->found, next) == POINT_ABSENT &&
                   !find(search, front, next, distance)) {
            return false;
        }
    }
    put_nearest_last(front, ready_before);
    if (delay != UNLIMITED) {
        front->waiting = pool_reserve(search->pool, front->waiting, &front->waiting_room,
                                      front->waiting_count + 1, sizeof *front->waiting);
        if (front->waiting == NULL) {
            return false;
        }
        /* Trying a cell too early does no harm. */
        front->waiting[front->waiting_count++] =
            (struct waiting){number, (uint32_t)lesser(delay, UINT32_MAX)};
    }
    return spend(search, STEPS_PER_CELL + neighbours->count * search->estimate->steps +
                             point_set_bill(&front->found));
}

/* Raises the bound as far as the first waiting cell needs, and makes those ready that it allows. */
static bool raise_bound(struct best_first *search, struct front *front) {
    const size_t count = front->waiting_count;
    uint32_t rise = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        rise = (uint32_t)lesser(rise, front->waiting[i].delay);
    }
    front->bound += rise;
    front->waiting_count = 0;
    for (size_t i = 0; i < count; i++) {
        const struct waiting cell = {front->waiting[i].number, front->waiting[i].delay - rise};
        if (cell.delay > 0) {
            front->waiting[front->waiting_count++] = cell;
        } else if (!numbers_add(&front->ready, cell.number, search->pool)) {
            return false;
        }
    }
    return spend(search, count);
}

static bool start_front(struct best_first *search, struct front *front, enum direction direction,
                        struct point origin, struct point goal) {
    *front = (struct front){.direction = direction, .goal = goal, .found.pool = search->pool};
    front->bound = still_to_go(search, front, origin);
    return find(search, front, origin, 0);
}

/* The front that has found fewer cells goes next. One that runs dry shows that there is no way. */
static bool find_distance(struct best_first *search) {
    const struct point from = search->question->from;
    const struct point to = search->question->to;
    const int vectors = search->graph->moves->count + search->estimate->last->count;
    if (!spend(search, (uint64_t)vectors * STEPS_PER_LATTICE_VECTOR)) {
        return false;
    }
    if (estimate_distance(search->estimate, from, to) == KEIMA_UNREACHABLE ||
        (!search->estimate->by_formula &&
         !rules_span(search->graph->moves, search->estimate->last, point_minus(to, from)))) {
        return true;
    }
    struct front *fronts = search->fronts;
    bool going = start_front(search, &fronts[0], FORWARD, from, to) &&
                 start_front(search, &fronts[1], BACKWARD, to, from);
    while (going && search->winner == NULL) {
        struct front *front = &fronts[fronts[1].found.count < fronts[0].found.count];
        if (front->bound > search->question->longest ||
            front->ready.count + front->waiting_count == 0) {
            break;
        }
        going = front->ready.count > 0
                    ? try_cell(search, front, front->ready.at[--front->ready.count])
                    : raise_bound(search, front);
    }
    return going;
}

/* Whether a shortest path might have the point at this place. The winner found every cell whose
 * distance plus estimate is under the path's length, so any other must meet its estimate. Either
 * way a cell has one possible place. */
static bool may_lie_at(struct best_first *search, struct point point, int64_t place) {
    struct front *winner = search->winner;
    const int64_t rest = estimate_distance(search->estimate, point, search->question->to);
    if (rest == KEIMA_UNREACHABLE || place + rest > search->distance) {
        return false;
    }
    const int64_t from_origin = winner->direction == FORWARD ? place : search->distance - place;
    const uint32_t number = point_set_find(&winner->found, point);
    if (number != POINT_ABSENT) {
        return winner->found.values[number] == from_origin;
    }
    return from_origin + still_to_go(search, winner, point) == search->distance;
}

/* Writes the first path, depth first in cell order. A cell that led nowhere once never will, having
 * only one place. */
static bool trace_path(struct best_first *search, keima_cell *path) {
    const struct board *board = graph_board(search->graph);
    struct point_list *successors = &search->neighbours;
    struct point_set *tried = &search->fronts[search->winner->direction == FORWARD].found;
    point_set_empty(tried);
    path[0] = board_cell(board, search->question->from);
    for (int64_t place = 1; place <= search->distance;) {
        if (!graph_successors(search->graph, board_point(board, path[place - 1]), successors)) {
            return false;
        }
        struct point next = NOWHERE;
        size_t count = 0;
        for (; count < successors->count && point_is_nowhere(next); count++) {
            const struct point to = successors->at[count];
            if (place == search->distance
                    ? point_equal(to, search->question->to)
                    : graph_is_free(search->graph, to) && may_lie_at(search, to, place) &&
                          point_set_find(tried, to) == POINT_ABSENT) {
                next = to;
            }
        }
        if (!spend(search, count * 2 * search->estimate->steps + point_set_bill(tried) +
                               point_set_bill(&search->winner->found))) {
            return false;
        }
        if (point_is_nowhere(next)) {
            place--;
            continue;
        }
        if (tried->count == MAX_FOUND || point_length(next) > FARTHEST_COORDINATE) {
            return work_fail(search->pool->work, KEIMA_SEARCH_LIMIT);
        }
        path[place++] = board_cell(board, next);
        if (!point_set_add(tried, next, 0)) {
            return false;
        }
    }
    return true;
}

bool best_first_find(struct best_first_question *question, int64_t *distance, struct pool *pool,
                     keima_cells *path) {
    struct pool own = {.work = graph_work(question->graph)};
    struct best_first search = {question, question->graph,         question->estimate,
                                &own,     .neighbours.pool = &own, .distance = KEIMA_UNREACHABLE};
    bool going = find_distance(&search);
    *distance = search.distance;
    if (going && pool != NULL) {
        keima_cell *cells = cells_take(pool, (uint64_t)(*distance + 1));
        going = cells != NULL && (*distance == KEIMA_UNREACHABLE || trace_path(&search, cells));
        *path = (keima_cells){cells, going ? (size_t)(*distance + 1) : 0};
    }
    pool_clear(&own);
    return going;
}

/* ---- Far distances on an empty plane ---- */

/* On the empty plane the order of the moves does not matter, so a distance is an integer program:
 * the fewest vectors that add up to the offset. Its LP relaxation uses only the two corners of one
 * edge of the vectors' hull, and some best path uses nearly as many of each. So all but a margin of
 * those moves are taken for granted, and A* finds the rest.
 *
 * Eisenbrand and Weismantel's proximity theorem gives a margin that is always enough. A far smaller
 * one is tried first, and the path that it yields shows what margin is enough for this offset. A
 * wall changes nothing unless its distances from the two ends add up to the whole. */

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

/* Makes the distance unknown if a cell of the map lies on a shortest path. */
static bool check_closed_cells(struct plane *plane, const struct cell_map *map, struct point from,
                               struct point to, int64_t *distance) {
    struct cell_entry entry;
    for (size_t cursor = 0;
         *distance > 0 && cell_map_next(map, CELL_SOLID | CELL_AVOIDED, &cursor, &entry);) {
        int64_t before = estimate_distance(plane->estimate, from, entry.point);
        int64_t after = estimate_distance(plane->estimate, entry.point, to);
        const bool may_be_on = before > 0 && after > 0 && before + after <= *distance;
        if (!work_spend(graph_work(&plane->graph), 2 * plane->estimate->steps) ||
            (may_be_on && !(empty_distance(plane, from, entry.point, &before) &&
                            empty_distance(plane, entry.point, to, &after)))) {
            return false;
        }
        if (before > 0 && after > 0 && before + after == *distance) {
            *distance = FORMULA_UNKNOWN;
        }
    }
    return true;
}

bool plane_distance(const struct graph *graph, const struct estimate *estimate, struct point from,
                    struct point to, int64_t *distance) {
    *distance = FORMULA_UNKNOWN;
    const bool has_method =
        estimate->by_formula || ((graph->features & FEATURE_NO_EDGE) != 0 &&
                                 estimate->longest_vector <= LONGEST_TABLED_VECTOR);
    /* Among more closed cells than the path has moves, searching is quicker than checking them. */
    const int64_t closed = (int64_t)(graph->position->cells.count + graph->unsafe.count);
    if (!graph_only_has(graph, FEATURE_ONE_WAY | FEATURE_NO_EDGE | FEATURES_OF_CLOSED_CELLS |
                                   FEATURE_CAPTURES) ||
        estimate->last != graph->moves || !has_method ||
        closed > estimate_distance(estimate, from, to)) {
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
