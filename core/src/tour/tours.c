/* All tours: their number, and the cells on which they start.
 *
 * The count is a sweep, which needs a narrow board, unless there are very few cells.
 *
 * A start needs only one tour or a proof that there is none, so searches find the starts on far
 * wider boards. Few starts need a search of their own: a closed tour shows them all, and an open
 * one shows many by its rotations. For each cell that is left, a search and a sweep take turns
 * with growing effort. */
#include "search/solver.h"
#include "tour/network.h"

#include <string.h>

enum {
    LEAST_EFFORT = 20000,
    EFFORT_PER_CELL = 1000,
    STARTS_PER_LOOP_EFFORT = 64,
    ROUND_FACTOR = 6,
    SWEEPS_SHARE = 2, /* one part in so many */
    STEPS_PER_START = 4
};

/* Whether there is a tour with certain ends. */
enum finding {
    UNKNOWN,
    SOME,
    NONE
};

/* One question about all tours, and what its methods share. */
struct all_tours {
    keima_solver *solver;
    const struct grid *grid;
    struct tour_ends asked;  /* before simplify(), so a closed tour may have ends too */
    struct move_table table; /* built on first use */
    bool has_too_many_moves; /* for a table */
    struct pool pool;        /* for one search or sweep */
    bool *is_start;          /* by index, as far as is known; null until starts are tried in turn */
};

static const struct tour_ends any_loop = {TOUR_NO_CELL, TOUR_NO_CELL, true};

/* The table, built on first use; null on failure. */
static const struct move_table *move_table_of(struct all_tours *all) {
    struct pool *pool = &all->solver->scratch;
    if (all->has_too_many_moves) {
        work_fail(pool->work, KEIMA_MOVE_LIMIT);
        return NULL;
    }
    if (all->table.grid == NULL && !move_table_build(&all->table, all->grid, pool)) {
        all->has_too_many_moves = pool->work->failure == KEIMA_MOVE_LIMIT;
        return NULL;
    }
    return &all->table;
}

/* Turns the ends as they were asked into those that the methods take, or finds that no tour has
 * them. A loop passes through every cell, so one given end does not narrow the loops down. With
 * two, it is an open tour and the move back. */
