/* The rules of the game: where pieces go, what is check, and what a move changes.
 *
 * A leaper's targets are looked up. A rider's are found for a whole line at once, by one
 * subtraction between the nearest pieces on either side (the obstruction difference).
 *
 * A move is legal if the king is not attacked after it. That test is the costly part, and most
 * moves need none: unless the king is in check, it can be exposed only by its own move, by a piece
 * that it sees on a line with an enemy rider, or by a capture en passant, which empties two cells.
 */
#include "game/game.h"

/* ---- Attacks ---- */

/* The cells of a line as far as the first piece on either side of the cell. */
static inline bitboard seen_along(bitboard line, int cell, bitboard occupied) {
    const bitboard below = line & occupied & (bit_of(cell) - 1);
    const bitboard above = (line & occupied) ^ below;
    return line & (above ^ (above - bit_of(highest_bit(below | 1))));
}

static inline bitboard attacks_from(const struct game_board *board, int cell, keima_piece piece,
                                    keima_side side, bitboard occupied) {
    const struct game_cell *row = &board->cells[cell];
    if (piece == KEIMA_PAWN || piece <= KEIMA_KING) {
        return piece == KEIMA_PAWN ? row->pawn_captures[side == KEIMA_BLACK] : row->leaps[piece];
    }
    bitboard seen = 0;
    for (int i = piece == KEIMA_BISHOP; i < board->line_count; i += piece == KEIMA_QUEEN ? 1 : 2) {
        seen |= seen_along(row->lines[i], cell, occupied);
    }
    return seen;
}

struct threat {
    bitboard attackers;
    bitboard shields; /* includes each piece whose leaving would let a rider through */
};

/* What some pieces of one side do to a cell, if those cells are occupied. */
static inline struct threat threat_to(const struct game_state *state, int cell, keima_side by,
                                      bitboard pieces, bitboard occupied) {
    const struct game_cell *row = &state->board->cells[cell];
    const bitboard *kinds = state->pieces;
    const bitboard riders[2] = {pieces & (kinds[KEIMA_ROOK] | kinds[KEIMA_QUEEN]),
                                pieces & (kinds[KEIMA_BISHOP] | kinds[KEIMA_QUEEN])};
    struct threat threat = {
        .attackers = pieces & ((row->leaps[KEIMA_KNIGHT] & kinds[KEIMA_KNIGHT]) |
                               (row->leaps[KEIMA_KING] & kinds[KEIMA_KING]) |
                               (row->pawn_captures[by == KEIMA_WHITE] & kinds[KEIMA_PAWN]))};
    for (int i = 0; i < state->board->line_count; i++) {
        if ((row->lines[i] & riders[i % 2]) != 0) {
            const bitboard seen = seen_along(row->lines[i], cell, occupied);
            threat.attackers |= seen & riders[i % 2];
            threat.shields |= seen;
        }
    }
    return threat;
}

static struct threat threat_to_king(const struct game_state *state, keima_side side) {
    const keima_side by = opponent_of(side);
    return threat_to(state, game_king(state, side), by, state->sides[by],
                     state->sides[KEIMA_EITHER_SIDE]);
}

bool game_is_in_check(const struct game_state *state, keima_side side) {
    return threat_to_king(state, side).attackers != 0;
}

/* ---- Legal moves ---- */

/* The cells of the home rank from one to another, both included. */
static bitboard stretch(keima_side side, int a, int b) {
    return home_rank(side) & (2 * bit_of(a > b ? a : b) - bit_of(a > b ? b : a));
}

static int castled_rook(int king, int rook) {
    return castled_king(king, rook) + (rook > king ? -CHESS_SIDE : CHESS_SIDE);
}

