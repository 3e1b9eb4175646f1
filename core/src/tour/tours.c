/* All tours: their number, and the cells on which they start.
 *
 * The count is a sweep, which needs a narrow board. A start needs only one tour or a proof that
 * there is none, so searches find the starts on far wider boards. Few starts need a search of their
 * own: a closed tour shows them all, and an open one shows many by its rotations. */
#include "search/solver.h"
#include "tour/methods.h"
#include "tour/network.h"

#include <string.h>

enum {
    LEAST_EFFORT = 20000,
    EFFORT_PER_CELL = 1000,
    STARTS_PER_LOOP_EFFORT = 64,
    ROUND_FACTOR = 6,
    STEPS_PER_START = 4
};

/* Whether there is a tour with certain ends. */
enum finding {
    UNKNOWN,
    SOME,
    NONE
};

/* One question about all tours, and what its methods share. */
struct census {
    keima_solver *solver;
    const struct grid *grid;
    struct tour_ends asked;  /* before simplify(), so a closed tour may have ends too */
    struct move_table table; /* built on first use */
    bool has_too_many_moves; /* for a table */
    struct pool pool;        /* for one search or sweep */
    bool *is_start;          /* by index, as far as is known; null until starts are tried in turn */
};

static const struct tour_ends any_loop = {TOUR_NO_CELL, TOUR_NO_CELL, true};

static const struct move_table *move_table_of(struct census *census) {
    struct pool *pool = &census->solver->scratch;
    if (census->has_too_many_moves) {
        work_fail(pool->work, KEIMA_UNDECIDED);
        return NULL;
    }
    if (census->table.grid == NULL && !move_table_build(&census->table, census->grid, pool)) {
        census->has_too_many_moves = pool->work->failure == KEIMA_UNDECIDED;
        return NULL;
    }
    return &census->table;
}

/* Turns the ends as they were asked into those that the methods take, or finds that no tour has
 * them. A loop passes through every cell, so one given end does not narrow the loops down. With
 * two, it is an open tour and the move back. */
static bool simplify(const struct census *census, struct tour_ends *ends, enum finding *finding) {
    const struct grid *grid = census->grid;
    const bool has_both = ends->first != TOUR_NO_CELL && ends->last != TOUR_NO_CELL;
    bool is_possible = !has_both || ends->first != ends->last || grid->open_count == 1;
    if (ends->closed &&
        (grid->open_count < 3 || (grid->graph->features & FEATURE_AVOIDED_START) != 0)) {
        is_possible = false;
    }
    if (is_possible && ends->closed && has_both &&
        !graph_is_move(grid->graph, grid_point(grid, ends->last), grid_point(grid, ends->first),
                       &is_possible)) {
        return false;
    }
    ends->closed &= !has_both;
    if (ends->closed) {
        *ends = any_loop;
    }
    *finding = is_possible ? UNKNOWN : NONE;
    return true;
}

/* ---- Is there a tour? Each method may leave the finding unknown. ---- */

static uint32_t first_open(const struct grid *grid) {
    return (uint32_t)((const bool *)memchr(grid->open, true, grid->size) - grid->open);
}

/* A piece that can undo its moves may as well start on the last cell. */
static struct tour_question question_of(const struct grid *grid, struct tour_ends ends,
                                        uint64_t effort) {
    const uint32_t start = ends.last != TOUR_NO_CELL ? ends.last : ends.first;
    const bool has_end = ends.first != TOUR_NO_CELL && ends.first != start;
    return (struct tour_question){
        .start = grid_point(grid, start == TOUR_NO_CELL ? first_open(grid) : start),
        .end = has_end ? grid_point(grid, ends.first) : NOWHERE,
        .closed = ends.closed,
        .any_start = start == TOUR_NO_CELL && !ends.closed,
        .effort = effort};
}

/* By the methods of keima_find_tour(). One open tour shows many more starts. */
static bool search_by_jumps(struct census *census, struct tour_question question,
                            enum finding *finding) {
    struct tour_verdict verdict;
    if (!tour_decide(census->grid, question, &census->pool, &verdict)) {
        return false;
    }
    *finding = verdict.order != NULL ? SOME : NONE;
    return verdict.order == NULL || census->is_start == NULL || census->asked.closed ||
           tour_mark_ends(census->grid, verdict.order, census->is_start, &census->pool);
}

static bool search_network(struct census *census, struct tour_ends ends, uint64_t effort,
                           enum finding *finding) {
    struct network network;
    bool found;
    if (!network_build(&network, &census->table, ends, true, &census->pool) ||
        !network_search(&network, effort, &census->pool, &found)) {
        return false;
    }
    *finding = found ? SOME : NONE;
    return true;
}

