/* A request's first small blocks, taken in turn from memory that is there already. They are never
 * freed one by one, which makes them several times cheaper than malloc's. */
#ifndef ARENA_H
#define ARENA_H

#include "base/memory_quota.h"

#include <stdalign.h>

enum {
#ifdef NDEBUG
    ARENA_SIZE = 24 << 10
#else
    ARENA_SIZE = 256 /* sanitizers see the ends of malloc's blocks, but not of these */
#endif
};

/* To begin, set used to 0. The rest need not be cleared. */
struct arena {
    size_t used;
    alignas(max_align_t) char bytes[ARENA_SIZE];
};

/* As quota_reallocate(), to which it leaves whatever does not fit. */
void *arena_reallocate(struct arena *arena, struct memory_quota *quota, void *block,
                       size_t old_size, size_t new_size);

#endif