/* The rooks that have the right, where nothing else stands on their way or the king's. */
static bitboard free_castlings(const struct game_state *state, int king) {
    bitboard found = 0;
    for (bitboard rooks = state->castling_rooks & state->sides[state->turn]; rooks != 0;) {
        const int rook = take_bit(&rooks);
        const bitboard ways = stretch(state->turn, king, castled_king(king, rook)) |
                              stretch(state->turn, rook, castled_rook(king, rook));
        if ((ways & state->sides[KEIMA_EITHER_SIDE]) == (bit_of(king) | bit_of(rook))) {
            found |= bit_of(rook);
        }
    }
    return found;
}

bitboard game_reach(const struct game_state *state, int from) {
    const struct game_board *board = state->board;
    const keima_side side = state->turn;
    const keima_piece piece = game_piece_on(state, from);
    const bitboard occupied = state->sides[KEIMA_EITHER_SIDE];
    const bitboard attacks = attacks_from(board, from, piece, side, occupied);
    if (piece != KEIMA_PAWN) {
        return (attacks & ~state->sides[side]) |
               (piece == KEIMA_KING ? free_castlings(state, from) : 0);
    }
    const bitboard pawn = bit_of(from) & ~board->promotions[side == KEIMA_BLACK];
    const bitboard at_home = pawn & board->pawn_homes[side == KEIMA_BLACK];
    const bitboard one = (side == KEIMA_WHITE ? pawn << 1 : pawn >> 1) & ~occupied;
    const bitboard two =
        (side == KEIMA_WHITE ? at_home << 2 & one << 1 : at_home >> 2 & one >> 1) & ~occupied;
    return one | two | (attacks & (state->sides[opponent_of(side)] | state->en_passant));
}

/* The cell on which the move captures, if it does. */
static int victim_of(const struct game_state *state, int from, int to) {
    const bool is_en_passant =
        has_bit(state->en_passant, to) && game_piece_on(state, from) == KEIMA_PAWN;
    return is_en_passant ? to - pawn_step(state->turn) : to;
}

/* Whether a move within the piece's reach leaves its king safe: on every cell of its way, if it
 * castles. */
__attribute__((noinline)) static bool is_safe(const struct game_state *state, int from, int to) {
    const keima_side by = opponent_of(state->turn);
    const bitboard victim = bit_of(victim_of(state, from, to));
    bitboard occupied = state->sides[KEIMA_EITHER_SIDE] & ~(bit_of(from) | victim);
    bitboard way = game_pieces(state, KEIMA_KING, state->turn);
    if (has_bit(state->sides[state->turn], to)) {
        way = stretch(state->turn, from, castled_king(from, to));
    } else {
        way = has_bit(way, from) ? bit_of(to) : way;
        occupied |= bit_of(to);
    }
    while (way != 0) {
        if (threat_to(state, take_bit(&way), by, state->sides[by] & ~victim, occupied).attackers !=
            0) {
            return false;
        }
    }
    return true;
}

__attribute__((flatten)) bitboard game_targets(const struct game_state *state, int from,
                                               bitboard wanted) {
    bitboard targets = game_reach(state, from) & wanted;
    bitboard doubtful = has_bit(state->guards, from) ? targets : targets & state->en_passant;
    while (doubtful != 0) {
        const int to = take_bit(&doubtful);
        targets ^= is_safe(state, from, to) ? 0 : bit_of(to);
    }
    return targets;
}

bitboard game_origins(const struct game_state *state, bitboard pieces, int to) {
    bitboard origins = 0;
    while (pieces != 0) {
        const int from = take_bit(&pieces);
        origins |= game_targets(state, from, bit_of(to)) != 0 ? bit_of(from) : 0;
    }
    return origins;
}

bool game_has_move(const struct game_state *state) {
    for (bitboard pieces = state->sides[state->turn]; pieces != 0;) {
        if (game_targets(state, take_bit(&pieces), EVERY_CELL) != 0) {
            return true;
        }
    }
    return false;
}

/* A piece attacks the king from the cells that it would attack from the king's. A move that
 * uncovers a rider, castles or captures en passant may give check in another way. */
