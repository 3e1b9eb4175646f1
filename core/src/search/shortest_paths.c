/* Listing and counting the shortest paths between two cells.
 *
 * A cell is on a shortest path exactly when it is one move from such a cell and one nearer to the
 * target. Always taking the least such cell gives the first path, and never meets a dead end. The
 * next path changes the last choice that has a greater alternative.
 *
 * A rider that needs two moves needs no search: the cells between are where the lines from its two
 * ends cross. */
#include "search/formula.h"
#include "search/point_set.h"
#include "search/shortest.h"
#include "search/terms.h"

#include <assert.h>
#include <string.h>

enum {
    STEPS_PER_CANDIDATE = 2,
    STEPS_PER_CROSSING = 3
};

struct shortest_paths shortest_paths_between(const struct graph *graph, struct point from,
                                             struct point to, struct pool *pool) {
    return (struct shortest_paths){
        graph, from, to, .set.pool = pool, .turns.pool = pool, .successors.pool = pool};
}

bool shortest_paths_by_flood(struct shortest_paths *paths, struct flood *flood, struct point from,
                             struct point to, struct pool *pool) {
    const uint32_t start = grid_index(flood->grid, from);
    *paths = shortest_paths_between(flood->grid->graph, from, to, pool);
    paths->source = KNOWN_BY_FLOOD;
    paths->flood = flood;
    flood_start(flood, grid_index(flood->grid, to), BACKWARD);
    if (!flood_reach(flood, start)) {
        return false;
    }
    paths->distance = flood_distance(flood, start);
    return true;
}

/* ---- Paths of two moves ---- */

static bool try_turn(struct shortest_paths *paths, struct point turn) {
    bool is_turn = !point_is_nowhere(turn) && graph_is_free(paths->graph, turn);
    if ((is_turn && !graph_is_move(paths->graph, paths->from, turn, &is_turn)) ||
        (is_turn && !graph_is_move(paths->graph, turn, paths->to, &is_turn))) {
        return false;
    }
    return !is_turn || point_list_add(&paths->turns, turn);
}

/* For a rule with a limited range, every cell that it joins to one end. */
static bool try_cells_of(struct shortest_paths *paths, const struct rules *rules, struct point end,
                         enum direction direction) {
    for (const struct rule *rule = rules->at; rule < rules->at + rules->count; rule++) {
        for (int64_t n = 1; rule->range != UNLIMITED && n <= rule->range; n++) {
            if (!try_turn(paths, point_plus(end, point_times(rule->vector, n * direction)))) {
                return false;
            }
        }
    }
    return true;
}

static bool list_turns(struct shortest_paths *paths) {
    const struct rules *first = paths->graph->moves;
    const struct rules *last = graph_rules_into(paths->graph, paths->to);
    for (const struct rule *a = first->at; a < first->at + first->count; a++) {
        for (const struct rule *b = last->at; b < last->at + last->count; b++) {
            if (a->range != UNLIMITED || b->range != UNLIMITED) {
                continue;
            }
            /* Two unlimited rides along one line do nothing that one does not, unless their strides
             * differ. Then they may have no end of turns, which is left to a search. */
            if (point_cross(a->vector, b->vector) == 0 &&
                point_length(a->vector) != point_length(b->vector) &&
                point_cross(a->vector, point_minus(paths->to, paths->from)) == 0) {
                return work_fail(graph_work(paths->graph), KEIMA_SEARCH_LIMIT);
            }
            if (!work_spend(graph_work(paths->graph), STEPS_PER_CROSSING) ||
                !try_turn(paths, lines_crossing(paths->from, a->vector, paths->to, b->vector))) {
                return false;
            }
        }
    }
    return try_cells_of(paths, first, paths->from, FORWARD) &&
           try_cells_of(paths, last, paths->to, BACKWARD) && point_list_sort(&paths->turns);
}

