#include "support/bignum.h"

#include <string.h>

__extension__ typedef unsigned __int128 double_limb;

bool count_check_modulus(uint64_t modulus, struct work *work) {
    if (modulus == 1 || modulus > LIMB_BASE) {
        return work_fail(work, KEIMA_BAD_ARGUMENT);
    }
    return true;
}

void count_set(struct count_form form, uint64_t *count, uint64_t value) {
    for (size_t i = 0; i < form.limbs; i++) {
        count[i] = value % count_base(form);
        value /= count_base(form);
    }
}

void count_add_product(struct count_form form, uint64_t *sum, const uint64_t *a,
                       const uint64_t *b) {
    const uint64_t base = count_base(form);
    for (size_t i = 0; i < form.limbs; i++) {
        uint64_t carry = 0;
        for (size_t j = 0; a[i] != 0 && i + j < form.limbs; j++) {
            const double_limb column = (double_limb)a[i] * b[j] + sum[i + j] + carry;
            carry = (uint64_t)(column / base);
            sum[i + j] = (uint64_t)column - carry * base;
        }
    }
}

bool counts_are_full(struct count_form form, const uint64_t *counts, size_t number) {
    for (size_t i = 1; form.modulus == 0 && i <= number; i++) {
        if (counts[i * form.limbs - 1] != 0) {
            return true;
        }
    }
    return false;
}

uint64_t *counts_widen(struct count_form form, uint64_t *counts, size_t number, size_t limbs,
                       struct pool *pool) {
    if (form.limbs > MAX_LIMBS) {
        work_fail(pool->work, KEIMA_DIGIT_LIMIT);
        return NULL;
    }
    uint64_t *wider = pool_take_zeroed(pool, number, limbs * sizeof *wider);
    if (wider == NULL) {
        return NULL;
    }
    for (size_t i = 0; i < number; i++) {
        memcpy(&wider[i * limbs], &counts[i * form.limbs], form.limbs * sizeof *wider);
    }
    pool_release(pool, counts);
    return wider;
}

char *count_text(struct count_form form, const uint64_t *count, struct pool *pool) {
    char *text = bignum_text(count, form.limbs, pool);
    if (text != NULL && strlen(text) > KEIMA_MAX_COUNT_DIGITS) {
        work_fail(pool->work, KEIMA_DIGIT_LIMIT);
        return NULL;
    }
    return text;
}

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
