/* Walks of one length, by dynamic programming: a table holds how many walks are on each cell of the
 * window, and each move makes the next table from it. In general that takes two sweeps with the
 * running sums of walk/lines.h, one up and one down.
 *
 * Free jumps have a shortcut. The table is flat, file after file, with gaps and margins as long as
 * the longest jump. So a jump is one offset for every cell, and its move is a sum of two arrays,
 * which the compiler does several limbs at a time. Those sums are left unreduced for as long as
 * they are sure to fit: with a modulus near 10^9, a knight needs remainders every eleventh move. */
#include "walk/lines.h"
#include "walk/task.h"

#include <string.h>

enum {
    CHUNK_LIMBS = 1024, /* stays in the nearest cache while all jumps are added to it */
    GROUP = 4,          /* jumps that are added at once */
    ADDITIONS_PER_STEP = 12,
    STEPS_PER_SWEPT_CELL = 2
};

struct walk_table {
    struct walk_task *task;
    int64_t pitch;       /* the cells of a file with its gap */
    size_t margin, size; /* the cells before the first file and after the last, and all */
    struct count_form form;
    uint64_t *now, *before; /* the counts after the latest move, and those before it */

    bool by_offsets;
    int offset_count;
    int64_t offsets[MAX_VECTORS];
    uint32_t *closed; /* the indexes between the margins that are no free cells */
    size_t closed_count, closed_room;
    uint64_t bound; /* no limb is above it now */

    struct terms terms;
    struct line_sums rising, falling;
};

static size_t index_of(const struct walk_table *table, struct point point) {
    const struct point place = point_minus(point, table->task->window.low);
    return table->margin + (size_t)(place.x * table->pitch + place.y);
}

static uint64_t *count_at(const struct walk_table *table, uint64_t *counts, struct point point) {
    return &counts[index_of(table, point) * table->form.limbs];
}

static uint64_t *take_counts(const struct walk_table *table) {
    return pool_take_zeroed(table->task->pool, table->size, table->form.limbs * sizeof(uint64_t));
}

/* The most that a limb of a reduced count can be. */
static uint64_t reduced_bound(const struct walk_table *table) {
    return table->task->precision == PRECISION_TRUTH ? 1 : count_base(table->form) - 1;
}

/* ---- A move by offsets ---- */

static bool has_room_for_jumps(const struct walk_table *table, int count) {
    return (double_limb)table->bound * (unsigned)count <= UNREDUCED_LIMB_LIMIT;
}

static void plan_offsets(struct walk_table *table) {
    const struct bounds window = table->task->window;
    const struct rules *moves = table->task->graph->moves;
    const struct rule *end = moves->at + moves->count;
    for (const struct rule *rule = moves->at; rule < end; rule++) {
        if (box_fits(window, rule->vector)) {
            table->pitch = greater(table->pitch, box_height(window) + magnitude(rule->vector.y));
        }
    }
    for (const struct rule *rule = moves->at; rule < end; rule++) {
        if (box_fits(window, rule->vector)) {
            const int64_t offset = rule->vector.x * table->pitch + rule->vector.y;
            table->offsets[table->offset_count++] = offset;
            table->margin = (size_t)greater((int64_t)table->margin, magnitude(offset));
        }
    }
}

static bool note_closed(struct walk_table *table, struct point point) {
    table->closed = pool_reserve(table->task->pool, table->closed, &table->closed_room,
                                 table->closed_count + 1, sizeof *table->closed);
    if (table->closed == NULL) {
        return false;
    }
    table->closed[table->closed_count++] = (uint32_t)index_of(table, point);
    return true;
}

