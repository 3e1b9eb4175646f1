/* The heuristic for A*: a lower bound on the distance of a piece that only jumps, from its vectors
 * alone. It is consistent, since one move changes it by one at most.
 *
 * Take the convex hull of the vectors. No move gains more across an edge of the hull than that
 * edge's two corners do, which bounds the moves needed: this is the LP relaxation. An offset that
 * is no sum of the two corners needs other moves too, and each of those falls short of the full
 * gain. The least total shortfall depends only on the offset's remainder by the corners, so it can
 * be tabled: this is Gomory's group relaxation.
 *
 * If every move changes the parity of x, y or x + y, the bound is rounded up to match. Where a
 * formula gives the distance on an empty board, that is the estimate instead. */
#include "search/best_first.h"
#include "search/formula.h"

#include <string.h>

#define GREATEST_ESTIMATE (INT64_C(1) << 60)
#define NOT_REACHED UINT32_MAX

enum {
    MOST_REMAINDERS = 2 * LONGEST_TABLED_VECTOR * LONGEST_TABLED_VECTOR,
    STEPS_PER_FORMULA = 2,
    STEPS_PER_EDGE = 2,
    STEPS_PER_REMAINDER = 8
};

/* The first is zero, which is inside the hull of a one-way piece only if it is put there. */
struct vectors {
    int count;
    struct point at[1 + 2 * MAX_VECTORS];
};

static struct point changing_parity(const struct vectors *vectors) {
    static const struct point parities[] = {{1, 1}, {1, 0}, {0, 1}};
    for (size_t p = 0; p < sizeof parities / sizeof *parities; p++) {
        int changing = 1;
        while (changing < vectors->count &&
               point_dot(parities[p], vectors->at[changing]) % 2 != 0) {
            changing++;
        }
        if (changing == vectors->count) {
            return parities[p];
        }
    }
    return (struct point){0, 0};
}

/* ---- The group relaxation ---- */

static int32_t modulo(int32_t value, int32_t modulus) {
    const int32_t rest = value % modulus;
    return rest < 0 ? rest + modulus : rest;
}

/* The remainder is the fraction of each corner that is left over, by Cramer's rule. The edge's gain
 * is the area between the corners, and so the denominator. */
static uint32_t *shortfall_for(const struct hull_edge *edge, struct point offset) {
    const int32_t area = (int32_t)edge->gain;
    const struct point near = {offset.x % area, offset.y % area};
    const int32_t first = modulo((int32_t)point_cross(near, edge->corners[1]), area);
    const int32_t second = modulo((int32_t)point_cross(edge->corners[0], near), area);
    return &edge->shortfalls[first * area + second];
}

/* Bellman and Ford's method: tries one more move after each offset, until no shortfall lessens. */
static bool table_shortfalls(struct hull_edge *edge, const struct vectors *vectors,
                             struct pool *pool) {
    const size_t size = (size_t)(edge->gain * edge->gain);
    edge->shortfalls = pool_take(pool, size, sizeof *edge->shortfalls);
    if (edge->shortfalls == NULL) {
        return false;
    }
    memset(edge->shortfalls, UINT8_MAX, size * sizeof *edge->shortfalls);
    edge->shortfalls[0] = 0;
    struct point offsets[MOST_REMAINDERS] = {{0, 0}}; /* one for each remainder reached */
    int count = 1;
    for (bool lessened = true; lessened;) {
        lessened = false;
        for (const struct point *vector = vectors->at; vector < vectors->at + vectors->count;
             vector++) {
            const int64_t own = (int64_t)(edge->gain - point_dot(edge->normal, *vector));
            for (int i = 0; i < count; i++) {
                const struct point sum = point_plus(offsets[i], *vector);
                const int64_t shortfall = *shortfall_for(edge, offsets[i]) + own;
                uint32_t *least = shortfall_for(edge, sum);
                if (*least == NOT_REACHED) {
                    offsets[count++] = sum;
                }
                lessened |= shortfall < *least;
                *least = (uint32_t)lesser(shortfall, *least);
            }
        }
        const uint64_t tries = (uint64_t)vectors->count * (uint64_t)count;
        if (!work_spend(pool->work, tries * 2 * STEPS_PER_REMAINDER)) {
            return false;
        }
    }
    return true;
}

/* ---- The hull ---- */

