/* Which occupants attack each other. In a dense map rays are walked, and cover each line a few
 * times in all. In a list they may be far too long, so each line's solid cells are sorted instead.
 */
#include "search/solver.h"

#include <string.h>

#define NO_NEIGHBOUR UINT32_MAX

enum {
    LINE_COUNT = 4, /* through a square; hex boards are always dense */
    WAY_COUNT = 9
};

struct conflicts {
    keima_solver *solver;
    struct graph graph;
    /* For a list, by entry and by way_of(): the next solid entry that way. */
    uint32_t (*neighbours)[WAY_COUNT];
    uint64_t limit;
    bool peaceful;
    struct cell_list pairs;
};

static int way_of(struct point step) {
    return (int)(3 * (step.x + 1) + step.y + 1);
}

/* An entry, by which line of one direction it is on and how far along. */
struct station {
    struct point place;
    uint32_t entry;
};

static bool link_along(struct conflicts *conflicts, struct point step, struct station *stations) {
    const struct cell_map *cells = &conflicts->solver->position.cells;
    struct cell_entry entry;
    size_t count = 0;
    for (size_t cursor = 0; cell_map_next(cells, CELL_SOLID, &cursor, &entry);) {
        const struct point place = {(int64_t)point_cross(entry.point, step),
                                    (int64_t)point_dot(entry.point, step)};
        stations[count++] = (struct station){place, (uint32_t)cursor - 1};
    }
    if (!work_sort(&conflicts->solver->work, stations, count, sizeof *stations, point_compare)) {
        return false;
    }
    for (size_t i = 1; i < count; i++) {
        if (stations[i - 1].place.x == stations[i].place.x) {
            conflicts->neighbours[stations[i - 1].entry][way_of(step)] = stations[i].entry;
            conflicts->neighbours[stations[i].entry][way_of(point_times(step, -1))] =
                stations[i - 1].entry;
        }
    }
    return work_spend(&conflicts->solver->work, 2 * cell_map_pass_steps(cells));
}

static bool link_neighbours(struct conflicts *conflicts) {
    static const struct point steps[LINE_COUNT] = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};
    struct pool *pool = &conflicts->solver->scratch;
    const size_t count = conflicts->solver->position.cells.count;
    if (count >= NO_NEIGHBOUR) {
        return work_fail(pool->work, KEIMA_POSITION_LIMIT);
    }
    struct station *stations = pool_take(pool, count, sizeof *stations);
    if (stations == NULL) {
        return false;
    }
    conflicts->neighbours = pool_take(pool, count, sizeof *conflicts->neighbours);
    if (conflicts->neighbours == NULL) {
        return false;
    }
    memset(conflicts->neighbours, UINT8_MAX, count * sizeof *conflicts->neighbours);
    for (int line = 0; line < LINE_COUNT; line++) {
        if (!link_along(conflicts, steps[line], stations)) {
            return false;
        }
    }
    return true;
}

/* The occupant that one rule of an attacker hits, or NOWHERE. */
static bool find_target(const struct conflicts *conflicts, struct point from, size_t place,
                        const struct rule *rule, struct point *target) {
    *target = NOWHERE;
    if (rule->range > 1 && conflicts->neighbours != NULL) {
        const struct cell_entry *entries = conflicts->solver->position.cells.entries;
        const uint32_t next = conflicts->neighbours[place][way_of(rule->vector)];
        if (next != NO_NEIGHBOUR && (entries[next].contents & CELL_OCCUPIED) != 0) {
            *target = entries[next].point;
        }
        return work_spend(&conflicts->solver->work, 2);
    }
    struct ray ray;
    if (!graph_ray(&conflicts->graph, from, rule, FORWARD, &ray)) {
        return false;
    }
    if ((graph_ray_end(&conflicts->graph, &ray) & CELL_OCCUPIED) != 0) {
        *target = ray_at(&ray, ray.length);
    }
    return true;
}

static bool wants_pairs(const struct conflicts *conflicts) {
    return conflicts->pairs.count / 2 < conflicts->limit;
}

static bool list_targets(struct conflicts *conflicts, struct cell_entry attacker, size_t place) {
    keima_solver *solver = conflicts->solver;
    const struct piece *piece = position_occupant(&solver->position, attacker.contents);
    struct point targets[MAX_VECTORS];
    size_t count = 0;
    if (piece == NULL) {
        return false;
    }
    const struct rules *rules = piece->captures;
    for (int i = 0; i < rules->count; i++) {
        if (!find_target(conflicts, attacker.point, place, &rules->at[i], &targets[count])) {
            return false;
        }
        count += !point_is_nowhere(targets[count]);
    }
    conflicts->peaceful &= count == 0;
    bool going = work_sort(&solver->work, targets, count, sizeof *targets, point_compare);
    for (size_t i = 0; going && i < count && wants_pairs(conflicts); i++) {
        going = solver_append(solver, &conflicts->pairs, attacker.point) &&
                solver_append(solver, &conflicts->pairs, targets[i]);
    }
    return going;
}

static bool find_conflicts(struct conflicts *conflicts) {
    const struct cell_map *cells = &conflicts->solver->position.cells;
    struct cell_entry entry;
    if ((cells->present & CELL_OCCUPIED) == 0) {
        return true;
    }
    if (cells->dense == NULL && !link_neighbours(conflicts)) {
        return false;
    }
    for (size_t cursor = 0; (conflicts->peaceful || wants_pairs(conflicts)) &&
                            cell_map_next(cells, CELL_OCCUPIED, &cursor, &entry);) {
        if (!list_targets(conflicts, entry, cursor - 1)) {
            return false;
        }
    }
    return work_spend(&conflicts->solver->work, cell_map_pass_steps(cells));
}

keima_status keima_find_conflicts(keima_solver *solver, uint64_t limit, bool *peaceful,
                                  keima_cells *pairs) {
    struct conflicts conflicts = {
        .solver = solver, .graph = graph_of(&solver->position), .limit = limit, .peaceful = true};
    solver_begin(solver);
    const bool found = find_conflicts(&conflicts);
    *peaceful = conflicts.peaceful;
    *pairs = (keima_cells){conflicts.pairs.at, conflicts.pairs.count};
    return solver_end(solver, found);
}
