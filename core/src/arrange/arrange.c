/* Placements and covers: which methods answer, and the answer's form.
 *
 *     formulas.c, queens.c   shortcuts, each of which states what it needs
 *     bounds.c               a first bound on the number, and often a way that meets it
 *     swaps.c, tree.c, frontier.c   the three searches, which race
 *
 * The ways are listed first and counted afterwards, so that the list is the same whether or not a
 * count is asked for. */
#include "arrange/problem.h"
#include "search/solver.h"

enum {
    CORNER_MARGIN = 8,
    LONGEST_CORNER_SIDE = 128,
    /* Handicaps, which save an easy problem the cost of setting up the later searches. */
    TREE_STEPS_PER_CANDIDATE = 500,
    FRONTIER_STEPS_PER_CANDIDATE = 2000,
    STEPS_PER_TURN = 5
};

/* ---- Sorting the ways ---- */

struct way {
    const uint32_t *indexes;
    size_t length;
};

static int compare_indexes(const void *a, const void *b) {
    const uint32_t *first = a;
    const uint32_t *second = b;
    return (*first > *second) - (*first < *second);
}

static int compare_ways(const void *a, const void *b) {
    const struct way *first = a;
    const struct way *second = b;
    for (size_t i = 0; i < first->length; i++) {
        if (first->indexes[i] != second->indexes[i]) {
            return compare_indexes(&first->indexes[i], &second->indexes[i]);
        }
    }
    return 0;
}

static bool write_ways(const struct arrangement *problem) {
    struct work *work = problem->pool->work;
    const size_t length = (size_t)problem->number;
    keima_cell *cells = cells_take(problem->pool, problem->ways.count);
    struct way *ways = pool_take(problem->pool, problem->listed, sizeof *ways);
    if (cells == NULL || ways == NULL) {
        return false;
    }
    for (size_t i = 0; i < problem->listed; i++) {
        uint32_t *indexes = problem->ways.at + i * length;
        ways[i] = (struct way){indexes, length};
        if (!work_sort(work, indexes, length, sizeof *indexes, compare_indexes)) {
            return false;
        }
    }
    if (!work_sort(work, ways, problem->listed, sizeof *ways, compare_ways)) {
        return false;
    }
    for (size_t i = 0; i < problem->ways.count; i++) {
        const struct point point = grid_point(&problem->grid, ways[i / length].indexes[i % length]);
        cells[i] = board_cell(graph_board(&problem->graph), point);
    }
    problem->answer->listed = problem->listed;
    problem->answer->cells = (keima_cells){cells, problem->ways.count};
    return work_spend(work, 2 * problem->ways.count);
}

/* ---- The race ----
 *
 * No one search suits every piece and board, and which does is hard to foresee. The tree search
 * suits few ways or few pieces, the sweep a narrow frontier, and swaps a single way on a large
 * board. So they take turns, and whichever has spent the fewest steps goes next. The answer then
 * costs at most two or three times what the best of them takes alone. */

static bool wants_one_way(const struct arrangement *problem, enum search_goal goal) {
    return goal == FILL_LIST && problem->limit == 1;
}

/* Whether one way is all that is wanted, and the chosen way gives it. A placement stays one if
 * pieces are taken away, and a cover if pieces are added. */
static bool chosen_way_serves(const struct arrangement *problem, enum search_goal goal) {
    return wants_one_way(problem, goal) && problem->chosen != NULL &&
           (problem->is_cover ? problem->chosen_count <= problem->number
                              : problem->chosen_count >= problem->number);
}

static bool list_chosen_way(struct arrangement *problem) {
    uint32_t *way = pool_take(problem->pool, (size_t)problem->number, sizeof *way);
    if (way == NULL) {
        return false;
    }
    int64_t lacking = problem->number - problem->chosen_count;
    for (uint32_t candidate = 0, count = 0; count < problem->number; candidate++) {
        if (problem->chosen[candidate] || lacking-- > 0) {
            way[count++] = candidate;
        }
    }
    return arrangement_list(problem, way);
}

