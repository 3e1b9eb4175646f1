/* The JSON of every standard-board question of the busiest routes. The ordinary handlers and
 * renderer make it at start-up, so it cannot disagree with them. */
#ifndef PRECOMPUTED_H
#define PRECOMPUTED_H

#include "dispatch/reply.h"
#include "dispatch/routes.h"

struct precomputed {
    /* By route number: its first entries for answers by name and in numbers, or NOT_PRECOMPUTED. */
    size_t (*first_entries)[2];
    size_t busiest_count; /* the entries that deserve a ready-made HTTP response come first */
    struct buffer bytes;
    struct buffer ends; /* a uint32_t for each entry */
};

/* Free it even if this fails. */
bool precomputed_build(struct precomputed *precomputed, const struct routes *routes);
void precomputed_free(struct precomputed *precomputed);

/* The question's entry, or NOT_PRECOMPUTED. */
size_t precomputed_find(const struct precomputed *precomputed, const struct question *question);

/* With its newline. Empty for the entries in a hexagon's missing corners. */
struct span precomputed_bytes(const struct precomputed *precomputed, size_t entry);

#endif
