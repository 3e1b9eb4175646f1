/* What keima.h offers of a game: starting it, playing moves, and describing where it stands.
 *
 * A game keeps its first position and its moves, three bytes each. Repetitions and the history are
 * found by playing those again, so they cost nothing unless they are asked for. */
#include "game/game.h"
#include "search/solver.h"

enum {
    STEPS_PER_FEN = 100, /* to read or write one */
    STEPS_PER_PLAY = 50,
    STEPS_PER_REPLAY = 15,
    STEPS_PER_PIECE = 10,
    STEPS_PER_MOVE = 3,
    STEPS_PER_SAN = 30,

    FIRST_THREEFOLD = 8 /* the fewest halfmoves in which a position can come twice more */
};

/* Its room is kept from one question to the next. */
struct move_list {
    keima_move *at;
    size_t count, room;
};

struct game {
    struct game_state state;
    struct game_state first; /* set with the first move */
    struct game_move *played;
    size_t played_count, played_room;
    /* The latest answer. */
    keima_legal legal;
    struct move_list moves, san;
    char fen[FEN_ROOM];
};

static keima_status refuse(keima_fault *fault, const char *reason) {
    *fault = (keima_fault){.reason = reason};
    return KEIMA_BAD_ARGUMENT;
}

keima_status keima_start_game(keima_solver *solver, keima_shape shape, keima_castling castling,
                              const char *fen, size_t size, keima_fault *fault) {
    const bool is_hex = shape == KEIMA_HEXAGON;
    if (shape != KEIMA_RECTANGLE && !is_hex) {
        return refuse(fault, "only the 8x8 board and Gliński's have a game");
    }
    if (is_hex && castling == KEIMA_CHESS960) {
        return refuse(fault, "Chess960 is played on the 8x8 board");
    }
    if (fen == NULL) {
        fen = is_hex ? KEIMA_GLINSKI_OPENING : KEIMA_OPENING;
        size = strlen(fen);
    }
    struct game_state state;
    if (!work_spend(&solver->work, STEPS_PER_FEN + (uint64_t)size)) {
        return solver->work.failure;
    }
    if (!game_read_fen(&state, is_hex ? &glinski_board : &chess_board, castling,
                       (struct word){fen, fen + size}, fault)) {
        return KEIMA_BAD_ARGUMENT;
    }
    if (solver->game == NULL &&
        (solver->game = pool_take_zeroed(&solver->game_pool, 1, sizeof *solver->game)) == NULL) {
        return solver->work.failure;
    }
    solver->game->state = state;
    solver->game->played_count = 0;
    return KEIMA_OK;
}

keima_status keima_play(keima_solver *solver, const char *moves, size_t size, keima_fault *fault) {
    struct game *game = solver->game;
    if (game == NULL) {
        return refuse(fault, "no game was started");
    }
    if (!work_spend(&solver->work, 2 * (uint64_t)size)) {
        return solver->work.failure;
    }
    struct movetext text = movetext_of_play((struct word){moves, moves + size});
    enum token token;
    while ((token = movetext_next(&text)) < TOKEN_NEXT_GAME) {
        struct game_move move;
        if (token != TOKEN_MOVE) {
            continue;
        }
        text.reason = game_read_move(&game->state, text.word, &move);
        if (text.reason != NULL) {
            break;
        }
        struct game_move *played =
            pool_reserve(&solver->game_pool, game->played, &game->played_room,
                         game->played_count + 1, sizeof *played);
        game->played = played != NULL ? played : game->played;
        if (played == NULL || !work_spend(&solver->work, STEPS_PER_PLAY)) {
            return solver->work.failure;
        }
        if (game->played_count == 0) {
            game->first = game->state;
        }
        played[game->played_count++] = move;
        game_make_move(&game->state, move);
    }
    if (token == TOKEN_END) {
        return KEIMA_OK;
    }
    *fault = (keima_fault){
        .reason = token == TOKEN_NEXT_GAME ? "the game has ended, and another begins" : text.reason,
        .offset = (size_t)(text.word.at - moves),
        .length = token == TOKEN_MOVE ? word_size(text.word) : 0};
    return KEIMA_BAD_ARGUMENT;
}

/* Lists the moves of these pieces, in SAN or UCI. */
static bool list_moves(keima_solver *solver, bitboard pieces, bool in_san) {
    const struct game_state *state = &solver->game->state;
    struct move_list *list = in_san ? &solver->game->san : &solver->game->moves;
    uint64_t piece_count = 0;
    for (; pieces != 0; piece_count++) {
        const size_t most = list->count + MOST_MOVES_OF_PIECE;
        keima_move *moves =
            pool_reserve(&solver->game_pool, list->at, &list->room, most, sizeof *moves);
        if (moves == NULL) {
            return false;
        }
        list->at = moves;
        list->count =
            (size_t)(game_write_moves(state, take_bit(&pieces), in_san, moves + list->count) -
                     moves);
    }
    /* SAN looks at each move's rivals. */
    const uint64_t steps_per_move = in_san ? STEPS_PER_SAN + piece_count : STEPS_PER_MOVE;
    return work_spend(&solver->work, piece_count * STEPS_PER_PIECE + list->count * steps_per_move);
}

