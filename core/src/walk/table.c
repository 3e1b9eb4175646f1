/* Walks of one length, by dynamic programming: a table holds how many walks are on each cell of the
 * window, and each move makes the next table from it.
 *
 * The table is flat, file after file, with gaps and margins as long as the longest stride. So each
 * term of search/terms.h is one offset for every cell, and its moves are sums of whole arrays,
 * which the compiler does several at a time. What is in the way is kept in lists and put right
 * afterwards, so a wall costs only its own entries.
 *
 * - A jump adds the table to the next one, shifted by its offset.
 * - A ride keeps a running sum for each of its lines, and so costs the same however far it goes.
 * - Two opposite rides bring each cell the total of its stretch of the line, less its own walks.
 *
 * Sums are left unreduced for as long as they are sure to fit: with a modulus near 10^9, a knight
 * needs remainders every eleventh move. To leave room for that, a count that is too large for one
 * word has limbs of only 12 decimal digits here. Between reductions each limb is a count of its
 * own, and no carry passes between them. */
#include "search/terms.h"
#include "walk/task.h"

#include <string.h>

#define HALF_BASE UINT64_C(1000000)
#define TABLE_BASE (HALF_BASE * HALF_BASE)

enum {
    MOST_LIMBS = KEIMA_MAX_COUNT_DIGITS / 12 + 1,
    MOST_LEADING_LIMBS = 36, /* as precise as task_trim() */
    LONG_COUNT_LIMBS = 24,   /* from here on it pays to go cell by cell */
    CHUNK_LIMBS = 1024,      /* stays in the nearest cache while all jumps are added to it */
    GROUP = 4,               /* jumps that are added at once */
    CACHED_LIMBS = 1 << 17,
    CACHED_ADDITIONS_PER_STEP = 12,
    DISTANT_ADDITIONS_PER_STEP = 4,
    ADDITIONS_PER_RIDE = 4,
    STEPS_PER_BLOCK = 2,
    LOOKS_PER_TEST = 3
};

_Static_assert(KEIMA_MAX_SEARCHED_CELLS < UNREDUCED_LIMB_LIMIT / (2 * TABLE_BASE),
               "a limb must have room for a move from every other cell");
_Static_assert(MOST_LIMBS <= CHUNK_LIMBS, "a count must fit in a chunk");

static const uint64_t nothing[CHUNK_LIMBS];

/* A term as the table makes it. */
struct shift {
    const struct term *term;
    int64_t offset; /* of one stride, in cells */
    size_t range;   /* in strides; 0 if only the window limits it */
    bool is_jump;
    bool is_two_way; /* a free ride without limit, which stands for its opposite too */

    struct numbers stops; /* the cells that it cannot leave; empty if the term is free */
};

struct layer {
    uint64_t *counts;
    bool *is_reached; /* by index: false only if the count is 0. Kept while has_long_counts() */
};

struct walk_table {
    struct walk_task *task;
    int64_t pitch;            /* the cells of a file with its gap */
    size_t margin, size;      /* the cells before the first file and after the last, and all */
    size_t limbs;             /* of each count */
    struct layer now, before; /* after the latest move, and before it */
    uint64_t bound;           /* no limb is above it now */
    uint64_t growth;          /* no more moves than this lead to one cell */

    uint64_t steps; /* what a move costs */

    struct terms terms;
    struct shift *shifts;
    size_t shift_count;
    int64_t jumps[MAX_VECTORS]; /* their offsets */
    int jump_count;
    struct numbers closed, solid; /* between the margins: what is not free, and not clear */
    uint64_t *ride_sums;
    size_t ride_sum_count; /* the counts that any one ride keeps, besides those of its stops */
};

static size_t index_of(const struct walk_table *table, struct point point) {
    const struct point place = point_minus(point, table->task->window.low);
    return table->margin + (size_t)(place.x * table->pitch + place.y);
}

static bool has_long_counts(const struct walk_table *table) {
    return table->limbs >= LONG_COUNT_LIMBS && table->ride_sum_count == 0;
}

