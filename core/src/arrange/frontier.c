/* Placements and covers by search/sweep.h. Each level decides whether one candidate gets a piece.
 *
 * A state has a bit for each target on the frontier, which says whether a piece reaches it. A
 * target leaves the frontier when it is due: in a placement at its own level, where it may get a
 * piece only if its bit is clear; in a cover at the level of its last candidate, after which the
 * bit must be set. Its bit then serves another target.
 *
 * A given number of pieces is counted in the key's lowest bits. For the best number it is enough to
 * keep the best way to each state, so the pieces are counted in the note. The note also has a
 * trail, from which ways are listed. */
#include "arrange/problem.h"
#include "search/sweep.h"
#include "support/union_find.h"

enum {
    KEY_BITS = 64,
    MOST_KEY_WORDS = 16,
    MOST_LEVELS = 1 << 19,
    MOST_TRAILS = 1 << 22,
    MOST_BYTES = 48 << 20,
    STEPS_PER_EDGE = 6
};

/* A set of ways: those of an earlier trail, each with one more candidate; or those of two trails.
 * Together they are a decision diagram. Trail 0 has just the way without pieces. */
struct trail {
    uint32_t earlier;
    uint32_t other : 31; /* a candidate, or a trail */
    uint32_t is_fork : 1;
};

struct frontier_level {
    struct point order; /* the key to sort by: its component, then its place along the board */
    uint32_t candidate;
    uint32_t room_after; /* no more pieces than this fit on the later levels */
    uint32_t first_edge, end_edge;
};

struct piece_sweep {
    struct arrangement *problem;
    struct pool *pool;
    bool lists;
    struct frontier_level *levels;
    struct numbers edges; /* the targets of each candidate */
    uint32_t *due, *bits; /* by target: its last level, and its place in a key */
    uint32_t counter_bits;
    int64_t fewest_pieces; /* a way that ends with fewer is not wanted */
    size_t words;          /* of a key */
    uint32_t level;
    uint64_t reached[MOST_KEY_WORDS], leaving[MOST_KEY_WORDS]; /* the bits of that level */
    struct trail *trails;
    size_t trail_count, trail_room;
    struct sweep sweep;
};

/* ---- The plan ---- */

static bool list_edges(struct piece_sweep *frontier) {
    struct arrangement *problem = frontier->problem;
    struct numbers *edges = &frontier->edges;
    for (uint32_t i = 0; i < problem->candidates.count; i++) {
        const uint32_t first_edge = (uint32_t)edges->count;
        if (!arrangement_targets(problem, i) ||
            !numbers_append(edges, &problem->reached, frontier->pool)) {
            return false;
        }
        frontier->levels[i] = (struct frontier_level){
            .candidate = i, .first_edge = first_edge, .end_edge = (uint32_t)edges->count};
        if (edges->count > KEIMA_MAX_BOARD_MOVES) {
            return work_fail(frontier->pool->work, KEIMA_MOVE_LIMIT);
        }
    }
    return work_spend(frontier->pool->work, STEPS_PER_EDGE * edges->count);
}

/* The frontier is narrowest if connected components, such as a bishop's two colours, come one after
 * another, each along the board's longer side. */
static bool order_levels(struct piece_sweep *frontier) {
    const struct arrangement *problem = frontier->problem;
    const struct grid *grid = &problem->grid;
    const uint32_t *edges = frontier->edges.at;
    struct frontier_level *end = frontier->levels + problem->candidates.count;
    uint32_t *parents = frontier->due; /* borrowed: the due levels are found later */
    for (uint32_t target = 0; target < problem->targets.count; target++) {
        parents[target] = target;
    }
    for (const struct frontier_level *each = frontier->levels; each < end; each++) {
        for (uint32_t edge = each->first_edge + 1; edge < each->end_edge; edge++) {
            const uint32_t root = union_find_root(parents, edges[edge - 1]);
            parents[union_find_root(parents, edges[edge])] = root;
        }
    }
    for (struct frontier_level *each = frontier->levels; each < end; each++) {
        const struct point point = candidate_point(problem, each->candidate);
        if (each->first_edge < each->end_edge) {
            each->order.x = union_find_root(parents, edges[each->first_edge]);
        }
        each->order.y =
            grid->width >= grid->height ? grid_index(grid, point) : point.y * grid->width + point.x;
    }
    return work_sort(frontier->pool->work, frontier->levels, problem->candidates.count, sizeof *end,
                     point_compare);
}

