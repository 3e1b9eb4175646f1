/* Counts each request's memory against one budget, with a compare-and-swap and no lock. */
#include "base/memory_quota.h"

#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <unistd.h>

enum {
    /* Counted as part of the connection, so that ordinary requests never touch the shared counter
     * and are answered however full the budget is. */
    ALLOWANCE = 4 << 10,
    /* Only requests up to this size may use the last eighth of the budget. */
    SMALL_REQUEST = 256 << 10,
    HUGE_PAGE = 2 << 20
};

static size_t past_allowance(size_t used) {
    return used > ALLOWANCE ? used - ALLOWANCE : 0;
}

static size_t total_with(const struct memory_quota *quota, size_t bytes) {
    return bytes > SIZE_MAX - quota->used ? SIZE_MAX : quota->used + bytes;
}

static size_t extra_draw(const struct memory_quota *quota, size_t total) {
    return past_allowance(total) - past_allowance(quota->used);
}

/* Whether the quota may grow to the total while that much of the budget is used. */
static bool fits(struct memory_quota *quota, size_t total, size_t used) {
    const size_t limit = quota->budget->limit;
    const size_t ceiling = total <= SMALL_REQUEST ? limit : limit - limit / 8;
    if (total > ceiling) {
        quota->outgrew_budget = true;
        return false;
    }
    return used + extra_draw(quota, total) <= ceiling;
}

static bool draw(struct memory_quota *quota, size_t total) {
    atomic_size_t *shared = &quota->budget->used;
    size_t used = atomic_load(shared);
    while (fits(quota, total, used)) {
        if (atomic_compare_exchange_weak(shared, &used, used + extra_draw(quota, total))) {
            return true;
        }
    }
    return false;
}

bool quota_charge(struct memory_quota *quota, size_t bytes) {
    if (quota == NULL) {
        return true;
    }
    const size_t total = total_with(quota, bytes);
    if (total > ALLOWANCE && !draw(quota, total)) {
        return false;
    }
    quota->used = total;
    return true;
}

void quota_refund(struct memory_quota *quota, size_t bytes) {
    if (quota == NULL) {
        return;
    }
    size_t drawn = past_allowance(quota->used) - past_allowance(quota->used - bytes);
    if (drawn > 0) {
        atomic_fetch_sub(&quota->budget->used, drawn);
    }
    quota->used -= bytes;
}

bool quota_has_room(struct memory_quota *quota, size_t bytes) {
    const size_t total = total_with(quota, bytes);
    return total <= ALLOWANCE || fits(quota, total, atomic_load(&quota->budget->used));
}

/* Half the cost of filling a large block is in faults on small pages. The advice must cover the
 * block's whole mapping, or that is split, and the next realloc() has to copy it. */
static void ask_for_huge_pages(char *block) {
    const size_t offset = (uintptr_t)block % (size_t)getpagesize();
    madvise(block - offset, offset + malloc_usable_size(block), MADV_HUGEPAGE);
}

void *quota_reallocate(struct memory_quota *quota, void *block, size_t old_size, size_t new_size) {
    if (new_size == 0) {
        free(block);
        quota_refund(quota, old_size);
        return NULL;
    }
    size_t growth = new_size > old_size ? new_size - old_size : 0;
    if (!quota_charge(quota, growth)) {
        return NULL;
    }
    void *moved = realloc(block, new_size);
    quota_refund(quota, moved == NULL ? growth : old_size + growth - new_size);
    if (moved != NULL && new_size > HUGE_PAGE) {
        ask_for_huge_pages(moved);
    }
    return moved;
}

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
