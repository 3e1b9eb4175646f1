/* One move as text, in UCI or SAN. Reading and writing both ask game_origins() which pieces can
 * legally go to a cell, so what one writes the other reads back.
 *
 * There is one grammar for all forms: a piece's letter, the start's file and rank, a sign, the
 * target and a promotion, of which only the target must be there. A word is read from its end. */
#include "game/game.h"

#define PROMOTIONS "QRBN"
#define LOWER_CASE ('a' - 'A')

/* ---- Reading ---- */

/* What a word says. Each part is 0 if it is left out. */
struct written_move {
    int castling; /* 2 for O-O and 3 for O-O-O */
    char piece, from_file, to_file, promotion;
    int from_rank, to_rank;
};

/* Takes off the last byte if it is one of these, and gives it; else 0. */
static inline char cut_one_of(struct word *word, const char *bytes) {
    return (char)(word->at < word->end && is_among(word->end[-1], bytes) ? *--word->end : '\0');
}

static inline char cut_letter(struct word *word) {
    return (char)(word->at < word->end && is_alphabetic(word->end[-1]) ? *--word->end : '\0');
}

/* Up to two digits. Rank 0 is given as -1, which is on no board. */
static inline int cut_rank(struct word *word) {
    if (word->at == word->end || !is_numeral(word->end[-1])) {
        return 0;
    }
    int rank = *--word->end - '0';
    if (word->at < word->end && is_numeral(word->end[-1])) {
        rank += 10 * (*--word->end - '0');
    }
    return rank == 0 ? -1 : rank;
}

/* The number of rings in a word such as O-O or 0–0–0, or 0 if it is another word. */
static int count_rings(struct word word) {
    int rings = 0;
    while (word.at < word.end && is_among(*word.at, "Oo0")) {
        rings++;
        if (++word.at == word.end) {
            return is_within(rings, 2, 3) ? rings : 0;
        }
        word.at += word_starts_with(word, "–") ? strlen("–") : *word.at == '-';
    }
    return 0;
}

static bool parse_move(struct word word, struct written_move *move) {
    while (cut_one_of(&word, "+#!?") != '\0') {
    }
    *move = (struct written_move){.castling = count_rings(word)};
    if (move->castling != 0) {
        return true;
    }
    if (word_size(word) > 2 && word_is((struct word){word.end - 2, word.end}, "ep")) {
        word.end -= 2;
    }
    move->promotion = cut_letter(&word);
    if (move->promotion != '\0') {
        move->promotion &= ~LOWER_CASE;
        cut_one_of(&word, "=");
    }
    move->to_rank = cut_rank(&word);
    move->to_file = cut_letter(&word);
    cut_one_of(&word, "x-:");
    move->from_rank = cut_rank(&word);
    /* Files are in lower case, or B could be one. But UCI may be all in capitals, as in B1C3. */
    const bool is_in_capitals = is_within(move->to_file, 'A', 'Z');
    if (word.at < word.end && !is_in_capitals && is_among(*word.at, CHESS_LETTERS)) {
        move->piece = *word.at++;
    }
    move->from_file = cut_letter(&word);
    return word.at == word.end && move->to_file != '\0' && move->to_rank != 0 &&
           (move->promotion == '\0' || is_among(move->promotion, PROMOTIONS)) &&
           (move->from_rank != 0 ? move->from_file != '\0' || move->piece != '\0'
                                 : !is_in_capitals && !is_among(move->from_file, "nqr"));
}

bool word_is_move(struct word word) {
    struct written_move move;
    return parse_move(word, &move);
}

/* A pawn, which is also NO_PROMOTION, if there is no letter. */
static keima_piece piece_lettered(char letter) {
    keima_piece piece = 0;
    while (piece < KEIMA_PAWN && CHESS_LETTERS[piece] != letter) {
        piece++;
    }
    return piece;
}

static const char *read_castling(const struct game_state *state, bool is_short, bitboard rooks,
                                 struct game_move *move) {
    const int king = game_king(state, state->turn);
    rooks &= game_reach(state, king) & state->sides[state->turn] & wing_of(king, is_short);
    if (rooks == 0) {
        return state->board->board.is_hex
                   ? "Gliński's chess has no castling"
                   : "castling needs its right, and no piece in the way of the king or the rook";
    }
    *move = (struct game_move){(uint8_t)king, (uint8_t)lowest_bit(rooks), NO_PROMOTION};
    return game_targets(state, king, rooks) != 0
               ? NULL
               : "a king cannot castle out of, through or into check";
}