/* Finds when each target is due, and the room after each level. In a placement, a run of levels
 * that form a clique, such as a rook's file, has room for one piece. In a cover, every level has.
 */
static void schedule(struct piece_sweep *frontier) {
    const struct arrangement *problem = frontier->problem;
    for (uint32_t level = 0; level < problem->candidates.count; level++) {
        const struct frontier_level *each = &frontier->levels[level];
        const uint32_t end = problem->is_cover ? each->end_edge : each->first_edge + 1;
        for (uint32_t edge = each->first_edge; edge < end; edge++) {
            frontier->due[frontier->edges.at[edge]] = level;
        }
    }
    for (uint32_t run_end = problem->candidates.count, level = run_end, room = 0; level-- > 0;) {
        struct frontier_level *each = &frontier->levels[level];
        uint32_t reached = 0; /* of the run's levels */
        for (uint32_t edge = each->first_edge; edge < each->end_edge; edge++) {
            reached += is_within(frontier->due[frontier->edges.at[edge]], level, run_end - 1);
        }
        each->room_after = room;
        if (room == 0 || problem->is_cover || reached != run_end - level) {
            run_end = level + 1;
            room++;
        }
    }
}

static bool assign_bits(struct piece_sweep *frontier) {
    const struct arrangement *problem = frontier->problem;
    const uint32_t *edges = frontier->edges.at;
    uint32_t unused[MOST_KEY_WORDS * KEY_BITS];
    uint32_t unused_count = 0;
    uint32_t width = frontier->counter_bits;
    memset(frontier->bits, UINT8_MAX, problem->targets.count * sizeof *frontier->bits);
    for (uint32_t level = 0; level < problem->candidates.count; level++) {
        const struct frontier_level *each = &frontier->levels[level];
        for (uint32_t edge = each->first_edge; edge < each->end_edge; edge++) {
            if (frontier->bits[edges[edge]] == NOT_NUMBERED) {
                frontier->bits[edges[edge]] = unused_count > 0 ? unused[--unused_count] : width++;
            }
        }
        if (width >= MOST_KEY_WORDS * KEY_BITS) {
            return work_fail(frontier->pool->work, KEIMA_UNDECIDED);
        }
        for (uint32_t edge = each->first_edge; edge < each->end_edge; edge++) {
            if (frontier->due[edges[edge]] == level) {
                unused[unused_count++] = frontier->bits[edges[edge]];
            }
        }
    }
    frontier->words = width / KEY_BITS + 1;
    return true;
}

/* ---- The levels ---- */

static uint64_t make_note(uint64_t pieces, uint32_t trail) {
    return pieces << 32 | trail;
}

static uint32_t note_pieces(uint64_t note) {
    return (uint32_t)(note >> 32);
}

static uint32_t add_trail(struct piece_sweep *frontier, uint32_t earlier, uint32_t other,
                          bool is_fork) {
    if (!frontier->lists) {
        return 0;
    }
    frontier->trails[frontier->trail_count] = (struct trail){earlier, other & INT32_MAX, is_fork};
    return (uint32_t)frontier->trail_count++;
}

