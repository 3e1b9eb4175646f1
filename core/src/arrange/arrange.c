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
    LONGEST_CORNER_SIDE = 128
};

struct arrange_request {
    struct arrangement problem;
    bool lists, counts;
    bool is_bounded; /* the problem is laid out, and has its first bound */
    keima_arrangements *answer;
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

static bool write_ways(const struct arrangement *problem, keima_arrangements *answer) {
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
    answer->listed = problem->listed;
    answer->cells = (keima_cells){cells, problem->ways.count};
    return work_spend(work, 2 * problem->ways.count);
}

/* ---- The race ----
 *
 * No one search suits every piece and board, and which does is hard to foresee. The tree search
 * suits few ways or few pieces, the sweep a narrow frontier, and swaps a single way on a large
 * board. So they take turns, and whichever has spent the fewest steps goes next. The answer then
 * costs at most two or three times what the best of them takes alone. */

enum {
    RACER_COUNT = 3,
    /* Handicaps, which save an easy problem the cost of setting up the later searches. */
    TREE_STEPS_PER_CANDIDATE = 500,
    FRONTIER_STEPS_PER_CANDIDATE = 2000,
    STEPS_PER_TURN = 5
};

struct racer {
    bool (*turn)(struct search *search);
    uint64_t spent;
    struct search search;
};

static bool wants_one_way(const struct arrangement *problem, enum search_goal goal) {
    return goal == FILL_LIST && problem->limit == 1;
}

/* A placement stays one if pieces are taken away, and a cover if pieces are added. */
static bool chosen_way_serves(const struct arrangement *problem) {
    return problem->chosen != NULL &&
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

/* Null if all have given up. */
static struct racer *next_racer(struct racer *racers) {
    struct racer *next = NULL;
    for (struct racer *racer = racers; racer < racers + RACER_COUNT; racer++) {
        if (racer->search.state == SEARCH_GOES_ON && (next == NULL || racer->spent < next->spent)) {
            next = racer;
        }
    }
    return next;
}

static bool take_turns(struct arrangement *problem, enum search_goal goal, struct racer *racers) {
    struct work *work = problem->pool->work;
    while (!wants_one_way(problem, goal) || !chosen_way_serves(problem)) {
        struct racer *racer = next_racer(racers);
        if (racer == NULL) {
            return work_fail(work, racers[1].search.state == SEARCH_TOO_LONG ? KEIMA_STEP_LIMIT
                                                                             : KEIMA_UNDECIDED);
        }
        const uint64_t steps_left = work_left(work);
        if (!work_spend(work, STEPS_PER_TURN) || !racer->turn(&racer->search)) {
            return false;
        }
        racer->spent += steps_left - work_left(work);
        if (racer->search.state == SEARCH_FINISHED) {
            return true;
        }
    }
    return list_chosen_way(problem);
}

/* Lets the searches take turns until one of them reaches the goal. */
static bool race(struct arrangement *problem, enum search_goal goal) {
    const uint64_t count = problem->candidates.count;
    const struct search search = {problem, goal, .pool.work = problem->pool->work};
    struct racer racers[RACER_COUNT] = {
        {swaps_turn, 0, search},
        {tree_turn, TREE_STEPS_PER_CANDIDATE * count, search},
        {frontier_turn, FRONTIER_STEPS_PER_CANDIDATE * count, search}};
    if (!wants_one_way(problem, goal) || problem->is_cover) {
        racers[0].search.state = SEARCH_GAVE_UP;
    }
    const bool succeeded = take_turns(problem, goal, racers);
    frontier_end(&racers[2].search);
    for (int i = 0; i < RACER_COUNT; i++) {
        pool_clear(&racers[i].search.pool);
    }
    return succeeded;
}

/* ---- Listing and counting ---- */

static bool is_settled(const struct arrangement *problem, enum search_goal goal) {
    return problem->has_no_way ||
           (goal == FILL_LIST ? problem->listed > 0 : problem->count != NULL);
}

static bool lay_out_and_bound(struct arrange_request *request) {
    struct arrangement *problem = &request->problem;
    if (request->is_bounded || problem->has_no_way) {
        return true;
    }
    request->is_bounded = true;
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
static bool list_by_search(struct arrange_request *request) {
    struct arrangement *problem = &request->problem;
    const bool counts_first = request->counts && problem->limit > 1 && queens_are_wide(problem);
    if (!lay_out_and_bound(request) || (counts_first && !queens_count(problem)) ||
        !solve(problem, FILL_LIST)) {
        return false;
    }
    if (problem->has_no_way) {
        return true;
    }
    return (arrangement_list_is_full(problem) || arrangement_set_count(problem, problem->listed)) &&
           (!request->lists || write_ways(problem, request->answer));
}

static bool count_ways(struct arrange_request *request) {
    struct arrangement *problem = &request->problem;
    return (is_settled(problem, COUNT_ALL) || problem->is_cover || pairs_count(problem)) &&
           (is_settled(problem, COUNT_ALL) ||
            (lay_out_and_bound(request) && solve(problem, COUNT_ALL))) &&
           (!problem->has_no_way || arrangement_set_count(problem, 0));
}

/* ---- Placements on an empty rectangle that may be too large to lay out ---- */

static bool list_by_formula(struct arrange_request *request) {
    struct arrangement *problem = &request->problem;
    if (problem->has_no_way || !request->lists) {
        return true;
    }
    keima_cell *cells = cells_take(problem->pool, (uint64_t)problem->number);
    if (cells == NULL) {
        return false;
    }
    queens_place(problem, cells);
    request->answer->listed = 1;
    request->answer->cells = (keima_cells){cells, (size_t)problem->number};
    return work_spend(problem->pool->work, 2 * (uint64_t)problem->number);
}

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

static bool list_ways(struct arrange_request *request) {
    struct arrangement *problem = &request->problem;
    if (!problem->is_cover && problem->limit == 1 && queens_have_formula(problem)) {
        return list_by_formula(request);
    }
    struct position corner = {.pool.work = problem->pool->work};
    if (find_corner(problem, &corner.board)) {
        struct arrange_request smaller = *request;
        smaller.problem.graph = graph_of(&corner);
        if (!list_by_search(&smaller)) {
            return false;
        }
        if (problem->number == 0 || arrangement_list_is_full(&smaller.problem)) {
            return true;
        }
    }
    return list_by_search(request);
}

/* ---- The questions ---- */

static bool answer_request(struct arrange_request *request) {
    struct arrangement *problem = &request->problem;
    request->answer = pool_take_zeroed(problem->pool, 1, sizeof *request->answer);
    if (request->answer == NULL || !arrangement_check(problem)) {
        return false;
    }
    if (!problem->is_cover && queens_have_formula(problem)) {
        const struct board *board = graph_board(&problem->graph);
        arrangement_bound(problem, lesser(board->width, board->height));
    }
    /* A bound is the best number only once a way meets it. A count shows that too. */
    const bool needs_way = request->lists || (problem->seeks_best && !request->counts);
    if ((needs_way && !list_ways(request)) || (request->counts && !count_ways(request))) {
        return false;
    }
    const bool has_number = !problem->seeks_best || !problem->has_no_way;
    request->answer->number = has_number ? problem->number : KEIMA_UNREACHABLE;
    request->answer->count = request->counts ? problem->count : NULL;
    return true;
}

static keima_status arrange(keima_solver *solver, bool is_cover, int64_t number, uint64_t limit,
                            uint64_t modulus, unsigned flags, const keima_arrangements **answer) {
    struct arrange_request request = {.problem = {.pool = &solver->scratch,
                                                  .graph = graph_of(&solver->position),
                                                  .is_cover = is_cover,
                                                  .seeks_best = number == KEIMA_BEST_NUMBER,
                                                  .number = number,
                                                  .limit = limit == 0 ? 1 : limit,
                                                  .modulus = modulus},
                                      .lists = limit > 0,
                                      .counts = (flags & KEIMA_ARRANGE_COUNT) != 0};
    solver_begin(solver);
    if (!is_within(number, KEIMA_BEST_NUMBER, KEIMA_MAX_SIDE) || flags > KEIMA_ARRANGE_COUNT ||
        solver->position.board.shape == KEIMA_INFINITE) {
        return solver_end(solver, work_fail(&solver->work, KEIMA_BAD_ARGUMENT));
    }
    if (request.problem.seeks_best) {
        request.problem.number = is_cover ? 0 : KEIMA_MAX_SIDE;
    }
    const bool succeeded = count_check_modulus(modulus, &solver->work) && answer_request(&request);
    *answer = request.answer;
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