/* Most counts are one word, for which a call of memcpy() would cost more than the copy. */
static void copy_count(size_t limbs, uint64_t *to, const uint64_t *from) {
    *to = *from;
    if (limbs > 1) {
        memcpy(to + 1, from + 1, (limbs - 1) * sizeof *to);
    }
}

/* ---- Jumps ---- */

/* Sets so many limbs to the sums of those of the sources, which has room for a group more. */
static void add_up(uint64_t *restrict sums, size_t limbs, const uint64_t **sources, int count) {
    if (count == 0) {
        memset(sums, 0, limbs * sizeof *sums);
        return;
    }
    for (int i = 0; i < GROUP; i++) {
        sources[count + i] = nothing;
    }
    for (size_t i = 0; i < limbs; i++) {
        sums[i] = sources[0][i] + sources[1][i] + sources[2][i] + sources[3][i];
    }
    for (const uint64_t **group = sources + GROUP; group < sources + count; group += GROUP) {
        for (size_t i = 0; i < limbs; i++) {
            sums[i] += group[0][i] + group[1][i] + group[2][i] + group[3][i];
        }
    }
}

/* Fills the new table with what all jumps would bring if nothing were in their way. */
static void jump_by_chunks(const struct walk_table *table) {
    const size_t end = (table->size - table->margin) * table->limbs;
    const uint64_t *sources[MAX_VECTORS + GROUP];
    for (size_t first = table->margin * table->limbs; first < end; first += CHUNK_LIMBS) {
        for (int i = 0; i < table->jump_count; i++) {
            sources[i] = table->before.counts + first - table->jumps[i] * (int64_t)table->limbs;
        }
        add_up(table->now.counts + first, (size_t)lesser(CHUNK_LIMBS, (int64_t)(end - first)),
               sources, table->jump_count);
    }
}

/* The same for long counts, and for free cells only. It leaves out the counts that are 0: those
 * beyond the edge, and for a knight all of one colour. */
static void jump_by_cells(const struct walk_table *table) {
    const uint64_t *sources[MAX_VECTORS + GROUP];
    for (size_t index = table->margin, closed = 0; index < table->size - table->margin; index++) {
        const bool is_closed = closed < table->closed.count && table->closed.at[closed] == index;
        int count = 0;
        for (int i = 0; !is_closed && i < table->jump_count; i++) {
            const size_t source = index - (size_t)table->jumps[i];
            sources[count] = table->before.counts + source * table->limbs;
            count += table->before.is_reached[source];
        }
        if (count > 0 || table->now.is_reached[index]) {
            add_up(table->now.counts + index * table->limbs, table->limbs, sources, count);
        }
        table->now.is_reached[index] = count > 0;
        closed += is_closed;
    }
}

/* Takes away the jumps that a lame piece cannot make. */
static void take_back(const struct walk_table *table, const struct shift *jump) {
    for (size_t stop = 0; stop < jump->stops.count; stop++) {
        const size_t from = jump->stops.at[stop] * table->limbs;
        uint64_t *count = table->now.counts + from + jump->offset * (int64_t)table->limbs;
        for (size_t i = 0; i < table->limbs; i++) {
            count[i] -= table->before.counts[from + i];
        }
    }
}

/* ---- Rides ---- */

static const struct numbers *stops_of(const struct walk_table *table, const struct shift *ride) {
    return term_is_free(ride->term) ? &table->solid : &ride->stops;
}

/* Whether its blocks would be single words, so that its one sum is better kept in a register. */
static bool rides_by_words(const struct walk_table *table, const struct shift *ride) {
    return ride->is_two_way && ride->offset == 1 && table->limbs == 1;
}

static void ride_by_words(const struct walk_table *table) {
    uint64_t *restrict now = table->now.counts;
    const uint64_t *restrict before = table->before.counts;
    for (size_t stop = 0, first = table->margin; stop <= table->solid.count; stop++) {
        const size_t end =
            stop < table->solid.count ? table->solid.at[stop] : table->size - table->margin;
        uint64_t total = 0;
        for (size_t i = first; i < end; i++) {
            total += before[i];
        }
        for (size_t i = first; i < end; i++) {
            now[i] += total - before[i];
        }
        first = end + 1;
    }
}