static bool search(struct census *census, struct tour_ends ends, uint64_t effort,
                   enum finding *finding) {
    const struct graph *graph = census->grid->graph;
    const struct tour_question question = question_of(census->grid, ends, effort);
    if (tour_refute_by_theorem(graph, question).reason != NULL) {
        *finding = NONE;
        return true;
    }
    if (tour_exists_by_theorem(graph, question)) {
        *finding = SOME;
        return true;
    }
    /* A search by jumps needs no table. But when each start is tried in turn, the table's colours
     * rule many out without a search. */
    if (!tour_suits(graph) || census->is_start != NULL) {
        if (move_table_of(census) == NULL) {
            return false;
        }
        if (move_table_refutes(&census->table, ends)) {
            *finding = NONE;
            return true;
        }
    }
    return tour_suits(graph) ? search_by_jumps(census, question, finding)
                             : search_network(census, ends, effort, finding);
}

static bool decide_by_sweep(struct census *census, struct tour_ends ends, uint64_t effort,
                            enum finding *finding) {
    const struct move_table *table = move_table_of(census);
    bool exists;
    if (table == NULL || !tour_exists_by_sweep(table, ends, effort, &census->pool, &exists)) {
        return false;
    }
    *finding = exists ? SOME : NONE;
    return true;
}

/* Running out of effort is no failure. */
static bool try_method(struct census *census,
                       bool (*method)(struct census *, struct tour_ends, uint64_t, enum finding *),
                       struct tour_ends ends, uint64_t effort, enum finding *finding) {
    const bool going = *finding != UNKNOWN || method(census, ends, effort, finding) ||
                       census->pool.work->failure == KEIMA_UNDECIDED;
    pool_clear(&census->pool);
    return going;
}

static uint64_t capped(uint64_t effort) {
    return effort < TOUR_FULL_EFFORT ? effort : TOUR_FULL_EFFORT;
}

/* What usually finds a tour, if there is one. */
static uint64_t usual_effort(const struct census *census) {
    return LEAST_EFFORT + (uint64_t)census->grid->size * EFFORT_PER_CELL;
}

/* One search, which may leave the finding unknown. */
static bool search_once(struct census *census, struct tour_ends ends, uint64_t effort,
                        enum finding *finding) {
    return simplify(census, &ends, finding) &&
           try_method(census, search, ends, capped(effort), finding);
}

/* A search is the quicker to find a tour, and on a narrow board a sweep is the quicker to prove
 * that there is none. They take turns, with ever more effort. */
static bool decide(struct census *census, struct tour_ends ends, enum finding *finding) {
    if (!simplify(census, &ends, finding)) {
        return false;
    }
    for (uint64_t effort = usual_effort(census); *finding == UNKNOWN; effort *= ROUND_FACTOR) {
        if (!try_method(census, search, ends, capped(effort), finding) ||
            !try_method(census, decide_by_sweep, ends, capped(effort), finding)) {
            return false;
        }
        if (*finding == UNKNOWN && effort >= TOUR_FULL_EFFORT) {
            return work_fail(census->pool.work, KEIMA_UNDECIDED);
        }
    }
    return true;
}

/* ---- The count ---- */

static bool count_cycles(struct census *census, struct tour_ends ends, bool is_directed,
                         uint64_t modulus, struct cycle_count *count, bool *is_halved) {
    struct network network;
    if (!network_build(&network, &census->table, ends, is_directed, &census->pool)) {
        return false;
    }
    *is_halved = network.is_halved;
    return network_count(&network, modulus, UINT64_MAX, &census->pool, count);
}

/* A count of directed loops has each loop twice that can be walked both ways. This takes one of the
 * two off. */
static bool discount_two_way_loops(struct census *census, struct cycle_count *count) {
    struct cycle_count twice;
    bool is_halved;
    if (!count_cycles(census, any_loop, false, count->form.modulus, &twice, &is_halved)) {
        return false;
    }
    uint64_t *term = pool_take_zeroed(&census->pool, count->form.limbs, sizeof *term);
    if (term == NULL) {
        return false;
    }
    const int64_t limbs = lesser((int64_t)twice.form.limbs, (int64_t)count->form.limbs);
    memcpy(term, twice.limbs, (size_t)limbs * sizeof *term);
    count_subtract(count->form, count->limbs, term);
    return true;
}

/* Leaves the text alone if a search shows that there is no tour. */
static bool count_tours(struct census *census, uint64_t modulus, const char **text,
                        enum finding *finding) {
    const struct tour_ends asked = census->asked;
    struct tour_ends ends = asked;
    if (!search_once(census, asked, usual_effort(census), finding)) {
        return false;
    }
    if (*finding == NONE) {
        return true;
    }
    const struct move_table *table = move_table_of(census);
    struct cycle_count count;
    bool is_halved;
    if (table == NULL || !simplify(census, &ends, finding) ||
        !count_cycles(census, ends, !table->all_two_way, modulus, &count, &is_halved)) {
        return false;
    }
    if (asked.closed && asked.first == TOUR_NO_CELL && asked.last == TOUR_NO_CELL) {
        if (!is_halved && !discount_two_way_loops(census, &count)) {
            return false;
        }
    } else if (is_halved) {
        count_add(count.form, count.limbs, count.limbs);
    }
    *finding = count.is_zero ? NONE : SOME;
    *text = count_text(count.form, count.limbs, &census->solver->scratch);
    return *text != NULL;
}

