/* Visits the ways that have exactly the problem's number of pieces, depth first. Where the best
 * number is sought and that one has no way, it starts again with the next best. */
#include "arrange/tree.h"

#include <assert.h>

enum {
    MOST_CELLS = 16384, /* whose sets take 32 MiB */
    STEPS_PER_TURN = 4000,
    STEPS_PER_NODE = 6
};

static size_t node_words(const struct tree *tree) {
    return 2 * tree->words + (tree->problem->is_cover ? tree->target_words : 0);
}

static struct tree_node node_at(const struct tree *tree, size_t depth) {
    uint64_t *words = tree->nodes + depth * node_words(tree);
    return (struct tree_node){words, words + tree->words, words + 2 * tree->words};
}

/* Adds a node whose sets are empty. */
static bool push_node(struct tree *tree, struct pool *pool) {
    const size_t size = node_words(tree) * sizeof *tree->nodes;
    const size_t depth = tree->path.count;
    tree->nodes = pool_reserve(pool, tree->nodes, &tree->node_room, depth + 1, size);
    if (tree->nodes == NULL || numbers_extend(&tree->path, 1, pool) == NULL) {
        return false;
    }
    memset(node_at(tree, depth).allowed, 0, size);
    return true;
}

/* Branches the last node. When only counting, the last piece's branches need no visit. */
static void branch(struct tree *tree, enum search_goal goal) {
    const size_t depth = tree->path.count - 1;
    const struct tree_node node = node_at(tree, depth);
    const uint32_t pieces = (uint32_t)((size_t)tree->problem->number - depth);
    if (tree->problem->is_cover) {
        branch_cover(tree, node, pieces);
    } else {
        branch_placement(tree, node, pieces);
    }
    if (pieces == 1 && goal == COUNT_ALL) {
        tree->found += bits_in_common(node.branches, node.branches, tree->words);
        tree->path.count--;
    }
}

static bool push_root(struct tree *tree, struct search *search) {
    const struct arrangement *problem = tree->problem;
    assert(problem->number > 0);
    if (!push_node(tree, &search->pool)) {
        return false;
    }
    const struct tree_node root = node_at(tree, 0);
    for (uint32_t i = 0; i < problem->candidates.count; i++) {
        bits_add(root.allowed, i);
    }
    for (uint32_t i = 0; problem->is_cover && i < problem->targets.count; i++) {
        bits_add(root.unreached, i);
    }
    branch(tree, search->goal);
    return true;
}

static bool push_child(struct tree *tree, struct search *search, uint32_t candidate) {
    const size_t depth = tree->path.count;
    if (!push_node(tree, &search->pool)) {
        return false;
    }
    const struct tree_node parent = node_at(tree, depth - 1);
    const struct tree_node child = node_at(tree, depth);
    const uint64_t *reached = tree->targets + candidate * tree->target_words;
    const uint64_t *before = parent.allowed;
    uint64_t *after = child.allowed;
    if (tree->problem->is_cover) {
        memcpy(after, before, tree->words * sizeof *after);
        before = parent.unreached;
        after = child.unreached;
    }
    for (size_t word = 0; word < tree->target_words; word++) {
        after[word] = before[word] & ~reached[word];
    }
    branch(tree, search->goal);
    return true;
}

/* In a cover, the branch that reaches the most goes first: it is the likeliest to succeed, and the
 * bounds of the others are tighter without it. */
static uint32_t next_branch(struct tree *tree, struct tree_node node) {
    if (!tree->problem->is_cover) {
        return bits_next(node.branches, tree->words, 0);
    }
    uint32_t best = NOT_NUMBERED;
    uint32_t most = 0;
    FOR_EACH_BIT(each, node.branches, tree->words) {
        const uint32_t gain = bits_in_common(tree->targets + each * tree->target_words,
                                             node.unreached, tree->target_words);
        tree->steps += 1 + tree->target_words;
        if (gain == 0) {
            return each; /* nothing is left to reach */
        }
        if (gain > most) {
            most = gain;
            best = each;
        }
    }
    return best;
}

static bool try_next_branch(struct tree *tree, struct search *search) {
    struct arrangement *problem = tree->problem;
    const size_t depth = tree->path.count - 1;
    const struct tree_node node = node_at(tree, depth);
    const uint32_t candidate = next_branch(tree, node);
    tree->steps += STEPS_PER_NODE + tree->words;
    if (candidate == NOT_NUMBERED) {
        tree->path.count--;
        return true;
    }
    bits_remove(node.branches, candidate);
    bits_remove(node.allowed, candidate);
    tree->path.at[depth] = candidate;
    if (tree->path.count < (size_t)problem->number) {
        return push_child(tree, search, candidate);
    }
    tree->found++;
    if (!arrangement_list(problem, tree->path.at)) {
        return false;
    }
    if (arrangement_list_is_full(problem)) {
        search->state = SEARCH_FINISHED;
    }
    return true;
}

static bool finish_number(struct tree *tree, struct search *search) {
    struct arrangement *problem = tree->problem;
    if (tree->found == 0) {
        arrangement_bound(problem, problem->number + (problem->is_cover ? 1 : -1));
    }
    if (tree->found == 0 && !problem->has_no_way) {
        return push_root(tree, search);
    }
    search->state = SEARCH_FINISHED;
    return arrangement_set_count(problem, tree->found);
}

static bool fill_sets(struct tree *tree) {
    struct arrangement *problem = tree->problem;
    for (uint32_t candidate = 0; candidate < problem->candidates.count; candidate++) {
        if (!arrangement_targets(problem, candidate)) {
            return false;
        }
        for (size_t i = 0; i < problem->reached.count; i++) {
            const uint32_t target = problem->reached.at[i];
            bits_add(tree->targets + candidate * tree->target_words, target);
            if (problem->is_cover) {
                bits_add(tree->sources + target * tree->words, candidate);
            }
        }
    }
    return true;
}

static bool start_tree(struct search *search) {
    struct arrangement *problem = search->problem;
    struct pool *pool = &search->pool;
    const size_t count = problem->candidates.count;
    const size_t words = count / WORD_BITS + 1;
    const size_t target_words = problem->targets.count / WORD_BITS + 1;
    const size_t source_sets = problem->is_cover ? problem->targets.count : 0;
    if (count + source_sets > MOST_CELLS) {
        search->state = SEARCH_GAVE_UP;
        return true;
    }
    struct tree *tree = pool_take(pool, 1, sizeof *tree);
    uint64_t *sets =
        pool_take_zeroed(pool, (2 + source_sets) * words + count * target_words, sizeof *sets);
    uint32_t *tables = pool_take(pool, 3 * count, sizeof *tables);
    if (tree == NULL || sets == NULL || tables == NULL) {
        return false;
    }
    *tree = (struct tree){.problem = problem,
                          .words = words,
                          .target_words = target_words,
                          .spare = sets,
                          .sources = sets + 2 * words,
                          .targets = sets + (2 + source_sets) * words,
                          .gains = tables,
                          .slacks = tables + count,
                          .members = tables + 2 * count};
    search->own = tree;
    return fill_sets(tree) && push_root(tree, search);
}

bool tree_turn(struct search *search) {
    struct tree *tree = search->own;
    if (tree == NULL) {
        return start_tree(search);
    }
    bool going = true;
    while (going && search->state == SEARCH_GOES_ON && tree->steps < STEPS_PER_TURN) {
        going = tree->path.count > 0 ? try_next_branch(tree, search) : finish_number(tree, search);
    }
    going = going && work_spend(search->pool.work, tree->steps);
    tree->steps = 0;
    return going;
}
