/* Walks of every length, for a piece that never comes back. Its graph has no cycle, so the cells
 * have an order in which every move leads to a later one, and a cell's count is the sum over the
 * moves that arrive. The running sums of walk/lines.h hold all that is needed of earlier cells, so
 * memory follows the window's sides and not its area.
 *
 * The order is row by row, where a row runs along the cone's first edge. Every move then stays in
 * its row and goes forward, or leads to a row farther to the left. */
#include "walk/lines.h"
#include "walk/task.h"

#include <string.h>

enum {
    STEPS_PER_CELL = 4
};

/* 32 bits are enough, since the window is small enough to search. */
struct window_row {
    int32_t leftness; /* how far it lies to the left, as seen along the rows */
    int32_t x, y;     /* of its first cell, from the window's corner */
};

struct pass {
    struct walk_task *task;
    struct terms terms;
    struct line_sums lines;
    struct point along; /* from one cell of a row to the next */
    bool *is_last;      /* by index: whether a move leads from the cell to the target */
    uint64_t *count;    /* of the cell in hand */
};

static uint32_t index_of(struct bounds window, struct point point) {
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
    const struct bounds window = pass->task->window;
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

static bool widen(struct pass *pass) {
    struct count_form form = pass->lines.form;
    return counts_widen(&form, &pass->count, 1, pass->task->pool) &&
           lines_widen(&pass->lines, pass->task->pool);
}

static bool visit(struct pass *pass, struct point point) {
    struct walk_task *task = pass->task;
    const unsigned contents = graph_contents(task->graph, point);
    memset(pass->count, 0, pass->lines.form.limbs * sizeof *pass->count);
    if (point_equal(point, task->from)) {
        *pass->count = 1;
    } else if (contents == 0) {
        lines_arrive(&pass->lines, point, pass->count);
    }
    if (!task_trim(task, pass->lines.form, pass->count, 1) ||
        (counts_are_full(pass->lines.form, pass->count, 1) && !widen(pass))) {
        return false;
    }
    lines_leave(&pass->lines, point, (contents & CELL_SOLID) == 0, pass->count);
    return !pass->is_last[index_of(task->window, point)] ||
           task_end(task, task->to, pass->lines.form, pass->count);
}

static bool visit_row(struct pass *pass, struct window_row row) {
    const struct bounds window = pass->task->window;
    const struct graph *graph = pass->task->graph;
    struct point point = point_plus(window.low, (struct point){row.x, row.y});
    size_t priced_limbs = 0;
    uint64_t steps = 0;
    for (; box_has(window, point); point = point_plus(point, pass->along)) {
        if (priced_limbs != pass->lines.form.limbs) {
            priced_limbs = pass->lines.form.limbs;
            steps = STEPS_PER_CELL + graph->look_steps + lines_visit_steps(&pass->lines);
        }
        if (!work_spend(graph_work(graph), steps) || !visit(pass, point)) {
            return false;
        }
    }
    return true;
}

bool walks_in_one_pass(struct walk_task *task) {
    const struct count_form form = count_form_of(task->modulus);
    struct pass pass = {.task = task, .along = row_vector(task)};
    size_t row_count = 0;
    const struct window_row *rows = list_rows(&pass, &row_count);
    if (rows == NULL) {
        return false;
    }
    pass.count = pool_take(task->pool, form.limbs, sizeof *pass.count);
    bool going = pass.count != NULL && mark_last_cells(&pass) &&
                 terms_list(&pass.terms, task->graph, task->pool) &&
                 lines_build(&pass.lines, &pass.terms, LINES_RISING | LINES_FALLING, task->window,
                             form, task->pool);
    for (size_t i = 0; going && i < row_count; i++) {
        going = visit_row(&pass, rows[i]);
    }
    return going;
}
