#include "search/estimate.h"

#include "search/formula.h"

#define GREATEST_ESTIMATE (INT64_C(1) << 60)

enum {
    STEPS_PER_FORMULA = 2
};

/* The first is zero, which is inside the hull of a one-way piece only if it is put there. */
struct vectors {
    int count;
    int64_t longest;
    struct point at[1 + 2 * MAX_VECTORS];
};

static void add_vectors(struct vectors *vectors, const struct rules *rules) {
    for (int i = 0; i < rules->count; i++) {
        vectors->at[vectors->count++] = rules->at[i].vector;
        vectors->longest = greater(vectors->longest, point_length(rules->at[i].vector));
    }
}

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

static void add_limit(struct estimate *estimate, const struct vectors *vectors,
                      struct point normal) {
    struct limit limit = {.normal = normal};
    for (int i = 0; i < vectors->count; i++) {
        if (point_dot(normal, vectors->at[i]) > limit.most) {
            limit.most = point_dot(normal, vectors->at[i]);
        }
    }
    estimate->limits[estimate->limit_count++] = limit;
}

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

/* The waste makes the estimate exact on most of an empty plane, which is worth its cost where no
 * flood can take over. */
static bool add_edge(struct estimate *estimate, const struct vectors *vectors, struct point corner,
                     struct point edge, struct pool *pool) {
    struct limit *limit = &estimate->limits[estimate->limit_count];
    add_limit(estimate, vectors, (struct point){edge.y, -edge.x});
    if (limit->most <= 1 || vectors->longest > WASTE_LONGEST_VECTOR ||
        board_is_searchable(graph_board(estimate->graph))) {
        return true;
    }
    estimate->steps += STEPS_PER_WASTE;
    return waste_find(&limit->waste, corner, point_plus(corner, edge), vectors->at, vectors->count,
                      pool);
}

static bool wrap_hull(struct estimate *estimate, const struct vectors *vectors, struct pool *pool) {
    struct point first = vectors->at[0];
    for (int i = 1; i < vectors->count; i++) {
        if (point_before(vectors->at[i], first)) {
            first = vectors->at[i];
        }
    }
    struct point corner = first;
    struct point edge;
    do {
        edge = point_minus(next_corner(vectors, corner), corner);
        if (!add_edge(estimate, vectors, corner, edge, pool)) {
            return false;
        }
        corner = point_plus(corner, edge);
    } while (!point_equal(corner, first));
    /* A hull that is a line needs its two ends closed. */
    if (estimate->limit_count == 2) {
        add_limit(estimate, vectors, edge);
        add_limit(estimate, vectors, point_times(edge, -1));
    }
    return true;
}

bool estimate_build(struct estimate *estimate, const struct graph *graph, const struct rules *last,
                    struct pool *pool) {
    *estimate = (struct estimate){.graph = graph, .steps = STEPS_PER_FORMULA};
    estimate->by_formula = formula_exists(graph) && last->pattern == graph->moves->pattern;
    if (estimate->by_formula) {
        return true;
    }
    struct vectors vectors;
    vectors.at[0] = (struct point){0, 0};
    vectors.count = 1;
    vectors.longest = 0;
    add_vectors(&vectors, graph->moves);
    if (last != graph->moves) {
        add_vectors(&vectors, last);
    }
    estimate->limits = pool_take(pool, (size_t)vectors.count + 2, sizeof *estimate->limits);
    if (estimate->limits == NULL || !wrap_hull(estimate, &vectors, pool)) {
        return false;
    }
    estimate->parity = changing_parity(&vectors);
    estimate->steps += (uint64_t)estimate->limit_count;
    return work_spend(pool->work, 2 * estimate->steps * (uint64_t)vectors.count);
}

int64_t estimate_distance(const struct estimate *estimate, struct point from, struct point to) {
    if (estimate->by_formula) {
        return formula_distance(estimate->graph, from, to);
    }
    const struct point offset = point_minus(to, from);
    int64_t moves = 0;
    for (int i = 0; i < estimate->limit_count; i++) {
        const struct limit *limit = &estimate->limits[i];
        wide gain = point_dot(limit->normal, offset);
        if (limit->waste.least != NULL) {
            gain += waste_of(&limit->waste, offset);
        }
        if (gain > 0 && limit->most == 0) {
            return KEIMA_UNREACHABLE;
        }
        if (gain > 0) {
            const wide needed = (gain - 1) / limit->most + 1;
            moves =
                greater(moves, needed < GREATEST_ESTIMATE ? (int64_t)needed : GREATEST_ESTIMATE);
        }
    }
    if (!point_is_zero(estimate->parity)) {
        moves += (moves + (int64_t)point_dot(estimate->parity, offset)) & 1;
    }
    return moves;
}
