/* Disjoint sets as a forest: each member has a parent in its set, and the root is its own. */
#ifndef KEIMA_UNION_FIND_H
#define KEIMA_UNION_FIND_H

#include <stdint.h>

/* It halves the path on its way, so that later searches are short. */
static inline uint32_t union_find_root(uint32_t *parents, uint32_t member) {
    while (parents[member] != member) {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    return member;
}

#endif
