/* Just enough of large natural numbers to count paths: adding, subtracting and printing.
 * A number is an array of limbs of 18 decimal digits, the least significant first. */
#ifndef KEIMA_BIGNUM_H
#define KEIMA_BIGNUM_H

#include "support/pool.h"

enum {
    DIGITS_PER_LIMB = 18
};

/* The sum must have at least as many limbs as the term, and room for the result. */
void bignum_add(uint64_t *sum, const uint64_t *term, size_t term_limbs);

/* The term must be no larger than the number that it is taken from. */
void bignum_subtract(uint64_t *number, const uint64_t *term, size_t term_limbs);

/* The number in decimal, without leading zeros. */
char *bignum_text(const uint64_t *number, size_t limbs, struct pool *pool);

#endif
