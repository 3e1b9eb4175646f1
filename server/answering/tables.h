/* The JSON of every standard-board question of the prepared routes. The ordinary handlers and
 * renderer make it at start-up, so it cannot disagree with them. */
#ifndef TABLES_H
#define TABLES_H

#include "routes.h"

struct tables {
    /* Each route has a table for answers by name and, on squares, one for answers in numbers. */
    uint32_t first_entry[MAX_ROUTES][2];
    size_t response_count; /* the entries that deserve a ready-made response come first */
    struct account account;
    struct buffer bytes;
    struct buffer ends; /* a uint32_t for each entry */
};

/* The tables must not move afterwards. Free them even if this fails. */
bool tables_build(struct tables *tables);
void tables_free(struct tables *tables);

bool tables_find(const struct tables *tables, const struct question *question, size_t *entry);

/* With its newline. Empty for the entries in a hexagon's missing corners. */
struct span tables_bytes(const struct tables *tables, size_t entry);

#endif
