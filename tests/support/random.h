/* Seeded randomness, the same on every machine. */
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include <stdint.h>

/* A number from 0 to bound - 1, from the high bits of a linear congruential generator. */
static inline int random_below(uint64_t *seed, int bound) {
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((*seed >> 33) % (uint64_t)bound);
}

#endif