/* A block is as many cells in a row as the offset, so each of them is on another line. The last
 * block may run into the margin. */
static size_t block_count(const struct walk_table *table, const struct shift *ride) {
    return (table->size - 2 * table->margin - 1) / (size_t)magnitude(ride->offset) + 1;
}

/* The way up sums each stretch, and leaves its total with the stop that ends it. The way down picks
 * the totals up there, and hands them out. */
static void ride_both_ways(const struct walk_table *table, const struct shift *ride) {
    const uint32_t *stops = table->solid.at;
    const size_t limbs = table->limbs;
    const size_t cells = (size_t)ride->offset;
    const size_t length = cells * limbs;
    uint64_t *sums = memset(table->ride_sums, 0, length * sizeof *sums);
    uint64_t *totals = sums + length;
    size_t first = table->margin;
    size_t stop = 0;
    for (const size_t end = table->size - table->margin; first < end; first += cells) {
        const uint64_t *restrict before = table->before.counts + first * limbs;
        for (size_t i = 0; i < length; i++) {
            sums[i] += before[i];
        }
        for (; stop < table->solid.count && stops[stop] < first + cells; stop++) {
            copy_count(limbs, totals + stop * limbs, sums + (stops[stop] - first) * limbs);
            copy_count(limbs, sums + (stops[stop] - first) * limbs, nothing);
        }
    }
    while (first > table->margin) {
        first -= cells;
        uint64_t *restrict now = table->now.counts + first * limbs;
        const uint64_t *restrict before = table->before.counts + first * limbs;
        for (size_t i = 0; i < length; i++) {
            now[i] += sums[i] - before[i];
        }
        for (; stop > 0 && stops[stop - 1] >= first; stop--) {
            copy_count(limbs, sums + (stops[stop - 1] - first) * limbs,
                       totals + (stop - 1) * limbs);
        }
    }
}

/* Block by block in the ride's direction, each cell takes its line's sum and adds its own walks. A
 * ride with a range also keeps what the latest blocks added, to take it out again. */
static void ride_one_way(const struct walk_table *table, const struct shift *ride) {
    const struct numbers *stops = stops_of(table, ride);
    const size_t limbs = table->limbs;
    const size_t cells = (size_t)magnitude(ride->offset);
    const size_t length = cells * limbs;
    const size_t blocks = block_count(table, ride);
    const bool rises = ride->offset > 0;
    uint64_t *sums = memset(table->ride_sums, 0, (1 + ride->range) * length * sizeof *sums);
    for (size_t block = 0, passed = 0, oldest = 0; block < blocks; block++) {
        const size_t first = table->margin + (rises ? block : blocks - 1 - block) * cells;
        uint64_t *restrict now = table->now.counts + first * limbs;
        const uint64_t *restrict before = table->before.counts + first * limbs;
        oldest = oldest < ride->range ? oldest + 1 : 1;
        for (size_t i = 0; i < length; i++) {
            now[i] += sums[i];
            sums[i] += before[i];
        }
        for (size_t i = 0; ride->range > 0 && i < length; i++) {
            sums[i] -= sums[oldest * length + i];
            sums[oldest * length + i] = before[i];
        }
        for (; passed < stops->count; passed++) {
            const size_t line = stops->at[rises ? passed : stops->count - 1 - passed] - first;
            if (line >= cells) {
                break;
            }
            for (size_t kept = 0; kept <= ride->range; kept++) {
                copy_count(limbs, sums + kept * length + line * limbs, nothing);
            }
        }
    }
}

/* ---- One move ---- */

/* A term is subtracted by adding it to the negated table. Limbs wrap round meanwhile, and are right
 * again once all terms are in. */
static void negate(const struct walk_table *table) {
    const size_t limbs = table->size * table->limbs;
    for (size_t i = 0; i < limbs; i++) {
        table->now.counts[i] = -table->now.counts[i];
    }
}