/* ---- The starts ---- */

static bool may_start_on(const struct census *census, uint32_t cell) {
    return census->grid->open[cell] &&
           (census->asked.first == TOUR_NO_CELL || census->asked.first == cell);
}

/* Finds whether one answer holds for every start. `any` says whether there is a tour at all. */
static bool decide_all_starts(struct census *census, enum finding any, enum finding *all) {
    const struct tour_ends asked = census->asked;
    if (asked.first != TOUR_NO_CELL || (asked.closed && asked.last == TOUR_NO_CELL)) {
        *all = any;
        return any != UNKNOWN || decide(census, asked, all);
    }
    const uint64_t effort = usual_effort(census);
    if (any == UNKNOWN && !search_once(census, asked, effort, &any)) {
        return false;
    }
    *all = any == NONE ? NONE : UNKNOWN;
    if (any == NONE || asked.last != TOUR_NO_CELL) {
        return true;
    }
    /* A loop can be cut open anywhere, so it is worth more effort the more starts there are. */
    const uint64_t shares = 1 + census->grid->open_count / STARTS_PER_LOOP_EFFORT;
    enum finding loop;
    if (!search_once(census, any_loop, shares * effort, &loop)) {
        return false;
    }
    *all = loop == SOME ? SOME : UNKNOWN;
    return true;
}

static bool list_starts(struct census *census, enum finding any, keima_cells *starts) {
    keima_solver *solver = census->solver;
    const struct grid *grid = census->grid;
    enum finding all;
    if (!decide_all_starts(census, any, &all)) {
        return false;
    }
    census->is_start = pool_take_zeroed(&solver->scratch, grid->size, sizeof *census->is_start);
    if (census->is_start == NULL || !work_spend(&solver->work, grid->size * STEPS_PER_START)) {
        return false;
    }
    struct cell_list list = {0};
    for (uint32_t cell = 0; cell < grid->size; cell++) {
        if (!may_start_on(census, cell)) {
            continue;
        }
        const struct tour_ends ends = {cell, census->asked.last, census->asked.closed};
        enum finding finding = census->is_start[cell] ? SOME : all;
        if ((finding == UNKNOWN && !decide(census, ends, &finding)) ||
            (finding == SOME && !solver_append(solver, &list, grid_point(grid, cell)))) {
            return false;
        }
    }
    *starts = (keima_cells){list.at, list.count};
    return true;
}

/* ---- The question ---- */

static bool take_census(struct census *census, uint64_t modulus, unsigned flags,
                        keima_tours *tours) {
    enum finding any = UNKNOWN;
    if ((flags & KEIMA_TOURS_COUNT) != 0 && !count_tours(census, modulus, &tours->count, &any)) {
        return false;
    }
    pool_clear(&census->pool);
    return (flags & KEIMA_TOURS_STARTS) == 0 || list_starts(census, any, &tours->starts);
}

static bool answer(keima_solver *solver, struct point from, struct point to, uint64_t modulus,
                   unsigned flags, const keima_tours **answered) {
    keima_tours *tours = pool_take(&solver->scratch, 1, sizeof *tours);
    const struct grid *grid = tours == NULL ? NULL : solver_grid(solver);
    if (grid == NULL) {
        return false;
    }
    *tours = (keima_tours){.count = (flags & KEIMA_TOURS_COUNT) != 0 ? "0" : NULL};
    *answered = tours;
    struct census census = {.solver = solver, .grid = grid, .pool.work = &solver->work};
    census.asked = (struct tour_ends){tour_index(grid, from), tour_index(grid, to),
                                      (flags & KEIMA_TOUR_CLOSED) != 0};
    if (grid->open_count == 0 || (!point_is_nowhere(to) && !grid->open[census.asked.last])) {
        return true;
    }
    const bool taken = take_census(&census, modulus, flags, tours);
    pool_clear(&census.pool);
    return taken;
}

keima_status keima_find_tours(keima_solver *solver, const keima_cell *from, const keima_cell *to,
                              uint64_t modulus, unsigned flags, const keima_tours **tours) {
    struct point first = NOWHERE;
    struct point last = NOWHERE;
    const bool valid =
        tour_check_question(solver, flags,
                            KEIMA_TOUR_CLOSED | KEIMA_TOURS_COUNT | KEIMA_TOURS_STARTS) &&
        count_check_modulus(modulus, &solver->work) &&
        (from == NULL ? solver_put_mover(solver, NOWHERE) : solver_stand(solver, *from, &first)) &&
        (to == NULL || solver_locate(solver, *to, &last));
    solver_begin(solver); /* only now, since a cell may be part of the previous answer */
    return solver_end(solver, valid && answer(solver, first, last, modulus, flags, tours));
}
