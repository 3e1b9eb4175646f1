/* Blocks of memory that are freed together, so that no error path has anything to clean up.
 * Sizes are checked for overflow and paid for in steps before they are allocated. */
#ifndef KEIMA_POOL_H
#define KEIMA_POOL_H

#include "support/work.h"

struct pool {
    struct work *work;
    struct pool_block *blocks;
};

/* Memory for so many elements; null on failure, here and below. */
void *pool_take(struct pool *pool, size_t count, size_t size);
void *pool_take_zeroed(struct pool *pool, size_t count, size_t size);

void *pool_grow(struct pool *pool, void *memory, size_t *capacity, size_t count, size_t size);

/* Returns memory with room for count elements, at least doubling *capacity when it must grow. */
static inline void *pool_reserve(struct pool *pool, void *memory, size_t *capacity, size_t count,
                                 size_t size) {
    if (memory != NULL && count <= *capacity) {
        return memory;
    }
    return pool_grow(pool, memory, capacity, count, size);
}

/* Frees one block early. It may be null. */
void pool_release(struct pool *pool, void *memory);

/* Frees all blocks. The pool may be used again. */
void pool_clear(struct pool *pool);

/* ---- A list of numbers that grows in a pool ---- */

/* Zeroed, it is empty. After a failure it is of no more use. */
struct numbers {
    uint32_t *at;
    size_t count, room;
};

/* Room for so many more at the end, which the caller fills; null on failure. */
static inline uint32_t *numbers_extend(struct numbers *numbers, size_t count, struct pool *pool) {
    numbers->count += count;
    numbers->at = pool_reserve(pool, numbers->at, &numbers->room, numbers->count, sizeof(uint32_t));
    return numbers->at == NULL ? NULL : numbers->at + numbers->count - count;
}

static inline bool numbers_add(struct numbers *numbers, uint32_t number, struct pool *pool) {
    uint32_t *last = numbers_extend(numbers, 1, pool);
    if (last != NULL) {
        *last = number;
    }
    return last != NULL;
}

bool numbers_append(struct numbers *numbers, const struct numbers *more, struct pool *pool);

#endif