/* Makes the next table. Its limbs must have room to grow. */
static void move(struct walk_table *table) {
    const size_t bytes = table->limbs * sizeof(uint64_t);
    const struct layer stale = table->before;
    table->before = table->now;
    table->now = stale;
    table->bound *= table->growth;
    (has_long_counts(table) ? jump_by_cells : jump_by_chunks)(table);
    for (const struct shift *each = table->shifts; each < table->shifts + table->shift_count;
         each++) {
        if (each->term->subtracts) {
            negate(table);
        }
        if (each->is_jump) {
            take_back(table, each);
        } else if (rides_by_words(table, each)) {
            ride_by_words(table);
        } else {
            (each->is_two_way ? ride_both_ways : ride_one_way)(table, each);
        }
        if (each->term->subtracts) {
            negate(table);
        }
    }
    if (!has_long_counts(table)) {
        memset(table->now.counts, 0, table->margin * bytes);
        memset(table->now.counts + (table->size - table->margin) * table->limbs, 0,
               table->margin * bytes);
        for (size_t i = 0; i < table->closed.count; i++) {
            copy_count(table->limbs, table->now.counts + table->closed.at[i] * table->limbs,
                       nothing);
        }
    }
}

/* What move() costs. Additions are slower once their sources no longer stay in the cache: for
 * jumps those within a margin to either side, and for rides the whole table. */
static uint64_t move_steps(const struct walk_table *table) {
    const uint64_t limbs = (table->size - 2 * table->margin) * table->limbs;
    const uint64_t jump_rate = table->margin * table->limbs > CACHED_LIMBS
                                   ? DISTANT_ADDITIONS_PER_STEP
                                   : CACHED_ADDITIONS_PER_STEP;
    const uint64_t ride_rate =
        limbs > CACHED_LIMBS ? 2 * DISTANT_ADDITIONS_PER_STEP : CACHED_ADDITIONS_PER_STEP;
    uint64_t steps =
        limbs * (uint64_t)(table->jump_count + GROUP) / jump_rate + table->closed.count;
    for (const struct shift *each = table->shifts; each < table->shifts + table->shift_count;
         each++) {
        if (each->is_jump) {
            steps += each->stops.count * table->limbs;
            continue;
        }
        const uint64_t passes = 1U + (each->range > 0 || each->is_two_way) + each->term->subtracts;
        const uint64_t blocks = rides_by_words(table, each) ? 0 : block_count(table, each);
        steps += passes * (limbs * ADDITIONS_PER_RIDE / ride_rate + blocks * STEPS_PER_BLOCK) +
                 stops_of(table, each)->count * (STEPS_PER_BLOCK + each->range);
    }
    return steps;
}

/* ---- Keeping the counts small enough ---- */

static bool take_layer(const struct walk_table *table, struct layer *layer) {
    layer->counts = pool_take_zeroed(table->task->pool, table->size,
                                     table->limbs * sizeof *layer->counts + sizeof(bool));
    layer->is_reached =
        layer->counts == NULL ? NULL : (bool *)(layer->counts + table->size * table->limbs);
    return layer->counts != NULL;
}

/* Takes the memory that a move needs besides the latest counts, and prices it. */
static bool take_room_to_move(struct walk_table *table) {
    table->steps = move_steps(table);
    table->ride_sums = pool_take(table->task->pool, table->ride_sum_count + table->solid.count,
                                 table->limbs * sizeof(uint64_t));
    return table->ride_sums != NULL && take_layer(table, &table->before);
}

/* Gives the counts more limbs at the top. Where only their leading digits matter, those may be
 * taken from the bottom. Fails if an exact count has too many digits. */
