/* A game's whole FEN, read and written. model/fen.c has the first field.
 *
 * A castling right or an en passant cell that the pieces do not bear out is dropped, so one
 * position has one FEN but for its two counters. */
#include "model/fen.h"
#include "game/game.h"

enum {
    MOST_CELLS = 91,
    KING_FILE = 4 /* from 0 */
};

/* ---- Words ---- */

/* Empty after the last, and at a ';' or '#', where a comment begins. */
static inline struct word take_field(struct word *text) {
    enum {
        GAP = 1,
        COMMENT
    };
    static const uint8_t ends[UINT8_MAX + 1] = {
        [' '] = GAP, ['_'] = GAP, ['\t'] = GAP, [';'] = COMMENT, ['#'] = COMMENT};
    struct word field = {text->at, text->at};
    while (field.at < text->end && ends[(unsigned char)*field.at] == GAP) {
        field.at++;
    }
    for (field.end = field.at; field.end < text->end && ends[(unsigned char)*field.end] == 0;) {
        field.end++;
    }
    text->at = field.end;
    return field;
}

/* False unless the word is a number up to MOST_ON_CLOCK. */
static bool read_count(struct word word, int64_t *count) {
    const bool is_empty = word.at == word.end;
    for (*count = 0; word.at < word.end && is_numeral(*word.at); word.at++) {
        *count = lesser(*count * 10 + (*word.at - '0'), MOST_ON_CLOCK + 1);
    }
    return !is_empty && word.at == word.end && *count <= MOST_ON_CLOCK;
}

/* ---- The pieces ---- */

/* For a first field that is at fault: whether it is meant for another game than this. */
static const char *why_another_game(const struct board *board, struct word field) {
    int64_t ranks = 1;
    for (const char *at = field.at; at < field.end; at++) {
        ranks += *at == '/';
        if (*at == '*') {
            return "a game has no walls";
        }
        if (*at == '[') {
            return "a game has no pocket, since pieces are never dropped";
        }
    }
    if (ranks == board->height + 1) {
        return "it has a rank too many, or else a pocket, which a game cannot have";
    }
    if (ranks == 1) {
        return "it is no position, and moves go in play";
    }
    if (ranks != board->height) {
        return board->is_hex ? "Gliński's board has 11 ranks" : "the board of chess has 8 ranks";
    }
    return NULL;
}

/* The fault's offset counts from the field's start. */
static keima_fault read_pieces(struct game_state *state, struct word field) {
    const struct board *board = &state->board->board;
    keima_occupant occupants[MOST_CELLS];
    keima_fen fen = {.occupants = occupants, .occupant_capacity = MOST_CELLS};
    if (field.at == field.end) {
        return (keima_fault){.reason = "it is empty"};
    }
    if (keima_parse_fen(field.at, word_size(field), board->shape, &fen) == KEIMA_OK &&
        !board->is_hex && (fen.board.width != CHESS_SIDE || fen.board.height != CHESS_SIDE)) {
        fen.fault = (keima_fault){.reason = "the board of chess has 8 files"};
    }
    if (fen.fault.reason != NULL) {
        const char *reason = why_another_game(board, field);
        return reason == NULL ? fen.fault : (keima_fault){.reason = reason};
    }
    for (const keima_occupant *each = occupants; each < occupants + fen.occupant_count; each++) {
        game_put(state, bit_index(board, board_point(board, each->cell)), each->piece, each->side);
    }
    state->sides[KEIMA_EITHER_SIDE] = state->sides[KEIMA_WHITE] | state->sides[KEIMA_BLACK];
    for (keima_side side = KEIMA_WHITE; side <= KEIMA_BLACK; side++) {
        static const char *const reasons[2][2] = {
            {"White has no king", "White has more than one king"},
            {"Black has no king", "Black has more than one king"}};
        const bitboard kings = game_pieces(state, KEIMA_KING, side);
        if (kings == 0 || has_several_bits(kings)) {
            return (keima_fault){.reason = reasons[side == KEIMA_BLACK][kings != 0]};
        }
    }
    return (keima_fault){0};
}

/* ---- The other fields. Each reader gives the reason that its field is wrong, or null. ---- */

static const char *read_turn(struct game_state *state, struct word field) {
    state->turn = word_is(field, "b") ? KEIMA_BLACK : KEIMA_WHITE;
    return word_is(field, "w") || word_is(field, "b") ? NULL : "the side to move is w or b";
}

/* The rook that a capital means in Chess960, if there is one: that on its file, or for K and Q the
 * outermost on the wing. */
