#include "base/arena.h"

#include <stdint.h>
#include <string.h>
#include <sys/param.h>

void *arena_reallocate(struct arena *arena, struct memory_quota *quota, void *block,
                       size_t old_size, size_t new_size) {
    const bool is_inside = (uintptr_t)block - (uintptr_t)arena->bytes < ARENA_SIZE;
    if (block != NULL && !is_inside) {
        return quota_reallocate(quota, block, old_size, new_size);
    }
    if (new_size == 0) {
        return NULL;
    }
    void *moved = arena->bytes + arena->used;
    if (new_size <= ARENA_SIZE - arena->used) {
        arena->used += roundup(new_size, alignof(max_align_t));
    } else {
        moved = quota_reallocate(quota, NULL, 0, new_size);
    }
    if (block != NULL && moved != NULL) {
        memcpy(moved, block, MIN(old_size, new_size));
    }
    return moved;
}
