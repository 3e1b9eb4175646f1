/* Shortcuts for n queens: one placement on an empty board by formula, and backtracking by bit masks
 * on a small board that may have holes and a few walls. */
#include "arrange/problem.h"

#include "support/random.h"

enum {
    QUEEN_RULES = 8,
    FEWEST_BY_FORMULA = 4,
    MASK_BITS = 32,
    MOST_SPLITS = 8, /* of lines by walls; among more, the sweep may be far quicker */
    MOST_LEVELS = MASK_BITS + MOST_SPLITS,
    WIDEST_SWEPT = 12,         /* on a wider board queens have too many states for the sweep */
    NODES_PER_CANDIDATE = 200, /* before one way is left to the searches */
    PROBES = 256,
    BATCH_NODES = 64,
    STEPS_PER_BATCH = 8
};

/* How many of the rules ride without limit along a queen's line; -1 if any rule leaves those lines,
 * or if the files and ranks are not among them. */
static int count_queen_rides(const struct arrangement *problem) {
    const struct rules *rules = problem->piece.captures;
    int rides = 0;
    int straight_rides = 0;
    for (int i = 0; i < rules->count; i++) {
        const struct point vector = rules->at[i].vector;
        const bool is_straight = vector.x == 0 || vector.y == 0;
        if (!is_straight && magnitude(vector.x) != magnitude(vector.y)) {
            return -1;
        }
        if (rules->at[i].range == UNLIMITED && point_length(vector) == 1) {
            rides++;
            straight_rides += is_straight;
        }
    }
    return straight_rides == QUEEN_RULES / 2 ? rides : -1;
}

/* ---- One placement ---- */

bool queens_have_formula(const struct arrangement *problem) {
    const struct board *board = graph_board(&problem->graph);
    return !problem->is_cover && graph_only_has(&problem->graph, 0) &&
           count_queen_rides(problem) > 0 &&
           greater(board->width, board->height) >= FEWEST_BY_FORMULA;
}

/* The rank, from 0, of the queen on one of n files. The queens form two staircases of knight's
 * moves. Where n leaves 2 when divided by 6 these would share diagonals, so there they start from
 * the middle and wrap round. An odd board is an even one and a corner. */
static int64_t queens_rank(int64_t n, int64_t file) {
    const int64_t even = n - n % 2;
    const int64_t half = even / 2;
    if (file == even) {
        return file;
    }
    if (even % 6 != 2) {
        return file < half ? 2 * file + 1 : 2 * (file - half);
    }
    if (file < half) {
        return (2 * file + half - 1) % even;
    }
    return even - 1 - (2 * (even - 1 - file) + half - 1) % even;
}

/* A board too narrow for the formula gets the part that it holds of the smallest solution. */
void queens_place(const struct arrangement *problem, keima_cell *cells) {
    const struct board *board = graph_board(&problem->graph);
    const int64_t n = greater(lesser(board->width, board->height), FEWEST_BY_FORMULA);
    for (int64_t file = 0, placed = 0; placed < problem->number; file++) {
        const struct point point = {file, queens_rank(n, file)};
        if (point.y < board->height) {
            cells[placed++] = board_cell(board, point);
        }
    }
}

/* ---- Backtracking ----
 *
 * Walls cut the files, or the ranks, into stretches, which hold one queen each at most. A level is
 * one stretch, with a bit for each cell of its line. Three masks say which cells the earlier queens
 * attack, and a wall clears its bit in each of them.
 *
 * If there are more levels than queens, so many are skipped. A skip is a queen on a made-up cell
 * beyond the line's end. Those cells are taken in order, and all must be taken in the end. */

struct queens_node {
    uint32_t across, rising, falling; /* by direction */
    uint32_t untried;
};

struct queens_level {
    uint32_t place, candidates;
    uint32_t first_skip; /* the lowest made-up cell, or 0 */
    uint32_t gap;        /* from the level before, in lines */
    uint32_t keeps_across, keeps_rising,
        keeps_falling; /* the attacks that come through from there */
};

struct queens_plan {
    bool by_rank, is_symmetric;
    uint32_t length, count; /* of a line, and of the levels */
    struct queens_node root;
    struct queens_level levels[MOST_LEVELS];
};

