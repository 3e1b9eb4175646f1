/* Two tuned searches of a drawn map: breadth first without a branch, and A* with three stacks.
 * usage: grid_search queue|guided 4|8 <FILE
 * The number is that of a cell's neighbours. The file holds the side, the rows, a count and that
 * many times x y x y. It prints each pair's distance, or -1. */
/* NOLINTBEGIN(cert-err34-c): scanf is what a contestant would use. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_SIDE = 1000,
    SHIFT = 10, /* the guided search's rows are a power of two apart, so that it need not divide */
    MOST_CELLS = (MOST_SIDE + 2) << SHIFT
};

static char walls[MOST_CELLS];
static char seen[MOST_CELLS];
static int stacks[3][MOST_CELLS];
static unsigned marks[MOST_CELLS]; /* the base less the distance */
static unsigned base;
static int size;

static inline __attribute__((always_inline)) int by_queue(int start, int target, int stride,
                                                          int count) {
    const int steps[] = {1, -1, stride, -stride, stride + 1, stride - 1, 1 - stride, -1 - stride};
    int *queue = stacks[0];
    int tail = 0;
    memcpy(seen, walls, (size_t)size);
    queue[tail++] = start;
    seen[start] = 1;
    for (int distance = 0, head = 0; head < tail; distance++) {
        if (seen[target]) {
            return distance;
        }
        for (const int end = tail; head < end; head++) {
            const int here = queue[head];
#pragma GCC unroll 8
            for (int i = 0; i < count; i++) {
                const int next = here + steps[i];
                queue[tail] = next;
                tail += !seen[next];
                seen[next] = 1;
            }
        }
    }
    return -1;
}

static inline int estimate(int cell, int target, int count) {
    const int dx = abs((cell & ((1 << SHIFT) - 1)) - (target & ((1 << SHIFT) - 1)));
    const int dy = abs((cell >> SHIFT) - (target >> SHIFT));
    const int longer = dx > dy ? dx : dy;
    return count == 4 ? dx + dy : longer;
}

static int guided(int start, int target, int count) {
    const int stride = 1 << SHIFT;
    const int steps[] = {1, -1, stride, -stride, stride + 1, stride - 1, 1 - stride, -1 - stride};
    int heights[3] = {0};
    int bound = estimate(start, target, count);
    base += (unsigned)size;
    marks[start] = base;
    stacks[bound % 3][heights[bound % 3]++] = start;
    for (; heights[0] + heights[1] + heights[2] > 0; bound++) {
        for (const int top = bound % 3; heights[top] > 0;) {
            const int here = stacks[top][--heights[top]];
            const int distance = (int)(base - marks[here]);
            if (distance + estimate(here, target, count) != bound) {
                continue;
            }
            if (here == target) {
                return distance;
            }
            const unsigned mark = marks[here] - 1;
            for (int i = 0; i < count; i++) {
                const int next = here + steps[i];
                if (!walls[next] && marks[next] < mark) {
                    const int stack = (distance + 1 + estimate(next, target, count)) % 3;
                    marks[next] = mark;
                    stacks[stack][heights[stack]++] = next;
                }
            }
        }
    }
    return -1;
}

int main(int argc, char **argv) {
    int side;
    int pairs;
    char row[MOST_SIDE + 1] = "";
    if (argc != 3 || scanf("%d", &side) != 1 || side < 1 || side > MOST_SIDE) {
        return EXIT_FAILURE;
    }
    const int is_guided = strcmp(argv[1], "guided") == 0;
    const int count = strcmp(argv[2], "4") == 0 ? 4 : 8;
    const int stride = is_guided ? 1 << SHIFT : side + 2;
    size = stride * (side + 2);
    memset(walls, 1, (size_t)size);
    for (int y = side; y > 0 && scanf("%1000s", row) == 1; y--) {
        for (int x = 1; x <= side; x++) {
            walls[y * stride + x] = (char)(row[x - 1] == '#');
        }
    }
    if (scanf("%d", &pairs) != 1) {
        return EXIT_FAILURE;
    }
    for (int x1, y1, x2, y2; pairs-- > 0 && scanf("%d %d %d %d", &x1, &y1, &x2, &y2) == 4;) {
        const int start = y1 * stride + x1;
        const int target = y2 * stride + x2;
        if (is_guided) {
            printf("%d\n", guided(start, target, count));
        } else {
            printf("%d\n", count == 4 ? by_queue(start, target, stride, 4)
                                      : by_queue(start, target, stride, 8));
        }
    }
    return EXIT_SUCCESS;
}
/* NOLINTEND(cert-err34-c) */
