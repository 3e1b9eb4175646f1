/* Counts shortest paths level by level: a cell's count is the sum over the cells one move before
 * it. Only cells on a shortest path are visited, and only two levels are kept. */
#include "search/count.h"

#include "search/formula.h"
#include "support/bignum.h"

#include <string.h>

enum {
    MAX_LIMBS = (KEIMA_MAX_COUNT_DIGITS + DIGITS_PER_LIMB - 1) / DIGITS_PER_LIMB,
    STEPS_PER_LEVEL = 20
};

struct member {
    struct point point;
    unsigned summed_lines; /* sliders only: a bit for each line through it that is done */
};

/* The cells of the shortest paths that are equally far from the target, with their counts. */
struct level {
    struct member *members;
    uint64_t *counts; /* stride limbs for each member */
    size_t size, member_room, limb_room;
    size_t stride;
    size_t limbs; /* the most that any count uses */
};

struct counter {
    const struct guide *guide;
    struct pool *pool;
    struct level current, next;
    int64_t remaining; /* the current level's distance to the target */
    uint32_t *places;  /* sliders only: by grid index, a cell's place in its level plus one */
    uint64_t *line_sum;
};

static uint64_t *count_at(const struct level *level, size_t place) {
    return &level->counts[place * level->stride];
}

/* Adds a cell to the next level, with a count of zero. */
static bool enlist(struct counter *counter, struct point point) {
    struct level *level = &counter->next;
    struct member *members = pool_reserve(counter->pool, level->members, &level->member_room,
                                          level->size + 1, sizeof *members);
    if (members == NULL) {
        return false;
    }
    level->members = members;
    uint64_t *counts = pool_reserve(counter->pool, level->counts, &level->limb_room,
                                    (level->size + 1) * level->stride, sizeof *counts);
    if (counts == NULL) {
        return false;
    }
    level->counts = counts;
    members[level->size] = (struct member){.point = point};
    memset(count_at(level, level->size++), 0, level->stride * sizeof *counts);
    return true;
}

/* A level in cell order stays so when moved by a vector, so merging its moved copies brings the
 * ways into each cell together without a look-up, even on the infinite board. */
static bool leap_to_next_level(struct counter *counter) {
    const struct piece *piece = &counter->guide->solver->position.piece;
    const struct level *current = &counter->current;
    size_t cursors[MAX_VECTORS] = {0};
    for (;;) {
        struct point least = {INT64_MAX, INT64_MAX};
        struct point heads[MAX_VECTORS];
        for (int i = 0; i < piece->vector_count; i++) {
            heads[i] = cursors[i] < current->size
                           ? point_plus(current->members[cursors[i]].point, piece->vectors[i])
                           : (struct point){INT64_MAX, 0};
            least = point_before(heads[i], least) ? heads[i] : least;
        }
        if (least.x == INT64_MAX) {
            return true;
        }
        bool on_path = guide_remaining(counter->guide, least) == counter->remaining - 1;
        if (on_path && !enlist(counter, least)) {
            return false;
        }
        uint64_t steps = (uint64_t)piece->vector_count + 4;
        for (int i = 0; i < piece->vector_count; i++) {
            if (!point_equal(heads[i], least)) {
                continue;
            }
            if (on_path) {
                bignum_add(count_at(&counter->next, counter->next.size - 1),
                           count_at(current, cursors[i]), current->limbs);
                steps += current->limbs;
            }
            cursors[i]++;
        }
        if (!work_spend(counter->pool->work, steps)) {
            return false;
        }
    }
}

/* The cell just before the unblocked segment of a line that holds the member. */
static struct cursor before_segment(const struct grid *grid, struct point member, struct hop hop) {
    const struct hop back = {-hop.x, -hop.y, -hop.index};
    struct cursor cursor = grid_cursor(grid, grid_index(grid, member));
    while (grid_advance(grid, &cursor, back) && grid->open[cursor.index]) {
    }
    return cursor;
}

