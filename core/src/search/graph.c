#include "search/graph.h"

enum {
    STEPS_PER_RAY = 2,
    ENTRIES_PER_LOOK = 16 /* a scan of the list passes about so many in the time of one look-up */
};

struct graph graph_of(struct position *position) {
    static const struct rules no_rules;
    const unsigned present = position->cells.present;
    return (struct graph){.position = position,
                          .captures = &no_rules,
                          .vacated = NOWHERE,
                          .features = board_features(&position->board) |
                                      ((present & CELL_SOLID) != 0 ? FEATURE_OBSTACLES : 0U) |
                                      ((present & CELL_AVOIDED) != 0 ? FEATURE_AVOIDED_CELLS : 0U),
                          .look_steps = 1 + cell_map_look_steps(&position->cells)};
}

/* The ray's length, from one pass over a list of cells. */
static bool scan_ray(const struct graph *graph, int64_t range, struct ray *ray) {
    const struct cell_map *cells = &graph->position->cells;
    struct rule ride = {
        .vector = ray->stride,
        .range = lesser(range, board_room(graph_board(graph), ray->origin, ray->stride))};
    struct cell_entry entry;
    for (size_t cursor = 0; cell_map_next(cells, CELL_SOLID, &cursor, &entry);) {
        const int64_t repeats = rule_repeats(&ride, point_minus(entry.point, ray->origin));
        if (repeats > 0 && !point_equal(entry.point, graph->vacated)) {
            ride.range = repeats;
        }
    }
    ray->length = ride.range;
    return work_spend(graph_work(graph), cell_map_pass_steps(cells));
}

/* Walks until that has cost as much as a scan would, so that a short ray is cheap among many cells
 * and a long one is cheap on a huge board. */
static bool ride(const struct graph *graph, int64_t range, struct ray *ray) {
    const struct cell_map *cells = &graph->position->cells;
    const int64_t patience =
        cells->dense != NULL ? UNLIMITED : (int64_t)(cells->count / ENTRIES_PER_LOOK);
    bool going = true;
    int64_t length = 0;
    for (struct point next = ray->origin; going && length < lesser(range, patience);) {
        next = point_plus(next, ray->stride);
        length += board_has_point(graph_board(graph), next);
        going = graph_is_clear(graph, next);
    }
    ray->length = length;
    if (!work_spend(graph_work(graph),
                    (uint64_t)(ray->length + STEPS_PER_RAY) * graph->look_steps)) {
        return false;
    }
    if (going && ray->length < range) {
        return scan_ray(graph, range, ray);
    }
    return true;
}

bool graph_ray(const struct graph *graph, struct point origin, const struct rule *rule,
               enum direction direction, struct ray *ray) {
    *ray = (struct ray){origin, point_times(rule->vector, direction), 0};
    if (rule->range > 1) {
        return ride(graph, rule->range, ray);
    }
    const struct point other = ray_at(ray, 1);
    ray->length = board_has_point(graph_board(graph), other) &&
                  graph_allows(graph, direction == FORWARD ? origin : other, rule);
    return work_spend(graph_work(graph), 1 + graph->look_steps);
}

unsigned graph_ray_end(const struct graph *graph, const struct ray *ray) {
    if (ray->length == 0 || ray->length == UNLIMITED) {
        return 0;
    }
    return graph_contents(graph, ray_at(ray, ray->length));
}

bool graph_is_move(const struct graph *graph, struct point from, struct point to, bool *is_move) {
    const struct rules *rules = graph_rules_into(graph, to);
    *is_move = false;
    if (!graph_may_land(graph, to)) {
        return true;
    }
    for (int i = 0; i < rules->count && !*is_move; i++) {
        struct rule rule = rules->at[i];
        rule.range = rule_repeats(&rule, point_minus(to, from));
        struct ray ray = {0};
        if (rule.range > 0 && !graph_ray(graph, from, &rule, FORWARD, &ray)) {
            return false;
        }
        *is_move = rule.range > 0 && ray.length == rule.range;
    }
    return work_spend(graph_work(graph), (uint64_t)rules->count / 2 + 3 * graph->look_steps);
}
