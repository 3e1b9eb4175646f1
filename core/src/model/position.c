/* Checks and copies a keima_position, and makes the rules of its pieces when they are first needed.
 */
#include "model/position.h"

enum {
    STEPS_PER_PLACING = 30
};

static bool is_list(const void *at, size_t count) {
    return count == 0 || (at != NULL && count <= PTRDIFF_MAX / sizeof(keima_cell));
}

static bool add_cell(struct position *position, keima_cell cell, unsigned contents) {
    struct work *work = position->pool.work;
    if (!board_has_cell(&position->board, cell)) {
        return work_fail_at(work, KEIMA_OFF_BOARD, cell);
    }
    if (!cell_map_add(&position->cells, board_point(&position->board, cell), contents)) {
        return work_fail_at(work, KEIMA_CROWDED_CELL, cell);
    }
    return true;
}

static bool add_cells(struct position *position, keima_cells cells, unsigned contents) {
    for (size_t i = 0; i < cells.count; i++) {
        if (!add_cell(position, cells.at[i], contents)) {
            return false;
        }
    }
    return true;
}

/* Adds the pieces to the cells, and lists their different kinds. */
static bool add_occupants(struct position *position, keima_occupants occupants) {
    const struct alphabet *alphabet = position->alphabet;
    uint8_t seen[MAX_KINDS] = {0}; /* the sides of each kind */
    for (size_t i = 0; i < occupants.count; i++) {
        const keima_occupant *occupant = &occupants.at[i];
        const size_t kind = (unsigned)occupant->piece < CHESS_PIECE_COUNT
                                ? occupant->piece
                                : alphabet_find(alphabet, occupant->piece);
        if (kind == MAX_KINDS || (occupant->side != KEIMA_WHITE && occupant->side != KEIMA_BLACK)) {
            return work_fail(position->pool.work, KEIMA_BAD_ARGUMENT);
        }
        const unsigned contents = occupant_contents((keima_piece)kind, occupant->side);
        if ((seen[kind] & contents) == 0) {
            const bool is_pawn =
                alphabet == NULL ? kind == KEIMA_PAWN : piece_kind_is_pawn(&alphabet->kinds[kind]);
            if (is_pawn && !board_has_pawns(&position->board)) {
                return work_fail(position->pool.work, KEIMA_UNSUITED_PIECE);
            }
            position->occupant_kinds[position->occupant_kind_count++] = (uint16_t)contents;
        }
        seen[kind] |= contents & CELL_OCCUPIED;
        if (!add_cell(position, occupant->cell, contents)) {
            return false;
        }
    }
    return true;
}

/* Reads the letters, and then all that stands on the board. */
static bool read_cells(struct position *position, const keima_position *given) {
    struct work *work = position->pool.work;
    if (given->letters.count > 0) {
        position->alphabet = alphabet_read(given->letters, &position->board, &position->pool);
        if (position->alphabet == NULL) {
            return false;
        }
    }
    if (!is_list(given->blocked.at, given->blocked.count) ||
        !is_list(given->avoid.at, given->avoid.count) ||
        !is_list(given->occupants.at, given->occupants.count)) {
        return work_fail(work, KEIMA_BAD_ARGUMENT);
    }
    if (given->occupants.count > KEIMA_MAX_OCCUPANTS) {
        return work_fail(work, KEIMA_POSITION_LIMIT);
    }
    const uint64_t additions = given->blocked.count + given->avoid.count + given->occupants.count;
    const bool must_be_list = position->alphabet != NULL && position->alphabet->count > DENSE_KINDS;
    return work_spend(work, additions) &&
           cell_map_start_with(&position->cells, &position->board, given->terrain, additions,
                               must_be_list, &position->pool) &&
           add_cells(position, given->blocked, CELL_WALL) &&
           add_cells(position, given->avoid, CELL_AVOIDED) &&
           add_occupants(position, given->occupants) &&
           cell_map_finish(&position->cells, &position->board, work);
}