/* Of the pieces that a word may mean, exactly one must have a legal move to the target. */
static const char *choose_piece(const struct game_state *state, bitboard pieces, int to,
                                char promotion, struct game_move *move) {
    const bool is_open = !has_bit(state->sides[state->turn], to);
    const bitboard origins = is_open ? game_origins(state, pieces, to) : 0;
    if (origins == 0) {
        for (bitboard rest = pieces; is_open && rest != 0;) {
            if (has_bit(game_reach(state, take_bit(&rest)), to)) {
                return "the king would be in check";
            }
        }
        return pieces == 0 || has_several_bits(pieces) ? "no such piece can move there"
                                                       : "the piece cannot move there";
    }
    if (has_several_bits(origins)) {
        return "it is ambiguous, since several such pieces can move there; add the start's file "
               "or rank";
    }
    *move = (struct game_move){(uint8_t)lowest_bit(origins), (uint8_t)to,
                               (uint8_t)piece_lettered(promotion)};
    if ((origins & state->pieces[KEIMA_PAWN]) != 0 &&
        has_bit(state->board->promotions[state->turn == KEIMA_BLACK], to)) {
        return promotion == '\0' ? "a promotion ends in q, r, b or n" : NULL;
    }
    return promotion == '\0' ? NULL : "only a pawn with no cell ahead is promoted";
}

/* A word that gives its whole start needs no letter for its piece, and may castle. */
static const char *read_from_cell(const struct game_state *state,
                                  const struct written_move *written, int from, int to,
                                  struct game_move *move) {
    const keima_side side = state->turn;
    const keima_piece piece = game_piece_on(state, from);
    if (state->contents[from] == 0) {
        return "no piece stands on its start";
    }
    if (!has_bit(state->sides[side], from)) {
        return side == KEIMA_WHITE ? "it is White's turn" : "it is Black's turn";
    }
    if (written->piece != '\0' && written->piece != CHESS_LETTERS[piece]) {
        return "another kind of piece stands on its start";
    }
    if (piece == KEIMA_KING && written->promotion == '\0' && !state->board->board.is_hex &&
        has_bit(home_rank(side), from) && has_bit(home_rank(side), to)) {
        if (has_bit(game_pieces(state, KEIMA_ROOK, side), to)) {
            return read_castling(state, to > from, bit_of(to), move);
        }
        if (to == castled_king(from, to) && magnitude(to - from) > CHESS_SIDE) {
            return read_castling(state, to > from, EVERY_CELL, move);
        }
    }
    return choose_piece(state, bit_of(from), to, written->promotion, move);
}

const char *game_read_move(const struct game_state *state, struct word word,
                           struct game_move *move) {
    static const char off_board[] = "it names a cell that is not on the board";
    const struct game_board *board = state->board;
    struct written_move written;
    if (!parse_move(word, &written)) {
        return word_is(word, "--") || word_is(word, "Z0") || word_is(word, "0000")
                   ? "it is a null move, and a side cannot pass"
                   : "a move is written in SAN, as Nf3, exd8=Q or O-O, or as its two cells, as "
                     "g1f3 or e7d8q";
    }
    if (written.castling != 0) {
        return read_castling(state, written.castling == 2, EVERY_CELL, move);
    }
    const keima_cell target = {keima_file_number(board->board.shape, written.to_file),
                               written.to_rank};
    keima_cell start = {keima_file_number(board->board.shape, written.from_file),
                        written.from_rank};
    const int to = game_cell_index(&board->board, target);
    if (to == NO_CELL) {
        return off_board;
    }
    if (written.from_file != '\0' && start.rank != 0) {
        const int from = game_cell_index(&board->board, start);
        return from == NO_CELL ? off_board : read_from_cell(state, &written, from, to, move);
    }
    const keima_piece piece = piece_lettered(written.piece);
    bitboard pieces = game_pieces(state, piece, state->turn);
    /* A pawn that names no file stays on its own. */
    if (written.from_file != '\0' || piece == KEIMA_PAWN) {
        const int64_t file = written.from_file != '\0' ? start.file : target.file;
        const int height = (int)board->board.height;
        if (!is_within(file, 1, board->board.width)) {
            return off_board;
        }
        pieces &= (bit_of(height) - 1) << ((file - 1) * height);
    }
    for (bitboard rest = start.rank != 0 ? pieces : 0; rest != 0;) {
        const int from = take_bit(&rest);
        pieces ^= board->cells[from].cell.rank == start.rank ? 0 : bit_of(from);
    }
    return choose_piece(state, pieces, to, written.promotion, move);
}

/* ---- Writing ---- */

/* It copies the whole array, and so puts a terminator at the end that it returns. */
static inline char *put_name(char *out, const struct game_cell *cell) {
    memcpy(out, cell->name, sizeof cell->name);
    return out + cell->name_length;
}

