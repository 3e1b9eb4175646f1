/* Points, numbered in the order of their adding and found again by hashing. It serves the searches
 * that have no grid, whose memory must follow the cells that they visit. */
#ifndef KEIMA_POINT_SET_H
#define KEIMA_POINT_SET_H

#include "model/point.h"
#include "support/bignum.h"
#include "support/pool.h"

#define POINT_ABSENT UINT32_MAX

/* Zeroed but for the pool, it is empty. */
struct point_set {
    struct pool *pool;
    struct point *points;
    uint32_t *values; /* one for each point, for the owner's use */
    uint32_t *slots;  /* the number of a point, or POINT_ABSENT; at most half are taken */
    uint32_t count;
    size_t slot_count;
    size_t point_room, value_room, slot_room;
    uint64_t unpaid_steps;
};

/* The point's number, or POINT_ABSENT. */
uint32_t point_set_find(struct point_set *set, struct point point);

/* Adds a point that is absent. After a failure the set is of no more use. */
bool point_set_add(struct point_set *set, struct point point, uint32_t value);

/* The steps taken since the last call. Points can be chosen to collide, so the owner must pay these
 * after every few calls. */
static inline uint64_t point_set_bill(struct point_set *set) {
    const uint64_t steps = set->unpaid_steps;
    set->unpaid_steps = 0;
    return steps;
}

/* Keeps the memory for the next points. */
void point_set_empty(struct point_set *set);

/* ---- Tallies ---- */

/* A count for each point of a set: one level of paths or walks, where there is no table. */

struct tally {
    struct point_set cells;
    struct count_form form;
    uint64_t *counts; /* by the cells' numbers */
    size_t room;      /* in limbs */
};

static inline struct tally tally_empty(uint64_t modulus, struct pool *pool) {
    return (struct tally){.cells.pool = pool, .form = count_form_of(modulus)};
}

static inline uint64_t *tally_count(const struct tally *tally, uint32_t number) {
    return &tally->counts[number * tally->form.limbs];
}

/* The count of a point, which starts at zero with the value 0 in the set; null on failure. */
uint64_t *tally_at(struct tally *tally, struct point point);

/* Makes the next level the current one, and empties the next. Both then have a form in which any
 * sum of the current counts fits. */
bool tally_turn(struct tally *current, struct tally *next);

#endif
