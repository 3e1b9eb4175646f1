/* Uses all that release 0.2 added, with that release's layouts and enum values. */
#include "keima-0.2.h"

#include "old_caller.h"

static const keima_board chessboard = {KEIMA_RECTANGLE, 8, 8};

static void check_texts(keima_solver *solver) {
    const char text[] = "7k/8/8/8/8/1p6/8/N6K w - - 0 1";
    keima_occupant occupants[4];
    keima_fault fault;
    keima_fen fen;
    keima_cells cells;
    EXPECT(strcmp(keima_hex_board(1)->name, "shafran") == 0 && keima_hex_board(4) == NULL);
    EXPECT(keima_first_rank(keima_hex_board(1)->board, 9) == 5 && keima_hex_board(2)->ranks_level);
    EXPECT(keima_check_betza("Wp", KEIMA_RECTANGLE, &fault) == KEIMA_BAD_ARGUMENT);
    EXPECT(fault.offset == 1 && fault.reason != NULL);
    EXPECT(keima_parse_fen("8/9x", 4, KEIMA_RECTANGLE, NULL, 0, &fen) == KEIMA_BAD_ARGUMENT);
    EXPECT(fen.fault.rank == 1);
    EXPECT(keima_parse_fen(text, strlen(text), KEIMA_RECTANGLE, occupants, 4, &fen) == KEIMA_OK);
    EXPECT(fen.count == 4 && fen.board.height == 8);
    EXPECT(occupants[1].piece == KEIMA_PAWN && occupants[1].side == KEIMA_BLACK);
    EXPECT(place(solver, (keima_position){.board = fen.board,
                                          .piece = KEIMA_OCCUPANT,
                                          .occupants = {occupants, 4}}) == KEIMA_OK);
    EXPECT(keima_find_moves(solver, (keima_cell){1, 1}, &cells) == KEIMA_OK && cells.count == 2);
    EXPECT(keima_find_moves(solver, (keima_cell){4, 4}, &cells) == KEIMA_NO_MOVER);
    const keima_contents contents = keima_inspect(solver, (keima_cell){2, 3});
    EXPECT(contents.occupied && contents.piece == KEIMA_PAWN && contents.side == KEIMA_BLACK);
}

static void check_occupants(keima_solver *solver) {
    const keima_occupant rooks[] = {{{1, 1}, KEIMA_ROOK, KEIMA_WHITE},
                                    {{1, 8}, KEIMA_ROOK, KEIMA_BLACK}};
    const keima_position position = {.board = chessboard, .occupants = {rooks, 2}, .safe = true};
    const keima_setup *setup;
    keima_cells cells;
    keima_cells safe;
    bool peaceful;
    EXPECT(place(solver, position) == KEIMA_OK);
    EXPECT(keima_find_attackers(solver, (keima_cell){1, 4}, KEIMA_BLACK, &cells) == KEIMA_OK);
    EXPECT(cells.count == 1 && is_cell(cells.at[0], 1, 8));
    EXPECT(keima_find_attacked(solver, KEIMA_EITHER_SIDE, &cells, &safe) == KEIMA_OK);
    EXPECT(cells.count == 20 && safe.count == 42);
    EXPECT(keima_find_conflicts(solver, 1, &peaceful, &cells) == KEIMA_OK && !peaceful);
    EXPECT(cells.count == 2);
    EXPECT(keima_find_setup(solver, &setup) == KEIMA_OK && setup->occupants.count == 2);
    EXPECT(setup->occupants.at[1].side == KEIMA_BLACK && setup->avoid.count == 0);
    EXPECT(keima_find_moves(solver, (keima_cell){2, 2}, &cells) == KEIMA_OK && cells.count == 3);
}

static void check_movers(keima_solver *solver) {
    const keima_board small = {KEIMA_RECTANGLE, 2, 2};
    const keima_vector steps[] = {{1, 0}, {0, 1}};
    const uint8_t terrain[] = {KEIMA_FREE, KEIMA_WALL, KEIMA_AVOIDED, KEIMA_FREE};
    const keima_cell a1 = {1, 1};
    const keima_paths *paths;
    keima_cells cells;
    EXPECT(place(solver, (keima_position){.board = small, .jumps = {steps, 2}}) == KEIMA_OK);
    EXPECT(keima_find_path_moves(solver, a1, (keima_cell){2, 2}, &paths) == KEIMA_OK);
    EXPECT(strcmp(paths->count, "2") == 0 && paths->moves.count == 8);
    EXPECT(place(solver, (keima_position){.board = small, .betza = "K", .terrain = terrain}) ==
           KEIMA_OK);
    EXPECT(keima_find_reach(solver, a1, 1, &cells) == KEIMA_OK && cells.count == 2);
    EXPECT(keima_find_reach(solver, a1, -1, &cells) == KEIMA_BAD_ARGUMENT);
    EXPECT(keima_find_path(solver, (keima_cell){1, 2}, a1, &cells) == KEIMA_BLOCKED_START);
    EXPECT(place(solver,
                 (keima_position){.board = chessboard, .leaps = {steps, 1}, .avoid = {&a1, 1}}) ==
           KEIMA_OK);
    EXPECT(keima_find_moves(solver, (keima_cell){2, 1}, &cells) == KEIMA_OK && cells.count == 2);
}

static void check_trips_and_tours(keima_solver *solver) {
    const keima_cell stops[] = {{1, 1}, {8, 8}, {2, 3}};
    const unsigned flags = KEIMA_TRIP_ORDERED | KEIMA_TRIP_OPEN | KEIMA_TRIP_LENGTH_ONLY;
    const keima_trip *trip;
    const keima_tour *tour;
    EXPECT(place(solver, (keima_position){.board = chessboard}) == KEIMA_OK);
    EXPECT(keima_find_trip(solver, (keima_cells){stops, 3}, flags, &trip) == KEIMA_OK);
    EXPECT(trip->distance == 11 && trip->path.count == 0 && trip->reason == NULL);
    EXPECT(keima_find_tour(solver, NULL, KEIMA_TOUR_ANY_START, &tour) == KEIMA_OK);
    EXPECT(tour->cells.count == 64);
    EXPECT(place(solver, (keima_position){.board = chessboard, .piece = KEIMA_ROOK}) == KEIMA_OK);
    EXPECT(keima_find_tour(solver, NULL, 0, &tour) == KEIMA_UNSUITED_PIECE);
}

int main(void) {
    keima_solver *solver;
    EXPECT(keima_solver_new(NULL, &solver) == KEIMA_OK);
    check_texts(solver);
    check_occupants(solver);
    check_movers(solver);
    check_trips_and_tours(solver);
    keima_solver_free(solver);
    return EXIT_SUCCESS;
}
