/* Counting walks: which method suits a task, and which tasks an answer needs.
 *
 *     one_pass.c   no length, in a window small enough to search
 *     levels.c     by powers: a modulus, few cells and a long walk
 *                  by levels: a jumper whose cells are few and far apart, or in a larger window
 *     table.c      all else
 *
 * A remainder of 0 does not show that there is no walk, so the ends may need a second run, with
 * every count cut down to 1. A probability alone needs only the counts' leading digits. */
#include "search/solver.h"
#include "walk/task.h"

enum {
    STEPS_PER_TASK = 40,
    STEPS_PER_MOVE = 20,
    CELLS_PER_LEVEL_ENTRY = 30 /* a table moves about so many in the time of one hashed cell */
};

/* ---- Choosing a method ---- */

/* The order of its jumps does not change where a walk ends. So a level has no more cells than there
 * are ways to choose `length` jumps with repeats. */
static bool is_sparse(const struct walk_task *task) {
    const int64_t area = (int64_t)box_area(task->window);
    wide choices = 1;
    for (int i = 1; i < task->graph->moves->count && choices < area; i++) {
        choices = choices * (task->length + i) / i;
    }
    return choices * CELLS_PER_LEVEL_ENTRY < area;
}

/* The cells that a move may begin on. It stops once they are too many for powers. */
static bool list_few_cells(const struct walk_task *task, struct point_list *cells) {
    const struct walk_bounds window = task->window;
    for (struct point point = window.low; point.x <= window.high.x; point.x++) {
        for (point.y = window.low.y; point.y <= window.high.y; point.y++) {
            if (!work_spend(task->pool->work, task->graph->look_steps) ||
                (graph_may_leave(task->graph, point) && !point_list_add(cells, point))) {
                return false;
            }
            if (cells->count > MOST_CELLS_FOR_POWERS) {
                return true;
            }
        }
    }
    return true;
}

static bool may_have_walks(const struct walk_task *task) {
    const struct walk_bounds window = task->window;
    if (box_area(window) == 0 || (!point_is_nowhere(task->from) && !box_has(window, task->from))) {
        return false;
    }
    return point_is_nowhere(task->to) ||
           (box_has(window, task->to) &&
            (graph_may_land(task->graph, task->to) || point_equal(task->to, task->from)));
}

static bool count_walks(struct walk_task *task) {
    if (!may_have_walks(task)) {
        return true;
    }
    if (task->length == KEIMA_ANY_LENGTH && point_equal(task->from, task->to)) {
        return task_end(task, task->to, count_form_of(task->modulus), (const uint64_t[]){1, 0});
    }
    const bool is_searchable = box_area(task->window) <= KEIMA_MAX_SEARCHED_CELLS;
    const bool suits_levels = !point_is_nowhere(task->from) && rules_only_jump(task->graph->moves);
    if (!is_searchable && !suits_levels) {
        return work_fail(task->pool->work, KEIMA_SEARCH_LIMIT);
    }
    if (task->length == KEIMA_ANY_LENGTH) {
        return is_searchable ? walks_in_one_pass(task) : walks_by_levels(task);
    }
    if (is_searchable && task->modulus != 0) {
        struct point_list cells = {.pool = task->pool};
        if (!list_few_cells(task, &cells)) {
            return false;
        }
        /* A squaring takes the cube of the cells, and each move of a table the whole window. */
        const wide cube = (wide)cells.count * cells.count * cells.count;
        if (cells.count <= MOST_CELLS_FOR_POWERS && box_area(task->window) * task->length > cube) {
            return walks_by_powers(task, &cells);
        }
    }
    /* Paid in advance, so that a hopelessly long walk is refused at once. */
    return work_spend(task->pool->work, (uint64_t)task->length * STEPS_PER_MOVE) &&
           (!is_searchable || (suits_levels && is_sparse(task)) ? walks_by_levels(task)
                                                                : walks_by_table(task));
}

/* ---- The chance that a piece which jumps at random makes one of the counted walks ----
 *
 * The count and choices ^ length may both be too large for a double. So the division is done with
 * a mantissa of 128 bits and an exponent of 64, which rounds alike on any machine. */

/* The different jumps that the piece picks from, captures included; 0 for a rider or a pawn. */
static int probability_choices(const struct piece *piece) {
    const struct rules *moves = piece->moves;
    const struct rules *captures = piece->captures;
    if (!rules_only_jump(moves) || !rules_only_jump(captures)) {
        return 0;
    }
    for (int i = 0; i < moves->count; i++) {
        if (moves->at[i].from_home) {
            return 0;
        }
    }
    int choices = moves->count;
    for (int i = 0; captures != moves && i < captures->count; i++) {
        choices += rules_covering(moves, captures->at[i].vector) == NULL;
    }
    return choices;
}

/* mantissa * 2 ^ exponent, which is not zero. */
struct real {
    double_limb mantissa;
    int64_t exponent;
};

/* Shifts the mantissa up until its highest bit is set. */
static void normalise(struct real *real) {
    for (; real->mantissa >> 127 == 0; real->exponent--) {
        real->mantissa *= 2;
    }
}

