/* All distances of a small grid, filled a row at a time, so that a long run of questions about one
 * position searches from each cell once at most. */
#ifndef KEIMA_TABLE_H
#define KEIMA_TABLE_H

#include "search/flood.h"

struct table {
    uint32_t questions; /* asked so far, up to the number that pays for a table */
    int16_t *rows;
    bool *filled;
};

/* Counts a question, and says whether a table should answer it. */
bool table_pays(struct table *table, const struct grid *grid);

bool table_distance(struct table *table, struct flood *flood, struct pool *pool, uint32_t from,
                    uint32_t to, int64_t *distance);

#endif
