#include "search/waste.h"

#include <string.h>

#define NOT_REACHED UINT32_MAX

enum {
    MOST_REMAINDERS = 2 * WASTE_LONGEST_VECTOR * WASTE_LONGEST_VECTOR
};

static int64_t modulo(int64_t value, int64_t modulus) {
    const int64_t rest = value % modulus;
    return rest < 0 ? rest + modulus : rest;
}

/* The fractions of each corner that are left over, by Cramer's rule. */
static uint32_t *least_for(const struct waste *waste, struct point offset) {
    const struct point near = {offset.x % waste->area, offset.y % waste->area};
    const int64_t first = modulo((int64_t)point_cross(near, waste->corners[1]), waste->area);
    const int64_t second = modulo((int64_t)point_cross(waste->corners[0], near), waste->area);
    return &waste->least[first * waste->area + second];
}

/* An offset for each remainder that has been reached. */
struct offsets {
    int count;
    struct point at[MOST_REMAINDERS];
};

/* Tries one more move after each offset; true if that lessened any waste. */
static bool try_vector(struct waste *waste, struct offsets *offsets, struct point vector) {
    const struct point edge = point_minus(waste->corners[1], waste->corners[0]);
    const int64_t shortfall = waste->area - (int64_t)point_cross(vector, edge);
    bool lessened = false;
    for (int i = 0; i < offsets->count; i++) {
        const struct point sum = point_plus(offsets->at[i], vector);
        const int64_t wasted = waste_of(waste, offsets->at[i]) + shortfall;
        uint32_t *least = least_for(waste, sum);
        if (wasted >= *least) {
            continue;
        }
        if (*least == NOT_REACHED) {
            offsets->at[offsets->count++] = sum;
        }
        *least = (uint32_t)wasted;
        lessened = true;
    }
    return lessened;
}

/* Bellman and Ford's method. */
bool waste_find(struct waste *waste, struct point first, struct point second,
                const struct point *vectors, int count, struct pool *pool) {
    const int64_t area = (int64_t)point_cross(first, second);
    *waste = (struct waste){.corners = {first, second}, .area = area};
    waste->least = pool_take(pool, (size_t)(area * area), sizeof *waste->least);
    if (waste->least == NULL) {
        return false;
    }
    memset(waste->least, UINT8_MAX, (size_t)(area * area) * sizeof *waste->least);
    waste->least[0] = 0;
    struct offsets offsets = {.count = 1};
    for (bool lessened = true; lessened;) {
        lessened = false;
        for (int i = 0; i < count; i++) {
            lessened |= try_vector(waste, &offsets, vectors[i]);
        }
        if (!work_spend(pool->work, (uint64_t)(count * offsets.count) * 2 * STEPS_PER_WASTE)) {
            return false;
        }
    }
    return true;
}

int64_t waste_of(const struct waste *waste, struct point offset) {
    return *least_for(waste, offset);
}