static bool widen(struct walk_table *table) {
    struct walk_task *task = table->task;
    const size_t limbs = table->limbs;
    const uint64_t *narrow = table->now.counts;
    if (limbs == MOST_LIMBS) {
        return work_fail(task->pool->work, KEIMA_DIGIT_LIMIT);
    }
    const bool drops = task->precision == PRECISION_LEADING && limbs >= MOST_LEADING_LIMBS;
    const size_t dropped = drops ? 3 : 0; /* which are two of the task's */
    task->dropped_limbs += drops ? 2 : 0;
    table->limbs = drops ? limbs : (size_t)lesser(MOST_LIMBS, (int64_t)(limbs + 1 + limbs / 16));
    pool_release(task->pool, table->before.counts);
    pool_release(task->pool, table->ride_sums);
    void *block = table->now.counts;
    if (!take_layer(table, &table->now)) {
        return false;
    }
    for (size_t i = 0; i < table->size; i++, narrow += limbs) {
        memcpy(table->now.counts + i * table->limbs, narrow + dropped,
               (limbs - dropped) * sizeof *narrow);
        table->now.is_reached[i] = !counts_are_zero((struct count_form){0, limbs}, narrow, 1);
    }
    pool_release(task->pool, block);
    return take_room_to_move(table);
}

/* Of a count with a modulus, which has one limb or two. */
static uint64_t remainder_of(const struct walk_table *table, const uint64_t *count) {
    if (table->task->precision == PRECISION_TRUTH) {
        return *count != 0;
    }
    const double_limb high = table->limbs == 1 ? 0 : (double_limb)count[1] * TABLE_BASE;
    return (uint64_t)((high + *count) % table->task->modulus);
}

/* The most that a limb can be after reduce(). A carry goes only one limb up, and so may leave that
 * limb a little over the base. */
static uint64_t reduced_bound(const struct walk_table *table) {
    if (table->task->precision == PRECISION_TRUTH) {
        return 1;
    }
    return table->task->modulus != 0 && table->limbs == 1 ? table->task->modulus - 1
                                                          : TABLE_BASE + UINT64_MAX / TABLE_BASE;
}

/* For exact counts. It first widens them if any would carry out of its last limb. */
static bool carry_limbs(struct walk_table *table) {
    bool is_full = false;
    for (size_t i = 1; i <= table->size; i++) {
        is_full |= table->now.counts[i * table->limbs - 1] >= TABLE_BASE;
    }
    if (is_full && !widen(table)) {
        return false;
    }
    const size_t limbs = table->limbs;
    for (size_t index = 0; index < table->size; index++) {
        uint64_t *count = table->now.counts + index * limbs;
        const size_t end = has_long_counts(table) && !table->now.is_reached[index] ? 0 : limbs;
        for (uint64_t i = 0, carry = 0; i < end; i++) {
            const uint64_t quotient = count[i] / TABLE_BASE;
            count[i] += carry - quotient * TABLE_BASE;
            carry = quotient;
        }
    }
    return true;
}

/* Makes the latest counts fit for another move. */
static bool reduce(struct walk_table *table) {
    const struct walk_task *task = table->task;
    uint64_t *counts = table->now.counts;
    const bool is_wide_remainder = task->modulus != 0 && table->limbs > 1;
    table->bound = reduced_bound(table);
    if (!work_spend(task->pool->work,
                    table->size * table->limbs * (is_wide_remainder ? 6 : 2) / 3)) {
        return false;
    }
    if (task->modulus == 0) {
        return carry_limbs(table);
    }
    if (task->precision == PRECISION_TRUTH) {
        return task_trim(table->task, count_form_of(task->modulus), counts, table->size);
    }
    if (!is_wide_remainder) {
        counts_reduce(count_form_of(task->modulus), counts, table->size);
    }
    for (uint64_t *count = counts; is_wide_remainder && count < counts + 2 * table->size;
         count += 2) {
        const uint64_t remainder = remainder_of(table, count);
        count[0] = remainder % TABLE_BASE;
        count[1] = remainder / TABLE_BASE;
    }
    return true;
}

/* ---- From the first table to the last ---- */

