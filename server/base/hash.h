/* The one hash: the same on every machine, and quick for a path and for a megabyte alike. */
#ifndef HASH_H
#define HASH_H

#include "base/span.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

static inline uint64_t hash_of(struct span bytes) {
    return XXH3_64bits(bytes.at, bytes.size);
}

/* For a table's slot: one multiplication stirs the top bytes best, so they come lowest. */
static inline uint32_t hash_of_number(uint64_t number) {
    return __builtin_bswap32((uint32_t)(number * XXH_PRIME64_1 >> 32));
}

#endif
