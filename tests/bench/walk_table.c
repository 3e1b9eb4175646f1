/* What a contestant would submit for a knight's walks: two padded tables, reduced at each addition.
 * usage: walk_table <FILE
 * The file holds the board's side and the number of moves. It prints the walks from 1,1. */
/* NOLINTBEGIN(cert-err34-c): scanf is what a contestant uses. */
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_SIDE = 100,
    PADDING = 2,
    MODULUS = 1000000007
};

static int tables[2][MOST_SIDE + 2 * PADDING][MOST_SIDE + 2 * PADDING];

int main(void) {
    static const int across[] = {1, 2, 2, 1, -1, -2, -2, -1};
    static const int up[] = {2, 1, -1, -2, -2, -1, 1, 2};
    int side;
    int length;
    if (scanf("%d %d", &side, &length) != 2 || side < 1 || side > MOST_SIDE || length < 0) {
        return EXIT_FAILURE;
    }
    tables[0][PADDING][PADDING] = 1;
    for (int move = 0; move < length; move++) {
        for (int x = PADDING; x < side + PADDING; x++) {
            for (int y = PADDING; y < side + PADDING; y++) {
                int sum = 0;
                for (int i = 0; i < 8; i++) {
                    sum = (sum + tables[move % 2][x + across[i]][y + up[i]]) % MODULUS;
                }
                tables[1 - move % 2][x][y] = sum;
            }
        }
    }
    int total = 0;
    for (int x = PADDING; x < side + PADDING; x++) {
        for (int y = PADDING; y < side + PADDING; y++) {
            total = (total + tables[length % 2][x][y]) % MODULUS;
        }
    }
    printf("%d\n", total);
    return EXIT_SUCCESS;
}
/* NOLINTEND(cert-err34-c) */
