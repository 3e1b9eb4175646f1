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
        return work_fail(work, KEIMA_OFF_BOARD);
    }
    return cell_map_add(&position->cells, board_point(&position->board, cell), contents, work);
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
        if (!add_cell(position, occupant->cell,
                      occupant_contents(occupant->piece, occupant->side))) {
            return false;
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
    return work_spend(work, STEPS_PER_PLACING + additions) &&
           start_cells(position, given->terrain, additions) &&
           add_cells(position, given->blocked, CELL_WALL) &&
           add_cells(position, given->avoid, CELL_AVOIDED) &&
           add_occupants(position, given->occupants) && cell_map_finish(&position->cells, work);
}

bool position_read(struct position *position, const keima_position *given, struct work *work) {
    *position = (struct position){.pool.work = work, .side = given->side, .safe = given->safe};
    if (!board_from(given->board, &position->board) || (unsigned)given->side > KEIMA_BLACK) {
        return work_fail(work, KEIMA_BAD_ARGUMENT);
    }
    if (!piece_read(&position->mover, given, &position->board, &position->pool) ||
        !read_cells(position, given)) {
        pool_clear(&position->pool);
        return false;
    }
    return true;
}

bool position_equal(const struct position *a, const struct position *b) {
    return a->board.shape == b->board.shape && a->board.width == b->board.width &&
           a->board.height == b->board.height && a->side == b->side && a->safe == b->safe &&
           piece_equal(&a->mover, &b->mover) && cell_map_equal(&a->cells, &b->cells);
}

const struct rules *position_occupant_rules(struct position *position, unsigned contents,
                                            enum role role) {
    const keima_piece kind = contents_piece(contents);
    keima_side side = contents_side(contents);
    if (kind != KEIMA_PAWN) { /* the others have one set of rules for all cases */
        side = KEIMA_WHITE;
        role = ROLE_MOVE;
    }
    const struct rules **rules = &position->rules[kind][side == KEIMA_BLACK][role];
    if (*rules == NULL) {
        *rules = chess_piece_rules(kind, &position->board, side, role, &position->pool);
    }
    return *rules;
}

static const struct rules *custom_rules(struct position *position, keima_side side,
                                        enum role role) {
    const struct rules **rules = &position->rules[CHESS_PIECE_COUNT][side == KEIMA_BLACK][role];
    if (*rules == NULL) {
        *rules =
            custom_piece_rules(&position->mover, &position->board, side, role, &position->pool);
    }
    return *rules;
}

const struct rules *position_mover_rules(struct position *position, unsigned start, keima_side side,
                                         enum role role) {
    keima_piece kind = position->mover.kind;
    if (piece_is_custom(&position->mover)) {
        return custom_rules(position, side, role);
    }
    if (kind == KEIMA_OCCUPANT) {
        if ((start & CELL_OCCUPIED) == 0) {
            work_fail(position->pool.work, KEIMA_NO_MOVER);
            return NULL;
        }
        kind = contents_piece(start);
    }
    return position_occupant_rules(position, occupant_contents(kind, side), role);
}
