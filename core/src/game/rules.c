/* The rules of the game: where pieces go, what is check, and what a move changes. */
#include "game/game.h"

#include <assert.h>

enum {
    CHESS_SIDE = 8,
    KING_FILE = 4
};

/* ---- The pieces' steps ---- */

static void add_step(struct steps *steps, struct point vector) {
    assert(steps->count < MOST_STEPS);
    steps->offsets[steps->count++] = mailbox_offset(vector);
}

static void add_turns(struct steps *steps, struct point vector, bool is_hex) {
    for (int turn = 0; turn < (is_hex ? 6 : 4); turn++) {
        add_step(steps, vector);
        vector = point_turned(vector, is_hex);
    }
}

/* Building the pieces' full rules would cost as much as listing the moves, so this takes one vector
 * of each and turns it. Only the knight's must be mirrored too. */
void variant_make(struct variant *variant, keima_shape shape) {
    const keima_board chessboard = {KEIMA_RECTANGLE, CHESS_SIDE, CHESS_SIDE};
    const bool is_hex = shape != KEIMA_RECTANGLE;
    const struct point knight = betza_vector('N', is_hex);
    const struct point rook = betza_vector('R', is_hex);
    const struct point bishop = betza_vector('B', is_hex);
    struct steps *steps = variant->steps;
    struct rule_draft pawn;
    *variant = (struct variant){0};
    board_from(is_hex ? keima_hex_board(0)->board : chessboard, &variant->board);
    add_turns(&steps[KEIMA_KNIGHT], knight, is_hex);
    add_turns(&steps[KEIMA_KNIGHT], (struct point){knight.y, knight.x}, is_hex);
    add_turns(&steps[KEIMA_ROOK], rook, is_hex);
    add_turns(&steps[KEIMA_BISHOP], bishop, is_hex);
    steps[KEIMA_QUEEN] = steps[KEIMA_ROOK];
    add_turns(&steps[KEIMA_QUEEN], bishop, is_hex);
    steps[KEIMA_KING] = steps[KEIMA_QUEEN];
    draft_pawn(&pawn, &variant->board, ROLE_CAPTURE);
    for (int i = 0; i < pawn.count; i++) {
        add_step(&steps[KEIMA_PAWN], pawn.at[i].vector);
    }
    draft_pawn(&pawn, &variant->board, ROLE_MOVE);
    variant->pawn_step = mailbox_offset(pawn.at[0].vector);
}

/* ---- Check ---- */

static const keima_piece line_pieces[2] = {KEIMA_ROOK, KEIMA_BISHOP};

/* The first piece or wall in a direction. */
static int next_solid(const struct game *game, int cell, int offset) {
    do {
        cell += offset;
    } while (game->cells[cell] == 0);
    return cell;
}

/* Whether the contents are a side's rook or bishop, as the line asks, or its queen. */
static bool rides_line(unsigned contents, keima_piece line, keima_side side) {
    return contents == occupant_contents(line, side) ||
           contents == occupant_contents(KEIMA_QUEEN, side);
}

static bool is_attacked_by_step(const struct game *game, int cell, keima_piece piece,
                                keima_side by) {
    const struct steps *steps = &game->variant.steps[piece];
    for (int i = 0; i < steps->count; i++) {
        if (game->cells[cell - side_sign(by) * steps->offsets[i]] == occupant_contents(piece, by)) {
            return true;
        }
    }
    return false;
}

static bool is_attacked_along(const struct game *game, int cell, keima_piece line, keima_side by) {
    const struct steps *steps = &game->variant.steps[line];
    for (int i = 0; i < steps->count; i++) {
        const int offset = steps->offsets[i];
        if (cell + offset == king_of(game, by) ||
            rides_line(game->cells[next_solid(game, cell, offset)], line, by)) {
            return true;
        }
    }
    return false;
}

static bool is_attacked(const struct game *game, int cell, keima_side by) {
    return is_attacked_along(game, cell, KEIMA_BISHOP, by) ||
           is_attacked_along(game, cell, KEIMA_ROOK, by) ||
           is_attacked_by_step(game, cell, KEIMA_KNIGHT, by) ||
           is_attacked_by_step(game, cell, KEIMA_PAWN, by);
}

bool game_is_in_check(const struct game *game, keima_side side) {
    return is_attacked(game, king_of(game, side), opponent_of(side));
}

void game_find_pins(const struct game *game, bool is_pinned[MAILBOX_SIZE]) {
    for (size_t i = 0; i < sizeof line_pieces / sizeof *line_pieces; i++) {
        const struct steps *steps = &game->variant.steps[line_pieces[i]];
        for (int k = 0; k < steps->count; k++) {
            const int shield = next_solid(game, king_of(game, game->turn), steps->offsets[k]);
            if ((game->cells[shield] & side_contents(game->turn)) != 0) {
                const unsigned behind = game->cells[next_solid(game, shield, steps->offsets[k])];
                is_pinned[shield] = rides_line(behind, line_pieces[i], opponent_of(game->turn));
            }
        }
    }
}

/* ---- Castling, which only the 8x8 board has ---- */

static int home_cell(keima_side side, int file) {
    return mailbox_index((struct point){file, side == KEIMA_WHITE ? 0 : CHESS_SIDE - 1});
}

static int rook_home(keima_side side, enum wing wing) {
    return home_cell(side, wing == KINGSIDE ? CHESS_SIDE - 1 : 0);
}

static int step_toward(enum wing wing) {
    return wing == KINGSIDE ? FILE_STRIDE : -FILE_STRIDE;
}

bool game_is_castling(const struct game *game, int from, int to) {
    return from == king_of(game, game->turn) && !game->variant.board.is_hex &&
           (to == from + 2 * FILE_STRIDE || to == from - 2 * FILE_STRIDE);
}

