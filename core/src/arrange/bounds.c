/* Quick bounds on the number of pieces. They take about linear time, and often a way that is just
 * as quick to find meets them, which proves it the best on a board far too large to search.
 *
 * For two kinds of piece the largest placement is a matching problem, and so is found outright.
 * Where the attacks form a bipartite graph, Koenig's theorem turns a largest matching into a
 * largest independent set. For a rider along two lines, the placement is the matching itself. */
#include "arrange/problem.h"

#include "support/matching.h"

enum {
    LOOKS_PER_CHOICE = 1 << 14,
    TRIES_PER_CLIQUE = 32,
    BYTES_PER_CELL = 48, /* of the problem and the matching, besides the edges */
    MOST_BYTES = 112 << 20
};

/* Numbers, by candidate, the stretches into which walls cut the lines of a ride that goes both ways
 * without limit. The order, which may be null, gets their indexes stretch by stretch. */
static bool number_stretches(const struct arrangement *problem, const struct rule *ride,
                             uint32_t *stretches, uint32_t *order, uint32_t *count) {
    const struct numbering *candidates = &problem->candidates;
    memset(stretches, UINT8_MAX, candidates->count * sizeof *stretches);
    *count = 0;
    for (uint32_t first = 0; first < candidates->count; first++) {
        if (stretches[first] != NOT_NUMBERED) {
            continue;
        }
        struct ray ray;
        if (!graph_ray(&problem->graph, candidate_point(problem, first), ride, FORWARD, &ray)) {
            return false;
        }
        for (int64_t n = 0; n <= ray.length; n++) {
            const uint32_t each = candidates->numbers[grid_index(&problem->grid, ray_at(&ray, n))];
            if (each == NOT_NUMBERED) {
                continue;
            }
            stretches[each] = *count;
            if (order != NULL) {
                *order++ = candidates->indexes[each];
            }
        }
        ++*count;
    }
    return work_spend(problem->pool->work, candidates->count);
}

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

/* Does nothing if the cells do not take two colours, or the matching would not fit in memory. */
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

