/* What is on the cells of a board, as bits of contents. It is dense, an array of bytes over the
 * board's box, when that is no larger than a list would be; otherwise it is a sorted list. So its
 * size follows the input's on a board of any size. A zeroed map is empty.
 *
 * A byte has room for 16 kinds of piece, so a position that defines more is always a list. */
#ifndef KEIMA_CELL_MAP_H
#define KEIMA_CELL_MAP_H

#include "model/board.h"
#include "support/pool.h"

enum {
    CELL_WALL = KEIMA_WALL,
    CELL_AVOIDED = KEIMA_AVOIDED,
    CELL_WHITE = 4,
    CELL_BLACK = 8,
    CELL_PIECE_SHIFT = 4, /* the bits from here up are the occupant's kind; see model/letters.h */
    DENSE_KINDS = 16,
    CELL_OCCUPIED = CELL_WHITE | CELL_BLACK,
    CELL_SOLID = CELL_WALL | CELL_OCCUPIED /* stops rides and lame jumps */
};

static inline unsigned side_contents(keima_side side) {
    static const unsigned contents[] = {[KEIMA_EITHER_SIDE] = CELL_OCCUPIED,
                                        [KEIMA_WHITE] = CELL_WHITE,
                                        [KEIMA_BLACK] = CELL_BLACK};
    return contents[side];
}

static inline unsigned occupant_contents(keima_piece piece, keima_side side) {
    return (unsigned)piece << CELL_PIECE_SHIFT | side_contents(side);
}

/* The kind, which is the keima_piece if its letter is one of KQRBNP. */
static inline keima_piece contents_piece(unsigned contents) {
    return (keima_piece)(contents >> CELL_PIECE_SHIFT);
}

/* White if there is no occupant. */
static inline keima_side contents_side(unsigned contents) {
    return (contents & CELL_BLACK) != 0 ? KEIMA_BLACK : KEIMA_WHITE;
}

struct cell_entry {
    struct point point;
    unsigned contents;
};

struct cell_map {
    uint8_t *dense; /* by x * height + y; or null, and the entries serve */
    struct cell_entry *entries;
    size_t height, size; /* of the dense array */
    size_t count;        /* of the cells that hold anything */
    unsigned present;    /* the bits of all contents together */
};

/* A map is made in three steps: start it with room for so many additions, add, and finish. An
 * occupant may not meet another or a wall: then adding returns false, or else finishing fails with
 * KEIMA_CROWDED_CELL. */
bool cell_map_start(struct cell_map *map, const struct board *board, uint64_t additions,
                    struct pool *pool);
bool cell_map_add(struct cell_map *map, struct point point, unsigned contents);
bool cell_map_finish(struct cell_map *map, const struct board *board, struct work *work);

/* In place of cell_map_start(): begins with a rectangle's terrain, unless that is null. A map for
 * more than DENSE_KINDS kinds must be a list. */
bool cell_map_start_with(struct cell_map *map, const struct board *board, const uint8_t *terrain,
                         uint64_t additions, bool must_be_list, struct pool *pool);

/* Replaces what a finished map has on a cell that was added to it. */
void cell_map_change(struct cell_map *map, struct point point, unsigned contents);

void cell_map_release(struct cell_map *map, struct pool *pool);

/* For two maps of one board. It may miss that a dense map equals a list. */
bool cell_map_equal(const struct cell_map *a, const struct cell_map *b);

unsigned cell_map_bisect(const struct cell_map *map, struct point point);

/* The point must be on the board. */
static inline unsigned cell_map_at(const struct cell_map *map, struct point point) {
    if (map->dense != NULL) {
        return map->dense[(size_t)point.x * map->height + (size_t)point.y];
    }
    return map->count == 0 ? 0 : cell_map_bisect(map, point);
}

/* What cell_map_at() costs, and what a pass with cell_map_next() does. */
uint64_t cell_map_look_steps(const struct cell_map *map);
uint64_t cell_map_pass_steps(const struct cell_map *map);

/* Finds the next cell in cell order that has any of the wanted bits. The cursor starts at 0, and is
 * left one past the cell's place in the array or list. */
bool cell_map_next(const struct cell_map *map, unsigned wanted, size_t *cursor,
                   struct cell_entry *entry);

#endif
