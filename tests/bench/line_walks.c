/* Walks from a corner of an empty square, modulo 1,000,000,007, with one remainder a cell. A rook
 * and a queen take the sums of their lines, and a lame knight, which nothing stops, its 8 jumps.
 * usage: line_walks R|Q|nN <FILE, where the file holds the board's side and the number of moves. */
/* NOLINTBEGIN(cert-err34-c): scanf is what a contestant uses. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_SIDE = 200,
    PADDING = 2,
    PITCH = MOST_SIDE + 2 * PADDING,
    MODULUS = 1000000007
};

#define FOR_EACH_CELL(side)                                                                        \
    for (int x = PADDING; x < (side) + PADDING; x++)                                               \
        for (int y = PADDING; y < (side) + PADDING; y++)

static uint64_t tables[2][PITCH][PITCH];

static void move_knight(int side, uint64_t (*old)[PITCH], uint64_t (*new)[PITCH]) {
    FOR_EACH_CELL(side) {
        new[x][y] =
            (old[x - 1][y - 2] + old[x + 1][y - 2] + old[x - 1][y + 2] + old[x + 1][y + 2] +
             old[x - 2][y - 1] + old[x + 2][y - 1] + old[x - 2][y + 1] + old[x + 2][y + 1]) %
            MODULUS;
    }
}

static void move_rook(int side, uint64_t (*old)[PITCH], uint64_t (*new)[PITCH]) {
    uint64_t files[PITCH] = {0};
    uint64_t ranks[PITCH] = {0};
    FOR_EACH_CELL(side) {
        files[x] += old[x][y];
        ranks[y] += old[x][y];
    }
    FOR_EACH_CELL(side) {
        new[x][y] = (files[x] + ranks[y] - 2 * old[x][y]) % MODULUS;
    }
}

static void move_queen(int side, uint64_t (*old)[PITCH], uint64_t (*new)[PITCH]) {
    uint64_t files[PITCH] = {0};
    uint64_t ranks[PITCH] = {0};
    uint64_t falling[2 * PITCH] = {0};
    uint64_t rising[2 * PITCH] = {0};
    FOR_EACH_CELL(side) {
        files[x] += old[x][y];
        ranks[y] += old[x][y];
        falling[x + y] += old[x][y];
        rising[x - y + side] += old[x][y];
    }
    FOR_EACH_CELL(side) {
        new[x][y] =
            (files[x] + ranks[y] + falling[x + y] + rising[x - y + side] - 4 * old[x][y]) % MODULUS;
    }
}

int main(int count, char **words) {
    int side;
    int length;
    if (count != 2 || scanf("%d %d", &side, &length) != 2 || side < 1 || side > MOST_SIDE ||
        length < 0) {
        return EXIT_FAILURE;
    }
    tables[0][PADDING][PADDING] = 1;
    for (int move = 0; move < length; move++) {
        if (words[1][0] == 'R') {
            move_rook(side, tables[move % 2], tables[1 - move % 2]);
        } else if (words[1][0] == 'Q') {
            move_queen(side, tables[move % 2], tables[1 - move % 2]);
        } else {
            move_knight(side, tables[move % 2], tables[1 - move % 2]);
        }
    }
    uint64_t total = 0;
    FOR_EACH_CELL(side) {
        total += tables[length % 2][x][y];
    }
    printf("%d\n", (int)(total % MODULUS));
    return EXIT_SUCCESS;
}
/* NOLINTEND(cert-err34-c) */
