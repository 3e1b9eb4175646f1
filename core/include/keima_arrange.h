/* Placements and covers. */
#ifndef KEIMA_ARRANGE_H
#define KEIMA_ARRANGE_H

#include "keima.h"

/* ---- Placements and covers ---- */

/* Both add a number of pieces that are like the mover to free cells: those without a wall or a
 * piece that are not avoided. They are White unless the position has a side, and safe is ignored.
 * The board must be finite, or it is KEIMA_BAD_ARGUMENT. A piece whose captures are lame is
 * KEIMA_UNSUITED_PIECE, and keima_fault_cell() names it if it is an occupant.
 *
 * They list up to limit ways, as many as fit in KEIMA_MAX_LISTED_CELLS, and always the same ones.
 * The modulus is 0 for an exact count, or from 2 to 10^18 for its remainder. Some of these problems
 * would take years: set max_steps or interrupted. */

#define KEIMA_BEST_NUMBER (-1) /* the most that can be placed, or the fewest that cover */

enum {
    KEIMA_ARRANGE_COUNT = 1 /* without it, the count is null: a few ways are far easier to find */
};

typedef struct keima_arrangements {
    int64_t number;    /* as given, or the best; KEIMA_UNREACHABLE if no number has a way */
    const char *count; /* of all ways, in decimal; turned or mirrored ones count apart */
    size_t listed;
    keima_cells cells; /* the listed ways end to end, sorted, and each in cell order */
} keima_arrangements;

/* The ways to add them so that no piece attacks another, of either side. */
KEIMA_API keima_status keima_find_placements(keima_solver *solver, int64_t number, uint64_t limit,
                                             uint64_t modulus, unsigned flags,
                                             const keima_arrangements **placements);

/* The ways to add them so that every empty cell without a wall is attacked. The occupants help, and
 * one that does not attack just as the mover does is KEIMA_UNSUITED_PIECE. */
KEIMA_API keima_status keima_find_covers(keima_solver *solver, int64_t number, uint64_t limit,
                                         uint64_t modulus, unsigned flags,
                                         const keima_arrangements **covers);

#endif