bool shortest_paths_by_turns(struct shortest_paths *paths, const struct graph *graph,
                             struct point from, struct point to, struct pool *pool) {
    bool is_move;
    *paths = shortest_paths_between(graph, from, to, pool);
    paths->source = KNOWN_BY_TURNS;
    if (point_equal(from, to)) {
        return true;
    }
    if (!graph_is_move(graph, from, to, &is_move) || (!is_move && !list_turns(paths))) {
        return false;
    }
    paths->distance = is_move ? 1 : 2;
    if (is_move || paths->turns.count > 0) {
        return true;
    }
    const struct rules *last = graph_rules_into(graph, to);
    paths->distance = KEIMA_UNREACHABLE;
    return work_spend(pool->work, (uint64_t)last->count * STEPS_PER_LATTICE_VECTOR) &&
           (!rules_span(graph->moves, last, point_minus(to, from)) ||
            work_fail(pool->work, KEIMA_SEARCH_LIMIT));
}

/* ---- Any source ---- */

/* The moves that are left after landing on a point, or KEIMA_UNREACHABLE. It is right for the
 * successors of any cell on a shortest path, if they are nearer. Not for KNOWN_BY_TURNS. */
static int64_t moves_remaining(struct shortest_paths *paths, struct point point) {
    assert(paths->source != KNOWN_BY_TURNS);
    if (!board_has_point(graph_board(paths->graph), point)) {
        return KEIMA_UNREACHABLE;
    }
    if (paths->source == KNOWN_BY_FORMULA) {
        return formula_distance(paths->graph, point, paths->to);
    }
    if (paths->source == KNOWN_BY_LANDMARKS) {
        return landmarks_distance(paths->landmarks, point);
    }
    if (paths->source == KNOWN_BY_SET) {
        const uint32_t number = point_set_find(&paths->set, point);
        return number == POINT_ABSENT ? KEIMA_UNREACHABLE : (int64_t)paths->set.values[number];
    }
    const uint32_t index = grid_index(paths->flood->grid, point);
    return flood_passes(paths->flood, index) ? flood_distance(paths->flood, index)
                                             : KEIMA_UNREACHABLE;
}

bool shortest_paths_onward(struct shortest_paths *paths, struct point from, int64_t remaining,
                           struct point after, struct point *next) {
    const bool has_turns = paths->source == KNOWN_BY_TURNS;
    const struct point_list *candidates = has_turns ? &paths->turns : &paths->successors;
    *next = NOWHERE;
    if (remaining == 0) {
        *next = point_before(after, paths->to) ? paths->to : NOWHERE;
        return true;
    }
    if (!has_turns && !graph_successors(paths->graph, from, &paths->successors)) {
        return false;
    }
    size_t tried = 0;
    for (; tried < candidates->count && point_is_nowhere(*next); tried++) {
        const struct point point = candidates->at[tried];
        if (point_before(after, point) &&
            (has_turns || moves_remaining(paths, point) == remaining)) {
            *next = point;
        }
    }
    return work_spend(graph_work(paths->graph),
                      tried * STEPS_PER_CANDIDATE + point_set_bill(&paths->set));
}

/* Sets path[place] to the least cell past `after` that continues a shortest path, if any does. */
static bool choose(struct shortest_paths *paths, keima_cell *path, int64_t place,
                   struct point after, bool *found) {
    const struct board *board = graph_board(paths->graph);
    struct point next;
    if (!shortest_paths_onward(paths, board_point(board, path[place - 1]), paths->distance - place,
                               after, &next)) {
        return false;
    }
    *found = !point_is_nowhere(next);
    if (*found) {
        path[place] = board_cell(board, next);
    }
    return true;
}

/* Every cell on a shortest path has a next one, so this never meets a dead end. */
static bool complete_path(struct shortest_paths *paths, keima_cell *path, int64_t place) {
    bool found;
    for (; place <= paths->distance; place++) {
        if (!choose(paths, path, place, NOWHERE, &found)) {
            return false;
        }
    }
    return true;
}

bool shortest_paths_first(struct shortest_paths *paths, keima_cell *path) {
    path[0] = board_cell(graph_board(paths->graph), paths->from);
    return complete_path(paths, path, 1);
}

bool shortest_paths_list_first(struct shortest_paths *paths, struct pool *pool, keima_cells *path) {
    keima_cell *cells = cells_take(pool, (uint64_t)(paths->distance + 1));
    *path = (keima_cells){cells, (size_t)(paths->distance + 1)};
    return cells != NULL && (path->count == 0 || shortest_paths_first(paths, cells));
}

