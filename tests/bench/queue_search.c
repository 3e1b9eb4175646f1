/* What a contestant would submit for a knight among walls: a queue search on a padded array.
 * usage: queue_search empty|map|pairs <FILE
 * The file holds the board's side; then, but for `empty`, its rows; then, for `pairs`, a count and
 * that many times x y x y. It prints the greatest distance from 1,1, or each pair's distance. */
/* NOLINTBEGIN(cert-err34-c): scanf is what is being measured. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_SIDE = 1000,
    PADDING = 2,
    MOST_CELLS = (MOST_SIDE + 2 * PADDING) * (MOST_SIDE + 2 * PADDING),
    UNSEEN = -1,
    WALL = -2
};

static int board[MOST_CELLS];
static int copy[MOST_CELLS];
static int queue[MOST_CELLS];
static int side;
static int stride;

static int cell(int x, int y) {
    return (y - 1 + PADDING) * stride + x - 1 + PADDING;
}

/* Searches until it meets the target, or else everywhere. Gives the last distance that it found. */
static int search(int *distances, int start, int target) {
    const int leaps[] = {stride + 2,  stride - 2,  2 * stride + 1,  2 * stride - 1,
                         -stride + 2, -stride - 2, -2 * stride + 1, -2 * stride - 1};
    int tail = 0;
    queue[tail++] = start;
    distances[start] = 0;
    for (int head = 0; head < tail && distances[target] < 0; head++) {
        const int here = queue[head];
        for (int i = 0; i < 8; i++) {
            if (distances[here + leaps[i]] == UNSEEN) {
                distances[here + leaps[i]] = distances[here] + 1;
                queue[tail++] = here + leaps[i];
            }
        }
    }
    return distances[queue[tail - 1]];
}

static void lay_out(int is_drawn) {
    char row[MOST_SIDE + 1] = "";
    stride = side + 2 * PADDING;
    for (int i = 0; i < stride * stride; i++) {
        board[i] = WALL;
    }
    for (int y = side; y > 0 && (!is_drawn || scanf("%1000s", row) == 1); y--) {
        for (int x = 1; x <= side; x++) {
            board[cell(x, y)] = row[x - 1] == '#' ? WALL : UNSEEN;
        }
    }
}

static void answer_pairs(int count) {
    int x1;
    int y1;
    int x2;
    int y2;
    while (count-- > 0 && scanf("%d %d %d %d", &x1, &y1, &x2, &y2) == 4) {
        memcpy(copy, board, sizeof *board * stride * stride);
        search(copy, cell(x1, y1), cell(x2, y2));
        printf("%d\n", copy[cell(x2, y2)]);
    }
}

int main(int argc, char **argv) {
    int count;
    if (argc != 2 || scanf("%d", &side) != 1 || side < 1 || side > MOST_SIDE) {
        return EXIT_FAILURE;
    }
    lay_out(strcmp(argv[1], "empty") != 0);
    if (strcmp(argv[1], "pairs") != 0) {
        printf("%d\n", search(board, cell(1, 1), 0));
    } else if (scanf("%d", &count) == 1) {
        answer_pairs(count);
    }
    return EXIT_SUCCESS;
}
/* NOLINTEND(cert-err34-c) */