static bitboard rook_lettered(const struct game_state *state, keima_side side, char letter) {
    const int king = game_king(state, side);
    bitboard rooks = game_pieces(state, KEIMA_ROOK, side) & home_rank(side);
    if (is_within(letter, 'A', 'H')) {
        rooks &= (bitboard)UINT8_MAX << ((letter - 'A') * CHESS_SIDE);
    } else {
        rooks &= wing_of(king, letter == 'K');
    }
    if (rooks == 0 || !has_bit(home_rank(side), king)) {
        return 0;
    }
    return bit_of(letter == 'K' ? highest_bit(rooks) : lowest_bit(rooks));
}

static const char *read_castling(struct game_state *state, struct word field) {
    const bitboard corners = (bitboard)UINT64_C(0x8100000000000081);
    bitboard away = 0; /* the rooks whose right only Chess960 can honour */
    for (const char *at = field.at; at < field.end && !word_is(field, "-"); at++) {
        const keima_side side = *at >= 'a' ? KEIMA_BLACK : KEIMA_WHITE;
        const char letter = (char)(side == KEIMA_BLACK ? *at - 'a' + 'A' : *at);
        if (!is_among(letter, "KQABCDEFGH")) {
            return "the castling rights are some of KQkq, the files of Chess960's rooks, or -";
        }
        if (letter <= 'H' && state->castling == KEIMA_STANDARD_CASTLING) {
            return "castling rights by file are Chess960's, and chess960 is false";
        }
        state->castling = letter <= 'H' ? KEIMA_CHESS960 : state->castling;
        const int king = game_king(state, side);
        const bitboard rook = rook_lettered(state, side, letter);
        const bitboard wing = home_rank(side) & wing_of(king, rook > bit_of(king));
        if (memchr(field.at, *at, (size_t)(at - field.at)) != NULL ||
            (rook != 0 && (state->castling_rooks & wing) != 0)) {
            return "a castling right is given twice";
        }
        state->castling_rooks |= rook;
        away |= king / CHESS_SIDE == KING_FILE ? rook & ~corners : rook;
    }
    if (away == 0 || state->castling == KEIMA_CHESS960) {
        return NULL;
    }
    state->castling_rooks ^= away;
    return state->castling == KEIMA_STANDARD_CASTLING
               ? NULL
               : "a king and its rook are not both at home, so only Chess960 has that right. Give "
                 "chess960=true to keep it, or chess960=false to drop it";
}

/* Some programs leave the cell in their FENs until a pawn moves again. */
static const char *read_en_passant(struct game_state *state, struct word field) {
    const struct game_board *board = state->board;
    const keima_side mover = opponent_of(state->turn);
    if (word_is(field, "-")) {
        return NULL;
    }
    keima_cell named = {.file = keima_file_number(board->board.shape, *field.at++)};
    const int cell =
        read_count(field, &named.rank) ? game_cell_index(&board->board, named) : NO_CELL;
    if (cell == NO_CELL) {
        return board->board.is_hex ? "the side to move is followed by an en passant cell or -, "
                                     "since Gliński's FEN has no castling field"
                                   : "the en passant field is a cell, or -";
    }
    const bitboard passed = bit_of(cell);
    const bitboard start = mover == KEIMA_WHITE ? passed >> 1 : passed << 1;
    const bitboard end = mover == KEIMA_WHITE ? passed << 1 : passed >> 1;
    if ((start & board->pawn_homes[mover == KEIMA_BLACK]) != 0 &&
        ((start | passed) & state->sides[KEIMA_EITHER_SIDE]) == 0 &&
        (end & game_pieces(state, KEIMA_PAWN, mover)) != 0) {
        state->en_passant = passed;
    }
    return NULL;
}

static const char *read_halfmove_clock(struct game_state *state, struct word field) {
    if (read_count(field, &state->halfmove_clock)) {
        return NULL;
    }
    if (state->board->board.is_hex && word_is(field, "-")) {
        return "the halfmove clock is the fourth field, since Gliński's FEN has no castling field";
    }
    return "the halfmove clock is a number from 0 to 99,999,999";
}

/* Some programs write 0 for a position that no game led to. */
static const char *read_move_number(struct game_state *state, struct word field) {
    if (!read_count(field, &state->move_number)) {
        return "the move number is a number from 1 to 99,999,999";
    }
    state->move_number = greater(state->move_number, 1);
    return NULL;
}

