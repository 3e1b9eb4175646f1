/* Separation: finds cuts, the inequalities that every cycle satisfies, which a fractional
 * solution violates.
 *
 * Subtours are found by shrinking groups of nodes into one, as in Stoer and Wagner's minimum
 * cut. Blossoms are guessed from the sets that fractional edges connect. */
#include "trip/proof.h"

enum {
    ROUNDING = TSP_ONE / 1024,     /* more than the error in a sum of values */
    LEAST_VIOLATION = TSP_ONE / 50 /* for a cut to be worth its row */
};

/* Disjoint sets of nodes, each known by one of them. */
struct groups {
    int node_count;
    uint8_t leaders[TSP_MAX_NODES];
};

static struct groups single_nodes(int node_count) {
    struct groups groups = {.node_count = node_count};
    for (int node = 0; node < node_count; node++) {
        groups.leaders[node] = (uint8_t)node;
    }
    return groups;
}

static void unite(struct groups *groups, int leader, int other) {
    for (int node = 0; node < groups->node_count; node++) {
        if (groups->leaders[node] == other) {
            groups->leaders[node] = (uint8_t)leader;
        }
    }
}

/* Starts a cut around a group, without teeth, and returns the number of nodes inside. */
static int enclose(struct tsp_cut *cut, const struct groups *groups, int leader) {
    int size = 0;
    for (int node = 0; node < groups->node_count; node++) {
        cut->inside[node] = groups->leaders[node] == leader;
        cut->teeth[node] = (uint8_t)node;
        size += cut->inside[node];
    }
    return size;
}

static void list_cut(struct tsp_cuts *cuts, const struct tsp_cut *cut) {
    if (cuts->count < TSP_MAX_NEW_CUTS) {
        cuts->at[cuts->count++] = *cut;
    }
}

/* ---- Subtours: sets whose leaving edges add up to less than two, found by shrinking ---- */

struct shrinking {
    struct tsp_cuts *cuts;
    struct groups groups;
    int group_count;
    int leaving[TSP_MAX_NODES]; /* by leader: the sum of the values that leave the group */
    int between[TSP_MAX_NODES][TSP_MAX_NODES]; /* by two leaders */
};

static bool is_subtour(const struct shrinking *shrinking, int leader) {
    return shrinking->leaving[leader] < 2 * TSP_ONE - LEAST_VIOLATION;
}

/* Makes two groups one, and lists it if it is a subtour. There must be a third group, since all
 * the nodes together are no subtour. */
static void shrink(struct shrinking *shrinking, int leader, int other) {
    shrinking->leaving[leader] += shrinking->leaving[other] - 2 * shrinking->between[leader][other];
    for (int node = 0; node < shrinking->groups.node_count; node++) {
        shrinking->between[leader][node] += shrinking->between[other][node];
        shrinking->between[node][leader] = shrinking->between[leader][node];
    }
    unite(&shrinking->groups, leader, other);
    shrinking->group_count--;
    shrinking->cuts->steps += shrinking->groups.node_count / 2;
    if (is_subtour(shrinking, leader)) {
        /* The nodes outside make the same cut, so it takes the side with fewer edges. */
        const int node_count = shrinking->groups.node_count;
        struct tsp_cut cut = {0};
        int size = enclose(&cut, &shrinking->groups, leader);
        if (2 * size > node_count) {
            for (int node = 0; node < node_count; node++) {
                cut.inside[node] = !cut.inside[node];
            }
            size = node_count - size;
        }
        cut.most = size - 1;
        list_cut(shrinking->cuts, &cut);
    }
}

/* Shrinks the edges of value 1. That is safe: if there is a subtour, there is one that does not
 * split such an edge. */
static void shrink_whole_edges(struct shrinking *shrinking, const struct tsp_support *support) {
    for (int before = 0; before != shrinking->group_count;) {
        before = shrinking->group_count;
        for (int i = 0; i < support->count && shrinking->group_count > 2; i++) {
            const int a = shrinking->groups.leaders[support->at[i].edge.a];
            const int b = shrinking->groups.leaders[support->at[i].edge.b];
            if (a != b && shrinking->between[a][b] > TSP_ONE - ROUNDING &&
                !is_subtour(shrinking, a) && !is_subtour(shrinking, b)) {
                shrink(shrinking, a, b);
            }
        }
        shrinking->cuts->steps += support->count;
    }
}

