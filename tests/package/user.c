/* A program that knows keima only as it is installed. Prints a knight's distance from a1 to h8. */
#include <inttypes.h>
#include <keima.h>
#include <stdio.h>

int main(void) {
    keima_solver *solver = NULL;
    int64_t distance = 0;
    keima_status status = keima_solver_new(NULL, &solver);
    if (status == KEIMA_OK) {
        status = keima_find_distance(solver, (keima_cell){1, 1}, (keima_cell){8, 8}, &distance);
    }
    keima_solver_free(solver);
    if (status != KEIMA_OK) {
        fprintf(stderr, "%s\n", keima_status_text(status));
        return 1;
    }
    printf("%" PRId64 "\n", distance);
    return 0;
}
