/* The two kinds of piece whose largest placement is a matching problem. */
#include "arrange/methods.h"
#include "support/matching.h"

enum {
    BYTES_PER_CELL = 48, /* of the problem and the matching, besides the edges */
    MOST_BYTES = 112 << 20
};

/* ---- A jumper whose cells take two colours, so that every attack joins both ---- */

struct coloring {
    struct arrangement *problem;
    struct pool *pool;
    struct bipartite_vertex *vertices; /* by candidate */
    struct numbers edges;
    uint32_t *queue;
    bool *is_colored;
    bool has_odd_cycle;
};

/* Colours the first cell's connected component breadth first, and lists its edges. */
static bool color_component(struct coloring *coloring, uint32_t first) {
    const struct numbers *reached = &coloring->problem->reached;
    uint32_t count = 0;
    coloring->queue[count++] = first;
    coloring->is_colored[first] = true;
    for (uint32_t head = 0; head < count && !coloring->has_odd_cycle; head++) {
        struct bipartite_vertex *vertex = &coloring->vertices[coloring->queue[head]];
        if (!arrangement_targets(coloring->problem, coloring->queue[head])) {
            return false;
        }
        vertex->first = (uint32_t)coloring->edges.count;
        uint32_t *edges = numbers_extend(&coloring->edges, reached->count - 1, coloring->pool);
        if (edges == NULL || !work_spend(coloring->pool->work, reached->count)) {
            return false;
        }
        vertex->end = (uint32_t)coloring->edges.count;
        for (size_t i = 1; i < reached->count; i++) {
            const uint32_t other = *edges++ = reached->at[i];
            if (!coloring->is_colored[other]) {
                coloring->is_colored[other] = true;
                coloring->vertices[other].is_left = !vertex->is_left;
                coloring->queue[count++] = other;
            }
            coloring->has_odd_cycle |= coloring->vertices[other].is_left == vertex->is_left;
        }
    }
    return true;
}

static bool start_choosing(struct arrangement *problem) {
    problem->chosen = pool_take_zeroed(problem->pool, problem->candidates.count, sizeof(bool));
    return problem->chosen != NULL;
}

static bool choose_by_color(struct arrangement *problem, struct pool *pool) {
    const uint32_t count = problem->candidates.count;
    const uint64_t edge_bytes = (uint64_t)problem->piece.captures->count * sizeof(uint32_t);
    if (count * (BYTES_PER_CELL + edge_bytes) > MOST_BYTES) {
        return true;
    }
    struct coloring coloring = {.problem = problem,
                                .pool = pool,
                                .vertices =
                                    pool_take_zeroed(pool, count, sizeof *coloring.vertices),
                                .queue = pool_take(pool, count, sizeof *coloring.queue),
                                .is_colored = pool_take_zeroed(pool, count, sizeof(bool))};
    if (coloring.vertices == NULL || coloring.queue == NULL || coloring.is_colored == NULL) {
        return false;
    }
    for (uint32_t first = 0; first < count && !coloring.has_odd_cycle; first++) {
        if (!coloring.is_colored[first] && !color_component(&coloring, first)) {
            return false;
        }
    }
    if (coloring.has_odd_cycle) {
        return true;
    }
    struct bipartite_graph graph = {count, coloring.vertices, coloring.edges.at};
    if (!matching_find(&graph, pool) || !start_choosing(problem)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        problem->chosen[i] = graph.vertices[i].is_independent;
        problem->chosen_count += problem->chosen[i];
    }
    return true;
}

/* ---- A rider along two lines: a cell is an edge between its two stretches ---- */

static bool join_stretches(struct bipartite_graph *graph, const uint32_t *lefts,
                           const uint32_t *rights, uint32_t edges, struct pool *pool) {
    struct bipartite_vertex *vertices = pool_take_zeroed(pool, graph->count, sizeof *vertices);
    graph->vertices = vertices;
    graph->neighbours = pool_take(pool, edges, 2 * sizeof *graph->neighbours);
    if (vertices == NULL || graph->neighbours == NULL) {
        return false;
    }
    for (uint32_t i = 0; i < edges; i++) {
        vertices[lefts[i]].is_left = true;
        vertices[lefts[i]].end++;
        vertices[rights[i]].end++;
    }
    for (uint32_t i = 0, first = 0; i < graph->count; i++) {
        const uint32_t degree = vertices[i].end;
        vertices[i].first = vertices[i].end = first;
        first += degree;
    }
    for (uint32_t i = 0; i < edges; i++) {
        graph->neighbours[vertices[lefts[i]].end++] = rights[i];
        graph->neighbours[vertices[rights[i]].end++] = lefts[i];
    }
    return work_spend(pool->work, 4 * (uint64_t)edges);
}

static bool choose_by_stretches(struct arrangement *problem, struct pool *pool) {
    const struct rule *rides = problem->piece.captures->at + 2; /* one for each line */
    const uint32_t count = problem->candidates.count;
    uint32_t *lefts = pool_take(pool, count, sizeof *lefts);
    uint32_t *rights = pool_take(pool, count, sizeof *rights);
    uint32_t left_count;
    uint32_t right_count;
    if (lefts == NULL || rights == NULL ||
        !number_stretches(problem, &rides[0], lefts, NULL, &left_count) ||
        !number_stretches(problem, &rides[1], rights, NULL, &right_count)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        rights[i] += left_count;
    }
    struct bipartite_graph graph = {.count = left_count + right_count};
    if (!join_stretches(&graph, lefts, rights, count, pool) || !matching_find(&graph, pool) ||
        !start_choosing(problem)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (graph.vertices[lefts[i]].mate == rights[i]) {
            graph.vertices[lefts[i]].mate = NO_MATE; /* the two may share several cells */
            problem->chosen[i] = true;
            problem->chosen_count++;
        }
    }
    return true;
}

bool choose_by_matching(struct arrangement *problem) {
    const struct rules *rules = problem->piece.captures;
    struct pool pool = {.work = problem->pool->work};
    bool succeeded = true;
    if (features_within(rules->features, 0)) {
        succeeded = choose_by_color(problem, &pool);
    } else if (features_within(rules->features, FEATURE_RIDES) && rules->count == 4 &&
               rules->at[0].range == UNLIMITED && rules->at[1].range == UNLIMITED) {
        succeeded = choose_by_stretches(problem, &pool);
    }
    pool_clear(&pool);
    return succeeded;
}
