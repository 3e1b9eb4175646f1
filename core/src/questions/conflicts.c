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

struct survey {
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

static bool link_along(struct survey *survey, struct point step, struct station *stations) {
    const struct cell_map *cells = &survey->solver->position.cells;
    struct cell_entry entry;
    size_t count = 0;
    for (size_t cursor = 0; cell_map_next(cells, CELL_SOLID, &cursor, &entry);) {
        const struct point place = {(int64_t)point_cross(entry.point, step),
                                    (int64_t)point_dot(entry.point, step)};
        stations[count++] = (struct station){place, (uint32_t)cursor - 1};
    }
    if (!work_sort(&survey->solver->work, stations, count, sizeof *stations, point_compare)) {
        return false;
    }
    for (size_t i = 1; i < count; i++) {
        if (stations[i - 1].place.x == stations[i].place.x) {
            survey->neighbours[stations[i - 1].entry][way_of(step)] = stations[i].entry;
            survey->neighbours[stations[i].entry][way_of(point_times(step, -1))] =
                stations[i - 1].entry;
        }
    }
    return work_spend(&survey->solver->work, 2 * cell_map_pass_steps(cells));
}

static bool link_neighbours(struct survey *survey) {
    static const struct point steps[LINE_COUNT] = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};
    struct pool *pool = &survey->solver->scratch;
    const size_t count = survey->solver->position.cells.count;
    if (count >= NO_NEIGHBOUR) {
        return work_fail(pool->work, KEIMA_POSITION_LIMIT);
    }
    struct station *stations = pool_take(pool, count, sizeof *stations);
    if (stations == NULL) {
        return false;
    }
    survey->neighbours = pool_take(pool, count, sizeof *survey->neighbours);
    if (survey->neighbours == NULL) {
        return false;
    }
    memset(survey->neighbours, UINT8_MAX, count * sizeof *survey->neighbours);
    for (int line = 0; line < LINE_COUNT; line++) {
        if (!link_along(survey, steps[line], stations)) {
            return false;
        }
    }
    return true;
}

/* The occupant that one rule of an attacker hits, or NOWHERE. */
static bool find_target(const struct survey *survey, struct point from, size_t place,
                        const struct rule *rule, struct point *target) {
    *target = NOWHERE;
    if (rule->range > 1 && survey->neighbours != NULL) {
        const struct cell_entry *entries = survey->solver->position.cells.entries;
        const uint32_t next = survey->neighbours[place][way_of(rule->vector)];
        if (next != NO_NEIGHBOUR && (entries[next].contents & CELL_OCCUPIED) != 0) {
            *target = entries[next].point;
        }
        return work_spend(&survey->solver->work, 2);
    }
    struct ray ray;
    if (!graph_ray(&survey->graph, from, rule, FORWARD, &ray)) {
        return false;
    }
    if ((graph_ray_end(&survey->graph, &ray) & CELL_OCCUPIED) != 0) {
        *target = ray_at(&ray, ray.length);
    }
    return true;
}

static bool wants_pairs(const struct survey *survey) {
    return survey->pairs.count / 2 < survey->limit;
}

static bool list_targets(struct survey *survey, struct cell_entry attacker, size_t place) {
    keima_solver *solver = survey->solver;
    const struct rules *rules =
        position_occupant_rules(&solver->position, attacker.contents, ROLE_CAPTURE);
    struct point targets[MAX_VECTORS];
    size_t count = 0;
    if (rules == NULL) {
        return false;
    }
    for (int i = 0; i < rules->count; i++) {
        if (!find_target(survey, attacker.point, place, &rules->at[i], &targets[count])) {
            return false;
        }
        count += !point_is_nowhere(targets[count]);
    }
    survey->peaceful &= count == 0;
    bool going = work_sort(&solver->work, targets, count, sizeof *targets, point_compare);
    for (size_t i = 0; going && i < count && wants_pairs(survey); i++) {
        going = solver_append(solver, &survey->pairs, attacker.point) &&
                solver_append(solver, &survey->pairs, targets[i]);
    }
    return going;
}

static bool find_conflicts(struct survey *survey) {
    const struct cell_map *cells = &survey->solver->position.cells;
    struct cell_entry entry;
    if ((cells->present & CELL_OCCUPIED) == 0) {
        return true;
    }
    if (cells->dense == NULL && !link_neighbours(survey)) {
        return false;
    }
    for (size_t cursor = 0; (survey->peaceful || wants_pairs(survey)) &&
                            cell_map_next(cells, CELL_OCCUPIED, &cursor, &entry);) {
        if (!list_targets(survey, entry, cursor - 1)) {
            return false;
        }
    }
    return work_spend(&survey->solver->work, cell_map_pass_steps(cells));
}

keima_status keima_find_conflicts(keima_solver *solver, uint64_t limit, bool *peaceful,
                                  keima_cells *pairs) {
    struct survey survey = {
        .solver = solver, .graph = graph_of(&solver->position), .limit = limit, .peaceful = true};
    solver_begin(solver);
    const bool found = find_conflicts(&survey);
    *peaceful = survey.peaceful;
    *pairs = (keima_cells){survey.pairs.at, survey.pairs.count};
    return solver_end(solver, found);
}