static bool simplify(const struct all_tours *all, struct tour_ends *ends, enum finding *finding) {
    const struct grid *grid = all->grid;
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

/* ---- Rotations ---- */

/* Pósa's rotations make one tour into many that start elsewhere. Here a tour is listed backward. If
 * its start has a move to another of its cells, the part between them can be turned round:
 *
 *     a b c d e f, and a move from f to c, give a b c f e d
 *
 * That part must have only moves that can be undone. The search goes depth first through the
 * rotations that lead to a new start. Each costs one reversal, far less than a search for a tour.
 */

/* Marks the start of a tour that is listed backward, and the starts that rotations find. */
static bool mark_starts(struct all_tours *all, const uint32_t *backward) {
    const struct move_table *table = &all->table;
    const uint32_t count = all->grid->open_count;
    uint32_t *order = pool_take(&all->pool, 2 * (size_t)count + all->grid->size, sizeof *order);
    if (order == NULL ||
        !work_spend(all->pool.work, count * (table->all_two_way ? 1 : STEPS_PER_START))) {
        return false;
    }
    uint32_t *undo = order + count;  /* the places from which the tour is reversed */
    uint32_t *places = undo + count; /* by index: the cell's place in the order */
    uint32_t fixed = 0;              /* the last place that must stay */
    for (uint32_t i = 0; i < count; i++) {
        order[i] = backward[i];
        places[order[i]] = i;
        fixed = i > 0 && !table->all_two_way && !move_table_has(table, order[i - 1], order[i])
                    ? i
                    : fixed;
    }
    for (uint32_t depth = 0;;) {
        /* Of the rotations that lead to a new start, the latest is the cheapest. */
        const uint32_t start = order[count - 1];
        all->is_start[start] = true;
        uint32_t place = fixed;
        for (uint32_t i = table->firsts[start]; i < table->firsts[start + 1]; i++) {
            const uint32_t after = places[table->moves[i].to] + 1;
            place = after > place && table->is_two_way[i] && !all->is_start[order[after]] ? after
                                                                                          : place;
        }
        if (place != fixed) {
            undo[depth++] = place;
        } else if (depth > 0) {
            place = undo[--depth];
        } else {
            return true;
        }
        for (uint32_t low = place, high = count - 1; low < high; low++, high--) {
            const uint32_t cell = order[low];
            order[low] = order[high];
            order[high] = cell;
            places[order[low]] = low;
            places[cell] = high;
        }
        if (!work_spend(all->pool.work, (count - place) / 3 + 2 * (table->firsts[start + 1] -
                                                                   table->firsts[start]))) {
            return false;
        }
    }
}

/* ---- Is there a tour? Each method may leave the finding unknown. ---- */

/* A piece that can undo its moves may as well start on the last cell. */
static struct tour_question question_of(const struct grid *grid, struct tour_ends ends,
                                        uint64_t effort) {
    const uint32_t start = ends.last != TOUR_NO_CELL ? ends.last : ends.first;
    const bool *first_open = memchr(grid->open, true, grid->size);
    const bool has_end = ends.first != TOUR_NO_CELL && ends.first != start;
    return (struct tour_question){
        .start =
            grid_point(grid, start == TOUR_NO_CELL ? (uint32_t)(first_open - grid->open) : start),
        .end = has_end ? grid_point(grid, ends.first) : NOWHERE,
        .closed = ends.closed,
        .any_start = start == TOUR_NO_CELL && !ends.closed,
        .effort = effort};
}

/* By the methods of keima_find_tour(). One open tour shows many more starts. They take only the
 * first step of a ride, so for a rider they can find a tour, but not rule one out. */
static bool search_by_jumps(struct all_tours *all, struct tour_ends ends, uint64_t effort,
                            enum finding *finding) {
    const struct graph *graph = all->grid->graph;
    const struct tour_question question = question_of(all->grid, ends, effort);
    if (!graph_only_has(graph, TOUR_SUITED_FEATURES | FEATURE_RIDES)) {
        return true;
    }
    if (tour_refute_by_theorem(graph, question).reason != NULL) {
        *finding = NONE;
        return true;
    }
    if (tour_exists_by_theorem(graph, question)) {
        *finding = SOME;
        return true;
    }
    /* This search needs no table. But when each start is tried in turn, the table's colours rule
     * many out without a search. */
    if (all->is_start != NULL) {
        if (move_table_of(all) == NULL) {
            return false;
        }
        if (move_table_refutes(&all->table, ends)) {
            *finding = NONE;
            return true;
        }
    }
    struct tour_verdict verdict;
    if (!tour_decide(all->grid, question, &all->pool, &verdict)) {
        return false;
    }
    *finding = verdict.order != NULL ? SOME : tour_suits(graph) ? NONE : UNKNOWN;
    return verdict.order == NULL || all->is_start == NULL || all->asked.closed ||
           mark_starts(all, verdict.order);
}

/* For a piece that those methods do not suit. */
static bool search_network(struct all_tours *all, struct tour_ends ends, uint64_t effort,
                           enum finding *finding) {
    if (tour_suits(all->grid->graph)) {
        return true;
    }
    struct network network;
    const uint32_t *partners = NULL;
    if (move_table_of(all) == NULL ||
        (!move_table_refutes(&all->table, ends) &&
         (!network_build(&network, &all->table, ends, true, &all->pool) ||
          !network_search(&network, effort, &all->pool, &partners)))) {
        return false;
    }
    *finding = partners != NULL ? SOME : NONE;
    if (partners == NULL || all->is_start == NULL || all->asked.closed) {
        return true;
    }
    /* The last node leads back through the cells, each from its exit to its entrance. */
    const struct grid *grid = all->grid;
    uint32_t *backward = pool_take(&all->pool, 2 * (size_t)grid->open_count, sizeof *backward);
    if (backward == NULL) {
        return false;
    }
    uint32_t *cells = backward + grid->open_count; /* by place */
    for (uint32_t cell = 0; cell < grid->size; cell++) {
        if (grid->open[cell]) {
            cells[all->table.places[cell]] = cell;
        }
    }
    for (uint32_t i = 0, node = network.count - 1; i < grid->open_count; i++) {
        backward[i] = cells[partners[node] / 2];
        node = network.twins[partners[node]];
    }
    return mark_starts(all, backward);
}

static bool decide_by_sweep(struct all_tours *all, struct tour_ends ends, uint64_t effort,
                            enum finding *finding) {
    const struct move_table *table = move_table_of(all);
    bool exists;
    if (table == NULL || !tour_exists_by_sweep(table, ends, effort, &all->pool, &exists)) {
        return false;
    }
    *finding = exists ? SOME : NONE;
    return true;
}

/* Running out of effort is no failure, and nor are too many moves for the table. */
static bool try_method(struct all_tours *all,
                       bool (*method)(struct all_tours *, struct tour_ends, uint64_t,
                                      enum finding *),
                       struct tour_ends ends, uint64_t effort, enum finding *finding) {
    effort = effort < TOUR_FULL_EFFORT ? effort : TOUR_FULL_EFFORT;
    const bool going = *finding != UNKNOWN || method(all, ends, effort, finding) ||
                       all->pool.work->failure == KEIMA_UNDECIDED ||
                       all->pool.work->failure == KEIMA_MOVE_LIMIT;
    pool_clear(&all->pool);
    return going;
}

/* What usually finds a tour, if there is one. */
static uint64_t usual_effort(const struct all_tours *all) {
    return LEAST_EFFORT + (uint64_t)all->grid->size * EFFORT_PER_CELL;
}

/* One search, which may leave the finding unknown. */
static bool search_once(struct all_tours *all, struct tour_ends ends, uint64_t effort,
                        enum finding *finding) {
    return simplify(all, &ends, finding) &&
           try_method(all, search_by_jumps, ends, effort, finding) &&
           try_method(all, search_network, ends, effort, finding);
}

/* A search is the quicker to find a tour, and on a narrow board a sweep is the quicker to prove
 * that there is none. They take turns, with ever more effort. */
static bool decide(struct all_tours *all, struct tour_ends ends, enum finding *finding) {
    if (!simplify(all, &ends, finding)) {
        return false;
    }
    for (uint64_t effort = usual_effort(all); *finding == UNKNOWN; effort *= ROUND_FACTOR) {
        if (!try_method(all, search_by_jumps, ends, effort, finding) ||
            !try_method(all, search_network, ends, effort, finding) ||
            !try_method(all, decide_by_sweep, ends, effort, finding)) {
            return false;
        }
        if (*finding == UNKNOWN && effort >= TOUR_FULL_EFFORT) {
            return work_fail(all->pool.work,
                             all->has_too_many_moves ? KEIMA_MOVE_LIMIT : KEIMA_UNDECIDED);
        }
    }
    return true;
}

/* ---- The count ---- */

/* Counts by a sweep, or on few cells by subsets once the sweep has taken a part of what they cost.
 * Fails with KEIMA_WIDTH_LIMIT if the sweep's frontier or its states do not fit. */
static bool count_cycles(struct all_tours *all, struct tour_ends ends, bool is_directed,
                         uint64_t modulus, struct cycle_count *count, bool *is_halved) {
    struct network network;
    if (!network_build(&network, &all->table, ends, is_directed, &all->pool)) {
        return false;
    }
    *is_halved = network.is_halved;
    network.repeats =
        graph_only_has(all->grid->graph, FEATURE_RIDES | FEATURE_LAME | FEATURE_ONE_WAY);
    const bool is_small = all->grid->open_count <= MOST_SUBSET_CELLS;
    const uint64_t effort =
        is_small ? LEAST_EFFORT + move_table_count_steps(&all->table) / SWEEPS_SHARE : UINT64_MAX;
    const bool is_swept = network_count(&network, modulus, effort, &all->pool, count);
    if (is_swept || all->pool.work->failure != KEIMA_UNDECIDED) {
        return is_swept;
    }
    if (!is_small) {
        return work_fail(all->pool.work, KEIMA_WIDTH_LIMIT);
    }
    uint64_t sequences;
    count->form = count_form_of(modulus);
    count->limbs = pool_take_zeroed(&all->pool, count->form.limbs, sizeof *count->limbs);
    if (count->limbs == NULL ||
        !move_table_count(&all->table, ends, is_directed, &all->pool, &sequences)) {
        return false;
    }
    count->is_zero = sequences == 0;
    count_set(count->form, count->limbs, sequences >> network.is_halved);
    return true;
}

/* Writes the count, but leaves the text alone if a search shows that there is no tour. */
static bool count_tours(struct all_tours *all, uint64_t modulus, const char **text,
                        enum finding *finding) {
    const struct tour_ends asked = all->asked;
    struct tour_ends ends = asked;
    if (!search_once(all, asked, usual_effort(all), finding)) {
        return false;
    }
    if (*finding == NONE) {
        return true;
    }
    const struct move_table *table = move_table_of(all);
    struct cycle_count count;
    bool is_halved;
    if (table == NULL || !simplify(all, &ends, finding) ||
        !count_cycles(all, ends, !table->all_two_way, modulus, &count, &is_halved)) {
        return false;
    }
    const bool counts_loops =
        asked.closed && asked.first == TOUR_NO_CELL && asked.last == TOUR_NO_CELL;
    if (is_halved && !counts_loops) {
        count_add(count.form, count.limbs, count.limbs);
    } else if (!is_halved && counts_loops) {
        /* A count of directed loops has each loop twice that can be walked both ways. */
        struct cycle_count twice;
        uint64_t *term = pool_take_zeroed(&all->pool, count.form.limbs, sizeof *term);
        if (term == NULL || !count_cycles(all, any_loop, false, modulus, &twice, &is_halved)) {
            return false;
        }
        const int64_t limbs = lesser((int64_t)twice.form.limbs, (int64_t)count.form.limbs);
        memcpy(term, twice.limbs, (size_t)limbs * sizeof *term);
        count_subtract(count.form, count.limbs, term);
    }
    *finding = count.is_zero ? NONE : SOME;
    *text = count_text(count.form, count.limbs, &all->solver->scratch);
    return *text != NULL;
}

/* ---- The starts ---- */

/* Finds whether one answer holds for every start. `any` says whether there is a tour at all. */
static bool decide_all_starts(struct all_tours *all, enum finding any, enum finding *every) {
    const struct tour_ends asked = all->asked;
    if (asked.first != TOUR_NO_CELL || (asked.closed && asked.last == TOUR_NO_CELL)) {
        *every = any;
        return any != UNKNOWN || decide(all, asked, every);
    }
    const uint64_t effort = usual_effort(all);
    if (any == UNKNOWN && !search_once(all, asked, effort, &any)) {
        return false;
    }
    *every = any == NONE ? NONE : UNKNOWN;
    if (any == NONE || asked.last != TOUR_NO_CELL) {
        return true;
    }
    /* A loop can be cut open anywhere, so it is worth more effort the more starts there are. */
    const uint64_t shares = 1 + all->grid->open_count / STARTS_PER_LOOP_EFFORT;
    enum finding loop;
    if (!search_once(all, any_loop, shares * effort, &loop)) {
        return false;
    }
    *every = loop == SOME ? SOME : UNKNOWN;
    return true;
}

/* Lists the starts. `any` is what is known about whether there is a tour at all. */
static bool list_starts(struct all_tours *all, enum finding any, keima_cells *starts) {
    keima_solver *solver = all->solver;
    const struct grid *grid = all->grid;
    enum finding every;
    if (!decide_all_starts(all, any, &every)) {
        return false;
    }
    all->is_start = pool_take_zeroed(&solver->scratch, grid->size, sizeof *all->is_start);
    if (all->is_start == NULL || !work_spend(&solver->work, grid->size * STEPS_PER_START)) {
        return false;
    }
    struct list_writer list = list_writer_for(starts);
    for (uint32_t cell = 0; cell < grid->size; cell++) {
        if (!grid->open[cell] || (all->asked.first != TOUR_NO_CELL && all->asked.first != cell)) {
            continue;
        }
        const struct tour_ends ends = {cell, all->asked.last, all->asked.closed};
        enum finding finding = all->is_start[cell] ? SOME : every;
        if ((finding == UNKNOWN && !decide(all, ends, &finding)) ||
            (finding == SOME && !solver_append(solver, &list, grid_point(grid, cell)))) {
            return false;
        }
    }
    return true;
}

/* ---- The question ---- */

static bool answer(keima_solver *solver, struct point from, struct point to, uint64_t modulus,
                   unsigned flags, const keima_tours **answered) {
    keima_tours *tours = pool_take(&solver->scratch, 1, sizeof *tours);
    const struct grid *grid = tours == NULL ? NULL : solver_grid(solver);
    if (grid == NULL) {
        return false;
    }
    *tours = (keima_tours){.count = (flags & KEIMA_TOURS_COUNT) != 0 ? "0" : NULL};
    *answered = tours;
    struct all_tours all = {.solver = solver, .grid = grid, .pool.work = &solver->work};
    all.asked = (struct tour_ends){tour_index(grid, from), tour_index(grid, to),
                                   (flags & KEIMA_TOUR_CLOSED) != 0};
    if (grid->open_count == 0 || (!point_is_nowhere(to) && !grid->open[all.asked.last])) {
        return true;
    }
    enum finding any = UNKNOWN;
    bool going =
        (flags & KEIMA_TOURS_COUNT) == 0 || count_tours(&all, modulus, &tours->count, &any);
    pool_clear(&all.pool);
    going = going && ((flags & KEIMA_TOURS_STARTS) == 0 || list_starts(&all, any, &tours->starts));
    pool_clear(&all.pool);
    return going;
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
