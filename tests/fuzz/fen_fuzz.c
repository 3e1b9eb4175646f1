/* The input is a FEN. It is refused at some place in it, or else each of its letters is a piece on
 * a cell of its own. */
#include "require.h"

#include <ctype.h>
#include <keima.h>

static size_t count_letters(const char *text, size_t size) {
    size_t count = 0;
    for (size_t i = 0; i < size && text[i] != ' ' && text[i] != '_'; i++) {
        count += isalpha((unsigned char)text[i]) != 0;
    }
    return count;
}

static void check_occupants(const char *text, size_t size, keima_fen fen) {
    keima_occupant *occupants = calloc(fen.occupant_count + 1, sizeof *occupants);
    REQUIRE(occupants != NULL && fen.occupant_count == count_letters(text, size));
    fen.occupants = occupants;
    fen.occupant_capacity = fen.occupant_count;
    REQUIRE(keima_parse_fen(text, size, fen.board.shape, &fen) == KEIMA_OK);
    const keima_position position = {.board = fen.board,
                                     .occupants = {occupants, fen.occupant_count}};
    keima_solver *solver;
    REQUIRE(keima_solver_new(NULL, &solver) == KEIMA_OK);
    REQUIRE(keima_place(solver, &position) == KEIMA_OK);
    for (size_t i = 0; i < fen.occupant_count; i++) {
        const keima_contents found = keima_inspect(solver, occupants[i].cell);
        REQUIRE(found.occupied && found.piece == occupants[i].piece &&
                found.side == occupants[i].side);
    }
    keima_solver_free(solver);
    free(occupants);
}

static void check_as(keima_shape shape, const char *text, size_t size) {
    keima_fen fen = {0};
    if (keima_parse_fen(text, size, shape, &fen) == KEIMA_OK) {
        check_occupants(text, size, fen);
    } else {
        REQUIRE(fen.fault.reason[0] != '\0' && fen.fault.offset <= size && fen.fault.rank >= 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_as(KEIMA_RECTANGLE, (const char *)data, size);
    check_as(KEIMA_HEXAGON, (const char *)data, size);
    return 0;
}
