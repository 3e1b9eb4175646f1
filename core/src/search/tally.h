/* A count for each point of a set: one level of paths or walks, where there is no table. */
#ifndef KEIMA_TALLY_H
#define KEIMA_TALLY_H

#include "search/point_set.h"
#include "support/bignum.h"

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