static uint32_t plan_index(const struct queens_plan *plan, const struct grid *grid, uint32_t place,
                           uint32_t cell) {
    return grid_index(grid,
                      plan->by_rank ? (struct point){cell, place} : (struct point){place, cell});
}

/* Lists the stretches of the files or ranks. False if the walls make too many. */
static bool list_levels(const struct arrangement *problem, bool by_rank, struct queens_plan *plan) {
    const struct grid *grid = &problem->grid;
    const uint32_t *numbers = problem->candidates.numbers;
    const uint32_t length = by_rank ? grid->width : grid->height;
    const uint32_t line = UINT32_MAX >> (MASK_BITS - length);
    const struct queens_level open = {
        .keeps_across = UINT32_MAX, .keeps_rising = line, .keeps_falling = line};
    struct queens_level next = open;
    uint32_t splits = 0;
    plan->by_rank = by_rank;
    plan->is_symmetric = true;
    plan->length = length;
    plan->count = 0;
    for (uint32_t place = 0; place < grid->size / length; place++, next.gap++) {
        uint32_t walls = 0;
        bool is_cut = true;
        for (uint32_t cell = 0; cell < length; cell++) {
            const uint32_t index = plan_index(plan, grid, place, cell);
            const uint32_t mirrored = plan_index(plan, grid, place, length - 1 - cell);
            const bool is_candidate = numbers[index] != NOT_NUMBERED;
            plan->is_symmetric &= grid->clear[index] == grid->clear[mirrored] &&
                                  is_candidate == (numbers[mirrored] != NOT_NUMBERED);
            walls |= (uint32_t)!grid->clear[index] << cell;
            if (is_candidate && is_cut) {
                if (plan->count > 0 && next.gap == 0 && ++splits > MOST_SPLITS) {
                    return false;
                }
                next.place = place;
                plan->levels[plan->count++] = next;
                next = open;
            }
            is_cut = !is_candidate && (is_cut || !grid->clear[index]);
            if (is_candidate) {
                plan->levels[plan->count - 1].candidates |= UINT32_C(1) << cell;
            }
        }
        next.keeps_across &= ~walls;
        next.keeps_rising &= ~(walls >> next.gap);
        next.keeps_falling &= ~(walls << next.gap);
    }
    /* The mirror would exchange the stretches of a first line that is split. */
    plan->is_symmetric &= plan->count < 2 || plan->levels[1].gap > 0;
    return true;
}

/* Plans by files or by ranks, whichever have fewer levels. False unless the piece is a queen, the
 * board fits the masks, and few levels are skipped. On a long board with walls or skips, the sweep
 * is the better method. */
static bool plan_queens(const struct arrangement *problem, struct queens_plan *plan) {
    const struct grid *grid = &problem->grid;
    struct queens_plan other;
    if (problem->is_cover || problem->has_no_way || problem->number == 0 ||
        !graph_only_has(&problem->graph, FEATURES_OF_CLOSED_CELLS) ||
        problem->piece.captures->count != QUEEN_RULES ||
        count_queen_rides(problem) != QUEEN_RULES || grid->width > MASK_BITS ||
        grid->height > MASK_BITS || !list_levels(problem, false, plan)) {
        return false;
    }
    if (plan->count > problem->number && list_levels(problem, true, &other) &&
        other.count < plan->count) {
        *plan = other;
    }
    const int64_t skips = plan->count - problem->number;
    const bool is_long = greater(grid->width, grid->height) > 2 * lesser(grid->width, grid->height);
    if (!is_within(skips, 0, lesser(problem->number / 3, MASK_BITS - plan->length)) ||
        (is_long && plan->count > lesser(problem->number, grid->size / plan->length))) {
        return false;
    }
    const uint32_t first_skip = skips == 0 ? 0 : UINT32_C(1) << plan->length;
    for (uint32_t i = 0; i < plan->count; i++) {
        plan->levels[i].first_skip = first_skip;
    }
    /* The made-up cells that are not needed count as taken. */
    plan->root = (struct queens_node){.across = (uint32_t)(UINT64_MAX << (plan->length + skips)),
                                      .untried = plan->levels[0].candidates | first_skip};
    return true;
}

/* The node of a level, after one cell of the level before has been chosen. Adding the first skip
 * carries through those that are taken, to the next one. */
