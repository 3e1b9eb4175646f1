/* Held and Karp's dynamic programming, over the sets of stops that are still to visit. */
#include "model/point.h"
#include "trip/tsp.h"

/* A set of stops other than the first, which is never still to visit. */
typedef uint32_t stop_set;

static stop_set only(int stop) {
    return (stop_set)1 << stop >> 1;
}

/* Where the table holds the least length from a stop through all of a set to the trip's end. */
static size_t entry(const struct tsp *tsp, stop_set set, int from) {
    return (size_t)set * (size_t)tsp->stop_count + (size_t)from;
}

/* The entries from a set's own members are never read, but it is faster not to skip them. */
static void fill_for_set(const struct tsp *tsp, int64_t *table, stop_set set) {
    const int count = tsp->stop_count;
    int64_t *lengths = &table[entry(tsp, set, 0)];
    for (int from = 0; from < count; from++) {
        lengths[from] = TSP_NO_WAY;
    }
    for (int next = 1; next < count; next++) {
        if ((set & only(next)) == 0) {
            continue;
        }
        const int64_t rest = table[entry(tsp, set ^ only(next), next)];
        for (int from = 0; from < count; from++) {
            const int64_t length = tsp_leg(tsp, from, next) + rest;
            lengths[from] = lesser(length, lengths[from]);
        }
    }
}

static int best_next(const struct tsp *tsp, const int64_t *table, stop_set set, int from) {
    int next = 1;
    while ((set & only(next)) == 0 ||
           tsp_leg(tsp, from, next) + table[entry(tsp, set ^ only(next), next)] !=
               table[entry(tsp, set, from)]) {
        next++;
    }
    return next;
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
        table[entry(tsp, 0, from)] = tsp_is_open(tsp) ? 0 : tsp_leg(tsp, from, 0);
    }
    for (stop_set set = 1; set <= all; set++) {
        if (!tsp_spend(tsp, count * count / 4)) {
            return false;
        }
        fill_for_set(tsp, table, set);
    }
    *best = (struct tsp_cycle){.length = table[entry(tsp, all, 0)]};
    result->lower_bound = best->length;
    stop_set left = all;
    for (int i = 1; i < count && best->length < TSP_NO_WAY; i++) {
        best->nodes[i] = (uint8_t)best_next(tsp, table, left, best->nodes[i - 1]);
        left ^= only(best->nodes[i]);
    }
    best->nodes[count] = (uint8_t)tsp_dummy(tsp);
    pool_release(tsp->pool, table);
    return true;
}