/* As much of the start as tells the piece from others of its kind that can go there: the file if
 * that does, else the rank, else both. */
static char *put_start(const struct game_state *state, int from, int to, char *out) {
    const struct game_cell *cells = state->board->cells;
    const bitboard alike = game_pieces(state, game_piece_on(state, from), state->turn);
    bitboard rivals = game_origins(state, alike ^ bit_of(from), to);
    bool shares_file = false;
    bool shares_rank = false;
    if (rivals == 0) {
        return out;
    }
    while (rivals != 0) {
        const struct game_cell *rival = &cells[take_bit(&rivals)];
        shares_file |= rival->cell.file == cells[from].cell.file;
        shares_rank |= rival->cell.rank == cells[from].cell.rank;
    }
    if (!shares_file || shares_rank) {
        *out++ = cells[from].name[0];
    }
    for (int i = 1; shares_file && i < cells[from].name_length; i++) {
        *out++ = cells[from].name[i];
    }
    return out;
}

static char *put_san(const struct game_state *state, struct game_move move, bool may_check,
                     char *out) {
    const struct game_cell *start = &state->board->cells[move.from];
    const struct game_cell *target = &state->board->cells[move.to];
    const keima_piece piece = game_piece_on(state, move.from);
    const bool captures =
        piece == KEIMA_PAWN ? start->cell.file != target->cell.file : state->contents[move.to] != 0;
    if (has_bit(state->sides[state->turn], move.to)) {
        memcpy(out, "O-O-O", sizeof "O-O-O");
        out += strlen(move.to > move.from ? "O-O" : "O-O-O");
    } else {
        if (piece != KEIMA_PAWN) {
            *out = CHESS_LETTERS[piece];
            out = put_start(state, move.from, move.to, out + 1);
        } else if (captures) {
            *out++ = start->name[0];
        }
        *out = 'x';
        out = put_name(out + captures, target);
    }
    if (move.promotion != NO_PROMOTION) {
        *out++ = '=';
        *out++ = CHESS_LETTERS[move.promotion];
    }
    if (may_check) {
        struct game_state after = *state;
        game_make_move(&after, move);
        if (after.is_check) {
            *out++ = game_has_move(&after) ? '+' : '#';
        }
    }
    return out;
}

static inline void write_cells(const struct game_cell *start, const struct game_cell *target,
                               keima_move *restrict out) {
    out->from = start->cell;
    out->to = target->cell;
    out->length = (uint8_t)(put_name(put_name(out->name, start), target) - out->name);
}

/* Outside Chess960, castling is shown as the king's own move. */
void game_write_move(const struct game_state *state, struct game_move move, bool in_san,
                     bool may_check, keima_move *out) {
    const struct game_cell *cells = state->board->cells;
    const bool is_own =
        state->castling != KEIMA_CHESS960 && has_bit(state->sides[state->turn], move.to);
    write_cells(&cells[move.from], &cells[is_own ? castled_king(move.from, move.to) : move.to],
                out);
    if (in_san) {
        out->length = (uint8_t)(put_san(state, move, may_check, out->name) - out->name);
    } else if (move.promotion != NO_PROMOTION) {
        out->name[out->length++] = (char)(CHESS_LETTERS[move.promotion] | LOWER_CASE);
    }
    out->name[out->length] = '\0';
}

/* Most moves are plain, being neither promotions nor castlings, and in UCI those have a loop of
 * their own. */
keima_move *game_write_moves(const struct game_state *state, int from, bool in_san,
                             keima_move *restrict out) {
    const struct game_cell *cells = state->board->cells;
    bitboard targets = game_targets(state, from, EVERY_CELL);
    const bitboard last_cells = state->board->promotions[state->turn == KEIMA_BLACK];
    const bitboard promoting = game_piece_on(state, from) == KEIMA_PAWN ? last_cells : 0;
    if (!in_san && (targets & (promoting | state->castling_rooks)) == 0) {
        while (targets != 0) {
            write_cells(&cells[from], &cells[take_bit(&targets)], out++);
        }
        return out;
    }
    const bitboard checking = in_san && targets != 0 ? game_checking_targets(state, from) : 0;
    while (targets != 0) {
        struct game_move move = {(uint8_t)from, (uint8_t)take_bit(&targets), NO_PROMOTION};
        if (!has_bit(promoting, move.to)) {
            game_write_move(state, move, in_san, has_bit(checking, move.to), out++);
            continue;
        }
        for (const char *letter = PROMOTIONS; *letter != '\0'; letter++) {
            move.promotion = (uint8_t)piece_lettered(*letter);
            game_write_move(state, move, in_san, true, out++);
        }
    }
    return out;
}
