/* The bounds of the tree search, and where it branches. A node that a bound rules out gets no
 * branches. */
#include "arrange/tree.h"

/* ---- Placements ----
 *
 * The allowed cells are split greedily into cliques, which hold one piece each at most. Fewer
 * cliques than pieces leave no way. If there are just as many, each needs a piece, and the smallest
 * is the place to branch: for queens, the file with the fewest cells left. If there are more, some
 * piece stands outside the first few. */

/* Moves a clique that has the first cell from the rest to tree->members, and returns its size. */
static uint32_t take_clique(struct tree *tree, uint64_t *rest, uint32_t first) {
    const size_t words = tree->words;
    uint64_t *joinable = tree->spare;
    const uint64_t *before = rest;
    uint32_t size = 0;
    for (uint32_t each = first; each != NOT_NUMBERED; each = bits_next(joinable, words, each + 1)) {
        const uint64_t *reached = tree->targets + each * words;
        for (size_t word = each / WORD_BITS; word < words; word++) {
            joinable[word] = before[word] & reached[word];
        }
        before = joinable;
        bits_remove(rest, each);
        tree->members[size++] = each;
    }
    tree->steps += size * (2 + (words - first / WORD_BITS) / 2);
    return size;
}

void branch_placement(struct tree *tree, struct tree_node node, uint32_t pieces) {
    const size_t size = tree->words * sizeof *node.allowed;
    uint64_t *rest = tree->spare + tree->words;
    uint32_t *smallest = tree->gains;
    uint32_t fewest = UINT32_MAX;
    uint32_t first = 0;
    memcpy(pieces == 1 ? node.branches : rest, node.allowed, size);
    for (uint32_t cliques = 1; pieces > 1 && cliques <= pieces; cliques++) {
        first = bits_next(rest, tree->words, first);
        if (first == NOT_NUMBERED) {
            return;
        }
        if (cliques == pieces) {
            memcpy(node.branches, rest, size);
        }
        const uint32_t members = take_clique(tree, rest, first);
        if (members < fewest) {
            fewest = members;
            memcpy(smallest, tree->members, members * sizeof *smallest);
        }
    }
    if (pieces > 1 && bits_next(rest, tree->words, first) == NOT_NUMBERED) {
        memset(node.branches, 0, size);
        for (uint32_t i = 0; i < fewest; i++) {
            bits_add(node.branches, smallest[i]);
        }
    }
}

/* ---- Covers ----
 *
 * Give each unreached target a weight, such that those of no candidate weigh more than one piece.
 * Then the total weight is a lower bound on the pieces: a solution of the LP relaxation's dual. A
 * target starts with one over the most that any of its candidates would newly reach, and then takes
 * what slack they all have left. A candidate's own slack adds to the bound if it is chosen, which
 * rules many out. The place to branch is the target with the fewest candidates left. */

enum {
    ONE_PIECE = 1 << 24 /* as a weight */
};

/* Puts the target's allowed candidates in tree->members, and returns their number. */
static uint32_t list_sources(struct tree *tree, const uint64_t *allowed, uint32_t target) {
    const uint64_t *sources = tree->sources + target * tree->words;
    uint32_t count = 0;
    for (size_t word = 0; word < tree->words; word++) {
        for (uint64_t bits = sources[word] & allowed[word]; bits != 0; bits &= bits - 1) {
            tree->members[count++] = (uint32_t)(word * WORD_BITS) + (uint32_t)__builtin_ctzll(bits);
        }
    }
    tree->steps += 4 + tree->words + count;
    return count;
}

/* Adds to the weight of each unreached target, until the total passes the most. */
static uint64_t add_weights(struct tree *tree, struct tree_node node, bool takes_slack,
                            uint64_t most) {
    uint64_t total = 0;
    FOR_EACH_BIT(target, node.unreached, tree->target_words) {
        const uint32_t count = list_sources(tree, node.allowed, target);
        uint32_t gain = 1;
        uint32_t slack = ONE_PIECE;
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t source = tree->members[i];
            gain = tree->gains[source] > gain ? tree->gains[source] : gain;
            slack = tree->slacks[source] < slack ? tree->slacks[source] : slack;
        }
        const uint32_t weight = takes_slack ? slack : ONE_PIECE / gain;
        total += weight;
        if (count == 0 || total > most) {
            return most + 1;
        }
        for (uint32_t i = 0; weight > 0 && i < count; i++) {
            tree->slacks[tree->members[i]] -= weight;
        }
    }
    return total;
}

/* Allows only the candidates that can be in a way, and returns whether there can be one. */
static bool weigh(struct tree *tree, struct tree_node node, uint32_t pieces) {
    uint32_t allowed = 0;
    FOR_EACH_BIT(each, node.allowed, tree->words) {
        tree->gains[each] = bits_in_common(tree->targets + each * tree->target_words,
                                           node.unreached, tree->target_words);
        tree->slacks[each] = ONE_PIECE;
        allowed++;
    }
    tree->steps += allowed * (1 + tree->target_words);
    uint64_t room = (uint64_t)pieces * ONE_PIECE;
    for (int pass = 0; pass < 2; pass++) {
        const uint64_t total = add_weights(tree, node, pass == 1, room);
        if (total > room) {
            return false;
        }
        room -= total;
    }
    FOR_EACH_BIT(each, node.allowed, tree->words) {
        if (tree->slacks[each] > room) {
            bits_remove(node.allowed, each);
            allowed--;
        }
    }
    return allowed >= pieces;
}

/* Keeps the branches that reach the target, and returns whether there are any. */
static bool keep_sources(struct tree *tree, uint64_t *branches, uint32_t target) {
    uint64_t any = 0;
    for (size_t word = 0; word < tree->words; word++) {
        branches[word] &= tree->sources[target * tree->words + word];
        any |= branches[word];
    }
    tree->steps += tree->words;
    return any != 0;
}

void branch_cover(struct tree *tree, struct tree_node node, uint32_t pieces) {
    if (pieces > 1 && !weigh(tree, node, pieces)) {
        return;
    }
    memcpy(node.branches, node.allowed, tree->words * sizeof *node.allowed);
    uint32_t hardest = NOT_NUMBERED;
    uint32_t fewest = UINT32_MAX;
    FOR_EACH_BIT(target, node.unreached, tree->target_words) {
        if (pieces == 1) { /* the last piece must reach them all */
            if (!keep_sources(tree, node.branches, target)) {
                return;
            }
            continue;
        }
        const uint32_t count =
            bits_in_common(tree->sources + target * tree->words, node.allowed, tree->words);
        tree->steps += 1 + tree->words;
        if (count < fewest) {
            fewest = count;
            hardest = target;
        }
    }
    if (hardest != NOT_NUMBERED) {
        keep_sources(tree, node.branches, hardest);
    }
}