bitboard game_checking_targets(const struct game_state *state, int from) {
    const keima_side other = opponent_of(state->turn);
    const keima_piece piece = game_piece_on(state, from);
    if (has_bit(threat_to_king(state, other).shields, from)) {
        return EVERY_CELL;
    }
    return state->castling_rooks | state->en_passant |
           attacks_from(state->board, game_king(state, other), piece, other,
                        state->sides[KEIMA_EITHER_SIDE] ^ bit_of(from));
}

/* ---- Making a move ---- */

void game_begin_turn(struct game_state *state, bitboard passed) {
    const keima_side side = state->turn;
    const struct threat threat = threat_to_king(state, side);
    state->is_check = threat.attackers != 0;
    state->guards = state->is_check ? EVERY_CELL : threat.shields | state->pieces[KEIMA_KING];
    state->en_passant = passed;
    if (passed != 0) {
        const int cell = lowest_bit(passed);
        const bitboard beside = state->board->cells[cell].pawn_captures[side == KEIMA_WHITE];
        if (game_origins(state, beside & game_pieces(state, KEIMA_PAWN, side), cell) == 0) {
            state->en_passant = 0;
        }
    }
}

/* The cell may be empty. */
static void lift(struct game_state *state, int cell) {
    const bitboard others = ~bit_of(cell);
    state->pieces[game_piece_on(state, cell)] &= others;
    state->sides[contents_side(state->contents[cell])] &= others;

    state->castling_rooks &= others;
    state->contents[cell] = 0;
}

void game_make_move(struct game_state *state, struct game_move move) {
    const keima_side side = state->turn;
    const keima_piece piece = game_piece_on(state, move.from);
    const bool is_castling = has_bit(state->sides[side], move.to);
    const bool resets_clock =
        piece == KEIMA_PAWN || has_bit(state->sides[opponent_of(side)], move.to);
    const bool is_double_step = piece == KEIMA_PAWN && move.to == move.from + 2 * pawn_step(side);
    lift(state, victim_of(state, move.from, move.to));
    lift(state, move.from);
    if (is_castling) {
        game_put(state, castled_king(move.from, move.to), KEIMA_KING, side);
        game_put(state, castled_rook(move.from, move.to), KEIMA_ROOK, side);
    } else {
        game_put(state, move.to, move.promotion == NO_PROMOTION ? piece : move.promotion, side);
    }
    if (piece == KEIMA_KING) {
        state->castling_rooks &= ~home_rank(side);
    }
    state->halfmove_clock = resets_clock ? 0 : lesser(state->halfmove_clock + 1, MOST_ON_CLOCK);
    state->move_number = lesser(state->move_number + (side == KEIMA_BLACK), MOST_ON_CLOCK);
    state->sides[KEIMA_EITHER_SIDE] = state->sides[KEIMA_WHITE] | state->sides[KEIMA_BLACK];
    state->turn = opponent_of(side);
    game_begin_turn(state, is_double_step ? bit_of(move.from + pawn_step(side)) : 0);
}

/* ---- Draws ---- */

/* On Gliński's board a lone king can stalemate, which is no draw there. */
bool game_lacks_material(const struct game_state *state) {
    const bitboard others = state->sides[KEIMA_EITHER_SIDE] ^ state->pieces[KEIMA_KING];
    const bitboard dark = others & UINT64_C(0xAA55AA55AA55AA55);
    const bool is_one_knight = others == state->pieces[KEIMA_KNIGHT] && !has_several_bits(others);
    const bool are_like_bishops =
        others == state->pieces[KEIMA_BISHOP] && (dark == 0 || dark == others);
    return !state->board->board.is_hex && (is_one_knight || are_like_bishops);
}

bool game_is_repetition(const struct game_state *a, const struct game_state *b) {
    return a->turn == b->turn && a->castling_rooks == b->castling_rooks &&
           a->en_passant == b->en_passant &&
           memcmp(a->contents, b->contents, sizeof a->contents) == 0;
}
