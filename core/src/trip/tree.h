/* Held and Karp's lower bound.
 *
 * A 1-tree is a spanning tree of all nodes but the last, plus two edges to the last. Every cycle is
 * one, so none weighs less than the lightest. A penalty on a node, added to each of its edges and
 * taken off twice, changes the weight of no cycle; so the bound holds for any penalties. */
#ifndef KEIMA_TRIP_TREE_H
#define KEIMA_TRIP_TREE_H

#include "trip/edges.h"

struct tsp_penalties {
    int64_t at[TSP_MAX_NODES];
};

struct tsp_tree {
    int64_t weight;
    /* The spanning tree, in which each a is a new node and each b an earlier one or node 0; then
     * the lighter and the heavier edge of the last node, which is their a. */
    struct tsp_edge edges[TSP_MAX_NODES];
    uint8_t degrees[TSP_MAX_NODES];
};

/* Finds the lightest 1-tree. There must be at least three nodes. */
void tsp_tree_span(struct tsp_tree *tree, const struct tsp_edges *edges,
                   const struct tsp_penalties *penalties);

bool tsp_tree_is_cycle(const struct tsp_tree *tree, const struct tsp *tsp);

/* Lists the nodes of a tree that is a cycle. */
void tsp_tree_to_cycle(const struct tsp_tree *tree, const struct tsp *tsp, struct tsp_cycle *cycle);

/* Given the lightest 1-tree, forbids each edge that no 1-tree within the limit can have. */
void tsp_tree_forbid_heavy(const struct tsp_tree *tree, struct tsp_edges *edges,
                           const struct tsp_penalties *penalties, int64_t limit);

#endif
