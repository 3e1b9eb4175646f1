/* Boards as convex parts of one lattice, with a1 at (0,0).
 *
 * Hex boards use axial coordinates with y upward, so a cell's six neighbours lie at ±(1,0), ±(0,1)
 * and ±(1,1). Each is a box of the lattice less two corners, cut along the third direction:
 *
 *     . . o o o      above = 2
 *     . o o o o
 *     o o o o o
 *     o o o o .      below = 3
 */
#ifndef KEIMA_BOARD_H
#define KEIMA_BOARD_H

#include "keima.h"
#include "model/point.h"

struct board {
    keima_shape shape;
    bool is_hex;
    bool ranks_bend;       /* each file counts its ranks from its own lower end */
    int64_t width, height; /* of the box; 0 on the infinite board */
    int64_t above, below;  /* the most that y exceeds x, and that x exceeds y */
    int64_t centre;        /* x and y of the cell whose axial coordinates are 0,0 */
    int64_t color_shift;   /* makes x + y a multiple of 3 on a hex board's mid cells */
};

/* False if the description is malformed. */
bool board_from(keima_board description, struct board *board);

bool shape_is_hex(keima_shape shape);

static inline bool board_has_point(const struct board *board, struct point point) {
    if (board->shape == KEIMA_INFINITE) {
        return true;
    }
    return (uint64_t)point.x < (uint64_t)board->width &&
           (uint64_t)point.y < (uint64_t)board->height &&
           is_within(point.y - point.x, -board->below, board->above);
}

/* The lattice y of a file's lowest cell, and the number of its cells. */
static inline int64_t board_file_bottom(const struct board *board, int64_t x) {
    return greater(0, x - board->below);
}

static inline int64_t board_file_length(const struct board *board, int64_t x) {
    return lesser(board->height, x + board->above + 1) - board_file_bottom(board, x);
}

/* The lattice y of a file's rank 1, whether or not it has one. */
static inline int64_t board_rank_origin(const struct board *board, int64_t x) {
    return board->ranks_bend ? board_file_bottom(board, x) : 0;
}

static inline struct point board_point(const struct board *board, keima_cell cell) {
    return (struct point){cell.file - 1, cell.rank - 1 + board_rank_origin(board, cell.file - 1)};
}

static inline keima_cell board_cell(const struct board *board, struct point point) {
    return (keima_cell){point.x + 1, point.y + 1 - board_rank_origin(board, point.x)};
}

static inline bool board_has_cell(const struct board *board, keima_cell cell) {
    if (board->shape == KEIMA_INFINITE) {
        const int64_t edge = KEIMA_MAX_SIDE + 1;
        return is_within(cell.file, -edge, edge) && is_within(cell.rank, -edge, edge);
    }
    if (!is_within(cell.file, 1, board->width) || !is_within(cell.rank, 1, board->height)) {
        return false;
    }
    return !board->is_hex || board_has_point(board, board_point(board, cell));
}

/* The next point of a finite board in cell order. Past the last, x is the width. */
static inline struct point board_next(const struct board *board, struct point point) {
    if (point.y + 1 < board->height && point.y - point.x < board->above) {
        return (struct point){point.x, point.y + 1};
    }
    return (struct point){point.x + 1, board_file_bottom(board, point.x + 1)};
}

/* How often the vector can be added to a point of the board without leaving it; INT64_MAX on the
 * infinite board. */
int64_t board_room(const struct board *board, struct point from, struct point vector);

/* The number of cells, or UINT64_MAX if that is more than any limit. */
uint64_t board_cell_count(const struct board *board);

static inline bool board_is_searchable(const struct board *board) {
    return board_cell_count(board) <= KEIMA_MAX_SEARCHED_CELLS;
}

bool board_is_glinski(const struct board *board);

bool board_has_pawns(const struct board *board);

/* Whether a pawn of this side may step two from the point. */
bool board_is_pawn_home(const struct board *board, keima_side side, struct point point);

#endif
