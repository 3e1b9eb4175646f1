/* Walks of every length, for a piece that never comes back. Its graph has no cycle, so the cells
 * have an order in which every move leads to a later one, and a cell's count is the sum over the
 * moves that arrive.
 *
 * The order is row by row, where a row runs along the cone's first edge. Every move then stays in
 * its row and goes forward, or leads to a row farther to the left.
 *
 * The cells that one term's stride joins form a line, and each line keeps the number of walks that
 * are under way on it. Each cell takes what arrives and adds what leaves. So a ride costs one
 * addition a cell, however far it goes, and memory follows the window's sides and not its area. */
#include "search/terms.h"
#include "walk/task.h"

#include <string.h>

enum {
    STEPS_PER_CELL = 4,
    STEPS_PER_FAMILY = 2,
    STEPS_PER_DIVISION = 4,
    LOOKS_PER_TEST = 3
};

/* The parallel lines of one term. The cross product with the stride numbers them. It is a multiple
 * of the spacing, which leaves room for the lines that share one product: a stride of (0,2) has one
 * through the even ranks of a file and one through the odd.
 *
 * A ride without limit has one sum a line. Any other term has one for each number of strides that
 * its walks may have made so far. */
struct family {
    const struct term *term;
    int64_t least_product, spacing;
    size_t sums_per_line, first_sum;
    size_t here; /* the first sum of the line through the cell in hand */
};

/* 32 bits are enough, since the window is small enough to search. */
struct window_row {
    int32_t leftness; /* how far it lies to the left, as seen along the rows */
    int32_t x, y;     /* of its first cell, from the window's corner */
};

struct pass {
    struct walk_task *task;
    struct terms terms;
    struct family *families;
    size_t family_count;
    struct count_form form;
    uint64_t *sums; /* the count of the cell in hand, and then those of all lines */
    size_t sum_count;
    uint64_t steps, steps_per_limb; /* what a cell costs */
    struct point along;             /* from one cell of a row to the next */
    bool *is_last;                  /* by index: whether a move leads from the cell to the target */
};

static uint32_t index_of(struct walk_bounds window, struct point point) {
    return (uint32_t)((point.x - window.low.x) * box_height(window) + point.y - window.low.y);
}

/* Only the moves that fit the window count here, so that the rows' vector fits too. */
static struct point row_vector(const struct walk_task *task) {
    const struct rules *moves = task->graph->moves;
    struct cone cone = {0};
    for (int i = 0; i < moves->count; i++) {
        if (box_fits(task->window, moves->at[i].vector)) {
            cone_add(&cone, moves->at[i].vector);
        }
    }
    if (point_is_zero(cone.first)) {
        return (struct point){0, 1};
    }
    const int64_t divisor = common_divisor(cone.first.x, cone.first.y);
    return (struct point){cone.first.x / divisor, cone.first.y / divisor};
}

static int compare_rows(const void *a, const void *b) {
    const struct window_row *first = a;
    const struct window_row *second = b;
    return (first->leftness > second->leftness) - (first->leftness < second->leftness);
}

/* Null on failure. */
static struct window_row *list_rows(const struct pass *pass, size_t *count) {
    const struct walk_bounds window = pass->task->window;
    const struct point along = pass->along;
    struct pool *pool = pass->task->pool;
    const int64_t width = box_width(window);
    const int64_t height = box_height(window);
    const int64_t followers = (width - magnitude(along.x)) * (height - magnitude(along.y));
    struct window_row *rows = pool_take(pool, (size_t)(width * height - followers), sizeof *rows);
    if (rows == NULL || !work_spend(pool->work, (uint64_t)(width * height) / 2)) {
        return NULL;
    }
    *count = 0;
    for (struct point place = {0, 0}; place.x < width; place.x++) {
        for (place.y = 0; place.y < height; place.y++) {
            const struct point point = point_plus(window.low, place);
            if (!box_has(window, point_minus(point, along))) {
                rows[(*count)++] = (struct window_row){(int32_t)point_cross(along, place),
                                                       (int32_t)place.x, (int32_t)place.y};
            }
        }
    }
    return work_sort(pool->work, rows, *count, sizeof *rows, compare_rows) ? rows : NULL;
}

/* The last move may be a capture, which the lines do not know. */
static bool mark_last_cells(struct pass *pass) {
    const struct walk_task *task = pass->task;
    const struct rules *rules = graph_rules_into(task->graph, task->to);
    pass->is_last = pool_take_zeroed(task->pool, (size_t)box_area(task->window), sizeof(bool));
    for (int i = 0; pass->is_last != NULL && i < rules->count; i++) {
        struct ray ray;
        if (!graph_ray(task->graph, task->to, &rules->at[i], BACKWARD, &ray)) {
            return false;
        }
        for (int64_t n = 1; n <= ray.length && box_has(task->window, ray_at(&ray, n)); n++) {
            pass->is_last[index_of(task->window, ray_at(&ray, n))] = true;
        }
    }
    return pass->is_last != NULL;
}

