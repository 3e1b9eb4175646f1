/* The tours of any piece, with any ends, as the Hamiltonian cycles of one undirected graph.
 *
 * Some nodes of that network are twins, joined by an edge that every cycle must use. They have
 * two uses. An open tour is a cycle through an extra pair of twins, one next to each cell that may
 * be first, and the other next to each that may be last. And where moves have a direction, each
 * cell is a pair of twins: moves arrive at one and leave from the other. */
#ifndef KEIMA_TOUR_NETWORK_H
#define KEIMA_TOUR_NETWORK_H

#include "support/bignum.h"
#include "tour/task.h"

/* ---- The moves of any piece as a list, with what it shows about tours ---- */

struct tour_edge {
    uint32_t from, to;
};

/* It has only a grid's open cells, which go by index. */
struct move_table {
    const struct grid *grid;
    struct tour_edge *moves; /* in cell order */
    bool *is_two_way;        /* by move */
    size_t count;
    uint32_t *firsts; /* by cell, and one more: where its moves begin */
    bool all_two_way;
    uint32_t *places; /* by cell: its place in an order that keeps moves short */
    uint8_t *colors;  /* by cell: 0 or 1, and the commoner is 0 */
    bool alternates;  /* every move changes the colour */
    uint32_t surplus; /* then, by how many cells colour 0 is the commoner */
    bool is_connected;
};

/* Fails with KEIMA_MOVE_LIMIT if there are too many moves for any search of them to end. */
bool move_table_build(struct move_table *table, const struct grid *grid, struct pool *pool);

/* Whether one move leads from the first open cell to the second. */
bool move_table_has(const struct move_table *table, uint32_t from, uint32_t to);

/* Which tours are meant. TOUR_NO_CELL stands for any cell, and a closed tour has it for both. */
struct tour_ends {
    uint32_t first, last;
    bool closed;
};

/* Whether colours, or cells that are cut off, rule all those tours out. */
bool move_table_refutes(const struct move_table *table, struct tour_ends ends);

/* ---- The network ---- */

struct network {
    uint32_t count;       /* of nodes */
    uint32_t *firsts;     /* by node, and one more: where its neighbours begin */
    uint32_t *neighbours; /* by all edges but the one to its twin */
    uint32_t *twins;      /* by node; itself if it has none */
    bool repeats;   /* it is alike all along, as on an empty rectangle, and swept to the end */
    bool is_halved; /* each cycle stands for a tour and for its reverse */
};

/* Numbers the nodes by the cells' places. Unless it is directed, it has only the two-way moves. */
bool network_build(struct network *network, const struct move_table *table, struct tour_ends ends,
                   bool is_directed, struct pool *pool);

/* The next two fail with KEIMA_UNDECIDED once they have taken more steps than their effort. */

/* Looks for a cycle of a directed network, by backtracking, which suits wide boards with many
 * tours. Gives each node's neighbour in it other than its twin, or null if there is no cycle. */
bool network_search(const struct network *network, uint64_t effort, struct pool *pool,
                    const uint32_t **partners);

struct cycle_count {
    bool is_zero; /* a remainder of 0 would not prove that */
    struct count_form form;
    uint64_t *limbs; /* an exact count has one more than it needs, so that it can be doubled */
};

/* Counts the cycles with a sweep. It suits narrow boards, however long. */
bool network_count(const struct network *network, uint64_t modulus, uint64_t effort,
                   struct pool *pool, struct cycle_count *count);

enum {
    MOST_SUBSET_CELLS = 20 /* the factorial fits 64 bits, and the table 80 MiB */
};

/* What move_table_count() costs, on a board of at most MOST_SUBSET_CELLS. */
static inline uint64_t move_table_count_steps(const struct move_table *table) {
    return (table->grid->open_count + table->count / 8) << table->grid->open_count;
}

/* Counts tours as sequences of cells, however many moves each cell has. A loop counts once for each
 * direction. Unless it is directed, only the two-way moves are used. */
bool move_table_count(const struct move_table *table, struct tour_ends ends, bool is_directed,
                      struct pool *pool, uint64_t *count);

/* Whether any tour has these ends, by such a sweep. */
bool tour_exists_by_sweep(const struct move_table *table, struct tour_ends ends, uint64_t effort,
                          struct pool *pool, bool *exists);

#endif
