/* Sums, products and decimal text of counts, by the schoolbook methods. */
#include "support/bignum.h"

#include <string.h>

bool count_check_modulus(uint64_t modulus, struct work *work) {
    return (modulus != 1 && modulus <= LIMB_BASE) || work_fail(work, KEIMA_BAD_ARGUMENT);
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

bool counts_widen(struct count_form *form, uint64_t **counts, size_t number, struct pool *pool) {
    const size_t limbs = form->limbs;
    uint64_t *wider = pool_take(pool, number, (limbs + 1) * sizeof *wider);
    if (wider == NULL) {
        return false;
    }
    for (size_t i = 0; i < number; i++) {
        memcpy(&wider[i * (limbs + 1)], &(*counts)[i * limbs], limbs * sizeof *wider);
        wider[i * (limbs + 1) + limbs] = 0;
    }
    pool_release(pool, *counts);
    *counts = wider;
    form->limbs++;
    return true;
}

/* Barrett's reduction: a product with the base's reciprocal gives the quotient, or one less. */
void counts_reduce(struct count_form form, uint64_t *counts, size_t number) {
    const uint64_t base = count_base(form);
    const uint64_t reciprocal = UINT64_MAX / base;
    for (uint64_t *count = counts; count < counts + number * form.limbs; count += form.limbs) {
        uint64_t carry = 0;
        for (size_t i = 0; i < form.limbs; i++) {
            const uint64_t limb = count[i] + carry;
            const uint64_t quotient = (uint64_t)((double_limb)limb * reciprocal >> 64);
            const uint64_t rest = limb - quotient * base;
            const uint64_t is_short = rest >= base;
            count[i] = rest - (base & -is_short);
            carry = quotient + is_short;
        }
    }
}

char *count_text(struct count_form form, const uint64_t *count, struct pool *pool) {
    char *text = pool_take(pool, form.limbs + 1, DIGITS_PER_LIMB);
    if (text == NULL) {
        return NULL;
    }
    char *digit = text + form.limbs * DIGITS_PER_LIMB;
    *digit = '\0';
    for (size_t i = 0; i < form.limbs; i++) {
        uint64_t limb = count[i];
        for (int place = 0; place < DIGITS_PER_LIMB; place++, limb /= 10) {
            *--digit = (char)('0' + limb % 10);
        }
    }
    while (digit[0] == '0' && digit[1] != '\0') {
        digit++;
    }
    if (strlen(digit) > KEIMA_MAX_COUNT_DIGITS) {
        work_fail(pool->work, KEIMA_DIGIT_LIMIT);
        return NULL;
    }
    return digit;
}
