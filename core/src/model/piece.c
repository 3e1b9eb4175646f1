#include "model/piece.h"

#include <string.h>

enum {
    STEPS_PER_GIVEN_VECTOR = 80,
    STEPS_PER_LETTER = 30
};

static const char chess_pieces[][2] = {[KEIMA_KNIGHT] = "N",
                                       [KEIMA_KING] = "K",
                                       [KEIMA_ROOK] = "R",
                                       [KEIMA_BISHOP] = "B",
                                       [KEIMA_QUEEN] = "Q"};

static bool is_jump(keima_vector vector) {
    return is_within(vector.x, -KEIMA_MAX_SIDE, KEIMA_MAX_SIDE) &&
           is_within(vector.y, -KEIMA_MAX_SIDE, KEIMA_MAX_SIDE) && (vector.x != 0 || vector.y != 0);
}

static bool read_jumps(struct piece *piece, keima_vectors vectors, bool all_ways,
                       struct pool *pool) {
    struct rule_draft draft;
    draft.count = 0;
    for (size_t i = 0; i < vectors.count; i++) {
        if (vectors.at == NULL || !is_jump(vectors.at[i])) {
            return work_fail(pool->work, KEIMA_BAD_ARGUMENT);
        }
        const struct rule rule = {.vector = {vectors.at[i].x, vectors.at[i].y}, .range = 1};
        const bool fits =
            all_ways ? draft_add_all_ways(&draft, rule, false) : draft_add(&draft, rule);
        if (!fits) {
            return work_fail(pool->work, KEIMA_VECTOR_LIMIT);
        }
        if (!work_spend(pool->work, STEPS_PER_GIVEN_VECTOR)) {
            return false;
        }
    }
    piece->jumps = rules_from(&draft, pool);
    return piece->jumps != NULL;
}

static bool read_knight_leap(struct piece *piece, keima_vector leap, struct pool *pool) {
    if (piece->kind != KEIMA_KNIGHT || leap.x < 0 || leap.y < 0) {
        return work_fail(pool->work, KEIMA_BAD_ARGUMENT);
    }
    return read_jumps(piece, (keima_vectors){&leap, 1}, true, pool);
}

static bool read_betza(struct piece *piece, const char *betza, const struct board *board,
                       struct work *work) {
    keima_fault fault;
    if (keima_check_betza(betza, board->shape, &fault) != KEIMA_OK) {
        return work_fail(work, KEIMA_BAD_ARGUMENT);
    }
    const size_t length = strlen(betza);
    memcpy(piece->betza, betza, length + 1);
    return work_spend(work, length * STEPS_PER_LETTER);
}

bool piece_read(struct piece *piece, const keima_position *given, const struct board *board,
                struct pool *pool) {
    const keima_vector leap = {given->leap[0], given->leap[1]};
    const bool has_leap = leap.x != 0 || leap.y != 0;
    const int vector_lists = has_leap + (given->leaps.count > 0) + (given->jumps.count > 0);
    *piece = (struct piece){.kind = given->piece};
    if ((unsigned)given->piece > KEIMA_OCCUPANT || vector_lists + (given->betza != NULL) > 1 ||
        (vector_lists > 0 && board->is_hex)) {
        return work_fail(pool->work, KEIMA_BAD_ARGUMENT);
    }
    if (has_leap) {
        return read_knight_leap(piece, leap, pool);
    }
    if (given->leaps.count > 0) {
        return read_jumps(piece, given->leaps, true, pool);
    }
    if (given->jumps.count > 0) {
        return read_jumps(piece, given->jumps, false, pool);
    }
    if (given->betza != NULL) {
        return read_betza(piece, given->betza, board, pool->work);
    }
    if (piece->kind == KEIMA_PAWN && !board_has_pawns(board)) {
        return work_fail(pool->work, KEIMA_UNSUITED_PIECE);
    }
    return true;
}

static bool same_jumps(const struct rules *a, const struct rules *b) {
    if (a == NULL || b == NULL) {
        return a == b;
    }
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++) {
        same = point_equal(a->at[i].vector, b->at[i].vector);
    }
    return same;
}

bool piece_equal(const struct piece *a, const struct piece *b) {
    return a->kind == b->kind && same_jumps(a->jumps, b->jumps) &&
           memcmp(a->betza, b->betza, sizeof a->betza) == 0;
}

static const struct rules *rules_for_side(struct rule_draft *white, keima_side side,
                                          struct pool *pool) {
    if (side == KEIMA_BLACK) {
        draft_turn_round(white);
    }
    return rules_from(white, pool);
}

/* The text is known to be well formed. */
static const struct rules *betza_rules(const char *betza, const struct board *board,
                                       keima_side side, enum role role, struct pool *pool) {
    struct rule_draft draft;
    keima_fault fault;
    if (!work_spend(pool->work, strlen(betza) * STEPS_PER_LETTER)) {
        return NULL;
    }
    betza_read(betza, board->is_hex, role, &draft, &fault);
    return rules_for_side(&draft, side, pool);
}

/* Betza's notation has no way to say where a piece began, nor directions on hexagons. */
static const struct rules *pawn_rules(const struct board *board, keima_side side, enum role role,
                                      struct pool *pool) {
    struct rule_draft draft;
    draft.count = 2;
    if (role == ROLE_MOVE) {
        draft.at[0] = (struct rule){.vector = {0, 1}, .range = 1};
        draft.at[1] = (struct rule){.vector = {0, 2}, .range = 1, .lame = true, .from_home = true};
    } else {
        draft.at[0] = (struct rule){.vector = {-1, board->is_hex ? 0 : 1}, .range = 1};
        draft.at[1] = (struct rule){.vector = {1, 1}, .range = 1};
    }
    return rules_for_side(&draft, side, pool);
}

const struct rules *chess_piece_rules(keima_piece kind, const struct board *board, keima_side side,
                                      enum role role, struct pool *pool) {
    if (kind == KEIMA_PAWN) {
        return pawn_rules(board, side, role, pool);
    }
    return betza_rules(chess_pieces[kind], board, side, role, pool);
}

const struct rules *custom_piece_rules(const struct piece *piece, const struct board *board,
                                       keima_side side, enum role role, struct pool *pool) {
    if (piece->jumps != NULL) {
        return piece->jumps;
    }
    return betza_rules(piece->betza, board, side, role, pool);
}
