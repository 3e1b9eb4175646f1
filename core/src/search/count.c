/* Counts shortest paths level by level: a cell's count is the sum over the cells one move before
 * it. Only cells on a shortest path are visited, and only two levels are kept. */
#include "search/count.h"

#include "search/tally.h"
#include "search/terms.h"

#include <assert.h>
#include <string.h>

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
        if (shortest_paths_remaining(counter->paths, point) == counter->remaining - 1 &&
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
                                        is_within(shortest_paths_remaining(counter->paths, point),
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
        const int64_t remaining = shortest_paths_remaining(counter->paths, point);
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
        if (!carries && !hand_on_from(counter, term, number)) {
            return false;
        }
        if (carries && cells->values[number] != carried && !carry_along(counter, term, number)) {
            return false;
        }
    }
    return pay(counter);
}

static bool fill_next_level(struct counter *counter) {
    for (size_t i = 0; i < counter->terms.count; i++) {
        if (!apply_term(counter, &counter->terms.at[i])) {
            return false;
        }
    }
    return true;
}

static bool turn_level(struct counter *counter) {
    if (!tally_turn(&counter->current, &counter->next)) {
        return false;
    }
    /* The last limb is spare, and no count on a shortest path exceeds the final one. */
    if (counter->current.form.limbs > MAX_LIMBS + 1) {
        return work_fail(counter->pool->work, KEIMA_DIGIT_LIMIT);
    }
    return true;
}

/* Each cell of the last level has one move to the target, be it a capture or not. */
static const char *total_text(struct counter *counter) {
    const struct tally *level = &counter->current;
    count_set(level->form, counter->sum, 0);
    for (uint32_t number = 0; number < level->cells.count; number++) {
        count_add(level->form, counter->sum, tally_count(level, number));
    }
    return count_text(level->form, counter->sum, counter->pool);
}

static const char *count_by_levels(struct shortest_paths *paths, uint64_t modulus,
                                   struct pool *pool) {
    struct counter counter = {.paths = paths,
                              .pool = pool,
                              .current = tally_empty(modulus, pool),
                              .next = tally_empty(modulus, pool)};
    uint64_t *first = tally_at(&counter.current, paths->from);
    if (first == NULL) {
        return NULL;
    }
    *first = 1;
    bool going = terms_list(&counter.terms, paths->graph, pool);
    for (counter.remaining = paths->distance; going && counter.remaining > 1; counter.remaining--) {
        going = fill_next_level(&counter) && turn_level(&counter);
    }
    return going ? total_text(&counter) : NULL;
}

const char *count_paths(struct shortest_paths *paths, uint64_t modulus, struct pool *pool) {
    if (paths->distance <= 1) {
        return paths->distance == KEIMA_UNREACHABLE ? "0" : "1";
    }
    if (paths->source == KNOWN_BY_TURNS) {
        const struct count_form form = {modulus, 1};
        uint64_t count;
        count_set(form, &count, paths->turns.count);
        return count_text(form, &count, pool);
    }
    /* Paid in advance, so that a hopelessly long path is refused at once. */
    if (!work_spend(pool->work, (uint64_t)paths->distance * STEPS_PER_LEVEL)) {
        return NULL;
    }
    return count_by_levels(paths, modulus, pool);
}
