/* The table of legs, and the exact method for few stops.
 *
 * That is Held and Karp's dynamic programming. For each set of stops that are still to visit,
 * and each stop on which the piece may stand, it finds the least length to the trip's end. It
 * tries every order, so it needs no leg to be as long as the leg back. */
#include "trip/tsp.h"

#include "support/random.h"

bool tsp_build(struct tsp *tsp, int stop_count, bool open, struct pool *pool) {
    *tsp = (struct tsp){
        .pool = pool, .stop_count = stop_count, .node_count = stop_count + open, .has_dummy = open};
    tsp->legs = pool_take_zeroed(pool, tsp_pair_count(tsp), sizeof *tsp->legs);
    return tsp->legs != NULL;
}

/* An insertion sort that lets the farthest fall off the end. */
static struct tsp_near list_near(const struct tsp *tsp, int node, int start) {
    struct tsp_near near = {0};
    for (int i = start; i < start + tsp->node_count; i++) {
        const int other = i < tsp->node_count ? i : i - tsp->node_count;
        const int64_t leg = tsp_leg(tsp, node, other);
        const bool full = near.count == TSP_NEAR_COUNT;
        if (other == node || (full && leg >= tsp_leg(tsp, node, near.nodes[near.count - 1]))) {
            continue;
        }
        near.count += !full;
        int place = near.count - 1;
        for (; place > 0 && tsp_leg(tsp, node, near.nodes[place - 1]) > leg; place--) {
            near.nodes[place] = near.nodes[place - 1];
        }
        near.nodes[place] = (uint8_t)other;
    }
    return near;
}

/* Ties are broken at random, or else all the lists would favour the same few nodes. */
bool tsp_find_near(struct tsp *tsp) {
    uint64_t random = 0;
    for (int node = 0; node < tsp->node_count; node++) {
        tsp->near[node] =
            list_near(tsp, node, (int)random_below(&random, (uint32_t)tsp->node_count));
    }
    return tsp_spend(tsp, tsp->node_count * tsp->node_count);
}

/* A cycle leaves each node once, at worst by its longest leg. */
int64_t tsp_ceiling(const struct tsp *tsp) {
    int64_t ceiling = 0;
    for (int a = 0; a < tsp->node_count; a++) {
        int64_t longest = 0;
        for (int b = 0; b < tsp->node_count; b++) {
            if (tsp_leg(tsp, a, b) != TSP_NO_WAY) {
                longest = greater(longest, tsp_leg(tsp, a, b));
            }
        }
        ceiling += longest;
    }
    return ceiling;
}

void tsp_measure(const struct tsp *tsp, struct tsp_cycle *cycle) {
    cycle->length = tsp_leg(tsp, cycle->nodes[tsp->node_count - 1], cycle->nodes[0]);
    for (int i = 1; i < tsp->node_count; i++) {
        cycle->length += tsp_leg(tsp, cycle->nodes[i - 1], cycle->nodes[i]);
    }
}

void tsp_orient(const struct tsp *tsp, struct tsp_cycle *cycle) {
    const struct tsp_cycle old = *cycle;
    const int count = tsp->node_count;
    int first = 0;
    while (old.nodes[first] != 0) {
        first++;
    }
    const bool forward = old.nodes[(first + 1) % count] < old.nodes[(first + count - 1) % count];
    for (int i = 0; i < count; i++) {
        cycle->nodes[i] = old.nodes[(first + (forward ? i : count - i)) % count];
    }
}

/* ---- Subsets ---- */

/* A set of stops other than the first, which is never still to visit. */
typedef uint32_t stop_set;

static stop_set only(int stop) {
    return (stop_set)1 << stop >> 1;
}

/* Where the table holds the least length from a stop through all of a set to the trip's end. */
static size_t entry(const struct tsp *tsp, stop_set set, int from) {
    return (size_t)set * (size_t)tsp->stop_count + (size_t)from;
}

bool tsp_solve_by_subsets(struct tsp *tsp, struct tsp_result *result) {
    struct tsp_cycle *best = &result->best;
    const int count = tsp->stop_count;
    const stop_set all = only(count) - 1;
    int64_t *table = pool_take(tsp->pool, entry(tsp, all + 1, 0), sizeof *table);
    if (table == NULL) {
        return false;
    }
    for (int from = 0; from < count; from++) {
        table[entry(tsp, 0, from)] = tsp_leg(tsp, from, tsp_is_open(tsp) ? tsp_end(tsp) : 0);
    }
    for (stop_set set = 1; set <= all; set++) {
        if (!tsp_spend(tsp, count * count / 4)) {
            return false;
        }
        /* Entries from a set's own members are never read, but skipping them is slower. */
        int64_t *lengths = &table[entry(tsp, set, 0)];
        for (int from = 0; from < count; from++) {
            lengths[from] = TSP_NO_WAY;
        }
        for (stop_set left = set; left != 0; left &= left - 1) {
            const int next = 1 + __builtin_ctz(left);
            const int64_t rest = table[entry(tsp, set ^ only(next), next)];
            for (int from = 0; from < count; from++) {
                lengths[from] = lesser(tsp_leg(tsp, from, next) + rest, lengths[from]);
            }
        }
    }
    *best = (struct tsp_cycle){.length = table[entry(tsp, all, 0)]};
    result->lower_bound = best->length;
    stop_set left = all;
    for (int i = 1; i < count && best->length < TSP_NO_WAY; i++) {
        const int from = best->nodes[i - 1];
        int next = 1;
        while ((left & only(next)) == 0 ||
               tsp_leg(tsp, from, next) + table[entry(tsp, left ^ only(next), next)] !=
                   table[entry(tsp, left, from)]) {
            next++;
        }
        best->nodes[i] = (uint8_t)next;
        left ^= only(next);
    }
    best->nodes[count] = (uint8_t)tsp_end(tsp);
    pool_release(tsp->pool, table);
    return true;
}
