#include "base/memory_quota.h"
#include "support/random.h"
#include "support/require.h"

Test(arena, blocks_keep_their_bytes_and_the_quota_is_given_back) {
    uint64_t seed = 3;
    struct memory_budget budget = {.limit = 1 << 20};
    struct memory_quota quota = {.budget = &budget};
    for (int round = 0; round < 100; round++) {
        struct arena arena = {0};
        char *blocks[8] = {NULL};
        size_t sizes[8] = {0};
        for (int turn = 0; turn < 108; turn++) {
            const int i = turn % 8;
            const size_t size = turn < 100 ? (size_t)random_below(&seed, ARENA_SIZE / 8) : 0;
            blocks[i] = arena_reallocate(&arena, &quota, blocks[i], sizes[i], size);
            REQUIRE((uintptr_t)blocks[i] % alignof(max_align_t) == 0, "round %d", round);
            for (size_t k = 0; k < size; k++) {
                REQUIRE(k >= sizes[i] || blocks[i][k] == i, "round %d", round);
                blocks[i][k] = (char)i;
            }
            sizes[i] = size;
        }
        REQUIRE(quota.used == 0, "round %d", round);
    }
}
