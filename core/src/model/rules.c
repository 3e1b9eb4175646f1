/* Gathering rules, deriving their features and pattern, and the lattice that their vectors span.
 * Features come from the rules alone, so the Betza string N gets all that the knight does. */
#include "model/rules.h"

#include <string.h>

enum {
    STEPS_PER_RULE = 6
};

/* The place of the first rule whose vector is not before this one. */
static int place_of(const struct rule_draft *draft, struct point vector) {
    int low = 0;
    for (int high = draft->count; low < high;) {
        const int middle = (low + high) / 2;
        if (point_before(draft->at[middle].vector, vector)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool draft_add(struct rule_draft *draft, struct rule rule) {
    const bool is_last =
        draft->count == 0 || point_before(draft->at[draft->count - 1].vector, rule.vector);
    if (is_last && draft->count < MAX_VECTORS) {
        draft->at[draft->count++] = rule;
        return true;
    }
    const int place = place_of(draft, rule.vector);
    struct rule *slot = &draft->at[place];
    if (place < draft->count && point_equal(slot->vector, rule.vector)) {
        slot->range = greater(slot->range, rule.range);
        slot->lame = slot->lame && rule.lame;
        return true;
    }
    if (draft->count == MAX_VECTORS) {
        return false;
    }
    memmove(slot + 1, slot, (size_t)(draft->count - place) * sizeof *slot);
    *slot = rule;
    draft->count++;
    return true;
}

bool draft_add_all_ways(struct rule_draft *draft, struct rule rule, bool is_hex) {
    const int turns = is_hex ? 6 : 4;
    for (int turn = 0; turn < turns; turn++) {
        struct rule mirrored = rule;
        mirrored.vector = (struct point){rule.vector.y, rule.vector.x};
        if (!draft_add(draft, rule) || !draft_add(draft, mirrored)) {
            return false;
        }
        rule.vector = point_turned(rule.vector, is_hex);
    }
    return true;
}

void draft_turn_round(struct rule_draft *draft) {
    for (int i = 0; i < draft->count / 2; i++) {
        const struct rule early = draft->at[i];
        draft->at[i] = draft->at[draft->count - 1 - i];
        draft->at[draft->count - 1 - i] = early;
    }
    for (int i = 0; i < draft->count; i++) {
        draft->at[i].vector = point_times(draft->at[i].vector, -1);
    }
}

/* A lame knight has a different leg on the way back. */
static bool undoes(const struct rule *back, const struct rule *rule) {
    return point_is_zero(point_plus(back->vector, rule->vector)) && back->range == rule->range &&
           back->lame == rule->lame && !rule->from_home &&
           (!rule->lame || point_equal(point_times(rule_leg(rule), 2), rule->vector));
}

/* Short jumps differ by the square of their length: a wazir's is 1, a ferz's 2, a knight's 5. */
static enum pattern jumping_pattern(const struct rules *rules) {
    int of_square[2 * 2 + 2 * 2 + 1] = {0};
    for (int i = 0; i < rules->count; i++) {
        const struct point vector = rules->at[i].vector;
        if (!is_within(vector.x, -2, 2) || !is_within(vector.y, -2, 2)) {
            return PATTERN_NONE;
        }
        of_square[vector.x * vector.x + vector.y * vector.y]++;
    }
    if (rules->count == 8 && of_square[5] == 8) {
        return PATTERN_KNIGHT;
    }
    if (rules->count == 8 && of_square[1] + of_square[2] == 8) {
        return PATTERN_KING;
    }
    if (rules->count == 4 && of_square[1] == 4) {
        return PATTERN_WAZIR;
    }
    if (rules->count == 4 && of_square[2] == 4) {
        return PATTERN_FERZ;
    }
    return PATTERN_NONE;
}

static enum pattern pattern_of(const struct rules *rules) {
    if (features_within(rules->features, 0)) {
        return jumping_pattern(rules);
    }
    if (!features_within(rules->features, FEATURE_RIDES)) {
        return PATTERN_NONE;
    }
    for (int i = 0; i < rules->count; i++) {
        const struct rule *rule = &rules->at[i];
        if (rule->range != UNLIMITED || common_divisor(rule->vector.x, rule->vector.y) != 1) {
            return PATTERN_NONE;
        }
    }
    return PATTERN_SLIDER;
}

struct tile_shift tile_shift_of(struct point vector) {
    if (point_length(vector) >= TILE_SIDE) {
        return (struct tile_shift){0};
    }
    /* The block that stays is the tile less so many ranks and files, away from the edge ahead. */
    const uint64_t ranks = UINT64_C(0x0101010101010101) * (UINT8_MAX >> magnitude(vector.y));
    const uint64_t block = ranks >> TILE_SIDE * magnitude(vector.x);
    return (struct tile_shift){block << (TILE_SIDE * greater(0, -vector.x) + greater(0, -vector.y)),
                               (unsigned)(vector.x * TILE_SIDE + vector.y) % 64};
}

const struct rules *rules_from(const struct rule_draft *draft, struct pool *pool) {
    const size_t size = (size_t)draft->count * sizeof *draft->at;
    struct rules *rules = pool_take(pool, 1, sizeof *rules + size);
    if (rules == NULL || !work_spend(pool->work, (uint64_t)draft->count * STEPS_PER_RULE)) {
        return NULL;
    }
    *rules = (struct rules){.count = draft->count};
    for (int i = 0; i < draft->count; i++) {
        struct rule *rule = &rules->at[i];
        *rule = draft->at[i];
        rule->shift = tile_shift_of(rule->vector);
        /* Cell order puts opposites equally far from the two ends. */
        rules->features |= (rule->range > 1 ? FEATURE_RIDES : 0U) |
                           (rule->lame ? FEATURE_LAME : 0U) |
                           (undoes(&draft->at[draft->count - 1 - i], rule) ? 0U : FEATURE_ONE_WAY);
    }
    rules->pattern = pattern_of(rules);
    return rules;
}

int64_t rule_repeats(const struct rule *rule, struct point offset) {
    const struct point vector = rule->vector;
    if (rule->range == 1) {
        return point_equal(vector, offset);
    }
    if (point_cross(vector, offset) != 0 || point_dot(vector, offset) <= 0) {
        return 0;
    }
    const int64_t repeats = point_length(offset) / point_length(vector);
    if (repeats > rule->range || !point_equal(point_times(vector, repeats), offset)) {
        return 0;
    }
    return repeats;
}

const struct rule *rules_covering(const struct rules *rules, struct point offset) {
    for (int i = 0; i < rules->count; i++) {
        if (rule_repeats(&rules->at[i], offset) > 0) {
            return &rules->at[i];
        }
    }
    return NULL;
}

/* ---- Lattices ---- */

/* Two vectors that generate it. The second is zero while it is a line; a zeroed one is a point. */
struct lattice {
    struct point a, b;
};

/* The nearest whole quotient, modulo 2^64. */
static uint64_t rounded_quotient(wide dividend, wide divisor) {
    if (divisor < 0) {
        dividend = -dividend;
        divisor = -divisor;
    }
    const wide half = dividend < 0 ? -(divisor / 2) : divisor / 2;
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a and b are never parallel */
    return (uint64_t)((dividend + half) / divisor);
}

/* For a line, any vector across it will do. */
static struct point second_vector(const struct lattice *lattice) {
    return point_is_zero(lattice->b) ? point_turned(lattice->a, false) : lattice->b;
}

/* What is left after taking away the nearest sum of a and b, found by Cramer's rule. That is at
 * most half of each, so it is small even where the products wrap around. */
static struct point remainder_of(const struct lattice *lattice, struct point offset) {
    const struct point a = lattice->a;
    const struct point b = second_vector(lattice);
    const uint64_t as = rounded_quotient(point_cross(offset, b), point_cross(a, b));
    const uint64_t bs = rounded_quotient(point_cross(a, offset), point_cross(a, b));
    return (struct point){(int64_t)((uint64_t)offset.x - as * (uint64_t)a.x - bs * (uint64_t)b.x),
                          (int64_t)((uint64_t)offset.y - as * (uint64_t)a.y - bs * (uint64_t)b.y)};
}

/* Euclid's algorithm in the plane: each exchange at least halves the area between a and b. */
static void add_vector(struct lattice *lattice, struct point vector) {
    if (point_is_zero(lattice->a)) {
        lattice->a = vector;
        return;
    }
    if (point_is_zero(lattice->b) && point_cross(lattice->a, vector) != 0) {
        lattice->b = vector;
        return;
    }
    for (struct point rest = remainder_of(lattice, vector); !point_is_zero(rest);) {
        struct point *replaced =
            point_cross(rest, second_vector(lattice)) != 0 ? &lattice->a : &lattice->b;
        const struct point old = *replaced;
        *replaced = rest;
        rest = remainder_of(lattice, old);
    }
}

static void add_rules(struct lattice *lattice, const struct rules *rules) {
    const int count = (rules->features & FEATURE_ONE_WAY) != 0 ? rules->count : rules->count / 2;
    for (int i = 0; i < count; i++) {
        add_vector(lattice, rules->at[i].vector);
    }
}

bool rules_span(const struct rules *first, const struct rules *second, struct point offset) {
    struct lattice lattice = {0};
    add_rules(&lattice, first);
    if (second != first) {
        add_rules(&lattice, second);
    }
    if (point_is_zero(lattice.a)) {
        return point_is_zero(offset);
    }
    return (!point_is_zero(lattice.b) || point_cross(lattice.a, offset) == 0) &&
           point_is_zero(remainder_of(&lattice, offset));
}
