/* A tuned check of knight's tours of 8x8: reads one a line, as "a1 b3 ...", and prints true or
 * false. It trusts its input to have that form. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char line[1000];
    while (fgets(line, sizeof line, stdin) != NULL) {
        uint64_t visited = 0;
        bool are_moves = true;
        int count = 0;
        for (const char *name = line;; name += 3) {
            visited |= UINT64_C(1) << ((name[0] - 'a') * 8 + name[1] - '1');
            if (count++ > 0) {
                are_moves &= abs((name[0] - name[-3]) * (name[1] - name[-2])) == 2;
            }
            if (name[2] != ' ') {
                break;
            }
        }
        puts(are_moves && count == 64 && visited == UINT64_MAX ? "true" : "false");
    }
    return EXIT_SUCCESS;
}