/* Adds what a group of jumps brings to the limbs from the first on. */
static void add_group(const struct walk_table *table, int group, size_t first, size_t limbs) {
    static const uint64_t nothing[CHUNK_LIMBS];
    const uint64_t *sources[GROUP] = {nothing, nothing, nothing, nothing};
    for (int i = 0; i < GROUP && group + i < table->offset_count; i++) {
        sources[i] = table->before + first - table->offsets[group + i] * (int64_t)table->form.limbs;
    }
    uint64_t *restrict sums = table->now + first;
    for (size_t i = 0; i < limbs; i++) {
        sums[i] += sources[0][i] + sources[1][i] + sources[2][i] + sources[3][i];
    }
}

static bool move_by_offsets(struct walk_table *table) {
    const size_t limbs = table->form.limbs;
    const size_t end = (table->size - table->margin) * limbs;
    const uint64_t additions = end * (uint64_t)(table->offset_count + GROUP);
    if (!work_spend(table->task->pool->work,
                    additions / ADDITIONS_PER_STEP + table->closed_count)) {
        return false;
    }
    for (size_t first = table->margin * limbs; first < end; first += CHUNK_LIMBS) {
        const size_t chunk = (size_t)lesser(CHUNK_LIMBS, (int64_t)(end - first));
        memset(table->now + first, 0, chunk * sizeof *table->now);
        for (int group = 0; group < table->offset_count; group += GROUP) {
            add_group(table, group, first, chunk);
        }
    }
    for (size_t i = 0; i < table->closed_count; i++) {
        memset(table->now + table->closed[i] * limbs, 0, limbs * sizeof *table->now);
    }
    table->bound *= (uint64_t)table->offset_count;
    return true;
}

/* ---- A move by lines ---- */

static bool plan_lines(struct walk_table *table) {
    const struct walk_task *task = table->task;
    return terms_list(&table->terms, task->graph, task->pool) &&
           lines_build(&table->rising, &table->terms, LINES_RISING, task->window, table->form,
                       task->pool) &&
           lines_build(&table->falling, &table->terms, LINES_FALLING, task->window, table->form,
                       task->pool);
}

/* Through the window in cell order, or backward against it. */
static bool sweep(struct walk_table *table, const struct line_sums *lines,
                  enum direction direction) {
    const struct graph *graph = table->task->graph;
    const struct bounds window = table->task->window;
    const struct point first = direction == FORWARD ? window.low : window.high;
    const uint64_t steps = STEPS_PER_SWEPT_CELL + graph->look_steps + lines_visit_steps(lines);
    lines_empty(lines);
    for (struct point point = first; box_has(window, point);
         point.x += direction, point.y = first.y) {
        for (; box_has(window, point); point.y += direction) {
            if (!work_spend(graph_work(graph), steps)) {
                return false;
            }
            const unsigned contents = graph_contents(graph, point);
            if (contents == 0) {
                lines_arrive(lines, point, count_at(table, table->now, point));
            }
            lines_leave(lines, point, (contents & CELL_SOLID) == 0,
                        count_at(table, table->before, point));
        }
    }
    return true;
}

static bool move_by_lines(struct walk_table *table) {
    memset(table->now, 0, table->size * table->form.limbs * sizeof *table->now);
    return sweep(table, &table->rising, FORWARD) && sweep(table, &table->falling, BACKWARD);
}

/* ---- From the first table to the last ---- */

static bool lay_out(struct walk_table *table) {
    const struct walk_task *task = table->task;
    const struct bounds window = task->window;
    table->size = (size_t)(box_width(window) * table->pitch) + 2 * table->margin;
    table->now = take_counts(table);
    table->before = table->now == NULL ? NULL : take_counts(table);
    if (table->before == NULL ||
        !work_spend(task->pool->work, table->size * (1 + task->graph->look_steps))) {
        return false;
    }
    for (struct point point = window.low; point.x <= window.high.x; point.x++) {
        for (point.y = window.low.y; point.y < window.low.y + table->pitch; point.y++) {
            const bool is_free = point.y <= window.high.y && graph_is_free(task->graph, point);
            if (!is_free && table->by_offsets && !note_closed(table, point)) {
                return false;
            }
            *count_at(table, table->now, point) =
                point_is_nowhere(task->from) ? is_free : point_equal(point, task->from);
        }
    }
    return true;
}

