/* A game as text: the whole FEN, and moves as UCI writes them. model/fen.c has the first field. */
#include "game/game.h"
#include "model/fen.h"

#include <string.h>

enum {
    MOST_CELLS = 91
};

static const char chess_opening[] = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
static const char glinski_opening[] =
    "b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1";
static const char castling_letters[2][WING_COUNT] = {{'K', 'Q'}, {'k', 'q'}};
static const char promotion_letters[PROMOTION_COUNT] = {'q', 'r', 'b', 'n'};
static const keima_piece promotions[PROMOTION_COUNT] = {KEIMA_QUEEN, KEIMA_ROOK, KEIMA_BISHOP,
                                                        KEIMA_KNIGHT};

/* ---- Words, numbers and cells ---- */

/* What is left to read of a text. */
struct word {
    const char *at, *end;
};

static bool is_letter(char byte) {
    return is_within(byte, 'a', 'z') || is_within(byte, 'A', 'Z');
}

static bool is_only(struct word word, char byte) {
    return word.end - word.at == 1 && *word.at == byte;
}

/* False if there is no digit. The number stops growing once it is past MOST_ON_CLOCK. */
static bool take_number(struct word *word, int64_t *number) {
    const char *start = word->at;
    for (*number = 0; word->at < word->end && is_within(*word->at, '0', '9'); word->at++) {
        *number = lesser(*number * 10 + (*word->at - '0'), MOST_ON_CLOCK + 1);
    }
    return word->at > start;
}

/* False unless a letter and a number come next. A cell that is off the board is NO_CELL. */
static bool take_cell(struct word *word, const struct board *board, int *index) {
    if (word->at == word->end || !is_letter(*word->at)) {
        return false;
    }
    keima_cell cell = {.file = keima_file_number(board->shape, *word->at++)};
    if (!take_number(word, &cell.rank)) {
        return false;
    }
    *index = board_has_cell(board, cell) ? mailbox_index(board_point(board, cell)) : NO_CELL;
    return true;
}

static char *put_number(char *out, int64_t number) {
    size_t digits = 1;
    for (int64_t rest = number; rest >= 10; rest /= 10) {
        digits++;
    }
    for (size_t place = digits; place-- > 0; number /= 10) {
        out[place] = (char)('0' + number % 10);
    }
    return out + digits;
}

static keima_cell cell_at(const struct board *board, int index) {
    return board_cell(board, mailbox_point(index));
}

static char *put_cell(char *out, const struct board *board, keima_cell cell) {
    *out++ = keima_file_letter(board->shape, cell.file);
    if (cell.rank >= 10) {
        *out++ = '1';
        cell.rank -= 10;
    }
    *out++ = (char)('0' + cell.rank);
    return out;
}

/* ---- Moves ---- */

static bool take_promotion(struct word *word, keima_piece *promotion) {
    *promotion = NO_PROMOTION;
    for (int i = 0; i < PROMOTION_COUNT && word->at < word->end; i++) {
        if (is_letter(*word->at) && (*word->at | ('a' - 'A')) == promotion_letters[i]) {
            *promotion = promotions[i];
            word->at++;
            break;
        }
    }
    return word->at == word->end;
}

const char *move_read(const struct board *board, const char *text, size_t size, struct move *move) {
    struct word word = {text, text + size};
    if (!take_cell(&word, board, &move->from) || !take_cell(&word, board, &move->to) ||
        !take_promotion(&word, &move->promotion)) {
        return "a move is its two cells, and then q, r, b or n if it promotes, as in e2e4 or e7e8q";
    }
    if (move->from == NO_CELL || move->to == NO_CELL) {
        return "it names a cell that is not on the board";
    }
    return NULL;
}

keima_move *moves_write(const struct game *game, int from, const int *targets, int count,
                        keima_move *restrict out) {
    const struct board *board = &game->variant.board;
    const bool is_pawn = game_moves_pawn(game, from);
    keima_move start = {.from = cell_at(board, from)};
    const ptrdiff_t start_size = put_cell(start.name, board, start.from) - start.name;
    for (int i = 0; i < count; i++) {
        keima_move *move = out++;
        *move = start;
        move->to = cell_at(board, targets[i]);
        char *letter = put_cell(move->name + start_size, board, move->to);
        if (is_pawn && game_is_promotion(game, from, targets[i])) {
            for (int k = 1; k < PROMOTION_COUNT; k++) {
                *letter = promotion_letters[k];
                *out++ = *move;
            }
            *letter = promotion_letters[0];
        }
    }
    return out;
}

/* ---- The pieces of a FEN ---- */

static bool is_separator(char byte) {
    return byte == ' ' || byte == '_' || byte == '\t';
}

