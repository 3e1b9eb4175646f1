/* What keima.h offers of a game: starting it, making a move, and listing the legal ones. */
#include "game/game.h"
#include "search/solver.h"

enum {
    STEPS_PER_VARIANT = 50,
    STEPS_PER_FEN = 250, /* to read or write one */
    STEPS_PER_PLAY = 120,
    STEPS_PER_PIECE = 10,
    STEPS_PER_TARGET = 10,
    STEPS_PER_TRIAL = 30,
    USUAL_MOVES = 128
};

static keima_status refuse(keima_fault *fault, const char *reason) {
    *fault = (keima_fault){.reason = reason};
    return KEIMA_BAD_ARGUMENT;
}

keima_status keima_start_game(keima_solver *solver, keima_shape shape, const char *fen, size_t size,
                              keima_fault *fault) {
    struct game game;
    if (shape != KEIMA_RECTANGLE && shape != KEIMA_HEXAGON) {
        return refuse(fault, "only the 8x8 board and Gliński's have a game");
    }
    if (!work_spend(&solver->work, STEPS_PER_VARIANT + STEPS_PER_FEN + (uint64_t)size)) {
        return solver->work.failure;
    }
    variant_make(&game.variant, shape);
    if (!game_read_fen(&game, fen, size, fault)) {
        return KEIMA_BAD_ARGUMENT;
    }
    if (solver->game == NULL) {
        solver->game = pool_take(&solver->game_pool, 1, sizeof game);
    }
    if (solver->game == NULL) {
        return solver->work.failure;
    }
    *solver->game = game;
    return KEIMA_OK;
}

static bool is_target(const struct game *game, struct move move) {
    int targets[MOST_TARGETS];
    const int count = game_targets(game, move.from, targets);
    for (int i = 0; i < count; i++) {
        if (targets[i] == move.to) {
            return true;
        }
    }
    return false;
}

static const char *why_no_target(const struct game *game, struct move move) {
    if (game_is_castling(game, move.from, move.to)) {
        return "castling needs its right, and no piece between the king and the rook";
    }
    if (move.from == king_of(game, game->turn) && !game->variant.board.is_hex &&
        game->cells[move.to] == occupant_contents(KEIMA_ROOK, game->turn)) {
        return "the king cannot take its own rook; castling is the king's move, as in e1g1";
    }
    return "the piece cannot move there";
}

/* Null if the move is legal. */
static const char *why_illegal(struct game *game, struct move move) {
    if (game->cells[move.from] == 0) {
        return "no piece stands on its start";
    }
    if (contents_side(game->cells[move.from]) != game->turn) {
        return game->turn == KEIMA_WHITE ? "it is White's turn" : "it is Black's turn";
    }
    if (!is_target(game, move)) {
        return why_no_target(game, move);
    }
    if (!game_is_safe(game, move.from, move.to)) {
        return game_is_castling(game, move.from, move.to)
                   ? "a king cannot castle out of, through or into check"
                   : "the king would be in check";
    }
    if (game_is_promotion(game, move.from, move.to)) {
        return move.promotion == NO_PROMOTION ? "a promotion ends in q, r, b or n" : NULL;
    }
    return move.promotion == NO_PROMOTION ? NULL : "only a pawn with no cell ahead is promoted";
}

keima_status keima_play(keima_solver *solver, const char *move, size_t size, keima_fault *fault) {
    struct game *game = solver->game;
    struct move read;
    if (game == NULL) {
        return refuse(fault, "no game was started");
    }
    if (!work_spend(&solver->work, STEPS_PER_PLAY)) {
        return solver->work.failure;
    }
    const char *reason = move_read(&game->variant.board, move, size, &read);
    if (reason == NULL) {
        reason = why_illegal(game, read);
    }
    if (reason != NULL) {
        return refuse(fault, reason);
    }
    game_make_move(game, read);
    return KEIMA_OK;
}

/* The legal moves are the targets that leave the king safe. Trying a move is the costly part, and
 * most need no trial: unless the king is in check, only its own move, a pinned piece's, or a
 * pawn's capture en passant, which empties a second cell, can expose it. */
