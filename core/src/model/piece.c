/* From the description of a piece to its rules, and the table of letters that a position defines.
 */
#include "model/piece.h"

#include <assert.h>
#include <string.h>

enum {
    STEPS_PER_GIVEN_VECTOR = 80,
    STEPS_PER_ALPHABET = 200,
    STEPS_PER_LETTER = 30
};

/* By keima_piece. The pawn has no Betza string. */
static const char *const chess_pieces[CHESS_PIECE_COUNT] = {"N", "K", "R", "B", "Q", NULL};

static bool is_jump(keima_vector vector) {
    return is_within(vector.x, -KEIMA_MAX_SIDE, KEIMA_MAX_SIDE) &&
           is_within(vector.y, -KEIMA_MAX_SIDE, KEIMA_MAX_SIDE) && (vector.x != 0 || vector.y != 0);
}

static bool read_jumps(struct piece_kind *kind, keima_vectors vectors, bool all_ways,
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
    kind->jumps = rules_from(&draft, pool);
    return kind->jumps != NULL;
}

/* Checks a Betza string, and copies it into a kind that has none. */
static bool piece_kind_read_betza(struct piece_kind *kind, const char *betza,
                                  const struct board *board, struct work *work) {
    keima_fault fault;
    if (keima_check_betza(betza, board->shape, &fault) != KEIMA_OK) {
        return work_fail(work, KEIMA_BAD_ARGUMENT);
    }
    const size_t length = strlen(betza);
    memcpy(kind->betza, betza, length + 1);
    return work_spend(work, length * STEPS_PER_LETTER);
}

bool piece_kind_read(struct piece_kind *kind, const keima_position *given,
                     const struct board *board, struct pool *pool) {
    const int vector_lists = (given->leaps.count > 0) + (given->jumps.count > 0);
    *kind = (struct piece_kind){.name = given->piece};
    if ((unsigned)given->piece > KEIMA_OCCUPANT || vector_lists + (given->betza != NULL) > 1 ||
        (vector_lists > 0 && board->is_hex)) {
        return work_fail(pool->work, KEIMA_BAD_ARGUMENT);
    }
    if (given->leaps.count > 0) {
        return read_jumps(kind, given->leaps, true, pool);
    }
    if (given->jumps.count > 0) {
        return read_jumps(kind, given->jumps, false, pool);
    }
    if (given->betza != NULL) {
        return piece_kind_read_betza(kind, given->betza, board, pool->work);
    }
    if (kind->name == KEIMA_PAWN && !board_has_pawns(board)) {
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

bool piece_kind_equal(const struct piece_kind *a, const struct piece_kind *b) {
    return a->name == b->name && same_jumps(a->jumps, b->jumps) &&
           memcmp(a->betza, b->betza, sizeof a->betza) == 0;
}

/* A null text means the pawn. */
static const struct rules *make_rules(const char *betza, keima_side side, enum role role,
                                      const struct board *board, struct pool *pool) {
    struct rule_draft draft;
    if (betza == NULL) {
        /* White's pawn. Betza's notation has no way to say where a piece began, nor directions on
         * hexagons. */
        draft.count = 2;
        if (role == ROLE_MOVE) {
            draft.at[0] = (struct rule){.vector = {0, 1}, .range = 1};
            draft.at[1] =
                (struct rule){.vector = {0, 2}, .range = 1, .lame = true, .from_home = true};
        } else {
            draft.at[0] = (struct rule){.vector = {-1, board->is_hex ? 0 : 1}, .range = 1};
            draft.at[1] = (struct rule){.vector = {1, 1}, .range = 1};
        }
    } else if (work_spend(pool->work, strlen(betza) * STEPS_PER_LETTER)) {
        keima_fault fault;
        const bool is_well_formed = betza_read(betza, board->is_hex, role, &draft, &fault);
        assert(is_well_formed);
        (void)is_well_formed;
    } else {
        return NULL;
    }
    if (side == KEIMA_BLACK) {
        draft_turn_round(&draft);
    }
    return rules_from(&draft, pool);
}

bool piece_make(struct piece *piece, const struct piece_kind *kind, keima_side side,
                const struct board *board, struct pool *pool) {
    struct piece made = {side, kind->jumps, kind->jumps};
    if (kind->jumps == NULL) {
        const char *betza = kind->betza[0] != '\0' ? kind->betza : chess_pieces[kind->name];
        made.moves = made.captures = make_rules(betza, side, ROLE_MOVE, board, pool);
        /* Only the modifiers m and c make captures differ from moves. */
        if (made.moves != NULL && (betza == NULL || strpbrk(betza, "mc") != NULL)) {
            made.captures = make_rules(betza, side, ROLE_CAPTURE, board, pool);
        }
    }
    if (made.captures == NULL) {
        return false;
    }
    *piece = made;
    return true;
}

/* ---- Letters ---- */

static size_t place_of(const struct alphabet *alphabet, int letter) {
    size_t place = 0;
    while (place < alphabet->count && alphabet->letters[place] != letter) {
        place++;
    }
    return place;
}

struct alphabet *alphabet_read(keima_letters given, const struct board *board, struct pool *pool) {
    struct alphabet *alphabet = pool_take(pool, 1, sizeof *alphabet);
    if (alphabet == NULL || !work_spend(pool->work, STEPS_PER_ALPHABET)) {
        return NULL;
    }
    *alphabet = (struct alphabet){.count = CHESS_PIECE_COUNT, .letters = CHESS_LETTERS};
    for (int piece = 0; piece < CHESS_PIECE_COUNT; piece++) {
        alphabet->kinds[piece].name = (keima_piece)piece;
    }
    bool is_seen[MAX_KINDS] = {false};
    for (size_t i = 0; i < given.count; i++) {
        const keima_letter *each = given.at == NULL ? NULL : &given.at[i];
        if (each == NULL || !is_within(each->letter, 'A', 'Z') || is_seen[each->letter - 'A'] ||
            (each->betza == NULL && (unsigned)each->piece >= CHESS_PIECE_COUNT)) {
            work_fail(pool->work, KEIMA_BAD_ARGUMENT);
            return NULL;
        }
        is_seen[each->letter - 'A'] = true;
        const size_t place = place_of(alphabet, each->letter);
        struct piece_kind *kind = &alphabet->kinds[place];
        alphabet->letters[place] = each->letter;
        alphabet->count += place == alphabet->count;
        *kind = (struct piece_kind){.name = each->betza == NULL ? each->piece : KEIMA_KNIGHT};
        if (each->betza != NULL && !piece_kind_read_betza(kind, each->betza, board, pool->work)) {
            return NULL;
        }
    }
    return alphabet;
}

bool alphabet_equal(const struct alphabet *a, const struct alphabet *b) {
    if (a == NULL || b == NULL) {
        return a == b;
    }
    bool same = strcmp(a->letters, b->letters) == 0;
    for (size_t i = 0; same && i < a->count; i++) {
        same = piece_kind_equal(&a->kinds[i], &b->kinds[i]);
    }
    return same;
}

size_t alphabet_find(const struct alphabet *alphabet, keima_piece piece) {
    if (alphabet == NULL) {
        return MAX_KINDS;
    }
    const size_t place = place_of(alphabet, (int)piece);
    return place >= CHESS_PIECE_COUNT && place < alphabet->count ? place : MAX_KINDS;
}