/* The candidates must follow the stretches of the ride, which become the problem's rows. */
static bool choose_by_stretches(struct arrangement *problem, const struct rule *ride,
                                struct pool *pool) {
    const struct rule *rides = problem->piece.captures->at + 2; /* one for each line */
    const uint32_t count = problem->candidates.count;
    uint32_t *lefts = problem->rows = pool_take(problem->pool, count, sizeof *lefts);
    uint32_t *rights = problem->columns = pool_take(problem->pool, count, sizeof *rights);
    uint32_t left_count;
    uint32_t right_count;
    if (lefts == NULL || rights == NULL ||
        !number_stretches(problem, ride, lefts, NULL, &left_count) ||
        !number_stretches(problem, &rides[ride == rides], rights, NULL, &right_count)) {
        return false;
    }
    problem->stretch_count = left_count + right_count;
    for (uint32_t i = 0; i < count; i++) {
        rights[i] += left_count;
    }
    struct bipartite_graph graph = {.count = problem->stretch_count};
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

/* ---- Placements: cells that all attack each other, a clique, hold one piece at most ---- */

/* The candidates are split into cliques. One starts from a cell that is in none, and takes each
 * neighbour that all its members reach. So kings' cliques are blocks of two by two.
 *
 * A cell is simplicial if its clique takes all the neighbours that it has left. Some largest
 * placement then has a piece on it, so nothing is lost by taking such cliques first. They peel a
 * board from its corners and go round a few walls. If that leaves nothing, their first cells are a
 * largest placement. */
struct partition {
    struct arrangement *problem;
    uint32_t *hits; /* by candidate: how many members of the growing clique reach it, or TAKEN */
    struct numbers around;
    struct numbers bordering; /* cells that have lost a neighbour since they were tried */
    int64_t cliques;
    int64_t patience; /* how many more cells may be tried in vain: many pieces have none to find */
};

#define TAKEN UINT32_MAX

/* Grows a clique from the cell, and keeps it if the cell is simplicial or it is forced to. Its
 * neighbours among the candidates below `tried` are then to be tried again. */
static bool try_clique(struct partition *partition, uint32_t first, bool is_forced,
                       uint32_t tried) {
    struct arrangement *problem = partition->problem;
    const struct numbers *reached = &problem->reached;
    struct numbers *around = &partition->around;
    struct numbers *bordering = &partition->bordering;
    uint32_t *hits = partition->hits;
    const size_t pending = bordering->count;
    if (hits[first] == TAKEN || (!is_forced && partition->patience <= 0)) {
        return true;
    }
    around->count = 0;
    if (!arrangement_targets(problem, first) || !numbers_append(around, reached, problem->pool)) {
        return false;
    }
    for (size_t i = 0; i < around->count; i++) {
        hits[around->at[i]] = hits[around->at[i]] == TAKEN ? TAKEN : 0;
    }
    bool is_simplicial = true;
    uint32_t size = 0;
    for (size_t i = 0; i < around->count && (is_simplicial || is_forced); i++) {
        if (hits[around->at[i]] != size) {
            is_simplicial &= hits[around->at[i]] == TAKEN;
            continue;
        }
        around->at[size++] = around->at[i];
        if (size > 1 && !arrangement_targets(problem, around->at[i])) {
            return false;
        }
        for (size_t j = 0; j < reached->count; j++) {
            const uint32_t each = reached->at[j];
            if (each < tried && hits[each] != TAKEN &&
                !numbers_add(bordering, each, problem->pool)) {
                return false;
            }
            hits[each] += hits[each] != TAKEN;
        }
    }
    if (!is_simplicial && !is_forced) {
        bordering->count = pending;
        partition->patience--;
        return true;
    }
    while (size > 0) {
        hits[around->at[--size]] = TAKEN;
    }
    partition->cliques++;
    partition->patience += is_simplicial && !is_forced ? TRIES_PER_CLIQUE : 0;
    problem->chosen[first] = is_simplicial;
    problem->chosen_count += is_simplicial;
    return true;
}

/* Bounds the number by that of the cliques, and chooses their simplicial cells. */
static bool bound_by_cliques(struct arrangement *problem, uint32_t *hits) {
    const uint32_t count = problem->candidates.count;
    struct partition partition = {.problem = problem,
                                  .hits = memset(hits, 0, count * sizeof *hits),
                                  .patience = TRIES_PER_CLIQUE * (int64_t)problem->grid.height};
    struct numbers *bordering = &partition.bordering;
    bool going = start_choosing(problem);
    /* The first round takes the simplicial cells, and the second whatever they leave. */
    for (uint32_t turn = 0; going && turn < 2 * count; turn++) {
        going =
            try_clique(&partition, turn % count, turn >= count, partition.patience > 0 ? turn : 0);
        while (going && bordering->count > 0) {
            going = try_clique(&partition, bordering->at[--bordering->count], false, turn + 1);
        }
    }
    arrangement_bound(problem, partition.cliques);
    return going;
}

/* Each stretch of a ride is a clique. This finds the ride that has the fewest, if there is any, and
 * numbers the candidates again, stretch by stretch, so that the tree search finds those cliques. */
static bool bound_by_stretches(struct arrangement *problem, uint32_t *stretches,
                               const struct rule **best) {
    const struct rules *rules = problem->piece.captures;
    struct numbering *candidates = &problem->candidates;
    uint32_t fewest = UINT32_MAX;
    /* The rules are sorted and come in opposite pairs, so their later half has each line once. */
    for (int i = rules->count / 2; i < rules->count; i++) {
        uint32_t count = UINT32_MAX;
        if (rules->at[i].range == UNLIMITED &&
            !number_stretches(problem, &rules->at[i], stretches, NULL, &count)) {
            return false;
        }
        *best = count < fewest ? &rules->at[i] : *best;
        fewest = count < fewest ? count : fewest;
    }
    if (*best == NULL) {
        return true;
    }
    uint32_t *order = pool_take(problem->pool, candidates->count, sizeof *order);
    if (order == NULL || !number_stretches(problem, *best, stretches, order, &fewest)) {
        return false;
    }
    for (uint32_t i = 0; i < candidates->count; i++) {
        candidates->indexes[i] = order[i];
        candidates->numbers[order[i]] = i;
    }
    pool_release(problem->pool, order);
    arrangement_bound(problem, fewest);
    return true;
}

bool bound_placement(struct arrangement *problem) {
    const struct rules *rules = problem->piece.captures;
    const struct rule *ride = NULL;
    struct pool pool = {.work = problem->pool->work};
    uint32_t *labels = pool_take(&pool, problem->candidates.count, sizeof *labels);
    arrangement_bound(problem, problem->candidates.count);
    bool going = labels != NULL && bound_by_stretches(problem, labels, &ride);
    if (going && features_within(rules->features, 0)) {
        going = choose_by_color(problem, &pool);
    } else if (going && rules->count == 4 && rules->at[0].range == UNLIMITED &&
               rules->at[1].range == UNLIMITED && features_within(rules->features, FEATURE_RIDES)) {
        going = choose_by_stretches(problem, ride, &pool);
    }
    if (going && problem->chosen != NULL) {
        arrangement_bound(problem, problem->chosen_count);
    } else if (going && ride == NULL) {
        going = bound_by_cliques(problem, labels);
    }
    pool_clear(&pool);
    return going;
}

/* ---- Covers: targets that share no candidate need a piece each ---- */

struct greedy_cover {
    struct arrangement *problem;
    bool *is_covered; /* by target */
    struct numbers sources;
};

/* Chooses the source that newly covers the most; of equals, the last. Trying them all costs about
 * the square of their number, so of many sources only a sample is tried. */
static bool choose_source(struct greedy_cover *cover) {
    struct arrangement *problem = cover->problem;
    const struct numbers *reached = &problem->reached;
    uint32_t best = 0;
    size_t most = 0;
    const size_t stride = 1 + cover->sources.count * cover->sources.count / LOOKS_PER_CHOICE;
    for (size_t i = 0; i < cover->sources.count; i += stride) {
        size_t gain = 0;
        if (!arrangement_targets(problem, cover->sources.at[i])) {
            return false;
        }
        for (size_t j = 0; j < reached->count; j++) {
            gain += !cover->is_covered[reached->at[j]];
        }
        if (gain > most || (gain == most && cover->sources.at[i] > best)) {
            most = gain;
            best = cover->sources.at[i];
        }
    }
    if (!arrangement_targets(problem, best)) {
        return false;
    }
    for (size_t j = 0; j < reached->count; j++) {
        cover->is_covered[reached->at[j]] = true;
    }
    problem->chosen[best] = true;
    problem->chosen_count++;
    return true;
}

/* For a piece that keeps to files and ranks: k pieces leave all but k files and k ranks empty, and
 * nothing attacks the cells where those cross. So there must be that many cells that need no cover.
 */
static void bound_by_crossing(struct arrangement *problem) {
    const struct rules *rules = problem->piece.captures;
    const int64_t width = problem->grid.width;
    const int64_t height = problem->grid.height;
    bool is_straight = true;
    int64_t fewest = 0;
    for (int i = 0; i < rules->count; i++) {
        is_straight &= rules->at[i].vector.x == 0 || rules->at[i].vector.y == 0;
    }
    while (is_straight &&
           (width - fewest) * (height - fewest) > width * height - problem->targets.count) {
        fewest++;
    }
    arrangement_bound(problem, fewest);
}

bool bound_cover(struct arrangement *problem) {
    struct pool *pool = problem->pool;
    const struct numbers *reached = &problem->reached;
    struct greedy_cover cover = {
        problem, .is_covered = pool_take_zeroed(pool, problem->targets.count, sizeof(bool))};
    /* By candidate: whether it reaches one of the targets that share none. */
    bool *is_claimed = pool_take_zeroed(pool, problem->candidates.count, sizeof *is_claimed);
    int64_t bound = 0;
    if (cover.is_covered == NULL || is_claimed == NULL || !start_choosing(problem)) {
        return false;
    }
    for (uint32_t target = 0; target < problem->targets.count; target++) {
        if (cover.is_covered[target]) {
            continue;
        }
        cover.sources.count = 0;
        if (!arrangement_sources(problem, target) ||
            !numbers_append(&cover.sources, reached, pool)) {
            return false;
        }
        if (reached->count == 0) {
            problem->has_no_way = true;
            return true;
        }
        size_t unclaimed = 0;
        while (unclaimed < reached->count && !is_claimed[reached->at[unclaimed]]) {
            unclaimed++;
        }
        for (size_t i = 0; unclaimed == reached->count && i < reached->count; i++) {
            is_claimed[reached->at[i]] = true;
        }
        bound += unclaimed == reached->count;
        if (!choose_source(&cover)) {
            return false;
        }
    }
    arrangement_bound(problem, bound);
    bound_by_crossing(problem);
    problem->has_no_way |= problem->number > problem->candidates.count;
    return true;
}