/* Writes the state that a choice leads to, and returns whether it leads on. */
static bool choose(struct piece_sweep *frontier, const uint64_t *state, bool adds, uint64_t *next) {
    const struct arrangement *problem = frontier->problem;
    const uint64_t note = state[frontier->words];
    const int64_t pieces = note_pieces(note) + adds;
    if (pieces + frontier->levels[frontier->level].room_after < frontier->fewest_pieces ||
        (!problem->seeks_best && pieces > problem->number)) {
        return false;
    }
    for (size_t word = 0; word < frontier->words; word++) {
        const uint64_t leaving = frontier->leaving[word];
        const uint64_t reached = adds ? state[word] | frontier->reached[word] : state[word];
        if (problem->is_cover ? (leaving & ~reached) != 0 : adds && (leaving & state[word]) != 0) {
            return false;
        }
        next[word] = reached & ~leaving;
    }
    uint32_t trail = (uint32_t)note;
    if (adds) {
        next[0] += !problem->seeks_best;
        trail = add_trail(frontier, trail, frontier->levels[frontier->level].candidate, false);
    }
    next[frontier->words] = make_note((uint64_t)pieces, trail);
    return true;
}

static size_t add_or_not(void *context, const uint64_t *state, uint64_t *branches) {
    struct piece_sweep *frontier = context;
    const size_t count = choose(frontier, state, true, branches);
    return count + choose(frontier, state, false, branches + count * (frontier->words + 1));
}

static enum sweep_verdict keep_best(void *context, uint64_t *kept, const uint64_t *arriving) {
    struct piece_sweep *frontier = context;
    const uint32_t pieces = note_pieces(*kept);
    if (note_pieces(*arriving) == pieces) {
        if (frontier->problem->limit > 1) {
            *kept =
                make_note(pieces, add_trail(frontier, (uint32_t)*kept, (uint32_t)*arriving, true));
        }
        return SWEEP_BOTH;
    }
    if ((note_pieces(*arriving) < pieces) != frontier->problem->is_cover) {
        return SWEEP_KEPT;
    }
    *kept = *arriving;
    return SWEEP_ARRIVING;
}

static bool sweep_level(struct piece_sweep *frontier) {
    const struct frontier_level *each = &frontier->levels[frontier->level];
    memset(frontier->reached, 0, sizeof frontier->reached);
    memset(frontier->leaving, 0, sizeof frontier->leaving);
    for (uint32_t edge = each->first_edge; edge < each->end_edge; edge++) {
        const uint32_t target = frontier->edges.at[edge];
        const uint32_t word = frontier->bits[target] / KEY_BITS;
        const uint64_t bit = UINT64_C(1) << frontier->bits[target] % KEY_BITS;
        frontier->reached[word] |= frontier->due[target] >= frontier->level ? bit : 0;
        frontier->leaving[word] |= frontier->due[target] == frontier->level ? bit : 0;
    }
    if (frontier->lists) {
        /* A state may add a candidate, and each of its two branches may fork. */
        const size_t most = frontier->trail_count + 3 * frontier->sweep.level.count;
        if (most > MOST_TRAILS) {
            return work_fail(frontier->pool->work, KEIMA_UNDECIDED);
        }
        frontier->trails = pool_reserve(frontier->pool, frontier->trails, &frontier->trail_room,
                                        most, sizeof *frontier->trails);
        if (frontier->trails == NULL) {
            return false;
        }
    }
    const bool advanced = sweep_advance(&frontier->sweep);
    frontier->level++;
    return advanced;
}

/* Follows the trails back, and keeps each fork's other trail, with its depth, for later. */
static bool list_trails(struct piece_sweep *frontier, uint32_t last) {
    struct arrangement *problem = frontier->problem;
    uint32_t *way = pool_take(frontier->pool, (size_t)problem->number, sizeof *way);
    struct numbers forks = {0};
    if (way == NULL) {
        return false;
    }
    for (uint32_t depth = 0;;) {
        uint64_t steps = 0;
        for (; last != 0; last = frontier->trails[last].earlier) {
            const struct trail trail = frontier->trails[last];
            if (!trail.is_fork) {
                way[depth++] = trail.other;
            } else if (!numbers_add(&forks, trail.other, frontier->pool) ||
                       !numbers_add(&forks, depth, frontier->pool)) {
                return false;
            }
            steps += STEPS_PER_EDGE;
        }
        if (!work_spend(frontier->pool->work, steps) || !arrangement_list(problem, way)) {
            return false;
        }
        if (forks.count == 0 || arrangement_list_is_full(problem)) {
            return true;
        }
        depth = forks.at[--forks.count];
        last = forks.at[--forks.count];
    }
}