/* Lets the searches take turns until one of them reaches the goal. Fails if all give up. */
static bool race(struct arrangement *problem, enum search_goal goal) {
    struct work *work = problem->pool->work;
    bool (*const turns[])(struct search *) = {swaps_turn, tree_turn, frontier_turn};
    const struct search fresh = {problem, goal, .pool.work = work};
    struct search searches[] = {fresh, fresh, fresh};
    searches[0].state =
        wants_one_way(problem, goal) && !problem->is_cover ? SEARCH_GOES_ON : SEARCH_GAVE_UP;
    searches[1].spent = TREE_STEPS_PER_CANDIDATE * (uint64_t)problem->candidates.count;
    searches[2].spent = FRONTIER_STEPS_PER_CANDIDATE * (uint64_t)problem->candidates.count;
    struct search *next = searches;
    bool going = true;
    while (going && next->state != SEARCH_FINISHED && !chosen_way_serves(problem, goal)) {
        next = searches;
        for (struct search *each = searches + 1; each <= &searches[2]; each++) {
            if (each->state == SEARCH_GOES_ON &&
                (next->state != SEARCH_GOES_ON || each->spent < next->spent)) {
                next = each;
            }
        }
        const uint64_t steps_left = work_left(work);
        going = next->state == SEARCH_GOES_ON
                    ? work_spend(work, STEPS_PER_TURN) && turns[next - searches](next)
                    : work_fail(work, searches[1].state == SEARCH_TOO_LONG ? KEIMA_STEP_LIMIT
                                                                           : searches[2].limit_met);
        next->spent += steps_left - work_left(work);
    }
    pool_clear(&searches[0].pool);
    pool_clear(&searches[1].pool);
    frontier_end(&searches[2]);
    return going && (next->state == SEARCH_FINISHED || list_chosen_way(problem));
}

/* ---- Listing and counting ---- */

static bool is_settled(const struct arrangement *problem, enum search_goal goal) {
    return problem->has_no_way ||
           (goal == FILL_LIST ? problem->listed > 0 : problem->count != NULL);
}

static bool lay_out_and_bound(struct arrangement *problem) {
    if (problem->grid.size > 0 || problem->has_no_way) {
        return true;
    }
    if (!arrangement_lay_out(problem)) {
        return false;
    }
    if (problem->is_cover) {
        return bound_cover(problem);
    }
    return problem->has_no_way || bound_placement(problem);
}

/* Reaches the goal by the first method that suits. With no piece to add, the one way is the empty
 * one. */
static bool solve(struct arrangement *problem, enum search_goal goal) {
    const bool lists = goal == FILL_LIST;
    bool going = lists ? problem->limit > 1 || queens_find(problem) : queens_count(problem);
    if (going && !is_settled(problem, goal) && problem->number == 0) {
        return lists ? arrangement_list(problem, NULL) : arrangement_set_count(problem, 1);
    }
    going = going && (is_settled(problem, goal) || wants_one_way(problem, goal) ||
                      rooks_solve(problem, goal));
    return going && (is_settled(problem, goal) || race(problem, goal));
}

/* A list that is not full has all the ways, and so gives their count. On a wide board the queens'
 * count comes first: it settles the best number, or fails, far sooner than the race. */
static bool list_by_search(struct arrangement *problem) {
    const bool counts_first = problem->counts && problem->limit > 1 && queens_are_wide(problem);
    if (!lay_out_and_bound(problem) || (counts_first && !queens_count(problem)) ||
        !solve(problem, FILL_LIST)) {
        return false;
    }
    if (problem->has_no_way) {
        return true;
    }
    return (arrangement_list_is_full(problem) || arrangement_set_count(problem, problem->listed)) &&
           (!problem->lists || write_ways(problem));
}

static bool count_ways(struct arrangement *problem) {
    return (is_settled(problem, COUNT_ALL) || problem->is_cover || pairs_count(problem)) &&
           (is_settled(problem, COUNT_ALL) ||
            (lay_out_and_bound(problem) && solve(problem, COUNT_ALL))) &&
           (!problem->has_no_way || arrangement_set_count(problem, 0));
}

/* ---- Placements on an empty rectangle that may be too large to lay out ---- */

/* A placement in a corner is one on the whole board, so a few pieces are listed from a corner that
 * is likely to have enough ways. False if that would be the whole board, or too large. */
