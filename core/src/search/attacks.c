#include "search/attacks.h"

/* A map must know its size first, so on a large board the attacks are gone through twice. */
struct survey {
    const struct graph *graph;
    keima_side by;
    struct cell_map *map; /* null while counting */
    uint64_t count;
};

static bool note_ray(struct survey *survey, struct ray ray) {
    struct work *work = graph_work(survey->graph);
    ray.length -= (graph_ray_end(survey->graph, &ray) & CELL_WALL) != 0;
    if (survey->map == NULL) {
        if ((uint64_t)ray.length > KEIMA_MAX_SEARCHED_CELLS - survey->count) {
            return work_fail(work, KEIMA_POSITION_LIMIT);
        }
        survey->count += (uint64_t)ray.length;
        return true;
    }
    for (int64_t n = 1; n <= ray.length; n++) {
        cell_map_add(survey->map, ray_at(&ray, n), CELL_AVOIDED, work);
    }
    return work_spend(work, (uint64_t)ray.length);
}

static bool note_attacker(struct survey *survey, struct cell_entry attacker) {
    const struct rules *rules =
        position_occupant_rules(survey->graph->position, attacker.contents, ROLE_CAPTURE);
    if (rules == NULL) {
        return false;
    }
    for (int i = 0; i < rules->count; i++) {
        struct ray ray;
        if (!graph_ray(survey->graph, attacker.point, &rules->at[i], FORWARD, &ray) ||
            !note_ray(survey, ray)) {
            return false;
        }
    }
    return true;
}

static bool note_attackers(struct survey *survey) {
    const struct cell_map *cells = &survey->graph->position->cells;
    struct cell_entry entry;
    for (size_t cursor = 0; cell_map_next(cells, side_contents(survey->by), &cursor, &entry);) {
        if (!point_equal(entry.point, survey->graph->vacated) && !note_attacker(survey, entry)) {
            return false;
        }
    }
    return work_spend(graph_work(survey->graph), cell_map_pass_steps(cells));
}

static bool fill_map(const struct graph *graph, keima_side by, struct cell_map *map,
                     struct pool *pool) {
    const struct board *board = graph_board(graph);
    struct survey survey = {.graph = graph, .by = by};
    if (board_is_searchable(board)) {
        survey.count = board_cell_count(board);
    } else if (!note_attackers(&survey)) {
        return false;
    }
    survey.map = map;
    return cell_map_start(map, board, survey.count, pool) && note_attackers(&survey) &&
           cell_map_finish(map, pool->work);
}

bool attacks_map(const struct graph *graph, keima_side by, struct cell_map *map,
                 struct pool *pool) {
    *map = (struct cell_map){0};
    if ((graph->position->cells.present & side_contents(by)) == 0) {
        return true;
    }
    if (!fill_map(graph, by, map, pool)) {
        cell_map_release(map, pool);
        return false;
    }
    return true;
}
