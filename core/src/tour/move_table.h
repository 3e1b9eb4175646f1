/* The moves of any piece as a list, with what it shows about tours: an order of the cells that
 * suits a sweep, and whether colours leave a tour possible. */
#ifndef KEIMA_TOUR_MOVE_TABLE_H
#define KEIMA_TOUR_MOVE_TABLE_H

#include "tour/task.h"

struct edge {
    uint32_t from, to;
};

/* It has only a grid's open cells, which go by index. */
struct move_table {
    const struct grid *grid;
    struct edge *moves; /* in cell order */
    bool *is_two_way;   /* by move */
    size_t count;
    bool all_two_way;
    uint32_t *places; /* by cell: its place in an order that keeps moves short */
    uint8_t *colors;  /* by cell: 0 or 1, and the commoner is 0 */
    bool alternates;  /* every move changes the colour */
    uint32_t surplus; /* then, by how many cells colour 0 is the commoner */
    bool is_connected;
};

/* Fails with KEIMA_UNDECIDED if there are too many moves for any search of them to end. */
bool move_table_build(struct move_table *table, const struct grid *grid, struct pool *pool);

/* Which tours are meant. TOUR_NO_CELL stands for any cell, and a closed tour has it for both. */
struct tour_ends {
    uint32_t first, last;
    bool closed;
};

/* Whether colours, or cells that are cut off, rule all those tours out. */
bool move_table_refutes(const struct move_table *table, struct tour_ends ends);

/* Whether a cell can be one end of an open tour. `wanted` and `other_end` are the cells that were
 * given for this end and for the other, or TOUR_NO_CELL. */
bool move_table_allows_end(const struct move_table *table, uint32_t cell, uint32_t wanted,
                           uint32_t other_end);

#endif