/* Empty after the last. */
static struct word take_field(struct word *text) {
    const char *at = text->at;
    while (at < text->end && is_separator(*at)) {
        at++;
    }
    const char *start = at;
    while (at < text->end && !is_separator(*at)) {
        at++;
    }
    text->at = at;
    return (struct word){start, at};
}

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
    if (ranks != board->height) {
        return board->is_hex ? "Gliński's board has 11 ranks" : "the board of chess has 8 ranks";
    }
    return NULL;
}

static void clear_board(struct game *game) {
    const struct board *board = &game->variant.board;
    memset(game->cells, CELL_WALL, sizeof game->cells);
    for (int64_t x = 0; x < board->width; x++) {
        memset(&game->cells[mailbox_index((struct point){x, board_file_bottom(board, x)})], 0,
               (size_t)board_file_length(board, x));
    }
}

static const char *set_pieces(struct game *game, keima_occupants occupants) {
    clear_board(game);
    game->kings[0] = game->kings[1] = NO_CELL;
    for (const keima_occupant *each = occupants.at; each < occupants.at + occupants.count; each++) {
        const int cell = mailbox_index(board_point(&game->variant.board, each->cell));
        game->cells[cell] = (uint8_t)occupant_contents(each->piece, each->side);
        if (each->piece != KEIMA_KING) {
            continue;
        }
        if (king_of(game, each->side) != NO_CELL) {
            return each->side == KEIMA_WHITE ? "White has more than one king"
                                             : "Black has more than one king";
        }
        game->kings[each->side == KEIMA_BLACK] = cell;
    }
    if (king_of(game, KEIMA_WHITE) == NO_CELL) {
        return "White has no king";
    }
    return king_of(game, KEIMA_BLACK) == NO_CELL ? "Black has no king" : NULL;
}

/* The answer can repeat the first field as it was given, since a position has only one spelling.
 * The exception is the ~ that marks a promoted piece. */
static void keep_placement(struct game *game, const char *text, size_t size) {
    const bool is_plain = size <= sizeof game->placement && memchr(text, '~', size) == NULL;
    game->placement_size = is_plain ? size : 0;
    memcpy(game->placement, text, game->placement_size);
}

/* The fault's offset counts from the field's start. */
static keima_fault read_pieces(struct game *game, struct word field) {
    const struct board *board = &game->variant.board;
    const size_t size = (size_t)(field.end - field.at);
    keima_occupant occupants[MOST_CELLS];
    keima_fen fen = {.occupants = occupants, .occupant_capacity = MOST_CELLS};
    if (size == 0) {
        return (keima_fault){.reason = "it is empty"};
    }
    if (keima_parse_fen(field.at, size, board->shape, &fen) == KEIMA_OK) {
        if (board->is_hex ||
            (fen.board.width == board->width && fen.board.height == board->height)) {
            keep_placement(game, field.at, size);
            return (keima_fault){
                .reason = set_pieces(game, (keima_occupants){occupants, fen.occupant_count})};
        }
        fen.fault = (keima_fault){.reason = "the board of chess has 8 files"};
    }
    const char *reason = why_another_game(board, field);
    return reason == NULL ? fen.fault : (keima_fault){.reason = reason};
}

/* ---- Its other fields. Each reader gives the reason that its field is wrong, or null. ---- */

static const char *read_turn(struct game *game, struct word field) {
    game->turn = is_only(field, 'b') ? KEIMA_BLACK : KEIMA_WHITE;
    return is_only(field, 'w') || is_only(field, 'b') ? NULL : "the side to move is w or b";
}

static bool *castling_right(struct game *game, char letter) {
    for (int side = 0; side < 2; side++) {
        for (enum wing wing = 0; wing < WING_COUNT; wing++) {
            if (castling_letters[side][wing] == letter) {
                return &game->may_castle[side][wing];
            }
        }
    }
    return NULL;
}

static bool names_only_files(struct word field) {
    while (field.at < field.end &&
           (is_within(*field.at, 'a', 'h') || is_within(*field.at, 'A', 'H') ||
            memchr(castling_letters, *field.at, sizeof castling_letters) != NULL)) {
        field.at++;
    }
    return field.at == field.end;
}

static const char *read_castling(struct game *game, struct word field) {
    for (const char *at = field.at; at < field.end && !is_only(field, '-'); at++) {
        bool *right = castling_right(game, *at);
        if (right == NULL) {
            return names_only_files(field)
                       ? "castling rights by file are Chess960's, which is not supported"
                       : "the castling rights are some of KQkq, or -";
        }
        if (*right) {
            return "a castling right is given twice";
        }
        *right = true;
    }
    game_check_castling_rights(game);
    return NULL;
}

/* Like a castling right, the cell is dropped if the pieces do not bear it out. Some programs leave
 * it in their FENs until a pawn moves again. */
