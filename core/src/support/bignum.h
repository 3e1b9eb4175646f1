/* Just enough of large natural numbers for counting. A number is an array of limbs of 18 decimal
 * digits, the least significant first.
 *
 * A count is such a number or, if the question has a modulus, its remainder in a single limb. The
 * count_ functions serve both, so that a method of counting is written once. */
#ifndef KEIMA_BIGNUM_H
#define KEIMA_BIGNUM_H

#include "support/pool.h"

#define LIMB_BASE UINT64_C(1000000000000000000) /* also the largest modulus */

enum {
    DIGITS_PER_LIMB = 18,
    MAX_LIMBS = (KEIMA_MAX_COUNT_DIGITS + DIGITS_PER_LIMB - 1) / DIGITS_PER_LIMB
};

/* The form that a set of counts has in common. Start from {modulus, 1}; exact counts can then be
 * given more limbs. Whatever overflows the last limb is lost, so that a sum of positive and
 * negative terms comes out right in any order, as long as the sum itself fits. */
struct count_form {
    uint64_t modulus; /* 0 for exact counts */
    size_t limbs;     /* of each count */
};

/* Fails with KEIMA_BAD_ARGUMENT unless the modulus is 0, or from 2 to LIMB_BASE. */
bool count_check_modulus(uint64_t modulus, struct work *work);

static inline uint64_t count_base(struct count_form form) {
    return form.modulus != 0 ? form.modulus : LIMB_BASE;
}

/* Returns whether the sum overflowed, which means nothing for a remainder. */
static inline bool count_add(struct count_form form, uint64_t *sum, const uint64_t *term) {
    const uint64_t base = count_base(form);
    uint64_t carry = 0;
    for (size_t i = 0; i < form.limbs; i++) {
        const uint64_t limb = sum[i] + term[i] + carry;
        carry = limb >= base;
        sum[i] = limb - (base & -carry);
    }
    return carry != 0;
}

static inline void count_subtract(struct count_form form, uint64_t *count, const uint64_t *term) {
    const uint64_t base = count_base(form);
    uint64_t borrow = 0;
    for (size_t i = 0; i < form.limbs; i++) {
        const uint64_t taken = term[i] + borrow;
        borrow = taken > count[i];
        count[i] = count[i] - taken + (base & -borrow);
    }
}

/* An exact count needs two limbs for a value of LIMB_BASE or more. */
void count_set(struct count_form form, uint64_t *count, uint64_t value);

/* Adds a times b to the sum, which is neither of them. It costs about ten steps for each limb of a
 * that is not zero, times the limbs of the form. */
void count_add_product(struct count_form form, uint64_t *sum, const uint64_t *a, const uint64_t *b);

/* Whether any of so many counts in a row is exact and uses its last limb. While none does, a sum of
 * fewer than LIMB_BASE of them fits. */
bool counts_are_full(struct count_form form, const uint64_t *counts, size_t number);

/* Moves so many exact counts to a new block in which each has more limbs, and releases the old one.
 * The caller then changes its form. Null on failure, which is KEIMA_DIGIT_LIMIT if they have more
 * than MAX_LIMBS already. */
uint64_t *counts_widen(struct count_form form, uint64_t *counts, size_t number, size_t limbs,
                       struct pool *pool);

/* In decimal, without leading zeros. Fails with KEIMA_DIGIT_LIMIT past KEIMA_MAX_COUNT_DIGITS. */
char *count_text(struct count_form form, const uint64_t *count, struct pool *pool);

/* The sum must have at least as many limbs as the term, and room for the result. */
void bignum_add(uint64_t *sum, const uint64_t *term, size_t term_limbs);

/* The term must be no larger than the number that it is taken from. */
void bignum_subtract(uint64_t *number, const uint64_t *term, size_t term_limbs);

/* The number in decimal, without leading zeros. */
char *bignum_text(const uint64_t *number, size_t limbs, struct pool *pool);

#endif
