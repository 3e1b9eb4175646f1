/* A piece's moves as signed terms, for counting. A move that two rules make must count once, so by
 * inclusion and exclusion the moves of each rule are added, those that two have in common are taken
 * away, and those of three are added again. Each term is one ride along a line, so a running sum
 * can serve all its moves. */
#ifndef KEIMA_TERMS_H
#define KEIMA_TERMS_H

#include "search/graph.h"

/* The moves that some rules along one line have in common. */
struct term {
    struct point stride;
    int64_t range; /* in strides */
    bool subtracts;
    const struct rule *rule; /* the last of its rules */
    int others;              /* the number of the term that has the rest, or -1 */
};

struct terms {
    const struct graph *graph;
    struct term *at;
    size_t count, room;
};

/* Of the graph's moves, without its captures. */
bool terms_list(struct terms *terms, const struct graph *graph, struct pool *pool);

bool terms_test_stride(const struct terms *terms, const struct term *term, struct point from);

/* Whether nothing on the way can stop one stride of the term. */
static inline bool term_is_free(const struct term *term) {
    return term->others < 0 && !term->rule->lame;
}

/* Whether each of the term's rules gets one stride on from here, whatever it finds there. */
static inline bool terms_may_stride(const struct terms *terms, const struct term *term,
                                    struct point from) {
    return term_is_free(term) || terms_test_stride(terms, term, from);
}

#endif
