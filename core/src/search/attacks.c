#include "search/attacks.h"

/* A map must know its size first, so on a large board the attacks are gone through twice. */
struct marking {
    const struct graph *graph;
    keima_side by;
    struct cell_map *map; /* null while counting */
    uint64_t count;
};

static bool note_ray(struct marking *marking, struct ray ray) {
    struct work *work = graph_work(marking->graph);
    ray.length -= (graph_ray_end(marking->graph, &ray) & CELL_WALL) != 0;
    if (marking->map == NULL) {
        if ((uint64_t)ray.length > KEIMA_MAX_SEARCHED_CELLS - marking->count) {
            return work_fail(work, KEIMA_POSITION_LIMIT);
        }
        marking->count += (uint64_t)ray.length;
        return true;
    }
    for (int64_t n = 1; n <= ray.length; n++) {
        cell_map_add(marking->map, ray_at(&ray, n), CELL_AVOIDED);
    }
    return work_spend(work, (uint64_t)ray.length);
}

static bool note_attacker(struct marking *marking, struct cell_entry attacker) {
    const struct piece *piece = position_occupant(marking->graph->position, attacker.contents);
    if (piece == NULL) {
        return false;
    }
    const struct rules *rules = piece->captures;
    for (int i = 0; i < rules->count; i++) {
        struct ray ray;
        if (!graph_ray(marking->graph, attacker.point, &rules->at[i], FORWARD, &ray) ||
            !note_ray(marking, ray)) {
            return false;
        }
    }
    return true;
}

static bool note_attackers(struct marking *marking) {
    const struct cell_map *cells = &marking->graph->position->cells;
    struct cell_entry entry;
    for (size_t cursor = 0; cell_map_next(cells, side_contents(marking->by), &cursor, &entry);) {
        if (!point_equal(entry.point, marking->graph->vacated) && !note_attacker(marking, entry)) {
            return false;
        }
    }
    return work_spend(graph_work(marking->graph), cell_map_pass_steps(cells));
}

static bool fill_map(const struct graph *graph, keima_side by, struct cell_map *map,
                     struct pool *pool) {
    const struct board *board = graph_board(graph);
    struct marking marking = {.graph = graph, .by = by};
    if (board_is_searchable(board)) {
        marking.count = board_cell_count(board);
    } else if (!note_attackers(&marking)) {
        return false;
    }
    marking.map = map;
    return cell_map_start(map, board, marking.count, pool) && note_attackers(&marking) &&
           cell_map_finish(map, board, pool->work);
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
