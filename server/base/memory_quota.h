/* The memory budget that all requests share, and one request's part of it. */
#ifndef MEMORY_QUOTA_H
#define MEMORY_QUOTA_H

#include <stdalign.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

struct memory_budget {
    size_t limit;
    atomic_size_t used;
};

/* Used by one thread at a time. A null quota stands for memory that is not counted. */
struct memory_quota {
    struct memory_budget *budget;
    size_t used;
    bool outgrew_budget; /* it was refused something that an idle server would refuse too */
};

/* A charge fails, and takes nothing, if the budget has no room for it. */
bool quota_charge(struct memory_quota *quota, size_t bytes);
void quota_refund(struct memory_quota *quota, size_t bytes);

/* Whether a charge would succeed at this moment. It takes nothing, even briefly. */
bool quota_has_room(struct memory_quota *quota, size_t bytes);

/* realloc and free on a quota, in the form that keima_options takes. */
void *quota_reallocate(struct memory_quota *quota, void *block, size_t old_size, size_t new_size);

enum {
#ifdef NDEBUG
    ARENA_SIZE = 24 << 10
#else
    ARENA_SIZE = 256 /* sanitizers see the ends of malloc's blocks, but not of these */
#endif
};

/* A request's first small blocks, taken in turn from memory that is there already. They are never
 * freed one by one, which makes them several times cheaper than malloc's. To begin, set used to 0;
 * the rest need not be cleared. */
struct arena {
    size_t used;
    alignas(max_align_t) char bytes[ARENA_SIZE];
};

/* As quota_reallocate(), to which it leaves whatever does not fit. */
void *arena_reallocate(struct arena *arena, struct memory_quota *quota, void *block,
                       size_t old_size, size_t new_size);

#endif
