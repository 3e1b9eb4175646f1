#include "support/faults.h"
#include "support/positions.h"

static const keima_cell from = {1, 1};
static const keima_cell to = {20, 18};

static keima_status ask_many_distances(keima_solver *solver) {
    keima_status status = KEIMA_OK;
    for (int i = 0; i < 500 && status == KEIMA_OK; i++) {
        int64_t distance;
        status = keima_find_distance(solver, from, to, &distance);
    }
    return status;
}

static keima_status ask_moves(keima_solver *solver) {
    keima_cells moves;
    return keima_find_moves(solver, from, &moves);
}

static keima_status ask_between(keima_solver *solver) {
    keima_cells between;
    bool aligned;
    return keima_find_between(solver, from, (keima_cell){9, 9}, &aligned, &between);
}

static keima_status ask_path(keima_solver *solver) {
    keima_cells path;
    return keima_find_path(solver, from, to, &path);
}

static keima_status ask_paths(keima_solver *solver) {
    const keima_paths *paths;
    return keima_find_paths(solver, from, to, 10, &paths);
}

static keima_status ask_map(keima_solver *solver) {
    const keima_map *map;
    return keima_find_map(solver, from, &map);
}

Test(memory, every_question_survives_every_failed_allocation) {
    keima_status (*const questions[])(keima_solver *) = {ask_many_distances, ask_moves, ask_between,
                                                         ask_path,           ask_paths, ask_map};
    const keima_cell blocked[] = {{1, 5}, {5, 1}, {7, 7}};
    for (size_t i = 0; i < sizeof questions / sizeof *questions; i++) {
        for (int piece = KEIMA_KNIGHT; piece <= KEIMA_QUEEN; piece++) {
            keima_position position = on_rectangle(piece, 20, 20);
            fail_each_allocation(position, questions[i]);
            position.blocked = (keima_cells){blocked, 3};
            fail_each_allocation(position, questions[i]);
        }
    }
}
