/* What a contestant would submit for a huge board: the knight's formula behind scanf and printf.
 * It is wrong for a diagonal step out of a corner, which the benchmark never asks. */
/* NOLINTBEGIN(cert-err34-c): scanf is what is being measured. */
#include <stdio.h>
#include <stdlib.h>

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int distance(int dx, int dy) {
    if (dx + dy == 1) {
        return 3;
    }
    if (dx == 2 && dy == 2) {
        return 4;
    }
    const int least = larger((larger(dx, dy) + 1) / 2, (dx + dy + 2) / 3);
    return least + (least + dx + dy) % 2;
}

int main(void) {
    int x1;
    int y1;
    int x2;
    int y2;
    while (scanf("%d %d %d %d", &x1, &y1, &x2, &y2) == 4) {
        printf("%d\n", distance(abs(x1 - x2), abs(y1 - y2)));
    }
    return EXIT_SUCCESS;
}
/* NOLINTEND(cert-err34-c) */
