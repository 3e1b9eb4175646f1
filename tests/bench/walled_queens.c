/* Counts n queens on n by n with one wall, by backtracking over three masks. The wall's rank may
 * hold two queens, and another rank then has none.
 * usage: walled_queens <FILE, where the file holds n, and the wall's file and rank from 1. */
/* NOLINTBEGIN(cert-err34-c,misc-no-recursion): this is how it is usually written. */
#include <stdio.h>

static int side, wall_rank;
static unsigned all, wall;
static long ways;

static void count(int rank, int queens, unsigned files, unsigned rising, unsigned falling) {
    const int room = side - rank + (rank <= wall_rank);
    if (queens <= 0 || queens > room) {
        ways += queens == 0;
        return;
    }
    const unsigned open = all & ~(files | rising | falling);
    if (rank != wall_rank) {
        if (queens < room) {
            count(rank + 1, queens, files, rising << 1, falling >> 1);
        }
        for (unsigned left = open; left != 0; left &= left - 1) {
            const unsigned cell = left & -left;
            count(rank + 1, queens - 1, files | cell, (rising | cell) << 1, (falling | cell) >> 1);
        }
        return;
    }
    /* One cell or none on each side of the wall, which stops the attacks that reach it. */
    for (unsigned low = open & (wall - 1), more_low = 1; more_low; more_low = low, low &= low - 1) {
        for (unsigned high = open & ~(2 * wall - 1), more = 1; more;
             more = high, high &= high - 1) {
            const unsigned cells = (low & -low) | (high & -high);
            count(rank + 1, queens - (low != 0) - (high != 0), (files & ~wall) | cells,
                  ((rising & ~wall) | cells) << 1, ((falling & ~wall) | cells) >> 1);
        }
    }
}

int main(void) {
    int file;
    if (scanf("%d %d %d", &side, &file, &wall_rank) != 3 || side > 30 || file < 1 || file > side ||
        wall_rank < 1 || wall_rank > side) {
        return 1;
    }
    all = (1U << side) - 1;
    wall = 1U << (file - 1);
    wall_rank--;
    count(0, side, 0, 0, 0);
    printf("%ld\n", ways);
    return 0;
}
/* NOLINTEND(cert-err34-c,misc-no-recursion) */