bool mover_read(struct mover *mover, const keima_position *given, const struct board *board,
                struct work *work) {
    *mover = (struct mover){.pool.work = work, .side = given->side, .safe = given->safe};
    if ((unsigned)given->side > KEIMA_BLACK) {
        return work_fail(work, KEIMA_BAD_ARGUMENT);
    }
    if (!piece_kind_read(&mover->kind, given, board, &mover->pool) ||
        !work_spend(work, STEPS_PER_PLACING)) {
        pool_clear(&mover->pool);
        return false;
    }
    return true;
}

bool position_read(struct position *position, const keima_position *given,
                   struct chess_set *chess) {
    struct work *work = chess->pool.work;
    *position = (struct position){.pool.work = work, .chess = chess};
    if (!board_from(given->board, &position->board)) {
        return work_fail(work, KEIMA_BAD_ARGUMENT);
    }
    if (!mover_read(&position->mover, given, &position->board, work) ||
        !read_cells(position, given)) {
        position_free(position);
        return false;
    }
    return true;
}

void position_free(struct position *position) {
    pool_clear(&position->mover.pool);
    pool_clear(&position->pool);
}

bool mover_equal(const struct mover *a, const struct mover *b) {
    return a->side == b->side && a->safe == b->safe && piece_kind_equal(&a->kind, &b->kind);
}

bool position_equal(const struct position *a, const struct position *b) {
    return a->board.shape == b->board.shape && a->board.width == b->board.width &&
           a->board.height == b->board.height && mover_equal(&a->mover, &b->mover) &&
           alphabet_equal(a->alphabet, b->alphabet) && cell_map_equal(&a->cells, &b->cells);
}

/* The pair is White's piece and Black's. */
static const struct piece *piece_of_side(struct piece *pair, const struct piece_kind *kind,
                                         keima_side side, const struct board *board,
                                         struct pool *pool) {
    struct piece *piece = &pair[side == KEIMA_BLACK];
    return piece->moves != NULL || piece_make(piece, kind, side, board, pool) ? piece : NULL;
}

const struct piece *position_chess_piece(struct position *position, keima_piece name,
                                         keima_side side) {
    struct piece *pair = position->chess->pieces[position->board.is_hex][name];
    struct piece *made = &pair[side == KEIMA_BLACK];
    const struct piece *other = &pair[side != KEIMA_BLACK];
    if (made->moves == NULL && name != KEIMA_PAWN) { /* only a pawn's rules differ by side */
        *made = (struct piece){side, other->moves, other->captures};
    }
    if (made->moves != NULL) {
        return made;
    }
    return piece_of_side(pair, &(struct piece_kind){.name = name}, side, &position->board,
                         &position->chess->pool);
}

const struct piece *position_occupant(struct position *position, unsigned contents) {
    const keima_piece kind = contents_piece(contents);
    struct alphabet *alphabet = position->alphabet;
    if (alphabet == NULL) {
        return position_chess_piece(position, kind, contents_side(contents));
    }
    return piece_of_side(alphabet->pieces[kind], &alphabet->kinds[kind], contents_side(contents),
                         &position->board, &position->pool);
}

keima_piece position_piece_name(const struct position *position, unsigned contents) {
    const keima_piece kind = contents_piece(contents);
    return (unsigned)kind < CHESS_PIECE_COUNT ? kind
                                              : (keima_piece)position->alphabet->letters[kind];
}

const char *position_letters(const struct position *position) {
    return position->alphabet == NULL ? CHESS_LETTERS : position->alphabet->letters;
}

const struct piece *position_mover(struct position *position, unsigned start) {
    struct mover *mover = &position->mover;
    const keima_side side = mover->side == KEIMA_EITHER_SIDE ? contents_side(start) : mover->side;
    if (piece_kind_is_custom(&mover->kind)) {
        return piece_of_side(mover->pieces, &mover->kind, side, &position->board, &mover->pool);
    }
    if (mover->kind.name != KEIMA_OCCUPANT) {
        return position_chess_piece(position, mover->kind.name, side);
    }
    if ((start & CELL_OCCUPIED) == 0) {
        work_fail(position->pool.work, KEIMA_NO_MOVER);
        return NULL;
    }
    return position_occupant(position, occupant_contents(contents_piece(start), side));
}
