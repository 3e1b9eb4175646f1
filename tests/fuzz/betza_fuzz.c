/* The input is a piece in Betza's notation. It is refused at some place in it, or else it is a
 * piece whose moves agree with one another. */
#include "require.h"

#include <keima.h>
#include <string.h>

static const keima_cell centre = {5, 5};

static size_t count_moves(keima_solver *solver, keima_position *position, keima_side side) {
    keima_cells moves;
    position->side = side;
    REQUIRE(keima_place(solver, position) == KEIMA_OK);
    REQUIRE(keima_find_moves(solver, centre, &moves) == KEIMA_OK);
    return moves.count;
}

/* The board looks the same from both sides, so each has as many moves: the cells at distance 1. */
static void check_moves(keima_solver *solver, keima_position *position) {
    const size_t count = count_moves(solver, position, KEIMA_WHITE);
    const keima_map *map;
    size_t near = 0;
    REQUIRE(count_moves(solver, position, KEIMA_BLACK) == count);
    REQUIRE(keima_find_map(solver, centre, &map) == KEIMA_OK);
    for (size_t i = 0; i < map->count; i++) {
        near += map->distances[i] == 1;
    }
    REQUIRE(near == count);
}

static void check_on(keima_board board, const char *betza) {
    keima_position position = {.board = board, .betza = betza};
    keima_solver *solver;
    keima_fault fault;
    REQUIRE(keima_solver_new(NULL, &solver) == KEIMA_OK);
    if (keima_check_betza(betza, board.shape, &fault) == KEIMA_OK) {
        REQUIRE(strspn(betza, "WFDNAHCLZJGKRBQmcnfblrvsh0123456789") == strlen(betza));
        check_moves(solver, &position);
    } else {
        REQUIRE(fault.reason[0] != '\0' && fault.offset <= strlen(betza));
        REQUIRE(keima_place(solver, &position) == KEIMA_BAD_ARGUMENT);
    }
    keima_solver_free(solver);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *betza = strndup((const char *)data, size);
    REQUIRE(betza != NULL);
    check_on((keima_board){KEIMA_RECTANGLE, 9, 9}, betza);
    check_on((keima_board){KEIMA_HEXAGON, 5, 0}, betza);
    free(betza);
    return 0;
}