static bool widen(struct walk_table *table) {
    struct pool *pool = table->task->pool;
    pool_release(pool, table->before);
    if (!counts_widen(&table->form, &table->now, table->size, pool)) {
        return false;
    }
    table->before = take_counts(table);
    return table->before != NULL && (table->by_offsets || (lines_widen(&table->rising, pool) &&
                                                           lines_widen(&table->falling, pool)));
}

/* Makes the latest counts fit for another move. */
static bool reduce(struct walk_table *table) {
    struct walk_task *task = table->task;
    if (table->by_offsets && task->precision != PRECISION_TRUTH) {
        counts_reduce(table->form, table->now, table->size);
    }
    table->bound = reduced_bound(table);
    return work_spend(task->pool->work, table->size * table->form.limbs * 2 / 3) &&
           task_trim(task, table->form, table->now, table->size) &&
           (!counts_are_full(table->form, table->now, table->size) || widen(table));
}

/* No later move costs less than this one, so it fails early if they cannot all be paid for. */
static bool move(struct walk_table *table, int64_t later_moves) {
    struct work *work = table->task->pool->work;
    const uint64_t left = work_left(work);
    uint64_t *spare = table->before;
    table->before = table->now;
    table->now = spare;
    if (!(table->by_offsets ? move_by_offsets(table) : move_by_lines(table))) {
        return false;
    }
    return (wide)(left - work_left(work)) * later_moves <= work_left(work) ||
           work_fail(work, KEIMA_STEP_LIMIT);
}

/* The moves of the table land on free cells only. */
static bool add_captures(struct walk_table *table, struct point prey, struct point_list *captors) {
    if (!graph_predecessors(table->task->graph, prey, captors)) {
        return false;
    }
    for (size_t i = 0; i < captors->count; i++) {
        if (box_has(table->task->window, captors->at[i])) {
            count_add(table->form, count_at(table, table->now, prey),
                      count_at(table, table->before, captors->at[i]));
        }
    }
    return work_spend(table->task->pool->work, captors->count * table->form.limbs);
}

static bool end_walks(struct walk_table *table) {
    struct walk_task *task = table->task;
    const struct bounds ends =
        point_is_nowhere(task->to) ? task->window : (struct bounds){task->to, task->to};
    struct point_list captors = {.pool = task->pool};
    counts_reduce(table->form, table->now, table->size);
    for (struct point point = ends.low; point.x <= ends.high.x; point.x++) {
        for (point.y = ends.low.y; point.y <= ends.high.y; point.y++) {
            const bool is_captured = task->length > 0 && graph_is_prey(task->graph, point);
            if ((is_captured && !add_captures(table, point, &captors)) ||
                !task_end(task, point, table->form, count_at(table, table->now, point))) {
                return false;
            }
        }
    }
    return work_spend(task->pool->work,
                      table->size * (table->form.limbs + task->graph->look_steps));
}

bool walks_by_table(struct walk_task *task) {
    const struct rules *moves = task->graph->moves;
    struct walk_table table = {
        .task = task, .pitch = box_height(task->window), .form = count_form_of(task->modulus)};
    table.bound = reduced_bound(&table);
    table.by_offsets = features_within(moves->features, FEATURE_ONE_WAY) &&
                       has_room_for_jumps(&table, moves->count);
    if (table.by_offsets) {
        plan_offsets(&table);
    } else if (!plan_lines(&table)) {
        return false;
    }
    bool going = lay_out(&table);
    for (int64_t left = task->length; going && left > 0; left--) {
        /* Captures are added from the table before the last move, so that one must be reduced. */
        const bool may_wait =
            table.by_offsets && left > 1 && has_room_for_jumps(&table, table.offset_count);
        going = (may_wait || reduce(&table)) && move(&table, left - 1);
    }
    return going && end_walks(&table);
}
