/* The tree search: branch and bound over sets of bits. tree.c walks the tree, and branching.c says
 * where each node branches. */
#ifndef KEIMA_ARRANGE_TREE_H
#define KEIMA_ARRANGE_TREE_H

#include "arrange/methods.h"

enum {
    WORD_BITS = 64
};

/* Every way below a node has one of its branches, which are candidates. Each is tried in turn, and
 * is no longer allowed after that, so that no way is found twice. */
struct tree_node {
    uint64_t *allowed, *branches; /* sets of candidates */
    uint64_t *unreached;          /* a set of targets, in a cover */
};

struct tree {
    struct arrangement *problem;
    size_t words, target_words; /* of a set of candidates, and of targets */
    uint64_t *targets;          /* a set for each candidate */
    uint64_t *sources;          /* a set for each target, in a cover */
    uint64_t *spare;            /* two sets of candidates, for branching */
    uint32_t *gains, *slacks;   /* by candidate, for branching */
    uint32_t *members;          /* room for all candidates */
    uint64_t *nodes;            /* from the root down */
    size_t node_room;
    struct numbers path; /* the candidate that each of those nodes is trying */
    uint64_t found;      /* ways */
    uint64_t steps;      /* taken, and not yet paid for */
};

/* Set the node's branches, which start empty, when so many pieces are yet to be added. They may
 * also allow less. */
void branch_placement(struct tree *tree, struct tree_node node, uint32_t pieces);
void branch_cover(struct tree *tree, struct tree_node node, uint32_t pieces);

static inline void bits_add(uint64_t *set, uint32_t member) {
    set[member / WORD_BITS] |= UINT64_C(1) << member % WORD_BITS;
}

static inline void bits_remove(uint64_t *set, uint32_t member) {
    set[member / WORD_BITS] &= ~(UINT64_C(1) << member % WORD_BITS);
}

/* The least member that is no less than from, or NOT_NUMBERED. */
static inline uint32_t bits_next(const uint64_t *set, size_t words, uint32_t from) {
    uint64_t mask = UINT64_MAX << from % WORD_BITS;
    for (size_t word = from / WORD_BITS; word < words; word++, mask = UINT64_MAX) {
        if ((set[word] & mask) != 0) {
            return (uint32_t)(word * WORD_BITS) + (uint32_t)__builtin_ctzll(set[word] & mask);
        }
    }
    return NOT_NUMBERED;
}

#define FOR_EACH_BIT(each, set, words)                                                             \
    for (uint32_t each = bits_next(set, words, 0); (each) != NOT_NUMBERED;                         \
         (each) = bits_next(set, words, (each) + 1))

static inline uint32_t bits_in_common(const uint64_t *a, const uint64_t *b, size_t words) {
    uint32_t count = 0;
    for (size_t word = 0; word < words; word++) {
        count += (uint32_t)__builtin_popcountll(a[word] & b[word]);
    }
    return count;
}

#endif
