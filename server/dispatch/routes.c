/* Building the table of routes, and finding a path in it. */
#include "dispatch/routes.h"

#include "base/hash.h"
#include "dispatch/reply.h"
#include "questions/questions.h"

#include <stdio.h>
#include <stdlib.h>

#define HOLE "{piece}"

/* The slot that holds the path, or the free one where it belongs. */
static const struct route **slot_for(const struct routes *routes, struct span path) {
    const size_t mask = routes->slot_count - 1;
    size_t slot = hash_of(path) & mask;
    while (routes->slots[slot] != NULL && !span_is(path, routes->slots[slot]->path)) {
        slot = (slot + 1) & mask;
    }
    return &routes->slots[slot];
}

const struct route *routes_find(const struct routes *routes, struct span path) {
    return *slot_for(routes, path);
}

/* The route's piece, if it has one, fills the hole in the pattern. */
static bool add_route(struct routes *routes, const char *pattern, struct route route) {
    const char *hole = route.piece == NULL ? strchr(pattern, '\0') : strstr(pattern, HOLE);
    char *path;
    if (asprintf(&path, "%.*s%s%s", (int)(hole - pattern), pattern,
                 route.piece == NULL ? "" : route.piece->name,
                 route.piece == NULL ? "" : hole + strlen(HOLE)) < 0) {
        return false;
    }
    route.number = routes->count;
    route.path = routes->paths[route.number] = path;
    if (route.kind != NULL) {
        route_complete(&route);
    }
    routes->at[routes->count++] = route;
    *slot_for(routes, span_of(route.path)) = &routes->at[route.number];
    return true;
}

static bool add_pattern(struct routes *routes, const char *pattern, struct route route) {
    if (pattern == NULL) {
        return true;
    }
    if (strstr(pattern, HOLE) == NULL) {
        return add_route(routes, pattern, route);
    }
    for (size_t i = 0; i < named_piece_count; i++) {
        route.piece = &named_pieces[i];
        if (!add_route(routes, pattern, route)) {
            return false;
        }
    }
    return true;
}

bool routes_build(struct routes *routes, const struct page *pages) {
    size_t most = 1;
    for (const struct question_kind *const *kind = question_kinds; *kind != NULL; kind++) {
        most += 2 * named_piece_count;
    }
    for (const struct page *page = pages; page->path != NULL; page++) {
        most++;
    }
    *routes = (struct routes){.slot_count = 1};
    while (routes->slot_count < 2 * most) {
        routes->slot_count *= 2;
    }
    routes->at = calloc(most, sizeof *routes->at);
    routes->paths = calloc(most, sizeof *routes->paths);
    routes->slots = calloc(routes->slot_count, sizeof(struct route *));

    bool going = routes->at != NULL && routes->paths != NULL && routes->slots != NULL;

    for (const struct question_kind *const *kind = question_kinds; going && *kind != NULL; kind++) {
        going = add_pattern(routes, (*kind)->square_path, (struct route){.kind = *kind}) &&
                add_pattern(routes, (*kind)->hex_path,
                            (struct route){.kind = *kind, .hexagonal = true});
    }
    for (const struct page *page = pages; going && page->path != NULL; page++) {
        going = add_route(routes, page->path, (struct route){.page = page});
    }
    return going;
}

void routes_free(struct routes *routes) {
    for (size_t i = 0; i < routes->count; i++) {
        free(routes->paths[i]);
    }
    free(routes->at);
    free(routes->paths);
    free(routes->slots);
}
