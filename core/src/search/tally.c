#include "search/tally.h"

#include <string.h>

uint64_t *tally_at(struct tally *tally, struct point point) {
    struct point_set *cells = &tally->cells;
    const uint32_t number = point_set_find(cells, point);
    if (number != POINT_ABSENT) {
        return tally_count(tally, number);
    }
    const size_t limbs = tally->form.limbs;
    uint64_t *counts = pool_reserve(cells->pool, tally->counts, &tally->room,
                                    (cells->count + 1) * limbs, sizeof *counts);
    if (counts == NULL) {
        return NULL;
    }
    tally->counts = counts;
    if (!point_set_add(cells, point, 0)) {
        return NULL;
    }
    return memset(tally_count(tally, cells->count - 1), 0, limbs * sizeof *counts);
}

bool tally_turn(struct tally *current, struct tally *next) {
    const struct tally done = *current;
    *current = *next;
    *next = done;
    point_set_empty(&next->cells);
    const size_t number = current->cells.count;
    if (counts_are_full(current->form, current->counts, number)) {
        if (!counts_widen(&current->form, &current->counts, number, current->cells.pool)) {
            return false;
        }
        current->room = number * current->form.limbs;
    }
    next->form = current->form;
    return true;
}
