/* Each rule gives a ray, whose cells are in cell order or in the reverse. Merging the rays puts all
 * cells in order, and so brings together the moves that several rules make. */
#include "search/moves.h"

enum {
    STEPS_PER_MERGED_CELL = 4
};

keima_cell *cells_take(struct pool *pool, uint64_t count) {
    if (count > KEIMA_MAX_LISTED_CELLS) {
        work_fail(pool->work, KEIMA_LIST_LIMIT);
        return NULL;
    }
    return pool_take(pool, (size_t)count, sizeof(keima_cell));
}

static bool make_room(struct point_list *list, size_t count) {
    struct point *points = pool_reserve(list->pool, list->at, &list->room, count, sizeof *points);
    if (points == NULL) {
        return false;
    }
    list->at = points;
    return true;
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
static bool are_jumps(const struct rules *rules) {
    return features_within(rules->features, FEATURE_LAME | FEATURE_ONE_WAY);
}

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
    if (are_jumps(moves) && (captures_alike || graph->captures->count == 0)) {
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
    if (are_jumps(rules)) {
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