/* Every cell of a segment is one move from every other, so one sum serves them all. */
static bool slide_along_segment(struct counter *counter, struct point member, int line) {
    const struct flood *flood = counter->guide->flood;
    const struct grid *grid = flood->grid;
    const struct hop hop = grid->hops[line];
    const struct cursor start = before_segment(grid, member, hop);
    const size_t limbs = counter->next.stride;
    uint64_t steps = limbs;
    memset(counter->line_sum, 0, limbs * sizeof *counter->line_sum);
    for (struct cursor at = start; grid_advance(grid, &at, hop) && grid->open[at.index];) {
        uint32_t place = counter->places[at.index];
        steps += 6;
        if (place != 0 && flood_distance(flood, at.index) == counter->remaining) {
            bignum_add(counter->line_sum, count_at(&counter->current, place - 1),
                       counter->current.limbs);
            counter->current.members[place - 1].summed_lines |= 1U << line;
            steps += limbs;
        }
    }
    for (struct cursor at = start; grid_advance(grid, &at, hop) && grid->open[at.index];) {
        if (flood_distance(flood, at.index) != counter->remaining - 1) {
            continue;
        }
        if (counter->places[at.index] == 0) {
            if (!enlist(counter, (struct point){at.x, at.y})) {
                return false;
            }
            counter->places[at.index] = (uint32_t)counter->next.size;
        }
        bignum_add(count_at(&counter->next, counter->places[at.index] - 1), counter->line_sum,
                   limbs);
        steps += limbs;
    }
    return work_spend(counter->pool->work, steps);
}

static bool slide_to_next_level(struct counter *counter) {
    const int lines = counter->guide->flood->grid->hop_count / 2;
    for (size_t place = 0; place < counter->current.size; place++) {
        const struct member *member = &counter->current.members[place];
        for (int line = 0; line < lines; line++) {
            if ((member->summed_lines >> line & 1U) == 0 &&
                !slide_along_segment(counter, member->point, line)) {
                return false;
            }
        }
    }
    return true;
}

static bool prepare_for_slider(struct counter *counter) {
    const struct grid *grid = counter->guide->flood->grid;
    counter->places = pool_take_zeroed(counter->pool, grid->size, sizeof *counter->places);
    if (counter->places == NULL) {
        return false;
    }
    counter->places[grid_index(grid, counter->guide->from)] = 1;
    counter->line_sum = pool_take(counter->pool, MAX_LIMBS + 1, sizeof *counter->line_sum);
    return counter->line_sum != NULL;
}

/* Makes the next level the current one. A count is a sum of far fewer than 10^18 earlier ones, so
 * one more limb is always enough for the level after. */
static bool turn_level(struct counter *counter) {
    struct level done = counter->current;
    struct level *level = &counter->current;
    *level = counter->next;
    level->limbs = level->stride - 1;
    for (size_t place = 0; place < level->size; place++) {
        if (count_at(level, place)[level->stride - 1] != 0) {
            level->limbs = level->stride;
        }
    }
    counter->next = done;
    counter->next.size = 0;
    counter->next.stride = level->limbs + 1;
    /* No count on a shortest path exceeds the final one. */
    return level->limbs <= MAX_LIMBS || work_fail(counter->pool->work, KEIMA_DIGIT_LIMIT);
}

static const char *count_by_levels(const struct guide *guide) {
    keima_solver *solver = guide->solver;
    const bool slides = solver->position.piece.slides;
    struct counter counter = {.guide = guide, .pool = &solver->scratch, .next.stride = 1};
    if (!enlist(&counter, guide->from) || (slides && !prepare_for_slider(&counter))) {
        return NULL;
    }
    *count_at(&counter.next, 0) = 1;
    for (counter.remaining = guide->distance; counter.remaining > 0; counter.remaining--) {
        if (!turn_level(&counter) ||
            !(slides ? slide_to_next_level(&counter) : leap_to_next_level(&counter))) {
            return NULL;
        }
    }
    const char *text = bignum_text(counter.next.counts, counter.next.stride, counter.pool);
    if (text != NULL && strlen(text) > KEIMA_MAX_COUNT_DIGITS) {
        work_fail(&solver->work, KEIMA_DIGIT_LIMIT);
        return NULL;
    }
    return text;
}

const char *count_paths(const struct guide *guide) {
    keima_solver *solver = guide->solver;
    if (guide->distance <= 1) {
        return guide->distance == KEIMA_UNREACHABLE ? "0" : "1";
    }
    if (solver->position.piece.slides && guide->flood == NULL) {
        struct point turns[MAX_TURNS];
        uint64_t count = (uint64_t)formula_turns(&solver->position, guide->from, guide->to, turns);
        return bignum_text(&count, 1, &solver->scratch);
    }
    /* Paid in advance, so that a hopelessly long path is refused at once. */
    if (!work_spend(&solver->work, (uint64_t)guide->distance * STEPS_PER_LEVEL)) {
        return NULL;
    }
    return count_by_levels(guide);
}
