/* Walks over a list of cells, whose moves come from the graph one by one.
 *
 * The general method goes move by move. Each level is a hash table of the cells on which a walk can
 * be after so many moves, with the number of such walks. So it suits cells that are few and far
 * apart, as those of long leaps are. Powers of a matrix skip to the last level but one. */
#include "walk/task.h"

#include <string.h>

enum {
    STEPS_PER_LEVEL = 20,
    STEPS_PER_MOVE = 4,
    PRODUCTS_PER_STEP = 3,
    STEPS_PER_REMAINDER = 6
};

/* Hands the count of one cell on to its successors, which are so many moves from the start. */
static bool hand_on(struct walk_task *task, const struct point_list *successors, int64_t moves,
                    const uint64_t *count, struct tally *next) {
    struct work *work = task->pool->work;
    for (size_t i = 0; i < successors->count; i++) {
        const struct point *to = &successors->at[i];
        if (point_length(*to) > FARTHEST_COORDINATE ||
            next->cells.count > KEIMA_MAX_SEARCHED_CELLS) {
            return work_fail(work, KEIMA_SEARCH_LIMIT);
        }
        if (task_may_finish(task, *to, moves)) {
            uint64_t *sum = tally_at(next, *to);
            if (sum == NULL || !work_spend(work, point_set_bill(&next->cells))) {
                return false;
            }
            count_add(next->form, sum, count);
        }
    }
    return work_spend(work, successors->count * (STEPS_PER_MOVE + next->form.limbs / 2));
}

/* Makes the rest of the moves, from the level that so many have led to. */
static bool walks_on_from(struct walk_task *task, struct tally *level, int64_t moves) {
    struct tally next = tally_empty(task->modulus, task->pool);
    struct point_list successors = {.pool = task->pool};
    bool going = true;
    for (; going && level->cells.count > 0; moves++) {
        const bool is_last = moves == task->length;
        for (uint32_t number = 0; going && number < level->cells.count; number++) {
            const struct point point = level->cells.points[number];
            const uint64_t *count = tally_count(level, number);
            going = !(is_last || task->length == KEIMA_ANY_LENGTH) ||
                    task_end(task, point, level->form, count);
            going = going && (is_last || (graph_successors(task->graph, point, &successors) &&
                                          hand_on(task, &successors, moves + 1, count, &next)));
        }
        going = going && task_trim(task, next.form, next.counts, next.cells.count) &&
                tally_turn(level, &next) && work_spend(task->pool->work, STEPS_PER_LEVEL);
    }
    return going;
}

bool walks_by_levels(struct walk_task *task) {
    struct tally level = tally_empty(task->modulus, task->pool);
    uint64_t *first = tally_at(&level, task->from);
    if (first == NULL) {
        return false;
    }
    *first = 1;
    return walks_on_from(task, &level, 0);
}

/* ---- Powers ----
 *
 * Very long walks among few cells. Entry (i, j) of the n-th power of the adjacency matrix is the
 * number of walks of n moves from cell i to cell j. Squaring the matrix again and again gives the
 * powers 1, 2, 4, 8 and so on, and the length's binary digits say which of them to apply to the
 * counts. The last move may be a capture, which leaves these cells, so it is made separately. */

/* A product of remainders is below 2^120, so a sum of up to 256 of them fits. */
_Static_assert(MOST_CELLS_FOR_POWERS < 1 << 8, "a row times a column must fit in 128 bits");

/* Multiplies so many rows by a square matrix. The product is in other memory. */
static bool multiply(struct walk_task *task, size_t size, const uint64_t *rows, size_t row_count,
                     const uint64_t *matrix, uint64_t *product) {
    for (size_t j = 0; j < size; j++) {
        uint64_t column[MOST_CELLS_FOR_POWERS];
        for (size_t k = 0; k < size; k++) {
            column[k] = matrix[k * size + j];
        }
        for (size_t i = 0; i < row_count; i++) {
            double_limb sum = 0;
            for (size_t k = 0; k < size; k++) {
                sum += (double_limb)rows[i * size + k] * column[k];
            }
            product[i * size + j] = (uint64_t)(sum % task->modulus);
        }
    }
    return task_trim(task, count_form_of(task->modulus), product, row_count * size) &&
           work_spend(task->pool->work,
                      (row_count + 1) * size * (size / PRODUCTS_PER_STEP + STEPS_PER_REMAINDER));
}

/* Both lists are in cell order, so one pass matches them. Prey is not among the cells. */
static bool fill_adjacency(const struct walk_task *task, const struct point_list *cells,
                           uint64_t *matrix) {
    struct point_list successors = {.pool = task->pool};
    for (size_t i = 0; i < cells->count; i++) {
        if (!graph_successors(task->graph, cells->at[i], &successors)) {
            return false;
        }
        for (size_t j = 0, next = 0; j < cells->count; j++) {
            while (next < successors.count && point_before(successors.at[next], cells->at[j])) {
                next++;
            }
            matrix[i * cells->count + j] =
                next < successors.count && point_equal(successors.at[next], cells->at[j]);
        }
    }
    return true;
}

bool walks_by_powers(struct walk_task *task, const struct point_list *cells) {
    const size_t size = cells->count;
    uint64_t *power = pool_take(task->pool, size * (2 * size + 1), sizeof *power);
    if (power == NULL || !fill_adjacency(task, cells, power)) {
        return false;
    }
    uint64_t *product = power + size * size;
    uint64_t *counts = product + size * size;
    for (size_t i = 0; i < size; i++) {
        counts[i] = point_is_nowhere(task->from) || point_equal(cells->at[i], task->from);
    }
    for (int64_t moves = task->length - 1; moves > 0; moves /= 2) {
        if (moves % 2 == 1) {
            if (!multiply(task, size, counts, 1, power, product)) {
                return false;
            }
            memcpy(counts, product, size * sizeof *counts);
        }
        if (!multiply(task, size, power, size, power, product)) {
            return false;
        }
        memcpy(power, product, size * size * sizeof *power);
    }
    struct tally level = tally_empty(task->modulus, task->pool);
    for (size_t i = 0; i < size; i++) {
        uint64_t *count = tally_at(&level, cells->at[i]);
        if (count == NULL) {
            return false;
        }
        *count = counts[i];
    }
    return walks_on_from(task, &level, task->length - 1);
}
