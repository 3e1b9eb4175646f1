/* Prints the seconds that jansson takes to parse a body and to dump an answer, as whole trees.
 * Making the answer's tree and freeing either are left out. usage: jansson_trees BODY ANSWER */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
    char *text = NULL;
    size_t room = 0;
    FILE *file = argc == 3 ? fopen(argv[1], "r") : NULL;
    if (file == NULL || getdelim(&text, &room, '\0', file) < 0) {
        return EXIT_FAILURE;
    }
    fclose(file);
    json_t *answer = json_load_file(argv[2], 0, NULL);

    const double start = seconds();
    json_t *body = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    char *dumped = json_dumps(answer, JSON_COMPACT);
    printf("%f\n", seconds() - start);

    const int status = body != NULL && dumped != NULL ? EXIT_SUCCESS : EXIT_FAILURE;
    json_decref(body);
    json_decref(answer);
    free(dumped);
    free(text);
    return status;
}
