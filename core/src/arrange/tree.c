/* The tree search: branch and bound over sets of bits.
 *
 * It visits the ways that have exactly the problem's number of pieces, depth first. A node that a
 * bound rules out gets no branches. Where the best number is sought and that one has no way, it
 * starts again with the next best. */
#include "arrange/problem.h"

#include <assert.h>

#include "support/random.h"

enum {
    WORD_BITS = 64,
    MOST_CELLS = 16384,  /* whose sets take 32 MiB */
    ONE_PIECE = 1 << 24, /* as a weight, in the bound of a cover */
    TURNS_BEFORE_ESTIMATE = 50,
    PROBES = 4,
    STEPS_PER_TURN = 4000,
    STEPS_PER_NODE = 6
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
    uint64_t *scratch;          /* two sets of candidates, for branching */
    uint32_t *gains, *slacks;   /* by candidate, for branching */
    uint32_t *members;          /* room for all candidates */
    uint64_t *nodes;            /* from the root down */
    size_t node_words, node_room;
    struct numbers path; /* the candidate that each of those nodes is trying */
    uint64_t found;      /* ways */
    uint64_t turns;
    uint64_t steps; /* taken, and not yet paid for */
};

static void bits_add(uint64_t *set, uint32_t member) {
    set[member / WORD_BITS] |= UINT64_C(1) << member % WORD_BITS;
}

static void bits_remove(uint64_t *set, uint32_t member) {
    set[member / WORD_BITS] &= ~(UINT64_C(1) << member % WORD_BITS);
}