/* Sets the status and the draw. The moves that are listed, if any, save a search for one. */
static bool find_status(struct game *game, struct work *work) {
    const struct game_state *state = &game->state;
    keima_legal *legal = &game->legal;
    if (legal->moves.count + legal->san.count == 0 && !game_has_move(state)) {
        legal->status = legal->check ? KEIMA_CHECKMATE : KEIMA_STALEMATE;
        return true;
    }
    size_t times = 1;
    if (state->halfmove_clock >= FIRST_THREEFOLD && game->played_count >= FIRST_THREEFOLD) {
        if (!work_spend(work, game->played_count * STEPS_PER_REPLAY)) {
            return false;
        }
        struct game_state earlier = game->first;
        for (size_t i = 0; i < game->played_count; i++) {
            times += game_is_repetition(&earlier, state);
            game_make_move(&earlier, game->played[i]);
        }
    }
    const bool holds[] = {[KEIMA_INSUFFICIENT_MATERIAL] = game_lacks_material(state),
                          [KEIMA_FIVEFOLD_REPETITION] = times >= 5,
                          [KEIMA_SEVENTY_FIVE_MOVES] = state->halfmove_clock >= 150,
                          [KEIMA_THREEFOLD_REPETITION] = times >= 3,
                          [KEIMA_FIFTY_MOVES] = state->halfmove_clock >= 100};
    for (keima_draw draw = KEIMA_FIFTY_MOVES; draw != KEIMA_NO_DRAW; draw--) {
        legal->draw = holds[draw] ? draw : legal->draw;
    }
    const bool has_ended =
        is_within(legal->draw, KEIMA_INSUFFICIENT_MATERIAL, KEIMA_SEVENTY_FIVE_MOVES);
    legal->status = has_ended ? KEIMA_DRAWN : KEIMA_PLAYING;
    return true;
}

static bool find_history(struct game *game, struct pool *pool) {
    const size_t count = game->played_count;
    if (count > KEIMA_MAX_LISTED_CELLS) {
        return work_fail(pool->work, KEIMA_LIST_LIMIT);
    }
    keima_ply *plies = pool_take(pool, count, sizeof *plies);
    char *fens = plies == NULL ? NULL : pool_take(pool, count, FEN_ROOM);
    if (fens == NULL ||
        !work_spend(pool->work, count * (STEPS_PER_PLAY + STEPS_PER_SAN + STEPS_PER_FEN))) {
        return false;
    }
    struct game_state state = game->first;
    for (size_t i = 0; i < count; i++) {
        plies[i] = (keima_ply){.side = state.turn, .move_number = state.move_number, .fen = fens};
        game_write_move(&state, game->played[i], false, false, &plies[i].move);
        game_write_move(&state, game->played[i], true, true, &plies[i].san);
        game_make_move(&state, game->played[i]);

        fens = game_write_fen(&state, fens) + 1;
    }
    game->legal.history = (keima_plies){plies, count};
    return true;
}

static bool find_legal(keima_solver *solver, const keima_cell *from, unsigned flags) {
    struct game *game = solver->game;
    if (game == NULL) {
        return work_fail(&solver->work, KEIMA_BAD_ARGUMENT);
    }
    const struct game_state *state = &game->state;
    bitboard pieces = state->sides[state->turn];
    if (from != NULL) {
        const int cell = game_cell_index(&state->board->board, *from);
        if (cell == NO_CELL) {
            return work_fail_at(&solver->work, KEIMA_OFF_BOARD, *from);
        }
        pieces &= bit_of(cell);
    }
    solver_begin(solver); /* only now, since a cell may be part of the previous answer */
    game->moves.count = game->san.count = 0;
    if (((flags & KEIMA_LEGAL_MOVES) != 0 && !list_moves(solver, pieces, false)) ||
        ((flags & KEIMA_LEGAL_SAN) != 0 && !list_moves(solver, pieces, true))) {
        return false;
    }
    game->legal = (keima_legal){.turn = state->turn,
                                .check = state->is_check,
                                .move_number = state->move_number,
                                .played = game->played_count,
                                .moves = {game->moves.at, game->moves.count},
                                .san = {game->san.at, game->san.count}};
    if ((flags & KEIMA_LEGAL_FEN) != 0) {
        game_write_fen(state, game->fen);
        game->legal.fen = game->fen;
    }
    return work_spend(&solver->work, STEPS_PER_FEN) &&
           ((flags & KEIMA_LEGAL_STATUS) == 0 || find_status(game, &solver->work)) &&
           ((flags & KEIMA_LEGAL_HISTORY) == 0 || find_history(game, &solver->scratch));
}

keima_status keima_find_legal(keima_solver *solver, const keima_cell *from, unsigned flags,
                              const keima_legal **legal) {
    const bool is_found = find_legal(solver, from, flags);
    *legal = is_found ? &solver->game->legal : NULL;
    return solver_end(solver, is_found);
}