/* The hull's next corner counterclockwise: the farthest that has no vector on its right. */
static struct point next_corner(const struct vectors *vectors, struct point corner) {
    struct point edge = {0, 0};
    for (int i = 0; i < vectors->count; i++) {
        const struct point other = point_minus(vectors->at[i], corner);
        const wide side = point_cross(edge, other);
        if (side < 0 || (side == 0 && point_length(other) > point_length(edge))) {
            edge = other;
        }
    }
    return point_plus(corner, edge);
}

/* Finds the edges by gift wrapping, from the least vector round to it again. */
static bool wrap_hull(struct estimate *estimate, const struct vectors *vectors, struct pool *pool) {
    struct point first = vectors->at[0];
    for (int i = 1; i < vectors->count; i++) {
        if (point_before(vectors->at[i], first)) {
            first = vectors->at[i];
        }
    }
    struct point corner = first;
    do {
        const struct point next = next_corner(vectors, corner);
        const struct point along = point_minus(next, corner);
        struct hull_edge *edge = &estimate->edges[estimate->edge_count++];
        *edge = (struct hull_edge){
            {corner, next}, {along.y, -along.x}, point_cross(corner, next), NULL};
        /* The table makes the estimate exact on most of an empty plane, which is worth its cost
         * where no flood can take over. */
        if (edge->gain > 1 && estimate->longest_vector <= LONGEST_TABLED_VECTOR &&
            !board_is_searchable(graph_board(estimate->graph))) {
            estimate->steps += STEPS_PER_REMAINDER;
            if (!table_shortfalls(edge, vectors, pool)) {
                return false;
            }
        }
        corner = next;
    } while (!point_equal(corner, first));
    /* A hull that is a line has an edge along each side, and needs its two ends closed. */
    const bool is_line = estimate->edge_count == 2;
    for (int i = 0; is_line && i < 2; i++) {
        const struct point *ends = estimate->edges[i].corners;
        const struct point normal = point_minus(ends[1], ends[0]);
        estimate->edges[estimate->edge_count++] =
            (struct hull_edge){{ends[1]}, normal, point_dot(normal, ends[1]), NULL};
    }
    return true;
}

const struct estimate *estimate_new(const struct graph *graph, const struct rules *last,
                                    struct pool *pool) {
    struct estimate *estimate = pool_take(pool, 1, sizeof *estimate);
    if (estimate == NULL) {
        return NULL;
    }
    *estimate = (struct estimate){.graph = graph, .last = last, .steps = STEPS_PER_FORMULA};
    estimate->by_formula = formula_exists(graph) && last->pattern == graph->moves->pattern;
    if (estimate->by_formula) {
        return estimate;
    }
    struct vectors vectors;
    vectors.at[0] = (struct point){0, 0};
    vectors.count = 1;
    const int moves = graph->moves->count;
    for (int i = 0; i < moves + (last != graph->moves ? last->count : 0); i++) {
        const struct point vector = (i < moves ? graph->moves->at[i] : last->at[i - moves]).vector;
        vectors.at[vectors.count++] = vector;
        estimate->longest_vector = greater(estimate->longest_vector, point_length(vector));
    }
    estimate->edges = pool_take(pool, (size_t)vectors.count + 2, sizeof *estimate->edges);
    if (estimate->edges == NULL || !wrap_hull(estimate, &vectors, pool)) {
        return NULL;
    }
    const uint64_t edge_steps = (uint64_t)estimate->edge_count * STEPS_PER_EDGE;
    estimate->parity = changing_parity(&vectors);
    estimate->steps += edge_steps;
    return work_spend(pool->work, edge_steps * (uint64_t)vectors.count) ? estimate : NULL;
}

int64_t estimate_distance(const struct estimate *estimate, struct point from, struct point to) {
    if (estimate->by_formula) {
        return formula_distance(estimate->graph, from, to);
    }
    const struct point offset = point_minus(to, from);
    int64_t moves = 0;
    for (int i = 0; i < estimate->edge_count; i++) {
        const struct hull_edge *edge = &estimate->edges[i];
        wide gain = point_dot(edge->normal, offset);
        if (edge->shortfalls != NULL) {
            gain += *shortfall_for(edge, offset);
        }
        if (gain > 0 && edge->gain == 0) {
            return KEIMA_UNREACHABLE;
        }
        if (gain > 0) {
            const wide needed = (gain - 1) / edge->gain + 1;
            moves =
                greater(moves, needed < GREATEST_ESTIMATE ? (int64_t)needed : GREATEST_ESTIMATE);
        }
    }
    if (!point_is_zero(estimate->parity)) {
        moves += (moves + (int64_t)point_dot(estimate->parity, offset)) & 1;
    }
    return moves;
}
