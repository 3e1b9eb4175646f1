/* The tours of any piece, with any ends, as the Hamiltonian cycles of one undirected graph.
 *
 * Some nodes of that network are twins, joined by an edge that every cycle must use. They have
 * two uses. An open tour is a cycle through an extra pair of twins, one next to each cell that may
 * be first, and the other next to each that may be last. And where moves have a direction, each
 * cell is a pair of twins: moves arrive at one and leave from the other. */
#ifndef KEIMA_TOUR_NETWORK_H
#define KEIMA_TOUR_NETWORK_H

#include "support/bignum.h"
#include "tour/move_table.h"

struct network {
    uint32_t count;       /* of nodes */
    uint32_t *firsts;     /* by node, and one more: where its neighbours begin */
    uint32_t *neighbours; /* by all edges but the one to its twin */
    uint32_t *twins;      /* by node; itself if it has none */
    bool is_halved;       /* each cycle stands for a tour and for its reverse */
};

/* Gives a network of so many nodes these edges, and no twins. */
bool network_connect(struct network *network, uint32_t nodes, const struct edge *edges,
                     size_t count, struct pool *pool);

/* Numbers the nodes by the cells' places. Unless it is directed, it has only the two-way moves. */
bool network_build(struct network *network, const struct move_table *table, struct tour_ends ends,
                   bool is_directed, struct pool *pool);

/* The next two fail with KEIMA_UNDECIDED once they have taken more steps than their effort. */

/* Whether a directed network has a cycle, by backtracking. It suits wide boards with many tours. */
bool network_search(const struct network *network, uint64_t effort, struct pool *pool, bool *found);

struct cycle_count {
    bool is_zero; /* a remainder of 0 would not prove that */
    struct count_form form;
    uint64_t *limbs; /* an exact count has a spare one, so that it can be doubled */
};

/* Counts the cycles with a sweep. It suits narrow boards, however long. */
bool network_count(const struct network *network, uint64_t modulus, uint64_t effort,
                   struct pool *pool, struct cycle_count *count);

/* Whether any tour has these ends, by such a sweep. */
bool tour_exists_by_sweep(const struct move_table *table, struct tour_ends ends, uint64_t effort,
                          struct pool *pool, bool *exists);

#endif
