/* The moves that some rules along one line share form a ride of their own, whose stride is the
 * least common multiple of theirs. This lists a term for each such set of rules. */
#include "search/terms.h"

static bool add_term(struct terms *terms, struct term term, struct pool *pool) {
    terms->at = pool_reserve(pool, terms->at, &terms->room, terms->count + 1, sizeof term);
    if (terms->at != NULL) {
        terms->at[terms->count++] = term;
    }
    return terms->at != NULL;
}

/* A range, when so many repeats make one stride. */
static int64_t in_strides(int64_t range, int64_t repeats) {
    return range == UNLIMITED ? UNLIMITED : range / repeats;
}

/* Its range is 0 if the term and the rule have no move in common. */
static struct term common_moves(const struct term *term, int number, const struct rule *rule) {
    if (point_cross(term->stride, rule->vector) != 0 || point_dot(term->stride, rule->vector) < 0) {
        return (struct term){0};
    }
    int64_t term_times = 1;
    int64_t rule_times = 1;
    struct point stride = term->stride;
    for (struct point other = rule->vector; !point_equal(stride, other);) {
        if (point_length(stride) < point_length(other)) {
            stride = point_times(term->stride, ++term_times);
        } else {
            other = point_times(rule->vector, ++rule_times);
        }
    }
    const int64_t range =
        lesser(in_strides(term->range, term_times), in_strides(rule->range, rule_times));
    return (struct term){stride, range, !term->subtracts, rule, number};
}

bool terms_list(struct terms *terms, const struct graph *graph, struct pool *pool) {
    const struct rules *moves = graph->moves;
    const struct rule *end = moves->at + moves->count;
    uint64_t steps = 0;
    *terms = (struct terms){.graph = graph};
    for (const struct rule *rule = moves->at; rule < end; rule++) {
        if (!add_term(terms, (struct term){rule->vector, rule->range, false, rule, -1}, pool)) {
            return false;
        }
    }
    /* Jumps have different vectors, and so no move in common. */
    for (size_t i = 0; i < terms->count && (moves->features & FEATURE_RIDES) != 0; i++) {
        for (const struct rule *rule = terms->at[i].rule + 1; rule < end; rule++) {
            const struct term common = common_moves(&terms->at[i], (int)i, rule);
            steps++;
            if (common.range > 0 && !add_term(terms, common, pool)) {
                return false;
            }
        }
    }
    return work_spend(pool->work, steps);
}

bool terms_test_stride(const struct terms *terms, const struct term *term, struct point from) {
    const struct point end = point_plus(from, term->stride);
    for (;; term = &terms->at[term->others]) {
        const struct point vector = term->rule->vector;
        struct point passed = point_plus(from, vector);
        while (!point_equal(passed, end) && graph_is_clear(terms->graph, passed)) {
            passed = point_plus(passed, vector);
        }
        if (!point_equal(passed, end) || !graph_allows(terms->graph, from, term->rule)) {
            return false;
        }
        if (term->others < 0) {
            return true;
        }
    }
}
