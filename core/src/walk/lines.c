#include "walk/lines.h"

#include <string.h>

enum {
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
};

static struct family family_of(const struct term *term, struct bounds box, size_t *sum_count) {
    const struct point stride = term->stride;
    const int64_t along_files = stride.x * (box_height(box) - 1);
    const int64_t along_ranks = -stride.y * (box_width(box) - 1);
    const struct family family = {.term = term,
                                  .least_product = lesser(0, along_files) + lesser(0, along_ranks),
                                  .spacing = common_divisor(stride.x, stride.y),
                                  .sums_per_line =
                                      term->range == UNLIMITED ? 1 : (size_t)term->range,
                                  .first_sum = *sum_count};
    const int64_t line_count = magnitude(along_files) + magnitude(along_ranks) + family.spacing;
    *sum_count += (size_t)line_count * family.sums_per_line;
    return family;
}

bool lines_build(struct line_sums *lines, const struct terms *terms, unsigned ways,
                 struct bounds box, struct count_form form, struct pool *pool) {
    *lines = (struct line_sums){.terms = terms, .corner = box.low, .form = form};
    lines->families = pool_take(pool, terms->count, sizeof *lines->families);
    if (lines->families == NULL) {
        return false;
    }
    for (size_t i = 0; i < terms->count; i++) {
        const struct term *term = &terms->at[i];
        const bool rises = point_before((struct point){0, 0}, term->stride);
        if ((ways & (rises ? LINES_RISING : LINES_FALLING)) != 0 && box_fits(box, term->stride)) {
            lines->families[lines->family_count++] = family_of(term, box, &lines->sum_count);
        }
    }
    lines->sums = pool_take_zeroed(pool, lines->sum_count, form.limbs * sizeof *lines->sums);
    return lines->sums != NULL;
}

uint64_t lines_visit_steps(const struct line_sums *lines) {
    uint64_t steps = 0;
    for (size_t i = 0; i < lines->family_count; i++) {
        const struct family *family = &lines->families[i];
        steps += STEPS_PER_FAMILY + family->sums_per_line * lines->form.limbs;
        if (family->spacing > 1) {
            steps += STEPS_PER_DIVISION;
        }
        if (!term_is_free(family->term)) {
            steps += LOOKS_PER_TEST * lines->terms->graph->look_steps;
        }
    }
    return steps;
}

/* The sums of the family's line through a point, which is counted from the box's corner. */
static inline uint64_t *sums_through(const struct line_sums *lines, const struct family *family,
                                     struct point place) {
    const struct point stride = family->term->stride;
    int64_t line = stride.x * place.y - stride.y * place.x - family->least_product;
    if (family->spacing > 1) {
        const int64_t along = stride.x != 0 ? place.x : place.y;
        const int64_t period = magnitude(stride.x != 0 ? stride.x : stride.y);
        line += along % period * family->spacing / period;
    }
    const size_t first = family->first_sum + (size_t)line * family->sums_per_line;
    return &lines->sums[first * lines->form.limbs];
}

void lines_arrive(const struct line_sums *lines, struct point point, uint64_t *count) {
    const struct count_form form = lines->form;
    const struct point place = point_minus(point, lines->corner);
    for (size_t i = 0; i < lines->family_count; i++) {
        const struct family *family = &lines->families[i];
        const uint64_t *sums = sums_through(lines, family, place);
        for (size_t made = 0; made < family->sums_per_line; made++) {
            if (family->term->subtracts) {
                count_subtract(form, count, &sums[made * form.limbs]);
            } else {
                count_add(form, count, &sums[made * form.limbs]);
            }
        }
    }
}

void lines_leave(const struct line_sums *lines, struct point point, bool is_clear,
                 const uint64_t *count) {
    const struct count_form form = lines->form;
    const struct point place = point_minus(point, lines->corner);
    for (size_t i = 0; i < lines->family_count; i++) {
        const struct family *family = &lines->families[i];
        const size_t limbs = family->sums_per_line * form.limbs;
        uint64_t *sums = sums_through(lines, family, place);
        if (!is_clear || !terms_may_stride(lines->terms, family->term, point)) {
            memset(sums, 0, limbs * sizeof *sums);
        } else if (family->term->range == UNLIMITED) {
            count_add(form, sums, count);
        } else {
            /* Each walk has made one more stride, and those at the end of their range drop out. */
            for (size_t limb = limbs; limb-- > 0;) {
                sums[limb] = limb < form.limbs ? count[limb] : sums[limb - form.limbs];
            }
        }
    }
}

void lines_empty(const struct line_sums *lines) {
    memset(lines->sums, 0, lines->sum_count * lines->form.limbs * sizeof *lines->sums);
}