/* Sets the shifts, and from them the table's shape. */
static bool plan(struct walk_table *table) {
    const struct walk_task *task = table->task;
    const struct walk_bounds window = task->window;
    if (!terms_list(&table->terms, task->graph, task->pool)) {
        return false;
    }
    table->shifts = pool_take(task->pool, table->terms.count, sizeof *table->shifts);
    if (table->shifts == NULL) {
        return false;
    }
    table->pitch = box_height(window);
    for (size_t i = 0; i < table->terms.count; i++) {
        const struct term *term = &table->terms.at[i];
        const bool is_two_way = term->range == UNLIMITED && term_is_free(term) &&
                                features_within(task->graph->moves->features, FEATURE_RIDES);
        if (box_fits(window, term->stride) &&
            !(is_two_way && point_before(term->stride, (struct point){0, 0}))) {
            table->shifts[table->shift_count++] =
                (struct shift){.term = term, .is_two_way = is_two_way};
            table->pitch = greater(table->pitch, box_height(window) + magnitude(term->stride.y));
        }
    }
    int64_t growth = 0;
    for (struct shift *each = table->shifts; each < table->shifts + table->shift_count; each++) {
        const struct term *term = each->term;
        const int64_t range = lesser(term->range, greater(box_width(window), box_height(window)));
        each->offset = term->stride.x * table->pitch + term->stride.y;
        each->range = box_fits(window, point_times(term->stride, range)) ? (size_t)range : 0;
        each->is_jump = range == 1 && !term->subtracts && term->others < 0;
        const int64_t cells = magnitude(each->offset);
        table->margin = (size_t)greater((int64_t)table->margin, cells);
        if (each->is_jump) {
            table->jumps[table->jump_count++] = each->offset;
        } else {
            table->ride_sum_count =
                (size_t)greater((int64_t)table->ride_sum_count, (int64_t)(1 + each->range) * cells);
        }
        growth += term->others < 0 ? (1 + each->is_two_way) * range : 0;
    }
    table->size = (size_t)(box_width(window) * table->pitch) + 2 * table->margin;
    table->growth = (uint64_t)lesser(growth, (int64_t)box_area(window));
    table->limbs = 1;
    table->limbs += (double_limb)reduced_bound(table) * table->growth > UNREDUCED_LIMB_LIMIT;
    table->bound = 1;
    table->steps = move_steps(table); /* as yet without what is in the way */
    return true;
}

/* Adds a point's index to a list. Each list is made in rising order. */
static bool note(struct walk_table *table, struct numbers *list, struct point point) {
    return numbers_add(list, (uint32_t)index_of(table, point), table->task->pool);
}

/* What is on a point of the table. A gap is a wall. */
static unsigned contents_at(const struct walk_table *table, struct point point) {
    return box_has(table->task->window, point) ? graph_contents(table->task->graph, point)
                                               : CELL_WALL;
}

/* Lists the stops of a term that is not free. A jump needs only those that it would take back. */
static bool list_stops(struct walk_table *table, struct shift *shift) {
    const struct walk_task *task = table->task;
    const struct walk_bounds window = task->window;
    bool going =
        work_spend(task->pool->work, table->size * LOOKS_PER_TEST * task->graph->look_steps);
    for (struct point point = window.low; going && point.x <= window.high.x; point.x++) {
        for (point.y = window.low.y; going && point.y < window.low.y + table->pitch; point.y++) {
            bool stops = !shift->is_jump;
            if ((contents_at(table, point) & CELL_SOLID) == 0) {
                stops = !terms_test_stride(&table->terms, shift->term, point) &&
                        (stops || contents_at(table, point_plus(point, shift->term->stride)) == 0);
            }
            going = !stops || note(table, &shift->stops, point);
        }
    }
    return going;
}