static const char *read_en_passant(struct game *game, struct word field) {
    const struct board *board = &game->variant.board;
    const keima_side mover = opponent_of(game->turn);
    const int step = pawn_step(game, mover);
    int cell;
    if (is_only(field, '-')) {
        return NULL;
    }
    if (!take_cell(&field, board, &cell) || field.at != field.end || cell == NO_CELL) {
        return board->is_hex ? "the side to move is followed by an en passant cell or -, since "
                               "Gliński's FEN has no castling field"
                             : "the en passant field is a cell, or -";
    }
    if (game->cells[cell - step] == 0 && game->cells[cell] == 0 &&
        game->cells[cell + step] == occupant_contents(KEIMA_PAWN, mover) &&
        board_is_pawn_home(board, mover, mailbox_point(cell - step))) {
        game->en_passant = cell;
    }
    return NULL;
}

static bool read_count(struct word field, int64_t *count) {
    return take_number(&field, count) && field.at == field.end && *count <= MOST_ON_CLOCK;
}

static const char *read_halfmove_clock(struct game *game, struct word field) {
    if (read_count(field, &game->halfmove_clock)) {
        return NULL;
    }
    if (game->variant.board.is_hex && !is_within(*field.at, '0', '9')) {
        return "the halfmove clock is the fourth field, since Gliński's FEN has no castling field";
    }
    return "the halfmove clock is a number from 0 to 99,999,999";
}

/* Some programs write 0 for a position that no game led to. */
static const char *read_move_number(struct game *game, struct word field) {
    if (!read_count(field, &game->move_number)) {
        return "the move number is a number from 1 to 99,999,999";
    }
    game->move_number = greater(game->move_number, 1);
    return NULL;
}

/* Reads all that follows the pieces. After a fault, `field` is the one that was wrong. */
static const char *read_fields(struct game *game, struct word text, struct word *field) {
    static const char *(*const readers[])(struct game *, struct word) = {
        read_turn, read_castling, read_en_passant, read_halfmove_clock, read_move_number};
    game->turn = KEIMA_WHITE;
    memset(game->may_castle, 0, sizeof game->may_castle);
    game->en_passant = NO_CELL;
    game->halfmove_clock = 0;
    game->move_number = 1;
    for (size_t i = 0; i < sizeof readers / sizeof *readers; i++) {
        if (readers[i] == read_castling && game->variant.board.is_hex) {
            continue;
        }
        *field = take_field(&text);
        const char *reason = field->at == field->end ? NULL : readers[i](game, *field);
        if (reason != NULL) {
            return reason;
        }
    }
    *field = take_field(&text);
    return field->at == field->end ? NULL : "nothing follows the move number";
}

bool game_read_fen(struct game *game, const char *text, size_t size, keima_fault *fault) {
    if (text == NULL) {
        text = game->variant.board.is_hex ? glinski_opening : chess_opening;
        size = strlen(text);
    }
    struct word rest = {text, text + size};
    struct word field = take_field(&rest);
    *fault = read_pieces(game, field);
    if (fault->reason == NULL) {
        fault->reason = read_fields(game, rest, &field);
    }
    fault->offset += (size_t)(field.at - text);
    if (fault->reason == NULL && game_is_in_check(game, opponent_of(game->turn))) {
        *fault = (keima_fault){.reason = game->turn == KEIMA_WHITE
                                             ? "Black is in check, but it is White's turn"
                                             : "White is in check, but it is Black's turn"};
    }
    return fault->reason == NULL;
}

/* ---- Writing a FEN ---- */

static char *put_castling(char *out, const struct game *game) {
    const char *start = out;
    for (int side = 0; side < 2; side++) {
        for (enum wing wing = 0; wing < WING_COUNT; wing++) {
            if (game->may_castle[side][wing]) {
                *out++ = castling_letters[side][wing];
            }
        }
    }
    if (out == start) {
        *out++ = '-';
    }
    return out;
}

void game_write_fen(struct game *game, bool with_en_passant, char text[FEN_ROOM]) {
    const struct board *board = &game->variant.board;
    const struct cell_map cells = {.dense = &game->cells[MAILBOX_ORIGIN], .height = FILE_STRIDE};
    memcpy(text, game->placement, game->placement_size);
    char *out = game->placement_size > 0 ? text + game->placement_size
                                         : fen_write(board, &cells, CHESS_LETTERS, text);
    *out++ = ' ';
    *out++ = game->turn == KEIMA_WHITE ? 'w' : 'b';
    *out++ = ' ';
    if (!board->is_hex) {
        out = put_castling(out, game);
        *out++ = ' ';
    }
    if (with_en_passant) {
        out = put_cell(out, board, cell_at(board, game->en_passant));
    } else {
        *out++ = '-';
    }
    *out++ = ' ';
    out = put_number(out, game->halfmove_clock);
    *out++ = ' ';
    *put_number(out, game->move_number) = '\0';
}
