/* A hash set of points with open addressing, which numbers them as they are added; and a count for
 * each point of such a set. */
#include "search/point_set.h"

#include <string.h>

enum {
    FEWEST_SLOTS = 64,
    CACHED_SLOTS = 1 << 16,
    STEPS_PER_CACHED_PROBE = 2,
    STEPS_PER_DISTANT_PROBE = 14
};

/* The slot that holds the point, or else the free one where it belongs. */
static uint32_t *slot_of(struct point_set *set, struct point point) {
    const uint64_t steps =
        set->slot_count > CACHED_SLOTS ? STEPS_PER_DISTANT_PROBE : STEPS_PER_CACHED_PROBE;
    const size_t mask = set->slot_count - 1;
    uint64_t hash = (uint64_t)point.x * UINT64_C(0x9E3779B97F4A7C15) + (uint64_t)point.y;
    hash = (hash ^ hash >> 32) * UINT64_C(0xD6E8FEB86659FD93);
    for (size_t slot = (size_t)(hash >> 32) & mask;; slot = (slot + 1) & mask) {
        const uint32_t number = set->slots[slot];
        set->unpaid_steps += steps;
        if (number == POINT_ABSENT || point_equal(set->points[number], point)) {
            return &set->slots[slot];
        }
    }
}

uint32_t point_set_find(struct point_set *set, struct point point) {
    return set->count == 0 ? POINT_ABSENT : *slot_of(set, point);
}

static void free_slots(struct point_set *set, size_t slot_count) {
    set->slot_count = slot_count;
    memset(set->slots, UINT8_MAX, slot_count * sizeof *set->slots);
}

/* Doubles the slots, and makes room for half as many points. */
static bool grow(struct point_set *set) {
    const size_t slot_count = set->slot_count == 0 ? FEWEST_SLOTS : 2 * set->slot_count;
    const size_t most = slot_count / 2;
    set->points = pool_reserve(set->pool, set->points, &set->point_room, most, sizeof *set->points);
    set->values = pool_reserve(set->pool, set->values, &set->value_room, most, sizeof *set->values);
    set->slots = pool_reserve(set->pool, set->slots, &set->slot_room, slot_count, sizeof(uint32_t));
    if (set->points == NULL || set->values == NULL || set->slots == NULL) {
        return false;
    }
    free_slots(set, slot_count);
    for (uint32_t number = 0; number < set->count; number++) {
        *slot_of(set, set->points[number]) = number;
    }
    return true;
}

bool point_set_add(struct point_set *set, struct point point, uint32_t value) {
    if (set->count == set->slot_count / 2 && !grow(set)) {
        return false;
    }
    *slot_of(set, point) = set->count;
    set->points[set->count] = point;
    set->values[set->count++] = value;
    return true;
}

/* It shrinks to what the last points needed, so that emptying costs no more than adding them did.
 */
void point_set_empty(struct point_set *set) {
    size_t slot_count = set->slot_count;
    while (slot_count > FEWEST_SLOTS && slot_count / 4 > set->count) {
        slot_count /= 2;
    }
    if (slot_count > 0) {
        free_slots(set, slot_count);
    }
    set->count = 0;
}

/* ---- Tallies ---- */

uint64_t *tally_at(struct tally *tally, struct point point) {
    struct point_set *cells = &tally->cells;
    const uint32_t number = point_set_find(cells, point);
    if (number != POINT_ABSENT) {
        return tally_count(tally, number);
    }
    const size_t limbs = tally->form.limbs;
    tally->counts = pool_reserve(cells->pool, tally->counts, &tally->room,
                                 (cells->count + 1) * limbs, sizeof *tally->counts);
    if (tally->counts == NULL || !point_set_add(cells, point, 0)) {
        return NULL;
    }
    return memset(tally_count(tally, cells->count - 1), 0, limbs * sizeof *tally->counts);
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