static inline struct queens_node child_of(struct queens_node node, uint32_t cell,
                                          struct queens_level level) {
    const uint32_t across = (node.across | cell) & level.keeps_across;
    const uint32_t rising = ((node.rising | cell) & level.keeps_rising) << level.gap;
    const uint32_t falling = ((node.falling | cell) & level.keeps_falling) >> level.gap;
    const uint32_t skip = (across + level.first_skip) & ~across;
    return (struct queens_node){across, rising, falling,
                                (level.candidates & ~(across | rising | falling)) | skip};
}

/* The choices at the last level that leave no skip over. */
static uint32_t last_choices(const struct queens_plan *plan, struct queens_node node) {
    const uint32_t skips_left = ~node.across & -plan->levels[0].first_skip;
    if (skips_left == 0) {
        return node.untried;
    }
    return (skips_left & (skips_left - 1)) == 0 ? skips_left : 0;
}

/* ---- One way, node by node ---- */

/* Lists the queens on the lowest untried cell of each node. */
static bool list_path(struct arrangement *problem, const struct queens_plan *plan,
                      const struct queens_node *path) {
    uint32_t way[MOST_LEVELS];
    for (uint32_t i = 0, placed = 0; i < plan->count; i++) {
        const uint32_t cell = (uint32_t)__builtin_ctz(path[i].untried);
        if (cell < plan->length) {
            way[placed++] =
                problem->candidates
                    .numbers[plan_index(plan, &problem->grid, plan->levels[i].place, cell)];
        }
    }
    return arrangement_list(problem, way);
}

bool queens_find(struct arrangement *problem) {
    const uint64_t most_nodes = (uint64_t)NODES_PER_CANDIDATE * problem->candidates.count;
    struct queens_plan plan;
    struct queens_node path[MOST_LEVELS];
    uint64_t nodes = 0;
    for (; nodes < most_nodes && problem->listed == 0 && plan_queens(problem, &plan);
         nodes += problem->grid.size) {
        path[0] = plan.root;
        for (uint32_t depth = 0; nodes < most_nodes; nodes++) {
            struct queens_node *node = &path[depth];
            if (depth == plan.count - 1 && (node->untried = last_choices(&plan, *node)) != 0) {
                return work_spend(problem->pool->work, nodes) && list_path(problem, &plan, path);
            }
            if (node->untried != 0) {
                node[1] = child_of(*node, node->untried & -node->untried, plan.levels[++depth]);
            } else if (depth-- > 0) {
                node[-1].untried &= node[-1].untried - 1;
            } else {
                arrangement_bound(problem, problem->number - 1);
                break;
            }
        }
    }
    return work_spend(problem->pool->work, nodes);
}

/* ---- Counting ----
 *
 * Done node by node, backtracking spends most of its time on branches that the processor fails to
 * predict. So each level has a stack of nodes, and a whole batch of them takes one step in a loop
 * that has no branch. */

struct queens_stack {
    size_t count;
    struct queens_node nodes[2 * BATCH_NODES]; /* each has an untried cell */
};

/* Lets up to a batch of the stack's nodes each try one cell, and returns how many did. */
static inline size_t try_cells(struct queens_stack *stack, struct queens_level next) {
    const size_t batch = stack->count < BATCH_NODES ? stack->count : BATCH_NODES;
    const struct queens_node *end = stack->nodes + stack->count;
    struct queens_node *kept = stack->nodes + stack->count - batch;
    struct queens_node *child = stack[1].nodes + stack[1].count;
    for (const struct queens_node *each = kept; each < end; each++) {
        const struct queens_node node = *each;
        const uint32_t cell = node.untried & -node.untried;
        const struct queens_node born = child_of(node, cell, next);
        *child = born;
        child += born.untried != 0;
        *kept = *each;
        kept->untried = node.untried ^ cell;
        kept += node.untried != cell;
    }
    stack->count = (size_t)(kept - stack->nodes);
    stack[1].count = (size_t)(child - stack[1].nodes);
    return batch;
}

