/* The count and choices ^ length may both be too large for a double. So the division is done with
 * a mantissa of 128 bits and an exponent of 64, which rounds alike on any machine. */
#include "walk/probability.h"

int probability_choices(const struct piece *piece) {
    const struct rules *moves = piece->moves;
    const struct rules *captures = piece->captures;
    if (!features_within(moves->features | captures->features, FEATURE_LAME | FEATURE_ONE_WAY)) {
        return 0;
    }
    for (int i = 0; i < moves->count; i++) {
        if (moves->at[i].from_home) {
            return 0;
        }
    }
    int choices = moves->count;
    for (int i = 0; captures != moves && i < captures->count; i++) {
        choices += rules_covering(moves, captures->at[i].vector) == NULL;
    }
    return choices;
}

/* mantissa * 2 ^ exponent, which is not zero. */
struct real {
    double_limb mantissa;
    int64_t exponent;
};

/* Shifts the mantissa up until its highest bit is set. */
static void normalise(struct real *real) {
    for (; real->mantissa >> 127 == 0; real->exponent--) {
        real->mantissa *= 2;
    }
}

static void multiply_by_ten(struct real *real) {
    normalise(real);
    real->mantissa = real->mantissa / 16 * 10;
    real->exponent += 4;
}

double probability_of(const struct walk_task *task, int choices) {
    if (task->total == NULL) {
        return 0;
    }
    size_t low = task->form.limbs - 1;
    while (task->total[low] == 0) {
        low--;
    }
    struct real real = {task->total[low], 0};
    if (low > 0) {
        real.mantissa = real.mantissa * LIMB_BASE + task->total[--low];
    }
    for (uint64_t i = 0; i < (low + task->dropped_limbs) * DIGITS_PER_LIMB; i++) {
        multiply_by_ten(&real);
    }
    for (int64_t i = 0; i < task->length; i++) {
        normalise(&real);
        real.mantissa /= (unsigned)choices;
    }
    normalise(&real);
    /* The upper half is rounded to a double. A sticky bit stands for all of the lower half. */
    const bool is_sticky = (uint64_t)real.mantissa != 0;
    double probability = (double)((uint64_t)(real.mantissa >> 64) | is_sticky);
    for (int64_t exponent = real.exponent + 64; exponent < 0 && probability > 0; exponent++) {
        probability /= 2;
    }
    return probability;
}