bool shortest_paths_next(struct shortest_paths *paths, keima_cell *path, bool *found) {
    int64_t place = paths->distance;
    for (*found = false; !*found && place > 1;) {
        place--;
        if (!choose(paths, path, place, board_point(graph_board(paths->graph), path[place]),
                    found)) {
            return false;
        }
    }
    return !*found || complete_path(paths, path, place + 1);
}

/* Ray by ray, since a rider may have more moves than a list holds, and few that matter. */
bool shortest_paths_first_moves(struct shortest_paths *paths, struct point_list *list) {
    const struct rules *moves = paths->graph->moves;
    if (paths->distance <= 1) {
        return paths->distance < 1 || point_list_add(list, paths->to);
    }
    if (paths->source == KNOWN_BY_TURNS) {
        *list = paths->turns;
        return true;
    }
    for (int i = 0; i < moves->count; i++) {
        struct ray ray;
        bool going = graph_ray(paths->graph, paths->from, &moves->at[i], FORWARD, &ray);
        for (int64_t n = 1; going && n <= ray.length; n++) {
            going = moves_remaining(paths, ray_at(&ray, n)) != paths->distance - 1 ||
                    point_list_add(list, ray_at(&ray, n));
        }
        if (!going ||
            !work_spend(graph_work(paths->graph),
                        (uint64_t)ray.length * STEPS_PER_CANDIDATE + point_set_bill(&paths->set))) {
            return false;
        }
    }
    return point_list_sort(list);
}

/* ---- Counting ---- */

/* A cell's count is the sum of the counts one move before it, taken level by level. Only cells on a
 * shortest path are visited, and only two levels are kept. A level is a hash set, so this works on
 * the infinite board too. An unlimited ride sweeps each stretch of a line once, with a running sum.
 */

enum {
    STEPS_PER_LEVEL = 20,
    STEPS_PER_RIDDEN_CELL = 4
};

/* A level is the cells of the shortest paths that are equally far from the target. A cell's value
 * in its set is the number, from 1, of the last term that carried it. */
struct counter {
    struct shortest_paths *paths;
    struct pool *pool;
    struct terms terms;
    struct tally current, next;
    int64_t remaining; /* the current level's distance to the target */
    uint64_t steps;    /* taken, and not yet paid for */
    uint64_t sum[MAX_LIMBS + 1];
};

static bool is_clear(const struct counter *counter, struct point point) {
    assert(counter->paths->source == KNOWN_BY_FLOOD); /* as it is for every piece that rides */
    return grid_is_clear(counter->paths->flood->grid, point);
}

static bool pay(struct counter *counter) {
    const uint64_t steps = counter->steps + point_set_bill(&counter->current.cells) +
                           point_set_bill(&counter->next.cells) +
                           point_set_bill(&counter->paths->set);
    counter->steps = 0;
    return work_spend(counter->pool->work, steps);
}

static bool hand_on(struct counter *counter, const struct term *term, struct point to,
                    const uint64_t *amount) {
    const struct count_form form = counter->next.form;
    uint64_t *count = tally_at(&counter->next, to);
    if (count == NULL) {
        return false;
    }
    if (term->subtracts) {
        count_subtract(form, count, amount);
    } else {
        count_add(form, count, amount);
    }
    counter->steps += (form.limbs - 1) * 3 / 4;
    return pay(counter);
}

/* Hands one cell's count on to each cell of the next level that the term leads to. */
static bool hand_on_from(struct counter *counter, const struct term *term, uint32_t number) {
    const struct tally *level = &counter->current;
    struct point point = level->cells.points[number];
    for (int64_t n = 0; n < term->range && (n == 0 || is_clear(counter, point)); n++) {
        if (!terms_may_stride(&counter->terms, term, point)) {
            break;
        }
        point = point_plus(point, term->stride);
        counter->steps += 2;
        if (moves_remaining(counter->paths, point) == counter->remaining - 1 &&
            !hand_on(counter, term, point, tally_count(level, number))) {
            return false;
        }
    }
    return true;
}

/* Whether a ride from this level to the next may touch the point. An open cell on the way can
 * finish the same ride, so it is in one of those two levels. Hence only two levels carry sums
 * across any open cell, and the whole count takes linear time. */
static bool may_ride_by(struct counter *counter, struct point point) {
    const struct grid *grid = counter->paths->flood->grid;
    counter->steps += STEPS_PER_RIDDEN_CELL;
    return is_clear(counter, point) && (!grid->open[grid_index(grid, point)] ||
                                        is_within(moves_remaining(counter->paths, point),
                                                  counter->remaining - 1, counter->remaining));
}

