/* Counts of placements that need no search: two pieces of any kind, and any number of rooks or
 * bishops. */
#include "arrange/problem.h"

enum {
    PAIR_LIMBS = 4, /* hold the fourth power of the longest side */
    STEPS_PER_FACTOR = 15,
    STEPS_PER_PRODUCT = 3, /* of two limbs */
    MOST_PARTS = 16
};

/* ---- Two pieces on an empty rectangle ----
 *
 * These are all pairs of cells, less those in which one attacks the other. A vector (a, b) joins
 * (width - a) * (height - b) pairs, and the sum of that over the repeats of a ride has a closed
 * form. */

struct pair_sum {
    struct count_form form;
    uint64_t total[PAIR_LIMBS];
    uint64_t steps;
};

/* The product of the factors, over a divisor that goes into it. */
struct product {
    int64_t factors[4];
    int64_t divisor;
};

/* A remainder cannot be divided, so the divisor is cancelled against the factors first. */
static void add_product(struct pair_sum *sum, struct product product) {
    uint64_t value[PAIR_LIMBS];
    count_set(sum->form, value, 1);
    for (size_t i = 0; i < sizeof product.factors / sizeof *product.factors; i++) {
        const int64_t common = common_divisor(product.factors[i], product.divisor);
        uint64_t factor[PAIR_LIMBS];
        uint64_t next[PAIR_LIMBS] = {0};
        product.divisor /= common;
        count_set(sum->form, factor, (uint64_t)(product.factors[i] / common));
        count_add_product(sum->form, next, factor, value);
        memcpy(value, next, sizeof value);
        sum->steps += STEPS_PER_FACTOR;
    }
    if (product.divisor < 0) {
        count_subtract(sum->form, sum->total, value);
    } else {
        count_add(sum->form, sum->total, value);
    }
}

static void subtract_attacks(struct pair_sum *sum, const struct board *board,
                             const struct rule *rule) {
    const int64_t w = board->width;
    const int64_t h = board->height;
    const int64_t a = magnitude(rule->vector.x);
    const int64_t b = magnitude(rule->vector.y);
    const int64_t n =
        lesser(rule->range, board_room(board, (struct point){0, 0}, (struct point){a, b}));
    if (n == 1) {
        add_product(sum, (struct product){{w - a, h - b, 1, 1}, -1});
    } else if (n > 1) {
        /* The sum of (w - ta)(h - tb) for t from 1 to n. */
        add_product(sum, (struct product){{n, w, h, 1}, -1});
        add_product(sum, (struct product){{n, n + 1, w * b + h * a, 1}, 2});
        add_product(sum, (struct product){{n, n + 1, 2 * n + 1, a * b}, -6});
    }
}

/* Whether a ride shares its line with another rule, so that a pair might be taken away twice. */
static bool rules_overlap(const struct rule *rules, int count) {
    for (int i = 0; i < count; i++) {
        for (int j = 0; rules[i].range > 1 && j < count; j++) {
            if (j != i && point_cross(rules[i].vector, rules[j].vector) == 0) {
                return true;
            }
        }
    }
    return false;
}

bool pairs_count(struct arrangement *problem) {
    const struct board *board = graph_board(&problem->graph);
    const int64_t w = board->width;
    const int64_t h = board->height;
    /* The rules come in opposite pairs, and one of each is enough. */
    const struct rule *rules = problem->piece.captures->at;
    const int count = problem->piece.captures->count / 2;
    if (!graph_only_has(&problem->graph, 0) || problem->seeks_best || problem->number > 2 ||
        (problem->number == 2 && rules_overlap(rules, count))) {
        return true;
    }
    struct pair_sum sum = {.form = {problem->modulus, problem->modulus == 0 ? PAIR_LIMBS : 1}};
    if (problem->number == 0) {
        count_set(sum.form, sum.total, 1);
    } else if (problem->number == 1) {
        add_product(&sum, (struct product){{w, h, 1, 1}, 1});
    } else {
        add_product(&sum, (struct product){{w, w - 1, h, h}, 2}); /* on two files */
        add_product(&sum, (struct product){{h, h - 1, w, 1}, 2}); /* on one */
        for (int i = 0; i < count; i++) {
            subtract_attacks(&sum, board, &rules[i]);
        }
    }
    problem->count = count_text(sum.form, sum.total, problem->pool);
    return problem->count != NULL && work_spend(problem->pool->work, sum.steps);
}

