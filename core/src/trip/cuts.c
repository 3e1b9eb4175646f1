#include "trip/cuts.h"

enum {
    ROUNDING = TSP_WHOLE / 1024,  /* more than the error in a sum of shares */
    LEAST_BREACH = TSP_WHOLE / 50 /* for a cut to be worth its row */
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

static void keep(struct tsp_cuts *cuts, const struct tsp_cut *cut) {
    if (cuts->count < TSP_MAX_NEW_CUTS) {
        cuts->at[cuts->count++] = *cut;
    }
}

/* ---- Subtours: sets that the blend leaves by less than two whole edges ---- */

struct shrinking {
    struct tsp_cuts *cuts;
    struct groups groups;
    int group_count;
    int leaving[TSP_MAX_NODES];                /* by leader: the shares that leave the group */
    int between[TSP_MAX_NODES][TSP_MAX_NODES]; /* by two leaders */
};

static bool is_subtour(const struct shrinking *shrinking, int leader) {
    return shrinking->leaving[leader] < 2 * TSP_WHOLE - LEAST_BREACH;
}

/* The nodes outside make the same cut, so it takes the side with fewer edges. */
static void keep_subtour(struct shrinking *shrinking, int leader) {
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
    keep(shrinking->cuts, &cut);
}

/* There must be a third group, since all the nodes together are no subtour. */
static void merge(struct shrinking *shrinking, int leader, int other) {
    shrinking->leaving[leader] += shrinking->leaving[other] - 2 * shrinking->between[leader][other];
    for (int node = 0; node < shrinking->groups.node_count; node++) {
        shrinking->between[leader][node] += shrinking->between[other][node];
        shrinking->between[node][leader] = shrinking->between[leader][node];
    }
    unite(&shrinking->groups, leader, other);
    shrinking->group_count--;
    shrinking->cuts->steps += shrinking->groups.node_count / 2;
    if (is_subtour(shrinking, leader)) {
        keep_subtour(shrinking, leader);
    }
}

/* If there is a subtour, there is one that does not part two groups with a whole edge between. */
static void merge_along_whole_edges(struct shrinking *shrinking, const struct tsp_blend *blend) {
    for (int before = 0; before != shrinking->group_count;) {
        before = shrinking->group_count;
        for (int i = 0; i < blend->count && shrinking->group_count > 2; i++) {
            const int a = shrinking->groups.leaders[blend->shares[i].edge.a];
            const int b = shrinking->groups.leaders[blend->shares[i].edge.b];
            if (a != b && shrinking->between[a][b] > TSP_WHOLE - ROUNDING &&
                !is_subtour(shrinking, a) && !is_subtour(shrinking, b)) {
                merge(shrinking, a, b);
            }
        }
        shrinking->cuts->steps += blend->count;
    }
}

/* Stoer and Wagner: take next the group most attached to those taken. Then no set that parts the
 * last two is left by less than the last alone, which has been looked at. */
static void merge_last_two(struct shrinking *shrinking) {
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
    merge(shrinking, newest, waiting[0]);
}

static void find_subtours(struct tsp_cuts *cuts, const struct tsp_blend *blend) {
    struct shrinking shrinking = {
        .cuts = cuts, .groups = single_nodes(blend->node_count), .group_count = blend->node_count};
    for (int node = 0; node < blend->node_count; node++) {
        shrinking.leaving[node] = 2 * TSP_WHOLE;
    }
    for (int i = 0; i < blend->count; i++) {
        const struct tsp_share share = blend->shares[i];
        shrinking.between[share.edge.a][share.edge.b] = share.amount;
        shrinking.between[share.edge.b][share.edge.a] = share.amount;
    }
    merge_along_whole_edges(&shrinking, blend);
    while (cuts->count == 0 && shrinking.group_count > 2) {
        merge_last_two(&shrinking);
    }
}

/* ---- Blossoms ---- */

/* Makes teeth of the edges that leave the set and are mostly used, one a node at most. Returns
 * their number, and the shares of all the cut's edges. */
static int grow_teeth(struct tsp_cut *cut, const struct tsp_blend *blend, int *used) {
    int count = 0;
    *used = 0;
    for (int i = 0; i < blend->count; i++) {
        const struct tsp_edge edge = blend->shares[i].edge;
        const int root = cut->inside[edge.a] ? edge.a : edge.b;
        if (!cut->inside[root]) {
            continue;
        }
        if (cut->inside[edge.a] == cut->inside[edge.b]) {
            *used += blend->shares[i].amount;
        } else if (blend->shares[i].amount > TSP_WHOLE / 2 && cut->teeth[root] == root) {
            cut->teeth[root] = (uint8_t)(edge.a + edge.b - root);
            *used += blend->shares[i].amount;
            count++;
        }
    }
    return count;
}

static void try_blossom(struct tsp_cuts *cuts, const struct tsp_blend *blend,
                        const struct groups *groups, int leader) {
    struct tsp_cut cut = {0};
    int used;
    const int size = enclose(&cut, groups, leader);
    const int teeth = grow_teeth(&cut, blend, &used);
    cut.most = size + teeth / 2;
    if (teeth % 2 == 1 && used > cut.most * TSP_WHOLE + LEAST_BREACH) {
        keep(cuts, &cut);
    }
}

/* The edge between two groups that is nearest to half used; null if all are whole. */
static const struct tsp_edge *most_doubtful(const struct tsp_blend *blend,
                                            const struct groups *groups) {
    const struct tsp_edge *found = NULL;
    int most = ROUNDING;
    for (int i = 0; i < blend->count; i++) {
        const struct tsp_share *share = &blend->shares[i];
        if (tsp_share_doubt(*share) > most &&
            groups->leaders[share->edge.a] != groups->leaders[share->edge.b]) {
            most = tsp_share_doubt(*share);
            found = &share->edge;
        }
    }
    return found;
}

/* A broken blossom is left by few doubtful edges, so the sets to try are those that they join. */
static void find_blossoms(struct tsp_cuts *cuts, const struct tsp_blend *blend) {
    struct groups groups = single_nodes(blend->node_count);
    for (const struct tsp_edge *edge; (edge = most_doubtful(blend, &groups)) != NULL;) {
        const int leader = groups.leaders[edge->a];
        unite(&groups, leader, groups.leaders[edge->b]);
        try_blossom(cuts, blend, &groups, leader);
        cuts->steps += 2 * blend->count;
    }
}

void tsp_cuts_find(struct tsp_cuts *cuts, const struct tsp_blend *blend) {
    cuts->count = 0;
    cuts->steps = 0;
    find_subtours(cuts, blend);
    find_blossoms(cuts, blend);
}