/* Makes the table of the walks without a move, and lists what is in the way. */
static bool lay_out(struct walk_table *table) {
    const struct walk_task *task = table->task;
    const struct walk_bounds window = task->window;
    bool going = take_layer(table, &table->now) &&
                 work_spend(task->pool->work, table->size * (1 + task->graph->look_steps));
    for (struct point point = window.low; going && point.x <= window.high.x; point.x++) {
        for (point.y = window.low.y; going && point.y < window.low.y + table->pitch; point.y++) {
            const unsigned contents = contents_at(table, point);
            const bool stops_rides = (contents & CELL_SOLID) != 0 && table->ride_sum_count > 0;
            going = (contents == 0 || note(table, &table->closed, point)) &&
                    (!stops_rides || note(table, &table->solid, point));
            table->now.counts[index_of(table, point) * table->limbs] =
                point_is_nowhere(task->from) ? contents == 0 : point_equal(point, task->from);
        }
    }
    for (size_t i = 0; going && i < table->shift_count; i++) {
        going = term_is_free(table->shifts[i].term) || list_stops(table, &table->shifts[i]);
    }
    return going && take_room_to_move(table);
}

/* Adds the count on a point, reduced or not, to a sum that has the task's usual form. Half of a
 * limb here is a third of one there. */
static void gather(const struct walk_table *table, struct layer layer, struct point point,
                   struct count_form form, uint64_t *sum) {
    static const uint64_t places[] = {1, HALF_BASE, TABLE_BASE};
    const uint64_t *count = layer.counts + index_of(table, point) * table->limbs;
    uint64_t *term = memset(sum + form.limbs, 0, form.limbs * sizeof *sum);
    if (form.modulus != 0) {
        *term = remainder_of(table, count);
    }
    for (uint64_t half = 0, carry = 0; form.modulus == 0 && half < 2 * table->limbs + 2; half++) {
        carry += half % 2 == 0 && half / 2 < table->limbs ? count[half / 2] : 0;
        term[half / 3] += carry % HALF_BASE * places[half % 3];
        carry /= HALF_BASE;
    }
    count_add(form, sum, term);
}

/* Hands the counts to the task. The table's moves land on free cells only, so those that capture
 * are added here, from the table before the last move. */
static bool end_walks(struct walk_table *table) {
    struct walk_task *task = table->task;
    const struct walk_bounds ends =
        point_is_nowhere(task->to) ? task->window : (struct walk_bounds){task->to, task->to};
    const struct count_form form = {task->modulus,
                                    task->modulus != 0 ? 1 : (2 * table->limbs + 1) / 3 + 2};
    struct point_list captors = {.pool = task->pool};
    uint64_t *sum = pool_take(task->pool, 2 * form.limbs, sizeof *sum); /* and a term */
    bool going = sum != NULL;
    for (struct point point = ends.low; going && point.x <= ends.high.x; point.x++) {
        for (point.y = ends.low.y; going && point.y <= ends.high.y; point.y++) {
            memset(sum, 0, form.limbs * sizeof *sum);
            gather(table, table->now, point, form, sum);
            captors.count = 0;
            going = task->length == 0 || !graph_is_prey(task->graph, point) ||
                    graph_predecessors(task->graph, point, &captors);
            for (size_t i = 0; going && i < captors.count; i++) {
                if (box_has(task->window, captors.at[i])) {
                    gather(table, table->before, captors.at[i], form, sum);
                }
            }
            going = going && task_end(task, point, form, sum) &&
                    work_spend(task->pool->work,
                               task->graph->look_steps + (1 + captors.count) * 2 * table->limbs);
        }
    }
    return going;
}

/* No later move costs less than the next, so this fails early if they cannot all be paid for. */
static bool can_pay_for(const struct walk_table *table, int64_t moves) {
    struct work *work = table->task->pool->work;
    return (wide)table->steps * moves <= work_left(work) || work_fail(work, KEIMA_STEP_LIMIT);
}

bool walks_by_table(struct walk_task *task) {
    struct walk_table table = {.task = task};
    if (!plan(&table) || !can_pay_for(&table, task->length) || !lay_out(&table)) {
        return false;
    }
    for (int64_t left = task->length; left > 0; left--) {
        const bool has_room = (double_limb)table.bound * table.growth <= UNREDUCED_LIMB_LIMIT;
        if ((!has_room && !(reduce(&table) && can_pay_for(&table, left))) ||
            !work_spend(task->pool->work, table.steps)) {
            return false;
        }
        move(&table);
    }
    return end_walks(&table);
}
