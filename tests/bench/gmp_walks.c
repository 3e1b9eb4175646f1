/* A knight's exact walks from a corner of 8x8, in two tables of GMP's integers.
 * usage: gmp_walks <FILE, where the file holds the number of moves. */
/* NOLINTBEGIN(cert-err34-c): scanf is what a contestant uses. */
#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SIDE = 8,
    CELLS = SIDE * SIDE
};

static mpz_t tables[2][CELLS];

int main(void) {
    int sources[CELLS][8];
    int source_counts[CELLS] = {0};
    int length;
    if (scanf("%d", &length) != 1 || length < 0) {
        return EXIT_FAILURE;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        mpz_init_set_ui(tables[0][cell], cell == 0);
        mpz_init(tables[1][cell]);
        for (int other = 0; other < CELLS; other++) {
            if (abs((cell / SIDE - other / SIDE) * (cell % SIDE - other % SIDE)) == 2) {
                sources[cell][source_counts[cell]++] = other;
            }
        }
    }
    for (int move = 0; move < length; move++) {
        mpz_t *before = tables[move % 2];
        mpz_t *now = tables[1 - move % 2];
        for (int cell = 0; cell < CELLS; cell++) {
            mpz_add(now[cell], before[sources[cell][0]], before[sources[cell][1]]);
            for (int i = 2; i < source_counts[cell]; i++) {
                mpz_add(now[cell], now[cell], before[sources[cell][i]]);
            }
        }
    }
    mpz_t *last = tables[length % 2];
    for (int cell = 1; cell < CELLS; cell++) {
        mpz_add(last[0], last[0], last[cell]);
    }
    gmp_printf("%Zd\n", last[0]);
    return EXIT_SUCCESS;
}
/* NOLINTEND(cert-err34-c) */