/* EPD's operations each end in ';'. Only hmvc and fmvn count, and so a comment passes too. */
static const char *read_operations(struct game_state *state, struct word text, struct word *field) {
    while (text.at < text.end) {
        const struct word name = take_field(&text);
        if (name.at == name.end && word_starts_with(text, "#")) {
            break;
        }
        if (word_is(name, "hmvc") || word_is(name, "fmvn")) {
            *field = take_field(&text);
            const char *reason = *name.at == 'h' ? read_halfmove_clock(state, *field)
                                                 : read_move_number(state, *field);
            if (reason != NULL) {
                return reason;
            }
        }
        for (bool is_quoted = false; text.at < text.end && (*text.at++ != ';' || is_quoted);) {
            is_quoted ^= text.at[-1] == '"';
        }
    }
    return NULL;
}

/* Reads all that follows the pieces. After a fault, `field` is the one that was wrong. */
static const char *read_fields(struct game_state *state, struct word text, struct word *field) {
    static const char *(*const readers[])(struct game_state *, struct word) = {
        read_turn, read_castling, read_en_passant, read_halfmove_clock, read_move_number, NULL};
    const char *reason = NULL;
    for (size_t i = 0; reason == NULL; i++) {
        const struct word rest = text;
        i += readers[i] == read_castling && state->board->board.is_hex;
        *field = take_field(&text);
        /* In EPD a word stands in place of the counters. */
        if (field->at == field->end ||
            (i > 2 && is_alphabetic(*field->at) && memchr(text.at, ';', word_size(text)) != NULL)) {
            return read_operations(state, rest, field);
        }
        reason = readers[i] != NULL ? readers[i](state, *field)
                                    : "nothing follows the move number, but a comment after ; or #";
    }
    return reason;
}

bool game_read_fen(struct game_state *state, const struct game_board *board,
                   keima_castling castling, struct word text, keima_fault *fault) {
    *state = (struct game_state){
        .board = board, .turn = KEIMA_WHITE, .castling = castling, .move_number = 1};
    struct word rest = text;
    struct word field = take_field(&rest);
    *fault = read_pieces(state, field);
    if (fault->reason == NULL) {
        fault->reason = read_fields(state, rest, &field);
        fault->length = word_size(field);
    }
    fault->offset += (size_t)(field.at - text.at);
    if (fault->reason != NULL) {
        return false;
    }
    if (game_is_in_check(state, opponent_of(state->turn))) {
        *fault = (keima_fault){.reason = state->turn == KEIMA_WHITE
                                             ? "Black is in check, but it is White's turn"
                                             : "White is in check, but it is Black's turn"};
        return false;
    }
    game_begin_turn(state, state->en_passant);
    return true;
}

/* ---- Writing ---- */

/* Each side's short castling comes before its long one. */
static char *put_castling(char *out, const struct game_state *state) {
    for (keima_side side = KEIMA_WHITE; side <= KEIMA_BLACK; side++) {
        for (bitboard rooks = state->castling_rooks & state->sides[side]; rooks != 0;) {
            const int rook = highest_bit(rooks);
            const int wing = rook > game_king(state, side) ? 'K' : 'Q';
            const int letter = state->castling == KEIMA_CHESS960 ? 'A' + rook / CHESS_SIDE : wing;
            *out++ = (char)(side == KEIMA_BLACK ? letter - 'A' + 'a' : letter);
            rooks ^= bit_of(rook);
        }
    }
    if (state->castling_rooks == 0) {
        *out++ = '-';
    }
    return out;
}

char *game_write_fen(const struct game_state *state, char text[FEN_ROOM]) {
    const struct board *board = &state->board->board;
    uint8_t contents[sizeof state->contents];
    const struct cell_map cells = {.dense = memcpy(contents, state->contents, sizeof contents),
                                   .height = (size_t)board->height};
    char *out = fen_write(board, &cells, CHESS_LETTERS, text);
    *out++ = ' ';
    *out++ = state->turn == KEIMA_WHITE ? 'w' : 'b';
    *out++ = ' ';
    if (!board->is_hex) {
        out = put_castling(out, state);
        *out++ = ' ';
    }
    const char *passed =
        state->en_passant != 0 ? state->board->cells[lowest_bit(state->en_passant)].name : "-";
    while (*passed != '\0') {
        *out++ = *passed++;
    }
    *out++ = ' ';
    out = fen_put_number(out, state->halfmove_clock);
    *out++ = ' ';
    out = fen_put_number(out, state->move_number);
    *out = '\0';
    return out;
}