/* The least member that is no less than from, or NOT_NUMBERED. */
static uint32_t bits_next(const uint64_t *set, size_t words, uint32_t from) {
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

static uint32_t bits_in_common(const uint64_t *a, const uint64_t *b, size_t words) {
    uint32_t count = 0;
    for (size_t word = 0; word < words; word++) {
        count += (uint32_t)__builtin_popcountll(a[word] & b[word]);
    }
    return count;
}

/* ---- Placements ----
 *
 * The allowed cells are split greedily into cliques, which hold one piece each at most. Fewer
 * cliques than pieces leave no way. If there are just as many, each needs a piece, and the smallest
 * is the place to branch: for queens, the file with the fewest cells left. If there are more, some
 * piece stands outside the first few. */

/* Moves a clique that has the first cell from the rest to tree->members, and returns its size. */
static uint32_t take_clique(struct tree *tree, uint64_t *rest, uint32_t first) {
    const size_t words = tree->words;
    uint64_t *joinable = tree->scratch;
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

/* Sets the node's branches, which start empty, when so many pieces are yet to be added. */
static void branch_placement(struct tree *tree, struct tree_node node, uint32_t pieces) {
    const size_t size = tree->words * sizeof *node.allowed;
    uint64_t *rest = tree->scratch + tree->words;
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

/* As branch_placement(). It may also allow fewer candidates. */
static void branch_cover(struct tree *tree, struct tree_node node, uint32_t pieces) {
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

/* ---- Walking the tree ---- */

static struct tree_node node_at(const struct tree *tree, size_t depth) {
    uint64_t *words = tree->nodes + depth * tree->node_words;
    return (struct tree_node){words, words + tree->words, words + 2 * tree->words};
}

/* Adds a node whose sets are empty. */
static bool push_node(struct tree *tree, struct pool *pool) {
    const size_t size = tree->node_words * sizeof *tree->nodes;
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

static inline bool push_child(struct tree *tree, struct search *search, uint32_t candidate) {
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

/* Takes the node's next branch, which it then no longer allows; NOT_NUMBERED if it has none. In a
 * cover, the branch that reaches the most goes first: it is the likeliest to succeed, and the
 * bounds of the others are tighter without it. */
static inline uint32_t take_branch(struct tree *tree, struct tree_node node) {
    uint32_t best = bits_next(node.branches, tree->words, 0);
    uint32_t most = 0;
    for (uint32_t each = best; tree->problem->is_cover && each != NOT_NUMBERED;
         each = bits_next(node.branches, tree->words, each + 1)) {
        const uint32_t gain = bits_in_common(tree->targets + each * tree->target_words,
                                             node.unreached, tree->target_words);
        tree->steps += 1 + tree->target_words;
        best = gain > most ? each : best;
        most = gain > most ? gain : most;
        if (gain == 0) {
            break; /* nothing is left to reach */
        }
    }
    if (best != NOT_NUMBERED) {
        bits_remove(node.branches, best);
        bits_remove(node.allowed, best);
    }
    return best;
}

static bool pay(struct tree *tree, const struct search *search) {
    const uint64_t steps = tree->steps;
    tree->steps = 0;
    return work_spend(search->pool.work, steps);
}

static bool try_next_branch(struct tree *tree, struct search *search) {
    struct arrangement *problem = tree->problem;
    const size_t depth = tree->path.count - 1;
    const uint32_t candidate = take_branch(tree, node_at(tree, depth));
    tree->steps += STEPS_PER_NODE + tree->words;
    if (candidate == NOT_NUMBERED) {
        tree->path.count--;
        return true;
    }
    tree->path.at[depth] = candidate;
    if (tree->path.count < (size_t)problem->number) {
        return push_child(tree, search, candidate);
    }
    tree->found++;
    const bool listed = arrangement_list(problem, tree->path.at);
    search->state = arrangement_list_is_full(problem) ? SEARCH_FINISHED : SEARCH_GOES_ON;
    return listed;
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

/* Knuth's estimate of a count's nodes: along a random path from the root, each node stands for the
 * product of the numbers of branches above it. The estimate is right on average, so it can seldom
 * be a thousand times too high. The search gives up if it is that far above the steps left. */
static bool estimate_count(struct tree copy, struct search *search) {
    struct tree *tree = &copy;
    tree->nodes = NULL;
    tree->node_room = 0;
    tree->path = (struct numbers){0};
    const double most = 1000.0 * PROBES * (double)work_left(search->pool.work);
    uint64_t seed = 0;
    double nodes = 0;
    bool going = true;
    for (int probe = 0; going && probe < PROBES && nodes <= most; probe++) {
        going = push_root(tree, search);
        double weight = 1;
        for (size_t depth = 0; going && depth < tree->path.count && nodes <= most; depth++) {
            const uint64_t *branches = node_at(tree, depth).branches;
            const uint32_t count = bits_in_common(branches, branches, tree->words);
            uint32_t candidate = NOT_NUMBERED;
            for (uint32_t taken = 1 + random_below(&seed, count); taken > 0; taken--) {
                candidate = take_branch(tree, node_at(tree, depth));
            }
            weight *= count;
            nodes += weight;
            going = (count == 0 || push_child(tree, search, candidate)) && pay(tree, search);
        }
        tree->path.count = 0;
    }
    search->state = nodes > most ? SEARCH_TOO_LONG : SEARCH_GOES_ON;
    return going;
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
                          .node_words = 2 * words + (problem->is_cover ? target_words : 0),
                          .scratch = sets,
                          .sources = sets + 2 * words,
                          .targets = sets + (2 + source_sets) * words,
                          .gains = tables,
                          .slacks = tables + count,
                          .members = tables + 2 * count};
    search->own = tree;
    for (uint32_t candidate = 0; candidate < count; candidate++) {
        if (!arrangement_targets(problem, candidate)) {
            return false;
        }
        for (size_t i = 0; i < problem->reached.count; i++) {
            bits_add(tree->targets + candidate * target_words, problem->reached.at[i]);
            if (problem->is_cover) {
                bits_add(tree->sources + problem->reached.at[i] * words, candidate);
            }
        }
    }
    return push_root(tree, search);
}

bool tree_turn(struct search *search) {
    struct tree *tree = search->own;
    if (tree == NULL) {
        return start_tree(search);
    }
    bool going = search->goal != COUNT_ALL || ++tree->turns != TURNS_BEFORE_ESTIMATE ||
                 estimate_count(*tree, search);
    while (going && search->state == SEARCH_GOES_ON && tree->steps < STEPS_PER_TURN) {
        going = tree->path.count > 0 ? try_next_branch(tree, search) : finish_number(tree, search);
    }
    return going && pay(tree, search);
}
