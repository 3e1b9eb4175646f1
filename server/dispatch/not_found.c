#include "dispatch/not_found.h"

enum {
    COMPARED_LENGTH = 32
};

/* Levenshtein's distance, blind to letter case, from the start of the typed text. */
static size_t edits_between(struct span typed, const char *path) {
    const size_t length = typed.size < COMPARED_LENGTH ? typed.size : COMPARED_LENGTH;
    size_t row[COMPARED_LENGTH + 1];
    for (size_t i = 0; i <= length; i++) {
        row[i] = i;
    }
    for (; *path != '\0'; path++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t replaced = diagonal + ((typed.at[i - 1] | 0x20) != *path);
            size_t shifted = 1 + (row[i] < row[i - 1] ? row[i] : row[i - 1]);
            diagonal = row[i];
            row[i] = replaced < shifted ? replaced : shifted;
        }
    }
    return row[length];
}

void fail_as_not_found(struct problem *problem, const struct routes *routes, struct span path) {
    const struct route *nearest = routes->at;
    size_t least = SIZE_MAX;
    for (const struct route *route = routes->at; route < routes->at + routes->count; route++) {
        const size_t edits = edits_between(path, route->path);
        if (edits < least && (route->kind != NULL || edits <= 2)) {
            least = edits;
            nearest = route;
        }
    }
    fail(problem, NOT_FOUND, NULL, "There is no route %s. Try %s or see / for them all.",
         excerpt_of(path).text, route_example(nearest).text);
}