struct listing {
    struct game *game;
    struct pool *pool;
    int wanted; /* the start whose moves are listed, or NO_CELL for all */
    bool is_check, has_move, has_en_passant;
    bool is_pinned[MAILBOX_SIZE];
    keima_move *moves;
    size_t count, room;
    uint64_t steps;
};

/* Returns how many are left. */
static int drop_unsafe(struct listing *listing, int from, int *targets, int count) {
    struct game *game = listing->game;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (game_is_safe(game, from, targets[i])) {
            listing->has_en_passant |= game_is_en_passant(game, from, targets[i]);
            targets[kept++] = targets[i];
        }
    }
    return kept;
}

static bool may_expose_king(const struct listing *listing, int from) {
    const struct game *game = listing->game;
    return listing->is_check || listing->is_pinned[from] || from == king_of(game, game->turn) ||
           (game->en_passant != NO_CELL && game_moves_pawn(game, from));
}

static bool list_piece(struct listing *listing, int from) {
    int targets[MOST_TARGETS];
    int count = game_targets(listing->game, from, targets);
    listing->steps += STEPS_PER_PIECE + (uint64_t)count * STEPS_PER_TARGET;
    if (may_expose_king(listing, from)) {
        listing->steps += (uint64_t)count * STEPS_PER_TRIAL;
        count = drop_unsafe(listing, from, targets, count);
    }
    listing->has_move |= count > 0;
    if (count == 0 || (listing->wanted != NO_CELL && listing->wanted != from)) {
        return true;
    }
    const int64_t most = (int64_t)listing->count + (int64_t)count * PROMOTION_COUNT;
    keima_move *moves = pool_reserve(listing->pool, listing->moves, &listing->room,
                                     (size_t)greater(most, USUAL_MOVES), sizeof *moves);
    if (moves == NULL) {
        return false;
    }
    listing->moves = moves;
    listing->count =
        (size_t)(moves_write(listing->game, from, targets, count, moves + listing->count) - moves);
    return true;
}

static bool list_moves(struct listing *listing) {
    const struct game *game = listing->game;
    const struct board *board = &game->variant.board;
    const unsigned own = side_contents(game->turn);
    game_find_pins(game, listing->is_pinned);
    for (int64_t x = 0; x < board->width; x++) {
        const int bottom = mailbox_index((struct point){x, board_file_bottom(board, x)});
        for (int cell = bottom; game->cells[cell] != CELL_WALL; cell++) {
            if ((game->cells[cell] & own) != 0 && !list_piece(listing, cell)) {
                return false;
            }
        }
    }
    return true;
}

static keima_game_status status_of(const struct listing *listing) {
    if (listing->has_move) {
        return KEIMA_PLAYING;
    }
    return listing->is_check ? KEIMA_CHECKMATE : KEIMA_STALEMATE;
}

static bool find_legal(keima_solver *solver, const keima_cell *from, const keima_legal **legal) {
    struct game *game = solver->game;
    if (game == NULL) {
        return work_fail(&solver->work, KEIMA_BAD_ARGUMENT);
    }
    const struct board *board = &game->variant.board;
    if (from != NULL && !board_has_cell(board, *from)) {
        return work_fail_at(&solver->work, KEIMA_OFF_BOARD, *from);
    }
    struct listing listing = {
        .game = game,
        .pool = &solver->scratch,
        .wanted = from == NULL ? NO_CELL : mailbox_index(board_point(board, *from)),
        .is_check = game_is_in_check(game, game->turn),
    };
    struct {
        keima_legal legal;
        char fen[FEN_ROOM];
    } *found = pool_take(&solver->scratch, 1, sizeof *found);
    if (found == NULL || !list_moves(&listing) ||
        !work_spend(&solver->work, listing.steps + STEPS_PER_FEN)) {
        return false;
    }
    game_write_fen(game, listing.has_en_passant, found->fen);
    found->legal = (keima_legal){.fen = found->fen,
                                 .turn = game->turn,
                                 .moves = {listing.moves, listing.count},
                                 .check = listing.is_check,
                                 .status = status_of(&listing)};
    *legal = &found->legal;
    return true;
}

keima_status keima_find_legal(keima_solver *solver, const keima_cell *from,
                              const keima_legal **legal) {
    solver_begin(solver);
    return solver_end(solver, find_legal(solver, from, legal));
}
