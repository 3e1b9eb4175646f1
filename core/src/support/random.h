/* Pseudo-random numbers, by a linear congruential generator. */
#ifndef KEIMA_RANDOM_H
#define KEIMA_RANDOM_H

#include <stdint.h>

/* Every search begins from a fixed state, so that a question always gets the same answer. */
static inline uint32_t random_below(uint64_t *state, uint32_t bound) {
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)((*state >> 32) * bound >> 32);
}

#endif
