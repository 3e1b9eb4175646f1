#include "search/count.h"

#include <string.h>

static bool guide_between(struct guide *guide, keima_solver *solver, keima_cell from,
                          keima_cell to) {
    struct point start;
    struct point end;
    return solver_stand(solver, from, &start) && solver_locate(solver, to, &end) &&
           guide_start(guide, solver, start, end);
}

/* Lists the first paths, of which there must be that many. */
static bool list_paths(const struct guide *guide, uint64_t wanted, keima_cells *list) {
    const uint64_t length = (uint64_t)(guide->distance + 1);
    keima_cell *cells = solver_list(guide->solver, wanted * length);
    if (cells == NULL) {
        return false;
    }
    *list = (keima_cells){cells, (size_t)(wanted * length)};
    if (list->count == 0) {
        return true;
    }
    bool going = guide_first_path(guide, cells);
    for (keima_cell *path = cells + length; going && path < cells + list->count; path += length) {
        memcpy(path, path - length, (size_t)length * sizeof *path);
        going = guide_next_path(guide, path);
    }
    return going;
}

keima_status keima_find_path(keima_solver *solver, keima_cell from, keima_cell to,
                             keima_cells *path) {
    struct guide guide;
    solver_begin(solver);
    return solver_end(solver,
                      guide_between(&guide, solver, from, to) && list_paths(&guide, 1, path));
}

/* The least of the limit, the count and the number of paths that fit in a list. */
static uint64_t paths_to_list(const keima_paths *paths, uint64_t limit) {
    uint64_t fitting = KEIMA_MAX_LISTED_CELLS / (uint64_t)greater(paths->distance + 1, 1);
    uint64_t most = limit < fitting ? limit : fitting;
    uint64_t count = 0;
    for (const char *digit = paths->count; *digit != '\0' && count < most; digit++) {
        count = count * 10 + (uint64_t)(*digit - '0');
    }
    return count < most ? count : most;
}

keima_status keima_find_paths(keima_solver *solver, keima_cell from, keima_cell to, uint64_t limit,
                              const keima_paths **paths) {
    struct guide guide;
    solver_begin(solver);
    keima_paths *found = pool_take(&solver->scratch, 1, sizeof *found);
    if (found == NULL || !guide_between(&guide, solver, from, to)) {
        return solver->work.failure;
    }
    found->distance = guide.distance;
    found->count = count_paths(&guide);
    *paths = found;
    return solver_end(solver, found->count != NULL &&
                                  list_paths(&guide, paths_to_list(found, limit), &found->cells));
}
