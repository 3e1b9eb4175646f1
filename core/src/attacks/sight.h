/* What the pieces that stand still see of each other: the next wall or piece in any direction.
 *
 * A position's cell map is a dense array or a sparse list. In an array a ride is walked, and all
 * rides together cover each line a few times. In a list a ride may be far too long for that, and a
 * scan of the list for each would take quadratic time. So the solid cells are sorted along each
 * direction that is asked for, once. */
#ifndef KEIMA_SIGHT_H
#define KEIMA_SIGHT_H

#include "search/solver.h"

struct sighting {
    struct point point;
    unsigned contents; /* 0 if nothing was seen */
    size_t place;      /* in the map's array or list, and so below sight_place_count() */
};

struct sight {
    struct graph graph;
    struct pool *pool;
    struct sorted_lines *lines; /* a chain, with a link for each direction so far */
};

static inline struct sight sight_of(struct position *position, struct pool *pool) {
    return (struct sight){.graph = graph_of(position), .pool = pool};
}

/* For an array that notes something about each solid cell. */
static inline size_t sight_place_count(const struct sight *sight) {
    const struct cell_map *cells = &sight->graph.position->cells;
    return cells->dense != NULL ? cells->size : cells->count;
}

/* Goes through the occupants in cell order. The cursor starts at 0. */
bool sight_next_occupant(const struct sight *sight, size_t *cursor, struct sighting *occupant);

/* The wall or piece on any point, if there is one. The caller pays for two looks. */
struct sighting sight_at(const struct sight *sight, struct point point);

/* The first solid cell within so many strides. `from` and `seen` may be the same object. */
bool sight_look(struct sight *sight, const struct sighting *from, struct point stride,
                int64_t range, struct sighting *seen);

/* A king is whatever has that letter, and a side may have any number of them. */
static inline bool is_king_of(unsigned contents, keima_side side) {
    return (contents & side_contents(side)) != 0 && contents_piece(contents) == KEIMA_KING;
}

/* What is left of a range after it has led from one point to another. */
int64_t range_left(int64_t range, struct point stride, struct point from, struct point to);

/* The different occupants, of either side, that one attacks; in cell order. */
struct targets_seen {
    size_t count;
    struct sighting at[MAX_VECTORS];
};

bool sight_targets(struct sight *sight, const struct sighting *attacker,
                   struct targets_seen *targets);

/* ---- A board that fits in one tile ---- */

/* Its cells as the bits of a tile. The pairs are White's and Black's. */
struct tile_sight {
    uint64_t empty, kings;
    uint64_t pieces[2], attacks[2]; /* the attacks may include walls, and bits off the board */
};

/* True on a rectangle of at most 8x8 whose contents are an array. */
static inline bool sight_fits_tile(const struct position *position) {
    return position->cells.dense != NULL && position->board.shape == KEIMA_RECTANGLE &&
           position->board.width <= TILE_SIDE && position->board.height <= TILE_SIDE;
}

bool sight_of_tile(struct position *position, struct tile_sight *tile);

/* Makes some bits the cells of an answer. */
bool sight_list_bits(keima_solver *solver, uint64_t bits, keima_cells *cells);

#endif
