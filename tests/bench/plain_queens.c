/* What a contestant would submit for counting n queens: backtracking over three masks.
 * usage: plain_queens <FILE, where the file holds n. */
/* NOLINTBEGIN(cert-err34-c,misc-no-recursion): this is how it is usually written. */
#include <stdio.h>

static unsigned all;

static long count(unsigned files, unsigned rising, unsigned falling) {
    if (files == all) {
        return 1;
    }
    long ways = 0;
    for (unsigned left = all & ~(files | rising | falling); left != 0; left &= left - 1) {
        const unsigned cell = left & -left;
        ways += count(files | cell, (rising | cell) << 1, (falling | cell) >> 1);
    }
    return ways;
}

int main(void) {
    int side;
    if (scanf("%d", &side) != 1 || side < 1 || side > 30) {
        return 1;
    }
    all = (1U << side) - 1;
    printf("%ld\n", count(0, 0, 0));
    return 0;
}
/* NOLINTEND(cert-err34-c,misc-no-recursion) */
