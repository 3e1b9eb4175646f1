#include "model/lattice.h"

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
    if (point_is_zero(lattice->b)) {
        return (struct point){-lattice->a.y, lattice->a.x};
    }
    return lattice->b;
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

void lattice_add_rules(struct lattice *lattice, const struct rules *rules) {
    const int count = (rules->features & FEATURE_ONE_WAY) != 0 ? rules->count : rules->count / 2;
    for (int i = 0; i < count; i++) {
        add_vector(lattice, rules->at[i].vector);
    }
}

bool lattice_has(const struct lattice *lattice, struct point offset) {
    if (point_is_zero(lattice->a)) {
        return point_is_zero(offset);
    }
    if (point_is_zero(lattice->b) && point_cross(lattice->a, offset) != 0) {
        return false;
    }
    return point_is_zero(remainder_of(lattice, offset));
}
