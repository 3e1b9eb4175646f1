#include "support/bignum.h"

#define LIMB_BASE UINT64_C(1000000000000000000)

static uint64_t add_limb(uint64_t *limb, uint64_t term) {
    const uint64_t sum = *limb + term;
    const uint64_t carry = sum >= LIMB_BASE;
    *limb = sum - (LIMB_BASE & -carry);
    return carry;
}

void bignum_add(uint64_t *sum, const uint64_t *term, size_t term_limbs) {
    uint64_t carry = 0;
    for (size_t i = 0; i < term_limbs; i++) {
        carry = add_limb(&sum[i], term[i] + carry);
    }
    for (size_t i = term_limbs; carry != 0; i++) {
        carry = add_limb(&sum[i], carry);
    }
}

void bignum_subtract(uint64_t *number, const uint64_t *term, size_t term_limbs) {
    uint64_t borrow = 0;
    for (size_t i = 0; i < term_limbs || borrow != 0; i++) {
        const uint64_t taken = borrow + (i < term_limbs ? term[i] : 0);
        borrow = taken > number[i];
        number[i] = number[i] + borrow * LIMB_BASE - taken;
    }
}

char *bignum_text(const uint64_t *number, size_t limbs, struct pool *pool) {
    char *text = pool_take(pool, limbs + 1, DIGITS_PER_LIMB);
    if (text == NULL) {
        return NULL;
    }
    char *digit = text + limbs * DIGITS_PER_LIMB;
    *digit = '\0';
    for (size_t i = 0; i < limbs; i++) {
        uint64_t limb = number[i];
        for (int place = 0; place < DIGITS_PER_LIMB; place++, limb /= 10) {
            *--digit = (char)('0' + limb % 10);
        }
    }
    while (digit[0] == '0' && digit[1] != '\0') {
        digit++;
    }
    return digit;
}