/* One phase of Stoer and Wagner's minimum cut: take next the group most attached to those taken.
 * The minimum cut between the last two is then the last alone, which has been checked. */
static void shrink_last_two(struct shrinking *shrinking) {
    int waiting[TSP_MAX_NODES] = {0};
    int attached[TSP_MAX_NODES] = {0};
    int count = 0;
    for (int node = 0; node < shrinking->groups.node_count; node++) {
        if (shrinking->groups.leaders[node] == node) {
            waiting[count++] = node;
        }
    }
    shrinking->cuts->steps += count * count / 3;
    int newest = waiting[--count];
    while (count > 1) {
        int next = 0;
        for (int i = 0; i < count; i++) {
            attached[waiting[i]] += shrinking->between[newest][waiting[i]];
            if (attached[waiting[i]] > attached[waiting[next]]) {
                next = i;
            }
        }
        newest = waiting[next];
        waiting[next] = waiting[--count];
    }
    shrink(shrinking, newest, waiting[0]);
}

static void find_subtours(struct tsp_cuts *cuts, const struct tsp_support *support) {
    struct shrinking shrinking = {.cuts = cuts,
                                  .groups = single_nodes(support->node_count),
                                  .group_count = support->node_count};
    for (int node = 0; node < support->node_count; node++) {
        shrinking.leaving[node] = 2 * TSP_ONE;
    }
    for (int i = 0; i < support->count; i++) {
        const struct tsp_variable variable = support->at[i];
        shrinking.between[variable.edge.a][variable.edge.b] = variable.value;
        shrinking.between[variable.edge.b][variable.edge.a] = variable.value;
    }
    shrink_whole_edges(&shrinking, support);
    while (cuts->count == 0 && shrinking.group_count > 2) {
        shrink_last_two(&shrinking);
    }
}

/* ---- Blossoms ---- */

/* Makes teeth of the edges over one half that leave the set, one a node at most. Returns their
 * number, and gives the sum of the values of all the cut's edges. */
static int grow_teeth(struct tsp_cut *cut, const struct tsp_support *support, int *used) {
    int count = 0;
    *used = 0;
    for (int i = 0; i < support->count; i++) {
        const struct tsp_edge edge = support->at[i].edge;
        const int root = cut->inside[edge.a] ? edge.a : edge.b;
        if (!cut->inside[root]) {
            continue;
        }
        if (cut->inside[edge.a] == cut->inside[edge.b]) {
            *used += support->at[i].value;
        } else if (support->at[i].value > TSP_ONE / 2 && cut->teeth[root] == root) {
            cut->teeth[root] = (uint8_t)(edge.a + edge.b - root);
            *used += support->at[i].value;
            count++;
        }
    }
    return count;
}

/* Lists the blossom around a group, if the solution violates it. */
static void try_blossom(struct tsp_cuts *cuts, const struct tsp_support *support,
                        const struct groups *groups, int leader) {
    struct tsp_cut cut = {0};
    int used;
    const int size = enclose(&cut, groups, leader);
    const int teeth = grow_teeth(&cut, support, &used);
    cut.most = size + teeth / 2;
    if (teeth % 2 == 1 && used > cut.most * TSP_ONE + LEAST_VIOLATION) {
        list_cut(cuts, &cut);
    }
}

/* The edge between two groups that is nearest to one half; null if none is fractional. */
static const struct tsp_edge *most_fractional(const struct tsp_support *support,
                                              const struct groups *groups) {
    const struct tsp_edge *found = NULL;
    int most = ROUNDING;
    for (int i = 0; i < support->count; i++) {
        const struct tsp_variable *variable = &support->at[i];
        if (tsp_fractionality(*variable) > most &&
            groups->leaders[variable->edge.a] != groups->leaders[variable->edge.b]) {
            most = tsp_fractionality(*variable);
            found = &variable->edge;
        }
    }
    return found;
}

void tsp_separate(struct tsp_cuts *cuts, const struct tsp_support *support) {
    cuts->count = 0;
    cuts->steps = 0;
    find_subtours(cuts, support);

    /* Few fractional edges leave a violated blossom, so the sets to try are those that they
     * connect. */
    struct groups groups = single_nodes(support->node_count);
    for (const struct tsp_edge *edge; (edge = most_fractional(support, &groups)) != NULL;) {
        const int leader = groups.leaders[edge->a];
        unite(&groups, leader, groups.leaders[edge->b]);
        try_blossom(cuts, support, &groups, leader);
        cuts->steps += 2 * support->count;
    }
}
