/* What keima adds to jansson: an allocator for its small trees, and a writer into a buffer. */
#include "base/json.h"

#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    JSON_ARENA_SIZE = 16 << 10,
    GRAIN = alignof(max_align_t)
};

/* An answer makes a dozen tiny allocations that all die together. Taking them from an arena is
 * faster than malloc, and means that small answers and errors cannot fail for want of memory. */
static _Thread_local struct {
    size_t used, live_blocks;
    alignas(GRAIN) char bytes[JSON_ARENA_SIZE];
} arena;

static void *take(size_t size) {
    if (size >= JSON_ARENA_SIZE - arena.used) {
        return malloc(size);
    }
    void *block = arena.bytes + arena.used;
    arena.used += (size + GRAIN - 1) / GRAIN * GRAIN;
    arena.live_blocks++;
    return block;
}

static void give_back(void *block) {
    if ((uintptr_t)block - (uintptr_t)arena.bytes >= JSON_ARENA_SIZE) {
        free(block);
    } else if (--arena.live_blocks == 0) {
        arena.used = 0;
    }
}

void json_memory_install(void) {
    json_set_alloc_funcs(take, give_back);
    json_object_seed(0); /* seeding on first use is not safe between threads everywhere */
}

static int add_to_buffer(const char *bytes, size_t size, void *out) {
    if (size == 1) { /* most pieces are punctuation, and need no call to memcpy() */
        buffer_add_char(out, *bytes);
    } else {
        buffer_add(out, bytes, size);
    }
    return 0;
}

void json_write(struct buffer *out, json_t *value, size_t flags) {
    if (value == NULL || json_dump_callback(value, add_to_buffer, out, JSON_COMPACT | flags) != 0) {
        out->failed = true;
    }
    json_decref(value);
}