static bool find_corner(const struct arrangement *problem, struct board *corner) {
    const struct board *board = graph_board(&problem->graph);
    if (problem->is_cover || problem->seeks_best || !graph_only_has(&problem->graph, 0)) {
        return false;
    }
    int64_t side = CORNER_MARGIN + 2 * problem->number;
    while (side <= LONGEST_CORNER_SIDE && (uint64_t)(side * side) < problem->limit) {
        side++;
    }
    if (side > LONGEST_CORNER_SIDE) {
        return false;
    }
    const int64_t width = lesser(board->width, side * side / lesser(board->height, side));
    const int64_t height = lesser(board->height, side * side / width);
    return (width < board->width || height < board->height) &&
           board_from((keima_board){KEIMA_RECTANGLE, width, height}, corner);
}

static bool list_ways(struct arrangement *problem) {
    if (problem->limit == 1 && queens_have_formula(problem)) {
        if (problem->has_no_way || !problem->lists) {
            return true;
        }
        keima_cell *cells = cells_take(problem->pool, (uint64_t)problem->number);
        if (cells == NULL) {
            return false;
        }
        queens_place(problem, cells);
        problem->answer->listed = 1;
        problem->answer->cells = (keima_cells){cells, (size_t)problem->number};
        return work_spend(problem->pool->work, 2 * (uint64_t)problem->number);
    }
    struct position corner = {.pool.work = problem->pool->work};
    if (find_corner(problem, &corner.board)) {
        struct arrangement smaller = *problem;
        smaller.graph = graph_of(&corner);
        if (!list_by_search(&smaller)) {
            return false;
        }
        if (problem->number == 0 || arrangement_list_is_full(&smaller)) {
            return true;
        }
    }
    return list_by_search(problem);
}

/* ---- The questions ---- */

static keima_status arrange(keima_solver *solver, bool is_cover, int64_t number, uint64_t limit,
                            uint64_t modulus, unsigned flags, const keima_arrangements **answer) {
    const struct board *board = &solver->position.board;
    const int64_t loosest_bound = is_cover ? 0 : KEIMA_MAX_SIDE;
    solver_begin(solver);
    if (!is_within(number, KEIMA_BEST_NUMBER, KEIMA_MAX_SIDE) || flags > KEIMA_ARRANGE_COUNT ||
        board->shape == KEIMA_INFINITE) {
        return solver_end(solver, work_fail(&solver->work, KEIMA_BAD_ARGUMENT));
    }
    keima_arrangements *found = pool_take_zeroed(&solver->scratch, 1, sizeof *found);
    struct arrangement problem = {.pool = &solver->scratch,
                                  .graph = graph_of(&solver->position),
                                  .is_cover = is_cover,
                                  .lists = limit > 0,
                                  .counts = (flags & KEIMA_ARRANGE_COUNT) != 0,
                                  .seeks_best = number == KEIMA_BEST_NUMBER,
                                  .number = number == KEIMA_BEST_NUMBER ? loosest_bound : number,
                                  .limit = limit == 0 ? 1 : limit,
                                  .modulus = modulus,
                                  .answer = found};
    if (found == NULL || !count_check_modulus(modulus, &solver->work) ||
        !arrangement_check(&problem)) {
        return solver->work.failure;
    }
    if (queens_have_formula(&problem)) {
        arrangement_bound(&problem, lesser(board->width, board->height));
    }
    /* A bound is the best number only once a way meets it. A count shows that too. */
    const bool needs_way = problem.lists || (problem.seeks_best && !problem.counts);
    const bool succeeded =
        (!needs_way || list_ways(&problem)) && (!problem.counts || count_ways(&problem));
    found->number = problem.seeks_best && problem.has_no_way ? KEIMA_UNREACHABLE : problem.number;
    found->count = problem.counts ? problem.count : NULL;
    *answer = found;
    return solver_end(solver, succeeded);
}

keima_status keima_find_placements(keima_solver *solver, int64_t number, uint64_t limit,
                                   uint64_t modulus, unsigned flags,
                                   const keima_arrangements **placements) {
    return arrange(solver, false, number, limit, modulus, flags, placements);
}

keima_status keima_find_covers(keima_solver *solver, int64_t number, uint64_t limit,
                               uint64_t modulus, unsigned flags,
                               const keima_arrangements **covers) {
    return arrange(solver, true, number, limit, modulus, flags, covers);
}