/* Nothing is under way at first. */
static bool lay_out_lines(struct pass *pass) {
    const struct walk_task *task = pass->task;
    if (!terms_list(&pass->terms, task->graph, task->pool)) {
        return false;
    }
    pass->families = pool_take(task->pool, pass->terms.count, sizeof *pass->families);
    if (pass->families == NULL) {
        return false;
    }
    pass->sum_count = 1;
    pass->steps = STEPS_PER_CELL + task->graph->look_steps;
    for (size_t i = 0; i < pass->terms.count; i++) {
        const struct term *term = &pass->terms.at[i];
        if (!box_fits(task->window, term->stride)) {
            continue;
        }
        const int64_t along_files = term->stride.x * (box_height(task->window) - 1);
        const int64_t along_ranks = -term->stride.y * (box_width(task->window) - 1);
        const struct family family = {
            .term = term,
            .least_product = lesser(0, along_files) + lesser(0, along_ranks),
            .spacing = common_divisor(term->stride.x, term->stride.y),
            .sums_per_line = term->range == UNLIMITED ? 1 : (size_t)term->range,
            .first_sum = pass->sum_count};
        const int64_t lines = magnitude(along_files) + magnitude(along_ranks) + family.spacing;
        pass->families[pass->family_count++] = family;
        pass->sum_count += (size_t)lines * family.sums_per_line;
        pass->steps_per_limb += family.sums_per_line;
        pass->steps += STEPS_PER_FAMILY + (family.spacing > 1 ? STEPS_PER_DIVISION : 0U) +
                       (term_is_free(term) ? 0 : LOOKS_PER_TEST * task->graph->look_steps);
    }
    pass->sums =
        pool_take_zeroed(task->pool, pass->sum_count, pass->form.limbs * sizeof *pass->sums);
    return pass->sums != NULL;
}

/* Finds the family's line through a point, and adds the walks that arrive along it. */
static void arrive(const struct pass *pass, struct family *family, struct point point) {
    const struct point place = point_minus(point, pass->task->window.low);
    const struct point stride = family->term->stride;
    int64_t line = stride.x * place.y - stride.y * place.x - family->least_product;
    if (family->spacing > 1) {
        const int64_t along = stride.x != 0 ? place.x : place.y;
        const int64_t period = magnitude(stride.x != 0 ? stride.x : stride.y);
        line += along % period * family->spacing / period;
    }
    family->here = family->first_sum + (size_t)line * family->sums_per_line;
    for (size_t made = 0; made < family->sums_per_line; made++) {
        const uint64_t *sum = &pass->sums[(family->here + made) * pass->form.limbs];
        if (family->term->subtracts) {
            count_subtract(pass->form, pass->sums, sum);
        } else {
            count_add(pass->form, pass->sums, sum);
        }
    }
}

/* Sends the walks on from the point. If it is not clear, it stops all those under way. */
static void leave(const struct pass *pass, const struct family *family, struct point point,
                  bool is_clear) {
    const struct count_form form = pass->form;
    const size_t limbs = family->sums_per_line * form.limbs;
    uint64_t *sums = &pass->sums[family->here * form.limbs];
    if (!is_clear || !terms_may_stride(&pass->terms, family->term, point)) {
        memset(sums, 0, limbs * sizeof *sums);
    } else if (family->term->range == UNLIMITED) {
        count_add(form, sums, pass->sums);
    } else {
        /* Each walk has made one more stride, and those at the end of their range drop out. */
        for (size_t limb = limbs; limb-- > 0;) {
            sums[limb] = limb < form.limbs ? pass->sums[limb] : sums[limb - form.limbs];
        }
    }
}

static bool visit(struct pass *pass, struct point point) {
    struct walk_task *task = pass->task;
    const unsigned contents = graph_contents(task->graph, point);
    const bool is_start = point_equal(point, task->from);
    memset(pass->sums, 0, pass->form.limbs * sizeof *pass->sums);
    for (size_t i = 0; i < pass->family_count; i++) {
        arrive(pass, &pass->families[i], point);
    }
    if (is_start || contents != 0) {
        memset(pass->sums, 0, pass->form.limbs * sizeof *pass->sums);
        *pass->sums = is_start;
    }
    if (!work_spend(task->pool->work, pass->steps + pass->steps_per_limb * pass->form.limbs) ||
        !task_trim(task, pass->form, pass->sums, 1) ||
        (counts_are_full(pass->form, pass->sums, 1) &&
         !counts_widen(&pass->form, &pass->sums, pass->sum_count, task->pool))) {
        return false;
    }
    for (size_t i = 0; i < pass->family_count; i++) {
        leave(pass, &pass->families[i], point, (contents & CELL_SOLID) == 0);
    }
    return !pass->is_last[index_of(task->window, point)] ||
           task_end(task, task->to, pass->form, pass->sums);
}

bool walks_in_one_pass(struct walk_task *task) {
    struct pass pass = {
        .task = task, .form = count_form_of(task->modulus), .along = row_vector(task)};
    size_t row_count = 0;
    const struct window_row *rows = list_rows(&pass, &row_count);
    bool going = rows != NULL && mark_last_cells(&pass) && lay_out_lines(&pass);
    for (size_t i = 0; going && i < row_count; i++) {
        struct point point = point_plus(task->window.low, (struct point){rows[i].x, rows[i].y});
        for (; going && box_has(task->window, point); point = point_plus(point, pass.along)) {
            going = visit(&pass, point);
        }
    }
    return going;
}