/* ---- Rook numbers ----
 *
 * A rider along two lines is a rook on a board whose rows and columns are the stretches of those
 * lines. Rows nest if each has all the columns of the shorter ones, as on a Ferrers board. They do
 * for rooks on a rectangle, and for the bishops of each colour on a square.
 *
 * Then the rows are filled from the shortest on. Wherever k rooks stand, they take just k cells
 * from the next row, so only their number matters. Parts of the board that share no column are
 * counted apart, and their counts are multiplied as polynomials in the number of rooks. */

struct rook_row {
    struct point order; /* the key to sort by: its part, then its length */
    uint32_t first;     /* of its candidates */
    uint32_t choice;    /* while listing: one of its cells, or its length for none */
    uint32_t earlier;   /* while listing: the rooks on the shorter rows of its part */
};

struct rook_board {
    struct arrangement *problem;
    struct rook_row *rows; /* and one more, which is a part of its own */
    uint32_t count;
};

/* Sorts the rows by part and length. If they do not nest, or the parts are many, it keeps none. */
static bool nest_rows(struct rook_board *board) {
    const struct arrangement *problem = board->problem;
    const uint32_t count = problem->rows[problem->candidates.count - 1] + 1;
    struct rook_row *rows = board->rows = pool_take_zeroed(problem->pool, count + 1, sizeof *rows);
    /* By column: the shortest row so far that has it, from 1. */
    uint32_t *shortest = pool_take_zeroed(problem->pool, problem->stretch_count, sizeof *shortest);
    if (rows == NULL || shortest == NULL) {
        return false;
    }
    for (uint32_t i = problem->candidates.count; i-- > 0;) {
        rows[problem->rows[i]].first = i;
        rows[problem->rows[i]].order.y++;
    }
    if (!work_spend(problem->pool->work, 2 * (uint64_t)problem->candidates.count) ||
        !work_sort(problem->pool->work, rows, count, sizeof *rows, point_compare)) {
        return false;
    }
    uint32_t ends[1 + MOST_PARTS] = {0}; /* by part: its shortest row so far, from 1 */
    for (uint32_t i = count, parts = 0; i-- > 0;) {
        const uint32_t *columns = problem->columns + rows[i].first;
        const uint32_t longer = shortest[*columns];
        const int64_t part = rows[i].order.x = longer == 0 ? ++parts : rows[longer - 1].order.x;
        for (int64_t cell = 0; cell < rows[i].order.y; cell++) {
            if (part > MOST_PARTS || shortest[columns[cell]] != ends[part]) {
                return true;
            }
            shortest[columns[cell]] = i + 1;
        }
        ends[part] = i + 1;
    }
    board->count = count;
    return work_sort(problem->pool->work, rows, count, sizeof *rows, point_compare);
}

static bool ends_part(const struct rook_row *row) {
    return row[1].order.x != row->order.x;
}

/* count_add_product(), paid for. */
static bool add_paid_product(struct count_form form, uint64_t *sum, const uint64_t *a,
                             const uint64_t *b, struct work *work) {
    uint64_t used = form.limbs;
    while (used > 0 && a[used - 1] == 0) {
        used--;
    }
    count_add_product(form, sum, a, b);
    return work_spend(work, (1 + used * STEPS_PER_PRODUCT) * form.limbs);
}

