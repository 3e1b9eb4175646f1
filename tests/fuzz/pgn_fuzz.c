/* The input is a file in PGN. Its games follow one another without a gap, and a fault lies within
 * it. Whatever moves of a game can be played, their SAN plays to the same position. */
#include "ask.h"
#include "require.h"

#include <keima.h>

static keima_solver *start(keima_shape shape, keima_text fen) {
    keima_solver *solver;
    keima_fault fault;
    REQUIRE(keima_solver_new(NULL, &solver) == KEIMA_OK);
    if (keima_start_game(solver, shape, KEIMA_CASTLING_BY_FEN, fen.at, fen.size, &fault) !=
        KEIMA_OK) {
        REQUIRE(fault.reason[0] != '\0' && fault.offset + fault.length <= fen.size);
        keima_solver_free(solver);
        return NULL;
    }
    return solver;
}

static void check_game(keima_shape shape, const char *text, keima_pgn game) {
    keima_solver *first = start(shape, game.fen);
    keima_solver *second = start(shape, game.fen);
    keima_fault fault;
    const keima_legal *played;
    const keima_legal *again;
    if (first == NULL) {
        return;
    }
    if (keima_play(first, text, game.size, &fault) != KEIMA_OK) {
        REQUIRE(fault.reason[0] != '\0' && fault.offset + fault.length <= game.size);
    }
    REQUIRE(keima_find_legal(first, NULL, KEIMA_LEGAL_FEN | KEIMA_LEGAL_HISTORY, &played) ==
            KEIMA_OK);
    for (size_t i = 0; i < played->history.count; i++) {
        const keima_move *san = &played->history.at[i].san;
        REQUIRE(keima_play(second, san->name, san->length, &fault) == KEIMA_OK);
    }
    REQUIRE(keima_find_legal(second, NULL, KEIMA_LEGAL_FEN | KEIMA_LEGAL_SAN | KEIMA_LEGAL_STATUS,
                             &again) == KEIMA_OK);
    REQUIRE(strcmp(played->fen, again->fen) == 0);
    keima_solver_free(first);
    keima_solver_free(second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct span rest = {(const char *)data, size};
    ask((struct asking){"POST", span_of("/square/legal?history=true"), .body = rest});
    for (keima_status status = KEIMA_OK; status == KEIMA_OK && rest.size > 0;) {
        keima_pgn game;
        keima_fault fault;
        status = keima_parse_pgn(rest.at, rest.size, &game, &fault);
        REQUIRE(game.size <= rest.size && (game.size > 0 || status != KEIMA_OK));
        check_game(KEIMA_RECTANGLE, rest.at, game);
        check_game(KEIMA_HEXAGON, rest.at, game);
        rest = span_after(rest, game.size);
    }
    return 0;
}