static struct point start_of_stretch(struct counter *counter, const struct term *term,
                                     struct point point) {
    for (;;) {
        const struct point before = point_minus(point, term->stride);
        if (!may_ride_by(counter, before) || !terms_may_stride(&counter->terms, term, before)) {
            return point;
        }
        point = before;
    }
}

/* Hands on for all the level's cells on one stretch of a line at once, carrying their sum along. */
static bool carry_along(struct counter *counter, const struct term *term, uint32_t number) {
    struct tally *level = &counter->current;
    const size_t limbs = level->form.limbs;
    struct point point = start_of_stretch(counter, term, level->cells.points[number]);
    bool carrying = false;
    memset(counter->sum, 0, limbs * sizeof *counter->sum);
    for (bool going = true; going; point = point_plus(point, term->stride)) {
        const int64_t remaining = moves_remaining(counter->paths, point);
        const uint32_t met =
            remaining == counter->remaining ? point_set_find(&level->cells, point) : POINT_ABSENT;
        if (met != POINT_ABSENT) {
            count_add(level->form, counter->sum, tally_count(level, met));
            level->cells.values[met] = (uint32_t)(term - counter->terms.at) + 1;
            counter->steps += limbs;
            carrying = true;
        } else if (carrying && remaining == counter->remaining - 1 &&
                   !hand_on(counter, term, point, counter->sum)) {
            return false;
        }
        going = terms_may_stride(&counter->terms, term, point) &&
                may_ride_by(counter, point_plus(point, term->stride));
    }
    return pay(counter);
}

static bool apply_term(struct counter *counter, const struct term *term) {
    const struct point_set *cells = &counter->current.cells;
    /* The flood stopped at the start, so the rest of the start's level may be unmarked. */
    const bool carries = term->range == UNLIMITED && counter->remaining < counter->paths->distance;
    const uint32_t carried = (uint32_t)(term - counter->terms.at) + 1;
    for (uint32_t number = 0; number < cells->count; number++) {
        const bool is_done = carries && cells->values[number] == carried;
        if (!is_done && !(carries ? carry_along : hand_on_from)(counter, term, number)) {
            return false;
        }
    }
    return pay(counter);
}

const char *shortest_paths_count(struct shortest_paths *paths, uint64_t modulus,
                                 struct pool *pool) {
    if (paths->distance <= 1) {
        return paths->distance == KEIMA_UNREACHABLE ? "0" : "1";
    }
    if (paths->source == KNOWN_BY_TURNS) {
        const struct count_form form = {modulus, 1};
        uint64_t count;
        count_set(form, &count, paths->turns.count);
        return count_text(form, &count, pool);
    }
    struct counter counter = {.paths = paths,
                              .pool = pool,
                              .current = tally_empty(modulus, pool),
                              .next = tally_empty(modulus, pool)};
    const struct tally *level = &counter.current;
    uint64_t *first = tally_at(&counter.current, paths->from);
    /* The levels are paid for in advance, so that a hopelessly long path is refused at once. */
    if (first == NULL || !work_spend(pool->work, (uint64_t)paths->distance * STEPS_PER_LEVEL) ||
        !terms_list(&counter.terms, paths->graph, pool)) {
        return NULL;
    }
    *first = 1;
    for (counter.remaining = paths->distance; counter.remaining > 1; counter.remaining--) {
        bool going = true;
        for (size_t i = 0; going && i < counter.terms.count; i++) {
            going = apply_term(&counter, &counter.terms.at[i]);
        }
        if (!going || !tally_turn(&counter.current, &counter.next)) {
            return NULL;
        }
        /* The last limb is free, and no count on a shortest path exceeds the final one. */
        if (level->form.limbs > MAX_LIMBS + 1) {
            work_fail(pool->work, KEIMA_DIGIT_LIMIT);
            return NULL;
        }
    }
    /* Each cell of the last level has one move to the target, be it a capture or not. */
    count_set(level->form, counter.sum, 0);
    for (uint32_t number = 0; number < level->cells.count; number++) {
        count_add(level->form, counter.sum, tally_count(level, number));
    }
    return count_text(level->form, counter.sum, pool);
}
