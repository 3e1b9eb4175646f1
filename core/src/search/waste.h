/* Two neighbouring corners of the convex hull of a piece's vectors gain the most across the edge
 * between them. An offset that is no sum of those two needs other moves too, and what these fall
 * short by is waste. The least waste depends only on the offset's remainder by the corners. */
#ifndef KEIMA_WASTE_H
#define KEIMA_WASTE_H

#include "model/point.h"
#include "support/pool.h"

enum {
    WASTE_LONGEST_VECTOR = 12,
    STEPS_PER_WASTE = 3
};

struct waste {
    struct point corners[2]; /* counterclockwise, and not on one line with zero */
    int64_t area;            /* between them, which is their gain and the number of remainders */
    uint32_t *least;         /* by remainder */
};

/* No vector may be longer than WASTE_LONGEST_VECTOR. */
bool waste_find(struct waste *waste, struct point first, struct point second,
                const struct point *vectors, int count, struct pool *pool);

/* Billions, if no sum of the vectors has the offset's remainder. */
int64_t waste_of(const struct waste *waste, struct point offset);

#endif
