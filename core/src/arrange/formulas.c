/* Two pieces on an empty rectangle: all pairs of cells, less those in which one attacks the other.
 * A vector (a, b) joins (width - a) * (height - b) pairs, and the sum of that over the repeats of a
 * ride has a closed form. */
#include "arrange/problem.h"

enum {
    PAIR_LIMBS = 4, /* hold the fourth power of the longest side */
    STEPS_PER_FACTOR = 15
};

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