static bool start_frontier(struct search *search) {
    struct arrangement *problem = search->problem;
    struct pool *pool = &search->pool;
    if (problem->candidates.count > MOST_LEVELS) {
        return work_fail(pool->work, KEIMA_UNDECIDED);
    }
    /* The largest placement has at least as many pieces as any that is known. */
    const bool knows_number = !problem->seeks_best || problem->listed > 0;
    const int64_t known_to_fit = problem->is_cover ? 0 : problem->chosen_count;
    struct piece_sweep *frontier = search->own = pool_take(pool, 1, sizeof *frontier);
    if (frontier == NULL) {
        return false;
    }
    *frontier = (struct piece_sweep){
        .problem = problem,
        .pool = pool,
        .lists = search->goal == FILL_LIST,
        .levels = pool_take(pool, problem->candidates.count, sizeof *frontier->levels),
        .due = pool_take(pool, problem->targets.count, sizeof *frontier->due),
        .bits = pool_take(pool, problem->targets.count, sizeof *frontier->bits),
        .counter_bits =
            problem->seeks_best ? 0 : (uint32_t)work_halvings((uint64_t)problem->number),
        .fewest_pieces = knows_number ? problem->number : known_to_fit,
        .trail_count = 1};
    if (frontier->levels == NULL || frontier->due == NULL || frontier->bits == NULL ||
        !list_edges(frontier) || !order_levels(frontier)) {
        return false;
    }
    schedule(frontier);
    if (!assign_bits(frontier)) {
        return false;
    }
    const uint64_t first[MOST_KEY_WORDS + 1] = {0};
    const struct sweep_problem sweep = {
        .key_words = frontier->words,
        .note_words = 1,
        .most_branches = 2,
        .most_bytes = MOST_BYTES,
        .branch_steps = 3 + frontier->words,
        .modulus = frontier->lists ? 2 : problem->modulus, /* a list needs no count */
        .context = frontier,
        .branch = add_or_not,
        .merge = keep_best};
    return sweep_start(&frontier->sweep, sweep, first, pool->work);
}

void frontier_end(struct search *search) {
    struct piece_sweep *frontier = search->own;
    if (frontier != NULL) {
        sweep_end(&frontier->sweep);
    }
    pool_clear(&search->pool);
    search->own = NULL;
}

bool frontier_turn(struct search *search) {
    struct piece_sweep *frontier = search->own;
    if (frontier != NULL && frontier->level == search->problem->candidates.count) {
        search->state = SEARCH_FINISHED;
        /* The frontier is empty now, so at most one state is left. */
        struct arrangement *problem = frontier->problem;
        const struct sweep *sweep = &frontier->sweep;
        if (sweep->level.count == 0) {
            problem->has_no_way = true;
            return true;
        }
        const uint64_t note = sweep_state(sweep, 0)[frontier->words];
        problem->number = note_pieces(note);
        if (frontier->lists) {
            problem->listed = problem->ways.count = 0; /* the tree search may have begun */
            return list_trails(frontier, (uint32_t)note);
        }
        problem->count = count_text(sweep->form, sweep_ways(sweep, 0), problem->pool);
        return problem->count != NULL;
    }
    if (frontier == NULL ? start_frontier(search) : sweep_level(frontier)) {
        return true;
    }
    frontier_end(search);
    search->state = SEARCH_GAVE_UP;
    search->limit_met = search->pool.work->failure;
    return search->limit_met == KEIMA_UNDECIDED || search->limit_met == KEIMA_MOVE_LIMIT;
}