/* It works out only those counts that the other rows can bring up to the problem's number. */
static bool count_rooks(const struct rook_board *board) {
    struct arrangement *problem = board->problem;
    struct work *work = problem->pool->work;
    const int64_t number = problem->number;
    const int64_t empty_rows = board->count - number;
    /* Each rook has fewer choices than there are candidates, and a limb holds 59 bits. */
    const uint64_t bits = (uint64_t)number * work_halvings(problem->candidates.count);
    const struct count_form form = {problem->modulus, problem->modulus != 0 ? 1 : bits / 59 + 2};
    const size_t limbs = form.limbs;
    const size_t length = (size_t)(number + 1) * limbs;
    /* By number of rooks: the ways on the finished parts, and on the rows of this one so far. */
    uint64_t *total = pool_take_zeroed(problem->pool, 2 * length + limbs, sizeof *total);
    if (total == NULL) {
        return false;
    }
    uint64_t *part = total + length;
    uint64_t *factor = part + length;
    bool going = true;
    *total = *part = 1;
    for (int64_t row = 0, filled = 1; going && row < board->count; row++, filled++) {
        const int64_t cells = board->rows[row].order.y;
        for (int64_t k = lesser(lesser(filled, cells), number);
             going && k > 0 && k >= filled - empty_rows; k--) {
            count_set(form, factor, (uint64_t)(cells - k + 1));
            going = add_paid_product(form, part + (size_t)k * limbs, factor,
                                     part + (size_t)(k - 1) * limbs, work);
        }
        if (!ends_part(&board->rows[row])) {
            continue;
        }
        for (int64_t k = lesser(row + 1, number); k > 0 && k >= row + 1 - empty_rows; k--) {
            for (int64_t here = greater(1, k - (row + 1 - filled));
                 going && here <= lesser(k, filled); here++) {
                going = add_paid_product(form, total + (size_t)k * limbs,
                                         total + (size_t)(k - here) * limbs,
                                         part + (size_t)here * limbs, work);
            }
        }
        memset(part + limbs, 0, (length - limbs) * sizeof *part);
        filled = 0;
    }
    problem->count = going ? count_text(form, total + length - limbs, problem->pool) : NULL;
    return problem->count != NULL;
}

/* The most rooks that fit on the rows after one that stays empty. */
static int64_t room_after(const struct rook_board *board, const struct rook_row *row) {
    int64_t room = 0;
    for (int64_t taken = row->earlier; row + 1 < board->rows + board->count; row++) {
        taken = ends_part(row) ? 0 : taken;
        room += taken < row[1].order.y;
        taken += taken < row[1].order.y;
    }
    return room;
}

/* Backtracks row by row. A rook on a free cell never spoils a way, and a row stays empty only if
 * the later ones have room for the rest, so there is no dead end. */
static bool list_rooks(const struct rook_board *board) {
    struct arrangement *problem = board->problem;
    bool *is_taken = pool_take_zeroed(problem->pool, problem->stretch_count, sizeof *is_taken);
    uint32_t *way = pool_take(problem->pool, (size_t)problem->number, sizeof *way);
    struct rook_row *row = board->rows;
    bool going = is_taken != NULL && way != NULL;
    for (int64_t placed = 0; going && !arrangement_list_is_full(problem);) {
        const bool is_whole = placed == problem->number;
        while (row->choice < row->order.y && is_taken[problem->columns[row->first + row->choice]]) {
            row->choice++;
        }
        going = work_spend(problem->pool->work,
                           STEPS_PER_FACTOR +
                               (row->choice < row->order.y ? row->choice : board->count) / 2) &&
                (!is_whole || arrangement_list(problem, way));
        const bool places = !is_whole && row->choice < row->order.y;
        if (places) {
            way[placed++] = row->first + row->choice;
            is_taken[problem->columns[row->first + row->choice]] = true;
        }
        if (places || (!is_whole && row->choice == row->order.y &&
                       placed + room_after(board, row) >= problem->number)) {
            row[1].earlier = ends_part(row) ? 0 : row->earlier + places;
            (++row)->choice = 0;
        } else if (row == board->rows) {
            break;
        } else {
            row--;
            if (row->choice++ < row->order.y) {
                is_taken[problem->columns[way[--placed]]] = false;
            }
        }
    }
    return going;
}

bool rooks_solve(struct arrangement *problem, enum search_goal goal) {
    struct rook_board board = {.problem = problem};
    if (problem->rows == NULL) {
        return true;
    }
    return nest_rows(&board) &&
           (board.count == 0 || (goal == COUNT_ALL ? count_rooks : list_rooks)(&board));
}
