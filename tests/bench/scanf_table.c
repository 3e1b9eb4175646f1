/* What a contestant would submit: a table of knight distances behind scanf and printf. */
#include <stdio.h>
#include <stdlib.h>

static int distances[64][64];

static void fill_row(int from) {
    int queue[64] = {from};
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int to = 0; to < 64; to++) {
            int area = abs((to / 8 - queue[head] / 8) * (to % 8 - queue[head] % 8));
            if (area == 2 && to != from && distances[from][to] == 0) {
                distances[from][to] = distances[from][queue[head]] + 1;
                queue[tail++] = to;
            }
        }
    }
}

static int square(const char *name) {
    return ((name[0] - 'a') & 7) * 8 + ((name[1] - '1') & 7);
}

int main(void) {
    char from[3];
    char to[3];
    for (int i = 0; i < 64; i++) {
        fill_row(i);
    }
    while (scanf("%2s %2s", from, to) == 2) {
        printf("To get from %s to %s takes %d knight moves.\n", from, to,
               distances[square(from)][square(to)]);
    }
    return EXIT_SUCCESS;
}