/* The same. Most levels have no wall before them, and for constants the loop is much shorter. */
static size_t try_batch(struct queens_stack *stack, const struct queens_level *next) {
    if (next->keeps_across != UINT32_MAX || next->gap != 1 || next->first_skip != 0) {
        return try_cells(stack, *next);
    }
    return try_cells(stack, (struct queens_level){.candidates = next->candidates,
                                                  .gap = 1,
                                                  .keeps_across = UINT32_MAX,
                                                  .keeps_rising = UINT32_MAX,
                                                  .keeps_falling = UINT32_MAX});
}

/* Adds the ways whose first choice is one of these cells. A level waits for a full batch, unless it
 * is the top one: the first that will get no more nodes. */
static bool add_ways_from(const struct queens_plan *plan, uint32_t cells,
                          struct queens_stack *stacks, uint64_t *ways, struct work *work) {
    stacks->nodes[0] = plan->root;
    stacks->nodes[0].untried &= cells;
    stacks->count = stacks->nodes[0].untried != 0;
    for (uint32_t top = 0, level = 0; top < plan->count;) {
        struct queens_stack *stack = &stacks[level];
        if (level != top && stack->count < BATCH_NODES) {
            level--;
        } else if (stack->count == 0) {
            level = ++top;
        } else if (level == plan->count - 1) {
            while (stack->count > 0) {
                *ways +=
                    (uint64_t)__builtin_popcount(last_choices(plan, stack->nodes[--stack->count]));
            }
        } else if (!work_spend(work, STEPS_PER_BATCH +
                                         try_batch(stack, &plan->levels[level + 1]) * 3 / 4)) {
            return false;
        } else if (stack[1].count >= BATCH_NODES) {
            level++;
        }
    }
    return true;
}

/* Knuth's estimate of the nodes: along a random path from the root, each node stands for the
 * product of the numbers of choices above it. */
static double estimate_nodes(const struct queens_plan *plan) {
    uint64_t seed = 0;
    double nodes = 0;
    for (int probe = 0; probe < PROBES; probe++) {
        struct queens_node node = plan->root;
        double weight = 1;
        for (uint32_t level = 1; level < plan->count && node.untried != 0; level++) {
            const uint32_t choices = (uint32_t)__builtin_popcount(node.untried);
            for (uint32_t passed = random_below(&seed, choices); passed > 0; passed--) {
                node.untried &= node.untried - 1;
            }
            node = child_of(node, node.untried & -node.untried, plan->levels[level]);
            weight *= choices;
            nodes += weight;
        }
    }
    return nodes / PROBES / (plan->is_symmetric ? 2 : 1);
}

bool queens_are_wide(const struct arrangement *problem) {
    const struct board *board = graph_board(&problem->graph);
    return lesser(board->width, board->height) > WIDEST_SWEPT &&
           greater(board->width, board->height) <= MASK_BITS;
}

bool queens_count(struct arrangement *problem) {
    struct work *work = problem->pool->work;
    struct queens_plan plan;
    while (problem->count == NULL && plan_queens(problem, &plan)) {
        if (plan.count > WIDEST_SWEPT && estimate_nodes(&plan) > 3 * (double)work_left(work)) {
            return !queens_are_wide(problem) || work_fail(work, KEIMA_STEP_LIMIT);
        }
        struct queens_stack *stacks = pool_take(problem->pool, plan.count, sizeof *stacks);
        if (stacks == NULL ||
            !work_spend(work, problem->grid.size +
                                  (plan.count > WIDEST_SWEPT ? PROBES * plan.count * 4 : 0))) {
            return false;
        }
        for (uint32_t i = 0; i < plan.count; i++) {
            stacks[i].count = 0;
        }
        /* A mirror pairs the ways that begin in the lower half with those that begin in the upper.
         */
        const uint32_t half = plan.is_symmetric ? plan.length / 2 : 0;
        const uint32_t lower = (UINT32_C(1) << half) - 1;
        const uint32_t rest = ~(lower | (uint32_t)((uint64_t)lower << (plan.length - half)));
        uint64_t paired = 0;
        uint64_t single = 0;
        if (!add_ways_from(&plan, lower, stacks, &paired, work) ||
            !add_ways_from(&plan, rest, stacks, &single, work)) {
            return false;
        }
        pool_release(problem->pool, stacks);
        if (paired + single == 0) {
            arrangement_bound(problem, problem->number - 1);
        } else if (!arrangement_set_count(problem, 2 * paired + single)) {
            return false;
        }
    }
    return true;
}
