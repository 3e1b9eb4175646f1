/* Just enough of large natural numbers for counting. A number is an array of limbs of 18 decimal
 * digits, the least significant first.
 *
 * A count is such a number or, if the question has a modulus, its remainder in a single limb. The
 * count_ functions serve both, so that a method of counting is written once. */
#ifndef KEIMA_BIGNUM_H
#define KEIMA_BIGNUM_H

#include "support/pool.h"

#define LIMB_BASE UINT64_C(1000000000000000000) /* also the largest modulus */
#define UNREDUCED_LIMB_LIMIT (18 * LIMB_BASE)

__extension__ typedef unsigned __int128 double_limb;

enum {
    DIGITS_PER_LIMB = 18,
    MAX_LIMBS = (KEIMA_MAX_COUNT_DIGITS + DIGITS_PER_LIMB - 1) / DIGITS_PER_LIMB
};

/* The form that a set of counts has in common. Whatever overflows the last limb is lost, so that a
 * sum of positive and negative terms comes out right in any order, as long as the sum itself fits.
 */
struct count_form {
    uint64_t modulus; /* 0 for exact counts */
    size_t limbs;     /* of each count */
};

/* A form to start from: a remainder, or an exact count whose last limb is free. */
static inline struct count_form count_form_of(uint64_t modulus) {
    return (struct count_form){modulus, modulus != 0 ? 1 : 2};
}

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

/* Returns whether the term was the larger. */
static inline bool count_subtract(struct count_form form, uint64_t *count, const uint64_t *term) {
    const uint64_t base = count_base(form);
    uint64_t borrow = 0;
    for (size_t i = 0; i < form.limbs; i++) {
        const uint64_t taken = term[i] + borrow;
        borrow = taken > count[i];
        count[i] = count[i] - taken + (base & -borrow);
    }
    return borrow != 0;
}

/* An exact count needs two limbs for a value of LIMB_BASE or more. */
void count_set(struct count_form form, uint64_t *count, uint64_t value);

/* Adds a times b to the sum, which is neither of them. It costs about ten steps for each limb of a
 * that is not zero, times the limbs of the form. */
void count_add_product(struct count_form form, uint64_t *sum, const uint64_t *a, const uint64_t *b);

/* Whether any of so many counts in a row is exact and uses its last limb. While none does, a sum of
 * fewer than LIMB_BASE of them fits. */
bool counts_are_full(struct count_form form, const uint64_t *counts, size_t number);

/* Gives so many exact counts one more limb each, in a new block. The old one is released. */
bool counts_widen(struct count_form *form, uint64_t **counts, size_t number, struct pool *pool);

/* Sums of whole limbs may run past the base, up to UNREDUCED_LIMB_LIMIT. This makes counts of so
 * many such sums in a row again, by carrying or by taking remainders. */
void counts_reduce(struct count_form form, uint64_t *counts, size_t number);

static inline bool counts_are_zero(struct count_form form, const uint64_t *counts, size_t number) {
    for (size_t i = 0; i < number * form.limbs; i++) {
        if (counts[i] != 0) {
            return false;
        }
    }
    return true;
}

/* In decimal, without leading zeros. Fails with KEIMA_DIGIT_LIMIT past KEIMA_MAX_COUNT_DIGITS. */
char *count_text(struct count_form form, const uint64_t *count, struct pool *pool);

#endif
