/* Running sums along lines. The cells of a box that one term's stride joins form a line, and each
 * line keeps the number of walks that are under way on it. If the cells of every line are visited
 * in the stride's order, each cell takes what arrives and adds what leaves. So a ride costs one
 * addition a cell, however far it goes, and no earlier cell's count has to be kept. */
#ifndef KEIMA_WALK_LINES_H
#define KEIMA_WALK_LINES_H

#include "search/terms.h"
#include "support/bignum.h"
#include "walk/task.h"

struct line_sums {
    const struct terms *terms;
    struct point corner; /* the box's lowest */
    struct family *families;
    size_t family_count;
    struct count_form form;
    uint64_t *sums;
    size_t sum_count;
};

/* Which terms a set of lines is for, by whether their strides go up or down in cell order. */
enum {
    LINES_RISING = 1,
    LINES_FALLING = 2
};

/* The box must be small enough to search. Nothing is under way at first. */
bool lines_build(struct line_sums *lines, const struct terms *terms, unsigned ways,
                 struct bounds box, struct count_form form, struct pool *pool);

/* What a visit to one cell costs. */
uint64_t lines_visit_steps(const struct line_sums *lines);

/* Adds the walks that arrive at the point to a count. */
void lines_arrive(const struct line_sums *lines, struct point point, uint64_t *count);

/* Sends so many walks on from the point. If it is not clear, it stops all those under way. */
void lines_leave(const struct line_sums *lines, struct point point, bool is_clear,
                 const uint64_t *count);

void lines_empty(const struct line_sums *lines);

static inline bool lines_widen(struct line_sums *lines, struct pool *pool) {
    return counts_widen(&lines->form, &lines->sums, lines->sum_count, pool);
}

#endif
