/* Counts shortest paths level by level: a cell's count is the sum over the cells one move before
 * it. Only cells on a shortest path are visited, and only two levels are kept. */
#include "search/count.h"

#include "search/point_set.h"
#include "support/bignum.h"

#include <assert.h>
#include <string.h>

enum {
    STEPS_PER_LEVEL = 20,
    STEPS_PER_RIDDEN_CELL = 4
};

/* The moves that some rules along one line have in common. A move that two rules make must count
 * once, so the moves of each rule are added, those of each two are taken away, and those of each
 * three are added again. */
struct term {
    struct point stride;
    int64_t range;
    bool subtracts;
    const struct rule *rule; /* the last of its rules */
    int others;              /* the number of the term that has the rest, or -1 */
};

/* The cells of the shortest paths that are equally far from the target. A cell's value is the
 * number, from 1, of the last term that carried it. */
struct level {
    struct point_set cells;
    uint64_t *counts; /* room limbs for each cell */
    size_t room, capacity;
    size_t limbs; /* the most that any count uses */
};

struct counter {
    struct shortest_paths *paths;
    struct pool *pool;
    struct term *terms;
    size_t term_count, term_room;
    struct level current, next;
    int64_t remaining; /* the current level's distance to the target */
    uint64_t steps;    /* taken, and not yet paid for */
    uint64_t sum[MAX_LIMBS + 1];
};

static bool add_term(struct counter *counter, struct term term) {
    struct term *terms = pool_reserve(counter->pool, counter->terms, &counter->term_room,
                                      counter->term_count + 1, sizeof *terms);
    if (terms == NULL) {
        return false;
    }
    counter->terms = terms;
    terms[counter->term_count++] = term;
    return true;
}

/* A range, when so many repeats make one stride. */
static int64_t in_strides(int64_t range, int64_t repeats) {
    return range == UNLIMITED ? UNLIMITED : range / repeats;
}

/* Its range is 0 if the term and the rule have no move in common. */
static struct term common_moves(const struct term *term, int number, const struct rule *rule) {
    if (point_cross(term->stride, rule->vector) != 0 || point_dot(term->stride, rule->vector) < 0) {
        return (struct term){0};
    }
    int64_t term_times = 1;
    int64_t rule_times = 1;
    struct point stride = term->stride;
    for (struct point other = rule->vector; !point_equal(stride, other);) {
        if (point_length(stride) < point_length(other)) {
            stride = point_times(term->stride, ++term_times);
        } else {
            other = point_times(rule->vector, ++rule_times);
        }
    }
    const int64_t range =
        lesser(in_strides(term->range, term_times), in_strides(rule->range, rule_times));
    return (struct term){stride, range, !term->subtracts, rule, number};
}

