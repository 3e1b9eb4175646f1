/* The one hash: the same on every machine, and quick for a path and for a megabyte alike. */
#ifndef HASH_H
#define HASH_H

#include "base/span.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

static inline uint64_t hash_of(struct span bytes) {
    return XXH3_64bits(bytes.at, bytes.size);
}

#endif
