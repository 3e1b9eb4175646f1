#include "model/position.h"

#include <string.h>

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

static bool add_occupants(struct position *position, keima_occupants occupants) {
    for (size_t i = 0; i < occupants.count; i++) {
        const keima_occupant *occupant = &occupants.at[i];
        if ((unsigned)occupant->piece >= CHESS_PIECE_COUNT ||
            (occupant->side != KEIMA_WHITE && occupant->side != KEIMA_BLACK)) {
            return work_fail(position->pool.work, KEIMA_BAD_ARGUMENT);
        }
        if (occupant->piece == KEIMA_PAWN && !board_has_pawns(&position->board)) {
            return work_fail(position->pool.work, KEIMA_UNSUITED_PIECE);
        }
        const uint8_t contents = (uint8_t)occupant_contents(occupant->piece, occupant->side);
        if (!add_cell(position, occupant->cell, contents)) {
            return false;
        }
        if (memchr(position->occupant_kinds, contents, position->occupant_kind_count) == NULL) {
            position->occupant_kinds[position->occupant_kind_count++] = contents;
        }
    }
    return true;
}

static bool start_cells(struct position *position, const uint8_t *terrain, uint64_t additions) {
    if (terrain != NULL) {
        return cell_map_start_with_terrain(&position->cells, &position->board, terrain,
                                           &position->pool);
    }
    return cell_map_start(&position->cells, &position->board, additions, &position->pool);
}

static bool read_cells(struct position *position, const keima_position *given) {
    struct work *work = position->pool.work;
    if (!is_list(given->blocked.at, given->blocked.count) ||
        !is_list(given->avoid.at, given->avoid.count) ||
        !is_list(given->occupants.at, given->occupants.count)) {
        return work_fail(work, KEIMA_BAD_ARGUMENT);
    }
    if (given->occupants.count > KEIMA_MAX_OCCUPANTS) {
        return work_fail(work, KEIMA_POSITION_LIMIT);
    }
    const uint64_t additions = given->blocked.count + given->avoid.count + given->occupants.count;
    return work_spend(work, additions) && start_cells(position, given->terrain, additions) &&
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

bool position_read(struct position *position, const keima_position *given, struct work *work) {
    *position = (struct position){.pool.work = work};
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
           cell_map_equal(&a->cells, &b->cells);
}

const struct piece *position_occupant(struct position *position, unsigned contents) {
    const keima_piece name = contents_piece(contents);
    const keima_side side = contents_side(contents);
    struct piece *piece = &position->pieces[name][side == KEIMA_BLACK];
    if (piece->moves == NULL && !piece_make(piece, &(struct piece_kind){.name = name}, side,
                                            &position->board, &position->pool)) {
        return NULL;
    }
    return piece;
}

const char *position_letters(const struct position *position) {
    (void)position;
    return CHESS_LETTERS;
}

const struct piece *position_mover(struct position *position, unsigned start) {
    struct mover *mover = &position->mover;
    const keima_side side = mover->side == KEIMA_EITHER_SIDE ? contents_side(start) : mover->side;
    if (piece_kind_is_custom(&mover->kind)) {
        struct piece *piece = &mover->pieces[side == KEIMA_BLACK];
        if (piece->moves == NULL &&
            !piece_make(piece, &mover->kind, side, &position->board, &mover->pool)) {
            return NULL;
        }
        return piece;
    }
    if (mover->kind.name != KEIMA_OCCUPANT) {
        return position_occupant(position, occupant_contents(mover->kind.name, side));
    }
    if ((start & CELL_OCCUPIED) == 0) {
        work_fail(position->pool.work, KEIMA_NO_MOVER);
        return NULL;
    }
    return position_occupant(position, occupant_contents(contents_piece(start), side));
}
