/* The offsets that are sums and differences of some vectors. No moves along them lead anywhere
 * else, which is why a bishop or a camel keeps its colour. */
#ifndef KEIMA_LATTICE_H
#define KEIMA_LATTICE_H

#include "model/rules.h"

enum {
    STEPS_PER_LATTICE_VECTOR = 12
};

/* Two vectors that generate it. The second is zero while it is a line; a zeroed one is a point. */
struct lattice {
    struct point a, b;
};

void lattice_add_rules(struct lattice *lattice, const struct rules *rules);

bool lattice_has(const struct lattice *lattice, struct point offset);

#endif
