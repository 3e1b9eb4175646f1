/* Parts arrows that overlap.
 *
 * The legs on one line are intervals, and giving them lanes is colouring an interval graph: take
 * them in order of their lower ends, and give each the first lane that is free by then. A bundle,
 * which is a run of legs that are linked by overlaps, is then centred on the line. */
#include "render/svg.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    MOST_LANES = 6, /* no more can be told apart, so further legs share the last */
    LANE_WIDTH = 11,
    BUNDLE_WIDTH = 28
};

struct interval {
    /* The line: a direction in lowest terms, and its cross product with any point on it. */
    int64_t x, y, offset;
    int64_t low, high; /* the ends' dot products with the direction */
    struct leg *leg;
    bool runs_backward;
    int lane;
};

static int64_t greatest_common_divisor(int64_t a, int64_t b) {
    while (b != 0) {
        const int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static struct interval interval_of(struct leg *leg) {
    int64_t x = leg->end.x - leg->start.x;
    int64_t y = leg->end.y - leg->start.y;
    const bool runs_backward = x < 0 || (x == 0 && y < 0);
    const int64_t length = greatest_common_divisor(llabs(x), llabs(y));
    if (length > 0) {
        x /= runs_backward ? -length : length;
        y /= runs_backward ? -length : length;
    }
    const int64_t start = x * leg->start.x + y * leg->start.y;
    const int64_t end = x * leg->end.x + y * leg->end.y;
    const int64_t offset = x * leg->start.y - y * leg->start.x;
    return (struct interval){x, y, offset, MIN(start, end), MAX(start, end), leg, runs_backward, 0};
}

static bool share_line(const struct interval *a, const struct interval *b) {
    return a->x == b->x && a->y == b->y && a->offset == b->offset;
}

/* Ties go by the legs' own order, so that the picture does not depend on how qsort() works. */
static int compare_intervals(const void *first, const void *second) {
    const struct interval *a = first;
    const struct interval *b = second;
    const int64_t differences[] = {a->x - b->x, a->y - b->y, a->offset - b->offset, a->low - b->low,
                                   a->leg - b->leg};
    for (size_t i = 0; i < sizeof differences / sizeof *differences; i++) {
        if (differences[i] != 0) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return 0;
}

/* Shifts the bundle that begins with the first interval, and returns its number of legs. */
static size_t part_bundle(struct interval *intervals, size_t count) {
    int64_t free_from[MOST_LANES];
    int lanes = 0;
    int64_t reach = INT64_MIN;
    size_t size = 0;
    do {
        struct interval *next = &intervals[size++];
        while (next->lane < MIN(lanes, MOST_LANES - 1) && free_from[next->lane] > next->low) {
            next->lane++;
        }
        lanes = MAX(lanes, next->lane + 1);
        free_from[next->lane] = next->high;
        reach = MAX(reach, next->high);
    } while (size < count && share_line(intervals, &intervals[size]) &&
             intervals[size].low < reach);

    const double width = lanes == 1 ? 0 : fmin(LANE_WIDTH, (double)BUNDLE_WIDTH / lanes);
    for (size_t i = 0; i < size; i++) {
        const double shift = (intervals[i].lane - (lanes - 1) / 2.0) * width;
        intervals[i].leg->shift = intervals[i].runs_backward ? -shift : shift;
        intervals[i].leg->lane_width = width;
    }
    return size;
}

bool part_legs(struct leg *legs, size_t count, struct memory_quota *quota) {
    if (count < 2) {
        return true;
    }
    struct buffer memory = {.quota = quota};
    if (!buffer_resize(&memory, count * sizeof(struct interval))) {
        return false;
    }
    struct interval *intervals = (void *)memory.bytes;
    for (size_t i = 0; i < count; i++) {
        intervals[i] = interval_of(&legs[i]);
    }
    qsort(intervals, count, sizeof *intervals, compare_intervals);
    for (size_t done = 0; done < count;) {
        done += part_bundle(intervals + done, count - done);
    }
    buffer_free(&memory);
    return true;
}
