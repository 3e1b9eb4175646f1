/* A pool is a chain of blocks, each from the solver's allocator and each with its size. */
#include "support/pool.h"

#include <stdalign.h>
#include <string.h>

enum {
    FEWEST_ELEMENTS = 16,
    STEPS_PER_ALLOCATION = 10,
    BYTES_PER_STEP = 16 /* what it costs to fault in and fill fresh memory */
};

struct pool_block {
    struct pool_block *next;
    size_t size; /* with this header */
    alignas(max_align_t) unsigned char memory[];
};

/* Pools hold a handful of blocks, so a walk is cheaper than a second link. */
static struct pool_block **link_to(struct pool *pool, const void *memory) {
    struct pool_block **link = &pool->blocks;
    while ((*link)->memory != memory) {
        link = &(*link)->next;
    }
    return link;
}

static void free_linked(struct pool *pool, struct pool_block **link) {
    const keima_options *options = &pool->work->options;
    struct pool_block *block = *link;
    *link = block->next;
    options->reallocate(options->user, block, block->size, 0);
}

/* Like realloc: the block may be null, and stays valid on failure. The caller links it. */
static struct pool_block *resize(struct work *work, struct pool_block *old, size_t count,
                                 size_t size) {
    if (size != 0 && count > (PTRDIFF_MAX - sizeof(struct pool_block)) / size) {
        work_fail(work, KEIMA_NO_MEMORY);
        return NULL;
    }
    const size_t total = sizeof(struct pool_block) + count * size;
    if (!work_spend(work, STEPS_PER_ALLOCATION + total / BYTES_PER_STEP)) {
        return NULL;
    }
    const keima_options *options = &work->options;
    struct pool_block *block =
        options->reallocate(options->user, old, old == NULL ? 0 : old->size, total);
    if (block == NULL) {
        work_fail(work, KEIMA_NO_MEMORY);
        return NULL;
    }
    block->size = total;
    return block;
}

void *pool_take(struct pool *pool, size_t count, size_t size) {
    struct pool_block *block = resize(pool->work, NULL, count, size);
    if (block == NULL) {
        return NULL;
    }
    block->next = pool->blocks;
    pool->blocks = block;
    return block->memory;
}

void *pool_take_zeroed(struct pool *pool, size_t count, size_t size) {
    void *memory = pool_take(pool, count, size);
    if (memory != NULL) {
        memset(memory, 0, count * size);
    }
    return memory;
}

void *pool_grow(struct pool *pool, void *memory, size_t *capacity, size_t count, size_t size) {
    size_t wanted = *capacity < FEWEST_ELEMENTS ? FEWEST_ELEMENTS : 2 * *capacity;
    if (wanted < count) {
        wanted = count;
    }
    void *grown = NULL;
    if (memory == NULL) {
        grown = pool_take(pool, wanted, size);
    } else {
        struct pool_block **link = link_to(pool, memory);
        struct pool_block *block = resize(pool->work, *link, wanted, size);
        *link = block != NULL ? block : *link;
        grown = block != NULL ? block->memory : NULL;
    }
    *capacity = grown != NULL ? wanted : *capacity;
    return grown;
}

void pool_release(struct pool *pool, void *memory) {
    if (memory != NULL) {
        free_linked(pool, link_to(pool, memory));
    }
}

void pool_clear(struct pool *pool) {
    while (pool->blocks != NULL) {
        free_linked(pool, &pool->blocks);
    }
}

bool numbers_append(struct numbers *numbers, const struct numbers *more, struct pool *pool) {
    uint32_t *end = numbers_extend(numbers, more->count, pool);
    if (end != NULL) {
        memcpy(end, more->at, more->count * sizeof *end);
    }
    return end != NULL;
}
