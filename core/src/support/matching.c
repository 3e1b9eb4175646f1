/* The push-relabel method, which on the graphs of boards takes nearly linear time.
 *
 * A right vertex has a label: a lower bound on how many left vertices would have to move to other
 * mates to set it free. A left vertex without a mate takes the neighbour with the lowest label, and
 * whoever had that one goes to the back of the queue. Labels only rise. Now and then a
 * breadth-first search makes them exact, which also shows the right vertices that can never be set
 * free.
 *
 * When no more can be matched, the right vertices that can be set free are independent, together
 * with the left ones that are next to none of them. That is all but one end of each matched edge,
 * and no independent set is larger: König's theorem. */
#include "support/matching.h"

#define NEVER_FREE UINT32_MAX

enum {
    STEPS_PER_VERTEX = 3
};

struct matcher {
    struct bipartite_graph *graph;
    struct work *work;
    uint32_t *labels;
    uint32_t *waiting; /* a ring of the left vertices that lack a mate */
    uint32_t *reached; /* the queue of the breadth-first search */
};

static bool make_labels_exact(const struct matcher *matcher) {
    const struct bipartite_graph *graph = matcher->graph;
    uint32_t count = 0;
    for (uint32_t i = 0; i < graph->count; i++) {
        matcher->labels[i] = NEVER_FREE;
        if (!graph->vertices[i].is_left && graph->vertices[i].mate == NO_MATE) {
            matcher->labels[i] = 0;
            matcher->reached[count++] = i;
        }
    }
    for (uint32_t head = 0; head < count; head++) {
        const uint32_t label = matcher->labels[matcher->reached[head]];
        const struct bipartite_vertex *right = &graph->vertices[matcher->reached[head]];
        for (uint32_t edge = right->first; edge < right->end; edge++) {
            const uint32_t mate = graph->vertices[graph->neighbours[edge]].mate;
            if (mate != NO_MATE && matcher->labels[mate] == NEVER_FREE) {
                matcher->labels[mate] = label + 1;
                matcher->reached[count++] = mate;
            }
        }
        if (!work_spend(matcher->work, STEPS_PER_VERTEX + right->end - right->first)) {
            return false;
        }
    }
    return work_spend(matcher->work, graph->count);
}

/* Gives a left vertex a mate if it can ever have one, and returns the one that lost it, if any. */
static uint32_t push(const struct matcher *matcher, uint32_t left) {
    struct bipartite_vertex *vertices = matcher->graph->vertices;
    uint32_t best = NO_MATE;
    uint32_t lowest = NEVER_FREE;
    uint32_t second = NEVER_FREE;
    for (uint32_t edge = vertices[left].first; edge < vertices[left].end; edge++) {
        const uint32_t right = matcher->graph->neighbours[edge];
        const uint32_t label = matcher->labels[right];
        if (label < lowest) {
            second = lowest;
            lowest = label;
            best = right;
        } else if (label < second) {
            second = label;
        }
    }
    if (best == NO_MATE) {
        return NO_MATE;
    }
    const uint32_t loser = vertices[best].mate;
    if (loser != NO_MATE) {
        vertices[loser].mate = NO_MATE;
    }
    vertices[best].mate = left;
    vertices[left].mate = best;
    matcher->labels[best] = second == NEVER_FREE ? NEVER_FREE : second + 1;
    return loser;
}

static bool match(const struct matcher *matcher) {
    const struct bipartite_graph *graph = matcher->graph;
    uint32_t tail = 0;
    for (uint32_t i = 0; i < graph->count; i++) {
        graph->vertices[i].mate = NO_MATE;
        if (graph->vertices[i].is_left) {
            matcher->waiting[tail++] = i;
        }
    }
    const uint32_t ring = tail + 1;
    for (uint32_t head = 0; head != tail;) {
        if (!make_labels_exact(matcher)) {
            return false;
        }
        for (uint32_t pushes = 0; pushes < ring && head != tail; pushes++) {
            const struct bipartite_vertex *left = &graph->vertices[matcher->waiting[head]];
            const uint32_t loser = push(matcher, matcher->waiting[head]);
            head = (head + 1) % ring;
            if (loser != NO_MATE) {
                matcher->waiting[tail] = loser;
                tail = (tail + 1) % ring;
            }
            if (!work_spend(matcher->work, STEPS_PER_VERTEX + left->end - left->first)) {
                return false;
            }
        }
    }
    return make_labels_exact(matcher);
}

bool matching_find(struct bipartite_graph *graph, struct pool *pool) {
    const size_t room = (size_t)graph->count + 1;
    uint32_t *memory = pool_take(pool, room, 3 * sizeof *memory);
    if (memory == NULL) {
        return false;
    }
    const struct matcher matcher = {graph, pool->work, memory, memory + room, memory + 2 * room};
    if (!match(&matcher)) {
        return false;
    }
    for (uint32_t i = 0; i < graph->count; i++) {
        struct bipartite_vertex *vertex = &graph->vertices[i];
        if (vertex->is_left) {
            vertex->is_independent =
                vertex->mate == NO_MATE || matcher.labels[vertex->mate] == NEVER_FREE;
        } else {
            vertex->is_independent = matcher.labels[i] != NEVER_FREE;
        }
    }
    pool_release(pool, memory);
    return true;
}
