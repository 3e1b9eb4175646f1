/* The edges of the move graph: how far one rule leads from a cell, and all moves from or to one. */
#include "search/graph.h"

enum {
    STEPS_PER_RAY = 2,
    STEPS_PER_MERGED_CELL = 4,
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
static bool measure_ride(const struct graph *graph, int64_t range, struct ray *ray) {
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
    return !going || ray->length >= range || scan_ray(graph, range, ray);
}

bool graph_ray(const struct graph *graph, struct point origin, const struct rule *rule,
               enum direction direction, struct ray *ray) {
    *ray = (struct ray){origin, point_times(rule->vector, direction), 0};
    if (rule->range > 1) {
        return measure_ride(graph, rule->range, ray);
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

/* ---- Lists of moves ---- */

/* Each rule gives a ray, whose cells are in cell order or in the reverse. Merging the rays puts all
 * cells in order, and so brings together the moves that several rules make. */

keima_cell *cells_take(struct pool *pool, uint64_t count) {
    if (count > KEIMA_MAX_LISTED_CELLS) {
        work_fail(pool->work, KEIMA_LIST_LIMIT);
        return NULL;
    }
    return pool_take(pool, (size_t)count, sizeof(keima_cell));
}

static bool make_room(struct point_list *list, size_t count) {
    list->at = pool_reserve(list->pool, list->at, &list->room, count, sizeof *list->at);
    return list->at != NULL;
}

bool point_list_add(struct point_list *list, struct point point) {
    if (!make_room(list, list->count + 1)) {
        return false;
    }
    list->at[list->count++] = point;
    return true;
}

bool point_list_sort(struct point_list *list) {
    if (!work_sort(list->pool->work, list->at, list->count, sizeof *list->at, point_compare)) {
        return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (kept == 0 || !point_equal(list->at[kept - 1], list->at[i])) {
            list->at[kept++] = list->at[i];
        }
    }
    list->count = kept;
    return true;
}

/* What is left of a ray, in cell order. */
struct run {
    struct point next, stride;
    int64_t length;
};

/* The runs from first to count are in the order of their next cells. */
struct merge {
    const struct graph *graph;
    int first, count;
    uint64_t total; /* of their lengths */
    struct run runs[2 * MAX_VECTORS];
};

/* Not by an initialiser, which would clear all the runs. */
static void merge_start(struct merge *merge, const struct graph *graph) {
    merge->graph = graph;
    merge->first = merge->count = 0;
    merge->total = 0;
}

static bool merge_add(struct merge *merge, const struct ray *ray) {
    const uint64_t most_avoided = merge->graph->position->cells.count + merge->graph->unsafe.count;
    if ((uint64_t)ray->length > KEIMA_MAX_LISTED_CELLS + most_avoided) {
        return work_fail(graph_work(merge->graph), KEIMA_LIST_LIMIT);
    }
    if (ray->length == 0) {
        return true;
    }
    struct run run = {ray_at(ray, 1), ray->stride, ray->length};
    if (point_before(ray->stride, (struct point){0, 0})) {
        run = (struct run){ray_at(ray, ray->length), point_times(ray->stride, -1), ray->length};
    }
    int place = merge->count++;
    for (; place > 0 && point_before(run.next, merge->runs[place - 1].next); place--) {
        merge->runs[place] = merge->runs[place - 1];
    }
    merge->runs[place] = run;
    merge->total += (uint64_t)run.length;
    return true;
}

static struct point merge_take_least(struct merge *merge) {
    struct run run = merge->runs[merge->first];
    const struct point least = run.next;
    if (--run.length == 0) {
        merge->first++;
        return least;
    }
    run.next = point_plus(least, run.stride);
    int place = merge->first;
    for (; place + 1 < merge->count && point_before(merge->runs[place + 1].next, run.next);
         place++) {
        merge->runs[place] = merge->runs[place + 1];
    }
    merge->runs[place] = run;
    return least;
}

/* Adds each rule's ray, less its last cell if that has any of the unwanted contents. */
static bool add_rays(struct merge *merge, struct point origin, const struct rules *rules,
                     enum direction direction, unsigned unwanted) {
    for (int i = 0; i < rules->count; i++) {
        struct ray ray;
        if (!graph_ray(merge->graph, origin, &rules->at[i], direction, &ray)) {
            return false;
        }
        ray.length -= (graph_ray_end(merge->graph, &ray) & unwanted) != 0;
        if (!merge_add(merge, &ray)) {
            return false;
        }
    }
    return true;
}

static bool add_prey(struct merge *merge, struct point from) {
    const struct graph *graph = merge->graph;
    for (int i = 0; i < graph->captures->count; i++) {
        struct ray ray;
        if (!graph_ray(graph, from, &graph->captures->at[i], FORWARD, &ray)) {
            return false;
        }
        if (graph_ray_end(graph, &ray) != 0 && graph_is_prey(graph, ray_at(&ray, ray.length)) &&
            !merge_add(merge, &(struct ray){ray_at(&ray, ray.length - 1), ray.stride, 1})) {
            return false;
        }
    }
    return true;
}

/* Lists each cell once, unless it has any of the unwanted contents and is not the exception. */
static bool merge_finish(struct merge *merge, unsigned unwanted, struct point exception,
                         struct point_list *list) {
    const struct graph *graph = merge->graph;
    if (!make_room(list, (size_t)lesser((int64_t)merge->total, KEIMA_MAX_LISTED_CELLS))) {
        return false;
    }
    for (struct point last = NOWHERE; merge->first < merge->count;) {
        const struct point point = merge_take_least(merge);
        if (!work_spend(graph_work(graph), STEPS_PER_MERGED_CELL + graph->look_steps)) {
            return false;
        }
        if (!point_equal(point, last) &&
            ((graph_contents(graph, point) & unwanted) == 0 || point_equal(point, exception))) {
            if (list->count == KEIMA_MAX_LISTED_CELLS) {
                return work_fail(graph_work(graph), KEIMA_LIST_LIMIT);
            }
            list->at[list->count++] = point;
        }
        last = point;
    }
    return true;
}

/* Jumps need no merging: their vectors differ, and are in cell order. */
static bool pay_for_jumps(const struct graph *graph, const struct rules *rules) {
    const uint64_t looks = (rules->features & FEATURE_LAME) != 0 ? 2 : 1;
    return work_spend(graph_work(graph), 1 + (uint64_t)rules->count * looks * graph->look_steps);
}

bool graph_successors(const struct graph *graph, struct point from, struct point_list *list) {
    const struct rules *moves = graph->moves;
    list->count = 0;
    if (graph_is_prey(graph, from)) {
        return true;
    }
    const bool captures_alike = graph->captures == moves;
    if (rules_only_jump(moves) && (captures_alike || graph->captures->count == 0)) {
        if (!make_room(list, (size_t)moves->count)) {
            return false;
        }
        for (const struct rule *rule = moves->at; rule < moves->at + moves->count; rule++) {
            const struct point to = point_plus(from, rule->vector);
            if ((graph_is_free(graph, to) || (captures_alike && graph_is_prey(graph, to))) &&
                graph_allows(graph, from, rule)) {
                list->at[list->count++] = to;
            }
        }
        return pay_for_jumps(graph, moves);
    }
    struct merge merge;
    merge_start(&merge, graph);
    return add_rays(&merge, from, moves, FORWARD, CELL_SOLID) && add_prey(&merge, from) &&
           merge_finish(&merge, CELL_AVOIDED, NOWHERE, list);
}

bool graph_predecessors(const struct graph *graph, struct point to, struct point_list *list) {
    const struct rules *rules = graph_rules_into(graph, to);
    list->count = 0;
    if (!graph_may_land(graph, to)) {
        return true;
    }
    if (rules_only_jump(rules)) {
        if (!make_room(list, (size_t)rules->count)) {
            return false;
        }
        for (int i = rules->count - 1; i >= 0; i--) {
            const struct point from = point_minus(to, rules->at[i].vector);
            if (graph_may_leave(graph, from) && graph_allows(graph, from, &rules->at[i])) {
                list->at[list->count++] = from;
            }
        }
        return pay_for_jumps(graph, rules);
    }
    struct merge merge;
    merge_start(&merge, graph);
    return add_rays(&merge, to, rules, BACKWARD, CELL_SOLID) &&
           merge_finish(&merge, CELL_AVOIDED, graph->vacated, list);
}

bool graph_attacks(const struct graph *graph, const struct piece *piece, struct point from,
                   struct point_list *list) {
    struct merge merge;
    merge_start(&merge, graph);
    list->count = 0;
    return add_rays(&merge, from, piece->captures, FORWARD, CELL_WALL) &&
           merge_finish(&merge, 0, NOWHERE, list);
}

/* ---- Attacked cells ---- */

/* Adds all that a side attacks to the map. With a null map it only counts the attacks, and fails if
 * they are too many. */
static bool note_attacks(const struct graph *graph, keima_side by, struct cell_map *map,
                         uint64_t *count) {
    const struct cell_map *cells = &graph->position->cells;
    struct cell_entry attacker;
    for (size_t cursor = 0; cell_map_next(cells, side_contents(by), &cursor, &attacker);) {
        const struct piece *piece = position_occupant(graph->position, attacker.contents);
        if (piece == NULL) {
            return false;
        }
        for (int i = 0; i < piece->captures->count && !point_equal(attacker.point, graph->vacated);
             i++) {
            struct ray ray;
            if (!graph_ray(graph, attacker.point, &piece->captures->at[i], FORWARD, &ray)) {
                return false;
            }
            ray.length -= (graph_ray_end(graph, &ray) & CELL_WALL) != 0;
            *count += (uint64_t)ray.length;
            if (map == NULL && *count > KEIMA_MAX_SEARCHED_CELLS) {
                return work_fail(graph_work(graph), KEIMA_POSITION_LIMIT);
            }
            for (int64_t n = 1; map != NULL && n <= ray.length; n++) {
                cell_map_add(map, ray_at(&ray, n), CELL_AVOIDED);
            }
            if (map != NULL && !work_spend(graph_work(graph), (uint64_t)ray.length)) {
                return false;
            }
        }
    }
    return work_spend(graph_work(graph), cell_map_pass_steps(cells));
}

/* A map must know its size first, so on a large board the attacks are gone through twice. */
bool attacks_map(const struct graph *graph, keima_side by, struct cell_map *map,
                 struct pool *pool) {
    const struct board *board = graph_board(graph);
    uint64_t room = board_is_searchable(board) ? board_cell_count(board) : 0;
    *map = (struct cell_map){0};
    if ((graph->position->cells.present & side_contents(by)) == 0 ||
        ((room > 0 || note_attacks(graph, by, NULL, &room)) &&
         cell_map_start(map, board, room, pool) && note_attacks(graph, by, map, &room) &&
         cell_map_finish(map, board, pool->work))) {
        return true;
    }
    cell_map_release(map, pool);
    return false;
}