/* The task's exact total over choices ^ length. */
static double probability_of(const struct walk_task *task, int choices) {
    if (task->total == NULL) {
        return 0;
    }
    size_t low = task->form.limbs - 1;
    while (task->total[low] == 0) {
        low--;
    }
    struct real real = {task->total[low], 0};
    if (low > 0) {
        real.mantissa = real.mantissa * LIMB_BASE + task->total[--low];
    }
    for (uint64_t i = 0; i < (low + task->dropped_limbs) * DIGITS_PER_LIMB; i++) {
        normalise(&real);
        real.mantissa = real.mantissa / 16 * 10;
        real.exponent += 4;
    }
    for (int64_t i = 0; i < task->length; i++) {
        normalise(&real);
        real.mantissa /= (unsigned)choices;
    }
    normalise(&real);
    /* The upper half is rounded to a double. A sticky bit stands for all of the lower half. */
    const bool is_sticky = (uint64_t)real.mantissa != 0;
    double probability = (double)((uint64_t)(real.mantissa >> 64) | is_sticky);
    for (int64_t exponent = real.exponent + 64; exponent < 0 && probability > 0; exponent++) {
        probability /= 2;
    }
    return probability;
}

/* ---- The answer ---- */

struct walk_request {
    struct walk_task task; /* bounded, and without results */
    bool wants_count, wants_ends;
    int choices; /* 0 unless there is to be a probability */
};

/* Counts in a pool of its own, so that a second run can use the same memory. */
static bool run(keima_solver *solver, struct walk_task task, const struct walk_request *request,
                keima_walks *walks) {
    struct pool pool = {.work = &solver->work};
    task.pool = &pool;
    bool going = work_spend(&solver->work, STEPS_PER_TASK) && count_walks(&task);
    if (going && task.precision != PRECISION_TRUTH && request->choices > 0) {
        walks->probability = probability_of(&task, request->choices);
    }
    if (going && task.precision == PRECISION_FULL && task.total != NULL) {
        walks->count = count_text(task.form, task.total, &solver->scratch);
        going = walks->count != NULL;
    }
    pool_clear(&pool);
    return going;
}

static bool answer(keima_solver *solver, const struct walk_request *request, keima_walks *walks) {
    struct point_list ends = {.pool = &solver->scratch};
    struct walk_task task = request->task;
    bool lacks_ends = request->wants_ends;
    if (request->wants_count || request->choices > 0) {
        /* A remainder or a rounded count may be 0 where walks do end, so the ends then need a
         * second run. It is not needed if `to` is the only end, and its count is not 0. */
        const bool is_exact = request->wants_count && task.modulus == 0;
        task.precision = request->wants_count ? PRECISION_FULL : PRECISION_LEADING;
        task.ends = lacks_ends && (is_exact || !point_is_nowhere(task.to)) ? &ends : NULL;
        if (!run(solver, task, request, walks)) {
            return false;
        }
        lacks_ends = lacks_ends && !is_exact && ends.count == 0;
    }
    task.precision = PRECISION_TRUTH;
    task.modulus = LIMB_BASE;
    task.ends = &ends;
    return (!lacks_ends || run(solver, task, request, walks)) && point_list_sort(&ends) &&
           solver_list_points(solver, ends.at, ends.count, &walks->ends);
}

/* Locates the ends, and puts the mover. With KEIMA_WALKS_BLOCKED_START a wall on the start is no
 * error, and empties the window. */
static bool set_up(keima_solver *solver, const keima_cell *from, const keima_cell *to,
                   unsigned flags, struct walk_request *request) {
    struct walk_task *task = &request->task;
    if ((from != NULL && !solver_locate(solver, *from, &task->from)) ||
        (to != NULL && !solver_locate(solver, *to, &task->to))) {
        return false;
    }
    if (task->length == KEIMA_ANY_LENGTH && (from == NULL || to == NULL)) {
        return work_fail(&solver->work, KEIMA_UNSUITED_PIECE);
    }
    const unsigned start = from == NULL ? 0 : cell_map_at(&solver->position.cells, task->from);
    const bool is_excused = (start & CELL_WALL) != 0 && (flags & KEIMA_WALKS_BLOCKED_START) != 0;
    if (!solver_put_mover(solver, is_excused ? NOWHERE : task->from) || !task_bound(task)) {
        return false;
    }
    if (is_excused) {
        task->window = EMPTY_BOX;
    }
    if ((flags & KEIMA_WALKS_PROBABILITY) == 0 || from == NULL ||
        task->length == KEIMA_ANY_LENGTH || task->modulus != 0) {
        return true;
    }
    const struct piece *piece = position_mover(&solver->position, start);
    request->choices = piece == NULL ? 0 : probability_choices(piece);
    return piece != NULL;
}

keima_status keima_find_walks(keima_solver *solver, const keima_cell *from, const keima_cell *to,
                              int64_t length, uint64_t modulus, unsigned flags,
                              const keima_walks **walks) {
    const unsigned known_flags =
        KEIMA_WALKS_COUNT | KEIMA_WALKS_ENDS | KEIMA_WALKS_PROBABILITY | KEIMA_WALKS_BLOCKED_START;
    struct walk_request request = {.task = {.graph = &solver->graph,
                                            .pool = &solver->scratch,
                                            .from = NOWHERE,
                                            .to = NOWHERE,
                                            .length = length,
                                            .modulus = modulus},
                                   .wants_count = (flags & KEIMA_WALKS_COUNT) != 0,
                                   .wants_ends = (flags & KEIMA_WALKS_ENDS) != 0};
    if (!is_within(length, KEIMA_ANY_LENGTH, KEIMA_MAX_SIDE) || (flags & ~known_flags) != 0) {
        return KEIMA_BAD_ARGUMENT;
    }
    const bool valid =
        count_check_modulus(modulus, &solver->work) && set_up(solver, from, to, flags, &request);
    solver_begin(solver); /* only now, since a cell may be part of the previous answer */
    keima_walks *found = valid ? pool_take(&solver->scratch, 1, sizeof *found) : NULL;
    if (found == NULL) {
        return solver->work.failure;
    }
    *found = (keima_walks){.count = request.wants_count ? "0" : NULL, .probability = -1};
    *walks = found;
    return solver_end(solver, answer(solver, &request, found));
}
