/* Uses every call of release 0.1, with that release's layouts and enum values. */
#include "keima-0.1.h"

#include "old_caller.h"

static const keima_board chessboard = {KEIMA_RECTANGLE, 8, 8};
static const keima_board glinski = {KEIMA_HEXAGON, 6, 0};
static const keima_cell a1 = {1, 1};
static const keima_cell b3 = {2, 3};
static const keima_cell h8 = {8, 8};

static void check_cells(void) {
    keima_cell cell;
    keima_color color;
    int64_t q;
    int64_t r;
    EXPECT(keima_file_count(glinski) == 11 && keima_rank_count(glinski, 6) == 11);
    EXPECT(keima_contains(chessboard, h8) && !keima_contains(glinski, (keima_cell){1, 7}));
    EXPECT(keima_cell_color(chessboard, a1, &color) == KEIMA_OK && color == KEIMA_DARK);
    EXPECT(keima_cell_axial(glinski, a1, &q, &r) == KEIMA_OK && q == -5 && r == 5);
    EXPECT(keima_file_letter(KEIMA_HEXAGON, 10) == 'k');
    EXPECT(keima_file_number(KEIMA_HEXAGON, 'K') == 10);
    EXPECT(keima_parse_cell(chessboard, "b3", &cell) == KEIMA_OK && is_cell(cell, 2, 3));
    EXPECT(keima_parse_cell(chessboard, "i1", &cell) == KEIMA_OFF_BOARD);
    EXPECT(strcmp(keima_status_text(KEIMA_NO_MEMORY), "out of memory") == 0);
}

static void check_one_move(keima_solver *solver) {
    const keima_position rook = {.board = chessboard, .piece = KEIMA_ROOK, .blocked = {&b3, 1}};
    keima_cells cells;
    bool yes;
    EXPECT(place(solver, rook) == KEIMA_OK);
    EXPECT(keima_find_moves(solver, (keima_cell){2, 1}, &cells) == KEIMA_OK && cells.count == 8);
    EXPECT(is_cell(cells.at[1], 2, 2));
    EXPECT(keima_find_moves(solver, b3, &cells) == KEIMA_BLOCKED_START);
    EXPECT(keima_is_move(solver, (keima_cell){2, 1}, (keima_cell){2, 4}, &yes) == KEIMA_OK && !yes);
    EXPECT(keima_find_between(solver, a1, h8, &yes, &cells) == KEIMA_OK && yes && cells.count == 6);
}

static void check_searches(keima_solver *solver) {
    int64_t distance;
    keima_cells path;
    const keima_paths *paths;
    const keima_map *map;
    EXPECT(place(solver, (keima_position){.board = chessboard, .leap = {1, 3}}) == KEIMA_OK);
    EXPECT(keima_find_distance(solver, a1, b3, &distance) == KEIMA_OK);
    EXPECT(distance == KEIMA_UNREACHABLE);
    EXPECT(place(solver, (keima_position){.board = chessboard}) == KEIMA_OK);
    EXPECT(keima_find_distance(solver, a1, h8, &distance) == KEIMA_OK && distance == 6);
    EXPECT(keima_find_path(solver, a1, h8, &path) == KEIMA_OK && path.count == 7);
    EXPECT(is_cell(path.at[1], 2, 3));
    EXPECT(keima_find_paths(solver, a1, h8, 2, &paths) == KEIMA_OK && paths->distance == 6);
    EXPECT(strcmp(paths->count, "108") == 0 && paths->cells.count == 14);
    EXPECT(keima_find_map(solver, a1, &map) == KEIMA_OK && map->count == 64 && map->max == 6);
    EXPECT(map->distances[1] == 3 && map->farthest.count == 1);
    EXPECT(is_cell(map->farthest.at[0], 8, 8));
}

static void check_trips_and_tours(keima_solver *solver) {
    const keima_cell corners[] = {a1, h8};
    const keima_cell twice[] = {a1, a1};
    const keima_trip *trip;
    const keima_tour *tour;
    EXPECT(place(solver, (keima_position){.board = chessboard}) == KEIMA_OK);
    EXPECT(keima_find_trip(solver, (keima_cells){corners, 2}, 0, &trip) == KEIMA_OK);
    EXPECT(trip->distance == 12 && trip->lower_bound == 12 && trip->optimal);
    EXPECT(trip->stops.count == 2 && trip->path.count == 13);
    EXPECT(keima_find_trip(solver, (keima_cells){corners, 2}, KEIMA_TRIP_OPEN | KEIMA_TRIP_REVISIT,
                           &trip) == KEIMA_OK);
    EXPECT(trip->distance == 6);
    EXPECT(keima_find_trip(solver, (keima_cells){twice, 2}, 0, &trip) == KEIMA_REPEATED_STOP);
    EXPECT(keima_find_tour(solver, &b3, KEIMA_TOUR_CLOSED, &tour) == KEIMA_OK);
    EXPECT(is_cell(tour->from, 2, 3) && tour->closed && tour->cells.count == 64);
    EXPECT(place(solver, (keima_position){.board = {KEIMA_RECTANGLE, 4, 4}}) == KEIMA_OK);
    EXPECT(keima_find_tour(solver, NULL, 0, &tour) == KEIMA_OK);
    EXPECT(tour->cells.count == 0 && tour->reason != NULL);
}

static void *count_bytes(void *user, void *block, size_t old_size, size_t new_size) {
    *(size_t *)user += new_size - old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

int main(void) {
    size_t live_bytes = 0;
    const keima_options options = {.size = sizeof options,
                                   .max_steps = 1000000000,
                                   .reallocate = count_bytes,
                                   .user = &live_bytes};
    keima_solver *solver;
    EXPECT(keima_solver_new(&options, &solver) == KEIMA_OK && live_bytes > 0);
    check_cells();
    check_one_move(solver);
    check_searches(solver);
    check_trips_and_tours(solver);
    EXPECT(keima_spend(solver, options.max_steps) == KEIMA_STEP_LIMIT);
    keima_solver_free(solver);
    EXPECT(live_bytes == 0);
    return EXIT_SUCCESS;
}
