#include "support/faults.h"
#include "support/plain.h"
#include "support/positions.h"

#include <stdlib.h>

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
    return keima_find_paths(solver, from, to, 10, 0, KEIMA_PATHS_COUNT, &paths);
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

static keima_status ask_path_moves(keima_solver *solver) {
    const keima_paths *paths;
    return keima_find_paths(solver, from, to, 1, 0, KEIMA_PATHS_COUNT | KEIMA_PATHS_MOVES, &paths);
}

static keima_status ask_reach(keima_solver *solver) {
    keima_cells cells;
    int64_t max;
    return keima_find_reach(solver, from, 6, &cells, &max);
}

static keima_status ask_attackers(keima_solver *solver) {
    keima_cells cells;
    return keima_find_attackers(solver, (keima_cell){4, 18}, KEIMA_EITHER_SIDE, 0, &cells);
}

static keima_status ask_attacked(keima_solver *solver) {
    const keima_attacked *found;
    return keima_find_attacked(solver, KEIMA_BLACK, 0, &found);
}

static keima_status ask_conflicts(keima_solver *solver) {
    const keima_conflicts *conflicts;
    return keima_find_conflicts(solver, 100, KEIMA_CONFLICTS_COUNT, &conflicts);
}

static keima_status ask_setup(keima_solver *solver) {
    const keima_setup *setup;
    return keima_find_setup(solver, &setup);
}

static keima_position among_pieces(int64_t side, const char *betza) {
    static const keima_occupant occupants[] = {{{20, 18}, KEIMA_KNIGHT, KEIMA_BLACK},
                                               {{4, 9}, KEIMA_KING, KEIMA_BLACK},
                                               {{4, 12}, KEIMA_ROOK, KEIMA_WHITE},
                                               {{1, 1}, KEIMA_PAWN, KEIMA_WHITE}};
    static const keima_cell cells[] = {{7, 7}, {3, 2}};
    keima_position position = on_rectangle(KEIMA_KNIGHT, side, side);
    position.betza = betza;
    position.occupants = (keima_occupants){occupants, COUNT(occupants)};
    position.blocked = (keima_cells){cells, 1};
    position.avoid = (keima_cells){cells + 1, 1};
    position.safe = true;
    return position;
}

Test(memory, so_does_every_question_among_pieces) {
    keima_status (*const anywhere[])(keima_solver *) = {ask_moves,     ask_path,      ask_reach,
                                                        ask_attackers, ask_conflicts, ask_setup};
    keima_status (*const on_grids[])(keima_solver *) = {ask_path, ask_path_moves, ask_map,
                                                        ask_reach, ask_attacked};
    const keima_vector leap = {2, 3};
    keima_position zebra = among_pieces(KEIMA_MAX_SIDE, NULL);
    zebra.leaps = (keima_vectors){&leap, 1};
    for (size_t i = 0; i < COUNT(anywhere); i++) {
        fail_each_allocation(zebra, anywhere[i]);
        fail_each_allocation(among_pieces(70, "nNW"), anywhere[i]);
    }
    for (size_t i = 0; i < COUNT(on_grids); i++) {
        fail_each_allocation(among_pieces(20, "R4DDcB"), on_grids[i]);
    }
}

/* Clears a block before it is freed, so that a later read of it finds cells that are on no board.
 */
static void *reallocate_and_spoil(void *user, void *block, size_t old_size, size_t new_size) {
    (void)user;
    if (new_size != 0) {
        return realloc(block, new_size);
    }
    for (size_t i = 0; i < old_size; i++) {
        ((volatile char *)block)[i] = 0;
    }
    free(block);
    return NULL;
}

Test(memory, an_argument_may_point_into_the_previous_answer) {
    const keima_options options = {.reallocate = reallocate_and_spoil};
    keima_solver *solver;
    const keima_tour *tour;
    REQUIRE_OK(keima_solver_new(&options, &solver));
    REQUIRE_OK(keima_find_tour(solver, NULL, NULL, 0, &tour));
    const keima_cell expected = tour->cells.at[30];
    REQUIRE_OK(keima_find_tour(solver, &tour->cells.at[30], NULL, 0, &tour));
    cr_assert(plain_same(tour->from, expected));

    keima_verdict verdict;
    cr_expect_eq(
        keima_verify_walk(solver, tour->cells, &tour->from, NULL, KEIMA_VERIFY_TOUR, &verdict),
        KEIMA_OK);
    cr_expect(verdict.flaw == KEIMA_FLAW_NONE && verdict.sound == 64);

    keima_cells path;
    const keima_walks *walks;
    REQUIRE_OK(keima_find_path(solver, from, (keima_cell){8, 8}, &path));
    REQUIRE_OK(keima_find_walks(solver, &path.at[0], &path.at[6], 6, 0, KEIMA_WALKS_COUNT, &walks));
    cr_assert_str_eq(walks->count, "108");

    keima_fault fault;
    const keima_legal *legal;
    REQUIRE_OK(keima_start_game(solver, KEIMA_RECTANGLE, KEIMA_CASTLING_BY_FEN, NULL, 0, &fault));
    REQUIRE_OK(keima_play(solver, "Nf3 e5", 6, &fault));
    REQUIRE_OK(keima_find_legal(solver, NULL, KEIMA_LEGAL_HISTORY, &legal));
    REQUIRE_OK(keima_find_legal(solver, &legal->history.at[0].move.to, KEIMA_LEGAL_MOVES, &legal));
    cr_assert_eq(legal->moves.count, 5);
    keima_solver_free(solver);
}