static bool list_terms(struct counter *counter, const struct rules *moves) {
    const struct rule *end = moves->at + moves->count;
    for (const struct rule *rule = moves->at; rule < end; rule++) {
        if (!add_term(counter, (struct term){rule->vector, rule->range, false, rule, -1})) {
            return false;
        }
    }
    for (size_t i = 0; i < counter->term_count && (moves->features & FEATURE_RIDES) != 0; i++) {
        for (const struct rule *rule = counter->terms[i].rule + 1; rule < end; rule++) {
            const struct term common = common_moves(&counter->terms[i], (int)i, rule);
            counter->steps++;
            if (common.range > 0 && !add_term(counter, common)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_clear(const struct counter *counter, struct point point) {
    assert(counter->paths->source == KNOWN_BY_FLOOD); /* as it is for every piece that rides */
    return grid_is_clear(counter->paths->flood->grid, point);
}

/* Whether each of the term's rules gets one stride on from here. */
static bool may_stride(const struct counter *counter, const struct term *term, struct point from) {
    const struct point end = point_plus(from, term->stride);
    for (;; term = &counter->terms[term->others]) {
        const struct point vector = term->rule->vector;
        struct point passed = point_plus(from, vector);
        while (!point_equal(passed, end) && is_clear(counter, passed)) {
            passed = point_plus(passed, vector);
        }
        if (!point_equal(passed, end) || !graph_allows(counter->paths->graph, from, term->rule)) {
            return false;
        }
        if (term->others < 0) {
            return true;
        }
    }
}

static uint64_t *count_of(const struct level *level, uint32_t number) {
    return &level->counts[number * level->room];
}

/* The count of a cell in the next level, which starts at zero; null on failure. */
static uint64_t *next_count(struct counter *counter, struct point point) {
    struct level *level = &counter->next;
    const uint32_t number = point_set_find(&level->cells, point);
    if (number != POINT_ABSENT) {
        return count_of(level, number);
    }
    uint64_t *counts = pool_reserve(counter->pool, level->counts, &level->capacity,
                                    (level->cells.count + 1) * level->room, sizeof *counts);
    if (counts == NULL) {
        return NULL;
    }
    level->counts = counts;
    if (!point_set_add(&level->cells, point, 0)) {
        return NULL;
    }
    return memset(count_of(level, level->cells.count - 1), 0, level->room * sizeof *counts);
}

static bool pay(struct counter *counter) {
    const uint64_t steps = counter->steps + point_set_bill(&counter->current.cells) +
                           point_set_bill(&counter->next.cells) +
                           point_set_bill(&counter->paths->set);
    counter->steps = 0;
    return work_spend(counter->pool->work, steps);
}

static bool hand_on(struct counter *counter, const struct term *term, struct point to,
                    const uint64_t *amount, size_t limbs) {
    uint64_t *count = next_count(counter, to);
    if (count == NULL) {
        return false;
    }
    if (term->subtracts) {
        bignum_subtract(count, amount, limbs);
    } else {
        bignum_add(count, amount, limbs);
    }
    counter->steps += limbs * 3 / 4;
    return pay(counter);
}

/* Hands one cell's count on to each cell of the next level that the term leads to. */
static bool hand_on_from(struct counter *counter, const struct term *term, uint32_t number) {
    const struct level *level = &counter->current;
    struct point point = level->cells.points[number];
    for (int64_t n = 0; n < term->range && (n == 0 || is_clear(counter, point)); n++) {
        if (!may_stride(counter, term, point)) {
            break;
        }
        point = point_plus(point, term->stride);
        counter->steps += 2;
        if (shortest_paths_remaining(counter->paths, point) == counter->remaining - 1 &&
            !hand_on(counter, term, point, count_of(level, number), level->limbs)) {
            return false;
        }
    }
    return true;
}

/* Whether a ride from this level to the next may touch the point. An open cell that it passes has
 * the same ride itself, so it belongs to one of the two. That is why carrying sums is linear. */
static bool may_ride_by(struct counter *counter, struct point point) {
    const struct grid *grid = counter->paths->flood->grid;
    counter->steps += STEPS_PER_RIDDEN_CELL;
    return is_clear(counter, point) && (!grid->open[grid_index(grid, point)] ||
                                        is_within(shortest_paths_remaining(counter->paths, point),
                                                  counter->remaining - 1, counter->remaining));
}

static struct point start_of_stretch(struct counter *counter, const struct term *term,
                                     struct point point) {
    for (;;) {
        const struct point before = point_minus(point, term->stride);
        if (!may_ride_by(counter, before) || !may_stride(counter, term, before)) {
            return point;
        }
        point = before;
    }
}

/* Hands on for all the level's cells on one stretch of a line at once, carrying their sum along. */
static bool carry_along(struct counter *counter, const struct term *term, uint32_t number) {
    struct level *level = &counter->current;
    const size_t limbs = counter->next.room;
    struct point point = start_of_stretch(counter, term, level->cells.points[number]);
    bool carrying = false;
    memset(counter->sum, 0, limbs * sizeof *counter->sum);
    for (bool going = true; going; point = point_plus(point, term->stride)) {
        const int64_t remaining = shortest_paths_remaining(counter->paths, point);
        const uint32_t met =
            remaining == counter->remaining ? point_set_find(&level->cells, point) : POINT_ABSENT;
        if (met != POINT_ABSENT) {
            bignum_add(counter->sum, count_of(level, met), level->limbs);
            level->cells.values[met] = (uint32_t)(term - counter->terms) + 1;
            counter->steps += limbs;
            carrying = true;
        } else if (carrying && remaining == counter->remaining - 1 &&
                   !hand_on(counter, term, point, counter->sum, limbs)) {
            return false;
        }
        going = may_stride(counter, term, point) &&
                may_ride_by(counter, point_plus(point, term->stride));
    }
    return pay(counter);
}

static bool apply_term(struct counter *counter, const struct term *term) {
    const struct point_set *cells = &counter->current.cells;
    /* The flood stopped at the start, so the rest of the start's level may be unmarked. */
    const bool carries = term->range == UNLIMITED && counter->remaining < counter->paths->distance;
    const uint32_t carried = (uint32_t)(term - counter->terms) + 1;
    for (uint32_t number = 0; number < cells->count; number++) {
        if (!carries && !hand_on_from(counter, term, number)) {
            return false;
        }
        if (carries && cells->values[number] != carried && !carry_along(counter, term, number)) {
            return false;
        }
    }
    return pay(counter);
}

/* Adding comes first, so that no count is ever negative. */
static bool fill_next_level(struct counter *counter) {
    for (int subtracting = 0; subtracting <= 1; subtracting++) {
        for (size_t i = 0; i < counter->term_count; i++) {
            if (counter->terms[i].subtracts == subtracting &&
                !apply_term(counter, &counter->terms[i])) {
                return false;
            }
        }
    }
    return true;
}

/* Makes the next level the current one. A count is a sum of far fewer than 10^18 earlier ones, so
 * one more limb is always enough for the level after. */
static bool turn_level(struct counter *counter) {
    const struct level done = counter->current;
    struct level *level = &counter->current;
    *level = counter->next;
    level->limbs = level->room - 1;
    for (uint32_t number = 0; number < level->cells.count; number++) {
        if (count_of(level, number)[level->room - 1] != 0) {
            level->limbs = level->room;
        }
    }
    counter->next = done;
    counter->next.room = level->limbs + 1;
    point_set_empty(&counter->next.cells);
    /* No count on a shortest path exceeds the final one. */
    if (level->limbs > MAX_LIMBS) {
        return work_fail(counter->pool->work, KEIMA_DIGIT_LIMIT);
    }
    return true;
}

/* Each cell of the last level has one move to the target, be it a capture or not. */
static const char *total_text(struct counter *counter) {
    const struct level *level = &counter->current;
    memset(counter->sum, 0, counter->next.room * sizeof *counter->sum);
    for (uint32_t number = 0; number < level->cells.count; number++) {
        bignum_add(counter->sum, count_of(level, number), level->limbs);
    }
    const char *text = bignum_text(counter->sum, counter->next.room, counter->pool);
    if (text != NULL && strlen(text) > KEIMA_MAX_COUNT_DIGITS) {
        work_fail(counter->pool->work, KEIMA_DIGIT_LIMIT);
        return NULL;
    }
    return text;
}

static const char *count_by_levels(struct shortest_paths *paths, struct pool *pool) {
    struct counter counter = {.paths = paths,
                              .pool = pool,
                              .current.cells.pool = pool,
                              .next = {.cells.pool = pool, .room = 1}};
    uint64_t *first = next_count(&counter, paths->from);
    if (first == NULL) {
        return NULL;
    }
    *first = 1;
    bool going = list_terms(&counter, paths->graph->moves) && turn_level(&counter);
    for (counter.remaining = paths->distance; going && counter.remaining > 1; counter.remaining--) {
        going = fill_next_level(&counter) && turn_level(&counter);
    }
    return going ? total_text(&counter) : NULL;
}

const char *count_paths(struct shortest_paths *paths, struct pool *pool) {
    if (paths->distance <= 1) {
        return paths->distance == KEIMA_UNREACHABLE ? "0" : "1";
    }
    if (paths->source == KNOWN_BY_TURNS) {
        const uint64_t count = paths->turns.count;
        return bignum_text(&count, 1, pool);
    }
    /* Paid in advance, so that a hopelessly long path is refused at once. */
    if (!work_spend(pool->work, (uint64_t)paths->distance * STEPS_PER_LEVEL)) {
        return NULL;
    }
    return count_by_levels(paths, pool);
}