void game_check_castling_rights(struct game *game) {
    for (keima_side side = KEIMA_WHITE; side <= KEIMA_BLACK; side++) {
        for (enum wing wing = 0; wing < WING_COUNT; wing++) {
            if (king_of(game, side) != home_cell(side, KING_FILE) ||
                game->cells[rook_home(side, wing)] != occupant_contents(KEIMA_ROOK, side)) {
                game->may_castle[side == KEIMA_BLACK][wing] = false;
            }
        }
    }
}

/* ---- Targets ---- */

struct targets {
    int *at;
    int count;
};

/* Keeps them in cell order. */
static void add_target(struct targets *targets, int cell) {
    assert(targets->count < MOST_TARGETS);
    int place = targets->count++;
    for (; place > 0 && targets->at[place - 1] > cell; place--) {
        targets->at[place] = targets->at[place - 1];
    }
    targets->at[place] = cell;
}

static void add_pawn_targets(const struct game *game, int from, struct targets *targets) {
    const struct steps *captures = &game->variant.steps[KEIMA_PAWN];
    const int step = pawn_step(game, game->turn);
    if (game->cells[from + step] == 0) {
        add_target(targets, from + step);
        if (game->cells[from + 2 * step] == 0 &&
            board_is_pawn_home(&game->variant.board, game->turn, mailbox_point(from))) {
            add_target(targets, from + 2 * step);
        }
    }
    for (int i = 0; i < captures->count; i++) {
        const int to = from + side_sign(game->turn) * captures->offsets[i];
        if ((game->cells[to] & side_contents(opponent_of(game->turn))) != 0 ||
            to == game->en_passant) {
            add_target(targets, to);
        }
    }
}

static void add_piece_targets(const struct game *game, int from, keima_piece piece,
                              struct targets *targets) {
    const struct steps *steps = &game->variant.steps[piece];
    const bool rides = piece != KEIMA_KNIGHT && piece != KEIMA_KING;
    const unsigned barred = CELL_WALL | side_contents(game->turn);
    for (int i = 0; i < steps->count; i++) {
        int to = from + steps->offsets[i];
        for (; rides && game->cells[to] == 0; to += steps->offsets[i]) {
            add_target(targets, to);
        }
        if ((game->cells[to] & barred) == 0) {
            add_target(targets, to);
        }
    }
}

static void add_castlings(const struct game *game, int king, struct targets *targets) {
    for (enum wing wing = 0; wing < WING_COUNT; wing++) {
        if (game->may_castle[game->turn == KEIMA_BLACK][wing] &&
            next_solid(game, king, step_toward(wing)) == rook_home(game->turn, wing)) {
            add_target(targets, king + 2 * step_toward(wing));
        }
    }
}

int game_targets(const struct game *game, int from, int targets[MOST_TARGETS]) {
    const keima_piece piece = contents_piece(game->cells[from]);
    struct targets list = {.count = 0};
    list.at = targets;
    if (piece == KEIMA_PAWN) {
        add_pawn_targets(game, from, &list);
    } else {
        add_piece_targets(game, from, piece, &list);
    }
    if (piece == KEIMA_KING) {
        add_castlings(game, from, &list);
    }
    return list.count;
}

/* ---- Moves ---- */

/* The cell on which the move captures, if it does. */
static int victim_cell(const struct game *game, int from, int to) {
    return game_is_en_passant(game, from, to) ? to - pawn_step(game, game->turn) : to;
}

bool game_is_safe(struct game *game, int from, int to) {
    const keima_side opponent = opponent_of(game->turn);
    const int king = king_of(game, game->turn);
    if (game_is_castling(game, from, to) &&
        (is_attacked(game, from, opponent) || is_attacked(game, (from + to) / 2, opponent))) {
        return false;
    }
    const int victim = victim_cell(game, from, to);
    const uint8_t mover = game->cells[from];
    const uint8_t captured = game->cells[victim];
    game->cells[from] = game->cells[victim] = 0;
    game->cells[to] = mover;
    const bool is_safe = !is_attacked(game, from == king ? to : king, opponent);
    game->cells[to] = 0;
    game->cells[victim] = captured;
    game->cells[from] = mover;
    return is_safe;
}

static void shift(struct game *game, int from, int to) {
    game->cells[to] = game->cells[from];
    game->cells[from] = 0;
}

void game_make_move(struct game *game, struct move move) {
    const keima_side side = game->turn;
    const int victim = victim_cell(game, move.from, move.to);
    const int halfway = (move.from + move.to) / 2;
    const bool is_pawn = game_moves_pawn(game, move.from);
    const bool resets_clock = is_pawn || game->cells[victim] != 0;
    if (game_is_castling(game, move.from, move.to)) {
        shift(game, rook_home(side, move.to > move.from ? KINGSIDE : QUEENSIDE), halfway);
    }
    game->cells[victim] = 0;
    shift(game, move.from, move.to);
    if (move.promotion != NO_PROMOTION) {
        game->cells[move.to] = (uint8_t)occupant_contents(move.promotion, side);
    }
    if (move.from == king_of(game, side)) {
        game->kings[side == KEIMA_BLACK] = move.to;
    }
    game_check_castling_rights(game);
    const bool is_double_step = is_pawn && move.to == move.from + 2 * pawn_step(game, side);
    game->en_passant = is_double_step ? halfway : NO_CELL;
    game->halfmove_clock = resets_clock ? 0 : lesser(game->halfmove_clock + 1, MOST_ON_CLOCK);
    game->move_number = lesser(game->move_number + (side == KEIMA_BLACK), MOST_ON_CLOCK);
    game->turn = opponent_of(side);
    game->placement_size = 0;
}
